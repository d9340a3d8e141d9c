# Model-written and model-labelled training tasks.
- kind: sorting
  language: sw
  question: "Which leaflet should we send this farmer?"
  candidates:
    "Raising pigs": "Pig feeding, housing and health."
    "Growing beans": "Beans from seed to harvest."
    "Bananas": "Managing a banana grove."
    "Safe use of chemicals": "Protecting people when spraying."
    "Keeping records": "Writing down costs and income."
    "Coping with drought": "Farming with little rain."
  examples:
    "Raising pigs": ["nguruwe hawaongezeki uzito", "Watoto wa nguruwe waachishwe lini", "nianze mradi wa nguruwe vipi", "nguruwe ale kilo ngapi kwa siku"]
    "Growing beans": ["maharage yapaliliwe mara ngapi", "Maharagwe yanahitaji mbolea?", "nipate vipi mavuno mengi ya maharage", "maharage ya kutambaa yanapandwaje"]
    "Bananas": ["niache migomba mingapi kwa shimo", "Ndizi zangu zina mikungu midogo", "machipukizi ya mgomba yapandwe lini", "ndizi gani zinafaa kupika"]
    "Safe use of chemicals": ["nivae nini nikinyunyizia sumu", "Dawa imeniingia machoni nifanyeje", "nitupe wapi chupa tupu za viuatilifu", "napata kizunguzungu nikipiga dawa"]
    "Keeping records": ["nitajuaje kama napata faida", "Niandike vipi gharama za shamba", "nataka daftari la mapato na matumizi", "nasahau hesabu za mauzo yangu"]
    "Coping with drought": ["mvua ni chache nilime nini", "Zao gani linavumilia ukame", "nitunze vipi unyevu wakati wa kiangazi", "eneo letu ni kame sana tufanyeje"]
  none: ["nataka kufuga nyuki", "nani ni rais wa Uganda"]
- kind: sorting
  language: sw
  question: "Choose the section for this news headline."
  candidates:
    "National affairs": "The president, parliament and ministries."
    "Money": "Firms, jobs and markets."
    "Sports": "Any game or race."
    "Showbiz": "Celebrities, music and television."
    "Wellbeing": "Health and the body."
    "Gadgets": "Technology and the internet."
  examples:
    "National affairs": ["Rais awaapisha mawaziri wapya Ikulu", "Spika aahirisha bunge hadi Februari", "Maseneta wajadili marekebisho ya katiba", "Waziri mkuu ajibu maswali ya wabunge"]
    "Money": ["Benki mbili zaungana kuongeza mtaji", "Kiwanda chapata hasara ya mabilioni", "Wajasiriamali wapewa mikopo ya biashara", "Bei ya mafuta yapandisha gharama za uzalishaji"]
    "Sports": ["Azam yatoka sare na Simba", "Harambee Stars yapata kocha mpya", "Malkia wa voliboli watinga fainali", "Wanariadha wazoa medali Olimpiki"]
    "Showbiz": ["Mwigizaji maarufu atangaza filamu mpya", "Wasanii wawania tuzo za muziki", "Mrembo atawazwa Miss Tanzania", "Rapa ajaza ukumbi kwa tamasha"]
    "Wellbeing": ["Usingizi wa kutosha hulinda moyo", "Njia tano za kupunguza unene", "Fahamu dalili za kifua kikuu", "Uvutaji sigara huharibu mapafu"]
    "Gadgets": ["WhatsApp yaleta kipengele kipya", "Simu yenye betri ya wiki yazinduliwa", "Jinsi ya kulinda nenosiri mtandaoni", "Roboti mpya yaweza kuzungumza"]
  none: ["Mvua za vuli kuanza Oktoba", "Waumini wafanya hija Makka"]
- kind: sorting
  language: sw
  question: "What water source does the farm rely on?"
  candidates: ["rain only", "river", "well or borehole", "dam or pond", "piped supply", "lake"]
  examples:
    "rain only": ["tunategemea mvua pekee", "Isiponyesha hatulimi kabisa", "nalima wakati wa masika tu", "simwagilii, nasubiri maji ya Mungu"]
    "river": ["nachota maji mtoni kumwagilia", "Mto unapita kando ya shamba", "pampu inavuta kutoka mto Tana", "tumechepusha kijito hadi bustanini"]
    "well or borehole": ["nimechimba kisima futi hamsini", "Navuta maji kisimani kwa ndoo", "tuna kisima kirefu cha sola", "visima viwili vinatosha shamba langu"]
    "dam or pond": ["tunatumia bwawa la kijiji", "Lambo linatupa maji kiangazi chote", "namwagilia kutoka bwawani", "nina bwawa dogo lenye nailoni"]
    "piped supply": ["natumia maji ya bomba la idara", "Nalipa bili kumwagilia mboga", "mamlaka imetuunganishia bomba na mita", "nafungua bomba la nyumbani kunyeshea"]
    "lake": ["tunavuta maji Ziwa Victoria", "Shamba liko ufukweni mwa ziwa", "namwagilia kwa maji ya ziwani", "ziwa Naivasha ndilo chanzo chetu"]
  none: ["natumia mbolea ya samadi", "kaka yangu ni fundi"]
- kind: sorting
  language: sw
  question: "Mkulima anaomba ushauri kuhusu zao gani?"
  candidates: ["maize", "sorghum and millet", "sweet potato", "onion", "avocado", "sugarcane", "sunflower"]
  examples:
    "maize": ["mahindi yanakauka kabla ya kukomaa", "Mbegu ya mahindi ya nyanda za juu", "mahindi yangu ni mafupi sana", "nivune mahindi mabichi au makavu"]
    "sorghum and millet": ["mtama mweupe una soko?", "Uwele unahitaji mvua kiasi gani", "masuke ya mtama yamekuwa meusi", "ulezi hupandwa kwa mistari?"]
    "sweet potato": ["viazi vitamu vina wadudu ndani", "Marando ya viazi lishe yapo wapi", "matuta ya viazi vitamu yaweje", "nihifadhi vipi viazi vitamu"]
    "onion": ["vitunguu vinakauka ncha za majani", "Kitalu cha vitunguu kinatunzwaje", "kitunguu hakiweki tunguu kubwa", "vitunguu vyekundu hukomaa lini"]
    "avocado": ["parachichi aina ya hass inalipa?", "Miparachichi ipandwe umbali gani", "maparachichi yanadondoka machanga", "nibebeshe vipi mche wa parachichi"]
    "sugarcane": ["miwa hukatwa baada ya miezi mingapi", "Miwa yangu ni myembamba", "mbolea ya miwa ni ipi", "eka ya miwa hutoa tani ngapi"]
    "sunflower": ["alizeti inainamisha vichwa mapema", "Mbegu ya alizeti yenye mafuta mengi", "nikaushe alizeti siku ngapi", "alizeti ichanganywe na kunde?"]
  none: ["tumbaku ikaushwe vipi", "nimepoteza kitambulisho"]
- kind: sorting
  language: sw
  question: "What household worry does the respondent name?"
  candidates:
    "hunger": "Not enough food."
    "debt": "Owing money."
    "sickness": "A family member is unwell."
    "insecurity": "Fear of crime or attack."
    "joblessness": "No work."
    "poor housing": "The house is broken or crowded."
  examples:
    "hunger": ["tunakula mlo mmoja kwa siku", "Chakula kimeisha ndani kabisa", "njaa inatutesa mwaka huu", "watoto wanakunywa uji tu"]
    "debt": ["madeni yamenizidi kila mahali", "Nadaiwa na duka na benki", "nakopa huku kulipa kule", "wadai wanakuja kila asubuhi"]
    "sickness": ["mume wangu anaugua muda mrefu", "Mtoto ana homa kila wiki", "mama amelazwa na kisukari", "maradhi hayaishi nyumbani kwetu"]
    "insecurity": ["hatulali kwa kuogopa majambazi", "Wizi umezidi mtaani kwetu", "watu wanakabwa wakirudi jioni", "tunahofia kuvamiwa tena"]
    "joblessness": ["sina kazi mwaka wa pili", "Wanangu wote hawajaajiriwa", "hata vibarua havipatikani", "nimeachishwa kazi nakaa tu"]
    "poor housing": ["paa linavuja mvua ikinyesha", "Watu nane chumba kimoja", "ukuta wa nyumba unaanguka", "tunaishi kibanda kisicho na mlango"]
  none: ["hatuna shida tuko vizuri", "mtandao wa simu ni dhaifu"]
- kind: sorting
  language: sw
  question: "What is the fish farmer or fisher asking about?"
  candidates:
    "Pond building": "Digging and lining ponds."
    "Fingerlings": "Getting young fish to stock."
    "Feeding": "What and how much fish eat."
    "Gear and boats": "Nets, hooks and vessels."
    "Preserving": "Smoking, drying and icing."
    "Selling": "Prices and buyers."
  examples:
    "Pond building": ["bwawa lichimbwe kina gani", "Nijenge bwawa kwa saruji au udongo", "kingo za bwawa zinabomoka", "eneo gani linafaa kuchimba bwawa"]
    "Fingerlings": ["nitapata wapi vifaranga vya kambale", "Mbegu bora ya sato iko wapi", "nahitaji samaki wachanga elfu moja", "nisafirishe vipi vifaranga vya samaki"]
    "Feeding": ["samaki wanakula pumba?", "Niwalishe saa ngapi", "chakula cha sato kinatengenezwaje", "kilo ngapi za chakula kwa siku"]
    "Gear and boats": ["nyavu zangu zimechanika", "Mtumbwi unavuja maji", "injini ya boti imezima", "ndoano gani zinafaa sangara"]
    "Preserving": ["nikaushe vipi dagaa wasioze", "Samaki wanaharibika bila barafu", "jinsi ya kubanika samaki kwa moshi", "chumvi inahifadhi samaki siku ngapi"]
    "Selling": ["kilo ya sato ni bei gani", "Natafuta soko la samaki", "wachuuzi wanalipa pesa kidogo", "hoteli gani inanunua kambale"]
  none: ["kuku wanakohoa usiku", "tutaonana Jumapili"]
- kind: sorting
  language: sw
  question: "Tukio hili ni la aina gani?"
  candidates:
    "uchaguzi": "Kura na kampeni."
    "kesi": "Mambo ya mahakamani."
    "mechi": "Mchezo kati ya timu."
    "tamasha": "Muziki na burudani."
    "janga": "Maafa yanayodhuru watu wengi."
  examples:
    "uchaguzi": ["Wananchi wapanga foleni kumchagua diwani", "masanduku ya kura yamefika vituoni", "Mgombea atangazwa mshindi wa ubunge", "vyama vyafunga kampeni leo"]
    "kesi": ["Hakimu amwachia mshtakiwa kwa dhamana", "mashahidi watoa ushahidi kortini", "Jaji kutoa hukumu kesho", "wakili akata rufaa mahakama kuu"]
    "mechi": ["Wenyeji washinda mabao matatu kwa moja", "kipindi cha kwanza kimeisha sare", "Mwamuzi atoa kadi nyekundu", "timu zaenda mikwaju ya penalti"]
    "tamasha": ["Bendi yatumbuiza hadi alfajiri", "wasanii kumi kupanda jukwaani", "Mashabiki waimba na kucheza ukumbini", "usiku wa taarab wafana"]
    "janga": ["Mafuriko yaua watu arobaini", "jengo laporomoka na kufukia wakazi", "Moto wateketeza nyumba mia", "kimbunga chaharibu vijiji vya pwani"]
  none: ["Duka jipya lafunguliwa", "Wanafunzi wafanya mtihani"]
- kind: sorting
  language: sw
  question: "What sort of thing is this?"
  candidates: ["a cereal", "a vegetable", "a fruit", "a farm animal", "an insect", "a tool", "a human disease"]
  examples:
    "a cereal": ["mahindi", "mpunga", "mtama", "ngano", "ulezi", "uwele"]
    "a vegetable": ["bamia", "bilinganya", "vitunguu", "mnavu", "spinachi", "mboga za majani"]
    "a fruit": ["maembe", "parachichi", "tikiti maji", "pera", "machungwa", "zabibu"]
    "a farm animal": ["ng'ombe", "mbuzi", "sungura", "punda", "kuku", "nguruwe"]
    "an insect": ["mdudu", "nzi", "panzi", "mbu", "siafu", "kipepeo"]
    "a tool": ["jembe", "mundu", "reki", "nyundo", "sururu", "msumeno"]
    "a human disease": ["kipindupindu", "kisukari", "ukimwi", "surua", "kifua kikuu", "pumu"]
  none: ["wingu", "serikali"]
