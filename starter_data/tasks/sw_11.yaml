# Model-written and model-labelled training tasks.
- kind: sorting
  language: sw
  question: "What is the farmers' WhatsApp group discussing?"
  candidates:
    "Goats": "Keeping goats for meat or milk."
    "Maize": "Growing and selling maize."
    "Vegetables": "Kale, onions, tomatoes and peppers."
    "Tea and coffee": "The two highland beverage crops."
    "Tractors": "Hire and repair of machinery."
    "Savings group": "Contributions and loans among members."
  examples:
    "Goats": ["wadau mbuzi wangu kazaa watatu", "Nani ana beberu mzuri", "mbuzi wanakula maganda ya viazi?", "maziwa ya mbuzi yana soko kweli"]
    "Maize": ["mahindi yangu yameanza kubeba", "Eka moja mnapata gunia ngapi za mahindi", "jamani mahindi yamelala kwa upepo", "nani amejaribu mahindi ya njano"]
    "Vegetables": ["sukuma zangu zimeliwa na wadudu", "Hoho zinalipa kuliko nyanya", "vitunguu vyangu viko tayari wadau", "naomba ushauri wa kilimo cha mboga"]
    "Tea and coffee": ["bonasi ya chai mwaka huu ndogo", "Kahawa yangu imetoa maua mengi", "mnachuma majani chai mara ngapi", "mibuni ya zamani ikatwe?"]
    "Tractors": ["nani anakodisha trekta Kongwa", "Tairi la trekta limepasuka", "dizeli lita ngapi kulima eka", "natafuta fundi wa injini"]
    "Savings group": ["michango ya mwezi mtume kwa mhazini", "Zamu ya kukopa ni ya nani", "akiba yetu imefika laki tano", "tutagawana pesa za kikoba Desemba"]
  none: ["bwawa langu la samaki linavuja", "heri ya siku ya kuzaliwa"]
- kind: sorting
  language: sw
  question: "What kind of message has reached the moderator?"
  candidates:
    "threat": "Promises to hurt someone."
    "abuse": "Calls someone names."
    "scam": "Tries to trick people out of money."
    "plea for help": "Asks for assistance in hardship."
    "friendly chat": "Harmless everyday talk."
  examples:
    "threat": ["nikikupata nitakupiga vibaya", "Utakiona, najua unakoishi", "ukiongea tena nitakuumiza", "tutachoma duka lako usipohama"]
    "abuse": ["mshamba wewe huna maana", "Lione lijinga hili", "wewe ni mpuuzi na mvivu", "kichwa chako kitupu kabisa"]
    "scam": ["umeshinda milioni tuma elfu mbili upokee", "Ile pesa tuma kwa namba hii", "tuma namba yako ya siri upate zawadi", "wekeza elfu upate laki kesho"]
    "plea for help": ["naomba msaada mtoto wangu ni mgonjwa", "Nisaidieni nyumba yetu imeungua", "sina chakula tafadhali nishikeni mkono", "nimekwama njiani nani anisaidie"]
    "friendly chat": ["za siku nyingi ndugu yangu", "Tukutane jioni tunywe chai", "wikendi imeendaje kwenu", "picha yako imependeza sana"]
- kind: sorting
  language: sw
  question: "What is the soil problem?"
  candidates:
    "erosion": "Soil is washed or blown away."
    "waterlogging": "Water stands and does not drain."
    "salt": "Salty ground."
    "exhaustion": "Fertility is used up."
    "stones and hardness": "Ground is rocky or too hard to dig."
  examples:
    "erosion": ["mvua inabeba udongo wote mteremkoni", "Makorongo yametokea shambani", "mmomonyoko umeacha mizizi wazi", "upepo unapeperusha udongo wa juu"]
    "waterlogging": ["maji yanatuama shambani wiki nzima", "Shamba ni tope tupu halikauki", "ardhi haipitishi maji mizizi inaoza", "bondeni kumejaa madimbwi"]
    "salt": ["udongo una chumvi nyingi", "Magadi yametanda juu ya ardhi", "maji ya bahari yameharibu udongo", "chumvi shambani inachoma miche"]
    "exhaustion": ["shamba limechoka halina rutuba", "Bila mbolea hakuna kinachokua", "tumelima miaka mingi ardhi imeisha nguvu", "udongo umekosa virutubisho"]
    "stones and hardness": ["shamba limejaa mawe", "Ardhi ni ngumu jembe haliingii", "chini kuna mwamba mizizi haipenyi", "udongo umeshikana kama saruji"]
  none: ["ndege wanakula alizeti", "nimechelewa kazini"]
- kind: sorting
  language: sw
  question: "Kipindi cha redio kinajadili mada gani?"
  candidates: ["Uchumi", "Usalama", "Mazingira", "Utamaduni", "Haki za binadamu", "Miundombinu"]
  examples:
    "Uchumi": ["Kwa nini bei za bidhaa zinapanda", "kodi kubwa zinaua biashara ndogo", "Je shilingi itaimarika mwaka huu", "jinsi ya kuvutia wawekezaji nchini"]
    "Usalama": ["Uhalifu waongezeka mitaani usiku", "polisi wafanyeje kuzuia magenge", "Tishio la ugaidi mpakani", "ulinzi shirikishi unapunguza wizi?"]
    "Mazingira": ["Madhara ya kukata misitu", "taka za plastiki zinaua viumbe baharini", "Tulinde vyanzo vya mito", "moshi wa viwanda unachafua hewa"]
    "Utamaduni": ["Mila na desturi za Wamaasai", "ngoma za asili zinapotea", "Mahari katika makabila yetu", "methali na hadithi za mababu"]
    "Haki za binadamu": ["Uhuru wa kujieleza uko hatarini", "wafungwa wanateswa kinyume cha sheria", "Ubaguzi dhidi ya walemavu", "wanaharakati wazuiliwa bila kushtakiwa"]
    "Miundombinu": ["Ujenzi wa reli umefikia wapi", "barabara na madaraja vijijini", "Upanuzi wa bandari ya Tanga", "lami mpya inaharibika kwa nini"]
  none: ["Nani mfungaji bora msimu huu", "Dalili za ugonjwa wa figo"]
- kind: sorting
  language: sw
  question: "Where is the loan application now?"
  candidates:
    "enquiring": "Has not applied; asks about terms."
    "waiting": "Applied, no answer yet."
    "received": "Has got the money."
    "rejected": "The lender said no."
    "in arrears": "Cannot keep up the repayments."
    "cleared": "Has repaid everything."
  examples:
    "enquiring": ["masharti ya mkopo wa kilimo ni yapi", "Mnakopesha wafugaji pia?", "nikitaka kukopa nianzie wapi", "riba yenu ni asilimia ngapi"]
    "waiting": ["nimetuma maombi sijajibiwa", "Bado nasubiri majibu ya mkopo", "nilijaza fomu mwezi jana kimya", "ombi langu limefikia wapi"]
    "received": ["pesa za mkopo zimeingia asante", "Nimepokea elfu hamsini leo", "benki imenipa mkopo wa mbegu", "nimekopeshwa na tayari nimenunua mbolea"]
    "rejected": ["ombi langu limekataliwa", "Wameninyima mkopo sina dhamana", "benki imesema sistahili kukopa", "kwa nini mmekataa kunikopesha"]
    "in arrears": ["sijalipa marejesho miezi mitatu", "Mazao yamekauka siwezi kulipa deni", "wanataka kuuza shamba kwa deni", "nimechelewa kurejesha faini inaongezeka"]
    "cleared": ["nimemaliza kulipa mkopo wote", "Sidaiwi hata shilingi sasa", "nimelipa awamu ya mwisho jana", "deni limeisha nirudishieni hati"]
  none: ["mbuzi wangu ana kupe", "jua limezama"]
- kind: sorting
  language: sw
  question: "What is the traveller reporting?"
  candidates: ["traffic jam", "accident", "high fares", "damaged road", "police check", "clear road"]
  examples:
    "traffic jam": ["foleni kubwa Ubungo magari hayasogei", "Msongamano mkubwa barabara ya Thika", "tumekwama kwa jam saa mbili", "magari yamejipanga hadi mjini"]
    "accident": ["magari mawili yamegongana hapa", "Lori limepinduka kuna majeruhi", "bodaboda amegongwa na basi", "ajali mbaya karibu na daraja"]
    "high fares": ["nauli imepanda mara mbili", "Konda anadai mia mbili badala ya hamsini", "tiketi za basi ni ghali sana", "wanatutoza pesa nyingi mvua ikinyesha"]
    "damaged road": ["mashimo makubwa katikati ya barabara", "Lami imebomoka upande mmoja", "daraja limesombwa na maji", "njia imeharibika ni matope matupu"]
    "police check": ["trafiki wanakagua leseni mbele", "Kuna kizuizi cha polisi Mlolongo", "askari wanasimamisha kila gari", "polisi wanapima ulevi madereva"]
    "clear road": ["barabara iko wazi leo", "Hakuna foleni magari yanatembea", "njia ni shwari nimefika haraka", "tunapita bila shida yoyote"]
  none: ["nimesahau funguo nyumbani", "mpunga umekomaa"]
- kind: sorting
  language: sw
  question: "What stage has the crop reached?"
  candidates:
    "not yet planted": "Field or seed is being prepared."
    "sprouting": "Young plants have just come up."
    "flowering": "Plants are in bloom."
    "ripe": "Ready for harvest, still in the field."
    "harvested": "Already brought in."
  examples:
    "not yet planted": ["nimelima nasubiri mvua nipande", "Bado sijapanda, natafuta mbegu", "ndio naandaa shamba sasa", "nitapanda maharage wiki ijayo"]
    "sprouting": ["mahindi yameanza kuota", "Miche ina majani mawili", "mbegu zimechipua juzi", "karanga ndio zinatokeza ardhini"]
    "flowering": ["maharage yametoa maua", "Alizeti imechanua shamba zima", "nyanya ziko kwenye maua sasa", "kahawa imejaa maua meupe"]
    "ripe": ["mpunga umekomaa tutavuna kesho", "Maembe yameiva mtini", "mahindi yako tayari kuvunwa", "nyanya zimekuwa nyekundu zinangoja kuchumwa"]
    "harvested": ["tumemaliza kuvuna mtama", "Mahindi yote yako ghalani", "nilivuna gunia nane juzi", "viazi vimeshachimbwa na kupakiwa"]
  none: ["ndama ameanza kula nyasi", "nimenunua redio mpya"]
- kind: sorting
  language: sw
  question: "Group the word."
  candidates: ["farming people", "weights and measures", "seasons and time", "the body", "vehicles", "landscape", "news media"]
  examples:
    "farming people": ["wakulima", "wafugaji", "afisa ugani", "bwana shamba", "mkulima mdogo", "mchunga ng'ombe"]
    "weights and measures": ["kilo", "lita", "tani", "uzito", "kipimo", "nusu kilo"]
    "seasons and time": ["msimu", "mwezi ujao", "mwaka", "wiki", "asubuhi", "kesho"]
    "the body": ["kichwa", "tumbo", "miguu", "macho", "damu", "ngozi"]
    "vehicles": ["lori", "basi", "baiskeli", "treni", "meli", "daladala"]
    "landscape": ["mlima", "bonde", "jangwa", "kisiwa", "pwani", "nyika"]
    "news media": ["gazeti", "redio", "runinga", "mtangazaji", "vyombo vya habari", "mhariri"]
  none: ["sabuni", "ndoto"]
