# Model-written and model-labelled training tasks.
- kind: sorting
  language: fr
  question: "What kind of fertiliser is being discussed?"
  candidates:
    "Straight nitrogen": "Mineral products that supply mainly N."
    "Phosphate": "Mineral products that supply mainly P."
    "Potash": "Mineral products that supply mainly K."
    "Compound": "Blends with all three main nutrients."
    "Animal manure": "Dung, slurry and droppings."
    "Green manure": "Plants grown to enrich the soil."
    "Trace elements": "Boron, zinc and other micronutrients."
  examples:
    "Straight nitrogen": ["urée 46 à 22000 le sac", "2e apport solution 39 derrière le fumier"]
    "Phosphate": ["super 45 à l'automne", "roche broyée du Tilemsi"]
    "Potash": ["chlorure 60 avant betteraves", "KCl au pied des palmiers"]
    "Compound": ["15-15-15 au semis", "triple 17 dispo ?"]
    "Animal manure": ["10 charrettes de poudrette de parc", "lisier de porc 25m3 à la place de l'ammo"]
    "Green manure": ["mucuna enfoui avant maïs", "couvert féverole phacélie"]
    "Trace elements": ["molybdène en foliaire", "Solubor sur tournesol"]
  none: ["quel désherbant pour le riz", "mon chargeur est gâté"]
- kind: sorting
  language: fr
  question: "Où la perte s'est-elle produite ?"
  candidates:
    "au champ": "Avant ou pendant la récolte."
    "au séchage": "Produit étalé pour sécher."
    "en stock": "Grenier, silo ou magasin."
    "en route": "Pendant le transport."
    "à la transformation": "Moulin, presse ou atelier."
    "à l'étal": "Chez le détaillant."
  examples:
    "au champ": ["riz trop mûr s'est égrené sur pied", "camion était prêt mais les mangues ont pourri sur l'arbre"]
    "au séchage": ["pluie a surpris le piment sur la bâche", "poules ont picoré le paddy étalé au soleil"]
    "en stock": ["rats ont percé 12 sacs à l'entrepôt", "cellule a chauffé en janvier"]
    "en route": ["3 jours bloqués à la frontière, tomates en jus", "tricycle renversé en allant au moulin"]
    "à la transformation": ["décortiqueuse casse la moitié", "fournée de gari brûlée"]
    "à l'étal": ["pas de clientes, ma salade a fané sur la table", "pêches tripotées en rayon, jetées le soir"]
  none: ["rien perdu cette année", "j'ai perdu mes clés"]
- kind: sorting
  language: fr
  question: "Que cherche l'auteur de l'annonce ?"
  candidates: ["un salarié", "un emploi", "un associé", "des terres", "un prestataire de travaux", "du fourrage", "un reproducteur"]
  examples:
    "un salarié": ["CDI vacher 35h logé", "ferme à Bingerville recrute volailler"]
    "un emploi": ["BTS ACSE permis B dispo de suite", "technicien avicole 5 ans d'exp, prêt à aller partout"]
    "un associé": ["parts de GAEC à reprendre, on veut un 3e", "j'ai le terrain, qui met le capital et on partage 50/50"]
    "des terres": ["2ha à louer vers les Niayes ? je suis preneur", "éleveuse sans foncier ch. prairies"]
    "un prestataire de travaux": ["qui peut venir presser 15 ha de foin", "besoin ETA pour moisson, batteuse HS"]
    "du fourrage": ["achète 30t luzerne", "qui a fanes de niébé pour mon bélier"]
    "un reproducteur": ["ch. bouc alpin pour saillies", "besoin verrat large white non castré"]
  none: ["donne chatons", "soirée loto samedi"]
- kind: levels
  ordered: true
  language: fr
  question: "How weedy is the plot?"
  candidates: ["clean", "a few weeds", "overrun"]
  examples:
    "clean": ["pas un vulpin", "nickel après binage, rien ne dépasse", "c'était envahi, maintenant zéro herbe", "0 adventice au comptage", "seulement mon maïs, sol est propre"]
    "a few weeds": ["2-3 chardons en bordure", "un peu un peu de striga", "qq coquelicots épars", "un rond de rumex, sinon ça va", "ça repousse par endroits, rien de méchant"]
    "overrun": ["on voit plus le riz", "magnifique culture de ray-grass avec un peu de blé 🙃", "sékou touré a pris tout le champ, c'est brousse", "400 pieds/m2 d'ambroisie", "chiendent jusqu'à la taille partout"]
- kind: sorting
  language: fr
  question: "What is the hotel guest unhappy about?"
  candidates:
    "Cleanliness": "Dirt in the room or bathroom."
    "Noise": "Sounds that disturb rest."
    "Food": "Meals and breakfast."
    "Reception": "How staff treat guests."
    "Broken fittings": "Things in the room do not work."
    "Location": "Distance and surroundings."
    "Extra charges": "Unexpected fees."
  examples:
    "Cleanliness": ["cheveux dans les draps", "accueil sympa mais joints noirs de moisi"]
    "Noise": ["on entend ronfler le voisin", "groupe électrogène sous la fenêtre toute la nuit"]
    "Food": ["croissants de la veille, jus chimique", "yassa froid et trop salé"]
    "Reception": ["pas un bonjour, elle a soufflé", "le veilleur nous a envoyés balader"]
    "Broken fittings": ["clim HS", "chambre propre, volet bloqué et télé morte"]
    "Location": ["'proche plage' = 50 min à pied", "paumé en zone industrielle"]
    "Extra charges": ["25€ de parking découverts au départ", "petit déj dit inclus puis facturé"]
  none: ["séjour parfait", "quelle est la capitale du Togo"]
- kind: levels
  ordered: true
  language: fr
  question: "Quel accueil le commentaire fait-il à la mesure ?"
  candidates: {"hostile": "La rejette ou s'en moque.", "neutre": "Ne prend pas parti.", "favorable": "S'en réjouit."}
  examples:
    "hostile": ["encore une usine à gaz", "waouh 12€ d'aide, je commande le yacht", "c'est bouche seulement, on verra rien", "pondu par des gens qui ont jamais vu une vache 🤦", "du vent", "merci de nous achever"]
    "neutre": ["ça commence quand", "texte paru au JO ce matin", "ça concerne aussi Korhogo ?", "regarde ça tonton", "dossier à déposer avant le 15", "qqn a le pdf 📄"]
    "favorable": ["enfin !! 👏", "pour une fois c'est pas con", "ça c'est du concret, merci", "les paysans vont souffler un peu, bravo", "on valide 💯", "bonne nouvelle dèh"]
- kind: sorting
  language: fr
  question: "How does the customer feel about the delivery?"
  candidates: ["pleased", "annoyed", "no feeling shown"]
  examples:
    "pleased": ["commandé hier déjà là, des fusées 🚀", "livreur a bravé la pluie, chapeau", "pas une égratignure, propre", "j'avais peur pour rien, impec", "vous êtes rapides hein, j'aime ça", "monté au 6e avec le sourire, un ange"]
    "annoyed": ["'absent' alors que j'étais derrière la porte", "joli lancer par dessus le portail, 10/10 🏀", "depuis matin il dit j'arrive tchrr", "journée posée pour rien, merci bien", "mon colis visite la France, quel veinard", "carton explosé, relou"]
    "no feeling shown": ["reçu à 14h", "laissez au gardien", "c'est la maison après la pharmacie", "2 cartons au total", "il passe aussi le samedi ?", "mon frère a signé 📦"]
- kind: yes-no
  language: fr
  pairs:
    - ["Are the animals indoors?", "génisses rentrées depuis dimanche", "génisses lâchées à l'herbe depuis dimanche"]
    - ["Was the subsidy received?", "j'ai failli ne pas toucher la prime", "j'ai failli toucher la prime"]
    - ["Does the writer owe money?", "je dois 50mil au pisteur", "le pisteur me doit 50mil"]
    - ["Is the grain dry enough to store?", "maïs à 12%, bon pour ensacher", "maïs à 24%, trop tôt pour ensacher"]
    - ["Did the adviser come?", "l'encadreur est passé comme promis", "l'encadreur avait promis de passer, on attend"]
    - ["Is this the first time the problem occurs?", "jamais vu ces taches avant", "déjà vu ces taches avant"]
