# Model-written and model-labelled training tasks.
- kind: sorting
  language: es
  question: "Which animal is the message about?"
  candidates: ["cattle", "sheep", "goats", "pigs", "chickens", "horses", "camelids", "guinea pigs"]
  examples:
    "cattle": ["la vaquilla brangus no entra en celo", "mautes flacos con este verano"]
    "sheep": ["esquilamos 300 corriedale", "los pelibuey se brincan al corral de los cerdos"]
    "goats": ["mi saanen da 3 litros", "chivitos pa birria"]
    "pigs": ["la marrana no deja mamar", "cuches de 2 meses con tos"]
    "chickens": ["tengo 3 cluecas en el mismo nido", "cobb 500 de 35 días"]
    "horses": ["hay q herrar al tordillo pa arrear las vacas", "potranca con cólico"]
    "camelids": ["fibra de huacaya 19 micras", "chaccu de vicuñas en junio"]
    "guinea pigs": ["cuantas hembras x poza, raza Perú", "cuyes con la panza hinchada"]
  none: ["mis truchas no comen", "se acabó el gas"]
- kind: sorting
  language: es
  question: "¿Qué tema trata el proyecto?"
  candidates:
    "Mujeres rurales": "Autonomía e ingresos de las productoras."
    "Juventud": "Relevo generacional en el campo."
    "Agrobiodiversidad": "Conservar variedades nativas."
    "Mitigación": "Reducir emisiones o capturar carbono."
    "Pérdida de alimentos": "Menos merma después de cosechar."
    "Digitalización": "Apps, sensores y conectividad."
    "Caminos": "Vías y puentes rurales."
  examples:
    "Mujeres rurales": ["Fondo rotatorio para 200 jefas de hogar", "Ellas deciden: liderazgo de cafetaleras"]
    "Juventud": ["Tierra y beca para menores de 29", "Que los hijos no se vayan: semillero de sucesores"]
    "Agrobiodiversidad": ["Custodios de 400 papas andinas", "Casa comunitaria de maíces criollos"]
    "Mitigación": ["Menos metano en arrozales", "Bonos por CO2 fijado en pasturas"]
    "Pérdida de alimentos": ["Cuartos fríos solares en centros de acopio", "Silos metálicos contra el gorgojo"]
    "Digitalización": ["Chatbot agronómico en quechua", "Antenas LoRa para 30 fincas"]
    "Caminos": ["12 km de placa huella", "Ripio y badenes para sacar la cosecha"]
  none: ["Erradicación de la brucelosis bovina", "Remodelación del teatro municipal"]
- kind: mention
  language: es
  question: "¿Qué indica la fecha marcada?"
  candidates:
    "siembra": "Cuándo se plantó o se plantará."
    "aplicación": "Cuándo se fumigó o abonó."
    "aparición del daño": "Cuándo se notó el problema."
    "cosecha": "Cuándo se recoge."
    "pago": "Cuándo se cobra o se paga."
  examples:
    "siembra": ["eché la semilla [[el 3 de mayo]] y pizco en noviembre", "trasplantado [[en marzo]], amarillo desde el lunes"]
    "aplicación": ["[[ayer]] le tiré cobre, las manchas salieron hace 8 días", "urea [[el 20]], trilla a fin de abril"]
    "aparición del daño": ["trasplantado en marzo, amarillo desde [[el lunes]]", "ayer le tiré cobre, las manchas salieron [[hace 8 días]]"]
    "cosecha": ["eché la semilla el 3 de mayo y pizco en [[noviembre]]", "urea el 20, trilla [[a fin de abril]]", "cortamos la uva [[el sábado]], liquidan en julio"]
    "pago": ["cortamos la uva el sábado, liquidan en [[julio]]", "la cuota de la sembradora vence [[el 10]]"]
  none: ["me caso [[en diciembre]], después de la cosecha", "la feria abre [[el jueves]]"]
- kind: levels
  ordered: true
  language: es
  question: "How experienced is the grower?"
  candidates: {"beginner": "Just starting or has never grown it.", "some experience": "A few seasons.", "veteran": "Decades of practice."}
  examples:
    "beginner": ["heredé una hectárea y no sé ni por dónde", "tengo 65 años y es mi primera huerta", "la papa se pone entera o cómo? nunca lo hice", "mi abuelo sembró 50 años, yo apenas arranco", "soy nuevita en esto"]
    "some experience": ["voy por mi tercera campaña", "empecé con fresa hace 4 años", "ya saqué dos cosechas, algo le sé", "llevo un par de temporadas", "quinto ciclo y sigo aprendiendo"]
    "veteran": ["cafetero desde el 78", "de chamaco en el surco y ya tengo bisnietos", "en 35 zafras nunca vi esto", "toda una vida entre parras", "primera vez q uso whatsapp pero siembro hace 40 años"]
- kind: sorting
  language: es
  question: "What is the electricity customer reporting?"
  candidates:
    "Blackout": "No power at all."
    "Voltage": "Power flickers, dips or surges."
    "Hazard": "Dangerous poles or wires."
    "Bill": "Disputes the amount."
    "New connection": "Wants supply installed."
    "Power theft": "Illegal hook-ups."
  examples:
    "Blackout": ["todo el barrio a oscuras desde las 6", "recibo al día y llevamos 20 hs sin nada"]
    "Voltage": ["los focos suben y bajan", "llegan 160 en vez de 220"]
    "Hazard": ["cable chispeando en la banqueta", "poste a punto de caer, luz sí hay"]
    "Bill": ["90 mil y la casa estuvo vacía", "me estiman el consumo y cobran el triple"]
    "New connection": ["terminé de construir, necesito medidor", "requisitos pa bajar trifásica al galpón"]
    "Power theft": ["el taller de enfrente tiene diablito", "se colgaron de mi línea"]
  none: ["sale turbia el agua", "feliz viernes"]
- kind: levels
  ordered: true
  language: es
  question: "¿Cuál es la polaridad del tuit?"
  candidates: {"NEG": "Queja, burla o malestar.", "NEU": "Sin valoración.", "POS": "Gusto o entusiasmo."}
  examples:
    "NEG": ["amo q el bus pase cuando ya pedí taxi", "qué hueva todo", "me cayó pésimo ese man", "lunes, lluvia y sin plata, combo ganador", "cringe total el comercial", "jaja no doy más de este laburo 🫠"]
    "NEU": ["mañana abren inscripciones", "alguien de Rancagua?", "estoy leyendo Los miserables pa la u", "cambié de número", "hoy 22° y nublado ☁️", "el video sale a las 8"]
    "POS": ["esta rola está perrísima", "nada q envidiarle a nadie mi pueblo 😍", "aprobé anatomía vamooo", "qué vaina tan buena", "me mata de ternura mi sobrino", "no sabía q necesitaba tanto este finde ✨"]
- kind: sorting
  language: es
  question: "How did the support chat leave the customer?"
  candidates: {"relieved": "Glad the trouble is over.", "resigned": "Has given up, without anger.", "irate": "Angry or bitingly sarcastic.", "neutral": "Merely acknowledges or adds facts."}
  examples:
    "relieved": ["uff me volvió el alma al cuerpo", "ya quedó!! qué paz", "menos mal, ya me veía sin viaje", "apareció la plata 🙏", "fiu, era solo el cable", "ahora sí duermo tranquila"]
    "resigned": ["ni modo", "ya fue, lo doy x perdido", "bueno qué se le va a hacer 😔", "déjelo así, da igual", "tocó aguantarse", "en fin, otra vez será"]
    "irate": ["PÁSAME A TU SUPERVISOR YA", "wow cuánta ayuda, inservibles", "nos vemos en profeco 😡", "me están cargando?? caraduras", "gracias por robarme 2 horas, genios", "váyanse al diablo"]
    "neutral": ["ok anoto el folio", "el correo es el mismo", "entendido, martes de 9 a 1", "es el modelo 2021", "ahí mando la foto 📷", "sí, soy la titular"]
- kind: multi-label
  language: es
  question: "Which hazards does the forecast expect?"
  candidates: ["frost", "hail", "heavy rain", "strong wind", "extreme heat"]
  labelled:
    - ["tormentas con piedra y ráfagas de 100", ["hail", "strong wind"]]
    - ["mínima -5, cielo limpio, calma", ["frost"]]
    - ["180 mm en 24h, se descarta granizo", ["heavy rain"]]
    - ["templado con brisa suave", []]
    - ["44 grados y norte huracanado", ["extreme heat", "strong wind"]]
    - ["diluvio, granizada y vendaval por la tarde", ["heavy rain", "hail", "strong wind"]]
    - ["pasó el riesgo de helada", []]
    - ["granizo hoy y escarcha al amanecer", ["hail", "frost"]]
    - ["ola de calor toda la semana, sin lluvia", ["extreme heat"]]
    - ["aguaceros torrenciales en la cuenca alta", ["heavy rain"]]
