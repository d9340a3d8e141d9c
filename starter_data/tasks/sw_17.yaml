# Model-written and model-labelled training tasks.
- kind: sorting
  language: sw
  question: "What does the maize farmer need advice on?"
  candidates: ["choosing seed", "spacing", "top dressing", "armyworm", "weeds", "storage", "selling"]
  examples:
    "choosing seed": ["mbegu gani ya mahindi inafaa pwani", "Aina ipi hukomaa miezi mitatu", "nipande chotara au ya kienyeji", "mbegu inayozaa sana ni ipi"]
    "spacing": ["niache sentimita ngapi kati ya mashimo", "Mistari iwe umbali gani", "nafasi ya kupanda mahindi ni ipi", "futi mbili kati ya mimea inatosha?"]
    "top dressing": ["niweke mbolea ya kukuzia lini", "Urea mifuko mingapi kwa eka", "mahindi yamefika magotini niweke mbolea gani", "CAN iwekwe mara ngapi"]
    "armyworm": ["viwavijeshi wamevamia mahindi yangu", "Funza wanakula moyo wa mahindi", "majivu yanaua viwavi?", "dawa ya kiwavi jeshi ni ipi"]
    "weeds": ["palizi ya kwanza ifanyike lini", "Magugu yamezidi mahindi urefu", "dawa gani inaua nyasi tu", "kiduha kinadhibitiwa vipi"]
    "storage": ["nihifadhi mahindi bila dawa vipi", "Ghala bora linajengwaje", "magunia yakae juu ya mbao?", "mahindi yatakaa stoo miezi mingapi"]
    "selling": ["gunia linanunuliwa kwa ngapi sasa", "Nani ananunua mahindi Songea", "bei itapanda mwezi gani", "niuze kwa dalali au kiwandani"]
  none: ["ndama wangu anahara", "mwanangu anaoa kesho"]
- kind: sorting
  language: sw
  question: "What is the county bulletin item about?"
  candidates:
    "Hospitals": "Patients and medical staff."
    "Classrooms": "Schools and learners."
    "Policing": "Arrests and crime."
    "Traders": "Shops, stalls and licences."
    "Sanitation": "Rubbish and sewage."
    "Local politics": "Councillors, governors and parties."
  examples:
    "Hospitals": ["Wodi mpya ya watoto yafunguliwa", "Wagonjwa wasubiri upasuaji miezi sita", "Wauguzi hamsini waajiriwa", "Benki ya damu yaishiwa akiba"]
    "Classrooms": ["Wanafunzi elfu waanza darasa la kwanza", "Shule yapokea msaada wa vitabu", "Walimu wakuu wahamishwa", "Utoro wapungua sekondari za kata"]
    "Policing": ["Washukiwa sita wa wizi wakamatwa", "Polisi wanasa bunduki mbili", "Msako wa wahalifu waendelea", "Mtu auawa, uchunguzi waanza"]
    "Traders": ["Wamachinga wahamishiwa soko jipya", "Ada ya leseni za biashara yapanda", "Wenye maduka walia kukosa wateja", "Wachuuzi wajengewa vibanda"]
    "Sanitation": ["Majitaka yatiririka mitaani", "Dampo lajaa, wakazi walalamikia harufu", "Magari ya kuzoa taka yanunuliwa", "Vyoo vya umma vyasafishwa"]
    "Local politics": ["Madiwani wamng'oa meya madarakani", "Gavana atangaza kugombea tena", "Chama chagawanyika kabla ya uteuzi", "Seneta ajiunga na upinzani"]
  none: ["Kiboko aonekana ziwani", "Timu ya kaunti yashinda"]
- kind: sorting
  language: sw
  question: "What help does the drought-hit village ask for?"
  candidates:
    "relief food": "Food for people."
    "animal fodder": "Feed for livestock."
    "water": "Tankers or wells."
    "seed": "Something to plant next season."
    "cash": "Money."
  examples:
    "relief food": ["watu wana njaa leteni unga", "Tunaomba chakula cha wazee na watoto", "hatuna cha kupika nyumbani", "tugawieni mchele na mafuta"]
    "animal fodder": ["mifugo inakufa leteni nyasi", "Ng'ombe hawana malisho kabisa", "tunahitaji chakula cha mbuzi", "tupatieni pumba za kuokoa ndama"]
    "water": ["leteni boza la maji", "Tuchimbieni kisima kirefu", "tunakufa kwa kiu huku", "matanki yote ni matupu tujazieni"]
    "seed": ["tumekula mbegu hatuna za kupanda", "Tupeni mbegu za mtama", "mvua ikija tutapanda nini", "tunaomba mbegu za kunde msimu ujao"]
    "cash": ["tutumieni pesa kwa simu", "Tunaomba msaada wa fedha", "kila kaya ipewe shilingi elfu tatu", "tupeni hela tujinunulie mahitaji"]
  none: ["tunahitaji mwalimu wa hesabu", "harusi ilikuwa nzuri"]
- kind: sorting
  language: sw
  question: "Mkulima ameleta habari gani?"
  candidates: ["mvua imeanza", "wadudu wamevamia", "bei imeshuka", "mavuno ni mengi", "mifugo inaumwa"]
  examples:
    "mvua imeanza": ["imenyesha usiku kucha huku", "Masika yamefika hatimaye", "leo tumepata mvua ya kwanza", "vuli zimeingia ardhi imelowa"]
    "wadudu wamevamia": ["viwavi wamejaa kila shamba", "Nzige wametua kijijini kwetu", "vidukari wameshambulia maharage", "mchwa wanamaliza miche"]
    "bei imeshuka": ["mahindi sasa ni nusu bei", "Wanunuzi wamepunguza bei ya ufuta", "nyanya zimeporomoka sokoni", "gunia limetoka elfu tano hadi tatu"]
    "mavuno ni mengi": ["nimepata gunia sitini za mpunga", "Ghala limejaa mwaka huu", "sijawahi kuvuna kiasi hiki", "viazi vimezaa kupita kiasi"]
    "mifugo inaumwa": ["ng'ombe wote wana homa", "Mbuzi wanakohoa kijiji kizima", "kondoo wameshikwa na ugonjwa", "nguruwe wanatapika na kuhara"]
  none: ["nimenunua jembe jipya", "mbunge amefika leo"]
- kind: sorting
  language: sw
  question: "Which theme fits the word?"
  candidates: ["storage", "pests", "irrigation", "disasters", "government", "feelings"]
  examples:
    "storage": ["ghalani", "uhifadhi", "stoo", "kuhifadhi nafaka", "maghala", "vihenge"]
    "pests": ["wadudu", "kiwavi", "dumuzi", "nzige", "utitiri", "viwavijeshi"]
    "irrigation": ["kumwagilia", "mifereji", "pampu ya maji", "kunyeshea", "umwagiliaji", "bomba la matone"]
    "disasters": ["maafa", "janga", "tetemeko", "mafuriko", "maporomoko", "waathirika"]
    "government": ["serikali", "mawaziri", "ikulu", "halmashauri", "katiba", "utawala"]
    "feelings": ["furaha", "hasira", "huzuni", "upendo", "wivu", "hisia"]
  none: ["baiskeli", "kikombe"]
