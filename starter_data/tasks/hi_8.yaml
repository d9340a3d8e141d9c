# Model-written and model-labelled training tasks.
- kind: sorting
  language: hi
  question: "Under which heading should the query be logged?"
  candidates:
    "Crop protection": "Controlling insects and diseases."
    "Growing practices": "Spacing, sowing time, pruning and harvest."
    "Input availability": "Where to obtain seed, plants or fertiliser."
    "Finance": "Credit, insurance and subsidies."
    "Marketing": "Prices and buyers."
    "Miscellaneous": "Everything else."
  examples:
    "Crop protection": ["सरसों में सफेद रोली का उपचार", "कद्दू में फल मक्खी का नियंत्रण", "मसूर में जड़ गलन की समस्या", "खरीदे बीज की फसल में कीट लगे"]
    "Growing practices": ["कतार से कतार की दूरी कितनी रखें", "प्याज की रोपाई का सही समय", "अंगूर की छंटाई कैसे करें", "अदरक की खेती का तरीका"]
    "Input availability": ["उड़द का बीज कहां मिलेगा", "ब्लॉक पर डीएपी आया क्या", "नींबू के पौधे किस नर्सरी में हैं"]
    "Finance": ["फसली ऋण की सीमा कितनी है", "बीमा की राशि नहीं मिली", "स्प्रिंकलर पर सब्सिडी की जानकारी"]
    "Marketing": ["मेथी का बाजार भाव", "मशरूम कहां बेचें", "बाजरा किस दर पर बिक रहा"]
    "Miscellaneous": ["परसों मौसम कैसा रहेगा", "आवाज नहीं आ रही, फोन कट गया", "कुत्ते ने बछड़े को काट लिया"]
- kind: sorting
  language: hi-Latn
  question: "Which type of produce is the price request for?"
  candidates:
    "Grain": "Wheat, paddy, maize and millet."
    "Pulses": "Gram, lentils and dry beans."
    "Oilseeds": "Crops crushed for oil."
    "Fresh vegetables": "Perishable kitchen crops."
    "Fruits": "Orchard produce and melons."
    "Spices": "Seasonings."
    "Fibre": "Cotton and jute."
  examples:
    "Grain": ["gehoon ka rate batana", "jau kitne me ja raha", "karnal me dhaan ka bhav"]
    "Pulses": ["tuar ka kya daam hai", "desi chana aaj ka bhav", "mung aur moth ka rate"]
    "Oilseeds": ["sarson ka bhaw bharatpur", "alsi kitne rupay quintal", "surajmukhi aur til ki kimat"]
    "Fresh vegetables": ["baingan thok me kitna", "gajar muli ka bhav", "sabji mandi me bhindi kya kilo"]
    "Fruits": ["kele ka rate jalgaon", "tarbooj kitne me bikega", "angoor aur santre ke dam"]
    "Spices": ["unjha me jeera kya bika", "sukhi haldi ka bhav", "ajwain aur saunf ka rate"]
    "Fibre": ["narma kitne tak gaya", "patsan ka daam batao", "kapas ki boli kya lagi"]
  none: ["diesel ka rate kya hai", "tum kaha rehte ho"]
- kind: sorting
  language: hi
  question: "What is the villager's grievance?"
  candidates:
    "Power supply": "Outages and faulty lines."
    "Canal water": "Irrigation channels dry or broken."
    "Stray cattle": "Loose animals in the fields."
    "Overcharging for inputs": "Dealers selling above the set price."
    "Encroachment": "Someone has occupied land."
    "Unpaid wages": "Work done but not paid for."
    "Bad road": "Tracks that cannot be used."
  examples:
    "Power supply": ["रात भर बिजली गुल रहती है", "ट्रांसफार्मर फुंका, सिंचाई ठप", "वोल्टेज इतना कम कि मोटर नहीं चलती"]
    "Canal water": ["नहर महीने से सूखी पड़ी है", "माइनर की सफाई नहीं हुई", "टेल तक पानी नहीं पहुंचता"]
    "Stray cattle": ["छुट्टा सांड फसल खा रहे", "लावारिस गायों से किसान परेशान", "सड़क के मवेशी खेत में घुसते हैं"]
    "Overcharging for inputs": ["यूरिया चार सौ में बेच रहे", "खाद की कालाबाजारी हो रही", "बीज पर छपे दाम से ज्यादा वसूली"]
    "Encroachment": ["चरागाह पर अवैध कब्जा", "पड़ोसी ने मेरी जमीन दबा ली", "तालाब की भूमि पर अतिक्रमण"]
    "Unpaid wages": ["मनरेगा की मजदूरी नहीं मिली", "नहर खुदवाई पर दिहाड़ी नहीं दी", "ठेकेदार मेहनताना खा गया"]
    "Bad road": ["मंडी की सड़क टूटी पड़ी है", "रास्ते में कीचड़, ट्रॉली फंसती है", "गड्ढों से चलना मुश्किल"]
  none: ["स्कूल में शिक्षक नहीं हैं", "आम इस बार मीठे हैं"]
- kind: sorting
  language: hi-Latn
  question: "What is the farmer unsure about?"
  candidates:
    "variety": "which type to plant"
    "sowing date": "when to plant"
    "seed rate": "how much seed for the area"
    "spacing": "distance between rows or plants"
    "expected yield": "how much will be produced"
    "cost of cultivation": "how much must be spent"
  examples:
    "variety": ["konsa gehu sabse acha hai", "aalu ki ageti kism bataye", "kam pani wali sarso ki prajati"]
    "sowing date": ["bhindi kis mahine lagaye", "chane ki bowai kab tak", "is kism ko november me bo sakte"]
    "seed rate": ["bighe me kitne kilo gehu dale", "makka ki beej dar kya hai", "do ekad ko kitna beej lu"]
    "spacing": ["paudhe se paudhe ki doori", "ganne ki line kitne foot par", "papite me kitna fasla rakhe"]
    "expected yield": ["ek acre me kitna dhan niklega", "lahsun ki paidavar kitni hoti", "prati ped kitni upaj milegi"]
    "cost of cultivation": ["kele me kitna kharcha aata h", "ek bigha aloo ki lagat", "mirch ugane me kitna paisa lagega"]
  none: ["patte keede kha rahe hai", "padosi ka kutta bhonkta hai"]
- kind: sorting
  language: hi
  question: "What is the message doing?"
  candidates: ["asking a question", "complaining", "thanking", "apologising", "congratulating", "inviting"]
  examples:
    "asking a question": ["दफ्तर कितने बजे खुलता है", "यह रास्ता कहां जाता है", "इसकी कीमत क्या है"]
    "complaining": ["आपकी सेवा बहुत खराब है", "दस बार कहा, कोई सुनता नहीं", "पैसे लेकर भी काम नहीं किया"]
    "thanking": ["सलाह के लिए धन्यवाद", "आपका दिल से आभार", "शुक्रिया, शिकायत दूर हो गई"]
    "apologising": ["गलती हो गई, माफ कर दो", "देरी के लिए क्षमा चाहता हूं", "असुविधा के लिए खेद है"]
    "congratulating": ["जीत की बहुत बधाई", "नया घर मुबारक हो", "शाबाश बेटा, अव्वल आए हो"]
    "inviting": ["रविवार को खाने पर आइए", "विवाह में सपरिवार पधारें", "कल हमारे घर पूजा है, आना"]
  none: ["गंगा एक लंबी नदी है", "मैं रोज पैदल जाता हूं"]
- kind: sorting
  language: hi-Latn
  question: "Kisan ko kiske paas jana chahiye?"
  candidates:
    "pashu doctor": "bimar janwar ka ilaj"
    "bank": "karz aur khata"
    "patwari": "jameen ke kagaj aur naap"
    "mistri": "machine ki marammat"
    "khad beej ki dukan": "kheti ka saman kharidna"
    "aadhati": "mandi me fasal bikwana"
  examples:
    "pashu doctor": ["gaay ki aankh se pani aata", "bhains ka bacha ulta fasa hai", "bail ka seeng tut gaya"]
    "bank": ["kcc ki limit badhwani hai", "tractor ke liye loan lena", "passbook me entry karani h"]
    "patwari": ["khet ki paimaish karani hai", "jamabandi ki nakal leni h", "naksha me med galat dikh rahi"]
    "mistri": ["engine se tel tapak raha", "cultivator me welding karani", "motor ka bearing gaya"]
    "khad beej ki dukan": ["char bori potash leni hai", "illi ki dawa kharidni h", "lauki ka ek packet bij chahiye"]
    "aadhati": ["trolley bhar sarso bechni hai", "dhan ki boli lagwani h", "kapas ache dam par nikalna hai"]
  none: ["bache ka school me dakhila karana", "aaj chand bada sundar hai"]
- kind: sorting
  language: hi
  question: "What is the dairy farmer feeding?"
  candidates:
    "Green fodder": "Fresh grass and forage crops."
    "Dry fodder": "Straw and dry stalks."
    "Concentrates": "Oil cake, bran and grain."
    "Minerals": "Salt, calcium and mineral mixtures."
    "Silage": "Chopped fodder fermented in a pit or bag."
  examples:
    "Green fodder": ["रोज बरसीम काटकर डालते हैं", "खेत से ताजी घास लाते हैं", "भूसा नहीं, हरी चरी खिलाते हैं"]
    "Dry fodder": ["बस गेहूं का भूसा देते हैं", "धान का पुआल खिला रहे", "बाजरे की सूखी कड़बी डालते हैं"]
    "Concentrates": ["सुबह शाम बिनौला खल", "दो किलो चोकर और चूरी", "मक्का का दलिया पकाकर देते हैं"]
    "Minerals": ["पचास ग्राम खनिज मिश्रण रोज", "दूध के लिए कैल्शियम पिलाते हैं", "चाटने को नमक की ईंट रखी"]
    "Silage": ["गड्ढे में दबाया मक्का का अचार", "साइलेज की गांठ खोलकर खिलाई", "बैग में खमीर उठा चारा देते हैं"]
  none: ["गाय को रोज नहलाते हैं", "मुझे चाय पसंद है"]
- kind: levels
  ordered: true
  language: hi-Latn
  question: "How urgent is the message?"
  candidates:
    "can wait": "General interest or future plans."
    "soon": "A problem needing help within days."
    "emergency": "A life is in danger right now."
  examples:
    "can wait": ["agle saal bag lagane ki soch raha", "fursat me jaivik kheti samjhana", "bas jankari ke liye puch raha", "kabhi bakri palne ka man hai", "koi jaldi nahi nayi kism bata dena"]
    "soon": ["chane me illi dikhne lagi hai", "gaay ne do din se doodh ghataya", "is hafte pani dena hai motor kharab", "gehu peela hone laga kya dale", "char din me buvai hai beej nahi mila"]
    "emergency": ["bhains tadap rahi turant aao", "dawa chidakte bhai behosh ho gya", "khet me saanp ne kaat liya", "tabele me aag lagi pashu andar hai", "gay ne jahar kha liya jaldi"]
