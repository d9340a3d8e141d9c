# Model-written and model-labelled training tasks.
- kind: yes-no
  language: en
  pairs:
    - ["Is the fruit infested?", "guavas look fine outside but not one is without maggots", "guavas look bad outside but not one has maggots"]
    - ["The farmer bought a thresher.", "couldnt really afford the thresher but its in my yard, paid for", "wouldve bought the thresher but couldnt afford it"]
    - ["Did the rains start on time?", "long rains werent late for once, bang on mid march", "long rains due mid march didnt show till may"]
    - ["Is the ewe not feeding her lamb?", "she butts him off every time he tries to suck", "she never butts him off, he sucks all day"]
    - ["Was the maize shelled?", "none of it is on the cob anymore, all bagged grain", "none of it is off the cob yet, no bags"]
    - ["The road to the farm is usable.", "lorries have no trouble reaching us now", "lorries have no way of reaching us now"]
    - ["Did he overdose the herbicide?", "label says 1L, I didnt read it and put 3", "label says 1L, I didnt put a drop more"]
    - ["Is it urgent?", "dont delay, horse has colic and is rolling", "dont rush, horse had colic last yr, just want a leaflet"]
    - ["The land is not being farmed.", "plot has lain idle since dad died", "plot hasnt lain idle one season since dad died"]
    - ["Did the mushrooms fruit?", "nothing for 3 weeks then oysters from every bag", "3 weeks and nothing, no oysters from any bag"]
    - ["Does the farmer have a smartphone?", "no laptop but i have an android", "no android, just a button phone"]
    - ["The hedge was removed.", "shouldnt have ripped out that hedge", "should have ripped out that hedge"]
    - ["Did the insemination succeed?", "she never came back on heat, vet confirms in calf", "she came back on heat, vet confirms not in calf"]
    - ["Will the farmer attend the training?", "cant see why not, count me in for the dairy course", "cant see how, count me out of the dairy course"]
- kind: yes-no
  language: en
  pairs:
    - ["Did the refund come through?", "no email about it but the money's back on my card", "got an email about it but no money back on my card"]
    - ["The witness saw the driver.", "Nothing blocked my view of the driver's face.", "I got no view of the driver at all."]
    - ["Is the tap water not drinkable?", "Do not drink from the mains until further notice.", "The do-not-drink notice for the mains has been withdrawn."]
    - ["Did the car pass its test?", "MOT done, no advisories", "MOT done, no certificate, brakes failed"]
    - ["Is the patient in pain?", "Denies nausea. Back ache not relieved by ibuprofen.", "Reports nausea. Denies any ache or soreness."]
    - ["The wedding took place outdoors.", "drizzle didnt stop us marrying on the lawn", "drizzle put paid to marrying on the lawn, used the hall"]
    - ["Has he resigned?", "board couldnt talk him out of quitting, he left friday", "board talked him out of quitting friday"]
    - ["Is any action required of the reader?", "Your account won't renew unless you confirm by Friday.", "Your account will renew Friday; you needn't do anything."]
    - ["The museum does not charge.", "Nobody pays to get in.", "Nobody gets in without paying."]
    - ["Did she finish the marathon?", "not fast, not pretty, but crossed the line", "fast start, but never crossed the line"]
    - ["Was the door locked?", "I didn't leave without locking up", "I left without locking up"]
    - ["Profits fell.", "Sales did not drop, yet profit was down 8%.", "Sales were down 8%, yet profit did not drop."]
    - ["Is the writer being sarcastic?", "oh great, no train again, just what i needed", "great, no delays, got home early"]
    - ["Were all the parts included?", "not a screw missing from the box", "not a screw in the box, and it needs twelve"]
- kind: multi-label
  language: en
  question: "What has happened to the stored grain?"
  candidates: {"insects": "Weevils, borers or moths in it.", "rodents": "Rats or mice at it.", "mould": "Fungal growth.", "damp": "It has got wet or is too moist.", "theft": "People have taken some.", "foreign matter": "Stones, soil or chaff mixed in."}
  labelled:
    - ["roof dripped on the sacks and now theres green fur", ["damp", "mould"]]
    - ["no weevils but bags gnawed and tiny pawprints everywhere", ["rodents"]]
    - ["padlock cut, 6 bags gone, the rest crawling w bruchids", ["theft", "insects"]]
    - ["19% moisture, full of grit, live Sitophilus", ["damp", "foreign matter", "insects"]]
    - ["opened the PICS bags after 8 months, perfect", []]
    - ["dry enough, just a lot of husk and pebbles", ["foreign matter"]]
    - ["mice nesting in it and moth webbing on top", ["rodents", "insects"]]
    - ["it wasnt rats, the watchman was selling it", ["theft"]]
    - ["Aspergillus visible; sand 4% by weight", ["mould", "foreign matter"]]
    - ["bottom layer wet from the floor, no fungus yet, bandicoots tunnelling in", ["damp", "rodents"]]
- kind: multi-label
  language: en
  question: "Which kinds of crop is the farmer growing this season?"
  candidates: ["Cereals", "Pulses", "Oilseeds", "Vegetables", "Fruit", "Roots and Tubers", "Spices"]
  labelled:
    - ["bajra with moong in between", ["Cereals", "Pulses"]]
    - ["no wheat this time, only sesame and sunflower", ["Oilseeds"]]
    - ["cassava, okra and a few pawpaw trees", ["Roots and Tubers", "Vegetables", "Fruit"]]
    - ["cardamom and black pepper under jackfruit", ["Spices", "Fruit"]]
    - ["durum 400ha, lentils 200, canola 300", ["Cereals", "Pulses", "Oilseeds"]]
    - ["all fallow, had maize last year", []]
    - ["wanted to do cumin but went for cabbage and spinach", ["Vegetables"]]
    - ["upland rice + yams", ["Cereals", "Roots and Tubers"]]
    - ["chana in the big field, coriander seed and fennel seed in the small", ["Pulses", "Spices"]]
    - ["just cotton", []]
    - ["pulled out the apples, its all barley now", ["Cereals"]]
- kind: multi-label
  language: en
  question: "What is the dairy farmer unhappy about with the milk buyer?"
  candidates: {"rate": "The price per litre is too low.", "late payment": "Money comes after it is due.", "testing": "Fat or quality readings are disputed.", "collection": "Pick-ups are missed or delayed.", "deductions": "Charges taken off the cheque.", "rudeness": "Staff treat farmers badly."}
  labelled:
    - ["32 a litre is a joke and even that comes 2 months after", ["rate", "late payment"]]
    - ["price is ok but your machine shows 3.1 fat when the lab says 4.2", ["testing"]]
    - ["van didnt come sunday and driver abused my wife when she asked why", ["collection", "rudeness"]]
    - ["whats this 900 'cooling levy'? also SNF reading is rigged, also june still unpaid", ["deductions", "testing", "late payment"]]
    - ["paid on time, no issues, keep it up", []]
    - ["tanker 5 hrs late and you dock me for haulage on top", ["collection", "deductions"]]
    - ["clerk is polite enough, but no money since March", ["late payment"]]
    - ["rival pays 4p more. your rep laughed in my face", ["rate", "rudeness"]]
    - ["not disputing the cell count, only the membership fee you took off", ["deductions"]]
    - ["do you sell calf pellets", []]
- kind: multi-label
  language: en
  question: "What does the traveller request?"
  candidates: {"date change": "Fly on another day.", "extra baggage": "Take more luggage.", "seat": "Choose where to sit.", "special meal": "Food for a particular diet.", "assistance": "Help with mobility.", "refund": "Money back."}
  labelled:
    - ["move me to the 14th and add a 23kg case", ["date change", "extra baggage"]]
    - ["mum needs a wheelchair, an aisle, and diabetic food", ["assistance", "seat", "special meal"]]
    - ["dont rebook me, just return the fare", ["refund"]]
    - ["window pls + kosher", ["seat", "special meal"]]
    - ["hand luggage only, no changes, just confirming", []]
    - ["want my lounge fee back and to fly a day earlier", ["refund", "date change"]]
    - ["on crutches, need a buggy to the gate. any seat is fine", ["assistance"]]
    - ["2 more suitcases and exit row if poss", ["extra baggage", "seat"]]
    - ["vegan for both legs thx", ["special meal"]]
    - ["which terminal is it", []]
- kind: levels
  ordered: true
  language: en
  question: "How heavy is the weed infestation?"
  candidates: ["clean", "light", "moderate", "heavy"]
  examples:
    "clean": ["not a weed in sight", "was a jungle last yr, spotless now", "pre-em got everything", "0 per m2 in all quadrats", "nothing in the rows but beans"]
    "light": ["odd thistle here n there", "pulled the few wild oats in ten mins", "hardly any, 1-2% cover", "couple of docks by the gate thats all", "not quite clean, stray pigweed or two"]
    "moderate": ["fair few patches but crop's still on top", "about a quarter of the ground is chickweed", "not terrible not great, some in most rows", "middling amount of phalaris, a day's hoeing", "20-30% cover, maize holding its own"]
    "heavy": ["cant see the onions for the grass", "more striga than sorghum", "lovely crop of blackgrass, shame about the wheat", "wall to wall, giving up on that field", "not an inch without bindweed"]
- kind: mention
  language: en
  question: "What is the marked item in this seed production sentence?"
  candidates: {"seed class": "A generation or grade in certification.", "parent line": "A line used to make a cross.", "floral organ": "A part of the flower.", "crossing step": "An action in making or protecting a cross.", "seed test": "A laboratory or field check of quality.", "seed dressing": "A substance put on seed."}
  examples:
    "seed class": ["[[Breeder seed]] of CML444 passed the grow-out test.", "bought [[C1]] barley dressed with Raxil", "[[Foundation]] lots get a tetrazolium check before thiram is added."]
    "parent line": ["After emasculation, stigmas of [[IR58025A]] received pollen from the restorer.", "[[B73]] was crossed to Mo17 after detasselling.", "After emasculation, stigmas of IR58025A received pollen from [[the restorer]]."]
    "floral organ": ["After emasculation, [[stigmas]] of IR58025A received pollen from the restorer.", "tweeze out the [[anthers]] then do the bagging", "the [[silks]] were out before we could cover them"]
    "crossing step": ["After [[emasculation]], stigmas of IR58025A received pollen from the restorer.", "B73 was crossed to Mo17 after [[detasselling]].", "tweeze out the anthers then do the [[bagging]]"]
    "seed test": ["Breeder seed of CML444 passed the [[grow-out test]].", "Foundation lots get a [[tetrazolium check]] before thiram is added.", "did a [[wet paper towel count]], 88 of 100 sprouted"]
    "seed dressing": ["bought C1 barley dressed with [[Raxil]]", "Foundation lots get a tetrazolium check before [[thiram]] is added.", "roll the soya in [[rhizobium powder]] first"]
  none: ["[[sparrows]] raided the crossing block", "Certified seed leaves by [[rail]]."]
- kind: mention
  language: en
  question: "Which kind of soil term is marked?"
  candidates: {"Mineral": "A crystalline constituent such as a clay or oxide.", "Parent material": "The rock or deposit the soil formed from.", "Landform": "A position or feature in the landscape.", "Organic matter": "Dead plant and animal material in soil.", "Degradation": "A way in which soil is damaged.", "Remedy": "A measure to protect or restore soil."}
  examples:
    "Mineral": ["[[Kaolinite]] dominates soils formed on granite along the ridge crest.", "In the floodplain, [[smectite]] from alluvium binds humic acids.", "The red colour comes from [[hematite]]."]
    "Parent material": ["Kaolinite dominates soils formed on [[granite]] along the ridge crest.", "Gullying of [[loess]] slowed once check dams were built.", "we farm on [[volcanic ash]], loads of humus"]
    "Landform": ["Kaolinite dominates soils formed on granite along the [[ridge crest]].", "In the [[floodplain]], smectite from alluvium binds humic acids.", "salting up in the [[valley bottom]] so we laid tile drains"]
    "Organic matter": ["In the floodplain, smectite from alluvium binds [[humic acids]].", "we farm on volcanic ash, loads of [[humus]]", "lots of [[half rotted roots]] in the spadeful"]
    "Degradation": ["[[Gullying]] of loess slowed once check dams were built.", "[[salting up]] in the valley bottom so we laid tile drains", "Vetiver strips reduced [[sheet wash]] on the footslope."]
    "Remedy": ["Gullying of loess slowed once [[check dams]] were built.", "salting up in the valley bottom so we laid [[tile drains]]", "[[Vetiver strips]] reduced sheet wash on the footslope."]
  none: ["[[The surveyor]] described a loess profile.", "lost my [[wellies]] in the clay"]
