# Model-written and model-labelled training tasks.
- kind: large
  language: en
  question: "What is this organism?"
  candidates:
    "cereal": "Grass grown for grain."
    "grain legume": "Pod crop grown for dry seed."
    "forage grass": "Grown for grazing or fodder."
    "fruit tree": "Orchard species."
    "conifer": "Cone-bearing tree."
    "culinary herb": "Leaves used for flavour."
    "parasitic plant": "Lives off other plants."
    "seaweed": "Large marine alga."
    "fungus": "Moulds, yeasts and mushrooms."
    "bacterium": "Single-celled prokaryote."
    "roundworm": "Nematode."
    "moth": "Including its caterpillars."
    "beetle": "Including weevils."
    "tick or mite": "Small arachnid."
    "freshwater fish": "Of rivers and ponds."
    "bird": "Wild or domestic."
    "rodent": "Gnawing mammal."
    "ruminant": "Cud-chewing mammal."
  examples:
    "cereal": ["Eleusine coracana", "Fonio"]
    "grain legume": ["Cicer arietinum", "Horse gram"]
    "forage grass": ["Timothy", "Brachiaria"]
    "fruit tree": ["Prunus persica", "Loquat"]
    "conifer": ["Picea sitchensis"]
    "culinary herb": ["Ocimum basilicum", "Chervil"]
    "parasitic plant": ["Striga hermonthica", "Dodder"]
    "seaweed": ["Kappaphycus"]
    "fungus": ["Fusarium graminearum"]
    "bacterium": ["Brucella abortus"]
    "roundworm": ["Meloidogyne incognita"]
    "moth": ["Spodoptera frugiperda", "Pink bollworm"]
    "beetle": ["Sitophilus oryzae"]
    "tick or mite": ["Varroa destructor"]
    "freshwater fish": ["Labeo rohita"]
    "bird": ["Quelea"]
    "rodent": ["Guinea pig"]
    "ruminant": ["Bubalus bubalis", "Mithun"]
  none: ["Octopus vulgaris", "Carpe diem"]
- kind: sorting
  language: en
  question: "Which takeaway category should the dish be listed under?"
  candidates:
    "Soups": "Liquid dishes in a bowl."
    "Salads": "Cold dressed vegetables."
    "Sandwiches & Wraps": "Fillings in bread."
    "Dumplings": "Small filled dough parcels."
    "Rice Dishes": "Built on rice."
    "Sweet Things": "Desserts."
    "Beverages": "To drink."
  examples:
    "Soups": ["Tom yum goong", "Gazpacho, bread on the side", "Harira"]
    "Salads": ["Fattoush", "Classic Caesar + chicken 3.00"]
    "Sandwiches & Wraps": ["Banh mi thit", "Reuben", "Croque monsieur with side salad"]
    "Dumplings": ["Buff momo (10)", "Pork gyoza", "Khinkali"]
    "Rice Dishes": ["Nasi goreng", "Hyderabadi dum biryani", "Paella mixta"]
    "Sweet Things": ["Gulab jamun 2pc", "Tiramisu"]
    "Beverages": ["Sweet lassi", "Horchata lg"]
  none: ["Half rack BBQ ribs", "Min order $15"]
- kind: sorting
  language: en
  question: "How did the problem come to light?"
  candidates:
    "Firm's own testing": "The maker's checks found it."
    "Customer report": "A buyer complained."
    "Border check": "Sampled on import."
    "Illness tracing": "Doctors or epidemiologists linked cases."
    "Insider tip": "An employee spoke out."
    "Media probe": "Journalists uncovered it."
  examples:
    "Firm's own testing": ["Routine in-house swabs flagged Listeria on slicer; no complaints to date", "our QA lab picked up gluten in retained samples"]
    "Customer report": ["Recall follows two shoppers finding wood in imported nuggets", "A parent phoned the careline about bitter formula"]
    "Border check": ["Rotterdam port officers sampled the sesame", "Refused entry at Newark after lab screen"]
    "Illness tracing": ["Genome sequences of 31 patients matched the cheese", "Poison centre noticed cluster, all ate same chocolate"]
    "Insider tip": ["Line supervisor told regulator that test results were faked", "Ex-packer's dossier reveals redating"]
    "Media probe": ["Undercover TV crew filmed sick cows at plant", "Newspaper sent 20 honeys to a lab"]
  none: ["Refunds are available at any store", "Tulips are early this year"]
- kind: sorting
  language: en
  question: "What is the freight forwarder billing for on this line?"
  candidates:
    "Main carriage": "The sea or air leg."
    "Inland haulage": "Road or rail to and from port."
    "Delay charges": "Keeping a box or ship beyond free time."
    "Customs work": "Making declarations."
    "Cargo cover": "Insurance of goods."
    "Pest treatment": "Gassing or heating cargo."
    "Terminal handling": "Lifting at the quay."
  examples:
    "Main carriage": ["O/F Santos-Antwerp 1x40RF", "NBO-LHR 1,240 kg chargeable"]
    "Inland haulage": ["Drayage Long Beach terminal to Fresno", "Trucking Mombasa-Kampala"]
    "Delay charges": ["Demurrage 6 days awaiting customs", "Detention 3d @ 85"]
    "Customs work": ["Entry filing + 4 extra HS lines", "T1 transit doc"]
    "Cargo cover": ["ICC(A) all risks, 110% CIF", "Marine premium 0.3%"]
    "Pest treatment": ["Methyl bromide 48g/24h", "ISPM 15 HT of dunnage"]
    "Terminal handling": ["DTHC 20ft", "Lift on/lift off at berth"]
  none: ["Thank you for your business", "Gym membership, January"]
- kind: sorting
  language: en
  question: "What material is the packaging made of?"
  candidates: ["glass", "metal", "plastic", "paper or board", "wood", "plant-fibre cloth"]
  examples:
    "glass": ["Flint Bordeaux 750ml, pallet of 1,200", "Kilner 1L for preserves"]
    "metal": ["Tinplate 73x110 three-piece", "Alu sleek 330ml for birch sap"]
    "plastic": ["rPET punnet 250g", "HDPE jerrican 20L", "glass-clear BOPP flow wrap"]
    "paper or board": ["Kraft SOS 2 ply", "B-flute RSC for wine bottles", "Moulded pulp egg tray"]
    "wood": ["French oak barrique 225L", "Poplar camembert box"]
    "plant-fibre cloth": ["B-twill gunny 100kg", "Hessian potato sack"]
  none: ["Stoneware crock 5L", "Delivery Tuesday"]
- kind: sorting
  language: en
  question: "What does the hotel guest criticise?"
  candidates:
    "Cleanliness": "Dirt or bugs."
    "Sleep disturbance": "Noise."
    "Food": "Meals served."
    "Location": "Distance or neighbourhood."
    "Connectivity": "Internet."
    "Bathroom plumbing": "Water and drains."
  examples:
    "Cleanliness": ["lovely breakfast, shame about a stranger's hair in the sheets", "bedbug bites all up my arm"]
    "Sleep disturbance": ["heard every flush and cough from next door till 2", "great spot but the club below thumps all night"]
    "Food": ["rubber eggs and Tang passed off as juice", "spotless room, inedible dinner"]
    "Location": ["'central' = 50 min on two buses", "wouldnt walk round there after dark"]
    "Connectivity": ["couldnt hold a Zoom for 30 secs", "0.4 Mbps, had to tether in the restaurant"]
    "Bathroom plumbing": ["shower a lukewarm dribble", "loo wouldnt flush"]
  none: ["valet scratched our car", "Perfect stay, no notes"]
- kind: sorting
  language: en
  question: "What action was taken with the rejected goods?"
  candidates:
    "Destroyed": "Burned, buried or otherwise disposed of."
    "Sent back": "Returned to the country of origin."
    "Relabelled": "Pack information corrected."
    "Treated": "Processed to remove the hazard."
    "Diverted": "Put to non-food use."
    "Still detained": "Held pending a decision."
  examples:
    "Destroyed": ["Mislabelled pork, 3t, incinerated", "Mangoes with fruit fly went to deep landfill"]
    "Sent back": ["Groundnuts re-dispatched to shipper in Gujarat", "Corn refused, vessel sails home loaded"]
    "Relabelled": ["Biscuits over-stickered with allergen list and released", "English panel added in bond"]
    "Treated": ["Pepper steam sterilised then cleared", "Pistachios colour sorted and blanched, passed retest"]
    "Diverted": ["Sprouted wheat downgraded to cattle feed", "Rancid oil sold for biodiesel"]
    "Still detained": ["Shrimp under seal until second lab result; may be destroyed", "Tea remains in bonded shed"]
  none: ["Sample passed first time", "Museum opens late on Fridays"]
- kind: sorting
  language: en
  question: "Which sport is this gear for?"
  candidates: ["Cricket", "Golf", "Tennis", "Cycling", "Climbing", "Skiing", "Swimming"]
  examples:
    "Cricket": ["Gray-Nicolls English willow SH", "Dukes red 5.5oz"]
    "Golf": ["Titleist Pro V1 dozen", "Ping G430 driver 10.5"]
    "Tennis": ["Babolat Pure Aero grip 3", "Slazenger Wimbledon tube of 4"]
    "Cycling": ["Ultegra cassette 11-34, great for climbs", "GP5000 700x28"]
    "Climbing": ["Petzl GriGri", "Set of DMM Wallnuts"]
    "Skiing": ["Rossignol 172cm w/ bindings", "Lange boots flex 120"]
    "Swimming": ["Speedo Fastskin jammers", "Pull buoy and kickboard"]
  none: ["Everlast 12oz sparring gloves", "Le Creuset casserole"]
