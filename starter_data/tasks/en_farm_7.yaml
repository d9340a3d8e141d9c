# Model-written and model-labelled training tasks.
- kind: sorting
  language: en
  question: "Which control approach does the recommendation use?"
  candidates:
    "Cultural": "Changing dates, rotation or field layout."
    "Mechanical": "Traps, barriers and removal by hand."
    "Biological": "Living predators, parasites or microbes."
    "Botanical": "Plant extracts."
    "Synthetic chemical": "Manufactured pesticides."
    "Host resistance": "Varieties that withstand the pest."
  examples:
    "Cultural": ["sow before 15 oct to escape aphid", "no solanaceae on that plot 3 yrs", "leave alleys every 2m in paddy, skip spray"]
    "Mechanical": ["yellow sticky cards 10/acre", "pick and crush egg masses", "bag the guavas"]
    "Biological": ["tricho cards weekly", "beauveria 5g/l", "HaNPV 250 LE evening"]
    "Botanical": ["NSKE 5%", "soak tephrosia leaves overnight and sprinkle", "chilli garlic brew"]
    "Synthetic chemical": ["thiamethoxam 25wg 40g", "neem not enough now, go for spinetoram", "propiconazole 1ml/l"]
    "Host resistance": ["switch to NAROCASS 1, it tolerates mosaic", "use YVMV proof okra hybrid", "choose line carrying Sr genes"]
  none: ["apply 50kg potash for bigger tubers", "call again tomorrow"]
- kind: sorting
  language: en
  question: "What is the contract grower's grievance?"
  candidates:
    "Late payment": "Money not received when due."
    "Deductions": "Unexplained or unfair charges on the statement."
    "Price": "The rate differs from what was agreed or is too low."
    "Rejection": "Produce refused on quality."
    "Harvest delay": "The company did not cut or collect in time."
    "Input supply": "Promised seed or fertiliser late or bad."
    "Staff conduct": "Bribes, abuse or harassment."
  examples:
    "Late payment": ["cane crushed in jan still waiting", "they said 14 days its 3 months", "mill arrears of last season"]
    "Deductions": ["charged for 6 bags fertiliser i took 4", "what is this levy on my slip", "transport cut twice"]
    "Price": ["signed at 60 now they say 45", "paid on time but per kg is less than open market", "rate not raised in 5 years"]
    "Rejection": ["french beans returned as oversize", "bales sent back for mould", "barley refused high nitrogen"]
    "Harvest delay": ["cane 24 months still standing", "no parchi, crop drying in field", "crates waited 2 days nobody came"]
    "Input supply": ["chicks came weak and 3 wks late", "company seed didnt germinate", "top dressing never delivered"]
    "Staff conduct": ["field man wants 500 to sign", "grader insulted my wife", "supervisor threatens those who complain"]
  none: ["how can my brother join", "happy with this season"]
- kind: sorting
  language: en
  question: "What is the shrimp farm log entry about?"
  candidates: ["Pond preparation", "Seed quality", "Feed management", "Aeration", "Water chemistry", "Disease", "Growth sampling", "Harvest"]
  examples:
    "Pond preparation": ["bottom dried, black sludge scraped", "ploughed and limed before filling", "crab fence and bird net fixed on empty P2"]
    "Seed quality": ["PL12 stress test 96%", "hatchery batch uneven, refused", "spf certificate checked for incoming larvae"]
    "Feed management": ["check trays not cleared cut 20%", "moved to 3P pellet", "4 meals 38kg"]
    "Aeration": ["paddlewheel gearbox seized", "added 2 more fans for night", "blower line cracked"]
    "Water chemistry": ["alk 80 TAN 1.5", "salinity fell to 8 after rain", "ph swing 7.6 to 8.9"]
    "Disease": ["white faeces strings floating", "wssv positive, dead at edges", "ehp suspected HP pale"]
    "Growth sampling": ["cast net ABW 14.2g", "doc 60 adg 0.25", "weighed 100 pcs, up 2g on last wk"]
    "Harvest": ["drained P4 3.1t iced", "partial netting for buyer tonight", "bag net at sluice, truck loaded 5am"]
  none: ["watchman salary", "rice for staff mess bought"]
- kind: sorting
  language: en
  question: "What is the land-related request?"
  candidates:
    "Inheritance": "Passing land on after a death."
    "Boundary": "Where the line between plots runs."
    "Leasing": "Renting land in or out."
    "Purchase": "Buying or selling a plot."
    "Acquisition": "The state taking land for projects."
    "Right of way": "Access across someone's land."
  examples:
    "Inheritance": ["father expired 4 sons how to divide", "in laws chasing widow from shamba", "do daughters get share"]
    "Boundary": ["neighbour moved the beacon", "want demarcation he ploughs my bund", "hedge is 2m inside mine"]
    "Leasing": ["theka rate per acre", "tenant not leaving after term", "agreement for 3 seasons hire"]
    "Purchase": ["stamp duty on 2 acre", "paid seller no title yet", "want to dispose my field, need valuation"]
    "Acquisition": ["highway passing through, compensation", "notice for new airport", "govt took it for dam not paid"]
    "Right of way": ["no path for tractor to reach my field", "he fenced the cart track", "cattle lane blocked by neighbour"]
  none: ["land is too acidic", "cow insurance"]
- kind: sorting
  language: en
  question: "Which livestock science area is this paper in?"
  candidates:
    "Nutrition": "Feeds, digestion and requirements."
    "Genetics": "Heritability, breeds and genomics."
    "Reproduction": "Fertility and assisted breeding."
    "Epidemiology": "Occurrence and spread of disease."
    "Welfare": "Behaviour, pain and comfort."
    "Products": "Quality of meat, milk and eggs after collection."
  examples:
    "Nutrition": ["Replacing soybean meal with larvae meal in Sasso chickens", "In sacco degradability of browse leaves", "Lysine needs of lactating sows"]
    "Genetics": ["Runs of homozygosity in Ankole cattle", "Breeding values for weaning weight in Menz sheep", "GWAS of milk fat in Gir"]
    "Reproduction": ["Egg yolk extenders for buck semen", "Conception after CIDR protocols", "Oocyte recovery in buffalo"]
    "Epidemiology": ["Seroprevalence of brucellosis in Afar", "Risk factors for ASF on backyard farms", "Trade networks and avian influenza"]
    "Welfare": ["Harness sores in cart donkeys", "Cortisol after disbudding", "Dustbathing in furnished cages"]
    "Products": ["Tenderness of aged chevon", "Shelf life of camel cheese", "Haugh units during ambient storage"]
  none: ["Zinc priming of wheat seed", "Urban bus scheduling"]
- kind: sorting
  language: en
  question: "What is the app user's support ticket about?"
  candidates:
    "Login": "PINs, codes and getting in."
    "Orders": "Delivery of purchased inputs."
    "Vouchers": "Redeeming subsidy codes."
    "Farm profile": "Plots, crops and location on record."
    "Content": "Advice shown is wrong or unclear."
    "Other": "Anything not covered above."
  examples:
    "Login": ["otp not coming", "forgot secret number", "new sim cant open account"]
    "Orders": ["seed paid 10 days back not reached", "got 1 bottle instead of 3", "parcel torn"]
    "Vouchers": ["agrodealer says code already used", "e-coupon expired before stock came", "scratch card covers only one bag?"]
    "Farm profile": ["shows cotton but i sowed soya", "map has my neighbours field", "add second plot"]
    "Content": ["dose in video differs from text", "it told me to plant in dry month", "translation makes no sense"]
    "Other": ["any job vacancy", "very nice app", "want to advertise with you"]
- kind: large
  language: en
  question: "Which rural enterprise is the enquiry about?"
  candidates: ["Dairying", "Goats and sheep", "Piggery", "Layers", "Broilers", "Ducks", "Rabbits", "Apiculture", "Sericulture", "Aquaculture", "Mushroom growing", "Floriculture", "Medicinal plants", "Vermicompost", "Hydroponics", "Bamboo", "Seaweed", "Jaggery making"]
  examples:
    "Dairying": ["starting with 5 murrah", "friesian unit for 100 litres daily"]
    "Goats and sheep": ["sirohi 20+1 project", "fattening rams for sallah"]
    "Piggery": ["large white gilts cost", "farrowing pen plan"]
    "Layers": ["bv300 for egg business", "1000 isa brown budget"]
    "Broilers": ["cobb 500 six week batch", "meat birds for christmas"]
    "Ducks": ["khaki campbell near fish pond", "muscovy rearing"]
    "Rabbits": ["hutch for new zealand white", "angora bunnies for wool"]
    "Apiculture": ["10 boxes mellifera in mustard", "honey business start"]
    "Sericulture": ["dfls and rearing house", "eri cocoon on castor"]
    "Aquaculture": ["tilapia cages in lake", "clarias in tarpaulin tank"]
    "Mushroom growing": ["spawn and straw bags", "dhingri in spare room"]
    "Floriculture": ["gerbera under poly", "tuberose for garlands"]
    "Medicinal plants": ["ashwagandha buyback", "safed musli planting"]
    "Vermicompost": ["eisenia beds from dairy dung", "kenchua khad unit"]
    "Hydroponics": ["nft lettuce setup", "soilless spinach in pipes"]
    "Bamboo": ["tulda clumps for poles", "balcooa culm yield"]
    "Seaweed": ["kappaphycus on bamboo rafts", "spinosum lines in lagoon"]
    "Jaggery making": ["gur bhatti setup", "boiling cane juice to blocks"]
  none: ["opening a barber shop", "wheat sowing date"]
- kind: sorting
  language: en
  question: "What is wrong with the stored produce?"
  candidates:
    "Insects": "Weevils, moths and beetles."
    "Rodents": "Rats and mice."
    "Mould and rot": "Fungal or bacterial decay."
    "Sprouting": "Produce starting to grow."
    "Shrivelling": "Loss of water and weight."
    "Cold injury": "Harm from too low a temperature."
  examples:
    "Insects": ["flour dust and tiny holes in maize", "sursuri in wheat bin", "webbing and larvae in rice"]
    "Rodents": ["sacks gnawed droppings around", "chuha in godown", "burrows under granary cobs dragged in"]
    "Mould and rot": ["groundnuts green powder musty", "onions black and wet at neck", "no weevils but grain caked and stinking"]
    "Sprouting": ["potato eyes shooting", "garlic putting green tips", "yams growing vines in barn"]
    "Shrivelling": ["carrots limp and rubbery", "passion fruit wrinkled and light", "oranges drying out in cold room"]
    "Cold injury": ["bananas grey after 6C", "cucumber pitted in chiller", "tubers froze near the coil"]
  none: ["store rent increased", "aphids on standing mustard"]
