# Model-written and model-labelled training tasks.
- kind: sorting
  language: pt
  question: "Em que etapa do café está o serviço?"
  candidates:
    "Formação": "Mudas e plantio da lavoura nova."
    "Poda": "Corte para renovar as plantas."
    "Colheita": "Retirada dos frutos do pé e do chão."
    "Secagem": "Redução da umidade dos grãos."
    "Prova": "Avaliação da bebida e dos defeitos."
    "Torra": "Torrar e moer para consumo."
  examples:
    "Formação": ["covas prontas pra 8 mil arara", "viveiro em orelha de onça"]
    "Poda": ["esqueletamento logo apos a colheita", "recepa a 30cm no talhão velho"]
    "Colheita": ["derriça no pano 18 a medida", "só falta a varrição"]
    "Secagem": ["rodando o terreiro de hora em hora", "rotativo a 40 graus, ta com 16%"]
    "Prova": ["deu 85 pontos, caramelo e cítrico", "uma xícara riada, culpa do terreiro"]
    "Torra": ["primeiro crack aos 9 min", "tirei média clara pra coado"]
  none: ["banco pediu a matrícula do sítio", "hoje tem pagode"]
- kind: sorting
  language: pt
  question: "Which animal is raiding the farm?"
  candidates: ["elephants", "hippos", "primates", "wild pigs", "birds", "rodents", "big cats"]
  examples:
    "elephants": ["derrubaram o celeiro com a tromba", "manada de paquidermes saiu da reserva do Niassa"]
    "hippos": ["cavalo-marinho sai do Zambeze à noite e come o arroz", "hipopótamo pisou a horta toda"]
    "primates": ["bando de prego quebrando espiga, sobem na árvore e comem", "babuínos na machamba outra vez"]
    "wild pigs": ["javaporco fuçou 3 ha", "queixada acabou c a mandioca"]
    "birds": ["maritaca no sorgo", "pomba amargosa arrancando soja"]
    "rodents": ["capivara na cana da beira", "ratazana no paiol de ração das aves"]
    "big cats": ["pintada pegou 2 bezerros", "suçuarana matou os porcos"]
  none: ["saúva cortou as mudas", "meu pneu furou"]
- kind: sorting
  language: pt
  question: "What is the borrower's question about?"
  candidates:
    "Eligibility": "Who qualifies for the farm loan."
    "Interest": "What the loan costs."
    "Collateral": "What must be pledged."
    "Application status": "Progress of a request already made."
    "Rescheduling": "More time to repay."
    "Early repayment": "Paying off ahead of time."
  examples:
    "Eligibility": ["meeiro pode pegar?", "tenho 19 anos e 2 ha, me enquadro"]
    "Interest": ["é 4% ao ano ou ao mes", "pegando 10 mil devolvo quanto no total"]
    "Collateral": ["aceitam o gado em penhor", "precisa hipotecar o sitio pra ter juro menor?"]
    "Application status": ["projeto ta no banco desde julho e ai", "ja saiu resposta do meu pedido"]
    "Rescheduling": ["seca levou tudo, joga a parcela pro ano q vem", "nao vou conseguir em maio, tem como alongar"]
    "Early repayment": ["vendi bem, quero quitar já", "adiantando 3 parcelas abate juro?"]
  none: ["perdi meu cartão", "qual capim aguenta geada"]
- kind: levels
  ordered: true
  language: pt
  question: "Qual a condição corporal do animal?"
  candidates: ["magro", "adequado", "gordo demais"]
  examples:
    "magro": ["só couro e osso", "da pra contar as costelas de longe", "ECC 1,5 de 5", "era gorda, hoje o quadril ta espetando", "boi sumido, espinha toda de fora"]
    "adequado": ["escore 3 de 5 certinho", "nem seca nem roliça", "costela nao aparece mas sente na mão", "recuperou, ta no peso ideal", "égua enxuta, em forma"]
    "gordo demais": ["porca tão pesada de banha q nem levanta", "ECC 5 de 5", "pelota de sebo na base do rabo, passou do ponto", "ovelha virou uma bola, vet mandou cortar ração", "obesa, nem acho o osso"]
- kind: sorting
  language: pt
  question: "Qual a queixa levada ao síndico?"
  candidates:
    "barulho": "Som que incomoda."
    "garagem": "Vagas e circulação de carros."
    "sujeira": "Lixo e dejetos nas áreas comuns."
    "obra e reparo": "Algo quebrado no prédio."
    "taxa": "Valor do condomínio."
    "portaria": "Entrada de visitantes e encomendas."
  examples:
    "barulho": ["salto alto no 502 às 2 da manhã", "funk na garagem ate tarde, ninguem dorme"]
    "garagem": ["tem um gol no meu lugar", "moto trancando a rampa"]
    "sujeira": ["cocô de cachorro no hall", "bituca e chorume na escada"]
    "obra e reparo": ["elevador parado de novo", "reboco da fachada caindo"]
    "taxa": ["q rateio extra é esse", "boleto subiu 30%"]
    "portaria": ["deixaram estranho subir sem interfonar", "entregaram meu pacote pro apto errado"]
  none: ["quero reservar a churrasqueira", "vendo trufas"]
- kind: levels
  ordered: true
  language: pt
  question: "What is the listener's opinion of the song?"
  candidates: ["dislikes", "no opinion", "likes"]
  examples:
    "dislikes": ["meu ouvido pediu demissão", "linda, principalmente qdo acaba", "flopou e mereceu", "só autotune credo", "esse kuduro não bate nada", "devolve meus 3 minutos 🗑️"]
    "no opinion": ["qual o nome da musica", "é regravação de 98", "vim pelo tiktok", "tem no spotify?", "gravaram em Salvador 📍", "alguem tem a cifra"]
    "likes": ["no repeat desde ontem", "esse beat é criminoso 🔥", "arrepiei todinha", "hino né mores", "doeu na alma, q coisa linda 😭", "grande queta, tá a bater"]
- kind: sorting
  language: pt
  question: "O que o cliente sente ao escrever?"
  candidates: ["empolgação", "decepção", "aflição", "nada em especial"]
  examples:
    "empolgação": ["saiu pra entregaaa to pulando", "mal posso esperar pra testar 🤩", "bora q hj chega o trator novo!!", "contando os minutos uhuu", "consegui o ingresso aaaa", "ja quero a coleção toda"]
    "decepção": ["esperei tanto pra isso…", "expectativa lá em cima, realidade 🫠", "poxa confiava tanto em vcs", "na foto era tão lindo", "murchei qdo abri", "que pena, afinal não é nada de especial"]
    "aflição": ["pelo amor de Deus é o remedio do meu filho", "sumiu meu saldo to passando mal", "se nao chegar hj os pintos morrem 😰", "será q caí em golpe??", "to desesperada o voo é em 1h", "ai gente medo de ter perdido tudo"]
    "nada em especial": ["pode faturar", "tamanho G", "vcs abrem sabado", "troquei o endereço no cadastro", "ok 👍", "quantidade: 3 caixas"]
- kind: yes-no
  language: pt
  pairs:
    - ["O leite foi recolhido?", "o caminhão atrasou mas levou o leite", "o caminhão atrasou e joguei o leite fora"]
    - ["O produtor vai replantar?", "nao tem jeito, vou semear de novo", "nao tem jeito de eu semear de novo"]
    - ["A praga está aumentando?", "eram 2 por planta agora são 9", "eram 9 por planta agora são 2"]
    - ["O solo recebeu calcário?", "calcário espalhado desde agosto", "calcário amontoado no galpão desde agosto"]
    - ["A semente foi de graça?", "nao paguei nada pela semente", "nao paguei pouco pela semente"]
    - ["Quem escreve cria abelhas?", "minhas caixas de jataí ficam no pomar do vizinho", "as caixas de jataí do vizinho ficam no meu pomar"]
