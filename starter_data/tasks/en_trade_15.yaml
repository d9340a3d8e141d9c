# Model-written and model-labelled training tasks.
- kind: large
  language: en
  question: "What is in this parcel, going by the customs form?"
  candidates: ["Books", "Cameras", "Musical instruments", "Knitwear", "Footwear", "Handbags and luggage", "Perfume", "Watches", "Toys and games", "Hand tools", "Bicycle parts", "Medical devices", "Rugs", "Tableware", "Seeds and bulbs", "Dried meat", "Spices", "Dietary supplements"]
  examples:
    "Books": ["2 used Penguin paperbacks on cameras, gift"]
    "Cameras": ["Nikon Z6 body returned after repair", "Leica M3"]
    "Musical instruments": ["Hohner Marine Band key of C", "tabla pair"]
    "Knitwear": ["Aran cardigan, wool, handmade"]
    "Footwear": ["Dr Martens 1460 UK7", "Birkenstock Arizona"]
    "Handbags and luggage": ["Samsonite cabin spinner"]
    "Perfume": ["Chanel No5 50ml", "Oud attar 12ml"]
    "Watches": ["Seiko 5 automatic"]
    "Toys and games": ["Catan + expansion", "Playmobil farm"]
    "Hand tools": ["Knipex Cobra 250"]
    "Bicycle parts": ["SRAM rear derailleur"]
    "Medical devices": ["Omron BP cuff", "Littmann Classic III"]
    "Rugs": ["Anatolian kilim 120x180"]
    "Tableware": ["Wedgwood 6 side plates"]
    "Seeds and bulbs": ["50 Darwin hybrid tulips dormant", "basil for sowing 10 pkts"]
    "Dried meat": ["biltong 1kg from mum, coriander flavour"]
    "Spices": ["Berbere and korarima homemade"]
    "Dietary supplements": ["Centrum Silver 200", "creatine mono 500g"]
  none: ["Original oil painting, unframed", "Signature of sender"]
- kind: sorting
  language: en
  question: "Which kind of dairy-case product is named in the notice?"
  candidates:
    "Liquid milk": "Plain or flavoured, for drinking."
    "Cheese": "Curd products, fresh or ripened."
    "Cultured": "Yoghurt and soured drinks."
    "Butter and cream": "The fat of milk."
    "Powders": "Dried milk and whey."
    "Plant alternatives": "Imitations without milk."
  examples:
    "Liquid milk": ["Sanitiser in 2% half gallons from Elm Creamery", "Chocolate school cartons sour early"]
    "Cheese": ["Raw milk Morbier: E. coli", "Queso fresco and cotija recall widens", "Halloumi, date error"]
    "Cultured": ["Skyr pots bulging with yeast", "Kefir contains undeclared walnut"]
    "Butter and cream": ["Kerrygold-style foil blocks: wrapper chemicals", "Rodda's clotted, seal fault"]
    "Powders": ["WPC80 25kg bags, Salmonella", "Nido tins dented"]
    "Plant alternatives": ["Cashew brie sickens 20", "Silk almond beverage, Listeria", "Coconut yog has traces of cow's milk"]
  none: ["Liquid egg whites recalled", "Milk frother cord overheats"]
- kind: sorting
  language: en
  question: "Who is most at risk according to the advisory?"
  candidates:
    "Babies": "Under about one year."
    "Pregnant women": "Expectant mothers."
    "Allergy sufferers": "People who react to an ingredient."
    "Pets": "Companion animals."
    "People on medication": "Those taking certain drugs."
    "Outdoor workers": "Those labouring in the open."
  examples:
    "Babies": ["No honey before the first birthday", "Mothers warned: homemade formula lacks nutrients"]
    "Pregnant women": ["Skip liver pate while expecting", "Stay out of the lambing shed in any trimester"]
    "Allergy sufferers": ["Carry an EpiPen for cashew? Avoid this baby spinach pesto", "Those sensitised to sesame should return the hot dog buns"]
    "Pets": ["Xylitol gum can kill a Labrador", "Easter lilies cause feline kidney failure"]
    "People on medication": ["Grapefruit and simvastatin don't mix", "On warfarin? Go easy on cranberry"]
    "Outdoor workers": ["Shade breaks mandatory for picking crews above 95F", "Roofers and road gangs face extreme UV"]
  none: ["Motorists told to expect queues", "Strawberries half price"]
- kind: sorting
  language: en
  question: "What does the contract clause deal with?"
  candidates:
    "Quality": "Specification of the goods."
    "Quantity": "How much, and tolerance."
    "Payment": "When and how money moves."
    "Shipment period": "When goods must be loaded."
    "Disputes": "How disagreements are settled."
    "Excused performance": "Events beyond either side's control."
  examples:
    "Quality": ["Moisture max 14, FM 2, broken 5", "FFA 0.1% max at time of shipment"]
    "Quantity": ["25,000 MT 10% MOLOO", "Five FCL of about 19.2t each"]
    "Payment": ["Irrevocable LC at sight", "20% TT advance, rest CAD after loading"]
    "Shipment period": ["Laycan 10/20 March", "FH October, both dates included"]
    "Disputes": ["GAFTA 125, seat London", "Quality claims go to a sole arbitrator"]
    "Excused performance": ["No liability for war, riot or act of God", "Export prohibition cancels unfulfilled portion"]
  none: ["Packed in new 50kg jute bags with buyer's marks", "Regards to the family"]
- kind: sorting
  language: en
  question: "What kind of insurance claim is this?"
  candidates: ["Crop", "Livestock", "Motor", "Home", "Travel", "Marine cargo", "Medical"]
  examples:
    "Crop": ["hail stripped 60 ha canola at podding", "Army of locusts took the whole sorghum field"]
    "Livestock": ["lightning killed 7 heifers under a tree", "Fans failed, 9,000 broilers lost"]
    "Motor": ["hit a cow on the A30, bonnet and rad gone", "Hail dents all over the Camry"]
    "Home": ["loft tank burst, lounge ceiling down", "burglars took TV while we were in Spain"]
    "Travel": ["suitcase never made it to Lisbon", "missed connection, paid for own hotel"]
    "Marine cargo": ["seawater in hold 3 wetted the wheat", "two boxes of TVs lost overboard"]
    "Medical": ["pre-auth for gallbladder op", "MRI and 6 physio sessions, receipts attached"]
  none: ["Please update my mailing address", "Pub quiz starts at 8"]
- kind: sorting
  language: en
  question: "What caused the loss?"
  candidates:
    "Hail": "Falling ice."
    "Wind": "Gales and storms."
    "Water": "Floods and leaks."
    "Fire": "Flames and smoke."
    "Thieves": "Taken by someone."
    "Wild animals": "Raids by wildlife."
    "Power cut": "Electricity failed."
  examples:
    "Hail": ["golf ball size ice stripped the canola", "frozen stones from the sky pitted the Camry"]
    "Wind": ["polytunnel ended up two fields away", "90mph gusts lifted the fire station roof"]
    "Water": ["loft tank burst, ceiling down", "river came over and sat on the spuds a week"]
    "Fire": ["damp hay self-heated, barn is ashes", "chip pan caught, kitchen gutted"]
    "Thieves": ["padlock cropped, water pump gone", "pickpocket got wallet on metro"]
    "Wild animals": ["elephants flattened the maize", "mink got in and killed 40 ducks"]
    "Power cut": ["grid down 19 hrs, cold room of berries lost", "load shedding stopped the incubator"]
  none: ["dropped my laptop on the stairs", "renewal quote seems high"]
- kind: sorting
  language: en
  question: "When on the menu would this appear?"
  candidates:
    "Breakfast": "Morning dishes."
    "Bar snacks": "Nibbles with drinks."
    "Mains": "The principal course."
    "Sides": "Accompaniments."
    "Puddings": "Sweet course."
  examples:
    "Breakfast": ["Bircher muesli", "Full English with black pudding", "Eggs Benedict"]
    "Bar snacks": ["Pork scratchings 3", "Wasabi peas", "Salted Marcona almonds"]
    "Mains": ["Steak and kidney pudding, mash, greens 19", "Whole plaice, brown butter, new potatoes", "Beef Wellington"]
    "Sides": ["Buttered hispi 4.5", "Extra Yorkshire pudding", "Dauphinoise"]
    "Puddings": ["Eton mess", "Basque cheesecake", "Spotted dick"]
  none: ["Sancerre, bottle 46", "Dogs welcome in the garden"]
- kind: sorting
  language: en
  question: "What type of fishing or fish farming does the headline involve?"
  candidates:
    "Trawling": "Towing nets or dredges."
    "Hook and line": "Commercial longlines and poles."
    "Traps": "Baited pots on the seabed."
    "Cage culture": "Fish reared in floating pens."
    "Pond culture": "Reared in earthen basins."
    "Shellfish growing": "Bivalves on ropes and racks."
    "Angling": "Fishing for sport."
  examples:
    "Trawling": ["Beamers barred from Dogger Bank", "Otter boards plough seabed, study finds"]
    "Hook and line": ["Albatross deaths fall as toothfish boats weight their baited gear", "Maldives one-by-one skipjack wins premium"]
    "Traps": ["Creelers say trawler towed away their gear", "Maine lobstermen fight ropeless rule"]
    "Cage culture": ["50,000 salmon escape torn loch net", "Floating tilapia farms crowd Lake Volta"]
    "Pond culture": ["Czech carp drained and netted for Christmas", "Mississippi catfish acreage shrinks"]
    "Shellfish growing": ["Galician mussel rafts idle in red tide", "Oyster trestles approved for estuary"]
    "Angling": ["Teen lands record pike on fly", "Bass tournament draws 200 weekenders"]
  none: ["Fish and chip prices top £10", "Phishing scam targets students"]
