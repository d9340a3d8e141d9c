# Model-written and model-labelled training tasks.
- kind: yes-no
  language: en
  pairs:
    - ["Has the field been irrigated?", "canal came tuesday so gave water to the wheat, no problem", "canal didn't come tuesday so no water to the wheat, big problem"]
    - ["Is the cow eating?", "she hasn't stopped eating since morning", "she hasn't eaten since morning"]
    - ["The farmer received the subsidy.", "Never thought it would come but the drip subsidy is in my account", "Always thought it would come but the drip subsidy is not in my account"]
    - ["Were the goats vaccinated?", "Not one goat missed the PPR jab.", "Not one goat got the PPR jab."]
    - ["Is the pump not working?", "motor just hums, won't lift any water", "motor hums a bit but lifts water fine"]
    - ["Does it need an answer today?", "sprayer man is here waiting, how many ml per tank??", "no hurry, spraying is next month, how many ml per tank"]
    - ["The crop was grown without pesticide.", "we never sprayed these beans with anything", "we never got these beans through without spraying"]
    - ["Did they sell the onions?", "Rate wasn't good at Lasalgaon but let the whole lot go anyway", "Rate wasn't good at Lasalgaon so brought the whole lot home"]
    - ["Was a soil test done?", "Managed to get the soil tested before liming.", "Was going to get the soil tested before liming, ran out of time."]
    - ["There are aphids on the plants.", "no whitefly, but aphids all over the tips", "no aphids, but whitefly all over the tips"]
    - ["Is the loan still unpaid?", "I have yet to clear the KCC dues", "I don't owe anything on the KCC now"]
    - ["Did the seed germinate?", "maize came up without a single gap", "maize failed to come up, whole row is a gap"]
    - ["The writer does not own a tractor.", "we hire the neighbours Massey, never had our own", "neighbours hire our Massey, they never had their own"]
    - ["Should a vet be called?", "heifer straining 4 hrs, only one foot showing, cant get up", "heifer calved in an hour, no straining since, both up and feeding"]
- kind: yes-no
  language: en
  pairs:
    - ["Did the parcel arrive?", "Box turned up this morning, not a scratch on it", "Box was supposed to turn up this morning, not a sign of it"]
    - ["The customer wants a refund.", "dont send another one, just give my money back", "dont give my money back, just send another one"]
    - ["Does the patient have a fever?", "No cough. Temp 39.4 since last night.", "Cough since last night. Afebrile."]
    - ["Can the user not log in?", "reset pw twice and still locked out", "reset pw twice and no longer locked out"]
    - ["Will she attend the meeting?", "I wouldn't miss Thursday's meeting for anything", "I would have loved to make Thursday's meeting"]
    - ["The rent has been paid.", "It's not true that I skipped March rent, see the receipt", "It's true that I skipped March rent, so no receipt"]
    - ["Is this a safety risk?", "smell of gas by the boiler and it won't go away", "smell of fresh bread by the bakery and it won't go away"]
    - ["Did the flight leave?", "we nearly got cancelled but took off at 9", "we nearly took off at 9 but got cancelled"]
    - ["The form is not signed.", "He sent it back with the signature line blank.", "He signed and sent it back, nothing left blank."]
    - ["Did he pass the exam?", "didnt revise at all and still scraped through", "revised all week and still didnt scrape through"]
    - ["Does the room have wifi?", "None of our rooms is without wifi.", "None of our rooms comes with wifi."]
    - ["Is the dish free of nuts?", "made with seeds instead of cashews, no nuts at all", "made with cashews instead of seeds, no dairy at all"]
    - ["The manager approved the leave.", "Boss had no objection to my week off, signed it", "Boss refused to sign off my week off"]
    - ["Does this need a reply?", "Not sure which address to use, can you confirm?", "Got the address now, no need to confirm."]
- kind: multi-label
  language: en
  question: "Which problems does the farmer report?"
  candidates: {"insects": "Insects or their larvae attacking the crop.", "disease": "Fungal, bacterial or viral infection of plants.", "water shortage": "Too little rain or irrigation.", "weeds": "Unwanted plants competing with the crop.", "wild animals": "Damage by birds, boar, monkeys and the like.", "low prices": "Produce fetches too little."}
  labelled:
    - ["armyworm in the whorls and not a drop of rain for 3 weeks", ["insects", "water shortage"]]
    - ["no pests but striga is everywhere and baboons take the cobs", ["weeds", "wild animals"]]
    - ["late blight took half, trader offers 4 rs kg for the rest", ["disease", "low prices"]]
    - ["borewell dry, jassids on cotton, mandi rate below cost. what to do", ["water shortage", "insects", "low prices"]]
    - ["Plenty of water this year. Only trouble is rust on the leaves", ["disease"]]
    - ["quelea flocks finishing my sorghum", ["wild animals"]]
    - ["nutgrass choking the onions + thrips + purple blotch", ["weeds", "insects", "disease"]]
    - ["crop is clean, no disease no insects, when should i harvest", []]
    - ["Price is fine. It's the pigs from the forest and the empty canal that worry me", ["wild animals", "water shortage"]]
    - ["couch grass taking over, and cabbages sell for next to nothing anyway", ["weeds", "low prices"]]
    - ["lab says not a virus, just mealybugs", ["insects"]]
    - ["tractor battery is flat", []]
- kind: multi-label
  language: en
  question: "Which signs does the animal show?"
  candidates: ["Diarrhoea", "Fever", "Lameness", "Cough or laboured breathing", "Off feed", "Drop in milk", "Skin lesions"]
  labelled:
    - ["buffalo temp 105, not touching her fodder", ["Fever", "Off feed"]]
    - ["calf scouring and hacking all night, temp normal", ["Diarrhoea", "Cough or laboured breathing"]]
    - ["lumps all over the hide, body burning hot, 3 litres instead of 9", ["Skin lesions", "Fever", "Drop in milk"]]
    - ["eats well, no fever, but won't put weight on left hind", ["Lameness"]]
    - ["ewe hobbling, scabs round the lips", ["Lameness", "Skin lesions"]]
    - ["No 42 left her cake and yield has halved", ["Off feed", "Drop in milk"]]
    - ["goat has watery dung, gasping, refuses even leaves", ["Diarrhoea", "Cough or laboured breathing", "Off feed"]]
    - ["not coughing any more and dung is firm again thank you doctor", []]
    - ["milk same as always. crusty bald rings on neck", ["Skin lesions"]]
    - ["cow limps to the parlour and gives much less than last wk", ["Lameness", "Drop in milk"]]
    - ["pigs wheezing, 41C on the two i checked, no scour", ["Cough or laboured breathing", "Fever"]]
    - ["when to inseminate after heat", []]
- kind: multi-label
  language: en
  question: "What does the member ask the cooperative for?"
  candidates: {"Seed": "Seed, seedlings or other planting material.", "Fertiliser": "Mineral or organic plant nutrients.", "Credit": "A loan or an advance of money.", "Transport": "A vehicle to move goods.", "Training": "Lessons, demonstrations or courses.", "Machine Hire": "Use of field machinery."}
  labelled:
    - ["pls reserve 10kg H614 and 2 bags DAP", ["Seed", "Fertiliser"]]
    - ["Dont need a loan, just the lorry on Friday", ["Transport"]]
    - ["can you lend me 20,000 till harvest and book the rotavator", ["Credit", "Machine Hire"]]
    - ["our group wants 500 avocado plants and someone to teach us grafting", ["Seed", "Training"]]
    - ["I have seed already. Need urea, and a pickup to bring it home", ["Fertiliser", "Transport"]]
    - ["combine for 6 acres, truck to the mill, and small cash advance if possible", ["Machine Hire", "Transport", "Credit"]]
    - ["Thanks, the fertiliser came. Nothing else needed.", []]
    - ["put my name down for the beekeeping class", ["Training"]]
    - ["want to rent the planter + be shown how to calibrate it", ["Machine Hire", "Training"]]
    - ["cassava cuttings, potash, and money for school fees against my next delivery", ["Seed", "Fertiliser", "Credit"]]
    - ["who was elected chairman", []]
- kind: multi-label
  language: en
  question: "What does the guest complain about?"
  candidates: {"noise": "Sounds that disturb rest.", "cleanliness": "Dirt, stains or vermin.", "staff": "Rude or unhelpful employees.", "food": "Poor meals or drinks.", "billing": "Wrong or hidden charges."}
  labelled:
    - ["hair in the sink and a nightclub thumping till 3", ["cleanliness", "noise"]]
    - ["Staff were lovely but eggs were rubber and I was charged twice", ["food", "billing"]]
    - ["receptionist rolled her eyes when I showed her the bedbugs", ["staff", "cleanliness"]]
    - ["not noisy at all, spotless, would return", []]
    - ["surprise resort fee, drilling at 7am, manager shouted at us", ["billing", "noise", "staff"]]
    - ["No issue with the bill. Dinner was inedible tho", ["food"]]
    - ["could hear every word next door", ["noise"]]
    - ["stale toast, waiter ignored us for 40 min", ["food", "staff"]]
    - ["stained sheets, and a minibar charge for stuff we never touched", ["cleanliness", "billing"]]
    - ["pool is smaller than in the photos", []]
- kind: levels
  ordered: true
  language: en
  question: "How urgent is this message to the farm helpline?"
  candidates: {"Can wait": "General interest or planning for a later season.", "This week": "A slow problem or a job due in days.", "Today": "Losses are growing or a decision is due within hours.", "Emergency": "Life of a person or animal is in immediate danger."}
  examples:
    "Can wait": ["thinking of dragon fruit in a year or two, any booklet", "not urgent, just curious why hens lay brown eggs", "which wheat for next winter", "had a fire scare years back, is there a safety course sometime", "whats the difference btw hay and haylage"]
    "This week": ["top dressing due in 5 days, CAN or urea", "few lower leaves yellowing slowly, pls advise by the weekend", "insurance form closes next monday what papers", "some ticks on the steers, will buy dip on saturday, which one", "seedlings ready to go out in about 4 days, spacing?"]
    "Today": ["blight doubled overnight, shop shuts at 5, what do i buy", "cold room died this morning w 3 tons of berries inside", "frost forecast tonight and apricots in full bloom", "buyer wants yes or no by evening, is 2100 fair", "caterpillars ate an acre since yesterday moving to next field"]
    "Emergency": ["brother collapsed after spraying, foaming", "cow down bloated like a drum cant breathe", "man stuck in the grain bin sinking", "cobra bit my wife in the paddy just now", "shed on fire calves inside"]
- kind: mention
  language: en
  question: "What is the marked phrase?"
  candidates: {"crop": "A cultivated plant species.", "cultivar": "A named variety or breeding line.", "gene or QTL": "A locus in the genome.", "trait": "A measurable character of the plant.", "pathogen": "An organism that causes disease.", "breeding method": "A technique for crossing or selecting."}
  examples:
    "crop": ["Sub1A was moved into the [[rice]] variety Swarna by marker-assisted backcrossing.", "Doubled haploids of [[Hordeum vulgare]] were scored for heading date.", "my [[spuds]] are all Maris Piper this year", "Rust resistance is scarce in [[groundnut]] germplasm."]
    "cultivar": ["Sub1A was moved into the rice variety [[Swarna]] by marker-assisted backcrossing.", "my spuds are all [[Maris Piper]] this year", "Lr34 slowed Puccinia triticina in [[Thatcher]] without lowering grain weight.", "dealer says [[HD 2967]] stands better"]
    "gene or QTL": ["[[Sub1A]] was moved into the rice variety Swarna by marker-assisted backcrossing.", "[[Lr34]] slowed Puccinia triticina in Thatcher without lowering grain weight.", "[[qDTY12.1]] explained a third of the variance in yield."]
    "trait": ["Doubled haploids of Hordeum vulgare were scored for [[heading date]].", "Lr34 slowed Puccinia triticina in Thatcher without lowering [[grain weight]].", "[[Rust resistance]] is scarce in groundnut germplasm."]
    "pathogen": ["Lr34 slowed [[Puccinia triticina]] in Thatcher without lowering grain weight.", "tomatoes tested positive for [[TYLCV]] again", "Lines from single seed descent were inoculated with [[Xanthomonas oryzae]]."]
    "breeding method": ["Sub1A was moved into the rice variety Swarna by [[marker-assisted backcrossing]].", "Lines from [[single seed descent]] were inoculated with Xanthomonas oryzae.", "grandad improved his corn just by [[saving the best ears each year]]"]
  none: ["The barley lines were grown at [[Njoro]] in 2019.", "my spuds are all Maris Piper [[this year]]"]
- kind: mention
  language: en
  question: "What kind of thing is marked in this veterinary note?"
  candidates: {"Animal": "The species, breed or class of livestock.", "Disease": "A named illness.", "Sign": "Something observed in the sick animal.", "Drug": "A medicine given.", "Body Part": "An organ or anatomical site.", "Dose": "The amount of medicine.", "Test": "A diagnostic procedure."}
  examples:
    "Animal": ["[[Friesian heifer]] with East Coast fever, given buparvaquone 2.5 mg/kg in the neck", "the [[gilts]] keep scratching so i gave ivomec", "Brucellosis was confirmed by ELISA in 12 [[dromedaries]]."]
    "Disease": ["Friesian heifer with [[East Coast fever]], given buparvaquone 2.5 mg/kg in the neck", "[[Brucellosis]] was confirmed by ELISA in 12 dromedaries.", "lost 30 birds to [[gumboro]]"]
    "Sign": ["the gilts keep [[scratching]] so i gave ivomec", "[[Pale gums]] in the lambs prompted a faecal egg count.", "[[clots in milk]] from the rear quarter, did a CMT"]
    "Drug": ["Friesian heifer with East Coast fever, given [[buparvaquone]] 2.5 mg/kg in the neck", "the gilts keep scratching so i gave [[ivomec]]", "is 10 ml of [[pen strep]] enough"]
    "Body Part": ["Friesian heifer with East Coast fever, given buparvaquone 2.5 mg/kg in the [[neck]]", "clots in milk from the [[rear quarter]], did a CMT", "Worms were recovered from the [[abomasum]]."]
    "Dose": ["Friesian heifer with East Coast fever, given buparvaquone [[2.5 mg/kg]] in the neck", "is [[10 ml]] of pen strep enough"]
    "Test": ["Brucellosis was confirmed by [[ELISA]] in 12 dromedaries.", "Pale gums in the lambs prompted a [[faecal egg count]].", "clots in milk from the rear quarter, did a [[CMT]]"]
  none: ["the [[county council]] closed the cattle market", "vet came on a [[motorbike]] with the vaccine"]
