# Model-written and model-labelled training tasks.
- kind: sorting
  language: sw
  question: "Which crop does the question concern?"
  candidates: ["maize", "beans", "rice", "tomato", "banana", "cassava", "coffee", "potato"]
  examples:
    "maize": ["mahindi yawekwe mbolea mara ngapi", "Gunzi la mahindi halijai punje", "nipande mahindi kwa nafasi gani", "dumuzi wameingia kwenye mahindi"]
    "beans": ["maharage yana kutu kwenye majani", "Maharagwe ya njano huzaa gunia ngapi", "mvua nyingi imeozesha maharage", "mbegu ya maharagwe kilo ngapi kwa eka"]
    "rice": ["mpunga unahitaji maji kiasi gani", "Bei ya mchele imeshuka", "kitalu cha mpunga kiandaliwe vipi", "nikoboe wapi mpunga wangu"]
    "tomato": ["nyanya zinaoza upande wa chini", "Kantangaze ameharibu nyanya", "nifunge nyanya kwenye miti lini", "miche ya nyanya inanyauka"]
    "banana": ["migomba yangu inakauka majani", "Mkungu wa ndizi unauzwaje", "shimo la mgomba liwe kina gani", "ndizi zinaiva kabla ya kukomaa"]
    "cassava": ["mihogo imekuwa michungu", "Vipando vya muhogo vinapatikana wapi", "nikaushe vipi mihogo nipate unga", "muhogo hukaa ardhini miezi mingapi"]
    "coffee": ["buni zinaanguka zikiwa mbichi", "Mnada wa kahawa ni lini", "mibuni inahitaji kivuli?", "dawa ya chole buni kwenye kahawa"]
    "potato": ["viazi mviringo vimepata baka", "Nipandishie udongo viazi lini", "mbegu ya viazi shangi ipo", "gunia la viazi Molo ni ngapi"]
  none: ["alizeti hutoa mafuta lita ngapi", "mbwa wangu amepotea"]
- kind: sorting
  language: sw
  question: "Which ministry is responsible for what the headline reports?"
  candidates:
    "Agriculture": "Crops, farmers and farm inputs."
    "Energy and Mining": "Power, fuel and minerals."
    "Transport": "Railways, ports, roads and airlines."
    "Finance": "Budget, tax and public debt."
    "Health": "Disease control and hospitals."
    "Education": "Schools and universities."
    "Wildlife and Tourism": "Parks, wild animals and visitors."
  examples:
    "Agriculture": ["Wakulima wa pamba kupewa mbegu bure", "Uzalishaji wa mahindi washuka", "Maafisa ugani wapelekwa vijijini", "Uhaba wa mbolea wakwamisha upanzi"]
    "Energy and Mining": ["Vijiji mia vyaunganishiwa umeme", "Mgodi mpya wa dhahabu wafunguliwa", "Gesi asilia yagunduliwa Lindi", "Wachimbaji wa madini wapewa leseni"]
    "Transport": ["Treni ya kisasa yaanza safari", "Bandari ya Mombasa yapokea meli kubwa", "Uwanja wa ndege wapanuliwa", "Ujenzi wa barabara kuu wakamilika"]
    "Finance": ["Deni la taifa lazidi kuongezeka", "Bajeti mpya yapunguza kodi", "Mapato ya serikali yavuka lengo", "Mfumuko wa bei wafikia asilimia nane"]
    "Health": ["Vifo vya malaria vyapungua", "Mlipuko wa ugonjwa waripotiwa mpakani", "Wauguzi zaidi kupelekwa hospitalini", "Maambukizi ya ukimwi yashuka"]
    "Education": ["Mtaala mpya waanza shule za msingi", "Vyuo vikuu vyadahili wanafunzi zaidi", "Ufaulu wa hisabati wapanda", "Madarasa mapya yajengwa sekondari"]
    "Wildlife and Tourism": ["Idadi ya tembo yaongezeka hifadhini", "Watalii milioni mbili watembelea nchi", "Faru wahamishiwa mbuga ya Tsavo", "Kampeni ya kulinda wanyamapori yaanza"]
  none: ["Mwanamuziki afunga ndoa", "Kipa aokoa penalti mbili"]
- kind: sorting
  language: sw
  question: "What sign of illness does the animal show?"
  candidates:
    "diarrhoea": "Loose or bloody dung."
    "cough and breathing": "Coughing, sneezing or laboured breath."
    "lameness": "Trouble walking or standing."
    "skin": "Sores, itching or hair loss."
    "not eating": "Refuses feed."
    "eyes": "Watery, swollen or blind eyes."
  examples:
    "diarrhoea": ["ndama anaharisha tangu jana", "Kuku wana kinyesi cha majimaji", "mbuzi anahara damu", "nguruwe wanaendesha sana"]
    "cough and breathing": ["ng'ombe anakohoa sana", "Kuku wanapumua kwa shida", "kondoo anapiga chafya na makamasi", "mbuzi ana kikohozi kikavu"]
    "lameness": ["ngombe anachechemea mguu wa nyuma", "Punda hawezi kutembea", "vifaranga wamepooza miguu", "kwato zinamuuma hasimami"]
    "skin": ["ngozi ya ng'ombe ina vipele", "Nguruwe anajikuna ukutani", "manyoya ya mbuzi yananyonyoka", "ana vidonda na upele mgongoni"]
    "not eating": ["ng'ombe amekataa kula", "Kuku hawana hamu ya chakula", "mbuzi hali majani siku mbili", "sungura hagusi chakula chake"]
    "eyes": ["macho ya ndama yanatoa machozi", "Kuku amevimba jicho", "kondoo amekuwa kipofu haoni", "jicho la mbuzi limekuwa jeupe"]
  none: ["ng'ombe amezaa ndama mwenye afya", "gari limeisha mafuta"]
- kind: sorting
  language: sw
  question: "Mwananchi analalamikia huduma gani?"
  candidates:
    "afya": "Hospitali, madaktari na dawa."
    "elimu": "Shule, walimu na masomo."
    "maji": "Mabomba na visima."
    "usafiri": "Mabasi, nauli na barabara."
    "mawasiliano": "Simu na intaneti."
    "vitambulisho": "Nyaraka za uraia na vyeti."
  examples:
    "afya": ["nimesubiri daktari tangu asubuhi", "Wauguzi wanawatukana wagonjwa", "gharama za matibabu ni kubwa", "kliniki haina vipimo vya malaria"]
    "elimu": ["mwalimu haingii darasani", "Watoto hawana vitabu vya kusoma", "ada ya shule imeongezwa", "wanafunzi wanakaa sakafuni"]
    "maji": ["bomba halitoi hata tone", "Tunatembea kilomita tano kuchota", "maji yanatoka machafu", "bili ya maji imekuja kubwa"]
    "usafiri": ["daladala zimepandisha nauli", "Madereva wa matatu wanaendesha kwa kasi", "hakuna basi la kwenda kijijini", "abiria tunabanana kwenye kivuko"]
    "mawasiliano": ["mtandao haushiki huku kwetu", "Bando linaisha haraka mno", "siwezi kupiga simu wala kutuma ujumbe", "intaneti iko polepole sana"]
    "vitambulisho": ["sijapata kitambulisho mwaka mzima", "Cheti cha kuzaliwa kina jina lisilo langu", "pasipoti yangu imechelewa", "namba ya NIDA haijatoka"]
  none: ["baa ya jirani inapiga kelele", "napenda chai ya tangawizi"]
- kind: sorting
  language: sw
  question: "What is this advisory SMS telling farmers to do?"
  candidates:
    "Plant": "Sow seed or set out seedlings."
    "Feed the soil": "Apply fertiliser, compost or manure."
    "Spray": "Use a chemical against pests or disease."
    "Water": "Irrigate the crop."
    "Harvest": "Bring in the ripe crop."
    "Dry and store": "Keep the harvest safe."
    "Vaccinate": "Protect animals from disease."
  examples:
    "Plant": ["Panda mbegu mvua ikianza", "sia mbegu kwenye kitalu wiki hii", "Mkulima, huu ni wakati wa kupanda", "pandikiza miche shambani jioni"]
    "Feed the soil": ["Weka mbolea baada ya palizi", "changanya samadi na udongo", "Ongeza mboji kurudisha rutuba", "tia kizibo cha urea kila shina"]
    "Spray": ["Nyunyizia dawa ukiona wadudu", "piga dawa ya ukungu kila wiki", "Pulizia kiuatilifu mapema asubuhi", "dhibiti viwavi kwa kunyunyiza sumu"]
    "Water": ["Mwagilia mboga kila jioni", "ipe miche maji ya kutosha", "Fungulia maji shambani udongo ukikauka", "nyeshea bustani wakati wa kiangazi"]
    "Harvest": ["Vuna mahindi kabla ya mvua", "chuma matunda yaliyoiva tu", "Anza kuvuna mpunga uliokomaa", "chimba viazi majani yakikauka"]
    "Dry and store": ["Anika nafaka juani kwenye turubai", "hifadhi magunia mahali pakavu", "Kausha karanga kabla ya kuweka ghalani", "tunza mavuno kwenye mifuko isiyopitisha hewa"]
    "Vaccinate": ["Chanja kuku kila miezi mitatu", "peleka mifugo kupata chanjo Jumatatu", "Hakikisha mbuzi wamechanjwa dhidi ya sotoka", "wape vifaranga chanjo ya gumboro"]
  none: ["Andika mapato na matumizi yako", "Kifurushi chako kimeisha"]
- kind: sorting
  language: sw
  question: "What is the person chatting about?"
  candidates:
    "football": "Teams, players and games."
    "love": "Romance and partners."
    "faith": "God, prayer and worship."
    "work": "Office, boss and job."
    "eating": "Meals and drinks."
    "politicians": "Leaders and parties."
    "feeling ill": "Aches and sickness."
  examples:
    "football": ["refa ametunyima penalti wazi", "Arsenal wamecheza vibaya leo", "lile bao lilikuwa tamu sana", "twende uwanjani kuangalia mpira"]
    "love": ["nakupenda sana mpenzi wangu", "Mapenzi yanaumiza jamani", "mchumba wangu amenivisha pete", "nimeachana na demu wangu"]
    "faith": ["tumwombe Mungu kila siku", "Mahubiri ya mchungaji yamenibariki", "naenda msikitini kuswali Ijumaa", "Bwana Yesu asifiwe wapendwa"]
    "work": ["bosi amenipa kazi nyingi", "Nimechelewa ofisini tena", "kesho nina usaili wa kazi", "naomba likizo meneja anakataa"]
    "eating": ["nimekula wali na maharage", "Nyama choma hii ni tamu", "leo napika ugali na mboga", "chai na maandazi asubuhi raha"]
    "politicians": ["mbunge wetu hatimizi ahadi", "Gavana amehamia chama kingine", "hotuba ya rais ilikuwa ndefu", "wanasiasa wanakuja wakati wa kura tu"]
    "feeling ill": ["kichwa kinauma na nina homa", "Naumwa tumbo tangu jana", "mafua yamenibana nimemeza dawa", "nimetapika usiku mzima"]
  none: ["nimenunua shati jipya", "paka amelala juu ya paa"]
- kind: sorting
  language: sw
  question: "What is the farm loan meant to pay for?"
  candidates:
    "inputs": "Seed, fertiliser and chemicals."
    "animals": "Buying livestock or poultry."
    "machinery": "Tractors, mills and other equipment."
    "land": "Buying or renting a field."
    "labour": "Wages for workers."
    "buildings": "Stores, sheds and fences."
  examples:
    "inputs": ["nataka mkopo wa mbegu na mbolea", "Nikopesheni ninunue pembejeo", "pesa ni ya dawa za wadudu", "nahitaji hela ya mbolea ya kupandia"]
    "animals": ["nakopa ninunue ng'ombe wawili", "Mtaji wa kununua vifaranga mia tano", "nataka kuongeza mbuzi kwa mkopo", "fedha hizi nitanunulia nguruwe"]
    "machinery": ["naomba mkopo wa trekta", "Nataka mashine ya kukamua alizeti", "nikopeshwe pampu na jenereta", "pesa ya kununua kinu cha kusaga"]
    "land": ["nataka kukodi ekari tatu", "Mkopo wa kununua shamba jirani", "nahitaji pesa niongeze ardhi", "nilipe kodi ya shamba mwaka huu"]
    "labour": ["nahitaji pesa ya kulipa vibarua", "Mkopo wa mishahara ya wafanyakazi", "niajiri watu wa kupalilia", "wachumaji wa chai wanadai ujira wao"]
    "buildings": ["nataka kujenga ghala la mahindi", "Mkopo wa mabati ya banda", "nijenge zizi jipya la ng'ombe", "pesa ya ujenzi wa uzio"]
  none: ["nakopa nilipe karo ya mtoto", "mvua imeanza kunyesha"]
- kind: sorting
  language: sw
  question: "Neno hili ni la kundi gani?"
  candidates: ["happiness", "sadness", "anger", "fear", "war", "technology", "wild animals", "cooking"]
  examples:
    "happiness": ["furaha", "raha", "kufurahi", "tabasamu", "shangwe", "kucheka"]
    "sadness": ["huzuni", "majonzi", "kulia machozi", "simanzi", "masikitiko", "upweke"]
    "anger": ["hasira", "ghadhabu", "kukasirika", "kuudhika", "kufoka", "kukereka"]
    "fear": ["hofu", "woga", "kuogopa", "wasiwasi", "kutisha", "naogopa"]
    "war": ["vita", "jeshi", "silaha", "mapigano", "bomu", "waasi"]
    "technology": ["simu", "kompyuta", "mtandao", "tovuti", "barua pepe", "kidijitali"]
    "wild animals": ["tembo", "twiga", "chui", "nyati", "fisi", "wanyamapori"]
    "cooking": ["kupika", "jiko", "sufuria", "mapishi", "kukaanga", "mchuzi"]
  none: ["Jumanne", "kalamu"]
- kind: yes-no
  language: sw
  pairs:
    - ["Are there pests in the field?", "Kuna wadudu wengi shambani.", "Hakuna wadudu wowote shambani."]
    - ["Are the hens laying?", "Kuku wangu wanataga kila siku.", "Kuku wangu hawatagi siku hizi."]
    - ["Has the farmer been paid?", "Tumelipwa pesa za kahawa.", "Bado hatujalipwa pesa za kahawa."]
    - ["Was the harvest good?", "Mavuno ya mwaka huu ni mazuri.", "Mavuno ya mwaka huu ni mabaya."]
    - ["Did the seed germinate?", "Mbegu zote zimeota vizuri.", "Mbegu zote zimeoza ardhini."]
    - ["Did anyone die?", "Watu wawili wamefariki katika ajali.", "Watu wote wamenusurika katika ajali."]
    - ["Is the school open?", "Shule imefunguliwa leo asubuhi.", "Shule imefungwa leo asubuhi."]
    - ["Je, mwandishi ameridhika?", "Napenda sana huduma yenu.", "Sipendi kabisa huduma yenu."]
