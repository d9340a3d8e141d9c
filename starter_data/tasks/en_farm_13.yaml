# Model-written and model-labelled training tasks.
- kind: sorting
  language: en
  question: "Assign the call centre topic code."
  candidates:
    "Agro-chemicals for pests": "Sprays and granules against insects or disease."
    "Bio-inputs": "Microbial cultures and natural preparations."
    "Chemical fertilisers": "Urea, DAP, potash and complexes."
    "Planting material": "Seeds, grafts and saplings."
    "Implements": "Tools and machines."
    "Post-production": "Drying, curing, storage and processing."
    "Institutional support": "Loans, schemes, training and offices."
    "Miscellaneous": "Any other query."
  examples:
    "Agro-chemicals for pests": ["fipronil granule dose in paddy", "asked about hexaconazole", "which medicine for mango hopper"]
    "Bio-inputs": ["pseudomonas for root dip", "panchagavya making", "azospirillum packets per acre to reduce urea"]
    "Chemical fertilisers": ["factamfos for coconut", "20:20:0:13 top dress", "can ssp replace dap"]
    "Planting material": ["need grafted jack plants", "breeder seed of horsegram", "pepper rooted cuttings availability"]
    "Implements": ["cono weeder details", "coconut climbing device", "brush cutter blade types"]
    "Post-production": ["boiling and polishing turmeric", "curing onion before keeping", "virgin coconut oil making"]
    "Institutional support": ["jewel loan for agri", "atma tour enrolment", "krishi bhavan phone"]
    "Miscellaneous": ["weather for theni", "banana market rate", "cow not chewing cud"]
- kind: sorting
  language: en
  question: "What does the drone or sensor alert concern?"
  candidates:
    "Moisture stress": "Crop or soil too dry."
    "Stand gaps": "Missing plants."
    "Weed patches": "Unwanted vegetation detected."
    "Disease risk": "Conditions favouring infection."
    "Animal behaviour": "Collar or tag readings."
    "Device fault": "The equipment itself has failed."
  examples:
    "Moisture stress": ["probe 3 below refill point", "tensiometer -75 kPa", "canopy 5C above air in pivot 2"]
    "Stand gaps": ["count 41k vs target 66k", "skips along row 12", "83 palms absent in block"]
    "Weed patches": ["green between rows NE corner", "blackgrass map 2.1 ha", "thistle clusters flagged"]
    "Disease risk": ["leaf wetness 14h at 18C", "hutton criteria met", "spore trap high for mildew"]
    "Animal behaviour": ["214 rumination down 40%", "heifer 9 activity spike", "ewe outside virtual fence"]
    "Device fault": ["moisture node offline 2 days", "collar battery 3%", "gimbal error on takeoff"]
  none: ["subscription invoice attached", "staff party friday"]
- kind: sorting
  language: en
  question: "What is the tea or rubber estate note about?"
  candidates: ["plucking or tapping", "replanting", "manuring", "pest and disease", "factory", "labour relations", "auction"]
  examples:
    "plucking or tapping": ["round stretched to 12 days coarse leaf", "cuts too deep on panel B", "rain guards fixed, latex collection resumed"]
    "replanting": ["uprooting 80 yr seedling section", "new clone budded stumps put in", "guatemala grass rehab before young tea"]
    "manuring": ["YTD mixture applied sec 4", "second NPK round after plucking", "dolomite broadcast"]
    "pest and disease": ["helopeltis punctures on shoots", "abnormal leaf fall phytophthora", "looper in north division"]
    "factory": ["ctc rollers need sharpening", "withering trough fan down", "smokehouse sheets blistered"]
    "labour relations": ["union gate meeting on bonus", "pluckers on go slow", "wage talks failed"]
    "auction": ["BP1 fetched 2.60 at mombasa", "sale 32 lots withdrawn no bids", "broker valuation lower this week"]
  none: ["bungalow guest arriving", "creche needs paint"]
- kind: sorting
  language: en
  question: "Why has the borrower missed the instalment?"
  candidates:
    "Crop failure": "The harvest was lost or poor."
    "Animal loss": "Livestock died or were stolen."
    "Low price": "Produce sold cheaply."
    "Unpaid by buyer": "Delivered but not yet paid."
    "Family emergency": "Illness, death or similar at home."
    "Expects waiver": "Believes the debt will be cancelled."
    "Disputes debt": "Says it is paid or not owed."
  examples:
    "Crop failure": ["got 2 bags instead of 20", "blight took all potato", "prices good but he had nothing, drought"]
    "Animal loss": ["financed cow died", "newcastle wiped flock", "goats taken by thieves"]
    "Low price": ["bumper crop but onion at 2 rs", "glut, sold below cost", "milk rate slashed"]
    "Unpaid by buyer": ["factory holding his dues", "trader took maize and vanished", "waiting on board cheque"]
    "Family emergency": ["wife operated", "used it for fathers funeral", "house burnt down"]
    "Expects waiver": ["says after election all will be forgiven", "leader told village not to pay", "waiting for maafi"]
    "Disputes debt": ["claims gave cash to agent", "never took this loan he says", "shows receipt of full closure"]
  none: ["paid on time", "wants new passbook"]
- kind: sorting
  language: en
  question: "Which cassava or yam subject is raised?"
  candidates:
    "Cuttings and setts": "Choosing and preparing planting pieces."
    "Mounds and ridges": "Shaping land."
    "Weeding": "Clearing competing plants."
    "Virus and rot": "Diseases."
    "Lifting": "When and how to harvest."
    "Processing": "Peeling, grating, fermenting and drying."
  examples:
    "Cuttings and setts": ["how many nodes per stick", "tme 419 bundles needed", "can stems stay 1 month before planting"]
    "Mounds and ridges": ["heap size for yam", "flat or raised in wet land", "tractor beds how wide"]
    "Weeding": ["spear grass don cover my farm", "primextra after planting ok?", "how many hoeings before canopy"]
    "Virus and rot": ["leaf squeeze with yellow pattern", "brown corky inside when i harvested", "tubers decaying in ground"]
    "Lifting": ["9 or 12 months to uproot", "roots break when pulling in dry season", "milking yam first time when"]
    "Processing": ["days to soak for fufu", "press for garri mash", "remove bitterness from flour"]
  none: ["price per pickup load", "catfish feed"]
- kind: sorting
  language: en
  question: "Which part of the abattoir or livestock market record is this?"
  candidates:
    "Arrivals": "Animals received and counted."
    "Live inspection": "Health checks before slaughter or sale."
    "Meat inspection": "Findings in carcasses and organs."
    "Prices": "What animals fetched."
    "Welfare breach": "Cruel handling or transport."
    "Sanitation": "Cleaning and waste."
  examples:
    "Arrivals": ["84 cattle 210 shoats in by 9", "2 lorries from garissa offloaded", "low turnout only 30 head"]
    "Live inspection": ["one steer febrile held in pen", "lairage check all alert", "ram with mouth lesions turned away at gate"]
    "Meat inspection": ["6 livers condemned hydatid", "c. bovis in masseter", "TB nodes whole carcass seized"]
    "Prices": ["grade 2 bull 65k", "goats up 500 before festival", "culls averaged 180/kg"]
    "Welfare breach": ["arrived tied and piled 3 deep", "tail twisting on ramp", "no water 30 hrs"]
    "Sanitation": ["blood drain blocked", "floors limed and hosed", "offal pit full"]
  none: ["clerk on leave", "maize flour price up"]
- kind: large
  language: en
  question: "Which husbandry operation does the farm diary line record?"
  candidates: ["ploughing", "levelling", "liming", "sowing", "transplanting", "gap filling", "thinning", "weeding", "top dressing", "irrigating", "scouting", "spraying", "earthing up", "pruning", "grafting", "harvesting", "threshing", "winnowing", "drying", "bagging"]
  examples:
    "ploughing": ["oxen turned lower field", "disced stubble under"]
    "levelling": ["laser bucket 4 hrs", "planked high spots into hollows"]
    "liming": ["spread 1t calcitic", "dolomite on sour plot"]
    "sowing": ["drilled 40kg lokwan", "dibbled okra"]
    "transplanting": ["moved chilli from trays to beds", "paddy ropai done"]
    "gap filling": ["reseeded blank hills", "replaced 60 dead seedlings"]
    "thinning": ["pulled extras leaving one per hill", "singled the carrots"]
    "weeding": ["khurpi in onion", "hoed out nutgrass"]
    "top dressing": ["threw urea after irrigation", "CAN beside knee high maize"]
    "irrigating": ["canal turn 3 hrs on wheat", "ran drip 90 min"]
    "scouting": ["walked W, 3 larvae per 20 plants", "checked traps no spray needed"]
    "spraying": ["8 tanks of mancozeb", "knapsack round for aphid"]
    "earthing up": ["hilled potatoes", "drew soil to cane base"]
    "pruning": ["cut dead wood from citrus", "vines back to 2 buds"]
    "grafting": ["50 scions tied on", "wedge joined mango stocks"]
    "harvesting": ["picked 14 crates", "sickled the mustard"]
    "threshing": ["beat sheaves on drum", "bullocks trod out the teff"]
    "winnowing": ["blew chaff off with fan", "tossed grain in evening wind"]
    "drying": ["spread chillies on roof", "maize on tarp in sun day 3"]
    "bagging": ["filled and stitched 22 sacks", "packed dry beans in 50s"]
  none: ["went to bank", "cow calved"]
- kind: sorting
  language: en
  question: "What is the question about the variety?"
  candidates:
    "Duration": "Days to maturity."
    "Yield": "How much it produces."
    "Tolerance": "Standing up to pests, disease or stress."
    "Suitability": "Fit for a region, soil or season."
    "Produce quality": "Taste, size or processing traits."
    "Source": "Where to get its seed."
  examples:
    "Duration": ["pr 126 takes how long", "is duma 43 ready in 3 months", "ripening time of js 9560"]
    "Yield": ["quintal per acre of dbw 303", "bags expected from h614", "average output of that hybrid"]
    "Tolerance": ["does swarna sub1 survive flood", "will kilele get wilt", "high yielder but does it catch rust"]
    "Suitability": ["can hass do in lowland", "is gg 20 meant for rajasthan", "ok for rabi on sandy land?"]
    "Produce quality": ["is it good for chips", "oil percent in giriraj", "does sharbati make soft roti"]
    "Source": ["who stocks nabe 15", "university counter has it?", "online order for arka rakshak"]
  none: ["urea dose at tillering", "bus timing"]
