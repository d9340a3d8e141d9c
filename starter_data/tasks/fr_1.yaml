# Model-written and model-labelled training tasks.
- kind: sorting
  language: fr
  question: "What does the caller need?"
  candidates:
    "Planting material": "Seed, cuttings, seedlings and choice of variety."
    "Soil fertility": "Manure, compost and mineral fertiliser."
    "Field protection": "Pests and diseases of growing crops."
    "Storage": "Keeping the harvest safe from rot and insects."
    "Weather": "Forecasts and the start of the rains."
    "Land rights": "Titles, boundaries and disputes over plots."
    "Credit": "Borrowing and repaying money."
    "Market": "Prices and buyers for produce."
  examples:
    "Planting material": ["ou trouver sahel 108 certifié a Podor", "je cherche boutures manioc bocou", "quel maïs de 90 jours quand la pluie est courte"]
    "Soil fertility": ["combien sacs NPK pour 1ha coton", "fiente de poulet c bon pour oignon?"]
    "Field protection": ["les cabosses noircissent sur l'arbre", "chenille a gaté mon maïs depuis que jai mis urée"]
    "Storage": ["bruches dans mon niébé au magasin", "comment fermer sac PICS", "garder oignon 4 mois en attendant bon prix"]
    "Weather": ["il va pleuvoir a Koutiala demain?", "hivernage commence quand cette année"]
    "Land rights": ["le fils du chef veut reprendre ma parcelle", "comment avoir APFR svp"]
    "Credit": ["la caisse demande quelle garantie", "besoin 200mil pour engrais je rembourse a la récolte"]
    "Market": ["kilo anacarde bord champ c combien", "3 tonnes sésame en stock qui prend"]
  none: ["mes pintadeaux meurent un a un", "envoyez moi pass internet"]
- kind: levels
  ordered: true
  language: fr
  question: "Quel est le sentiment exprimé ?"
  candidates: ["négatif", "neutre", "positif"]
  examples:
    "négatif": ["super, encore un RER supprimé, j'adore ma vie", "tchrrr courant est parti encore", "éclaté au sol ce resto", "j'ai trop le seum 😩", "bravo hein, 3h de rang pour dire revenez demain 👏", "pas ouf la saison 2 franchement"]
    "neutre": ["qqn sait si la poste ouvre samedi", "je suis à Yopougon, je bouge vers 16h", "match diffusé à 20h sur la RTS 📺", "j'ai pris le bleu en taille 40", "réunion déplacée salle B", "on sème l'orge cette semaine et le blé après"]
    "positif": ["ce garba est doux dèh 😋", "une tuerie cet album", "j'ai eu le permiiiis 😭🎉", "pas déçu du tout, je valide fort", "wallah vous êtes trop forts 🇸🇳", "il est pas dégueu du tout ce petit coucher de soleil 😍"]
- kind: sorting
  language: fr
  question: "Quel organe de l'engin est en cause ?"
  candidates:
    "moteur": "Combustion, alimentation en carburant et refroidissement."
    "transmission": "Embrayage, boîte, ponts et prise de force."
    "hydraulique": "Vérins, distributeurs, flexibles et relevage."
    "électricité": "Batterie, charge, faisceau et éclairage."
    "roues et freins": "Pneus, jantes et freinage."
    "guidage": "GPS, corrections et autoguidage."
  examples:
    "moteur": ["fume blanc et bouffe du LDR", "injecteur 3 HS sur le Claas", "batterie neuve mais gasoil n'arrive pas, pompe désamorcée"]
    "transmission": ["la 3e craque et saute", "ça patine pédale relâchée, disque cuit je pense"]
    "hydraulique": ["le chargeur redescend tout seul moteur coupé", "3 points ne lève plus la charrue"]
    "électricité": ["alternateur sort 11V", "fusible des gyros grille sans arrêt"]
    "roues et freins": ["hernie flanc arrière gauche", "pédale molle, s'arrête plus en descente"]
    "guidage": ["perte RTK le long du bois", "ligne AB décalée de 30cm chaque matin"]
  none: ["siège déchiré, vous avez des housses ?", "recette du gratin svp"]
- kind: sorting
  language: fr
  question: "Which link of the value chain does the speaker work in?"
  candidates:
    "input dealer": "Sells seed, fertiliser or chemicals to farmers."
    "grower": "Raises crops."
    "herder": "Keeps livestock."
    "trader": "Buys produce and resells it unchanged."
    "processor": "Turns raw produce into other products."
    "haulier": "Moves other people's goods for a fee."
    "adviser": "Trains and advises farmers."
  examples:
    "input dealer": ["arrivage herbicide et urée dans ma boutique, venez", "mes clients maraîchers réclament les sachets Technisem, je suis en rupture"]
    "grower": ["j'ai repiqué mes 2 casiers hier", "le pisteur n'est pas venu prendre mon cacao, toute ma récolte est là"]
    "herder": ["on descend avec nos zébus vers le Ferlo", "agnelage fini, 210 brebis, le technicien passe lundi"]
    "trader": ["je prends igname a Bondoukou je revends a Abidjan", "je collecte l'arachide dans les loumas, marge 25f le kilo"]
    "processor": ["nous les femmes on fait attiéké, 1 tonne par semaine", "notre unité sèche la mangue achetée aux planteurs"]
    "haulier": ["mon 10 tonnes rentre vide de Sikasso, qui a du fret", "je charge vos boeufs pour Lomé, 15000 par tête le trajet"]
    "adviser": ["j'anime 6 champs écoles dans la commune", "ce matin j'ai montré le zaï à 30 producteurs que j'encadre"]
  none: ["je suis coiffeuse a Thiès", "bonne fête à tous"]
- kind: sorting
  language: fr
  question: "Dans quelle rubrique classer ce titre ?"
  candidates:
    "Politique": "Élections, partis et gouvernement."
    "Éco & Entreprises": "Marchés, emploi et sociétés."
    "Faits divers": "Accidents, vols et crimes."
    "Planète": "Climat, pollution et biodiversité."
    "Sports": "Compétitions et athlètes."
    "Arts": "Musique, cinéma, livres."
  examples:
    "Politique": ["Motion de censure rejetée à neuf voix près", "Législatives : l'opposition joue la prolongation", "Remaniement : le ministre des Sports débarqué"]
    "Éco & Entreprises": ["La BRVM clôture dans le vert", "Pneumatiques : 900 postes supprimés"]
    "Faits divers": ["Kaolack : un car se renverse, 12 blessés", "Le domicile d'un footballeur cambriolé"]
    "Planète": ["Les lamantins se raréfient dans le Saloum", "PFAS : des rivières contaminées pour des siècles"]
    "Sports": ["L'ASEC tenue en échec à domicile", "Lamb : le roi des arènes terrassé"]
    "Arts": ["Fespaco : 17 films en course pour l'Étalon", "Un premier roman sur le climat rafle le Renaudot"]
  none: ["Cinq astuces pour mieux dormir", "Mots croisés n°412"]
- kind: levels
  ordered: true
  language: fr
  question: "How satisfied is this customer?"
  candidates:
    "dissatisfied": "Only criticism, direct or ironic."
    "mixed or neutral": "Praise and blame in balance, or no judgement."
    "satisfied": "Calm approval."
    "delighted": "Strong enthusiasm."
  examples:
    "dissatisfied": ["votre réseau là c'est zéro", "merci pour le colis en miettes, du grand art", "SAV aux abonnés absents 👎", "vous avez bouffé mon crédit encore", "livraison express en 19 jours mdr", "bof, je rachèterai pas"]
    "mixed or neutral": ["bon produit mais livraison lente, kif kif", "reçu ce matin pas encore testé", "ni bien ni mal", "c'est quoi le code pour le solde", "commande retirée à l'agence de Bouaké", "y a du bon et du moins bon 🤷"]
    "satisfied": ["ça fait le taf", "conforme, RAS 👍", "pas mal pour le prix", "ça va, les semences ont bien levé merci", "correct, livreur poli", "aucun souci depuis 6 mois, c'est bien"]
    "delighted": ["une DINGUERIE je recommande à 1000%", "vous êtes les meilleurs, Dieu vous bénisse 🙏🙏", "meilleur achat de ma vie sans rire", "c'est trop kpata 😍😍", "je suis sur le cul, service de malade !!", "waouh jamais vu un rendement pareil, chapeau 🔥"]
- kind: sorting
  language: fr
  question: "Why is the mobile money user writing?"
  candidates: ["forgotten PIN", "sent to wrong person", "scam", "fees", "agent has no cash", "opening an account"]
  examples:
    "forgotten PIN": ["je me rappelle plus mes 4 chiffres", "code secret oublié, je veux retirer chez l'agent"]
    "sent to wrong person": ["jai tapé 7 au lieu de 1 les 25000 sont partis ailleurs", "c'était pour ma mère, c'est allé chez mon ancien patron annulez"]
    "scam": ["un faux agent a demandé mon code et a tout vidé", "sms bidon de dépôt puis il m'appelle pour renvoyer, brouteur"]
    "fees": ["pourquoi vous coupez 500 sur chaque retrait", "ça coute cb d'envoyer au Mali"]
    "agent has no cash": ["la cabine dit y a pas liquidité", "3 kiosques, personne peut me sortir 100mil"]
    "opening an account": ["je veux m'inscrire, attestation d'identité suffit?", "ma femme n'a pas encore Wave comment elle fait"]
  none: ["la 4G est lente chez moi", "le mil est mûr"]
- kind: multi-label
  language: fr
  question: "Quelles productions l'exploitation a-t-elle actuellement ?"
  candidates: {"céréales": "Blé, mil, riz, maïs, etc.", "légumes": "Cultures maraîchères.", "fruits": "Vergers et vignes.", "ruminants": "Bovins, ovins, caprins.", "volailles": "Oiseaux de basse-cour."}
  labelled:
    - ["3ha sorgho, 12 chèvres et quelques pintades", ["céréales", "ruminants", "volailles"]]
    - ["GAEC 80 montbéliardes tout herbe", ["ruminants"]]
    - ["gombo et chou sous mes manguiers greffés", ["légumes", "fruits"]]
    - ["j'ai vendu tous les moutons, reste le fonio", ["céréales"]]
    - ["500 pondeuses + planches d'oignon", ["volailles", "légumes"]]
    - ["seulement hévéa chez moi", []]
    - ["orge, triticale et 4 ha de mirabelliers", ["céréales", "fruits"]]
    - ["canards gras, on pense planter des kiwis un jour", ["volailles"]]
    - ["riz de bas-fond, aubergine en contre saison, 2 boeufs", ["céréales", "légumes", "ruminants"]]
    - ["ostréiculteur à Oléron", []]
