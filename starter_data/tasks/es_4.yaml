# Model-written and model-labelled training tasks.
- kind: sorting
  language: es
  question: "What soil problem does the note point to?"
  candidates:
    "Acidity": "Low pH and toxic aluminium."
    "Salinity": "Salts or sodium building up."
    "Compaction": "Hard layers that stop roots."
    "Erosion": "Soil carried off by water or wind."
    "Poor drainage": "Ground stays waterlogged."
    "Low fertility": "Short of nutrients or organic matter."
    "Contamination": "Heavy metals, oil or residues."
  examples:
    "Acidity": ["pH 4.3, sat. Al 60%", "puro helecho, dice el inge que le urge cal"]
    "Salinity": ["costra blanca en el lomo del surco", "PSI 22, fósforo bien", "el salitre ya se comió media tabla"]
    "Compaction": ["piso de arado a 20, raiz en L", "el penetrómetro no entra donde pasó la tolva"]
    "Erosion": ["cárcavas de un metro en la ladera", "se voló el médano, tapó el alambrado"]
    "Poor drainage": ["una semana y sigue encharcado", "moteado gris, freático a 30cm"]
    "Low fertility": ["MO 0,7 P 3ppm, pH normal", "tierra cansada 20 años sin echarle nada"]
    "Contamination": ["cadmio alto en el cacaotal", "derrame de crudo llegó al potrero"]
  none: ["mosca blanca en el pepino", "me prestas el cargador"]
- kind: sorting
  language: es
  question: "¿Por qué se rechazó el embarque de fruta?"
  candidates:
    "Residuos": "Plaguicidas sobre el límite permitido."
    "Plaga cuarentenaria": "Organismo regulado encontrado en la inspección."
    "Cadena de frío": "Temperatura incorrecta en tránsito."
    "Calibre": "Tamaño fuera de especificación."
    "Madurez": "Cosechada muy verde o pasada."
    "Documentos": "Certificados ausentes o con errores."
    "Embalaje": "Cajas, tarimas o etiquetas defectuosas."
  examples:
    "Residuos": ["clorpirifos 0,08 en Rotterdam", "papeles ok pero excede LMR de metomilo"]
    "Plaga cuarentenaria": ["larva viva de Anastrepha en el muestreo", "APHIS halló lobesia"]
    "Cadena de frío": ["termógrafo marca 14° por tres días", "reefer desenchufado en Manzanillo"]
    "Calibre": ["pidieron jumbo y fue 12mm", "mucha fruta chica, cajas impecables"]
    "Madurez": ["materia seca 18%, se cortó antes de tiempo", "uva con apenas 12 brix"]
    "Documentos": ["fito con nro de contenedor equivocado", "falta factura y cert de origen"]
    "Embalaje": ["cartón colapsado en los pisos de abajo", "palets rotos y sin zunchos"]
  none: ["llegó conforme, liquidan el viernes", "busco depa en Piura"]
- kind: sorting
  language: es
  question: "¿A qué área de la granja porcina corresponde el reporte?"
  candidates: ["gestación", "maternidad", "engorde", "planta de alimento", "manejo de purines", "bioseguridad"]
  examples:
    "gestación": ["eco día 28: 3 vacías de 40", "cerda 118 abortó a los 60 días de servida"]
    "maternidad": ["14 nacidos vivos 1 momia", "aplastó dos anoche, revisar lámpara", "hierro y descole a las camadas del lunes"]
    "engorde": ["corral 9 promedia 96 kg", "los de 20 semanas ganan 900g diarios"]
    "planta de alimento": ["mezcladora parada, falta núcleo", "cambiar criba del molino pa la fórmula de gestación"]
    "manejo de purines": ["laguna casi rebalsa", "biodigestor desinflado y fosa tapada"]
    "bioseguridad": ["chofer entró sin ducha ni botas", "arco de desinfección seco, pasó el camión de alimento"]
  none: ["el contador pide las facturas", "qué buena la novela ayer"]
- kind: sorting
  language: es
  question: "What is the purpose of the text message sent to farmers?"
  candidates:
    "Warning": "Alerts to an approaching hazard."
    "Tip": "General advice on good practice."
    "Price bulletin": "Reports market quotations."
    "Invitation": "Calls people to an event."
    "Payment notice": "Confirms or requests a payment."
    "Advert": "Promotes a product for sale."
  examples:
    "Warning": ["SENAMHI: bajo cero esta noche sobre 3800m", "manga de langosta a 30km avanzando al sur"]
    "Tip": ["Sabía ud? desinfectar el machete evita el moko", "Seque bien el grano y obtendrá mejor precio"]
    "Price bulletin": ["Corabastos hoy: pastusa 70mil criolla 120mil", "Rosario soja 298 maiz 176"]
    "Invitation": ["Día de campo sobre heladas, jue 9am, habrá refrigerio", "Los esperamos en la casa ejidal el 14"]
    "Payment notice": ["Abonamos $8.450 por su leche quinc. 2", "Su cuota 3/6 vence mañana. Ignore si ya canceló"]
    "Advert": ["ALERTA de ofertas! fumigadoras 2x1", "Nuevo híbrido Toro 55, pídalo a su distribuidor"]
  none: ["mijo llámeme cuando llegue", "Su código de verificación es 4471"]
- kind: sorting
  language: es
  question: "¿Cuál es el motivo del contacto con la telefónica?"
  candidates:
    "sin servicio": "No hay conexión en absoluto."
    "lentitud": "Hay conexión pero va mal."
    "cobros": "Importes de la factura o del saldo."
    "baja": "Terminar el contrato."
    "mudanza": "Llevar el servicio a otro domicilio."
    "robo de equipo": "Bloquear un celular robado o perdido."
    "otro": "Cualquier otro motivo."
  examples:
    "sin servicio": ["foquito LOS en rojo desde ayer", "pagué puntual y está muerto todo"]
    "lentitud": ["contraté 300 y llegan 8", "netflix se queda pensando cada 2 min"]
    "cobros": ["recargué 10 soles y se esfumaron", "qué es ese cargo de roaming si no viajé"]
    "baja": ["me voy del país, vengan x su módem", "ya no quiero seguir con ustedes"]
    "mudanza": ["me cambio a Ñuñoa, quiero llevarme la fibra", "no es cancelación, solo pasarlo a la casa nueva"]
    "robo de equipo": ["me chorearon el celu en el bondi", "bloqueen el imei me lo arrebataron"]
    "otro": ["cómo cambio la clave del wifi", "están contratando?"]
- kind: levels
  ordered: true
  language: es
  question: "What is the sentiment towards the brand?"
  candidates: ["negative", "neutral", "positive"]
  examples:
    "negative": ["mi tractor nuevo conoce más el taller que el campo 🥲", "día hermoso hasta que usé su app", "qué chafa salió la motobomba", "ah pero pa cobrar sí son rápidos", "una poronga el repuesto", "antes eran buenos"]
    "neutral": ["tienen sucursal en Oaxaca?", "qué día de porquería. en fin, a qué hora abren", "sacaron un modelo de 90hp", "uso esa marca y otras dos", "vi su puesto en la expo 🚜", "el catálogo está en pdf"]
    "positive": ["20 años y no afloja, un fierro", "día horrible pero ustedes me lo salvaron", "esas botas son la mera vaina", "malditos, qué ricas les quedan las papas 😋", "ni loco me cambio de marca", "bien pro su atención causa"]
- kind: sorting
  language: es
  question: "¿Cómo quedó el comensal según su reseña?"
  candidates:
    "feliz": "Solo tiene elogios."
    "molesto": "Solo tiene quejas."
    "sentimientos mezclados": "Algo le gustó y algo no."
    "no opina": "Da datos sin valorar."
  examples:
    "feliz": ["tacos de otro planeta 🌮🔥", "salí rodando y sonriendo", "no le sobra ni le falta nada", "la bandeja paisa una chimba", "pa chuparse los dedos po", "volvería mil veces"]
    "molesto": ["el pelo en la sopa, detallazo", "milanesa = suela", "hora y media pa un café 🤡", "carísimo y desabrido", "ideal si te gusta q te ignoren", "guácala"]
    "sentimientos mezclados": ["rico pero el mozo un amargo", "vista 10 comida 3", "arepas top, jugos aguados", "tardan un siglo aunque el sabor es buenazo", "postre 😍 cuenta 😭", "lindo lugar lástima el ruido"]
    "no opina": ["solo efectivo", "fui un martes con mi tía", "queda al lado del grifo", "hay menú hasta las 4", "pasé pero no comí", "pedimos 2 pupusas y horchata"]
- kind: multi-label
  language: es
  question: "¿Qué pide el productor?"
  candidates: {"semilla": "Material para sembrar.", "abono": "Fertilizante de cualquier tipo.", "asesoría": "Consejo o visita técnica.", "préstamo": "Dinero a devolver.", "transporte": "Mover su carga."}
  labelled:
    - ["mándenme 2 bolsas de híbrido pa sembrar y 4 de urea", ["semilla", "abono"]]
    - ["que venga el inge y de paso un camión pa sacar la papa", ["asesoría", "transporte"]]
    - ["abono ya tengo, me falta quien me preste plata", ["préstamo"]]
    - ["gracias ya recibí todo", []]
    - ["ocupo flete pa 30 sacos", ["transporte"]]
    - ["necesito gallinaza, frijol de siembra y que me expliquen cómo se usa", ["abono", "semilla", "asesoría"]]
    - ["me adelantan 5 mil hasta la cosecha? y díganme qué hago con el gusano", ["préstamo", "asesoría"]]
    - ["el crédito ya lo pagué, solo quiero sulfato de amonio", ["abono"]]
    - ["hoy llovió bonito por acá", []]
    - ["hay tubérculo certificado pa plantar? quiero 3 qq", ["semilla"]]
