# Model-written and model-labelled training tasks.
- kind: sorting
  language: sw
  question: "Tag the helpline message."
  candidates:
    "crops": "Growing any plant for food or sale."
    "animals": "Keeping livestock, poultry or fish."
    "money": "Loans, payments and savings."
    "climate": "Rain, heat and seasons."
    "subscription": "Joining or stopping the SMS service."
    "other": "Anything else, including small talk."
  examples:
    "crops": ["karanga hupandwa kwa nafasi gani", "Nataka kulima tikiti maji", "alizeti yangu haina mbegu ndani", "mbona migomba haizai vizuri", "ufuta unastawi udongo gani"]
    "animals": ["kuku wangu wanasinzia na kufa", "Ngombe anakunywa maji lita ngapi", "nguruwe wanaweza kula mihogo?", "samaki wangu hawakui", "mbuzi ametupa mimba"]
    "money": ["nikopesheni elfu ishirini", "Malipo yangu hayajaingia mpesa", "nitawekaje akiba baada ya mavuno", "riba ni kubwa naomba mpunguze"]
    "climate": ["leo mvua itanyesha Bungoma?", "Msimu wa baridi unaisha lini", "tuambieni hali ya hewa wiki hii", "el nino inakuja kweli"]
    "subscription": ["acheni kunitumia ujumbe", "Nataka kujiunga na huduma hii", "niondoeni kwenye orodha ya sms", "msajili jirani yangu apate jumbe"]
    "other": ["habari yako rafiki", "Natafuta mchumba", "nani amefunga goli", "mwanangu anaumwa jino"]
- kind: sorting
  language: sw
  question: "Which sport is the report on?"
  candidates: ["football", "athletics", "boxing", "basketball", "swimming", "motor racing"]
  examples:
    "football": ["Kipa adaka penalti dakika ya tisini", "Taifa Stars yafuzu kombe la Afrika", "Ligi ya soka kuanza Agosti", "Beki afunga bao kwa kichwa"]
    "athletics": ["Mkenya avunja rekodi ya marathon", "Wanariadha wajiandaa mbio za nyika", "Ashinda mita elfu tano Paris", "Mrusha mkuki atwaa medali"]
    "boxing": ["Bondia amwangusha mpinzani raundi ya tatu", "Pambano la ngumi laahirishwa", "Atwaa mkanda wa uzani wa juu", "Mabondia wapanda ulingoni leo"]
    "basketball": ["Ligi ya mpira wa kikapu yaanza", "Nyota wa NBA afunga pointi arobaini", "Timu ya vikapu yashinda fainali", "Lakers washinda kwa vikapu viwili"]
    "swimming": ["Mwogeleaji chipukizi ashinda dhahabu", "Mashindano ya kuogelea yafanyika Dar", "Waogeleaji wafanya mazoezi bwawani", "Aogelea mita mia kwa rekodi"]
    "motor racing": ["Mbio za magari zaanza Naivasha", "Dereva wa Toyota aongoza Safari Rally", "Gari lake laharibika mzunguko wa mwisho", "Madereva wa langalanga wachuana Monaco"]
  none: ["Mashindano ya gofu yamalizika", "Bei ya sukari yapanda"]
- kind: sorting
  language: sw
  question: "Which conservation practice does the farmer describe?"
  candidates:
    "terracing": "Ditches and banks on slopes against erosion."
    "rainwater harvesting": "Catching and storing rain."
    "tree planting": "Growing trees on the farm."
    "composting": "Rotting waste and dung into fertiliser."
    "crop rotation": "Changing crops from season to season."
    "mulching": "Covering the soil with dry material."
  examples:
    "terracing": ["nimechimba makinga maji mlimani", "Tunatengeneza matuta kwenye mteremko", "mitaro inazuia udongo kusombwa", "shamba la kilima nimelikata ngazi"]
    "rainwater harvesting": ["nakusanya maji ya mvua kwenye tanki", "Tumechimba bwawa la kuhifadhi maji", "maji ya paa yanaingia kwenye pipa", "tunavuna maji wakati wa masika"]
    "tree planting": ["nimepanda miti kuzunguka shamba", "Tunaotesha miche ya miti ya kivuli", "nimeweka migrevilea kati ya kahawa", "kila mwaka naongeza miti hamsini"]
    "composting": ["naozesha majani na samadi shimoni", "Mabaki ya jikoni nayageuza mbolea", "nageuza lundo la mboji kila wiki", "nachanganya kinyesi na majivu vioze"]
    "crop rotation": ["msimu huu mahindi, ujao maharage", "Nabadilisha mazao kila mwaka", "sirudii zao moja sehemu ileile", "baada ya viazi napanda kunde"]
    "mulching": ["nafunika udongo kwa nyasi kavu", "Naweka matandazo kutunza unyevu", "natandaza mabua kati ya mistari", "majani makavu yamefunika ardhi chini ya migomba"]
  none: ["napiga dawa ya wadudu kila wiki", "nimeuza baiskeli yangu"]
- kind: sorting
  language: sw
  question: "Tangazo hili ni la nini?"
  candidates:
    "nafasi za kazi": "Mtu anatafutwa kuajiriwa."
    "nyumba": "Nyumba na vyumba vya kupanga au kuuza."
    "magari": "Magari na pikipiki."
    "masomo": "Shule, vyuo na kozi."
    "mavazi": "Nguo na viatu."
    "vifo": "Taarifa za msiba na mazishi."
  examples:
    "nafasi za kazi": ["Anahitajika dereva mwenye uzoefu", "tunaajiri walinzi, mshahara mzuri", "Tuma maombi ya kazi kabla Ijumaa", "mhasibu anatafutwa na kampuni"]
    "nyumba": ["Chumba na sebule vinapangishwa Sinza", "nyumba ya vyumba vitatu inauzwa", "Kodi nafuu, choo na jiko ndani", "ghorofa mpya inatafuta wapangaji"]
    "magari": ["Gari aina ya Toyota linauzwa", "pikipiki mpya kwa bei poa", "Nauza lori injini nzima", "bajaji iko sokoni matairi mapya"]
    "masomo": ["Nafasi za kidato cha kwanza zipo", "jiunge na chuo chetu cha ufundi", "Kozi ya Kiingereza inaanza Januari", "tunapokea wanafunzi wa bweni"]
    "mavazi": ["Magauni na sketi mpya zimefika", "viatu vya ngozi saizi zote", "Tunashona suti na mashati", "kanga na vitenge kwa jumla"]
    "vifo": ["Familia inasikitika kutangaza kifo cha baba", "mazishi yatafanyika Jumamosi kijijini", "Bibi yetu amefariki dunia jana", "mwili wa marehemu utaagwa kesho"]
  none: ["Mbegu za mahindi zinauzwa", "Tamasha la injili Jumapili"]
- kind: sorting
  language: sw
  question: "Which part of the plant is affected?"
  candidates: ["leaves", "roots", "stem", "flowers", "fruit", "seed or grain"]
  examples:
    "leaves": ["majani ya mahindi yamekuwa manjano", "Kila jani lina matundu", "majani ya pilipili yanajikunja", "kuna unga mweupe kwenye majani"]
    "roots": ["mizizi ya nyanya ina vinundu", "Nimeng'oa nikakuta mizizi imeoza", "mchwa wanatafuna mizizi ya miche", "mzizi mkuu umekuwa mweusi"]
    "stem": ["shina la mpapai linaoza", "Funza wametoboa mabua ya mtama", "mashina yanapasuka na kuvunjika", "shina la mkorosho linatoa gundi"]
    "flowers": ["maua ya maharage yanapukutika", "Mwembe umekausha maua yote", "wadudu wanakula maua ya tikiti", "ua linadondoka mara likichanua"]
    "fruit": ["matunda yana funza ndani", "Maembe yana madoa meusi", "machungwa yanapasuka yakiiva", "tunda linaoza likiwa mtini"]
    "seed or grain": ["punje za mahindi zina ukungu", "Mbegu zimetobolewa na wadudu", "nafaka ni nyepesi na zimesinyaa", "punje za ngano zimekuwa nyeusi"]
  none: ["ng'ombe amevimba shingo", "duka limefungwa leo"]
- kind: sorting
  language: sw
  question: "What is the shopper's review about?"
  candidates:
    "price": "Cheap or expensive."
    "staff": "How the workers behaved."
    "speed": "Waiting and delivery time."
    "cleanliness": "Clean or dirty premises."
    "taste": "How the food or drink tasted."
  examples:
    "price": ["bei zao ni ghali sana", "Vitu ni rahisi, pesa kidogo tu", "gharama ni nafuu kuliko kwingine", "elfu tano kwa soda ni wizi"]
    "staff": ["wahudumu wana heshima na upole", "Mfanyakazi alinijibu kwa dharau", "walitukaribisha kwa tabasamu", "keshia ana kiburi sana"]
    "speed": ["nilisubiri masaa mawili", "Mzigo ulifika haraka sana", "wanachelewa mno kuleta oda", "dakika tano tu nikahudumiwa"]
    "cleanliness": ["meza ni chafu zina nzi", "Mazingira ni masafi sana", "vyoo vinanuka havisafishwi", "sakafu imejaa vumbi na taka"]
    "taste": ["pilau yao ni tamu sana", "Chakula hakina ladha", "supu ilizidi chumvi", "juisi ilikuwa chachu haikunoga"]
  none: ["hakuna mahali pa kuegesha gari", "kesho ni siku ya kura"]
- kind: sorting
  language: sw
  question: "What is the farmer's complaint about the subsidy programme?"
  candidates:
    "Arrived late": "Inputs came after they were needed."
    "Poor quality": "Fake or spoiled inputs."
    "Bribery": "Officials ask for money."
    "Too far": "The depot is a long way off."
    "Not registered": "Name missing from the list."
    "Too little": "The amount given is not enough."
  examples:
    "Arrived late": ["mbolea imefika baada ya kupanda", "Mbegu zimechelewa msimu umeisha", "tulisubiri miezi miwili ndipo zikaja", "dawa ilikuja tumeshavuna"]
    "Poor quality": ["mbegu tulizopewa ni feki", "Mbolea imechanganywa na mchanga", "dawa imeisha muda wa matumizi", "mbegu zilikuwa mbovu hazikuota"]
    "Bribery": ["afisa anataka rushwa atupe vocha", "Bila hongo hupati mbolea", "karani anaomba kitu kidogo", "mtendaji anadai pesa ya chai kwanza"]
    "Too far": ["ghala liko mbali sana na kijiji", "Tunasafiri kilomita sitini kuchukua", "hakuna wakala karibu nasi", "kituo ni mwendo wa saa nne"]
    "Not registered": ["jina langu halipo kwenye orodha", "Sijasajiliwa kama mkulima", "mfumo hautambui kitambulisho changu", "waliniruka wakati wa kuandikisha"]
    "Too little": ["mfuko mmoja hautoshi ekari tano", "Tumepewa mbegu kidogo sana", "kilo mbili tu kwa shamba zima", "mgao ni mdogo tuongezeeni"]
  none: ["ruzuku imetusaidia sana asanteni", "kuku ametaga leo"]
- kind: sorting
  language: sw
  question: "What do these words refer to?"
  candidates: ["grains", "legumes", "livestock", "the economy", "conflict", "the environment", "entertainment", "employment"]
  examples:
    "grains": ["nafaka", "ngano", "mchele", "uwele", "mahindi", "shayiri"]
    "legumes": ["maharagwe", "kunde", "mbaazi", "choroko", "njegere", "dengu"]
    "livestock": ["ngombe", "ngamia", "punda", "beberu", "fahali", "kondoo"]
    "the economy": ["uchumi", "uwekezaji", "bajeti", "soko la hisa", "mapato", "sarafu"]
    "conflict": ["vurugu", "mgogoro", "shambulio", "ghasia", "magaidi", "machafuko"]
    "the environment": ["mazingira", "tabianchi", "uchafuzi", "hewa ukaa", "uoto asili", "bioanuwai"]
    "entertainment": ["burudani", "filamu", "msanii", "tamasha", "vichekesho", "mwigizaji"]
    "employment": ["ajira", "kazi", "mshahara", "mwajiri", "wafanyakazi", "kuajiriwa"]
  none: ["sikio", "mlango"]
