# Model-written and model-labelled training tasks.
- kind: sorting
  language: hi-Latn
  question: "Which leaflet should we send?"
  candidates:
    "Organic farming": "Compost and home-made natural inputs."
    "Orchards": "Planting and caring for fruit trees."
    "Vegetable growing": "Okra, brinjal, gourds, greens and so on."
    "Fodder crops": "Green feed grown for animals."
    "Saving water": "Drip, sprinklers and farm ponds."
    "Timber trees": "Trees grown for wood."
    "Medicinal herbs": "Plants grown for remedies."
  examples:
    "Organic farming": ["kenchua khad kaise banaye", "jeevamrit banane ki vidhi", "bina rasayan ke kheti karni hai"]
    "Orchards": ["aam ka bag lagana hai", "anar ki katai chatai kab kare", "santre ke ped kitni duri par"]
    "Vegetable growing": ["baigan ki kheti kaise kare", "garmi me konsi sabji lagaye", "karele ki bel machan par chadhana"]
    "Fodder crops": ["barseem kab boya jata hai", "bhains ke liye hara chara ugana", "napier ghas ki kalam chahiye"]
    "Saving water": ["tapak sinchai ki jankari do", "barish ka pani khet me kaise roke", "fawara se kitna paani bachta h"]
    "Timber trees": ["sagwan kitne saal me taiyar hota", "med par safeda lagana hai", "lakdi ke liye konsa ped lagau"]
    "Medicinal herbs": ["ashwagandha ki buvai kab kare", "jadi buti ki kheti karni h", "safed musli kaise ugaye"]
  none: ["murgi farm kholna hai", "pan card kaise banega"]
- kind: sorting
  language: hi
  question: "What went wrong at the market?"
  candidates:
    "Low price": "The offer is too small."
    "Short weighing": "Cheating on the scales."
    "Late payment": "Money for sold produce has not come."
    "Rejected for quality": "The lot was refused as wet, dirty or damaged."
    "Long wait": "Queues before unloading or auction."
    "Market closed": "No trading because of holiday or strike."
  examples:
    "Low price": ["प्याज दो रुपये किलो बिका", "भाव इतना कम कि लागत नहीं निकली", "व्यापारी आधे दाम लगा रहे हैं"]
    "Short weighing": ["कांटे में गड़बड़ी है", "हर बोरी पर दो किलो कम तौला", "दाम ठीक पर वजन में चोरी"]
    "Late payment": ["गेहूं बेचे महीना हुआ, पैसा नहीं आया", "गन्ने का भुगतान अब तक बकाया", "आढ़ती रकम नहीं दे रहा"]
    "Rejected for quality": ["नमी बताकर धान लौटा दिया", "दाना काला है कहकर नहीं खरीदा", "सरसों का नमूना फेल कर दिया"]
    "Long wait": ["तीन दिन से ट्रॉली लाइन में", "सुबह से बारी का इंतजार है", "तुलाई के लिए लंबी कतार लगी"]
    "Market closed": ["आज मंडी में छुट्टी है", "हड़ताल के कारण कारोबार बंद", "फसल लेकर पहुंचे तो गेट पर ताला"]
  none: ["खेत में चूहे बहुत हैं", "टीवी का रिमोट नहीं मिल रहा"]
- kind: sorting
  language: hi-Latn
  question: "What does the question ask for?"
  candidates:
    "a time": "When something happens or should be done."
    "a quantity": "How much to use or give."
    "a place": "Where to go or get something."
    "a price": "What something costs or fetches."
    "a reason": "Why something is happening."
    "a method": "How to do something."
  examples:
    "a time": ["gehu kab boye", "barish kis din hogi", "aam kis mahine me lagate hai"]
    "a quantity": ["ek tanki me kitni dawa dale", "prati bigha beej ki matra", "gaay ko roj kitna dana de"]
    "a place": ["sarso ka beej kaha milega", "pashu aspatal kidhar hai", "khad ki dukan ka pata batao"]
    "a price": ["urea ki bori kitne ki hai", "chane ka kya bhav hai", "chara machine ki kimat"]
    "a reason": ["patte peele kyu ho rahe", "doodh ghatne ka karan kya h", "fal kis wajah se fat rahe"]
    "a method": ["kalam kaise lagate hai", "dhan ki nursery dalne ka tarika", "beej upchar ki vidhi samjhao"]
  none: ["aaj humne katai kar li", "namaste sir ji"]
- kind: sorting
  language: hi
  question: "Which creature is harming the crop?"
  candidates: ["caterpillars and borers", "sap-sucking insects", "termites", "rats", "birds", "large wild animals"]
  examples:
    "caterpillars and borers": ["इल्ली पत्ते खा रही है", "टमाटर में फल छेदक लगा", "कपास के टिंडे में सुंडी"]
    "sap-sucking insects": ["सरसों पर चेपा चिपका है", "मिर्च में रस चूसक कीट", "भिंडी में हरा तेला और माहू"]
    "termites": ["गेहूं की जड़ में दीमक", "दीमक ने गन्ना खोखला कर दिया", "आम के तने पर दीमक चढ़ी"]
    "rats": ["चूहे बालियां काट रहे हैं", "धान के खेत में चूहों के बिल", "चूहा सारी मूंगफली कुतर गया"]
    "birds": ["तोते भुट्टे खा जाते हैं", "चिड़ियां बाजरा चुग रही हैं", "कौवे बोया बीज निकाल लेते हैं"]
    "large wild animals": ["जंगली सूअर आलू खोद गए", "हाथियों ने धान रौंद दिया", "हिरण रात को मटर चरते हैं"]
  none: ["पानी की कमी से फसल सूखी", "कल बैंक बंद रहेगा"]
- kind: sorting
  language: hi-Latn
  question: "Dairy wale ki samasya kya hai?"
  candidates:
    "kam doodh": "doodh ki matra ghat gayi"
    "than ki bimari": "than me sujan, dard ya ghav"
    "pet ki gadbad": "dast, kabj ya pet phoolna"
    "garbh": "heat me na aana ya gabhin na hona"
    "chare ki kami": "khilane ko kuch nahi mil raha"
    "bhugtan": "beche doodh ka paisa"
  examples:
    "kam doodh": ["das litre se chah par aa gayi", "chara pura khati hai par dudh ghata", "garmi me bhains aadha hi de rahi"]
    "than ki bimari": ["gay ko thanela ho gaya", "ek than sakht aur garam hai", "ayan suja hai doodh me khoon"]
    "pet ki gadbad": ["patla gobar kar rahi hai", "barsim kha kar afara aa gya", "do din se gobar nahi kiya"]
    "garbh": ["teen baar semen dalwaya ruki nahi", "bachiya garmi me nahi aati", "bhais baar baar fir jati hai"]
    "chare ki kami": ["bhusa khatam ho gaya hai", "sukhe me hari ghas kahi nahi", "gaon me tudi nahi mil rahi"]
    "bhugtan": ["samiti ne mahine se rupay nahi diye", "dudh ka hisab baki hai", "dairy ki payment khate me nahi aayi"]
  none: ["ganne me kansua laga hai", "bus chhut gayi meri"]
- kind: sorting
  language: hi
  question: "Why is the shopper contacting support?"
  candidates:
    "Delivery delay": "The order has not arrived."
    "Damaged item": "It came broken or torn."
    "Wrong item": "Something else was sent."
    "Refund": "Waiting for money back."
    "Cancellation": "No longer wants the order."
    "Login": "Cannot get into the account."
  examples:
    "Delivery delay": ["दस दिन हो गए सामान नहीं आया", "मेरा पार्सल कब पहुंचेगा", "पैसे दे दिए, डिब्बा अब तक रास्ते में"]
    "Damaged item": ["शीशा टूटा हुआ निकला", "साड़ी फटी हुई आई है", "बोतल चटकी थी, तेल बह गया"]
    "Wrong item": ["लाल मंगाया था नीला आया", "जूते की जगह चप्पल भेज दी", "यह किसी और का सामान है"]
    "Refund": ["मेरे पैसे वापस कब मिलेंगे", "सामान लौटा दिया, रकम नहीं लौटी", "रिफंड खाते में नहीं आया"]
    "Cancellation": ["मेरा ऑर्डर रद्द कर दो", "अब नहीं चाहिए, मत भेजना", "गलती से मंगा लिया, रोक दीजिए"]
    "Login": ["पासवर्ड भूल गया हूं", "ओटीपी नहीं आ रहा", "ऐप में खाता नहीं खुल रहा"]
  none: ["आपके यहां नौकरी मिलेगी क्या", "धान की रोपाई हो गई"]
- kind: sorting
  language: hi
  question: "What is the advisory telling farmers to do?"
  candidates:
    "Spray": "Apply a plant protection chemical."
    "Irrigate": "Water the field."
    "Drain": "Let excess water out."
    "Sow": "Plant the next crop."
    "Harvest": "Bring in the ripe crop."
    "Top-dress": "Add fertiliser to a standing crop."
    "Look after animals": "Shelter, water or vaccinate livestock."
  examples:
    "Spray": ["माहू दिखने पर कीटनाशक छिड़कें", "झुलसा से बचाव हेतु मैंकोजेब डालें", "मौसम साफ होने पर दवा का छिड़काव करें"]
    "Irrigate": ["शाम को हल्की सिंचाई करें", "पाले से बचाने को खेत में पानी लगाएं", "दाना भरते समय पानी जरूर दें"]
    "Drain": ["खेत से फालतू पानी निकाल दें", "जल निकासी की व्यवस्था करें", "मेड़ काटकर भरा पानी बहा दें"]
    "Sow": ["नमी रहते चने की बुआई करें", "धान काट चुके किसान गेहूं बोएं", "इस सप्ताह भिंडी के बीज लगाएं"]
    "Harvest": ["पकी सरसों तुरंत काट लें", "बारिश से पहले कटाई पूरी करें", "तैयार सब्जियों की तुड़ाई कर लें"]
    "Top-dress": ["सिंचाई के बाद यूरिया बुरकें", "नत्रजन की बची मात्रा अब दें", "खड़ी मक्का में उर्वरक डालें"]
    "Look after animals": ["पशुओं को छाया में बांधें", "मवेशियों को गलघोंटू का टीका लगवाएं", "गाय भैंस को ताजा पानी पिलाएं"]
  none: ["बीमा का फॉर्म समय पर भरें", "हेलमेट पहनकर गाड़ी चलाएं"]
- kind: yes-no
  language: hi-Latn
  pairs:
    - ["Is the field short of water?", "khet bilkul sukha pada hai", "khet me pani bhara pada hai"]
    - ["Did the spray work?", "dawa dali aur keede mar gaye", "dawa dali par keede nahi mare"]
    - ["Is the crop insured?", "dhan ka bima karwa liya tha", "dhan ka bima karwana bhul gaya"]
    - ["Is the sender asking about a price?", "sarso ka bhav batao", "sarso ka beej batao"]
    - ["Has the loan been repaid?", "bank ka pura karz chuka diya", "bank ka pura karz baki hai"]
    - ["Is the message about livestock?", "bakri me rog lag gaya", "bajre me rog lag gaya"]
    - ["Is the harvest finished?", "gehu ki katai ho chuki", "gehu ki katai kal se hogi"]
    - ["Was the yield good?", "is baar paidawar jabardast rahi", "is baar paidawar bahut kam rahi"]
- kind: sorting
  language: hi-Latn
  question: "What is stopping the farmer's work?"
  candidates:
    "No workers": "Labour cannot be found."
    "No money": "Cash or credit is lacking."
    "No water": "Wells or canals are dry."
    "No electricity": "The power supply has failed."
    "Inputs out of stock": "Seed or fertiliser is unavailable."
    "Breakdown": "A machine is broken."
    "Dispute": "A quarrel over land or access."
  examples:
    "No workers": ["katai ke liye majdoor nahi mil rahe", "kaam karne wale sab shahar chale gaye", "paisa dene par bhi aadmi nahi milte"]
    "No money": ["khad kharidne ko paise nahi", "jeb khali hai udhar koi nahi deta", "tangi ke karan buwai ruki h"]
    "No water": ["kuan sukh gaya hai", "nahar me pani nahi aaya", "motor thik hai par bore sukha"]
    "No electricity": ["bijali sirf do ghante aati hai", "light nahi to pani kaise de", "khambe ka tar tuta line band"]
    "Inputs out of stock": ["society me dap khatam hai", "kisi dukan par beej nahi", "hafte se yuriya nahi mil raha"]
    "Breakdown": ["jutai me tractor kharab ho gya", "engine chalu hi nahi hota", "rotavator ka blade tut gaya"]
    "Dispute": ["padosi ne khet ka rasta rok diya", "bhai se batware ka jhagda hai", "jameen par dabango ka kabja"]
  none: ["sab kaam samay par ho gaya", "chai me chini kam dalna"]
