# Model-written and model-labelled training tasks.
- kind: sorting
  language: sw
  question: "What is the household's main livelihood?"
  candidates: ["growing crops", "keeping animals", "fishing", "trading", "salaried work", "mining"]
  examples:
    "growing crops": ["tunalima mahindi na mihogo", "Kipato chetu kinatoka shamba la kahawa", "mimi ni mkulima wa mpunga", "tunategemea bustani ya mboga"]
    "keeping animals": ["tunafuga ng'ombe na mbuzi", "Maisha yetu ni kuchunga ngamia", "nina mradi wa kuku wa mayai", "sisi ni wafugaji tangu zamani"]
    "fishing": ["mume wangu ni mvuvi ziwani", "Tunavua dagaa kila usiku", "tunaishi kwa nyavu na mashua", "uvuvi ndio kazi yetu"]
    "trading": ["nina duka dogo kijijini", "Nauza mitumba sokoni", "nafanya biashara ya rejareja", "nanunua bidhaa mjini na kuuza huku"]
    "salaried work": ["nimeajiriwa kama mwalimu", "Napokea mshahara kila mwezi", "mke wangu ni muuguzi serikalini", "nafanya kazi ofisi ya kaunti"]
    "mining": ["nachimba dhahabu Geita", "Tunafanya kazi migodini", "sisi ni wachimbaji wadogo wa madini", "natafuta vito machimboni"]
  none: ["tunatumiwa pesa na watoto", "leo kuna mawingu"]
- kind: sorting
  language: sw
  question: "What is the public notice announcing?"
  candidates:
    "Power cut": "Electricity will be off."
    "Water rationing": "Taps will be dry."
    "Road closure": "A route cannot be used."
    "Health campaign": "Vaccination or screening."
    "Voter registration": "Signing up to vote."
    "Tax deadline": "Time to file or pay."
  examples:
    "Power cut": ["Umeme utakatwa kesho kwa matengenezo", "hakutakuwa na stima Jumamosi", "Tunazima laini kubadilisha nguzo", "mgao wa umeme kuanza Jumatatu"]
    "Water rationing": ["Maji yatakosekana kwa siku mbili", "hifadhi maji, bomba kuu linakarabatiwa", "Mtaa wenu utapata maji Jumanne tu", "mgao wa maji unaanza leo"]
    "Road closure": ["Barabara ya Uhuru itafungwa Jumapili", "madereva tumieni njia mbadala", "Daraja halitapitika wiki hii", "magari hayaruhusiwi katikati ya jiji"]
    "Health campaign": ["Leteni watoto wapate chanjo", "upimaji wa saratani ni bure", "Madaktari watapima macho kesho", "njoo ujue hali ya afya yako"]
    "Voter registration": ["Jiandikishe kuwa mpiga kura", "daftari la wapiga kura linaboreshwa", "Chukua kadi yako ya kura", "tume ya uchaguzi inasajili vijana"]
    "Tax deadline": ["Lipa kodi kabla ya Juni thelathini", "wasilisha ritani za mapato mapema", "Mwisho wa kulipa ushuru ni Ijumaa", "walipakodi watakaochelewa watatozwa faini"]
  none: ["Shule zitafungwa Novemba", "Nimepoteza mbuzi mweupe"]
- kind: sorting
  language: sw
  question: "What change has the farmer noticed over the years?"
  candidates:
    "less rain": "Seasons are drier or shorter."
    "more floods": "Water overflows more often."
    "hotter": "Temperatures are higher."
    "more pests": "New or more numerous insects."
    "fewer trees": "Forest has been cleared."
    "dearer inputs": "Farming costs more."
  examples:
    "less rain": ["mvua zimepungua kuliko zamani", "Ukame unarudi kila mwaka sasa", "masika yamekuwa mafupi sana", "siku hizi hainyeshi kama awali"]
    "more floods": ["mafuriko yamekuwa ya kila msimu", "Mto unafurika mara nyingi sasa", "zamani mashamba hayakuzama hivi", "maji yanatuhamisha kila Aprili siku hizi"]
    "hotter": ["joto limeongezeka sana", "Jua ni kali kuliko zamani", "hata milimani hakuna baridi tena", "usiku umekuwa wa joto"]
    "more pests": ["wadudu wamezidi miaka hii", "Viwavi hawa hatukuwajua zamani", "kila mwaka mdudu mpya anatokea", "nzi wa matunda wameongezeka"]
    "fewer trees": ["msitu wetu umeisha", "Miti yote imekatwa kwa mkaa", "milima imebaki bila miti", "zamani hapa palikuwa msitu mnene"]
    "dearer inputs": ["mbolea imepanda bei mara tatu", "Mbegu zimekuwa ghali mno", "gharama za kulima zimeongezeka", "dawa hazinunuliki kama zamani"]
  none: ["vijana wanahamia mjini siku hizi", "nimekunywa chai asubuhi"]
- kind: sorting
  language: sw
  question: "Swali la mfugaji linahusu nini?"
  candidates: ["lishe", "magonjwa", "uzazi", "mabanda", "masoko"]
  examples:
    "lishe": ["mbuzi ale majani gani", "Nichanganye nini kwenye pumba", "ngombe apewe chakula kiasi gani", "sungura wanakula karoti?", "nyasi zipi zinanenepesha kondoo"]
    "magonjwa": ["ng'ombe anatoa mate na ana homa", "Nitibu vipi kuku wenye mafua", "nguruwe ana vipele mwili mzima", "dalili za ndigana ni zipi"]
    "uzazi": ["mbuzi hubeba mimba siku ngapi", "Nguruwe apandishwe akiwa na umri gani", "nitajuaje ng'ombe anakaribia kuzaa", "sungura jike anakataa dume"]
    "mabanda": ["zizi liezekwe kwa nyasi au bati", "Nijenge nyumba ya kuku kwa mbao?", "sakafu ya nguruwe iweje", "banda liwe na madirisha mangapi"]
    "masoko": ["nitauza wapi sungura wangu", "Bei ya ngozi ni ngapi", "nani ananunua maziwa kwa wingi", "mnada wa ng'ombe ni siku gani"]
  none: ["nipande lini ufuta", "simu haina chaji"]
- kind: sorting
  language: sw
  question: "What does the sentence discuss?"
  candidates:
    "science and technology": "Inventions, research and devices."
    "politics and power": "Rulers, parties and states."
    "games": "Competitions and players."
    "places": "Physical features of the world."
    "illness and care": "Diseases and their treatment."
    "farming and food supply": "Crops and livestock."
  examples:
    "science and technology": ["Wahandisi wameunda betri ya kisasa", "Satelaiti hutuma mawimbi kutoka angani", "Jaribio lilionyesha jinsi atomu zinavyoungana", "Kompyuta hii huchakata data haraka"]
    "politics and power": ["Waziri alijiuzulu baada ya kashfa", "Chama kilipoteza viti vingi bungeni", "Viongozi wa nchi walitia saini mkataba", "Rais ataapishwa kwa muhula wa pili"]
    "games": ["Bingwa alishinda seti zote tatu", "Timu ilifungwa katika nusu fainali", "Wachezaji hufanya mazoezi kila siku", "Mashindano yalishirikisha wakimbiaji mia"]
    "places": ["Jangwa hilo ndilo kubwa barani", "Ziwa liko chini ya bonde la ufa", "Visiwa hivi viko bahari ya Hindi", "Kilele cha mlima kina theluji"]
    "illness and care": ["Virusi huenea kwa kukohoa", "Wagonjwa hupewa vidonge kwa wiki", "Daktari aligundua uvimbe tumboni", "Homa hii haina tiba bado"]
    "farming and food supply": ["Wakulima wengi hutegemea mahindi", "Mifugo hutoa nyama na maziwa", "Mbolea huongeza mavuno mashambani", "Mpunga hulimwa kwenye mabonde"]
  none: ["Bibi harusi alivaa gauni jeupe", "Mwizi alifungwa miaka miwili"]
- kind: sorting
  language: sw
  question: "What value-adding work is the group doing?"
  candidates:
    "milling": "Turning grain into flour."
    "oil pressing": "Getting oil from seeds."
    "drying": "Removing moisture to preserve."
    "dairy processing": "Making yoghurt, butter or cheese."
    "packing": "Bags, bottles and labels."
  examples:
    "milling": ["tunasaga mahindi kuwa unga", "Kinu chetu kinasaga mtama", "tunatengeneza unga wa ulezi", "mashine inatoa sembe na dona"]
    "oil pressing": ["tunakamua mafuta ya alizeti", "Gunia la ufuta linatoa lita ishirini", "tunatengeneza mafuta ya nazi", "kiwanda chetu kinakamua mawese"]
    "drying": ["tunakausha maembe kwa jua", "Mboga zinaanikwa kwenye kaushio", "tunaanika mihogo kuwa makopa", "pilipili hukaushwa siku tatu"]
    "dairy processing": ["tunagandisha maziwa kuwa mtindi", "Kikundi kinatengeneza jibini", "tunasuka maziwa kupata siagi", "tumeanza kuzalisha yogati"]
    "packing": ["tunafungasha mchele mifuko ya kilo", "Tunabandika lebo kwenye chupa za asali", "matunda yanapangwa kwenye maboksi", "tunaweka karanga kwenye vifungashio"]
  none: ["tunapalilia shamba la kikundi", "kwaya inafanya mazoezi"]
- kind: sorting
  language: sw
  question: "Which topic do the words signal?"
  candidates: ["rain", "dry weather", "cattle", "poultry", "loans", "markets", "politics", "health"]
  examples:
    "rain": ["mvua kubwa", "masika", "inanyesha", "rasharasha", "mvua za vuli", "manyunyu"]
    "dry weather": ["ukame", "kiangazi", "hakuna mvua", "ukavu", "jua kali", "eneo kame"]
    "cattle": ["ng'ombe", "ndama", "fahali", "mtamba", "maksai", "ngombe jike"]
    "poultry": ["kuku", "kifaranga", "mtetea", "mayai", "bata mzinga", "majogoo"]
    "loans": ["mkopo", "madeni", "nikopeshe", "riba", "kukopa benki", "kurejesha mkopo"]
    "markets": ["masoko", "bei", "nauza", "mnunuzi", "gulio", "wachuuzi"]
    "politics": ["siasa", "uchaguzi mkuu", "mbunge", "wapinzani", "kupiga kura", "vyama vya siasa"]
    "health": ["afya", "wagonjwa", "madaktari", "hospitalini", "kutibiwa", "kuugua"]
  none: ["mpira", "viatu"]
