# Model-written and model-labelled training tasks.
- kind: sorting
  language: en
  question: "Choose the advisory category for this call."
  candidates:
    "PLANT HEALTH": "Managing insect attack and infections."
    "FEEDING THE CROP": "Nutrients, deficiencies and tonics."
    "PACKAGE OF PRACTICES": "General how-to-grow information for a crop."
    "INPUT AVAILABILITY": "Where seed, fertiliser or chemicals can be had."
    "AGROMET": "Weather outlook."
    "SCHEMES": "Government assistance."
    "PRICES": "Market and support prices."
  examples:
    "PLANT HEALTH": ["farmer asked query on fungal attack in cumin", "TELL ME ABOUT SUNDI IN GRAM", "sheath blight mgmt", "after urea application hoppers increased, medicine?"]
    "FEEDING THE CROP": ["information about growth tonic for methi", "npk 0:52:34 at grain filling", "khad in 30 day maize", "magnesium deficiency reddening cotton"]
    "PACKAGE OF PRACTICES": ["asked about cultivation of dragon fruit", "full information of ajwain farming", "how to grow drumstick", "sri method details"]
    "INPUT AVAILABILITY": ["where trichoderma is sold", "is lentil seed come in block", "dealer for pheromone lure"]
    "AGROMET": ["barish kab hogi dist banda", "fog next week? has potato crop"]
    "SCHEMES": ["tarbandi yojana information", "asked about farm pond assistance", "status of online application for seed subsidy"]
    "PRICES": ["msp of moong this year", "arecanut rate shimoga", "asked about market detail of cotton"]
  none: ["goat has loose motion", "test call"]
- kind: sorting
  language: en
  question: "What is the beekeeper's issue?"
  candidates:
    "Queen": "Missing, failing or replacing the mother of the colony."
    "Colony leaving": "Swarming and absconding."
    "Enemies and disease": "Mites, moths, ants and brood infections."
    "Forage": "Flowers, dearth and supplementary feeding."
    "Equipment": "Hives, suits and tools."
    "Honey handling": "Extraction, straining and bottling."
  examples:
    "Queen": ["no eggs only drone brood", "caged one not accepted", "shes 3 yrs old laying patchy"]
    "Colony leaving": ["box empty this morning all gone", "half flew off and hang on mango tree", "they never stay more than a week"]
    "Enemies and disease": ["webs and larvae through combs", "varroa count 9", "ropey brown cells smell bad"]
    "Forage": ["syrup ratio in monsoon", "will calliandra give nectar", "nothing blooming till sept"]
    "Equipment": ["top bar width 32mm?", "smoker bellows torn", "langstroth frames where"]
    "Honey handling": ["jars fermenting", "went solid in bucket", "moisture 22 after spinning"]
  none: ["need loan for apiary", "hens not laying"]
- kind: sorting
  language: en
  question: "Why was this delivery marked down at the dairy?"
  candidates:
    "Adulteration": "Something deliberately added."
    "Souring": "Acid or bacterial spoilage."
    "Drug residue": "Veterinary medicines present."
    "Udder infection": "High cell counts, clots or blood."
    "Dirt": "Visible foreign matter."
    "Container": "Unapproved vessel."
  examples:
    "Adulteration": ["lactometer 22, watered", "iodine turned blue starch", "soda put in to hide sourness"]
    "Souring": ["curdled on boiling, evening milk kept warm", "pH 6.1 sharp smell", "MBRT 15 min, came late in heat"]
    "Drug residue": ["beta lactam strip positive", "cow on mastitis tubes, withdrawal not over", "delvotest fail"]
    "Udder infection": ["scc 1.4 million", "cmt thick gel", "pus flakes from one cows quarter"]
    "Dirt": ["hair and dung on sieve", "flies floating", "sand at bottom of can"]
    "Container": ["brought in plastic jerrican", "old paint bucket used", "milk ok but not food grade can"]
  none: ["accepted 14L fat 4.2", "farmer asked for statement"]
- kind: sorting
  language: en
  question: "Which greenhouse system does the message concern?"
  candidates:
    "Climate control": "Temperature, humidity and vents."
    "Fertigation": "Nutrient solution and dosing."
    "Growing media": "Substrates in bags and troughs."
    "Structure": "Frame, film and nets."
    "Lighting": "Lamps and day length."
    "Biocontrol": "Releasing beneficial organisms."
  examples:
    "Climate control": ["41C inside by noon foggers on", "RH 95 at dawn", "pad and fan not cooling far end"]
    "Fertigation": ["drain EC 4.8", "tank A has white precipitate", "venturi not sucking acid"]
    "Growing media": ["reuse coco slabs 2nd yr?", "pumice or perlite", "peat shrinking from pot sides"]
    "Structure": ["poly torn at gutter", "purlins rusting from humidity", "40 mesh side has holes"]
    "Lighting": ["night break for chrysanths", "swap HPS to LED", "DLI too low in december"]
    "Biocontrol": ["swirskii sachets arrived dead", "encarsia cards per bay", "phytoseiulus not establishing in heat"]
  none: ["rose auction price", "two pickers absent"]
- kind: sorting
  language: en
  question: "What does the sender want from the tractor hire service?"
  candidates: ["new booking", "change date", "cancel", "price quote", "where is the driver", "poor work", "refund"]
  examples:
    "new booking": ["send tractor monday 3 acres harrow", "i accept the price come plough", "need sheller at my home sat"]
    "change date": ["too wet, make it friday instead", "push mine to next wk", "can he come a day earlier"]
    "cancel": ["dont come i used oxen", "remove my order", "no longer planting this season leave it"]
    "price quote": ["hw much per hectare ripping", "is fuel included in rate", "charges for virgin land?"]
    "where is the driver": ["waiting at farm since 6", "has he left yet", "u said 10am its 2 now"]
    "poor work": ["he just scratched the top", "left corners unploughed", "rows crooked and broke my pipe"]
    "refund": ["paid twice return one", "send back my deposit", "measured 2 acres i paid 3 want balance"]
  none: ["are you hiring operators", "best bean variety"]
- kind: sorting
  language: en
  question: "What is the pastoralist reporting?"
  candidates:
    "Pasture": "State of grass and browse."
    "Water points": "Wells, pans and boreholes."
    "Herd disease": "Sickness among animals."
    "Predators": "Wild carnivores taking stock."
    "Conflict": "Disputes and raids between people."
    "Livestock trade": "Market sales and prices."
  examples:
    "Pasture": ["plains bare only acacia pods left", "green flush north of the wells", "prosopis has covered the grazing"]
    "Water points": ["pan is mud now", "genset at borehole dead 600 cattle waiting", "queue at trough 9 hrs"]
    "Herd disease": ["shoats with mouth sores and diarrhoea", "camels aborting many", "cattle coughing since mixing at the dam"]
    "Predators": ["hyena took 4 from boma", "lion killed a heifer", "jackals on the kids"]
    "Conflict": ["farmers blocked route, fighting", "armed youths drove off herd", "two clans quarrel over the well"]
    "Livestock trade": ["goat fetching just 2500", "no buyers came from nairobi", "thin cows going for half"]
  none: ["mobile clinic for children came", "phone charging is a problem"]
- kind: large
  language: en
  question: "Route the ticket to a section of the district agriculture office."
  candidates:
    "Seed certification": "Inspecting seed crops and issuing tags."
    "Dealer licensing": "Permits to sell inputs."
    "Quality control": "Fake or substandard inputs."
    "Plant quarantine": "Import and export health papers."
    "Disaster relief": "Compensation after calamities."
    "Mechanisation": "Machines and hire centres."
    "Minor irrigation": "Wells, ponds and pumps."
    "Watershed": "Bunds, terraces and check dams."
    "Soil lab": "Analysis of samples."
    "Statistics": "Area and yield figures."
    "Training": "Courses and study tours."
    "Markets": "Yards, traders and fees."
    "Farmer registry": "Enrolment and personal details."
    "Producer groups": "Forming cooperatives and companies."
    "Personnel": "Staff matters."
    "Awards": "Competitions and prizes."
  examples:
    "Seed certification": ["foundation wheat plot due for inspection", "blue tags not issued for my lot"]
    "Dealer licensing": ["want to open pesticide shop", "renewal of fertiliser retail permit"]
    "Quality control": ["dap bag had sand", "spurious cotton packets sold in village"]
    "Plant quarantine": ["phyto for mango consignment", "bringing tulip bulbs from holland"]
    "Disaster relief": ["cyclone loss survey missed my field", "ex gratia for flood"]
    "Mechanisation": ["setting up chc with 2 tractors", "drone on rent"]
    "Minor irrigation": ["shallow tubewell application", "deepening dug well"]
    "Watershed": ["gabion across the nala", "contour trenches on village hill"]
    "Soil lab": ["npk result for sample 118", "fee to check ec and ph"]
    "Statistics": ["blockwise rabi acreage needed", "five year maize production data"]
    "Training": ["seat in grafting course", "exposure visit for 30 farmers"]
    "Markets": ["auction platform encroached", "trader deducting extra cess"]
    "Farmer registry": ["update mobile in farmer id", "duplicate entry of my name"]
    "Producer groups": ["300 growers want to form fpc", "model bylaws for society"]
    "Personnel": ["transfer request of field asst", "TA bill of training pending for AO"]
    "Awards": ["nomination for best farmer", "entry for highest yield contest"]
  none: ["passport verification", "street light fused"]
- kind: sorting
  language: en
  question: "What is the weather-related message asking or telling?"
  candidates:
    "Next few days": "Wants a short-range forecast."
    "Season outlook": "Wants the onset or total of the coming season."
    "Damage report": "Says weather has already harmed the farm."
    "Protective steps": "Asks how to shield crops or stock from weather."
    "Alert service": "Subscribing to or stopping forecast messages."
  examples:
    "Next few days": ["rain tmrw? want to cut hay", "wind speed on thursday", "asked weather of this week in hisar"]
    "Season outlook": ["will monsoon be normal", "are long rains going to be enough for 6 month maize", "which month will rains end this yr"]
    "Damage report": ["last nite storm flattened all", "frost burnt my tea", "200 broilers died of heat"]
    "Protective steps": ["cold wave coming how to save papaya", "does smoke help against frost", "keep cows cool in 44 degree"]
    "Alert service": ["add me to rain sms", "send in hausa not english", "forecast texts stopped coming"]
  none: ["drip pipe price", "who won the election"]
