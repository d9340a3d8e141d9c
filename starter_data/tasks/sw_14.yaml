# Model-written and model-labelled training tasks.
- kind: sorting
  language: sw
  question: "Route the voicemail to the right desk."
  candidates:
    "Crop desk": "Planting and tending crops."
    "Animal desk": "Livestock and poultry."
    "Weather desk": "Forecasts and seasons."
    "Price desk": "What produce fetches."
    "Finance desk": "Loans and insurance."
  examples:
    "Crop desk": ["mvua imenyesha, nipande mbegu ngapi shimoni", "Mihogo yangu ina majani ya njano", "nipogoe vipi miti ya kahawa", "karoti zangu zinapasuka ardhini", "mpunga upaliliwe lini"]
    "Animal desk": ["ng'ombe amekula mahindi mengi amevimbiwa", "Kuku wanataga mayai laini", "kondoo wana minyoo tumboni", "ndama hanyonyi vizuri", "bata wangu wanakufa"]
    "Weather desk": ["nataka kuanika mahindi, kesho kutanyesha?", "Masika yataisha mwezi gani", "kuna dalili za ukame mwaka huu", "baridi hii itakaa siku ngapi", "upepo utatulia lini"]
    "Price desk": ["ng'ombe wanauzwaje mnadani leo", "Debe la maharage ni ngapi", "nyanya zimepanda bei Dar?", "wananunua pamba kwa shilingi ngapi", "nipe bei za mchele"]
    "Finance desk": ["nataka mkopo ninunue kuku", "Bima ya mahindi inalipwaje", "deni langu lina riba gani", "naweza kukopa bila hati", "niongezeeni muda wa kurejesha"]
  none: ["nataka kuongea na mbunge", "nimekosea namba samahani"]
- kind: sorting
  language: sw
  question: "What is the sentiment of the tweet?"
  candidates: ["positive", "negative", "neutral"]
  examples:
    "positive": ["leo nimeamka na furaha sana", "Wimbo huu ni mtamu ajabu", "najivunia kuwa Mtanzania", "ahsanteni tatizo langu limetatuliwa", "tumeshinda! vijana wamejituma kweli", "mji huu ni mzuri na watu wema"]
    "negative": ["siku yangu imeharibika kabisa", "Nachukia foleni za mji huu", "maisha ni magumu tunateseka", "simu hii ni mbovu najuta", "inauma kuona watu wakionewa", "tumefungwa tena, timu dhaifu sana"]
    "neutral": ["kikao kimeanza ukumbi wa manispaa", "Tafadhali tutumie namba ya akaunti", "leo ni Jumatano tarehe tano", "treni huondoka saa mbili asubuhi", "nani anajua duka la vitabu", "ripoti itatolewa mwezi ujao"]
- kind: sorting
  language: sw
  question: "What did the extension officer do on the visit?"
  candidates:
    "Taught a group": "Gave a lesson or demonstration."
    "Treated animals": "Gave drugs or vaccines."
    "Handed out inputs": "Distributed seed or fertiliser."
    "Tested soil": "Took or analysed samples."
    "Registered farmers": "Took names and details."
    "Inspected crop damage": "Assessed losses in the field."
  examples:
    "Taught a group": ["nimefundisha wakulima ishirini kupanda", "Tumetoa mafunzo ya ufugaji bora", "nimeonyesha kikundi kutengeneza mboji", "somo la leo lilikuwa uhifadhi"]
    "Treated animals": ["nimechanja kuku mia tatu", "Tumetibu ng'ombe wawili wagonjwa", "mbuzi wamepewa dawa ya minyoo", "nimemchoma ndama sindano"]
    "Handed out inputs": ["nimegawa mbegu kwa kaya hamsini", "Tumesambaza mifuko ya mbolea", "kila mkulima amekabidhiwa miche kumi", "nimewapelekea pembejeo za msimu"]
    "Tested soil": ["nimechukua sampuli za udongo", "Tumepima rutuba mashamba matano", "udongo umepelekwa maabara", "nimepima tindikali ya ardhi"]
    "Registered farmers": ["nimesajili wakulima wapya arobaini", "Tumeandika majina na namba za vitambulisho", "wafugaji wameorodheshwa kwenye daftari", "nimejaza fomu za usajili kijijini"]
    "Inspected crop damage": ["nimekagua mashamba yaliyopigwa na mafuriko", "Tumetathmini hasara ya viwavi", "nimehesabu ekari zilizoharibiwa na tembo", "nimeangalia mahindi yaliyoathiriwa na ukame"]
  none: ["pikipiki iliharibika sikufika", "mechi imeahirishwa"]
- kind: sorting
  language: sw
  question: "Ujumbe huu wa soko unahusu bidhaa gani?"
  candidates:
    "wanyama hai": "Mifugo na kuku."
    "nafaka na mikunde": "Mahindi, mchele, maharage."
    "matunda": "Maembe, ndizi na mengine."
    "pembejeo": "Mbolea, mbegu na viuatilifu."
    "mashine": "Vifaa vya injini."
    "mashamba": "Ardhi ya kuuza au kukodi."
  examples:
    "wanyama hai": ["kondoo wanono wapo kwa sikukuu", "Mtamba mwenye mimba anauzwa", "majogoo wakubwa elfu ishirini", "nauza punda wawili"]
    "nafaka na mikunde": ["mchele safi kilo elfu mbili", "Choroko na kunde zipo", "nina tani tatu za ngano", "maharage mapya yameingia"]
    "matunda": ["mananasi ya Bagamoyo yamefika", "Mapapai mabivu bei nafuu", "nauza malimao na machenza", "zabibu tamu kutoka Dodoma"]
    "pembejeo": ["mbolea ya kupandia ipo dukani", "Tunauza dawa za wadudu", "mbegu za mboga aina zote", "sumu ya magugu lita moja"]
    "mashine": ["trekta lililotumika linauzwa", "Pampu ya petroli mpya", "kinu cha kusaga kipo sokoni", "jenereta na pawatila zinapatikana"]
    "mashamba": ["ekari tano zinauzwa karibu na mto", "Shamba lenye hati linakodishwa", "ardhi yenye rutuba Kilosa", "nauza eneo la kilimo Kitale"]
  none: ["simu mpya zinauzwa", "nimefika salama"]
- kind: sorting
  language: sw
  question: "Which social issue does the post raise?"
  candidates:
    "Drugs and alcohol": "Addiction and drunkenness."
    "Violence at home": "Abuse by a partner or parent."
    "Tribalism": "Favour or hatred by ethnic group."
    "Poverty": "People lack basic means."
    "Disability": "Access and rights of disabled people."
    "Gambling": "Betting and its harms."
  examples:
    "Drugs and alcohol": ["pombe haramu inaua vijana wetu", "Dawa za kulevya zinauzwa mtaani", "walevi wanashinda vilabuni", "bangi imeharibu watoto wengi"]
    "Violence at home": ["mume anampiga mke kila siku", "Mtoto amechomwa na mama wa kambo", "ukatili ndani ya ndoa ukomeshwe", "baba anatesa familia yake"]
    "Tribalism": ["kazi zinapewa kabila moja tu", "Ukabila unagawanya taifa letu", "tusichague viongozi kwa kabila", "nimebaguliwa kwa sababu ya kabila langu"]
    "Poverty": ["umaskini umekithiri vijijini", "Familia nyingi hazina kipato", "maskini hawamudu hata sabuni", "watu wanaishi kwa ufukara mkubwa"]
    "Disability": ["walemavu hawawezi kupanda ngazi hizi", "Viziwi wanahitaji wakalimani", "wasioona wapewe fimbo nyeupe", "basi halina nafasi ya kitimwendo"]
    "Gambling": ["vijana wanamaliza pesa kwa kubeti", "Kamari imevunja familia nyingi", "ameliwa mshahara wote kwenye mikeka", "michezo ya bahati nasibu idhibitiwe"]
  none: ["barabara inahitaji taa", "nimepika wali mtamu"]
- kind: sorting
  language: sw
  question: "What does the plant look like, according to the farmer?"
  candidates: ["yellowing", "wilting", "rotting", "holes and chewing", "stunted", "healthy"]
  examples:
    "yellowing": ["majani yamegeuka rangi ya njano", "Mahindi yamekuwa manjano yote", "mpunga umepoteza ukijani sasa ni njano", "unjano unaanzia majani ya chini"]
    "wilting": ["nyanya zinanyauka mchana", "Miche imelegea na kuinama", "mgomba umenyauka ghafla", "mimea inanyauka hata nikimwagilia"]
    "rotting": ["viazi vimeoza vinanuka", "Kabichi zinaoza katikati", "shina limeoza na kuwa laini", "uozo umeingia kwenye vitunguu"]
    "holes and chewing": ["majani yamejaa matundu", "Sukuma zimetafunwa pembeni", "kitu kimetoboa matunda yangu", "majani yameliwa yamebaki mishipa"]
    "stunted": ["mahindi yamedumaa hayakui", "Mimea ni mifupi baada ya miezi miwili", "miche haiongezeki urefu", "maharage yamebaki madogo sana"]
    "healthy": ["mimea imestawi vizuri sana", "Majani ni ya kijani na yana afya", "mahindi yanakua bila tatizo", "shamba linapendeza hakuna ugonjwa"]
  none: ["sijaenda shambani wiki hii", "mbuzi amekonda"]
- kind: sorting
  language: sw
  question: "What is the school lesson about?"
  candidates: ["mathematics", "biology", "geography", "history", "language", "civics"]
  examples:
    "mathematics": ["jumlisha namba hizi kisha gawanya", "Tafuta eneo la pembetatu", "saba mara nane ni ngapi", "badilisha sehemu kuwa desimali"]
    "biology": ["moyo husukuma damu mwilini", "Seli ni msingi wa viumbe hai", "samaki hupumua kwa matamvua", "mimea hutengeneza chakula kwa mwanga"]
    "geography": ["chora ramani ya Afrika Mashariki", "Taja milima na maziwa makuu", "mstari wa ikweta unapita wapi", "dunia ina mabara saba"]
    "history": ["eleza sababu za vita vya Majimaji", "Wareno walifika pwani karne gani", "mababu walipinga ukoloni vipi", "falme za kale za Afrika"]
    "language": ["tunga sentensi kwa kitenzi hiki", "Andika wingi wa nomino hizi", "eleza maana ya methali", "andika insha ya maneno mia"]
    "civics": ["taja haki na wajibu wa raia", "Mihimili mitatu ya dola ni ipi", "katiba ni sheria mama", "umuhimu wa kupiga kura ni nini"]
  none: ["kengele ya chakula imelia", "nauza viazi gunia mbili"]
- kind: sorting
  language: sw
  question: "Maneno haya yanahusu mada ipi?"
  candidates: ["kilimo", "ufugaji", "biashara", "elimu", "usalama", "dini", "burudani"]
  examples:
    "kilimo": ["kulima shamba", "palizi", "mimea", "mazao", "bustani", "kupanda mahindi"]
    "ufugaji": ["kufuga kuku", "zizi", "kukamua maziwa", "wanyama", "banda la mbuzi", "malisho"]
    "biashara": ["duka", "bidhaa", "faida", "wateja", "kampuni", "mjasiriamali"]
    "elimu": ["darasa", "masomo", "walimu", "vitabu", "sekondari", "mwanafunzi"]
    "usalama": ["polisi", "askari", "ulinzi", "doria", "mlinzi", "kukamata wahalifu"]
    "dini": ["sala", "askofu", "imamu", "Biblia", "Uislamu", "mahubiri"]
    "burudani": ["muziki", "sinema", "dansi", "wasanii", "maigizo", "nyimbo"]
  none: ["mawingu", "kidole"]
- kind: yes-no
  language: sw
  pairs:
    - ["Has the farmer planted yet?", "Tayari nimepanda mpunga wangu.", "Bado sijapanda mpunga wangu."]
    - ["Did the pesticide work?", "Dawa imeua wadudu wote.", "Dawa haijaua wadudu wowote."]
    - ["Does the farmer keep cattle?", "Nafuga ng'ombe na kuku.", "Nafuga mbuzi na kuku."]
    - ["Is the crop insured?", "Mazao yangu yana bima.", "Mazao yangu hayana bima."]
    - ["Was the field weeded?", "Tulipalilia shamba wiki jana.", "Hatukupalilia shamba wiki jana."]
    - ["Is the writer happy?", "Nina furaha sana leo.", "Nina huzuni sana leo."]
    - ["Is the water safe?", "Maji haya ni safi na salama.", "Maji haya ni machafu na hatari."]
    - ["Je, kodi imeongezwa?", "Serikali imeongeza kodi ya mafuta.", "Serikali imepunguza kodi ya mafuta."]
