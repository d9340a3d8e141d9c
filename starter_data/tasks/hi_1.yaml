# Model-written and model-labelled training tasks.
- kind: sorting
  language: hi
  question: "What does the farmer need help with?"
  candidates:
    "insects": "Insects eating or sucking the crop."
    "weeds": "Unwanted plants growing in the field."
    "watering": "When and how to irrigate."
    "manure and fertiliser": "Feeding the crop, doses and timing."
    "selling price": "What produce fetches at the market."
    "forecast": "Rain, heat or cold in the coming days."
    "farm animals": "Cows, buffaloes and goats."
  examples:
    "insects": ["चने में इल्ली लग गई है", "सरसों पर माहू की दवा बताएं", "पानी देने के बाद गन्ने में दीमक", "बैंगन के फल में कीड़े हैं"]
    "weeds": ["गेहूं में बथुआ कैसे खत्म करें", "धान में खरपतवार की दवा", "खाद डालते ही खेत में घास उग आई"]
    "watering": ["गेहूं में पहला पानी कब दें", "आलू की सिंचाई कितने दिन पर करें", "सरसों को कितने पानी चाहिए"]
    "manure and fertiliser": ["एक एकड़ में यूरिया कितना डालें", "मक्का में कौन सी खाद दें", "धान में जिंक और पोटाश की मात्रा"]
    "selling price": ["इंदौर मंडी में सोयाबीन का रेट", "बारिश के बाद टमाटर के दाम बताओ"]
    "forecast": ["कल बारिश होगी क्या", "सीकर में अगले पांच दिन का मौसम", "इस हफ्ते पाला पड़ने की संभावना है"]
    "farm animals": ["भैंस दूध कम दे रही है", "गाय चारा नहीं खा रही", "बकरी को दस्त लग गए हैं"]
  none: ["ट्रैक्टर का टायर फट गया", "बेटे की परीक्षा कल से है"]
- kind: sorting
  language: hi-Latn
  question: "Which desk should take this message?"
  candidates:
    "Crop Diseases": "Blight, rust, rot, wilt and other infections."
    "Seed Choice": "Which variety to grow."
    "Government Benefits": "Schemes, instalments and subsidies."
    "Loans": "Borrowing from banks and repaying."
    "Mandi Rates": "Current prices of produce."
    "Weather": "Expected rain, wind and temperature."
    "Machines": "Tractors, pumps and implements."
  examples:
    "Crop Diseases": ["aalu me jhulsa rog lag gya", "gehu ki patti par peela ratua", "barish ke baad mirch ki jad sad rahi", "chane me ukhta ka ilaj"]
    "Seed Choice": ["dhan ki achi kism batao", "sarso ka konsa beej lagaye", "gehun ki pacheti prajati kaun si hai"]
    "Government Benefits": ["samman nidhi ki kist nahi aayi", "solar pump par anudan kaise milega", "kisano ke liye nayi sarkari yojna"]
    "Loans": ["kcc par byaj kitna lagta h", "bhains ke liye karz chahiye", "bank ka rin kab tak chukana hai"]
    "Mandi Rates": ["lahsun ka bhav kya chal rha", "aaj kapas kitne me bik rahi", "neemuch me chane ka daam"]
    "Weather": ["kal mosam kaisa rahega", "hamare jile me barish kab hogi", "aandhi ya ole aane wale hai kya"]
    "Machines": ["tractor start nahi ho raha", "pani ki motor jal gayi", "thresher ka patta baar baar utarta hai"]
  none: ["gaay ko bukhar hai", "train kitne baje aayegi"]
- kind: sorting
  language: hi
  question: "Which group of crops is the message about?"
  candidates:
    "cereals": "Wheat, rice, maize, millets and barley."
    "pulses": "Chickpea, lentil, pigeon pea, mung and black gram."
    "oilseeds": "Mustard, groundnut, sesame and sunflower."
    "vegetables": "Such as potato, okra, cabbage and gourds."
    "fruit": "Such as mango, banana and guava."
    "spices": "Turmeric, cumin, coriander and the like."
    "flowers": "Grown for garlands and decoration."
  examples:
    "cereals": ["गेहूं की बुवाई कब करें", "धान की पत्तियां पीली हो रही हैं", "बाजरे का भाव बताइए", "मक्का में सुंडी लगी है"]
    "pulses": ["चने में फूल झड़ रहे हैं", "अरहर की उन्नत किस्म", "गेहूं काटकर मूंग बोई, पानी कब दें"]
    "oilseeds": ["सरसों में कौन सी खाद डालें", "मूंगफली में सफेद लट का इलाज", "तिल की कटाई का समय"]
    "vegetables": ["भिंडी में पीला रोग आ गया", "लौकी के फल सड़ रहे हैं", "गोभी की पौध कैसे तैयार करें"]
    "fruit": ["आम में बौर नहीं आया", "केले के पौधे कहां मिलेंगे", "अमरूद में कीड़े पड़ रहे हैं"]
    "spices": ["हल्दी की खुदाई कब करें", "जीरे में झुलसा की दवा", "सौंफ का बीज कितना लगेगा"]
    "flowers": ["गेंदे की खेती की जानकारी", "गुलाब की छंटाई कब होती है", "रजनीगंधा के कंद कहां से लें"]
  none: ["भैंस को टीका लगवाना है", "मोबाइल में नेटवर्क नहीं है"]
- kind: sorting
  language: hi-Latn
  question: "Which animals does the sender keep?"
  candidates: ["Cattle and buffalo", "Goats and sheep", "Poultry", "Fish", "Bees", "Pigs"]
  examples:
    "Cattle and buffalo": ["bhains doodh nahi de rahi", "gay ke than me sujan hai", "bachde ko pet ke keede ki dawa", "meri bhes gabhin nahi ho rhi"]
    "Goats and sheep": ["bakri ko dast lag gaye", "bhed ki oon kab kaate", "bakre ka wajan kaise badhaye"]
    "Poultry": ["murgi ande kam de rahi hai", "chuje thand se mar rahe", "batakh ko kya dana khilaye"]
    "Fish": ["talab me machli upar aa rahi", "rohu katla ka beej kaha milega", "machhliyo ko sarso khali de sakte hai"]
    "Bees": ["madhumakhi peti chhod kar bhag gayi", "shahad kab nikalna chahiye", "chatte me rani makkhi nahi dikh rahi"]
    "Pigs": ["mere suar ko tez bukhar h", "sukar palan me bada kaise banaye", "suar ke bacho ko tika kab lagwaye"]
  none: ["dhan ki ropai kab kare", "mera recharge khatam ho gya"]
- kind: sorting
  language: hi
  question: "यह खबर किस पन्ने पर छपेगी?"
  candidates:
    "खेल": "मैच, खिलाड़ी और पदक"
    "राजनीति": "चुनाव, दल और नेता"
    "अपराध": "चोरी, हत्या और पुलिस की कार्रवाई"
    "कारोबार": "कंपनियां, शेयर और मुनाफा"
    "मनोरंजन": "फिल्म, गाने और टीवी"
    "सेहत": "बीमारियां और उनका इलाज"
  examples:
    "खेल": ["भारत ने छह विकेट से जीता मुकाबला", "कुश्ती में किसान की बेटी को स्वर्ण", "हॉकी टीम फाइनल में पहुंची"]
    "राजनीति": ["विपक्ष का सदन से वॉकआउट", "टिकट कटने पर विधायक ने छोड़ी पार्टी", "पूर्व क्रिकेटर लड़ेंगे लोकसभा चुनाव"]
    "अपराध": ["बंद घर से लाखों के जेवर पार", "व्यापारी से लूट, दो गिरफ्तार", "अस्पताल के बाहर युवक की हत्या"]
    "कारोबार": ["सेंसेक्स पांच सौ अंक लुढ़का", "बैंक का तिमाही मुनाफा बढ़ा", "कारों की बिक्री में जोरदार उछाल"]
    "मनोरंजन": ["दिवाली पर रिलीज होगी नई फिल्म", "अभिनेत्री ने छोड़ा मशहूर धारावाहिक", "नया भोजपुरी गाना हुआ हिट"]
    "सेहत": ["जिले में डेंगू के बीस नए मरीज", "सर्दी में दिल का ऐसे रखें ख्याल", "मधुमेह से बचाएगी रोज की सैर"]
  none: ["कल से घने कोहरे के आसार", "आज का राशिफल पढ़ें"]
- kind: sorting
  language: hi-Latn
  question: "Which field operation is being discussed?"
  candidates:
    "tillage": "ploughing and levelling the land"
    "sowing": "putting seed or seedlings in the ground"
    "irrigation": "giving water to the crop"
    "weeding": "removing unwanted plants"
    "fertilising": "applying nutrients or dung"
    "harvest": "cutting, picking or digging the ripe crop"
    "storage": "keeping produce safe afterwards"
  examples:
    "tillage": ["garmi me gehri jutai kab kare", "khet samtal kaise karaye", "hal kitni baar chalana padega"]
    "sowing": ["gehu ki buwai ka sahi samay", "sarso ki bijai kitni doori par", "dhaan ki ropai kab karni h", "chana kitna gehra boye"]
    "irrigation": ["ganne me sichai kitne din me", "buvai ke baad pehla pani kab de", "matar me sinchai kitni baar"]
    "weeding": ["pyaj me nirai gudai kab kare", "soyabean se kharpatwar kaise hataye", "khet me ghas bahut ho gayi"]
    "fertilising": ["gobar ki khad kitni dale", "pani ke baad urea kitna de", "aloo me potash ki matra"]
    "harvest": ["dhan ki katai kab kare", "kapas ki chunai shuru kar de kya", "aalu ki khudai kitne din me"]
    "storage": ["kothi me rakhe gehu me ghun", "pyaz ka bhandaran kaise kare", "katai ke baad anaj saal bhar kaise rakhe"]
  none: ["fasal bima ka paisa kab aayega", "aaj match kon jeeta"]
- kind: sorting
  language: hi
  question: "What damaged the crop?"
  candidates:
    "Drought": "Too little rain."
    "Flood": "Too much water standing or flowing in the field."
    "Hail or storm": "Hailstones or strong wind."
    "Cold": "Frost and cold waves."
    "Fire": "Burning of the crop."
    "Roaming animals": "Stray cattle, boar, monkeys or antelope."
    "Pests and disease": "Insects, fungi or viruses."
  examples:
    "Drought": ["बारिश न होने से धान सूख गया", "सूखे से पूरा बाजरा खत्म", "महीने भर से बूंद नहीं गिरी"]
    "Flood": ["बाढ़ में पूरी फसल डूब गई", "खेत में दस दिन से पानी भरा", "नहर टूटी और गेहूं बह गया"]
    "Hail or storm": ["ओले गिरने से सरसों बर्बाद", "आंधी में केले के पेड़ गिरे", "तेज हवा से गन्ना लेट गया"]
    "Cold": ["पाले से आलू जल गया", "शीतलहर में टमाटर खराब हुआ", "कड़ाके की ठंड से पौध मर गई"]
    "Fire": ["चिंगारी से खड़ा गेहूं राख", "खलिहान में आग लग गई", "पड़ोसी ने पराली जलाई, मेरा गन्ना जला"]
    "Roaming animals": ["नीलगाय सारा चना चर गई", "आवारा पशु रात में खेत उजाड़ गए", "बंदरों ने मक्का तोड़ डाली"]
    "Pests and disease": ["टिड्डी दल सब चट कर गया", "गुलाबी सुंडी से कपास चौपट", "बारिश के बाद फफूंद से मिर्च खत्म"]
  none: ["इस साल पैदावार बहुत अच्छी हुई", "बस का किराया बढ़ गया"]
- kind: levels
  ordered: true
  language: hi-Latn
  question: "How much of the crop is lost?"
  candidates:
    "nothing": "The crop is unharmed."
    "a little": "A few plants or a small corner."
    "about half": "Roughly half of the field."
    "everything": "The whole crop is gone."
  examples:
    "nothing": ["fasal bilkul thik hai", "ole gire par koi nuksan nahi", "ek bhi paudha kharab nhi hua", "dhan hara bhara khada h"]
    "a little": ["do char paudhe sukhe hai bas", "kinare par thoda sa nuksaan", "kahi kahi halka keeda laga", "mamuli sa gehu gira hai"]
    "about half": ["aadhi fasal kharab ho gayi", "char me se do bigha doob gya", "lagbhag pachas pratishat nuksan", "adha khet bacha adha gaya"]
    "everything": ["puri fasal barbad ho gyi", "ek dana bhi nahi bacha", "sara khet chopat ho gaya", "sab kuch jal kar khatam"]
