# Model-written and model-labelled training tasks.
- kind: sorting
  language: hi
  question: "Pick the subject of the voice note."
  candidates: ["weather", "prices", "seeds", "fertilisers", "irrigation", "pests and diseases", "livestock", "schemes", "machinery"]
  examples:
    "weather": ["बादल कब तक छाए रहेंगे", "हमारे यहां मौसम की जानकारी दें", "ठंड और बढ़ेगी क्या"]
    "prices": ["कपास कितने रुपये क्विंटल है", "मटर के दाम क्यों गिरे", "हापुड़ में गुड़ का भाव"]
    "seeds": ["सोयाबीन की नई किस्में बताइए", "घर का बीज दोबारा बो सकते हैं", "रोग रोधी चने की प्रजाति"]
    "fertilisers": ["आलू में पोटाश कब डालें", "डीएपी की जगह क्या दें", "बारिश के बाद यूरिया दे दें क्या"]
    "irrigation": ["जौ में कितनी बार पानी लगाएं", "फव्वारा कितने घंटे चलाएं", "फूल आने पर सिंचाई करें या नहीं"]
    "pests and diseases": ["धनिया में छाछिया रोग", "मक्का को कीड़ा काट रहा", "नींबू में कैंकर का इलाज"]
    "livestock": ["पड़िया का वजन नहीं बढ़ता", "गाय ब्याने के बाद बैठ गई", "ऊंट को खुजली हो गई"]
    "schemes": ["सम्मान निधि की केवाईसी कैसे करें", "महिला किसानों को क्या लाभ मिलता है", "कृषि विभाग में पंजीकरण कराना है"]
    "machinery": ["कितने हॉर्सपावर का ट्रैक्टर लूं", "रोटावेटर में कौन सा तेल पड़ेगा", "हार्वेस्टर का बेयरिंग टूट गया"]
  none: ["बेटी की शादी तय हो गई", "गांव में डाकघर कहां है"]
- kind: sorting
  language: hi-Latn
  question: "What happened on the farm today?"
  candidates:
    "Planted": "Seed or seedlings went in."
    "Watered": "A field was irrigated."
    "Sprayed": "Pesticide was applied."
    "Fed the soil": "Fertiliser or manure was spread."
    "Harvested": "A crop was cut or picked."
    "Sold": "Produce went to a buyer."
    "Bought": "Supplies were purchased."
  examples:
    "Planted": ["aaj teen bigha chana boya", "pyaj ki paudh rop di", "jutai karke matar ki bijai ki"]
    "Watered": ["raat bhar gehu seencha", "sarso me paani laga diya", "ganne ki sinchai puri hui"]
    "Sprayed": ["mirch me dawai chidki", "das tanki kitnashak mara", "aalu par fafundi ki dawa dali"]
    "Fed the soil": ["dhan me khaad fek di", "khet me gobar bikhera", "makke me urea de diya"]
    "Harvested": ["aadha bajra kaat liya", "bees crate tamatar tode", "aaj mungfali ukhadi"]
    "Sold": ["das quintal sarso bech di", "vyapari sara lahsun le gaya", "mandi me dhan bik gaya"]
    "Bought": ["bazar se beej kharida", "do bori dap mol laye", "nayi spray tanki le li"]
  none: ["din bhar ghar par aaram kiya", "mama ji milne aaye"]
- kind: sorting
  language: hi
  question: "Which fruit is the grower asking about?"
  candidates: ["banana", "guava", "pomegranate", "citrus", "apple", "grapes", "papaya", "melons"]
  examples:
    "banana": ["केले में पनामा रोग", "केले की घार छोटी रह गई", "केला कितने महीने में फलता है"]
    "guava": ["अमरूद का पेड़ सूख रहा", "अमरूद में बहार कैसे लें", "इलाहाबादी अमरूद के पौधे चाहिए"]
    "pomegranate": ["अनार पर तेलिया धब्बे", "भगवा अनार में खाद", "अनार के दाने सफेद हैं"]
    "citrus": ["नींबू के फूल झड़ते हैं", "संतरे में गोंद निकल रहा", "किन्नू और मौसमी में सिंचाई"]
    "apple": ["सेब में स्कैब की दवा", "सेब के बगीचे पर ओले", "सेब का रंग नहीं आ रहा"]
    "grapes": ["अंगूर के गुच्छे सड़ रहे", "अंगूर की बेल कब काटें", "किशमिश वाली किस्म बताएं"]
    "papaya": ["पपीते में नर पौधे ज्यादा", "पपीता की पत्ती सिकुड़ गई", "केला हटाकर पपीता लगाया, खाद बताएं"]
    "melons": ["तरबूज मीठा कैसे होगा", "खरबूजे में मक्खी लगी", "रेत में तरबूज की बुवाई"]
  none: ["शलजम कब बोते हैं", "घड़ी बंद हो गई"]
- kind: sorting
  language: hi-Latn
  question: "Why is the mobile customer writing?"
  candidates:
    "No signal": "Calls fail or drop."
    "Slow data": "The internet crawls."
    "Wrong charge": "Money deducted unfairly."
    "Lost phone": "Needs the SIM blocked."
    "Spam": "Unwanted calls and messages."
  examples:
    "No signal": ["gaon me tower nahi aata", "baat karte karte call kat jati", "recharge hai par phone nahi lagta"]
    "Slow data": ["net bahut dheema chal raha", "video ruk ruk ke chalta hai", "ek photo bhejne me das minute"]
    "Wrong charge": ["bina puche 49 rupay kaat liye", "bill dugna kyu aaya", "do baar paisa kat gaya"]
    "Lost phone": ["mobile kho gaya number band karo", "mele me phone chori hua", "fon gum gaya sim rok do"]
    "Spam": ["din bhar faltu call aate hai", "lottery wale message band karo", "loan wale bar bar pareshan karte"]
  none: ["naya connection lena hai", "bhains ko pani pila do"]
- kind: sorting
  language: hi
  question: "What is the insurance query about?"
  candidates:
    "Enrolment": "How and by when to sign up."
    "Premium": "What the farmer must pay."
    "Reporting a loss": "Telling the insurer of fresh damage."
    "Field survey": "The assessor's visit."
    "Payout": "Receiving the claim money."
  examples:
    "Enrolment": ["फसल बीमा कैसे कराएं", "आवेदन की अंतिम तिथि क्या है", "बटाईदार भी फॉर्म भर सकता है"]
    "Premium": ["एक हेक्टेयर का कितना देना होगा", "गेहूं का प्रीमियम कितना है", "बीमा के लिए खाते से कितना कटेगा"]
    "Reporting a loss": ["रात ओले गिरे, सूचना दर्ज करें", "फसल डूब गई, किसे बताऊं", "कटी सोयाबीन भीग गई, शिकायत लिखो"]
    "Field survey": ["खेत देखने कोई नहीं आया", "सर्वे वाले कब आएंगे", "सूचना दी थी, मुआयना नहीं हुआ"]
    "Payout": ["मुआवजा कब तक मिलेगा", "सर्वे हो गया पर पैसा नहीं आया", "क्लेम में सिर्फ दो सौ रुपये मिले"]
  none: ["मूंग की कौन सी किस्म बोऊं", "सिनेमा का टिकट चाहिए"]
- kind: sorting
  language: hi-Latn
  question: "Which part of the forecast does the farmer want?"
  candidates: ["rainfall", "temperature", "wind", "fog", "hail", "sunshine"]
  examples:
    "rainfall": ["pani kab barsega", "kitne mm varsha hogi", "mawath girne ki ummid hai kya"]
    "temperature": ["kal kitni garmi rahegi", "raat ka para kitna jayega", "buvai layak taapmaan kab hoga"]
    "wind": ["hawa ki raftar kya rahegi", "pachua kab tak chalegi", "pani dena hai aandhi to nahi"]
    "fog": ["subah kohra rahega kya", "dhundh kitne din aur", "kuhasa kab chhatega"]
    "hail": ["ole to nahi padenge", "olavrishti ka khatra hai kya", "kin jilo me ole girenge"]
    "sunshine": ["dhoop kab niklegi", "dhan sukhana hai dhup rahegi", "kal suraj dikhega ya nahi"]
  none: ["kal moong ka bhav kya rahega", "tumhara naam kya hai"]
- kind: sorting
  language: hi
  question: "खबर किस क्षेत्र की है?"
  candidates: ["शिक्षा", "यातायात", "अदालत", "पर्यावरण", "विदेश", "खेती"]
  examples:
    "शिक्षा": ["स्कूलों में नया पाठ्यक्रम लागू", "कॉलेजों में दाखिले आज से", "छात्रों को मुफ्त किताबें मिलेंगी"]
    "यातायात": ["त्योहार पर चलेंगी विशेष ट्रेनें", "पुल पर चार घंटे लगा जाम", "स्कूल रोड पर नई बस सेवा"]
    "अदालत": ["आरोपी की जमानत याचिका खारिज", "दोषी को उम्रकैद की सजा", "अगली सुनवाई सोमवार को"]
    "पर्यावरण": ["शहर की हवा हुई जहरीली", "नदी में बढ़ा प्रदूषण", "तेजी से घट रहे जंगल"]
    "विदेश": ["जापान को मिला नया प्रधानमंत्री", "चीन और अमेरिका में तनाव", "नेपाल में संसद भंग"]
    "खेती": ["दलहन का रकबा बढ़ा", "सरसों पर माहू का हमला", "धान की रोपाई में जुटे किसान"]
  none: ["तेज गेंदबाज चोट से बाहर", "गायक का नया एलबम आया"]
- kind: levels
  ordered: true
  language: hi
  question: "How heavy is the pest attack?"
  candidates:
    "absent": "No pests seen."
    "light": "Only a few here and there."
    "severe": "Pests all over the field."
  examples:
    "absent": ["खेत में एक भी कीड़ा नहीं", "फसल पूरी तरह साफ है", "इस बार माहू नहीं लगा", "बहुत ढूंढा, इल्ली नहीं मिली", "कोई प्रकोप नहीं दिखा"]
    "light": ["इक्का दुक्का सुंडी दिखी", "दो चार पत्तों पर कीट हैं", "किनारे पर थोड़ा चेपा है", "ज्यादा नहीं, हल्की शुरुआत है", "कहीं कहीं मक्खी नजर आई"]
    "severe": ["हर पौधे पर इल्लियां भरी हैं", "पूरे खेत में भयंकर प्रकोप", "कीड़ों ने एक पत्ता नहीं छोड़ा", "सारी फसल माहू से ढकी है", "हजारों टिड्डियां सब खा रहीं"]
