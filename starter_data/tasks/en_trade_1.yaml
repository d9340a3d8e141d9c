# Model-written and model-labelled training tasks.
- kind: sorting
  language: en
  question: "What sort of product is the notice about?"
  candidates:
    "Seafood": "Fish, shellfish and foods made mainly of them."
    "Dairy": "Milk and what is made from it."
    "Butchery and deli": "Fresh or cured flesh of land animals and birds."
    "Seasonings": "Dried spices, herbs and their blends."
    "Sweets": "Candy, chocolate and chewing gum."
    "Fresh produce": "Raw fruit, vegetables and mushrooms."
    "Drinks": "Soft or alcoholic beverages."
  examples:
    "Seafood": ["Harbour Pride gravlax with dill withdrawn, Listeria found", "Shard of glass in jar prompts recall of Nordvik rollmops", "Surimi sticks 250g: egg missing from label"]
    "Dairy": ["Taleggio DOP lot 2291 - possible L. monocytogenes", "Blue plastic pieces in Fjall strawberry skyr", "Amrit paneer with cumin printed with wrong use-by date"]
    "Butchery and deli": ["Bresaola recalled over undeclared milk", "Ridgeway Packers pulls 8,400 lb of kielbasa after metal wire complaints", "Salmonella in black pepper coated soppressata"]
    "Seasonings": ["Excess lead in Zamzam ground sumac", "Do not use: Royal fish masala powder, ethylene oxide residue", "Ras el hanout contains mustard not shown on pack"]
    "Sweets": ["Cola bottle gummies may contain rubber fragments", "Peanut warning for Delacre Lane pralines", "Rose lokum withdrawn due to banned colour"]
    "Fresh produce": ["Enoki 150 g linked to listeriosis cases", "Chlorpyrifos above limit in okra, consignment destroyed", "Cyclospora advisory: bagged romaine hearts"]
    "Drinks": ["Hazy IPA cans may burst from refermentation", "Sulphites undeclared in Old Mill perry", "Glass in 750ml sparkling apple juice"]
  none: ["Space heater recalled over fire risk", "Salmonella found in basmati rice"]
- kind: sorting
  language: en
  question: "Why was the product taken off sale?"
  candidates:
    "germs": "Bacteria, viruses or parasites that make people ill."
    "allergy risk": "An allergenic ingredient is present but not stated."
    "stray objects": "Hard or sharp pieces that do not belong."
    "toxic substances": "Residues, heavy metals, toxins or banned dyes."
    "faulty container": "The pack leaks, breaks or does not seal."
    "deception": "Deliberately passed off as something it is not."
  examples:
    "germs": ["Taleggio DOP lot 2291 - possible L. monocytogenes", "Sesame and peanut bars test positive for S. Agona", "Hep A traced to frozen berries in plastic tubs"]
    "allergy risk": ["Surimi sticks 250g: egg missing from label", "Satay filling packed by mistake in plain vegetable roll boxes", "Vegan brownie found to contain traces of casein"]
    "stray objects": ["Ridgeway Packers pulls 8,400 lb of kielbasa after metal wire complaints", "Gluten-free granola may contain small stones", "Conveyor belt bits in milk chocolate"]
    "toxic substances": ["Excess lead in Zamzam ground sumac", "Sudan IV in palm oil, glass bottles 1L", "Pistachios: aflatoxin B1 at 31 ug/kg"]
    "faulty container": ["Bottle neck can snap when cork is pulled, Rioja 2021", "Tuna cans with incomplete seam", "Film lifting off almond dessert pots"]
    "deception": ["Dyed corn silk sold as saffron", "Pangasius knowingly relabelled as sole", "Forged organic certificates behind soybean seizure"]
  none: ["Pumpkin latte range ends as the season closes", "Council opens new skate park"]
- kind: sorting
  language: en
  question: "Which expense account should this farm invoice line be posted to?"
  candidates:
    "Fertiliser & lime": "Plant nutrients and soil conditioners."
    "Sprays": "Herbicides, fungicides and insecticides for crops."
    "Vet & med": "Animal medicines and professional treatment."
    "Purchased feed": "Concentrates and fodder bought in."
    "Machinery repairs": "Spare parts and workshop labour."
    "Fuel & power": "Energy for vehicles and buildings."
    "Seed": "Planting material."
    "Sundries": "Anything else."
  examples:
    "Fertiliser & lime": ["YaraBela Extran 600kg x 12", "MOP 0-0-60 bulk 8.2t, haulage incl", "Nitram 34.5% big bag"]
    "Sprays": ["ROUNDUP FLEX 15L", "Proline 275 5ltr x4 for seed barley", "Karate Zeon 1L"]
    "Vet & med": ["Metacam 20mg/ml 100ml", "Heptavac P Plus 250 dose", "Terramycin aerosol spray x6", "Call out, caesarean heifer 02:30"]
    "Purchased feed": ["18% dairy nuts blown 6t", "Hipro soya meal 3 tonne", "cottonseed cake 50kg x 20"]
    "Machinery repairs": ["PTO shaft UJ kit + 2hr fitting", "Bearing 6205-2RS for fertiliser spreader", "Bosch fuel injector recon JD6430"]
    "Fuel & power": ["Gas oil 2,000 L @ 78.4p", "Day units 4,112 kWh parlour meter", "Calor propane 47kg refill"]
    "Seed": ["KWS Extase C2 dressed 500kg", "Pioneer P7034 50k kernels", "Maris Piper SE 35-55mm 1.25t"]
    "Sundries": ["Xero subscription March", "Dunlop Purofort size 10", "HP 305 ink black"]
- kind: sorting
  language: en
  question: "What is this headword?"
  candidates: ["cheese", "grape variety", "cattle breed", "sheep breed", "pasta shape", "chilli", "apple cultivar", "sausage", "hand tool"]
  examples:
    "cheese": ["Reblochon", "Caciocavallo", "Red Leicester"]
    "grape variety": ["Nebbiolo", "Grüner Veltliner", "Tempranillo"]
    "cattle breed": ["Sahiwal", "Belted Galloway", "Chianina"]
    "sheep breed": ["Dorper", "Bluefaced Leicester", "Herdwick"]
    "pasta shape": ["Orecchiette", "Bucatini", "Farfalle"]
    "chilli": ["Scotch bonnet", "Bhut jolokia", "Guajillo"]
    "apple cultivar": ["Egremont Russet", "Honeycrisp", "Bramley's Seedling"]
    "sausage": ["Merguez", "Boerewors", "Andouille"]
    "hand tool": ["Mattock", "Billhook", "Dibber"]
  none: ["Rhode Island Red", "Pumpernickel", "Isosceles triangle"]
- kind: sorting
  language: en
  question: "How was the worker hurt?"
  candidates:
    "Fall from height": "Dropped to a lower level."
    "Slip or trip": "Lost footing on the same level."
    "Caught in machinery": "Pulled into or pinched by moving parts."
    "Hit by an object": "Something fell, swung or flew at the person."
    "Harmful substance": "Breathed in or touched a chemical or gas."
    "Electricity": "Contact with live current."
    "Overexertion": "Strain from lifting, pulling or repeating a motion."
  examples:
    "Fall from height": ["Roofer stepped on a skylight and landed on the slab 18 ft below", "Nurse on stepladder reaching for bleach toppled off, broke wrist", "IP came off top of trailer while sheeting load"]
    "Slip or trip": ["Cook went down on greasy tiles by fryer", "Teacher caught her foot in a power cord, fractured patella"]
    "Caught in machinery": ["Sleeve wrapped round lathe chuck, forearm broken", "Baker reached into running dough sheeter, 2 fingers crushed"]
    "Hit by an object": ["Wrench dropped from scaffold onto labourer's shoulder", "Ladder blew over onto a hospital porter walking past"]
    "Harmful substance": ["Hotel cleaner mixed descaler and hypochlorite, admitted with wheeze", "Caustic splashed in electrician's eyes"]
    "Electricity": ["Scaffold pole touched 11kV line, carrier burned", "Chef jolted by frayed lead on mixer"]
    "Overexertion": ["Care aide felt back go while moving resident up the bed", "Picker tore rotator cuff hoisting 30 kg cartons"]
  none: ["Courier bitten by a dog", "Canteen menu changes on Monday"]
- kind: sorting
  language: en
  question: "In which industry did the accident happen?"
  candidates:
    "construction": "Putting up and repairing buildings."
    "health and care": "Hospitals, clinics and nursing homes."
    "hospitality": "Hotels, bars and restaurants."
    "farming": "Growing crops and keeping animals."
    "forestry": "Felling and extracting timber."
    "mining": "Extracting ore, coal and stone."
    "education": "Schools and colleges."
  examples:
    "construction": ["Roofer stepped on a skylight and landed on the slab 18 ft below", "Hod carrier hit by timber on new housing site"]
    "health and care": ["Phlebotomist needlestick, left thumb", "Aide felt back go while moving resident from bed to commode"]
    "hospitality": ["Sous chef scalded blanching farm asparagus, taken to hospital", "Room attendant fell making up suite 412"]
    "farming": ["Relief milker kicked while attaching cluster", "Hand lost in potato harvester, field behind the school"]
    "forestry": ["Choker setter pinned by rolling log", "Skidder overturned on clearcut slope"]
    "mining": ["Roof bolter injured by rib fall in longwall panel", "Jumbo operator overcome by blast fumes in stope"]
    "education": ["Teacher caught her foot in a power cord", "Year 3 classroom assistant hit by ball on playground duty"]
  none: ["Bank teller trapped finger in vault door", "Best chess openings for beginners"]
- kind: sorting
  language: en
  question: "What did the kitchen inspector find fault with?"
  candidates:
    "Temperature control": "Food held, cooked or cooled at unsafe temperatures."
    "Vermin": "Signs of rodents, insects or birds."
    "Staff hygiene": "Hands, hair, clothing and illness of workers."
    "Cross-contact in storage": "Raw items kept where they can taint ready food."
    "Building upkeep": "Damaged floors, walls, ceilings or plumbing."
    "Paperwork": "Missing permits, logs or certificates."
  examples:
    "Temperature control": ["Gravy on steam table probed 108F", "Rice cooked last night still 19C in deep tub", "Walk-in reading 51, manager's log shows same; milk discarded"]
    "Vermin": ["Approx 30 droppings under hand sink", "Gnawed flour sacks, grease smears along wall", "live German roaches in cooler gasket"]
    "Staff hygiene": ["Cook returned from smoke break straight to plating", "Open sore on server's finger, uncovered", "No beard net on prep line employee"]
    "Cross-contact in storage": ["Chicken thighs dripping above coleslaw", "Mince and cheesecake share a tray in fridge (3C)"]
    "Building upkeep": ["Coving cracked and tiles missing by dish area", "Roof leak over dry store", "mop sink trap broken"]
    "Paperwork": ["Pest contractor reports could not be produced", "ServSafe cert expired 2023", "No fridge temperature sheets since June"]
  none: ["All areas satisfactory, no action needed", "Train delayed at Crewe"]
- kind: large
  language: en
  question: "Under which heading does this cargo belong?"
  candidates:
    "Live animals": "Living livestock and poultry."
    "Meat": "Carcasses, cuts and offal."
    "Fish and crustaceans": "Aquatic animals for eating."
    "Cut flowers": "Stems and foliage for display."
    "Pulses": "Dried peas, beans and lentils."
    "Grain": "Unmilled cereals."
    "Oilseeds": "Seeds meant for crushing."
    "Edible oils": "Pressed or refined fats."
    "Coffee and tea": "Green, roasted or fermented."
    "Sugar": "Raw or refined, and molasses."
    "Feed residues": "Cakes, brans and by-products for animals."
    "Spirits": "Distilled drinks."
    "Natural fibres": "Unspun plant or animal fibre."
    "Hides": "Raw or tanned skins."
    "Timber": "Logs and sawn wood."
    "Fertilisers": "Mineral plant nutrients."
    "Plastics": "Polymers in primary form."
    "Steel": "Coils, bars and sections."
    "Ores": "Unsmelted minerals."
    "Medicines": "Drugs and vaccines."
  examples:
    "Live animals": ["12,000 DAY OLD CHICKS ROSS 308", "33 in-calf Holstein heifers"]
    "Meat": ["FRZ BNLS GRAIN FED STRIPLOIN 812 CTNS"]
    "Fish and crustaceans": ["VANNAMEI HLSO 26/30 IQF", "Illex argentinus whole round"]
    "Cut flowers": ["Gypsophila and alstroemeria 140 bxs NBO-AMS"]
    "Pulses": ["KABULI 42/44 COUNT 25KG PP BAGS", "urad FAQ Myanmar"]
    "Grain": ["CWRS No.1 13.5 PRO IN BULK"]
    "Oilseeds": ["Non-GM canola 44% oil basis"]
    "Edible oils": ["RBD OLEIN CP8 IN FLEXITANK"]
    "Coffee and tea": ["320 jute bags washed Yirgacheffe G2", "CTC BP1 ex Mombasa auction"]
    "Sugar": ["ICUMSA 45, 540 x 50KG"]
    "Feed residues": ["CORN DDGS 36 PROFAT", "palm kernel expeller"]
    "Spirits": ["Reposado 100% agave 6x70cl"]
    "Natural fibres": ["Shankar-6 29mm 150 bales", "greasy merino 18.5 mic"]
    "Hides": ["WET BLUE BOVINE FULL SUBSTANCE"]
    "Timber": ["Sapele KD FAS 52mm"]
    "Fertilisers": ["DAP 18-46-0 27,500 MT"]
    "Plastics": ["LLDPE granules for meat film MFI 2"]
    "Steel": ["HRC SS400 2.0x1219"]
    "Ores": ["Guinea bauxite in bulk"]
    "Medicines": ["Metformin 500mg tabs 14 pallets"]
  none: ["Canned pineapple slices 24x565g", "Used upright pianos, 6 units"]
