# Model-written and model-labelled training tasks.
- kind: yes-no
  language: en
  pairs:
    - ["Did the farmer mulch?", "no straw so I mulched with banana leaves", "no straw so I did without mulch"]
    - ["The donkey is sick.", "punda isnt himself, runny nose and wont eat", "punda is himself again, no runny nose, eats all"]
    - ["Was the cotton picked in time?", "not a boll left out when the storm hit", "not a boll picked when the storm hit"]
    - ["Is the app not showing prices?", "mandi page is just blank", "mandi page isnt blank now, all rates there"]
    - ["Did they dig the pond?", "took 3 yrs of excuses but the pond's dug", "3 yrs of excuses and the pond's still a plan"]
    - ["The heifer is polled.", "she was born without horns and never grew any", "she wasnt dehorned and has a big pair"]
    - ["Does he use a soil probe?", "wouldnt be without my moisture probe", "manage fine without a moisture probe"]
    - ["Is the caller in distress?", "crop's gone, debts, i cant cope anymore", "crop's in, no debts, cant complain"]
    - ["The order was not complete.", "trays came but no cocopeat, I'd paid for both", "trays and cocopeat came, nothing left out"]
    - ["Did the neighbour's spray drift over?", "he says it didnt drift but lab found his dicamba on my beans", "i thought it drifted but lab found none of his dicamba on my beans"]
    - ["Are the melons ripe?", "no need to wait, melons slip right off the vine", "need to wait, melons wont slip yet"]
    - ["The farmer has crop insurance.", "we arent uninsured, thank god, wheat's covered", "we arent insured, god help us, wheat's not covered"]
    - ["Did the ducks eat the seedlings?", "couldnt keep the ducks off, seedlings all eaten", "ducks couldnt get at them, seedlings all fine"]
    - ["Was the milk rejected?", "dairy wouldnt take this morning's can", "dairy had no problem with this morning's can"]
- kind: yes-no
  language: en
  pairs:
    - ["Did the tests pass?", "CI green, no failures", "CI red, no passes"]
    - ["The jury convicted him.", "Jurors did not believe his alibi and found him guilty.", "Jurors did not doubt his alibi and found him not guilty."]
    - ["Is there parking?", "no shortage of spaces out back", "no spaces anywhere, front or back"]
    - ["Was the fee not waived?", "asked nicely, still had to pay the 35", "asked nicely, didnt have to pay the 35"]
    - ["Has she moved house?", "she doesnt live at the old flat anymore", "she nearly left the old flat but stayed on"]
    - ["The scan was normal.", "CT head: no abnormality.", "CT head: no bleed, but a 2 cm mass."]
    - ["Did the plumber come?", "plumber came, didnt fix it", "plumber didnt come, fixed it myself"]
    - ["Is there a deadline today?", "bids not in by 5 this evening wont count", "bids arent due this evening, you have till June"]
    - ["He has never been abroad.", "dad has yet to leave the country", "theres hardly a country dad hasnt been to"]
    - ["Do the shoes fit?", "neither tight nor loose, spot on", "neither the 8 nor the 9 goes on"]
    - ["Is the power back?", "not on candles anymore, lights came on at 6", "lights were meant to be on at 6, still on candles"]
    - ["The customer accepted the offer.", "The discount was too good to refuse so I signed.", "The discount was too small to tempt me."]
    - ["Is this a phishing attempt?", "Dont tell anyone, reply with your password or lose access", "Dont tell anyone your password, we will never ask for it"]
    - ["Did they rehearse?", "never went on stage without a run-through", "went on stage without ever a run-through"]
- kind: multi-label
  language: en
  question: "What is the complaint about the seed?"
  candidates: {"poor germination": "Few seeds sprouted.", "off-types": "Plants are not the variety on the label.", "short weight": "Less in the pack than stated.", "expired": "Past its valid date.", "damaged pack": "Bag torn or unsealed.", "overpriced": "Sold above the proper price."}
  labelled:
    - ["only 3 in 10 came up, then i saw use by 2019", ["poor germination", "expired"]]
    - ["sprouted fine but half are tall red, I bought dwarf white", ["off-types"]]
    - ["seal broken, 1.6kg in a 2kg bag, charged 200 over MRP", ["damaged pack", "short weight", "overpriced"]]
    - ["no complaint, good stand", []]
    - ["date is ok, price ok, nothing emerged", ["poor germination"]]
    - ["paid double the list rate for a mix of three different rices", ["overpriced", "off-types"]]
    - ["sack ripped and label validity ended last may", ["damaged pack", "expired"]]
    - ["says 1000 seeds i counted 700 and most of those never grew", ["short weight", "poor germination"]]
    - ["full weight but mice had holed the packet", ["damaged pack"]]
    - ["hail flattened it in july, not ur fault", []]
- kind: multi-label
  language: en
  question: "What is in the animals' current ration?"
  candidates: {"fresh forage": "Grazed or cut green plants.", "hay or straw": "Dried roughage.", "silage": "Fermented forage.", "grain": "Cereal kernels, whole or ground.", "protein meal": "Oilseed cakes or fishmeal.", "minerals": "Salt, licks and premixes."}
  labelled:
    - ["chopped green napier + 2kg sunflower cake + a lick", ["fresh forage", "protein meal", "minerals"]]
    - ["clamp ran out so its hay and rolled barley", ["hay or straw", "grain"]]
    - ["pasture only, no concentrates", ["fresh forage"]]
    - ["TMR: ensiled maize, soya meal, wheat straw", ["silage", "protein meal", "hay or straw"]]
    - ["cracked corn w limestone and DCP", ["grain", "minerals"]]
    - ["dry bhusa and mustard khali, no green available", ["hay or straw", "protein meal"]]
    - ["calf's on milk alone", []]
    - ["stopped the oats. baleage and rock salt", ["silage", "minerals"]]
    - ["out on ryegrass by day, scoop of sorghum grain at night", ["fresh forage", "grain"]]
    - ["what should i feed them?", []]
- kind: multi-label
  language: en
  question: "Which hazards does the farm worker report?"
  candidates: ["heat", "chemical exposure", "unguarded machinery", "fall from height", "dust", "dangerous animals", "heavy lifting"]
  labelled:
    - ["picking in 43 degrees while they spray the next row over us", ["heat", "chemical exposure"]]
    - ["pto shaft has no cover and silo ladder is missing rungs", ["unguarded machinery", "fall from height"]]
    - ["no chemicals here but 70kg sacks all day in a cloud of chaff", ["heavy lifting", "dust"]]
    - ["bull has pinned two of us", ["dangerous animals"]]
    - ["guards fitted, shade provided, no concerns", []]
    - ["climb palms w no harness, cobras at the bottom, carry 50kg bunches", ["fall from height", "dangerous animals", "heavy lifting"]]
    - ["hands burn from the sheep dip", ["chemical exposure"]]
    - ["thresher belt is open and we cough from the powder in the air", ["unguarded machinery", "dust"]]
    - ["loads are light, its the sun, two fainted", ["heat"]]
    - ["wages are late", []]
- kind: multi-label
  language: en
  question: "What does the student need help with?"
  candidates: {"funding": "Loans, grants and fees.", "accommodation": "Somewhere to live.", "deadline": "More time for assessed work.", "wellbeing": "Stress and mental health.", "course change": "Switching subject or module."}
  labelled:
    - ["panic attacks again, can i hand in a week later", ["wellbeing", "deadline"]]
    - ["bursary hasnt landed and I need a room from the 1st", ["funding", "accommodation"]]
    - ["not stressed, just want to swap law for history", ["course change"]]
    - ["evicted, cant pay tuition, need an extension on the essay", ["accommodation", "funding", "deadline"]]
    - ["all sorted thx", []]
    - ["money's fine. can i see a counsellor", ["wellbeing"]]
    - ["if i transfer to nursing how do i get the grant", ["course change", "funding"]]
    - ["need out of these halls, and someone to talk to about feeling so low", ["accommodation", "wellbeing"]]
    - ["gym opening times?", []]
    - ["48 more hrs for the lab report pls", ["deadline"]]
- kind: levels
  ordered: true
  language: en
  question: "How soon does the mechanic need to come?"
  candidates: {"whenever": "No time pressure.", "within days": "Needed for work starting soon.", "right now": "Work has stopped and every hour costs."}
  examples:
    "whenever": ["baler's parked till next summer, look when ur passing", "engine is totally dead but its the spare, never use it", "no rush, radio crackles", "service sometime over winter", "small dent, not bothered"]
    "within days": ["drilling starts monday, coulter needs a bearing", "not today but before the weekend pls", "slow leak, will last till thurs", "mower needed in 4 days, belt's frayed", "can borrow next door's till friday, then im stuck"]
    "right now": ["combine dead mid field rain in 3 hrs", "parlour vacuum down, 200 cows waiting", "only a fuse maybe but broiler fans are off and its 36C", "cant wait, whole picking crew stood idle", "chopper stopped, 6 trailers queued"]
- kind: mention
  language: en
  question: "What does the marked phrase describe in this post-harvest sentence?"
  candidates: {"commodity": "The harvested product.", "container": "What it is packed or kept in.", "treatment": "A process applied after harvest.", "storage pest": "An insect or rodent in store.", "toxin": "A poison formed in the product.", "facility": "A building or plant for handling produce."}
  examples:
    "commodity": ["[[Cowpea]] in hermetic bags escaped Callosobruchus without fumigation.", "depot found aflatoxin in our [[groundnuts]]", "[[onions]] go in mesh sacks after curing"]
    "container": ["Cowpea in [[hermetic bags]] escaped Callosobruchus without fumigation.", "onions go in [[mesh sacks]] after curing", "larger grain borer got in the [[drum]]"]
    "treatment": ["Cowpea in hermetic bags escaped Callosobruchus without [[fumigation]].", "onions go in mesh sacks after [[curing]]", "[[Hot water dipping]] at the packhouse reduced patulin in apples."]
    "storage pest": ["Cowpea in hermetic bags escaped [[Callosobruchus]] without fumigation.", "[[larger grain borer]] got in the drum"]
    "toxin": ["depot found [[aflatoxin]] in our groundnuts", "Hot water dipping at the packhouse reduced [[patulin]] in apples.", "elevator docked the wheat for [[DON]]"]
    "facility": ["Hot water dipping at the [[packhouse]] reduced patulin in apples.", "[[elevator]] docked the wheat for DON"]
  none: ["[[my wife]] does the winnowing", "Maize was stored until [[February]]."]
- kind: mention
  language: en
  question: "Which category fits the marked words?"
  candidates: {"soil chemistry": "Acidity, salts or nutrient levels.", "soil physics": "Structure, density or water movement.", "soil biology": "Living things in soil and their activity.", "crop performance": "Growth or yield of plants.", "management": "Something the farmer does."}
  examples:
    "soil chemistry": ["Liming lowered [[exchangeable aluminium]] and increased microbial biomass and pod yield.", "ground's [[too sour]] and sets like concrete, hardly a worm", "Green manuring raised [[available P]] and aggregate stability."]
    "soil physics": ["ground's too sour and [[sets like concrete]], hardly a worm", "Green manuring raised available P and [[aggregate stability]].", "Deep ripping improved [[infiltration]] and tiller number but cut mycorrhizal colonisation."]
    "soil biology": ["Liming lowered exchangeable aluminium and increased [[microbial biomass]] and pod yield.", "ground's too sour and sets like concrete, [[hardly a worm]]", "Deep ripping improved infiltration and tiller number but cut [[mycorrhizal colonisation]]."]
    "crop performance": ["Liming lowered exchangeable aluminium and increased microbial biomass and [[pod yield]].", "Deep ripping improved infiltration and [[tiller number]] but cut mycorrhizal colonisation.", "[[bigger cobs]] since we started adding compost"]
    "management": ["[[Liming]] lowered exchangeable aluminium and increased microbial biomass and pod yield.", "[[Deep ripping]] improved infiltration and tiller number but cut mycorrhizal colonisation.", "bigger cobs since we started [[adding compost]]"]
  none: ["Soils were sampled in [[northern Ghana]].", "read about worms in [[a magazine]]"]
