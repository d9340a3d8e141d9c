# Model-written and model-labelled training tasks.
- kind: yes-no
  language: en
  pairs:
    - ["Has the farmer already sprayed?", "gave it neem twice, no change", "havent given it neem or anything yet, no sprayer"]
    - ["The goat is limping.", "she isnt walking right, holds one leg up", "she isnt holding the leg up now, walks right"]
    - ["Did the voucher work?", "code didnt go first try but second time I got my seed", "code didnt go first try or second, went home without seed"]
    - ["Is there no grass left?", "paddocks eaten down to dirt", "paddocks no way eaten down, knee high still"]
    - ["Did they harvest before the rain?", "rain didnt start until the last sack was in", "we didnt start cutting until the rain had come and gone"]
    - ["The farmer keeps records.", "theres not an expense i dont write in the farm book", "keep telling myself to start a farm book"]
    - ["Is the cassava the bitter kind?", "ours isnt the sweet type, must be soaked for days", "ours isnt the bitter type, no soaking needed"]
    - ["Does it need an answer today?", "vet leaves at 4 and wont be back, do i let him operate or not", "vet isnt due till next month, no rush, should i ask about dehorning"]
    - ["The sprayer was not cleaned.", "put it away with 2,4-D still in the tank", "didnt put it away till it was triple rinsed"]
    - ["Did the swarm stay in the box?", "bees never left, drawing comb already", "bees never settled, gone by noon"]
    - ["Is the milk being collected?", "tanker hasnt skipped a day despite the snow", "tanker hasnt come for days due to the snow"]
    - ["The farmer switched to drip.", "we no longer flood, its all drip", "we no longer talk about drip, its all flood like always"]
    - ["Were any lambs taken?", "dog couldnt stop the jackal, two lambs gone", "jackal couldnt get past the dog, no lambs gone"]
    - ["Is the grower worried?", "cant sleep for thinking about the blight", "not losing any sleep over the blight"]
- kind: yes-no
  language: en
  pairs:
    - ["Was the invoice paid?", "Nothing is outstanding on inv 2231.", "Nothing has been received on inv 2231."]
    - ["The visa was granted.", "embassy didnt even ask questions, visa stamped", "embassy didnt even ask questions, visa refused"]
    - ["Is the lift not in service?", "pls take the stairs, lift awaiting parts", "no need for the stairs, lift repaired"]
    - ["Does he eat meat?", "he's no vegetarian, steak most nights", "he's gone off steak, vegetarian for years now"]
    - ["Did the alarm go off?", "no fire, but the alarm rang for an hour", "real fire, but the alarm stayed silent"]
    - ["The order can still be changed.", "It's not too late to amend your order.", "It's no longer possible to amend your order."]
    - ["Was she wearing a helmet?", "luckily she hadnt left her helmet off that day", "sadly she hadnt put her helmet on that day"]
    - ["Is the message rude?", "can none of you idiots read", "sorry, I can't read the attachment, none of it opens"]
    - ["No data was lost.", "disk died but every file was recovered", "disk died and not every file was recovered"]
    - ["Did the merger happen?", "Regulators did not stand in the way and the deal closed.", "The deal would have closed had regulators not stood in the way."]
    - ["Is the baby sleeping through?", "hasnt woken once at night this week", "hasnt gone one night this week without waking"]
    - ["The applicant can drive.", "Full licence, no points, no car at present.", "No licence, never learned, hope to get a car someday."]
    - ["Does this need escalating immediately?", "checkout is down, no customer can pay", "typo in the footer, no customer has noticed"]
    - ["Did they not book a table?", "assumed Jo had reserved, Jo assumed I had, so nobody did", "assumed Jo hadnt reserved so I did"]
- kind: multi-label
  language: en
  question: "What is going wrong in the poultry house?"
  candidates: {"deaths": "Birds are dying.", "fewer eggs": "Laying has dropped.", "shell quality": "Soft, thin or misshapen eggs.", "pecking": "Birds injure one another.", "wet litter": "Damp, caked bedding.", "breathing trouble": "Sneezing, rattling or gasping."}
  labelled:
    - ["picked up 14 carcasses today, rest are gurgling", ["deaths", "breathing trouble"]]
    - ["from 9 trays to 5 and half of them rubbery", ["fewer eggs", "shell quality"]]
    - ["none have died but theyre tearing each others vents bloody", ["pecking"]]
    - ["shavings soaked, birds snicking, lay down 20%", ["wet litter", "breathing trouble", "fewer eggs"]]
    - ["same number as always, they just crack when i touch them", ["shell quality"]]
    - ["floor dry, birds quiet, 94% lay", []]
    - ["cannibalism, lost 6 pullets", ["pecking", "deaths"]]
    - ["nipples leaked n floor is like porridge. no sneezing so far", ["wet litter"]]
    - ["wrinkled eggs, far less of them, and open-beak gasping", ["shell quality", "fewer eggs", "breathing trouble"]]
    - ["price of day old chicks?", []]
- kind: multi-label
  language: en
  question: "Which topics does the farm news item cover?"
  candidates: {"Trade": "Imports, exports and tariffs.", "Weather": "Rain, heat, cold and storms.", "Prices": "Movements in what goods cost.", "Animal Health": "Livestock disease.", "Protest": "Strikes, marches and blockades.", "Technology": "New devices, software or genetics."}
  labelled:
    - ["Egg costs soar as H5N1 empties barns", ["Prices", "Animal Health"]]
    - ["Tractors block port over duty-free Ukrainian grain", ["Protest", "Trade"]]
    - ["Weak monsoon prompts sugar export curb; futures jump", ["Weather", "Trade", "Prices"]]
    - ["AI collar spots mastitis two days early", ["Technology", "Animal Health"]]
    - ["Laser weeding robot unveiled", ["Technology"]]
    - ["Young Farmers club marks 75 years", []]
    - ["Japan shuts door on German pork after ASF find", ["Trade", "Animal Health"]]
    - ["Dairymen dump milk outside parliament after 6c/l cut", ["Protest", "Prices"]]
    - ["Snow and gales to sweep hill farms this weekend", ["Weather"]]
    - ["Brazil frost sends arabica to 10-year high", ["Weather", "Prices"]]
- kind: multi-label
  language: en
  question: "Which nutrients does the adviser say to apply?"
  candidates: ["nitrogen", "phosphorus", "potassium", "sulphur", "zinc", "boron"]
  labelled:
    - ["give 50 kg urea and 25 kg muriate of potash", ["nitrogen", "potassium"]]
    - ["P is high so skip it. Only borax, 1 kg/acre", ["boron"]]
    - ["basal DAP one bag", ["nitrogen", "phosphorus"]]
    - ["use 17-17-17 at planting", ["nitrogen", "phosphorus", "potassium"]]
    - ["no more N! spray chelated Zn and Solubor", ["zinc", "boron"]]
    - ["nothing needed this year, all indices are good", []]
    - ["top dress canola w ammonium sulphate", ["nitrogen", "sulphur"]]
    - ["it isnt zinc deficiency, its K. add 40 kg K2O", ["potassium"]]
    - ["rock phosphate in the pit plus elemental S", ["phosphorus", "sulphur"]]
    - ["just irrigate and wait, dont add urea", []]
    - ["P2O5 60, Zn 5 kg/ha; omit potash", ["phosphorus", "zinc"]]
- kind: multi-label
  language: en
  question: "What needs repairing in the flat?"
  candidates: {"plumbing": "Taps, pipes and toilets.", "heating": "Boiler and radiators.", "electrical": "Sockets, lights and fuses.", "doors and windows": "Locks, hinges and glass.", "roof": "Tiles and gutters."}
  labelled:
    - ["loo wont flush and front lock is jammed", ["plumbing", "doors and windows"]]
    - ["power's fine but rads are freezing", ["heating"]]
    - ["storm took slates off, cracked a pane, and now the breaker keeps tripping", ["roof", "doors and windows", "electrical"]]
    - ["nothing broken, just asking about rent date", []]
    - ["kitchen socket sparks. tap drips too", ["electrical", "plumbing"]]
    - ["the stain isnt from the roof, its the bath waste leaking", ["plumbing"]]
    - ["boiler error F22 + bedroom sash wont shut", ["heating", "doors and windows"]]
    - ["gutter hanging off, hall light switch dead", ["roof", "electrical"]]
    - ["sink is sorted ta. back door still off its hinge", ["doors and windows"]]
    - ["neighbour's dog barks", []]
- kind: levels
  ordered: true
  language: en
  question: "How bad is the water situation on the farm?"
  candidates: {"ample": "More than enough water.", "getting tight": "Supplies are falling but nothing has suffered.", "short": "Rationing, with crops or stock under stress.", "desperate": "Water is gone; crops or animals are dying."}
  examples:
    "ample": ["dam spilling over, no worries this year", "havent needed the pump once, rain every week", "drought is a memory, tanks all full", "canal running day and night", "never seen the well so high"]
    "getting tight": ["dam at half, crops fine for now", "well a bit lower than usual, keeping an eye", "no stress yet but we'd like rain within a fortnight", "creek slowing, still enough for the cows", "allocation trimmed 10%, should manage"]
    "short": ["only get the canal one day in ten, maize curling by noon", "bore gives 2 hrs a day, watering half the orchard", "carting water, cattle losing condition", "skipping every other irrigation and beans are dropping flowers", "not dead yet but wilting, we take turns at the pump"]
    "desperate": ["last waterhole is mud, 30 head dead", "not a drop anywhere, 20 yr old trees dying", "all 3 bores failed, crop burnt to straw", "shooting sheep, nothing for them to drink", "river gone, fields dead, village is leaving"]
- kind: mention
  language: en
  question: "What is the marked thing in this orchard or vineyard note?"
  candidates: {"scion variety": "The named cultivar that bears the fruit.", "rootstock": "The plant onto which it is grafted.", "training system": "The shape in which plants are grown.", "operation": "A job done by the grower.", "disorder": "A disease or physiological fault.", "quality measure": "A measured attribute of the fruit."}
  examples:
    "scion variety": ["[[Honeycrisp]] on M9 as tall spindle had more bitter pit after hand thinning.", "our [[Merlot]] on SO4 got botrytis before reaching 23 Brix", "[[Hass]] grafted on Dusa had higher dry matter."]
    "rootstock": ["Honeycrisp on [[M9]] as tall spindle had more bitter pit after hand thinning.", "our Merlot on [[SO4]] got botrytis before reaching 23 Brix", "budded navels onto [[sour orange]] and tristeza got them"]
    "training system": ["Honeycrisp on M9 as [[tall spindle]] had more bitter pit after hand thinning.", "summer pruning the pear [[espalier]] this wknd", "Leaf removal on [[double Guyot]] vines lowered titratable acidity."]
    "operation": ["Honeycrisp on M9 as tall spindle had more bitter pit after [[hand thinning]].", "[[summer pruning]] the pear espalier this wknd", "[[Leaf removal]] on double Guyot vines lowered titratable acidity."]
    "disorder": ["Honeycrisp on M9 as tall spindle had more [[bitter pit]] after hand thinning.", "our Merlot on SO4 got [[botrytis]] before reaching 23 Brix", "budded navels onto sour orange and [[tristeza]] got them"]
    "quality measure": ["our Merlot on SO4 got botrytis before reaching [[23 Brix]]", "Hass grafted on Dusa had higher [[dry matter]].", "Leaf removal on double Guyot vines lowered [[titratable acidity]]."]
  none: ["fell off the [[ladder]] picking Bramleys", "The Merlot block lies near [[Stellenbosch]]."]
- kind: mention
  language: en
  question: "What sort of term is marked in this animal science text?"
  candidates: {"Hormone": "A chemical messenger of the body.", "Vaccine": "A preparation that gives immunity.", "Antibiotic": "A drug against bacteria.", "Dewormer": "A drug against internal parasites.", "Supplement": "A mineral, vitamin or additive in the diet.", "Life stage": "A period in the animal's life or cycle.", "Performance trait": "A measure of growth, output or fertility."}
  examples:
    "Hormone": ["[[Progesterone]] in early lactation predicted conception rate.", "gave the sow [[oxytocin]] at farrowing and amoxicillin after", "Selenium lowered [[cortisol]] and raised daily gain."]
    "Vaccine": ["chicks had [[LaSota]] and vitamins in the water during brooding", "lambs get [[Heptavac]] and albendazole at weaning", "Heifers immunised with [[RB51]] later received oxytetracycline."]
    "Antibiotic": ["gave the sow oxytocin at farrowing and [[amoxicillin]] after", "Heifers immunised with RB51 later received [[oxytetracycline]]."]
    "Dewormer": ["lambs get Heptavac and [[albendazole]] at weaning", "[[Levamisole]] plus a salt lick improved fleece weight."]
    "Supplement": ["[[Selenium]] lowered cortisol and raised daily gain.", "chicks had LaSota and [[vitamins]] in the water during brooding", "Levamisole plus a [[salt lick]] improved fleece weight."]
    "Life stage": ["Progesterone in [[early lactation]] predicted conception rate.", "lambs get Heptavac and albendazole at [[weaning]]", "dont overfeed in the [[dry period]]"]
    "Performance trait": ["Progesterone in early lactation predicted [[conception rate]].", "Selenium lowered cortisol and raised [[daily gain]].", "broiler [[FCR]] was 1.6 this batch"]
  none: ["snapped the [[needle]] giving penicillin", "The calves were wormed by [[a student]]."]
