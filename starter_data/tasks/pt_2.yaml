# Model-written and model-labelled training tasks.
- kind: sorting
  language: pt
  question: "Que tipo de produto a revenda está ofertando?"
  candidates:
    "Herbicida": "Mata plantas daninhas."
    "Fungicida": "Controla doenças causadas por fungos."
    "Inseticida": "Controla insetos na lavoura."
    "Corretivo": "Corrige a acidez do solo."
    "Inoculante": "Bactérias que fixam nitrogênio."
    "Adjuvante": "Melhora a calda de pulverização."
    "Medicamento veterinário": "Trata ou previne doenças dos animais."
  examples:
    "Herbicida": ["Roundup WG 5kg ultimas caixas", "2,4-D + picloram p/ limpar pasto", "atrazina balde 20L preço de safrinha"]
    "Fungicida": ["tebuconazol 200 EC venc. dezembro", "oxicloreto de cobre, segura a requeima"]
    "Inseticida": ["imidacloprido 700 promoção", "Decis 1L acaba com vaquinha"]
    "Corretivo": ["dolomítico PRNT 85 carreta fechada", "calcítico a granel posto fazenda"]
    "Inoculante": ["Bradyrhizobium turfoso 50 doses", "rizóbio liquido p/ feijão compatível c/ fungicida"]
    "Adjuvante": ["espalhante siliconado antideriva", "antiespumante pra misturar com seu herbicida"]
    "Medicamento veterinário": ["ivermectina 1% injetável 500ml", "Terramicina LA leve 3 pague 2"]
  none: ["lona dupla face 8x50", "rifa da paróquia 5 reais o número"]
- kind: sorting
  language: pt
  question: "What is the fish farmer's note about?"
  candidates:
    "water quality": "Oxygen, ammonia, pH and algae."
    "feed": "What and how much the fish are given."
    "stocking": "Getting and releasing young fish."
    "fish health": "Infections and parasites."
    "predators": "Wild animals taking fish."
    "pond works": "Digging and repairing banks, drains and liners."
    "harvest and sale": "Netting out and selling grown fish."
  examples:
    "water quality": ["OD 1,8 às 5h, tudo boquejando", "secchi 15cm verde demais, cortei a ração", "nitrito subiu de novo no 3"]
    "feed": ["passei p/ extrusada 32% 4mm", "posso dar farelo de milho aos peixes? quantas vezes"]
    "stocking": ["chegaram 5 milheiros de tambaqui, aclimatei e soltei", "quantos alevinos por m2 no viveiro novo"]
    "fish health": ["tilapia c olho saltado nadando em roda, lab deu strepto", "tufo tipo algodão na pele", "agua ta boa mas achei lernea nas carpas"]
    "predators": ["lontra fez a festa essa noite", "biguá e garça o dia todo no tanque"]
    "pond works": ["talude infiltrando perto do monge", "retro vem sabado cavar mais um"]
    "harvest and sale": ["despesca quinta, frigorífico paga 8,20", "tiramos 300kg de cacusso, as peixeiras levaram tudo"]
  none: ["minhas abelhas enxamearam", "esqueci a senha do gov.br"]
- kind: levels
  ordered: true
  language: pt
  question: "How bad is the crop damage?"
  candidates:
    "none": "The crop is unharmed."
    "slight": "A few plants or small patches."
    "serious": "A large share is lost, but some remains."
    "total": "Nothing is left to harvest."
  examples:
    "none": ["granizo acabou com o vizinho, aqui nem triscou", "vistoria ok lavoura limpa", "geou mas nao queimou nada", "machamba está toda boa graças a Deus", "0% de desfolha"]
    "slight": ["só uns pezinhos na bordadura", "temporal feio mas caiu meia duzia de manga", "3% das folhas raspadas", "os cabritos comeram um cantinho da lavra", "coisa pouca, uma reboleira"]
    "serious": ["metade do feijão melou", "esperava 70 sc vai dar 30", "o rio levou 2 dos 4 hectares", "quebra de 45% no laudo", "boa parte do café abortou, vou colher bem menos"]
    "total": ["nao sobrou um pé", "nem compensa por a maquina, vou gradear tudo", "elefantes passaram, ficamos sem nada", "deu PT no trigo", "virou cinza de cerca a cerca"]
- kind: sorting
  language: pt
  question: "O que o produtor quer com a mensagem?"
  candidates:
    "diagnóstico": "Descobrir a causa de um sintoma."
    "dose": "Saber quanto aplicar."
    "época": "Saber quando fazer algo."
    "fornecedor": "Saber onde comprar."
    "visita": "Pedir a presença de um técnico."
    "retorno": "Contar o resultado de uma recomendação."
  examples:
    "diagnóstico": ["folha do maracujá enrolando oq sera", "usei a dose certa e amarelou tudo, q doença é essa", "galinha de pescoço torto é o quê"]
    "dose": ["qts ml na bomba de 20", "o tecnico veio e falou em bórax mas quantas gramas por cova?"]
    "época": ["ja posso podar a uva ou espero agosto", "qual mês bom p semear amendoim em Inhambane"]
    "fornecedor": ["quem vende muda de pitaya em Goiás", "onde acho calda bordalesa pronta"]
    "visita": ["engenheiro passa cá na lavra esta semana faz favor", "tem como alguem da emater vir olhar"]
    "retorno": ["fiz o q vc falou e o pulgão sumiu", "aquela receita de cinza não adiantou nada viu"]
  none: ["feliz páscoa a todos", "vendo carroça"]
- kind: sorting
  language: pt
  question: "What is the bank customer's issue?"
  candidates: ["card blocked", "unrecognised transaction", "credit limit", "debt negotiation", "app login", "cash machine", "closing the account"]
  examples:
    "card blocked": ["errei a senha 3x na maquininha e travou", "como libero meu multicaixa, diz bloqueado"]
    "unrecognised transaction": ["tem um uber em Manaus e eu moro em POA", "saiu pix de 900 q eu nao fiz"]
    "credit limit": ["ganho 6 mil e vcs me dão 400 no roxinho", "baixaram meu teto do cartão sem avisar"]
    "debt negotiation": ["quero limpar meu nome parcelo em 12?", "devo 4 faturas tem acordo à vista?"]
    "app login": ["troquei de cel e a facial nao reconhece", "nao consigo entrar pra ver meu limite, erro 403"]
    "cash machine": ["o 24h engoliu as notas do depósito", "ATM da Maianga sem dinheiro outra vez"]
    "closing the account": ["nao quero mais ser cliente como encerro", "ja quitei a dívida, podem cancelar a conta"]
  none: ["qto rende o CDB", "meu chuveiro queimou"]
- kind: levels
  ordered: true
  language: pt
  question: "Como o cliente avalia a experiência?"
  candidates: ["péssima", "fraca", "indiferente ou sem avaliação", "boa", "excelente"]
  examples:
    "péssima": ["barata de brinde na marmita, que luxo 🤮", "se desse eu dava zero estrela", "FUJAM é cilada", "pior pousada da minha vida", "um nojo, passei mal a noite toda", "obrigada por destruírem meu casamento, incompetentes"]
    "fraca": ["meio sem graça", "batata veio fria, ja foi melhor", "podiam caprichar mais né 😕", "não gostei lá muito", "porção pequenininha pro preço", "deixou um pouco a desejar"]
    "indiferente ou sem avaliação": ["nem fede nem cheira", "comprei pra minha sogra, nao sei se usou", "normal, igual aos outros", "ficamos 2 noites no quarto 12", "3 estrelas pq ainda nao testei", "pedi pelo app e paguei no pix"]
    "boa": ["gostosinho, valeu o preço", "tudo certinho 👍", "nada mau, tá fixe", "curti, atende bem", "quarto limpo, de boa", "sem stress, bom serviço"]
    "excelente": ["SURREAL de bom 😍😍", "zerei a vida nesse rodízio", "odeio vcs, agora nao consigo comer em outro lugar ❤️ perfeito", "nota mil, impecável", "arrasaram demaaais", "melhor cachupa do planeta, sem discussão"]
- kind: sorting
  language: pt
  question: "Which feeling does the post show?"
  candidates:
    "joy": "Happy or proud."
    "anger": "Irritated or indignant."
    "sadness": "Grieving, lonely or low."
    "fear": "Anxious about what may happen."
    "no emotion": "Plain information."
  examples:
    "joy": ["primeira colheita do meu sitio 🥹🌽", "sextou e o salario caiu 🕺", "nasceu minha afilhada to boba", "é campeãooo", "hoje a vida me cuia bué", "chorei, a chave do apê ta na mão!!"]
    "anger": ["lindo o vizinho furando parede 6h de domingo, lindo", "q ódio de quem fura fila", "diesel subiu DE NOVO bando de safado", "vsf juiz ladrão", "to p da vida com esse síndico", "gatunos, prometem e nada 😤"]
    "sadness": ["a casa ta tao vazia sem meu doguinho", "ninguem lembrou do meu niver kk 💔", "vendemos a ultima vaca do vô, doeu", "na bad hj", "saudade que nao passa mãe", "arrasada, acabou msm"]
    "fear": ["rio subindo e eu sem dormir 😰", "biopsia sai amanhã to tremendo", "tem alguem mexendo no portão socorro", "cagaço desse voo", "dizem q o ciclone vem pra cá, ai meu Deus", "vai ter corte na firma, e se for eu"]
    "no emotion": ["feira muda pra quarta", "28 graus em Maputo agora", "postei a parte 2 no canal", "indo no cartório", "qual o cep da rodoviaria", "live às 19h sobre ansiedade 🎙️"]
- kind: yes-no
  language: pt
  pairs:
    - ["A área é irrigada?", "40 ha de feijão debaixo de pivô", "40 ha de feijão de sequeiro"]
    - ["O crédito foi aprovado?", "demorou mas o banco liberou o custeio", "demorou e o banco negou o custeio"]
    - ["Algum animal morreu?", "5 leitões com diarreia, perdi dois", "5 leitões com diarreia, quase perdi dois"]
    - ["A colheita terminou?", "ontem tiramos o último talhão", "ontem tiramos o primeiro talhão"]
    - ["A terra é de quem escreve?", "arrendo minha terra pro vizinho", "planto arrendado na terra do vizinho"]
    - ["O preço subiu?", "arroba foi de 290 pra 310", "arroba foi de 310 pra 290"]
