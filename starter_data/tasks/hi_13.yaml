# Model-written and model-labelled training tasks.
- kind: sorting
  language: hi
  question: "Which training course fits the request?"
  candidates:
    "Composting": "Turning dung and waste into manure."
    "Protected cultivation": "Greenhouses, nets and tunnels."
    "Mushrooms": "Growing edible fungi."
    "Beekeeping": "Hives and honey."
    "Plant propagation": "Grafting, cuttings and nurseries."
    "Food preservation": "Pickles, jams and drying."
    "Pesticide safety": "Handling poisons without harm."
  examples:
    "Composting": ["केंचुए से खाद बनाना सीखना है", "गोबर जल्दी कैसे सड़ाएं", "सूखे पत्तों का गड्ढा कैसे भरें"]
    "Protected cultivation": ["पॉलीहाउस में खीरा उगाना है", "जाली घर में सब्जी कैसे लें", "प्लास्टिक की टनल कैसे लगाते हैं"]
    "Mushrooms": ["भूसे पर ढींगरी उगानी है", "खुंब का बीज कैसे मिलाते हैं", "कमरे में मशरूम की खेती"]
    "Beekeeping": ["छत्ते से शहद कैसे निकालें", "मधुमक्खियों को सर्दी में क्या दें", "मौन पालन सीखना है"]
    "Plant propagation": ["आम में कलम बांधना सिखाइए", "नींबू में गूटी कैसे लगाएं", "टहनी से नए पौधे बनाने हैं"]
    "Food preservation": ["आंवले का मुरब्बा बनाना है", "टमाटर की चटनी साल भर कैसे टिके", "मशरूम का अचार डालना सिखाओ"]
    "Pesticide safety": ["छिड़काव करते समय क्या पहनें", "दवा आंख में जाए तो क्या करें", "जहर के खाली डिब्बे कहां फेंकें"]
  none: ["ट्रैक्टर चलाना सीखना है", "मेरी ट्रेन छूट गई"]
- kind: sorting
  language: hi-Latn
  question: "What is the post in the farmers' group about?"
  candidates:
    "Rain report": "Says what the weather did."
    "Rate update": "Shares market prices."
    "Crop trouble": "Pests, disease or poor growth."
    "For sale": "Offers an animal or machine."
    "Scheme news": "Government benefits and forms."
    "Greetings": "Good wishes."
  examples:
    "Rain report": ["hamare yaha raat bhar barsa", "churu me halki bundabandi", "mandi ke paas jordar barish chalu"]
    "Rate update": ["aaj gwar 5200 tak bika", "soyabin me 100 ki teji", "ujjain lahsun upar me 9000"]
    "Crop trouble": ["bhaiyo meri methi sukh rahi", "chane me ye konsa keeda hai", "pyaj jalebi ki tarah mud raha"]
    "For sale": ["pehle byat ki gaay bikau", "purani trolley deni hai sampark kare", "chalu halat me thresher bechna h"]
    "Scheme news": ["yantro ki lottery nikal gayi", "kal sabke khate me kist aayegi", "diggi anudan ke form shuru"]
    "Greetings": ["sabhi kisan bhaiyo ko ram ram", "suprabhat aapka din shubh ho", "baisakhi ki lakh lakh badhai"]
  none: ["mitti ka namuna kitna gehra le", "is group ka admin kon hai"]
- kind: sorting
  language: hi
  question: "What is the sugarcane grower's issue?"
  candidates: ["mill payment", "borers and other insects", "disease", "choosing a variety", "fertiliser", "irrigation", "intercropping"]
  examples:
    "mill payment": ["चीनी मिल ने पैसा नहीं दिया", "पिछले सत्र का बकाया कब मिलेगा", "दो पर्चियों का भुगतान रुका है"]
    "borers and other insects": ["गन्ने में कंसुआ लगा है", "पोरी में कीड़े ने छेद किए", "जड़ में सफेद गिडार है"]
    "disease": ["गन्ना अंदर से लाल सड़ रहा", "पोक्का बोइंग का इलाज", "ईख में उकठा रोग"]
    "choosing a variety": ["0238 की जगह क्या बोएं", "मोटे गन्ने की प्रजाति बताओ", "किस किस्म में रोग कम लगता है"]
    "fertiliser": ["पेड़ी में यूरिया कितना दें", "गन्ने में एनपीके की मात्रा", "मिल की मैली खाद डालें क्या"]
    "irrigation": ["जून में कितने दिन पर पानी", "नाली से सींचें या ड्रिप से", "कटाई से पहले सिंचाई कब रोकें"]
    "intercropping": ["गन्ने के साथ सरसों बो सकते हैं", "कतारों के बीच आलू लगाना है", "सहफसली में उड़द ठीक रहेगी"]
  none: ["बकरी ने दो बच्चे दिए", "कलम की स्याही खत्म है"]
- kind: sorting
  language: hi-Latn
  question: "Which pest is it?"
  candidates:
    "Aphids": "Colonies of tiny soft sap suckers."
    "Whitefly": "Tiny white flying insects."
    "Caterpillars": "Larvae that chew leaves and pods."
    "Termites": "White ants in soil and roots."
    "Locusts": "Swarming grasshoppers."
    "Mites": "Tiny spider-like pests."
  examples:
    "Aphids": ["sarso me maahu bahut hai", "jeere par moyla lag gaya", "gobhi me chepa ki dawa"]
    "Whitefly": ["narme me safed makkhi", "patti hilate hi safed machar udte", "tamatar me chitti makhi"]
    "Caterpillars": ["chane me hari illi", "patte khane wali sundi", "arhar ki fali me lat ghusi"]
    "Termites": ["deemak jad kha rahi", "mungfali me udai lag gayi", "illi nahi dimak ka prakop hai"]
    "Locusts": ["tiddi dal aa gaya", "aasman me tiddiyo ka jhund", "tidi se bajra kaise bachaye"]
    "Mites": ["baingan me lal makdi", "mirch me mite lagi hai", "patte ke niche barik jale aur laal jeev"]
  none: ["aalu me jhulsa rog hai", "meri topi kaha hai"]
- kind: sorting
  language: hi
  question: "What emotion does the message show?"
  candidates: ["joy", "sorrow", "anger", "fear", "hope", "shame"]
  examples:
    "joy": ["आज मन बहुत खुश है", "बेटा पास हुआ, मिठाई बांटी", "बारिश देख सब झूम उठे"]
    "sorrow": ["बहुत दुख हुआ यह सुनकर", "पिताजी के बिना घर सूना है", "आंसू रुक ही नहीं रहे"]
    "anger": ["इन झूठों पर खून खौलता है", "हद हो गई, अब बर्दाश्त नहीं", "तेरी हिम्मत कैसे हुई"]
    "fear": ["अकेले जाने में डर लगता है", "आवाज सुनकर सहम गया", "कहीं कुछ अनहोनी न हो जाए"]
    "hope": ["उम्मीद है कल बेहतर होगा", "दुख के दिन जरूर बीतेंगे", "अगली बार सफल होने की आशा है"]
    "shame": ["अपनी हरकत पर शर्मिंदा हूं", "किसी को मुंह नहीं दिखा सकता", "सबके सामने नजरें झुक गईं"]
  none: ["बैठक ग्यारह बजे है", "बोरी में पचास किलो आता है"]
- kind: sorting
  language: hi-Latn
  question: "Where did the income come from?"
  candidates:
    "Crop sales": "Selling what was harvested."
    "Milk": "Selling dairy products."
    "Animal sales": "Selling live animals."
    "Machine hire": "Renting out equipment."
    "Wages": "Working for others."
    "Government transfer": "Money from a scheme."
  examples:
    "Crop sales": ["gehu bech kar 60000 aaye", "matar ke aath hajar mile", "aadhti ne kapas ke paise diye"]
    "Milk": ["dairy se das din ka 4500", "do kilo ghee becha", "bhains ke dudh ka mahina mila"]
    "Animal sales": ["bakra barah hajar me gaya", "doodh wali gaay bech di", "bees murge bik gaye"]
    "Machine hire": ["tractor ka kiraya 2000 mila", "padosi ko thresher bhade par diya", "pump kiraye se 600 aaye"]
    "Wages": ["paanch din ki majduri mili", "dusre ke khet me dihadi ki", "eent bhatte se pagar aayi"]
    "Government transfer": ["samman nidhi ke do hajar aaye", "sukha rahat ka paisa mila", "beej ki subsidy khate me aayi"]
  none: ["khad par 3000 kharch hue", "aaj somvar hai"]
- kind: sorting
  language: hi
  question: "यह सवाल किस चीज के बारे में है?"
  candidates: ["दाम", "मौसम", "दवा", "खाद", "कर्ज", "चारा"]
  examples:
    "दाम": ["उड़द आज कितने में बिकी", "अदरक का थोक रेट बताओ", "बारिश से मंडी भाव बढ़ेंगे क्या"]
    "मौसम": ["आज रात बरसात होगी", "लू कब तक चलेगी", "कल धूप निकलेगी या बादल"]
    "दवा": ["सुंडी पर क्या छिड़कूं", "कौन सा फफूंदनाशक अच्छा है", "एक टंकी में कितना कीटनाशक घोलें"]
    "खाद": ["एक बीघे में कितना डीएपी", "कौन सा उर्वरक सबसे अच्छा", "वर्मी कंपोस्ट कितना डालें"]
    "कर्ज": ["केसीसी कब तक चुकाना है", "बैंक कितना ऋण देगा", "भैंस के लिए लोन मिलेगा"]
    "चारा": ["गाय को कितना भूसा दें", "बरसीम खिलाना ठीक है क्या", "पशुओं के लिए कौन सी घास अच्छी"]
  none: ["हल का फाल कहां बनेगा", "तुम्हारी उम्र कितनी है"]
- kind: yes-no
  language: hi-Latn
  pairs:
    - ["Is the farmer asking about fertiliser?", "pyaj me konsi khad dale", "pyaj ki konsi kism lagaye"]
    - ["Is the crop already planted?", "dhan ki ropai kar di hai", "dhan ki ropai karne wale hai"]
    - ["Did an animal die?", "bimar bakri mar gayi", "bimar bakri bach gayi"]
    - ["Is the seed in stock?", "dukan par beej aa gaya", "dukan par beej khatam ho gaya"]
    - ["Is the sender satisfied with the price?", "mandi me acha daam mila", "mandi me acha daam nahi mila"]
    - ["Is it cold?", "aaj bahut sardi pad rahi", "aaj bahut garmi pad rahi"]
    - ["Does the farm have irrigation?", "khet me nalkup laga hai", "khet sirf barish par nirbhar hai"]
    - ["Are the leaves affected?", "tamatar ke patte sad rahe", "tamatar ke sirf fal sad rahe"]
