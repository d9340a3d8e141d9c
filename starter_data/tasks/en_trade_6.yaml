# Model-written and model-labelled training tasks.
- kind: large
  language: en
  question: "What type of equipment is for sale?"
  candidates: ["Tractor", "Combine", "Baler", "Plough", "Harrow or cultivator", "Drill or planter", "Sprayer", "Mower", "Fertiliser spreader", "Muck and slurry", "Trailer", "Milking equipment", "Livestock handling", "Fencing", "Irrigation", "Guidance electronics", "Excavator", "Generator"]
  examples:
    "Tractor": ["Massey 135, 1972, runs well, was on the baler", "Mahindra 575 DI 2018 single owner"]
    "Combine": ["Claas Lexion 760 TT, 30ft header", "Case IH Axial-Flow 8250"]
    "Baler": ["McHale F5500 net wrap, 21k count", "NH small square, knotters rebuilt"]
    "Plough": ["Kverneland 5 furrow reversible"]
    "Harrow or cultivator": ["Shaktiman rotavator 7ft", "4m spring tines with crumbler"]
    "Drill or planter": ["Vaderstad Rapid 400", "Kinze 3600 16 row"]
    "Sprayer": ["Hardi 1000L 15m boom, new nozzles"]
    "Mower": ["Kuhn 8ft disc with conditioner for hay"]
    "Fertiliser spreader": ["Amazone ZA-M twin disc"]
    "Muck and slurry": ["2000 gal vacuum tanker with dribble bar"]
    "Trailer": ["Ifor Williams 14ft flatbed twin axle"]
    "Milking equipment": ["DeLaval 12/24 herringbone, ACRs", "Lely Astronaut A4"]
    "Livestock handling": ["IAE crush with head yoke"]
    "Fencing": ["Gallagher energiser + 400m polywire"]
    "Irrigation": ["Netafim 16mm laterals, 10 rolls", "Bauer Rainstar reel and gun"]
    "Guidance electronics": ["StarFire 6000 receiver off tractor, RTK"]
    "Excavator": ["Kubota KX016 3 buckets, rubber tracks"]
    "Generator": ["Kirloskar 25 kVA silent DG set"]
  none: ["Border collie pups ready now", "Oak dining table"]
- kind: sorting
  language: en
  question: "How is the dish cooked?"
  candidates:
    "Deep-fried": "Submerged in hot oil."
    "Steamed": "Cooked in vapour."
    "Grilled": "Over coals or under direct heat."
    "Stewed": "Simmered long in liquid."
    "Baked": "In an oven."
    "Uncooked": "Served raw or only marinated."
  examples:
    "Deep-fried": ["Prawn tempura with steamed rice", "Onion bhaji (4)", "Churros"]
    "Steamed": ["Har gow", "Idli 2pc with chutney"]
    "Grilled": ["Yakitori thigh, tare", "Nyama choma 1/2 kg with raw onion salad"]
    "Stewed": ["Boeuf bourguignon", "Goulash, baked potato on the side", "Nihari"]
    "Baked": ["Lasagne al forno", "Quiche Lorraine"]
    "Uncooked": ["Steak tartare, fries", "Sea bass ceviche", "Hamachi sashimi"]
  none: ["Service charge 12.5%", "High chairs available"]
- kind: sorting
  language: en
  question: "Which section of the drinks list?"
  candidates:
    "Whisky": "Aged grain spirits, bourbon included."
    "Red": "Still red wines."
    "White": "Still white wines."
    "Sparkling": "Wines with bubbles."
    "Fortified": "Wines strengthened with spirit."
    "Cocktails": "Mixed alcoholic drinks."
    "Zero proof": "No alcohol."
  examples:
    "Whisky": ["Lagavulin 16", "Glenmorangie port cask 25ml", "Red Label"]
    "Red": ["Barolo 2017", "Mendoza Malbec 175ml"]
    "White": ["Chablis 1er Cru", "Albariño, Rias Baixas"]
    "Sparkling": ["Veuve Clicquot NV", "Cava brut nature"]
    "Fortified": ["Tio Pepe fino", "Taylor's 20 yr tawny"]
    "Cocktails": ["White Russian", "Negroni", "Old Fashioned (Maker's Mark)"]
    "Zero proof": ["Virgin mojito", "Fever-Tree ginger ale"]
  none: ["Guinness, pint", "Marinated olives"]
- kind: sorting
  language: en
  question: "What kind of label error led to the warning letter?"
  candidates:
    "Health claim": "Promises to prevent or cure illness."
    "Origin": "Wrong country or region stated."
    "Date mark": "Shelf-life date wrong or absent."
    "Nutrient values": "Figures differ from analysis."
    "Language": "Not in the tongue required."
    "Production method": "False organic, wild or free-range statement."
  examples:
    "Health claim": ["Organic moringa tea 'reverses diabetes'", "Manuka lozenges marketed as fighting tumours"]
    "Origin": ["Tunisian oil bottled as Tuscan", "Danish pork under a Union Jack"]
    "Date mark": ["Scottish salmon printed 2035 instead of 2025", "Old best-before wiped with solvent and re-inked"]
    "Nutrient values": ["Bar says 20 g protein, lab found 11", "Sodium on Italian soup understated threefold"]
    "Language": ["Ramen pack has ingredients in Korean only", "No French text on cereal sold in Quebec"]
    "Production method": ["Cage eggs boxed as pasture raised", "Farmed bass sold as line-caught"]
  none: ["Rats seen in loading bay", "Quarterly dividend declared"]
- kind: sorting
  language: en
  question: "What sort of business was inspected?"
  candidates:
    "Slaughterhouse": "Kills and dresses animals."
    "Creamery": "Processes milk."
    "Mill": "Grinds grain."
    "Packhouse": "Grades and packs fruit and vegetables."
    "Mobile vendor": "Sells food from a van or cart."
    "Institutional kitchen": "Feeds pupils, patients or inmates."
    "Winery": "Ferments grapes."
  examples:
    "Slaughterhouse": ["No backup captive bolt at stun box", "Lairage drains blocked, cull dairy cows standing in water"]
    "Creamery": ["HTST divert valve not tested", "Flaking paint above curd vats"]
    "Mill": ["Moth webbing in plansifter", "Magnet before first break rolls not cleaned"]
    "Packhouse": ["Apple flume chlorine at 0 ppm", "Swallows nesting over citrus waxing line"]
    "Mobile vendor": ["Taco truck has no water in tank", "Hot dog pushcart not returning to commissary"]
    "Institutional kitchen": ["Ward trolleys hold milk at 12C", "Mice in servery, B wing, prisoners on wash-up untrained"]
    "Winery": ["Fruit flies at destemmer, must pump dirty", "Mould in barrel cellar near the pinot lots"]
  none: ["Tattoo needles reused", "Lift certificate displayed in office lobby"]
- kind: sorting
  language: en
  question: "Which council team deals with this report?"
  candidates:
    "Highways": "Road surfaces, signs and signals."
    "Waste": "Bins and dumped rubbish."
    "Noise": "Loud neighbours and premises."
    "Food safety": "Hygiene of eating places and shops."
    "Planning": "Building without permission."
    "Trees": "Care of public trees."
    "General enquiries": "Everything else."
  examples:
    "Highways": ["crater outside the kebab shop took my tyre out", "lights stuck on red at Mill Lane"]
    "Waste": ["mattress and fridge left under the oak in the layby", "green wheelie missed AGAIN"]
    "Noise": ["restaurant karaoke till 3am", "next doors cockerel from 4 every morning"]
    "Food safety": ["Nandos chicken pink in middle, kids sick", "deli man handles raw mince then ham no washing"]
    "Planning": ["two storey extension going up at no 14, nothing on the portal", "barn turned into 3 flats on the quiet"]
    "Trees": ["ash in the park has dieback, limb hanging", "lime outside ours needs pollarding"]
    "General enquiries": ["how do i get a postal vote", "need copy of birth cert"]
- kind: sorting
  language: en
  question: "Who is the grant meant to benefit?"
  candidates: ["Young children", "Older people", "Refugees", "Fishing communities", "Herders", "Disabled people", "Ex-service personnel"]
  examples:
    "Young children": ["Fortified porridge in the first 1,000 days", "Grandparent volunteers reading to preschoolers"]
    "Older people": ["Meals on wheels for over-80s", "Pensioners online: tablets delivered by school pupils"]
    "Refugees": ["Kitchen gardens in Kakuma camp", "Legal aid for Rohingya in Cox's Bazar"]
    "Fishing communities": ["Ice and lifejackets for pirogue crews", "Closed-season income at Lake Victoria landing sites"]
    "Herders": ["Drought insurance for Borana camel keepers", "Winter fodder for Mongolian nomads facing dzud"]
    "Disabled people": ["Raised beds for wheelchair users", "Sign language extension videos"]
    "Ex-service personnel": ["From Helmand to hives: beekeeping after the army", "Housing for Vietnam vets"]
  none: ["New roof for the cathedral", "Dark matter detector upgrade"]
- kind: sorting
  language: en
  question: "Which animal is this product meant for?"
  candidates: ["cattle", "horses", "pigs", "chickens", "sheep", "farmed fish", "dogs", "bees"]
  examples:
    "cattle": ["Orbeseal dry cow tubes x24", "Heifer rearing nuts with fish oil"]
    "horses": ["Weatherbeeta turnout rug 6'3", "Eggbutt snaffle 5in", "Sheepskin numnah"]
    "pigs": ["Farrowing crate galvanised", "Gilt developer ration 25kg"]
    "chickens": ["Layers mash with oyster shell", "LaSota vaccine 1000 dose"]
    "sheep": ["Raddle harness + blue crayon", "Ewe and lamb drench 5L"]
    "farmed fish": ["Skretting 3mm floating, tilapia grower", "Hapa net for fingerlings"]
    "dogs": ["Pedigree Dentastix beef", "Bakers chicken & veg adult"]
    "bees": ["Apivar strips 10pk", "Wired brood foundation, National"]
  none: ["Hamster wheel", "USB-C cable 1m"]
