# Model-written and model-labelled training tasks.
- kind: sorting
  language: en
  question: "Which stage of the season does the query concern?"
  candidates:
    "Before planting": "Choosing crop and seed, and readying the land."
    "Establishment": "Sowing, transplanting, emergence and gap filling."
    "Crop care": "Feeding, watering and protecting the standing crop."
    "Harvest": "Cutting, digging, picking and threshing."
    "After harvest": "Drying, storing and milling."
    "Marketing": "Selling the produce."
  examples:
    "Before planting": ["what to grow on 2 acre black soil this kharif", "deep summer ploughing benefit", "which hybrid to book so i get good price"]
    "Establishment": ["only half came up shd i resow", "how many seeds per hole", "depth setting on drill for wheat"]
    "Crop care": ["45 days cotton yellowing", "spray for pod borer", "irrigation at silking"]
    "Harvest": ["combine leaving grain in field", "when to dig turmeric", "thresher breaking soybean"]
    "After harvest": ["moisture before bagging", "celphos in wheat drum", "too many brokens at huller"]
    "Marketing": ["sell now or hold stored chana", "enam lot registration", "commission agent cutting 8 percent"]
  none: ["dog bite to calf", "wrong number"]
- kind: sorting
  language: en
  question: "Which financial service is the farmer calling about?"
  candidates:
    "New credit": "Applying for a loan or a higher limit."
    "Repayment": "Instalments, overdue amounts and rescheduling."
    "Debt waiver": "Government write-off of farm loans."
    "Insurance": "Premiums and compensation under a policy."
    "Equipment grant": "Public share of the cost of machines or structures."
    "Income support": "Regular cash transfers to farm families."
    "Savings": "Deposits and withdrawals."
  examples:
    "New credit": ["documents for making kcc", "bank finance for 10 buffalo", "cleared old dues wants 3 lakh more"]
    "Repayment": ["got recovery notice", "crop failed can emi be postponed", "paybill for clearing input balance"]
    "Debt waiver": ["name not in karj mafi list", "cm announced 2 lakh write off am i covered", "rin mochan status"]
    "Insurance": ["fasal bima amount not got", "premium cut from loan account without asking", "tagged cow died how to claim"]
    "Equipment grant": ["anudan on power tiller", "how much govt pays for polyhouse", "kusum solar pump farmer share"]
    "Income support": ["2000 rs installment stopped", "samman nidhi new registration", "rythu bandhu not credited in bank"]
    "Savings": ["want to keep harvest money in fixed", "vsla box share out date", "how to take out from my wallet goal"]
  none: ["groundnut rate at gondal", "leaf miner spray"]
- kind: sorting
  language: en
  question: "Which pest group is involved?"
  candidates:
    "Sap suckers": "Such as aphids, whitefly, hoppers and scales."
    "Borers": "Larvae tunnelling in stems, pods or fruit."
    "Leaf eaters": "Caterpillars, beetles and grasshoppers chewing foliage."
    "Soil dwellers": "Such as termites and grubs at the roots."
    "Store pests": "Insects in harvested grain."
    "Vertebrates": "Birds, rodents and larger animals."
  examples:
    "Sap suckers": ["mahu in sarson", "mealybug on papaya fruit", "bph at base of paddy", "sticky leaves with sooty mould"]
    "Borers": ["dead heart in cane", "pink bollworm inside bolls", "brinjal shoots droop, larva within"]
    "Leaf eaters": ["semilooper in castor", "only veins left on cabbage", "hairy caterpillar defoliating sunflower"]
    "Soil dwellers": ["deemak in wheat", "fat C shaped larvae under groundnut", "wireworm problem"]
    "Store pests": ["khapra in godown", "cowpeas in sack full of holes", "larger grain borer in crib"]
    "Vertebrates": ["parrots on sunflower heads", "rats cutting tillers", "porcupine digs cassava roots"]
  none: ["downy mildew on grapes", "need sprayer nozzle"]
- kind: sorting
  language: en
  question: "How did the call end, according to the operator's note?"
  candidates:
    "Advice given": "The operator answered the question."
    "Escalated": "Passed to a specialist who will respond."
    "Redirected": "Caller told to approach another office."
    "Details awaited": "Caller must supply more before an answer."
    "Dropped": "Line failed or stayed silent."
    "Irrelevant": "Prank, wrong number or non-farm talk."
  examples:
    "Advice given": ["recommended neem oil 5ml per ltr", "told light rain likely 2 days", "suggested 25kg urea after weeding"]
    "Escalated": ["fwd to level 2", "ticket raised to pathologist will call back", "not sure, sent to our sms horticulture"]
    "Redirected": ["pls contact nearest vet hospital", "advised to visit tehsil", "told to ask own bank branch"]
    "Details awaited": ["asked to send leaf photo", "did not know chemical name will check bottle", "no regn number with him, to ring again with it"]
    "Dropped": ["no voice", "cut while explaining dose", "network issue disconnected"]
    "Irrelevant": ["wanted mobile recharge", "singing songs", "thought it was gas booking"]
- kind: sorting
  language: en
  question: "Which machine group is the enquiry about?"
  candidates: ["Tillage", "Sowing and planting", "Spraying", "Harvesting and threshing", "Residue handling", "Pumping", "Processing"]
  examples:
    "Tillage": ["2 bottom reversible mb price", "rotavator blades L or C", "subsoiler for 50hp before sowing"]
    "Sowing and planting": ["fluted roller calibration", "walk behind rice transplanter", "jab planter jams"]
    "Spraying": ["knapsack pump not holding pressure", "hollow cone or flat fan", "mist blower for orchard"]
    "Harvesting and threshing": ["reaper binder on rent", "combine concave gap", "potato digger chain"]
    "Residue handling": ["baler for parali", "cane trash shredder", "straw rake after combine"]
    "Pumping": ["5hp submersible for 300ft", "treadle leather cups", "petrol honda to lift from river"]
    "Processing": ["mini dal mill", "posho mill sieve", "oil expeller for mustard"]
  none: ["milking machine pulsator", "okra seed rate"]
- kind: sorting
  language: en
  question: "Which theme does this research title fall under?"
  candidates:
    "Climate Adaptation": "Coping with heat, drought and variability."
    "Emissions and Carbon": "Greenhouse gases and sequestration."
    "Gender and Youth": "Roles and opportunities of women and young people."
    "Diets": "Human nutrition and food consumption."
    "Food Safety": "Contaminants and pathogens in food."
    "Land Tenure": "Rights to own and use land."
    "Digital Tools": "Sensors, apps and algorithms."
    "Biodiversity": "Wild species and genetic variety on farms."
  examples:
    "Climate Adaptation": ["Shifting sowing dates to escape terminal heat", "Herd mobility as a response to recurrent drought in Borana", "Coffee relocation under 2050 scenarios"]
    "Emissions and Carbon": ["Methane flux under alternate wetting and drying", "Seaweed in cattle diets lowers enteric CH4", "N2O from urine patches"]
    "Gender and Youth": ["Who keeps the milk money? Wives and husbands in Tanga", "Why school leavers shun farming", "Time burdens of female household heads"]
    "Diets": ["Orange sweetpotato and vitamin A status", "Home gardens and child stunting", "Egg intake in rural Odisha"]
    "Food Safety": ["Aflatoxin M1 in informal milk", "Salmonella at pork butcheries", "Chlorpyrifos residues in retail greens"]
    "Land Tenure": ["Does titling spur investment?", "Sharecropping contracts and eviction risk", "Enclosure of grazing commons"]
    "Digital Tools": ["YOLO detection of wheat heads", "A LoRa network for soil moisture", "Chatbot usability for cassava advice"]
    "Biodiversity": ["Bird richness in shaded cocoa", "Loss of sorghum landraces", "Wild bees along hedgerows"]
  none: ["Draft force of a chisel tine", "Fatigue in steel bridges"]
- kind: large
  language: en
  question: "Which crop is the note about?"
  candidates: ["rice", "wheat", "maize", "cotton", "sugarcane", "groundnut", "chickpea", "potato", "cassava", "banana", "mango", "coconut", "tea", "coffee", "cocoa", "grape", "onion", "rubber"]
  examples:
    "rice": ["basmati nursery yellow after wheat", "nerica in upland"]
    "wheat": ["karnal bunt in gehun", "durum crown root irrigation"]
    "maize": ["makka cob not filling", "mealies tasseling early"]
    "cotton": ["kapas square drop", "bolls not opening lint stained"]
    "sugarcane": ["ganna red rot", "ratoon sucrose low mill says"]
    "groundnut": ["gypsum at pegging", "moongphali collar rot"]
    "chickpea": ["bengal gram wilt", "kabuli chana pod borer"]
    "potato": ["kufri jyoti haulm cutting", "shangi tubers greening"]
    "cassava": ["tapioca stakes drying", "manioc brown streak"]
    "banana": ["matooke weevil near coffee plot", "grand naine sigatoka"]
    "mango": ["alphonso spongy tissue", "dasheri malformation"]
    "coconut": ["copra yield low button shedding", "nariyal rhinoceros beetle"]
    "tea": ["two leaves and a bud plucking round", "blister blight on flush"]
    "coffee": ["arabica stumping", "ruiru 11 cherry ripening"]
    "cocoa": ["black pod and swollen shoot", "cacao beans fermenting under banana leaves"]
    "grape": ["thompson seedless october pruning", "angoor berry cracking"]
    "onion": ["pyaz bolting", "red creole bulbs thick neck"]
    "rubber": ["tapping panel dry", "latex drc low"]
  none: ["cabbage heads splitting", "broiler weight low"]
- kind: sorting
  language: en
  question: "What does the smallholder say is the biggest constraint?"
  candidates:
    "Labour": "Too few hands or high wages."
    "Land": "Plots too small or insecure."
    "Capital": "No cash or credit to invest."
    "Know-how": "Lack of information or skills."
    "Transport": "Roads and haulage."
    "Insecurity": "Violence and stealing."
    "Other": "Any constraint not listed."
  examples:
    "Labour": ["boys all gone to town", "i have money but no one to weed", "am old and alone in the garden"]
    "Land": ["quarter acre shared with 3 brothers", "owner can chase us any season", "nowhere to expand"]
    "Capital": ["i know what to do but cant pay for it", "banks refuse us", "no funds at planting"]
    "Know-how": ["never seen an extension worker", "we just guess the dose", "cant read the labels"]
    "Transport": ["bridge is down", "boda takes half the value", "lorries stick in mud buyers dont come"]
    "Insecurity": ["bandits, we fear going to our land", "rustlers", "they steal cobs at night"]
    "Other": ["rain unreliable", "armyworm", "fake seed in shops"]
