# Model-written and model-labelled training tasks.
- kind: sorting
  language: en
  question: "Which topic is this farmer's SMS about?"
  candidates:
    "growing": "planting and tending crops, including feeding the soil"
    "crop enemies": "pests and diseases of plants"
    "animals": "rearing and treating livestock or birds"
    "money": "prices, buyers, loans and profit"
    "climate": "rains, drought and seasons ahead"
    "not farming": "greetings, service commands and any other chat"
  examples:
    "growing": ["Q wat is the spacing of pasion fruit", "can i use rabbit urine as foliar on sukuma", "HOW MANY SUCKERS SHUD I LEAVE PER STOOL", "is it gud to mix beans n maize"]
    "crop enemies": ["my tomatoz r wilting even wen watered wich drug", "Q.black ants n small green things on cowpeas", "coffee berries have holes after the rain"]
    "animals": ["hw long does a pig carry", "my calf eats soil y", "Which is best rabit breed 4 meat", "can goats eat cassava peels"]
    "money": ["am selling 3 heifers any buyer", "how much is kg of vanila now", "which sacco gives farmers capital"]
    "climate": ["wen r short rains starting in embu", "is el nino true this yr", "will dry spell continue to march"]
    "not farming": ["STOP", "gud mrng members happy sunday", "who is this", "am looking for a wife"]
- kind: sorting
  language: en
  question: "What sort of input is the customer asking the dealer for?"
  candidates:
    "Insecticide": "Kills insects on crops."
    "Fungicide": "Controls fungal diseases."
    "Herbicide": "Kills weeds."
    "Fertiliser": "Supplies plant nutrients."
    "Growth regulator": "Hormones altering flowering, rooting or height."
    "Rodenticide": "Kills rats and mice."
    "Animal remedy": "Medicines and dips for livestock."
  examples:
    "Insecticide": ["coragen 60ml hai?", "imidacloprid 17.8 half litre", "something for thrips, mixing with my foliar feed"]
    "Fungicide": ["2 pkts ridomil", "mancozeb 1kg", "dawa for blight on potato"]
    "Herbicide": ["atrazine for 3 acres", "need glyphosate 5L", "the one that burns grass but leaves the maize"]
    "Fertiliser": ["10 bags SSP", "yaramila winner price", "calcium nitrate soluble 25kg"]
    "Growth regulator": ["GA3 for grapes", "paclobutrazol for mango drench", "IBA powder for cuttings"]
    "Rodenticide": ["bromadiolone cakes", "zinc phosphide sachets", "bait for bandicoots in the bund"]
    "Animal remedy": ["albendazole bolus x10", "oxytet LA 100ml", "pour on for ticks on my oxen"]
  none: ["gumboots size 9", "what time u close"]
- kind: sorting
  language: en
  question: "What is the irrigation scheme complaint about?"
  candidates:
    "Turns and Allocation": "Who gets water, when and for how long."
    "Illegal Offtake": "Taking water without right."
    "Broken Structures": "Damaged gates, linings and banks."
    "Silt and Vegetation": "Channels choked and needing cleaning."
    "Drainage": "Excess water standing in fields."
    "Charges": "Bills, fees and arrears."
    "Pump Station": "Motors and lifting equipment out of order."
  examples:
    "Turns and Allocation": ["our slot is always 2am pls rotate", "warabandi gives me just 20 min", "block D left off this weeks roster"]
    "Illegal Offtake": ["head reach people put siphons at night", "non member has laid pipe in the minor", "he opens outlet with duplicate key during my turn"]
    "Broken Structures": ["breach near RD 14", "sluice rusted through wont shut", "concrete slabs collapsed at drop"]
    "Silt and Vegetation": ["typha filled the secondary", "2 feet mud in watercourse", "hyacinth blocking flow to pump"]
    "Drainage": ["plot under water 9 days no way out", "low fields stay swampy all season", "need outfall, cane roots drowning"]
    "Charges": ["billed for 4 acres i have 2", "abiana paid no receipt", "why pay O&M when canal was broken"]
    "Pump Station": ["no 2 motor burnt", "impeller worn discharge half", "lift not priming, foot valve"]
  none: ["which rice variety is aromatic", "school roof leaking"]
- kind: sorting
  language: en
  question: "Which orchard job is the grower talking about?"
  candidates:
    "Propagation": "Grafting, budding, layering and cuttings."
    "Canopy work": "Cutting and training branches."
    "Pollination": "Getting flowers fertilised."
    "Crop load": "Removing surplus fruitlets."
    "Floor management": "Mowing, mulch and cover between trees."
    "Picking": "Maturity tests and harvest."
    "Packhouse": "Washing, sizing and boxing."
  examples:
    "Propagation": ["hass scions not taking on my rootstock", "gootee on litchi in july?", "used prunings for fig cuttings, half rooted"]
    "Canopy work": ["opening centre of old mango", "tying leaders to wire", "took out water shoots after harvest"]
    "Pollination": ["4 hives per ha enough for gala?", "hand dusting date palms", "too few male kiwi vines"]
    "Crop load": ["down to 2 per cluster", "peaches set too heavy, spacing them a fist apart", "knock off half the marble size plums"]
    "Floor management": ["clover in alleys", "woodchip under rows", "slashing grass before pickers come"]
    "Picking": ["dry matter 23% can we start", "clip with stalk or pull", "starch iodine says go monday"]
    "Packhouse": ["waxer leaving streaks", "count 18 cartons running light", "grader cups bruising fruit"]
  none: ["scab spray interval", "lease renewal due"]
- kind: sorting
  language: en
  question: "What does the landing site report concern?"
  candidates:
    "Catch": "Species and amounts landed."
    "Gear": "Nets, lines and traps, their loss or repair."
    "Vessels": "Hulls and engines."
    "Safety at sea": "Accidents, missing crews and rescue."
    "Enforcement": "Rule breaking, arrests and confiscation."
    "Preservation": "Icing, smoking and drying."
    "Trade": "Prices and dealings with buyers."
  examples:
    "Catch": ["14 canoes in, 620kg mostly sardinella", "only few perch today", "good haul of mackerel in ring seine"]
    "Gear": ["lost 8 panels on rocks", "twine and floats needed for mending", "lobster pots swept off"]
    "Vessels": ["yamaha 40 not starting", "planks leaking needs caulking", "fibre boat cracked at keel on the beach"]
    "Safety at sea": ["3 men not back since friday", "capsized at bar mouth, all swam", "crewman overboard picked by trawler"]
    "Enforcement": ["undersize nets seized and burnt", "two fined for going out in ban period", "light fishing boat impounded"]
    "Preservation": ["flake ice plant down", "dagaa rotting on racks from rain", "new chorkor ovens in use"]
    "Trade": ["agents dropped to 180 per kilo", "mongers took on credit not paid", "big catch so auction rates crashed"]
  none: ["toilet block needs painting", "maize needs weeding"]
- kind: sorting
  language: en
  question: "What kind of loss is the policyholder reporting?"
  candidates: ["Drought", "Flood", "Hail", "Wind", "Fire", "Wildlife", "Pest outbreak", "Theft"]
  examples:
    "Drought": ["no drop for 38 days crop dried standing", "maize burnt by sun, rains failed", "dry spell at pod fill"]
    "Flood": ["river entered field 4 ft", "paddy submerged one week", "dam gates opened all washed"]
    "Hail": ["ola vrishti on wheat", "ice pellets dented all apples", "stones from sky tore tobacco leaf"]
    "Wind": ["gale snapped 600 banana", "polyhouse blown off, no rain", "cane flattened by gusts"]
    "Fire": ["spark from line, 2 acre ash", "neighbours stubble blaze spread", "heap went up in flames"]
    "Wildlife": ["elephants came at night", "boars dug groundnut", "hippos from river grazed the rice"]
    "Pest outbreak": ["locusts stripped all", "hopper burn entire village", "armyworm 80 percent"]
    "Theft": ["someone picked my vanilla at night", "12 goats driven off by raiders", "pump missing lock cut"]
  none: ["want to change nominee", "price fell so i made loss"]
- kind: large
  language: en
  question: "Which livestock advisory topic fits?"
  candidates:
    "Breeds": "Choosing a type of animal."
    "Heat and AI": "Detecting oestrus and serving."
    "Birthing": "Delivery and its complications."
    "Young stock": "Colostrum, bottle rearing and weaning."
    "Fodder growing": "Producing grasses and legumes."
    "Feed conservation": "Hay and silage."
    "Concentrates": "Meals, cakes and mineral supplements."
    "Worms": "Internal parasites and drenching."
    "Ticks and flies": "External parasites and dipping."
    "Vaccines": "Immunisation."
    "Poisoning": "Toxic plants and chemicals."
    "Wounds": "Injuries and fractures."
    "Sheds": "Design of animal housing."
    "Milking": "Technique and hygiene."
    "Manure": "Dung, slurry and biogas."
    "Identification": "Tags, brands and registration."
    "Sales": "Buyers and prices."
  examples:
    "Breeds": ["ayrshire or jersey for dry area", "is dorper better than red maasai"]
    "Heat and AI": ["clear mucus and mounting since morning when to call", "sexed straw success rate"]
    "Birthing": ["doe pushing 3 hrs only head out", "water bag burst no calf yet"]
    "Young stock": ["litres per day for 2 wk calf", "orphan lamb wont suck"]
    "Fodder growing": ["brachiaria spacing", "lucerne first cut when"]
    "Feed conservation": ["molasses per drum of chopped maize", "bales going mouldy"]
    "Concentrates": ["cottonseed cake kg per litre milk", "which salt lick"]
    "Worms": ["segments like rice in dung", "fluke dose for sheep"]
    "Ticks and flies": ["amitraz mixing ratio", "tsetse biting herd"]
    "Vaccines": ["when is FMD jab", "ppr shot for pregnant goats safe?"]
    "Poisoning": ["ate lantana", "cow licked urea bag now shaking"]
    "Wounds": ["teat torn on barbed wire", "ox gored in side"]
    "Sheds": ["cubicle size zero grazing", "raised slat floor for goats"]
    "Milking": ["strip or full hand", "how to wash machine liners"]
    "Manure": ["digester size for 3 cows", "slurry pit overflowing"]
    "Identification": ["ear number fell off", "how to register my brand mark"]
    "Sales": ["live weight rate for eid", "who buys porkers"]
  none: ["onion thrips control", "data bundle finished"]
- kind: sorting
  language: en
  question: "Which of these soil-related desks should answer?"
  candidates:
    "Testing": "Taking samples, laboratories and health cards."
    "Fertiliser dose": "How much bagged NPK to apply and when."
    "Fertiliser supply": "Stock, price and dealers."
    "Trace elements": "Zinc, boron, iron and similar minor nutrients."
    "Organic inputs": "Manures, composts and home-made brews."
    "Erosion": "Stopping soil being washed or blown away."
  examples:
    "Testing": ["mitti janch where", "gave sample in may report not got", "depth of core for orchard before applying fertilizer"]
    "Fertiliser dose": ["dap per acre in potato", "asked about second split of nitrogen", "soil card in hand, how many bags urea for maize"]
    "Fertiliser supply": ["no urea at society", "shop charging above mrp for dap", "when is next rake of potash coming"]
    "Trace elements": ["ferrous sulphate spray groundnut", "borax for cracking in pomegranate", "molybdenum for whiptail"]
    "Organic inputs": ["jeevamrut preparation", "fym trolleys per acre instead of dap", "dhaincha turning in stage"]
    "Erosion": ["gully eating my plot", "vetiver lines on slope", "fanya juu spacing"]
  none: ["pension enquiry"]
