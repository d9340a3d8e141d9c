# Model-written and model-labelled training tasks.
- kind: sorting
  language: fr
  question: "À quelle étape de la filière cacao se rapporte la note ?"
  candidates:
    "Pépinière": "Production des jeunes plants."
    "Entretien du verger": "Taille, désherbage et ombrage."
    "Récolte": "Cueillette et ouverture des cabosses."
    "Fermentation": "Fèves fraîches en tas ou en caisses."
    "Séchage": "Réduction de l'humidité des fèves."
    "Achat": "Pesée et paiement du planteur."
    "Traçabilité": "Géolocalisation et suivi des lots."
  examples:
    "Pépinière": ["2000 sachets remplis sous ombrière", "semis mercedes levés à 90%, arroser matin soir"]
    "Entretien du verger": ["égourmandage + loranthus coupé", "nettoyé à la machette avant la récolte"]
    "Récolte": ["écabossage samedi avec le groupe d'entraide", "on a cueilli les jaunes, 2e passage"]
    "Fermentation": ["sous feuilles de bananier, brassé au 2e jour", "masse à 47°, odeur vinaigre"]
    "Séchage": ["étalé sur claie après 6j de caisse", "encore 11%, deux jours de soleil"]
    "Achat": ["312 kg à la bascule, réglé par Wave", "délégué a donné reçu sans argent"]
    "Traçabilité": ["polygones de 45 parcelles levés pour RDUE", "QR des sacs ne correspond pas au code planteur"]
  none: ["saignée hévéa reprend en avril", "mon fils a eu le BEPC"]
- kind: sorting
  language: fr
  question: "What is the dairy farmer's post about?"
  candidates:
    "Milking equipment": "Parlour, robot and cooling tank."
    "Milk quality": "Cell counts, bacteria, fat and protein results."
    "Forage": "Growing and conserving grass and maize."
    "Calves": "Rearing the young."
    "Manure": "Storing and spreading effluent."
    "Milk price": "What the dairy pays."
    "Succession": "Handing over or taking on a farm."
  examples:
    "Milking equipment": ["le Lely m'a appelé 3x cette nuit", "manchons tous les combien en 2x8 ?"]
    "Milk quality": ["380 000 leuco ce mois", "butyriques explosent depuis le nouveau silo"]
    "Forage": ["RGI fauché, j'enrubanne jeudi", "32% MS on ensile ou on attend"]
    "Calves": ["4L de colostrum à la sonde vous faites ?", "niches individuelles ou DAL"]
    "Manure": ["fosse pleine et interdit de sortir la tonne", "pendillards ou buse pour prairie"]
    "Milk price": ["425 les 1000L en base, honteux", "l'OP a signé +15€ pour le trimestre"]
    "Succession": ["62 ans et personne derrière", "hors cadre, le cédant veut 600k avec le robot"]
  none: ["quel chien pour ramener le troupeau", "vends canapé d'angle"]
- kind: mention
  language: fr
  question: "What role does the marked party play in the deal?"
  candidates:
    "seller": "Gives up the goods for money."
    "buyer": "Acquires the goods."
    "carrier": "Transports the goods."
    "lender": "Finances the purchase."
    "inspector": "Checks quality or compliance."
  examples:
    "seller": ["[[l'union de Dioïla]] a cédé 80t de maïs au PAM", "la minoterie prend le blé du [[GAEC des Saules]], acheminé par la SNCF", "j'ai payé 3 béliers chez [[un éleveur de Linguère]]"]
    "buyer": ["l'union de Dioïla a cédé 80t de maïs au [[PAM]]", "[[la minoterie]] prend le blé du GAEC des Saules, acheminé par la SNCF", "[[la CUMA]] s'offre une presse grâce au prêt du Crédit Mutuel"]
    "carrier": ["la minoterie prend le blé du GAEC des Saules, acheminé par [[la SNCF]]", "oignons contrôlés par la DPV puis convoyés par [[mon cousin]]"]
    "lender": ["la CUMA s'offre une presse grâce au prêt du [[Crédit Mutuel]]", "[[la tontine]] m'a avancé l'argent des poussins"]
    "inspector": ["oignons contrôlés par [[la DPV]] puis convoyés par mon cousin", "[[Ecocert]] a prélevé le lot avant la vente"]
  none: ["vente de 200 boeufs hier, raconte [[la radio locale]]", "j'ai vendu le mil pendant que [[ma fille]] dormait"]
- kind: sorting
  language: fr
  question: "Quel type d'irrigation est utilisé ?"
  candidates: ["goutte à goutte", "aspersion", "gravitaire", "arrosage manuel", "aucune, culture pluviale"]
  examples:
    "goutte à goutte": ["gaines sous le paillage, 2L/h", "un petit tuyau percé au pied de chaque plant", "fini l'arrosoir, on a le kit Netafim"]
    "aspersion": ["enrouleur déplacé à minuit", "pivot 30mm par tour", "les tourniquets mouillent même la route"]
    "gravitaire": ["on ouvre la vanne et le casier se remplit", "à la raie depuis le canal", "l'eau descend seule dans les rigoles"]
    "arrosage manuel": ["40 seaux matin et soir", "calebasse depuis le puisard", "pompe gâtée donc arrosoirs"]
    "aucune, culture pluviale": ["on compte sur le ciel seulement", "tout en sec chez nous", "pas une goutte apportée, que la pluie"]
  none: ["j'ai mis 3 sacs d'urée", "bon anniv cousin"]
- kind: sorting
  language: fr
  question: "Which public office should handle this?"
  candidates:
    "Civil registry": "Birth, marriage and death records."
    "Tax office": "Declaring and paying taxes."
    "Employment agency": "Job search and unemployment pay."
    "Pensions": "Retirement rights and payments."
    "Vehicles and licences": "Registration and driving permits."
    "Planning": "Permission to build."
    "Immigration": "Visas and residence for foreigners."
  examples:
    "Civil registry": ["mon enfant n'a pas d'extrait", "copie acte de mariage pour mon dossier de visa"]
    "Tax office": ["erreur sur mon taux de prélèvement", "patente de ma boutique c'est combien"]
    "Employment agency": ["oublié de m'actualiser, radié", "fin de CDD, droit à l'ARE ?"]
    "Pensions": ["il manque 6 trimestres sur mon relevé", "veuve, la réversion IPRES n'arrive pas"]
    "Vehicles and licences": ["carte grise bloquée depuis 3 mois", "combien de points il me reste"]
    "Planning": ["véranda de 25m2 faut une autorisation ?", "je veux monter un étage sur ma maison"]
    "Immigration": ["récépissé expire, mon titre de séjour pas prêt", "OQTF reçue que faire"]
  none: ["inscription cantine c'est où", "mon four chauffe plus"]
- kind: levels
  ordered: true
  language: fr
  question: "Quelle note le commentaire laisse-t-il deviner ?"
  candidates: ["1 étoile", "2 étoiles", "3 étoiles", "4 étoiles", "5 étoiles"]
  examples:
    "1 étoile": ["à fuir 🤮", "a pris feu en 2 jours, bravo les artistes", "grosse daube", "arnaque pure, rien ne va", "parfait pour la poubelle", "nul nul nul, argent jeté"]
    "2 étoiles": ["pas terrible, seule la couleur va", "assez déçu, ça marche à moitié", "bof bof fait cheap", "utilisable mais pénible 😕", "c'est pas trop ça hein", "plutôt faiblard, dommage"]
    "3 étoiles": ["moyen, sans plus", "ça va un peu un peu", "ni top ni flop", "un seau quoi", "autant de plus que de moins", "dans la moyenne 😐"]
    "4 étoiles": ["très bien, juste la notice light", "bon matos, un poil lourd", "presque parfait", "content, manque qu'une housse 👍", "vraiment pas mal, petit bémol sur le câble", "c'est bon dèh, sauf le petit retard"]
    "5 étoiles": ["pépite absolue ✨", "zéro défaut foncez", "ça déchire sa race", "y a pas son deux !!", "comment j'ai pu vivre sans 😍", "au top du top, bluffé"]
- kind: sorting
  language: fr
  question: "What emotion is in this group chat message?"
  candidates:
    "amusement": "Finds something funny."
    "gratitude": "Thanks someone and means it."
    "annoyance": "Is fed up, openly or sarcastically."
    "sorrow": "Is sad or grieving."
    "neutral": "Just passes on or asks for information."
  examples:
    "amusement": ["ptdrrr la chèvre dans le taxi", "je suis mort 💀💀", "kiakiakia tu vas pas me tuer", "j'en pleure, sa tête 🤣", "ahah le fou rire en réunion", "mes côtes ooo 😂"]
    "gratitude": ["jërëjëf les amis 🙏", "cimer frérot tu me sauves", "sans vous j'y arrivais pas", "que Dieu vous le rende", "touchée par votre cagnotte ❤️", "je te revaudrai ça voisin"]
    "annoyance": ["merci à celui qui a laissé la barrière ouverte hein", "stop les vocaux de 9 min 😤", "vous me soûlez", "encore en retard, quelle surprise", "ah vous aussi, ça fatigue à la fin", "génial, 200 notifs pour rien"]
    "sorrow": ["le doyen nous a quittés, mon coeur saigne", "gros cafard ce soir", "l'étable est vide, ça fait mal 😢", "elle me manque tellement", "dernier jour, j'ai la gorge nouée", "on a perdu le petit chat 💔"]
    "neutral": ["rdv 9h devant la mairie", "qui a la clé du magasin", "cotisation 1000f ce mois", "merci de noter la nouvelle adresse", "j'arrive dans 10 min 🚗", "marché reporté à jeudi"]
- kind: yes-no
  language: fr
  pairs:
    - ["La ferme est-elle certifiée bio ?", "on a le label AB depuis mai", "on vise le label AB pour mai"]
    - ["L'engrais a-t-il été livré ?", "le camion d'urée a fini par venir", "le camion d'urée n'a jamais fini par venir"]
    - ["Plusieurs bêtes sont-elles malades ?", "toutes toussent sauf une", "aucune ne tousse sauf une"]
    - ["La récolte dépasse-t-elle celle de l'an dernier ?", "30 sacs contre 22 l'an passé", "22 sacs contre 30 l'an passé"]
    - ["Le prix est-il négociable ?", "bélier 150mil à débattre", "bélier 150mil dernier prix"]
    - ["Le puits a-t-il de l'eau ?", "marigot est sec mais puits donne encore", "puits est sec mais marigot donne encore"]
