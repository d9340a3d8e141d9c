# Model-written and model-labelled training tasks.
- kind: sorting
  language: en
  question: "Which theme does this field visit note belong to?"
  candidates:
    "Soil and Water": "Fertility, erosion, moisture and irrigation."
    "Seeds and Planting": "Varieties, germination and crop stand."
    "Pests, Diseases and Weeds": "Living threats to the crop."
    "Livestock and Fodder": "Animals and what they eat."
    "Post-harvest and Markets": "Drying, storing and selling."
    "Groups and Finance": "Farmer organisations, savings and credit."
  examples:
    "Soil and Water": ["Visited Mrs B plot. Rills forming after storm, advised tied ridges.", "sandy, very low OM, no manure used tho he has cattle", "furrows too long, tail end dry"]
    "Seeds and Planting": ["stand approx 55%, used recycled hybrid", "4-5 per station, advised one at 25cm", "farmers ranked the early red bean first in baby trial"]
    "Pests, Diseases and Weeds": ["FAW on 12 of 50 plants scouted", "rosette in late planted gnuts", "field choked with witchweed, fertiliser wasted"]
    "Livestock and Fodder": ["kraal muddy, 2 calves thin", "desmodium ready for cutting for the cow", "urea treated stover being fed, intake good"]
    "Post-harvest and Markets": ["cobs drying on bare ground", "sold to vendor at half floor price", "metal silo not sealed properly"]
    "Groups and Finance": ["club has not met since june, cashbook behind", "3 defaulters on seed loan", "new committee opened bank acct"]
  none: ["office printer out of toner", "attended funeral in village"]
- kind: sorting
  language: en
  question: "Which nutrient is the note about?"
  candidates: ["nitrogen", "phosphorus", "potassium", "calcium", "magnesium", "sulphur", "zinc", "boron"]
  examples:
    "nitrogen": ["urea split at knee high", "leaf colour chart reads 2 top dress now", "46-0-0 rate"]
    "phosphorus": ["olsen P only 4 ppm", "TSP in planting furrow", "minjingu rock on acid soil"]
    "potassium": ["MOP for banana bunch filling", "old leaf margins scorched, low K", "0-0-60 per acre"]
    "calcium": ["bitter pit in apples", "tomato bottoms black and sunken", "Ca spray for lettuce tipburn"]
    "magnesium": ["epsom salt on citrus", "old lvs yellow between veins, Mg low", "kieserite for oil palm"]
    "sulphur": ["bentonite S for oil content", "gandhak as nutrient in mustard"]
    "zinc": ["khaira patches in rice", "white bud of maize", "chelated Zn 12%"]
    "boron": ["hollow stem cauliflower", "solubor at flowering", "suhaga 10g per tree"]
  none: ["iron chelate for blueberry", "sprayer strap broken"]
- kind: sorting
  language: en
  question: "What does the workshop job card call for?"
  candidates:
    "Routine service": "Scheduled oil, filters and greasing."
    "Breakdown repair": "Fixing a failed machine at the owner's cost."
    "Warranty claim": "A defect the maker should pay for."
    "Parts order": "Supplying spares only."
    "Setting up": "Calibration and adjustment."
    "Operator training": "Teaching someone to use the machine."
  examples:
    "Routine service": ["500 hr due", "pre season oil and filters", "grease all points, no faults reported"]
    "Breakdown repair": ["axle snapped in field, 12 yr old, cust paying", "baler gearbox seized, out of warranty", "old MF dead on road, tow and fix"]
    "Warranty claim": ["pump failed at 40 hrs bill to factory", "new last month rim cracked wants free replacement", "seal leak within guarantee"]
    "Parts order": ["send 36 tines he will fit", "2 v belts by bus", "oil filter x6 counter pickup"]
    "Setting up": ["dial planter to 70k seeds", "level the plough and set depth wheel", "jug test boom to 200 l/ha"]
    "Operator training": ["show new driver the controls", "half day lesson on autosteer", "staff dont know how to run transplanter"]
  none: ["wants trade-in valuation", "canteen menu"]
- kind: sorting
  language: en
  question: "Which rice-growing issue is raised?"
  candidates:
    "Nursery": "Seedbeds and seedlings before moving."
    "Transplanting": "Setting seedlings in the main field."
    "Water level": "Flooding and draining the paddy."
    "Lodging": "Crop falling over."
    "Grain filling": "Empty or chaffy panicles."
    "Straw": "What to do with residue."
    "Milling": "Turning paddy to rice."
  examples:
    "Nursery": ["dapog bed area for 1 acre", "sprouted seed broadcast on bed not rising", "bichda turning white at 10 days"]
    "Transplanting": ["2 or 3 per hill", "ropai in lines with rope", "how deep to push seedlings in puddle"]
    "Water level": ["keep 5cm always?", "awd pipe reading", "when to let it out before cutting"]
    "Lodging": ["all flat after wind", "tall basmati bending to ground", "too much urea now lying down"]
    "Grain filling": ["half the spikelets have nothing", "light husks only, heat at flowering", "milk stage stopped no weight"]
    "Straw": ["parali without burning", "pusa decomposer use", "stubble too thick for drill"]
    "Milling": ["getting just 58 kg per 100", "rubber roll vs steel huller", "stones in polished rice"]
  none: ["paddy support price", "mango hopper"]
- kind: sorting
  language: en
  question: "Which method does the study mainly use?"
  candidates:
    "Field trial": "Treatments compared in outdoor plots."
    "Laboratory": "Bench assays and in vitro work."
    "Household survey": "Questionnaires analysed statistically."
    "Qualitative": "Interviews and ethnography."
    "Simulation": "Computer models of crops or economies."
    "Remote sensing": "Satellite or aerial imagery."
    "Review": "Synthesis of published work."
  examples:
    "Field trial": ["Split-plot evaluation of tillage and N in teff", "Three seasons of on-station mulch comparisons", "Multi-location yield testing of cowpea lines"]
    "Laboratory": ["Dual culture antagonism of Bacillus isolates", "Callus induction in turmeric on MS medium", "HPLC profiling of sorghum tannins"]
    "Household survey": ["Probit evidence from 1,200 Malawian farms", "Credit access among 240 sampled growers in Oyo", "Panel data on off-farm income"]
    "Qualitative": ["'The soil is tired': narratives of decline", "Life histories of women fish smokers", "A year among Raika herders"]
    "Simulation": ["APSIM projections for sorghum", "A CGE analysis of fertiliser tariffs", "AquaCrop scenarios of deficit irrigation"]
    "Remote sensing": ["Sentinel-1 mapping of paddy", "MODIS NDVI trends in rangeland", "UAV thermal images of orchards"]
    "Review": ["Biochar and yield: a meta-analysis of field trials", "Fifty years of Striga research", "What do we know about index insurance?"]
  none: ["List of referees, volume 41", "Notice of annual subscription rates"]
- kind: sorting
  language: en
  question: "What is the farm worker's message about?"
  candidates:
    "Wages": "Pay and piece rates."
    "Absence": "Leave or not coming in."
    "Injury": "Being hurt at work."
    "Supplies": "Tools or materials needed."
    "Job done": "Reporting finished work."
    "Accommodation": "Living quarters."
  examples:
    "Wages": ["boss 3 days missing in my money", "how much per crate this yr", "overtime for sunday not added"]
    "Absence": ["child sick cant come", "going home for burial back tues", "off tomorrow, cut my pay if u want"]
    "Injury": ["panga cut my leg", "fell from ladder wrist swollen", "bull pinned the herdsman"]
    "Supplies": ["diesel finished", "we need 4 more hoes", "bring twine when u come"]
    "Job done": ["block 3 weeded", "dipped all cattle, used the last acaricide", "fence is up"]
    "Accommodation": ["roof leaks on my bed", "8 people in one room", "no water at the lines"]
  none: ["merry christmas sir", "someone at gate asking for you"]
- kind: large
  language: en
  question: "Which subject heading fits this title?"
  candidates: ["Weed science", "Nematology", "Virology", "Seed technology", "Crop physiology", "Irrigation engineering", "Farm power", "Agrometeorology", "Soil microbiology", "Pomology", "Ornamentals", "Silviculture", "Capture fisheries", "Aquaculture", "Rangelands", "Veterinary parasitology", "Agricultural trade", "Rural finance", "Postharvest"]
  examples:
    "Weed science": ["Glyphosate resistance in Eleusine indica", "Critical period of Echinochloa competition"]
    "Nematology": ["Heterodera avenae densities in barley", "Radopholus in plantain roots"]
    "Virology": ["A new begomovirus from okra", "Coat protein diversity of PVY"]
    "Seed technology": ["Accelerated ageing and vigour in soybean lots", "Breaking dormancy by scarification"]
    "Crop physiology": ["Stomatal conductance and proline under stress", "Source-sink balance in wheat"]
    "Irrigation engineering": ["Emitter uniformity at low head", "Seepage from unlined canals"]
    "Farm power": ["Drawbar performance of a two-wheel tractor", "Fuel use and wheel slip under ballast"]
    "Agrometeorology": ["Markov chain analysis of dry spells", "Monsoon onset trends in Vidarbha"]
    "Soil microbiology": ["Mycorrhizal spores under no-till", "Rhizosphere phosphate solubilisers"]
    "Pomology": ["Rootstock effects on Kinnow", "High density guava canopies"]
    "Ornamentals": ["Spike length of gladiolus cultivars", "Potting mixes for anthurium"]
    "Silviculture": ["Thinning regimes for Gmelina", "Regeneration in sal gaps"]
    "Capture fisheries": ["Stock assessment of hilsa", "Bycatch in shrimp trawls"]
    "Aquaculture": ["Stocking density of caged pangasius", "Induced spawning in a carp hatchery"]
    "Rangelands": ["Bush encroachment and carrying capacity", "Grass recovery in exclosures"]
    "Veterinary parasitology": ["Ivermectin failure against Haemonchus", "Theileria in calves"]
    "Agricultural trade": ["India's rice export ban and world prices", "A gravity model of sesame shipments"]
    "Rural finance": ["Joint liability and repayment", "Moneylenders and interlinked credit"]
    "Postharvest": ["1-MCP delays softening of stored papaya", "Wax coatings and shelf life"]
  none: ["Hypertension in office workers", "Dark matter halos"]
- kind: sorting
  language: en
  question: "What is the complaint about the purchased seed?"
  candidates:
    "Germination": "It did not come up."
    "Off-types": "It grew into a different or mixed variety."
    "Underweight": "Less in the pack than stated."
    "Expired": "Sold beyond its validity."
    "Overpriced": "Charged above the official rate."
    "Contaminated": "Stones, insects or weed seed in the bag."
  examples:
    "Germination": ["12 days nothing showing", "date is valid but 2 of 10 sprouted", "had to resow, bare rows"]
    "Off-types": ["bought red got white onions", "some tall some short, flowering at diff times", "said 90 day but its a long one"]
    "Underweight": ["2kg pack is 1.6", "tin half empty", "counted 700 not 1000"]
    "Expired": ["label says use by 2 yrs ago", "new sticker over old date", "tag validity lapsed"]
    "Overpriced": ["mrp 864 took 1300", "subsidised bag sold at double", "black rate at dealer"]
    "Contaminated": ["live weevils on opening", "wild oats mixed in the bag", "full of grit and chaff"]
  none: ["urea bag was wet", "excellent crop thanks"]
