# Model-written and model-labelled training tasks.
- kind: yes-no
  language: en
  pairs:
    - ["Is the calf alive?", "didnt think he'd last the night but he's up and sucking", "thought he'd last the night but he didnt"]
    - ["The rice has been transplanted.", "no seedlings left in nursery, all planted out by sunday", "seedlings still in nursery, couldnt plant out by sunday"]
    - ["Does the farmer owe the dealer money?", "havent settled with the agro shop for last season", "never leave the agro shop without settling, no dues"]
    - ["Is the fence not electrified?", "energiser's been dead a month, no shock at all", "energiser's not missed a tick, nasty shock"]
    - ["Were the tomatoes staked?", "no sticks so we staked them with bamboo", "no sticks so we left them sprawling"]
    - ["The chillies were sold at a loss.", "chilli money didnt even cover the picking", "chilli money more than covered everything, no loss"]
    - ["Did the agronomist identify the problem?", "took her no time to see it was boron deficiency", "she had no idea, boron test told us nothing"]
    - ["Must someone go to the farm now?", "60 cows loose on the highway, cant hold them", "cows were loose yesterday, all back, no harm done"]
    - ["The hens are not caged.", "our layers have never seen a cage", "our layers have never been out of the cage"]
    - ["Did the cover crop establish?", "clover came thick even with no rain", "clover never came even with the rain"]
    - ["Is the writer a farmer?", "no office job for me, I've milked my own herd 20 yrs", "never farmed myself, office job 20 yrs"]
    - ["The pond was stocked.", "fingerlings went in friday, none died on the way", "fingerlings were to go in friday, hatchery had none"]
    - ["Did the frost damage the vines?", "candles werent enough, shoots all black", "candles werent needed, shoots all green"]
    - ["Has the farmer not tried biopesticides?", "heard of Bt and trichoderma, yet to use any", "no stranger to Bt and trichoderma, use both"]
- kind: yes-no
  language: en
  pairs:
    - ["Did the student get the scholarship?", "cant believe it, they gave me the full award", "cant believe it, they turned me down for the award"]
    - ["The bridge is closed.", "No vehicles or walkers may cross until June.", "No restrictions on crossing since June."]
    - ["Does the phone charge?", "wont ring but charges fine", "rings fine but wont charge"]
    - ["Was the tenant not informed?", "first I heard of the works was the drilling", "cant say I wasnt told about the works, got the letter"]
    - ["Did the surgery take place?", "op wasnt postponed this time, home now with stitches", "op was postponed again, home now with no new date"]
    - ["The contract allows subletting.", "Nothing in this lease prevents the tenant from subletting.", "Nothing in this lease entitles the tenant to sublet, which is prohibited."]
    - ["Has the cat come home?", "no need to keep looking, Milo strolled in", "please keep looking, no sign of Milo"]
    - ["Is the customer likely to leave?", "see no reason to stay with you after this", "see no reason to switch from you after this"]
    - ["Nobody objected.", "Motion carried without dissent.", "Motion carried, though not without dissent."]
    - ["Did he vote?", "he's never missed an election, including this one", "he's never bothered with elections, including this one"]
    - ["Is breakfast included?", "you won't be charged extra for breakfast", "you won't get breakfast unless you pay extra"]
    - ["The email was sent.", "it's not in drafts anymore, went at 9.02", "it's still in drafts, should have gone at 9"]
    - ["Does it need attention tonight?", "chest is tight and pain wont ease, arm numb", "chest is fine, no pain, just need my annual check"]
    - ["Did the cake rise?", "no baking powder and it still rose", "extra baking powder and still flat as a plate"]
- kind: multi-label
  language: en
  question: "What is wrong with the irrigation system?"
  candidates: {"leak": "Water escapes from pipes or joints.", "clogging": "Filters or outlets are blocked.", "power supply": "No electricity or fuel.", "pump fault": "The pump itself is broken.", "controller": "Timer or automation misbehaves.", "source dry": "The well or river has too little water."}
  labelled:
    - ["mainline split by the gate and drippers scaled shut", ["leak", "clogging"]]
    - ["pump is fine, transformer blew and the well's nearly empty anyway", ["power supply", "source dry"]]
    - ["timer skips zone 3, elbow spraying everywhere, screen full of algae", ["controller", "leak", "clogging"]]
    - ["impeller sheared", ["pump fault"]]
    - ["no leaks, no blockages, want to extend to 2 more acres", []]
    - ["load shedding 14h a day and the submersible's bearings have seized", ["power supply", "pump fault"]]
    - ["plenty water in the bore, app just wont run the schedule", ["controller"]]
    - ["river below the intake, nozzles packed with silt", ["source dry", "clogging"]]
    - ["out of diesel + rats chewed holes in the tape", ["power supply", "leak"]]
    - ["current is there but pump winding burnt", ["pump fault"]]
- kind: multi-label
  language: en
  question: "Which value-adding steps does the producer do on the farm?"
  candidates: ["drying", "milling", "grading", "packing", "fermenting", "oil pressing", "chilling"]
  labelled:
    - ["cocoa sweats 6 days in boxes then a week on the sun racks", ["fermenting", "drying"]]
    - ["sort by size, into punnets, straight in the 2C room", ["grading", "packing", "chilling"]]
    - ["we dont grind it, only spread it on tarps till 13%", ["drying"]]
    - ["own ghani for the mustard, we bottle and label it too", ["oil pressing", "packing"]]
    - ["trader takes it straight off the field", []]
    - ["stoneground flour from our spelt, bagged in 1kg", ["milling", "packing"]]
    - ["milk's cooled in the bulk tank, some we culture into yoghurt", ["chilling", "fermenting"]]
    - ["turmeric: sun for 10 days then powder it", ["drying", "milling"]]
    - ["no cold room. just separate firsts from seconds", ["grading"]]
    - ["hope to buy an olive press one day", []]
- kind: multi-label
  language: en
  question: "What do the herders say threatens them?"
  candidates: {"Pasture shortage": "Not enough grazing.", "Water": "Dry or distant watering points.", "Disease": "Sickness in the herd.", "Predators": "Wild carnivores.", "Raids": "Armed theft of stock.", "Blocked routes": "Fences or borders stop movement."}
  labelled:
    - ["no grass from here to the hills and the pans are dry", ["Pasture shortage", "Water"]]
    - ["hyenas at night, gunmen took 40 camels by day", ["Predators", "Raids"]]
    - ["grazing is good this year but CCPP is finishing the goats", ["Disease"]]
    - ["ranch fenced our corridor, nearest well is now 30km, animals have anthrax", ["Blocked routes", "Water", "Disease"]]
    - ["peace is holding, rains came, herds are fat", []]
    - ["not rustlers, it was a snow leopard", ["Predators"]]
    - ["border is shut so we cant cross and this side is grazed bare", ["Blocked routes", "Pasture shortage"]]
    - ["wolves and sheep pox", ["Predators", "Disease"]]
    - ["bandits drove off the herd at the only borehole, which has since failed", ["Raids", "Water"]]
    - ["enough to drink, nothing for them to eat", ["Pasture shortage"]]
- kind: multi-label
  language: en
  question: "What went wrong with the takeaway order?"
  candidates: {"late": "Took too long.", "cold": "Hot food was not hot.", "missing item": "Something ordered was left out.", "spilled": "Leaked or crushed in transit.", "overcharged": "Billed too much."}
  labelled:
    - ["90 mins wait and pizza like ice", ["late", "cold"]]
    - ["quick and hot but where's my naan", ["missing item"]]
    - ["curry all over the bag, no rice, and you took 34 instead of 24", ["spilled", "missing item", "overcharged"]]
    - ["nothing wrong, just want to tip the rider", []]
    - ["not late, just lukewarm and the cola had burst", ["cold", "spilled"]]
    - ["paid delivery fee twice for food that came an hour past the slot", ["overcharged", "late"]]
    - ["ordered 3 burgers got 2, both stone cold", ["missing item", "cold"]]
    - ["all there, but soup lid came off", ["spilled"]]
    - ["bit too spicy for me", []]
    - ["said 7, turned up 8.15", ["late"]]
- kind: levels
  ordered: true
  language: en
  question: "How good does the farmer expect the harvest to be?"
  candidates: {"failure": "Little or nothing.", "below average": "Less than usual.", "average": "About the usual.", "above average": "Somewhat more than usual.", "bumper": "Exceptionally large."}
  examples:
    "failure": ["wont even get my seed back", "turning the cows into it, no grain", "had a record last yr, this yr zero", "not a single cob"]
    "below average": ["down 15% or so i reckon", "not a write off but lighter than normal", "maybe 16 bags, usually 20", "heads a bit small, wont match a normal year"]
    "average": ["same as ever", "no better no worse", "bang on the 5 yr mean", "usual 3 ton give or take"]
    "above average": ["a touch better than most years", "no record but up a bit on normal", "22 bags maybe, usually 20", "despite the dry june, 10% over trend"]
    "bumper": ["dont know where we'll store it all", "branches snapping, never seen so much fruit", "double the usual easy", "grandad says best in 60 yrs"]
- kind: mention
  language: en
  question: "What is the marked term in this crop genetics sentence?"
  candidates: {"Gene": "A named stretch of DNA.", "Protein": "An enzyme or other gene product.", "Metabolite": "A small compound made by the plant.", "Tissue": "A part of the plant.", "Species": "A kind of organism.", "Technique": "A laboratory method."}
  examples:
    "Gene": ["Knocking out [[OsBADH2]] with CRISPR raised 2-acetyl-1-pyrroline in rice endosperm.", "qPCR showed [[ZmDREB2A]] transcripts and proline rising in roots.", "this wheat's short because it carries [[Rht-B1b]]"]
    "Protein": ["[[Catalase]] activity rose in Cicer arietinum leaves.", "[[Glutenin]] from durum was separated by electrophoresis.", "[[Polyphenol oxidase]] browns the tuber flesh."]
    "Metabolite": ["Knocking out OsBADH2 with CRISPR raised [[2-acetyl-1-pyrroline]] in rice endosperm.", "qPCR showed ZmDREB2A transcripts and [[proline]] rising in roots.", "they bred the [[capsaicin]] out of this pepper"]
    "Tissue": ["Knocking out OsBADH2 with CRISPR raised 2-acetyl-1-pyrroline in rice [[endosperm]].", "Polyphenol oxidase browns the [[tuber flesh]].", "clean bananas are grown from the [[shoot tip]] by tissue culture"]
    "Species": ["Catalase activity rose in [[Cicer arietinum]] leaves.", "they bred the capsaicin out of this [[pepper]]", "clean [[bananas]] are grown from the shoot tip by tissue culture"]
    "Technique": ["Knocking out OsBADH2 with [[CRISPR]] raised 2-acetyl-1-pyrroline in rice endosperm.", "[[qPCR]] showed ZmDREB2A transcripts and proline rising in roots.", "clean bananas are grown from the shoot tip by [[tissue culture]]"]
  none: ["Catalase was assayed after [[48 hours]].", "The edited rice was patented in [[Japan]]."]
- kind: mention
  language: en
  question: "What is marked in this note on grazing animals?"
  candidates: {"forage plant": "A plant grown or grazed as feed.", "poisonous plant": "A plant that harms stock that eat it.", "metabolic disorder": "Illness from diet or body chemistry.", "infection": "Illness caused by germs or worms.", "stock class": "A kind of animal by age or sex.", "grazing method": "A way of managing animals on pasture."}
  examples:
    "forage plant": ["hoggets got bloat strip grazing the [[red clover]]", "Steers on [[Brachiaria]] showed liver damage after eating lantana.", "pulled ragwort out of the [[timothy]] before the colts went in"]
    "poisonous plant": ["Steers on Brachiaria showed liver damage after eating [[lantana]].", "pulled [[ragwort]] out of the timothy before the colts went in", "[[yew]] clippings killed two heifers"]
    "metabolic disorder": ["hoggets got [[bloat]] strip grazing the red clover", "[[Hypomagnesaemia]] was commoner in cows under set stocking.", "thought it was [[ketosis]] but vet says listeriosis"]
    "infection": ["thought it was ketosis but vet says [[listeriosis]]", "Paddock rotation reduced [[fasciolosis]] in weaners.", "lost a stirk to [[blackleg]]"]
    "stock class": ["[[hoggets]] got bloat strip grazing the red clover", "pulled ragwort out of the timothy before the [[colts]] went in", "Paddock rotation reduced fasciolosis in [[weaners]]."]
    "grazing method": ["hoggets got bloat [[strip grazing]] the red clover", "Hypomagnesaemia was commoner in cows under [[set stocking]].", "[[Paddock rotation]] reduced fasciolosis in weaners."]
  none: ["checked the heifers on the [[quad]]", "[[hikers]] left the pasture gate open"]
