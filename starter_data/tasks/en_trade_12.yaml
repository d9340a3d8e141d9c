# Model-written and model-labelled training tasks.
- kind: large
  language: en
  question: "Which profession does this list of duties describe?"
  candidates: ["Agronomist", "Veterinarian", "Farrier", "Shearer", "Tree surgeon", "Butcher", "Baker", "Sommelier", "Dietitian", "Food microbiologist", "Customs broker", "Commodity trader", "Land surveyor", "Actuary", "Midwife", "Pharmacist", "Librarian", "Air traffic controller", "Locksmith", "Tailor"]
  examples:
    "Agronomist": ["Walk 8,000 ha, write spray recs, BASIS + FACTS", "scout corn, interpret tissue tests for growers"]
    "Veterinarian": ["MRCVS, 1 in 4 on call, calvings and TB tests"]
    "Farrier": ["hot shoeing and remedial work referred by vets"]
    "Shearer": ["200+ a day crossbreds, own handpiece"]
    "Tree surgeon": ["Crown reductions, sectional fells, aerial rescue ticket"]
    "Butcher": ["Break down forequarters, seam and tie joints"]
    "Baker": ["3am start, laminating, deck ovens", "feed levain, shape batards"]
    "Sommelier": ["Run 600-bin cellar, pairings for tasting menu"]
    "Dietitian": ["Plan enteral feeds and renal meal plans on wards"]
    "Food microbiologist": ["Plate counts and pathogen PCR on bakery samples"]
    "Customs broker": ["Classify goods, lodge entries, calculate duty"]
    "Commodity trader": ["Own the soymeal book, hedge on CBOT"]
    "Land surveyor": ["Total station, boundary pegs, topo plans"]
    "Actuary": ["Reserving and mortality tables, Solvency II"]
    "Midwife": ["Antenatal clinics and home births"]
    "Pharmacist": ["Check scripts, keep CD register, counsel at counter"]
    "Librarian": ["MARC cataloguing, interloans"]
    "Air traffic controller": ["Sequence arrivals on approach radar"]
    "Locksmith": ["Lockouts, rekeying euro cylinders"]
    "Tailor": ["Cut and baste bespoke jackets"]
  none: ["Teach GCSE French to years 10-11", "Closing date extended"]
- kind: sorting
  language: en
  question: "Which sweet-counter group does this belong to?"
  candidates:
    "Chocolate bars": "Solid or filled chocolate."
    "Jellies and chews": "Soft sugar sweets."
    "Hard candy": "Boiled sweets and lollipops."
    "Gum": "Chewed, not swallowed."
    "Biscuits": "Crisp baked sweets."
    "Ices": "Sold frozen."
    "South Asian sweets": "Traditional mithai."
  examples:
    "Chocolate bars": ["Ritter Sport butter biscuit 100g", "SNICKERS DUO", "Milka Oreo"]
    "Jellies and chews": ["Haribo Tangfastics", "Rowntree's fruit gums", "Starburst pouch"]
    "Hard candy": ["Chupa Chups strawberry cream", "Werther's Original"]
    "Gum": ["Hubba Bubba", "Wrigley Extra ice 10pc"]
    "Biscuits": ["Lotus Biscoff 250g", "Chocolate chip Maryland"]
    "Ices": ["Magnum white chocolate 3pk", "Cornetto"]
    "South Asian sweets": ["Kaju katli 500g", "Haldiram soan papdi"]
  none: ["Peperami original", "Lottery scratchcard"]
- kind: sorting
  language: en
  question: "Which animal injured the worker?"
  candidates: ["cattle", "horse", "pig", "dog", "snake", "stinging insect", "sheep"]
  examples:
    "cattle": ["Freshly calved Limousin pinned stockman when his dog ran in", "Gored by Jersey in AI pen"]
    "horse": ["Groom kicked by colt at walker", "Thrown from gelding while mustering steers"]
    "pig": ["Sow bit hand during tail docking", "Boar tusked thigh"]
    "dog": ["Meter reader mauled by Rottweiler on sheep farm", "Kelpie bit relief milker"]
    "snake": ["Russell's viper in paddy, weeder given antivenom", "Copperhead under hay bale got ankle"]
    "stinging insect": ["Mowed over yellowjackets in horse paddock, EpiPen used", "Swarm attacked tea pluckers"]
    "sheep": ["Texel tup butted knee from behind", "Ewe jumped the race into handler's face"]
  none: ["Cut finger on baler twine knife", "Wifi outage in office"]
- kind: sorting
  language: en
  question: "What was the injured person doing at the time?"
  candidates:
    "Cleaning": "Washing or clearing equipment or floors."
    "Repairing": "Fixing or servicing a machine."
    "Loading": "Putting goods on or off a vehicle."
    "Driving": "Operating a vehicle in motion."
    "Harvesting": "Gathering a crop by hand."
    "Treating animals": "Dosing, injecting or examining stock."
    "On a break": "Not working at that moment."
  examples:
    "Cleaning": ["Hosing down mincer, caustic got in boot", "Wiping slicer blade when a forklift bumped the table"]
    "Repairing": ["Changing bearing on washer when it restarted", "Jack slipped as fitter swapped truck's brake pads"]
    "Loading": ["Fell off dock wheeling cages into trailer", "Stacking sacks on pickup, wrenched back"]
    "Driving": ["Tractor left road as operator took bend", "At wheel of milk tanker, hit ice"]
    "Harvesting": ["Picker's ladder sank in cherry row", "Heat stroke while cutting cane"]
    "Treating animals": ["Self-injected with Micotil when calf jumped", "Arm broken in crush during pregnancy check"]
    "On a break": ["Eating lunch by loading bay, struck by cone", "Mechanic scalded making his tea in the mess room"]
  none: ["No details supplied by employer", "New logo unveiled"]
- kind: sorting
  language: en
  question: "What environmental problem is the story about?"
  candidates:
    "Forest loss": "Clearing of trees."
    "Nutrient pollution": "Too much nitrogen or phosphorus in water."
    "Dirty air": "Smoke and particulates."
    "Groundwater depletion": "Aquifers overdrawn."
    "Invasive species": "Non-native organisms spreading."
    "Overfishing": "Stocks taken faster than they breed."
    "Plastic": "Polymer litter."
  examples:
    "Forest loss": ["Chaco bulldozed for ranches", "Palm concessions eat into orangutan home"]
    "Nutrient pollution": ["Wye turns to pea soup below chicken sheds", "Gulf dead zone leaves fishermen idle"]
    "Dirty air": ["Stubble fires push Delhi AQI past 450", "Forest blaze haze closes Singapore schools"]
    "Groundwater depletion": ["Ogallala wells drop another foot", "San Joaquin sinks as pumps run"]
    "Invasive species": ["Lionfish overrun Cretan reefs", "Prosopis swallows Baringo pasture"]
    "Overfishing": ["Yellowfin catch far above scientific advice", "Too many boats, too few sardinella"]
    "Plastic": ["Nurdles coat Sri Lankan beaches", "Mulch film shreds build up in cotton fields"]
  none: ["Streetlights hide the Milky Way", "Mortgage approvals rise"]
- kind: sorting
  language: en
  question: "What process does this term name?"
  candidates:
    "Size reduction": "Making pieces smaller."
    "Separation": "Splitting a mixture into parts."
    "Heating": "Applying heat to cook or make safe."
    "Water removal": "Drying."
    "Microbial conversion": "Letting yeasts or bacteria work."
    "Packing": "Enclosing for sale."
  examples:
    "Size reduction": ["comminution", "kibbling", "dicing"]
    "Separation": ["winnowing", "centrifugation", "decanting"]
    "Heating": ["blanching", "UHT", "tyndallization"]
    "Water removal": ["lyophilisation", "desiccation"]
    "Microbial conversion": ["ensiling", "malolactic", "koji making"]
    "Packing": ["form-fill-seal", "shrink sleeving"]
  none: ["grafting", "amortisation"]
- kind: sorting
  language: en
  question: "Which area of law does the headword come from?"
  candidates: ["Criminal", "Family", "Contract", "Intellectual property", "Maritime", "Tax", "Immigration"]
  examples:
    "Criminal": ["Mens rea", "Manslaughter"]
    "Family": ["Alimony", "Decree nisi"]
    "Contract": ["Offer and acceptance", "Anticipatory breach"]
    "Intellectual property": ["Prior art", "Plant breeders' rights", "Fair use"]
    "Maritime": ["General average", "Flag of convenience"]
    "Tax": ["Capital allowances", "Zero-rating"]
    "Immigration": ["Green card", "Leave to remain"]
  none: ["Ohm's law", "Béchamel"]
- kind: sorting
  language: en
  question: "Which part of the car is the owner complaining about?"
  candidates:
    "Brakes": "Slowing and stopping."
    "Engine": "The motor itself."
    "Transmission": "Gearbox and clutch."
    "Steering": "Directing the wheels."
    "Restraints": "Belts and airbags."
    "Lighting": "Lamps."
    "Climate": "Cabin heating and cooling."
  examples:
    "Brakes": ["pedal sank to floor approaching the lights", "ROTORS WARPED AT 9K MILES"]
    "Engine": ["rod knock then seized on I-95", "head gasket gone twice"]
    "Transmission": ["CVT shudders and slips, engine revs fine", "wont go into reverse"]
    "Steering": ["EPS cut out mid turn, wheel like concrete", "rack has a quarter turn of play"]
    "Restraints": ["Takata inflator still not replaced", "rear buckle pops open under braking"]
    "Lighting": ["low beams die at random", "brake lamp housing fills with water and bulb blows"]
    "Climate": ["only blows hot in July", "heater blower dead"]
  none: ["paint peeling off the roof", "tomatoes have blight"]
