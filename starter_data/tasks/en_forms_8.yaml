# Model-written and model-labelled training tasks.
- kind: yes-no
  language: en
  pairs:
    - ["Is the buffalo in heat?", "wont stop bellowing and stands to be mounted, clear discharge", "no bellowing, wont stand to be mounted, no discharge"]
    - ["The potatoes were earthed up.", "ridged the spuds, didnt take long", "spuds never got ridged, wouldve taken too long"]
    - ["Did the trader cheat?", "his scale wasnt honest, 5kg short each bag", "his scale wasnt rigged after all, every bag right"]
    - ["Was the canal not desilted?", "desilting was done on paper only", "desilting was really done, not just on paper"]
    - ["Does she sell at the market?", "i dont go through brokers, i take my own greens to market", "i dont take my greens to market, we eat them all"]
    - ["The cocoa was fermented.", "beans had 6 days in the heap, no shortcuts", "beans went straight from pod to dryer, no heap"]
    - ["Are the snails gone?", "not seen one snail since the ducks came", "snails havent gone anywhere since the ducks came"]
    - ["Is the weather suitable for spraying?", "no wind, no rain due, mild", "no let up in the wind, rain due"]
    - ["Nobody helped with the weeding.", "weeded the whole shamba on my own", "didnt have to weed the shamba on my own, sisters came"]
    - ["Did the farmer resow?", "no option but to drill the rape a second time", "no point drilling the rape a second time so left it"]
    - ["Is the barn roof leaking?", "tarp isnt keeping the rain off the bales, drips everywhere", "new tin isnt letting any rain on the bales, no drips"]
    - ["The cow passed the afterbirth.", "cleansed within 3 hrs, nothing retained", "24 hrs and she hasnt cleansed, still hanging"]
    - ["Is the farmer registered?", "already on the farmer register, no need to redo it", "would be on the farmer register if the portal ever worked"]
    - ["Is this a complaint?", "seed you sold me didnt sprout, not acceptable", "seed you sold me didnt disappoint, no gaps"]
- kind: yes-no
  language: en
  pairs:
    - ["Did grazing harm the pasture?", "The sward did not escape damage under grazing.", "The sward did not suffer damage under grazing."]
    - ["The weed is resistant to glyphosate.", "Glyphosate no longer kills this Palmer amaranth at any rate.", "Glyphosate has never failed to kill this Palmer amaranth."]
    - ["Was a control group used?", "Treated cows were compared with herdmates given no supplement.", "Cows were supplemented, with no untreated herdmates for comparison."]
    - ["Is the disease not seed-borne?", "Transmission through seed has been ruled out.", "Transmission through seed is no longer in doubt; it was shown twice."]
    - ["Did the forest get cleared?", "Protests did not prevent 900 ha being felled for oil palm.", "Protests prevented 900 ha being felled for oil palm."]
    - ["The sample exceeded the aflatoxin limit.", "Aflatoxin 45 ppb, limit 10. Not compliant.", "Aflatoxin not detected, limit 10. Compliant."]
    - ["Is the hybrid fertile?", "Contrary to expectation, the F1 was not sterile.", "Contrary to expectation, the F1 set no viable pollen or seed."]
    - ["Did smallholders benefit?", "Gains went not only to estates but also to smallholders.", "Gains went only to estates, not to smallholders."]
    - ["The variety has not been released.", "The line still awaits approval for release.", "The line was released in 2020 without objection."]
    - ["Must cattle be tagged?", "No bovine is exempt from ear tagging.", "No bovine is obliged to carry an ear tag."]
    - ["Did the water table recover?", "Levels returned to normal although pumping never stopped.", "Levels never returned to normal although pumping stopped."]
    - ["The authors recommend the practice.", "We have no hesitation in advising ridge planting.", "We see no grounds for advising ridge planting."]
    - ["Should the authorities be notified?", "five cattle dead overnight, blood from nose not clotting, anthrax?", "one cow scratched her nose on wire, no other signs, healing"]
    - ["Was the compost hot enough?", "The pile never fell below the required 55 C.", "The pile never reached the required 55 C."]
- kind: multi-label
  language: en
  question: "What was lost or damaged, according to the claim?"
  candidates: {"standing crop": "Plants still in the field.", "stored goods": "Harvest or inputs in store.", "animals": "Livestock killed or injured.", "buildings": "Sheds, barns and houses.", "machinery": "Vehicles and equipment.", "fencing": "Fences, walls and gates."}
  labelled:
    - ["barn burnt down with 300 bales and the Kubota inside", ["buildings", "stored goods", "machinery"]]
    - ["cattle all safe but 2km of wire and posts washed away", ["fencing"]]
    - ["lightning killed 3 heifers and fried the pump", ["animals", "machinery"]]
    - ["car went thru the gate and ploughed up my barley", ["fencing", "standing crop"]]
    - ["shed itself is ok, the 40 sacks of paddy in it are soaked", ["stored goods"]]
    - ["no damage, just renewing the policy", []]
    - ["roof fell on the broilers, 800 dead", ["buildings", "animals"]]
    - ["landslide buried tea bushes, goat house and both goats", ["standing crop", "buildings", "animals"]]
    - ["combine caught fire, took 12 acres of uncut wheat with it", ["machinery", "standing crop"]]
    - ["thieves cut the fence and took a ton of urea, left the tractor", ["fencing", "stored goods"]]
- kind: multi-label
  language: en
  question: "Where does the farmer get advice?"
  candidates: {"Broadcast": "Radio or television.", "Online": "Apps, video sites and social media.", "Extension staff": "Government or NGO field advisers.", "Input dealer": "The shop selling seed and chemicals.", "Other farmers": "Neighbours, friends and relatives who farm.", "Print": "Newspapers, leaflets and books."}
  labelled:
    - ["youtube mostly, and the guy at the agrovet", ["Online", "Input dealer"]]
    - ["officer never comes so i ask my neighbour", ["Other farmers"]]
    - ["evening FM programme, saturday paper, and my father who grew cane 40 yrs", ["Broadcast", "Print", "Other farmers"]]
    - ["nobody. trial and error", []]
    - ["no smartphone. KVK madam visits and leaves booklets that I read", ["Extension staff", "Print"]]
    - ["dont trust shopkeepers, I go by the TV show", ["Broadcast"]]
    - ["county agent + a plant ID app", ["Extension staff", "Online"]]
    - ["whoever sells me the pesticide tells me, or growers at the tea stall", ["Input dealer", "Other farmers"]]
    - ["radio broke years ago, now its google", ["Online"]]
    - ["ministry field worker, seed shop, and the wireless", ["Extension staff", "Input dealer", "Broadcast"]]
- kind: multi-label
  language: en
  question: "Which symptoms are described on the crop?"
  candidates: ["yellowing", "wilting", "spots", "holes", "curling", "stunting", "rot"]
  labelled:
    - ["brown dots with rings and the leaf going lemon colour", ["spots", "yellowing"]]
    - ["still green but whole plant flops by midday", ["wilting"]]
    - ["chilli leaves cupped upward, plants half the height they shud be", ["curling", "stunting"]]
    - ["no spots. chewed like lace and the heart is slimy and stinks", ["holes", "rot"]]
    - ["chlorotic, dwarfed, drooping", ["yellowing", "stunting", "wilting"]]
    - ["not wilting not yellow, looks great. when to pick", []]
    - ["bored right through the fruit, black specks on foliage", ["holes", "spots"]]
    - ["collar gone soft and mushy, tops limp", ["rot", "wilting"]]
    - ["good height, leaves rolled like cigars", ["curling"]]
    - ["rice stays ankle high n turning yelow", ["stunting", "yellowing"]]
- kind: multi-label
  language: en
  question: "What does the reviewer praise about the phone?"
  candidates: {"battery": "How long a charge lasts.", "camera": "Photo and video quality.", "display": "The screen.", "speed": "How smoothly it runs.", "value": "Good for the money.", "toughness": "Survives knocks and water."}
  labelled:
    - ["2 days between charges and night shots are gorgeous", ["battery", "camera"]]
    - ["camera's rubbish but never lags and only cost 150, bargain", ["speed", "value"]]
    - ["dropped it in a trough, not a mark. readable in full sun too", ["toughness", "display"]]
    - ["slow, dim, overpriced", []]
    - ["stunning OLED, apps open instantly, still 60% at bedtime", ["display", "speed", "battery"]]
    - ["battery is nothing special, the zoom is though", ["camera"]]
    - ["worth every penny, survived 3 falls on concrete", ["value", "toughness"]]
    - ["came tuesday, havent opened it", []]
    - ["screen cracked in a week. does last forever on a charge tbf", ["battery"]]
    - ["crisp video at half the price of rivals", ["camera", "value"]]
- kind: levels
  ordered: true
  language: en
  question: "What priority should the support ticket get?"
  candidates: {"low": "Cosmetic issue or wish; no effect on work.", "medium": "A nuisance with a workaround.", "high": "Some people cannot do their work.", "critical": "Everyone is stopped, or data is being lost or stolen."}
  examples:
    "low": ["dark mode would be nice", "URGENT!!! logo is 2px off", "typo on the about page", "nothing broken, just wondering about new icons", "old avatar still showing, whenever"]
    "medium": ["export fails in safari, using chrome for now", "have to refresh twice before it saves, annoying", "search broken but i can still browse to files", "shortcut dead, menu way still works", "scanner wont email so we use a usb stick"]
    "high": ["none of the 3 in payroll can open the app", "my laptop wont boot, cant do anything", "Leeds sales desk cant raise orders, other sites ok", "new starters have no access, sat idle", "sorry to bother, im locked out and have no way to work"]
    "critical": ["whole site down for all customers", "ransom note on the file server, folders encrypting now", "not one till in any store is working", "prod db is dropping rows as we speak", "small thing maybe but all client card numbers are publicly downloadable"]
- kind: mention
  language: en
  question: "What does the marked phrase stand for in this field experiment?"
  candidates: {"treatment": "What the experimenter applied or varied.", "response": "What was measured as the result.", "test crop": "The plant grown.", "soil": "The kind of ground at the site.", "design": "The layout of plots or the statistical method.", "site": "Where the trial was."}
  examples:
    "treatment": ["[[Poultry manure]] raised tuber weight of yam on an Alfisol at Ibadan.", "In a split-plot trial, [[row spacing]] altered canopy cover in chickpea.", "tried [[seaweed spray]] on half my leeks to see if they get fatter stems", "[[Soil moisture]] was held at three levels and teff biomass recorded."]
    "response": ["Poultry manure raised [[tuber weight]] of yam on an Alfisol at Ibadan.", "In a split-plot trial, row spacing altered [[canopy cover]] in chickpea.", "Mulching increased [[soil moisture]] in a Vertisol near Dalby."]
    "test crop": ["Poultry manure raised tuber weight of [[yam]] on an Alfisol at Ibadan.", "tried seaweed spray on half my [[leeks]] to see if they get fatter stems", "Soil moisture was held at three levels and [[teff]] biomass recorded."]
    "soil": ["Poultry manure raised tuber weight of yam on an [[Alfisol]] at Ibadan.", "Mulching increased soil moisture in a [[Vertisol]] near Dalby.", "our strips are on [[fen peat]]"]
    "design": ["In a [[split-plot]] trial, row spacing altered canopy cover in chickpea.", "Four lime rates were arranged in an [[RCBD]].", "Means were separated by [[Tukey's HSD]]."]
    "site": ["Poultry manure raised tuber weight of yam on an Alfisol at [[Ibadan]].", "Mulching increased soil moisture in a Vertisol near [[Dalby]]."]
  none: ["We thank [[two anonymous reviewers]].", "The yam trial was funded under [[grant 4471]]."]
- kind: mention
  language: en
  question: "What is the marked phrase in this farmer's message?"
  candidates: ["crop", "variety", "farm animal", "pest", "illness of plant or animal", "chemical or medicine", "quantity", "money"]
  examples:
    "crop": ["3 acres [[bhindi]] full of jassid, is imida ok", "my Shangi [[potatoes]] have blight, ridomil costs 1800 bob", "[[turkey berry]] seedlings ready for the field"]
    "variety": ["my [[Shangi]] potatoes have blight, ridomil costs 1800 bob", "rats ate 5 bags of my [[Pusa 1121]]", "[[Cherokee Purple]] toms keep splitting"]
    "farm animal": ["my [[turkey]] has blackhead", "sold two [[wethers]] for $300, the rest have footrot", "our [[rabbits]] got coccidiosis, giving amprolium"]
    "pest": ["3 acres bhindi full of [[jassid]], is imida ok", "[[rats]] ate 5 bags of my Pusa 1121", "wild [[rabbits]] stripped the lettuce again"]
    "illness of plant or animal": ["my Shangi potatoes have [[blight]], ridomil costs 1800 bob", "my turkey has [[blackhead]]", "sold two wethers for $300, the rest have [[footrot]]"]
    "chemical or medicine": ["3 acres bhindi full of jassid, is [[imida]] ok", "my Shangi potatoes have blight, [[ridomil]] costs 1800 bob", "our rabbits got coccidiosis, giving [[amprolium]]"]
    "quantity": ["[[3 acres]] bhindi full of jassid, is imida ok", "rats ate [[5 bags]] of my Pusa 1121"]
    "money": ["my Shangi potatoes have blight, ridomil costs [[1800 bob]]", "sold two wethers for [[$300]], the rest have footrot"]
  none: ["[[good morning]] sir my goat is sick", "will spray the beans on [[sunday]]"]
