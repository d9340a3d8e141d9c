# Model-written and model-labelled training tasks.
- kind: yes-no
  language: en
  pairs:
    - ["Does the message mention a price?", "not selling below 3200 a quintal", "not selling until after diwali"]
    - ["The field is waterlogged.", "drains arent coping, beans standing in water", "drains are coping, beans arent standing in water"]
    - ["Has the cow been milked?", "power was off so milked Daisy by hand", "power was off so Daisy's gone unmilked"]
    - ["Did the seedlings not survive?", "frost spared none of the seedlings", "frost killed none of the seedlings"]
    - ["Is the farmer asking for advice?", "dont know what to do about these cutworms, any ideas", "dont need ideas, sorted the cutworms, just sharing a pic"]
    - ["The seed was certified.", "blue tag on every bag, not farm saved", "no tag on any bag, just farm saved"]
    - ["Were the cattle dewormed?", "dosed the lot for worms, not without a fight", "bought the wormer, not got round to dosing"]
    - ["Does the village have a cold store?", "we dont lack a cold store here, we lack buyers", "we dont lack buyers here, we lack a cold store"]
    - ["The tea was not damaged.", "hail missed our tea entirely", "hail didnt miss a single bush of our tea"]
    - ["Will he grow ginger again?", "rot or no rot, nothing will stop me planting ginger next yr", "after that rot nothing will make me plant ginger next yr"]
    - ["Is someone's health in danger?", "kid drank from the dip bottle and isnt waking", "kid didnt touch the dip bottle, its locked up, he's fine"]
    - ["The groundnuts are dry.", "pods rattle, no damp left in them", "pods are anything but dry"]
    - ["Did the contractor finish?", "he didnt leave till the last acre was cut", "he left before the last acre was cut"]
    - ["Is the lease not being renewed?", "owner wants the field back in march, thats us out", "owner doesnt want the field back, signed 5 more years"]
- kind: yes-no
  language: en
  pairs:
    - ["Were nematodes found?", "Root-knot juveniles were present, though no galls were visible.", "Galls were visible, though nematodes proved absent."]
    - ["The difference was significant.", "Tillage affected carbon stocks (p<0.01) but not pH.", "Tillage affected neither carbon stocks nor pH (p>0.4)."]
    - ["Is a permit required?", "You may not abstract river water without a permit.", "You may abstract river water without a permit."]
    - ["Is the cultivar not genetically modified?", "It was bred by ordinary crossing and carries no transgene.", "It was not bred by ordinary crossing and carries a Bt transgene."]
    - ["Did the locusts reach Kenya?", "Spraying could not keep the swarms from entering Kenya.", "Spraying kept the swarms from entering Kenya."]
    - ["The harvest met the target.", "Output was no less than the 5 Mt goal.", "Output was nowhere near the 5 Mt goal, at 2 Mt."]
    - ["Can the herbicide be used on peas?", "Safe on peas. Do not use on beets.", "Safe on beets. Do not use on peas."]
    - ["Did the rhizobia form nodules?", "No inoculated plant lacked nodules.", "Every inoculated plant lacked nodules."]
    - ["The abattoir is not operating.", "The plant has yet to reopen after the fire.", "The plant has not shut once, even after the fire."]
    - ["Is this advice safe to follow?", "Never spray without a mask, and keep children away.", "Never bother with a mask, and let children do the spraying."]
    - ["Were the fishers compensated?", "Payouts, long denied, reached the boat crews in June.", "Payouts, long promised, were denied to the boat crews in June."]
    - ["Scab is common in the district.", "It is not unusual to see scab here; most orchards have it.", "It is not usual to see scab here; hardly any orchards have it."]
    - ["Did the sensor record data?", "moisture probe logged all season with no dropouts", "moisture probe sat all season with no battery in"]
    - ["Is this message spam?", "No fees no checks!! claim ur FREE tractor now, send PIN", "No rush, the tractor you booked is ready at the depot"]
- kind: multi-label
  language: en
  question: "Why has the farmer not adopted the new practice?"
  candidates: {"cost": "Cannot afford it.", "know-how": "Does not know how to do it.", "availability": "Inputs are not sold nearby.", "labour": "Takes too much work.", "tenure": "Has no secure hold on the land.", "distrust": "Doubts that it works."}
  labelled:
    - ["kit is too dear and nobody showed us how to lay it", ["cost", "know-how"]]
    - ["money isnt the issue, no agrovet here stocks it", ["availability"]]
    - ["why plant trees when the owner can evict me, and who'd dig all those holes", ["tenure", "labour"]]
    - ["I think its a gimmick. also 3x the price and only sold in the capital", ["distrust", "cost", "availability"]]
    - ["we've used it two seasons already, very happy", []]
    - ["I believe it works but my sons left and I cant weed that much alone", ["labour"]]
    - ["cant read the instructions, and I doubt it does anything", ["know-how", "distrust"]]
    - ["one year lease only. no cash either", ["tenure", "cost"]]
    - ["had the training, but dealer's always out and it needs 6 extra hands", ["availability", "labour"]]
    - ["saw it fail next door, not convinced", ["distrust"]]
- kind: multi-label
  language: en
  question: "What is offered for sale in the advert?"
  candidates: {"Livestock": "Live farm animals.", "Fodder and Bedding": "Hay, silage, straw or feed.", "Equipment": "Machines and tools.", "Land": "Fields or whole farms.", "Produce": "Food for people.", "Plants and Seed": "Things to sow or plant."}
  labelled:
    - ["FS: 20 store lambs, 60 round bales, ono", ["Livestock", "Fodder and Bedding"]]
    - ["retiring. 45 acres, JD 6120 and the suckler herd all must go", ["Land", "Equipment", "Livestock"]]
    - ["cows NOT for sale, only the milking machine", ["Equipment"]]
    - ["honey, eggs and tomato seedlings at the gate", ["Produce", "Plants and Seed"]]
    - ["WANTED good used baler", []]
    - ["napier splits for planting 5/- each, also dairy meal", ["Plants and Seed", "Fodder and Bedding"]]
    - ["2 ha plot w borehole for sale, pump sold separately", ["Land", "Equipment"]]
    - ["point of lay pullets + trays of table eggs, delivery extra", ["Livestock", "Produce"]]
    - ["hay all gone. still have eating potatoes 25kg", ["Produce"]]
    - ["barley straw, seed oats, old cultivator. cash", ["Fodder and Bedding", "Plants and Seed", "Equipment"]]
    - ["lost collie near the mart", []]
- kind: multi-label
  language: en
  question: "Which problems does the fish farmer describe?"
  candidates: ["low oxygen", "algal bloom", "predators", "theft", "disease or parasites", "leaking pond", "slow growth"]
  labelled:
    - ["water like pea soup and rohu gulping at the surface at dawn", ["algal bloom", "low oxygen"]]
    - ["otters by night, and boys with nets when im away", ["predators", "theft"]]
    - ["no sores or anything but only 90g after 7 months", ["slow growth"]]
    - ["level drops a foot a week thru the bund, cormorants picking them off, red ulcers on the rest", ["leaking pond", "predators", "disease or parasites"]]
    - ["DO is fine. lice on the salmon and they're not putting on weight", ["disease or parasites", "slow growth"]]
    - ["all good, harvesting friday", []]
    - ["not herons, someone cut the lock and took 200kg", ["theft"]]
    - ["liner torn and seeping, DO down to 1.5", ["leaking pond", "low oxygen"]]
    - ["blue green scum + white spot in the shrimp", ["algal bloom", "disease or parasites"]]
    - ["where to buy fingerlings", []]
- kind: multi-label
  language: en
  question: "What does the parent's note raise?"
  candidates: {"absence": "The child will miss or has missed school.", "bullying": "Mistreatment by other pupils.", "schoolwork": "Lessons, homework or marks.", "meals": "Lunches and diet.", "payments": "Fees and money owed.", "transport": "The school bus or pick-up."}
  labelled:
    - ["Mia's off with flu, can u send the maths sheets", ["absence", "schoolwork"]]
    - ["older boys hit him again, and the bus was 40 min late", ["bullying", "transport"]]
    - ["Nobody is picking on her, she just can't follow fractions", ["schoolwork"]]
    - ["switch to veggie dinners pls, and how much do I owe for term", ["meals", "payments"]]
    - ["keeping him home till the name calling stops. his grades are sliding too", ["absence", "bullying", "schoolwork"]]
    - ["lovely concert, thanks all", []]
    - ["gran will collect today. also no dairy at lunch", ["transport", "meals"]]
    - ["she WILL be in tomorrow after all. can i pay tuition in 2 parts?", ["payments"]]
    - ["away friday for a wedding so no need for the minibus to stop", ["absence", "transport"]]
    - ["lost a blue jumper", []]
- kind: levels
  ordered: true
  language: en
  question: "How happy is the farmer with the advisory service?"
  candidates: ["unhappy", "neither happy nor unhappy", "happy"]
  examples:
    "unhappy": ["frost alert came the day AFTER the frost. super helpful", "nobody ever picks up", "followed ur dose and burnt my crop", "not worth the airtime", "cant say it has helped once", "officer was nice last year, now useless"]
    "neither happy nor unhappy": ["only signed up yesterday, cant say", "some tips useful some not", "i get the sms on mondays", "ok ok. same as radio", "no opinion, my son reads them"]
    "happy": ["never lost a calf since i started calling you", "no more guessing when to spray, asante", "blight was awful but ur warning saved us", "not one wrong forecast so far", "dont ever stop this service", "told my whole village to join"]
- kind: mention
  language: en
  question: "What type of entity is in the brackets?"
  candidates: {"Irrigation method": "A way of delivering water to crops.", "Water source": "Where the water comes from.", "Soil texture": "Sand, silt and clay make-up.", "Cropping system": "A sequence or mixture of crops.", "Weather": "An atmospheric event or condition.", "Index": "A calculated indicator."}
  examples:
    "Irrigation method": ["[[Subsurface drip]] on a silty clay loam improved water productivity in rice-wheat.", "we run the [[rain gun]] off the creek in a heatwave", "[[Furrows]] fed from the Ogallala lose most on loamy sand."]
    "Water source": ["we run the rain gun off [[the creek]] in a heatwave", "Furrows fed from [[the Ogallala]] lose most on loamy sand.", "[[tubewell]] is failing so no more double cropping"]
    "Soil texture": ["Subsurface drip on a [[silty clay loam]] improved water productivity in rice-wheat.", "Furrows fed from the Ogallala lose most on [[loamy sand]].", "our [[heavy clay]] caps after a downpour"]
    "Cropping system": ["Subsurface drip on a silty clay loam improved water productivity in [[rice-wheat]].", "tubewell is failing so no more [[double cropping]]", "NDVI of the [[milpa]] fell during the dry spell."]
    "Weather": ["we run the rain gun off the creek in a [[heatwave]]", "our heavy clay caps after a [[downpour]]", "NDVI of the milpa fell during the [[dry spell]]."]
    "Index": ["[[NDVI]] of the milpa fell during the dry spell.", "Canal water had a [[sodium adsorption ratio]] of 12.", "Subsurface drip on a silty clay loam improved [[water productivity]] in rice-wheat."]
  none: ["[[wasps]] nested in the sprinkler box", "The canal was financed by [[the World Bank]]."]
- kind: mention
  language: en
  question: "What is the marked expression in this clinical sentence?"
  candidates: ["condition", "medication", "anatomy", "investigation", "clinician", "duration"]
  examples:
    "condition": ["GP started metformin for [[T2DM]] after the HbA1c", "had [[shingles]] on my back for three weeks", "MRI of the left knee showed [[arthritis]]; physio advised naproxen x 10 days"]
    "medication": ["GP started [[metformin]] for T2DM after the HbA1c", "MRI of the left knee showed arthritis; physio advised [[naproxen]] x 10 days", "midwife said [[gaviscon]] is fine"]
    "anatomy": ["had shingles on my [[back]] for three weeks", "MRI of the [[left knee]] showed arthritis; physio advised naproxen x 10 days", "Echo showed a leaking [[mitral valve]]."]
    "investigation": ["GP started metformin for T2DM after the [[HbA1c]]", "[[MRI]] of the left knee showed arthritis; physio advised naproxen x 10 days", "[[Echo]] showed a leaking mitral valve."]
    "clinician": ["[[GP]] started metformin for T2DM after the HbA1c", "[[midwife]] said gaviscon is fine"]
    "duration": ["had shingles on my back for [[three weeks]]", "MRI of the left knee showed arthritis; physio advised naproxen x [[10 days]]"]
  none: ["left my inhaler on the [[bus]]", "the x-ray cost [[$200]]"]
