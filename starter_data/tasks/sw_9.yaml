# Model-written and model-labelled training tasks.
- kind: sorting
  language: sw
  question: "What did the farmer record in the diary today?"
  candidates: ["ploughing", "sowing", "weeding", "spraying", "harvesting", "milking", "selling"]
  examples:
    "ploughing": ["leo tumelima ekari mbili kwa trekta", "Maksai wamemaliza kulima bondeni", "nimetifua udongo tayari kwa msimu", "tumekatua shamba jipya kwa plau"]
    "sowing": ["nimepanda mahindi na maharage", "Tumefukia mbegu za karanga", "nimesia nyanya kitaluni", "upanzi wa mtama umekamilika leo"]
    "weeding": ["tumepalilia shamba lote", "Nimeng'oa magugu kwenye vitunguu", "palizi ya pili imeisha", "vibarua wameondoa nyasi kati ya mistari"]
    "spraying": ["nimenyunyizia dawa ya wadudu", "Tumepulizia mikorosho salfa", "nimepiga sumu ya viwavi asubuhi", "bomba tatu za dawa ya ukungu"]
    "harvesting": ["tumevuna gunia kumi za mpunga", "Nimechuma kilo thelathini za chai", "tumechimba viazi vyote", "nimekata mikungu mitano ya ndizi"]
    "milking": ["nimekamua lita kumi asubuhi", "Ng'ombe ametoa maziwa lita saba", "mbuzi amekamuliwa jioni", "mkamuo wa leo ndoo moja"]
    "selling": ["nimeuza mayai kwa elfu mbili", "Mteja amenunua mbuzi wawili", "dalali amelipia mahindi yote", "mauzo ya mboga sokoni mia nane"]
  none: ["nimetengeneza uzio wa zizi", "nimeenda kanisani leo"]
- kind: sorting
  language: sw
  question: "What is the world news item about?"
  candidates:
    "Armed conflict": "Armies, rebels and attacks."
    "Migration": "Refugees and people crossing borders."
    "Elections": "Votes and their results."
    "Trade": "Imports, exports and tariffs."
    "Climate": "Global warming and emissions."
    "Public health": "Epidemics and vaccines."
  examples:
    "Armed conflict": ["Makombora yaua raia mashariki mwa nchi", "Jeshi lapambana na waasi Kongo", "Wanamgambo washambulia kijiji kwa bunduki", "Vita vyaingia mwaka wa tatu"]
    "Migration": ["Wakimbizi elfu tano wavuka mpaka", "Wahamiaji haramu warudishwa makwao", "Kambi ya Kakuma yapokea familia mpya", "Mamia waomba hifadhi Ulaya"]
    "Elections": ["Raia wa Ghana wapiga kura leo", "Mgombea wa upinzani ashinda urais", "Kura zaendelea kuhesabiwa Nigeria", "Waangalizi wasema uchaguzi ulikuwa huru"]
    "Trade": ["China yaongeza ushuru wa bidhaa", "Nchi za Afrika zasaini soko huru", "Biashara ya mpakani yaongezeka maradufu", "India yasitisha kuuza mchele nje"]
    "Climate": ["Joto duniani lavunja rekodi", "Mataifa yaahidi kupunguza hewa ukaa", "Barafu yayeyuka, kina cha bahari chapanda", "Mkutano wa tabianchi waanza Brazil"]
    "Public health": ["Ebola yaripotiwa tena Uganda", "Chanjo mpya ya malaria yaidhinishwa", "Maambukizi ya korona yaongezeka", "Shirika la afya laonya kuhusu polio"]
  none: ["Mwigizaji ashinda tuzo Marekani", "Hispania yatwaa kombe la dunia"]
- kind: sorting
  language: sw
  question: "What went wrong after harvest?"
  candidates:
    "Weevils": "Insects bore into stored grain."
    "Rats": "Rodents in the store."
    "Damp and mould": "Produce is wet or mouldy."
    "Theft": "Someone took the produce."
    "No room": "Nowhere to keep it."
  examples:
    "Weevils": ["dumuzi wametoboa mahindi ghalani", "Maharage yamejaa wadudu weusi", "fukusi wamesaga nafaka kuwa unga", "vidudu vinatoka ndani ya kunde"]
    "Rats": ["panya wamekula mpunga stoo", "Magunia yamechanwa na panya", "nimekuta kinyesi cha panya kwenye unga", "panya wengi ghalani hata paka ameshindwa"]
    "Damp and mould": ["karanga zimeota ukungu", "Mahindi yamelowa mvua yanaoza", "unyevu umeharibu ngano yote", "nafaka haikukauka sasa ina kuvu"]
    "Theft": ["wezi wamevunja ghala usiku", "Gunia tano za kahawa zimeibwa", "mlinzi ameiba korosho zetu", "nimeibiwa mahindi niliyoanika"]
    "No room": ["sina mahali pa kuweka mavuno", "Ghala limejaa magunia mengine yako nje", "stoo yangu ni ndogo haitoshi", "hatuna nafasi ya kuhifadhi mpunga"]
  none: ["bei ya mtama ni ndogo", "mtoto amelala mapema"]
- kind: sorting
  language: sw
  question: "Nani anazungumziwa katika ujumbe huu?"
  candidates: ["mwalimu", "daktari", "polisi", "mkulima", "mfanyabiashara", "dereva", "mvuvi"]
  examples:
    "mwalimu": ["anafundisha hesabu darasa la tano", "Amesahihisha madaftari ya wanafunzi", "alitupa mtihani mgumu shuleni", "anaandika somo ubaoni"]
    "daktari": ["anatibu wagonjwa hospitalini", "Alinipima na kuniandikia dawa", "amefanya upasuaji mara tatu leo", "anazunguka wodini kuona majeruhi"]
    "polisi": ["amemkamata mwizi na kumfunga pingu", "Anafanya doria mtaani usiku", "anachunguza kesi ya mauaji", "alimweka mshukiwa rumande kituoni"]
    "mkulima": ["analima mahindi ekari kumi", "Yuko shambani anapalilia", "anasubiri mvua apande mbegu", "amevuna mpunga mwingi mwaka huu"]
    "mfanyabiashara": ["ana maduka matatu ya nguo", "Ananunua kwa jumla na kuuza rejareja", "anaagiza bidhaa kutoka Dubai", "wateja wamejaa dukani kwake"]
    "dereva": ["anaendesha basi la Mwanza", "Anabeba abiria kwa teksi", "ameegesha lori lake barabarani", "anashika usukani saa kumi kila siku"]
    "mvuvi": ["anatupa nyavu ziwani usiku", "Amerudi na mtumbwi umejaa samaki", "anavua pweza baharini", "anaweka chambo kwenye ndoano"]
  none: ["anaimba nyimbo jukwaani", "anashona viatu vilivyochanika"]
- kind: sorting
  language: sw
  question: "Which input is the farmer giving feedback on?"
  candidates:
    "seed": "Varieties and germination."
    "fertiliser": "Plant nutrients, bought or organic."
    "crop chemicals": "Insecticide, fungicide and weedkiller."
    "feed": "What animals are given to eat."
    "equipment": "Pumps, tools and machines."
    "advice messages": "The SMS tips and radio lessons."
  examples:
    "seed": ["mbegu zenu zimeota zote", "Aina hii ya mahindi inakomaa haraka", "nusu ya pakiti haikuota", "mbegu chotara imevumilia ukame"]
    "fertiliser": ["mbolea hii imekuza mahindi vizuri", "Urea ilikuwa imeganda mfukoni", "samadi imeboresha udongo wangu", "mbolea ya kupandia iliunguza miche"]
    "crop chemicals": ["dawa haikuua wadudu hata mmoja", "Kiuagugu kimekausha nyasi zote", "sumu ya viwavi inafanya kazi", "dawa ya ukungu imeokoa viazi"]
    "feed": ["pumba zenu zina mchanga", "Kuku wanapenda chakula hiki", "mashudu yameongeza maziwa ya ngombe", "nyasi mlizoleta mifugo haili"]
    "equipment": ["pampu imeharibika baada ya wiki", "Jembe hili ni imara sana", "mashine inatumia mafuta mengi", "trekta lenu linalima haraka"]
    "advice messages": ["ujumbe wenu unanifundisha mengi", "Sms za ushauri zinakuja usiku", "sielewi lugha ya jumbe zenu", "masomo ya redioni yamenisaidia"]
  none: ["riba yenu ni kubwa mno", "tuonane kesho sokoni"]
- kind: sorting
  language: sw
  question: "How does the citizen view the government's work?"
  candidates:
    "approves": "Satisfied, gives credit."
    "disapproves": "Dissatisfied, blames."
    "just asking": "Seeks information, with no opinion."
  examples:
    "approves": ["serikali imefanya kazi nzuri", "Tunampongeza gavana kwa barabara", "sasa huduma zimeboreka kweli", "viongozi hawa wanatujali, asanteni", "nimefurahishwa na uamuzi wa rais", "maendeleo yanaonekana tuko pamoja"]
    "disapproves": ["serikali imeshindwa kabisa", "Ahadi tupu hakuna maendeleo", "viongozi hawa hawatujali", "tumechoshwa na uongozi mbovu", "wanatuumiza kwa kodi zao", "sijaona jambo lolote zuri walilofanya"]
    "just asking": ["ofisi ya mkuu wa wilaya iko wapi", "Bajeti itasomwa tarehe ngapi?", "waziri wa maji ni nani", "nahitaji nini kupata kibali", "mkutano wa hadhara ni saa ngapi"]
- kind: sorting
  language: sw
  question: "Ushauri huu unamhusu mkulima wa aina gani?"
  candidates:
    "mfugaji wa ng'ombe": "Anafuga kwa maziwa au nyama."
    "mfugaji wa kuku": "Anafuga kwa mayai au nyama."
    "mfugaji wa nyuki": "Anazalisha asali."
    "mfugaji wa samaki": "Ana bwawa au vizimba."
    "mkulima wa mboga": "Ana bustani."
    "mkulima wa nafaka": "Analima mahindi, mpunga au ngano."
  examples:
    "mfugaji wa ng'ombe": ["Osha kiwele kabla ya kukamua", "mpe ndama maziwa ya kwanza", "Mpeleke mtamba kwa dume akiwa tayari", "ng'ombe apewe chumvi ya kulamba"]
    "mfugaji wa kuku": ["Okota mayai mara mbili kwa siku", "weka taa kuwapa vifaranga joto", "Tenga jogoo mgonjwa na wengine", "safisha viota vya kutagia"]
    "mfugaji wa nyuki": ["Tundika mzinga karibu na maua", "tumia moshi unaporina asali", "Kagua masega na malkia kila mwezi", "zuia siafu wasipande kwenye mizinga"]
    "mfugaji wa samaki": ["Usijaze sato wengi bwawani", "lisha kambale asubuhi na jioni", "Vua kwa wavu wakifikia nusu kilo", "badilisha maji samaki wakielea juu"]
    "mkulima wa mboga": ["Punguza matawi ya nyanya", "mwagilia mchicha kila asubuhi", "Pandikiza kabichi baada ya wiki nne", "ng'oa vitunguu shingo zikilala"]
    "mkulima wa nafaka": ["Pukuchua mahindi yakikauka", "fukuza ndege kwenye mtama", "Jaza maji kwenye majaruba ya mpunga", "vuna ngano masuke yakikomaa"]
  none: ["Chuma majani mawili ya chai", "Funga mkanda ukiwa garini"]
- kind: sorting
  language: sw
  question: "Pick the theme of the term."
  candidates: ["plant disease", "animal feed", "land", "weather hazard", "crime", "science", "tourism", "utilities"]
  examples:
    "plant disease": ["mnyauko", "kutu ya majani", "batobato", "kuoza mizizi", "ubwiri", "madoa majanini"]
    "animal feed": ["pumba", "mashudu", "nyasi kavu", "malisho", "sileji", "jiwe la kulamba"]
    "land": ["ardhi", "kiwanja", "hati miliki", "ekari", "mpaka wa shamba", "hekta"]
    "weather hazard": ["mafuriko", "kimbunga", "ukame", "mvua ya mawe", "tufani", "dhoruba kali"]
    "crime": ["uhalifu", "jambazi", "mwizi", "utapeli", "rushwa", "utekaji nyara"]
    "science": ["sayansi", "utafiti", "maabara", "kemia", "wanasayansi", "fizikia"]
    "tourism": ["utalii", "watalii", "hoteli", "likizo", "vivutio", "mbuga za wanyama"]
    "utilities": ["umeme", "stima", "maji ya bomba", "bili ya maji", "majitaka", "transfoma"]
  none: ["mjomba", "mkate"]
