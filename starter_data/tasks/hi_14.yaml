# Model-written and model-labelled training tasks.
- kind: sorting
  language: hi
  question: "Which office handles this?"
  candidates:
    "Agriculture Department": "Field crops, seed and fertiliser."
    "Horticulture Department": "Fruit, vegetable and flower growing."
    "Veterinary Hospital": "Treatment of animals."
    "Irrigation Department": "Canals and dams."
    "Market Committee": "Auctions, weighing and traders."
    "Power Company": "Electric connections and bills."
    "Forest Department": "Wild animals and tree felling."
  examples:
    "Agriculture Department": ["गेहूं का प्रमाणित बीज चाहिए", "नकली डीएपी की जांच कराओ", "सोयाबीन में रोग, कोई देखने आए"]
    "Horticulture Department": ["अमरूद का बगीचा लगवाना है", "सब्जी की पौध कहां मिलेगी", "गेंदे की खेती पर सहायता"]
    "Veterinary Hospital": ["गाय ने पॉलीथीन खा ली", "घोड़ी के पैर में घाव", "भैंस की बच्चेदानी बाहर आ गई"]
    "Irrigation Department": ["नहर में पानी कब छोड़ेंगे", "बांध का फाटक खुलवाइए", "रजवाहा टूटने से गेहूं डूबा"]
    "Market Committee": ["नीलामी समय पर नहीं होती", "आढ़ती ज्यादा कमीशन काटता है", "मंडी का कांटा खराब है"]
    "Power Company": ["नलकूप का कनेक्शन चाहिए", "खेत पर बिजली का तार लटका है", "मोटर का बिल गलत आया"]
    "Forest Department": ["गन्ने में तेंदुआ दिखा है", "शीशम काटने की अनुमति चाहिए", "हाथी गांव में घुस आए"]
  none: ["वोटर कार्ड बनवाना है", "गाजर का हलवा अच्छा बना"]
- kind: sorting
  language: hi-Latn
  question: "Classify the farmer's question."
  candidates:
    "agronomy": "how and when to sow, space, weed and harvest"
    "pests": "insects, rats and mites"
    "diseases": "fungal, viral and bacterial problems"
    "soil fertility": "nutrients, manures and soil tests"
    "post-harvest": "drying, storage and processing"
    "economics": "prices, credit and subsidies"
    "climate": "rain, temperature and forecasts"
  examples:
    "agronomy": ["haldi kitni gehrai par lagaye", "makka me gudai kab kare", "rajma bone ka sahi samay"]
    "pests": ["bhindi me fal chedak kida", "lahsan me thrips lag gaye", "nariyal me chuho ka aatank"]
    "diseases": ["kele me patti dhabba rog", "nursery me paudh galan", "angur me fafundi lag gayi"]
    "soil fertility": ["khet me chuna kitna dale", "kali mitti me konsa urvarak", "gobar ki khaad kab milaye"]
    "post-harvest": ["mirch jaldi kaise sukhaye", "chawal do saal tak kaise store kare", "todne ke baad aam kaise pakaye"]
    "economics": ["masoor ka samarthan mulya", "godam ki rasid par karz", "khad par kitni subsidy hai"]
    "climate": ["mansoon kab vida hoga", "january me kitni sardi padegi", "is hafte barsaat ka anuman"]
  none: ["bachiya ke seeng kab dagwaye", "naya gana bhejo yaar"]
- kind: sorting
  language: hi
  question: "What is the cattle owner describing?"
  candidates:
    "Mastitis": "Swollen udder, clots or blood in milk."
    "Foot-and-mouth": "Blisters in mouth and hooves, drooling."
    "Bloat": "Belly swollen with gas."
    "Ticks and lice": "Parasites on the skin."
    "Worms": "Parasites in the gut."
    "Calving trouble": "Difficult birth or retained afterbirth."
  examples:
    "Mastitis": ["दूध में छिछड़े आ रहे", "थन लाल और सूजा है", "भैंस को थनैला हो गया"]
    "Foot-and-mouth": ["मुंह में छाले, लार टपक रही", "खुर और जीभ पर घाव", "गांव में मुंहपका फैला है"]
    "Bloat": ["बाईं कोख ढोल जैसी फूली", "गीली बरसीम से अफारा", "गाय के पेट में गैस भर गई"]
    "Ticks and lice": ["कान में किलनी चिपकी हैं", "बछड़े के बालों में जूं", "थन के पास चिचड़ी लगी हैं"]
    "Worms": ["गोबर में लंबे कीड़े निकले", "पड़े के पेट में कृमि हैं", "बछिया को पेट के केंचुए हैं"]
    "Calving trouble": ["बच्चा आधा फंसा हुआ है", "ब्याने के बाद जेर अटकी", "जोर लगा रही पर ब्या नहीं रही"]
  none: ["गाय रोज दस लीटर देती है", "छत टपक रही है"]
- kind: sorting
  language: hi-Latn
  question: "Which spice or cash crop is mentioned?"
  candidates: ["turmeric", "ginger", "cumin", "coriander", "chilli", "garlic", "mint", "tobacco"]
  examples:
    "turmeric": ["haldi me ganth nahi ban rahi", "kachi haldi ka bhav", "hardi kab khodi jati hai"]
    "ginger": ["adrak me sadan rog", "adrakh ka beej kitna lagega", "sonth banane ko konsi adarak"]
    "cumin": ["jira kala pad gaya", "jeere me aakhri pani kab", "badal se zeera kharab hoga kya"]
    "coriander": ["dhaniye ko pale se bachana", "hara dhaniya garmi me kaise ugaye", "dhania ka rate ramganj"]
    "chilli": ["mirchi me kukda rog", "mirch lal hone se pehle girti", "teekhi mirach ki kism"]
    "garlic": ["lehsun ki kali bikhar rahi", "lasan me khad batao", "ooty lahsun kab lagaye"]
    "mint": ["pudina ki jad kaha milegi", "mentha me tel kam nikla", "pipermint ki katai kab"]
    "tobacco": ["tambaku ke patte kaise sukhaye", "tambakhu me sundi lagi", "khaini wali fasal ki ropai"]
  none: ["jau me pani kab de", "aaj office nahi jaunga"]
- kind: sorting
  language: hi
  question: "What is the citizen complaining about?"
  candidates:
    "Garbage": "Waste not collected."
    "Street lights": "Dark streets."
    "Sewers": "Blocked or overflowing drains."
    "Noise": "Loud sound."
    "Dogs and monkeys": "Nuisance animals."
    "Tap water": "Supply is missing or dirty."
  examples:
    "Garbage": ["कूड़ा गाड़ी हफ्ते से नहीं आई", "चौराहे पर कचरे का ढेर", "नल के पास लोग कूड़ा फेंकते हैं"]
    "Street lights": ["गली में रात को अंधेरा रहता है", "खंभे का बल्ब खराब है", "सड़क की बत्तियां नहीं जलतीं"]
    "Sewers": ["नाली का पानी घर में घुसा", "गटर उफन रहा है", "नाला महीनों से जाम है"]
    "Noise": ["आधी रात तक डीजे बजता है", "कारखाने के शोर से नींद नहीं", "लाउडस्पीकर की आवाज कम कराएं"]
    "Dogs and monkeys": ["आवारा कुत्ते बच्चों को दौड़ाते हैं", "छत पर बंदरों का आतंक", "गली के कुत्ते ने काट लिया"]
    "Tap water": ["तीन दिन से नल सूखे हैं", "पीने का पानी मटमैला आता है", "टंकी से सप्लाई बंद है"]
  none: ["गृहकर की रसीद चाहिए", "मूंग की फसल पक गई"]
- kind: sorting
  language: hi-Latn
  question: "Kisan ko kya chahiye?"
  candidates: ["beej", "khad", "keetnashak", "majdoor", "paisa", "pani"]
  examples:
    "beej": ["bone ko bees kilo chana chahiye", "hybrid bajre ki thaili dilwa do", "nayi kism ka gehu mangwana hai"]
    "khad": ["paanch katte urea bhej do", "aloo ke liye npk chahiye", "ek trolley sada gobar mil jaye"]
    "keetnashak": ["sundi marne ka kuch do", "mahu ki dawai chahiye", "deemak wala jahar lana hai"]
    "majdoor": ["nirai ko char aadmi bhejo", "kal ropai ke liye log chahiye", "bori uthane wale palledar bulao"]
    "paisa": ["das hajar udhar de do", "beej lene ko rupay nahi hai karz dilao", "thodi nakdi ki jarurat hai"]
    "pani": ["khet sukh raha nahar khol do", "apne tubewell se sinchai kara do", "bag ke liye ek tanker bhejo"]
  none: ["ek tirpal chahiye", "picture bahut achi thi"]
- kind: sorting
  language: hi
  question: "What is the orchard owner asking about?"
  candidates:
    "Planting": "Pits, spacing and new saplings."
    "Pruning": "Cutting back branches."
    "Fruit drop": "Fruit falling early."
    "Manuring": "Feeding the trees."
    "Insects": "Pests on trees or fruit."
    "Marketing": "Selling the crop."
  examples:
    "Planting": ["आम के लिए गड्ढा कितना खोदें", "एक एकड़ में कितने पौधे लगेंगे", "नींबू किस महीने रोपें"]
    "Pruning": ["बेर की कटाई छंटाई कब", "सूखी डालियां कैसे काटें", "पेड़ घना है, कौन सी शाखा हटाएं"]
    "Fruit drop": ["कच्चे संतरे टपक रहे हैं", "छोटे फल झड़ जाते हैं", "खाद दी फिर भी अमिया गिर रही"]
    "Manuring": ["पांच साल के पेड़ को कितनी खाद", "थाले में गोबर कब डालें", "अनार को पोटाश कितना दें"]
    "Insects": ["छाल खाने वाली इल्ली लगी", "अमरूद में फल मक्खी", "तने पर सफेद कीट चढ़ रहे"]
    "Marketing": ["सेब की पेटी का भाव", "लीची का खरीदार चाहिए", "आम विदेश कैसे बेचें"]
  none: ["मुर्गियां अंडे नहीं दे रहीं", "दर्जी ने कुर्ता नहीं सिला"]
- kind: levels
  ordered: true
  language: hi
  question: "How wet is the field?"
  candidates:
    "dry": "Needs water."
    "just right": "Good moisture."
    "waterlogged": "Too much water."
  examples:
    "dry": ["जमीन सूखकर फट गई है", "खेत में धूल उड़ रही", "मिट्टी में जरा भी नमी नहीं", "पानी के बिना पौधे मुरझाए", "महीने से सिंचाई नहीं, सब सूखा"]
    "just right": ["बुवाई लायक अच्छी नमी है", "खेत में सही ओट आ गई", "न ज्यादा गीला न सूखा", "मिट्टी नम और भुरभुरी है", "नमी पर्याप्त है, पानी नहीं चाहिए"]
    "waterlogged": ["घुटने तक पानी भरा है", "खेत तालाब बन गया", "इतना कीचड़ कि ट्रैक्टर धंस गया", "जलभराव से जड़ें गल रहीं", "क्यारियां चार दिन से डूबी हैं"]
