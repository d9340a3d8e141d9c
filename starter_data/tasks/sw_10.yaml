# Model-written and model-labelled training tasks.
- kind: sorting
  language: sw
  question: "What is the query type?"
  candidates:
    "Plant Protection": "Pests and diseases of crops."
    "Nutrient Management": "Manure and fertiliser use."
    "Varieties": "Which seed to choose."
    "Water Management": "Irrigation and drainage."
    "Animal Husbandry": "Care of livestock."
    "Market Information": "Prices and buyers."
    "Government Support": "Subsidies and public programmes."
  examples:
    "Plant Protection": ["nizuie vipi wadudu kwenye kunde", "Ugonjwa gani unakausha nyanya", "dawa ya nzi wa matunda", "mahindi yana funza kwenye moyo"]
    "Nutrient Management": ["mpunga unahitaji mbolea gani", "Naweza kuchanganya samadi na DAP", "niweke urea kabla au baada ya mvua", "mbolea ya maji inafaa mboga?"]
    "Varieties": ["mbegu ipi inafaa eneo kame", "Aina bora ya viazi ni ipi", "maharage gani hukomaa haraka", "nichague mbegu gani ya alizeti"]
    "Water Management": ["nimwagilie mara ngapi kwa wiki", "Maji yametuama shambani niyatoeje", "umwagiliaji wa matone unafanyaje kazi", "nipandishe vipi maji kutoka mtoni"]
    "Animal Husbandry": ["ndama akatwe pembe lini", "Mbuzi mwenye mimba atunzweje", "nguruwe wadogo wanakufa kwa nini", "kondoo wapewe dawa ya minyoo lini"]
    "Market Information": ["ufuta kilo ni bei gani Lindi", "Wanunuzi wa soya wako wapi", "nipe bei ya kabichi Nairobi", "mahindi yanauzwaje soko la Kibaigwa"]
    "Government Support": ["nitapataje ruzuku ya serikali", "Usajili wa wakulima unafanyika wapi", "vocha za wizara zitatolewa lini", "kaunti ina mpango gani kusaidia wakulima"]
  none: ["kesho kutakuwa na jua?", "nataka kujua matokeo ya mechi"]
- kind: sorting
  language: sw
  question: "What does the user ask the phone assistant for?"
  candidates: ["play music", "set an alarm", "weather forecast", "call or message someone", "directions", "news", "a recipe"]
  examples:
    "play music": ["cheza wimbo wa taarab", "Nataka kusikiliza muziki wa injili", "weka nyimbo za bongo fleva", "nichezee albamu ninayoipenda"]
    "set an alarm": ["niamshe saa kumi na mbili", "Weka kengele ya kesho asubuhi", "tega kengele baada ya saa moja", "nataka kuamshwa alfajiri"]
    "weather forecast": ["leo kutanyesha mvua?", "Hali ya hewa Mombasa ikoje", "nje kuna baridi kiasi gani", "nibebe mwavuli kesho?"]
    "call or message someone": ["mpigie mama simu", "Tuma ujumbe kwa kaka yangu", "mwandikie bosi kwamba nitachelewa", "piga namba ya dada"]
    "directions": ["nionyeshe njia ya kwenda hospitali", "Nitafikaje stendi ya mabasi", "nipite barabara gani hadi mjini", "nielekeze benki iliyo karibu"]
    "news": ["nisomee habari za leo", "Nini kimetokea duniani asubuhi hii", "vichwa vya magazeti vinasemaje", "nipe taarifa mpya za kitaifa"]
    "a recipe": ["nipikeje maandazi", "Viungo vya biriani ni vipi", "nifundishe kuoka keki", "mapishi ya ndizi na nyama"]
  none: ["zima taa za sebuleni", "tano mara saba ni ngapi"]
- kind: sorting
  language: sw
  question: "What loss is the farmer claiming on the insurance?"
  candidates:
    "Drought": "Crop failed for lack of rain."
    "Excess rain": "Floods or waterlogging."
    "Pest attack": "Insects destroyed the crop."
    "Animal death": "Insured livestock died."
    "Fire": "Crop or store burnt."
    "Theft": "Property was stolen."
  examples:
    "Drought": ["mahindi yamekauka kwa kukosa mvua", "Jua limeua maharage yote", "ukame umeninyima mavuno", "haikunyesha tangu nipande mtama"]
    "Excess rain": ["mpunga umesombwa na mafuriko", "Mvua nyingi imeozesha vitunguu", "shamba limejaa maji wiki mbili", "mto ulifurika ukafunika mazao"]
    "Pest attack": ["nzige wamekula ekari zote", "Viwavi wameharibu mahindi yangu", "wadudu wamemaliza pamba", "nyanya zote zimeliwa na funza"]
    "Animal death": ["ng'ombe wangu amekufa jana", "Mbuzi sita wamekufa kwa ugonjwa", "ndama amekutwa amekufa zizini", "kideri kimeua kuku wote"]
    "Fire": ["ghala limeungua na mavuno yote", "Moto umechoma shamba la miwa", "banda limeteketea usiku", "ngano iliwaka moto kabla ya kuvunwa"]
    "Theft": ["pampu yangu imeibwa shambani", "Wezi wamechukua ng'ombe wawili", "nimeibiwa magunia ya kahawa", "majambazi wametoroka na trekta"]
  none: ["nataka kujiunga na bima", "shule zinafunguliwa lini"]
- kind: sorting
  language: sw
  question: "Mzazi anazungumzia jambo gani la shule?"
  candidates:
    "ada": "Malipo ya shule."
    "mitihani": "Alama na matokeo."
    "chakula": "Milo ya wanafunzi."
    "nidhamu": "Tabia na adhabu."
    "majengo": "Madarasa na vyoo."
    "usafiri": "Kufika shuleni na kurudi."
  examples:
    "ada": ["karo imepanda sina pesa", "Naomba kulipa kwa awamu", "michango ya shule ni mingi", "nadaiwa shilingi ngapi muhula huu"]
    "mitihani": ["mwanangu amepata alama za chini", "Matokeo yatatoka lini", "binti amefaulu masomo yote", "ameshika nafasi ya kwanza darasani"]
    "chakula": ["watoto hawapewi uji asubuhi", "Wanakula ugali na maharage kila siku", "mlo wa mchana hautoshi", "wanafunzi wanashinda na njaa"]
    "nidhamu": ["mtoto amechapwa viboko", "Amesimamishwa kwa kupigana", "wanafunzi wanatoroka na kuvuta bangi", "kijana wangu haheshimu walimu"]
    "majengo": ["paa la darasa linavuja", "Vyoo vya shule vimebomoka", "kuta zina nyufa kubwa", "bweni halina madirisha"]
    "usafiri": ["basi la shule linachelewa", "Watoto wanatembea kilomita nane", "makondakta wanakataa kubeba wanafunzi", "gari halikumrudisha mtoto nyumbani"]
  none: ["sare mpya ni rangi gani", "mbolea imeisha dukani"]
- kind: sorting
  language: sw
  question: "Which minor crop group is the grower asking about?"
  candidates:
    "Oilseeds": "Sunflower, sesame and groundnut."
    "Spices": "Ginger, cloves, cardamom and the like."
    "Tree nuts and palms": "Cashew, macadamia and coconut."
    "Fodder": "Grass grown for animals."
    "Flowers": "Ornamentals for sale."
    "Fibre": "Cotton and sisal."
  examples:
    "Oilseeds": ["alizeti ipandwe mwezi gani", "Ufuta huvunwa baada ya siku ngapi", "karanga zangu hazina punje", "mbegu gani hutoa mafuta mengi"]
    "Spices": ["tangawizi inastawi wapi", "Bei ya karafuu Pemba", "nataka kulima iliki na mdalasini", "pilipili manga huzaa lini"]
    "Tree nuts and palms": ["mikorosho yangu haizai", "Minazi inaangusha nazi changa", "miche ya makadamia inauzwa wapi", "korosho zikaushwe siku ngapi"]
    "Fodder": ["nipande nyasi gani za ng'ombe", "Matete ya mifugo yakatwe lini", "mbegu za majani ya malisho zipo?", "nataka kulima lusina ya mbuzi"]
    "Flowers": ["waridi zinauzwa wapi nje ya nchi", "Nataka kulima maua ya mapambo", "maua yakikatwa yatunzweje yasinyauke", "soko la maua ya harusi"]
    "Fibre": ["pamba ichumwe wakati gani", "Mkonge unakatwa baada ya miaka mingapi", "bei ya katani imepanda?", "vitumba vya pamba vinaanguka"]
  none: ["mahindi ya kuchoma yana soko?", "pikipiki yangu haina breki"]
- kind: sorting
  language: sw
  question: "What life event is the person sharing?"
  candidates: ["a birth", "a wedding", "a death", "a new job", "graduation", "a journey", "an illness"]
  examples:
    "a birth": ["mke wangu amejifungua mtoto wa kike", "Tumepata mapacha leo alfajiri", "karibu duniani mwanangu", "dada amezaa salama jana usiku"]
    "a wedding": ["tumefunga ndoa leo kanisani", "Harusi yetu ilipendeza sana", "hatimaye nimeolewa jamani", "kaka ameoa, bibi harusi mrembo"]
    "a death": ["babu ameaga dunia asubuhi", "Tumemzika rafiki yetu leo", "nimefiwa na mama yangu", "mjomba amefariki, msiba uko nyumbani"]
    "a new job": ["nimeajiriwa benki naanza Jumatatu", "Leo siku yangu ya kwanza kazini", "nimesaini mkataba na mwajiri mpya", "hatimaye nimepata ajira serikalini"]
    "graduation": ["nimehitimu chuo kikuu leo", "Mahafali yetu yalifana sana", "nimetunukiwa shahada ya sheria", "miaka minne ya masomo imekamilika"]
    "a journey": ["nasafiri kwenda Zanzibar kesho", "Ndege imetua salama Kigali", "niko kwenye treni kuelekea Mombasa", "safari ya Kigoma ilikuwa ndefu"]
    "an illness": ["nimelazwa hospitali tangu juzi", "Nimepimwa nina malaria", "naumwa sana mniombee", "daktari amesema nina vidonda vya tumbo"]
  none: ["nimenunua kiwanja leo", "chai imepoa"]
- kind: sorting
  language: sw
  question: "What does the dairy farmer's SMS concern?"
  candidates:
    "Yield": "How much milk the cow gives."
    "Milk quality": "Sour, dirty or watered milk."
    "Payment": "Money for milk delivered."
    "Collection": "Pickup and transport of milk."
    "Insemination": "Getting the cow in calf."
    "Fodder": "Grass, hay and meal."
  examples:
    "Yield": ["ng'ombe anatoa lita tatu tu", "Maziwa yameongezeka hadi lita ishirini", "nakamua kidogo kuliko mwezi jana", "nifikisheje lita kumi na tano"]
    "Milk quality": ["maziwa yanaganda haraka", "Wamesema maziwa yangu yana maji", "maziwa yana harufu mbaya", "yamekataliwa kwa sababu yamechacha"]
    "Payment": ["sijalipwa maziwa ya mwezi jana", "Pesa zitaingia tarehe ngapi", "mbona mmenikata shilingi mia tano", "malipo yangu ni pungufu"]
    "Collection": ["gari la maziwa halijapita leo", "Mtakuja kuchukua saa ngapi", "kituo cha kukusanyia kimehamia wapi", "mbebaji wa pikipiki ameacha mitungi yangu"]
    "Insemination": ["ng'ombe yuko kwenye joto leteni mbegu", "Nimempandisha mara tatu hashiki mimba", "nahitaji mtaalamu wa uhimilishaji", "dume gani ni bora kumpanda"]
    "Fodder": ["nyasi zimeisha nimlishe nini", "Naweza kumpa mabua ya mahindi", "nitengeneze vipi sileji", "pumba kilo ngapi kwa siku"]
  none: ["ng'ombe ana kupe wengi", "mwanangu amehitimu leo"]
- kind: sorting
  language: sw
  question: "Which heading do these words go under?"
  candidates: ["planting", "harvest", "animal health", "profit and loss", "courts", "housing", "clothes", "food and drink"]
  examples:
    "planting": ["kupanda mbegu", "miche", "kitalu", "kusia", "upanzi", "kupandikiza"]
    "harvest": ["kuvuna", "mavuno", "kuchuma matunda", "uvunaji", "wavunaji", "nimevuna"]
    "animal health": ["kupe", "kideri", "chanjo ya mifugo", "josho", "ndigana", "kimeta"]
    "profit and loss": ["faida", "hasara", "gharama", "kipato", "matumizi", "mapato"]
    "courts": ["kesi", "jaji", "wakili", "hukumu", "mshtakiwa", "ushahidi"]
    "housing": ["nyumba", "makazi", "mpangaji", "chumba", "ghorofa", "sebule"]
    "clothes": ["nguo", "shati", "gauni", "suruali", "mavazi", "koti"]
    "food and drink": ["ugali", "wali", "chapati", "uji", "vinywaji", "mkate"]
  none: ["nyota", "filimbi"]
- kind: yes-no
  language: sw
  pairs:
    - ["Is the goat eating?", "Mbuzi anakula majani vizuri.", "Mbuzi hali majani kabisa."]
    - ["Has the farmer found a buyer?", "Nimepata mnunuzi wa vitunguu.", "Natafuta mnunuzi wa vitunguu."]
    - ["Is the fertiliser expensive?", "Mbolea ni ghali sana huku.", "Mbolea ni bei nafuu huku."]
    - ["Did the rains come early?", "Mvua zimewahi mwaka huu.", "Mvua zimechelewa mwaka huu."]
    - ["Is the message about livestock?", "Nataka dawa ya kondoo wangu.", "Nataka dawa ya kabichi zangu."]
    - ["Has the patient recovered?", "Mgonjwa amepona na kurudi nyumbani.", "Mgonjwa amezidiwa na kurudi hospitalini."]
    - ["Did parliament pass the bill?", "Bunge limepitisha muswada wa fedha.", "Bunge limekataa muswada wa fedha."]
    - ["Je, barabara inapitika?", "Barabara ni nzuri, magari yanapita.", "Barabara ni mbovu, magari hayapiti."]
