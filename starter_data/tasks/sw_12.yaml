# Model-written and model-labelled training tasks.
- kind: sorting
  language: sw
  question: "What is this rural news item about?"
  candidates:
    "Harvests": "How much was produced."
    "Pest outbreaks": "Insects or birds invading farms."
    "Livestock disease": "Epidemics and quarantines among animals."
    "Farm finance": "Credit and insurance for farmers."
    "Land disputes": "Quarrels over fields and grazing."
    "Irrigation schemes": "Dams and canals."
    "Research": "New findings and varieties."
  examples:
    "Harvests": ["Mavuno ya mpunga yavunja rekodi", "Wakulima wavuna tani elfu sita", "Uzalishaji wa viazi wapungua Nyandarua", "Mkoa wapata ziada ya mahindi"]
    "Pest outbreaks": ["Nzige wavamia mashamba Wajir", "Viwavijeshi waenea wilaya tano", "Kwelea kwelea washambulia mtama", "Wadudu wapya watishia mazao"]
    "Livestock disease": ["Kimeta chaua ng'ombe ishirini", "Homa ya nguruwe yalipuka Mbeya", "Karantini ya mifugo yatangazwa", "Mafua ya ndege yaangamiza kuku"]
    "Farm finance": ["Benki yatenga bilioni kukopesha wakulima", "Riba ya mikopo ya kilimo yashushwa", "Wafugaji wapata bima nafuu", "Madeni ya wakulima wa kahawa yafutwa"]
    "Land disputes": ["Wakulima na wafugaji wagombea ardhi", "Vijiji viwili vyazozania mpaka", "Mwekezaji adaiwa kupora mashamba", "Familia zafukuzwa kwenye ardhi yao"]
    "Irrigation schemes": ["Bwawa jipya kumwagilia hekta elfu", "Mifereji ya Ahero yakarabatiwa", "Skimu ya umwagiliaji yazinduliwa", "Maji ya ziwa kufikishwa mashambani"]
    "Research": ["Watafiti wagundua mbegu inayostahimili ukame", "Wanasayansi wajaribu aina mpya ya muhogo", "Utafiti waonyesha faida za mboji", "Maabara yazalisha migomba bora"]
  none: ["Kanisa lapata askofu mpya", "Mbio za nyika zaahirishwa"]
- kind: sorting
  language: sw
  question: "What is the politician promising?"
  candidates: ["free schooling", "health cover", "lower taxes", "water", "electricity", "safety", "better crop prices"]
  examples:
    "free schooling": ["kila mtoto atasoma bure", "Tutafuta ada za sekondari", "wazazi hamtalipa karo tena", "elimu bila malipo hadi chuo"]
    "health cover": ["kila familia itapata bima ya afya", "Wazee watatibiwa bila malipo", "tutagharamia matibabu ya wagonjwa wote", "hakuna atakayelipa bili ya hospitali"]
    "lower taxes": ["nitapunguza kodi kwa wafanyabiashara", "Tozo za simu tutazifuta", "ushuru wa mafuta utashuka", "mama mboga hatatozwa ushuru"]
    "water": ["nitachimba kisima kila kijiji", "Tutamtua mama ndoo kichwani", "mabomba yatafika kila nyumba", "shida ya maji itakuwa historia"]
    "electricity": ["vijiji vyote vitapata umeme", "Tutaleta transfoma na nguzo", "stima haitakatika tena", "kila kaya itaunganishwa kwenye gridi"]
    "safety": ["tutamaliza majambazi eneo hili", "Nitajenga kituo cha polisi", "mtalala bila kuogopa wezi", "tutaongeza askari na doria"]
    "better crop prices": ["tutanunua mahindi kwa bei nzuri", "Wakulima wa pamba watalipwa zaidi", "bei ya korosho itapanda mkinichagua", "kilo ya kahawa itafika mia mbili"]
  none: ["nitajenga uwanja wa ndege", "asanteni kwa kunisikiliza"]
- kind: sorting
  language: sw
  question: "Which pest is the farmer describing?"
  candidates:
    "caterpillars": "Larvae and worms that chew plants."
    "locusts": "Swarming locusts and grasshoppers."
    "termites": "White ants."
    "birds": "Birds that eat grain or fruit."
    "rodents": "Rats and moles."
    "monkeys": "Monkeys and baboons."
  examples:
    "caterpillars": ["viwavi wa kijani wako kwenye kabichi", "Funza wanatoboa vitumba vya pamba", "kiwavi amejificha ndani ya hindi", "viwavijeshi wamerudi tena shambani"]
    "locusts": ["kundi la nzige limetua kwetu", "Panzi wengi wanakula majani", "nzige wamefunika anga na mashamba", "nifukuze vipi nzige kwenye malisho"]
    "termites": ["mchwa wanaangusha mahindi", "Kuna kichuguu katikati ya shamba", "dawa ya mchwa kwenye miti", "mchwa wamekula vipando vya miwa"]
    "birds": ["ndege wanadonoa alizeti", "Kwelea wamevamia mpunga", "kunguru wanafukua mbegu", "nashinda shambani kuamia ndege"]
    "rodents": ["panya wanakula karanga ardhini", "Fuko anakata mizizi ya viazi", "nitege vipi panya shambani", "mashimo ya panya kila mahali"]
    "monkeys": ["tumbili wanaiba ndizi zangu", "Nyani wamemaliza mahindi", "ngedere wanatoka msituni kula maembe", "kima wanaharibu mapapai"]
  none: ["tembo amevunja uzio", "mbolea imepanda bei"]
- kind: sorting
  language: sw
  question: "Mfugaji anaeleza nini kuhusu mnyama wake?"
  candidates: ["amezaa", "anaumwa", "amekufa", "ameuzwa", "amepotea", "amepona"]
  examples:
    "amezaa": ["ng'ombe amepata ndama jike leo", "Mbuzi kaleta mapacha usiku", "nguruwe amezaa watoto nane", "kondoo amezaa salama asubuhi"]
    "anaumwa": ["ng'ombe ana homa na hali", "Mbuzi anatetemeka na kuhara", "punda ni mgonjwa tangu juzi", "ndama anakohoa na amedhoofika"]
    "amekufa": ["nimekuta mzoga wa mbuzi zizini", "Ng'ombe wangu amekufa ghafla", "ndama amekata roho alfajiri", "tumemfukia kondoo aliyekufa jana"]
    "ameuzwa": ["nimemuuza fahali mnadani", "Mchinjaji amenunua mbuzi wangu", "nimepata elfu hamsini kwa ng'ombe", "mteja amelipa na kumchukua nguruwe"]
    "amepotea": ["kondoo hakurudi kutoka malishoni", "Namtafuta ng'ombe wangu siku tatu", "mbuzi amekata kamba simwoni", "sijui punda ameenda wapi"]
    "amepona": ["baada ya sindano ng'ombe yuko sawa", "Mbuzi amepata nafuu anakula tena", "dawa imesaidia ndama ni mzima", "homa imeisha kondoo amerudia afya"]
  none: ["nataka kujenga zizi", "mvua imekatika"]
- kind: sorting
  language: sw
  question: "Where was the message most likely written?"
  candidates: ["hospital", "school", "market", "bank", "place of worship", "farm", "stadium"]
  examples:
    "hospital": ["niko wodini nasubiri daktari", "Muuguzi ananichoma sindano sasa", "tuko foleni ya vipimo vya damu", "mgonjwa ameingia chumba cha upasuaji"]
    "school": ["mwalimu ameingia darasani tutaongea baadaye", "Tuko mstarini na wanafunzi wote", "kengele imelia kipindi kinaanza", "niko ofisi ya mwalimu mkuu"]
    "market": ["nanunua nyanya hapa kwa mama mboga", "Wachuuzi wengi leo, bei nzuri", "napatana bei ya samaki gengeni", "niko sokoni nikuletee nini"]
    "bank": ["niko kaunta naweka hundi", "Keshia anahesabu pesa zangu", "najaza fomu ya kufungua akaunti", "nasubiri kutoa fedha hapa tawini"]
    "place of worship": ["ibada imeanza nitakupigia baadaye", "Imamu anatoa hotuba ya Ijumaa", "tuko kwenye misa padri anahubiri", "niko msikitini tunaswali"]
    "farm": ["tunapalilia mahindi jua ni kali", "Niko shambani navuna maharage", "nalisha ng'ombe kisha nikamue", "tunapanda mbegu hapa bondeni"]
    "stadium": ["mashabiki wanashangilia goli hapa", "Wachezaji wanaingia uwanjani sasa", "niko jukwaani mechi inaanza", "refa amepuliza filimbi mbele yetu"]
  none: ["niko kitandani nimeamka sasa", "ndege yetu inakaribia kupaa"]
- kind: sorting
  language: sw
  question: "What does the sender want to do on the farm marketplace?"
  candidates:
    "sell": "Offers produce or animals."
    "buy": "Wants to purchase something."
    "check a price": "Only asks what the going rate is."
    "hire": "Wants to rent land or equipment."
    "complain": "Reports a bad deal."
  examples:
    "sell": ["nauza mahindi gunia hamsini Eldoret", "Nina kuku thelathini wa kuuza", "maharage yapo karibuni wateja", "ng'ombe wa maziwa anauzwa", "nauza vitunguu kwa jumla"]
    "buy": ["nanunua ufuta tani mbili", "Nataka kununua mbuzi kumi", "nani ananiuzia mayai trei ishirini", "nahitaji kuagiza mchele kilo mia"]
    "check a price": ["bei ya viazi leo ikoje", "Kilo ya mbaazi ni ngapi sasa", "naomba kujua bei ya ndizi", "mtama unaendaje sokoni wiki hii"]
    "hire": ["nataka kukodi trekta siku mbili", "Natafuta shamba la kukodisha", "nikodishe pampu kwa wiki", "nahitaji kukodi mashine ya kuvuna"]
    "complain": ["mnunuzi amechukua mzigo hajalipa", "Nimeuziwa mbegu mbovu", "nilitapeliwa na dalali wenu", "magunia yalifika yakiwa pungufu"]
  none: ["mvua imenyesha usiku", "shikamoo bibi"]
- kind: sorting
  language: sw
  question: "Maoni haya ni ya aina gani?"
  candidates:
    "sifa": "Mwandishi anapongeza au ameridhika."
    "lalamiko": "Mwandishi hajaridhika."
    "pendekezo": "Mwandishi anatoa wazo la kuboresha."
    "swali": "Mwandishi anataka taarifa."
  examples:
    "sifa": ["kipindi chenu ni kizuri mno", "Mtangazaji anajua kazi yake", "nimeipenda sana makala hii", "hamjawahi kuniangusha, hongereni", "huduma ya haraka na bora"]
    "lalamiko": ["sauti ni mbaya haisikiki", "Matangazo yamezidi yanachosha", "mmenikata pesa bila sababu", "sijaridhika na majibu yenu", "kila siku mnaharibu tu"]
    "pendekezo": ["ingekuwa vizuri muongeze muda", "Nashauri mwalike wataalamu zaidi", "napendekeza kipindi kianze jioni", "mngeweka pia habari za vijijini", "jaribuni kutumia lugha rahisi"]
    "swali": ["kipindi kinaanza saa ngapi", "Mgeni wa leo anaitwa nani", "mnapatikana masafa gani Tanga", "marudio ni siku gani", "studio zenu ziko wapi"]
- kind: sorting
  language: sw
  question: "Which farming topic is the phrase from?"
  candidates:
    "Pest control": "Killing insects on crops."
    "Fertiliser use": "Feeding crops."
    "Seed choice": "Varieties and seed."
    "Forecast": "Coming weather."
    "Marketing": "Selling produce."
    "Credit": "Farm loans."
    "Herding": "Grazing animals."
  examples:
    "Pest control": ["kuua wadudu", "viuatilifu", "kunyunyizia sumu", "kudhibiti viwavi", "mtego wa nzi", "wadudu waharibifu"]
    "Fertiliser use": ["mbolea asili", "kuweka samadi", "virutubisho", "mbolea ya kukuzia", "kutia urea", "kurutubisha udongo"]
    "Seed choice": ["mbegu bora", "mbegu chotara", "aina mpya", "mbegu asili", "mbegu zilizothibitishwa", "kuchagua mbegu"]
    "Forecast": ["utabiri", "mvua kesho", "itanyesha", "mawingu mazito", "joto kali", "upepo utavuma"]
    "Marketing": ["bei sokoni", "wanunuzi", "kuuza mazao", "wateja", "soko la jumla", "madalali"]
    "Credit": ["mkopo nafuu", "kulipa deni", "riba kubwa", "marejesho", "mkopaji", "kukopesha"]
    "Herding": ["kuchunga mbuzi", "wafugaji", "kundi la ng'ombe", "malishoni", "kunywesha mifugo", "kuswaga kondoo"]
  none: ["kucheza karata", "meza ndefu"]
- kind: yes-no
  language: sw
  pairs:
    - ["Did the chicks survive?", "Vifaranga wote wako hai.", "Vifaranga wote wamekufa."]
    - ["Does the farmer irrigate?", "Namwagilia mboga kila siku.", "Simwagilii mboga, nategemea mvua."]
    - ["Is the soil fertile?", "Udongo wangu una rutuba nyingi.", "Udongo wangu hauna rutuba."]
    - ["Did the vet come?", "Daktari wa mifugo alikuja jana.", "Daktari wa mifugo hakuja jana."]
    - ["Does the message give a price?", "Nauza mahindi shilingi elfu tatu.", "Nauza mahindi gunia tatu."]
    - ["Is the writer employed?", "Nina kazi nzuri mjini.", "Natafuta kazi nzuri mjini."]
    - ["Has the strike ended?", "Mgomo wa walimu umeisha.", "Mgomo wa walimu unaendelea."]
    - ["Je, familia ina chakula?", "Tuna chakula cha kutosha nyumbani.", "Hatuna chakula chochote nyumbani."]
