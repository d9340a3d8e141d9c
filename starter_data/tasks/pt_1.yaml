# Model-written and model-labelled training tasks.
- kind: sorting
  language: pt
  question: "Which desk should answer this grower's message?"
  candidates:
    "Insects": "Caterpillars, bugs and borers attacking crops in the field."
    "Crop Disease": "Fungi, bacteria and viruses of plants."
    "Weeds": "Unwanted plants and how to kill them."
    "Soil and Nutrition": "Acidity, fertilisers and nutrient shortages."
    "Finance": "Loans, debts and insurance."
    "Selling": "Prices and buyers for the harvest."
    "Machines": "Setting up and repairing equipment."
  examples:
    "Insects": ["percevejo marrom 3 por pano ja entro aplicando?", "a lagarta do funil está a acabar a minha machamba", "adubei o café e agora vi q ta cheio de broca"]
    "Crop Disease": ["ferrugem asiatica confirmada no vizinho oq faço", "bananal com sigatoka, folha toda riscada", "mandioca com mosaico aqui em Nampula peço ajuda"]
    "Weeds": ["buva nao morre mais com glifosato", "amargoso entouceirado no meio da soja", "como acabo c tiririca na horta"]
    "Soil and Nutrition": ["pH deu 4,6 quanto de calcario jogo", "ureia em cobertura no V4 ou V6?", "comprei KCl financiado, qual a dose por hectare"]
    "Finance": ["da pra prorrogar a parcela do pronaf", "qual o juro do moderfrota pra trator novo", "como aciono o proagro"]
    "Selling": ["qto ta a saca em Sorriso hj", "tenho 40 sacos de gergelim quem leva", "o atravessador ofereceu 2 real no kg, fecho?"]
    "Machines": ["hidraulico do massey 275 nao levanta", "plantadeira soltando semente dupla", "arrebentou a correia da espalhadora de adubo"]
  none: ["minha vaca ta com o ubere inchado", "que horas começa o jogo do mengão"]
- kind: levels
  ordered: true
  language: pt
  question: "Qual é o sentimento da postagem?"
  candidates: ["negativo", "neutro", "positivo"]
  examples:
    "negativo": ["que maravilha, 3º dia sem luz 👏👏 parabéns aos envolvidos", "ranço desse app pqp", "paguei 60 conto nesse lanche murcho 🤡", "epá esse chapa nunca chega, tou farto", "amo quando cancelam meu voo e nem avisam", "final da série foi uma bomba, 8 horas jogadas fora"]
    "neutro": ["alguem sabe se o mercado abre domingo", "jogo hj às 21h30 no Castelão", "tô no ônibus, chego umas 7", "saiu a lista dos convocados, link na bio 👇", "troquei de operadora semana passada, o numero é o mesmo", "amanhã vou ao Huambo e volto na sexta"]
    "positivo": ["PASSEI CARAMBAAA 😭😭😭", "esse som tá bué fixe 🔥", "nao dava nada pelo filme e sai apaixonada", "mds que coxinha absurda, morri 😍", "o moleque joga demais slk", "chuvinha na roça e café coado, precisa de mais nada"]
- kind: mention
  language: pt
  question: "O que é o trecho marcado?"
  candidates:
    "cultura": "Espécie plantada para colheita."
    "praga": "Inseto ou ácaro que causa dano."
    "inimigo natural": "Organismo que ataca as pragas."
    "defensivo químico": "Produto ou ingrediente ativo sintético."
    "localidade": "Município, província ou região."
    "instituição": "Empresa, cooperativa ou órgão público."
  examples:
    "cultura": ["soltamos Cotesia na [[cana]] contra a Diatraea", "bicudo no [[algodão]] em Barreiras, entrei com malationa", "IIAM distribui rama de [[batata-doce]] em Gaza"]
    "praga": ["soltamos Cotesia na cana contra a [[Diatraea]]", "[[bicudo]] no algodão em Barreiras, entrei com malationa", "tem joaninha comendo o [[pulgão]] da couve"]
    "inimigo natural": ["soltamos [[Cotesia]] na cana contra a Diatraea", "tem [[joaninha]] comendo o pulgão da couve", "o acefato matou até as [[tesourinhas]]"]
    "defensivo químico": ["bicudo no algodão em Barreiras, entrei com [[malationa]]", "o [[acefato]] matou até as tesourinhas", "peguei 20 L de [[Engeo Pleno]] na Coamo"]
    "localidade": ["bicudo no algodão em [[Barreiras]], entrei com malationa", "IIAM distribui rama de batata-doce em [[Gaza]]"]
    "instituição": ["[[IIAM]] distribui rama de batata-doce em Gaza", "peguei 20 L de Engeo Pleno na [[Coamo]]"]
  none: ["peguei [[20 L]] de Engeo Pleno na Coamo", "visita marcada pra [[terça-feira]]"]
- kind: sorting
  language: pt
  question: "Em que seção entra este anúncio?"
  candidates:
    "Gado de corte": "Bovinos para cria, recria ou abate."
    "Gado leiteiro": "Vacas e novilhas para ordenha."
    "Montaria": "Cavalos, éguas e muares."
    "Alimentação animal": "Ração, volumoso e suplementos."
    "Terras": "Venda ou arrendamento de imóvel rural."
    "Outros": "Qualquer outro anúncio."
  examples:
    "Gado de corte": ["60 garrotes nelore 9@ capados", "bezerrada meio sangue angus desmamada, já come ração", "touro brahman PO c/ andrológico"]
    "Gado leiteiro": ["girolanda 2ª cria 28 litros", "vendo 5 jersey prenhas motivo: vendi o sítio", "lote holandesas em lactação Castro PR"]
    "Montaria": ["mangalarga marcha picada 6 anos", "mula mansa boa de lida com gado", "potra quarto de milha registrada aceito troca"]
    "Alimentação animal": ["silagem ensacada 30kg entrego", "feno tifton p/ cavalos fardo R$18", "sal proteinado pronta entrega"]
    "Terras": ["12 alqueires c/ nascente, escritura ok", "arrendo pasto p 200 cabeças", "fazenda 50 ha no Cuanza Sul, 30 milhões kz"]
    "Outros": ["ordenhadeira 2 conjuntos seminova", "mudas de açaí BRS", "faço cerca por empreita chama no zap"]
- kind: sorting
  language: pt
  question: "Which section does the headline belong in?"
  candidates: ["economy", "courts and crime", "health", "education", "sport", "culture", "technology"]
  examples:
    "economy": ["Copom mantém Selic e sinaliza cautela", "Kwanza volta a recuar face ao dólar", "Mensalidade escolar puxa IPCA de fevereiro"]
    "courts and crime": ["PF prende quadrilha que furtava remédios de hospital", "Júri condena réu a 22 anos", "SERNIC detém três por rapto na Matola"]
    "health": ["Sobe para 310 o número de casos de cólera em Tete", "Anvisa aprova nova insulina semanal"]
    "education": ["Sisu abre inscrições na terça; veja notas de corte", "Exames da 12ª classe adiados"]
    "sport": ["Palancas Negras garantem vaga no CAN", "Zagueiro volta de lesão e reforça o Grêmio"]
    "culture": ["Portela anuncia enredo do ano que vem", "Noite de morna enche praça no Mindelo"]
    "technology": ["Android ganha recurso que traduz chamadas", "Testamos o novo dobrável: bateria surpreende"]
  none: ["Frente fria derruba temperatura no Sul", "Horóscopo: o dia de Touro"]
- kind: sorting
  language: pt
  question: "What is the customer complaining about?"
  candidates:
    "late": "The order has not arrived on time."
    "wrong item": "Something other than what was ordered came."
    "faulty": "The right product came broken or stopped working."
    "overcharged": "More money was taken than agreed."
    "refund pending": "Money promised back has not been returned."
    "rude staff": "An employee behaved badly."
  examples:
    "late": ["15 dias parado em Cajamar", "paguei frete expresso e até agora nada", "era pro natal, ja é janeiro e cade"]
    "wrong item": ["pedi 110 veio 220", "chegou rapido mas é 37 e eu calço 40"]
    "faulty": ["airfryer queimou no 2o uso", "tela trincada direto da caixa", "atendente foi um amor mas o fone só sai som de um lado"]
    "overcharged": ["passaram 2x no meu cartão", "no site 89 na fatura 129 ???"]
    "refund pending": ["devolvi o tenis com defeito em março e nada do estorno", "cancelaram e disseram q o pix voltava em 48h. faz 1 mes"]
    "rude staff": ["a moça debochou e desligou na minha cara", "entregador xingou minha mãe no portão"]
  none: ["vcs tem loja em Recife?", "bom dia grupo 🌻"]
- kind: levels
  ordered: true
  language: pt
  question: "How satisfied is the farm shop's customer?"
  candidates:
    "furious": "Outraged, insulting or vowing to leave."
    "let down": "Mildly unhappy with something."
    "no opinion": "Only asks or states facts."
    "pleased": "Happy with the product or service."
  examples:
    "furious": ["LADRÕES semente nao nasceu UMA, vou no procon", "nunca mais piso nessa espelunca 🤬", "parabéns pela palhaçada, perdi a safra. meu advogado liga amanhã", "lixo de empresa, bando de caloteiro", "burladores!! devolvam o meu dinheiro já", "vergonha, ração PODRE e ainda riem da nossa cara"]
    "let down": ["esperava mais desse foliar viu", "meio carinho pro que entrega 😕", "demorou um tanto né, podia ser melhor", "a bota é bonita pena q ja descolou a ponta", "poxa faltou um saco de novo", "hmm o antigo rendia mais, nao curti muito"]
    "no opinion": ["manda a 2a via da nota", "retiro amanhã cedo", "recebi, ainda nao abri", "tem arame liso de 1000m?", "o pedido é no nome da fazenda", "foram 12 sacos, 6 de cada"]
    "pleased": ["trem bão demais sô", "chegou antes do prazo 🙏 show", "nao tenho do que reclamar, sempre salvam a gente", "semente maningue boa, kanimambo", "essa roçadeira é bruta 💪", "tava com o pé atrás e queimei a lingua, top"]
- kind: multi-label
  language: pt
  question: "Quais problemas o técnico registrou?"
  candidates: {"seca": "Falta de chuva ou de água.", "pragas": "Insetos atacando a lavoura.", "mão de obra": "Falta de trabalhadores.", "acesso": "Estradas ou pontes ruins.", "furto": "Bens ou animais roubados."}
  labelled:
    - ["25 dias sem chover e cigarrinha em todo o milho", ["seca", "pragas"]]
    - ["ponte caiu, caminhão do leite não passa", ["acesso"]]
    - ["não acha apanhador; levaram 8 sacas do terreiro de madrugada", ["mão de obra", "furto"]]
    - ["choveu bem, sem lagarta, stand ok", []]
    - ["açude no barro, cochonilha na palma, sem ninguém pra diária", ["seca", "pragas", "mão de obra"]]
    - ["picada intransitável e gafanhotos na massambala", ["acesso", "pragas"]]
    - ["estrada já arrumada. ladrões carregaram a motobomba", ["furto"]]
    - ["veranico forte, soja murchando", ["seca"]]
    - ["atoleiro na entrada, turma da colheita foi embora e não há outra", ["acesso", "mão de obra"]]
    - ["produtor pediu cópia do CAR", []]
