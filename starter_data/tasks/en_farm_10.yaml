# Model-written and model-labelled training tasks.
- kind: sorting
  language: en
  question: "File this helpline note."
  candidates: ["Disease", "Insect pest", "Fertilizer", "Variety", "Weather report", "Market", "Subsidy", "Cultivation method", "Cattle and poultry"]
  examples:
    "Disease": ["asking about die back in chilli", "false smut problem", "yellow mosaic in urd", "info on late blight after foggy weather"]
    "Insect pest": ["girdle beetle in soya", "leaf folder attack", "asked about illi in gram", "shoot fly in jowar late sown variety"]
    "Fertilizer": ["nano urea ml per pump", "12:32:16 qty for wheat", "potash timing in cane"]
    "Variety": ["tell about gw 451", "high yielding types of sesame", "which hybrid tomato for summer"]
    "Weather report": ["rainfall possibility in jalna", "temperature coming days", "cyclone information"]
    "Market": ["copra rate tiptur", "asked arrival and bhav of maize", "selling price of ginger"]
    "Subsidy": ["tarpaulin on 50 percent from dept", "govt help for pipeline", "dbt for seed not credited"]
    "Cultivation method": ["how to do trench planting of cane", "asked about papaya farming", "broad bed furrow technique"]
    "Cattle and poultry": ["deworming of buffalo calf", "ranikhet disease in hens", "to increase milk"]
  none: ["asked about fish seed", "voter id lost"]
- kind: sorting
  language: en
  question: "What is the pig keeper's concern?"
  candidates:
    "Mating": "Heat, boars and conception."
    "Farrowing": "The birth itself."
    "Piglet care": "Routine tasks from birth to weaning."
    "Feeding": "Diets and feed costs."
    "Biosecurity": "Keeping infection off the farm."
    "Slaughter and sale": "Finishing weights and buyers."
  examples:
    "Mating": ["gilt 9 months never stands", "returned 21 days after service", "one male for how many sows"]
    "Farrowing": ["3 came out then nothing 2 hrs", "nesting and milk showing how soon", "afterbirth not out"]
    "Piglet care": ["iron jab day 3?", "clip needle teeth or not", "runts getting cold at night"]
    "Feeding": ["pkc and brewers waste formula", "kg per day for pregnant sow", "can i boil potato vines for them"]
    "Biosecurity": ["wat to put in footbath", "shd buyers enter the pens, asf is around", "how long to isolate new boar"]
    "Slaughter and sale": ["butcher offers 9k per kg", "best weight to dispose", "dressing percent of 90kg"]
  none: ["roofing sheets price", "goat kids coughing"]
- kind: sorting
  language: en
  question: "Which sustainable practice does the farmer describe?"
  candidates:
    "Minimum tillage": "Planting without ploughing."
    "Cover cropping": "Plants grown to protect soil between crops."
    "Intercropping": "Two harvestable crops at once."
    "Rotation": "Changing crop each season."
    "Agroforestry": "Trees among crops."
    "Terracing": "Reshaping slopes into steps."
    "Composting": "Rotting wastes into manure."
  examples:
    "Minimum tillage": ["i only dig basins rest is untouched", "drilled wheat direct in stubble", "sold the plough, just rip lines"]
    "Cover cropping": ["mucuna left on field in off season", "rye over winter then rolled", "after maize i broadcast vetch so ground is not bare"]
    "Intercropping": ["1 row tur 4 rows soya", "pumpkins inside the maize", "onion between young cane"]
    "Rotation": ["this yr groundnut where cotton was", "never same thing twice on a plot", "maize then beans then potato"]
    "Agroforestry": ["kept faidherbia in the millet", "gliricidia lines every 5m", "silver oak over my pepper"]
    "Terracing": ["cut benches on the hill", "stone risers with flat strips", "we levelled slope like stairs"]
    "Composting": ["pit with stalks dung ash, turn monthly", "nadep tank", "peelings heaped till black"]
  none: ["i spray every monday", "we bought a tv"]
- kind: sorting
  language: en
  question: "What went wrong at the procurement centre?"
  candidates:
    "Token": "Registration and getting a turn to sell."
    "Quality refusal": "The lot failed moisture or purity norms."
    "Weighment": "Short or unfair weighing."
    "Bags": "No sacks to fill."
    "Lifting": "Bought stock not moved out."
    "Payment": "Money not received."
  examples:
    "Token": ["no sms for my date yet", "slots all full till 20th", "name missing from sellers list"]
    "Quality refusal": ["meter shows 19 they sent back", "said too much discoloured grain", "had token but told not FAQ grade"]
    "Weighment": ["taking 42kg for 40", "kanta is tampered", "dharam kanta 52q here 49q"]
    "Bags": ["bardana finished", "no gunnies since monday", "told to bring own jute"]
    "Lifting": ["purchased stacks lying no trucks", "millers not picking up, yard jammed", "contractor hasnt shifted last weeks bags to godown"]
    "Payment": ["j form got amount nil", "FRA took my maize in july no cash", "weighed 3 weeks ago account empty"]
  none: ["no toilet at the centre", "wheat sowing depth"]
- kind: sorting
  language: en
  question: "What is the gardener's or florist's question about?"
  candidates:
    "Lawns": "Turf laying and upkeep."
    "Potted plants": "Containers indoors or on balconies."
    "Cut flowers": "Commercial stems and their vase life."
    "Kitchen garden": "Home vegetables and herbs."
    "Hedges and shrubs": "Woody ornamentals and screens."
    "Bulbs": "Lifting, storing and planting corms and bulbs."
  examples:
    "Lawns": ["doob has brown rings", "mowing height for kikuyu", "top dress sand on my grass"]
    "Potted plants": ["money plant yellow in living room", "repot monstera when", "jade on windowsill dropping leaves"]
    "Cut flowers": ["bent neck in export roses", "sucrose pulse for carnation", "stems under 50cm rejected"]
    "Kitchen garden": ["methi and palak behind house for family", "few tomato plants for our own pot", "backyard dhania bolting"]
    "Hedges and shrubs": ["duranta bare at bottom", "fast screen along fence", "how hard to cut back hibiscus bush"]
    "Bulbs": ["chill tulips in fridge?", "dig gladiolus after leaves dry", "how deep for daffodils"]
  none: ["combine hire for 40 acres", "paint for gate"]
- kind: sorting
  language: en
  question: "What is the dairy feeding question specifically about?"
  candidates:
    "Green fodder": "Growing and cutting fresh forage."
    "Silage": "Fermented forage."
    "Dry roughage": "Hay, straw and stover."
    "Concentrate": "Grain, cake and compound feed."
    "Minerals": "Licks, powders and deficiencies."
    "Drinking water": "Amount and supply."
  examples:
    "Green fodder": ["co5 napier cutting interval", "berseem seed per kanal", "which grass for shade"]
    "Silage": ["pit smells like butter gone bad", "green maize stage for ensiling", "days before opening the bunker"]
    "Dry roughage": ["bhusa kg per buffalo", "rhodes bales storage", "urea treating paddy straw"]
    "Concentrate": ["khal and chokar ratio", "dairy meal for 18 litre cow on hay", "home mix with maize germ and sunflower"]
    "Minerals": ["cow chewing bones", "dcp grams daily", "maclik block or powder"]
    "Drinking water": ["litres a milker takes in summer", "trough always green algae", "is salty bore ok for them"]
  none: ["teat dip brand", "ai technician number"]
- kind: large
  language: en
  question: "What is the message to the farmer service line about?"
  candidates:
    "register": "joining the service"
    "unsubscribe": "stopping messages"
    "language": "changing the language used"
    "call back": "asks to speak to a person"
    "thanks": "gratitude only"
    "loan balance": "amount still owed"
    "payment missing": "money sent but not recorded"
    "delivery date": "when ordered inputs arrive"
    "change order": "adding or removing products"
    "training date": "when the next lesson is"
    "planting advice": "how to sow"
    "fertiliser advice": "how to feed crops"
    "pest advice": "dealing with insects"
    "storage advice": "keeping the harvest"
    "rain forecast": "coming weather"
    "crop prices": "what produce sells for"
    "solar lamp": "faults with the lighting product"
    "officer complaint": "misconduct by field staff"
  examples:
    "register": ["i want to be a member", "add my neighbour also"]
    "unsubscribe": ["no more sms", "remove me"]
    "language": ["send in chichewa", "my mother cant read english"]
    "call back": ["ring me pls", "need to talk to human"]
    "thanks": ["be blessed for the seed", "asante it worked"]
    "loan balance": ["how much remains", "BAL"]
    "payment missing": ["sent 500 yday not showing", "paid but debt still same"]
    "delivery date": ["wen is fertiliser lorry coming", "rains here and seed not yet"]
    "change order": ["make it half acre not one", "remove the lamp add beans"]
    "training date": ["which day is our class", "is compost lesson this week"]
    "planting advice": ["1 seed or 2 per hole", "distance btwn lines"]
    "fertiliser advice": ["CAN at which height", "shd dap touch the seed"]
    "pest advice": ["worms in the funnel", "cutworm finishing seedlings"]
    "storage advice": ["how to keep maize till april", "dust per 90kg bag"]
    "rain forecast": ["will it fall this wk", "any showers b4 sunday"]
    "crop prices": ["gorogoro going for how much", "soya per kg at boma"]
    "solar lamp": ["sun king not charging", "light dies after 1 hr"]
    "officer complaint": ["our FO comes drunk", "he demands a chicken to serve us"]
  none: ["my cow has swollen udder", "bet tips today"]
- kind: sorting
  language: en
  question: "Which part of the plant shows the trouble?"
  candidates: ["roots", "stem or trunk", "leaves", "flowers", "fruit or pods", "whole plant"]
  examples:
    "roots": ["pulled one, galls underground", "taproot black and stringy", "feeder rootlets eaten"]
    "stem or trunk": ["bark splitting with gum", "stalk hollow and snapping", "canker on the bole, foliage still fine"]
    "leaves": ["patta curling", "brown spots with halo on blades", "fronds cut in V shapes"]
    "flowers": ["blossoms brown and fall", "petals streaked by thrips", "mango bloom turning black"]
    "fruit or pods": ["pomegranates bursting", "scabs on the guavas, leaves ok", "berries rotting in bunch"]
    "whole plant": ["dead top to bottom overnight", "everything stunted and weak", "entire bush dried"]
  none: ["pump not starting", "crop looks healthy no issue"]
