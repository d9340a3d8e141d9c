# Model-written and model-labelled training tasks.
- kind: sorting
  language: hi
  question: "Which crop is named?"
  candidates: ["Paddy", "Wheat", "Sugarcane", "Tomato", "Chilli", "Garlic", "Groundnut", "Mango", "Peas"]
  examples:
    "Paddy": ["धान में खैरा रोग लगा", "बासमती की रोपाई कब करें", "धान का समर्थन मूल्य कितना है"]
    "Wheat": ["गेहूं में दूसरा पानी कब", "गेंहू की बाली सफेद हो रही", "शरबती गेहूँ का भाव"]
    "Sugarcane": ["गन्ने की पर्ची नहीं आई", "ईख में चोटी बेधक कीट", "पेड़ी गन्ना में खाद बताएं"]
    "Tomato": ["टमाटर नीचे से सड़ रहे", "टमाटर को सहारा कैसे दें", "आज टमाटर की क्रेट कितने की"]
    "Chilli": ["मिर्च के पत्ते सिकुड़ रहे", "हरी मिर्ची की तुड़ाई कब", "लाल मिर्च कैसे सुखाएं"]
    "Garlic": ["लहसुन की गांठ मोटी कैसे हो", "लहसुन पीला पड़ रहा है", "मंदसौर में लहसन का रेट"]
    "Groundnut": ["मूंगफली में टिक्का रोग", "मूंगफली की खुदाई कब करें", "मूँगफली में दाना नहीं बना"]
    "Mango": ["आम के टिकोरे गिर रहे", "दशहरी के बाग में छिड़काव", "आम का पेड़ फल नहीं देता"]
    "Peas": ["मटर की अगेती किस्म", "मटर की फली में कीड़ा", "हरी मटर को पाले से बचाना"]
  none: ["कपास की चुनाई चल रही है", "मेरा चश्मा टूट गया"]
- kind: sorting
  language: hi-Latn
  question: "What is holding up the farmer's application?"
  candidates:
    "Wrong details": "Name, date or number recorded incorrectly."
    "Missing papers": "A required document is lacking."
    "Website trouble": "The portal does not work."
    "Bribe demanded": "Someone wants money to proceed."
    "Deadline missed": "The last date has passed."
    "Official absent": "Nobody is at the office."
  examples:
    "Wrong details": ["aadhar me naam galat hai", "khata sankhya ka ek ank gadbad", "janm tithi dusri likh di"]
    "Missing papers": ["jameen ke kagaj nahi hai", "aay praman patra bana nahi", "passbook kho gayi kya lagau"]
    "Website trouble": ["site khul hi nahi rahi", "subah se server band hai", "form bharte hi error aata h"]
    "Bribe demanded": ["patwari paanch sau mang raha", "bina rishwat file nahi badhti", "babu bola pehle kharcha pani do"]
    "Deadline missed": ["aakhri tarikh nikal gayi", "bima karane me der ho gyi", "panjiyan ka samay kal khatam ho gaya"]
    "Official absent": ["adhikari daftar me milte nahi", "sahab chutti par hai", "teen baar gaya kursi khali mili"]
  none: ["anudan mil gaya dhanyavad", "matar me phool aa gaye"]
- kind: sorting
  language: hi
  question: "Which stage has the crop reached?"
  candidates:
    "not yet sown": "The field is still being prepared."
    "seedling": "Just sprouted."
    "flowering": "In bloom."
    "ripe": "Mature and waiting to be cut."
    "harvested": "Already out of the field."
  examples:
    "not yet sown": ["अभी खेत की जुताई चल रही", "बीज ले आए, सोमवार को बोएंगे", "पलेवा किया है, बुवाई बाकी"]
    "seedling": ["गेहूं अभी उगना शुरू हुआ", "मूंग में दो पत्ती निकली हैं", "कल ही अंकुर फूटे हैं"]
    "flowering": ["सरसों पूरे फूल पर है", "आम बौर से लदे हैं", "चने में फूल आने लगे"]
    "ripe": ["धान पककर तैयार खड़ा है", "बालियां सुनहरी, कल कटाई करेंगे", "फलियां पक गईं, मजदूर का इंतजार"]
    "harvested": ["गेहूं कटकर घर आ गया", "सोयाबीन बोरियों में भर दी", "आलू खोदकर गोदाम में रखा"]
  none: ["गाय ने बछड़ा दिया", "रेल दो घंटे देर से है"]
- kind: sorting
  language: hi-Latn
  question: "What does the user want the assistant to do?"
  candidates:
    "check prices": "Give today's market rate."
    "check weather": "Give the forecast."
    "diagnose crop": "Identify a plant problem and its cure."
    "call a vet": "Get help for an animal."
    "hire a machine": "Book equipment."
    "find a buyer": "Sell the user's produce."
    "small talk": "Greetings, thanks and goodbyes."
  examples:
    "check prices": ["kota mandi ke bhav bhejo", "dhaniya aaj kitne ka bika", "narme ka taja rate kya h"]
    "check weather": ["aaj pani girega kya", "kal thand kitni padegi", "hawa kab tak tej chalegi"]
    "diagnose crop": ["patto par kale dhabbe kya hai", "meri fasal me konsa rog h", "paudhe sukh rahe ilaj batao"]
    "call a vet": ["gaay uth nahi rahi doctor bhejo", "bhains bimar hai kisi ko bulao", "bakri ka bacha fas gaya madad karo"]
    "hire a machine": ["jutai ke liye tractor chahiye kal", "combine kiraye par dilwa do", "spray wala drone book karna h"]
    "find a buyer": ["50 quintal pyaj bechna hai", "haldi ka kharidar dhundo", "mera tarbuj kon vyapari lega"]
    "small talk": ["namaskar bhai sahab", "thik hai shukriya", "acha fir baat karte hai"]
  none: ["kcc ka form bhar do", "agra ka ticket katwa do"]
- kind: sorting
  language: hi
  question: "ग्राहक बैंक से किस बारे में बात कर रहा है?"
  candidates:
    "कर्ज": "उधार लेना और चुकाना"
    "नया खाता": "खाता खुलवाना"
    "एटीएम": "कार्ड और नकदी की मशीन"
    "धोखाधड़ी": "ठगी से पैसे निकल जाना"
    "पैसे भेजना": "किसी दूसरे के खाते में रकम डालना"
  examples:
    "कर्ज": ["मकान के लिए ऋण चाहिए", "लोन की किस्त कितनी बनेगी", "दो लाख उधार पर ब्याज कितना"]
    "नया खाता": ["बेटी का खाता खुलवाना है", "जनधन खोलने में क्या कागज लगेंगे", "पहली बार अकाउंट बनवाना है"]
    "एटीएम": ["मशीन में कार्ड फंस गया", "पिन भूल गया हूं", "डेबिट कार्ड चल नहीं रहा"]
    "धोखाधड़ी": ["फर्जी कॉल के बाद खाता खाली", "लोन के नाम पर ठग लिया", "किसी ने नकली दस्तखत से पैसे निकाले"]
    "पैसे भेजना": ["भाई को पांच हजार भेजने हैं", "गांव में रकम ट्रांसफर कैसे करूं", "मां के खाते में रुपये डालने हैं"]
  none: ["लॉकर का किराया कितना है", "आज बहुत उमस है"]
- kind: sorting
  language: hi-Latn
  question: "Which symptom does the animal have?"
  candidates:
    "Fever": "High body temperature."
    "Diarrhoea": "Loose dung."
    "Off feed": "Not eating."
    "Lameness": "Trouble walking."
    "Skin trouble": "Itching, lumps, ticks or hair loss."
    "Breathing trouble": "Cough or laboured breath."
  examples:
    "Fever": ["gay ko 104 bukhar hai", "bhains ka sharir tap raha", "chara kha rahi par bukhaar nahi utarta"]
    "Diarrhoea": ["bachde ko safed dast", "gobar pani jaisa patla hai", "bakriyo ko pechis lag gayi"]
    "Off feed": ["do din se kuch nahi khaya", "bhes ko bhukh nahi lagti", "dana sungh kar chod deti hai"]
    "Lameness": ["bail langda raha hai", "pichla pair jamin par nahi rakhti", "khur me dard chal nahi pati"]
    "Skin trouble": ["khujli se baal jhad rahe", "chamdi par gaanthe ho gayi", "pashu ko chichad bahut lage hai"]
    "Breathing trouble": ["bakri raat bhar khansti hai", "saans lene me takleef ho rahi", "muh khol kar haanf rahi hai"]
  none: ["gaay ki achi nasal konsi hai", "pankha awaj kar raha hai"]
- kind: sorting
  language: hi
  question: "What is the grower asking about, after the harvest?"
  candidates:
    "Threshing": "Separating grain from the plant."
    "Drying": "Bringing moisture down."
    "Storing": "Keeping produce for months."
    "Processing": "Making flour, oil, pickle or jaggery."
    "Hauling": "Moving produce by road or rail."
    "Crop residue": "Dealing with straw and stubble."
  examples:
    "Threshing": ["गेहूं की मड़ाई कैसे करें", "गहाई में दाना टूट रहा है", "भुट्टे से दाने कैसे अलग करें"]
    "Drying": ["धान कितने दिन धूप में रखें", "मक्का की नमी कैसे घटाएं", "गीली मूंगफली कैसे सुखाएं"]
    "Storing": ["अनाज को घुन से कैसे बचाएं", "आलू शीतगृह में कब तक टिकेगा", "सूखे चने का भंडारण कैसे करें"]
    "Processing": ["गन्ने से गुड़ बनाना है", "सरसों का तेल खुद निकालना है", "आम का अचार बनाकर बेचना"]
    "Hauling": ["मंडी तक ट्रक का भाड़ा", "केला दिल्ली कैसे भेजें", "सब्जी ढोने को गाड़ी चाहिए"]
    "Crop residue": ["पराली का क्या करें", "डंठल बिना जलाए कैसे गलाएं", "खेत में बचे ठूंठ कैसे हटाएं"]
  none: ["बुवाई कितनी गहरी करें", "मुझे सिर दर्द है"]
- kind: levels
  ordered: true
  language: hi-Latn
  question: "Which way is the price moving?"
  candidates: ["falling", "steady", "rising"]
  examples:
    "falling": ["pyaj ka bhav gir gaya", "sarso 200 rupay tuti", "tamatar aur sasta hua", "aavak badhi to daam ghate", "chane me bhari mandi girawat jari"]
    "steady": ["gehu ka bhav sthir hai", "rate kal jitna hi hai", "daam na badhe na ghate", "makka me koi badlav nahi", "kapas wahi ki wahi tiki h"]
    "rising": ["lahsun me jordar teji", "aalu mehnga ho gaya", "soyabean ke dam badh rahe", "aavak ghati jeera uchla", "dhan kal se sau rupay upar"]
