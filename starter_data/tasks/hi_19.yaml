# Model-written and model-labelled training tasks.
- kind: sorting
  language: hi
  question: "What is the maize or millet grower's query about?"
  candidates:
    "Hybrids": "Choosing seed."
    "Weeding": "Grass in the crop."
    "Armyworm and borers": "Larvae in the plant."
    "Fertiliser": "Doses and timing."
    "Weather": "Coming rain or wind."
    "Rates": "Selling prices."
  examples:
    "Hybrids": ["बाजरे का कौन सा बीज लूं", "बड़े भुट्टे वाली किस्म बताएं", "सूखे इलाके के लिए ज्वार की प्रजाति"]
    "Weeding": ["मक्का में चौड़ी पत्ती की घास", "बाजरे की निराई कब करें", "खरपतवार के लिए एट्राजीन कितनी"]
    "Armyworm and borers": ["गोभ में इल्ली बैठी है", "फौजी कीड़ा पत्ते खा गया", "ज्वार के तने में सुंडी"]
    "Fertiliser": ["घुटने भर फसल में यूरिया कितना", "रागी में कौन सी खाद दें", "निराई हो गई, अब पोटाश डालें"]
    "Weather": ["बाजरा कटा पड़ा है, बारिश होगी", "कल आंधी आने वाली है क्या", "सूखा दौर कब तक चलेगा"]
    "Rates": ["गुलाबबाग में मक्का का भाव", "बाजरा कितने में तुल रहा", "सफेद ज्वार के दाम"]
  none: ["मधुमक्खी की पेटी चाहिए", "नानी कल आ रही हैं"]
- kind: sorting
  language: hi-Latn
  question: "Which kind of farm is this?"
  candidates: ["grain farm", "orchard", "vegetable plot", "flower farm", "dairy", "poultry farm", "plantation of tea, coffee or coconut"]
  examples:
    "grain farm": ["hum dhan aur gehu ugate hai", "pure khet me jau boya", "bas makka bajra hota hai"]
    "orchard": ["do sau ped aam ke hai", "hamara seb ka bagicha hai", "chiku aur amrud laga rakhe"]
    "vegetable plot": ["tinda tori aur kaddu lagaye", "sardi me gobhi palak ugate", "aadhe bighe me tamatar baigan"]
    "flower farm": ["genda tod kar mala walo ko dete", "gulab ki kyariya hai", "guldaudi aur mogra lagaya"]
    "dairy": ["tabele me bees bhains hai", "roj sau litre doodh hota", "aath gaay pal rakhi hai"]
    "poultry farm": ["shed me do hajar chuje", "roj paanch sau ande nikalte", "murge pal kar company ko dete"]
    "plantation of tea, coffee or coconut": ["assam me chai ka bagan", "teen ekad me nariyal hai", "pahadi par coffee lagi hai"]
  none: ["talab me jhinga palte hai", "meri kapde ki dukan hai"]
- kind: sorting
  language: hi
  question: "What does the farmer want to know about the pesticide?"
  candidates:
    "which product": "The name of a suitable chemical."
    "dose": "How much to mix."
    "timing": "When to spray."
    "mixing": "Whether two products can go together."
    "cost": "Its price."
    "first aid": "What to do after poisoning."
  examples:
    "which product": ["माहू पर कौन सी दवा डालें", "झुलसा की दवाई का नाम बताओ", "दीमक के लिए क्या खरीदूं"]
    "dose": ["पंद्रह लीटर में कितने एमएल", "एक एकड़ में कितनी दवा लगेगी", "प्रति लीटर मात्रा क्या है"]
    "timing": ["छिड़काव सुबह करें या शाम", "दूसरा स्प्रे कितने दिन बाद", "बुवाई के बाद दवा कब डालें"]
    "mixing": ["दोनों दवाएं साथ मिला सकते हैं", "कीटनाशक में जिंक घोल दूं क्या", "खाद और दवा एक टंकी में चलेगी"]
    "cost": ["आधा लीटर की बोतल कितने की", "इस दवा का दाम क्या है", "एक पैकेट कितने रुपये में आएगा"]
    "first aid": ["छिड़काव के बाद उल्टी हो रही", "बच्चे ने दवा चख ली", "घोल आंख में गया, क्या करूं"]
  none: ["गेहूं की कटाई कब होगी", "मेरी चप्पल टूट गई"]
- kind: sorting
  language: hi-Latn
  question: "What did the farmer like about the variety?"
  candidates:
    "high yield": "Produces a lot."
    "early maturity": "Ready sooner."
    "disease resistance": "Stays healthy."
    "drought tolerance": "Needs little water."
    "taste": "Good to eat."
    "market value": "Fetches a better price."
  examples:
    "high yield": ["ekad me tees quintal nikla", "paidawar sabse jyada rahi", "upaj purane beej se dedh guni"]
    "early maturity": ["nabbe din me pak gaya", "fasal jaldi taiyar hoti hai", "sabse pehle hamari katai hui"]
    "disease resistance": ["isme ratua nahi lagta", "koi bimari nahi aayi", "padosi ke rog laga hamare nahi"]
    "drought tolerance": ["ek hi pani me ho gaya", "sukhe me bhi hara raha", "kam barish jhel leta hai"]
    "taste": ["roti mithi aur naram banti", "chawal khane me lajawab", "iski sabji swadisht hoti hai"]
    "market value": ["mandi me do sau upar bika", "vyapari iska acha daam dete", "upaj kam par bhav uncha"]
  none: ["ye kism bilkul pasand nahi aayi", "bijli chali gayi"]
- kind: sorting
  language: hi
  question: "खर्च किस मद में लिखा जाए?"
  candidates: ["खेती", "पशु", "राशन", "इलाज", "पढ़ाई", "यात्रा"]
  examples:
    "खेती": ["दो बोरी डीएपी लाया", "जुताई के बारह सौ दिए", "इल्ली की दवा चार सौ"]
    "पशु": ["खल की बोरी खरीदी", "भैंस के इंजेक्शन के तीन सौ", "भूसे की ट्रॉली मंगाई"]
    "राशन": ["चीनी चायपत्ती और तेल", "दस किलो आटा लिया", "किराने का उधार चुकाया"]
    "इलाज": ["मां की दवाई पांच सौ", "बेटे के खून की जांच", "दांत निकलवाने की फीस"]
    "पढ़ाई": ["कॉपी किताब खरीदीं", "स्कूल की फीस भरी", "ट्यूशन के छह सौ दिए"]
    "यात्रा": ["ससुराल जाने का बस किराया", "रेल के दो टिकट", "स्टेशन तक ऑटो के पचास"]
  none: ["मंदिर में सौ रुपये दान", "आज हवा ठंडी है"]
- kind: levels
  ordered: true
  language: hi-Latn
  question: "How does the farmer rate the advice?"
  candidates: ["useless", "partly helpful", "very helpful"]
  examples:
    "useless": ["salah se koi labh nahi hua", "galat dawa bata di", "sab bekar samay barbad", "aapki baat maan kar nuksan hua"]
    "partly helpful": ["thoda fayda hua pura nahi", "kuch keede mare kuch bache", "aadhi baat kaam ki thi", "halka sa sudhar dikha"]
    "very helpful": ["aapne meri fasal bacha li", "bahut kaam ki jankari mili", "gaay bilkul thik ho gayi shukriya", "salah se upaj dugni hui"]
