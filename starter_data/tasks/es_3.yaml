# Model-written and model-labelled training tasks.
- kind: sorting
  language: es
  question: "Which kind of control does the technician recommend?"
  candidates:
    "Biological": "Releasing or applying living enemies of the pest."
    "Synthetic chemical": "Manufactured pesticides."
    "Botanical": "Home-made plant extracts."
    "Traps and barriers": "Catching pests or keeping them out."
    "Cultural": "Changing dates, spacing, rotation or field hygiene."
    "Genetic": "Using resistant varieties or rootstocks."
  examples:
    "Biological": ["liberar trichogramma 50 pulg/ha", "Beauveria al atardecer, suspender el químico", "soltar crisopas en los focos"]
    "Synthetic chemical": ["lambdacialotrina 200cc/ha", "las trampas ya marcan umbral, entrar con abamectina"]
    "Botanical": ["macerado de ajo y ají cada 8 días", "licuar hoja de nim, colar y asperjar"]
    "Traps and barriers": ["plásticos amarillos con pegante", "tapar el almácigo con agribón", "botellas con alcohol p/ broca 16 x mz"]
    "Cultural": ["enterrar fruta caída y destruir socas", "adelantar la siembra 20 días y abrir distancia"]
    "Genetic": ["renovar con Castillo, no le da roya", "use un híbrido con gen Mi y se ahorra el nematicida"]
  none: ["encalar 2 t/ha para subir pH", "la reunión se pasó al jueves"]
- kind: sorting
  language: es
  question: "¿Qué tipo de operación plantea el aviso?"
  candidates:
    "vendo": "Ofrece un bien por dinero."
    "compro": "Busca adquirir un bien."
    "alquilo": "Ofrece el uso temporal de un bien."
    "permuto": "Cambia un bien por otro."
    "busco trabajo": "Una persona se ofrece como empleada."
    "busco personal": "Un empleador necesita gente."
    "extraviado": "Animal o cosa perdida."
  examples:
    "vendo": ["remato sembradora 4 surcos, no cambios", "sale yunta de bueyes buenos pal trabajo, 38 mil"]
    "compro": ["quien tenga maíz amarillo pago de contado", "ocupo rastra usada, tengo el efectivo"]
    "alquilo": ["doy 5 ha con riego por temporada", "motocultor por día $600 + depósito"]
    "permuto": ["mi moto por 2 terneras mano a mano", "doy papa semilla y recibo cebada, sin plata"]
    "busco trabajo": ["tractorista 10 años exp disponible ya", "pareja sin hijos se ofrece pa cuidar finca"]
    "busco personal": ["faltan 20 recolectores, se paga x kilo + comida", "tambo necesita ordeñador c/ vivienda"]
    "extraviado": ["se salió yegua mora, hay recompensa", "busco mi perro ovejero desde el domingo"]
  none: ["mañana cierran el puente", "bendiciones grupo"]
- kind: sorting
  language: es
  question: "What is the beekeeper's note about?"
  candidates: ["queen", "swarming", "mites and disease", "supplementary feeding", "honey extraction", "pesticide poisoning", "pollination contracts"]
  examples:
    "queen": ["la 12 huérfana, sin postura", "metí una italiana marcada en jaulita y la aceptaron"]
    "swarming": ["se me fue media colmena, está colgada del mezquite", "racimo enorme salió a mediodía, lo cacé en un nuclero"]
    "mites and disease": ["varroa 6% toca oxálico", "cría hace hilo con el palito y apesta"]
    "supplementary feeding": ["jarabe 2 a 1, un litro x cajón", "no tienen miel, les puse torta proteica"]
    "honey extraction": ["desoperculamos 80 alzas", "salieron 3 tambores de la centrífuga"]
    "pesticide poisoning": ["pasó el avión en la soja y amaneció alfombra de muertas", "lab encontró fipronil en las pecoreadoras"]
    "pollination contracts": ["el huerto de cerezos paga 25 lucas por cajón", "piden 200 colmenas pa la flor del melón"]
  none: ["dónde venden overol talla XL", "el dólar volvió a subir"]
- kind: levels
  ordered: true
  language: es
  question: "¿En qué etapa está el cultivo?"
  candidates:
    "sin sembrar": "La semilla aún no está en tierra."
    "nacimiento": "Germinación y primeras hojas."
    "crecimiento": "Tallos y hojas, todavía sin flores."
    "floración": "Flores abiertas y polinización."
    "maduro": "Listo para cosechar."
  examples:
    "sin sembrar": ["tierra lista, esperando la lluvia pa echar el grano", "la semilla sigue en el galpón", "recién coseché trigo, la soja va la otra semana"]
    "nacimiento": ["ya viene puyando el maicito", "asoman los cotiledones", "5 días y rompió costra"]
    "crecimiento": ["milpa a la rodilla", "V8 cerrando surco", "pura guía y hoja, ni un botón todavía"]
    "floración": ["cafetal blanquito, huele a jazmín", "soltando polen y con pelo fresco", "canola toda amarilla llena de abejas"]
    "maduro": ["vainas secas ya suenan", "grano a 14%, falta que llegue la máquina", "cebolla con el cuello doblado, mañana arrancamos"]
- kind: sorting
  language: es
  question: "¿Qué tipo de hecho cuenta el titular?"
  candidates:
    "Protesta": "Marchas, huelgas y bloqueos."
    "Elección": "Campañas y votaciones."
    "Desastre natural": "Sismos, tormentas, erupciones."
    "Accidente": "Siniestros de tránsito o industriales."
    "Fallo judicial": "Decisiones de tribunales."
    "Negocio": "Compras e inversiones de empresas."
    "Hallazgo": "Descubrimientos científicos o arqueológicos."
  examples:
    "Protesta": ["Cacerolazo en Córdoba contra fallo de la Corte", "Maestros cumplen 9 días de paro"]
    "Elección": ["Habrá balotaje: dos puntos separan a los punteros", "ONPE al 92%: ventaja mínima"]
    "Desastre natural": ["Huaico sepulta 40 viviendas en Chosica", "Remezón de 6,8 sacude Coquimbo"]
    "Accidente": ["Vuelca pipa en la México-Puebla", "Choca bus que llevaba manifestantes: 8 heridos"]
    "Fallo judicial": ["Dan 12 años a exalcalde por fraude electoral", "Sala IV anula decreto de tarifas"]
    "Negocio": ["Cadena chilena se queda con 60 farmacias", "Fintech levanta US$80 millones"]
    "Hallazgo": ["Láser revela ciudad maya bajo la selva", "Describen nueva rana en el Chocó"]
  none: ["Los looks de la alfombra roja", "Cinco recetas con atún"]
- kind: levels
  ordered: true
  language: es
  question: "How does the member feel about the cooperative?"
  candidates: {"hostile": "Angry or scornful.", "uneasy": "Has mild doubts or gripes.", "neutral": "No attitude is shown.", "warm": "Grateful or proud."}
  examples:
    "hostile": ["manga de ladrones la directiva", "qué linda la camioneta nueva del gerente, con mi café 🤬", "que se metan su bono donde les quepa", "puras tranzas, me salgo", "tan honrados ellos y su báscula mágica", "ni un litro más les entrego, sinvergüenzas"]
    "uneasy": ["mmm no me cierra mucho ese descuento", "andan medio lentos pagando no?", "ojalá avisaran con más tiempo 😕", "tengo mis dudas con lo de la planta nueva", "como q ya no es lo de antes", "un poquito bajo el anticipo la verdad"]
    "neutral": ["asamblea el sábado 9am", "soy socio desde 2015", "reciben cacao hoy?", "dejé 6 sacos en bodega", "la oficina queda frente al parque 📍", "mi esposa va a firmar"]
    "warm": ["gracias a la coope mi hija estudia 💚", "nunca nos dejan botados", "qué tuanis el ingeniero q mandaron", "orgullo ser parte carajo 💪", "pagaron antes y de más, así da gusto", "no la cambio por ningún coyote"]
- kind: sorting
  language: es
  question: "¿Qué emoción transmite la publicación?"
  candidates: ["alegría", "bronca", "tristeza", "asombro", "ninguna"]
  examples:
    "alegría": ["vacacioneeees 🏖️", "me dieron la chamba!!! feliz", "mate, sol y mis nietos, qué más", "ando q no quepo de la dicha", "lloro, por fin casa propia 🥰", "hoy se goza mi gente 💃"]
    "bronca": ["me re calienta q no contesten", "divino el que estacionó en mi portón, ojalá lo remolquen", "me lleva la chingada con este tráfico", "otra vez apagón, inútiles", "q coraje neta 😤", "estoy hasta la coronilla del jefe"]
    "tristeza": ["se nos fue el abuelo 🕊️", "ando bien agüitado", "otra navidad lejos y solo", "todo bien, solo lloré 3 horas", "qué pena ver la chacra abandonada", "te extraño michi 💔"]
    "asombro": ["QUÉ?? eran hermanos???", "no te lo puedo creer 😳", "asu, nieve en el desierto?!", "quedé 😮", "khe, cómo que tiene 70 años", "nooo en serio existe eso? plop"]
    "ninguna": ["el banco abre 8:30", "voy en la combi", "hilo con los horarios 🧵", "hoy toca lavar ropa", "dan Intensamente a las 6", "alguien va pal centro"]
- kind: yes-no
  language: es
  pairs:
    - ["¿Se hizo el análisis de suelo?", "ya me dieron resultados de la muestra de tierra", "tengo pendiente sacar la muestra de tierra"]
    - ["¿La vaca está preñada?", "palpó el veterinario y salió cargada", "palpó el veterinario y salió vacía"]
    - ["¿Llovió en la finca?", "en el pueblo nada pero acá en la finca 30 mm", "en el pueblo 30 mm pero acá en la finca nada"]
    - ["¿El cliente pide su dinero de vuelta?", "no quiero cambio, quiero mi plata", "no quiero mi plata, quiero el cambio"]
    - ["¿La semilla es de cosecha propia?", "sembré del frijol que guardé de mi parcela", "sembré del frijol que guardó mi compadre de su parcela"]
    - ["¿Se puede pasar por el camino?", "ya quitaron el derrumbe, suben camiones", "hasta que quiten el derrumbe no suben camiones"]
