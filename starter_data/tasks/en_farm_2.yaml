# Model-written and model-labelled training tasks.
- kind: sorting
  language: en
  question: "What type of query did the operator record?"
  candidates:
    "Seed Supply": "Availability, price and sources of seed or saplings."
    "Varietal Advice": "Suitable or high-yielding cultivars and their traits."
    "Sowing Window": "Best date or season to plant."
    "Seed Treatment": "Dressing seed with fungicide or culture before planting."
    "Field Readiness": "Tillage, puddling and bed making."
    "Seedling Care": "Managing nursery beds until transplanting."
  examples:
    "Seed Supply": ["where to get pusa 1718 beej", "asked about availability of certified gram at block godown", "rate of tissue culture banana plants", "from where farmer can buy napier slips"]
    "Varietal Advice": ["tell me best hybrids of bajra", "short duration paddy for late sowing", "characters of co 0238", "which seed gives more yield in mustard"]
    "Sowing Window": ["right time for summer til", "can i sow raj 4037 in december", "asked about month of planting of ginger"]
    "Seed Treatment": ["bij upchar in groundnut", "asked about dipping setts in carbendazim", "how to apply psb culture on gram before sowing"]
    "Field Readiness": ["how many ploughings for potato", "information on laser levelling before wheat", "size of ridges and furrows for turmeric"]
    "Seedling Care": ["how to protect boro seedbed from cold", "shade net over chilli protrays", "asked about mat type raising for transplanter"]
  none: ["asked about msp of wheat", "blank call"]
- kind: sorting
  language: en
  question: "What is the likely kind of cause in this plant clinic record?"
  candidates:
    "Fungus": "Moulds, mildews, rusts and smuts."
    "Bacterium": "Ooze, water-soaked lesions and soft rots."
    "Virus": "Mosaics, streaks and distortion spread by vectors."
    "Insect or mite": "Chewing, boring or sucking arthropods."
    "Nematode": "Microscopic worms causing root galls or cysts."
    "Nutrient shortage": "The plant lacks an element."
    "Chemical injury": "Damage from sprays or drift."
    "Weather": "Frost, hail, sun or wind damage."
  examples:
    "Fungus": ["orange pustules rub off on finger", "white powder on pumpkin lvs", "ears turned to black dust"]
    "Bacterium": ["cut stem in glass of water gives milky thread", "tubers slimy and stinking, erwinia", "xanthomonas on cabbage V lesions"]
    "Virus": ["cassava lvs mottled and twisted, whitefly around, CMD", "banana bunchy top", "papaya ringspot, shoestring leaves"]
    "Insect or mite": ["frass and windows in whorl", "fine webbing under brinjal leaf", "maggots inside mango"]
    "Nematode": ["okra stunted, knots all over roots", "golden pinhead cysts on potato roots", "meloidogyne confirmed, no fungus"]
    "Nutrient shortage": ["old leaves pale whole field, never manured", "khaira in paddy", "purple maize seedlings, low P"]
    "Chemical injury": ["cotton lvs strap like, neighbour used 2,4-D", "scorch day after triple dose of fungicide", "knapsack not rinsed after roundup"]
    "Weather": ["leaves shredded by ice stones tuesday", "potato tops black after -2 night", "bleached patch on west side of fruit, 45C"]
  none: ["goats broke in and ate the plot", "clinic closed for holiday"]
- kind: sorting
  language: en
  question: "What is holding up this subsidy case?"
  candidates:
    "Identity mismatch": "Name, ID number or biometrics do not agree."
    "Bank failure": "The transfer bounced or the account is unusable."
    "Land record": "Title, plot number or area is missing or wrong."
    "Awaiting inspection": "An officer has yet to verify on site."
    "Ineligible": "The applicant falls outside the rules."
    "No budget": "Approved, but the funds are exhausted."
    "Portal fault": "The website or app is not working."
  examples:
    "Identity mismatch": ["aadhaar has Devi, form has Kumari", "thumb not matching at ekyc", "NRC digits differ from register"]
    "Bank failure": ["ifsc changed after merger amt returned", "a/c dormant", "sanctioned and released but credit rejected, account frozen"]
    "Land record": ["mutation not done, still in grandfather name", "khasra shows 0.4 ha claimed 1.2", "7/12 extract not attached"]
    "Awaiting inspection": ["drip installed in june nobody came to see", "geotag visit pending with AO", "JE to check the pond first"]
    "Ineligible": ["income tax payee", "already took rotavator benefit 2 yrs back, limit is once in 7", "land papers fine but holding above ceiling"]
    "No budget": ["district allocation over, wait next FY", "treasury yet to release grant", "passed inspection, head of account empty"]
    "Portal fault": ["error 500 on submit", "captcha not loading", "site hangs at upload of bank passbook"]
  none: ["amount received thank you", "how to prune guava"]
- kind: sorting
  language: en
  question: "Which forestry operation does the log entry describe?"
  candidates: ["Planting", "Thinning", "Pruning", "Clear felling", "Inventory", "Fire protection", "Roads", "Patrolling"]
  examples:
    "Planting": ["1100 patula seedlings pitted in cpt 4", "beating up gaps with teak stumps", "last years burnt block restocked 3x3m"]
    "Thinning": ["took out every 4th row", "suppressed stems removed, 1200 down to 750 sph", "marked poor stems cut to free crop trees"]
    "Pruning": ["second lift to 4.5m", "side branches sawn flush for knot free logs", "brashing lower whorls"]
    "Clear felling": ["whole coupe down, 2400 t at roadside", "final crop cut age 28 nothing retained", "harvester finished last of stand, site bare"]
    "Inventory": ["dbh and top ht in 14 plots", "cruised block C before felling", "enumeration of sal above 30cm girth"]
    "Fire protection": ["10m break cleared and burnt on north edge", "tower manned, danger index red", "beaters and backpack pumps issued"]
    "Roads": ["culvert replaced km 3", "graded and gravelled haul track", "side drains opened for timber lorries"]
    "Patrolling": ["night round, 2 pit sawyers ran off", "walked beat, 6 snares seized", "stopped pickup with charcoal no permit"]
  none: ["payroll submitted", "school group watched film at office"]
- kind: sorting
  language: en
  question: "Which programme area does this call belong to?"
  candidates:
    "Field crops": "Cereals, pulses, oilseeds and fibre."
    "Horticulture": "Fruit, vegetables, flowers and spices."
    "Animal husbandry": "Cattle, small stock and poultry."
    "Fisheries": "Fish and shrimp, farmed or caught."
    "Sericulture": "Silkworms and their food plants."
    "Agroforestry": "Timber and pulp trees on farms."
  examples:
    "Field crops": ["asked about tillering in dhan", "arhar flower drop", "cow dung dose for jowar", "retting of jute"]
    "Horticulture": ["pinching in marigold", "bahar treatment anar", "poultry manure for cauliflower", "cardamom capsules shedding"]
    "Animal husbandry": ["sahiwal giving less milk", "can wheat straw be given to bakri", "kadaknath chicks information"]
    "Fisheries": ["pangas growth slow", "biofloc tank details", "rice bran qty for katla"]
    "Sericulture": ["chawki rearing temperature", "v1 mulberry leaf yield", "cocoons flimsy this batch"]
    "Agroforestry": ["poplar clones on bund", "melia dubia cutting age", "eucalyptus spacing for paper mill"]
  none: ["ration card correction", "tractor battery down"]
- kind: sorting
  language: en
  question: "What is the poultry keeper asking about?"
  candidates:
    "Brooding": "Warmth and care of chicks in the first weeks."
    "Incubation": "Hatching eggs under hens or in machines."
    "Vaccination": "Preventive schedule and how to administer it."
    "Sick birds": "Signs of illness and treatment."
    "Rations": "What and how much to feed."
    "Housing": "Building, space and ventilation."
    "Vices": "Pecking, egg eating and other bad habits."
  examples:
    "Brooding": ["day olds crowding near the jiko", "how many bulbs for 200 chicks", "when to remove heat"]
    "Incubation": ["day 22 no pipping", "when to stop turning", "candled and saw blood ring"]
    "Vaccination": ["lasota in borehole water ok?", "fowl pox wing stab at wat age", "birds healthy, missed ibd booster what now"]
    "Sick birds": ["bloody droppings 5 dead", "twisted neck green poo, i never vaccinated", "swollen face and sneezing"]
    "Rations": ["when to change growers to layers mash", "grams per bird per day", "can i mix omena and maize bran myself"]
    "Housing": ["size for 500 broilers", "shd open side face the wind", "battery cage vs deep litter"]
    "Vices": ["they are pulling each others feathers", "hens break and drink their eggs", "cannibalism despite enough feed"]
  none: ["price of a tray in kampala", "my beans have rust"]
- kind: large
  language: en
  question: "Tag the call note with one subject."
  candidates: ["Weather", "Crop protection", "Plant nutrition", "Biofertilisers", "Organic certification", "Drip and sprinkler", "Electricity supply", "Farm implements", "Farm credit", "Crop insurance", "Market prices", "Government procurement", "Cold storage", "Training and visits", "Dairy", "Mushrooms", "Problem soils", "Weed control", "Land records", "Office contacts"]
  examples:
    "Weather": ["asked about monsoon arrival", "chance of frost tonight"]
    "Crop protection": ["control of termite in wheat", "tikka in groundnut"]
    "Plant nutrition": ["boron spray in cauliflower", "mop dose for banana"]
    "Biofertilisers": ["use of azotobacter", "azolla and bga in paddy field"]
    "Organic certification": ["pgs india registration", "npop conversion period"]
    "Drip and sprinkler": ["emitters choked acid treatment", "rain gun pressure needed"]
    "Electricity supply": ["transformer burnt tubewell off", "3 phase only 4 hrs"]
    "Farm implements": ["information of happy seeder", "which power weeder to buy"]
    "Farm credit": ["kcc limit per acre", "interest on tractor finance"]
    "Crop insurance": ["pmfby last date", "claim for rain damaged soybean"]
    "Market prices": ["guar rate today", "lahsun bhav neemuch"]
    "Government procurement": ["slot booking to sell paddy at msp centre", "when will nafed start buying chana"]
    "Cold storage": ["chamber temp for keeping potato", "ca store space for apple"]
    "Training and visits": ["next kisan mela", "any 5 day course at kvk"]
    "Dairy": ["low fat in hf cow", "mineral mixture for milch buffalo"]
    "Mushrooms": ["oyster spawn on straw", "casing for button"]
    "Problem soils": ["usar reclamation gypsum", "white salt crust on field"]
    "Weed control": ["bathua in wheat", "nominee gold dose"]
    "Land records": ["copy of jamabandi", "correction in khatauni"]
    "Office contacts": ["wants number of block agri officer", "address of dy director"]
  none: ["child playing with phone", "prawn hatchery salinity"]
- kind: sorting
  language: en
  question: "What did the extension officer do on this visit?"
  candidates:
    "Demonstration": "Showed a technique hands-on."
    "Diagnosis": "Examined a problem to find its cause."
    "Distribution": "Handed out inputs or equipment."
    "Data collection": "Measured, counted or interviewed for records."
    "Group formation": "Organised farmers into a body."
    "Follow-up": "Checked whether earlier advice was applied."
  examples:
    "Demonstration": ["pegged contour with A-frame while 18 watched then tried", "showed cleft grafting", "made one silage bag with the group"]
    "Diagnosis": ["split wilted stems, browning inside, likely fusarium", "called to see yellow patch, dug up white grubs", "looked at dying vines, cause waterlogging"]
    "Distribution": ["40 minikits given, signed for", "dropped tarpaulins at ward 6", "issued 2 hoes each to trainees"]
    "Data collection": ["crop cut 5x5m 11.2kg", "12 hh questionnaires done", "gps area of demo plots recorded"]
    "Group formation": ["22 women elected chair and treasurer", "drafted constitution for new club", "mobilised shareholders for FPO"]
    "Follow-up": ["went back, he has mulched as told", "last months advice on staking not done", "revisit: 6 of 9 now using traps i recommended"]
  none: ["bike broke down, did not go", "annual leave"]
