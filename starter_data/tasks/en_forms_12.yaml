# Model-written and model-labelled training tasks.
- kind: yes-no
  language: en
  pairs:
    - ["Are there ticks on the cattle?", "dip did nothing, ears still full of ticks", "dip did it, nothing on the ears or anywhere now"]
    - ["The sugarcane was cut.", "gang didnt come till 4 but cane's all down", "gang was to come at 4 but cane's still standing"]
    - ["Did the farmer save seed?", "didnt eat all the beans, kept a tin for planting", "ate all the beans, didnt keep any for planting"]
    - ["Is the soil not draining?", "puddles sit there for a week", "puddles never sit there more than a minute"]
    - ["Did the bank approve the crop loan?", "no collateral and they still sanctioned it", "no collateral so they wouldnt sanction it"]
    - ["The pigs have water.", "trough's never empty, filled it again at noon", "trough's empty, never got filled at noon"]
    - ["Was the harvest delayed?", "couldnt get the combine in until 3 wks after it was due", "didnt have to wait a day for the combine"]
    - ["Does the message need a reply?", "you never said how much lime, pls tell", "never mind about the lime, found it"]
    - ["The farmer does not hire labour.", "nobody works here but family, unpaid", "family cant manage without the 3 men we pay"]
    - ["Did the bananas fall over?", "props didnt hold, half the bananas are down", "no props, yet not a banana down"]
    - ["Is the kale safe to pick?", "not been sprayed with anything, ever", "sprayed this morning, 14 day wait not over"]
    - ["She got a fair weight.", "no cheating at the weighbridge, matched my scale", "no way the weighbridge was right, 200kg under my scale"]
    - ["Has the farmer seen this disease before?", "not the first time ive had this smut", "never in my life had this smut till now"]
    - ["Did the trees bear this year?", "walnuts havent missed a crop, this year included", "walnuts havent given a crop, this year included"]
- kind: yes-no
  language: en
  pairs:
    - ["Did biochar raise soil pH?", "Biochar had no effect on yield but lifted pH by 0.6.", "Biochar lifted yield by 6% but had no effect on pH."]
    - ["The vaccine protected the flock.", "No vaccinated bird fell ill after challenge.", "No vaccinated bird stayed well after challenge."]
    - ["Is the marker not linked to the gene?", "Marker and gene segregated independently.", "No recombinants between marker and gene were found in 900 plants."]
    - ["Was the quota filled?", "Not a tonne of the sugar quota went unused.", "Not a tonne of the sugar quota was used."]
    - ["Is burning stubble legal there?", "The state has never outlawed stubble fires.", "The state no longer permits stubble fires."]
    - ["Earthworms were present.", "Worms were scarce but not absent.", "Worms were not just scarce but absent."]
    - ["Did the project reach its goal?", "It fell behind at first but did not miss its 5,000-farm goal.", "It led at first but did not reach its 5,000-farm goal."]
    - ["Does the crop need a pollinator variety?", "This plum will not fruit without another cultivar nearby.", "This plum will fruit without another cultivar nearby."]
    - ["The feed contains no antibiotics.", "Ration is unmedicated.", "Ration is never made without tylosin."]
    - ["Was the outbreak contained?", "No case occurred beyond the first farm.", "No cordon could hold it to the first farm."]
    - ["Is the evidence strong?", "Forty trials agree, with no exceptions.", "One pot trial, with no replicates."]
    - ["The cooperative is still trading.", "Despite rumours, the co-op has not folded.", "Despite promises, the co-op has not survived."]
    - ["Were the plots fertilised?", "No plot was left without NPK.", "All plots were left without NPK or manure."]
    - ["Did the ministry deny the shortage?", "Officials insisted there is no seed shortage.", "Officials did not dispute that seed is short."]
- kind: multi-label
  language: en
  question: "What does the farmer want the vet to do on the visit?"
  candidates: {"vaccinate": "Give preventive jabs.", "pregnancy check": "See whether animals are in calf or lamb.", "castrate": "Neuter males.", "foot care": "Trim or treat hooves.", "take samples": "Collect blood or dung for the lab.", "certificate": "Issue health papers."}
  labelled:
    - ["PD 30 cows and cut 4 bull calves", ["pregnancy check", "castrate"]]
    - ["jabs are done already, just need the export paperwork signed", ["certificate"]]
    - ["scan ewes, pull bloods, pare the tup's feet", ["pregnancy check", "take samples", "foot care"]]
    - ["geld the colt and give his tetanus booster", ["castrate", "vaccinate"]]
    - ["cancel tuesday, dont need you", []]
    - ["FMD shots + fit to travel letter", ["vaccinate", "certificate"]]
    - ["no scanning this time. two with sole ulcers to lift and dress", ["foot care"]]
    - ["swab the sows for the lab n see if theyre in pig", ["take samples", "pregnancy check"]]
    - ["overgrown claws on the bull, and BVD booster for heifers", ["foot care", "vaccinate"]]
    - ["your last bill was wrong", []]
- kind: multi-label
  language: en
  question: "Which sources of income does the household have?"
  candidates: ["crop sales", "livestock products", "wage work", "remittances", "own business", "pension or welfare"]
  labelled:
    - ["we sell tea leaf and my son sends from Qatar", ["crop sales", "remittances"]]
    - ["maize is only for eating. cash comes from milk and my kiosk", ["livestock products", "own business"]]
    - ["weeding for others by the day, widow's allowance, few eggs to neighbours for cash", ["wage work", "pension or welfare", "livestock products"]]
    - ["nothing coming in at all now", []]
    - ["wife is a salaried nurse, i market the barley and the wool", ["wage work", "crop sales", "livestock products"]]
    - ["daughter stopped sending. only the old age grant", ["pension or welfare"]]
    - ["run my own tailoring shop, cashews bring a bit in march", ["own business", "crop sales"]]
    - ["lost the factory job, we live off the onions we take to market", ["crop sales"]]
    - ["brother wires money monthly + army pension", ["remittances", "pension or welfare"]]
    - ["paid hand on a dairy, no animals of my own", ["wage work"]]
- kind: multi-label
  language: en
  question: "Which greenhouse conditions are out of range?"
  candidates: {"too hot": "Air temperature above target.", "too cold": "Air temperature below target.", "too humid": "Excess moisture in the air.", "low light": "Not enough sun or lamp light.", "feed strength": "Nutrient solution EC is wrong.", "pH": "Solution too acid or alkaline."}
  labelled:
    - ["41C at noon, RH 96, like a sauna", ["too hot", "too humid"]]
    - ["temp ok. EC 5.8 vs 2.5 target, pH 7.9", ["feed strength", "pH"]]
    - ["boiler tripped, 4 degrees, half the LEDs off and its gloomy", ["too cold", "low light"]]
    - ["all readings green, no alarms", []]
    - ["not cold, but dripping with condensation all day", ["too humid"]]
    - ["acid doser stuck on, tank at 3.5. vents jammed and plants cooking", ["pH", "too hot"]]
    - ["dirty plastic, seedlings stretching for sun; stock tank ran out so theyre on plain water", ["low light", "feed strength"]]
    - ["chilly, foggy inside and dark by 2", ["too cold", "too humid", "low light"]]
    - ["pH spot on, mix is double what it should be", ["feed strength"]]
    - ["trolley wheel broke", []]
- kind: multi-label
  language: en
  question: "What does the job advert offer?"
  candidates: {"remote work": "Working from home.", "health cover": "Medical or dental insurance.", "bonus": "Pay on top of salary.", "training": "Courses or qualifications.", "housing": "A place to live.", "vehicle": "A company car or van."}
  labelled:
    - ["WFH 3 days, BUPA, 10% annual incentive", ["remote work", "health cover", "bonus"]]
    - ["on site only. flat provided, van too", ["housing", "vehicle"]]
    - ["no commission, but we fund your ACCA", ["training"]]
    - ["must have own car and live locally. 12/hr", []]
    - ["work from anywhere + Udemy budget", ["remote work", "training"]]
    - ["live-in chef, share of profits at xmas", ["housing", "bonus"]]
    - ["dental & vision, company Tesla", ["health cover", "vehicle"]]
    - ["accommodation not included; 2k sign-on payment", ["bonus"]]
    - ["apprenticeship w college day, staff hostel, private medical", ["training", "housing", "health cover"]]
    - ["no need to ever come to the office", ["remote work"]]
- kind: levels
  ordered: true
  language: en
  question: "What is the sentiment of the post?"
  candidates: {"Negative": "Annoyed, sad or disappointed.", "Neutral": "States or asks something without feeling.", "Positive": "Glad, grateful or excited."}
  examples:
    "Negative": ["love it when the bus just doesnt show 🙃", "not my day. not my week tbh", "that finale was a waste of 8 yrs", "wish i could say the gig was good", "ugh monday", "best part of the trip was leaving"]
    "Neutral": ["match is at 3 not 4", "anyone got the wifi code", "watching Misery on ch4 at 9", "no post on bank holiday fyi", "changed trains at crewe", "Happy Valley road reopens tues"]
    "Positive": ["cant stop smiling rn", "this album is sick, no skips", "no more exams EVER 🎉", "not a bad way to spend a sunday ☀️", "was dreading it but had a blast", "nobody has better mates than me"]
- kind: mention
  language: en
  question: "What is the marked organism to the farmer in this sentence?"
  candidates: {"crop": "A plant grown on purpose.", "livestock": "An animal that is kept.", "pest": "An animal that damages crops.", "pathogen": "A microbe that causes disease.", "beneficial": "A wild or introduced organism that helps.", "weed": "An unwanted plant."}
  examples:
    "crop": ["Fusarium oxysporum wilted the [[Cajanus cajan]], but less where Trichoderma was added.", "sowed [[amaranth]] for market and the bindweed took it", "feral pigs dug up the [[taro]]"]
    "livestock": ["our [[pigs]] are on whey and barley", "Brucella melitensis was cultured from [[Capra hircus]].", "the [[geese]] we fatten for xmas love dandelions"]
    "pest": ["feral [[pigs]] dug up the taro", "Cotesia flavipes parasitised [[Chilo partellus]] in sorghum.", "migrating [[geese]] grazed off my wheat"]
    "pathogen": ["[[Fusarium oxysporum]] wilted the Cajanus cajan, but less where Trichoderma was added.", "[[Brucella melitensis]] was cultured from Capra hircus.", "lab found [[phytophthora]] in the raspberries"]
    "beneficial": ["Fusarium oxysporum wilted the Cajanus cajan, but less where [[Trichoderma]] was added.", "[[Cotesia flavipes]] parasitised Chilo partellus in sorghum.", "[[barn owls]] keep the voles down", "[[Bradyrhizobium]] fixed 90 kg N/ha."]
    "weed": ["sowed amaranth for market and the [[bindweed]] took it", "cant get the [[amaranth]] out of my soybeans, nothing kills it", "[[Echinochloa crus-galli]] cut rice yield by a third."]
  none: ["the pigs broke the [[gate]]", "Fusarium was stored in [[glycerol]]."]
- kind: mention
  language: en
  question: "What does the marked number express?"
  candidates: ["area", "seed rate", "spacing or depth", "concentration", "temperature", "rainfall", "age or duration", "price"]
  examples:
    "area": ["drilled [[14 ha]] at 180 kg/ha, 4 cm down", "got [[2 bigha]] of mustard, 45 days old"]
    "seed rate": ["drilled 14 ha at [[180 kg/ha]], 4 cm down", "Maize was sown at [[75,000 kernels per hectare]] after 40 mm fell."]
    "spacing or depth": ["drilled 14 ha at 180 kg/ha, [[4 cm]] down", "set the onion sets [[40 mm]] deep", "Saplings costing $3 each were planted [[6 x 6 m]]."]
    "concentration": ["Soil held [[12 mg/kg]] of zinc after 8 weeks at 25 C.", "spray [[2%]] urea if it stays under 30 degrees", "mix [[3 ml per litre]]"]
    "temperature": ["Soil held 12 mg/kg of zinc after 8 weeks at [[25 C]].", "ewe's reading [[104]] on the thermometer"]
    "rainfall": ["Maize was sown at 75,000 kernels per hectare after [[40 mm]] fell.", "[[two inches]] in the gauge overnight"]
    "age or duration": ["got 2 bigha of mustard, [[45 days]] old", "Soil held 12 mg/kg of zinc after [[8 weeks]] at 25 C."]
    "price": ["Saplings costing [[$3]] each were planted 6 x 6 m.", "ewes made [[104]] a head at the mart"]
  none: ["cow number [[104]] is lame", "See [[Table 3]] for soil data."]
