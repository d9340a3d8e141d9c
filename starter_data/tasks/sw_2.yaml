# Model-written and model-labelled training tasks.
- kind: sorting
  language: sw
  question: "What does the livestock keeper need help with?"
  candidates:
    "Feeding": "Fodder, rations and pasture."
    "Disease": "Sick animals, treatment and vaccines."
    "Breeding": "Mating, pregnancy and birth."
    "Housing": "Building sheds, pens and coops."
    "Selling": "Buyers and prices for animals, milk or eggs."
    "Ticks and worms": "Parasites on or inside the animal."
  examples:
    "Feeding": ["nimlishe ng'ombe nini aongeze maziwa", "Nichanganye vipi pumba na mashudu", "malisho yameisha nitapata wapi nyasi", "chakula bora cha vifaranga ni kipi"]
    "Disease": ["kuku wanaharisha damu na kufa", "Ng'ombe ana homa na anakohoa", "mbuzi ni mgonjwa nahitaji daktari", "chanjo ya ndui inatolewa lini"]
    "Breeding": ["ng'ombe wangu hashiki mimba", "Nimpandishe lini baada ya kuzaa?", "dalili za mbuzi kutaka dume ni zipi", "nguruwe huzaa baada ya siku ngapi"]
    "Housing": ["nijenge vipi banda la kuku", "Zizi la ngombe wawili liwe na ukubwa gani", "sakafu ya mbao au saruji kwa mbuzi", "paa la banda linavuja"]
    "Selling": ["nauza trei hamsini za mayai", "Lita ya maziwa ni shilingi ngapi", "bei ya mbuzi mnadani ikoje", "natafuta wateja wa kuku wa kienyeji"]
    "Ticks and worms": ["kupe wamejaa masikioni mwa ndama", "Dawa ya minyoo kwa kondoo", "kuku wana viroboto na utitiri", "niogeshe ngombe mara ngapi kuua kupe"]
  none: ["nipande nyanya mwezi gani", "naomba namba ya fundi simu"]
- kind: sorting
  language: sw
  question: "What public issue is the listener texting about?"
  candidates:
    "corruption": "Bribes and theft of public money."
    "jobs": "Unemployment, hiring and wages."
    "cost of living": "Everyday goods getting expensive."
    "elections": "Voting, candidates and campaigns."
    "health care": "Clinics, doctors and drugs."
    "education": "Schools, fees and teachers."
    "environment": "Forests, pollution and nature."
  examples:
    "corruption": ["bila kutoa rushwa huhudumiwi", "Viongozi wameiba pesa za umma", "trafiki wanadai hongo kila siku", "ufisadi umemaliza nchi hii"]
    "jobs": ["vijana wengi hawana ajira", "Nimemaliza chuo sijapata kazi", "wafanyakazi hawajalipwa mishahara", "kiwanda kimefuta kazi watu mia"]
    "cost of living": ["bei ya unga imepanda tena", "Maisha yamekuwa ghali mno", "sukari na mafuta havinunuliki", "elfu moja hainunui kitu dukani siku hizi"]
    "elections": ["nitapiga kura mapema asubuhi", "Wagombea wameanza kampeni kijijini", "tunataka uchaguzi huru na wa haki", "jina langu halipo daftari la wapiga kura"]
    "health care": ["zahanati yetu haina dawa", "Wagonjwa wanalala wawili kitanda kimoja", "wajawazito wanajifungua bila muuguzi", "daktari mmoja kwa wilaya nzima"]
    "education": ["watoto wanasomea chini ya mti", "Shule yetu ina walimu watatu tu", "mwanangu amefukuzwa kwa kukosa karo", "darasa moja wanafunzi mia"]
    "environment": ["watu wanakata miti ovyo msituni", "Kiwanda kinamwaga sumu mtoni", "tutunze mazingira tuache kuchoma mkaa", "plastiki zimechafua bahari"]
  none: ["daraja letu limebomoka", "nichezee wimbo wa rhumba"]
- kind: sorting
  language: sw
  question: "What does the member want from the farmers' SACCO?"
  candidates:
    "New loan": "Wants to borrow money."
    "Repayment": "Paying back an existing debt."
    "Savings": "Deposits and account balance."
    "Insurance": "Cover or compensation for lost crops or animals."
    "Membership": "Joining or leaving the society."
  examples:
    "New loan": ["naomba mkopo wa elfu hamsini", "Nataka kukopa ninunue ng'ombe", "mnaweza kunikopesha pesa ya mbolea", "nahitaji dhamana gani kupata mkopo"]
    "Repayment": ["deni langu limebaki shilingi ngapi", "Naomba muda zaidi wa kulipa", "nitarejesha mkopo baada ya mavuno", "nimetuma rejesho la mwezi huu"]
    "Savings": ["nataka kuweka akiba kila wiki", "Salio la akaunti yangu ni ngapi", "nimeweka elfu mbili kwenye akiba", "naweza kutoa akiba yangu lini"]
    "Insurance": ["bima ya mazao inagharimu kiasi gani", "Ng'ombe amekufa nitalipwa fidia?", "nataka kukata bima ya mifugo", "fidia ya ukame itatoka lini"]
    "Membership": ["nataka kujiunga na chama chenu", "Nijisajili vipi kuwa mwanachama", "kadi yangu ya uanachama imepotea", "nimeamua kujitoa kwenye ushirika"]
  none: ["mahindi yana wadudu", "leo kuna joto sana"]
- kind: sorting
  language: sw
  question: "Habari hii inahusu nini?"
  candidates: ["ajali", "dini", "teknolojia", "utalii", "vita", "kilimo"]
  examples:
    "ajali": ["Basi lapinduka na kujeruhi abiria ishirini", "Lori lagongana na pikipiki Morogoro", "Boti yazama ziwani, watano wafariki", "Gari lamgonga mtoto akivuka barabara"]
    "dini": ["Waislamu waanza mfungo wa Ramadhani", "Askofu aongoza ibada ya Pasaka", "Waumini wajenga kanisa jipya", "Mamia wahudhuria swala msikitini"]
    "teknolojia": ["Kampuni yazindua simu mpya ya kisasa", "Intaneti ya kasi yafika vijijini", "Vijana wabuni programu ya kompyuta", "Mtandao wa 5G wawashwa Nairobi"]
    "utalii": ["Wageni wafurika mbuga ya Serengeti", "Hoteli za pwani zajaa watalii", "Maelfu waja kuona nyumbu Maasai Mara", "Wapanda mlima Kilimanjaro waongezeka"]
    "vita": ["Waasi washambulia kambi ya jeshi", "Mapigano makali yaendelea mpakani", "Ndege za kijeshi zadondosha mabomu", "Wanajeshi wauteka mji baada ya mapigano"]
    "kilimo": ["Wakulima wapata mbolea ya ruzuku", "Mavuno ya mahindi yaongezeka Rukwa", "Mbegu mpya za mpunga zasambazwa", "Mashamba ya korosho yapanuliwa Mtwara"]
  none: ["Timu yatwaa kombe la ligi", "Walimu wasahihisha mitihani"]
- kind: sorting
  language: sw
  question: "What has damaged the crop?"
  candidates:
    "insects": "Caterpillars, aphids, locusts and similar pests."
    "plant disease": "Blight, rot, mould and viruses."
    "wild animals and birds": "Elephants, monkeys, rodents or birds."
    "weeds": "Unwanted plants choke the crop."
    "bad weather": "Drought, floods, hail or wind."
    "thieves": "People stealing from the field."
    "fire": "The field has burnt."
  examples:
    "insects": ["wadudu wametoboa majani yote", "Viwavi jeshi wamemaliza mahindi", "mchwa wanakata miche yangu", "funza wako ndani ya nyanya"]
    "plant disease": ["ukungu umeshika viazi vyangu", "Migomba ina ugonjwa wa mnyauko", "majani yana madoa na shina linaoza", "batobato imeharibu mihogo"]
    "wild animals and birds": ["tembo wamekanyaga shamba usiku", "Nyani wanakula mahindi mabichi", "ndege wamemaliza mpunga wote", "panya wamefukua mbegu"]
    "weeds": ["magugu yamefunika maharage", "Nyasi zimezidi karanga shambani", "kiduha kimeota kote kwenye mtama", "sikupalilia sasa kwekwe zimesonga mimea"]
    "bad weather": ["mvua ya mawe imechana majani", "Ukame umeua mimea yote", "mafuriko yamebeba mboga zangu", "upepo umeangusha alizeti"]
    "thieves": ["wezi wamevuna mahindi yangu usiku", "Nimeibiwa mikungu ya ndizi", "watu wanaiba kahawa shambani", "mwizi ameng'oa vitunguu vyote"]
    "fire": ["moto umeteketeza ekari tano", "Miwa yote imeungua jana", "jirani alichoma takataka ngano ikashika moto", "shamba limebaki majivu na moshi"]
  none: ["mwaka huu nimevuna vizuri", "nauli imepanda"]
- kind: sorting
  language: sw
  question: "What is the tone of the comment?"
  candidates:
    "positive": "Praise, thanks or approval."
    "negative": "Complaint, blame or dislike."
    "neutral": "Plain information or a question, without feeling."
  examples:
    "positive": ["kazi nzuri sana hongereni", "Asante kwa huduma bora", "napenda sana kipindi hiki", "safi kabisa mko vizuri", "chakula kitamu na wahudumu wakarimu", "nimeridhika, Mungu awabariki"]
    "negative": ["huduma mbaya sana sirudi tena", "Hawa ni waongo na matapeli", "sipendi kabisa mnachofanya", "mtandao wenu ni wa ovyo", "aibu tupu, mmetuangusha", "si nzuri hata kidogo, hasara tu"]
    "neutral": ["ofisi inafunguliwa saa mbili", "Mko mtaa gani Dodoma?", "waziri atazuru Kisumu kesho", "fomu zinapatikana kwenye tovuti", "niko njiani kuelekea mjini", "kipindi kinarushwa kila Jumanne"]
- kind: sorting
  language: sw
  question: "What does the customer want from the agro-dealer?"
  candidates: ["Seed and seedlings", "Fertiliser", "Pesticide", "Animal feed", "Tools and machines", "Veterinary medicine"]
  examples:
    "Seed and seedlings": ["mna mbegu za mahindi ya muda mfupi", "Nataka miche mia ya parachichi", "pakiti ya mbegu za nyanya bei gani", "niwekee kilo mbili za mbegu ya alizeti"]
    "Fertiliser": ["nahitaji mifuko mitatu ya mbolea", "Urea imefika dukani?", "mbolea ya kupandia ipo", "nauliza bei ya NPK kilo hamsini"]
    "Pesticide": ["nipe sumu ya kuua viwavi", "Mna dawa ya wadudu wa mboga?", "dawa ya kunyunyizia vidukari", "nataka kiuatilifu cha pamba lita moja"]
    "Animal feed": ["chakula cha kuku wa mayai kipo?", "Nataka gunia la pumba", "mnauza mashudu ya kulisha ng'ombe", "nahitaji marobota ya nyasi kavu"]
    "Tools and machines": ["jembe na panga ni bei gani", "Natafuta pampu ya maji", "mna mashine ya kupukuchua mahindi", "nataka toroli na koleo"]
    "Veterinary medicine": ["dawa ya minyoo ya mbuzi ipo", "Nahitaji chanjo ya kuku", "sindano ya kutibu ng'ombe mwenye homa", "mna dawa ya vidonda vya mifugo"]
  none: ["mnafunga duka saa ngapi", "nataka viatu vya shule"]
- kind: sorting
  language: sw
  question: "Which subject is this word from?"
  candidates:
    "education": "School and learning."
    "medicine": "Hospitals and treatment."
    "law and crime": "Police, courts and offences."
    "transport": "Vehicles and travel."
    "religion": "Faith and worship."
    "trade": "Buying and selling."
    "family": "Relatives and marriage."
    "farming": "Growing crops."
  examples:
    "education": ["shule", "mwalimu", "wanafunzi", "mtihani", "elimu", "chuo kikuu"]
    "medicine": ["daktari", "afya", "chanjo", "mgonjwa", "matibabu", "zahanati"]
    "law and crime": ["mahakama", "wizi", "sheria", "hakimu", "gereza", "mauaji"]
    "transport": ["gari", "barabara", "abiria", "pikipiki", "usafiri", "dereva"]
    "religion": ["kanisa", "msikiti", "Mungu", "ibada", "dini", "waumini"]
    "trade": ["soko", "bei", "kuuza", "kununua", "biashara", "mteja"]
    "family": ["mama", "ndoa", "wazazi", "mume", "mke wangu", "ndugu"]
    "farming": ["shamba", "mbegu", "mbolea", "mkulima", "mavuno", "kilimo"]
  none: ["wimbo", "rangi nyekundu"]
- kind: yes-no
  language: sw
  pairs:
    - ["Has it rained?", "Mvua imenyesha huku tangu jana.", "Mvua haijanyesha huku tangu mwaka jana."]
    - ["Is the cow sick?", "Ng'ombe wangu ni mgonjwa sana.", "Ng'ombe wangu ni mzima kabisa."]
    - ["Did the price go up?", "Bei ya mahindi imepanda sokoni.", "Bei ya mahindi imeshuka sokoni."]
    - ["Did the farmer get the loan?", "Nimepata mkopo kutoka benki.", "Sijapata mkopo kutoka benki."]
    - ["Does the writer want to sell?", "Nataka kuuza mbuzi watano.", "Nataka kununua mbuzi watano."]
    - ["Did the team win?", "Timu yetu imeshinda mechi ya leo.", "Timu yetu imefungwa mechi ya leo."]
    - ["Does the clinic have medicine?", "Zahanati ina dawa za kutosha.", "Zahanati haina dawa kabisa."]
    - ["Je, mkulima ameshavuna?", "Nilivuna maharage wiki iliyopita.", "Nitavuna maharage wiki ijayo."]
