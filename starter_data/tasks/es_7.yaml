# Model-written and model-labelled training tasks.
- kind: sorting
  language: es
  question: "How is the crop being propagated?"
  candidates:
    "Seed": "Grown from true seed."
    "Cuttings": "Pieces of stem put to root."
    "Grafting": "A bud or shoot joined to a rootstock."
    "Layering": "A branch rooted while still attached."
    "Suckers": "Side shoots separated from the mother plant."
    "Tissue culture": "Multiplied in a laboratory."
  examples:
    "Seed": ["puse las pepas de papaya en bolsitas", "germinador de arena con 2 kg de café"]
    "Cuttings": ["cangres de yuca de 20cm", "ramitas de romero con enraizante"]
    "Grafting": ["púa de hass sobre criollo de semilla", "yema en T, amarrada con nylon"]
    "Layering": ["anillé la rama y la envolví con musgo", "mugrón enterrado desde la cepa vecina"]
    "Suckers": ["saqué colinos de espada del platanal", "hijuelos del maguey pa la otra parcela"]
    "Tissue culture": ["vitroplantas en aclimatación", "meristemos en medio MS"]
  none: ["la naranja se está rajando", "ya llegó el uber"]
- kind: sorting
  language: es
  question: "¿Qué defecto presenta el producto?"
  candidates:
    "Golpe": "Daño mecánico al manipular."
    "Pudrición": "Hongos o bacterias."
    "Deshidratación": "Pérdida de agua."
    "Daño por frío": "Guardado a temperatura demasiado baja."
    "Brotación": "Empieza a germinar en bodega."
    "Deformidad": "Creció con mala forma."
  examples:
    "Golpe": ["manzana machucada por vaciar el bin de alto", "duraznos aplastados abajo del huacal"]
    "Pudrición": ["limón con polvo verde", "fresa con pelusa gris aun en frío"]
    "Deshidratación": ["pimiento arrugado y fofo, perdió peso", "raquis seco como alambre"]
    "Daño por frío": ["banano gris tras viajar a 6°", "lechuga vidriosa pegada al evaporador"]
    "Brotación": ["papa llena de ojos largos", "al ajo ya le salió punta verde"]
    "Deformidad": ["zanahoria con 3 patas", "pepino en gancho, sin golpes"]
  none: ["faltan 4 cajas en la guía", "nos vemos en la cancha"]
- kind: sorting
  language: es
  question: "Which subject does the rural radio item cover?"
  candidates: ["Trade and Tariffs", "Water Policy", "Rural Crime", "Animal Health", "Research", "Farm Labour", "Other News"]
  examples:
    "Trade and Tariffs": ["Bajan retenciones al trigo", "Corea abre su mercado a la palta"]
    "Water Policy": ["Conagua revisará concesiones", "Senado debate derechos de riego"]
    "Rural Crime": ["Cuatreros faenan 9 novillos", "Extorsionan a limoneros exportadores"]
    "Animal Health": ["Nuevo caso de gusano barrenador", "Arranca ciclo contra aftosa"]
    "Research": ["INIA ensaya quinua tolerante a sal", "Secuencian genoma del chile"]
    "Farm Labour": ["Temporeras exigen contrato", "Sube el jornal mínimo en la zafra"]
    "Other News": ["Coronan a la reina de la vendimia", "Reabre museo del pueblo"]
- kind: levels
  ordered: true
  language: es
  question: "¿Qué tamaño tiene la explotación?"
  candidates: {"traspatio": "Unas pocas plantas o animales en casa.", "pequeña": "Pocas hectáreas con trabajo familiar.", "empresarial": "Cientos de hectáreas o miles de animales."}
  examples:
    "traspatio": ["4 gallinas atrás de la cocina", "mis tomates en baldes", "un limonero y cilantro en el patio", "trabajo en una megagranja, lo mío son 2 conejos", "huertita de 3x2"]
    "pequeña": ["3 manzanas de milpa con mis hijos", "ordeñamos 11 vacas mi señora y yo", "2,5 ha de cacao", "cuatro cuadras, sin peones", "la chacra son 5 hectáreas entre hermanos"]
    "empresarial": ["sembramos 4200 ha en tres campos", "feedlot de 9 mil cabezas", "negocio familiar: 600 mil ponedoras", "nuestro fundo ocupa 1500 cosecheros", "14 pivotes y avión propio"]
- kind: sorting
  language: es
  question: "¿Qué reclama el trabajador?"
  candidates:
    "sueldo atrasado": "No le pagan a tiempo."
    "despido": "Lo dejaron sin empleo."
    "jornada": "Horarios y descansos abusivos."
    "acoso": "Humillaciones o insinuaciones."
    "riesgo": "Condiciones peligrosas."
    "informalidad": "Sin contrato ni seguridad social."
  examples:
    "sueldo atrasado": ["van 3 quincenas y nada", "tengo contrato pero no depositan desde abril"]
    "despido": ["me corrieron x whatsapp", "volví de licencia y ya habia otro, me botaron"]
    "jornada": ["14 horas sin franco", "pagan bien pero ni almorzar dejan"]
    "acoso": ["el jefe me manda mensajes subidos de tono", "me grita inútil delante de todos"]
    "riesgo": ["andamio sin arnés", "salida de emergencia con candado"]
    "informalidad": ["2 años en negro", "nunca me dieron de alta en el imss"]
  none: ["cómo armo mi cv", "qué rico el pan de hoy"]
- kind: levels
  ordered: true
  language: es
  question: "How does the learner rate the farming course?"
  candidates: ["poor", "no rating given", "good", "outstanding"]
  examples:
    "poor": ["lo mejor fue la hora de irse", "puro bla bla", "3 horas leyendo diapositivas, apasionante 😴", "no aprendí ni papa", "perdí el día y el pasaje", "re denso todo"]
    "no rating given": ["dan constancia?", "fui solo el martes", "era sobre abonos", "llegamos 5 de mi vereda", "dónde bajo el manual 📘", "lo dio una ingeniera"]
    "good": ["estuvo bueno", "útil, algo me llevo", "bien explicado 👍", "nada aburrido la verdad", "sí sirve, gracias", "bonito el taller"]
    "outstanding": ["me voló la cabeza 🤯", "el mejor en 20 años, lejos", "una eminencia la profe, de pie 👏👏", "me cambió la vida y la finca", "padrísimooo, 100 de 10", "espectacular es poco"]
- kind: sorting
  language: es
  question: "¿En qué plan está escrito el mensaje?"
  candidates: {"cariñoso": "Muestra afecto sincero.", "burlón": "Se mofa o ironiza.", "fastidiado": "Se queja sin rodeos.", "informativo": "Solo da o pide datos."}
  examples:
    "cariñoso": ["te quiero un montón gordi", "abrazote mi llave, cuenta conmigo", "mi viejita linda ❤️", "qué suerte tenerlos", "cuídate mucho mija", "sos lo más amiga"]
    "burlón": ["habló el premio nobel 🤓", "uy cuidado, se nos cansa el atleta", "lindo corte, te lo hizo la podadora?", "sí sí y mañana madrugas jajaja", "llegó temprano el señor, va a nevar", "tremendo agricultor, se le secó el cactus"]
    "fastidiado": ["ya chole con eso", "me tienen podrido", "dejen de mandar cadenas 😤", "qué ladilla esta cola", "harta de limpiar lo de todos", "no jodan más"]
    "informativo": ["llave bajo la maceta", "salgo 6:15", "quién lleva hielo", "son 200 x cabeza", "la junta es por zoom 💻", "mamá llega el domingo"]
- kind: yes-no
  language: es
  pairs:
    - ["¿El ganado tiene pasto?", "pasto sobra, lo que falta es agua", "agua sobra, lo que falta es pasto"]
    - ["¿Ya se firmó el contrato?", "ayer firmamos con la empacadora", "ayer casi firmamos con la empacadora"]
    - ["¿Sigue usando glifosato?", "no he dejado el glifosato", "ya he dejado el glifosato"]
    - ["¿Sobrevivieron los plantones?", "contra todo pronóstico pegaron todos", "contra todo pronóstico se secaron todos"]
    - ["¿Exporta su café?", "mi café se va todo a Japón", "ojalá mi café se fuera a Japón"]
    - ["¿Hubo heridos?", "volcó el coloso, chofer fracturado", "volcó el coloso, chofer ileso"]
