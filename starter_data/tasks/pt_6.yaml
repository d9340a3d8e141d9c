# Model-written and model-labelled training tasks.
- kind: sorting
  language: pt
  question: "Which group does the stallholder's produce belong to?"
  candidates:
    "Leaf vegetables": "Greens eaten raw or cooked."
    "Fruit vegetables": "Savoury fruits, such as tomato or cucumber."
    "Roots & Tubers": "Starchy underground crops."
    "Sweet fruit": "Dessert and juice fruits."
    "Pulses": "Dry beans and peas."
    "Nuts": "Tree nuts and kernels."
    "Processed": "Flours, sweets and other made goods."
  examples:
    "Leaf vegetables": ["rúcula e agrião 3 o maço", "rama de mandioca tenrinha, só as folhas"]
    "Fruit vegetables": ["jiló e maxixe cx 15kg", "quiabo fresco freguesa"]
    "Roots & Tubers": ["cará e inhame do Recôncavo", "aipim cozinha q é uma manteiga"]
    "Sweet fruit": ["graviola e cajá no ponto", "abacaxi de Muxúnguè doce doce"]
    "Pulses": ["catarino a 1200 a caneca, feijão novo", "lentilha e grão de bico a granel"]
    "Nuts": ["baru inteiro 500g", "castanha do pará com casca"]
    "Processed": ["goiabada cascão", "tucupi litro e farinha d'água"]
  none: ["sardinha fresca chegou", "capinha de celular 10 reais"]
- kind: sorting
  language: pt
  question: "Qual foi o erro na pulverização?"
  candidates:
    "Clima": "Aplicou com vento, calor ou chuva."
    "Dosagem": "Quantidade errada de produto."
    "Mistura": "Produtos incompatíveis no tanque."
    "Equipamento": "Bicos ou componentes com defeito."
    "Produto errado": "Não serve para o alvo."
    "Proteção pessoal": "Aplicador sem EPI."
  examples:
    "Clima": ["terminei e 10 min depois caiu um toró", "dose certa mas meio dia com 36 graus"]
    "Dosagem": ["era 20ml botei 200", "usei metade pra render"]
    "Mistura": ["juntei 5 coisas e virou maionese", "calda talhou qdo entrou o boro, ate entupiu"]
    "Equipamento": ["pontas gastas, leque falhando", "manômetro quebrado e barra pingando"]
    "Produto errado": ["passou fungicida pra matar lagarta", "graminicida em folha larga, claro q nao morreu"]
    "Proteção pessoal": ["de bermuda e chinelo", "tirou o respirador por causa do calor"]
  none: ["aplicação correu bem", "o boleto vence amanhã"]
- kind: mention
  language: pt
  question: "O que o termo destacado significa nesta frase?"
  candidates: ["planta ou fruto", "animal", "lugar", "ferramenta ou utensílio", "unidade de medida"]
  examples:
    "planta ou fruto": ["a [[lima]] tá carregada esse ano", "colhi 3 arrobas de [[cacau]] em Ilhéus", "sombra boa debaixo da [[mangueira]]"]
    "animal": ["o [[macaco]] comeu as espigas", "criamos [[peru]] pro natal"]
    "lugar": ["exportamos pra [[Lima]] por caminhão", "colhi 3 arrobas de cacau em [[Ilhéus]]", "essa quinoa vem do [[Peru]]"]
    "ferramenta ou utensílio": ["amolei a enxada com a [[lima]]", "traz o [[macaco]] q furou o pneu", "a [[mangueira]] furou molhando a horta"]
    "unidade de medida": ["colhi 3 [[arrobas]] de cacau em Ilhéus", "dois [[alqueires]] de pasto"]
  none: ["a lima tá carregada [[esse ano]]", "o [[vaqueiro]] faltou"]
- kind: levels
  ordered: true
  language: pt
  question: "How much water does the farm have?"
  candidates: {"none left": "Sources are dry.", "short": "Some, but rationed.", "enough": "Needs are met.", "too much": "Flooded or waterlogged."}
  examples:
    "none left": ["cacimba secou de vez", "rio virou estrada de areia", "poço só puxa ar", "barreiro rachado, nem um gole", "a chimpaca está sem pinga"]
    "short": ["só dá pra molhar dia sim dia não", "represa em 20%, desliguei um pivô", "nascente virou um fiozinho", "ou bebe o gado ou rega a horta", "cisterna no fim, regrando"]
    "enough": ["reservatório tranquilo ate outubro", "chuva na medida", "ano passado foi seca braba, agora tá normal", "vazão atende tudo", "terra fresquinha no ponto"]
    "too much": ["só entra de canoa", "feijão afogado", "Limpopo galgou as machambas", "virou brejo, raiz apodrecendo", "gado ilhado no alto"]
- kind: sorting
  language: pt
  question: "O que a manchete de negócios anuncia?"
  candidates:
    "balanço": "Lucro ou prejuízo do período."
    "fusão ou aquisição": "Uma empresa compra ou se une a outra."
    "troca de comando": "Executivo entra ou sai."
    "demissões": "Corte de pessoal."
    "lançamento": "Novo produto ou serviço."
    "sanção": "Multa ou punição oficial."
  examples:
    "balanço": ["Varejista fecha 3T no vermelho", "Após fusão, Ebitda de locadora avança 18%"]
    "fusão ou aquisição": ["Grupo chinês leva distribuidora por R$ 4 bi", "Redes de pet shop juntam operações"]
    "troca de comando": ["CEO renuncia após prejuízo", "Conselho escolhe engenheira para presidir mineradora"]
    "demissões": ["Montadora dispensa 800 no ABC", "Startup enxuga um terço do time"]
    "lançamento": ["Chega às lojas picape híbrida", "Operadora estreia 5G em Luanda"]
    "sanção": ["Cade pune cartel do cimento", "Procon autua aérea em R$ 12 mi"]
  none: ["Como economizar na conta de luz", "Eclipse será visível no Nordeste"]
- kind: sorting
  language: pt
  question: "Is the post sincere, sarcastic or just informative?"
  candidates: ["sincerely pleased", "sarcastic", "plainly upset", "just informative"]
  examples:
    "sincerely pleased": ["que delícia acordar com cheiro de bolo", "adorei a surpresa gente 🥰", "valeu prefeitura, a praça ficou linda msm", "busão vazio e com ar, venci", "ótimo dia, praia e amigos", "parabéns mana, mereces"]
    "sarcastic": ["que delícia acordar com britadeira", "adorei pisar na poça de meia 🥰", "valeu prefeitura pela piscina na minha rua", "busão lotado a 40 graus, meu spa", "ótimo dia pra bater o carro", "parabéns a quem comeu minha marmita"]
    "plainly upset": ["q dia lixo", "to mal demais", "roubaram minha bike, q raiva", "nao aguento mais esse transito", "chateada com vcs 😞", "odeio ficar doente"]
    "just informative": ["obra na rua vai até sexta", "linha 302 mudou de ponto", "acordo às 6 amanhã", "praça reabre dia 3", "marmita ta na geladeira", "vacinação no posto das 8 às 16 💉"]
- kind: levels
  ordered: true
  language: pt
  question: "Quão irritado está o cliente?"
  candidates: ["calmo", "incomodado", "furioso"]
  examples:
    "calmo": ["veio trocado mas acontece, de boa", "qual o prazo?", "sem pressa tá 😊", "segue foto da etiqueta", "kkk mandaram 2 pés esquerdos, relaxa", "bom dia, queria o saldo"]
    "incomodado": ["poxa de novo gente", "meio chato ter q pedir 2x", "ja ta demorando né 🙄", "não gostei muito disso não", "aff, vê isso pra mim", "puxa, assim complica um pouco"]
    "furioso": ["CANCELA ESSA MERDA AGORA", "vou processar vcs, cambada", "palhaços!!! 🤬🤬", "parabéns, seus imprestáveis, vão se ver com a justiça", "estão a gozar com a minha cara?! ladrões", "to espumando de ódio"]
- kind: yes-no
  language: pt
  pairs:
    - ["Is the grower asking for advice?", "podo agora ou depois da chuva?", "podei agora depois da chuva"]
    - ["Is the crop grown without pesticides?", "minha alface nunca viu veneno", "minha alface nunca fica sem veneno"]
    - ["Is the fence repaired?", "vizinho consertou a cerca", "vizinho ficou de consertar a cerca"]
    - ["Is there more than one crop?", "planto milho e também sorgo", "planto milho no lugar do sorgo"]
    - ["Did the goats get in the garden?", "os cabritos conseguiram entrar na horta", "os cabritos tentaram entrar na horta, sem sucesso"]
    - ["Is payment upfront?", "só carrego depois do pix", "o pix pode ser 30 dias depois de carregar"]
