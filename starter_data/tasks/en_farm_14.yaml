# Model-written and model-labelled training tasks.
- kind: sorting
  language: en
  question: "Which topic was the call about?"
  candidates:
    "Crop medicine": "Remedies for insects and diseases."
    "Crop food": "Fertilisers and deficiency correction."
    "Unwanted plants": "Weeds and weedkillers."
    "What to sow": "Varieties and seed."
    "When to sow": "Planting time."
    "Sky": "Rain, cold and heat expected."
    "Bazaar": "Selling rates."
    "Govt help": "Schemes and compensation."
  examples:
    "Crop medicine": ["query regarding powdery in ber", "asked abt thrips in garlic 60 days after sowing", "tana chedak dhan", "leaf spot in turmeric spray"]
    "Crop food": ["poshak tatva for lemon", "asked to know micronutrient mixture in groundnut", "second dose after weeding in jute"]
    "Unwanted plants": ["jangli jai in gehu", "metribuzin in potato", "parthenium on bunds"]
    "What to sow": ["unnat kism of barley", "good toria for rainfed", "which paddy for flood area"]
    "When to sow": ["buvai samay of sunflower", "is it late for lentil now rain has come", "season for planting tuberose"]
    "Sky": ["western disturbance when", "asked about heat wave", "will it drizzle in nadia today"]
    "Bazaar": ["castor bhav patan", "urad going at what", "asked rate of potato in agra"]
    "Govt help": ["muavza for hail", "kalia money", "asked about free borewell yojana"]
  none: ["hen vaccination chart", "needs ambulance number"]
- kind: sorting
  language: en
  question: "What is the cattle breeding query about?"
  candidates:
    "No heat": "The animal never shows oestrus."
    "Repeat breeding": "Served several times without conceiving."
    "Service timing": "When to inseminate."
    "Sire choice": "Which bull or semen to use."
    "Pregnancy check": "Confirming she is in calf."
    "Abortion": "Losing the foetus."
  examples:
    "No heat": ["heifer 3 yrs never called", "8 months since calving no signs", "buffalo silent all summer"]
    "Repeat breeding": ["5 straws wasted", "comes back every 21 days", "bull also tried still not holding"]
    "Service timing": ["started bellowing 6am when to bring doctor", "am pm rule explain", "is next day too late"]
    "Sire choice": ["fleckvieh on my friesian?", "easy calving line for heifers", "imported or kagrc straw"]
    "Pregnancy check": ["served 3 months ago how to be sure", "scan at how many days", "milk test kit for gabhin"]
    "Abortion": ["dropped dead calf at 6 months", "third cow to slip this year", "found small foetus in shed"]
  none: ["milk tastes salty", "tractor tyre size"]
- kind: sorting
  language: en
  question: "What is the community forest group reporting?"
  candidates:
    "Illegal cutting": "Trees felled without permission."
    "Encroachment": "Farming or building inside the boundary."
    "Fire": "Burning in the forest."
    "Grazing": "Livestock entering closed areas."
    "Wildlife conflict": "Wild animals harming people or farms."
    "Benefit sharing": "Dividing income and products."
  examples:
    "Illegal cutting": ["chainsaw heard, 7 fresh stumps", "rosewood logs hidden by stream", "poles taken at night for firewood"]
    "Encroachment": ["maize planted past pillar 12", "two huts put up inside", "tea garden pushed its fence in"]
    "Fire": ["smoke on east ridge", "honey hunters left it smouldering", "chir needles alight near road"]
    "Grazing": ["60 goats in the new plantation", "herders cut wire and let cows in", "saplings trampled by village buffaloes"]
    "Wildlife conflict": ["leopard took calf from shed", "baboons finishing our gardens", "bear mauled woman collecting grass"]
    "Benefit sharing": ["timber money not reached members", "poor households got less fuelwood quota", "where is our 20 percent of gate fees"]
  none: ["nursery has 4000 seedlings ready", "teacher transferred"]
- kind: sorting
  language: en
  question: "What is the organic grower asking?"
  candidates:
    "Certification": "Inspection, conversion and labels."
    "Allowed inputs": "Whether a product is permitted."
    "Home preparations": "Recipes for brews and extracts."
    "Premium markets": "Buyers paying extra."
    "Yield dip": "Lower output after giving up chemicals."
  examples:
    "Certification": ["3 years wait compulsory?", "group ICS fee", "scope certificate expired"]
    "Allowed inputs": ["is copper ok under the standard", "can i use treated seed", "will spinosad cancel my certificate"]
    "Home preparations": ["dashparni ark ingredients", "tithonia tea how many days", "jaggery qty in beejamrit"]
    "Premium markets": ["mandi gives same rate as chemical wheat", "have certificate need customers", "veg box subscribers in pune"]
    "Yield dip": ["half the paddy since i left urea", "will production recover by 3rd yr", "harvest fell after converting"]
  none: ["pump capacitor", "loan waiver list"]
- kind: sorting
  language: en
  question: "Which combine harvester trouble is described?"
  candidates: ["header", "threshing drum", "cleaning sieves", "grain tank and unloading", "straw chopper", "tracks and wheels", "cab"]
  examples:
    "header": ["knife sections broken", "reel wrapping in laid crop", "cutter bar digging soil"]
    "threshing drum": ["rasp bars worn heads not rubbed out", "concave plugged with damp straw", "cylinder rpm too high cracking"]
    "cleaning sieves": ["chaffer blinded", "fan blowing grain off the shoe", "lower screen too open dirty sample"]
    "grain tank and unloading": ["spout wont swing out", "shear bolt went emptying to trailer", "bin full sensor stuck"]
    "straw chopper": ["rear flails missing vibration", "residue spread uneven", "super sms blades blunt"]
    "tracks and wheels": ["rubber crawler came off in mud", "front tyre sidewall cut", "idler bearing gone"]
    "cab": ["aircon dead", "seat suspension collapsed", "dust coming past door seal"]
  none: ["hire rate per acre this season", "milking parlour pump"]
- kind: sorting
  language: en
  question: "What would the respondent most like government to do?"
  candidates:
    "Cheaper inputs": "Lower the cost of seed and fertiliser."
    "Assured price": "Guarantee what produce sells for."
    "Irrigation": "Provide water."
    "Roads": "Improve access."
    "Advice": "Send more extension staff."
    "Credit": "Offer affordable loans."
    "Nothing or unsure": "No request is made."
  examples:
    "Cheaper inputs": ["bring bag back to 2500", "dap is killing us reduce", "hybrid packets too dear"]
    "Assured price": ["msp by law", "buy our maize at fixed rate", "no need of loans just fair floor for crop"]
    "Irrigation": ["finish the dam", "one borehole per village", "canal upto tail end"]
    "Roads": ["murram to the market", "bridge over our stream", "tar it so lorries come"]
    "Advice": ["officer should visit us", "teach new methods", "post a field worker here"]
    "Credit": ["lend without title deed", "low interest so we leave moneylender", "farmers bank nearby"]
    "Nothing or unsure": ["cant say", "we are ok", "no idea"]
- kind: large
  language: en
  question: "Which office or provider should this farmer be referred to?"
  candidates:
    "Veterinary clinic": "Treats animals."
    "Plant clinic": "Diagnoses sick crops."
    "Soil laboratory": "Analyses soil."
    "Seed corporation": "Sells certified seed."
    "Bank": "Loans and accounts."
    "Insurer": "Policies and claims."
    "Land registry": "Titles and maps."
    "Power utility": "Electric supply."
    "Canal authority": "Surface irrigation."
    "Met office": "Forecasts."
    "Market committee": "Regulates traders and auctions."
    "Fisheries office": "Ponds and fishing."
    "Forest department": "Trees and wild animals."
    "Mechanic": "Repairs machines."
    "Hospital": "Treats people."
    "Police": "Crime."
  examples:
    "Veterinary clinic": ["ox not passing urine", "goat swallowed pesticide"]
    "Plant clinic": ["unknown spots on ginger has sample", "vines wilting one by one"]
    "Soil laboratory": ["wants to know npk of his plot", "check salts before orchard"]
    "Seed corporation": ["needs 10 bags foundation wheat", "booking tagged soybean"]
    "Bank": ["no dues letter for closed loan", "atm card of kcc blocked"]
    "Insurer": ["policy number not received", "death claim of covered cow"]
    "Land registry": ["lost title deed", "survey number wrong"]
    "Power utility": ["live wire sagging over cane", "meter burnt at well"]
    "Canal authority": ["no release in distributary", "outlet size reduced"]
    "Met office": ["rain data for last july", "cyclone track"]
    "Market committee": ["arhtiya not giving sale slip", "bidding rigged in yard"]
    "Fisheries office": ["lease of village tank for carp", "fingerling supply"]
    "Forest department": ["tusker in banana field", "permit to fell rosewood"]
    "Mechanic": ["tiller smoking", "thresher shaft bent"]
    "Hospital": ["labourer vomiting after spraying", "snake bit son in paddy"]
    "Police": ["motor cable stolen", "neighbour beat him over water"]
  none: ["school admission for daughter", "train ticket"]
- kind: sorting
  language: en
  question: "Which nursery matter is the message about?"
  candidates:
    "Potting mix": "Media for trays and bags."
    "Germination": "Getting seed to sprout."
    "Damping off": "Seedlings collapsing from fungus."
    "Hardening": "Toughening before planting out."
    "Orders": "Booking and buying plants."
  examples:
    "Potting mix": ["soil sand manure ratio", "wash cocopeat first?", "rice husk char in tubes"]
    "Germination": ["capsicum 14 days not out", "crack mango stone or not", "papaya seed soaking hours"]
    "Damping off": ["toppling at soil line", "pythium in the trays", "thin wet neck then die in circles"]
    "Hardening": ["remove shade gradually how", "cut water last week before field?", "soft plants scorch once outside, how to prepare them"]
    "Orders": ["5000 cabbage for 10th march", "do u deliver to eldoret", "price of hardened banana plantlets"]
  none: ["fruit fly in mature orchard", "wifi password"]
