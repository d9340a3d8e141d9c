# Model-written and model-labelled training tasks.
- kind: sorting
  language: fr
  question: "Which category does the used-equipment advert go in?"
  candidates:
    "Tractors": "Tractors and power tillers."
    "Tillage": "Implements that work the soil."
    "Drilling and Planting": "Machines that place seed or plants."
    "Hay and Forage": "Mowing, raking and baling."
    "Harvesting": "Machines that gather grain or roots."
    "Livestock Equipment": "Handling, feeding and watering animals."
    "Spare Parts": "Components sold on their own."
  examples:
    "Tractors": ["Renault Ares 696 7200h clim", "motoculteur Kubota venu de France, Saint-Louis"]
    "Tillage": ["Grégoire Besson 5 corps non stop", "cover crop 28 disques pour tracteur 100cv"]
    "Drilling and Planting": ["Monosem 6 rangs", "repiqueuse à poireaux 2 places"]
    "Hay and Forage": ["round baller filet 120x160", "pirouette 4 toupies dans son jus"]
    "Harvesting": ["Lexion 540 coupe 6m60", "arracheuse pdt 1 rang"]
    "Livestock Equipment": ["cornadis 14 places galva", "abreuvoirs siphoïdes et mangeoires poulets"]
    "Spare Parts": ["lot de socs neufs pour charrue", "démarreur de Massey 135"]
  none: ["vends 40 bottes de paille", "poussette double TBE"]
- kind: sorting
  language: fr
  question: "De quoi parle ce point du procès-verbal de la coopérative ?"
  candidates:
    "Gouvernance": "Élections, statuts et mandats."
    "Adhésions": "Entrée et sortie des membres."
    "Comptes": "Caisse, bilan et contrôle financier."
    "Achats groupés": "Commande commune d'intrants."
    "Commercialisation": "Vente de la production des membres."
    "Formation": "Apprentissage et visites d'échange."
    "Infrastructures": "Construction et réparation de locaux."
  examples:
    "Gouvernance": ["trésorière reconduite par 41 voix contre 6", "art. 12 modifié: 2 mandats max"]
    "Adhésions": ["7 nouvelles femmes admises", "deux exclus pour vente hors groupe"]
    "Comptes": ["écart de 85 000 F non justifié", "exercice clos en excédent de 1,2M"]
    "Achats groupés": ["besoins recensés: 340 sacs NPK", "3 devis pour les semences, le moins disant retenu"]
    "Commercialisation": ["contrat 60t avec la brasserie", "on ne cède pas le sésame sous 600"]
    "Formation": ["5 jours d'alphabétisation en mars", "le bureau ira apprendre la tenue de caisse à Kaya"]
    "Infrastructures": ["toiture du magasin à refaire", "dalle de l'aire de séchage coulée"]
  none: ["minute de silence pour le doyen", "promo pizza 2 pour 1"]
- kind: sorting
  language: fr
  question: "Quel aléa le bulletin annonce-t-il ?"
  candidates: ["gel", "canicule", "poche de sécheresse", "crue", "vent et poussière", "criquets", "feux de brousse"]
  examples:
    "gel": ["-3 au lever du jour, préparez les bougies", "après la douceur, températures négatives sur bourgeons"]
    "canicule": ["46° à Matam, bêtes à l'ombre", "nuits à 26 et 40 l'après-midi jusqu'à dimanche"]
    "poche de sécheresse": ["aucune pluie attendue sur 18 jours", "pause de la mousson, retardez les semis"]
    "crue": ["cote d'alerte dépassée à Niamey", "lâchers au barrage de Bagré, quittez les berges"]
    "vent et poussière": ["harmattan fort, visibilité 500m", "rafales 90 km/h et mur de sable"]
    "criquets": ["essaims signalés, poussés par le vent vers le Trarza", "bandes larvaires grégaires dans le Tamesna"]
    "feux de brousse": ["tapis herbacé très inflammable, ouvrez les pare-feux", "foyers actifs progressant vers les pâturages"]
  none: ["temps calme et de saison", "le concert est complet"]
- kind: sorting
  language: fr
  question: "Which sense of the word is meant in the message about 'culture', 'plante' or 'semer'?"
  candidates:
    "farming": "Growing real plants."
    "arts and society": "Heritage, knowledge or customs."
    "computing": "Software that stops working."
    "laboratory": "Growing microbes or cells."
    "getting away": "Shaking off a pursuer."
  examples:
    "farming": ["la culture du fonio revient au Fouta", "on plante dès que l'appli annonce la pluie", "trop humide pour semer"]
    "arts and society": ["nul en culture gé", "la dot c'est notre culture"]
    "computing": ["excel plante dès que j'ouvre l'assolement", "ça plante au démarrage"]
    "laboratory": ["mise en culture du lait: staph doré", "culture sur gélose 48h"]
    "getting away": ["il a réussi à semer les gendarmes dans un champ", "impossible de semer le peloton"]
  none: ["j'ai mal à la plante du pied", "le train part à 8h"]
- kind: sorting
  language: fr
  question: "Quel type de sinistre l'assuré déclare-t-il ?"
  candidates:
    "Dégât des eaux": "Fuite ou infiltration dans un bâtiment."
    "Incendie": "Feu et fumée."
    "Vol": "Biens dérobés."
    "Collision": "Choc impliquant un véhicule."
    "Bris de glace": "Seule une vitre est abîmée."
    "Tempête": "Dommages dus au vent."
  examples:
    "Dégât des eaux": ["lave linge du dessus a débordé, plafond cloqué", "cumulus percé parquet foutu"]
    "Incendie": ["friteuse a pris, cuisine noire", "cabanon parti en flammes"]
    "Vol": ["ma Jakarta a disparu devant le maquis", "vitre cassée et ordi envolé"]
    "Collision": ["embouti au feu rouge", "reculé dans un poteau"]
    "Bris de glace": ["gravillon, impact pare brise", "ballon dans la baie vitrée"]
    "Tempête": ["tuiles arrachées par les rafales", "bourrasque a couché la clôture"]
  none: ["il me faut une attestation scolaire", "bon week end"]
- kind: levels
  ordered: true
  language: fr
  question: "What does the viewer think of the show?"
  candidates: ["hated it", "lukewarm or no opinion", "loved it"]
  examples:
    "hated it": ["2h de ma vie perdues", "excellent somnifère, je recommande 😴", "malaisant de fou", "c'est quoi ce navet tchip", "les acteurs jouent comme des pieds", "oscar du pire scénario"]
    "lukewarm or no opinion": ["ça passe à quelle heure", "vu hier avec ma soeur", "8 épisodes de 40 min", "ni chaud ni froid", "tourné à Dakar apparemment", "pas encore commencé 📺"]
    "loved it": ["masterclass 🔥", "j'ai chialé comme jamais, sublime", "série là m'a tué, c'est trop doux", "tout bingé en une nuit zéro regret", "une claque", "comment ça faut attendre 1 an, j'en veux encooore 😍"]
- kind: sorting
  language: fr
  question: "Comment le client du panier fermier réagit-il ?"
  candidates:
    "ravi": "Il complimente."
    "mécontent": "Il critique, parfois avec ironie."
    "partagé": "Du bon et du mauvais."
    "neutre": "Il s'organise, sans juger."
  examples:
    "ravi": ["vos fraises c'est un scandale tellement c bon 🍓", "même mon ado a fini les blettes, bravo", "miam miam", "rien à voir avec le supermarché, un régal", "poulet bicyclette là était trop bon", "jamais déçue ❤️"]
    "mécontent": ["chouette, 6e semaine de navets 🙃", "20 balles pour ça sérieux", "y avait plus de limaces que de salade", "3 oeufs cassés, encore", "mangues toutes gâtées", "merci pour le compost, j'avais commandé des tomates"]
    "partagé": ["super bon mais ça douille", "carottes top, poires farineuses", "j'adore l'idée, moins les horaires", "fromage 😍 pain 😬", "livreur adorable, dommage pour le retard", "copieux, par contre pas varié"]
    "neutre": ["absente le 14", "ma voisine récupère le mien", "je ramène les cagettes", "c'est quoi le légume violet ?", "virement fait", "grand format la semaine pro svp 🧺"]
- kind: multi-label
  language: fr
  question: "What did the farmer do to the field?"
  candidates: {"ploughed": "Turned or worked the soil.", "sowed": "Put in seed or seedlings.", "fertilised": "Added manure or fertiliser.", "weeded": "Removed or killed weeds.", "watered": "Irrigated."}
  labelled:
    - ["labour lundi, semis mardi", ["ploughed", "sowed"]]
    - ["sarclé puis mis urée", ["weeded", "fertilised"]]
    - ["repiqué les choux et bien arrosé", ["sowed", "watered"]]
    - ["blé en direct sans toucher au sol", ["sowed"]]
    - ["je devais désherber mais j'étais malade", []]
    - ["30t de fumier, charrue derrière, maïs mis en terre", ["fertilised", "ploughed", "sowed"]]
    - ["tour d'eau fait, l'engrais attendra", ["watered"]]
    - ["arraché le striga à la main", ["weeded"]]
    - ["juste un tour de plaine", []]
    - ["NPK au pied puis motopompe 2h", ["fertilised", "watered"]]
