# Model-written and model-labelled training tasks.
- kind: large
  language: en
  question: "What exactly was found in the consignment?"
  candidates:
    "enteric bacteria": "Salmonella, Shigella, E. coli and relatives."
    "spore-forming bacteria": "Bacillus and Clostridium."
    "viruses": "Foodborne viral agents."
    "parasites": "Worms and protozoa."
    "mycotoxins": "Poisons made by moulds."
    "marine toxins": "Poisons from algae that build up in seafood."
    "plant alkaloids": "Natural poisons of weeds and crops."
    "pesticides": "Crop protection residues."
    "veterinary drugs": "Residues of animal medicines."
    "heavy metals": "Toxic elements."
    "process contaminants": "Formed by heating, smoking or refining."
    "packaging migrants": "Chemicals passing out of containers."
    "illegal dyes": "Colours not allowed in food."
    "human pharmaceuticals": "Hidden prescription drugs."
    "radioactivity": "Radionuclides."
    "insects": "Live or dead storage pests."
  examples:
    "enteric bacteria": ["STEC O26 in raw goat cheese", "S. Infantis, chilled broiler legs, Poland"]
    "spore-forming bacteria": ["B. cereus in dried mealworms", "botulism risk from jarred pesto"]
    "viruses": ["Noro GII in oysters from France", "HAV in strawberries"]
    "parasites": ["Anisakis in hake", "Trichinella in wild boar ham"]
    "mycotoxins": ["Ochratoxin A in sultanas", "patulin 88 ug/kg apple puree"]
    "marine toxins": ["Okadaic acid in mussels", "ciguatera after red snapper"]
    "plant alkaloids": ["Atropine and scopolamine in millet flour"]
    "pesticides": ["Acetamiprid in peppers from Turkey", "tricyclazole in rice"]
    "veterinary drugs": ["Nitrofuran metabolite AOZ in shrimp", "Chloramphenicol in honey"]
    "heavy metals": ["Cd 2.1 mg/kg in squid", "Mercury in swordfish"]
    "process contaminants": ["Acrylamide in crackers", "benzo(a)pyrene in sprats"]
    "packaging migrants": ["DEHP from lid gaskets in chilli oil"]
    "illegal dyes": ["Rhodamine B in pickled turnip"]
    "human pharmaceuticals": ["Sildenafil in herbal honey", "Sibutramine in slimming coffee"]
    "radioactivity": ["Cs-137 in chanterelles"]
    "insects": ["Trogoderma larvae in rice sacks"]
  none: ["Health certificate missing for frozen tilapia", "Bus timetable changes"]
- kind: sorting
  language: en
  question: "Which commodity group is named in the border alert?"
  candidates:
    "Molluscs": "Bivalves, snails and cephalopods."
    "Crustaceans": "Shrimps, crabs and their kin."
    "Finfish": "Fish with fins."
    "Tree nuts and seeds": "Edible kernels, whole or as paste."
    "Grains and flours": "Cereals and milled goods."
    "Fruit, fresh or dried": "Including frozen and pureed."
    "Bee products": "Anything from the hive."
    "Other goods": "None of the groups above."
  examples:
    "Molluscs": ["Cd 2.1 mg/kg in squid", "Noro GII in oysters from France", "Poor temperature control, razor clams"]
    "Crustaceans": ["AOZ in black tiger prawns", "undeclared sulphite in langoustines"]
    "Finfish": ["Anisakis in hake", "Histamine in skipjack loins", "almond traces in smoked mackerel"]
    "Tree nuts and seeds": ["Salmonella in tahini from Syria", "Fruit fly larvae in cashews"]
    "Grains and flours": ["Atropine in teff", "Mustard in durum semolina"]
    "Fruit, fresh or dried": ["Ochratoxin A in sultanas", "Imazalil in pomelos"]
    "Bee products": ["Chloramphenicol in royal jelly", "PAH in raw propolis"]
    "Other goods": ["Formaldehyde from melamine fruit bowls", "STEC in raw goat cheese", "Nitrate in spinach"]
- kind: sorting
  language: en
  question: "What step is the authority announcing?"
  candidates:
    "Recall": "Buyers should return or throw away goods."
    "Closure": "Premises must stop operating."
    "Penalty": "Money must be paid for an offence."
    "Authorisation": "Something is newly permitted."
    "Consultation": "Views are sought on a proposal."
    "Tender": "Suppliers are invited to bid."
    "All clear": "An earlier restriction ends."
  examples:
    "Recall": ["Bought Lidl hummus dated 4 May? Take it back for a refund", "Do not eat batch 77 brie from approved plant FR 12"]
    "Closure": ["Golden Wok shuttered under emergency prohibition order", "Abattoir sealed until further notice"]
    "Penalty": ["Bakery to pay £24,000 after botched recall", "Rs 2 lakh imposed on ghee packer"]
    "Authorisation": ["Cricket powder gets green light as ingredient", "New fungicide registered for hops following public comments"]
    "Consultation": ["Have your say on raising abattoir fines, closes 3 June", "Draft honey standard: submissions invited"]
    "Tender": ["RFQ 4,000 MT fortified maize meal", "Sealed offers for school milk supply 2026-28"]
    "All clear": ["Cockle beds reopen after two clean samples", "Bird flu zone round Diss revoked"]
  none: ["Agency names new chief executive", "Striker scores twice in derby"]
- kind: sorting
  language: en
  question: "What job does this ingredient do in a food?"
  candidates: ["preservative", "sweetener", "colour", "thickener", "emulsifier", "raising agent", "flavour enhancer", "anti-caking agent"]
  examples:
    "preservative": ["Potassium sorbate", "E211", "Natamycin"]
    "sweetener": ["Acesulfame K", "Steviol glycosides", "Splenda"]
    "colour": ["Tartrazine", "Annatto", "Cochineal"]
    "thickener": ["Xanthan", "Locust bean gum", "Arrowroot"]
    "emulsifier": ["Sunflower lecithin", "Polysorbate 80"]
    "raising agent": ["Baker's ammonia", "Clabber Girl double acting"]
    "flavour enhancer": ["Ajinomoto", "Disodium inosinate"]
    "anti-caking agent": ["Silicon dioxide", "Sodium ferrocyanide"]
  none: ["Folic acid", "Carburettor"]
- kind: sorting
  language: en
  question: "Which desk should get this story?"
  candidates:
    "Markets": "Shares, bonds, currencies and earnings."
    "Politics": "Parties, elections and lawmaking."
    "Sport": "Matches and athletes."
    "Arts": "Film, music, books and theatre."
    "Health": "Human illness and treatment."
    "Space": "Rockets and astronomy."
    "Farming": "Crops, herds and those who raise them."
  examples:
    "Markets": ["Apple drags Nasdaq lower", "Gilts rally as sterling slips", "Bulls stampede back into Nikkei"]
    "Politics": ["Tories lose Devon seat in three-horse race", "Filibuster stalls Senate"]
    "Sport": ["Bears maul Packers at Lambeau", "Spinners reap rich harvest on day four at Galle"]
    "Arts": ["Mars drama takes Palme d'Or", "Booker shortlist has four debuts"]
    "Health": ["Ozempic linked to fewer strokes", "Measles cases rocket in Texas"]
    "Space": ["Webb spots water round red dwarf", "Chandrayaan lander wakes"]
    "Farming": ["Kharif sowing lags as rains stall", "Bluetongue reaches Kent flocks"]
  none: ["Jewel thieves flee on scooters", "Crossword No 14,882"]
- kind: sorting
  language: en
  question: "What kind of thing is this encyclopedia entry about?"
  candidates:
    "A mineral or rock": "Natural solid of the earth."
    "A musical instrument": "Played to make music."
    "A bone": "Part of the skeleton."
    "A watercraft": "Boat or ship type."
    "A dance": "Style of movement to music."
    "A fabric": "Woven or knitted cloth."
    "A currency": "Unit of money."
    "A wind": "Named movement of air."
  examples:
    "A mineral or rock": ["Feldspar", "Gneiss", "Tiger's eye"]
    "A musical instrument": ["Oud", "Cor anglais", "Steelpan"]
    "A bone": ["Scaphoid", "Ulna"]
    "A watercraft": ["Dhow", "Coracle", "Ketch"]
    "A dance": ["Kathak", "Foxtrot"]
    "A fabric": ["Seersucker", "Organza", "Cheesecloth"]
    "A currency": ["Ringgit", "Złoty"]
    "A wind": ["Harmattan", "Sirocco"]
  none: ["Pancreas", "Habeas corpus"]
- kind: sorting
  language: en
  question: "What equipment was involved in the farm injury?"
  candidates:
    "quad or buggy": "Small off-road vehicles."
    "lifting vehicle": "Loaders, forklifts and telescopic handlers."
    "harvest machine": "Cuts, gathers or bales a crop."
    "grain handling": "Bins, dryers and conveyors."
    "saw": "Powered wood-cutting tools."
    "manure system": "Pits, tanks and spreaders for dung."
  examples:
    "quad or buggy": ["Shepherd rolled Honda TRX on a bank, ribs", "Teen thrown from Polaris Ranger beside grain store"]
    "lifting vehicle": ["Bale fell off Manitou tines onto stockman", "Bobcat reversed over foot while mucking out"]
    "harvest machine": ["Unblocking Lexion header with engine on, lost 3 fingers", "arm pulled into corn picker rolls"]
    "grain handling": ["Engulfed to chest in soybeans while walking down silo", "Boot caught by sweep auger"]
    "saw": ["Stihl MS261 kicked back clearing fence line", "Husky bar cut thigh, no chaps, driven home on the quad"]
    "manure system": ["Two collapsed from H2S during slurry agitation", "Slat gave way, man dropped into effluent below"]
  none: ["Stung by wasps picking plums", "Library hours extended"]
- kind: sorting
  language: en
  question: "Which part of the body was injured?"
  candidates: ["Head and face", "Eyes", "Hand or wrist", "Back", "Chest and lungs", "Leg or foot"]
  examples:
    "Head and face": ["Gate kicked back by steer, fractured mandible", "concussed by swinging crane hook while lending a hand", "scalp laceration, 9 staples"]
    "Eyes": ["Grinder spark, corneal abrasion", "Bungee snapped back and detached packer's retina"]
    "Hand or wrist": ["Unblocking header, lost 3 fingers", "Foot slipped on ladder, broke scaphoid", "boner sliced thumb trimming a leg of lamb"]
    "Back": ["L4-L5 disc herniated lifting feed sacks by hand", "lumbar strain changing kegs"]
    "Chest and lungs": ["Rolled quad, 4 ribs and pneumothorax", "Sternum cracked when pinned by 20 head of cattle"]
    "Leg or foot": ["Pallet truck crushed metatarsals", "Tore ACL jumping off back of truck"]
  none: ["Near miss, load dropped, nobody hurt", "Invoice overdue 30 days"]
- kind: sorting
  language: en
  question: "Which commodity is this market report about?"
  candidates: ["Cocoa", "Coffee", "Sugar", "Cotton", "Rice", "Wheat", "Rubber", "Hogs", "Crude oil"]
  examples:
    "Cocoa": ["Ivorian mid-crop arrivals slow, European grind down 7%", "Swollen shoot cuts Ghana bean outlook"]
    "Coffee": ["Arabica spikes on Minas frost", "Dak Lak robusta sellers hold back"]
    "Sugar": ["Centre-South mills swing cane to ethanol as Brent climbs", "No.11 raws settle at 19.4c"]
    "Cotton": ["Lubbock gins report short staple", "Cotlook A eases on weak yarn demand"]
    "Rice": ["Thai 5% broken at $560 FOB", "Pusa 1121 firms in Karnal as wheat sowing starts"]
    "Wheat": ["KC hard red winter up 9c", "Durum premiums widen in Saskatchewan"]
    "Rubber": ["RSS-4 steady at Kottayam", "TSR20 slips on tyre slowdown"]
    "Hogs": ["Barrows and gilts $2 lower, bellies weak", "Sow liquidation gathers pace as corn soars"]
    "Crude oil": ["WTI falls on Cushing build", "OPEC+ extends cuts"]
  none: ["LME copper hits record", "Film festival line-up revealed"]
