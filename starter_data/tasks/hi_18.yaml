# Model-written and model-labelled training tasks.
- kind: sorting
  language: hi-Latn
  question: "What is the mustard or chickpea grower asking?"
  candidates: ["Sowing time", "Variety", "Fertiliser", "Irrigation", "Insects", "Disease", "Frost protection", "Price"]
  examples:
    "Sowing time": ["sarso kis tarikh tak bo de", "chana october me boye ya november", "bijayi ka sahi waqt kya h"]
    "Variety": ["jyada tel wali sarson konsi", "mote dane ke chane ki kism", "giriraj beej kaisa rehta hai"]
    "Fertiliser": ["pehle pani par urea kitna", "chane me dap dale ya super", "sulphur ki matra batao"]
    "Irrigation": ["phool par pani de sakte hai", "chane ko kitni sichai chahiye", "fali bante samay seenche kya"]
    "Insects": ["ghenti me illi ghus gayi", "sarso par kala mahu", "ugte hi keeda kaat raha"]
    "Disease": ["safed roli aa gayi hai", "chane me jad sadan", "tane par fafundi lagi h"]
    "Frost protection": ["pale se bachne ka upay", "thand me dana na jame kya kare", "pala padega to dhua kare kya"]
    "Price": ["alwar me sarso ka bhav", "chana 6000 jayega kya", "aaj laha kitne me bika"]
  none: ["machli ko kya khilaye", "school bus nahi aayi"]
- kind: sorting
  language: hi
  question: "Which kind of produce is this market report about?"
  candidates:
    "Foodgrains": "Cereals."
    "Dals": "Pulses."
    "Vegetables": "Fresh kitchen produce."
    "Fruits": "Fresh fruit."
    "Dairy and Eggs": "Animal products."
    "Sweeteners": "Sugar and jaggery."
  examples:
    "Foodgrains": ["गेहूं में मिलों की मांग तेज", "चावल के दाम नरम", "जौ और ज्वार स्थिर रहे"]
    "Dals": ["तुअर दो सौ रुपये उछली", "मसूर में ग्राहकी कमजोर", "मूंग मोठ की आवक बढ़ी"]
    "Vegetables": ["बैंगन दस रुपये किलो", "बारिश से तोरई महंगी", "मंडी में मूली गाजर की भरमार"]
    "Fruits": ["कश्मीरी सेब की आवक शुरू", "त्योहार पर केला महंगा", "अंगूर के भाव आधे हुए"]
    "Dairy and Eggs": ["सर्दी में अंडे महंगे", "देसी घी में तेजी", "चारा महंगा होने से दूध चढ़ा"]
    "Sweeteners": ["नया गुड़ बाजार में आया", "चीनी पचास रुपये टूटी", "शक्कर और खांड में सुस्ती"]
  none: ["सरिया और सीमेंट महंगे", "कल स्कूल बंद रहेंगे"]
- kind: sorting
  language: hi-Latn
  question: "What is wrong with the tractor or pump?"
  candidates:
    "Will not start": "The engine does not fire."
    "Overheating": "Runs too hot."
    "Leak": "Oil, fuel or water escapes."
    "Tyres": "Punctures and wear."
    "Noise": "Unusual sounds."
  examples:
    "Will not start": ["chabi ghumane par chalu nahi hota", "dhakka dene se bhi start nahi", "tel pura hai par engine nahi chalta"]
    "Overheating": ["jutai me jaldi garam ho jata", "motor bahut tap rahi hai", "radiator ka pani ubalne lagta"]
    "Leak": ["niche se tel tapak raha", "tanki se diesel ris raha", "pump ki seal se pani chu raha"]
    "Tyres": ["pichla pahiya panchar hai", "tayar ghis gaye hai", "agle chakke me hawa nahi rukti"]
    "Noise": ["gear me khat khat hoti hai", "motor bahut awaj karti", "chalte samay seeti si bajti hai"]
  none: ["naya tractor kitne ka hai", "khana kha liya kya"]
- kind: sorting
  language: hi
  question: "Why does the farmer want to change crops?"
  candidates:
    "Water": "The old crop needs too much irrigation."
    "Prices": "The old crop sells poorly."
    "Pests": "Insects or disease keep returning."
    "Wildlife": "Animals eat it."
    "Labour": "It takes too many workers."
  examples:
    "Water": ["धान बहुत पानी मांगता है", "कुआं सूख रहा, गन्ना छोड़ेंगे", "इतनी सिंचाई अब बस की नहीं"]
    "Prices": ["लहसुन का भाव नहीं मिलता", "आलू हर साल सस्ता बिकता है", "उपज अच्छी पर दाम कुछ नहीं"]
    "Pests": ["कपास में हर बार सुंडी आती है", "मिर्च का रोग जाता ही नहीं", "सोयाबीन में कीड़ों से तंग आ गए"]
    "Wildlife": ["नीलगाय अरहर छोड़ती नहीं", "बंदर मक्का टिकने नहीं देते", "सूअर सारी मूंगफली खोद देते हैं"]
    "Labour": ["मटर तोड़ने वाले नहीं मिलते", "प्याज में मजदूर बहुत लगते हैं", "रोपाई के लिए आदमी कहां से लाएं"]
  none: ["हम यही फसल बोते रहेंगे", "कल बाजार चलोगे क्या"]
- kind: sorting
  language: hi
  question: "What is the guest's review about?"
  candidates: ["food", "cleanliness", "staff", "cost", "location"]
  examples:
    "food": ["खाना बहुत स्वादिष्ट था", "दाल ठंडी और रोटी सख्त", "नाश्ते में पोहा बढ़िया मिला"]
    "cleanliness": ["कमरे में धूल जमी थी", "चादरें एकदम साफ थीं", "खाने की मेज बहुत गंदी थी"]
    "staff": ["कर्मचारी बड़े विनम्र हैं", "मैनेजर ने बदतमीजी की", "बुलाने पर कोई नहीं आता"]
    "cost": ["किराया बहुत ज्यादा है", "सस्ता है, जेब पर भारी नहीं", "एक रात के पांच हजार ले लिए"]
    "location": ["स्टेशन के बिल्कुल पास है", "शहर से बहुत दूर पड़ता है", "मंदिर तक पैदल जा सकते हैं"]
  none: ["वाईफाई नहीं चला", "बाजरे की बुवाई हो गई"]
- kind: sorting
  language: hi-Latn
  question: "Salah kis bare me di gayi hai?"
  candidates: ["sinchai", "keet niyantran", "khad", "bhandaran", "pashu dekhbhal", "bikri"]
  examples:
    "sinchai": ["das din par halka pani de", "dopahar me khet na seenche", "khad ke baad paani jarur lagaye"]
    "keet niyantran": ["illi dikhe to neem tel chidke", "makhi ke liye trap lagaye", "deemak wale khet me dawa dale"]
    "khad": ["urea teen baar me baant kar de", "buvai par pura potash dale", "gobar achi tarah sada kar milaye"]
    "bhandaran": ["anaj sukha kar kothi me bhare", "boriya deewar se door rakhe", "pyaj hawadar kamre me rakhe"]
    "pashu dekhbhal": ["bachdo ko thand se bachaye", "bhains ko roj nehlaye", "janwaro ko saaf pani pilaye"]
    "bikri": ["bhav badhne par hi beche", "do mandiyo ke rate mila le", "vyapari se pakki parchi le"]
  none: ["khet ka naksha tehsil se le", "roj subah tehla kare"]
- kind: yes-no
  language: hi-Latn
  pairs:
    - ["Is it about a crop disease?", "mirch me rog ki dawa", "murgi me rog ki dawa"]
    - ["Does it ask where to get something?", "dhan ka beej kaha milega", "dhan ka beej kitna lagega"]
    - ["Did the farmer lose money?", "tamatar me bhari ghata hua", "tamatar me bhari fayda hua"]
    - ["Did hail fall?", "raat ko ole gire", "raat ko ole girne ka dar tha par nahi gire"]
    - ["Is the milk sold?", "sara doodh dairy me bechte hai", "sara doodh ghar me peete hai"]
    - ["Is the question about watering?", "makka me sinchai kab kare", "makka me nirai kab kare"]
    - ["Is the tractor the farmer's own?", "apne tractor se jutai ki", "kiraye ke tractor se jutai ki"]
    - ["Is the crop ripe?", "gehu pak chuka hai", "gehu abhi kacha hai"]
