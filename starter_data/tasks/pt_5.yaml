# Model-written and model-labelled training tasks.
- kind: sorting
  language: pt
  question: "Which part of the plant shows the symptom?"
  candidates: ["roots", "stem or trunk", "leaves", "flowers", "fruit or grain", "whole plant"]
  examples:
    "roots": ["arranquei o quiabo e embaixo da terra é só pipoca de nematoide", "mandioca linda em cima, cavei e tá podre"]
    "stem or trunk": ["goma escorrendo da casca do limoeiro a um palmo do chão", "colmo oco quebrando, espiga boa"]
    "leaves": ["pó laranja na face de baixo do limbo", "couve toda rendada", "fruto ok mas a folhagem encarquilhou"]
    "flowers": ["botão seca antes de abrir", "pétalas do citros com mancha alaranjada"]
    "fruit or grain": ["tomate de fundo preto", "goiaba bichada, folha sadia", "vagem com feijão manchado dentro"]
    "whole plant": ["morreu de cima a baixo em 2 dias", "pé todo nanico nao desenvolve"]
  none: ["qual o preço da muda", "a novela acabou?"]
- kind: sorting
  language: pt
  question: "Qual documento ou autorização resolve o caso?"
  candidates:
    "CAR": "Cadastro ambiental do imóvel, com reserva legal e APP."
    "GTA": "Guia para transportar animais."
    "Outorga": "Direito de captar água."
    "CAF": "Comprova a condição de agricultor familiar."
    "Receituário": "Prescrição para comprar agrotóxico."
    "Selo de inspeção": "Permite vender alimentos de origem animal."
    "Nota de produtor": "Documento fiscal da venda."
  examples:
    "CAR": ["tenho q declarar a mata e a beira do corrego no mapa", "deu sobreposição na minha reserva"]
    "GTA": ["vou levar 3 cavalos pra vaquejada em outro municipio", "barreira parou o caminhão de bezerro, nota eu tinha"]
    "Outorga": ["quero puxar do rio pro pivô", "furei artesiano pra irrigar, como legalizo"]
    "CAF": ["minha DAP venceu", "pra entrar na merenda pedem prova q sou pequeno e trabalho c a familia"]
    "Receituário": ["loja nao vende o herbicida sem papel do agronomo", "oq preciso pra retirar inseticida faixa vermelha"]
    "Selo de inspeção": ["quero por meu queijo no supermercado", "vigilancia apreendeu minha linguiça na feira"]
    "Nota de produtor": ["meu talão acabou, agora é eletronica?", "comprador quer comprovante c ICMS do milho"]
  none: ["como dou entrada na aposentadoria", "vai ter forró sabado"]
- kind: sorting
  language: pt
  question: "How does the household cope after the bad harvest?"
  candidates:
    "Selling assets": "Parting with animals or belongings."
    "Borrowing": "Taking money or food on credit."
    "Eating less": "Fewer or smaller meals."
    "Casual work": "Working locally for others."
    "Migration": "Someone moves away."
    "Aid": "Free help from government or charities."
    "Wild foods": "Gathering from the bush."
  examples:
    "Selling assets": ["despachei os 2 cabritos e a bicicleta", "pra nao pedir emprestado dei o rádio por 500"]
    "Borrowing": ["tamos no fiado da bodega", "tirei no grupo de poupança, devolvo em maio"]
    "Eating less": ["agora xima só à noite", "já não há matabicho, deixamos pras crianças"]
    "Casual work": ["faço ganho-ganho na machamba do vizinho", "tô de bico de servente aqui msm"]
    "Migration": ["marido foi pras minas na África do Sul", "os meninos se mudaram pra SP"]
    "Aid": ["a Cáritas trouxe farinha e óleo", "vivendo da cesta da prefeitura"]
    "Wild foods": ["apanhamos massala e raízes no mato", "as mulheres vão buscar múcua e folhas bravas"]
  none: ["este ano o celeiro encheu", "o meu telefone está sem saldo"]
- kind: sorting
  language: pt
  question: "Que informação procura quem fez esta busca?"
  candidates:
    "Cultivo": "Como plantar e conduzir a lavoura."
    "Beneficiamento": "Transformar a colheita em produto."
    "Nutrição humana": "Efeito do alimento na saúde."
    "Custos e lucro": "Se a atividade compensa."
    "Estatísticas": "Números de produção por região."
    "Botânica": "Origem e classificação da espécie."
  examples:
    "Cultivo": ["espaçamento abacaxi pérola", "caju anão poda de formação"]
    "Beneficiamento": ["como tirar polvilho da mandioca", "despolpar açaí branqueamento passo a passo"]
    "Nutrição humana": ["diabetico pode batata doce", "calorias cupuaçu"]
    "Custos e lucro": ["plantar 1 ha de maracuja da dinheiro", "payback estufa morango"]
    "Estatísticas": ["estado q mais planta cebola", "toneladas café angola por ano"]
    "Botânica": ["nome cientifico umbu", "de onde veio a manga familia"]
  none: ["frete sedex 2kg", "letra evidências"]
- kind: sorting
  language: pt
  question: "What kind of scam is being reported?"
  candidates:
    "Fake relative": "Someone poses as family to get money."
    "Fake shop": "Paid goods that never existed."
    "Phishing": "Tricks to obtain passwords or codes."
    "Investment": "Promises of high returns."
    "Fake job": "Fees charged for work that does not exist."
    "False prize": "Pay to claim a win."
  examples:
    "Fake relative": ["'mãe troquei de numero' e lá se foi 2 mil", "usaram foto do meu irmão pedindo pix"]
    "Fake shop": ["geladeira por 600, paguei e o site sumiu", "dei sinal num trator q nao existe"]
    "Phishing": ["sms dos pontos vencendo abriu pagina igual do banco e digitei tudo", "pediram os 6 digitos pra confirmar o anuncio"]
    "Investment": ["robô de cripto 10% ao dia travou o saque", "meu primo me pôs numa piramide de boi, dobrava em 3 meses"]
    "Fake job": ["cobraram exame admissional e a firma nem existe", "paguei 50 mil kz por vaga na petrolífera"]
    "False prize": ["ganhei uma moto, só faltava a taxa de liberação", "disseram q fui sorteada e pediram recarga"]
  none: ["levaram minha bolsa no metrô", "bolo de fubá ficou ótimo"]
- kind: levels
  ordered: true
  language: pt
  question: "Qual o humor da mensagem no grupo de produtores?"
  candidates: {"pessimista": "Desânimo ou queixa.", "neutro": "Sem carga emocional.", "otimista": "Ânimo ou comemoração."}
  examples:
    "pessimista": ["leite a 1,80, vou ficar rico 🤡", "tamo é lascado", "ano q vem largo mão disso", "mais um dia de sol lindo torrando meu milho", "está mal isto, nem pra semente dá", "só pagando pra trabalhar 😮‍💨"]
    "neutro": ["aqui 22mm", "alguem tem contato de guincho", "começo a plantar dia 10", "segue boletim 📄", "o meu é o 8473", "bezerro saiu a 2.300 no leilão"]
    "otimista": ["agora vaaai 🌧️🙌", "lavoura ta um tapete", "esse ano pago tudo e sobra", "nem o gerente do banco estraga meu dia", "a lavra tá a dar bué", "cafezal carregado q só, ô benção"]
- kind: levels
  ordered: true
  language: pt
  question: "How happy is the rider with the trip?"
  candidates: ["very unhappy", "a bit unhappy", "neutral", "happy"]
  examples:
    "very unhappy": ["me largou na BR de noite, ABSURDO", "adorei quase morrer 3x, bane esse louco", "pior corrida da vida 🤬", "grosso, imundo e ainda cobrou a mais", "desinstalando essa porcaria", "nunca fui tão humilhada"]
    "a bit unhappy": ["podia ter ligado o ar né", "som um tiquinho alto", "deu uma volta meio desnecessária", "carro meio sujinho 😕", "demorou um bocado", "banco apertado, nao curti tanto"]
    "neutral": ["paguei em dinheiro", "corrida foi pra minha mãe", "preciso do recibo", "era um onix prata", "desci no terminal 2", "nada a declarar"]
    "happy": ["motorista 10/10 tinha até balinha", "suave demais", "kota muito fixe 👌", "nao falou um A, perfeito, amei", "salvou meu voo, herói", "mó gente boa ⭐⭐⭐⭐⭐"]
- kind: yes-no
  language: pt
  pairs:
    - ["Há energia na propriedade agora?", "a luz caiu cedo mas já voltou", "a luz voltou cedo mas já caiu de novo"]
    - ["O produtor queimou a palha?", "em vez de enterrar, taquei fogo na palha", "em vez de tacar fogo, enterrei a palha"]
    - ["A carência foi respeitada?", "bula pede 7 dias, colhi com 10", "bula pede 7 dias, colhi com 3"]
    - ["A safra já foi vendida?", "ainda bem que vendi tudo em março", "quem dera tivesse vendido tudo em março"]
    - ["O bezerro mamou?", "nasceu fraco, só mamou de tarde", "nasceu fraco, até de tarde nada de mamar"]
    - ["O cliente recomenda a loja?", "não tem como não indicar", "não tem como indicar"]
