# Model-written and model-labelled training tasks.
- kind: sorting
  language: en
  question: "Under which head should this helpline call be logged?"
  candidates:
    "Pests and Diseases": "Insects, fungi and viruses attacking a crop, and their control."
    "Manuring": "Doses and timing of fertilisers, micronutrients and manures."
    "Choice of Cultivar": "Which variety or hybrid to grow."
    "Forecast": "Expected rain, wind and temperature."
    "Mandi Rates": "Prevailing prices of produce."
    "Sarkari Yojana": "State benefit programmes, enrolment and instalments."
    "Weeding": "Removing unwanted plants by hand or with chemicals."
    "Crop Husbandry": "Spacing, thinning, earthing up and similar routine operations."
    "Watering": "When and how much to irrigate."
  examples:
    "Pests and Diseases": ["asked about control of jassid in bhindi", "blast in paddy after rain tell spray", "information regarding sucking problem in bt cotton", "chilli leaves curling upward, tiny insects below"]
    "Manuring": ["urea top dressing in wheat after 1st irrigation how much", "asking about 19:19:19 spray in onion", "zinc sulphate dose per bigha"]
    "Choice of Cultivar": ["rust resistant wheat for late sown condition", "farmer wants to know improved kinds of moong", "hd 3086 or dbw 187 which is better"]
    "Forecast": ["any rain in next 5 days in sikar block", "asked about mausam", "wants to spray tomorrow will it be cloudy"]
    "Mandi Rates": ["soyabean bhav at dewas", "todays modal price of hybrid tomato kolar", "asked what jeera is fetching in unjha"]
    "Sarkari Yojana": ["pm kisan 14th kist not come", "beneficiary status check", "how to apply for subsidy on sprinkler set"]
    "Weeding": ["gulli danda in wheat", "pendimethalin dose after sowing gram", "query on motha control in sugarcane field"]
    "Crop Husbandry": ["row to row distance in castor", "when to do nipping in chana", "propping and tying of cane"]
    "Watering": ["gap between two irrigations in garlic", "can i give pani to mustard at flowering", "how many hrs to run drip for banana in may"]
  none: ["buffalo not coming in heat", "caller wanted railway enquiry"]
- kind: sorting
  language: en
  question: "Which body system is the vet's note mainly about?"
  candidates: ["udder", "digestive", "respiratory", "reproductive", "feet and legs", "skin", "eyes"]
  examples:
    "udder": ["LH quarter hot, clots on strip, CMT +++", "calved 3d ago, teat canal blocked, siphoned", "watery yellow milk from 2 qtrs"]
    "digestive": ["L flank drum tight after berseem, trocar used", "ping on left side, off concentrates, milk down", "calf 6d white scour sunken eyes, ORS given"]
    "respiratory": ["weaners coughing, T 40.6, crackles cranioventral", "goat neck stretched, grunting each breath, ?CCPP", "husk suspected in grazing stirks"]
    "reproductive": ["RFM 36 hrs foul smell", "3rd AI failed, cyst on rt ovary", "breech, one leg back, corrected and delivered live heifer"]
    "feet and legs": ["sole ulcer RH lateral claw, block applied", "ewes grazing on knees, interdigital stink", "bullock 4/5 lame, swollen hock"]
    "skin": ["round grey crusty patches on neck of calves", "sow rubbing on wall, hair loss, scraping taken", "rain scald along the back"]
    "eyes": ["corneal opacity + tearing, flies bad", "entropion in 4 lambs, clipped", "thelazia removed from conjunctival sac"]
  none: ["invoice for march visits still unpaid", "ear tags ordered, 50 nos"]
- kind: sorting
  language: en
  question: "Which desk at the cooperative should take this ticket?"
  candidates:
    "Membership": "Joining, leaving, shares and changes of personal details."
    "Produce payments": "Money owed to members for what they delivered."
    "Advances": "Borrowing from the society and repaying it."
    "Weighing & grading": "Disputes over recorded kilos or quality class."
    "Collection": "Lorries, routes and pick-up times."
    "Agrovet store": "Stock and purchase of inputs at the society shop."
    "Governance": "Meetings, elections, by-laws and audited accounts."
  examples:
    "Membership": ["my late father no. 2214 pls transfer to my name", "i want to withdraw and get my share capital", "name spelt wrong in register"]
    "Produce payments": ["delivered cherry in oct upto now nothing in mpesa", "when is bonus coming", "kilos on slip are correct but bank got only half"]
    "Advances": ["need 15000 for school fees, recover from my tea", "how much is remaining on what i borrowed", "guarantor form for emergency cash"]
    "Weighing & grading": ["clerk wrote 38 but at home it was 44kg", "why was my lot put as mbuni", "scale at kiamu centre is cheating members"]
    "Collection": ["leaf stayed at the shed till midnight no vehicle", "can the truck pass by our side on tuesdays", "driver skipped us again"]
    "Agrovet store": ["do u have CAN 50kg", "dairy meal i bought has lumps want exchange", "is copper spray back on shelf"]
    "Governance": ["date of AGM?", "chairman has overstayed two terms", "members demand to see auditor report on the lorry purchase"]
  none: ["what is eating my kale at night", "Congratulations you have won airtime"]
- kind: sorting
  language: en
  question: "Which part of the tractor is the complaint about?"
  candidates:
    "Engine": "Combustion, lubrication and cooling of the motor itself."
    "Fuel system": "Tank, filters, lines, injection pump and injectors."
    "Transmission": "Clutch, gearbox and final drive."
    "Hydraulics": "Three-point lift, rams and remote valves."
    "Electrical": "Battery, starter, charging and lamps."
    "Steering and brakes": "Turning and stopping."
  examples:
    "Engine": ["blow by heavy, eating 1 ltr oil per day", "radiator boils after half hr rotavator", "head gasket gone on swaraj 744"]
    "Fuel system": ["air lock every morning have to bleed", "nozzle dribbling, bosch man says calibrate", "water in diesel bowl engine hunts"]
    "Transmission": ["jumps out of 3rd under load", "revs go up but she dont pull, burnt lining smell", "grinding when selecting reverse"]
    "Hydraulics": ["plough sinks by itself when engine off", "trolley not tipping", "arms jerk going up with cultivator"]
    "Electrical": ["only click click on turning key", "alternator belt ok but red light stays on", "fuse blows with headlamp"]
    "Steering and brakes": ["too much play in wheel, tie rod end loose", "left pedal goes to floor", "wont hold on slope with loaded trailer"]
  none: ["seat cover torn", "rc transfer papers pending"]
- kind: sorting
  language: en
  question: "Which journal section suits this title?"
  candidates:
    "Genetics and Breeding": "Inheritance, markers and selection of crops."
    "Soil Science": "Physical, chemical and biological properties of soils."
    "Entomology": "Insects and mites, and their natural enemies."
    "Plant Pathology": "Fungal, bacterial and viral diseases."
    "Agronomy": "Field trials of planting dates, densities and rotations."
    "Economics": "Costs, markets and farm incomes."
    "Extension Education": "How farmers learn and take up advice."
    "Food Technology": "Processing produce into products."
  examples:
    "Genetics and Breeding": ["Combining ability and heterosis in pearl millet", "QTL mapping of stem borer tolerance in a sorghum RIL population", "D2 analysis of forty linseed accessions"]
    "Soil Science": ["Phosphorus sorption in Nitisols of western Ethiopia", "Aggregate stability after 20 years of rice-wheat", "Potassium fractions along a toposequence"]
    "Entomology": ["Life table of Tuta absoluta at four temperatures", "Parasitism by Trichogramma chilonis in cane", "Seasonal incidence of Bemisia tabaci on okra"]
    "Plant Pathology": ["First report of Lasiodiplodia dieback on cashew", "Variability among soil-borne Fusarium udum isolates", "Races of Xanthomonas oryzae in the Terai"]
    "Agronomy": ["Response of sesame to row geometry and sowing window", "Maize-cowpea strip ratios and land equivalent ratio", "Seedling age and hill spacing in transplanted ragi"]
    "Economics": ["Price spread in onion channels of Nashik", "Technical efficiency of cocoa farms: a stochastic frontier", "Cointegration of wholesale bean prices"]
    "Extension Education": ["Information seeking behaviour of tribal farm women", "Do participatory videos improve knowledge of pest control?", "Training needs of village level workers"]
    "Food Technology": ["Sensory quality of cookies with jackfruit seed flour", "Osmotic dehydration of aonla segments", "Extruded snacks from teff blends"]
  none: ["Semen freezability in Murrah bulls", "Metre in late Victorian verse"]
- kind: sorting
  language: en
  question: "What is the fish farmer's message about?"
  candidates:
    "water quality": "oxygen, pH, ammonia, colour and turbidity"
    "stocking": "getting fry and how many to release"
    "feeding": "rations, pellets and home-made mixes"
    "fish health": "sores, parasites and infections"
    "pond works": "digging, dykes, liners and leaks"
    "anything else": "any other matter"
  examples:
    "water quality": ["fish gulping at top early morning", "pond turned dark green n smells after feeding", "secchi only 12cm is it ok"]
    "stocking": ["how many rohu catla for half acre", "where to get monosex fingerlings in kisumu", "PL10 per sq metre for vannamei"]
    "feeding": ["2mm or 4mm for 3 month catfish", "rice bran and mustard cake ratio", "can i give maggots instead of coppens"]
    "fish health": ["red ulcers on mrigal body", "cotton like growth on fins", "argulus seen on brooders"]
    "pond works": ["water level drops 6 inch daily sandy bottom", "bund broke on one side", "what slope for the walls"]
    "anything else": ["buyer for 300kg tilapia", "neighbours stealing at night", "do i need licence", "ok thanks"]
- kind: large
  language: en
  question: "What does the farmer need advice on?"
  candidates:
    "Land preparation": "Ploughing, levelling and ridging before planting."
    "Planting dates": "The right time to sow."
    "Seed sourcing": "Where to obtain seed or planting material."
    "Seed dressing": "Coating or inoculating seed before sowing."
    "Nursery": "Raising seedlings for transplanting."
    "Soil analysis": "Sampling soil and reading the results."
    "Composting": "Making manure from wastes."
    "Mineral fertiliser": "Bagged nutrients and their rates."
    "Insects": "Insect damage in the field."
    "Crop diseases": "Blights, wilts, rots and viruses."
    "Wild animals": "Birds and mammals raiding crops."
    "Weeds": "Unwanted and parasitic plants."
    "Harvesting": "Judging maturity and gathering the crop."
    "Storage": "Keeping produce after harvest."
    "Value addition": "Turning produce into products."
    "Selling": "Buyers and prices."
    "Loans": "Borrowing for the farm."
    "Insurance": "Cover and claims for losses."
    "Poultry": "Keeping domestic birds."
    "Bees": "Hives and honey."
  examples:
    "Land preparation": ["shud i harrow twice b4 planting", "how deep to rip hardpan"]
    "Planting dates": ["is mid november too late for groundnuts", "rains started do i put maize now or wait"]
    "Seed sourcing": ["who has clean cassava cuttings in lira", "sc 627 finished at agrodealer where else"]
    "Seed dressing": ["how to mix rhizobium with soya", "thiram per kg before sowing"]
    "Nursery": ["cocopeat trays for capsicum how", "hardening off tomato before moving to field"]
    "Soil analysis": ["lab says ph 4.9 meaning?", "how many spots to dig for sample"]
    "Composting": ["my heap is not heating", "earthworm bed with cow dung steps"]
    "Mineral fertiliser": ["compound D bags per hectare", "DAP or 23:23 at planting"]
    "Insects": ["caterpillars in maize funnel", "aphids all over my rape"]
    "Crop diseases": ["irish leaves black after rain white mould under", "banana oozing yellow when cut"]
    "Wild animals": ["quelea finishing our sorghum", "nilgai enters every night"]
    "Weeds": ["striga in my plot", "couch grass keeps coming back"]
    "Harvesting": ["how do i know watermelon is ready", "lift onions when necks fall?"]
    "Storage": ["weevils in my bagged beans", "can PICS bags be reused"]
    "Value addition": ["how to make gari", "want to do peanut butter for sale, steps"]
    "Selling": ["have 40 bags sesame who takes", "how much is a crate in mile 12"]
    "Loans": ["need capital for seed will repay after harvest", "what collateral does AFC want"]
    "Insurance": ["paid premium, drought came, no payout", "is hail covered"]
    "Poultry": ["kienyeji hens stopped laying", "gumboro vaccine which day"]
    "Bees": ["colony absconded from top bar", "how to catch a swarm"]
  none: ["my donkey is limping", "arsenal score pls"]
- kind: sorting
  language: en
  question: "Why did the respondent stop using the improved seed?"
  candidates:
    "Cost": "Could not afford it."
    "Access": "Could not find it nearby or in time."
    "Field performance": "It grew or yielded badly."
    "Eating quality": "Taste, texture or cooking disliked at home."
    "No demand": "Traders would not buy the crop."
  examples:
    "Cost": ["2kg packet is now same as a goat", "it was in the shop but pocket was empty", "fees took all the money"]
    "Access": ["depot is 40 km", "I had cash, stock came after rains", "NGO left and nobody brings it"]
    "Field performance": ["all fell down with wind", "cobs small, our local did better", "paid so much and it dried at tasseling"]
    "Eating quality": ["nsima from it is not sweet", "takes too much firewood to get soft", "yield good but children refuse it"]
    "No demand": ["middlemen want only red type", "carried to market and carried back", "mill rejects that grain"]
  none: ["still planting it every year", "respondent not at home"]
