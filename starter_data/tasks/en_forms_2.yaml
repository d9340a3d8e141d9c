# Model-written and model-labelled training tasks.
- kind: yes-no
  language: en
  pairs:
    - ["Did it rain?", "forecast said no rain and we got 30mm", "forecast said 30mm and we got no rain"]
    - ["The hay has been baled.", "got it all baled, not a minute too soon", "would have got it all baled if the belt hadn't snapped"]
    - ["Did the worker wear gloves?", "Juan never mixes without gloves and today was no different", "Juan mixed without gloves and today was not the first time"]
    - ["Are the hens not laying?", "nest boxes empty for nine days now", "nest boxes haven't been empty for nine days now"]
    - ["Did the spray work?", "after the emamectin cant find a live larva", "after the emamectin cant find a dead larva, all still feeding"]
    - ["The plot is weed-free.", "not a weed left after the second hoeing", "far from clean even after the second hoeing"]
    - ["Is the cow pregnant?", "scan shows she's not empty after all, due in May", "scan shows she's empty after all, not due in May"]
    - ["Is the grain fit to store?", "12% moisture, no mould, no weevil", "21% moisture, no dryer, already warm"]
    - ["Was lime applied?", "We skipped the potash but not the lime.", "We skipped the lime but not the potash."]
    - ["The insurer rejected the claim.", "hail claim came back: nothing payable", "hail claim came back: paid, nothing deducted"]
    - ["Has the officer failed to visit?", "still waiting for the extension officer to show up", "no more waiting, the extension officer showed up"]
    - ["Does the farmer still grow tobacco?", "tried to give up tobacco but nothing else pays so its in again", "gave up tobacco, it doesnt pay so its not going in again"]
    - ["No animals died.", "flood took the shed but every sheep survived", "flood took the shed and not every sheep survived"]
    - ["Is the farmer at risk of losing the land?", "bank will auction the farm friday, I can't pay", "bank can't auction the farm now, I paid it all friday"]
- kind: yes-no
  language: en
  pairs:
    - ["Did nitrogen increase yield?", "Nitrogen, but not phosphorus, raised grain yield.", "Phosphorus, but not nitrogen, raised grain yield."]
    - ["Residues were detected.", "None of the okra samples was free of chlorpyrifos.", "None of the okra samples contained chlorpyrifos or any other residue."]
    - ["Is the line resistant to blast?", "Line 14 never developed lesions despite heavy blast pressure.", "Line 14 never held up, even under light blast pressure."]
    - ["Was the trial not replicated?", "Each treatment occupied a single plot at one site.", "Each treatment occupied no fewer than four plots at one site."]
    - ["The soil is saline.", "EC is 11 dS/m, nothing but saltbush grows", "EC is 0.3 dS/m, nothing like the salt patch next door"]
    - ["Did the farmers adopt the planter?", "Few households did not switch to the jab planter.", "Households showed interest but stopped short of switching to the jab planter."]
    - ["Can the milk be sold?", "withdrawal period is over, tank test shows no antibiotic", "withdrawal period is not over, tank test shows antibiotic"]
    - ["Was the stubble burnt?", "didnt want to burn the parali but had no choice", "was about to burn the parali but got a baler"]
    - ["The orchard has no frost protection.", "We've neither fans nor sprinklers nor anything else for cold nights.", "We've not only fans but sprinklers too for cold nights."]
    - ["Is the hive queenless?", "no eggs, no brood, she's gone", "no need to worry, saw her laying"]
    - ["Should this be passed to a human adviser?", "your bot hasnt understood me 3 times, get me a person", "your bot sorted it first time, i dont need a person"]
    - ["Is the farm certified organic?", "certificate finally came, no conditions attached", "we farm organically but lack the certificate"]
    - ["The pickers were paid.", "Nobody in the picking gang went home unpaid.", "Nobody in the picking gang went home paid."]
    - ["Did the fish survive?", "aerator wasn't on all night yet we lost none of the tilapia", "aerator wasn't on all night and we saved none of the tilapia"]
- kind: multi-label
  language: en
  question: "Which operations were actually carried out, according to the field diary?"
  candidates: {"tillage": "Ploughing, harrowing or otherwise working the soil.", "sowing": "Putting seed or transplants in the ground.", "fertilising": "Adding nutrients or manure.", "crop protection": "Applying herbicide, insecticide or fungicide.", "irrigation": "Watering the crop.", "harvest": "Gathering the crop."}
  labelled:
    - ["12/4 disced top field, drilled oats behind", ["tillage", "sowing"]]
    - ["too windy to spray. spread 150kg AN instead", ["fertilising"]]
    - ["picked 40 crates am, ran the drip 2h pm", ["harvest", "irrigation"]]
    - ["FYM carted out and ploughed in, leeks planted same day", ["fertilising", "tillage", "sowing"]]
    - ["roundup on stubble then direct drilled, no cultivation", ["crop protection", "sowing"]]
    - ["meant to combine, rained off. paperwork", []]
    - ["pivot on overnight w/ UAN injected", ["irrigation", "fertilising"]]
    - ["lifted beet, subsoiled headlands", ["harvest", "tillage"]]
    - ["mancozeb on block C. didnt water, soil still wet", ["crop protection"]]
    - ["cut lettuce, hosed the seedbeds, put Bt on the kale", ["harvest", "irrigation", "crop protection"]]
    - ["ordered seed and fert for spring", []]
- kind: multi-label
  language: en
  question: "Which constraints does this soil have?"
  candidates: {"Acidity": "Low pH, often with aluminium toxicity.", "Salinity": "Excess soluble salts.", "Compaction": "Dense layers that stop roots.", "Poor drainage": "Stays saturated for long periods.", "Erosion": "Topsoil lost to water or wind.", "Nutrient deficiency": "Too little N, P, K or micronutrients."}
  labelled:
    - ["pH 4.4, Olsen P 3 ppm (very low)", ["Acidity", "Nutrient deficiency"]]
    - ["white crust on top and water stands for weeks, tastes salty", ["Salinity", "Poor drainage"]]
    - ["Not acid. Plough pan at 20 cm, rills down the slope.", ["Compaction", "Erosion"]]
    - ["Deep friable loam, neutral, well drained, no salts.", []]
    - ["gullies after every storm, whats left is sour and starved of nitrogen", ["Erosion", "Acidity", "Nutrient deficiency"]]
    - ["Gleyed below 15 cm; bulk density 1.8 under the wheelings", ["Poor drainage", "Compaction"]]
    - ["ECe 9 dS/m, drains freely, zinc below critical level", ["Salinity", "Nutrient deficiency"]]
    - ["fertility is fine but the top blows away every march", ["Erosion"]]
    - ["needs 5 t/ha lime, otherwise ok", ["Acidity"]]
    - ["no hardpan found, yet the pit filled with water and rushes grow all over", ["Poor drainage"]]
    - ["sample bag arrived unlabelled", []]
- kind: multi-label
  language: en
  question: "Which weather events hit the farm?"
  candidates: ["hail", "frost", "flood", "strong wind", "heatwave", "drought"]
  labelled:
    - ["ice stones big as eggs and gusts that tore the tunnel off", ["hail", "strong wind"]]
    - ["46 degrees all week, no rain since February, dams empty", ["heatwave", "drought"]]
    - ["escaped the hail but river came over the bottom paddock", ["flood"]]
    - ["minus 4 at blossom then four months bone dry", ["frost", "drought"]]
    - ["cyclone flattened bananas n left field under 3ft water", ["strong wind", "flood"]]
    - ["frost warning came to nothing thank god", []]
    - ["What a year: buds froze in April, hailed in June, submerged in October", ["frost", "hail", "flood"]]
    - ["not short of water, its the record temperatures scorching the apples", ["heatwave"]]
    - ["gale lodged the barley, no flooding here though", ["strong wind"]]
    - ["how much does hail netting cost", []]
    - ["rains failed twice and when they came the lake swallowed our plots", ["drought", "flood"]]
- kind: multi-label
  language: en
  question: "What is faulty, according to the IT ticket?"
  candidates: {"Network": "Wifi, VPN or internet connection.", "Email": "Sending or receiving mail.", "Printing": "Printers and print jobs.", "Sign-in": "Passwords, lockouts and verification codes.", "Laptop hardware": "Screen, keyboard, battery or other physical parts."}
  labelled:
    - ["vpn drops every 5 min and the laserjet is jammed again", ["Network", "Printing"]]
    - ["internet is fine but outlook wont send", ["Email"]]
    - ["cracked display, also my account is locked", ["Laptop hardware", "Sign-in"]]
    - ["MFA code rejected, wifi dead on floor 2, nothing prints", ["Sign-in", "Network", "Printing"]]
    - ["I can log in ok. Spacebar sticks and all my messages to clients bounce", ["Laptop hardware", "Email"]]
    - ["printer works now, close the ticket", []]
    - ["battery swollen!!", ["Laptop hardware"]]
    - ["nothing has reached my inbox since monday + toner streaks on every page", ["Email", "Printing"]]
    - ["not a password thing, theres just no signal in the annex", ["Network"]]
    - ["can I get a Visio licence", []]
- kind: levels
  ordered: true
  language: en
  question: "How does the grower feel in this post?"
  candidates: ["very negative", "somewhat negative", "neutral", "somewhat positive", "very positive"]
  examples:
    "very negative": ["whole crop gone. 30 yrs of work for NOTHING. im done", "oh brilliant, fake seed AGAIN. thanks for ruining my family you crooks", "never been this broken, had to cull every last bird", "worst harvest of my life, cant even look at it"]
    "somewhat negative": ["beans a bit thin this yr, meh", "not thrilled with the lamb price tbh", "hoped for better from the new drill, oh well", "drizzle again, slightly annoying"]
    "neutral": ["moving ewes to the top field tmrw", "canola going in on the 14th", "anyone know what time the mart opens", "no change in milk price for june"]
    "somewhat positive": ["barley's not bad actually", "cant complain, decent enough first cut", "calves coming along ok :)", "bit less blight than i feared, ill take it"]
    "very positive": ["12 t/ha!!! never seen anything like it, buzzing", "couldnt be happier, our heifer took champion", "RAIN at last, crying with joy out here", "these mangoes are insanely good, best season ever"]
- kind: mention
  language: en
  question: "In soil science terms, what does the marked phrase name?"
  candidates: {"soil type": "A class or local kind of soil.", "property": "A measured characteristic of soil.", "amendment": "A material added to improve soil.", "organism": "Something living in the soil.", "process": "A natural change going on in soil.", "instrument": "A device for sampling or measuring."}
  examples:
    "soil type": ["Biochar raised the cation exchange capacity of a [[Ferralsol]].", "put gypsum on our [[black cotton]] and the worms came back", "Denitrification was fastest in the [[Gleysols]]."]
    "property": ["Biochar raised the [[cation exchange capacity]] of a Ferralsol.", "checked [[how wet it was]] with a tensiometer", "Cores for [[bulk density]] were taken after liming.", "Nitrosomonas declined as [[pH]] fell."]
    "amendment": ["[[Biochar]] raised the cation exchange capacity of a Ferralsol.", "put [[gypsum]] on our black cotton and the worms came back", "[[worm castings]] didnt stop the leaching"]
    "organism": ["put gypsum on our black cotton and the [[worms]] came back", "[[Nitrosomonas]] declined as pH fell.", "[[Collembola]] sped up decomposition of the compost."]
    "process": ["[[Denitrification]] was fastest in the Gleysols.", "worm castings didnt stop the [[leaching]]", "Collembola sped up [[decomposition]] of the compost."]
    "instrument": ["checked how wet it was with a [[tensiometer]]", "couldnt get the [[auger]] through the clay", "Compaction was mapped using a [[cone penetrometer]]."]
  none: ["Biochar raised the yield of [[sunflower]] on a Ferralsol.", "Soil cores were sent to [[Wageningen]]."]
- kind: mention
  language: en
  question: "What role does the marked phrase have in this plant-protection advice?"
  candidates: ["Host crop", "Insect pest", "Weed", "Plant disease", "Pesticide", "Natural enemy", "Growth stage"]
  examples:
    "Host crop": ["Release Trichogramma against stem borer in [[paddy]] at tillering.", "blackgrass in the [[winter wheat]] shrugged off Atlantis", "Tebuconazole at flowering reduced white mould in [[oilseed rape]]."]
    "Insect pest": ["Release Trichogramma against [[stem borer]] in paddy at tillering.", "ladybirds cleaned up the [[greenfly]] so no confidor needed", "[[Bemisia tabaci]] spreads leaf curl and shelters on Parthenium."]
    "Weed": ["[[blackgrass]] in the winter wheat shrugged off Atlantis", "Bemisia tabaci spreads leaf curl and shelters on [[Parthenium]].", "[[volunteer potatoes]] are smothering my carrots"]
    "Plant disease": ["Tebuconazole at flowering reduced [[white mould]] in oilseed rape.", "Bemisia tabaci spreads [[leaf curl]] and shelters on Parthenium.", "[[sigatoka]] bad on the bananas this yr"]
    "Pesticide": ["blackgrass in the winter wheat shrugged off [[Atlantis]]", "[[Tebuconazole]] at flowering reduced white mould in oilseed rape.", "ladybirds cleaned up the greenfly so no [[confidor]] needed"]
    "Natural enemy": ["Release [[Trichogramma]] against stem borer in paddy at tillering.", "[[ladybirds]] cleaned up the greenfly so no confidor needed", "Pyrethroids also kill [[Phytoseiulus persimilis]]."]
    "Growth stage": ["Release Trichogramma against stem borer in paddy at [[tillering]].", "Tebuconazole at [[flowering]] reduced white mould in oilseed rape.", "scout the corn from [[V6]] on"]
  none: ["rinse the [[knapsack]] after spraying the paddy", "paid [[900 shillings]] for the fungicide"]
