# Model-written and model-labelled training tasks.
- kind: sorting
  language: en
  question: "Which expert should call this farmer back?"
  candidates:
    "Agronomist": "Sowing, spacing, weeds and crop rotation."
    "Entomologist": "Insects and mites."
    "Pathologist": "Plant diseases."
    "Soil chemist": "Fertility, acidity and salts."
    "Veterinarian": "Animal illness."
    "Engineer": "Machines, pumps and structures."
    "Home scientist": "Food preservation and family nutrition."
    "Marketing officer": "Buyers, grades and prices."
  examples:
    "Agronomist": ["seed rate of barley per acre", "what to take after potato in zaid", "intercrop in autumn cane", "grassy weeds 25 days after dsr"]
    "Entomologist": ["safed makhi in moong", "red palm weevil holes in trunk", "white grub in soil eating roots"]
    "Pathologist": ["jhulsa in aloo", "anthracnose spots on chilli fruit", "ginger rhizome soft and smelling"]
    "Soil chemist": ["lime qty for ph 5", "organic carbon 0.2 how to raise", "alkali patch nothing grows"]
    "Veterinarian": ["lumps all over cow with fever", "buffalo down after calving", "pigs dying red ears"]
    "Engineer": ["motor trips after 5 min", "design of low cost onion shed", "seed drill dropping uneven"]
    "Home scientist": ["mango pickle getting fungus", "ragi weaning food recipe", "how to make tomato sauce last"]
    "Marketing officer": ["exporter for 10 ton banana", "where is best rate for haldi", "supermarket specs for capsicum"]
  none: ["boundary case in court need lawyer", "my own knee is paining"]
- kind: sorting
  language: en
  question: "What does the farmer want to know about the pesticide?"
  candidates:
    "Which product": "What to use against a problem."
    "Rate": "Amount per tank or area."
    "Timing": "Hour or crop stage to apply."
    "Mixing": "Whether products can go together."
    "Waiting period": "Days before produce may be picked or eaten."
    "Personal safety": "Protection and first aid."
    "Disposal": "Empty containers and leftovers."
  examples:
    "Which product": ["wat kills tuta", "best dawa for rust in beans", "karate failed give another"]
    "Rate": ["how many ml in 20L pump", "emamectin grams per acre", "one bottle top enough per knapsack?"]
    "Timing": ["morning or evening better", "can i apply during flowering", "how many days after sowing to put 2,4-D"]
    "Mixing": ["saaf with confidor same tank", "can foliar go in with the insecticide", "copper + sulphur compatible?"]
    "Waiting period": ["sprayed spinach monday when can we cook", "phi of mancozeb on tomato", "buyer comes in 3 days is it too soon after spray"]
    "Personal safety": ["splashed in my eyes", "dizzy after mixing", "is cloth mask enough"]
    "Disposal": ["can i burn the tins", "expired 5 litres what to do", "where to pour remaining solution"]
  none: ["shop price of ampligo", "how to graft avocado"]
- kind: sorting
  language: en
  question: "What was the main purpose of the vet's visit?"
  candidates:
    "Prevention": "Vaccinating or dosing healthy animals."
    "Medical treatment": "Drugs for a sick animal."
    "Surgery": "Cutting and stitching procedures."
    "Breeding service": "Insemination and pregnancy checks."
    "Post-mortem": "Examining a dead animal."
    "Certification": "Papers for movement, sale or insurance."
  examples:
    "Prevention": ["HS+BQ 140 head", "routine drench whole flock", "RB51 to heifers, all bright"]
    "Medical treatment": ["ECF, butalex given rpt 48h", "ca boro iv, up in 20 min", "pregnant doe febrile, oxytet + meloxicam"]
    "Surgery": ["rumenotomy 11kg plastic out", "c-section left flank", "umbilical hernia closed"]
    "Breeding service": ["PD 18 cows 13 pos", "jersey straw mid cervix", "ovsynch day 10 served"]
    "Post-mortem": ["opened carcass, liver full of fluke", "found dead, pulpy kidneys", "necropsy 5 vaccinated birds, caeca bloody"]
    "Certification": ["permit for 30 steers to abattoir", "valued and signed for insurer", "fit to travel letter"]
  none: ["fridge at clinic repaired", "owner phoned to ask maize price"]
- kind: sorting
  language: en
  question: "Which water topic is this?"
  candidates:
    "Scheduling": "When and how much to irrigate a crop."
    "Micro-irrigation hardware": "Drip lines, sprinklers and filters."
    "Groundwater": "Siting, drilling and yield of wells."
    "Rain harvesting": "Catching and storing runoff."
    "Water quality": "Salts and pollutants in the supply."
    "Waterlogging": "Getting rid of excess."
  examples:
    "Scheduling": ["last pani in wheat when", "litres per tree per day by drip in summer", "critical stages for groundnut"]
    "Micro-irrigation hardware": ["16mm lateral max length", "disc or sand filter", "end drippers no pressure"]
    "Groundwater": ["bore failed at 600ft", "who does survey for point", "table dropped well gives 1 hr only"]
    "Rain harvesting": ["khet talab size for 2 ha", "roof gutter to tank for garden", "zai pits and half moons"]
    "Water quality": ["bore is khara tds 3000", "factory effluent in canal ok for veg?", "high RSC report"]
    "Waterlogging": ["cotton standing in water after rain", "subsurface pipe for soggy field", "how to dry swampy corner"]
  none: ["potash dose for onion", "tv not working"]
- kind: sorting
  language: en
  question: "What is the group chat post doing?"
  candidates: ["offering for sale", "looking to buy", "asking for advice", "giving advice", "warning others", "sharing a success", "social chat"]
  examples:
    "offering for sale": ["2000 hass seedlings ready 150 each muranga", "in calf heifer quick, inbox", "fresh catfish available we deliver"]
    "looking to buy": ["who has 50 point of lay", "need 3 tons yellow maize cash", "any one selling used chaff cutter"]
    "asking for advice": ["what is this on my pawpaw pls", "bought seedlings yday, plant now or wait?", "house how do i stop piglets scouring"]
    "giving advice": ["add wood ash and reduce watering bro", "deworm first then give the vitamins", "dont sell wet, dry 3 more days"]
    "warning others": ["swine fever in next ward lock ur farms", "that broker pays with fake sms beware", "swarm heading south, be alert"]
    "sharing a success": ["32 bags from one acre God is good", "first harvest sold out!", "zero mortality this batch"]
    "social chat": ["happy new month farmers", "welcome new members", "condolences to our chairlady"]
- kind: sorting
  language: en
  question: "Which step of coffee or cocoa handling is at issue?"
  candidates:
    "Picking": "Selecting ripe fruit from the tree."
    "Opening": "Pulping cherry or breaking pods."
    "Fermentation": "Tanks, heaps and boxes."
    "Drying": "Bringing moisture down."
    "Warehousing": "Bags and stores."
    "Quality assessment": "Cupping, cut tests and defect counts."
  examples:
    "Picking": ["casuals stripping greens with reds", "pods left overripe on trunk", "need long hook for high pods"]
    "Opening": ["discs nipping the beans", "cutlass wounding beans use club", "skins passing with parchment adjust gap"]
    "Fermentation": ["still slimy after 24h in tank", "turn heap day 2 and 4?", "box not reaching 45C"]
    "Drying": ["rain on raised beds", "still 15% after 2 weeks on mat", "spread too thick on tarpaulin"]
    "Warehousing": ["sacks touching wall no pallets", "dry lot stacked next to diesel", "moths in the depot"]
    "Quality assessment": ["scored 84 blackcurrant notes", "8% slaty out of 300", "panel found over fermented cup"]
  none: ["shade tree seedlings wanted", "football tonight"]
- kind: large
  language: en
  question: "Which chapter of the growers' handbook answers this?"
  candidates:
    "Site and Climate": "Where a crop can be grown."
    "Cultivars": "Named types and their merits."
    "Seed Rate": "Quantity of seed for an area."
    "Spacing": "Distance between plants and rows."
    "Mixed Cropping": "Growing crops together."
    "Rotation": "Order of crops across seasons."
    "Mulching": "Covering the soil surface."
    "Staking": "Supports and trellises."
    "Pruning": "Cutting back growth."
    "Nutrition": "Manures and fertilisers."
    "Irrigation": "Applying water."
    "Disorders": "Non-infectious faults such as cracking."
    "Pests": "Insects, mites and slugs."
    "Diseases": "Infections of the crop."
    "Maturity": "Duration and signs of readiness."
    "Expected Yield": "Output per area."
    "Seed Saving": "Keeping own seed."
    "Budgets": "Costs and profit."
  examples:
    "Site and Climate": ["can apples do well in coast", "altitude for macadamia"]
    "Cultivars": ["anna f1 vs rio grande", "best type of okra for export"]
    "Seed Rate": ["kgs of peas to sow one acre", "how many tins of onion seed per ha"]
    "Spacing": ["60x45 ok for cabbage?", "how far apart pawpaw holes"]
    "Mixed Cropping": ["beans under bananas good?", "coriander between chilli rows"]
    "Rotation": ["wat to plant after tomato", "yrs before potato returns to same plot"]
    "Mulching": ["silver black film micron", "dry grass around strawberries"]
    "Staking": ["pandal for bitter gourd", "wire height for passion"]
    "Pruning": ["remove tomato suckers?", "cutting back roses after flush"]
    "Nutrition": ["top dress for spinach", "goat droppings per hole"]
    "Irrigation": ["water melons daily or weekly", "buckets per bed in dry season"]
    "Disorders": ["blossom end rot", "carrots forked and split no insects"]
    "Pests": ["dbm on kale", "snails on lettuce"]
    "Diseases": ["club root", "purple blotch on leeks"]
    "Maturity": ["days for butternut to be ready", "how to tell garlic is done"]
    "Expected Yield": ["crates per acre of tomato", "tonnes from 1 ha pineapple"]
    "Seed Saving": ["extracting brinjal seed for next yr", "can i replant from my f1 fruits"]
    "Budgets": ["capital needed for acre of onions", "is capsicum profitable"]
  none: ["rabbit has ear mange", "bus fare to town"]
- kind: sorting
  language: en
  question: "Which class does the vague call note best fit?"
  candidates:
    "Crop problem": "Anything harming a standing crop."
    "Inputs": "Buying seed, fertiliser or chemicals."
    "Benefits": "Government payments and programmes."
    "Livestock": "Farm animals."
    "General": "Everything else, including weather and contact numbers."
  examples:
    "Crop problem": ["paddy problem", "asked about yellowing", "keet in sabji", "plants drying in patches"]
    "Inputs": ["seed availability", "urea rate at shop", "where to purchase bio pesticide"]
    "Benefits": ["kist related", "subsidy info", "asked about yojana for goat shed"]
    "Livestock": ["pashu related", "cow not eating", "poultry information"]
    "General": ["weather", "asked kvk phone no", "helpline timing", "mandi holiday or not"]
