# Model-written and model-labelled training tasks.
- kind: sorting
  language: hi-Latn
  question: "What is the topic of the farmer's SMS?"
  candidates:
    "pest control": "Killing caterpillars, aphids, termites and other insects."
    "plant nutrition": "Fertilisers and deficiencies."
    "soil testing": "Getting soil sampled and reading the report."
    "crop insurance": "Premiums and claims for lost crops."
    "dairy": "Milk animals and their care."
    "prices": "What buyers pay for produce."
    "other": "Anything else."
  examples:
    "pest control": ["tamatar me illi ki dawai", "kapas me safed makhi lagi h", "mitti me deemak ka upay", "dhan me tana chedak keet"]
    "plant nutrition": ["gehu me konsi khaad dale", "jink ki kami kaise dur kare", "dap prati ekad kitna dena hai"]
    "soil testing": ["mitti ki janch kaha hogi", "khet se namuna kaise le", "mrida parikshan ki report samjha do"]
    "crop insurance": ["fasal bima ki aakhri tarikh", "beema ka claim nahi mila", "dhan ka premium kitna katega"]
    "dairy": ["gaay ka dudh kaise badhaye", "bhains ko kitni khal khilaye", "byane ke baad jer nahi giri"]
    "prices": ["makka ka aaj ka bhaav", "sarso ke dam badhenge kya", "mandi me aalu kya rate h"]
    "other": ["kal barish hogi kya", "tractor ka tel kab badle", "ram ram ji kaise ho"]
- kind: sorting
  language: hi
  question: "What does the customer want to buy?"
  candidates: ["seed", "fertiliser", "pesticide", "animal feed", "hand tools", "irrigation equipment"]
  examples:
    "seed": ["चालीस किलो गेहूं का बीज चाहिए", "संकर मक्का का एक पैकेट देना", "बोने के लिए प्रमाणित चना है क्या"]
    "fertiliser": ["दो बोरी यूरिया दे दो", "डीएपी का कट्टा मिलेगा क्या", "बीज ले लिया अब खाद चाहिए"]
    "pesticide": ["इल्ली मारने की दवा देना", "एक लीटर कीटनाशक चाहिए", "दीमक के लिए क्लोरपायरीफॉस है"]
    "animal feed": ["भैंस के लिए खली और चोकर", "मुर्गी का दाना एक बोरी", "पांच क्विंटल भूसा भिजवा दो"]
    "hand tools": ["एक फावड़ा और दो खुरपी", "धान काटने की दरांती चाहिए", "अच्छी सी कुदाल दिखाओ"]
    "irrigation equipment": ["पानी का सौ फुट पाइप", "फव्वारा सेट कितने का है", "कुएं के लिए पंप लेना है"]
  none: ["मुझे अपना गेहूं बेचना है", "बच्चे के लिए जूते दिखाइए"]
- kind: sorting
  language: hi-Latn
  question: "Kisan kis bare me puch raha hai?"
  candidates:
    "mausam": "barish, garmi aur thand ka anuman"
    "bazar": "fasal bechna aur uska daam"
    "sarkari madad": "yojana, anudan aur kist"
    "fasal suraksha": "keet aur rog se bachav"
    "pashupalan": "janwaro ki dekhbhal"
    "beej": "kism aur beej ki matra"
  examples:
    "mausam": ["monsoon kab tak aayega", "parso badal rahenge ya dhoop", "raat ka tapman kitna girega"]
    "bazar": ["moong kaha bechu", "gehu kitne rupay quintal hai", "pyaj ka bhav kab badhega"]
    "sarkari madad": ["pm kisan me naam kaise jode", "tarbandi par subsidy milegi kya", "do hajar wali kisht ruk gayi"]
    "fasal suraksha": ["mirchi me patti marod ki dawa", "gobhi me sundi lag gayi", "thand me aloo ko jhulsa se bachana"]
    "pashupalan": ["bhais ko afara ho gaya", "bakri ko tika kab lagta h", "gai ke sharir par kilni"]
    "beej": ["bajre ki sabse badiya variety", "ek bigha me kitna chana boye", "jaldi pakne wala dhan konsa hai"]
  none: ["khet ki med par padosi se jhagda", "koi acha gana sunao"]
- kind: sorting
  language: hi
  question: "Which part of the plant shows the trouble?"
  candidates:
    "Roots": "The parts below ground."
    "Stem": "Stalk, trunk or branches."
    "Leaves": "The foliage."
    "Flowers": "Buds and blossom."
    "Fruit or grain": "Fruits, pods, ears and kernels."
  examples:
    "Roots": ["मिर्च की जड़ सड़ रही है", "टमाटर की जड़ों में गांठें हैं", "पत्ते ठीक हैं पर जड़ काली"]
    "Stem": ["मक्का के तने में छेद", "आम की डाल से गोंद निकल रहा", "पपीते का तना गल गया"]
    "Leaves": ["पत्तियों पर भूरे धब्बे हैं", "गेहूं के पत्ते पीले पड़ गए", "फल ठीक है पत्ती मुड़ रही"]
    "Flowers": ["बैंगन के फूल गिर रहे हैं", "आम का बौर काला पड़ा", "कलियां खिलने से पहले सूख जाती हैं"]
    "Fruit or grain": ["अनार फट रहे हैं", "धान की बाली में दाना खाली", "चने की फली में छेद"]
  none: ["खाद की दुकान बंद है", "मेरे घुटने में दर्द है"]
- kind: sorting
  language: hi-Latn
  question: "Which department should get the complaint?"
  candidates:
    "Electricity": "Power cuts, meters and lines."
    "Drinking Water": "Taps, handpumps and tankers."
    "Roads": "Potholes, bridges and paving."
    "Sanitation": "Rubbish and drains."
    "Education": "Schools and teachers."
    "Health": "Clinics, doctors and medicines."
    "Food Rations": "Subsidised grain shops and cards."
  examples:
    "Electricity": ["teen din se bijli nahi hai", "school ke pas transformer jal gya", "meter band fir bhi bill aaya"]
    "Drinking Water": ["nal me ganda pani aa raha", "gaon ka handpump kharab pada h", "peene ka paani nahi mil rha"]
    "Roads": ["sadak me bade bade gaddhe", "aspatal jane wala rasta tuta hai", "puliya dhas gayi gadi nahi nikalti"]
    "Sanitation": ["gali me kachre ka dher", "naali jam hai badbu aati h", "hafte se jhadu nahi lagi"]
    "Education": ["master ji padhane nahi aate", "bacho ko kitabe nahi mili", "vidyalay me ek hi shikshak hai"]
    "Health": ["aspatal me doctor nahi milta", "marij ko dawai bahar se leni padi", "ambulance do ghante baad aayi"]
    "Food Rations": ["kotedar chawal kam tolta hai", "rashan card se naam kat gaya", "is mahine ka gehu nahi baanta"]
  none: ["meri cycle chori ho gayi", "janamdin mubarak ho bhai"]
- kind: sorting
  language: hi
  question: "What is the livestock keeper's concern?"
  candidates:
    "illness": "A sick or injured animal."
    "feeding": "Fodder, concentrates and rations."
    "breeding": "Heat, insemination and pregnancy."
    "vaccination": "Preventive injections and their schedule."
    "housing": "Sheds, floors and ventilation."
    "buying and selling": "Trading animals and their prices."
  examples:
    "illness": ["गाय को तेज बुखार है", "भैंस के थन में सूजन", "चारा खाकर बैल का पेट फूला", "बकरी लंगड़ा कर चल रही"]
    "feeding": ["दुधारू गाय को कितना दाना दें", "गर्मी में हरा चारा कौन सा खिलाएं", "गाभिन भैंस का आहार बताइए"]
    "breeding": ["भैंस गर्मी में नहीं आ रही", "कृत्रिम गर्भाधान कब करवाएं", "गाय का गर्भ नहीं ठहरता"]
    "vaccination": ["खुरपका का टीका कब लगता है", "गांव में टीकाकरण कब होगा", "बछड़े को पहली वैक्सीन कब दें"]
    "housing": ["दस गायों का बाड़ा कैसे बनाएं", "पशुशाला का फर्श कच्चा रखें या पक्का", "तबेले की छत कितनी ऊंची हो"]
    "buying and selling": ["मुर्रा भैंस कितने में मिलेगी", "दो बकरे बेचने हैं", "साहीवाल गाय कहां से खरीदें"]
  none: ["सरसों में माहू लगा है", "आधार में पता बदलना है"]
- kind: sorting
  language: hi-Latn
  question: "Which crop is the caller growing?"
  candidates: ["Wheat", "Rice", "Sugarcane", "Cotton", "Potato", "Onion", "Mustard", "Chickpea", "Maize"]
  examples:
    "Wheat": ["gehu me kalle kam nikal rahe", "dhan ke baad gehun boya khad batao", "kanak me peelapan aa gya"]
    "Rice": ["dhaan me bhura fudka laga", "basmati me pani kab band kare", "jhone ki paneeri pili ho rahi"]
    "Sugarcane": ["ganne me lal sadan rog", "ikh ki bandhai kab kare", "ganna mota kaise hoga"]
    "Cotton": ["narma me gulabi sundi", "kapas ke tinde gir rahe", "kapaas me konsa spray kare"]
    "Potato": ["aalu ka size kaise badhaye", "aloo par mitti kab chadhaye", "mere alu me jhulsa hai"]
    "Onion": ["pyaj me thrips ki dawa", "kande ki ropai kar di ab kya dale", "pyaaz ki ganth choti reh gayi"]
    "Mustard": ["sarso me chepa lag gaya", "rayda me pehla pani kab", "sarson ko pale se kaise bachaye"]
    "Chickpea": ["chane me illi aa gayi", "chana sukh raha hai upay", "makka kaat ke chana boya sichai kab"]
    "Maize": ["makke me keeda lag gya", "bhutte me dane nahi bhare", "makai me urea kab dale"]
  none: ["kele ke paudhe gir rahe hai", "bijli ka bill jyada aaya"]
- kind: yes-no
  language: hi
  pairs:
    - ["Has it rained?", "कल रात अच्छी बारिश हुई", "कल रात भी बारिश नहीं हुई"]
    - ["Did the farmer get the money?", "किस्त खाते में आ गई", "किस्त खाते में कब आएगी"]
    - ["Is the animal ill?", "गाय को दो दिन से बुखार है", "गाय अब बिल्कुल ठीक है"]
    - ["Has the crop been sown?", "हमने गेहूं बो दिया है", "हम गेहूं अगले हफ्ते बोएंगे"]
    - ["Did the price go up?", "मंडी में प्याज का भाव बढ़ा", "मंडी में प्याज का भाव गिरा"]
    - ["Is the message about insects?", "धान में कीड़े बहुत हैं", "धान में खरपतवार बहुत है"]
    - ["क्या खाद उपलब्ध है?", "समिति पर यूरिया मिल रहा है", "समिति पर यूरिया खत्म है"]
    - ["Does the sender want to sell?", "मुझे एक भैंस बेचनी है", "मुझे एक भैंस खरीदनी है"]
