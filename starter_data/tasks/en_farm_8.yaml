# Model-written and model-labelled training tasks.
- kind: sorting
  language: en
  question: "What is the subject of the farmer's query?"
  candidates:
    "Insect and Disease Control": "Protecting crops from pests and pathogens, including spray doses."
    "Herbicides and Hoeing": "Keeping fields free of weeds."
    "Fertility and Manures": "Major and minor nutrients from any source."
    "Growth Promoters": "Hormones for flowering, fruit set and size."
    "Seeds and Varieties": "Choosing and obtaining what to sow."
    "Field Operations": "Sowing method, spacing, pruning and other husbandry."
    "Irrigation": "Supplying water to crops."
  examples:
    "Insect and Disease Control": ["Farmer wants to know information about how to control fruit fly in bottle gourd crop?", "asking about the control measure for bakanae in basmati", "dose of cartap per acre can it be broadcast with urea", "ukhta rog in chana", "gummosis in kinnow"]
    "Herbicides and Hoeing": ["information regarding control of phalaris minor in wheat", "kharpatwar in soybean", "asked about imazethapyr spray after irrigation", "cuscuta in lucerne"]
    "Fertility and Manures": ["asked about basal application for tapioca", "how to control iron chlorosis in paddy nursery", "bentonite sulphur in mustard at sowing", "npk schedule for hybrid coconut"]
    "Growth Promoters": ["planofix for flower drop in chilli", "gibberellic acid spray time", "ethrel for more female flowers in cucumber", "lihocin dose"]
    "Seeds and Varieties": ["asked about suitable blackgram for thai pattam", "details of adt 45", "wilt tolerant arhar name"]
    "Field Operations": ["earthing up in potato after fertilizer", "asked about pit size and distance for lemon", "desuckering in banana", "paired row planting method"]
    "Irrigation": ["sinchai interval in mentha", "when to stop water before paddy harvest", "alternate furrow watering in cotton"]
  none: ["asked about kisan pension", "fish pond liming"]
- kind: sorting
  language: en
  question: "Which service does this message need?"
  candidates:
    "market info": "current prices of produce"
    "buyer linkage": "finding someone to take the harvest"
    "haulage": "moving goods"
    "warehousing": "renting space to keep goods"
    "export rules": "papers and standards for selling abroad"
    "packaging": "bags, crates and labels"
  examples:
    "market info": ["PRICE BEANS MBALE", "what are buyers paying for cashew this wk", "is tur going up or down"]
    "buyer linkage": ["8 tons pumpkin ready no customer", "connect me to a brewery for sorghum", "any company taking aloe vera"]
    "haulage": ["need canter to take cabbage to market", "reefer nashik to delhi cost", "shared pickup for 12 bags?"]
    "warehousing": ["godown rent per quintal", "somewhere to keep 200 bags till price rises", "wdra accredited facility near me"]
    "export rules": ["EU mrl for chilli", "do i need apeda registration", "documents to send avocado to china"]
    "packaging": ["punnets for strawberry", "mesh sacks 25kg supplier", "printing stickers for honey jars"]
  none: ["cabbage has black rot", "my son needs bursary"]
- kind: sorting
  language: en
  question: "Which disease do these signs suggest?"
  candidates:
    "Foot and mouth": "Drooling, with blisters on tongue and hooves."
    "Lumpy skin": "Firm nodules over the body."
    "Mastitis": "Inflamed udder and abnormal milk."
    "Milk fever": "Cow down and cold just after calving."
    "Bloat": "Gas swelling the left side."
    "Blackquarter": "Crackling muscle swelling in young cattle."
    "Rabies": "Madness or paralysis after a bite."
  examples:
    "Foot and mouth": ["whole herd salivating and limping", "khurpaka muhpaka", "raw tongue, sores between claws, milk dropped"]
    "Lumpy skin": ["coin size knots neck to tail", "hard round bumps turning to holes", "LSD in village, mine has ganth everywhere"]
    "Mastitis": ["one teat giving curds, fever", "thanela in buffalo", "bag hard and painful kicks at milking"]
    "Milk fever": ["delivered last night cant stand head turned to flank", "fresh jersey sitting, ears cold, 36.9", "got up after calcium bottle"]
    "Bloat": ["belly like drum after wet clover", "afara", "blown up and gasping after lush lucerne"]
    "Blackquarter": ["yearling thigh swollen sounds like paper", "langda bukhar", "fat bullock lame, gas under skin of shoulder, dead by night"]
    "Rabies": ["dog bit 3 wks ago now bellowing and charging", "drooling, attacks posts, jackal had mauled her", "mad after mongoose bite"]
  none: ["not conceiving after 4 services", "need rope and bucket"]
- kind: sorting
  language: en
  question: "What was the non-conformity found in the farm audit?"
  candidates:
    "Records": "Missing or false paperwork."
    "Chemical store": "Unsafe keeping of pesticides."
    "Worker welfare": "Pay, hours, age and amenities."
    "Hygiene": "Contamination risk while handling produce."
    "Environment": "Harm to water, forest or wildlife."
    "Segregation": "Certified and uncertified lots mixed."
  examples:
    "Records": ["spray diary blank since may", "no invoices kept for seed", "training register signatures all in one hand"]
    "Chemical store": ["liquids shelved above powders", "paraquat in soda bottle under bed", "poison cabinet unlocked no bund"]
    "Worker welfare": ["13 yr old carrying sacks", "below minimum wage", "70 hr weeks no rest day"]
    "Hygiene": ["dog lying on packing table", "harvest knives never cleaned", "crates used for manure then lettuce"]
    "Environment": ["cleared to river edge", "pulp effluent into stream", "natural woodland felled 2023"]
    "Segregation": ["neighbours conventional beans in same heap", "organic and ordinary share one bin", "non member cocoa blended in"]
  none: ["all points compliant", "auditor flight delayed"]
- kind: sorting
  language: en
  question: "Where did the respondent get the advice?"
  candidates: ["government extension", "input dealer", "other farmers or family", "radio or TV", "internet", "NGO project", "own experience"]
  examples:
    "government extension": ["gram sevak told", "ward officer from ministry", "agritex lady came"]
    "input dealer": ["man at agrovet", "shopkeeper who gives me credit", "where i buy seed they explained"]
    "other farmers or family": ["copied next plot", "my uncle, he also has no radio", "mother always did so"]
    "radio or TV": ["evening FM programme", "saw on DD kisan", "shamba shape up on sunday telly"]
    "internet": ["youtube", "googled it", "some website on my sons phone"]
    "NGO project": ["caritas people", "world vision field staff", "a charity ran a plot here"]
    "own experience": ["trial and error", "nobody, 30 yrs i am farming", "noticed it myself"]
  none: ["2.5 acres", "refused to answer"]
- kind: sorting
  language: en
  question: "What is the tree grower asking about?"
  candidates:
    "Species choice": "Which tree suits a site or purpose."
    "Raising seedlings": "Seed pretreatment, potting and nursery care."
    "Tree health": "Pests, diseases and dieback."
    "Permits": "Permission to cut or move wood."
    "Timber sales": "Value and buyers of logs and poles."
    "Carbon payments": "Earning for keeping trees standing."
    "Non-wood products": "Gums, resins, nuts and leaves."
  examples:
    "Species choice": ["fast one for firewood in dry area", "grevillea or cypress along maize", "what grows on saline land"]
    "Raising seedlings": ["soak acacia in hot water?", "polytube soil mix", "teak seed not sprouting in bed"]
    "Tree health": ["galls on young eucalyptus", "shisham drying from top", "termites ringing stems"]
    "Permits": ["transit pass for my own teak", "can i fell sandalwood legally", "ranger stopped my timber lorry wants papers"]
    "Timber sales": ["rate per cft", "power company buying poles?", "broker offers 2 lakh for whole stand"]
    "Carbon payments": ["credits for my woodlot", "firm says they pay per tonne CO2", "offset contract 20 yrs is it ok"]
    "Non-wood products": ["tapping gum arabic", "shea kernel collection", "tendu leaf bundles"]
  none: ["rice transplanting age", "sofa repair"]
- kind: large
  language: en
  question: "Which folder does this radio listener's question go in?"
  candidates:
    "Cereals": "Maize, rice, sorghum and millets."
    "Legumes": "Beans, peas, soya and groundnuts."
    "Roots & tubers": "Cassava, yam and potatoes."
    "Vegetables": "Leafy and fruiting garden crops."
    "Fruit trees": "Orchard crops."
    "Beverage crops": "Tea, coffee and cocoa."
    "Cattle": "Cows and oxen."
    "Small ruminants": "Goats and sheep."
    "Pigs": "Swine."
    "Birds": "Chickens and other fowl."
    "Fish": "Ponds and fishing."
    "Soil conservation": "Preventing erosion."
    "Family health": "Human illness and diet."
    "Savings groups": "Village banking."
    "Cooking energy": "Stoves and fuel."
    "About the show": "Airtime, presenters and repeats."
  examples:
    "Cereals": ["why is my wimbi head drying", "ofada paddy lodging"]
    "Legumes": ["cowpea flowers falling after maize", "when to lift bambara nuts"]
    "Roots & tubers": ["cocoyam corms rotting", "minisett technique pls explain"]
    "Vegetables": ["ugu leaves have spots", "chicken manure for sukuma"]
    "Fruit trees": ["my orange doesnt bear", "avocado dropping small"]
    "Beverage crops": ["robusta twigs drying", "capsids on my cacao"]
    "Cattle": ["heifer age for bull", "zebu eats maize stalks only is it enough"]
    "Small ruminants": ["kids dying from my does", "ram has swollen jaw"]
    "Pigs": ["sow lies on her litter", "boar castration age"]
    "Birds": ["guinea keets dying", "turkey eggs how many days"]
    "Fish": ["tilapia too many and tiny", "otter entering my pond"]
    "Soil conservation": ["rain carries my topsoil", "stone lines how far apart"]
    "Family health": ["baby underweight what porridge", "malaria every planting time"]
    "Savings groups": ["treasurer ran with the box", "how to start merry go round"]
    "Cooking energy": ["briquettes from cobs", "clay jiko using less wood"]
    "About the show": ["pls repeat last weeks goat episode", "signal poor in our valley"]
  none: ["how to renew driving licence", "tractor clutch slipping"]
- kind: sorting
  language: en
  question: "What does the caller need regarding the scheme?"
  candidates:
    "Overview": "What the scheme is and offers."
    "Eligibility": "Whether they qualify."
    "How to apply": "Steps, place and papers."
    "Deadline": "Closing date."
    "Status": "Progress of an application already made."
    "Correction": "Changing submitted details."
  examples:
    "Overview": ["what is pkvy", "asked about benefits under mandhan", "heard of some pond yojana tell details"]
    "Eligibility": ["can tenant get it", "husband is govt servant may she apply", "is half acre enough"]
    "How to apply": ["documents list for sprayer subsidy", "csc or office where to give form", "registration process"]
    "Deadline": ["last date for rabi enrolment", "till when portal is open to apply", "was 31 july extended"]
    "Status": ["applied in feb any update", "shows pending at state", "has my name come in lottery"]
    "Correction": ["wrong account no entered", "crop written paddy should be maize", "edit father name"]
  none: ["stem fly in soybean", "caller silent"]
