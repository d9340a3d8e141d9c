# Model-written and model-labelled training tasks.
- kind: sorting
  language: hi
  question: "Which advice service does the farmer need?"
  candidates:
    "Pest alert line": "Insects on crops."
    "Nutrient planner": "What fertiliser and how much."
    "Seed finder": "Varieties and where to get them."
    "Price board": "Market quotations."
    "Rain watch": "Weather forecasts."
    "Benefit tracker": "Status of government payments."
    "Herd care": "Livestock."
  examples:
    "Pest alert line": ["सर हमारी लौकी में कीड़ा लग गया", "बरसात के बाद धान में तेला", "मेथी में माहू का उपाय बताइये"]
    "Nutrient planner": ["बाजरे में कितनी खाद लगेगी", "टमाटर में कैल्शियम कब दें", "जिंक और यूरिया साथ डाल सकते हैं"]
    "Seed finder": ["जल्दी पकने वाली अरहर बताओ", "जई का बीज किधर मिलेगा", "अच्छी पैदावार वाली सरसों की किस्म"]
    "Price board": ["भैया आज चना क्या बिका", "हरी मिर्च का मंडी रेट", "मक्के की कीमत जाननी है"]
    "Rain watch": ["हमारे जिले में पानी कब गिरेगा", "बीज बोना है, बारिश आएगी क्या", "अगले हफ्ते का मौसम बताइये"]
    "Benefit tracker": ["मेरी किस्त क्यों रुकी है", "अनुदान का पैसा कहां अटका", "लाभार्थी सूची में नाम है क्या"]
    "Herd care": ["भैंस कमजोर होती जा रही", "बछड़ी मिट्टी चाटती है", "गाय दूध नहीं उतारती"]
  none: ["कुएं की मोटर कौन सुधारेगा", "बच्चे का नाम क्या रखें"]
- kind: sorting
  language: hi-Latn
  question: "What does the vegetable grower need to know?"
  candidates:
    "raising seedlings": "Nursery beds and trays."
    "staking": "Supporting plants and vines."
    "feeding": "Manure and fertiliser."
    "insect control": "Borers, flies and suckers."
    "picking": "When and how to harvest."
    "selling": "Rates and markets."
  examples:
    "raising seedlings": ["mirch ki paudh kaise taiyar kare", "tray me beej kaise ugaye", "nursery ki kyari kitni unchi ho"]
    "staking": ["tamatar ko baans se kaise bandhe", "lauki ka machan banana hai", "bel ko sahara kab de"]
    "feeding": ["patta gobhi me konsi khaad", "kheere me npk kitna chalaye", "ropai ke baad urea kab"]
    "insect control": ["karele me makhi dank maar rahi", "baingan ke tane me sundi", "sem par kale keede chipke"]
    "picking": ["bhindi kitne din me tode", "matar ki pehli tudai kab", "gobhi katne layak kab hoti"]
    "selling": ["shimla mirch kaha mehngi bikti", "parwal ka thok bhav", "hotel ko sidhe sabji kaise beche"]
  none: ["bakre ka wajan kitna hona chahiye", "meri ghadi kharab hai"]
- kind: sorting
  language: hi
  question: "What has happened to the stored produce?"
  candidates: ["insects", "rodents", "damp and mould", "sprouting", "theft"]
  examples:
    "insects": ["कोठी के गेहूं में घुन", "रखे चने में ढोरा लग गया", "चावल में सुरसुरी पड़ गई"]
    "rodents": ["चूहों ने बोरियां काट दीं", "गोदाम में चूहे अनाज खा रहे", "कट्टे कुतरे हुए, लेंडी पड़ी है"]
    "damp and mould": ["सीलन से मक्का में फफूंद", "छत टपकी, बोरियां भीग गईं", "नमी से दाने काले पड़े"]
    "sprouting": ["आलू में कल्ले निकल आए", "रखा प्याज उगने लगा", "लहसुन में हरे अंकुर फूटे"]
    "theft": ["ताला तोड़कर सरसों ले गए", "गोदाम से बीस बोरी चोरी", "रात में कोई जीरा उठा ले गया"]
  none: ["खड़ी फसल में पानी देना है", "आज दफ्तर में बैठक है"]
- kind: sorting
  language: hi-Latn
  question: "What is the subsidy wanted for?"
  candidates:
    "Irrigation": "Pumps, pipes and wells."
    "Machinery": "Tractors and implements."
    "Livestock": "Animals and sheds."
    "Orchards": "Fruit plantations."
    "Storage": "Godowns and cold rooms."
    "Organic inputs": "Compost units and natural farming."
  examples:
    "Irrigation": ["boring par sarkar kitna degi", "fawara set par chhut chahiye", "kuan khodne ki yojana"]
    "Machinery": ["power tiller par anudan", "bhusa machine ki subsidy", "chota tractor yojna me milega"]
    "Livestock": ["do gaay lene par sahayta", "bhed palan ki koi scheme", "pashu shed ka paisa kaise milega"]
    "Orchards": ["santre ka bagicha lagane par madad", "khajur ke paudho par chhoot", "faldar ped lagane ki yojna"]
    "Storage": ["pyaj bhandar grih par anudan", "anaj ki tanki par subsidy", "chota cold store banwana hai"]
    "Organic inputs": ["kenchua khad ki yunit par madad", "prakritik kheti ka protsahan", "gobar se compost banane par anudan"]
  none: ["makan banane ki yojana batao", "aaj garmi bahut hai"]
- kind: sorting
  language: hi
  question: "पौधे में क्या लक्षण दिख रहा है?"
  candidates: ["पीलापन", "धब्बे", "पत्ती मुड़ना", "छेद", "सफेद परत", "मुरझाना"]
  examples:
    "पीलापन": ["पूरा धान पीला हो गया", "पत्तियों का हरा रंग उड़ रहा", "नीचे के पत्ते पीले पड़े"]
    "धब्बे": ["पत्तों पर गोल भूरे निशान", "फल पर काली चित्तियां", "मूंगफली की पत्ती पर दाग"]
    "पत्ती मुड़ना": ["मिर्च में मरोड़िया आ गया", "पत्ते सिकुड़कर कटोरी बन गए", "टमाटर की पत्तियां ऐंठ रही हैं"]
    "छेद": ["गोभी के पत्ते छलनी हो गए", "बैंगन में सुराख हैं", "फलियों में गोल छेद दिखे"]
    "सफेद परत": ["मटर पर आटे जैसा चूर्ण", "पत्तों पर सफेद पाउडर जमा", "बेल पर राख सी सफेदी छाई"]
    "मुरझाना": ["दोपहर में पौधे लटक जाते हैं", "हरा पौधा अचानक कुम्हला गया", "चना मुरझाकर गिर रहा"]
  none: ["फसल हरी भरी है", "जूते में कील चुभ रही"]
- kind: sorting
  language: hi-Latn
  question: "What is the speaker doing?"
  candidates: ["greeting", "saying goodbye", "agreeing", "refusing", "asking to repeat", "asking for help"]
  examples:
    "greeting": ["namaste ji kaise hai aap", "pranam sir", "sat sri akal bhai sahab"]
    "saying goodbye": ["acha ab phone rakhta hu", "chalo fir milenge", "alvida apna khyal rakhna"]
    "agreeing": ["haan bilkul sahi kaha", "ji thik hai kar dijiye", "mujhe manjur hai"]
    "refusing": ["nahi mujhe nahi chahiye", "rehne do mat bhejo", "ji nahi ye nahi hoga"]
    "asking to repeat": ["fir se boliye", "samajh nahi aaya dobara batao", "kya kaha sunai nahi diya"]
    "asking for help": ["meri madad kijiye please", "musibat me hu kuch karo", "koi sahayta kar do bhai"]
  none: ["gehu paanch mahine ki fasal hai", "mez par kitab rakhi hai"]
- kind: levels
  ordered: true
  language: hi
  question: "How large is the farm?"
  candidates:
    "landless": "Has no land."
    "small": "A few acres at most."
    "large": "Dozens of acres or more."
  examples:
    "landless": ["हमारे पास जमीन नहीं है", "मैं भूमिहीन मजदूर हूं", "सारा खेत बिक गया, कुछ नहीं बचा", "अपनी एक इंच भूमि नहीं", "खेत नहीं, बस दो बकरियां हैं"]
    "small": ["सिर्फ दो बीघा खेत है", "आधे एकड़ में सब्जी उगाते हैं", "मैं सीमांत किसान हूं", "थोड़ी सी जमीन से घर चलता है", "कुल डेढ़ एकड़ है"]
    "large": ["सौ एकड़ में गेहूं बोते हैं", "हमारी तीन सौ बीघा खेती है", "पचास हेक्टेयर का फार्म है", "साठ एकड़ गन्ना, चार ट्रैक्टर", "अस्सी एकड़ का आम का बाग"]
