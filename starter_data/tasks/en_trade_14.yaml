# Model-written and model-labelled training tasks.
- kind: large
  language: en
  question: "Which value chain does the grant title address?"
  candidates: ["Maize", "Rice", "Wheat", "Cassava", "Potato", "Banana", "Groundnut", "Cocoa", "Coffee", "Cotton", "Oil palm", "Citrus", "Wine", "Dairy", "Poultry", "Pork", "Wool", "Silk", "Salmon", "Shrimp"]
  examples:
    "Maize": ["Nixtamalisation quality of Oaxacan landraces"]
    "Rice": ["Alternate wetting and drying to cut paddy methane", "Sub1 introgression in Oryza"]
    "Wheat": ["Ug99 resistance in Triticum after cotton"]
    "Cassava": ["Low-cyanide Manihot for gari makers"]
    "Potato": ["Globodera-resistant crisping clones"]
    "Banana": ["Keeping TR4 out of Cavendish estates", "Better matooke hybrids"]
    "Groundnut": ["Rosette virus in Arachis intercropped with maize"]
    "Cocoa": ["Cadmium uptake in Theobroma"]
    "Coffee": ["Hemileia and cup score under banana shade"]
    "Cotton": ["Bt refuges and lint yield"]
    "Oil palm": ["Ganoderma in replanted Elaeis"]
    "Citrus": ["Psyllid control against huanglongbing"]
    "Wine": ["Smoke taint in Pinot noir"]
    "Dairy": ["Somatic cell counts in maize-fed Holsteins"]
    "Poultry": ["Keel fractures in aviary layers"]
    "Pork": ["Boar taint without castration"]
    "Wool": ["Finer micron Merino clips"]
    "Silk": ["Bivoltine Bombyx cocoon reeling"]
    "Salmon": ["Cleaner wrasse against sea lice in Scottish pens"]
    "Shrimp": ["Biofloc for Penaeus in former rice fields"]
  none: ["Tapping frequency in Hevea", "Quantum error correction"]
- kind: sorting
  language: en
  question: "What is the main aim of the funded work?"
  candidates:
    "Control a disease": "Prevent or treat infection in crops or stock."
    "Cut emissions": "Less greenhouse gas."
    "Save water": "More output from less water."
    "Improve quality": "Better taste, texture or grade."
    "Animal welfare": "Less pain and stress."
    "Reach markets": "Link producers with buyers."
    "Reduce labour": "Mechanise hand work."
  examples:
    "Control a disease": ["Keeping TR4 out of export banana estates", "Waterborne vaccine for tilapia streptococcosis"]
    "Cut emissions": ["Asparagopsis to curb enteric methane", "N2O inhibitors in irrigated maize"]
    "Save water": ["Deficit drip schedules for almonds", "Lining canals to stop seepage"]
    "Improve quality": ["Raising cup score through controlled fermentation", "Marbling and tenderness in Nelore"]
    "Animal welfare": ["Analgesia at disbudding", "Perches and dust baths for caged flocks"]
    "Reach markets": ["Matching women's shea groups to cosmetics firms", "A phone auction for remote goat keepers"]
    "Reduce labour": ["A strawberry-picking robot", "Pedal threshers to replace beating by hand"]
  none: ["A history of the plough in art", "Office move to third floor"]
- kind: sorting
  language: en
  question: "Where should this grocery be stored on delivery?"
  candidates:
    "Freezer": "Must stay frozen."
    "Fridge": "Perishable, kept chilled."
    "Dry store": "Shelf-stable food."
    "Chemical cupboard": "Cleaning agents, away from food."
  examples:
    "Freezer": ["Häagen-Dazs vanilla 2.5L", "McCain 3/8 fries 4x2.27kg", "IQF raspberries", "Calippo x24", "Bagged ice cubes 12kg"]
    "Fridge": ["Fresh mozzarella in brine", "Raw chicken supremes, use by Thursday", "Double cream 2L", "Dry-aged sirloin, fresh", "Muller Corner x12"]
    "Dry store": ["Ice cream cones 360ct", "Carnation evaporated 410g", "Freeze-dried coffee 750g", "Tilda 10kg", "Knorr chicken powder"]
    "Chemical cupboard": ["Domestos 5L", "Finish lemon rinse aid", "Mr Muscle oven", "Fryer boil-out caustic", "Milton sterilising fluid"]
  none: ["Two oak bar stools", "Fuel surcharge"]
- kind: sorting
  language: en
  question: "What kind of product does the market surveillance alert concern?"
  candidates:
    "Toys": "For children's play."
    "Nursery equipment": "For carrying, feeding or bedding babies."
    "Cosmetics": "Applied to skin, hair or nails."
    "Jewellery": "Worn as ornament."
    "Electrical accessories": "Chargers, leads and plugs."
    "Protective equipment": "Worn to prevent injury."
    "Vehicles": "Cars and motorcycles."
  examples:
    "Toys": ["Slime kit releases boron", "Doll with hairdryer, battery door opens"]
    "Nursery equipment": ["Stroller folds unexpectedly", "Cot slats too far apart"]
    "Cosmetics": ["Lilial in eau de toilette", "Kohl with lead"]
    "Jewellery": ["Teddy bear pendant is 80% cadmium", "Nickel release from ear studs"]
    "Electrical accessories": ["In-car USB adaptor overheats", "4-way extension has undersized wire"]
    "Protective equipment": ["Motorcycle helmet fails impact test", "KN95 filters only 60%"]
    "Vehicles": ["Transit 2021-22 fuel line may chafe", "Ducati side stand weld"]
  none: ["Scented candle flares up", "Listeria in smoked trout"]
- kind: sorting
  language: en
  question: "What is this farm produce mainly used for?"
  candidates:
    "Textiles": "Spun into yarn or rope."
    "Dye": "Gives colour."
    "Perfume": "Distilled for scent."
    "Fodder": "Fed to livestock."
    "Drug making": "Source of medicinal compounds."
    "Staple food": "Main starch of a diet."
    "Ornament": "Grown to be looked at."
  examples:
    "Textiles": ["Ramie", "Abaca", "Mohair"]
    "Dye": ["Woad", "Madder root"]
    "Perfume": ["Vetiver", "Ylang-ylang"]
    "Fodder": ["Berseem", "Mangelwurzel", "Napier grass"]
    "Drug making": ["Artemisia annua", "Cinchona bark"]
    "Staple food": ["Enset", "White yam"]
    "Ornament": ["Poinsettia", "Gerbera"]
  none: ["Cork oak bark", "Spark plug"]
- kind: sorting
  language: en
  question: "Which part of the meal service is the diner reviewing?"
  candidates:
    "Booking": "Reserving a table."
    "Waiting time": "How long things took."
    "Cooking": "How dishes tasted."
    "Portions": "Amount on the plate."
    "Atmosphere": "Decor, music and comfort."
    "The bill": "Prices and charges."
    "Dietary needs": "Handling of allergies and restrictions."
  examples:
    "Booking": ["OpenTable confirmed but they had no record of us", "easy to get a slot for 12 on a Friday"]
    "Waiting time": ["70 minutes for two margheritas", "mains out before we'd finished sitting down"]
    "Cooking": ["risotto like wallpaper paste", "the lamb fell off the bone, perfectly seasoned"]
    "Portions": ["three ravioli. three.", "needed a doggy bag for the starter alone"]
    "Atmosphere": ["lit like a dentist's and the playlist was worse", "log fire, candles, could stay all night"]
    "The bill": ["£9 for tap water and bread we never asked for", "sneaky 20% added"]
    "Dietary needs": ["told them I'm coeliac and got croutons", "separate fryer for my nut-allergic son, thank you"]
  none: ["no parking anywhere near", "selling my bike, dm me"]
- kind: sorting
  language: en
  question: "Which body would issue this notice?"
  candidates:
    "Weather service": "Forecasts and warnings."
    "Plant health authority": "Pests of crops and trees."
    "Fisheries office": "Catch rules."
    "Central bank": "Money and interest rates."
    "Tax office": "Returns and payments."
    "Medicines regulator": "Safety of human drugs."
    "Coastguard": "Safety at sea."
  examples:
    "Weather service": ["Amber: 80 mm in 6 hours, risk to crops", "Ground frost likely Tuesday"]
    "Plant health authority": ["Demarcated area for Popillia japonica extended", "Ash logs may not leave the county"]
    "Fisheries office": ["Area VII pollack quota exhausted", "Minimum mesh rises to 100mm"]
    "Central bank": ["Repo held at 6.5% as food prices cool", "Old 500 notes cease to be legal tender"]
    "Tax office": ["Self assessment due 31 Jan, share fishermen included", "GSTR-3B late fee waived"]
    "Medicines regulator": ["Valsartan batches recalled for NDMA", "Boxed warning added to montelukast"]
    "Coastguard": ["Trawler adrift 12nm NE, all vessels keep lookout", "Buoy No 4 unlit"]
  none: ["Exam results out on 14 August", "Grandma's scone recipe"]
- kind: sorting
  language: en
  question: "What does the lab invoice line test?"
  candidates: ["Soil", "Drinking water", "Milk", "Grain", "Silage", "Animal dung", "Honey", "Concrete"]
  examples:
    "Soil": ["Olsen P, CEC, texture, 0-15cm cores, wheat field", "Lime requirement + organic matter"]
    "Drinking water": ["Potability suite, kitchen tap", "Borehole coliforms, fluoride, turbidity"]
    "Milk": ["Bulk tank SCC and Bactoscan", "Butterfat, SNF, added water"]
    "Grain": ["Hagberg, specific weight, screenings", "Germinative capacity, malting sample"]
    "Silage": ["First cut clamp: D value, lactic, ammonia N", "Wrapped bale fermentation profile"]
    "Animal dung": ["FEC pooled 10 lambs", "Fluke egg sedimentation"]
    "Honey": ["HMF, diastase, pollen count", "MGO rating manuka"]
    "Concrete": ["28 day cube crush", "Slump and air content"]
  none: ["Engine oil wear metals", "Postage and packing"]
