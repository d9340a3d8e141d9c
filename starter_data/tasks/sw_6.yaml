# Model-written and model-labelled training tasks.
- kind: sorting
  language: sw
  question: "What does the weather alert forecast?"
  candidates: ["heavy rain", "dry spell", "high winds", "heat", "cold nights", "thunder and lightning"]
  examples:
    "heavy rain": ["Mvua kubwa inatarajiwa kesho Kisumu", "itanyesha sana siku tatu mfululizo", "Tahadhari ya mvua nyingi na mafuriko", "mvua za juu ya wastani zinakuja"]
    "dry spell": ["Hakuna mvua wiki mbili zijazo", "kipindi cha ukavu kitaendelea", "Ukame unatarajiwa mikoa ya kati", "mvua hazitanyesha hadi Novemba"]
    "high winds": ["Upepo mkali utavuma pwani", "tahadhari ya upepo na mawimbi makubwa", "Kasi ya upepo itaongezeka jioni", "upepo unaweza kuangusha miti leo"]
    "heat": ["Joto litafikia nyuzi arobaini", "jua kali mchana, weka mifugo kivulini", "Viwango vya joto vitapanda sana", "wiki hii kutakuwa na joto kali"]
    "cold nights": ["Baridi kali usiku nyanda za juu", "joto litashuka hadi nyuzi nne", "Funika miche, barafu inatarajiwa alfajiri", "usiku utakuwa wa baridi sana"]
    "thunder and lightning": ["Ngurumo na radi zinatarajiwa alasiri", "usikae chini ya mti, kutapiga radi", "Hatari ya radi kanda ya ziwa", "mingurumo itasikika maeneo mengi leo"]
  none: ["Bei ya maharage itapanda", "Umeme utakatwa Jumapili"]
- kind: sorting
  language: sw
  question: "What is the sentence mainly about?"
  candidates:
    "History": "Past rulers, colonial times and old events."
    "Nature": "Mountains, rivers, seas and wildlife."
    "Government": "Laws, ministers and administration."
    "Medicine": "The body, disease and cures."
    "Computing": "Phones, software and the internet."
    "Arts": "Books, theatre, painting and song."
    "Travel": "Trips, tickets and lodging."
  examples:
    "History": ["Wakoloni walifika karne ya kumi na tisa", "Mfalme alitawala miaka mingi zamani", "Tanganyika ilipata uhuru mwaka 1961", "Biashara ya watumwa ilishamiri enzi hizo"]
    "Nature": ["Mto huu unaanzia milimani hadi baharini", "Twiga na pundamilia huishi nyikani", "Kisiwa kimezungukwa na miamba na mikoko", "Msitu una ndege wa aina nyingi"]
    "Government": ["Rais ametia saini sheria mpya", "Waziri mkuu amehutubia bunge", "Katiba inagawa madaraka kwa kaunti", "Serikali imeteua wakuu wa mikoa"]
    "Medicine": ["Shinikizo la damu huathiri moyo", "Dawa hii hutibu maambukizi ya mapafu", "Mgonjwa alifanyiwa upasuaji wa figo", "Chanjo huimarisha kinga ya mwili"]
    "Computing": ["Pakua programu hii kwenye simu", "Wadukuzi wameingia mfumo wa kompyuta", "Akili bandia inabadilisha teknolojia", "Data huhifadhiwa mtandaoni kwa usalama"]
    "Arts": ["Mwandishi amechapisha riwaya mpya", "Waigizaji walicheza tamthilia jukwaani", "Mchoraji anaonyesha picha zake", "Mashairi na nyimbo zake zinapendwa"]
    "Travel": ["Kata tiketi ya ndege mapema", "Wasafiri wanahitaji viza na pasipoti", "Tulilala hotelini wakati wa likizo", "Pakia mizigo michache kwa safari"]
  none: ["Mchezaji alipewa kadi nyekundu", "Weka chumvi kwenye mboga"]
- kind: sorting
  language: sw
  question: "What is the cooperative's notice about?"
  candidates:
    "Meeting": "Members are called together."
    "Payout": "Money is being paid to members."
    "Input delivery": "Seed or fertiliser is ready to collect."
    "Produce collection": "When and where to bring the crop or milk."
    "Training": "Lessons and demonstrations."
    "Debt reminder": "Members must repay what they owe."
  examples:
    "Meeting": ["Mkutano mkuu utafanyika Jumamosi", "wanachama wote mfike kikao kesho", "Tutakutana ofisini kumchagua mwenyekiti", "kikao cha kamati ni saa nne"]
    "Payout": ["Malipo ya kahawa yametumwa leo", "umelipwa shilingi elfu nane za maziwa", "Bonasi ya chai itaingia Ijumaa", "pesa zenu ziko benki tayari"]
    "Input delivery": ["Mbolea imefika njooni mchukue", "mbegu za alizeti zinagawiwa kesho", "Pembejeo za ruzuku zipo ghalani", "chukua miche yako ofisi ya chama"]
    "Produce collection": ["Leteni maziwa kituoni kabla ya saa moja", "lori litapita kubeba pamba Jumatano", "Tunapokea korosho kuanzia kesho", "fikisha mahindi yako yapimwe ghalani"]
    "Training": ["Mafunzo ya ufugaji kuku Alhamisi", "njoo ujifunze kutengeneza mboji", "Mtaalamu atafundisha kilimo cha mboga", "semina ya kutunza kumbukumbu ni bure"]
    "Debt reminder": ["Lipa deni lako kabla ya Ijumaa", "mkopo wako umepitisha muda", "Unadaiwa elfu tatu za mbolea", "usiporejesha mkopo utatozwa faini"]
  none: ["Tunawatakia Krismasi njema", "Yanga yasajili mshambuliaji"]
- kind: sorting
  language: sw
  question: "Ujumbe huu unaonyesha hisia gani?"
  candidates: ["upendo", "hasira", "huzuni", "matumaini", "kinyaa", "hofu"]
  examples:
    "upendo": ["nakupenda kuliko kitu chochote", "Wewe ni kipenzi cha moyo wangu", "mama yangu nampenda mno", "mahaba yangu kwako hayaishi"]
    "hasira": ["mmenikasirisha sana leo", "Nimechoka na uongo wenu, tokeni!", "usinijaribu nina hasira mbaya", "inaudhi sana kudharauliwa hivi"]
    "huzuni": ["roho inauma nimempoteza kaka", "Nalia kila nikimkumbuka marehemu", "sina raha, nimebaki peke yangu", "nimehuzunika sana na habari hizi"]
    "matumaini": ["naamini kesho itakuwa bora", "Ipo siku tutafanikiwa tu", "natumaini mambo yatakuwa mazuri", "sikati tamaa, mema yanakuja"]
    "kinyaa": ["ptuu harufu hii inatia kichefuchefu", "Choo kichafu mpaka natamani kutapika", "mende ndani ya supu, kinyaa!", "uchafu huu unachefua kabisa"]
    "hofu": ["natetemeka kwa woga", "Naogopa watanidhuru", "giza hili linanitisha sana", "nina wasiwasi na majibu ya daktari"]
  none: ["nimenunua daftari mbili", "gari linaondoka saa sita"]
- kind: sorting
  language: sw
  question: "What is the biggest obstacle the farmer names in the survey?"
  candidates:
    "lack of money": "No capital or credit."
    "unreliable rain": "Drought or badly timed seasons."
    "pests and diseases": "Things that attack the crop."
    "poor soil": "Tired or eroded land."
    "too little land": "The plot is too small."
    "lack of knowledge": "No advice or training."
    "shortage of hands": "Not enough workers."
  examples:
    "lack of money": ["sina mtaji wa kununua pembejeo", "Benki zimetunyima mikopo", "shida yangu kubwa ni pesa", "kipato hakitoshi kuendesha shamba"]
    "unreliable rain": ["mvua hazitabiriki siku hizi", "Kila mwaka tunapigwa na ukame", "mvua inakatika mahindi yakichanua", "misimu imebadilika, masika huchelewa"]
    "pests and diseases": ["wadudu wanaharibu kila tunachopanda", "Magonjwa ya mimea yametushinda", "viwavi hawasikii dawa", "ukungu unamaliza nyanya kila msimu"]
    "poor soil": ["udongo umechoka hauzalishi", "Rutuba imeisha shambani", "mmomonyoko umebeba udongo wa juu", "ardhi ina chumvi na mchanga mtupu"]
    "too little land": ["shamba langu ni dogo mno", "Sina eneo la kutosha kulima", "tumegawana robo eka ndugu watano", "ardhi ya kuongeza haipatikani"]
    "lack of knowledge": ["hatuna elimu ya kilimo bora", "Afisa ugani hajawahi kuja kutushauri", "sijui kutumia mbolea ipasavyo", "hakuna wa kutufundisha mbinu mpya"]
    "shortage of hands": ["vibarua hawapatikani wakati wa palizi", "Vijana wote wamehamia mjini", "nalima peke yangu sina msaidizi", "hakuna wafanyakazi wa kuvuna"]
  none: ["barabara ya sokoni ni mbovu", "sina tatizo lolote"]
- kind: sorting
  language: sw
  question: "What health topic is the radio listener asking about?"
  candidates:
    "Pregnancy": "Expecting and giving birth."
    "Malaria": "Mosquitoes, nets and treatment."
    "Diet": "What to eat to stay well."
    "Hygiene": "Washing, toilets and clean water."
    "Mental health": "Stress, worry and low mood."
    "Injuries": "Cuts, burns and broken bones."
  examples:
    "Pregnancy": ["mjamzito aanze kliniki mwezi gani", "Nina mimba ya miezi saba", "dalili za uchungu wa kujifungua ni zipi", "mke wangu anakaribia kuzaa"]
    "Malaria": ["nitapata wapi chandarua chenye dawa", "Mbu wanaambukizaje homa", "nimemaliza dozi ya mseto bado naumwa", "tuzuie vipi mazalia ya mbu"]
    "Diet": ["mtoto ale chakula gani akue", "Matunda yapi yana vitamini nyingi", "lishe bora kwa wazee ni ipi", "kula nyama kila siku ni vibaya?"]
    "Hygiene": ["tunawe mikono kwa sabuni mara ngapi", "Choo kichimbwe mbali kiasi gani", "ni lazima kuchemsha maji ya kunywa?", "usafi wa mwili unazingatiwaje"]
    "Mental health": ["nina msongo wa mawazo", "Sina furaha wala hamu ya kuishi", "sonona inatibika kweli?", "wasiwasi unaninyima usingizi kila siku"]
    "Injuries": ["nimejikata na panga mguuni", "Mtoto ameungua na uji moto", "nimeanguka mkono umevunjika", "jeraha linatoa damu nifanyeje"]
  none: ["miwani ya macho inauzwa wapi", "nipande lini karanga"]
- kind: sorting
  language: sw
  question: "Kichwa hiki cha habari za kilimo kinahusu sekta gani?"
  candidates:
    "nafaka": "Mahindi, mpunga, ngano na mtama."
    "mifugo": "Ng'ombe, mbuzi, nyama na maziwa."
    "uvuvi": "Samaki na wavuvi."
    "misitu": "Miti na mbao."
    "mboga na matunda": "Mazao ya bustani."
    "mazao ya viwandani": "Pamba, miwa, chai na kahawa."
  examples:
    "nafaka": ["Serikali kununua mahindi tani laki", "Wakulima wa mpunga Mwea wavuna", "Uagizaji wa ngano waongezeka", "Mtama wapata soko jipya"]
    "mifugo": ["Wafugaji wajengewa majosho ya ng'ombe", "Uzalishaji wa maziwa wapanda", "Machinjio mapya yafunguliwa Dodoma", "Mbuzi elfu kumi wachanjwa"]
    "uvuvi": ["Samaki wapungua Ziwa Victoria", "Wavuvi wakabidhiwa boti mpya", "Nyavu haramu zachomwa moto", "Vizimba vya sato vyaongezeka ziwani"]
    "misitu": ["Miti milioni moja yapandwa Mau", "Biashara ya mbao yadorora", "Ukataji wa magogo wapigwa marufuku", "Walinzi wa msitu wakamata mkaa"]
    "mboga na matunda": ["Parachichi za Njombe zauzwa Ulaya", "Nyanya zafurika masokoni", "Wakulima wa vitunguu wapata faida", "Msimu wa maembe waanza Makueni"]
    "mazao ya viwandani": ["Wakulima wa miwa wadai malipo", "Bei ya pamba yatangazwa", "Mauzo ya chai yashuka mnadani", "Kahawa yaingiza dola milioni mia"]
  none: ["Wachimbaji wapata almasi", "Mbunge ajiuzulu"]
- kind: sorting
  language: sw
  question: "Which group does the phrase fall in?"
  candidates: ["praise", "criticism", "rain and drought", "buying and selling", "crop care", "animal care", "public office"]
  examples:
    "praise": ["nzuri sana", "bora kabisa", "hongera", "safi sana", "inapendeza", "umefanya vizuri"]
    "criticism": ["mbaya sana", "ovyo kabisa", "haifai", "upuuzi", "aibu tupu", "mbovu"]
    "rain and drought": ["masika", "kiangazi", "kunyesha", "manyunyu", "mvua chache", "ukame mkali"]
    "buying and selling": ["mnunuzi", "bei nafuu", "mnada", "dalali", "mauzo", "sokoni"]
    "crop care": ["kupalilia", "kupanda mbegu", "kulima", "kupogoa", "kuweka mbolea", "kung'oa magugu"]
    "animal care": ["kulisha mifugo", "kuchunga", "zizi", "malisho", "kufuga", "kuogesha ng'ombe"]
    "public office": ["mbunge", "diwani", "waziri mkuu", "seneta", "meya", "mkuu wa wilaya"]
  none: ["kijiko", "saa tatu"]
- kind: yes-no
  language: sw
  pairs:
    - ["Did the farmer use fertiliser?", "Nilipanda mahindi kwa mbolea.", "Nilipanda mahindi bila mbolea."]
    - ["Is there water in the well?", "Kisima chetu kimejaa maji.", "Kisima chetu kimekauka kabisa."]
    - ["Has milk yield increased?", "Maziwa yameongezeka mwezi huu.", "Maziwa yamepungua mwezi huu."]
    - ["Did the farmer make a profit?", "Nimeuza nyanya kwa faida.", "Nimeuza nyanya kwa hasara."]
    - ["Is the debt paid off?", "Nimemaliza kulipa deni lote.", "Nimeshindwa kulipa deni langu."]
    - ["Was the thief caught?", "Polisi wamemkamata mwizi.", "Polisi bado wanamtafuta mwizi."]
    - ["Does the writer support the law?", "Naunga mkono sheria hii mpya.", "Napinga sheria hii mpya."]
    - ["Je, mbuzi wamechanjwa?", "Mbuzi wote walipata chanjo jana.", "Mbuzi wote walikosa chanjo jana."]
