# Model-written and model-labelled training tasks.
- kind: yes-no
  language: en
  pairs:
    - ["Did the farmer thin the carrots?", "hate thinning carrots but didnt skip it", "hate thinning carrots so didnt bother"]
    - ["The sow has farrowed.", "11 piglets last night, no stillborns", "due last night, no piglets so far"]
    - ["Is the orchard netted?", "no tree is left uncovered, nets up since may", "nets are bought, no tree covered yet"]
    - ["Did the payment not arrive?", "sms says sent but tea bonus is nowhere in my mpesa", "no sms but tea bonus is there in my mpesa"]
    - ["Is the well water salty?", "too brackish, even the goats wont touch it", "not brackish in the least, goats love it"]
    - ["The millet escaped the birds.", "birds never found the millet", "birds never left the millet alone"]
    - ["Did he read the label?", "i dont open a can till ive read the label, same with this one", "i opened the can, never looked at the label"]
    - ["Does it need an answer today?", "auction ends at 3, cant bid without your ok", "auction isnt till spring, think it over"]
    - ["The tractor is not for sale.", "no offer would make me part with the Zetor", "no sensible offer refused for the Zetor"]
    - ["Were the fields flooded?", "bund failed to hold, all plots under", "river failed to top the bund, all plots dry"]
    - ["Has milk yield improved?", "no longer stuck at 6L, she gives 10 now", "no better, she's stuck at 6L"]
    - ["They grow their own fodder.", "we never buy fodder, its all off our land", "we never grow fodder, its all off a lorry"]
    - ["Did the silkworms spin?", "hardly a worm failed to make a cocoon", "not one worm made a cocoon"]
    - ["Is the grower satisfied?", "couldnt ask for better seedlings", "couldnt have got worse seedlings"]
- kind: yes-no
  language: en
  pairs:
    - ["Did the drone detect the disease?", "Imagery revealed rust that scouts had not seen.", "Scouts found rust that imagery had not shown."]
    - ["Irrigation was withheld.", "Plots received no water after anthesis.", "Plots never went without water after anthesis."]
    - ["Is the pest established in Spain?", "Eradication failed and it now breeds across Spain.", "It failed to breed in Spain and was eradicated."]
    - ["Is the fungicide not systemic?", "It stays on the leaf surface and is not taken up.", "It does not stay on the surface but moves through the xylem."]
    - ["Did incomes rise?", "Yields did not change but growers earned 20% more.", "Yields rose 20% but growers earned no more."]
    - ["The tariff remains in force.", "Talks did nothing to end the duty on soy.", "Talks left nothing of the duty on soy."]
    - ["Can the disease spread to people?", "It is not confined to sheep; shearers catch it too.", "It is confined to sheep; shearers cannot catch it."]
    - ["Were the samples kept cold?", "The cold chain was never broken.", "The samples were never refrigerated."]
    - ["No lodging occurred.", "Every plot remained upright.", "Few plots remained upright."]
    - ["Did the landrace survive?", "Long thought lost, it is still grown in two villages.", "Long grown in two villages, it is now lost."]
    - ["Is the headline good news for growers?", "No cut to grain support, minister confirms", "No more grain support, minister confirms"]
    - ["The bull carries the defect.", "DNA test: not affected, but a carrier.", "DNA test: neither affected nor a carrier."]
    - ["Did the buffer strip stop the runoff?", "No runoff got past the grass strip.", "The grass strip was no obstacle to runoff."]
    - ["Was the census completed?", "No holding was left uncounted when the livestock census closed.", "The livestock census was abandoned with half the holdings uncounted."]
- kind: multi-label
  language: en
  question: "What is the land used for at present?"
  candidates: {"arable": "Annual field crops.", "grazing": "Pasture for animals.", "orchard": "Fruit or nut trees.", "forestry": "Trees for timber.", "energy": "Solar or wind power.", "tourism": "Paying visitors."}
  labelled:
    - ["ewes run under the PV panels", ["grazing", "energy"]]
    - ["200 ac wheat n beans, 30 of sitka, 4 glamping pods", ["arable", "forestry", "tourism"]]
    - ["turbine was refused so its still all almonds", ["orchard"]]
    - ["derelict, nothing done with it", []]
    - ["cider apples with cattle beneath", ["orchard", "grazing"]]
    - ["no stock now. sunflowers and a campsite", ["arable", "tourism"]]
    - ["teak plantation on the hill, mango below", ["forestry", "orchard"]]
    - ["corn right up to the base of 3 turbines", ["arable", "energy"]]
    - ["used to be barley, now let for horses' grass", ["grazing"]]
    - ["its a scrapyard", []]
- kind: multi-label
  language: en
  question: "Which causes of the poor yield does the farmer blame?"
  candidates: ["late sowing", "bad seed", "too little fertiliser", "too much rain", "too little rain", "pests", "poor pollination"]
  labelled:
    - ["got it in a month behind and then it never rained", ["late sowing", "too little rain"]]
    - ["not the weather. counterfeit hybrid and no money for top dressing", ["bad seed", "too little fertiliser"]]
    - ["poured all thru blossom so no bees flew and nothing set", ["too much rain", "poor pollination"]]
    - ["stalk borer, dry july, skipped the DAP", ["pests", "too little rain", "too little fertiliser"]]
    - ["no idea why, did everything right", []]
    - ["sown on time, seed was good, pigeons had it", ["pests"]]
    - ["wettest autumn ever, drilled in december, then slugs", ["too much rain", "late sowing", "pests"]]
    - ["no male trees nearby for the dates", ["poor pollination"]]
    - ["old dead seed, and monsoon quit early", ["bad seed", "too little rain"]]
    - ["yield was actually great", []]
- kind: multi-label
  language: en
  question: "What does the user report about the farm app?"
  candidates: {"crashes": "It closes or freezes.", "language": "Wrong or missing translation.", "wrong advice": "Its answers are incorrect.", "login": "Cannot get into the account.", "data use": "Uses too much mobile data.", "adverts": "Too much advertising."}
  labelled:
    - ["shuts itself when i take a leaf pic, and no Odia option", ["crashes", "language"]]
    - ["never crashes but called my rust 'healthy'", ["wrong advice"]]
    - ["pesticide popups every tap, ate my whole bundle", ["adverts", "data use"]]
    - ["otp never comes, screen hangs, swahili is gibberish", ["login", "crashes", "language"]]
    - ["no ads no bugs 5 stars", []]
    - ["told me to sow in the wrong month, in between 3 commercials", ["wrong advice", "adverts"]]
    - ["signs in ok, but 400MB a day??", ["data use"]]
    - ["password rejected and the help is english only which i struggle with", ["login", "language"]]
    - ["pls add goat section", []]
    - ["stuck frozen on the weather tab", ["crashes"]]
- kind: multi-label
  language: en
  question: "Which dietary needs does the booking state?"
  candidates: ["vegetarian or vegan", "gluten-free", "nut allergy", "halal", "no dairy", "no shellfish"]
  labelled:
    - ["table for 4, one coeliac, one lactose intolerant", ["gluten-free", "no dairy"]]
    - ["no allergies, but meat must be zabiha", ["halal"]]
    - ["son has an epipen for cashews and prawns", ["nut allergy", "no shellfish"]]
    - ["we eat everything", []]
    - ["2 dont eat meat or fish, 1 cant have wheat barley rye, 1 reacts to walnuts", ["vegetarian or vegan", "gluten-free", "nut allergy"]]
    - ["nuts are fine, milk and cheese are not", ["no dairy"]]
    - ["halal pls and keep crab away from my wife", ["halal", "no shellfish"]]
    - ["used to be vegan, not now. GF tho", ["gluten-free"]]
    - ["need a highchair", []]
    - ["veggie x3, one w almond allergy", ["vegetarian or vegan", "nut allergy"]]
- kind: levels
  ordered: true
  language: en
  question: "How serious was the farm accident?"
  candidates: {"near miss": "Nobody was hurt.", "minor": "First aid was enough.", "major": "Hospital treatment was needed.", "fatal": "Someone died."}
  examples:
    "near miss": ["bale fell a foot from me, couldve been killed", "quad rolled, not a scratch", "sleeve brushed the pto, pulled back in time", "bull charged but i made the gate"]
    "minor": ["nicked thumb on the sickle, plaster on", "cow stood on my toe, bruise, no doctor", "tractor's a write off but he only grazed an elbow", "wasp sting in the orchard, bit of ice"]
    "major": ["auger took two fingers, in surgery", "he didnt die thank god but 3 wks in ICU", "says its nothing, but pelvis is pinned and he's on the ward", "off the barn roof, airlifted, leg in plaster"]
    "fatal": ["went into the slurry pit and didnt survive", "funeral friday, tractor overturned on him", "medics couldnt revive her after the silo collapse", "lightning in the paddy, we lost two workers"]
- kind: mention
  language: en
  question: "What is the marked phrase in this aquaculture sentence?"
  candidates: {"farmed species": "The fish or shellfish raised.", "rearing unit": "Where the stock is held.", "feed": "What the stock eats.", "water parameter": "A measure of water quality.", "disease": "An illness of the stock."}
  examples:
    "farmed species": ["[[Vannamei]] in lined ponds developed EMS as ammonia rose.", "my [[catfish]] in the tarpaulin tank wont take pellets", "[[Seabass]] larvae were given Artemia at low salinity."]
    "rearing unit": ["Vannamei in [[lined ponds]] developed EMS as ammonia rose.", "my catfish in the [[tarpaulin tank]] wont take pellets", "fin rot in the [[raceway]] when DO dropped"]
    "feed": ["my catfish in the tarpaulin tank wont take [[pellets]]", "Seabass larvae were given [[Artemia]] at low salinity.", "we throw the carp [[rice bran]]"]
    "water parameter": ["Vannamei in lined ponds developed EMS as [[ammonia]] rose.", "Seabass larvae were given Artemia at low [[salinity]].", "fin rot in the raceway when [[DO]] dropped"]
    "disease": ["Vannamei in lined ponds developed [[EMS]] as ammonia rose.", "[[fin rot]] in the raceway when DO dropped"]
  none: ["sold the trout to a [[hotel]]", "Cages were inspected on [[Monday]]."]
- kind: mention
  language: en
  question: "What kind of trait is marked?"
  candidates: {"phenology": "Timing of development.", "architecture": "Size and shape of the plant.", "yield component": "Number or weight of harvested parts.", "quality": "Taste, nutrition or processing value.", "biotic resistance": "Withstanding pests and diseases.", "abiotic tolerance": "Withstanding weather or soil stress."}
  examples:
    "phenology": ["[[Days to silking]] correlated with ear height but not kernels per row.", "this bean [[ripens early]], cooks fast and shrugs off anthracnose"]
    "architecture": ["Days to silking correlated with [[ear height]] but not kernels per row.", "The [[semi-dwarf]] lines combined winter hardiness with high loaf volume."]
    "yield component": ["Days to silking correlated with ear height but not [[kernels per row]].", "Selection for [[100-seed weight]] did not alter oleic acid content.", "[[loads of pods]] and it doesnt mind salt"]
    "quality": ["this bean ripens early, [[cooks fast]] and shrugs off anthracnose", "The semi-dwarf lines combined winter hardiness with high [[loaf volume]].", "Selection for 100-seed weight did not alter [[oleic acid content]]."]
    "biotic resistance": ["this bean ripens early, cooks fast and [[shrugs off anthracnose]]", "Two clones showed [[immunity to PVY]]."]
    "abiotic tolerance": ["The semi-dwarf lines combined [[winter hardiness]] with high loaf volume.", "loads of pods and it [[doesnt mind salt]]"]
  none: ["Plant height was recorded by [[technicians]].", "got this early bean from [[a seed swap]]"]
