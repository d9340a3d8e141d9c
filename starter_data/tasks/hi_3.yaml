# Model-written and model-labelled training tasks.
- kind: sorting
  language: hi
  question: "Which expert should answer?"
  candidates:
    "Entomologist": "Insect pests of crops."
    "Plant pathologist": "Fungal, bacterial and viral crop diseases."
    "Soil scientist": "Soil condition and fertility."
    "Veterinarian": "Health of animals."
    "Engineer": "Farm machines and pumps."
    "Meteorologist": "Weather outlook."
    "Market analyst": "Price trends and where to sell."
  examples:
    "Entomologist": ["धान में तना छेदक का प्रकोप", "मूंग में सफेद मक्खी लगी है", "आम में भुनगा कीट का नियंत्रण"]
    "Plant pathologist": ["गेहूं में कंडुआ रोग दिख रहा", "मटर पर सफेद फफूंदी जमी है", "अरहर में उकठा की रोकथाम"]
    "Soil scientist": ["ऊसर जमीन कैसे सुधारें", "मिट्टी में नमक बढ़ गया है", "खेत की उर्वरता घट रही है"]
    "Veterinarian": ["बछिया के पेट में कीड़े हैं", "गाय के शरीर पर गांठें निकलीं", "मुर्गियां अचानक मर रही हैं"]
    "Engineer": ["ट्रैक्टर काला धुआं दे रहा है", "मोटर पानी नहीं उठा रही", "बुवाई की मशीन जाम हो गई"]
    "Meteorologist": ["मानसून कब तक पहुंचेगा", "कटाई करनी है, वर्षा तो नहीं होगी", "कल तापमान कितना रहेगा"]
    "Market analyst": ["सोयाबीन अभी बेचें या रोकें", "लहसुन में तेजी आएगी क्या", "किस मंडी में अच्छे दाम मिलेंगे"]
  none: ["जमीन के मुकदमे के लिए वकील चाहिए", "खीर बनाने की विधि"]
- kind: sorting
  language: hi-Latn
  question: "What kind of government support is sought?"
  candidates:
    "Cash instalments": "Regular income payments to farmers."
    "Credit": "Loans and credit cards."
    "Loss compensation": "Insurance or relief after damage."
    "Equipment subsidy": "Help with the cost of machines."
    "Procurement": "Selling to the state at a support price."
    "Training": "Courses and demonstrations."
    "Land records": "Ownership papers and maps."
  examples:
    "Cash instalments": ["agli kist kab aayegi", "samman nidhi ka paisa nahi aaya", "saal ke 6000 milna band ho gaye"]
    "Credit": ["kisan credit card banwana hai", "kam byaj par karja kaha milega", "jameen par kitna loan milta h"]
    "Loss compensation": ["ole se fasal gayi muavja chahiye", "bima ki rashi kab milegi", "baadh ke nuksan ka survey karwao"]
    "Equipment subsidy": ["krishi yantra par anudan", "rotavator par kitni chhut hai", "tractor subsidy ka form kab bharega"]
    "Procurement": ["samarthan mulya par gehu bechna hai", "dhan kharid kendra kab khulega", "sarkari kante par sarso kab tulegi"]
    "Training": ["bakri palan ka prashikshan kaha hoga", "mushroom ugana sikhna hai", "jaivik kheti ka shivir kab lagega"]
    "Land records": ["khatauni ki nakal chahiye", "jamin pita se apne naam karani h", "khasra number galat chadha hai"]
  none: ["bhindi me keeda laga hai", "film kitne baje shuru hogi"]
- kind: sorting
  language: hi
  question: "What weather does the message describe?"
  candidates: ["rain", "heat", "cold", "fog", "strong wind", "hail"]
  examples:
    "rain": ["सुबह से झमाझम पानी बरस रहा", "कल हल्की बूंदाबांदी होगी", "भारी वर्षा से कटाई रुकी"]
    "heat": ["दोपहर में तेज लू चल रही", "पारा पैंतालीस के पार", "बारिश नहीं, बस भीषण गर्मी है"]
    "cold": ["रात में कड़ाके की सर्दी", "खेतों में पाला जम गया", "ठंड से पशु कांप रहे हैं"]
    "fog": ["सुबह घना कोहरा छाया रहा", "धुंध में खेत नहीं दिख रहा", "कुहासे से आलू को खतरा"]
    "strong wind": ["आंधी से छप्पर उड़ गया", "तेज हवा में छिड़काव न करें", "शाम को धूल भरा अंधड़ आया"]
    "hail": ["बेर जितने ओले गिरे", "कई गांवों में ओलावृष्टि", "ओलों से गेहूं की बालियां टूटीं"]
  none: ["चने का भाव स्थिर है", "शादी में जरूर आना"]
- kind: sorting
  language: hi-Latn
  question: "How does the writer feel?"
  candidates:
    "happy": "Pleased or delighted."
    "sad": "Low, grieving or lonely."
    "angry": "Annoyed or furious."
    "afraid": "Worried about what may happen."
    "grateful": "Thanking someone."
    "surprised": "Did not expect it."
  examples:
    "happy": ["aaj mai bahut khush hu", "naukri lag gayi maja aa gya", "kya badhiya din tha yaar"]
    "sad": ["man bahut udas hai aaj", "dadi ki yaad me rona aa raha", "sari khushi chali gayi akela hu"]
    "angry": ["bakwas band karo apni", "mujhe bahut gussa aa rha h", "chor ho tum sab sharm karo"]
    "afraid": ["dar lag raha hai kya hoga", "karz ki chinta me neend nahi aati", "report aane wali hai ghabrahat ho rahi"]
    "grateful": ["aapka bahut bahut dhanyawad", "madad ke liye shukriya bhai", "ye ehsan kabhi nahi bhulunga"]
    "surprised": ["are ye kaise ho gaya", "sach me? yakin nahi hota", "dekh kar hairan reh gya"]
  none: ["dukan das baje khulti hai", "gehu rabi ki fasal hai"]
- kind: sorting
  language: hi
  question: "किसान का सवाल किस विषय पर है?"
  candidates:
    "किस्म": "कौन सी प्रजाति लगाएं"
    "बुवाई का समय": "फसल कब बोई जाए"
    "बीज उपचार": "बोने से पहले बीज पर दवा लगाना"
    "पोषण": "खाद और उर्वरक"
    "खरपतवार": "अनचाही घास का नियंत्रण"
    "सिंचाई": "फसल को पानी देना"
  examples:
    "किस्म": ["ज्यादा उपज वाला गेहूं कौन सा है", "कम पानी वाली धान की प्रजाति", "टमाटर का अच्छा हाइब्रिड बताएं"]
    "बुवाई का समय": ["सरसों किस महीने में बोएं", "क्या दिसंबर में चना बो सकते हैं", "मूंग की बिजाई कब तक करें"]
    "बीज उपचार": ["आलू का बीज शोधन कैसे करें", "एक किलो बीज में कितना थीरम मिलाएं", "बोने से पहले दानों पर कल्चर लगाना"]
    "पोषण": ["गन्ने में नाइट्रोजन कितनी दें", "बुवाई के साथ डीएपी कितना डालें", "प्याज में सल्फर की कमी है"]
    "खरपतवार": ["गुल्ली डंडा मारने की दवा", "मक्का में मोथा बहुत है", "सोयाबीन में निराई कब करें"]
    "सिंचाई": ["लहसुन में पानी कितने दिन बाद दें", "ड्रिप रोज कितनी देर चलाएं", "यूरिया डाल दिया, खेत कब सींचें"]
  none: ["आज मंडी खुली है क्या", "गाड़ी की चाबी खो गई"]
- kind: sorting
  language: hi-Latn
  question: "Which cost is the farmer recording?"
  candidates:
    "Labour": "Wages paid to workers."
    "Seed and seedlings": "Planting material."
    "Fertilisers": "Chemical nutrients and manure."
    "Sprays": "Chemicals against pests, weeds and disease."
    "Fuel and power": "Diesel and electricity."
    "Transport": "Carrying goods to or from market."
    "Livestock upkeep": "Feed and treatment for animals."
  examples:
    "Labour": ["char majdur ki dihadi 1600", "ropai walo ko 3000 diye", "khad chidakne ki majduri 400"]
    "Seed and seedlings": ["gehu ka bij do katta 2800", "mirch ki paudh 900 ki li", "amrud ke pachas paudhe kharide"]
    "Fertilisers": ["teen bori uria 800", "gobar khaad do trolley", "potash aur zinc 2100 ka"]
    "Sprays": ["keetnashak dawa 650 rupay", "ghas marne ki dawai li", "fafundnashak ek packet 300"]
    "Fuel and power": ["bees litre diesel dalwaya", "tubewell ka bijli bill bhara", "pump me tel 500 ka"]
    "Transport": ["mandi tak gadi ka bhada", "beej lane ka tempo kiraya", "ganne ki dhulai truck se 2500"]
    "Livestock upkeep": ["khal chokar 1900 ka aaya", "bhains ke ilaj me 700 lage", "gayo ke liye bhusa kharida"]
  none: ["sarso bech kar 40000 mile", "bitiya ki school fees bhari"]
- kind: sorting
  language: hi
  question: "What is the farm news headline about?"
  candidates:
    "Markets and Trade": "Prices, arrivals, imports and exports."
    "Protests": "Farmers demonstrating."
    "Research": "New findings, varieties and techniques."
    "Input Shortages": "Lack of seed, fertiliser or power."
    "Natural Disasters": "Floods, droughts and storms."
    "Welfare Schemes": "Government payments and programmes."
  examples:
    "Markets and Trade": ["आवक बढ़ने से टमाटर सस्ता", "चावल के निर्यात में तेजी", "जीरे की कीमत रिकॉर्ड स्तर पर"]
    "Protests": ["किसानों ने हाईवे किया जाम", "गन्ना मूल्य को लेकर धरना जारी", "आंदोलन तेज, कल दिल्ली कूच"]
    "Research": ["वैज्ञानिकों ने बनाई चने की नई किस्म", "शोध में मिला रतुआ का तोड़", "सूखा सहने वाले धान का परीक्षण सफल"]
    "Input Shortages": ["खाद के लिए लंबी कतारें", "बुवाई सिर पर, गोदाम में बीज नहीं", "जिले में यूरिया की भारी किल्लत"]
    "Natural Disasters": ["बाढ़ से सौ गांवों के खेत डूबे", "बुंदेलखंड में भयंकर सूखा", "तूफान ने उजाड़े आम के बाग"]
    "Welfare Schemes": ["किसानों के खातों में पहुंची किस्त", "तालाब खुदवाने पर मिलेगा अनुदान", "बुजुर्ग किसानों को पेंशन देगी सरकार"]
  none: ["गांव में रामलीला का मंचन", "नया स्मार्टफोन हुआ लॉन्च"]
- kind: levels
  ordered: true
  language: hi
  question: "How satisfied is the buyer?"
  candidates:
    "unhappy": "Complains about the product."
    "so-so": "Finds it average."
    "happy": "Praises the product."
  examples:
    "unhappy": ["बीज बिल्कुल बेकार निकला", "दवा से कोई फायदा नहीं हुआ", "घटिया पंप, पैसे बर्बाद", "खाद अच्छी नहीं थी, मत लेना", "मशीन दो दिन में टूट गई"]
    "so-so": ["ठीक ठाक है, खास नहीं", "उपज औसत ही रही", "काम चलाऊ मशीन है", "न अच्छा न बुरा", "दवा का असर सामान्य रहा"]
    "happy": ["बहुत बढ़िया बीज, शानदार पैदावार", "एक छिड़काव में सारे कीड़े खत्म", "कोई शिकायत नहीं, फिर लूंगा", "दूध बढ़ गया, मजा आ गया", "सस्ता और मजबूत, सब लें"]
- kind: sorting
  language: hi-Latn
  question: "What is wrong in the field?"
  candidates:
    "poor germination": "Seed did not come up."
    "yellowing": "Leaves are turning pale or yellow."
    "drying": "Plants wilt and dry up."
    "stunting": "Plants are not growing."
    "shedding": "Flowers or fruit drop."
    "rotting": "Plant parts go soft and decay."
  examples:
    "poor germination": ["beej uga hi nahi", "soyabin ka jamav bahut kam hai", "das din ho gaye ankuran nahi hua"]
    "yellowing": ["gehu peela pad raha hai", "dhan ki pattiya pili ho gyi", "patto me peelapan aa rha"]
    "drying": ["tamatar ke paudhe murjha rahe", "chana jagah jagah sukh raha", "pani dene par bhi ped sookh gaya"]
    "stunting": ["fasal ki badhwar ruk gayi", "paudhe chote hi reh gaye", "makka ugi to sahi par badh nahi rahi"]
    "shedding": ["mirch ke phool jhad rahe", "nimbu ke fal gir rahe hai", "lauki me ful tikte nahi"]
    "rotting": ["adrak gal rahi hai", "aalu jamin me sad gaya", "gobhi ke phool me sadan"]
  none: ["khet me nilgai ghus aayi", "mera phone dheere chalta hai"]
