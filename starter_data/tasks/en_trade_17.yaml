# Model-written and model-labelled training tasks.
- kind: large
  language: en
  question: "Which factory sent this incident report?"
  candidates: ["Sugar mill", "Brewery", "Distillery", "Tea factory", "Coffee wet mill", "Chocolate works", "Rice mill", "Oil press", "Abattoir", "Fish cannery", "Bread plant", "Cotton gin", "Tannery", "Paper mill", "Cement works", "Steelworks", "Garment factory", "Pottery"]
  examples:
    "Sugar mill": ["Massecuite burn at vacuum pan", "fell onto bagasse carrier"]
    "Brewery": ["Scalded by wort boil-over when adding hops"]
    "Distillery": ["Vapour flash at spirit still, feints receiver open"]
    "Tea factory": ["Hand in CTC rollers", "Slipped between withering troughs"]
    "Coffee wet mill": ["Finger in cherry pulper, parchment channel wet"]
    "Chocolate works": ["Arm drawn into conche", "nib roaster fire"]
    "Rice mill": ["Paddy parboiling tank burst"]
    "Oil press": ["Sleeve caught in mustard expeller"]
    "Abattoir": ["Carcass dropped off rail onto hide puller operator"]
    "Fish cannery": ["Cut thumb on tin at sardine packing table"]
    "Bread plant": ["Trapped in prover retrieving loaf tins"]
    "Cotton gin": ["Lint cleaner saws took two fingers"]
    "Tannery": ["Overcome at liming drum, chrome liquor spill"]
    "Paper mill": ["Black liquor leak at digester"]
    "Cement works": ["Hot clinker blew out of kiln cooler"]
    "Steelworks": ["Slag eruption at arc furnace tap"]
    "Garment factory": ["Overlock needle through nail"]
    "Pottery": ["Glaze dipper burned unloading biscuit kiln"]
  none: ["Croupier strained wrist dealing", "Weekly newsletter attached"]
- kind: sorting
  language: en
  question: "Which food type is the subject of the safety alert?"
  candidates:
    "Eggs and egg products": "In shell, liquid or dried."
    "Poultry": "Bird meat in any form."
    "Herbs and spices": "Flavouring plants."
    "Nuts, seeds": "And pastes made from them."
    "Honey and syrups": "Liquid sweeteners."
    "Water and soft drinks": "Non-alcoholic beverages."
    "Snack foods": "Chips, puffs and pretzels."
    "Additives": "Substances sold for use in manufacture."
  examples:
    "Eggs and egg products": ["Fipronil in pasteurised yolk", "Grade A large dozen from Hen Haven Poultry, Salmonella"]
    "Poultry": ["Honey glazed turkey breast undercooked", "Dino nuggets contain undeclared egg"]
    "Herbs and spices": ["Pyrrolizidine alkaloids in oregano", "Peanut traces in chicken tikka seasoning"]
    "Nuts, seeds": ["Morphine in blue poppy for baking", "Chilli-coated cashews with glass"]
    "Honey and syrups": ["Grayanotoxin in Black Sea comb", "Maple, amber 1L, mould"]
    "Water and soft drinks": ["Bromate in Fiji-style artesian 500ml", "Chlorate in Sprite cans"]
    "Snack foods": ["Roast chicken flavour crisps have unlisted milk", "Tortilla triangles, tropane alkaloids"]
    "Additives": ["2-chloroethanol in E410", "Pentachlorophenol in guar gum"]
  none: ["Frozen scallops from unlicensed harvester", "Bunk beds recalled"]
- kind: sorting
  language: en
  question: "What is the vendor offering to farmers?"
  candidates:
    "Contract work": "Does field jobs with own machines."
    "Breeding": "Semen, embryos and sires."
    "Haulage": "Moves goods or stock."
    "Buildings": "Sheds and stores."
    "Land": "Fields for rent or sale."
    "Buying produce": "Wants to purchase output."
    "Bookkeeping": "Accounts and returns."
  examples:
    "Contract work": ["Mow, rake, bale and wrap, per bale rate", "Drone spraying Rs 400/acre"]
    "Breeding": ["Sexed Jersey straws, A2A2", "Boer buck standing at stud"]
    "Haulage": ["Stock float to saleyards every Tues", "Bulk tipper, backloads of bales wanted"]
    "Buildings": ["60x40 portal frame kit, delivered", "Zincalume silos erected"]
    "Land": ["32 acres grass keep, water and shed, April-Oct", "Quarter section cash rent"]
    "Buying produce": ["Top prices for cull ewes, we collect", "We need 50t dry sorghum, cash same day"]
    "Bookkeeping": ["VAT and payroll done at your kitchen table", "Schedule F prepared"]
  none: ["Crop walking and soil advice", "Piano lessons, all grades"]
- kind: sorting
  language: en
  question: "Which baking product is this?"
  candidates:
    "Yeasted loaves and rolls": "Plain risen bread."
    "Laminated pastry": "Buttery flaky layers."
    "Cakes": "Soft sweet batters, baked."
    "Cookies": "Small, flat and sweet."
    "Savoury pies": "Pastry with meat or vegetables."
    "Fried dough": "Cooked in oil."
  examples:
    "Yeasted loaves and rolls": ["Ciabatta 270g", "Bloomer, seeded", "Kaiser x6"]
    "Laminated pastry": ["Pain au chocolat 70g", "Kouign-amann"]
    "Cakes": ["Victoria sponge 14ptn", "Banana bread slice", "Battenberg"]
    "Cookies": ["Snickerdoodles dz", "Shortbread fingers"]
    "Savoury pies": ["Melton Mowbray 440g", "Cornish pasty"]
    "Fried dough": ["Mandazi 5pc", "Krispy Kreme glazed"]
  none: ["Rice pudding pot", "Oven gloves"]
- kind: sorting
  language: en
  question: "What kind of transport incident is this?"
  candidates:
    "Rail": "Trains and trams."
    "Air": "Planes and helicopters."
    "Marine": "Ships and boats."
    "Road": "Cars, buses and lorries."
    "Pipeline": "Fixed lines carrying oil or gas."
  examples:
    "Rail": ["SPAD outside airport station", "Grain hoppers derail beside highway"]
    "Air": ["Cessna 172 ground loop", "Ag-Cat clips wires over rice", "A320 tailstrike during crew training"]
    "Marine": ["Bulker aground with pilot aboard", "Ro-ro lists, 40 trucks shift"]
    "Road": ["Artic jackknifes on M6, sheds boat parts", "School coach rear-ended"]
    "Pipeline": ["Backhoe ruptures 24-inch transmission main", "Keystone leak fouls creek"]
  none: ["Lift stuck between floors", "Jam-making contest results"]
- kind: sorting
  language: en
  question: "What level of seniority is the vacancy?"
  candidates:
    "Student placement": "For those still studying."
    "Front-line worker": "Does the hands-on job."
    "Supervisor": "Leads a shift or crew."
    "Executive": "Runs the organisation or a whole function."
  examples:
    "Student placement": ["Summer intern in CEO's office", "Sandwich year, crop trials", "Industrial attachment, 3rd years, 12 wks", "Undergrad co-op term, QA lab", "Vet school EMS slots at lambing"]
    "Front-line worker": ["Salad packer, reports to line lead", "Kitchen porter eves", "Executive lounge cleaner", "Tractor driver", "Checkout assistant"]
    "Supervisor": ["Foreman for 20 pruners", "Night shift charge hand, bottling", "Picking gang leader, students under you", "Warehouse team lead", "Boning room leading hand"]
    "Executive": ["CFO, listed tea group", "Managing director for dairy co-op", "VP Global Supply Chain", "Director General, research institute", "Chief people officer, 9,000 staff"]
  none: ["Applications by email only", "Ride-on mower for sale"]
- kind: sorting
  language: en
  question: "What does this unit or index measure?"
  candidates: ["land area", "weight", "volume", "sugar content", "chilli heat", "energy", "speed", "loudness"]
  examples:
    "land area": ["Feddan", "Bigha", "Rood"]
    "weight": ["Quintal", "Maund"]
    "volume": ["Hectolitre", "Acre-foot"]
    "sugar content": ["Degrees Brix", "Oechsle"]
    "chilli heat": ["Scoville", "SHU"]
    "energy": ["Kilocalorie", "BTU"]
    "speed": ["Knot", "Mach number"]
    "loudness": ["Sone", "dB(A)"]
  none: ["Pascal", "Gingham"]
- kind: sorting
  language: en
  question: "Whom does the farmer blame?"
  candidates:
    "Input dealer": "Sold seed, feed or chemicals."
    "Buyer": "Takes the farmer's produce."
    "Lender": "Bank or microfinance."
    "Insurer": "Covers losses."
    "Neighbour": "Next-door landholder."
    "Utility": "Power or water provider."
  examples:
    "Input dealer": ["took a loan for hybrid seed and the shop gave me expired packets", "agrovet's layer mash was half sawdust"]
    "Buyer": ["mill has had my cane 9 months and not paid, bank is chasing", "packer docked 30% with no grading sheet"]
    "Lender": ["branch still holding title deed after I cleared everything", "SACCO added interest I never signed for"]
    "Insurer": ["premium paid, crop drowned, claim rejected in one line", "loss adjuster never came to see the dead cow"]
    "Neighbour": ["dicamba from over the fence cupped my beans", "man next plot lets his goats in my kale"]
    "Utility": ["discom gives 3 hours supply, pump motor burnt", "billed for mains we were cut off from"]
  none: ["my own fault, sowed too deep", "good match last night"]
