# Model-written and model-labelled training tasks.
- kind: large
  language: en
  question: "Which supermarket aisle holds this item?"
  candidates: ["Breakfast cereal", "Biscuits & cookies", "Crisps & savoury snacks", "Chocolate", "Fizzy drinks", "Bottled water", "Beer", "Wine", "Tea", "Coffee", "Table sauces", "Jams & spreads", "Ice cream", "Yoghurt", "Bread", "Home baking", "Pet food", "Laundry", "Oral care", "Hair care", "Baby", "Batteries"]
  examples:
    "Breakfast cereal": ["Weetabix 24pk", "KELL COCO POPS 420G"]
    "Biscuits & cookies": ["McV Hobnobs milk choc 262g", "Parle-G 800g"]
    "Crisps & savoury snacks": ["Pringles Sour Cream & Onion", "Kurkure masala munch"]
    "Chocolate": ["Cadbury Dairy Milk Fruit & Nut", "Toblerone 100g"]
    "Fizzy drinks": ["Barr cream soda 2L", "IRN BRU 8X330"]
    "Bottled water": ["Volvic 6x1.5L"]
    "Beer": ["Peroni Nastro Azzurro 4pk"]
    "Wine": ["Oyster Bay Sauv Blanc 75cl"]
    "Tea": ["Twinings English Breakfast 80s"]
    "Coffee": ["Lavazza Qualita Rossa 250g"]
    "Table sauces": ["Lea & Perrins 150ml", "Huy Fong sriracha"]
    "Jams & spreads": ["Bonne Maman apricot 370g"]
    "Ice cream": ["Ben & Jerry's Cookie Dough 465ml"]
    "Yoghurt": ["FAGE Total 5% 450g"]
    "Bread": ["Warburtons Toastie 800g"]
    "Home baking": ["Dr Oetker bicarb of soda"]
    "Pet food": ["Whiskas tuna in jelly 12x85g"]
    "Laundry": ["Lenor Spring Awakening 33w"]
    "Oral care": ["Sensodyne fresh mint 75ml"]
    "Hair care": ["Herbal Essences coconut milk 400ml"]
    "Baby": ["Pampers sz 4 jumbo"]
    "Batteries": ["Duracell CR2032 x2"]
  none: ["Loose leeks per kg", "Castrol GTX 10W-40"]
- kind: sorting
  language: en
  question: "What is the main protein in the dish?"
  candidates:
    "beef": "Meat of cattle, veal included."
    "pork": "Meat of pigs, fresh or cured."
    "lamb": "Meat of sheep."
    "poultry": "Chicken, duck or turkey."
    "from the sea": "Fish and shellfish."
    "legumes": "Beans, lentils, chickpeas and soy."
    "egg": "Eggs as the centre of the dish."
  examples:
    "beef": ["Chateaubriand for two, duck fat chips 68", "Osso buco alla milanese", "chicken-fried steak w/ white gravy"]
    "pork": ["Tonkatsu set, miso soup, cabbage", "Carnitas tacos (3), side of beans", "Porchetta roll"]
    "lamb": ["Slow-roast hogget, anchovy dressing", "Mutton rogan josh"]
    "poultry": ["Coq au vin with lardons", "Murgh makhani half/full", "Magret de canard"]
    "from the sea": ["Moules frites", "Gambas al ajillo 9.50", "Unagi don"]
    "legumes": ["Rajma chawal", "Falafel plate, pickles", "Agedashi tofu"]
    "egg": ["Shakshuka w sourdough", "Tamagoyaki", "Courgette frittata"]
  none: ["Lemon sorbet", "Corkage 15 per bottle"]
- kind: sorting
  language: en
  question: "Which cuisine does the menu item come from?"
  candidates: ["Japanese", "Mexican", "Indian", "French", "Italian", "West African", "Ethiopian", "Korean", "Thai"]
  examples:
    "Japanese": ["Tonkatsu set, cabbage", "Unagi don", "Katsu curry udon"]
    "Mexican": ["Carnitas tacos (3), side of beans", "Pozole rojo - weekends only"]
    "Indian": ["Rajma chawal", "Masala dosa + french fries kids combo"]
    "French": ["Coq au vin with lardons", "Tarte Tatin, Madagascar vanilla"]
    "Italian": ["Osso buco", "cacio e pepe 16"]
    "West African": ["Egusi with pounded yam", "Jollof, dodo & suya"]
    "Ethiopian": ["Doro wat on injera", "Shiro (v)"]
    "Korean": ["Tteokbokki, add mozzarella +2", "Dolsot bibimbap"]
    "Thai": ["Som tam", "Pad kra pao w fried egg"]
  none: ["Pierogi and bigos", "Wifi password at the counter"]
- kind: sorting
  language: en
  question: "What is the customer unhappy about?"
  candidates:
    "Late or missing delivery": "The order came late or never came."
    "Wrong item": "Something other than what was ordered."
    "Charges": "Overbilling, double payment or hidden fees."
    "Breakdown": "Worked at first, then failed."
    "Transit damage": "Already broken on arrival."
    "Rudeness": "How staff spoke or behaved."
  examples:
    "Late or missing delivery": ["paid for the Bosch washer on the 3rd, still washing by hand and no van in sight", "tracking on my Nikes hasnt moved for 16 days"]
    "Wrong item": ["Asked for Galaxy S24, box has an A15 in it. came quick tho", "ordered a grey Ektorp and got a red one"]
    "Charges": ["Levis fit fine but my card was hit twice", "£40 'handling' on the Pixel nobody told me about"]
    "Breakdown": ["Whirlpool stopped spinning after 5 weeks", "iphone wont charge since tuesday", "Billy shelf collapsed a year in"]
    "Transit damage": ["unwrapped the dresser and the corner's smashed", "Smeg came off the lorry with door caved in"]
    "Rudeness": ["Driver swore at my mum while carrying in the futon", "assistant laughed at me when i asked for the parka in XXL"]
  none: ["Love it, would buy again", "When is high tide at Whitby"]
- kind: sorting
  language: en
  question: "What kind of goods does the complaint concern?"
  candidates:
    "white goods": "Large kitchen and laundry appliances."
    "phones": "Mobile handsets."
    "furniture": "Seating, beds, tables and shelving."
    "apparel": "Clothes and shoes."
    "cars": "Passenger vehicles."
    "toys": "Things children play with."
  examples:
    "white goods": ["Whirlpool stopped spinning after 5 weeks and ruined my shirts", "Smeg came off the lorry with door caved in", "phoned 6 times about the Hotpoint leaking"]
    "phones": ["Asked for Galaxy S24, box has an A15 in it", "£40 'handling' on the Pixel nobody told me about"]
    "furniture": ["ordered a grey Ektorp and got a red one", "La-Z-Boy stuck reclined"]
    "apparel": ["Levis fit fine but my card was hit twice", "tracking on my Nikes hasnt moved for 16 days"]
    "cars": ["2019 Corolla judders, seats already fraying", "dealer hid accident history on the Qashqai"]
    "toys": ["Lego fire truck missing bag 3", "Barbie's head came off on day one"]
  none: ["Stihl chainsaw won't start", "Happy new year all"]
- kind: sorting
  language: en
  question: "Who is taking the action in this headline?"
  candidates:
    "Government": "Ministries, regulators and legislatures."
    "Courts": "Judges and juries."
    "Companies": "Traders, manufacturers and retailers."
    "Producers": "Farmers, fishers and their unions."
    "Scientists": "Universities and research institutes."
    "Campaigners": "Charities and pressure groups."
  examples:
    "Government": ["Defra orders all hens indoors", "Delhi bans onion exports, angering growers", "EPA fines Cargill plant"]
    "Courts": ["Jury awards groundskeeper millions in weedkiller case", "Appeal bench quashes ministry's quota rule"]
    "Companies": ["Nestle to shut dairy plant despite minister's plea", "Tesco cuts price paid to pig farmers", "Bunge buys Brazilian crusher"]
    "Producers": ["FNSEA blocks motorways over diesel tax", "Punjab paddy growers march on parliament"]
    "Scientists": ["Wageningen team maps blight resistance gene", "IRRI trials flood-proof line with government cash"]
    "Campaigners": ["Greenpeace sues over trawling permits", "Oxfam shames supermarkets on tea wages"]
  none: ["Hail flattens vineyards overnight", "Ten ways to fold a napkin"]
- kind: sorting
  language: en
  question: "Which research panel should review this grant title?"
  candidates:
    "Plant Breeding": "Genetic improvement of crops."
    "Plant Health": "Crop diseases, insects and weeds and their control."
    "Soils": "Soil chemistry, structure and life."
    "Animal Health": "Diseases of livestock."
    "Animal Nutrition": "Diets and digestion of livestock."
    "Food Processing": "Turning raw materials into stable foods."
    "Economics": "Markets, prices and household decisions."
  examples:
    "Plant Breeding": ["Genomic selection for cooking time in Phaseolus", "Doubled haploids to speed delivery of forage maize hybrids"]
    "Plant Health": ["Trichogramma releases against Tuta absoluta", "Forecasting Puccinia spore arrival in the Rift Valley"]
    "Soils": ["Phosphate sorption in Ferralsols under cattle pasture", "Aggregate stability after 30 years without tillage"]
    "Animal Health": ["A thermostable PPR vaccine", "Eimeria drug resistance on broiler units"]
    "Animal Nutrition": ["Ileal lysine digestibility of insect meal in weaners", "Rumen-protected methionine for transition cows"]
    "Food Processing": ["Pulsed electric fields for longer-life juice", "High-moisture extrusion of faba protein"]
    "Economics": ["Willingness to pay for poultry vaccines: an auction experiment", "Pass-through of urea subsidies to retail"]
  none: ["Acoustic tracking of wild dolphins", "Marginalia in Tudor prayer books"]
- kind: sorting
  language: en
  question: "What occupation is being advertised?"
  candidates:
    "Accountant": "Prepares and checks financial records."
    "Nurse": "Gives clinical care to patients."
    "Software developer": "Writes computer programs."
    "Lorry driver": "Moves freight by road."
    "Welder": "Joins metal."
    "Lawyer": "Advises on and practises law."
    "Electrician": "Installs and tests wiring."
  examples:
    "Accountant": ["ACCA/CIMA qualified, month end close, haulage firm", "CPA wanted for busy law office, reconciliations + payroll"]
    "Nurse": ["Band 5, NMC pin essential, nights", "RN ICU 3x12s sign-on bonus"]
    "Software developer": ["React/Node, 4 yrs, hospital billing startup, remote", "Snr Golang + k8s"]
    "Lorry driver": ["C+E tramper, digi tacho and CPC", "CDL-A OTR 62 cpm home weekends"]
    "Welder": ["Coded TIG 6G, stainless pipe, shutdown work", "MIG hand for trailer chassis, own mask"]
    "Lawyer": ["3 PQE commercial litigation, tech clients", "Associate, must be admitted to NY bar"]
    "Electrician": ["18th edition + 2391, EICRs in care homes", "Sparky needed for rewires, start Mon"]
  none: ["Barista wanted, latte art a plus", "2 bed flat to let"]
