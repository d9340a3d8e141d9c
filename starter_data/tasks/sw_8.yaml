# Model-written and model-labelled training tasks.
- kind: sorting
  language: sw
  question: "Which chapter of the poultry guide answers this?"
  candidates:
    "Feed and water": "What birds eat and drink."
    "Sickness": "Diseases, drugs and vaccination."
    "Hatching": "Incubating eggs to get chicks."
    "The coop": "Housing, space and bedding."
    "Sales": "Prices and customers."
    "Predators": "Animals that kill birds."
  examples:
    "Feed and water": ["kuku ale gramu ngapi kwa siku", "Naweza kuwalisha mtama na dagaa?", "chakula cha vifaranga kinachanganywaje", "wanywe maji mara ngapi"]
    "Sickness": ["kuku wana mafua na macho yamevimba", "Dawa ya kuhara kinyesi cheupe", "nitibu vipi ugonjwa wa ndui", "wamepinda shingo na kufa"]
    "Hatching": ["mayai hutotolewa baada ya siku ngapi", "Kuku amekataa kuatamia", "mashine ya kuangua iwe na joto gani", "nimwekee mayai mangapi alalie"]
    "The coop": ["banda la kuku mia lijengwe vipi", "Madirisha yaelekee upande gani", "nibadilishe maranda sakafuni lini", "nitumie matofali au mabati kujenga"]
    "Sales": ["jogoo anauzwa bei gani", "Natafuta hoteli ya kununua mayai", "soko la kuku wa nyama liko wapi", "wateja wanataka trei kwa mia tatu"]
    "Predators": ["mwewe anabeba vifaranga wangu", "Kicheche ameua kuku sita", "nyoka anaingia kumeza vifaranga", "mbwa wa jirani wanakula kuku"]
  none: ["ng'ombe wangu hali nyasi", "redio yangu imeharibika"]
- kind: sorting
  language: sw
  question: "Which beat does this tweet belong to?"
  candidates: ["politics", "business", "health", "sports", "entertainment", "religion", "education"]
  examples:
    "politics": ["upinzani wamekataa matokeo ya uchaguzi", "Naibu rais ametimuliwa na wabunge", "tunadai katiba mpya sasa", "vyama viwili vimeungana kuwania urais"]
    "business": ["dola imepanda wafanyabiashara wanalia", "Benki imetangaza faida ya bilioni", "nimefungua duka mauzo yanaenda vizuri", "kampuni hiyo imefilisika kwa madeni"]
    "health": ["pima saratani mapema upate tiba", "Changia damu uokoe wagonjwa", "mazoezi hupunguza hatari ya kisukari", "hospitali imefanya upasuaji wa moyo"]
    "sports": ["mashabiki wamejaa uwanjani kwa dabi", "Huyu kocha hajui kupanga kikosi", "tumechukua ubingwa wa ligi tena", "mchezaji wetu amesajiliwa Ulaya"]
    "entertainment": ["ngoma mpya ya huyu msanii ni kali", "Tamthilia ya jana ilinoga sana", "video yake ya muziki imetoka", "mchekeshaji alituvunja mbavu kwenye shoo"]
    "religion": ["soma Biblia na uombe kila siku", "Ramadhani njema Waislamu wote", "kwaya iliongoza misa kanisani", "sheikh amehimiza swala na sadaka"]
    "education": ["mitihani ya kitaifa inaanza Jumatatu", "Nimehitimu shahada chuo kikuu", "walimu wa sayansi ni wachache", "muhula mpya wanafunzi wamerudi shuleni"]
  none: ["leo kuna baridi na ukungu", "mbuzi wangu amepotea"]
- kind: sorting
  language: sw
  question: "What is happening in the market report?"
  candidates:
    "prices rising": "Produce costs more than before."
    "prices falling": "Produce costs less than before."
    "prices steady": "No change in price."
    "market closed": "Trading is stopped."
    "new market": "A new place to trade has opened."
  examples:
    "prices rising": ["Bei ya mahindi yapanda Kitale", "vitunguu vimekuwa ghali wiki hii", "Mchele waongezeka bei kwa mia tano", "bei za nyanya zimepaa", "maharage yamepanda bei tena"]
    "prices falling": ["Bei ya viazi yashuka Nakuru", "kabichi zimekuwa rahisi sana sasa", "Bei ya korosho yaporomoka", "maziwa yamepungua bei", "ng'ombe wameshuka bei mnadani"]
    "prices steady": ["Bei ya ngano haijabadilika", "mayai yamebaki bei ileile", "Bei za nafaka zimetulia mwezi mzima", "ndizi bei ni sawa na jana"]
    "market closed": ["Soko lafungwa kwa sababu ya kipindupindu", "hakuna mnada wiki hii", "Biashara ya mifugo yasitishwa wilayani", "wachuuzi wazuiwa, soko halitafunguliwa leo"]
    "new market": ["Soko jipya lafunguliwa Morogoro", "gavana azindua soko la matunda", "Mnada mpya wa mifugo waanzishwa", "wakulima wapata gulio jipya kijijini"]
  none: ["Wakulima waanza palizi", "Mwalimu ashinda tuzo"]
- kind: sorting
  language: sw
  question: "Mkulima anahitaji nini?"
  candidates: ["pesa", "maji", "mnunuzi", "daktari wa mifugo", "usafiri", "mbegu", "vibarua"]
  examples:
    "pesa": ["sina hela naomba mkopo", "Nani anaweza kunikopesha laki moja", "mtaji umeniishia katikati ya msimu", "natafuta fedha za kuanza kilimo"]
    "maji": ["mimea inakauka na kisima ni kikavu", "Sina cha kumwagilia bustani", "mto umekauka mifugo ina kiu", "mfereji wetu hautiririki tena"]
    "mnunuzi": ["nina gunia mia za mahindi nauza", "Nani anataka matikiti yangu", "natafuta soko la asali", "kabichi ziko tayari sina mteja"]
    "daktari wa mifugo": ["ng'ombe ameshindwa kuzaa njoo haraka", "Mbuzi wangu wanaumwa sana", "ndama anahitaji kuchomwa sindano", "nani atatibu nguruwe wangu"]
    "usafiri": ["natafuta lori la kwenda Nairobi", "Nitafikishaje ndizi mjini bila gari", "nahitaji pikipiki ibebe maziwa", "nani ana mkokoteni wa kusomba mahindi"]
    "mbegu": ["sina mahindi ya kupanda msimu huu", "Nahitaji pakiti ya kuotesha nyanya", "natafuta mbegu bora za mtama", "nipatieni mbegu zinazostahimili ukame"]
    "vibarua": ["nahitaji watu kumi wa kupalilia", "Natafuta vijana wa kuchuma kahawa", "nani atanisaidia kuvuna kwa ujira", "wafanyakazi wa shamba wanahitajika kesho"]
  none: ["nahitaji hati ya shamba", "lala salama mwanangu"]
- kind: sorting
  language: sw
  question: "What legal matter is the person raising?"
  candidates:
    "Inheritance": "Property of someone who has died."
    "Marriage": "Divorce and support of children."
    "Employment": "Dismissal and unpaid wages."
    "Tenancy": "Landlords and house rent."
    "Assault": "Being beaten or wounded."
    "Fraud": "Being tricked out of money."
  examples:
    "Inheritance": ["baba amefariki ndugu wanagombea mali", "Binti ana haki ya kurithi?", "marehemu hakuacha wosia", "nifungue vipi mirathi ya mama"]
    "Marriage": ["nataka talaka kutoka kwa mume", "Mke wangu ameondoka na watoto", "mume hatoi matunzo ya mtoto", "ndoa yetu imevunjika tufanyeje"]
    "Employment": ["nimefukuzwa kazi bila notisi", "Mwajiri hajanilipa miezi minne", "nafanya kazi bila mkataba", "bosi anakata mshahara wangu"]
    "Tenancy": ["mwenye nyumba amepandisha kodi", "Mpangaji amekataa kuhama", "nimefungiwa chumba na mwenye nyumba", "sijarudishiwa amana ya pango"]
    "Assault": ["nimepigwa na jirani nikaumia", "Walinishambulia kwa fimbo njiani", "kaka amechomwa kisu baa", "alinipiga ngumi akanivunja jino"]
    "Fraud": ["nimetapeliwa pesa kwa simu", "Aliniuzia dhahabu bandia", "walinidanganya nimeshinda nikatuma hela", "tapeli ametoweka na michango yetu"]
  none: ["nahitaji leseni ya udereva", "mahindi yamechanua"]
- kind: sorting
  language: sw
  question: "How urgent is the farmer's message?"
  candidates:
    "emergency": "Animals or crops are being lost right now."
    "general question": "Wants advice for later; nothing is wrong."
    "good news": "Reports success or gives thanks."
  examples:
    "emergency": ["ng'ombe anakufa naomba msaada haraka", "Moto umeingia shambani sasa hivi", "kuku hamsini wamekufa leo nisaidieni", "nzige wanamaliza mazao njooni upesi", "mbuzi amekula sumu anatoa povu"]
    "general question": ["mwakani nipande zao gani", "Ningependa kujifunza ufugaji wa sungura", "kahawa huchukua miaka mingapi kuzaa", "ni aina gani ya mbuzi ni bora", "kilimo cha vitunguu kina faida?"]
    "good news": ["ng'ombe amepona asanteni sana", "Nimevuna gunia arobaini mwaka huu", "ushauri wenu umeniongezea mavuno", "nimeuza mazao yote kwa bei nzuri", "vifaranga wote wanakua vizuri nashukuru"]
- kind: sorting
  language: sw
  question: "Which development goal does the village project serve?"
  candidates:
    "Food security": "Enough to eat all year."
    "Clean water and sanitation": "Wells, taps and latrines."
    "Energy": "Electricity and cooking fuel."
    "Gender equality": "Rights and voice of women."
    "Schooling": "Children's learning."
    "Nature protection": "Forests, rivers and wildlife."
  examples:
    "Food security": ["Kaya maskini zagawiwa chakula", "ghala la kijiji kupunguza njaa", "Mradi waongeza mavuno ya mtama", "familia zalima mihogo kuepuka baa la njaa"]
    "Clean water and sanitation": ["Visima kumi vyachimbwa vijijini", "kila nyumba yajengewa choo", "Wakazi wapata maji ya bomba", "machujio ya maji ya kunywa yagawiwa"]
    "Energy": ["Sola zafungwa nyumba mia mbili", "kijiji chapata umeme mara ya kwanza", "Majiko ya gesi yasambazwa", "nishati ya upepo yawasha taa"]
    "Gender equality": ["Wanawake wahimizwa kugombea uongozi", "akina mama wafundishwa haki zao", "Kampeni yapinga ukatili wa kijinsia", "usawa kwa wanaume na wanawake kazini"]
    "Schooling": ["Watoto wapewa vitabu na madaftari", "maktaba yajengwa shule ya msingi", "Yatima walipiwa ada za masomo", "walimu wa kujitolea wafundisha kusoma"]
    "Nature protection": ["Wanakijiji wapanda mikoko pwani", "doria zazuia ujangili wa tembo", "Msitu wa asili wahifadhiwa", "vijana walinda mazalia ya kasa"]
  none: ["Daraja jipya lazinduliwa", "Msanii atoa video"]
- kind: sorting
  language: sw
  question: "Neno hili linahusu nini?"
  candidates: ["mifugo", "mazao", "hali ya hewa", "fedha", "afya", "siasa", "michezo"]
  examples:
    "mifugo": ["ng'ombe", "mbuzi", "ndama", "nguruwe", "mfugaji", "kondoo"]
    "mazao": ["mtama", "viazi", "alizeti", "karanga", "nyanya", "ufuta"]
    "hali ya hewa": ["mvua", "baridi", "joto", "radi", "dhoruba", "upepo mkali"]
    "fedha": ["shilingi", "hela", "mtaji", "akaunti", "noti", "mkopo"]
    "afya": ["hospitali", "muuguzi", "tiba", "maradhi", "upasuaji", "vidonge"]
    "siasa": ["upinzani", "chama tawala", "demokrasia", "wabunge", "urais", "mwanasiasa"]
    "michezo": ["soka", "kocha", "goli", "timu", "mwamuzi", "kandanda"]
  none: ["kofia", "kabati"]
- kind: yes-no
  language: sw
  pairs:
    - ["Has the farmer sprayed?", "Nimepiga dawa kwenye nyanya.", "Sijapiga dawa kwenye nyanya."]
    - ["Is the cow pregnant?", "Ng'ombe wangu ana mimba.", "Ng'ombe wangu hana mimba."]
    - ["Does the farmer own the land?", "Shamba hili ni langu mwenyewe.", "Shamba hili ni la jirani yangu."]
    - ["Is the maize dry?", "Mahindi yamekauka vizuri juani.", "Mahindi bado yana unyevu mwingi."]
    - ["Is the market nearby?", "Soko liko karibu na kijiji.", "Soko liko mbali na kijiji."]
    - ["Did the child pass the exam?", "Mwanangu amefaulu mtihani wake.", "Mwanangu amefeli mtihani wake."]
    - ["Is the power on?", "Umeme umerudi mtaani kwetu.", "Umeme umekatika mtaani kwetu."]
    - ["Je, mwandishi alipiga kura?", "Nilipiga kura mwaka jana.", "Sikupiga kura mwaka jana."]
