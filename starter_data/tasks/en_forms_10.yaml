# Model-written and model-labelled training tasks.
- kind: yes-no
  language: en
  pairs:
    - ["Does the cow have mastitis?", "not milk fever, vet says mastitis", "not mastitis, vet says milk fever"]
    - ["The wheat has lodged.", "hardly any wheat left standing after the gale", "gale or not, none of the wheat went down"]
    - ["Did the farmer get urea?", "queued 6 hrs and didnt leave empty handed, 2 bags urea", "queued 6 hrs for 2 bags urea and left empty handed"]
    - ["Was the field not ploughed?", "sowed straight into stubble, plough stayed in the shed", "didnt sow straight into stubble, plough went through first"]
    - ["Is the crop irrigated?", "we dont depend on rain, theres a pivot on it", "we depend on rain, theres no pivot or pump"]
    - ["The birds were culled.", "appeal got nowhere, they destroyed the flock", "appeal worked, they spared the flock"]
    - ["Does the farmer want to stop the messages?", "no more of these sms please", "no sms this week? please dont drop me"]
    - ["Is the price acceptable to the seller?", "wouldnt say no to 240 a tonne, deal", "wouldnt get out of bed for 240 a tonne"]
    - ["There is no shade over the coffee.", "our coffee is in full sun, not a tree above it", "our coffee is never in full sun, trees all above it"]
    - ["Did the transplants recover?", "thought they'd never pick up but all are standing", "thought they'd pick up but none are standing"]
    - ["Has the manure been spread?", "heap's not in the yard now, its all on the meadow", "heap's not on the meadow yet, its all in the yard"]
    - ["The son will take over the farm.", "my boy wants nothing more than to farm here, deeds go to him in june", "my boy wants nothing to do with the farm, selling in june"]
    - ["Is more information needed to give advice?", "my plant is not ok help", "tomato, 6 wks, lab confirmed early blight, not sprayed yet, which fungicide for 1 acre"]
    - ["Were the eggs fertile?", "candled them, no clears, veins in all 12", "candled them, no veins, all 12 clear"]
- kind: yes-no
  language: en
  pairs:
    - ["Did the intercrop outyield the sole crop?", "The sole crop never matched the intercrop's yield.", "The intercrop never matched the sole crop's yield."]
    - ["The virus infects goats.", "Goats are not immune and readily catch the virus.", "Goats are not susceptible and never catch the virus."]
    - ["Was the subsidy scrapped?", "The diesel rebate did not survive the budget.", "The diesel rebate was not touched in the budget."]
    - ["Is the pesticide not approved?", "Its authorisation lapsed and was never renewed.", "Its authorisation was renewed and never lapsed."]
    - ["Did salinity affect germination?", "Germination fell with salinity, though root length did not.", "Root length fell with salinity, though germination did not change."]
    - ["The shipment cleared quarantine.", "Inspectors found nothing and released the mangoes.", "Inspectors found larvae and released none of the mangoes."]
    - ["Is the trait heritable?", "The variation is not merely environmental; h2 was 0.7.", "The variation is merely environmental; h2 did not differ from zero."]
    - ["Did the herders migrate?", "Lacking pasture, they could not avoid trekking south.", "Lacking permits, they could not trek south and stayed."]
    - ["The nitrate limit was never breached.", "All wells stayed under the limit throughout.", "All wells but two stayed under the limit."]
    - ["Can the meat be eaten?", "Carcass passed, no lesions.", "Carcass condemned, no part fit."]
    - ["Does the tractor have a roll bar?", "We don't run it without the ROPS, which is bolted on.", "We run it without the ROPS, which was cut off."]
    - ["The forecast was accurate.", "The yield model was not off by even 1%.", "The yield model was not even close."]
    - ["Is the claim suspicious?", "claims hail on a day with no storm, on a plot he never sowed", "claims hail on the day of the storm, photos match, no discrepancies"]
    - ["Did bees visit the flowers?", "No flower went unvisited by bees.", "No flower was visited by bees."]
- kind: multi-label
  language: en
  question: "Which control methods is the grower using?"
  candidates: {"chemical": "Synthetic pesticides.", "biological": "Living predators, parasites or microbes.", "botanical": "Extracts made from plants.", "traps and barriers": "Nets, lures and sticky cards.", "hand removal": "Picking off pests or pulling sick plants.", "resistant variety": "A cultivar bred to withstand the problem."}
  labelled:
    - ["yellow cards up and Encarsia released, no sprays", ["traps and barriers", "biological"]]
    - ["kids squash the egg masses, then i spray lambda", ["hand removal", "chemical"]]
    - ["neem kernel juice weekly, pheromone lures, and rogue out any curled plants", ["botanical", "traps and barriers", "hand removal"]]
    - ["quit cypermethrin, only Beauveria now", ["biological"]]
    - ["doing nothing, just praying", []]
    - ["planted a blight-proof cultivar but still give one mancozeb", ["resistant variety", "chemical"]]
    - ["garlic chilli brew + mesh over the brassicas", ["botanical", "traps and barriers"]]
    - ["couldnt get nets so its Coragen", ["chemical"]]
    - ["wilt-immune hybrid, with trichoderma in the holes", ["resistant variety", "biological"]]
    - ["go out with a torch and collect the slugs", ["hand removal"]]
- kind: multi-label
  language: en
  question: "What will the loan be spent on?"
  candidates: {"Inputs": "Seed, fertiliser and sprays.", "Livestock": "Buying animals.", "Irrigation": "Wells, pumps and pipes.", "Wages": "Paying workers.", "Construction": "Sheds and stores.", "Household": "Family needs outside the farm."}
  labelled:
    - ["2 murrah buffalo and a shed to put them in", ["Livestock", "Construction"]]
    - ["not for the wedding, its for DAP and paying the transplanting gang", ["Inputs", "Wages"]]
    - ["deepen the bore, buy hybrid seed, rest for daughter's college", ["Irrigation", "Inputs", "Household"]]
    - ["already own the cows, need to build a parlour", ["Construction"]]
    - ["whats the interest rate", []]
    - ["hospital bill and 200 chicks", ["Household", "Livestock"]]
    - ["sprinkler set", ["Irrigation"]]
    - ["owe my pickers 3 weeks, also putting up an onion store", ["Wages", "Construction"]]
    - ["have fertiliser. want ten ewes and a solar pump for the veg plot", ["Livestock", "Irrigation"]]
    - ["fungicide, and food for the family till harvest", ["Inputs", "Household"]]
- kind: multi-label
  language: en
  question: "What does the beekeeper find at this inspection?"
  candidates: ["mites", "queen missing", "swarm preparations", "low food stores", "brood disease", "raiders"]
  labelled:
    - ["varroa drop 30/day and frames light as a feather, no honey", ["mites", "low food stores"]]
    - ["Q seen. 8 charged cells along bottom bars, box packed", ["swarm preparations"]]
    - ["no eggs no HM, wasps in and out helping themselves", ["queen missing", "raiders"]]
    - ["ropey stinking larvae, starving, red specks riding on the workers", ["brood disease", "low food stores", "mites"]]
    - ["no varroa, laying well, 2 supers full", []]
    - ["plenty of stores but chalk mummies on the floor", ["brood disease"]]
    - ["hornets at the entrance and getting in, nothing left in the combs to eat", ["raiders", "low food stores"]]
    - ["laying workers only, she's long gone. sugar roll 9 per 100", ["queen missing", "mites"]]
    - ["about to swarm i reckon, also some EFB", ["swarm preparations", "brood disease"]]
    - ["smoker went out twice", []]
- kind: multi-label
  language: en
  question: "Which symptoms does the patient have?"
  candidates: ["headache", "fever", "vomiting", "rash", "dizziness", "breathlessness"]
  labelled:
    - ["head pounding, threw up twice", ["headache", "vomiting"]]
    - ["no temp but itchy red blotches all over", ["rash"]]
    - ["room spins when i stand and im winded after 3 stairs", ["dizziness", "breathlessness"]]
    - ["39.5, spots on chest, cant keep water down", ["fever", "rash", "vomiting"]]
    - ["Denies SOB, N/V, dizziness. Here for repeat script.", []]
    - ["burning up + migraine", ["fever", "headache"]]
    - ["stopped being sick yesterday, just lightheaded now", ["dizziness"]]
    - ["hives and struggling for air after prawns", ["rash", "breathlessness"]]
    - ["my son has the fever, i only have a sore head", ["headache"]]
    - ["twisted ankle", []]
- kind: levels
  ordered: true
  language: en
  question: "What is the tone of this post about farm policy?"
  candidates: {"hostile": "Angry or contemptuous.", "sceptical": "Doubtful or mildly critical.", "factual": "Gives no opinion.", "hopeful": "Cautiously in favour.", "enthusiastic": "Warmly and strongly in favour."}
  examples:
    "hostile": ["these clowns never set foot on a farm. shove your scheme", "thanks minister for bankrupting us, real genius", "daylight robbery, tractors to parliament NOW", "not one of those liars deserves a vote"]
    "sceptical": ["hmm believe it when i see the money", "not sure the new grant reaches small guys", "nice idea, doubt it'll work", "seems a lot of forms for not much"]
    "factual": ["applications open 1 feb close 31 march", "no change to the support price this yr", "new slurry rules apply above 50 cows", "protest and bill debate both on tuesday"]
    "hopeful": ["not perfect but a step the right way", "might actually help, fingers crossed", "hedge payment looks half decent", "dont hate it. could work for us"]
    "enthusiastic": ["best thing done for farmers in my lifetime!!", "cannot thank them enough, changed our whole village", "YES finally, love every line of it", "never thought id cheer a budget but wow"]
- kind: mention
  language: en
  question: "What does the marked name refer to?"
  candidates: {"plant variety": "A named cultivar.", "animal breed": "A named breed of livestock.", "place": "A geographic location.", "disease": "An illness of plants or animals.", "product brand": "A trade name of a chemical or machine.", "organisation": "An institute, agency or firm."}
  examples:
    "plant variety": ["[[Cavendish]] plantings in Mindanao are falling to Panama disease.", "dug the first [[Yukon Gold]] today", "[[Valencia]] yields more juice than navels.", "IITA released [[TME 419]] against mosaic."]
    "animal breed": ["our [[Jersey]] calved last night", "put a [[Suffolk]] over the ewes", "the [[Leghorns]] died of Newcastle"]
    "place": ["Cavendish plantings in [[Mindanao]] are falling to Panama disease.", "early potatoes shipped from [[Jersey]]", "beet lifting has begun in [[Suffolk]]", "Orchards around [[Valencia]] were flooded."]
    "disease": ["Cavendish plantings in Mindanao are falling to [[Panama disease]].", "the Leghorns died of [[Newcastle]]", "bought-in cow tested positive for [[Johne's]]"]
    "product brand": ["sprayed [[Karate]] for the bollworm", "hitched the drill to the [[Fastrac]]", "Syngenta advises [[Amistar]] at flag leaf."]
    "organisation": ["[[IITA]] released TME 419 against mosaic.", "[[Syngenta]] advises Amistar at flag leaf.", "reported the dead swans to [[Defra]]"]
  none: ["our Jersey calved at [[Easter]]", "[[Grandma]] always grew King Edwards"]
- kind: mention
  language: en
  question: "What is the marked phrase in this building-site note?"
  candidates: {"material": "What things are made from.", "tool": "What work is done with.", "building element": "A part of the structure.", "defect": "Something wrong with the work.", "trade": "A kind of worker."}
  examples:
    "material": ["brickie patched the crack in the gable with [[lime mortar]]", "sparky drilled the [[oak]] joist with an SDS", "[[Concrete]] in the footing shows honeycombing."]
    "tool": ["sparky drilled the oak joist with an [[SDS]]", "[[laser level]] shows sagging in the lintel", "plasterer left his [[hawk]] on the stairs"]
    "building element": ["brickie patched the crack in the [[gable]] with lime mortar", "Concrete in the [[footing]] shows honeycombing.", "laser level shows sagging in the [[lintel]]"]
    "defect": ["brickie patched the [[crack]] in the gable with lime mortar", "Concrete in the footing shows [[honeycombing]].", "laser level shows [[sagging]] in the lintel"]
    "trade": ["[[brickie]] patched the crack in the gable with lime mortar", "[[sparky]] drilled the oak joist with an SDS", "[[plasterer]] left his hawk on the stairs"]
  none: ["roofer is back on [[wednesday]]", "left my [[sandwich]] on the scaffold"]
