# Model-written and model-labelled training tasks.
- kind: sorting
  language: es
  question: "¿Qué labor registra la nota de campo?"
  candidates:
    "Preparación del terreno": "Labrar y nivelar antes de sembrar."
    "Siembra": "Poner semilla o plántulas en el campo."
    "Nutrición": "Aplicar abonos al suelo o a la hoja."
    "Sanidad": "Combatir insectos y hongos."
    "Deshierbe": "Eliminar malezas, a mano o con químicos."
    "Riego": "Dar agua al cultivo."
    "Cosecha": "Recoger el producto."
    "Poscosecha": "Secar, seleccionar y empacar lo recogido."
  examples:
    "Preparación del terreno": ["2 pasadas de rastra lote 4", "subsoleo y camellones, listos pa sembrar el lunes"]
    "Siembra": ["trasplante 8 mil plantines de jitomate", "soja a 52 cm, 16 granos x metro", "se tapó el frijol con espeque"]
    "Nutrición": ["3 bultos de triple 15 al cafetal", "urea al voleo despues del riego", "foliar boro + zinc"]
    "Sanidad": ["mancozeb contra la gota, 6 bombadas", "spinetoram p/ cogollero tabla norte"]
    "Deshierbe": ["chapia con machete 4 jornales", "paraquat en las calles", "plateo y sacada de coquito antes de abonar"]
    "Riego": ["goteo sector B 3 hrs", "nos tocó turno de acequia, toda la noche en la papa"]
    "Cosecha": ["pizca: 14 cortadores 210 cajas", "entró la trilladora, 38 qq/ha"]
    "Poscosecha": ["volteo de pergamino en marquesina", "calibrado y encerado de la palta cosechada ayer"]
  none: ["se pagó el aguinaldo al personal", "feliz cumple tía!!"]
- kind: levels
  ordered: true
  language: es
  question: "How does the author of the post feel?"
  candidates:
    "Negative": "Annoyed, sad or critical, including through sarcasm."
    "Neutral": "Shows no feeling either way."
    "Positive": "Glad, grateful or admiring."
  examples:
    "Negative": ["genial, otra vez sin agua en la colonia 🙃", "q bajón loco, todo me sale mal", "fome la wea de pelicula", "gracias por las 2 horas de musiquita en espera, unos cracks", "ni regalado vuelvo a ese hotel", "que oso de partido 🤦"]
    "Neutral": ["a q hora cierra el metro hoy", "mañana hay clase en el salón 204", "ando en Cali hasta el jueves", "📍 la feria se pasa a la plaza norte", "ya vi el capitulo, dura 50 min", "vendo bici rodado 26 info x dm"]
    "Positive": ["no manches quedó chidísimo", "parce que chimba de concierto 🔥", "llorando, mi vieja se recibió a los 60 ❤️", "nada mal eh, me callaron la boca 👏", "ese ceviche está criminal causa 🤤", "al fin llovióoo gracias diosito"]
- kind: sorting
  language: es
  question: "What is the herder's message about?"
  candidates:
    "external parasites": "Ticks, lice, mites and fly larvae on the skin."
    "worms": "Parasites of the gut, lungs or liver."
    "udder health": "Inflamed quarters and abnormal milk."
    "breeding": "Heat, mating, pregnancy and birth."
    "lameness": "Hoof and leg trouble."
    "feeding": "Rations, forage and minerals."
    "paperwork": "Tags, permits and registers."
  examples:
    "external parasites": ["el amitraz ya no les tumba la garrapata", "vaca preñada llena de nuches en el lomo", "alpacas con sarna q les pongo"]
    "worms": ["al carnear salió alicuya en el higado", "dosis de albendazol pa borrego de 30k"]
    "udder health": ["sale con grumos de una teta y la tiene caliente", "CMT positivo en 6, comen normal"]
    "breeding": ["ya van 3 pajillas y repite", "la chiva lleva 4 horas pujando y nada", "cuantas vacas por toro"]
    "lameness": ["renguea y le huele feo entre las pezuñas", "la lechera no apoya la mano izq"]
    "feeding": ["cuanta melaza le revuelvo al rastrojo", "sirve la pollinaza pa engorda?"]
    "paperwork": ["como saco la guia del ICA pa mover 10 novillas", "perdió el arete siniiga donde lo repongo"]
  none: ["a cómo pagan el kilo en pie", "se me bloqueó el feis"]
- kind: large
  language: es
  question: "Which product group is the listing offering?"
  candidates: ["cereals", "pulses", "roots and tubers", "citrus", "berries", "leafy greens", "nuts", "spices", "dairy", "bee products", "poultry", "pigs", "fish", "cut flowers", "timber", "fertiliser", "hand tools", "irrigation gear"]
  examples:
    "cereals": ["sorgo 30 ton puesto en Reynosa", "cebada cervecera a granel"]
    "pulses": ["poroto negro x bolsa 25k", "garbanzo calibre 9 Sinaloa"]
    "roots and tubers": ["yuca parafinada de San Carlos", "olluco y oca x arroba"]
    "citrus": ["toronja rio red por tonelada", "mandarina dulce como miel, x cajón"]
    "berries": ["frutilla de Coronda recién cortada", "arandano descarte p/ congelar"]
    "leafy greens": ["acelga y espinaca x atado"]
    "nuts": ["pecana pelada de Ica", "marañón tostado al mayoreo"]
    "spices": ["cardamomo de Cobán 1ra", "comino entero x kilo"]
    "dairy": ["quesillo y cuajada, entrego a domicilio"]
    "bee products": ["propoleo y jalea real", "miel de azahar de naranjo, cubeta"]
    "poultry": ["pollitas ponedoras 16 semanas", "guajolotes criados con maíz"]
    "pigs": ["lechones landrace destetados"]
    "fish": ["cachama fresca eviscerada", "alevines de tilapia"]
    "cut flowers": ["astromelias y claveles x paquete"]
    "timber": ["trozas de teca 18 años"]
    "fertiliser": ["DAP 18-46-0 ideal papa", "guano de isla 50kg"]
    "hand tools": ["azadones y palines Bellota"]
    "irrigation gear": ["cintilla cal 6 mil goteros a 20cm"]
  none: ["remato tractor Ford 6600", "clases de inglés online"]
- kind: sorting
  language: es
  question: "¿A qué dependencia va el reporte vecinal?"
  candidates:
    "AGUA Y DRENAJE": "Fugas, cortes y alcantarillado."
    "ALUMBRADO": "Luminarias de la vía pública."
    "ASEO": "Recolección de residuos."
    "VÍAS": "Estado del pavimento y las aceras."
    "SEGURIDAD": "Delitos y vigilancia."
    "OTRO ASUNTO": "Todo lo que no corresponde a las demás."
  examples:
    "AGUA Y DRENAJE": ["3 dias sin una gota en la llave", "la cloaca rebalsa sobre el asfalto nuevo"]
    "ALUMBRADO": ["foco del poste fundido, da miedo que asalten", "la cuadra es boca de lobo desde el martes"]
    "ASEO": ["no pasó el camión y las bolsas ya apestan", "tiraron colchones junto al poste de luz, vengan a llevarlos"]
    "VÍAS": ["tremendo cráter en la 5ta, reventé llanta", "vereda toda levantada no pasa la silla de ruedas"]
    "SEGURIDAD": ["motochorros todas las noches en la parada", "se metieron a robar el medidor de agua, manden patrulla"]
    "OTRO ASUNTO": ["el predial me llegó al doble", "nadie atiende en la biblioteca", "no hay turnos pa castrar gatos"]
- kind: sorting
  language: es
  question: "¿Qué tono tiene el mensaje del cliente?"
  candidates:
    "enojado": "Reclama de forma directa y molesta."
    "sarcástico": "Finge elogiar para criticar."
    "preocupado": "Teme que algo salga mal."
    "contento": "Elogia o agradece de verdad."
    "neutro": "Informa o consulta sin emoción."
  examples:
    "enojado": ["me tienen HARTO devuelvan la plata", "pinche servicio de porquería", "son unos chantas 😡", "tercera vez q me cuelgan, respeten carajo", "que piedra con ustedes, cancelen todo", "no me pidan paciencia, es un robo"]
    "sarcástico": ["uy qué veloces, solo 40 días 👏", "hermosa la pizza, ideal para jugar frisbee", "me encanta pagar fibra y navegar como en 1998", "premio a la puntualidad pa ustedes 🐢", "excelente la semilla eh, nacieron como tres", "gracias por el rompecabezas, yo había pedido un florero"]
    "preocupado": ["ay no me aparece la transferencia y era lo del arriendo 😰", "será q llega? es la medicina de mi papá", "huele raro el cargador, me da cosa dejarlo", "ando con el pendiente, no se habrá perdido?", "ojalá no me hayan clonado la tarjeta, ni dormí", "y si no prende el injerto? metí todos mis ahorros"]
    "contento": ["unos capos, llegó en el día", "pura vida, todo perfecto", "me quedó divinooo 😍", "se pasaron, bacán la atención", "cero quejas, ya los recomendé", "gracias x el regalito extra no me lo esperaba 🥹"]
    "neutro": ["ocupo factura", "es el depto 3B", "tienen en talle M?", "adjunto comprobante", "paso x el local tipo 5", "cambien el plan al de 20 gigas desde marzo"]
- kind: sorting
  language: es
  question: "¿Qué evento causó la pérdida?"
  candidates: ["helada", "granizo", "sequía", "inundación", "viento", "incendio", "fauna silvestre"]
  examples:
    "helada": ["amaneció a -4 y la papa quedó negra, como quemada", "la escarcha agarró el durazno en flor"]
    "granizo": ["cayó piedra 10 min y peló la viña", "bolas de hielo como canicas, manzana toda picada"]
    "sequía": ["la canícula se alargó y la milpa no jiloteó", "ni una gota desde enero, se perdió el frijol"]
    "inundación": ["se salió el rio, arrozal 6 dias tapado", "veniamos de la seca y ahora un metro de agua en el lote"]
    "viento": ["el zonda tiró media fruta", "ráfagas acostaron el platanal, ni llovió"]
    "incendio": ["al vecino se le pasó la candela a mi caña", "chispa de la cosechadora, 40 ha de trigo hechas ceniza"]
    "fauna silvestre": ["las cotorras vaciaron el girasol", "jabalíes hozaron todo el maíz"]
  none: ["nos robaron el aguacate de noche", "cuál es el horario de la oficina"]
- kind: yes-no
  language: es
  pairs:
    - ["Has the farmer been paid?", "el acopio por fin me depositó lo del maíz", "el acopio dice q el viernes me deposita lo del maíz"]
    - ["Were the calves vaccinated?", "no quedó ni un ternero sin vacunar", "no quedó ni un ternero vacunado"]
    - ["Is the rust on the writer's own farm?", "mi vecino no tiene roya pero yo sí", "yo no tengo roya pero mi vecino sí"]
    - ["Does the price include delivery?", "abono a 500 el bulto puesto en su finca", "abono a 500 el bulto, flete aparte"]
    - ["Is the pump working now?", "la bomba fallaba ayer, hoy ya jala", "la bomba jalaba ayer, hoy ya no"]
    - ["Does the writer want to buy?", "ando buscando 20 pacas de alfalfa", "ando ofreciendo 20 pacas de alfalfa"]
