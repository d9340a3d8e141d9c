# Model-written and model-labelled training tasks.
- kind: sorting
  language: en
  question: "Which of the four advisory teams takes this?"
  candidates:
    "Production": "Growing crops: seed, sowing, nutrients and water."
    "Protection": "Crop pests, diseases and weeds."
    "Business": "Prices, credit, insurance and government support."
    "Allied": "Livestock, fish, bees and silk."
  examples:
    "Production": ["seed rate of jeera", "asked about fertigation in capsicum", "kitna pani for gram", "late variety of cauliflower", "poultry litter per acre for maize"]
    "Protection": ["mites in brinjal", "wilt after irrigation in cumin", "broad leaf spray for oats", "rhizome rot", "rats in paddy bunds"]
    "Business": ["interest subvention details", "onion rate lasalgaon", "claim for pest damaged cotton under policy", "grant on mulching sheet", "how to get mandi licence"]
    "Allied": ["goat kid feeding", "carp fingerling size", "muscardine in silkworm", "ticks on bullock", "dividing a hive"]
  none: ["exam result enquiry", "gas cylinder not delivered"]
- kind: sorting
  language: en
  question: "What is the sheep or goat note about?"
  candidates:
    "Lambing and kidding": "Births and newborns."
    "Parasites": "Worms, lice and maggots."
    "Foot care": "Trimming and lameness."
    "Fleece": "Shearing and wool."
    "Grazing": "Paddocks and browse."
    "Selection": "Choosing breeders and culls."
  examples:
    "Lambing and kidding": ["triplets overnight one weak tubed", "head back, lost it", "doe rejecting new twin"]
    "Parasites": ["famacha 4 bottle jaw", "egg count 1800 after wet grazing", "flystrike under wool"]
    "Foot care": ["zinc bath 20 min", "pared overgrown hooves", "scald in lambs limping"]
    "Fleece": ["clip averaged 19 micron", "gang coming thurs to shear", "too much burr in bales"]
    "Grazing": ["moved mob to top field", "sward down to 3cm", "tethering by roadside no bush left"]
    "Selection": ["broken mouth ewes marked to go", "keeping the twin born buckling as sire", "picked 30 best replacements"]
  none: ["quad bike puncture", "barley drilled"]
- kind: sorting
  language: en
  question: "Which energy matter is the farmer raising?"
  candidates:
    "New connection": "Getting a grid line to the farm."
    "Outage": "Supply cut or poor voltage."
    "Billing": "Meter readings and charges."
    "Solar": "Panels and sun-powered pumps."
    "Diesel": "Fuel price and availability."
    "Biogas": "Digesters and their use."
  examples:
    "New connection": ["demand note paid 2 yrs no poles", "applied for 7.5hp line", "how to get current to my borewell"]
    "Outage": ["feeder off 3 days crop drying", "only 160 volts motor hums", "DP blown again"]
    "Billing": ["got 18000 for one month", "free units not applied", "charged though line was dead all june"]
    "Solar": ["controller shows dry run in full sun", "monkeys cracked the modules", "want pv set to stop buying diesel"]
    "Diesel": ["filling station empty at ploughing", "hsd up 5 rs", "they wont sell in jerrycan for my engine"]
    "Biogas": ["gobar plant flame weak in winter", "dome leaking", "dung to water ratio for inlet"]
  none: ["canal water not reaching", "mustard aphid"]
- kind: sorting
  language: en
  question: "Which sugarcane topic is the call on?"
  candidates:
    "Planting material": "Setts, buds and varieties."
    "Ratoon": "Managing regrowth after cutting."
    "Insects": "Borers and sucking pests."
    "Diseases": "Rots, smut and wilt."
    "Nutrition": "Manures and fertilisers."
    "Mill matters": "Survey, supply slips and dues."
  examples:
    "Planting material": ["two eye pieces per acre", "where to get co 15023", "bud chip seedlings"]
    "Ratoon": ["stubble shaving and off barring", "pedi gaps filling", "how many times can i keep same stools"]
    "Insects": ["pyrilla on leaves", "woolly aphid after heavy urea", "bunchy top with shot holes, larva found"]
    "Diseases": ["black whip from top", "inside red with white patches sour smell", "pokkah boeng"]
    "Nutrition": ["press mud from mill as manure qty", "last urea dose month", "ferrous for pale leaves"]
    "Mill matters": ["satta not showing", "parchi calendar", "frp balance pending"]
  none: ["wheat rust", "juice stall for rent"]
- kind: sorting
  language: en
  question: "How did the household cope with the bad harvest?"
  candidates:
    "Sold assets": "Parted with animals, land or goods."
    "Borrowed": "Took cash or food on credit."
    "Ate less": "Cut meals or portions."
    "Casual work": "Worked locally for pay."
    "Migration": "A member moved away to earn."
    "Aid": "Received free help from government or charities."
    "Wild foods": "Gathered or hunted."
  examples:
    "Sold assets": ["2 goats went to market", "gave up bicycle for cash", "disposed the ox rather than borrow"]
    "Borrowed": ["shopkeeper wrote it in book", "sahukar at 5 per month", "took a bag to return two"]
    "Ate less": ["only supper", "adults skipped so kids get", "porridge made thinner"]
    "Casual work": ["ganyu in neighbours fields", "carried bricks in the village", "weeded for others for a tin of maize"]
    "Migration": ["husband left for surat", "son went to the mines sends money", "all shifted to city 6 months"]
    "Aid": ["wfp rations", "relief maize from chief camp", "church gave flour free"]
    "Wild foods": ["dug bush yams", "baobab and forest leaves", "trapped mice and termites"]
  none: ["harvest was good for us", "dont know my age"]
- kind: sorting
  language: en
  question: "What is the fisher asking the department for?"
  candidates:
    "Licence": "Registering a boat or permit to fish."
    "Closed season": "Ban dates and lean period relief."
    "Sea conditions": "Wind, waves and storm warnings."
    "Fishing grounds": "Where shoals are likely."
    "Equipment aid": "Help to buy boats, nets or engines."
    "Accident compensation": "Payment after death or injury."
  examples:
    "Licence": ["renew my vallam papers", "number for new canoe", "bought used boat change owner name"]
    "Closed season": ["when does trawl ban lift", "61 days allowance not come", "is lake open in december"]
    "Sea conditions": ["safe to go tonight?", "swell height off the bar", "has depression crossed"]
    "Fishing grounds": ["pfz bearing today", "where are sardine seen", "gps points for tuna"]
    "Equipment aid": ["subsidy for outboard", "ice box scheme", "grant to replace nets"]
    "Accident compensation": ["husband drowned claim form", "lost fingers in winch any money", "crew died in storm family not paid"]
  none: ["recipe for fish curry", "paddy seed needed"]
- kind: large
  language: en
  question: "Under which expense or income head does this farm cashbook line go?"
  candidates: ["Seed", "Fertiliser", "Crop chemicals", "Hired labour", "Machine hire", "Fuel", "Repairs", "Animal feed", "Vet and medicine", "Land rent", "Transport", "Packaging", "Interest", "Insurance", "Crop sales", "Milk and egg sales", "Animal sales", "Grants received", "Household"]
  examples:
    "Seed": ["dk8031 4 pkts 2600", "potato sets for planting 3 bags"]
    "Fertiliser": ["dap 2 bori 2700", "npk 17s"]
    "Crop chemicals": ["dithane + sticker", "roundup 1L 900"]
    "Hired labour": ["6 women weeding @250", "boys for spreading urea"]
    "Machine hire": ["rotavator 3 hrs", "paid combine man per acre"]
    "Fuel": ["20L diesel", "petrol for pump"]
    "Repairs": ["welding plough", "motor rewinding 3200"]
    "Animal feed": ["layers mash 70kg", "bought hay 30 bales"]
    "Vet and medicine": ["dr visit calf injection", "dewormer for goats"]
    "Land rent": ["lease lower plot 1 yr", "paid landlord for season"]
    "Transport": ["tempo to mandi", "boda carrying feed"]
    "Packaging": ["100 empty sacks", "egg trays"]
    "Interest": ["byaj to lender", "monthly 2% on gold loan"]
    "Insurance": ["premium kharif", "cow cover renewal"]
    "Crop sales": ["12q soya to trader 54000 in", "recd for cabbages"]
    "Milk and egg sales": ["dairy cheque 310L", "8 trays to hotel recd"]
    "Animal sales": ["bull calf gone to butcher 18k in", "sold spent hens"]
    "Grants received": ["drip subsidy credited", "govt 2000 came"]
    "Household": ["school uniform", "sugar soap tea leaves"]
  none: ["page 14 carried forward", "rained today"]
- kind: sorting
  language: en
  question: "What is the mushroom grower's problem or question about?"
  candidates:
    "Spawn": "Getting and judging the starter culture."
    "Substrate": "Preparing and pasteurising straw or compost."
    "Contamination": "Competing moulds and flies."
    "Room conditions": "Humidity, air and temperature."
    "Picking and keeping": "Harvest stage and shelf life."
  examples:
    "Spawn": ["who sells grain bottles", "is 2 month old packet still viable", "mother culture source"]
    "Substrate": ["boil bhusa how long", "can i use sawdust or banana leaves", "turning schedule long method"]
    "Contamination": ["green patches in bags", "tiny gnats and maggots", "ink caps coming on the straw"]
    "Room conditions": ["long stalks small caps, shed is shut tight", "pins drying, rh 50", "is 32 degree too hot"]
    "Picking and keeping": ["twist or cut", "go brown in punnet next day", "how to sun dry extra oysters"]
  none: ["bank loan for unit", "tomato staking"]
