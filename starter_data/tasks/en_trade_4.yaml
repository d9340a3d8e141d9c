# Model-written and model-labelled training tasks.
- kind: large
  language: en
  question: "In which food group does this diary entry go?"
  candidates:
    "Citrus": "Oranges and their relatives."
    "Stone fruit": "Fleshy fruit with one pit."
    "Berries": "Small soft fruit."
    "Melons": "Large sweet watery fruit."
    "Alliums": "The onion family."
    "Starchy roots": "Tubers and corms eaten as staples."
    "Leafy greens": "Leaves eaten raw or cooked."
    "Fungi": "Edible mushrooms."
    "Nuts": "Hard-shelled kernels."
    "Soy foods": "Made from soybeans."
    "Offal": "Animal organs."
    "Game": "Meat of hunted animals."
    "Oily fish": "Fat-rich fish."
    "White fish": "Lean fish."
    "Fermented milks": "Cultured dairy drinks and spoonables."
    "Flatbreads": "Thin breads."
    "Noodles": "Strands of dough."
    "Cooking fats": "Solid fats and oils."
    "Sea vegetables": "Edible algae."
  examples:
    "Citrus": ["2 satsumas", "half a ruby grapefruit"]
    "Stone fruit": ["Greengages, raw", "nectarine w skin"]
    "Berries": ["Blackcurrants, stewed"]
    "Melons": ["cantaloupe 1 wedge"]
    "Alliums": ["Shallots fried in butter", "leek, boiled"]
    "Starchy roots": ["Taro, steamed", "boiled cassava 200g"]
    "Leafy greens": ["sukuma wiki", "Lamb's lettuce"]
    "Fungi": ["Chicken of the woods", "shiitake dried"]
    "Nuts": ["Macadamias, honey roast"]
    "Soy foods": ["Tempeh, grilled", "natto 1 pack"]
    "Offal": ["Sweetbreads, fried", "tripe"]
    "Game": ["Roast grouse"]
    "Oily fish": ["kippers x2"]
    "White fish": ["Haddock poached in milk"]
    "Fermented milks": ["kefir 250ml", "Ayran"]
    "Flatbreads": ["3 chapatis", "Lavash"]
    "Noodles": ["soba, cold"]
    "Cooking fats": ["1 tbsp ghee", "Beef dripping"]
    "Sea vegetables": ["wakame", "Dulse flakes"]
  none: ["double espresso", "walked 6000 steps"]
- kind: sorting
  language: en
  question: "Which ingredient that people react to does the notice warn of?"
  candidates:
    "cow's milk": "Any dairy ingredient."
    "gluten": "Wheat, barley, rye and related grains."
    "egg": "White, yolk or their extracts."
    "soya": "Soybeans in any form."
    "tree nut": "Almond, hazel, cashew and the like."
    "fish": "Finned fish."
    "sulphur dioxide": "Sulphite preservatives."
  examples:
    "cow's milk": ["Almond drink contains undeclared whey", "Sodium caseinate left off fish cake label", "ghee not listed on naan"]
    "gluten": ["Spelt in loaves sold as free-from", "Milk chocolate buttons: barley malt not emphasised"]
    "egg": ["Albumen omitted from nougat ingredients", "Tuna wrap made with real mayo; yolk unlisted"]
    "soya": ["Edamame in egg noodle salad not declared", "Tofu pieces in wrongly sleeved paneer curry"]
    "tree nut": ["Pecans in cookies labelled plain butter", "Pistachio missing from mortadella label"]
    "fish": ["Anchovy in Worcester-style sauce not mentioned", "Bonito in 'vegan' soy broth"]
    "sulphur dioxide": ["E220 not shown on dried apricots", "Prawns treated with unlabelled metabisulphite"]
  none: ["Celery not declared in stock cubes", "Road closed for resurfacing"]
- kind: sorting
  language: en
  question: "What is the affected item?"
  candidates:
    "Baked goods": "Bread, cakes, biscuits and pastry."
    "Ready meals": "Complete dishes, sandwiches and salads."
    "Sauces and dressings": "Poured or spooned on other food."
    "Frozen desserts": "Ices of all sorts."
    "Supplements": "Capsules, tablets and powders taken for health."
    "Infant foods": "Made for babies."
    "Animal food": "For pets or livestock."
    "Kitchenware": "Utensils and vessels that touch food."
  examples:
    "Baked goods": ["Brioche recalled, undeclared hazelnut", "Metal in Mr Kipling-style cherry bakewells", "stollen mouldy before date"]
    "Ready meals": ["Chicken tikka with pilau 400g may hold glass", "Listeria: hospital egg and cress sandwiches"]
    "Sauces and dressings": ["Hidden Valley-type ranch has unlisted soy", "Hoisin bottles swelling on shelf"]
    "Frozen desserts": ["Cookie dough gelato pulled over wheat", "Mango kulfi sticks, coliforms"]
    "Supplements": ["Ashwagandha 60 ct tied to liver injury", "Cod liver oil softgels have too much vitamin D"]
    "Infant foods": ["Cronobacter in stage 1 formula", "Lead in 4m+ pear pouches"]
    "Animal food": ["Salmon and rice kibble, Salmonella", "Layer pellets contaminated with monensin"]
    "Kitchenware": ["Nylon pasta ladle leaches amines", "Cadmium in glaze of baby-blue soup bowls"]
  none: ["Whole cantaloupes recalled in 9 states", "E-scooter brakes may fail"]
- kind: sorting
  language: en
  question: "What danger does the recalled consumer product pose?"
  candidates:
    "Fire": "Overheating or ignition."
    "Shock": "Exposure to live parts."
    "Choking": "Small parts can block the airway."
    "Strangling": "Cords can wrap round the neck."
    "Cuts": "Sharp edges or shattering."
    "Chemical": "Harmful substance content."
    "Falls": "The user may drop or be thrown."
  examples:
    "Fire": ["Power bank cells can go into thermal runaway", "Kids' pyjamas fail flammability test"]
    "Shock": ["Travel adaptor pins touchable at 230V", "Fire-effect heater casing not earthed, may become live"]
    "Choking": ["Teddy's eyes come off and fit the small parts cylinder", "Beads detach from dummy clip"]
    "Strangling": ["Toddler hoodie has long drawstrings at hood", "Roman blind loop hangs within reach of cot"]
    "Cuts": ["Blender blade exposed when jug lifted", "Shower screen bursts into shards"]
    "Chemical": ["Chromium VI in leather gloves", "Skin cream with hydroquinone and mercury"]
    "Falls": ["Bike fork can separate while riding, shock absorber bolt", "Loft ladder hinge gives way"]
  none: ["Jigsaw box shows the wrong picture", "Barley harvest nearly done"]
- kind: sorting
  language: en
  question: "Which shop department lists this?"
  candidates: ["Power tools", "Plumbing", "Paint & decorating", "Camping", "Computing", "Cosmetics", "Stationery", "Fishing tackle", "Car parts"]
  examples:
    "Power tools": ["Makita DHP484Z 18V body only", "DeWalt DCS391 165mm bare"]
    "Plumbing": ["JG Speedfit 15mm elbow 10pk", "McAlpine bottle trap 32mm"]
    "Paint & decorating": ["Farrow & Ball Elephant's Breath 2.5L", "Zinsser B-I-N primer"]
    "Camping": ["Vango Banshee 200 used twice", "Therm-a-Rest NeoAir regular"]
    "Computing": ["Ryzen 5 7600 boxed", "Raspberry Pi 5 8GB"]
    "Cosmetics": ["MAC Ruby Woo 3g", "NYX brow pencil taupe"]
    "Stationery": ["Staedtler Noris HB x12", "Leuchtturm1917 A5 dotted"]
    "Fishing tackle": ["Rapala floater 9cm perch", "Shimano Baitrunner 6000"]
    "Car parts": ["Brembo front pads Golf Mk7", "NGK BKR6E x4"]
  none: ["Fender Stratocaster sunburst", "Fresh coriander bunch"]
- kind: sorting
  language: en
  question: "Why is the shipment being held?"
  candidates:
    "Documents": "Certificates or declarations missing or wrong."
    "Unpaid duty": "Taxes or valuation unresolved."
    "Quarantine pest": "A regulated organism was found."
    "Cold chain": "The load got too warm."
    "Intellectual property": "Suspected fakes of a brand."
    "Protected wildlife": "Made from an endangered species."
  examples:
    "Documents": ["Mangoes pest free but phyto not stamped", "B/L shows different consignee from invoice, frozen pork"]
    "Unpaid duty": ["Garlic, papers in order, awaiting EUR 14,200 import VAT", "Declared price of sneakers too low, tariff reassessed"]
    "Quarantine pest": ["False codling moth in roses", "Longhorn beetle in pallets under auto parts"]
    "Cold chain": ["Reefer unplugged 31 hrs, logger peaked +9", "Vaccine shipper arrived with dry ice gone"]
    "Intellectual property": ["400 'Rolex' at $6 each, rights holder notified", "Knock-off Bayer jugs with copied logos"]
    "Protected wildlife": ["Pangolin scales under cashew sacks", "Hawksbill shell combs in parcel"]
  none: ["Container released and gated out 09:14", "Yoga class moved to Thursday"]
- kind: sorting
  language: en
  question: "At what stage of the food chain is this vacancy?"
  candidates:
    "Input supply": "Making or selling seed, feed and agrochemicals."
    "Primary production": "Work on farms and boats."
    "Manufacturing": "Factories and slaughter plants."
    "Logistics": "Storage and transport."
    "Retail": "Shops selling to the public."
    "Catering": "Preparing and serving meals."
  examples:
    "Input supply": ["Territory rep, Corteva hybrids, Iowa", "Counter sales at agrovet, knowledge of dips and dewormers"]
    "Primary production": ["Night lamber, 900 ewes, caravan provided", "2IC for 600 cow rotary supplying Fonterra", "deckhand scallop dredger"]
    "Manufacturing": ["Retort operator, cannery supplying Aldi", "Kill floor labourers, 6am start"]
    "Logistics": ["Reach truck driver, -22C depot", "Reefer fleet dispatcher, farm produce lanes"]
    "Retail": ["Kroger cashier PT", "Waitrose night shelf replenishment"]
    "Catering": ["CDP for farm-to-table bistro", "Sodexo canteen assistant at tractor factory"]
  none: ["Dental receptionist, 3 days", "Lost tabby cat near station"]
- kind: sorting
  language: en
  question: "What research approach does the project title imply?"
  candidates:
    "Randomised trial": "Treatments allocated by chance and compared."
    "Computer simulation": "A numerical model is run."
    "Qualitative fieldwork": "Interviews and observation of people."
    "Evidence synthesis": "Pooling published studies."
    "Archival study": "Reading historical records."
    "Remote sensing": "Observation from satellites or aircraft."
  examples:
    "Randomised trial": ["Zinc versus placebo in Dhaka toddlers, double blind", "Cash or maize? Assigning 120 villages by lottery"]
    "Computer simulation": ["APSIM projections of sorghum in 2050", "Agent-based exploration of bank runs"]
    "Qualitative fieldwork": ["An ethnography of drug trial volunteers", "Herders' own words: focus groups on satellite insurance"]
    "Evidence synthesis": ["Biochar and yield: meta-analysis of 400 trials", "Cochrane update on statins"]
    "Archival study": ["Manorial rolls and the murrain of 1319", "Smuggling in East India Company letterbooks"]
    "Remote sensing": ["Paddy extent from Sentinel-1 backscatter", "Airborne lidar over Maya lowlands"]
  none: ["Travel bursary for annual conference", "Two for one pizza Tuesdays"]
