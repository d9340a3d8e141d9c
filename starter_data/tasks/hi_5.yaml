# Model-written and model-labelled training tasks.
- kind: sorting
  language: hi
  question: "Which sector does the call belong to?"
  candidates:
    "Field crops": "Grains, pulses, oilseeds, cane and cotton."
    "Horticulture": "Fruit, vegetables and flowers."
    "Animal husbandry": "Cattle, goats and poultry."
    "Fisheries": "Fish and prawns."
    "Forestry": "Timber trees and bamboo."
    "Not farming": "Any call unrelated to agriculture."
  examples:
    "Field crops": ["मसूर में कौन सी दवा डालें", "जौ की बीज दर बताएं", "उड़द में पीला मोजेक रोग", "ज्वार में गोबर की खाद कितनी"]
    "Horticulture": ["नींबू में फल नहीं लग रहे", "खीरे की बेल सूख रही है", "लीची के बाग में सिंचाई", "पालक और मूली कब लगाएं"]
    "Animal husbandry": ["भैंस को गेहूं का दलिया खिलाएं क्या", "चूजों को कौन सा टीका लगेगा", "भेड़ों में खुजली हो गई"]
    "Fisheries": ["तालाब में मछलियां मर रही हैं", "झींगा पालन की जानकारी चाहिए", "रोहू का वजन नहीं बढ़ रहा"]
    "Forestry": ["बांस कितने साल में कटता है", "शीशम के पेड़ सूख रहे", "सागौन के पौधे कहां मिलेंगे"]
    "Not farming": ["गलत नंबर लग गया", "गैस सिलेंडर बुक करना है", "दसवीं का नतीजा कब आएगा"]
- kind: sorting
  language: hi-Latn
  question: "Tag the helpline query."
  candidates: ["insect attack", "crop disease", "weed control", "fertiliser dose", "weather outlook", "market price", "government scheme", "animal health"]
  examples:
    "insect attack": ["sarso me mahu lag gaya", "arhar ki fali me keede", "baingan me ras chusak kit", "makka me sundi ka prakop"]
    "crop disease": ["dhan me jhonka rog", "tamatar me fafund lag gayi", "pyaj me jad galan ki bimari"]
    "weed control": ["gehu me mandusi ki dawa", "chane me kharpatwar nashak batao", "dhan me chodi patti wali ghaas"]
    "fertiliser dose": ["ganne me kitni khad de", "npk ek acre me kitna", "lehsun me urvarak ki matra"]
    "weather outlook": ["agle hafte varsha hogi kya", "aaj ka mausam batao sir", "dawa chidakni hai kal baarish to nahi"]
    "market price": ["tamatar ka mandi bhaw", "moongfali kya rate ja rahi", "soyabin ki keemat kitni hai aaj"]
    "government scheme": ["kusum yojna me aavedan kaise kare", "khet talab par sarkar kitna deti", "beej par anudan milta hai kya"]
    "animal health": ["gaay ke khur me keede pad gaye", "bhains jugali nahi kar rahi", "pashu ko khansi aur bukhar"]
  none: ["purana tractor bechna hai", "mujhe english sikhni hai"]
- kind: sorting
  language: hi
  question: "What is the soil problem?"
  candidates:
    "salinity": "Salt or alkali in the land."
    "erosion": "Soil washed or blown away."
    "waterlogging": "Water stands and does not drain."
    "hardness": "Compacted ground that is hard to work."
    "low nutrients": "The soil lacks plant food."
  examples:
    "salinity": ["खेत में सफेद नमक की परत", "हमारी जमीन खारी हो गई", "क्षारीय भूमि में जिप्सम कितना डालें"]
    "erosion": ["बारिश में मिट्टी बह जाती है", "नदी खेत को काट रही है", "ढलान पर कटाव कैसे रोकें"]
    "waterlogging": ["खेत से पानी नहीं निकलता", "बरसात भर जलभराव रहता है", "नहर के पास जमीन दलदल बन गई"]
    "hardness": ["मिट्टी पत्थर जैसी सख्त है", "जमीन इतनी कड़ी कि हल नहीं धंसता", "नीचे कठोर परत बन गई है"]
    "low nutrients": ["जांच में नाइट्रोजन कम निकली", "मिट्टी में जिंक की कमी", "खेत में पोषक तत्व नहीं बचे"]
  none: ["जमीन की रजिस्ट्री करानी है", "आज खाने में क्या बना"]
- kind: sorting
  language: hi-Latn
  question: "Which news section is this headline from?"
  candidates:
    "Sport": "Matches and athletes."
    "Politics": "Parties, ministers and elections."
    "Accidents": "Crashes, fires and collapses."
    "Jobs and Exams": "Recruitment, tests and results."
    "Religion": "Festivals, worship and pilgrimage."
    "Technology": "Phones, apps and the internet."
    "Farming": "Crops and those who grow them."
  examples:
    "Sport": ["kaptan ne jada shandar shatak", "kabaddi me haryana ki jeet", "barish se teesra match radd"]
    "Politics": ["chunav ki tarikho ka elan", "mukhyamantri ne diya istifa", "do dalo ka gathbandhan tuta"]
    "Accidents": ["bus khai me giri das ghayal", "tractor aur bike ki takkar", "makan ki chhat giri teen dabe"]
    "Jobs and Exams": ["sipahi bharti ke aavedan shuru", "board pariksha ka parinam kal", "railway me hajaro pad khali"]
    "Religion": ["mandiro me umdi bhakto ki bheed", "chand dikha kal manegi eid", "navratri puja ka shubh muhurat"]
    "Technology": ["sasta 5g phone bazar me aaya", "whatsapp me juda naya feature", "mobile ki battery aise chalegi jyada"]
    "Farming": ["rabi ki buvai ne pakdi raftar", "is saal dhan ki bumper upaj", "tiddi se kisano ki fasal chaupat"]
  none: ["ghar par banaye swadisht halwa", "sone chandi ke daam gire"]
- kind: sorting
  language: hi
  question: "What does the advertisement offer?"
  candidates:
    "Land": "Fields for sale or lease."
    "Livestock": "Live animals."
    "Machinery": "Tractors and implements."
    "Produce": "Harvested crops."
    "Saplings": "Young plants from a nursery."
    "Work": "Jobs for farm hands."
  examples:
    "Land": ["पांच बीघा खेत बिकाऊ है", "सिंचित जमीन ठेके पर लें", "सड़क किनारे दो एकड़, कुआं सहित"]
    "Livestock": ["दूसरे ब्यांत की भैंस बिकाऊ", "बैलों की जोड़ी बेचनी है", "गिर गाय बछड़ी सहित उपलब्ध"]
    "Machinery": ["पुराना महिंद्रा ट्रैक्टर, अच्छी हालत", "गेहूं का थ्रेशर किराए पर", "चारा काटने की मशीन सस्ते में"]
    "Produce": ["बीस क्विंटल आलू तैयार, व्यापारी आएं", "खेत से ताजी मटर थोक में", "नया चावल और अरहर दाल उपलब्ध"]
    "Saplings": ["आम के कलमी पौधे मिलते हैं", "टमाटर की पौध एक रुपये में", "नर्सरी में पपीते के पौधे तैयार"]
    "Work": ["कटाई के लिए दस मजदूर चाहिए", "ट्रैक्टर चालक की जरूरत, वेतन अच्छा", "बाग में चौकीदार की नौकरी"]
  none: ["कल बादल छाए रहेंगे", "कोचिंग में दाखिला शुरू"]
- kind: sorting
  language: hi-Latn
  question: "Where does the farm's water come from?"
  candidates: ["canal", "well or borewell", "river or stream", "pond", "rain only"]
  examples:
    "canal": ["nahar se sinchai karte hai", "nehar ki bari hafte me ek din", "kuan nahi hai nahri pani lagta h"]
    "well or borewell": ["kue par motor laga rakhi hai", "apne nalkoop se pani dete", "teen sau foot ki boring hai"]
    "river or stream": ["nadi se pump laga kar", "pahadi nale ka pani mod lete", "narmada se seedha pipe dala hai"]
    "pond": ["khet me talab khudwaya usi se", "gaon ke pokhar se sichai", "talaab me jama pani gehu ko dete"]
    "rain only": ["kheti barish ke bharose hai", "na nahar na kuan bas barsat", "asinchit jameen hai monsoon ka sahara"]
  none: ["beej bazar se late hai", "bhai dilli me rehta hai"]
- kind: sorting
  language: hi-Latn
  question: "Ye sandesh kis cheez ke bare me hai?"
  candidates: ["anaj", "dalhan", "sabji", "phal", "doodh aur ghee", "khad"]
  examples:
    "anaj": ["gehu 2400 me bika", "bajra kaat liya hai", "makka aur jowar ki aavak badhi"]
    "dalhan": ["arhar me phool aa gaye", "urad ka rate gir gaya", "masoor me kitna pani de"]
    "sabji": ["gobhi koi nahi kharid raha", "bhindi roj todni padti hai", "torai aur lauki ki bel sukhi"]
    "phal": ["kela pak kar taiyar hai", "seb ki peti mehngi hui", "papite me mithas kam hai"]
    "doodh aur ghee": ["paneer 350 rupay kilo", "dahi khatta ho jata hai", "makkhan aur chhach bechte hai"]
    "khad": ["urea ki bori ghar aa gayi", "dap fir mehnga ho gaya", "super phosphate kaha milega"]
  none: ["trolley ka tyre puncture hai", "kal school ki chutti hai"]
- kind: levels
  ordered: true
  language: hi
  question: "How much rain fell?"
  candidates:
    "none": "No rain at all."
    "light": "A drizzle or a few drops."
    "good": "A useful soaking without damage."
    "extreme": "Torrential rain with flooding."
  examples:
    "none": ["एक बूंद भी नहीं गिरी", "बादल आए पर बरसे नहीं", "पूरा हफ्ता सूखा निकला", "दिन भर तेज धूप रही"]
    "light": ["हल्की फुहार पड़ी बस", "थोड़ी सी बूंदाबांदी हुई", "जरा सी बारिश, धूल ही दबी", "दो मिनट छींटे पड़े"]
    "good": ["अच्छी बारिश हुई, अब बुवाई करेंगे", "एक सिंचाई जितना पानी बरसा", "वर्षा से खेत में बढ़िया नमी", "फसल की जरूरत भर बरस गया"]
    "extreme": ["मूसलाधार बारिश से खेत डूबे", "बादल फटा, सब बह गया", "इतना बरसा कि बाढ़ आ गई", "अतिवृष्टि से घरों में पानी घुसा"]
