# Model-written and model-labelled training tasks.
- kind: large
  language: es
  question: "Which specialist should take the question?"
  candidates: ["entomologist", "plant pathologist", "weed scientist", "soil scientist", "plant breeder", "veterinarian", "animal nutritionist", "irrigation engineer", "mechanic", "forester", "aquaculture expert", "meteorologist", "accountant", "lawyer", "food technologist", "surveyor"]
  examples:
    "entomologist": ["q bicho es este, negro con trompa, sale de la palma", "ciclo de la diaphorina"]
    "plant pathologist": ["corté el tallo y suelta hilo lechoso en agua, es ralstonia?", "manchas con anillos en hoja de tomate"]
    "weed scientist": ["yuyo colorado resistente a todo", "cómo acabo la caminadora en la caña"]
    "soil scientist": ["qué significa CIC 8 en mi análisis", "mi tierra es franca o arcillosa?"]
    "plant breeder": ["cómo cruzo dos líneas pa sacar mi híbrido"]
    "veterinarian": ["mula con espuma y no traga", "ternero orina rojo"]
    "animal nutritionist": ["balancear ración con cebada y torta de soya"]
    "irrigation engineer": ["diámetro de tubería pa 12 aspersores"]
    "mechanic": ["la bomba inyectora del Zetor gotea"]
    "forester": ["a qué edad raleo el pino"]
    "aquaculture expert": ["densidad de trucha por jaula"]
    "meteorologist": ["viene Niño o Niña este año"]
    "accountant": ["puedo deducir el iva del tractor"]
    "lawyer": ["el arrendatario no desocupa, lo puedo demandar?"]
    "food technologist": ["mi mermelada se fermenta en el frasco", "vida útil del yogur sin conservante"]
    "surveyor": ["medir el predio y sacar plano con cotas"]
  none: ["me duele una muela", "quién toca en la feria"]
- kind: sorting
  language: es
  question: "¿Por qué canal vende el productor?"
  candidates:
    "Intermediario": "Un comerciante compra en la finca para revender."
    "Venta directa": "Al consumidor final, en feria o a domicilio."
    "Cooperativa": "Entrega a su organización de socios."
    "Agroindustria": "A una fábrica que procesa."
    "Supermercado": "A cadenas minoristas."
    "Compra pública": "A programas del Estado."
    "Autoconsumo": "No vende, lo usa la familia."
  examples:
    "Intermediario": ["pasa el coyote con su pickup y se lleva todo", "dejé la coope, ahora le doy al rescatista q viene a la chacra"]
    "Venta directa": ["armo bolsones y reparto a 40 familias", "pongo mi puestito en el tianguis"]
    "Cooperativa": ["acopiamos entre los 80 asociados y a fin de año hay excedente", "llevo a la central donde soy socia"]
    "Agroindustria": ["contrato con la planta de papas fritas", "todo el tomate va a la pastera"]
    "Supermercado": ["entrego en el cedis de Soriana", "Jumbo me paga a 60 días"]
    "Compra pública": ["surtimos el desayuno escolar del municipio", "le entrego al gobierno a precio de garantía"]
    "Autoconsumo": ["es pal gasto nomás", "al mercado no llevo, apenas da pa las tortillas de la casa"]
  none: ["el frijol tiene conchuela", "se fue el internet"]
- kind: sorting
  language: es
  question: "What kind of farm accident is reported?"
  candidates:
    "poisoning": "Exposure to chemicals or gases."
    "machinery": "Caught, struck or crushed by equipment."
    "livestock": "Hurt by a farm animal."
    "bites and stings": "Snakes, scorpions and insects."
    "fall": "Falling from a height or slipping."
    "heat": "Illness from sun and dehydration."
    "hand tool": "Cuts from blades held in the hand."
  examples:
    "poisoning": ["fumigó sin careta, vomita y babea", "desmayo por fosfina en el silo"]
    "machinery": ["el cardán le agarró la manga", "volcó el tractor arreando vacas, pierna atrapada"]
    "livestock": ["patada en la manga, 2 costillas", "lo corneó el cebú"]
    "bites and stings": ["terciopelo en el tobillo mientras macheteaba", "alacrán dentro de la bota"]
    "fall": ["se vino abajo de la escalera en los cerezos", "resbaló en la sala de ordeño, muñeca rota"]
    "heat": ["cortero con calambres y confuso, 41° sin agua", "insolada a mediodía en el surco"]
    "hand tool": ["se voló la yema con la tijera de podar", "tajo con la hoz, 8 puntos"]
  none: ["faltó por gripe", "llegaron los uniformes"]
- kind: sorting
  language: es
  question: "¿Qué variable del invernadero hay que corregir?"
  candidates: ["temperatura", "humedad del aire", "luz", "solución nutritiva", "polinización", "estructura"]
  examples:
    "temperatura": ["nave 2 a 43° a la una", "caldera apagada, amaneció a 3"]
    "humedad del aire": ["HR 97% gotea el techo", "DPV altísimo, ambiente muy seco, prender fog"]
    "luz": ["plántula ahilada, demasiada sombra", "PAR bajísimo con el encalado"]
    "solución nutritiva": ["CE de gotero 4.8", "tanque A sin nitrato de calcio, clima normal"]
    "polinización": ["abejorros no salen, flor sin marca", "nadie vibró los racimos esta semana"]
    "estructura": ["arco doblado y poste flojo", "el viento rajó el plástico del túnel 5"]
  none: ["el cliente cambió el pedido a 200 cajas", "hoy hay pozole"]
- kind: sorting
  language: es
  question: "What is the parent writing to the school about?"
  candidates:
    "Absence": "The child will miss or has missed class."
    "Fees": "Payments to the school."
    "Bullying": "Mistreatment by other pupils."
    "Marks": "Grades and exam results."
    "Transport": "The school bus."
    "Enrolment": "Getting a place."
    "Anything else": "Other school matters."
  examples:
    "Absence": ["miss hoy no va, amaneció con fiebre", "viajamos, vuelve el lunes después del examen"]
    "Fees": ["me esperan con la pensión hasta el 15?", "la colegiatura me salió con recargo"]
    "Bullying": ["le dicen apodos y le botan la lonchera", "en el bus los de 6to le pegan"]
    "Marks": ["xq sacó 3,2 si entregó todo", "reprobó mate?"]
    "Transport": ["la ruta no pasó", "el furgón puede dejarlo donde la abuela?"]
    "Enrolment": ["hay cupo pa 2do básico", "qué papeles llevo para anotarla"]
    "Anything else": ["perdió el suéter azul", "de qué van disfrazados el viernes"]
- kind: levels
  ordered: true
  language: es
  question: "¿Qué tan positivo es el comentario sobre el partido?"
  candidates: ["muy negativo", "negativo leve", "neutral", "positivo leve", "muy positivo"]
  examples:
    "muy negativo": ["QUE SE VAYAN TODOS muertos de mrd", "0-6, gracias por el peor papelón de la historia 👏", "me sangran los ojos, un horror", "pechos fríos, dan asco", "vergüenza nacional 🤬", "quemo la camiseta, no doy más"]
    "negativo leve": ["flojito el segundo tiempo", "nos faltó un poco", "medio aburrido la vdd", "lástima ese palo 😕", "no me convence el 9", "mmm se pudo hacer más"]
    "neutral": ["en q canal lo pasan", "1-1 al descanso", "sale el 8 entra el 15 🔄", "la vuelta es en Quito", "lo veo donde mi primo", "agregan 4 min"]
    "positivo leve": ["se suma, no está mal", "ahí vamos mejorando", "bien el pibe eh", "aceptable pa ser amistoso 👍", "entretenido a ratos, me gustó", "correcto el arquero"]
    "muy positivo": ["GOOOOL LOS AMO", "qué animal, qué bestia, qué crack 🐐", "me muero de felicidad, al mundial!!!", "partidazo histórico 🔥🔥", "llorando abrazado a mi viejo, campeones", "una obra de arte, pónganlo en un museo"]
- kind: sorting
  language: es
  question: "Is the buyer of farm supplies happy?"
  candidates: {"happy": "Praises the purchase.", "unhappy": "Complains, perhaps ironically.", "cannot tell": "Gives no evaluation."}
  examples:
    "happy": ["no dejó una garrapata viva 💪", "el pasto se vino con toda", "barato y rendidor, qué más pido", "mata todo el yuyo, una masa", "creí q era cuento y no, sí sirve", "mis gallinas ponen como locas, gracias!"]
    "unhappy": ["a los pulgones les encantó, hasta engordaron", "plata botada", "la manguera duró lo q un suspiro", "buenísimo el descuento, venía vencido 🙄", "pura piedra el abono ese", "no sirve ni pa trancar la puerta"]
    "cannot tell": ["lo aplico el sábado", "viene en bolsa de 20", "era encargo de mi patrón", "se puede mezclar con cobre?", "ya llegó 📦", "lo compré pa la plaga del limón"]
- kind: yes-no
  language: es
  pairs:
    - ["Does the farmer hire workers?", "pago dos peones pa la tapisca", "voy de peón pa la tapisca"]
    - ["Was the harvest under cover before the rain?", "guardamos todo y luego se largó el agua", "se largó el agua y luego guardamos todo"]
    - ["Is the disease confirmed?", "el laboratorio dio positivo a HLB", "mandé al laboratorio por si es HLB"]
    - ["Will the writer attend?", "ni loco me pierdo el taller", "ni loco voy al taller"]
    - ["Did the farmer make a profit?", "gasté 8 mil y saqué 11", "gasté 11 mil y saqué 8"]
    - ["Is the tractor second-hand?", "tractor como nuevo, 900 horas", "tractor nuevo de agencia, 0 horas"]
