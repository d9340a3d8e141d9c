# Model-written and model-labelled training tasks.
- kind: sorting
  language: hi
  question: "What is the likely kind of cause?"
  candidates:
    "Insect pest": "Larvae, flies, beetles or bugs are present."
    "Infection": "A fungus, bacterium or virus."
    "Nutrient shortage": "The plant lacks an element."
    "Water stress": "Too much or too little water."
    "Weed competition": "Other plants choke the crop."
    "Chemical injury": "A spray or overdose burned the crop."
  examples:
    "Insect pest": ["पत्ती लपेटकर अंदर लट बैठी है", "गन्ने में पायरिला दिख रहा", "पौधों पर छोटे काले कीड़े"]
    "Infection": ["धान में जीवाणु झुलसा फैला", "पपीते में विषाणु रोग है", "बाजरे में जोगिया बीमारी आई"]
    "Nutrient shortage": ["जस्ते की कमी से पत्ते सफेद", "खाद नहीं दी, गेहूं कमजोर है", "बोरॉन कम होने से फल फटे"]
    "Water stress": ["सिंचाई न होने से मुरझा गई", "ज्यादा पानी से चना पीला", "कीड़ा नहीं है, बस नमी खत्म"]
    "Weed competition": ["घास ने पूरी फसल दबा दी", "बथुआ गेहूं से ऊंचा हो गया", "खेत में दूब और मोथा छाया"]
    "Chemical injury": ["दवा ज्यादा पड़ी, पत्ते जल गए", "गलत खरपतवारनाशी से फसल झुलसी", "छिड़काव के अगले दिन पौधे जले"]
  none: ["फसल एकदम स्वस्थ है", "कमीज का बटन टूट गया"]
- kind: sorting
  language: hi-Latn
  question: "Which vegetable is it about?"
  candidates: ["okra", "eggplant", "cauliflower", "bottle gourd", "potato", "onion", "cucumber", "spinach"]
  examples:
    "okra": ["bhindi tedhi aa rahi hai", "bhendi me peeli nas ka rog", "garmi ki bhindi kab boye"]
    "eggplant": ["baigan me chhed ho rahe", "bengan ki paudh kaise dale", "gol baingan ka rate"]
    "cauliflower": ["phool gobhi peeli pad rahi", "fulgobhi ki ageti kism", "phoolgobi me khad kitni"]
    "bottle gourd": ["lauki ke chote fal sadte hai", "ghiya ki bel nahi badh rahi", "loki kadvi kyu hoti h"]
    "potato": ["aloo hara ho gaya", "aalu ka beej kaat kar boye kya", "pyaj nahi is bar alu lagaya"]
    "onion": ["pyaaj me dandi nikal aayi", "kanda sad raha hai", "lal pyaz ki nursery"]
    "cucumber": ["kheere me phool jhad rahe", "khira polyhouse me lagana h", "kheera peela ho jata hai"]
    "spinach": ["palak ki katai kitni baar", "paalak ke patto me ched", "palak ki gaddi kitne ki"]
  none: ["amrood me makhi lagi hai", "kal bank band hai kya"]
- kind: sorting
  language: hi
  question: "Which scheme would help?"
  candidates:
    "Crop insurance": "Pays when weather destroys a crop."
    "Farm credit card": "Low-interest seasonal loans."
    "Soil health card": "Free soil analysis."
    "Solar pump programme": "Sun-powered irrigation."
    "Farmer pension": "Monthly income in old age."
    "Fencing grant": "Keeps animals out of fields."
    "Warehouse grant": "Builds space to store produce."
  examples:
    "Crop insurance": ["ओलों से नुकसान की भरपाई चाहिए", "फसल डूबी तो हर्जाना कौन देगा", "सूखा पड़े तो पैसा कैसे मिले"]
    "Farm credit card": ["बुवाई के लिए उधार चाहिए", "साहूकार का ब्याज बहुत ज्यादा है", "खाद बीज के लिए सस्ता कर्ज"]
    "Soil health card": ["खेत में किस तत्व की कमी है", "मिट्टी की मुफ्त जांच करानी है", "जमीन का पीएच पता करना है"]
    "Solar pump programme": ["बिजली नहीं, धूप से मोटर चलानी है", "सौर ऊर्जा से सिंचाई करनी है", "कुएं पर सोलर प्लेट लगवानी है"]
    "Farmer pension": ["बुढ़ापे में हर महीने पैसा मिले", "साठ साल के बाद गुजारा कैसे होगा", "मानधन योजना में जुड़ना है"]
    "Fencing grant": ["खेत की तारबंदी करानी है", "नीलगाय रोकने को जाली लगानी है", "चारों तरफ बाड़ के लिए मदद"]
    "Warehouse grant": ["अनाज रखने की जगह नहीं है", "प्याज का भंडार बनाना है", "गोदाम बनाने पर अनुदान"]
  none: ["बकरी खरीदने पर छूट है क्या", "पासपोर्ट कैसे बनता है"]
- kind: sorting
  language: hi-Latn
  question: "What is the chat about?"
  candidates:
    "Cooking": "Meals and recipes."
    "Health": "A person's illness or treatment."
    "Travel": "Journeys and tickets."
    "Study": "School, college and exams."
    "Weddings": "Engagements and marriage."
    "Farm work": "Jobs in the fields."
  examples:
    "Cooking": ["daal me tadka laga dena", "aaj aloo ke parathe banaungi", "chawal kitni seeti me pakenge"]
    "Health": ["maa ko raat se bukhar hai", "pet dard ki goli le li", "khet se aake chakkar aa rahe"]
    "Travel": ["subah ki bus se niklenge", "patna ka tikat pakka hua", "safar me das ghante lagenge"]
    "Study": ["ganit ka paper kathin tha", "padhai me man nahi lagta", "kal imtihan hai kitab de do"]
    "Weddings": ["behen ka rishta pakka ho gaya", "barat sham ko aayegi", "katai ke baad shadi rakhi hai"]
    "Farm work": ["aaj gehu me pani lagana hai", "papa dhan katne gaye hai", "kal ganna chilne chalna"]
  none: ["mera charger kaha rakha hai", "chunav kon jitega"]
- kind: sorting
  language: hi
  question: "यह संदेश किस बारे में सूचना देता है?"
  candidates:
    "मौसम चेतावनी": "खराब मौसम आने वाला है"
    "कीट चेतावनी": "इलाके में कीट का खतरा"
    "आज के भाव": "उपज के ताजा दाम"
    "भुगतान": "पैसा भेजा गया"
    "आयोजन": "मेला, बैठक या प्रशिक्षण"
    "वितरण": "खाद या बीज बंट रहा है"
  examples:
    "मौसम चेतावनी": ["अगले तीन घंटे में वज्रपात संभव", "कल भारी वर्षा, उपज ढक लें", "दो दिन शीतलहर चलेगी"]
    "कीट चेतावनी": ["टिड्डी दल जिले की ओर बढ़ा", "मक्का में सैनिक कीट से सावधान", "बादलों के कारण माहू बढ़ सकता है"]
    "आज के भाव": ["गेहूं 2450, चना 5600 प्रति क्विंटल", "प्याज न्यूनतम 800 अधिकतम 1500", "सरसों पचास रुपये तेज"]
    "भुगतान": ["आपके खाते में 2000 जमा हुए", "धान की राशि भेज दी गई", "बीमा दावे की रकम जारी"]
    "आयोजन": ["सोमवार को किसान मेला लगेगा", "पंचायत भवन में कल गोष्ठी", "कीट प्रबंधन पर तीन दिन का प्रशिक्षण"]
    "वितरण": ["समिति पर यूरिया आ गया, ले जाएं", "मसूर की मिनीकिट मुफ्त बंटेगी", "कल से गोदाम पर बीज मिलेगा"]
  none: ["आपका डेटा पैक खत्म हो गया", "होली की शुभकामनाएं"]
- kind: sorting
  language: hi-Latn
  question: "Which pest control method is described?"
  candidates:
    "Chemical": "Synthetic pesticides."
    "Home remedy": "Neem, ash, buttermilk or cow urine."
    "Traps": "Lures, lights and sticky cards."
    "Natural enemies": "Helpful insects and birds."
    "By hand": "Picking or pulling out."
    "Rotation": "Changing the crop each season."
  examples:
    "Chemical": ["imida ka spray kar diya", "dukan se coragen la kar dala", "neem se na mare to rasayanik dawa dali"]
    "Home remedy": ["gomutra aur neem ka ghol chidka", "patto par chulhe ki rakh dali", "khatti chhach ka chidkav kiya"]
    "Traps": ["peele chipchipe card lagaye", "khet me feromon trap tange", "raat ko balb ke niche tel ka tasla"]
    "Natural enemies": ["mitra keet chode hai", "chidiyo ke baithne ko khunti gaadi", "makdi khud fudka kha leti hai"]
    "By hand": ["illiya chun chun kar maari", "ande wale patte tod diye", "kide lage paudhe ukhad feke"]
    "Rotation": ["har saal fasal badal dete hai", "fasal chakra apnaya hai", "is baar kapas ki jagah bajra"]
  none: ["sinchai fawware se karte hai", "naye jute kharide"]
- kind: sorting
  language: hi-Latn
  question: "What does the goat or poultry keeper want to know?"
  candidates:
    "Breeds": "Which type to keep."
    "Diet": "What to feed."
    "Treatment": "Curing sickness."
    "Shelter": "Building and warming the shed."
    "Funding": "Loans and grants."
    "Sales": "Where and for how much to sell."
  examples:
    "Breeds": ["bakri ki konsi nasl palu", "sirohi achi ya barbari", "jyada ande wali murgi ki jaati"]
    "Diet": ["chujo ko kya khilaye", "bakre ko kitna chana de", "murgi ka aahar ghar par banana"]
    "Treatment": ["memne ko nimoniya ho gaya", "murgiyo ki beet me khoon", "dana khane ke baad bakri bimar"]
    "Shelter": ["sau murgi ko kitni jagah chahiye", "bade ki chhat kis cheez ki ho", "sardi me shed garam kaise rakhe"]
    "Funding": ["bakri palan par rin milega", "poultry par sarkari sahayta", "shed banane ko anudan chahiye"]
    "Sales": ["desi ande kaha beche", "bakra kitne rupay kilo jata hai", "murge ka thok bhav kya h"]
  none: ["sarso kab kate", "mujhe neend aa rahi hai"]
- kind: yes-no
  language: hi-Latn
  pairs:
    - ["Is rain expected?", "kal tej barish ke aasar hai", "kal mausam saaf rahega"]
    - ["Did the subsidy arrive?", "anudan ka paisa mil gaya", "anudan ka paisa abhi tak nahi mila"]
    - ["Is the buffalo pregnant?", "bhains paanch mahine ki gabhin hai", "bhains paanch mahine se khali hai"]
    - ["Is the message about weeds?", "makka me ghas ki dawa batao", "makka me illi ki dawa batao"]
    - ["Kya mandi khuli hai?", "aaj mandi chalu hai", "aaj mandi band hai"]
    - ["Has the soil been tested?", "mitti ki jaanch kara li hai", "mitti ki jaanch karani hai"]
    - ["Has milk output dropped?", "gaay ka doodh ghat gaya", "gaay ka doodh badh gaya"]
    - ["Is the crop a fruit?", "mere kele sukh rahe hai", "mere chane sukh rahe hai"]
