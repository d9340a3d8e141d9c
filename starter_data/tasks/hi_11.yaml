# Model-written and model-labelled training tasks.
- kind: sorting
  language: hi-Latn
  question: "Which crop family does the query concern?"
  candidates:
    "Millets": "Pearl millet, sorghum, finger millet and small millets."
    "Rice and Wheat": "The two main staple grains."
    "Legumes": "Dal crops."
    "Roots and Tubers": "Vegetables dug from the ground."
    "Gourds": "Vine vegetables."
    "Tree Fruit": "Orchard crops."
    "Sugar and Fibre": "Cane, cotton and jute."
  examples:
    "Millets": ["bajre me sitta nahi nikla", "jwar me tana makkhi lagi", "kodo kutki ka beej chahiye"]
    "Rice and Wheat": ["dhan me bali nahi aa rahi", "genhu me jink kab dale", "moong ke baad dhaan me khad"]
    "Legumes": ["rahar me fali chedak", "udad ki patti pili hai", "masur ki buwai ka time"]
    "Roots and Tubers": ["shakarkand kab khode", "arbi me kitna pani de", "gajar fat rahi hai"]
    "Gourds": ["kaddu me fal nahi lag rahe", "karela peela ho kar girta", "turai aur tinde me keeda"]
    "Tree Fruit": ["aam me guchha rog", "aawle ke ped me khad", "litchi fat rahi upay batao"]
    "Sugar and Fibre": ["ganne ki pedi kamjor hai", "kapas ke patte lal ho gaye", "jute ko pani me kitne din rakhe"]
  none: ["gende me kali nahi aayi", "mera chhata kho gaya"]
- kind: sorting
  language: hi
  question: "Why is the farmer worried?"
  candidates:
    "debt": "owes money that is hard to repay"
    "falling prices": "produce sells too cheaply"
    "rising costs": "inputs are getting dearer"
    "water scarcity": "wells and rains are failing"
    "labour shortage": "no one to do the work"
    "sick animals": "livestock are ill or dying"
  examples:
    "debt": ["सिर पर तीन लाख का कर्ज", "बैंक से वसूली का नोटिस आया", "साहूकार रोज तकादा करता है"]
    "falling prices": ["टमाटर कौड़ियों के भाव बिक रहा", "फसल आते ही दाम टूट गए", "गोभी का एक रुपया भी नहीं मिलता"]
    "rising costs": ["खाद और डीजल महंगे हो गए", "बीज के दाम दोगुने हुए", "हर साल लागत बढ़ती जा रही"]
    "water scarcity": ["बोरवेल ने पानी छोड़ दिया", "भूजल बहुत नीचे चला गया", "दो साल से तालाब खाली है"]
    "labour shortage": ["रोपाई को मजदूर नहीं मिलते", "कपास चुनने वाला कोई नहीं", "लड़के शहर गए, खेत कौन संभाले"]
    "sick animals": ["लंपी से दो गायें मर गईं", "बकरियों में बीमारी फैली है", "भैंस तीन दिन से उठी नहीं"]
  none: ["नया ट्रैक्टर बढ़िया चल रहा", "चाय में अदरक डाल देना"]
- kind: sorting
  language: hi-Latn
  question: "What is the agri-shop customer's complaint?"
  candidates:
    "Did not germinate": "Seed failed to sprout."
    "No effect": "The chemical did not work."
    "Expired": "Past its date."
    "Underweight": "Less in the pack than stated."
    "Overpriced": "Charged too much."
    "Not delivered": "The order never came."
  examples:
    "Did not germinate": ["aapka beej jama hi nahi", "sau me das dane uge", "mehnga bij liya ek ankur nahi"]
    "No effect": ["spray ke baad bhi keede jinda", "ghas par dawa ka asar nahi", "do baar dali rog waisa hi hai"]
    "Expired": ["botal ki tarikh nikli hui hai", "miyad khatam dawai de di", "packet pichle saal expire ho chuka"]
    "Underweight": ["bori me paanch kilo kam", "khad ka wajan pura nahi", "litre ki shishi aadhi khali nikli"]
    "Overpriced": ["urea ke sau rupay jyada liye", "dusri dukan par yahi sasta hai", "print se upar daam lagaya"]
    "Not delivered": ["mangaya beej ab tak nahi pahucha", "paise diye maal nahi bheja", "pandrah din se parcel ka intjar"]
  none: ["dawa ne badhiya kaam kiya", "aaj bahut pyas lagi"]
- kind: sorting
  language: hi
  question: "What does the fish farmer ask about?"
  candidates:
    "Pond construction": "Digging and sealing ponds."
    "Stocking": "Getting and releasing young fish."
    "Feed": "What the fish eat."
    "Water quality": "Oxygen, colour and acidity."
    "Disease": "Sores and parasites."
    "Selling": "Buyers and prices."
  examples:
    "Pond construction": ["तालाब कितना गहरा खोदें", "बंधा कितना चौड़ा बनाएं", "खुदाई के बाद तिरपाल बिछानी है"]
    "Stocking": ["मछली का बीज कहां मिलेगा", "एक एकड़ में कितने बच्चे छोड़ें", "अंगुलिकाएं किस महीने डालें"]
    "Feed": ["मछलियों को क्या खिलाएं", "दाना दिन में कितनी बार दें", "खली और कना कितना डालें"]
    "Water quality": ["पानी गाढ़ा हरा हो गया", "सुबह ऑक्सीजन कम हो जाती है", "दाना डालने से पानी बदबू दे रहा"]
    "Disease": ["मछली के शरीर पर लाल घाव", "पूंछ और पंख गल रहे हैं", "रोहू में जूं लग गई"]
    "Selling": ["कतला का थोक भाव क्या है", "दस क्विंटल माल, खरीदार चाहिए", "मछली किस बाजार में महंगी बिकेगी"]
  none: ["गेहूं में खाद कब डालें", "मेरी साइकिल पंचर है"]
- kind: sorting
  language: hi
  question: "यह किस फसल की बात है?"
  candidates: ["सरसों", "चना", "मक्का", "कपास", "आलू", "प्याज", "सोयाबीन"]
  examples:
    "सरसों": ["रायड़ा में तेल कम निकला", "लाही में माहू लगा है", "सरसो की फलियां खाली हैं"]
    "चना": ["काबुली का भाव क्या है", "चने की खुटाई कब करें", "बूट में इल्ली, चना कैसे बचाएं"]
    "मक्का": ["भुट्टे छोटे रह गए", "मकई में कितना यूरिया दें", "आलू खोदकर मक्का बोई, पानी कब"]
    "कपास": ["नरमा में सफेद मक्खी", "टिंडे खिल नहीं रहे, रुई पीली", "बीटी कॉटन का बीज चाहिए"]
    "आलू": ["कुफरी पुखराज कितने दिन की है", "आलू पर खुरंड पड़ गए", "चिप्सोना की खुदाई कब करें"]
    "प्याज": ["कांदा का रेट गिर गया", "प्याज़ की नोक सूख रही", "नासिक लाल प्याज की पौध"]
    "सोयाबीन": ["सोयाबीन में गर्डल बीटल", "सोया की फली चटक रही", "सोयाबिन में पीला मोजेक"]
  none: ["हल्दी उबालने का तरीका", "बिजली का बिल आ गया"]
- kind: sorting
  language: hi-Latn
  question: "What is the loan query about?"
  candidates:
    "Applying": "Getting a new loan."
    "Interest": "The rate charged."
    "Repayment": "Paying back and due dates."
    "Waiver": "Government write-off."
    "Collateral": "What must be pledged."
  examples:
    "Applying": ["naya kcc kaise banega", "kheti ke loan ka form kaha bhare", "pehli baar rin lena hai"]
    "Interest": ["byaj dar kitni hai", "ek lakh par saal ka sood", "char pratishat lagega ya saat"]
    "Repayment": ["kist kab jama karni hai", "fasal bikne ke baad chuka du", "paisa lautane ko mohlat chahiye"]
    "Waiver": ["karj mafi ki suchi aayi kya", "mera karza maaf hua ya nahi", "rin mochan me naam dekhna h"]
    "Collateral": ["jameen girvi rakhni padegi kya", "bina jamanat kitna milega", "sona bandhak rakh sakte hai"]
  none: ["atm card kho gaya", "bajre me pani kab de"]
- kind: sorting
  language: hi
  question: "What is the patient's complaint?"
  candidates: ["fever", "cough and cold", "stomach trouble", "injury", "skin problem", "eye problem"]
  examples:
    "fever": ["दो दिन से तेज बुखार", "बदन तप रहा है", "रात को कंपकंपी के साथ ज्वर"]
    "cough and cold": ["खांसी रुक नहीं रही", "नाक बह रही, छींकें आती हैं", "बुखार नहीं, बस जुकाम है"]
    "stomach trouble": ["सुबह से उल्टी दस्त", "खाने के बाद पेट दुखता है", "गैस और कब्ज रहती है"]
    "injury": ["दरांती से उंगली कट गई", "छत से गिरकर पैर टूटा", "सिर में चोट, खून बह रहा"]
    "skin problem": ["पूरे शरीर में खुजली", "पीठ पर लाल दाने निकले", "हाथ में दाद हो गया"]
    "eye problem": ["आंखें लाल हैं, जलन है", "धुंधला दिखाई देता है", "मोतियाबिंद की जांच करानी है"]
  none: ["दाढ़ में कीड़ा लगा है", "आलू का भाव बताओ"]
- kind: yes-no
  language: hi
  pairs:
    - ["Is the farmer asking about a scheme?", "बकरी पालन पर कोई योजना है", "बकरी के बुखार की कोई दवा है"]
    - ["Is the pump working?", "मोटर ठीक चल रही है", "मोटर बंद पड़ी है"]
    - ["Was the produce sold?", "सारा चना मंडी में बिक गया", "सारा चना मंडी से लौटा लाए"]
    - ["Is the cow eating?", "गाय भरपेट चारा खा रही", "गाय ने चारा छोड़ दिया"]
    - ["Is the farming organic?", "हम सिर्फ गोबर खाद और नीम डालते हैं", "हम सिर्फ रासायनिक खाद और दवा डालते हैं"]
    - ["Does it ask when to do something?", "लहसुन कब लगाएं", "लहसुन कैसे लगाएं"]
    - ["Was the crop damaged?", "आंधी से फसल गिर गई", "आंधी से फसल बच गई"]
    - ["Are workers available?", "कटाई के लिए मजदूर मिल गए", "कटाई के लिए मजदूर ढूंढ रहे हैं"]
