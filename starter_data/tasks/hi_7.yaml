# Model-written and model-labelled training tasks.
- kind: sorting
  language: hi
  question: "What is the chemical wanted for?"
  candidates:
    "Insecticide": "Kills insects."
    "Fungicide": "Controls fungal diseases."
    "Herbicide": "Kills weeds."
    "Growth promoter": "Boosts growth, flowering or fruit size."
    "Rat poison": "Kills rodents."
    "Veterinary drug": "Treats farm animals."
  examples:
    "Insecticide": ["गोभी की सुंडी के लिए क्या छिड़कें", "धान में गंधी बग की दवा", "कपास में मच्छर और तेला मारना है"]
    "Fungicide": ["आलू में पछेती झुलसा की दवा", "गेहूं के गेरुआ रोग का उपचार", "पत्तों की फफूंद पर क्या डालें"]
    "Herbicide": ["खेत की घास जलाने वाली दवा", "गेहूं में जंगली जई का नियंत्रण", "उड़द में नींदा नाशक बताएं"]
    "Growth promoter": ["फसल की बढ़वार के लिए टॉनिक", "ज्यादा फूल लाने की दवा", "धान में कल्ले बढ़ाने को क्या डालें"]
    "Rat poison": ["चूहे मारने की गोली चाहिए", "गन्ने में चूहों का उपाय", "गोदाम में चूहे, कौन सा जहर रखें"]
    "Veterinary drug": ["भैंस के पेट के कीड़ों की गोली", "बैल के घाव पर क्या लगाएं", "मुर्गियों के जुकाम की दवाई"]
  none: ["बीज कितनी दूरी पर बोएं", "बस अड्डा किधर है"]
- kind: sorting
  language: hi-Latn
  question: "Which radio segment suits the listener's question?"
  candidates:
    "Soil and Nutrition": "Soil health, manure and fertilisers."
    "Plant Protection": "Pests, diseases and weeds."
    "Water": "Irrigation and wells."
    "Seeds and Sowing": "Varieties, seed rates and planting."
    "Money Matters": "Loans, insurance and subsidies."
    "Barn and Coop": "Livestock and poultry."
    "Sky Watch": "Weather."
    "Market Round-up": "Prices and selling."
  examples:
    "Soil and Nutrition": ["khet ko upjau kaise banaye", "hari khad ke kya fayde", "mitti me lohe ki kami hai"]
    "Plant Protection": ["moong me peela rog aa gaya", "khad dalne ke baad illi lagi", "kheere me laal keeda lag raha"]
    "Water": ["gehun me kul kitni sinchayi", "boring kitni gehri karwaye", "sarso me dusra paani kab"]
    "Seeds and Sowing": ["til ki unnat kisme", "ek ekad me kitna bij lagega", "barish ho gayi bajra bo de kya"]
    "Money Matters": ["karj mafi kab hogi", "fasal beema kaise karwaye", "pipe line par anudan kitna"]
    "Barn and Coop": ["desi murgi kaise pale", "nawjat bachde ko khees kab pilaye", "bhains ko sarso ka tel de kya"]
    "Sky Watch": ["is saal barsat kaisi rahegi", "kohra kab tak padega", "do din me toofan aayega kya"]
    "Market Round-up": ["gwar me teji kab aayegi", "arhar ka bajar bhav", "apni upaj online kaise beche"]
  none: ["combine ki belt kaise badle", "koi purana geet suna dijiye"]
- kind: sorting
  language: hi
  question: "Which equipment needs repair?"
  candidates: ["tractor", "water pump", "sprayer", "seed drill", "chaff cutter", "drip system"]
  examples:
    "tractor": ["ट्रैक्टर का क्लच खराब है", "स्वराज का गियर नहीं लग रहा", "जुताई में स्टीयरिंग जाम हो गया"]
    "water pump": ["कुएं की मोटर जल गई", "सबमर्सिबल पानी कम फेंक रहा", "नलकूप चलते चलते बंद हो जाता"]
    "sprayer": ["दवा छिड़कने की टंकी टपकती है", "स्प्रे मशीन का नोजल बंद", "पीठ वाली टंकी में प्रेशर नहीं"]
    "seed drill": ["बुवाई मशीन से बीज नहीं गिरता", "सीड ड्रिल का फाल टूटा", "बोने की मशीन एक कतार छोड़ रही"]
    "chaff cutter": ["कुट्टी मशीन की धार खत्म", "चारा काटने वाली मशीन अटकती है", "चारा मशीन का गंडासा टूट गया"]
    "drip system": ["टपक की नलियां बंद हो गईं", "ड्रिप की पाइप चूहे ने काटी", "बूंद बूंद सिंचाई का फिल्टर जाम"]
  none: ["बैल बीमार पड़ गया", "फ्रिज ठंडा नहीं कर रहा"]
- kind: sorting
  language: hi-Latn
  question: "What is the passenger complaining about?"
  candidates:
    "lateness": "The service is behind schedule."
    "dirt": "Unclean coaches or toilets."
    "food": "Meals on board."
    "theft": "Belongings were stolen."
    "rude staff": "Bad behaviour by employees."
    "crowding": "Too many people, no room."
  examples:
    "lateness": ["gadi char ghante late hai", "subah pahuchna tha sham ho gayi", "roj deri se aati hai bus"]
    "dirt": ["shauchalay bahut ganda hai", "dibbe me kachra faila pada", "chadar maili hai badbu aa rahi"]
    "food": ["khana basi aur thanda mila", "roti kachi daal pani jaisi", "sabzi me namak hi nahi"]
    "theft": ["mera bag chori ho gaya", "bheed me jeb kat gayi", "sote samay koi mobile le gya"]
    "rude staff": ["conductor ne gali di", "tt badtamiji se bola", "karmchari hum par chillane laga"]
    "crowding": ["pair rakhne ki jagah nahi", "itni bhid ki chadh nahi paye", "ek seat par paanch log thuse hai"]
  none: ["kiraya bahut badha diya", "sarso ki fasal achi hai"]
- kind: sorting
  language: hi
  question: "किसान कौन सा नया काम शुरू करना चाहता है?"
  candidates: ["डेयरी", "मुर्गी पालन", "मछली पालन", "मधुमक्खी पालन", "फलों का बाग", "फूलों की खेती"]
  examples:
    "डेयरी": ["दस भैंस रखकर दूध बेचना है", "गायें पालने में कितना मुनाफा", "दूध का धंधा कैसे शुरू करूं"]
    "मुर्गी पालन": ["अंडे का फार्म खोलना है", "पांच सौ चूजे पालने हैं", "कड़कनाथ पालने का खर्च"]
    "मछली पालन": ["तालाब में कतला डालना चाहता हूं", "बायोफ्लॉक टैंक लगाना है", "पोखर पट्टे पर लेकर रोहू पालूंगा"]
    "मधुमक्खी पालन": ["शहद का काम करना है", "सरसों के पास मौन पेटियां रखूंगा", "मधु उत्पादन सीखना चाहता हूं"]
    "फलों का बाग": ["दो एकड़ में अमरूद लगाऊंगा", "आंवला और बेर लगाने हैं", "डेयरी छोड़कर अनार लगाना है"]
    "फूलों की खेती": ["गेंदा उगाकर मंदिर में बेचूंगा", "पॉलीहाउस में गुलाब लगाना है", "मोगरा और चमेली उगानी है"]
  none: ["आटा चक्की लगानी है", "कल मेरा जन्मदिन है"]
- kind: sorting
  language: hi-Latn
  question: "What caused the loss in this claim?"
  candidates:
    "excess rain": "Downpours and flooding."
    "dry spell": "Rain failed."
    "frost": "Freezing nights."
    "heat wave": "Very high temperatures."
    "wind": "Storms that flatten crops."
    "insects": "Locusts, worms and the like."
    "fake seed": "Bad or spurious seed was sold."
  examples:
    "excess rain": ["lagatar barish se urad sad gayi", "badh ka pani dhan le gaya", "bhari varsha me khet dub gaye"]
    "dry spell": ["pure sawan pani nahi barsa", "sukha padne se makka khatam", "barish ke bina moong jal gayi"]
    "frost": ["pala padne se sarso kharab", "raat me patto par barf jami", "tej sardi se matar mar gayi"]
    "heat wave": ["loo se sabji jhulas gayi", "garmi se gehu ka dana sikud gya", "tej dhoop me fal jal gaye"]
    "wind": ["andhi se ganna gir gaya", "tufan me papite ukhad gaye", "tez hawa ne fasal bicha di"]
    "insects": ["tiddiya pura bajra kha gayi", "illi ne soyabin chat kar di", "keedo ne ek fali nahi chodi"]
    "fake seed": ["dukandar ne nakli beej diya", "milawati bij tha uga hi nahi", "purana beej naye packet me becha"]
  none: ["khalihan se anaj chori ho gaya", "mujhe naya sim lena hai"]
- kind: sorting
  language: hi-Latn
  question: "Which nutrient source is being used?"
  candidates:
    "Nitrogen fertiliser": "Urea and ammonium products."
    "Phosphate fertiliser": "DAP and superphosphate."
    "Micronutrients": "Zinc, boron or iron."
    "Animal manure": "Dung and droppings."
    "Green manure": "A crop ploughed into the soil."
  examples:
    "Nitrogen fertiliser": ["gehu me ek bori yuria feka", "nano urea ka chidkav kiya", "dap nahi mila sirf urea dala"]
    "Phosphate fertiliser": ["buwai me dap diya tha", "sarso me single super dala", "do katte ssp jutai par"]
    "Micronutrients": ["dhan me jink dal diya", "gobhi par boron chidka", "nimbu me ferrous sulphate diya"]
    "Animal manure": ["sada gobar khet me failaya", "bakri ki mengni dalte hai", "urea chod kar murgi ki beet dali"]
    "Green manure": ["dhaincha bo kar palat diya", "sanai khet me jot di", "khadi moong mitti me daba di"]
  none: ["neem ka tel keedo par chidka", "kal mela dekhne jayenge"]
- kind: yes-no
  language: hi
  pairs:
    - ["Is the crop diseased?", "टमाटर में रोग फैल गया है", "टमाटर में कोई रोग नहीं है"]
    - ["Is the question about the weather?", "कल बारिश कितनी होगी", "कल आवक कितनी होगी"]
    - ["Has the animal been vaccinated?", "भैंस को टीका लग चुका है", "भैंस को टीका लगवाना बाकी है"]
    - ["Does the farmer own the land?", "यह खेत मेरा अपना है", "यह खेत मैंने किराए पर लिया है"]
    - ["Did the farmer make a profit?", "इस बार आलू में मुनाफा हुआ", "इस बार आलू में घाटा हुआ"]
    - ["Is the question about fertiliser?", "गन्ने में खाद कब दें", "गन्ने में पानी कब दें"]
    - ["Was the application approved?", "अनुदान का आवेदन मंजूर हुआ", "अनुदान का आवेदन खारिज हुआ"]
    - ["Did the seed germinate?", "सारा बीज उग आया", "सारा बीज सड़ गया"]
