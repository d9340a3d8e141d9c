# Model-written and model-labelled training tasks.
- kind: sorting
  language: sw
  question: "Which adviser should answer this message?"
  candidates:
    "agronomist": "Growing field crops and vegetables."
    "vet": "Health of farm animals."
    "irrigation engineer": "Wells, canals, pumps and pipes."
    "forester": "Trees, timber and woodlots."
    "fisheries officer": "Fishing and fish ponds."
    "credit officer": "Loans, interest and farm finance."
    "mechanic": "Repairing tractors and machines."
  examples:
    "agronomist": ["mbegu gani ya maharage inazaa sana", "Nichanganye mahindi na kunde shambani?", "nyanya zangu hazitoi maua", "nifundishe kilimo bora cha vitunguu"]
    "vet": ["ndama amevimba tumbo hawezi kusimama", "Mbuzi wana vidonda mdomoni", "kuku wanakufa ghafla bandani", "punda wangu amejeruhiwa mguu"]
    "irrigation engineer": ["mfereji haufikishi maji shambani", "Nataka kuchimba kisima cha umwagiliaji", "mabomba ya matone yameziba", "tanki gani la maji linatosha ekari"]
    "forester": ["miti gani inafaa kwa mbao", "Nataka kupanda mikaratusi ekari mbili", "kibali cha kuvuna miti msituni", "miti ya kuni inayokua haraka ni ipi"]
    "fisheries officer": ["nyavu gani zinaruhusiwa ziwani", "Nataka kufuga samaki kwenye bwawa", "wavuvi hatupati dagaa siku hizi", "leseni ya uvuvi inapatikana wapi"]
    "credit officer": ["nahitaji mtaji wa kuanza ufugaji", "Riba ya mkopo wenu ikoje", "benki inanidai na sina pesa", "kikundi chetu kinaweza kukopa milioni?"]
    "mechanic": ["trekta haliwaki tangu asubuhi", "Injini inatoa moshi mweusi", "mashine ya kusaga imeharibika", "nahitaji fundi wa breki za trekta"]
  none: ["nataka wakili wa kesi ya urithi", "habari za jioni rafiki"]
- kind: sorting
  language: sw
  question: "What is the purpose of the post?"
  candidates:
    "greeting": "Says hello or wishes a good day."
    "thanks": "Expresses gratitude."
    "condolence": "Comforts someone after a death."
    "congratulation": "Praises an achievement."
    "advert": "Offers goods for sale."
    "insult": "Abuses somebody."
    "apology": "Asks to be forgiven."
  examples:
    "greeting": ["habari za asubuhi wapendwa", "Mambo vipi, mmeamkaje?", "hamjambo wote humu ndani", "nawasalimu, muwe na siku njema"]
    "thanks": ["asanteni sana kwa msaada wenu", "Nashukuru kwa zawadi dada", "shukrani kwa wote mlionichangia", "ahsante kaka umenisaidia mno"]
    "condolence": ["poleni sana kwa msiba", "Apumzike kwa amani mzee wetu", "rambirambi zangu kwa familia ya marehemu", "pole kwa kifo cha baba yako"]
    "congratulation": ["hongera kwa kufaulu mtihani", "Pongezi kwa ushindi mkubwa", "hongereni kwa kupata mtoto", "nakupongeza kwa kupandishwa cheo"]
    "advert": ["tunauza viatu kwa bei nafuu", "Ofa kabambe! nunua moja pata mbili", "karibu dukani mzigo mpya umefika", "magodoro yapo, tunakuletea bure popote"]
    "insult": ["wewe ni mjinga sana", "Huna akili hata kidogo", "nyamaza mpumbavu mkubwa wewe", "huyu jamaa ni fala tu"]
    "apology": ["samahani kwa kuchelewa kujibu", "Naomba mnisamehe nilikosea", "tunaomba radhi kwa usumbufu", "nisamehe rafiki sitarudia tena"]
  none: ["basi la Moshi linaondoka saa ngapi", "maji huchemka kwa nyuzi mia"]
- kind: sorting
  language: sw
  question: "What problem does the seller face in getting produce sold?"
  candidates:
    "Low prices": "The money offered is too little."
    "No buyers": "Nobody comes to buy."
    "Transport": "Bad roads or no vehicle to market."
    "Late payment": "Delivered but still unpaid."
    "Cheating on weight": "False scales and oversized bags."
    "Taxes and levies": "Charges by the council or state."
  examples:
    "Low prices": ["bei ya mahindi imeshuka mno", "Wananunua kilo kwa shilingi kumi tu", "bei ni ndogo hairudishi gharama", "tunauza nyanya kwa bei ya hasara"]
    "No buyers": ["hakuna wanunuzi wa mbaazi mwaka huu", "Nimekaa sokoni kutwa bila mteja", "maembe yanaoza hayana soko", "sijapata mtu wa kununua viazi"]
    "Transport": ["lori limekwama kwenye matope", "Hatuna gari la kubeba mazao", "barabara mbovu hatufiki sokoni", "usafiri wa kwenda mjini haupatikani"]
    "Late payment": ["hatujalipwa pesa za korosho", "Kiwanda kimechelewesha malipo ya miwa", "nilipeleka maziwa Januari bado nadai", "miezi mitatu tunasubiri fedha zetu"]
    "Cheating on weight": ["mizani ya dalali imechezewa", "Wanatuibia kilo wakati wa kupima", "wanalazimisha kujaza magunia lumbesa", "uzito wa pamba umepunguzwa kwenye mzani"]
    "Taxes and levies": ["ushuru wa mazao ni mkubwa", "Tunatozwa kodi kila kizuizi", "halmashauri imeongeza tozo kwa gunia", "kanjo wanadai ushuru mara mbili"]
  none: ["mbegu hazijaota shambani", "harusi itakuwa Jumamosi"]
- kind: sorting
  language: sw
  question: "Ujumbe wa mkulima unahusu mada ipi?"
  candidates: ["Mifugo", "Hali ya hewa", "Masoko", "Fedha na mikopo", "Mbegu", "Ardhi", "Mafunzo"]
  examples:
    "Mifugo": ["kondoo wangu amezaa mapacha", "Bata wanataga mayai machache", "ngombe amekonda sana", "nataka kuongeza mbuzi zizini"]
    "Hali ya hewa": ["mvua za vuli zitanyesha lini", "Mawingu ni mengi na radi inapiga", "wiki hii joto litaongezeka?", "kiangazi kitaendelea hadi lini"]
    "Masoko": ["gunia la mchele linauzwaje Mbeya", "Nani ananunua ufuta kwa jumla", "bei ya ndizi Kariakoo leo", "nataka kuuza parachichi nje ya nchi"]
    "Fedha na mikopo": ["benki gani inakopesha wakulima wadogo", "Sina hela ya kulipa deni", "nifungue vipi akaunti ya akiba", "mkopo wangu umeidhinishwa?"]
    "Mbegu": ["mbegu nilizonunua hazikuota", "Aina gani ya mahindi hukomaa mapema", "mbegu chotara au za asili zipi bora", "nitatambuaje mbegu feki"]
    "Ardhi": ["natafuta shamba la kukodi", "Nitapataje hati miliki ya shamba", "tuna mgogoro wa mpaka na jirani", "ndugu wamechukua ardhi ya urithi"]
    "Mafunzo": ["semina ya wakulima itafanyika wapi", "Nataka kuhudhuria kozi ya kilimo", "shamba darasa linaanza lini", "mtatoa cheti baada ya warsha?"]
  none: ["kichwa kinaniuma sana", "filamu ile ilikuwa nzuri"]
- kind: sorting
  language: sw
  question: "Which page of the newspaper suits this story?"
  candidates:
    "Business": "Companies, profits, shares and investment."
    "Science and Space": "Research, discoveries and planets."
    "Food": "Cooking and recipes."
    "Fashion": "Clothes, hair and beauty."
    "Diplomacy": "Relations between countries."
    "Games": "Football, boxing and athletics."
    "Relationships": "Love, marriage and family life."
  examples:
    "Business": ["Kampuni ya simu yapata faida kubwa", "Wawekezaji kujenga kiwanda cha saruji", "Bei ya hisa yapanda sokoni", "Mauzo ya bidhaa nje yaongezeka"]
    "Science and Space": ["Wanasayansi wagundua sayari mpya", "Chombo cha anga chatua mwezini", "Utafiti wa maabara wafichua siri ya seli", "Darubini yanasa picha za nyota"]
    "Food": ["Jinsi ya kupika pilau ya nyama", "Mapishi rahisi ya chapati laini", "Viungo vinavyoongeza ladha ya mchuzi", "Andaa ugali na samaki wa kukaanga"]
    "Fashion": ["Mitindo mipya ya nguo za kitenge", "Namna ya kusuka nywele zipendeze", "Mavazi na viatu vinavyotamba mwaka huu", "Siri ya urembo na vipodozi"]
    "Diplomacy": ["Kenya na Somalia zarejesha uhusiano", "Balozi wa China akutana na rais", "Umoja wa Mataifa waitisha mazungumzo ya amani", "Marekani yaiwekea nchi hiyo vikwazo"]
    "Games": ["Bondia atetea ubingwa wake ulingoni", "Gor Mahia yaongoza ligi kuu", "Mshambuliaji afunga goli dakika ya mwisho", "Mkimbiaji atwaa medali ya dhahabu"]
    "Relationships": ["Dalili kwamba mpenzi wako anakupenda", "Kwa nini ndoa nyingi huvunjika", "Mume wangu ana mwanamke mwingine", "Jinsi ya kuishi vizuri na mama mkwe"]
  none: ["Moto wateketeza bweni usiku", "Wafugaji wachanja ng'ombe"]
- kind: sorting
  language: sw
  question: "Which farm product is being offered or priced?"
  candidates:
    "dairy": "Milk and things made from it."
    "eggs": "Eggs of any poultry."
    "meat": "Beef, goat, pork and other meat."
    "grain": "Maize, rice, millet and their flour."
    "fresh fruit": "Ripe fruit of any kind."
    "greens and vegetables": "Leafy greens, tomatoes, onions."
    "honey": "Honey and beeswax."
  examples:
    "dairy": ["maziwa freshi lita sitini", "Tunauza mtindi na siagi", "nina lita ishirini za maziwa kila siku", "jibini na samli zinapatikana"]
    "eggs": ["mayai ya kienyeji yapo", "Trei moja ni elfu nane", "nauza mayai ya kware", "yai moja shilingi kumi na tano"]
    "meat": ["nyama ya ng'ombe kilo mia sita", "Buchani leo kuna maini na mbavu", "nauza nyama ya mbuzi", "nyama ya nguruwe imepanda bei"]
    "grain": ["mchele wa Kyela upo gunia ishirini", "Mahindi makavu debe elfu kumi", "nauza mtama na uwele", "unga wa ngano bei ya jumla"]
    "fresh fruit": ["matikiti maji matamu yamefika", "Ndizi mbivu na maembe yapo", "machungwa ya Muheza bei poa", "nauza matunda mapera na mananasi"]
    "greens and vegetables": ["fungu la mchicha mia tano", "Kreti ya nyanya elfu tatu", "mboga za majani kutoka bustanini", "nina kabichi hoho na bamia"]
    "honey": ["asali mbichi ya Tabora ipo", "Nta ya nyuki kilo bei gani", "nauza asali ya nyuki wadogo", "chupa ya asali elfu kumi"]
  none: ["nauza kuni na mkaa", "chumba cha kupanga kipo"]
- kind: sorting
  language: sw
  question: "What does the caller to the emergency line need?"
  candidates:
    "food": "People are hungry."
    "drinking water": "People have nothing safe to drink."
    "shelter": "Homes are lost; tents or bedding needed."
    "ambulance": "Someone is hurt or very ill."
    "fire brigade": "Something is burning."
    "police": "A crime is under way."
  examples:
    "food": ["tuna njaa hatujala siku tatu", "Tunaomba msaada wa chakula", "watoto wanalala bila kula", "unga umeisha kambini tuleteeni"]
    "drinking water": ["tuna kiu na visima vimekauka", "Tuleteeni maji ya kunywa", "tunakunywa maji machafu ya dimbwi", "hakuna maji safi kijiji kizima"]
    "shelter": ["nyumba zimebomoka tunalala nje", "Tunahitaji mahema na blanketi", "hatuna mahali pa kulala", "familia hamsini hazina makazi"]
    "ambulance": ["mtu ameumia anavuja damu", "Mama mjamzito ana uchungu njooni", "mzee amezimia hapumui vizuri", "majeruhi wanahitaji kupelekwa hospitali"]
    "fire brigade": ["nyumba inawaka moto haraka", "Soko linaungua moshi kila mahali", "mtungi wa gesi umelipuka jiko linateketea", "njooni mzime moto dukani"]
    "police": ["majambazi wamevamia duka na bunduki", "Wezi wanavunja mlango wangu", "mtoto ametekwa nyara sasa hivi", "tumeni askari tunaporwa hapa"]
  none: ["nataka kujua salio langu", "asanteni tuko salama sasa"]
- kind: sorting
  language: sw
  question: "How does the farmer feel about the season?"
  candidates:
    "pleased": "Things went well."
    "disappointed": "Things went badly."
    "anxious": "Afraid of what may still happen."
  examples:
    "pleased": ["nimefurahi mavuno ni mengi", "Mwaka huu nimepata faida kubwa", "ghala limejaa namshukuru Mungu", "mbegu hizi zimezaa vizuri sana", "bei ilikuwa nzuri nimeridhika"]
    "disappointed": ["nimepata hasara kubwa msimu huu", "Sikuvuna chochote, nimekata tamaa", "mavuno yalikuwa mabaya sana", "nasikitika kazi yote imepotea bure", "nimevunjika moyo, gunia moja tu"]
    "anxious": ["naogopa mvua itakatika mapema", "Nina wasiwasi nzige watafika huku", "nahofia bei itashuka nikivuna", "silali nikiwaza kama mbegu zitaota", "hofu yangu ni mafuriko yakija"]
  none: ["shamba langu liko Nakuru", "mkutano ni kesho mchana"]
- kind: sorting
  language: sw
  question: "Sort the word by topic."
  candidates: ["soil and fertiliser", "pests", "fruit", "vegetables", "parts of a plant", "water sources", "elections", "music"]
  examples:
    "soil and fertiliser": ["udongo", "samadi", "rutuba", "mboji", "mbolea", "tifutifu"]
    "pests": ["wadudu", "viwavi", "nzige", "mchwa", "vidukari", "funza"]
    "fruit": ["embe", "ndizi", "chungwa", "nanasi", "matunda", "papai"]
    "vegetables": ["mboga", "kabichi", "kitunguu", "mchicha", "sukuma wiki", "karoti"]
    "parts of a plant": ["majani", "mizizi", "shina", "matawi", "maua", "jani"]
    "water sources": ["mto", "kisima", "bwawa", "ziwa", "chemchemi", "bomba"]
    "elections": ["kura", "uchaguzi", "mgombea", "kampeni", "wapiga kura", "siasa"]
    "music": ["wimbo", "muziki", "kuimba", "ngoma", "mwimbaji", "nyimbo"]
  none: ["kitanda", "suruali"]
