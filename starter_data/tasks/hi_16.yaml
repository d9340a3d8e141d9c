# Model-written and model-labelled training tasks.
- kind: sorting
  language: hi
  question: "Which chapter of the farm handbook has the answer?"
  candidates:
    "Preparing the Land": "Ploughing, levelling and beds."
    "Seed": "Varieties, quantity and treatment."
    "Manures": "Organic and chemical nutrients."
    "Weeds": "Unwanted plants and herbicides."
    "Insect Pests": "Insects and their control."
    "Diseases": "Infections and their control."
    "Going to Market": "Prices and buyers."
  examples:
    "Preparing the Land": ["कितनी जुताई करनी चाहिए", "ऊंचा नीचा खेत बराबर कैसे करें", "पाटा कब लगाना चाहिए"]
    "Seed": ["मसूर की उन्नत प्रजातियां", "प्रति हेक्टेयर बीज की मात्रा", "देसी बोएं या संकर"]
    "Manures": ["तिल में उर्वरक प्रबंधन", "फास्फोरस कब देना चाहिए", "नीम की खली से पोषण मिलता है क्या"]
    "Weeds": ["गाजर घास कैसे मिटाएं", "धान में सांवा उग आया", "संकरी पत्ती के खरपतवार की दवा"]
    "Insect Pests": ["ग्वार में तेला का प्रकोप", "कटुआ कीट पौधे काट रहा", "मटर में पत्ती सुरंगक कीड़ा"]
    "Diseases": ["सरसों में तना गलन", "टमाटर में अगेती अंगमारी", "उड़द में चूर्णिल आसिता रोग"]
    "Going to Market": ["उपज का सही मूल्य कहां मिलेगा", "सीधे ग्राहक को कैसे बेचें", "रागी की कीमत क्या चल रही"]
  none: ["बछड़े को कितना दूध पिलाएं", "ताजमहल कहां है"]
- kind: sorting
  language: hi-Latn
  question: "What is the cotton grower reporting?"
  candidates: ["bollworm", "sucking pests", "wilting", "weeds", "rain damage", "low price", "picking labour"]
  examples:
    "bollworm": ["tinde ke andar sundi nikli", "gulabi illi ne kapas kha li", "phool me lat baithi hai"]
    "sucking pests": ["narme me hara tela bahut", "patto ke niche safed makkhi", "churda ras chus raha hai"]
    "wilting": ["khade paudhe achanak murjha gaye", "kapas me ukhta aa gaya", "keeda nahi par ped sukh rahe"]
    "weeds": ["katar me ghaas bhar gayi", "itsit aur motha bahut hai", "kharpatvar ne narma daba diya"]
    "rain damage": ["khili rui barish me bhig gayi", "jyada barsat se tinde kale", "bauchhar se kapas jamin par giri"]
    "low price": ["vyapari sirf 5500 de raha", "bhav lagat se bhi kam", "mandi me narma sasta bik raha"]
    "picking labour": ["chugai wale nahi mil rahe", "majdur das rupay kilo mangte", "chunne ko auraten nahi aayi"]
  none: ["gaay ka bachda hua hai", "cooler me pani bhar do"]
- kind: sorting
  language: hi
  question: "Which input is the shortage about?"
  candidates: ["fertiliser", "seed", "diesel", "electricity", "fodder", "sacks"]
  examples:
    "fertiliser": ["सहकारी समिति में डीएपी नहीं", "सुबह से लाइन, यूरिया नहीं मिला", "बीज है पर खाद गायब"]
    "seed": ["सरकारी गोदाम में बीज खत्म", "बोने को सोयाबीन नहीं मिल रही", "मनचाही किस्म कहीं उपलब्ध नहीं"]
    "diesel": ["पेट्रोल पंप सूखे, ट्रैक्टर खड़े", "इंजन के लिए तेल नहीं मिला", "कटाई के समय डीजल की किल्लत"]
    "electricity": ["दिन में सिर्फ तीन घंटे लाइट", "कटौती से नलकूप बंद हैं", "बिजली बिना धान सूख रहा"]
    "fodder": ["भूसा ढूंढे नहीं मिल रहा", "पशुओं को खिलाने को कुछ नहीं", "गौशाला में चारे का संकट"]
    "sacks": ["बारदाना न होने से खरीद रुकी", "गेहूं भरने को बोरियां नहीं", "केंद्र पर खाली कट्टे खत्म"]
  none: ["इस बार सब कुछ समय पर मिला", "अस्पताल में बिस्तर कम हैं"]
- kind: sorting
  language: hi-Latn
  question: "Which pulse or oilseed is it?"
  candidates: ["pigeon pea", "mung bean", "black gram", "lentil", "groundnut", "sesame", "soybean"]
  examples:
    "pigeon pea": ["arhar kitne din me pakti", "tur me fali nahi lagi", "rahar ka ped sukh raha"]
    "mung bean": ["garmi ki moong me pani", "mung ki tudai kab kare", "hare moong ka bhav"]
    "black gram": ["urad me peela rog", "udad ka beej chahiye", "kali urd kab boye"]
    "lentil": ["masoor me mahu lag gaya", "masur me khad kitni", "dhan ke baad masuri boni hai"]
    "groundnut": ["mungfali me gypsum kab dale", "moongphali ki khudai", "mumfali ka dana chota hai"]
    "sesame": ["til ke phool jhad rahe", "tilli ki buvai ka samay", "safed til ka rate"]
    "soybean": ["soyabin me illi ki dawa", "soya me kharpatwar", "soyabeen ki nayi variety"]
  none: ["ganne me pani kab de", "mera pen kaha gaya"]
- kind: sorting
  language: hi
  question: "Which desk does the headline belong to?"
  candidates:
    "Economy": "Inflation, tax and jobs."
    "Science": "Space and discoveries."
    "Defence": "Armed forces."
    "Cinema": "Films and stars."
    "Cricket": "The sport."
    "Weather": "Rain, heat and cold."
  examples:
    "Economy": ["महंगाई दर छह माह में सबसे कम", "बजट में आयकर से राहत", "डॉलर के मुकाबले रुपया कमजोर"]
    "Science": ["चांद पर मिले पानी के संकेत", "नया उपग्रह कक्षा में स्थापित", "वैज्ञानिकों ने खोजा अनोखा ग्रह"]
    "Defence": ["सीमा पर सेना का अभ्यास", "नौसेना को मिली नई पनडुब्बी", "जवानों को मिलेंगी आधुनिक राइफलें"]
    "Cinema": ["पहले दिन फिल्म ने कमाए करोड़ों", "फौजी का किरदार निभाएंगे अभिनेता", "ट्रेलर देख दर्शक दीवाने"]
    "Cricket": ["सलामी बल्लेबाज का दोहरा शतक", "आखिरी गेंद पर छक्के से जीत", "टेस्ट टीम में दो नए चेहरे"]
    "Weather": ["पहाड़ों पर बर्फबारी, ठिठुरन बढ़ी", "केरल पहुंचा मानसून", "दिल्ली में गर्मी का रिकॉर्ड टूटा"]
  none: ["मंदिर में भंडारा आज", "बाल झड़ने के घरेलू उपाय"]
- kind: sorting
  language: hi-Latn
  question: "Fasal ko kis cheez se nuksan hua?"
  candidates: ["keede", "bimari", "janwar", "kharab mausam", "chori", "aag"]
  examples:
    "keede": ["sundi saari gobhi kha gayi", "fudke ne dhan chus liya", "deemak se ganna khatam"]
    "bimari": ["jhulsa se aloo barbad", "ratua ne gehu bigad diya", "fafund se sari bel gal gayi"]
    "janwar": ["saand raat me khet char gaye", "suaro ne makka raund di", "langur sare amrud kha gaye"]
    "kharab mausam": ["ole se afeem toot gayi", "aandhi pani me fasal giri", "pale ne dhaniya jala diya"]
    "chori": ["raat me koi lahsun ukhad le gaya", "khalihan se das bori gayab", "chor tamatar tod le gaye"]
    "aag": ["bidi se pura khet jal gaya", "taar ki chingari se gehu rakh", "kate dhan ke dher me lapte uthi"]
  none: ["fasal sahi salamat ghar aa gayi", "kal meri chutti hai"]
- kind: yes-no
  language: hi
  pairs:
    - ["Is the message about selling produce?", "सरसों कहां बेचूं", "सरसों कब बोऊं"]
    - ["Is the subject a vegetable?", "भिंडी में कीड़ा लगा है", "बाजरे में कीड़ा लगा है"]
    - ["Did the officer visit?", "अधिकारी खेत देखने आए थे", "अधिकारी खेत देखने आएंगे"]
    - ["Has fertiliser been applied?", "धान में यूरिया डाल दिया", "धान में यूरिया डालूं क्या"]
    - ["Is the farmer in debt?", "मुझ पर बैंक का कर्ज है", "मुझ पर किसी का कर्ज नहीं"]
    - ["क्या नहर में पानी है?", "नहर लबालब चल रही है", "नहर सूखी पड़ी है"]
    - ["Is the message about poultry?", "मुर्गियों को कौन सा दाना दें", "मछलियों को कौन सा दाना दें"]
    - ["Has the crop recovered?", "दवा के बाद फसल सुधर गई", "दवा के बाद फसल और बिगड़ गई"]
- kind: sorting
  language: hi-Latn
  question: "What does the milk producer ask about?"
  candidates:
    "Breed": "Which animal to keep."
    "Ration": "Feed and fodder."
    "Pregnancy": "Insemination and calving."
    "Vaccines": "Preventive shots."
    "Milk price": "What the dairy pays."
    "Animal insurance": "Cover against death."
  examples:
    "Breed": ["gir achi hai ya sahiwal", "sabse dudharu nasal konsi", "pahad ke liye konsi gaay palu"]
    "Ration": ["das litre wali ko kitni khal", "sardi me bhains ko kya khilaye", "hara aur sukha chara kitna de"]
    "Pregnancy": ["gabhin hai ya nahi kaise jane", "bhains kitne mahine me byati hai", "heat ke kitne ghante baad semen"]
    "Vaccines": ["galghotu ka teeka kab lagega", "saal me kitne tike lagte hai", "gabhin gay ko vaccine laga sakte"]
    "Milk price": ["chah fat ka kya rate hai", "dairy litre ka kitna deti", "doodh ke daam kab badhenge"]
    "Animal insurance": ["bhains ka bima kaise hoga", "gaay mar gayi claim kaise le", "pashu beema ka premium kitna"]
  none: ["matar me sinchai kab kare", "mujhe dilli jana hai"]
