# Model-written and model-labelled training tasks.
- kind: sorting
  language: hi-Latn
  question: "Route the WhatsApp message."
  candidates:
    "Crop doctor": "Insects and diseases on plants."
    "Animal doctor": "Sick livestock."
    "Rate desk": "Market prices."
    "Scheme desk": "Government benefits."
    "Weather desk": "Forecasts."
    "Shop": "Orders for seed, fertiliser and tools."
    "Operator": "Anything that fits nowhere else."
  examples:
    "Crop doctor": ["sir meri dhaniya me rog lag gya", "kaddu ki patti keede kha rhe", "gehu me bimari h dwai btao", "nimbu ka ped sukh rha hai"]
    "Animal doctor": ["gae ko bukhar h kya kre", "bhens ka pet ful gya", "sarso khane se bakri bimar"]
    "Rate desk": ["aj ka mndi bhav bhejo", "makka kitne rs kuntal h", "piyaj ka ret kya hai"]
    "Scheme desk": ["pm kisan ka pesa kb ayega", "solar yojana me nam nhi aya", "beej anudan ki jankari do"]
    "Weather desk": ["mousam kesa rhega kal", "baris kab tk hogi", "kya aj rat pala pdega"]
    "Shop": ["2 bori yuria ghar bhej do", "bhindi ka bij order krna h", "ek favda aur tirpal pack kar do"]
    "Operator": ["mera number badal gya hai", "khet ka batwara kese hoga", "ye kiska no h"]
- kind: sorting
  language: hi
  question: "What is this potato and onion grower asking?"
  candidates:
    "Planting material": "Seed tubers, bulbs and varieties."
    "Disease": "Blights and rots in the field."
    "Nutrition": "Fertilisers."
    "Watering": "Irrigation."
    "Storage": "Keeping the crop after digging."
    "Price": "Market rates."
  examples:
    "Planting material": ["आलू की कौन सी किस्म लगाएं", "प्याज का अच्छा बीज बताइए", "बोने के लिए कंद कितना बड़ा हो"]
    "Disease": ["पत्तों पर बैंगनी धब्बा रोग", "कोहरे से आलू में झुलसा आया", "सिंचाई के बाद जड़ में फफूंद"]
    "Nutrition": ["कंद बढ़ाने को कौन सी खाद", "प्याज में गंधक कब दें", "मिट्टी चढ़ाते समय यूरिया कितना"]
    "Watering": ["आलू में पहली सिंचाई कब", "खुदाई से पहले पानी कब रोकें", "प्याज को हफ्ते में कितनी बार सींचें"]
    "Storage": ["रखे हुए प्याज में अंकुर निकले", "कोल्ड स्टोर में जगह मिलेगी", "भाव बढ़ने तक आलू कैसे रखें"]
    "Price": ["आगरा में आलू क्या बिका", "प्याज के दाम कब चढ़ेंगे", "पचास किलो के कट्टे का रेट"]
  none: ["भैंस की नस्ल बताइए", "मुझे गाना सुनना है"]
- kind: sorting
  language: hi
  question: "Which animal is the subject?"
  candidates: ["cow", "buffalo", "goat", "sheep", "chicken", "horse or donkey", "camel"]
  examples:
    "cow": ["गाय का दूध पतला है", "साहीवाल को कितना दाना दें", "हमारी गैया बीमार है"]
    "buffalo": ["भैंस पानी से नहीं निकलती", "मुर्रा की कीमत कितनी है", "गाय ठीक है, भैंस को बुखार"]
    "goat": ["बकरी पत्ते नहीं खा रही", "जमुनापारी का बच्चा चाहिए", "बकरे को बधिया कब कराएं"]
    "sheep": ["भेड़ों की ऊन झड़ रही", "मेढ़ा कहां से खरीदें", "भेड़ को फड़किया का टीका"]
    "chicken": ["मुर्गी अंडे पर नहीं बैठती", "चूजों में रानीखेत फैला", "मुर्गे का वजन कम है"]
    "horse or donkey": ["घोड़े की नाल निकल गई", "गधे की पीठ पर घाव", "घोड़ी को चना कितना दें"]
    "camel": ["ऊंट चारा नहीं खाता", "ऊंटनी का दूध कहां बिकेगा", "ऊँट को सर्रा रोग हुआ"]
  none: ["बिल्ली दूध पी गई", "गेहूं पक गया है"]
- kind: sorting
  language: hi-Latn
  question: "What is the rural news item about?"
  candidates:
    "Sowing progress": "Area planted so far."
    "Crop damage": "Losses in the field."
    "Food prices": "Things getting dearer or cheaper."
    "Farmer agitation": "Marches and sit-ins."
    "Animal epidemic": "Disease spreading in livestock."
    "Fraud": "Fake inputs and scams."
  examples:
    "Sowing progress": ["jile me assi fisadi buvai puri", "is saal sarso ka rakba badha", "barish hote hi ropai me teji"]
    "Crop damage": ["olo se hajaro ekad gehu tabah", "bemausam barish ne angur bigade", "aag se bees bigha fasal rakh"]
    "Food prices": ["tamatar sau ke paar", "daal aur tel hue saste", "doodh do rupay mehnga"]
    "Farmer agitation": ["kisano ka tehsil par dharna", "muavje ki mang par chakka jam", "mahapanchayat me andolan ka elan"]
    "Animal epidemic": ["lumpy se saikdo gayo ki maut", "murgiyo me bird flu ki pushti", "pashuo me galghontu faila"]
    "Fraud": ["nakli khad ka karkhana pakda", "farji kisan bankar hadpa anudan", "beej ghotale me teen giraftar"]
  none: ["gaon ki beti bani afsar", "nayi car bajar me utri"]
- kind: sorting
  language: hi
  question: "संदेश में कौन सा काम बताया गया है?"
  candidates: ["जुताई", "बुवाई", "निराई", "छिड़काव", "कटाई", "बिक्री"]
  examples:
    "जुताई": ["आज खेत में हल चलाया", "रोटावेटर से मिट्टी बारीक की", "बोने से पहले दो बार जोता"]
    "बुवाई": ["कतार में मक्का बो दी", "नमी देखकर बीज डाल दिया", "ड्रिल से चना बीजा"]
    "निराई": ["खुरपी से घास निकाली", "लहसुन से खरपतवार उखाड़े", "मजदूरों ने बथुआ खींचकर हटाया"]
    "छिड़काव": ["कपास पर दवा मारी", "ड्रोन से कीटनाशक डलवाया", "सुबह छह टंकी स्प्रे किया"]
    "कटाई": ["हंसिया से धान काटा", "कंबाइन ने गेहूं निपटा दिया", "पकी सरसों काटकर ढेर लगाया"]
    "बिक्री": ["मंडी में मूंग बेच आए", "व्यापारी को सारा आलू दे दिया", "कटी सोयाबीन अच्छे दाम बिकी"]
  none: ["रात भर नहर से पानी लगाया", "बच्चे पतंग उड़ा रहे हैं"]
- kind: sorting
  language: hi-Latn
  question: "What is the worker's grievance?"
  candidates: ["pay", "working hours", "leave", "safety", "dismissal"]
  examples:
    "pay": ["do mahine se tankhwah nahi mili", "pagar bahut kam hai", "malik ne vetan kaat liya"]
    "working hours": ["roj chaudah ghante kaam karate", "raat barah baje tak rokte hai", "subah se raat tak duty lagti"]
    "leave": ["ghar jane ki chutti nahi dete", "shadi ke liye avkash mana kiya", "bimari me bhi chhutti nahi"]
    "safety": ["bina dastane tejab uthwate hai", "khule taar se current ka khatra", "unchai par helmet tak nahi"]
    "dismissal": ["bina bataye naukri se nikal diya", "bola kal se mat aana", "chutti se lauta to kaam se hata diya"]
  none: ["canteen ki chai achi hai", "sarso phool rahi hai"]
- kind: sorting
  language: hi
  question: "Which water topic is raised?"
  candidates:
    "Timing": "When to irrigate a crop."
    "Micro-irrigation": "Drip and sprinkler systems."
    "Wells": "Drilling and groundwater."
    "Rain harvesting": "Catching and storing rain."
    "Water quality": "Salty or polluted water."
    "Drainage": "Removing excess water."
  examples:
    "Timing": ["चने को पानी कब दें", "अगली सिंचाई कितने दिन बाद", "सुबह सींचें या शाम को"]
    "Micro-irrigation": ["टपक लगाने का खर्च कितना", "फव्वारे की नोजल कौन सी लें", "ड्रिपर कितनी दूरी पर हों"]
    "Wells": ["बोरिंग किस जगह कराएं", "कुआं और गहरा करना है", "चार सौ फुट पर भी पानी नहीं"]
    "Rain harvesting": ["बरसात का पानी कैसे जमा करें", "वर्षा जल के लिए खेत तलाई", "नाले पर छोटा बांध बनाना है"]
    "Water quality": ["नलकूप का पानी खारा है", "नहर में कारखाने का गंदा पानी", "पानी की जांच कहां होगी"]
    "Drainage": ["भरा पानी खेत से कैसे निकालें", "निकास नाली कितनी गहरी हो", "बारिश का पानी बाहर नहीं जाता"]
  none: ["मसूर का भाव क्या है", "अलमारी का ताला टूटा है"]
- kind: levels
  ordered: true
  language: hi-Latn
  question: "How ill is the animal?"
  candidates:
    "healthy": "Nothing is wrong."
    "mildly ill": "A small complaint, still active."
    "critical": "Down or close to death."
  examples:
    "healthy": ["gaay ekdam tandurust hai", "bhains khub kha pi rahi", "bakri ko koi bimari nahi", "bachda swasth hai uchal raha", "bukhar tha ab puri thik hai"]
    "mildly ill": ["halki khansi hai chara kha rahi", "thoda sust hai par ghum raha", "pair me mamuli kharoch", "gobar jara patla hai bas", "bhains ko thodi khujli hai"]
    "critical": ["gay gir gayi saans ukhad rahi", "behosh padi hai muh se jhag", "char din se uthi nahi marne ko hai", "bahut khoon beh raha halat gambhir", "bakri tadap rahi bachna mushkil"]
