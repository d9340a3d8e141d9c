# Model-written and model-labelled training tasks.
- kind: large
  language: pt
  question: "Qual o assunto da notícia rural?"
  candidates: ["comércio exterior", "previsão do tempo", "crédito rural", "desmatamento", "reforma agrária", "sanidade animal", "melhoramento genético", "biocombustíveis", "logística", "trabalho no campo", "feiras e eventos", "agricultura digital", "tributos", "pesca", "fertilizantes", "fome"]
  examples:
    "comércio exterior": ["China habilita mais 38 frigoríficos", "Embarques de suco para a UE crescem 9%"]
    "previsão do tempo": ["Inmet: semana terá até 150 mm no Matopiba", "INAM alerta para vaga de calor"]
    "crédito rural": ["BNDES reabre linhas a 8% ao ano", "FADA empresta 2 mil milhões a camponeses"]
    "desmatamento": ["Prodes: Cerrado perde 7 mil km²", "Carvoeiros devastam o miombo"]
    "reforma agrária": ["Incra assenta 400 famílias no Pará"]
    "sanidade animal": ["H5N1 é confirmado em granja", "Mormo interdita haras antes de exposição"]
    "melhoramento genético": ["Cruzamento gera trigo que tolera calor", "Nova cultivar de feijão escurece mais devagar"]
    "biocombustíveis": ["Mistura B15 entra em vigor", "MT ganha usina de etanol de milho"]
    "logística": ["Fila de carretas chega a 20 km em Miritituba", "Corredor do Lobito recebe 100 vagões"]
    "trabalho no campo": ["Safristas sem carteira são resgatados em MG"]
    "feiras e eventos": ["Agrishow abre venda de ingressos"]
    "agricultura digital": ["Startup usa IA e drone para contar plantas"]
    "tributos": ["Prazo do ITR termina dia 30", "Estado eleva ICMS sobre adubo"]
    "pesca": ["Veda do carapau começa em junho"]
    "fertilizantes": ["Mina de potássio promete baratear o NPK"]
    "fome": ["PMA: 1 milhão sem ter o que comer no sul"]
  none: ["Cantora anuncia turnê de despedida", "Como fazer pudim sem forno"]
- kind: sorting
  language: pt
  question: "Which conservation practice is described?"
  candidates:
    "No-till": "Sowing through residue without ploughing."
    "Rotation": "Different crops one after another on a plot."
    "Intercropping": "Annual crops growing together at once."
    "Agroforestry": "Trees grown with crops or pasture."
    "Contour works": "Terraces and bunds that slow runoff."
    "Composting": "Rotting wastes into fertiliser."
    "Rainwater harvesting": "Storing rain for later use."
  examples:
    "No-till": ["faz 15 anos q nao entra grade, só na palhada", "desseco e semeio por cima sem revolver"]
    "Rotation": ["um ano soja outro algodão depois milho", "onde foi tomate esta época meto feijão, vou trocando"]
    "Intercropping": ["nhemba no meio das linhas da mapira", "milho fava e jerimum tudo junto na mesma cova"]
    "Agroforestry": ["cacau na cabruca", "renque de eucalipto c/ braquiária e boi na sombra"]
    "Contour works": ["marcamos as curvas com pé de galinha e levantamos cordão de pedra", "terraço base larga segurou a chuva"]
    "Composting": ["viro a leira de esterco e palha toda semana", "pilha de restos e folha de árvore já esquentou, 90 dias vira adubo"]
    "Rainwater harvesting": ["cisterna calçadão encheu 52 mil L", "calha do galpão vai pra caixa e molho a horta na seca"]
  none: ["toquei fogo na capoeira pra limpar", "comprei celular novo"]
- kind: sorting
  language: pt
  question: "Por que a carga sofreu desconto?"
  candidates:
    "umidade": "Grão com água acima do padrão."
    "impureza": "Terra, palha e material estranho."
    "quebrados": "Grãos partidos por dano mecânico."
    "mofo e toxinas": "Fungos ou micotoxinas."
    "insetos": "Carunchos e traças na massa."
    "peso": "Divergência na balança."
  examples:
    "umidade": ["deu 19 no determinador, cobraram secagem", "limpinha, sem mofo, mas colhi molhada"]
    "impureza": ["muita vagem e torrão na amostra", "castanha veio com areia e pedras no saco"]
    "quebrados": ["só 48 de inteiro no arroz", "cilindro apertado virou tudo bandinha"]
    "mofo e toxinas": ["afla acima do limite no amendoim", "trigo seco mas DON 3000 ppb"]
    "insetos": ["acharam gorgulho vivo na calagem", "feijão todo furadinho, bicho andando"]
    "peso": ["saiu 37.200 chegou 36.650", "meu saco de 50 lá só marcou 46"]
  none: ["descarregou sem desconto nenhum", "alguem tem receita de pamonha"]
- kind: sorting
  language: pt
  question: "What is the poultry keeper asking about?"
  candidates:
    "Incubation": "Hatching eggs."
    "Brooding": "Warmth and care for new chicks."
    "Laying": "Egg numbers and shell quality."
    "Vaccines and Illness": "Preventing and treating disease."
    "Housing": "Building the coop and its fittings."
    "General": "Any other poultry question."
  examples:
    "Incubation": ["qdo paro a viragem na chocadeira", "21 dias e nenhum bicou a casca"]
    "Brooding": ["pintinho de 2 dias amontoado embaixo da lampada", "sem energia, posso aquecer os pintos com fogareiro?"]
    "Laying": ["tirava 30 por dia agora 12", "ovo saindo mole sem casca"]
    "Vaccines and Illness": ["gota no olho da newcastle repete quando", "poedeira com gogo e cara inchada", "caroço preto na crista é bouba?"]
    "Housing": ["altura do poleiro", "capoeira de chapa ou capim qual é melhor"]
    "General": ["quanto cobro no caipira abatido", "q raça é esse galo", "preciso de cnpj pra vender na feira?"]
- kind: sorting
  language: pt
  question: "Para qual setor vai o chamado do funcionário?"
  candidates:
    "Folha": "Salário, descontos e horas extras."
    "Benefícios": "Plano de saúde e vales."
    "Férias": "Marcação de descanso anual."
    "TI": "Computadores, sistemas e senhas."
    "Predial": "Manutenção e limpeza do escritório."
    "Ética": "Denúncia de assédio ou fraude."
  examples:
    "Folha": ["holerite veio sem adicional noturno", "13º caiu pela metade"]
    "Benefícios": ["incluir meu filho na unimed", "VR nao carregou"]
    "Férias": ["quero tirar 15 dias em julho", "posso dividir meus 30 dias em três?"]
    "TI": ["voltei de férias e a vpn nao conecta", "notebook tela azul"]
    "Predial": ["ar pingando em cima do computador", "banheiro do 3º sem papel e entupido"]
    "Ética": ["meu gestor humilha a estagiária todo dia", "comprador recebendo por fora do fornecedor"]
  none: ["tem vaga aberta no marketing?", "bolo na copa galera"]
- kind: levels
  ordered: true
  language: pt
  question: "What is the sentiment of the comment under the farm video?"
  candidates: {"unfavourable": "Criticises, mocks or complains.", "neutral": "Neither likes nor dislikes.", "favourable": "Praises or enjoys."}
  examples:
    "unfavourable": ["20 min pra nao falar nada", "agrônomo de youtube é outro nível 🤡", "fiz isso e matei minhas plantas valeu msm", "musica chata da peste", "aham colheu 200 sacas, conta outra", "isso é só banga, não presta"]
    "neutral": ["qual o espaçamento?", "assistindo de Quelimane", "aqui chamamos de macaxeira", "a parte da poda começa em 4:10", "serve pra limão tbm? 🍋", "esse trator é 2012"]
    "favourable": ["aula de graça, monstro", "eita roça bonita da gota", "nunca comento mas esse mereceu 👏", "salvou minha horta!!", "tamos juntos mano, bom trabalho", "que inveja boa desse pomar 😍"]
- kind: sorting
  language: pt
  question: "Qual é o tom do cliente no chat?"
  candidates:
    "agradecido": "Reconhece a ajuda recebida."
    "irônico": "Elogia de mentira para reclamar."
    "impaciente": "Cobra rapidez abertamente."
    "confuso": "Não entendeu algo."
    "neutro": "Apenas passa informação."
  examples:
    "agradecido": ["vlw demais, resolveu", "vc é um anjo moça 🙏", "brigadão viu", "quebrou um galhão", "Deus te pague, voltou a funcionar", "nem sei como retribuir ❤️"]
    "irônico": ["imagina, sem pressa, tenho a vida toda", "robô super útil, nota 10 🙃", "uau só 5 protocolos, recorde", "obrigado por nada, como sempre brilhantes", "internet ótima, pra meditar", "adorei a taxa surpresa, mimo lindo"]
    "impaciente": ["alôôô tem alguem ai", "bora meu filho 40 min ja", "e aí???? vai demorar", "despachem-se pá", "anda logo q eu tenho q sair ⏰", "responde!!!"]
    "confuso": ["ué mas é pra pagar qual dos dois", "boiei", "como assim portabilidade 🤔", "não percebi nada, carrego onde?", "pera, cancelou ou nao? me perdi", "buguei com essa fatura"]
    "neutro": ["plano pré pago", "segue o print", "titular é meu pai", "pode ser de manhã", "moro em Olinda", "opção 2"]
- kind: multi-label
  language: pt
  question: "What does the review criticise?"
  candidates: {"price": "Costs too much.", "delivery": "Slow or failed shipping.", "packaging": "Box, bag or bottle in bad state.", "performance": "The product works badly.", "support": "Poor customer service."}
  labelled:
    - ["caro e o pulverizador nem pega pressão", ["price", "performance"]]
    - ["adubo bom, saco veio rasgado", ["packaging"]]
    - ["um mês pra chegar e ninguem responde o zap", ["delivery", "support"]]
    - ["barato, rapido, recomendo", []]
    - ["atrasou, galão amassado e o mato nem sentiu", ["delivery", "packaging", "performance"]]
    - ["uma facada, mas funciona", ["price"]]
    - ["motosserra nao liga e o SAC me enrola", ["performance", "support"]]
    - ["caixa detonada, e custa o dobro da loja física", ["packaging", "price"]]
    - ["vendedor gente boa, só a transportadora q é uma lesma", ["delivery"]]
    - ["ainda vou testar", []]
