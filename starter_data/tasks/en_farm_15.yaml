# Model-written and model-labelled training tasks.
- kind: sorting
  language: en
  question: "Which conference track should this abstract title go to?"
  candidates:
    "Crop Improvement": "Breeding and biotechnology."
    "Natural Resource Management": "Soil, water and nutrients."
    "Crop Health": "Pests, pathogens and weeds."
    "Animal and Fish Sciences": "Livestock and aquatic production."
    "Engineering": "Machines, structures and energy."
    "Social Sciences": "Economics, policy and extension."
  examples:
    "Crop Improvement": ["CRISPR knockout of OsSWEET14", "Stability of finger millet genotypes by AMMI", "Marker-assisted backcrossing for drought QTL"]
    "Natural Resource Management": ["Runoff and sediment in a treated catchment", "Site-specific N in maize", "Aquifer recharge through percolation tanks"]
    "Crop Health": ["Bioefficacy of diamides on Spodoptera", "Survey of wheat blast in Zambia", "Orobanche suppression in mustard"]
    "Animal and Fish Sciences": ["Moringa leaf meal for quail", "Heat tolerance of Sahiwal crosses", "Gut flora of rohu on probiotics"]
    "Engineering": ["Design of a pedal groundnut decorticator", "Airflow in a solar tunnel dryer", "A battery-powered weeder prototype"]
    "Social Sciences": ["Willingness to pay for soil tests", "Elite capture in input subsidies", "Constraints perceived by dairy women"]
  none: ["Lattice-based digital signatures", "Conference dinner arrangements"]
- kind: sorting
  language: en
  question: "What is the potato grower's message about?"
  candidates:
    "Seed tubers": "Size, sprouting and source of seed."
    "Blight": "Early and late blight."
    "Bacterial wilt": "Sudden wilting and oozing tubers."
    "Hilling": "Heaping soil on rows."
    "Dehaulming and digging": "Ending the crop and lifting."
    "Brokers": "Selling and bag sizes."
  examples:
    "Seed tubers": ["how to make them chit faster", "can i cut big ones for planting", "apical cuttings or minitubers"]
    "Blight": ["dark wet patches on leaves after mist", "target ring spots", "infinito or ridomil this cold week"]
    "Bacterial wilt": ["green plants droop, pus from the eyes", "ralstonia how many yrs in soil", "brown ring with milky slime inside"]
    "Hilling": ["second moulding when", "tubers peeping out add soil?", "how high to ridge up"]
    "Dehaulming and digging": ["slash tops 2 wks before?", "skin peeling when we lift", "fork jembe cutting many"]
    "Brokers": ["they insist on extended sacks", "offering 1200 at farm gate", "middleman loaded and paid half"]
  none: ["peas have aphids", "church harambee sunday"]
- kind: sorting
  language: en
  question: "What is the silk rearer's call about?"
  candidates: ["mulberry garden", "egg supply", "worm disease", "rearing house conditions", "mounting and spinning", "cocoon price"]
  examples:
    "mulberry garden": ["tukra on shoots", "pruning height for v1", "manure for leaf plot"]
    "egg supply": ["200 dfls bivoltine needed", "grainage has no layings", "indent for next batch seed cards"]
    "worm disease": ["swollen and leaking milky fluid", "dead ones turning chalk white", "flacherie in 5th instar"]
    "rearing house conditions": ["shed 34 degree how to cool", "humidity during moult", "more windows for air?"]
    "mounting and spinning": ["how many per chandrike", "ripe worms wandering when to shift", "rotary or plastic netrike"]
    "cocoon price": ["ramanagara rate today", "reelers bidding low", "cb lot per kg"]
  none: ["ragi blast", "saree shop address"]
- kind: sorting
  language: en
  question: "What is the post in the savings-and-inputs group reporting about fertiliser?"
  candidates:
    "Out of stock": "None to be had."
    "Overcharging": "Sold above the set price."
    "Forced bundling": "Must buy another product with it."
    "Fake": "Adulterated or counterfeit."
    "Diversion": "Subsidised stock sent elsewhere."
    "Available": "Stock has arrived and is on sale normally."
  examples:
    "Out of stock": ["3rd day at depot nothing", "shelves empty come next wk they say", "finished before my turn"]
    "Overcharging": ["266 bag going at 400", "extra 500 on top of govt rate", "plenty there but at double"]
    "Forced bundling": ["no urea unless u take zinc", "tagging nano bottle with every bag", "must buy their pesticide also"]
    "Fake": ["granules are painted stones", "doesnt dissolve, stitching looks redone", "lab found zero nitrogen"]
    "Diversion": ["our quota crossed the border at night", "going to plywood factory", "chief loaded village bags to his own shop"]
    "Available": ["lorry offloaded come with id", "got mine no queue right price", "society has 600 bags today"]
  none: ["how much to apply on beans", "lost a black umbrella"]
- kind: sorting
  language: en
  question: "Which coconut or areca subject does the note cover?"
  candidates:
    "New planting": "Seedlings, pits and spacing."
    "Manuring": "Feeding bearing palms."
    "Pests": "Beetles, mites and caterpillars."
    "Diseases": "Rots and wilts."
    "Intercrops": "Growing other things beneath palms."
    "Products": "Copra, oil, coir and sap."
  examples:
    "New planting": ["dwarf x tall sapling distance", "pit depth in laterite", "selecting mother palm for seednuts"]
    "Manuring": ["potash per tree per yr", "common salt and green leaf in basin", "tonic root feeding nutrients"]
    "Pests": ["rugose whitefly under fronds", "eriophyid scars on nuts", "black headed caterpillar"]
    "Diseases": ["koleroga in monsoon", "spindle rotten foul smell", "ganoderma bracket at base"]
    "Intercrops": ["cocoa under 20 yr garden", "pepper vines on the trunks", "fodder grass between rows"]
    "Products": ["neera tapping", "husk to fibre unit", "dryer for ball copra"]
  none: ["climber fell, insurance?", "wheat msp"]
- kind: sorting
  language: en
  question: "What does the working-animal owner need?"
  candidates:
    "Harness": "Yokes, collars and their fit."
    "Training": "Teaching animals to work."
    "Hooves": "Trimming and shoeing."
    "Feeding": "Diet for work."
    "Carts and ploughs": "The equipment pulled."
  examples:
    "Harness": ["neck beam rubbing raw", "breast band for donkey from old tyre ok?", "padding under straps"]
    "Training": ["young oxen wont walk straight", "age to break a bull to plough", "teaching voice commands"]
    "Hooves": ["mule foot cracked on tarmac", "farrier near us", "naal for bullocks how often"]
    "Feeding": ["thin at start of ploughing wat to give", "gram and jaggery on work days", "is maize bran ok for donkey"]
    "Carts and ploughs": ["share worn where to replace", "axle bearing for scotch cart", "ripper tine attachment"]
  none: ["layers not laying", "phone screen cracked"]
- kind: large
  language: en
  question: "Which problem does the crop report describe?"
  candidates:
    "Aphids": "Colonies of soft sap-sucking insects."
    "Fruit fly": "Maggots inside fruit."
    "Stem borer": "Larvae tunnelling stalks."
    "Termites": "Mud-sheeting insects eating roots and stems."
    "Locusts": "Swarming grasshoppers."
    "Spider mites": "Specks with fine webbing."
    "Snails": "Slimy grazers."
    "Rats": "Rodent damage."
    "Birds": "Flocks taking grain or fruit."
    "Rust": "Orange or brown pustules."
    "Powdery mildew": "White dusty coating."
    "Smut": "Grain replaced by black spores."
    "Mosaic": "Viral mottling."
    "Frost": "Freezing injury."
    "Drought": "Lack of water."
    "Waterlogging": "Standing water."
    "Lodging": "Crop fallen flat."
  examples:
    "Aphids": ["greenfly packed on tips", "chepa on mustard"]
    "Fruit fly": ["guava stung, worms in pulp", "bactrocera in gourds"]
    "Stem borer": ["white ears pull out easily, larva inside", "busseola holes in stalk"]
    "Termites": ["white ants felling maize", "earth tunnels up the cane"]
    "Locusts": ["tiddi dal landed", "sky dark with swarm of hoppers"]
    "Spider mites": ["tiny red dots moving, silk on tomato", "tetranychus on beans"]
    "Snails": ["silver trails and holes", "pink egg clusters, golden apple in paddy"]
    "Rats": ["tillers cut at angle, burrows on bund", "mice dug out the seed"]
    "Birds": ["weavers on the millet", "crows pulling seedlings"]
    "Rust": ["yellow stripes of powder stain clothes", "hemileia on coffee"]
    "Powdery mildew": ["like flour on pea leaves", "oidium on mango bloom"]
    "Smut": ["sooty galls on cob", "sorghum grains full of black dust"]
    "Mosaic": ["light and dark green patchwork, puckered", "CMV in cucumber"]
    "Frost": ["pala hit the gram", "ice on leaves at dawn then black"]
    "Drought": ["leaves rolled soil cracked", "5 wks no rain"]
    "Waterlogging": ["field like a pond since monday", "yellow in the low spot that never drains"]
    "Lodging": ["wheat lying after gusts", "heavy heads all gone down"]
  none: ["hail shredded the leaves", "need bus pass"]
- kind: sorting
  language: en
  question: "What type of producer company business is minuted?"
  candidates:
    "Bulk buying": "Purchasing inputs together."
    "Joint selling": "Marketing members' produce."
    "Compliance": "Filings, tax and audit."
    "Raising funds": "Equity, grants and bank finance."
    "Staffing": "Hiring and pay."
    "Any other business": "Matters not listed."
  examples:
    "Bulk buying": ["indent 30t dap direct from iffco", "3 quotes for seed compared", "pool orders for mulch film"]
    "Joint selling": ["contract with miller for 200t", "aggregate tur and tender", "supermarket trial consignment approved"]
    "Compliance": ["gst return overdue", "roc annual filing", "director kyc pending"]
    "Raising funds": ["collect 1000 per share", "apply working capital limit to buy seed", "matching equity grant"]
    "Staffing": ["ceo resigned advertise", "accountant raise", "take 2 field boys"]
    "Any other business": ["silence for late member", "signboard to be repainted", "vote of thanks"]
