# Model-written and model-labelled training tasks.
- kind: mention
  language: fr
  question: "Que désigne le passage marqué ?"
  candidates: ["espèce animale", "race", "maladie", "médicament", "aliment du bétail", "lieu"]
  examples:
    "espèce animale": ["PPR signalée sur des [[chèvres]] à Dori", "mes [[moutons]] ladoum mangent la fane d'arachide", "peste chez les [[porcs]] du quartier"]
    "race": ["mes moutons [[ladoum]] mangent la fane d'arachide", "la [[N'Dama]] résiste à la trypano sans Bérénil", "40 [[salers]] au foin depuis novembre"]
    "maladie": ["[[PPR]] signalée sur des chèvres à Dori", "la N'Dama résiste à la [[trypano]] sans Bérénil", "amprolium 5 j contre la [[coccidiose]]"]
    "médicament": ["la N'Dama résiste à la trypano sans [[Bérénil]]", "[[amprolium]] 5 j contre la coccidiose"]
    "aliment du bétail": ["mes moutons ladoum mangent la [[fane d'arachide]]", "40 salers au [[foin]] depuis novembre", "[[tourteau de coton]] introuvable à Ségou"]
    "lieu": ["PPR signalée sur des chèvres à [[Dori]]", "tourteau de coton introuvable à [[Ségou]]"]
  none: ["40 salers au foin depuis [[novembre]]", "j'ai payé [[7500 F]] le sac"]
- kind: sorting
  language: fr
  question: "What is the cause of the problem in the scouting note?"
  candidates:
    "fungus or mould": "Mildews, rusts, smuts and rots."
    "virus": "Viral disease, whatever carries it."
    "insect feeding": "Direct damage by insects."
    "slugs and snails": "Grazing by molluscs."
    "birds and mammals": "Damage by vertebrates."
    "deficiency": "A nutrient is lacking."
    "spray injury": "The crop was hurt by a chemical."
  examples:
    "fungus or mould": ["septo sur F3, 40% des pieds", "botrytis sur grappes serrées", "pyri sur le riz, trop d'azote"]
    "virus": ["JNO confirmée, suite pucerons d'automne", "swollen shoot dans la parcelle de Soubré", "TYLCV sur toute la planche"]
    "insect feeding": ["altises: cotylédons criblés", "doryphores en bordure, pas de mildiou", "criquets ont rasé le mil"]
    "slugs and snails": ["traces de bave, rangs disparus derrière colza", "loches grises 14/m2"]
    "birds and mammals": ["quéléas sur le casier dès 6h", "agoutis ont coupé les tiges", "choucas, semis à refaire"]
    "deficiency": ["maïs violet, P très bas à l'analyse", "chlorose ferrique sur calcaire"]
    "spray injury": ["cuve mal rincée, betteraves tordues", "dérive du glypho du voisin sur 6 rangs"]
  none: ["grêle hier, feuilles hachées", "pense à prendre le pain"]
- kind: sorting
  language: fr
  question: "À quel poste comptable affecter cette ligne ?"
  candidates:
    "Approvisionnements cultures": "Semences, engrais, produits phyto."
    "Frais d'élevage": "Aliments, soins et reproduction."
    "Mécanisation": "Carburant, entretien et travaux par tiers."
    "Personnel": "Salaires et charges."
    "Foncier": "Loyers et taxes sur les terres."
    "Ventes": "Recettes des produits de la ferme."
    "Aides": "Subventions publiques reçues."
    "Divers": "Toute autre opération."
  examples:
    "Approvisionnements cultures": ["ammonitrate 33,5 12 big bags", "FACT 18 doses tournesol à semer"]
    "Frais d'élevage": ["césarienne + déplacement nuit", "orge aplatie achetée pr taurillons", "IA x6 paillettes sexées"]
    "Mécanisation": ["GNR 2000L", "CUMA ensileuse solde", "courroie épandeur engrais"]
    "Personnel": ["paie vendangeurs sept", "12 manoeuvres x 2000F sarclage"]
    "Foncier": ["fermage St Michel 14ha", "TFNB prélèvement"]
    "Ventes": ["VIR laiterie paie de lait mars", "encaissé 8 broutards"]
    "Aides": ["VIR ASP acompte ICHN", "écorégime solde PAC"]
    "Divers": ["forfait mobile", "cartouches imprimante", "honoraires expert comptable"]
- kind: levels
  ordered: true
  language: fr
  question: "How soon does the vet need to come?"
  candidates:
    "routine": "Planned care, no animal is ill."
    "within days": "A mild problem, the animal is coping."
    "immediately": "Life is at risk now."
  examples:
    "routine": ["prophylaxie à caler en février", "URGENT lol faudra penser aux vaccins du printemps", "devis pour écornage svp", "échos de 20 vaches le mois prochain", "je veux programmer déparasitage avant tabaski, ils vont bien"]
    "within days": ["veau tousse un peu mais tète bien", "oeil qui coule depuis lundi, elle mange", "petite boiterie, suit le troupeau", "mon bélier se gratte et perd des poils", "abcès à la joue, pas de fièvre"]
    "immediately": ["matrice sortie elle saigne", "gonflée à gauche, couchée, étouffe", "désolé de déranger, veau coincé depuis 3h", "les boeufs ont mangé urée ils tremblent 1 est tombé", "jument se roule, trempée de sueur, gencives violettes"]
- kind: sorting
  language: fr
  question: "Quel est l'objet de la réclamation du locataire ?"
  candidates:
    "chauffage": "Radiateurs et température du logement."
    "plomberie": "Fuites et évacuations."
    "nuisibles": "Insectes et rongeurs."
    "voisinage": "Bruit et conflits entre occupants."
    "loyer et charges": "Sommes facturées, quittances, caution."
    "accès": "Ascenseur, portes, badges."
  examples:
    "chauffage": ["14° dans le salon avec un bébé", "vu les charges qu'on paie, des radiateurs froids c'est non"]
    "plomberie": ["wc refoulent encore", "ça goutte sous l'évier, le voisin m'a prêté une bassine"]
    "nuisibles": ["punaises de lit au 4e", "crottes de souris derrière le radiateur"]
    "voisinage": ["coupé décalé à fond jusqu'à 3h au dessus", "le mec du 2 m'insulte dans l'ascenseur"]
    "loyer et charges": ["régul de 640€ sans justificatif", "parti en juin, tjs pas mon dépôt de garantie"]
    "accès": ["vigik démagnétisé je reste dehors", "9 étages à pied depuis 15 jours"]
  none: ["puis-je repeindre la chambre en vert", "allez l'OM"]
- kind: sorting
  language: fr
  question: "What is the tone of the message?"
  candidates:
    "sincere praise": "Really means the compliment."
    "irony": "Says something nice but means the opposite."
    "open anger": "Complains bluntly."
    "matter-of-fact": "Carries no feeling."
  examples:
    "sincere praise": ["merci hein, dépanné un dimanche en pleine moisson, respect", "vous gérez de ouf", "i ni ce, travail est propre 👌", "je râle souvent mais là nickel", "la vendeuse est un amour", "c'est carré, rien à dire"]
    "irony": ["quelle réactivité, réponse en 4 mois", "sympa la douche froide à 140€ la nuit", "yako à moi, votre merveilleuse 4G charge une photo par jour 🥰", "top vos semences, les 3 qui ont levé sont superbes", "ravi de payer plus pour moins", "continuez à perdre mes colis, changez rien 👍"]
    "open anger": ["ras le bol de vos conneries", "remboursez moi bande de voleurs", "vous nous prenez pour des gaous ou bien 😡", "c'est INADMISSIBLE", "ça me gave, je résilie", "foutage de gueule total"]
    "matter-of-fact": ["je passe jeudi", "ci-joint le RIB", "vous livrez à Parakou ?", "colis déposé au relais 📦", "il me faut 2 bidons de 5L", "j'ai changé d'adresse"]
- kind: levels
  ordered: true
  language: fr
  question: "Quel est le moral de l'auteur ?"
  candidates: ["au plus bas", "un peu contrarié", "neutre", "de bonne humeur", "euphorique"]
  examples:
    "au plus bas": ["30 ans de boulot partis en une nuit, je suis détruit", "j'arrête pas de pleurer 💔", "viré et largué la même semaine, elle est belle la vie", "au fond du trou les gars", "tout mon champ a brûlé, je suis fini", "anéantie, pas de mots"]
    "un peu contrarié": ["zut raté le bus", "plus de café, ça commence bien 🙄", "flemme ce lundi pfff", "pluie là a mouillé mes habits hein", "relou la mise à jour", "mince, resto fermé"]
    "neutre": ["en route pour Lomé", "cours à 10h demain", "qui a un chargeur usb c", "je rentre les génisses samedi", "il fait 19 à Nantes", "nouvelle photo de profil"]
    "de bonne humeur": ["petit ataya entre amis, on est bien", "journée sympa au final 🙂", "foin rentré au sec, content", "posé en terrasse oklm ☀️", "ça fait plaiz ce message", "pas mécontent de ma tarte"]
    "euphorique": ["ON EST CHAMPIOOONS 🇨🇮🇨🇮", "ELLE A DIT OUI je vais exploser", "visa accordé!!! je crie dans la rue", "plus beau jour de ma vie 😭❤️", "jsuis refait de ouuuf admis!!!", "enjaillement total, je touche plus terre 🎉🎉"]
- kind: yes-no
  language: fr
  pairs:
    - ["Has the field been sown?", "semé juste avant la pluie", "je voulais semer juste avant la pluie, raté"]
    - ["Is the writer a cooperative member?", "ça fait 2 ans que je suis à la coopé", "ça fait 2 ans que j'ai quitté la coopé"]
    - ["Did the treatment work?", "depuis le neem y a plus aucun puceron", "depuis le neem y a encore plus de pucerons"]
    - ["Was protective gear worn?", "j'ai pas traité sans masque ni gants, j'avais tout mis", "j'ai traité sans masque ni gants, j'avais tout oublié"]
    - ["Was the load accepted?", "cacao un peu humide, ils ont pris quand même", "cacao un peu humide, ils ont refoulé le camion"]
    - ["Is the loan fully repaid?", "j'ai versé la dernière tranche", "il me reste la dernière tranche"]
