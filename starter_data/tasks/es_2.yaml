# Model-written and model-labelled training tasks.
- kind: mention
  language: es
  question: "What does the marked phrase name?"
  candidates:
    "Crop": "A cultivated species."
    "Cultivar": "A named variety of a crop."
    "Disease": "A plant disease or its pathogen."
    "Plant part": "An organ, such as leaf or root."
    "Growth stage": "A phase of development."
    "Treatment": "A substance applied to protect the crop."
  examples:
    "Crop": ["[[papa]] Canchán con rancha en los tallos", "el [[cacao]] CCN-51 aguanta mejor la monilia", "apliqué azufre a la [[vid]] en envero"]
    "Cultivar": ["papa [[Canchán]] con rancha en los tallos", "el cacao [[CCN-51]] aguanta mejor la monilia", "al [[Hass]] le puse fosetil en floración"]
    "Disease": ["papa Canchán con [[rancha]] en los tallos", "el cacao CCN-51 aguanta mejor la [[monilia]]", "[[Fusarium]] en las espigas, lote bajo"]
    "Plant part": ["papa Canchán con rancha en los [[tallos]]", "Fusarium en las [[espigas]], lote bajo"]
    "Growth stage": ["apliqué azufre a la vid en [[envero]]", "al Hass le puse fosetil en [[floración]]", "trigo en pleno [[macollaje]]"]
    "Treatment": ["apliqué [[azufre]] a la vid en envero", "al Hass le puse [[fosetil]] en floración"]
  none: ["mandé la muestra a [[Huancayo]]", "me cobraron [[80 soles]] por el análisis"]
- kind: sorting
  language: es
  question: "¿De qué cultivo habla el productor?"
  candidates: ["café", "caña de azúcar", "maíz", "banano", "uva", "agave", "arroz", "algodón"]
  examples:
    "café": ["zoqueamos el caturra viejo", "mucha pasilla y el factor de rendimiento malo", "la cereza madura dispareja bajo la sombra del plátano"]
    "caña de azúcar": ["el ingenio arranca zafra el 15", "tercera soca, ya rinde poca panela"]
    "maíz": ["ya hay elote, en un mes doblamos", "le salió huitlacoche a la mazorca"]
    "banano": ["enfunde y encinte del Cavendish", "racimos de 8 manos, ratio bajo en El Oro"]
    "uva": ["el malbec ya tiene 24 brix", "raleo de racimos en el parrón red globe"]
    "agave": ["jimamos 30 ton de piña pa la tequilera", "al espadín le salió quiote"]
    "arroz": ["el molino me castiga el paddy por humedad", "taipas listas, inundamos el Gurí el lunes"]
    "algodón": ["capullos abiertos, la desmotadora no da turno", "buena fibra el pima este año"]
  none: ["la cebolla se me está pudriendo", "se ponchó la camioneta"]
- kind: sorting
  language: es
  question: "¿Qué apoyo corresponde a la solicitud?"
  candidates:
    "Seguro agrícola": "Indemniza pérdidas por clima."
    "Crédito de avío": "Préstamo para gastos de un solo ciclo."
    "Crédito de inversión": "Préstamo de varios años para equipo u obras."
    "Insumos gratuitos": "Entrega de semilla o abono sin costo."
    "Capacitación": "Cursos y talleres."
    "Titulación": "Regulariza la propiedad de la tierra."
    "Certificación": "Sellos orgánicos, de inocuidad o comercio justo."
  examples:
    "Seguro agrícola": ["se heló todo y tengo póliza cuando viene el ajustador", "quiero cubrir la soja contra granizo"]
    "Crédito de avío": ["ocupo 30 mil pa semilla y jornales, pago al levantar", "me prestan a 6 meses para el abono?"]
    "Crédito de inversión": ["financiar tractor a 7 años", "quiero levantar sala de ordeño y pagarla en 60 cuotas"]
    "Insumos gratuitos": ["cuando reparten los bultos de urea del gobierno", "no salí en la lista del paquete de frijol regalado"]
    "Capacitación": ["somos 15 señoras queremos aprender a injertar", "habrá charla de como hacer abono orgánico?"]
    "Titulación": ["la chacra sigue a nombre de mi abuelo finado", "el banco pide escritura y solo tengo posesión, cómo la saco"]
    "Certificación": ["el exportador me exige GlobalGAP", "q cuesta la auditoria Fairtrade"]
  none: ["a cómo amaneció el limón", "necesito cita pa pasaporte"]
- kind: sorting
  language: es
  question: "What is wrong with the irrigation?"
  candidates:
    "Clogging": "Emitters or filters are blocked."
    "Leak": "Water escapes from pipes or channels."
    "Pump fault": "The pump itself is broken."
    "Power supply": "Electricity or fuel is not available."
    "Source depleted": "The well, river or reservoir is low."
    "Water quality": "Water is salty or polluted."
    "Sharing dispute": "Users quarrel over turns and amounts."
  examples:
    "Clogging": ["goteros llenos de sarro no tiran", "la bomba anda bien pero la malla se tapa de lama cada hora"]
    "Leak": ["las ratas mordieron la cinta, charcos x todos lados", "se rajó el pvc de 4 pulg"]
    "Pump fault": ["luz hay, pero la sumergible se quemó", "rodamiento chillando y el impulsor gastado"]
    "Power supply": ["CFE nos cortó y no podemos prender el pozo", "no hay diesel en todo el pueblo pa la motobomba"]
    "Source depleted": ["la napa bajó 12 metros", "el jagüey ya es puro lodo"]
    "Water quality": ["CE 4,5 en el pozo nuevo", "baja naranja desde la mina"]
    "Sharing dispute": ["los de arriba abren compuerta cuando no les toca", "el tomero le da doble horas a su compadre"]
  none: ["qué variedad de alfalfa me recomiendan", "ganó Boca?"]
- kind: sorting
  language: es
  question: "What is the passenger's complaint about?"
  candidates:
    "Baggage": "Lost or damaged luggage."
    "Delays and cancellations": "The trip left late or not at all."
    "Booking": "Buying or changing tickets."
    "Comfort": "Seats, temperature and cleanliness on board."
    "Safety": "Dangerous driving or vehicles."
    "Accessibility": "Provision for disabled travellers."
  examples:
    "Baggage": ["yo en Lima y mi maleta en Bogotá", "salimos puntual pero la valija llegó sin rueda"]
    "Delays and cancellations": ["era a las 8 son las 12 y seguimos en el andén", "suspendieron la corrida con las maletas ya arriba"]
    "Booking": ["la pagina se cae al pagar", "puse mal mi apellido y no deja corregir"]
    "Comfort": ["aire a mil, una heladera el micro", "baño asqueroso y el asiento no reclina"]
    "Safety": ["el chofer iba texteando a 120", "por recuperar el atraso rebasaba en curva", "llantas lisas con lluvia!!"]
    "Accessibility": ["sin rampa, a mi papá lo subieron cargado", "no dejaron abordar a mi perro guía"]
  none: ["cuántas millas tengo acumuladas", "vendo tamales"]
- kind: levels
  ordered: true
  language: es
  question: "¿Qué tan conforme está el cliente?"
  candidates: ["muy inconforme", "algo inconforme", "neutral", "conforme", "encantado"]
  examples:
    "muy inconforme": ["ESTAFADORES los voy a denunciar", "un asco, jamás vuelvo 🤮", "aplausos, me arruinaron las vacaciones enteras, inútiles", "del nabo todo, lo peor q he comprado", "basura total, duró un día", "qué arrechera, ladrones es lo q son"]
    "algo inconforme": ["meh, esperaba un poco más", "medio flojito el sabor", "se tardaron tantito, ojo ahí", "lástima la tela algo delgada 😕", "no me terminó de convencer", "antes venía más llenito"]
    "neutral": ["ni fu ni fa", "llegó hoy, mañana lo pruebo", "es el modelo de 2 litros", "lo retiró mi hermano", "equis, uno más", "pagué con nequi"]
    "conforme": ["cumple, todo ok", "piola el producto 👍", "jala bien, sin broncas", "nada mal por ese precio", "bien, la semilla nació pareja", "chévere, gracias"]
    "encantado": ["LO AMOOO 😍😍", "una locura, 11 de 10", "se la rifaron, mejor imposible", "dónde estuvieron toda mi vida!!", "brutal, la mejor compra del año 🔥", "está de pelos, quiero otros tres ya!!"]
- kind: sorting
  language: es
  question: "What stance does the comment take on the announcement?"
  candidates:
    "approving": "Welcomes it sincerely."
    "disapproving": "Rejects or mocks it."
    "neutral": "Asks, tags or informs without judging."
  examples:
    "approving": ["ya era hora, bien ahí 👏", "no los voté pero esta la hicieron bien", "qué nota, sirve un montón pa la vereda", "banco fuerte", "de lujo, así sí", "tremenda noticia pa los lecheros 🐄💚"]
    "disapproving": ["sí claro y yo soy Batman", "puro atole con el dedo", "wow una banca, ya somos Suiza 🤡", "otro curro más", "qué gran idea subir el pasaje, genios", "pura paja mano"]
    "neutral": ["desde cuándo aplica?", "prima mira esto", "el decreto está en la página 4", "incluye a Oruro?", "info", "en la radio dijeron que es de 8 a 2 🕗"]
- kind: multi-label
  language: es
  question: "Which details does the listing give?"
  candidates: {"price": "An amount of money asked.", "quantity": "How much is available.", "location": "A named place where the goods are.", "delivery": "An offer to transport the goods.", "certification": "An official seal or certificate held."}
  labelled:
    - ["20 ton de cebolla en Arequipa", ["quantity", "location"]]
    - ["miel con sello orgánico, $120, te la llevo", ["price", "delivery", "certification"]]
    - ["vendo chivos info inbox", []]
    - ["tengo 300 fardos a 4500 c/u, no hago fletes", ["quantity", "price"]]
    - ["limón persa, huerta en Martínez de la Torre, envío a todo el país", ["location", "delivery"]]
    - ["quedan 50 qq café Rainforest", ["quantity", "certification"]]
    - ["zapallo, precio a convenir, estamos en Talca", ["location"]]
    - ["huevo criollo Q45 a domicilio", ["price", "delivery"]]
    - ["8 vaquillas en Tacuarembó USD 600 cada una", ["quantity", "location", "price"]]
    - ["mango bien dulce aproveche", []]
