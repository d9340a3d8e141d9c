# Model-written and model-labelled training tasks.
- kind: large
  language: en
  question: "What is the tender buying?"
  candidates:
    "Relief food": "Rations for people in need."
    "Planting material": "Seeds and seedlings."
    "Veterinary supplies": "Animal drugs and vaccines."
    "Farm machines": "Tractors and implements."
    "Cold chain": "Refrigeration equipment."
    "Well drilling": "Boreholes."
    "Roadworks": "Building or mending roads."
    "Solar power": "Panels and inverters."
    "Lab instruments": "Analytical equipment."
    "IT equipment": "Computers and networks."
    "Guarding": "Security staff."
    "Catering": "Cooked meal service."
    "Printing": "Publications and forms."
    "Translation": "Language services."
    "Evaluation": "Assessing a project."
    "Uniforms": "Work clothing."
    "Waste collection": "Removing refuse."
  examples:
    "Relief food": ["Super Cereal Plus 1,200 MT", "High energy biscuits for flood camps"]
    "Planting material": ["80,000 grafted Hass in polybags", "Tissue culture banana plantlets"]
    "Veterinary supplies": ["2m doses FMD trivalent"]
    "Farm machines": ["45 power tillers with reapers"]
    "Cold chain": ["Ice-lined refrigerators for vet posts", "3,000L bulk milk coolers"]
    "Well drilling": ["Sink, case and test-pump 12 sites to 150m"]
    "Roadworks": ["Regravel 38km and culverts to tea factory"]
    "Solar power": ["60 kWp rooftop PV for laboratory"]
    "Lab instruments": ["LC-MS/MS for residue testing"]
    "IT equipment": ["200 Latitude laptops, 4 Cisco switches"]
    "Guarding": ["Day and night watchmen at seed store"]
    "Catering": ["Lunch and two teas for 150 delegates"]
    "Printing": ["20,000 A5 leaflets on armyworm, full colour"]
    "Translation": ["Render manual into Amharic and Somali"]
    "Evaluation": ["Endline review of borehole programme"]
    "Uniforms": ["Khaki shirts and berets for rangers"]
    "Waste collection": ["Daily skip emptying at fish market"]
  none: ["Lease of office floor, 600 m2", "Bids open at 10:00 sharp"]
- kind: sorting
  language: en
  question: "Which seafood counter group is this in?"
  candidates:
    "Flatfish": "Lie on one side on the seabed."
    "Cod family": "Round white sea fish."
    "Salmonids": "Salmon and relatives."
    "Small pelagics": "Little shoaling oily fish."
    "Cephalopods": "Tentacled molluscs."
    "Bivalves": "Two-shelled molluscs."
    "Crustacea": "Jointed shells and claws."
  examples:
    "Flatfish": ["Turbot 2-3kg wild", "Megrim, whole"]
    "Cod family": ["Coley fillets skin on", "Whiting", "Finnan haddie"]
    "Salmonids": ["Arctic char", "Sockeye sides"]
    "Small pelagics": ["Sprats 5kg", "Boquerones"]
    "Cephalopods": ["Cuttle, cleaned", "Calamari tubes U5"]
    "Bivalves": ["Palourdes", "Fine de claire no.3"]
    "Crustacea": ["Dublin Bay tails", "Dungeness, live"]
  none: ["Samphire 500g", "Swordfish loin"]
- kind: sorting
  language: en
  question: "What symptoms does the consumer report?"
  candidates:
    "Stomach upset": "Nausea, vomiting or diarrhoea."
    "Allergic reaction": "Hives, swelling or wheeze."
    "Dental damage": "Broken teeth or fillings."
    "Burn": "Scalded skin or mouth."
    "Choking": "Something stuck in the throat."
    "Racing heart": "Palpitations or jitters."
  examples:
    "Stomach upset": ["up all night both ends after the peanut noodles", "protein shake gave me the runs"]
    "Allergic reaction": ["lips ballooned after one bite of the 'dairy free' muffin", "welts all over from the hot chocolate"]
    "Dental damage": ["olive pit split my molar", "toffee pulled my crown off"]
    "Burn": ["lid popped and latte blistered my thigh", "pie filling took skin off my tongue"]
    "Choking": ["jelly cup lodged, had to do back blows", "couldn't breathe till the gristle was coughed up"]
    "Racing heart": ["pulse 150 after one scoop of pre-workout", "chest fluttering from the so-called decaf"]
  none: ["tasted a bit bland", "parcel left in rain"]
- kind: sorting
  language: en
  question: "Which product does the consumer suspect?"
  candidates:
    "Sports nutrition": "Powders and bars for training."
    "Hot beverage": "Coffee, tea or cocoa."
    "Skin care": "Creams and sunscreens."
    "Hair product": "Dyes and shampoos."
    "Raw seafood": "Uncooked fish or shellfish."
    "Confectionery": "Sweets."
  examples:
    "Sports nutrition": ["pulse 150 after one scoop of C4", "coffee flavour whey isolate gave me the runs"]
    "Hot beverage": ["lid popped and latte blistered my thigh", "welts on my skin after the chai"]
    "Skin care": ["face peeled from Olay retinol", "Banana Boat SPF50 gave toddler a rash"]
    "Hair product": ["scalp swelled after Nice'n Easy", "Pantene honey made my eyes stream"]
    "Raw seafood": ["half dozen natives on the half shell, sick 2 days", "worm in my nigiri"]
    "Confectionery": ["toffee pulled my crown off", "Swedish Fish stuck in son's throat"]
  none: ["headache from new glasses", "bus was late again"]
- kind: sorting
  language: en
  question: "What type of crop product is being shipped: how far processed is it?"
  candidates:
    "For planting": "Seed or stock to be grown."
    "Raw commodity": "Harvested, not transformed."
    "Intermediate": "Semi-processed for other factories."
    "Retail ready": "Packed for shoppers."
    "By-product": "Left over from processing."
  examples:
    "For planting": ["Hybrid sunflower, thiram treated, germ 92%", "Dormant vines on SO4 rootstock"]
    "Raw commodity": ["Cocoa beans main crop in jute", "US No.2 yellow corn bulk"]
    "Intermediate": ["Cocoa liquor 25kg blocks", "Tomato paste 36/38 aseptic drums", "Crude degummed soy oil"]
    "Retail ready": ["Nutella 350g x15 shelf trays", "Corn flakes 500g barcoded ctns"]
    "By-product": ["Citrus pulp pellets", "Rice husk, ground"]
  none: ["Excavator tracks, used", "Vessel ETA revised"]
- kind: sorting
  language: en
  question: "Which energy source is in the news?"
  candidates: ["Coal", "Natural gas", "Nuclear", "Wind", "Solar", "Hydro", "Bioenergy"]
  examples:
    "Coal": ["Last lignite unit to close", "Colliery strike starves boilers"]
    "Natural gas": ["Qatar signs 27-year LNG deal", "Henry Hub jumps on windy cold snap"]
    "Nuclear": ["Hinkley Point C late again", "Warm river forces reactor offline"]
    "Wind": ["Vestas blade snaps offshore", "Nacelles arrive at old coal port"]
    "Solar": ["Sheep graze under perovskite arrays", "Polysilicon glut halves module cost"]
    "Hydro": ["Kariba too low to generate", "Three Gorges sets output record"]
    "Bioenergy": ["Slurry digester feeds gas grid", "E20 blending lifts maize demand"]
  none: ["Iceland drills for geothermal steam", "Chess champion retires"]
- kind: sorting
  language: en
  question: "What is the livestock product on the vet's bill?"
  candidates:
    "Antibiotic": "Kills bacteria."
    "Wormer": "Kills internal parasites."
    "Tick and fly control": "Kills external parasites."
    "Vaccine": "Gives immunity."
    "Hormone": "Manages breeding and birth."
    "Painkiller": "Reduces pain and inflammation."
    "Mineral therapy": "Corrects a deficiency."
  examples:
    "Antibiotic": ["Pen & Strep 100ml", "Alamycin LA"]
    "Wormer": ["Panacur 10% 1L", "Albendazole bolus"]
    "Tick and fly control": ["Triatix dip 1L", "CLiK pour-on"]
    "Vaccine": ["Covexin 8, 50 doses", "Bovilis BVD"]
    "Hormone": ["Estrumate 20ml", "CIDR x10"]
    "Painkiller": ["Finadyne inj", "Bute sachets"]
    "Mineral therapy": ["Calciject 40 400ml", "Iron dextran for piglets"]
  none: ["Mileage 22 @ 0.65", "Christmas opening times"]
- kind: sorting
  language: en
  question: "Which school subject does the textbook chapter title come from?"
  candidates: ["Biology", "Physics", "History", "Geography", "Economics", "Literature", "Cookery"]
  examples:
    "Biology": ["Mitosis and meiosis", "Xylem and phloem"]
    "Physics": ["Moments and levers", "Magnetic fields"]
    "History": ["Repeal of the Corn Laws", "The Mughals"]
    "Geography": ["Oxbow lakes and meanders", "Reading contours"]
    "Economics": ["Elasticity of demand", "Opportunity cost"]
    "Literature": ["Animal Farm as allegory", "The sonnet"]
    "Cookery": ["Roux and the mother sauces", "Rubbing in and creaming"]
  none: ["Quadratic equations", "Index and acknowledgements"]
