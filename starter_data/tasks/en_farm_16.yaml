# Model-written and model-labelled training tasks.
- kind: sorting
  language: en
  question: "Which advisory bulletin section does this line come from?"
  candidates:
    "Outlook": "The forecast itself."
    "Sowing advice": "What, when and how to plant."
    "Nutrients": "Feeding crops."
    "Water": "Irrigating and draining."
    "Pest watch": "Insects and diseases to act on."
    "Harvest care": "Gathering and protecting produce."
    "Livestock": "Care of animals."
  examples:
    "Outlook": ["partly cloudy, max 33-35, winds SW 12kmph", "isolated thundershowers on 14th and 15th", "dry weather likely to prevail"]
    "Sowing advice": ["take up ragi after 75mm rain is received", "prefer short duration horsegram as contingency", "use 20% extra seed if late"]
    "Nutrients": ["postpone urea till rain stops", "spray 1% KNO3 at boll stage", "apply gypsum at 45 DAS"]
    "Water": ["open channels to let out excess", "light evening irrigation to wheat", "skip this weeks turn as soil is moist"]
    "Pest watch": ["humid weather favours blast, use tricyclazole", "erect bird perches against pod borer", "monitor for whitefly"]
    "Harvest care": ["cover threshed heaps with tarpaulin", "pick mature pods before showers", "dry to 12% before binning"]
    "Livestock": ["let buffaloes wallow at noon", "gunny curtains on poultry sheds", "give ET vaccine to sheep before rains"]
  none: ["issued by the nodal officer, bulletin no 48", "polling booths open at 7"]
- kind: sorting
  language: en
  question: "What is the banana grower asking about?"
  candidates: ["suckers and plantlets", "wilt diseases", "weevils", "propping", "bunch care", "ripening"]
  examples:
    "suckers and plantlets": ["sword or water type for new garden", "tc plants 2 months old ready?", "where to get clean mpologoma to plant"]
    "wilt diseases": ["bxw male bud shrivels", "panama yellowing stem splits", "tr4 signs"]
    "weevils": ["corm full of tunnels and grubs", "split stem traps for the black beetle", "cosmopolites control"]
    "propping": ["heavy ones leaning use bamboo?", "tie with rope against wind", "forked poles how many"]
    "bunch care": ["blue sleeves when", "remove last hand for bigger fingers", "cover to avoid sun marks"]
    "ripening": ["ethylene chamber hours", "turn yellow evenly without carbide", "put avocado in the sack to speed them?"]
  none: ["lorry price to kampala", "beans spacing"]
- kind: sorting
  language: en
  question: "What kind of harm does the farm accident note record?"
  candidates:
    "Machinery": "Caught in or struck by equipment."
    "Chemical": "Exposure to pesticides or fumes."
    "Animal": "Kicks, bites and stings."
    "Fall": "Dropping from a height."
    "Electrical": "Shock from wiring."
    "Heat": "Illness from sun and exertion."
  examples:
    "Machinery": ["fingers in chaff cutter", "scarf pulled into pto", "tractor overturned on him"]
    "Chemical": ["pinpoint pupils after day of spraying", "entered store under phosphine", "leaking knapsack burnt his back"]
    "Animal": ["kicked while milking", "viper in the bund", "swarm attacked tractor driver"]
    "Fall": ["slipped from palm", "went through barn roof", "off top of hay stack"]
    "Electrical": ["touched starter box wet hands", "irrigation pipe hit overhead line", "current in the fence from mains"]
    "Heat": ["collapsed cutting cane at 2pm, 46C", "cramps no water all day", "fainted in hot polyhouse"]
  none: ["first aid box restocked", "seed arrived late"]
- kind: sorting
  language: en
  question: "Which pulse-crop query type is it?"
  candidates:
    "Inoculation": "Rhizobium and root nodules."
    "Pod pests": "Insects in flowers and pods."
    "Wilt and root rot": "Soil-borne diseases."
    "Flower drop": "Shedding without pest attack."
    "Storage": "Bruchids and safe keeping."
    "Support price": "Government buying rate."
  examples:
    "Inoculation": ["culture packet with gur solution", "no pink knots on soya roots", "biofix per 15kg beans"]
    "Pod pests": ["maruca webbing in cowpea", "green larva half inside ghenti", "pod fly in tur"]
    "Wilt and root rot": ["chana drying in patches, black inside root", "macrophomina in moong", "lentil collar white fungus"]
    "Flower drop": ["blooms falling in heat no insect", "arhar phool jhadna after fog", "naa to hold the flowers"]
    "Storage": ["dhora in kept urad", "oil coating for next yr seed", "white eggs on beans in drum"]
    "Support price": ["msp of masoor", "what will govt pay for tur", "declared rate for gram this rabi"]
  none: ["weedicide for peas", "cylinder subsidy"]
- kind: large
  language: en
  question: "What is the caller's request in one phrase?"
  candidates:
    "Rain information": "Forecast for the area."
    "Rate information": "Produce prices."
    "Instalment enquiry": "Cash benefit not received."
    "Card loan": "Farm credit card."
    "Soil card": "Soil sampling and report."
    "Seed quantity": "Seed needed per area."
    "Hybrid selection": "Which cultivar."
    "Basal and top dose": "Fertiliser amounts."
    "Caterpillar control": "Larvae on crops."
    "Fungal control": "Spots, rots and mildews."
    "Weedicide": "Chemical weed control."
    "Fruit drop": "Premature shedding."
    "Stray animals": "Keeping beasts out of fields."
    "Milk yield": "Raising dairy output."
    "Fish culture": "Pond rearing."
    "Orchard layout": "Pits and distances for trees."
  examples:
    "Rain information": ["mausam jankari barmer", "any showers this week"]
    "Rate information": ["isabgol bhav", "cabbage price at hubli"]
    "Instalment enquiry": ["samman nidhi not credited", "when next 2000"]
    "Card loan": ["kcc renewal", "limit on 3 acre"]
    "Soil card": ["shc not received", "how to give mitti sample"]
    "Seed quantity": ["kg per bigha of methi", "beej dar for hybrid maize"]
    "Hybrid selection": ["best bt for light soil", "name good watermelon"]
    "Basal and top dose": ["npk for barley", "how much urea at 40 days"]
    "Caterpillar control": ["lat in chana", "spodoptera in soybean"]
    "Fungal control": ["alternaria in mustard", "downy in cucumber"]
    "Weedicide": ["grass killer in groundnut", "clodinafop dose"]
    "Fruit drop": ["small mangoes falling", "mosambi shedding pea size"]
    "Stray animals": ["blue bull menace", "loose cows eating wheat"]
    "Milk yield": ["buffalo came down to 4 litre", "doodh badhane ka upay"]
    "Fish culture": ["grass carp feeding", "manuring talab for rohu"]
    "Orchard layout": ["aonla plant to plant", "pit size for sapota"]
  none: ["tractor insurance transfer", "wanted cricket score"]
- kind: sorting
  language: en
  question: "Which side of livestock keeping is the SMS about?"
  candidates:
    "Health": "Illness, parasites and vaccines."
    "Feeding": "Forage, rations and water."
    "Breeding": "Mating, pregnancy and breeds."
    "Shelter": "Housing and bedding."
    "Money": "Costs, prices and buyers."
  examples:
    "Health": ["my cow refuses feed n has swollen glands", "dawa for fleas on chicks", "rabbit ears crusty", "goat coughing blood"]
    "Feeding": ["can sheep take sisal waste", "wat to give pregnant cow in dry season", "hydroponic barley for pigs gud?"]
    "Breeding": ["cocks per 30 hens", "can a buck serve his daughter", "toggenburg cross with local?"]
    "Shelter": ["iron sheet or thatch for goats", "sawdust depth on floor", "pen size 4 two sows"]
    "Money": ["how much is a bale of hay selling, i have 200", "profit from 100 layers", "who buys rabbit in thika"]
  none: ["when to plant millet", "good night all"]
