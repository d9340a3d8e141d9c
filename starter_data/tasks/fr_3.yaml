# Model-written and model-labelled training tasks.
- kind: large
  language: fr
  question: "Which crop is this product or dish made from?"
  candidates: ["cassava", "millet", "maize", "rice", "wheat", "buckwheat", "groundnut", "oil palm", "shea", "cocoa", "hibiscus", "plantain", "apple", "grape", "olive", "cotton", "yam"]
  examples:
    "cassava": ["gari sohoui en gros", "placali frais dispo Abobo"]
    "millet": ["thiéré de souna sachet 500g", "grumeaux de petit mil pour dèguè"]
    "maize": ["polenta bio de la ferme", "pop corn nature au seau"]
    "rice": ["brisure parfumée 25kg", "basmati étuvé"]
    "wheat": ["farine T65 meule de pierre", "boulgour fin, bon avec l'huile d'olive"]
    "buckwheat": ["galettes de blé noir x12"]
    "groundnut": ["tigadèguè pot 1kg", "kluiklui croustillant"]
    "oil palm": ["huile rouge zomi bidon 20L", "concentré sauce graine"]
    "shea": ["beurre de karité brut de Léo"]
    "cocoa": ["tablette noire 70% origine Daloa"]
    "hibiscus": ["bissap glacé 200f", "jus de dabileni"]
    "plantain": ["alloco chaud a partir de 16h"]
    "apple": ["cidre brut fermier", "calva 10 ans d'âge"]
    "grape": ["chablis carton de 6", "rosé en cubi direct domaine"]
    "olive": ["tapenade de Nyons"]
    "cotton": ["pagne faso dan fani fil local"]
    "yam": ["cossettes pour télibo", "wassa wassa séché"]
  none: ["camembert au lait cru", "coque iphone neuve"]
- kind: sorting
  language: fr
  question: "Quelle est la nature du conflit signalé ?"
  candidates:
    "Dégâts de bétail": "Des animaux ont abîmé un champ."
    "Couloir obstrué": "Des cultures bloquent le passage des troupeaux."
    "Point d'eau": "Dispute sur l'accès à un puits ou une mare."
    "Limites": "Désaccord sur la frontière entre parcelles."
    "Héritage": "Partage des terres d'un défunt."
    "Impayé": "Un acheteur ou employeur ne paie pas."
  examples:
    "Dégâts de bétail": ["boeufs ont brouté mon sorgho la nuit", "en allant à la mare ses moutons ont piétiné mes planches"]
    "Couloir obstrué": ["ils ont semé sur le burtol on passe où", "piste de transhumance fermée par un verger"]
    "Point d'eau": ["on nous refuse le forage pour abreuver", "bagarre au puits pour qui puise d'abord"]
    "Limites": ["il a déplacé la borne de 10m", "voisin laboure au delà du néré qui nous sépare"]
    "Héritage": ["depuis décès de papa mes oncles ont pris la plantation", "mes frères disent que fille n'a pas part au champ du vieux"]
    "Impayé": ["il a enlevé mon soja en mars, pas un franc", "j'ai gardé ses boeufs 6 mois sans salaire"]
  none: ["les termites mangent mon grenier", "quel est le score"]
- kind: sorting
  language: fr
  question: "Which vineyard or cellar job is being logged?"
  candidates:
    "Winter pruning": "Cutting dormant wood."
    "Canopy work": "Managing green shoots and leaves."
    "Spraying": "Protecting vines against disease."
    "Soil work": "Cultivating or mowing between vines."
    "Picking": "Bringing in the grapes."
    "Winemaking": "Pressing, fermenting and ageing."
    "Bottling": "Filling, corking and labelling."
  examples:
    "Winter pruning": ["guyot simple, 900 pieds ce jour, -2°", "cordon rabattu à 2 yeux"]
    "Canopy work": ["relevage + rognage merlot", "effeuillage côté levant pour limiter le botrytis"]
    "Spraying": ["cuivre 300g + soufre avant l'orage", "2e passage anti oïdium"]
    "Soil work": ["intercep parcelle du haut", "décavaillonnage au cheval"]
    "Picking": ["18 coupeurs 4 porteurs, 6 bennes", "rentré le chardo à la machine 4h du mat"]
    "Winemaking": ["pigeage cuve 7 densité 1020", "malo finie, soutirage de la dernière vendange"]
    "Bottling": ["mise 6000 cols, manque capsules", "tireuse calée, BIB l'aprem"]
  none: ["groupe de 12 en dégustation samedi", "rdv dentiste 15h"]
- kind: sorting
  language: fr
  question: "Qu'est-ce qui empêche le producteur d'adopter la technique ?"
  candidates:
    "coût": "Trop cher pour ses moyens."
    "disponibilité": "Introuvable près de chez lui."
    "savoir-faire": "Il ne sait pas comment faire."
    "travail": "Demande trop de temps ou de bras."
    "scepticisme": "Il ne croit pas au résultat."
    "insécurité foncière": "Il risque de perdre la parcelle."
  examples:
    "coût": ["kit goutte a goutte 300mil, je prends ça où", "y en a à la boutique mais ma poche est vide"]
    "disponibilité": ["j'ai l'argent mais aucun magasin n'a ça ici", "toujours rupture, faut aller jusqu'à Bobo"]
    "savoir-faire": ["personne nous a montré le greffage", "notice en anglais, je comprends pas le réglage"]
    "travail": ["creuser 300 demi-lunes seul à mon âge", "c'est gratuit mais ça prend 3 semaines et les enfants sont en ville"]
    "scepticisme": ["biostimulants = poudre de perlimpinpin", "mon père a fait sans, ça changera rien"]
    "insécurité foncière": ["si je plante des arbres le propriétaire va me chasser", "bail précaire, je peux sauter l'an prochain donc pas de haies"]
  none: ["je fais ça depuis 2 ans ça marche bien", "bonsoir la famille"]
- kind: sorting
  language: fr
  question: "What is the app review mainly reporting?"
  candidates:
    "crash": "The app closes or freezes."
    "sign-in": "Cannot get into the account."
    "ads": "Too much advertising."
    "subscription": "Paid plans and their billing."
    "feature wish": "Asks for something new."
    "privacy": "Collection or sharing of personal data."
  examples:
    "crash": ["se ferme toute seule depuis la maj", "je paie premium et écran figé sur Tecno"]
    "sign-in": ["code sms n'arrive jamais", "mdp refusé en boucle"]
    "ads": ["30 sec de casino entre chaque page", "bannières partout on voit plus rien"]
    "subscription": ["prélevé 49€ après l'essai gratuit", "le sans pub passe de 3 à 8€/mois, abusé"]
    "feature wish": ["à quand un mode sombre", "ajoutez le wolof en audio svp"]
    "privacy": ["pourquoi une lampe torche veut mes contacts", "ils revendent votre localisation"]
  none: ["super appli merci", "cherche maçon sur Niamey"]
- kind: levels
  ordered: true
  language: fr
  question: "How does the farmer's post feel about the season?"
  candidates: ["gloomy", "neutral", "upbeat"]
  examples:
    "gloomy": ["42 qx, année de rêve 🙃", "cette année là on est foutu", "encore de la flotte, manquait plus que ça", "bosser 70h pour perdre du fric, beau métier", "cacao n'a rien donné, ça fait pitié", "moisson de m... vivement qu'on oublie"]
    "neutral": ["début des orges demain", "18 mm au pluvio", "on a mis 2ha de sésame", "qui a commencé les maïs dans le 40 ?", "pesée du coton prévue le 12", "chantier du jour 🚜 parcelle nord"]
    "upbeat": ["ça crache dans la trémie 🤩", "grenier est plein alhamdoulilah", "on va pas se plaindre, superbe année", "les colzas sont indécents 😎", "anacarde a donné jusqu'ààà, on va fêter", "j'y croyais plus et bim, record"]
- kind: sorting
  language: fr
  question: "Quel sentiment domine dans le message du client ?"
  candidates:
    "soulagement": "Une inquiétude vient de prendre fin."
    "déception": "Il espérait mieux."
    "colère": "Il s'emporte."
    "inquiétude": "Il craint un problème."
    "aucun": "Message purement pratique."
  examples:
    "soulagement": ["ouf colis retrouvé 😮‍💨", "l'argent est revenu, je respire", "Dieu merci, mon coeur est en place maintenant", "j'ai eu chaud mais ça remarche", "fausse alerte, je vais enfin dormir", "un poids en moins, dossier validé"]
    "déception": ["mouais, plus joli en photo", "dommage j'y croyais 😔", "tout ça pour ça", "c'était mieux avant snif", "ah. c'est donc ça le grand format…", "moi qui me faisais une joie de ce resto"]
    "colère": ["ESCROCS", "je vais péter un câble, 6e appel", "bravo les guignols, rdv au tribunal 🤬", "faut pas me chercher, rendez mon djê", "y en a marre bordel", "vous avez pas honte ?!"]
    "inquiétude": ["ça sent le brûlé c'est normal ? 😟", "j'ai peur que ça arrive après le mariage", "rassurez moi ma carte est pas piratée", "je flippe, le suivi bouge plus", "mon chien a léché le produit c grave ??", "pourvu que le transfert soit pas perdu"]
    "aucun": ["facture au nom de la SARL", "dispo mardi aprem", "je prends le forfait 5000", "2e étage gauche", "ça existe en noir ?", "formulaire envoyé ✉️"]
- kind: multi-label
  language: fr
  question: "Which signs does the keeper describe in the animal?"
  candidates: {"diarrhoea": "Loose droppings.", "breathing trouble": "Cough or laboured breath.", "fever": "Raised temperature.", "off feed": "Eating little or nothing.", "skin lesions": "Lumps, scabs or hair loss.", "lameness": "Limping."}
  labelled:
    - ["veau 40,8 tousse et boude le seau", ["fever", "breathing trouble", "off feed"]]
    - ["ma chèvre a ventre qui coule mais mange bien", ["diarrhoea"]]
    - ["boules partout sur la peau, corps très chaud", ["skin lesions", "fever"]]
    - ["marche sur 3 pattes, pas de température", ["lameness"]]
    - ["agneaux ont la chiasse et soufflent fort", ["diarrhoea", "breathing trouble"]]
    - ["tousse plus, rumine, tout va bien", []]
    - ["croûtes sur le museau, refuse l'herbe", ["skin lesions", "off feed"]]
    - ["truie boite et touche pas à l'auge", ["lameness", "off feed"]]
    - ["oeil blanc chez la génisse", []]
    - ["l'âne perd ses poils par plaques", ["skin lesions"]]
