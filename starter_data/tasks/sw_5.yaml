# Model-written and model-labelled training tasks.
- kind: sorting
  language: sw
  question: "Which farm radio programme should take this listener's question?"
  candidates:
    "Poultry Hour": "Chickens, ducks and eggs."
    "Dairy Talk": "Cows and milk."
    "Kitchen Garden": "Vegetables grown near the house."
    "The Orchard": "Fruit trees."
    "Healthy Soil": "Erosion, compost and fertility."
    "Market Watch": "Prices and traders."
    "Sky and Seasons": "Rainfall and climate."
  examples:
    "Poultry Hour": ["kwa nini kuku wanadonoa mayai", "Bata huatamia siku ngapi", "vifaranga wapewe joto wiki ngapi", "kuku wa kienyeji au wa kisasa?"]
    "Dairy Talk": ["nikamue ng'ombe mara ngapi kwa siku", "Maziwa yamepungua ghafla kwa nini", "ndama anyweshwe lita ngapi", "aina gani ya ngombe hutoa maziwa mengi"]
    "Kitchen Garden": ["naweza kupanda sukuma kwenye gunia", "Mchicha huchumwa baada ya siku ngapi", "nianzeje bustani ya mboga nyumbani", "pilipili na bilinganya hazizai"]
    "The Orchard": ["mwembe wangu hauzai matunda", "Michungwa ipogolewe wakati gani", "parachichi huanza kuzaa mwaka gani", "mipapai inaangusha matunda machanga"]
    "Healthy Soil": ["nizuie vipi mmomonyoko wa udongo", "Jinsi ya kutengeneza mboji", "nitapima wapi udongo wa shamba", "chokaa inapunguza tindikali ardhini?"]
    "Market Watch": ["bei za nafaka wiki hii zikoje", "Niuze sasa au nisubiri bei ipande", "soko gani linalipa vizuri", "madalali wananunua kwa shilingi ngapi"]
    "Sky and Seasons": ["masika yatachelewa mwaka huu?", "Mabadiliko ya tabianchi ni nini", "tutegemee mvua nyingi au chache", "kwa nini joto limezidi siku hizi"]
  none: ["mzinga wa nyuki unatengenezwaje", "nani alishinda uchaguzi"]
- kind: sorting
  language: sw
  question: "What kind of incident is in the news?"
  candidates:
    "road crash": "Vehicles collide or overturn."
    "robbery": "Property is stolen."
    "protest or strike": "People march or stop work."
    "natural disaster": "Floods, quakes, landslides or drought."
    "outbreak": "A disease spreads among people."
    "celebration": "A festival, wedding or holiday."
  examples:
    "road crash": ["Watano wafa katika ajali ya basi", "Matatu yagonga lori Salgaa", "Dereva ajeruhiwa gari likipinduka", "Bodaboda wagongana uso kwa uso"]
    "robbery": ["Wezi waiba mamilioni benki", "Mfanyabiashara aporwa pesa mchana", "Majambazi wavunja maduka matatu", "Mifugo mia yaibwa usiku"]
    "protest or strike": ["Walimu waanza mgomo nchi nzima", "Vijana waandamana kupinga kodi", "Madaktari wagoma wakidai mishahara", "Maandamano yatanda jijini Nairobi"]
    "natural disaster": ["Mafuriko yaacha mamia bila makazi", "Tetemeko la ardhi latikisa Kagera", "Maporomoko ya udongo yafunika nyumba", "Ukame waathiri kaunti kumi"]
    "outbreak": ["Kipindupindu chaenea mitaa mitano", "Virusi vipya vyaambukiza watu sitini", "Wagonjwa wa dengue wajaa hospitalini", "Mlipuko wa surua wathibitishwa"]
    "celebration": ["Wananchi washerehekea siku ya uhuru", "Harusi ya kifahari yafana Arusha", "Shangwe za mwaka mpya zatawala", "Sikukuu ya Idi yaadhimishwa kwa furaha"]
  none: ["Bunge lapitisha bajeti", "Kampuni yateua mkurugenzi mpya"]
- kind: sorting
  language: sw
  question: "What is the herder reporting?"
  candidates:
    "Pasture": "Grass and grazing conditions."
    "Water points": "Wells, dams and troughs."
    "Animal disease": "Sickness in the herd."
    "Raids": "Armed theft of livestock."
    "Predators": "Wild animals killing stock."
    "Livestock prices": "What animals fetch at market."
  examples:
    "Pasture": ["nyasi zimeisha huku Turkana", "Malisho ni mazuri upande wa mlima", "tunahama kutafuta majani ya mifugo", "eneo la kuchungia limebaki vumbi"]
    "Water points": ["bwawa limekauka ng'ombe wana kiu", "Pampu ya kisima imeharibika", "tunatembea siku nzima kunywesha ngamia", "lambo limejaa maji sasa"]
    "Animal disease": ["mbuzi wengi wana homa ya mapafu", "Ugonjwa wa miguu na midomo umeingia", "kondoo wanaharisha na kufa", "ngamia wanaumwa tunahitaji dawa"]
    "Raids": ["wezi wenye bunduki wamechukua ng'ombe", "Tumevamiwa na kuibiwa mbuzi hamsini", "majangili wamempiga mchungaji na kuiba kondoo", "wizi wa mifugo umezidi mpakani"]
    "Predators": ["fisi wamekula mbuzi watatu", "Simba ameua ng'ombe bomani", "chui amebeba ndama usiku", "mamba amemshika kondoo mtoni"]
    "Livestock prices": ["mbuzi anauzwa elfu tatu tu", "Bei ya ng'ombe imepanda mnadani", "wanunuzi wanatoa pesa kidogo kwa kondoo", "ngamia ni laki moja soko la Garissa"]
  none: ["watoto wetu hawana shule", "nimepanda mahindi jana"]
- kind: sorting
  language: sw
  question: "Swali hili liende kwa mtaalamu wa nini?"
  candidates:
    "magonjwa ya mimea": "Kuoza, kunyauka, ukungu na madoa."
    "wadudu waharibifu": "Wadudu wanaokula mazao."
    "lishe ya mimea": "Mbolea na virutubisho."
    "zana za kilimo": "Mashine na vifaa vya shamba."
    "usindikaji": "Kugeuza mazao kuwa bidhaa nyingine."
    "ufugaji": "Kutunza wanyama."
  examples:
    "magonjwa ya mimea": ["majani ya nyanya yana madoa meusi", "Mizizi inaoza na mmea unanyauka", "ngano imeshikwa na kutu", "virusi vimekunja majani ya mihogo"]
    "wadudu waharibifu": ["nzi weupe wamejaa kwenye pilipili", "Panzi wanakula miche yangu", "nitaua vipi viwavi kwenye mtama", "sota wanakata mimea usiku"]
    "lishe ya mimea": ["mifuko mingapi ya mbolea kwa ekari", "Samadi ya kuku inafaa mahindi?", "mimea imekosa naitrojeni niweke nini", "mbolea ya kukuzia iwekwe lini"]
    "zana za kilimo": ["trekta dogo linalima ekari ngapi", "Natafuta mashine ya kupandia", "jembe la kukokotwa limevunjika", "vipuri vya pawatila vinapatikana wapi"]
    "usindikaji": ["nitengeneze vipi juisi ya embe", "Nataka kukamua mafuta ya alizeti", "jinsi ya kusaga karanga kuwa siagi", "kugeuza nyanya kuwa sosi ya chupa"]
    "ufugaji": ["nianze na mbuzi wangapi", "Nguruwe hukua kwa miezi mingapi", "namna ya kutunza ndama mchanga", "kuku mia wanakula kilo ngapi"]
  none: ["nataka bima ya gari", "mvua itanyesha kesho?"]
- kind: sorting
  language: sw
  question: "What is the citizen asking leaders to do?"
  candidates: ["protect women and children", "create jobs", "fight graft", "keep the peace", "build roads", "improve hospitals", "support farmers"]
  examples:
    "protect women and children": ["komesheni ndoa za utotoni", "Wanawake wanapigwa na waume wasaidieni", "tokomezeni ukeketaji wa wasichana", "wanaowatesa watoto wachukuliwe hatua"]
    "create jobs": ["tupeni ajira sisi vijana", "Fungueni viwanda watu wapate kazi", "wahitimu waajiriwe wasikae nyumbani", "ongezeni nafasi za kazi mikoani"]
    "fight graft": ["mafisadi wote wafungwe", "Komesheni rushwa ofisi za serikali", "pesa za umma zilizoibwa zirudishwe", "wanaopokea hongo wafutwe kazi"]
    "keep the peace": ["tunataka amani si vurugu", "Patanisheni makabila yanayopigana", "acheni kuchochea chuki na ukabila", "hubirini umoja tusipigane tena"]
    "build roads": ["tujengeeni barabara ya lami", "Tunaomba daraja la mto wetu", "zibeni mashimo njia ya sokoni", "panueni barabara kupunguza foleni"]
    "improve hospitals": ["leteni dawa na madaktari", "Tunahitaji wodi ya wazazi", "ongezeni vitanda vya wagonjwa", "kituo cha afya kipewe maabara"]
    "support farmers": ["punguzeni bei ya mbolea", "Wakulima wapewe mbegu na ruzuku", "tutafutieni soko la mazao yetu", "wekezeni kwenye kilimo cha umwagiliaji"]
  none: ["tujengeeni uwanja wa mpira", "usiku mwema nyote"]
- kind: sorting
  language: sw
  question: "What does the sender want to know?"
  candidates:
    "a price": "How much something costs."
    "a place": "Where to find something."
    "a time": "When to do something."
    "a cause": "Why something is happening."
    "a method": "How to do something."
  examples:
    "a price": ["mbolea ni shilingi ngapi", "Gunia la mahindi bei gani", "kukodi trekta kunagharimu kiasi gani", "ndama anauzwa pesa ngapi", "naomba bei ya vifaranga"]
    "a place": ["nitapata wapi mbegu bora", "Soko la mifugo liko wapi", "duka la pembejeo lipo mtaa gani", "ofisi ya kilimo iko sehemu gani"]
    "a time": ["nipande mtama lini", "Korosho huvunwa mwezi gani", "wakati gani mzuri wa kupiga dawa", "mnada unaanza saa ngapi"]
    "a cause": ["kwa nini majani yanakuwa manjano", "Nini kinasababisha kuku kufa", "mbona ng'ombe amepunguza maziwa", "chanzo cha nyanya kupasuka ni nini"]
    "a method": ["nitatengenezaje mbolea ya mboji", "Jinsi ya kuandaa kitalu", "nifundishe namna ya kukamua", "nihifadhi vipi nyasi za mifugo"]
  none: ["asante kwa ushauri wenu", "nimevuna gunia ishirini"]
- kind: sorting
  language: sw
  question: "What is the mobile customer's message about?"
  candidates:
    "sending money": "Transfers and withdrawals."
    "network": "Signal and connection."
    "bundles": "Buying airtime or data."
    "password": "Forgotten or blocked PIN."
    "lost phone": "A lost or stolen handset."
  examples:
    "sending money": ["nimetuma pesa kwa namba isiyo sahihi", "Hela hazijamfikia mama", "wakala ameshindwa kunitolea fedha", "nataka kuhamisha elfu tano benki"]
    "network": ["hakuna mtandao kijijini tangu jana", "Simu inakatika nikiongea", "mnara wenu haufanyi kazi", "napanda mlimani ndipo nipate netiweki"]
    "bundles": ["nataka kununua kifurushi cha wiki", "Vocha imekataa kuingia", "bando la mwezi ni bei gani", "niongezeeni muda wa maongezi"]
    "password": ["nimesahau namba yangu ya siri", "Nenosiri langu halikubali", "pin imefungwa baada ya kukosea", "nataka kubadilisha neno la siri"]
    "lost phone": ["simu yangu imeibiwa sokoni", "Nimepoteza simu fungeni laini", "mwizi amenipokonya simu", "nimeangusha simu kwenye basi siioni"]
  none: ["mna nafasi za kazi?", "mbuzi amezaa leo"]
- kind: sorting
  language: sw
  question: "Which area of farming do these words name?"
  candidates:
    "Poultry": "Birds kept on the farm."
    "Dairy": "Milk production."
    "Fishing": "Catching or raising fish."
    "Forestry": "Trees and wood."
    "Irrigation": "Watering crops."
    "Credit": "Borrowing and banks."
    "After harvest": "Drying and storing."
    "Export crops": "Plantation and industrial crops."
  examples:
    "Poultry": ["vifaranga", "mayai", "jogoo", "bata", "kutaga", "kuku"]
    "Dairy": ["maziwa", "kukamua", "kiwele", "mtindi", "ndama", "siagi"]
    "Fishing": ["samaki", "uvuvi", "wavuvi", "dagaa", "ndoano", "kambale"]
    "Forestry": ["msitu", "miti", "mbao", "kuni", "magogo", "misitu"]
    "Irrigation": ["umwagiliaji", "kumwagilia", "mfereji", "pampu", "maji shambani", "mabomba"]
    "Credit": ["mikopo", "deni", "kukopa", "benki", "dhamana", "riba"]
    "After harvest": ["ghala", "kuhifadhi", "kuanika", "kihenge", "kukausha nafaka", "kupukuchua"]
    "Export crops": ["kahawa", "pamba", "korosho", "tumbaku", "mkonge", "karafuu"]
  none: ["runinga", "shangazi"]
