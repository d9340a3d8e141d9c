# Model-written and model-labelled training tasks.
- kind: sorting
  language: sw
  question: "What is the tomato grower's question about?"
  candidates: ["nursery", "watering", "fertiliser", "insects", "disease", "market"]
  examples:
    "nursery": ["niandae vipi kitalu cha nyanya", "Mbegu huota baada ya siku ngapi", "miche ikae kitaluni wiki ngapi", "nisie mbegu kwenye trei?"]
    "watering": ["nyanya zimwagiliwe mara ngapi", "Lita ngapi za maji kwa mche", "nitumie matone au mifereji", "ni sawa kumwagilia mchana?"]
    "fertiliser": ["mbolea gani inakuza matunda", "Niweke samadi kabla ya kupandikiza?", "NPK gramu ngapi kwa shina", "nyanya zinahitaji virutubisho gani"]
    "insects": ["wadudu weupe wanaruka kwenye nyanya", "Funza wanaingia ndani ya matunda", "vidukari wako chini ya majani", "nitaua vipi viwavi wa nyanya"]
    "disease": ["ukungu umeunguza majani", "Ugonjwa wa mnyauko una dawa?", "madoa ya kahawia yanaenea haraka", "nyanya zimepata virusi"]
    "market": ["tenga la nyanya ni bei gani", "Mwezi gani bei huwa juu", "nitapata wapi wanunuzi wa jumla", "niuze shambani au sokoni"]
  none: ["mbuzi wangu amezaa", "nauli ya Moshi ni ngapi"]
- kind: sorting
  language: sw
  question: "What is the resident thanking the authorities for?"
  candidates:
    "a clinic": "Health facilities or staff."
    "a school": "Classrooms, desks or teachers."
    "a road": "Roads and bridges."
    "water": "Wells and pipes."
    "security": "Less crime."
    "farm support": "Inputs or services for farmers."
  examples:
    "a clinic": ["asanteni kwa zahanati mpya", "Sasa tunatibiwa karibu na nyumbani", "tunashukuru kwa kutuletea daktari", "dawa zinapatikana sasa, hongereni"]
    "a school": ["watoto wamepata madarasa mazuri", "Shukrani kwa madawati mapya", "tumefurahi kupata walimu zaidi", "sekondari imejengwa kijijini asanteni"]
    "a road": ["lami imefika kwetu asanteni", "Daraja jipya limetusaidia sana", "sasa magari yanapita bila kukwama", "tunashukuru barabara imetengenezwa"]
    "water": ["kisima kimetuondolea shida", "Sasa tunachota maji karibu", "asanteni bomba linatoa kila siku", "tumepata maji safi hatimaye"]
    "security": ["wizi umepungua tunawashukuru polisi", "Sasa tunatembea usiku bila hofu", "doria zimeleta amani mtaani", "asanteni kwa kuwakamata majambazi"]
    "farm support": ["mbolea ya ruzuku imetusaidia", "Asanteni kwa mbegu za bure", "trekta la kaunti limetulimia vizuri", "tunashukuru mifugo yetu imechanjwa"]
  none: ["asanteni kwa kutuletea umeme", "nimesahau mwavuli"]
- kind: sorting
  language: sw
  question: "What is the cause of the poor harvest, in the farmer's words?"
  candidates:
    "Weather": "Too little or too much rain, wind or frost."
    "Bad seed": "Seed was fake, old or unsuitable."
    "Pests": "Insects or birds."
    "No fertiliser": "The crop was not fed."
    "Stray livestock": "Cattle or goats grazed the field."
    "Farmer was ill": "Sickness stopped the work."
  examples:
    "Weather": ["mvua ilikatika mapema sana", "Mafuriko yaliharibu nusu ya shamba", "baridi iliunguza maua yote", "ukame ulikausha kila kitu"]
    "Bad seed": ["niliuziwa mbegu bandia", "Mbegu zilikuwa za zamani hazikuota", "nilipanda aina isiyofaa huku", "mbegu za dukani zilikuwa mbovu"]
    "Pests": ["wadudu walikula maua ya mbaazi", "Ndege walimaliza mtama", "viwavi walishambulia mahindi machanga", "nzige walipita wakala yote"]
    "No fertiliser": ["sikuweka mbolea msimu huu", "Nilikosa urea ya kukuzia", "nilipanda bila hata samadi", "mbolea haikupatikana madukani"]
    "Stray livestock": ["ng'ombe wa jirani walikula mahindi", "Wafugaji waliingiza mifugo shambani", "mbuzi walivunja uzio wakala maharage", "kondoo walilishwa kwenye ngano yangu"]
    "Farmer was ill": ["niliugua wakati wa palizi", "Nililazwa hospitali miezi miwili", "malaria ilinizuia kwenda shambani", "nilikuwa mgonjwa sikuweza kulima"]
  none: ["mwaka huu nimevuna sana", "gazeti la leo liko wapi"]
- kind: sorting
  language: sw
  question: "Mteja wa benki anataka nini?"
  candidates:
    "kufungua akaunti": "Kuwa mteja mpya."
    "mkopo": "Kukopeshwa fedha."
    "salio": "Kujua kiasi kilichopo."
    "kadi": "Tatizo la kadi ya benki."
    "kutuma fedha": "Kuhamisha pesa kwa mwingine."
  examples:
    "kufungua akaunti": ["nataka kujiunga na benki yenu", "Nilete nini kupata akaunti mpya", "naomba kumfungulia mtoto akaunti", "sina akaunti nianzeje"]
    "mkopo": ["naweza kukopa milioni mbili?", "Nikopesheni mtaji wa biashara", "nahitaji pesa nirejeshe kwa miezi sita", "mnatoa mikopo ya nyumba"]
    "salio": ["nimebakiza shilingi ngapi", "Niangalizie pesa zilizomo", "akaunti yangu ina kiasi gani", "nitajuaje salio kwa simu"]
    "kadi": ["mashine imemeza kadi yangu", "Kadi imeisha muda wake", "nimepoteza kadi ya ATM", "kadi yangu haisomi dukani"]
    "kutuma fedha": ["nataka kumtumia mama elfu kumi", "Hamisha pesa kwenda benki nyingine", "nitume vipi hela Uganda", "mrushie kaka laki moja"]
  none: ["tawi linafungwa saa ngapi", "ng'ombe hana maziwa"]
- kind: sorting
  language: sw
  question: "What is the beekeeper or tree grower asking about?"
  candidates:
    "Hives": "Making and placing beehives."
    "Honey": "Harvesting, straining and selling honey."
    "Tree seedlings": "Raising young trees."
    "Timber": "Felling and selling wood."
    "Bush fire": "Preventing and fighting fires."
  examples:
    "Hives": ["mzinga wa kisasa unatengenezwaje", "Niweke mizinga umbali gani na nyumba", "nyuki hawaingii kwenye mzinga", "mizinga itundikwe urefu gani"]
    "Honey": ["nichuje vipi asali", "Asali yangu imeganda", "lita ya asali inauzwaje", "nirine asali wakati gani"]
    "Tree seedlings": ["nianzishe vipi kitalu cha miti", "Miche ya mitiki inapatikana wapi", "viriba vijazwe udongo gani", "mbegu za miti hazioti"]
    "Timber": ["miti yangu iko tayari kupasuliwa mbao", "Bei ya magogo ni ngapi", "natafuta mnunuzi wa nguzo", "mbao zikaushwe muda gani"]
    "Bush fire": ["nizuie vipi moto msituni", "Moto unakaribia shamba la miti", "watu wanachoma pori kila kiangazi", "njia ya kuzuia moto iwe pana kiasi gani"]
  none: ["nguruwe hula nini", "basi limejaa abiria"]
- kind: sorting
  language: sw
  question: "Which emotion does the listener's SMS carry?"
  candidates: ["grateful", "angry", "sad", "afraid", "amused"]
  examples:
    "grateful": ["nawashukuru sana kwa kunisaidia", "Asanteni, sitasahau wema wenu", "Mungu awalipe kwa msaada huu", "shukrani za dhati kwenu nyote"]
    "angry": ["tumekasirika, hatukubali dhuluma hii", "Hawa wanatudharau, inatosha sasa!", "nina hasira na huyo diwani", "mnaniudhi na ahadi zenu za uongo"]
    "sad": ["habari hii imeniliza sana", "Nasikitika kwa waliopoteza maisha", "moyo wangu umejaa huzuni", "tumebaki yatima, uchungu mtupu"]
    "afraid": ["tunaogopa vita vitarudi", "Nina hofu ugonjwa utafika kwetu", "watoto wako nje nina wasiwasi", "tunatetemeka tukisikia milio hiyo"]
    "amused": ["hahaha mmenichekesha sana", "Nimecheka mpaka mbavu zinauma", "huyo jamaa ni kichekesho kweli", "utani wenu umenivunja mbavu"]
  none: ["ninawasikiliza kutoka Iringa", "kipindi huanza saa mbili"]
- kind: sorting
  language: sw
  question: "File the term under its subject."
  candidates: ["crop farming", "animal keeping", "weather", "money matters", "law and order", "sports", "schooling"]
  examples:
    "crop farming": ["shambani", "mbegu", "magugu", "maharage", "kuvuna mpunga", "mbolea"]
    "animal keeping": ["ufugaji", "mifugo", "mbuzi wangu", "kulisha nguruwe", "zizini", "maziwa"]
    "weather": ["hali ya hewa", "mvua nyingi", "upepo", "baridi kali", "ngurumo", "nyuzi joto"]
    "money matters": ["pesa taslimu", "kulipa", "benki", "kuweka akiba", "fedha", "mikopo"]
    "law and order": ["polisi", "mahakamani", "mshukiwa", "kifungo jela", "kukamatwa", "mashtaka"]
    "sports": ["wachezaji", "mabao", "ubingwa", "fainali", "mbio", "kombe la dunia"]
    "schooling": ["shuleni", "mitihani", "karo", "mtaala", "darasani", "wahitimu"]
  none: ["kioo", "harusi"]
- kind: yes-no
  language: sw
  pairs:
    - ["Is the pump working?", "Pampu yangu inafanya kazi.", "Pampu yangu haifanyi kazi."]
    - ["Has the farmer sold the coffee?", "Nimeuza kahawa yote.", "Sijauza kahawa yoyote."]
    - ["Is there enough pasture?", "Malisho ni mengi mwaka huu.", "Malisho ni machache mwaka huu."]
    - ["Is rain expected tomorrow?", "Kesho mvua itanyesha.", "Kesho mvua haitanyesha."]
    - ["Is the writer asking for a loan?", "Naomba mkopo wa mbegu.", "Naomba bei ya mbegu."]
    - ["Was anyone hurt?", "Abiria watatu walijeruhiwa.", "Hakuna abiria aliyejeruhiwa."]
    - ["Does the writer trust the leaders?", "Nawaamini viongozi wetu.", "Siwaamini viongozi wetu."]
    - ["Je, watoto wanasoma?", "Watoto wangu wanaenda shule.", "Watoto wangu wameacha shule."]
