# Model-written and model-labelled training tasks.
- kind: large
  language: en
  question: "Which ministry would answer this parliamentary question?"
  candidates: ["Agriculture", "Fisheries", "Forests and Wildlife", "Water Resources", "Health", "Education", "Defence", "Railways", "Roads", "Civil Aviation", "Power", "Mines", "Finance", "Foreign Affairs", "Labour", "Housing", "Tourism", "Sports", "Justice"]
  examples:
    "Agriculture": ["Shortage of certified gram seed for rabi", "Whitefly losses in cotton belt"]
    "Fisheries": ["Monsoon trawl ban and hilsa landings"]
    "Forests and Wildlife": ["Tiger census results", "Illegal felling of red sanders"]
    "Water Resources": ["Siltation of major reservoirs"]
    "Health": ["Stock-outs of TB drugs", "Dengue deaths this year"]
    "Education": ["Pupil-teacher ratio in farming districts"]
    "Defence": ["Delay in frigate induction"]
    "Railways": ["Sleeper coach waiting lists", "Gauge conversion progress"]
    "Roads": ["Toll plazas on national highways"]
    "Civil Aviation": ["Bird strikes on take-off"]
    "Power": ["Transmission losses and blackouts"]
    "Mines": ["Auction of lithium blocks"]
    "Finance": ["Fiscal deficit target", "Income tax slabs"]
    "Foreign Affairs": ["Opening of new embassies in Africa"]
    "Labour": ["Minimum wage revision and union recognition"]
    "Housing": ["Flats for slum dwellers"]
    "Tourism": ["Fall in overseas visitor arrivals"]
    "Sports": ["Olympic medal preparation"]
    "Justice": ["Vacant judgeships and case backlog"]
  none: ["Commemorative postage stamps issued", "lol same"]
- kind: sorting
  language: en
  question: "Which vegetable family does the produce line belong to?"
  candidates:
    "Brassicas": "Cabbage and its relatives."
    "Cucurbits": "Gourds, squashes and cucumbers."
    "Nightshades": "Tomato and its relatives."
    "Pods": "Fresh peas and beans."
    "Onion family": "Pungent bulbs and stems."
    "Carrot family": "Umbellifers."
  examples:
    "Brassicas": ["Romanesco x8", "Pak choi 6kg", "Cavolo nero"]
    "Cucurbits": ["Karela 4kg air", "Butternut 10kg net", "Chayote"]
    "Nightshades": ["Brinjal long purple", "Padron 400g", "Tomatillos"]
    "Pods": ["Mangetout Kenya 12x150g", "Haricots verts extra fine"]
    "Onion family": ["Banana shallots 5kg", "Scallions iced 48ct"]
    "Carrot family": ["Celeriac washed", "Florence fennel bulbs", "Piccolo parsnips"]
  none: ["Sweetcorn cobs x30", "Pallet deposit"]
- kind: sorting
  language: en
  question: "Which pest did the inspector's evidence point to?"
  candidates: ["rats or mice", "cockroaches", "flies", "birds", "stored-product insects", "ants", "termites"]
  examples:
    "rats or mice": ["Burrows by bins, cable chewed through", "Urine pillars and shredded nest under fly killer"]
    "cockroaches": ["Oothecae behind dishwasher", "Blattella nymphs on mouse glue board"]
    "flies": ["Maggots in floor drain", "Bluebottles over the carving station"]
    "birds": ["Guano and feathers on top pallets", "Sparrows roosting over chicken feed"]
    "stored-product insects": ["Tribolium in semolina bin", "Plodia webbing in birdseed"]
    "ants": ["Trail of tiny workers from wall to syrup pump", "Pharaoh colony in ward pantry"]
    "termites": ["Mud tubes up storeroom post", "Joists hollowed, Coptotermes soldiers"]
  none: ["Stray cat asleep in dining room", "Thermometer not calibrated"]
- kind: sorting
  language: en
  question: "Where in the premises was the violation seen?"
  candidates:
    "Cold storage": "Fridges and freezers."
    "Cook line": "Stoves, grills and fryers."
    "Dishwashing": "Where utensils are cleaned."
    "Bar": "Where drinks are served."
    "Toilets": "Restrooms."
    "Outside": "Yard and refuse area."
  examples:
    "Cold storage": ["Mould on walk-in fan guards", "Beer and dishes of raw fish on floor of chiller room"]
    "Cook line": ["Grease dripping from hood onto wok range", "Roach beside salamander"]
    "Dishwashing": ["3-comp sink quat at 0 ppm", "Pot wash final rinse only 140F"]
    "Bar": ["Slime in soda gun holster", "Gnats in speed rail bottles"]
    "Toilets": ["No soap in gents", "Cook's apron hung by urinal"]
    "Outside": ["Dumpster lids open", "Fryer oil spilled across back alley"]
  none: ["Permit fee unpaid", "Spring bulbs now in stock"]
- kind: sorting
  language: en
  question: "What change does this update make to an earlier recall?"
  candidates:
    "Widened": "More products, lots or places are added."
    "Narrowed": "Some items are cleared."
    "Corrected": "A mistake in the notice is fixed."
    "Ended": "The matter is closed."
  examples:
    "Widened": ["Onion action now covers yellow and white too", "Six further date codes of salami join list", "Tahini also went to Quebec stores", "Second brand from same plant pulled", "Extra 2 million lb of waffles"]
    "Narrowed": ["Only 340g jars affected, larger size is fine", "Romaine from Arizona no longer implicated; California still is", "Two of nine lots test clean and come off list", "Decaf dropped from scope", "Now limited to night shift output"]
    "Corrected": ["UPC ends 4471, not 4417 as we printed", "Erratum: allergen is pecan", "Earlier release misspelled the brand", "Wrong pack photo replaced", "Hotline digits were transposed"]
    "Ended": ["Agency terminates cantaloupe recall", "All stock accounted for, file shut", "Outbreak declared over, advice withdrawn", "Final report issued, no further action", "Advisory lifted for every lot"]
  none: ["New: rice cakes recalled for mould", "Ferry timetable for summer"]
- kind: sorting
  language: en
  question: "What is this brand best known for?"
  candidates:
    "Hot sauce and ketchup": "Bottled condiments."
    "Instant noodles": "Quick-cook packs and cups."
    "Malt drinks": "Powders stirred into milk."
    "Energy drinks": "Caffeinated cans."
    "Crackers": "Dry savoury biscuits."
    "Baby food": "Formula and purees."
    "Yeast spread": "Salty dark paste."
  examples:
    "Hot sauce and ketchup": ["Tabasco", "Cholula 150ml"]
    "Instant noodles": ["Indomie carton x40", "Nongshim Shin"]
    "Malt drinks": ["Horlicks 500g", "Milo refill"]
    "Energy drinks": ["Red Bull 24pk", "Monster Mango Loco"]
    "Crackers": ["Ryvita", "Ritz 200g"]
    "Baby food": ["Aptamil 2", "Cerelac wheat"]
    "Yeast spread": ["Vegemite 380g", "Marmite squeezy"]
  none: ["Colgate Total", "Evian 1.5L"]
- kind: sorting
  language: en
  question: "What is the help desk ticket about?"
  candidates:
    "Sign-in": "Passwords and authentication."
    "Printing": "Printers and labels."
    "Network": "Connections and remote access."
    "Email": "Mailboxes and delivery."
    "Hardware": "Broken computers and screens."
    "Security incident": "Scams and malware."
  examples:
    "Sign-in": ["Okta keeps looping, new phone", "locked out after 3 tries, cant even print"]
    "Printing": ["Zebra in packhouse spitting blanks", "Ricoh says toner low"]
    "Network": ["AnyConnect drops every 10 min", "no DHCP lease in the weighbridge hut"]
    "Email": ["Outlook stuck in outbox", "need shared inbox for sales@"]
    "Hardware": ["ThinkPad hinge snapped", "coffee in keyboard"]
    "Security incident": ["clicked a fake DHL link and typed my password", "files all renamed .lockbit"]
  none: ["aircon too cold on level 2", "who left cake in the kitchen"]
- kind: sorting
  language: en
  question: "Why does the headline say prices moved?"
  candidates:
    "Weather": "Rain, frost or heat changed supply."
    "Disease": "Illness in crops or herds."
    "Policy": "A government decision."
    "Currency": "Exchange rates."
    "Demand": "Buyers want more or less."
    "Transport": "Freight blocked or costly."
    "War": "Armed conflict."
  examples:
    "Weather": ["Olive oil doubles after Andalusia's parched spring, minister says", "Juice futures leap on Florida freeze"]
    "Disease": ["Eggs at record as H5N1 culls mount", "Pork soars on ASF"]
    "Policy": ["Onions crash after export ban", "Fizzy drinks dearer as sugar levy starts"]
    "Currency": ["Coffee slides as real weakens", "Naira plunge lifts bread"]
    "Demand": ["Viral chocolate bar sends pistachios up", "Goats fetch double ahead of Eid"]
    "Transport": ["Truckers' strike triples tomatoes in capital", "Box shortage adds to tea cost"]
    "War": ["Wheat limit up as invasion begins", "Shelling of sesame belt drives quotes higher"]
  none: ["Corn unchanged in quiet trade", "Actor weds in secret"]
