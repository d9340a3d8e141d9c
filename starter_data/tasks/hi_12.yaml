# Model-written and model-labelled training tasks.
- kind: sorting
  language: hi-Latn
  question: "What is this wheat grower's question about?"
  candidates:
    "Varieties": "Choosing what to sow."
    "Weed management": "Grasses and broadleaf plants in the crop."
    "Feeding the crop": "Fertiliser and micronutrients."
    "Watering schedule": "Timing of irrigations."
    "Diseases": "Rusts, smuts and blights."
    "Insects and rodents": "Termites, aphids and rats."
    "Sale": "Rates and procurement."
  examples:
    "Varieties": ["der se bone wala gehu konsa", "dbw 187 lu ya hd 3086", "do pani me pakne wali kism"]
    "Weed management": ["gulli danda nahi mar raha", "bathua aur jangli palak bahut h", "pehle pani ke baad ghas ug aayi"]
    "Feeding the crop": ["dusri baar urea kab feke", "manganese ki kami lag rahi", "sinchai se pehle khad de ya baad"]
    "Watering schedule": ["aakhri pani kab lagana hai", "21 din ho gaye sichai kar de", "bali aane par paani jaruri hai"]
    "Diseases": ["patti par peela powder rog", "baliyo me kangyari aa gayi", "gerua bimari ki roktham"]
    "Insects and rodents": ["jad me dimak lagi hai", "chuhe kalle kaat rahe", "bali par hara tela baitha"]
    "Sale": ["is saal msp kitna hai", "lokwan ka mandi bhav", "kanak bechne ka token kaise le"]
  none: ["bhusa banane ki machine kharab", "baal katwane jana hai"]
- kind: sorting
  language: hi
  question: "What is the rice farmer asking about?"
  candidates:
    "nursery": "Raising seedlings."
    "transplanting": "Moving seedlings to the main field."
    "nutrients": "Fertilisers and deficiencies."
    "insects": "Borers, hoppers and bugs."
    "diseases": "Blast, blight and smut."
    "harvesting": "Cutting the ripe crop."
    "procurement": "Selling to government centres."
  examples:
    "nursery": ["धान का बिचड़ा कब डालें", "पनीरी की क्यारी कैसे बनाएं", "बेहन के लिए कितनी जगह चाहिए"]
    "transplanting": ["रोपाई कितनी दूरी पर करें", "एक जगह कितने पौधे रोपें", "मशीन से रोपनी कैसे होती है"]
    "nutrients": ["धान में जिंक सल्फेट कितना", "रोपाई के बाद यूरिया कब दें", "बाली के समय कौन सा उर्वरक"]
    "insects": ["भूरा फुदका लग गया है", "पत्ता लपेट सुंडी की दवा", "तने के अंदर कीड़ा है"]
    "diseases": ["बाली में हल्दी रोग", "शीथ ब्लाइट का उपचार", "गर्दन तोड़ बीमारी आ गई"]
    "harvesting": ["धान काटने का सही समय", "कटाई हाथ से करें या कंबाइन से", "कितना पकने पर काटें"]
    "procurement": ["क्रय केंद्र कब खुलेगा", "पैक्स में धान कैसे बेचें", "सरकारी खरीद का पंजीयन कराना है"]
  none: ["भैंस को नमक कितना दें", "रेडियो खराब हो गया"]
- kind: sorting
  language: hi-Latn
  question: "Which tool or machine does the farmer need?"
  candidates:
    "Plough": "Turns the soil."
    "Seeder": "Places seed in rows."
    "Sprayer": "Applies liquid chemicals."
    "Pump": "Lifts water."
    "Reaper": "Cuts the standing crop."
    "Trailer": "Carries loads."
  examples:
    "Plough": ["do bigha khet jotna hai", "mitti palatne wala hal chahiye", "katai ho gayi ab jutayi karani"]
    "Seeder": ["katar me gehu bona hai", "bijai wali machine milegi", "khad beej ek sath girane wala yantra"]
    "Sprayer": ["kapas par dawa chidakni hai", "battery wali tanki chahiye", "unche pedo par chhidkav kaise kare"]
    "Pump": ["kue se pani nikalna hai", "nadi se khet tak paani chadhana", "sinchai ke liye engine chahiye"]
    "Reaper": ["paka dhan katwana hai", "gehu katne ki choti machine", "majdur nahi soyabin ki katai karani"]
    "Trailer": ["ganna mill tak le jana hai", "gobar dhone ko trolley chahiye", "pachas bori mandi pahuchani hai"]
  none: ["doodh nikalne ki machine chahiye", "kapde dhone hai aaj"]
- kind: sorting
  language: hi
  question: "Who is most likely speaking?"
  candidates:
    "Grain farmer": "Grows wheat, rice or millet."
    "Vegetable grower": "Grows kitchen crops."
    "Dairy farmer": "Keeps milk animals."
    "Shepherd": "Herds sheep or goats."
    "Trader": "Buys and resells produce."
    "Farm labourer": "Works on others' land for wages."
  examples:
    "Grain farmer": ["मैंने दस बीघा गेहूं बोया है", "हमारा धान पकने वाला है", "इस साल ज्वार बाजरा उगाया"]
    "Vegetable grower": ["रोज अपनी भिंडी तोड़ता हूं", "मेरे खेत में बैंगन और गोभी", "गेहूं छोड़कर शिमला मिर्च लगाई"]
    "Dairy farmer": ["सुबह चार बजे भैंसें दुहता हूं", "मेरे पास बारह गायें हैं", "रोज पचास लीटर समिति में देता हूं"]
    "Shepherd": ["रेवड़ लेकर जंगल जाता हूं", "मेरी अस्सी भेड़ें हैं", "दिन भर बकरियां चराती हूं"]
    "Trader": ["किसानों से चना खरीदकर भेजता हूं", "मंडी में मेरी आढ़त है", "हम प्याज का थोक व्यापार करते हैं"]
    "Farm labourer": ["दिहाड़ी पर धान काटती हूं", "जमीन नहीं है, मजदूरी करता हूं", "मालिक निराई के तीन सौ देता है"]
  none: ["मैं बच्चों को गणित पढ़ाती हूं", "शहर में ऑटो चलाता हूं"]
- kind: sorting
  language: hi-Latn
  question: "Is sawal ka vishay chuniye"
  candidates:
    "keet": "fasal ko khane wale keede"
    "rog": "paudho ki bimari"
    "urvarak": "khad aur poshak tatva"
    "bhav": "upaj ki kimat"
    "pashu": "gaay bhains bakri"
    "anya": "baki sab kuch"
  examples:
    "keet": ["mungfali me safed lat", "til me illiya lag gayi", "aam par mili bug chadh raha"]
    "rog": ["jeere me jhulsa aa gaya", "ganne me kandua ka ilaj", "mirch me virus fail raha"]
    "urvarak": ["sarso me gandhak kitna dale", "kele ko potash kab de", "nano dap kaisa rehta hai"]
    "bhav": ["isabgol kitne me bik raha", "aaj gud ka rate", "adrak ke daam batao"]
    "pashu": ["jersey garmi me haanfti hai", "padi ke pet me keede", "memna doodh nahi pee raha"]
    "anya": ["kal mausam kaisa hoga", "krishi mela kab lagega", "hello awaj aa rahi hai"]
- kind: sorting
  language: hi-Latn
  question: "What is the review mainly about?"
  candidates: ["price", "durability", "taste", "size and fit", "packaging", "delivery speed"]
  examples:
    "price": ["bahut mehnga hai yaar", "itne saste me kahi nahi milega", "bajar se dugni kimat"]
    "durability": ["hafte bhar me toot gaya", "teen saal se chal raha majboot", "ek dhulai me fat gaya"]
    "taste": ["achar ka swad lajawab", "mithai bilkul feeki thi", "bahut teekha hai khaya nahi gaya"]
    "size and fit": ["kurta bahut dheela hai", "juta ek number chota nikla", "naap ekdam sahi baitha"]
    "packaging": ["dibba khula hua tha", "bahut ache se lapet kar bheja", "thaili par tape tak nahi"]
    "delivery speed": ["agle hi din pahuch gaya", "aane me bees din laga diye", "samay se pehle mil gya"]
  none: ["rang bahut pyara hai", "khet me pani laga do"]
- kind: sorting
  language: hi
  question: "What is the land question about?"
  candidates:
    "Inheritance": "Passing land to heirs."
    "Leasing": "Renting or sharecropping."
    "Boundaries": "Measuring and marking a plot."
    "Purchase": "Buying and registering land."
    "Fertility": "How good the soil is."
  examples:
    "Inheritance": ["पिता के बाद खेत किसके नाम होगा", "पुश्तैनी जमीन में बेटी का हिस्सा", "दादा की वसीयत से नामांतरण"]
    "Leasing": ["खेत बटाई पर देना है", "एक साल का ठेका कितना चल रहा", "किराए की जमीन का करार कैसे लिखें"]
    "Boundaries": ["पड़ोसी ने मेड़ खिसका दी", "खेत की नपाई करानी है", "सीमा के पत्थर गायब हैं"]
    "Purchase": ["दो बीघा खरीदनी है, रजिस्ट्री खर्च", "बैनामा पर कितना स्टांप लगेगा", "खेत लेने से पहले क्या कागज देखें"]
    "Fertility": ["बंजर भूमि उपजाऊ कैसे बने", "रेतीली मिट्टी की ताकत कैसे बढ़ाएं", "खरीदे खेत में जीवांश कम है"]
  none: ["गाय का बीमा कैसे होगा", "आज कौन सा वार है"]
- kind: levels
  ordered: true
  language: hi-Latn
  question: "How was the harvest?"
  candidates: ["poor", "average", "excellent"]
  examples:
    "poor": ["upaj bahut kam hui", "beej jitna bhi anaj nahi nikla", "is baar fasal bekar gayi", "paidawar aadhi bhi nahi rahi", "achi ummid thi par kuch nahi mila"]
    "average": ["har saal jitna hi hua", "thik thak nikal gaya gehu", "na kam na jyada", "dhan ausat raha", "paidavar samanya hai"]
    "excellent": ["bumper fasal hui hai", "itni upaj kabhi nahi dekhi", "sarso ne record tod diya", "pichle saal se dugna nikla", "shandar aloo hua godam bhar gaya"]
