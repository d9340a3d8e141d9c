# Model-written and model-labelled training tasks.
- kind: mention
  language: pt
  question: "What does the marked number refer to?"
  candidates:
    "area": "Size of a field or farm."
    "yield": "Harvest per unit of land."
    "application rate": "Input used per unit of land or water."
    "price": "Money per unit sold."
    "rainfall": "Rain that fell."
    "herd size": "Number of animals."
  examples:
    "area": ["fechei [[320 ha]] com média de 68 sc/ha", "toco 150 cabeças em [[40 alqueires]]", "roça de [[6 tarefas]], choveu 12mm"]
    "yield": ["fechei 320 ha com média de [[68 sc/ha]]", "joguei 200 kg/ha de MAP e colhi [[4.100 kg/ha]]"]
    "application rate": ["joguei [[200 kg/ha]] de MAP e colhi 4.100 kg/ha", "usa [[30 ml por bomba]], o frasco sai 450 meticais"]
    "price": ["usa 30 ml por bomba, o frasco sai [[450 meticais]]", "vendi 80 bois a [[305]] a arroba"]
    "rainfall": ["roça de 6 tarefas, choveu [[12mm]]", "deu [[85]] no pluviômetro dia 14"]
    "herd size": ["toco [[150 cabeças]] em 40 alqueires", "meu plantel hoje é de [[62]] matrizes"]
  none: ["deu 85 no pluviômetro dia [[14]]", "entra no km [[233]] à direita"]
- kind: sorting
  language: pt
  question: "Qual manejo do rebanho foi anotado?"
  candidates:
    "Vacinação": "Imunização preventiva."
    "Tratamento": "Cuidado de animal doente ou ferido."
    "Reprodução": "Inseminação, monta e diagnóstico de gestação."
    "Desmama": "Separação das crias das mães."
    "Identificação": "Brincos, marcas e chips."
    "Pastejo": "Troca de piquete e lotação."
    "Embarque": "Saída de animais vendidos."
  examples:
    "Vacinação": ["B19 em 34 bezerras", "reforço de clostridiose no lote desmamado"]
    "Tratamento": ["brinco 412 c/ tristeza, fiz imidocarb", "curei bicheira do touro"]
    "Reprodução": ["D0 da IATF 120 vacas", "toque: 81 cheias 19 vazias"]
    "Desmama": ["apartamos a bezerrada de 8 meses, berreiro a noite toda", "60 crias tiradas das mães em definitivo"]
    "Identificação": ["ferro da fazenda nas novilhas compradas", "bottons do sisbov colocados"]
    "Pastejo": ["mombaça baixou 40cm passei pro 7", "vedei a invernada do fundo e juntei o gado na baixada"]
    "Embarque": ["3 carretas pro frigorífico GTA ok", "comprador levou as 20 vazias hj cedo"]
  none: ["troquei o óleo do gerador", "missa domingo às 8"]
- kind: sorting
  language: pt
  question: "Which implement does the farmer need?"
  candidates: ["plough or harrow", "planter", "sprayer", "thresher or sheller", "forage chopper", "water pump", "mill", "trailer"]
  examples:
    "plough or harrow": ["terra dura demais preciso tombar antes de plantar", "quero algo pra desmanchar os torrões"]
    "planter": ["cansei de por grão por grão na cova", "algo q solte a semente no espaçamento certo"]
    "sprayer": ["to passando veneno com regador", "preciso jogar a calda lá no alto das laranjeiras"]
    "thresher or sheller": ["as mamãs tiram o milho da espiga à mão, dói os dedos", "ainda batemos feijão com vara"]
    "forage chopper": ["corto cana e capiaçu no facão pro cocho todo dia", "quero picar sorgo pra silagem"]
    "water pump": ["carrego bidão do rio até a horta", "como puxar do poço de 30m"]
    "mill": ["andamos 10km para fazer fuba", "queria transformar meu milho debulhado em farinha em casa"]
    "trailer": ["tenho trator mas nada p levar as caixas", "algo de engatar pra carregar lenha e saco"]
  none: ["preciso resfriar o leite", "procuro quarto pra alugar"]
- kind: levels
  ordered: true
  language: pt
  question: "Para onde a nota diz que o preço foi?"
  candidates: {"caiu": "Ficou mais barato.", "estável": "Praticamente não mudou.", "subiu": "Ficou mais caro."}
  examples:
    "caiu": ["Soja derrete em Chicago", "oferta dispara e tomate vai de 90 a 55", "boi devolve os ganhos da semana", "saco de fuba aliviou no Trinta", "leite: produtor recebe 12 centavos a menos"]
    "estável": ["milho anda de lado", "apesar da alta do dólar, trigo repete cotação", "feijão segue nos mesmos 240", "lata de amendoim continua igual no Zimpeto", "suíno sem novidade nas tabelas"]
    "subiu": ["Arábica renova máxima", "queda na produção encarece a cebola", "ovo tá virando artigo de luxo, era 15 foi pra 24", "frigoríficos pagam R$5 a mais", "cacau salta 7%"]
- kind: sorting
  language: pt
  question: "What is the patient complaining about?"
  candidates:
    "Waiting": "Long queues or distant appointments."
    "Medicine stock": "Drugs are not available."
    "Staff conduct": "Disrespect from personnel."
    "Hygiene": "Dirty premises."
    "Coverage denied": "The insurer refuses to pay."
    "Records": "Lost or wrong files and results."
  examples:
    "Waiting": ["6h na UPA de pulseira verde", "oftalmo só pra novembro", "bicha desde madrugada no centro de saúde"]
    "Medicine stock": ["nem dipirona tem", "fui atendida rápido mas losartana em falta de novo"]
    "Staff conduct": ["doutor me chamou de fresca", "enfermeira gritou com meu avô na fila"]
    "Hygiene": ["lençol com sangue de outro", "mosca e lixo no corredor"]
    "Coverage denied": ["plano barrou a ressonância", "dizem q a cirurgia ta fora do rol"]
    "Records": ["sumiram com meu prontuário", "laudo veio com nome de outra pessoa"]
  none: ["não tem onde estacionar", "vendo bolo de pote"]
- kind: levels
  ordered: true
  language: pt
  question: "How positive is the tweet?"
  candidates: ["very negative", "somewhat negative", "neutral", "somewhat positive", "very positive"]
  examples:
    "very negative": ["pior dia da minha vida sem zoeira", "ODEIO essa cidade com todas as forças", "assaltada 2x no mês, que país maravilhoso, que inferno", "time horroroso, vergonha histórica 🤬", "tô destruído mano", "que desgraça, perdemos tudo"]
    "somewhat negative": ["aff esqueci o fone", "ep de hj meio arrastado", "calorzinho chato", "oba, reunião q podia ser email 🙄", "epá, arrefeceu o almoço", "preguiça dessa fila"]
    "neutral": ["amanhã é dia 12", "quem vai na aula?", "mudei o @", "a caminho de Benguela", "começa dps do jornal", "enquete nos stories 📊"]
    "somewhat positive": ["até q foi legalzinho", "dia tranquilo, gostei", "nada mal esse café", "tá nice o som", "cochilo bom 🙂", "empate honesto, saio satisfeito"]
    "very positive": ["MELHOR SHOW DA VIDAAA", "essa mulher destruiu, perfeita, rainha 😭", "to explodindo de felicidade", "golaço do krl 🔥🔥🔥", "amo amo amo minha família ❤️", "formei!!!! ninguem me segura"]
- kind: sorting
  language: pt
  question: "Como o produtor reagiu à assistência técnica?"
  candidates:
    "satisfeito": "Gostou do atendimento."
    "insatisfeito": "Não gostou, mesmo que diga com ironia."
    "dividido": "Elogia uma coisa e critica outra."
    "sem opinião": "Só relata ou pergunta."
  examples:
    "satisfeito": ["a agrônoma é fera", "bah tchê baita visita", "achei q era perda de tempo, me enganei 👏", "aprendemos maningue", "cabra bom, entende mesmo", "nao deixou uma duvida, show"]
    "insatisfeito": ["veio, tirou selfie e foi. ajudou horrores", "só quer empurrar produto", "nem desceu da hilux 😒", "belo conselho, perdi o canteiro", "marcou 3x e deu bolo", "fraquinho viu"]
    "dividido": ["explica bem mas vive atrasado", "curso bom, apostila ruim", "gente fina porém sabe pouco de cabra", "a dica da poda valeu, a do adubo foi furada", "caro demais, mas resolveu", "amei a prática 😍 a teoria um saco 😴"]
    "sem opinião": ["ele veio terça", "eu nao tava, quem recebeu foi meu filho", "quando é a próxima?", "levou amostra de folha", "éramos 14 na sessão", "assinei a ficha ✍️"]
- kind: yes-no
  language: pt
  pairs:
    - ["Is the produce still for sale?", "ainda sobrou melancia, pode vir", "nao sobrou melancia, nem venha"]
    - ["Did the seed germinate well?", "nasceu quase tudo", "nasceu quase nada"]
    - ["Was the field insured at the time?", "sorte que fiz o seguro antes do granizo", "pena que só fiz o seguro depois do granizo"]
    - ["Does the farmer own a tractor?", "emprestei meu trator pro cunhado", "peguei o trator do cunhado emprestado"]
    - ["Has the voucher been used?", "já troquei a senha por sementes na loja", "vou trocar a senha por sementes na loja"]
    - ["Did the writer see the pest personally?", "vi os gafanhotos e contei ao régulo", "o régulo viu os gafanhotos e contou-me"]
