# Model-written and model-labelled training tasks.
- kind: yes-no
  language: en
  pairs:
    - ["Does the farm have electricity?", "we're no longer off grid, line reached the farm in may", "we're still off grid, line was promised for may"]
    - ["The ram was sold.", "Hated to part with the tup but he went for 600", "Couldn't bear to part with the tup even for 600"]
    - ["Is there mould on the maize?", "cant find a cob that isnt mouldy", "cant find a cob that is mouldy"]
    - ["Was the fertiliser not delivered?", "lorry came minus our NPK", "lorry came with our NPK, no bags short"]
    - ["Did the calf get colostrum?", "wouldnt suck so we tubed 3L of colostrum into him", "wouldnt suck and we had no colostrum to tube into him"]
    - ["The farmer has joined the cooperative.", "I don't regret joining the coop", "I don't regret staying out of the coop"]
    - ["Is the tractor running?", "new filter and she starts no bother", "new filter and she still refuses to start"]
    - ["Is a quick response needed?", "water's rising in the pig house, cant wait", "pig house could do with paint, it can wait"]
    - ["Were the vines pruned?", "finished pruning the shiraz without any help", "left the shiraz without any pruning"]
    - ["The well has not dried up.", "even in May our well never ran out", "even in August our well had nothing in it"]
    - ["Did the buyer accept the load?", "packhouse found no reason to turn the avos away", "packhouse gave no reason, just turned the avos away"]
    - ["Has the disease spread to other trees?", "canker is no longer confined to the one tree", "canker has got no further than the one tree"]
    - ["She owns the land she farms.", "The plot isn't rented, the deed is in her name.", "The plot is rented, the deed isn't in her name."]
    - ["Did they plant sorghum?", "put in sorghum rather than millet", "put in millet rather than sorghum"]
- kind: yes-no
  language: en
  pairs:
    - ["Did the backup succeed?", "nightly backup finished, 0 errors, nothing skipped", "nightly backup aborted, 0 files, nothing written"]
    - ["The patient smokes.", "Has not managed to quit, 10 cigs/day.", "Has not touched a cig since quitting 10 yrs ago."]
    - ["Is the subscription cancelled?", "cancelled it yesterday, no fuss", "keep meaning to cancel it, no time"]
    - ["Is the heating not on?", "rads stone cold in every room", "rads not cold in any room, toasty"]
    - ["Was anyone hurt?", "car wasn't damaged but the cyclist broke a wrist", "car was damaged but the cyclist walked off unharmed, as did the driver"]
    - ["The bill became law.", "Opponents failed to block the bill, now in force.", "Supporters failed to pass the bill, now shelved."]
    - ["Would the reviewer recommend it?", "can't recommend this kettle enough", "can't recommend this kettle at all"]
    - ["Is the shop open on Sunday?", "we never close, not even Sundays", "we never open Sundays, not even in December"]
    - ["The child has no allergies.", "Allergies: none known, tests all clear", "Allergies: none except penicillin"]
    - ["Did she get the job?", "didn't expect an offer but I start monday", "expected an offer but they went with someone else"]
    - ["Should the card be blocked right away?", "these 3 payments weren't me and my wallet is missing", "these 3 payments were me and my wallet isn't missing"]
    - ["Was the homework not handed in?", "Sam forgot to submit the essay", "Sam didn't forget to submit the essay"]
    - ["The road is passable.", "snow didn't stop traffic on the pass", "snow let no traffic over the pass"]
    - ["Does the price include tax?", "$80, no extra for tax, it's already in", "$80, not counting tax"]
- kind: multi-label
  language: en
  question: "What is wrong with the consignment?"
  candidates: {"Rot": "Decay or mould on the produce.", "Bruising": "Knocks, cuts or crushing.", "Size": "Too small or large for the grade.", "Ripeness": "Immature or overripe.", "Paperwork": "Missing or wrong documents.", "Late": "Arrived after the agreed time."}
  labelled:
    - ["2 days behind schedule and grey fuzz on 15% of punnets", ["Late", "Rot"]]
    - ["no decay, but fruit is tiny and hard green", ["Size", "Ripeness"]]
    - ["phyto cert missing, bottom layer squashed", ["Paperwork", "Bruising"]]
    - ["on time, docs in order, QC passed", []]
    - ["bananas already yellow-brown, crowns mouldy, vessel a week overdue", ["Ripeness", "Rot", "Late"]]
    - ["Calibre fine. Stem punctures throughout.", ["Bruising"]]
    - ["ordered 70-80mm got 55. invoice shows wrong lot no.", ["Size", "Paperwork"]]
    - ["truck missed its slot by 6 hrs, fruit itself faultless", ["Late"]]
    - ["spuds oversize, fork damage, several gone to stinking mush", ["Size", "Bruising", "Rot"]]
    - ["mangoes picked far too early, will never sweeten", ["Ripeness"]]
    - ["please return our pallets", []]
- kind: multi-label
  language: en
  question: "Which animals does the household keep now?"
  candidates: ["cattle", "goats", "sheep", "pigs", "poultry", "bees", "fish"]
  labelled:
    - ["2 jerseys and about 30 kienyeji hens", ["cattle", "poultry"]]
    - ["sold the cows, only the ewes and four hives left", ["sheep", "bees"]]
    - ["a sow with litter, ducks, small catfish pond", ["pigs", "poultry", "fish"]]
    - ["no pigs, we are muslim. 12 boer does", ["goats"]]
    - ["would love chickens one day but have no animals", []]
    - ["pair of bullocks, few nannies and a billy", ["cattle", "goats"]]
    - ["tilapia in cages + an apiary behind the house", ["fish", "bees"]]
    - ["turkeys all died. still fattening two hogs", ["pigs"]]
    - ["merinos, angus steers, geese", ["sheep", "cattle", "poultry"]]
    - ["just a donkey", []]
    - ["neighbour has goats, we keep quail and dorper lambs", ["poultry", "sheep"]]
- kind: multi-label
  language: en
  question: "What does the caller want to know?"
  candidates: {"forecast": "Coming weather.", "market rate": "What produce is selling for.", "variety choice": "Which cultivar to grow.", "nutrient dose": "How much fertiliser to apply.", "government scheme": "Public payments, subsidies and their status.", "pest control": "How to get rid of insects or mites."}
  labelled:
    - ["will it rain tmrw and todays soyabean bhav at indore", ["forecast", "market rate"]]
    - ["best mustard for late sowing & how much urea per acre", ["variety choice", "nutrient dose"]]
    - ["not asking about price. my instalment from the ministry hasnt come, why", ["government scheme"]]
    - ["medicine for hoppers, and is it dry enough this week to spray", ["pest control", "forecast"]]
    - ["solar pump subsidy how to apply, also chana rate, also pod borer remedy", ["government scheme", "market rate", "pest control"]]
    - ["already chose the hybrid, just tell potash quantity", ["nutrient dose"]]
    - ["wrong number sorry", []]
    - ["monsoon arrival date? and which short duration paddy", ["forecast", "variety choice"]]
    - ["red spider on brinjal what to do. kg of 19:19:19 per week also", ["pest control", "nutrient dose"]]
    - ["rain spoiled my garlic, what are traders paying for low grade", ["market rate"]]
    - ["how to register a tractor", []]
- kind: multi-label
  language: en
  question: "Which reasons for leaving does the employee give?"
  candidates: {"Pay": "Wages or benefits too low.", "Management": "A bad relationship with superiors.", "Hours": "Overwork or unsuitable shifts.", "Commute": "Travel to work.", "Growth": "No promotion or learning.", "Family": "Caring duties or a partner's move."}
  labelled:
    - ["no raise in 4 yrs and a boss who screams", ["Pay", "Management"]]
    - ["It's not the money. 90 min each way and mum needs looking after", ["Commute", "Family"]]
    - ["dead end role, 60h weeks, min wage", ["Growth", "Hours", "Pay"]]
    - ["loved my supervisor, hated the nights", ["Hours"]]
    - ["retiring, no complaints", []]
    - ["wife got posted overseas", ["Family"]]
    - ["micromanaged daily and passed over for senior twice", ["Management", "Growth"]]
    - ["three buses to get here, and rostered every weekend", ["Commute", "Hours"]]
    - ["shifts were fine, competitor just offers 20% more", ["Pay"]]
    - ["new baby, cant afford nursery on this salary", ["Family", "Pay"]]
- kind: levels
  ordered: true
  language: en
  question: "How severe is the crop damage?"
  candidates: {"nil": "No damage found.", "slight": "Traces, with little effect on yield.", "moderate": "Clear loss, but most of the crop remains.", "devastating": "Most or all of the crop is lost."}
  examples:
    "nil": ["terrible storm but not a leaf out of place", "walked all 6 blocks, clean", "locusts flew over without landing, crop untouched", "0 of 200 plants affected", "neighbour lost everything, ours is perfect"]
    "slight": ["odd nibbled leaf along the hedge", "2 or 3 plants wilted in the whole acre", "barely any scab, under 2%", "frost just tipped a few shoots, they'll grow out of it", "not spotless but you have to hunt for it"]
    "moderate": ["about a quarter of the heads are empty", "not a disaster but we'll be 20 bags down on the usual 80", "one row in three lodged and sprouting", "borer in 25-30% of fruit, rest saleable", "lost the low corner, maybe a fifth of the field"]
    "devastating": ["nothing left but stalks", "not worth taking the combine in", "got 3 bags where we get 50", "hardly a vine survived", "a little hail they said. 90% written off"]
- kind: mention
  language: en
  question: "Which part of the agronomy record is marked?"
  candidates: {"Input product": "A fertiliser or chemical applied.", "Application rate": "Amount put on per area.", "Yield": "Amount harvested.", "Timing": "A date, season or moment.", "Location": "A place or field.", "Practice": "A way of managing the crop or land.", "Implement": "A machine or tool."}
  examples:
    "Input product": ["[[Ammonium sulphate]] at 120 kg/ha gave 4,300 kg/ha under zero tillage at Ludhiana.", "chucked 2 bags an acre of [[MOP]] on the river field last tuesday", "put [[pendimethalin]] on with the boom sprayer before emergence"]
    "Application rate": ["Ammonium sulphate at [[120 kg/ha]] gave 4,300 kg/ha under zero tillage at Ludhiana.", "chucked [[2 bags an acre]] of MOP on the river field last tuesday", "we spread [[10 t/ha]] of muck and cut 9 t/ha of wheat"]
    "Yield": ["Ammonium sulphate at 120 kg/ha gave [[4,300 kg/ha]] under zero tillage at Ludhiana.", "we spread 10 t/ha of muck and cut [[9 t/ha]] of wheat", "intercropping got us [[18 bags an acre]] in the short rains"]
    "Timing": ["chucked 2 bags an acre of MOP on the river field [[last tuesday]]", "put pendimethalin on with the boom sprayer [[before emergence]]", "intercropping got us 18 bags an acre in [[the short rains]]"]
    "Location": ["Ammonium sulphate at 120 kg/ha gave 4,300 kg/ha under zero tillage at [[Ludhiana]].", "chucked 2 bags an acre of MOP on [[the river field]] last tuesday"]
    "Practice": ["Ammonium sulphate at 120 kg/ha gave 4,300 kg/ha under [[zero tillage]] at Ludhiana.", "[[intercropping]] got us 18 bags an acre in the short rains", "[[Alternate wetting and drying]] saved water."]
    "Implement": ["put pendimethalin on with the [[boom sprayer]] before emergence", "broke my [[jembe]] digging in manure", "Plots were sown with a [[Happy Seeder]]."]
  none: ["[[my uncle]] spread the urea", "Yield data were analysed by [[ANOVA]]."]
- kind: mention
  language: en
  question: "What is the marked item in this livestock sentence?"
  candidates: {"breed": "A named breed or strain.", "feedstuff": "Something animals are given to eat.", "parasite": "A worm, tick, mite or fly living off animals.", "microbe": "A virus or bacterium.", "procedure": "Something a vet or keeper does to an animal.", "product": "What the animal yields for sale.", "other": "Anything else."}
  examples:
    "breed": ["[[Red Maasai]] ewes on lucerne shed fewer Haemonchus eggs.", "our [[Sahiwal]] gives more milk on cottonseed cake", "Salmonella was isolated from [[Ross 308]] flocks in Ontario."]
    "feedstuff": ["Red Maasai ewes on [[lucerne]] shed fewer Haemonchus eggs.", "our Sahiwal gives more milk on [[cottonseed cake]]", "calves get [[waste milk]] after disbudding"]
    "parasite": ["Red Maasai ewes on lucerne shed fewer [[Haemonchus]] eggs.", "[[red mite]] in the coop and hardly any eggs to sell", "[[lice]] ruined the fleece, should have dipped"]
    "microbe": ["[[Salmonella]] was isolated from Ross 308 flocks in Ontario.", "[[PRRSV]] can be spread by artificial insemination.", "[[Clostridium tetani]] may enter after castration."]
    "procedure": ["calves get waste milk after [[disbudding]]", "PRRSV can be spread by [[artificial insemination]].", "Clostridium tetani may enter after [[castration]]."]
    "product": ["our Sahiwal gives more [[milk]] on cottonseed cake", "red mite in the coop and hardly any [[eggs]] to sell", "lice ruined the [[fleece]], should have dipped"]
    "other": ["Salmonella was isolated from Ross 308 flocks in [[Ontario]].", "red mite in the [[coop]] and hardly any eggs to sell", "the [[auctioneer]] liked our Herefords"]
