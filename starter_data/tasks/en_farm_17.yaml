# Model-written and model-labelled training tasks.
- kind: sorting
  language: en
  question: "Which aspect of the crop does the caller want to discuss?"
  candidates:
    "Establishment": "Land work, seed rate, sowing and transplanting."
    "Genotype": "Varieties and hybrids."
    "Nourishment": "Fertiliser, manure and micronutrients."
    "Moisture": "Irrigation and drainage."
    "Biotic stress": "Insects, diseases and weeds."
    "Abiotic stress": "Injury from cold, heat or salts."
    "Disposal of produce": "Storage, price and sale."
  examples:
    "Establishment": ["asked about sowing depth of coriander", "transplanting age of onion", "bed planting of hybrid maize how"]
    "Genotype": ["rh 725 features", "asked name of bold seeded gram", "salt tolerant wheat which one"]
    "Nourishment": ["sagarika and npk in paddy", "asked manure for jasmine", "zinc with first irrigation"]
    "Moisture": ["how many waterings for isabgol", "sprinkler hours in groundnut", "remove standing water from til"]
    "Biotic stress": ["white rust in raya", "asked about hoppers", "doob grass problem in cane"]
    "Abiotic stress": ["cold injury in boro", "loo burning young citrus", "tip burn from khara soil"]
    "Disposal of produce": ["where to sell quinoa", "keeping garlic 6 months", "rate of fennel"]
  none: ["kcc interest", "calf has diarrhoea"]
- kind: sorting
  language: en
  question: "What is the hatchery or fingerling note about?"
  candidates:
    "Broodstock": "Keeping parent fish."
    "Spawning": "Inducing and stripping."
    "Egg incubation": "Care until hatch."
    "Larval food": "First feeds."
    "Grading": "Sorting by size."
    "Dispatch": "Packing and live transport."
  examples:
    "Broodstock": ["parents on 35% protein, sexes apart", "replace 5 yr old females", "new wild males in holding pond"]
    "Spawning": ["ovaprim 0.5ml/kg at 9pm", "milt poor from second male", "latency 10h eggs flowed"]
    "Egg incubation": ["jars rolling too hard", "many gone white on the net", "hatch rate 70 at 28C"]
    "Larval food": ["artemia 4 times daily", "rotifer culture crashed", "yolk sac gone start 0.2mm"]
    "Grading": ["shooters removed", "passed thru 4mm sieve", "split into 3 size tanks"]
    "Dispatch": ["500 per oxygen bag", "starve before 6 hr trip", "DOA 3% at customer"]
  none: ["fence repaired", "smoked fish price"]
- kind: sorting
  language: en
  question: "What is the vineyard message about?"
  candidates: ["pruning", "berry sizing", "mildew", "insects", "residue limits", "raisins"]
  examples:
    "pruning": ["forward cut on 5 oct ok?", "how many buds per cane to leave", "april back cutting late"]
    "berry sizing": ["ga dip at 4mm", "cppu dose for 18mm", "girdling for bigger fruit"]
    "mildew": ["oily spots, white down below", "bhuri on bunches", "plasmopara after pruning rain"]
    "insects": ["udadya beetle on buds", "mealybug under bark", "thrips scarring berries"]
    "residue limits": ["sample failed for europe", "lab detected 6 molecules", "mrl of mildew spray for export"]
    "raisins": ["dipping oil and carbonate", "bedana turning brown on racks", "kg dry from 4 kg fresh"]
  none: ["trellis wire rate", "onion nursery"]
- kind: large
  language: en
  question: "Which item is the customer at the farm supply shop after?"
  candidates: ["vegetable seed", "cereal seed", "fertiliser", "lime", "insecticide", "fungicide", "herbicide", "sprayer", "hand tools", "irrigation parts", "protective clothing", "poultry feed", "cattle feed", "dewormer", "storage bags", "fencing"]
  examples:
    "vegetable seed": ["gloria cabbage 25g", "tin of red bombay onion"]
    "cereal seed": ["pan 53 10kg", "sorghum for planting 2 pkts"]
    "fertiliser": ["one CAN one DAP", "half bag 15-15-15"]
    "lime": ["the white powder for acid soil", "dolomite 5 bags"]
    "insecticide": ["cypermethrin 100ml", "something for cabbage worms"]
    "fungicide": ["copper oxychloride", "for tomato blight"]
    "herbicide": ["butachlor 1L", "to kill grass before planting"]
    "sprayer": ["16L knapsack", "back pump for putting herbicide"]
    "hand tools": ["2 jembes and a panga", "secateurs"]
    "irrigation parts": ["drip connectors", "2 inch foot valve"]
    "protective clothing": ["gloves and respirator", "overall for spraying"]
    "poultry feed": ["chick crumbs", "broiler finisher"]
    "cattle feed": ["dairy meal 50", "calf pellets"]
    "dewormer": ["levamisole for 10 goats", "fluke drench"]
    "storage bags": ["triple layer pics", "airtight sacks for maize"]
    "fencing": ["barbed roll and u nails", "chain link 6ft"]
  none: ["airtime 100", "cooking oil"]
- kind: sorting
  language: en
  question: "What does the farmer say happened after following the advice?"
  candidates:
    "Worked": "The problem was solved."
    "Failed": "Applied it, with no benefit."
    "Made it worse": "It caused new damage."
    "Too early": "Applied, result not yet known."
    "Not applied": "Did not carry it out."
  examples:
    "Worked": ["worms all dead by morning", "crop green again", "cow back to 10 litres"]
    "Failed": ["sprayed twice same as before", "no change at all", "did as told whitefly still there"]
    "Made it worse": ["leaves burnt after that dose", "flowers all dropped from the spray", "calf got sicker on it"]
    "Too early": ["put it only yesterday", "done, will know at harvest", "drenched today waiting"]
    "Not applied": ["shop didnt have it", "no money so left", "rain came couldnt spray"]
  none: ["who is calling", "tell me todays onion price"]
