# Model-written and model-labelled training tasks.
- kind: sorting
  language: sw
  question: "What is the farmer's SMS about?"
  candidates:
    "livestock": "Cows, goats, sheep and their care."
    "weather": "Rain, drought, wind and forecasts."
    "market": "Prices, buyers and selling produce."
    "loans": "Borrowing money and paying it back."
    "crop pests": "Insects that damage plants, and spraying."
    "soil fertility": "Fertiliser, manure and the state of the soil."
  examples:
    "livestock": ["ng'ombe wangu hatoi maziwa ya kutosha", "Mbuzi anaharisha nimpe dawa gani?", "ndama aache kunyonya baada ya miezi mingapi", "kondoo wangu hawali nyasi", "Nataka kufuga ngombe wa maziwa"]
    "weather": ["mvua itaanza lini huku Kitui", "Je kesho kutakuwa na upepo mkali?", "ukame huu utaisha mwezi gani", "naomba utabiri wa hali ya hewa"]
    "market": ["bei ya mahindi ni ngapi leo", "Natafuta mnunuzi wa nyanya zangu", "nitauza wapi gunia kumi za maharage", "soko la vitunguu liko wapi Arusha"]
    "loans": ["nitapata wapi mkopo wa kilimo", "Riba ya benki ni asilimia ngapi?", "nimeshindwa kulipa deni mwezi huu", "nataka kukopa pesa ninunue mbegu"]
    "crop pests": ["viwavi wanakula majani ya mahindi", "Dawa gani inaua wadudu kwenye kabichi", "nzige wamevamia shamba langu", "vidukari wamejaa kwa sukuma nifanyeje"]
    "soil fertility": ["mbolea gani ni nzuri kwa viazi", "Udongo wangu hauna rutuba", "niweke samadi kiasi gani kwa ekari", "nitumie DAP au urea kukuzia"]
  none: ["trekta langu limeharibika injini", "mechi itaanza saa ngapi leo"]
- kind: sorting
  language: sw
  question: "Which segment of the radio bulletin does this headline go in?"
  candidates:
    "Politics": "Parties, elections and parliament."
    "Sport": "Matches, athletes and teams."
    "Health": "Illness, hospitals and medicine."
    "Schools": "Pupils, teachers and exams."
    "Crime and Courts": "Police, theft and trials."
    "Economy": "Trade, tax, banks and prices."
    "Music and Film": "Artists, songs and shows."
  examples:
    "Politics": ["Wabunge wa upinzani wasusia kikao cha bunge", "Chama tawala chamteua mgombea urais", "Tume yatangaza tarehe ya uchaguzi mkuu", "Rais afanya mabadiliko baraza la mawaziri"]
    "Sport": ["Simba yaifunga Yanga mabao mawili", "Kocha wa timu ya taifa ajiuzulu", "Mwanariadha wa Kenya ashinda mbio za Berlin", "Wachezaji waanza mazoezi kabla ya fainali"]
    "Health": ["Wagonjwa wa kipindupindu waongezeka Mwanza", "Hospitali ya rufaa yakosa dawa", "Watoto kupewa chanjo ya surua", "Madaktari waonya kuhusu ugonjwa wa kisukari"]
    "Schools": ["Matokeo ya mtihani kidato cha nne yatangazwa", "Shule kufunguliwa wiki ijayo", "Serikali kuajiri walimu elfu kumi", "Wanafunzi wakosa madawati na vitabu"]
    "Crime and Courts": ["Polisi wawakamata majambazi watatu", "Mahakama yamhukumu mwizi miaka saba jela", "Mshukiwa wa mauaji afikishwa kortini", "Mwalimu auawa kwa kupigwa risasi"]
    "Economy": ["Thamani ya shilingi yashuka dhidi ya dola", "Wafanyabiashara walalamikia kodi mpya", "Benki kuu yapandisha riba", "Uchumi wakua kwa asilimia tano"]
    "Music and Film": ["Msanii atoa wimbo mpya wa mapenzi", "Filamu ya Kitanzania yashinda tuzo", "Tamasha la muziki lavutia maelfu Zanzibar", "Mwimbaji wa taarab azindua albamu"]
  none: ["Mvua kubwa kunyesha pwani kesho", "Jinsi ya kupika wali wa nazi"]
- kind: sorting
  language: sw
  question: "Which animal is the keeper asking about?"
  candidates: ["cattle", "chickens", "goats and sheep", "pigs", "bees", "fish", "rabbits"]
  examples:
    "cattle": ["ng'ombe ana uvimbe kwenye kiwele", "ndama wangu amekataa kunywa maziwa", "Fahali bora anapatikana wapi", "ngombe hubeba mimba miezi mingapi"]
    "chickens": ["kuku wangu wameacha kutaga mayai", "Vifaranga wanakufa kwa baridi", "jogoo mmoja anatosha mitetea wangapi", "chanjo ya kideri hutolewa lini"]
    "goats and sheep": ["mbuzi wangu anakohoa usiku", "Kondoo ananyolewa manyoya lini?", "natafuta beberu wa mbegu", "mbuzi wa maziwa hula nini"]
    "pigs": ["nguruwe amezaa watoto kumi", "Chakula cha kunenepesha nguruwe ni kipi", "banda la nguruwe liwe na ukubwa gani", "nguruwe wangu wana homa kali"]
    "bees": ["nyuki wamehama kwenye mzinga", "Asali huvunwa mwezi gani?", "nitundike mizinga wapi shambani", "nataka kuanza ufugaji wa nyuki"]
    "fish": ["samaki wanakufa kwenye bwawa", "Vifaranga vya sato vinauzwa wapi", "kambale hula chakula gani", "nilishe samaki mara ngapi kwa siku"]
    "rabbits": ["sungura wangu ana vidonda masikioni", "Sungura huzaa mara ngapi kwa mwaka", "naweza kulisha sungura majani ya kabichi", "nijenge vipi kibanda cha sungura"]
  none: ["punda wangu anachechemea mguu", "mahindi yangu yamekauka"]
- kind: sorting
  language: sw
  question: "Which feeling does the post show?"
  candidates:
    "joy": "The writer is happy or celebrating."
    "anger": "The writer is furious or fed up."
    "sadness": "Grief, loss or loneliness."
    "fear": "The writer is scared or worried."
    "surprise": "The writer is astonished by something unexpected."
  examples:
    "joy": ["nimefurahi sana leo jamani", "Nina furaha tele nimepata kazi!", "raha iliyoje kuwa nyumbani na familia", "tunasherehekea ushindi, siku nzuri sana", "moyo wangu umejaa furaha"]
    "anger": ["nimekasirika sana na hawa watu", "Acheni ujinga, mnatuudhi kila siku!", "nina hasira mpaka natetemeka", "upuuzi mtupu, wezi wakubwa nyie", "hii tabia inanikera sana"]
    "sadness": ["nina huzuni kubwa moyoni", "Nimelia usiku kucha, mama ametuacha", "inasikitisha sana kumpoteza rafiki", "niko mpweke, machozi hayakauki", "msiba huu umetuachia majonzi"]
    "fear": ["naogopa kutoka nje usiku", "Nina wasiwasi mtoto hajarudi nyumbani", "tunaishi kwa hofu kubwa hapa", "hii hali inatisha, sijui tutapona", "woga umenishika nasikia risasi nje"]
    "surprise": ["nimeshangaa sana kumbe ni yeye", "Eh! siamini macho yangu", "ajabu kweli sikutarajia kabisa", "heh kumbe ni mapacha? maajabu!", "nimebaki mdomo wazi kwa mshangao"]
  none: ["mkutano utaanza saa tatu asubuhi", "duka liko karibu na stendi"]
- kind: sorting
  language: sw
  question: "Mkulima anauliza kuhusu kazi gani?"
  candidates:
    "kuandaa shamba": "Kulima na kusafisha ardhi kabla ya msimu."
    "kupanda": "Kuweka mbegu au miche ardhini."
    "palizi": "Kuondoa magugu shambani."
    "umwagiliaji": "Kuipa mimea maji."
    "kuvuna": "Kutoa mazao yaliyokomaa shambani."
    "kuhifadhi": "Kutunza mazao ghalani baada ya mavuno."
  examples:
    "kuandaa shamba": ["nilime kwa trekta au jembe la ng'ombe", "Nifyeke vichaka mwezi gani?", "nataka kung'oa visiki kabla ya kulima", "plau iende kina gani ardhini"]
    "kupanda": ["niweke mbegu ngapi kila shimo", "Nafasi kati ya mistari ya mahindi ni ipi", "nipande maharage lini", "miche ihamishwe shambani baada ya wiki ngapi"]
    "palizi": ["magugu yamejaa kwenye mpunga", "Nipalilie mahindi mara ngapi?", "dawa ya kuua nyasi shambani", "kwekwe zinasonga mimea yangu"]
    "umwagiliaji": ["nimwagilie nyanya asubuhi au jioni", "Pampu gani itavuta maji mtoni", "nataka kuweka mabomba ya matone", "vitunguu vinahitaji maji kiasi gani"]
    "kuvuna": ["nitajuaje mahindi yamekomaa", "Viazi huchimbwa baada ya miezi mingapi", "nichume kahawa ikiwa nyekundu?", "mpunga uko tayari kukatwa lini"]
    "kuhifadhi": ["mahindi yanaoza ndani ya ghala", "Magunia gani yanatunza nafaka muda mrefu", "nitunze vipi maharage stoo mwaka mzima", "panya wanatoboa magunia ghalani"]
  none: ["bei ya mpunga imeshuka sokoni", "simu yangu imepotea"]
- kind: sorting
  language: sw
  question: "Which county department should get this citizen's message?"
  candidates:
    "Water": "Taps, wells and drinking water."
    "Roads": "Potholes, bridges and traffic."
    "Electricity": "Power cuts, poles and meters."
    "Waste": "Rubbish collection and dirty streets."
    "Security": "Thieves, gangs and patrols."
    "Land": "Title deeds, plots and boundaries."
  examples:
    "Water": ["hatuna maji wiki ya pili sasa", "Bomba limepasuka karibu na shule", "kisima cha kijiji kimekauka", "tunaomba maji safi ya kunywa"]
    "Roads": ["barabara yetu imejaa mashimo", "Daraja limevunjika magari hayapiti", "mtatuwekea lami lini", "foleni ya magari ni ndefu kila asubuhi"]
    "Electricity": ["umeme umekatika tangu jana", "Transfoma imeungua tuko gizani", "stima inapotea kila jioni", "mita ya luku inakataa tokeni"]
    "Waste": ["takataka hazijazolewa mwezi mzima", "Uchafu umerundikana sokoni unanuka", "watu wanatupa taka barabarani", "tunahitaji mapipa ya taka mtaani"]
    "Security": ["wezi wanavunja nyumba kila usiku", "Tunaomba polisi wafanye doria", "vijana wenye mapanga wanapora watu", "hakuna usalama, nimeibiwa simu tena"]
    "Land": ["sijapata hati ya kiwanja changu", "Jirani amesogeza mpaka wa shamba", "ardhi yetu imenyakuliwa na tajiri", "lini mtakuja kupima viwanja"]
  none: ["zahanati haina muuguzi", "heri ya mwaka mpya wote"]
- kind: sorting
  language: sw
  question: "What kind of crop is the message about?"
  candidates:
    "Cereals": "Maize, rice, wheat, sorghum and millet."
    "Pulses": "Beans, peas and other legumes."
    "Roots and Tubers": "Cassava, potatoes and yams."
    "Vegetables": "Tomatoes, onions, cabbage and greens."
    "Fruit": "Mangoes, oranges, avocados and the like."
    "Cash crops": "Coffee, tea, cotton, cane or tobacco."
  examples:
    "Cereals": ["mahindi yangu yana majani ya njano", "Mbegu bora ya mpunga ni ipi", "ndege wanakula mtama shambani", "ngano hukomaa kwa siku ngapi", "nauza gunia tano za ulezi"]
    "Pulses": ["maharagwe yanaangusha maua", "Bei ya mbaazi imepanda", "nipande kunde mwezi gani", "ndengu zinahitaji mvua kiasi gani"]
    "Roots and Tubers": ["mihogo inaoza ardhini", "Natafuta mbegu ya viazi mviringo", "viazi vitamu huvunwa lini", "magimbi yanapenda udongo gani"]
    "Vegetables": ["nyanya zangu zinanyauka", "Wadudu wanatoboa kabichi", "nataka kulima vitunguu na karoti", "mchicha na sukuma wiki zina soko?"]
    "Fruit": ["maembe yanaanguka kabla ya kuiva", "Miche ya parachichi inauzwa wapi", "machungwa yangu ni madogo sana", "nina mananasi na mapapai ya kuuza"]
    "Cash crops": ["kahawa ipogolewe lini", "Kiwanda hakijachukua majani chai yetu", "dawa ya pamba imechelewa", "miwa yangu iko tayari kukatwa"]
  none: ["kuku wangu wana mafua", "basi limechelewa kufika"]
- kind: sorting
  language: sw
  question: "What weather does the farmer report?"
  candidates:
    "drought": "No rain for a long time; things dry up."
    "flood": "Too much water covers fields or homes."
    "strong wind": "Gales knock down crops, trees or roofs."
    "cold": "Frost and low temperatures."
    "good rain": "Enough rain has come at the right time."
  examples:
    "drought": ["mvua haijanyesha miezi mitatu", "Ukame umekausha mazao yote", "kiangazi kirefu, mito imekauka", "jua kali hakuna hata tone la mvua"]
    "flood": ["mafuriko yamesomba mahindi yetu", "Mto umefurika hadi mashambani", "shamba lote limezama majini", "maji yamejaa nyumbani baada ya mvua"]
    "strong wind": ["upepo mkali umeangusha migomba", "Kimbunga kimeezua paa la ghala", "mahindi yamelazwa na upepo", "upepo umevunja matawi ya miembe"]
    "cold": ["baridi kali imeharibu viazi", "Asubuhi majani yalikuwa na barafu", "huku Njombe ni baridi sana usiku", "joto limeshuka mpaka nyuzi mbili"]
    "good rain": ["mvua imenyesha vizuri tumeanza kupanda", "Msimu huu mvua ni ya kutosha", "tunashukuru masika yamekuja kwa wakati", "mvua nzuri, mimea imestawi"]
  none: ["mbolea imepanda bei", "mtoto ameanza shule"]
- kind: sorting
  language: sw
  question: "Which topic does this word belong to?"
  candidates: ["farm animals", "weather", "money", "crops", "farm tools", "illness", "government", "sport"]
  examples:
    "farm animals": ["ng'ombe", "mbuzi", "kuku", "kondoo", "mifugo", "nguruwe"]
    "weather": ["mvua", "upepo", "ukame", "mawingu", "hali ya hewa", "jua kali"]
    "money": ["pesa", "mkopo", "fedha", "riba", "malipo", "akiba"]
    "crops": ["mahindi", "maharage", "mpunga", "mihogo", "mazao", "mtama"]
    "farm tools": ["jembe", "panga", "trekta", "shoka", "koleo", "toroli"]
    "illness": ["ugonjwa", "homa", "kikohozi", "maumivu", "kuhara", "saratani"]
    "government": ["serikali", "waziri", "bunge", "rais", "wizara", "gavana"]
    "sport": ["mpira", "mechi", "mchezaji", "riadha", "ligi kuu", "michezo"]
  none: ["kiatu", "dirisha"]
