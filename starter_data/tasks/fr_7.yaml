# Model-written and model-labelled training tasks.
- kind: sorting
  language: fr
  question: "Which rice-growing step does the message concern?"
  candidates:
    "Land preparation": "Puddling, levelling and bunds."
    "Nursery": "Raising seedlings."
    "Transplanting": "Moving seedlings to the field."
    "Water control": "Flooding and draining the growing crop."
    "Threshing": "Separating grain from straw."
    "Parboiling": "Soaking and steaming paddy."
    "Milling": "Removing husk and bran."
  examples:
    "Land preparation": ["mise en boue au motoculteur c combien", "planage et diguettes avant repiquage"]
    "Nursery": ["graines prégermées sur planche de 10m2", "quelle surface de pépinière pour 1 ha"]
    "Transplanting": ["1 brin par poquet a 25cm ?", "15 femmes demain pour mettre les plants en ligne"]
    "Water control": ["lame de 5 ou 10cm au tallage", "je vide le casier combien de jours avant coupe"]
    "Threshing": ["on tape les gerbes sur fût", "la batteuse ASI prend 1 sac sur 10"]
    "Parboiling": ["trempage une nuit eau chaude puis vapeur", "paddy éclate dans la marmite GEM"]
    "Milling": ["rouleaux usés trop de brisure", "100kg paddy donne 62 de blanc à l'usine"]
  none: ["le riz importé a augmenté", "qui a vu mon vélo"]
- kind: sorting
  language: fr
  question: "Sur quoi porte le constat du contrôleur ?"
  candidates:
    "Registres": "Enregistrements absents ou incomplets."
    "Local phyto": "Stockage des pesticides."
    "Bien-être animal": "Conditions de vie des bêtes."
    "Identification": "Boucles et marquage des animaux."
    "Cours d'eau": "Protection des berges et de l'eau."
    "Déchets": "Élimination des emballages et plastiques."
  examples:
    "Registres": ["aucun traitement phyto noté depuis mars", "carnet sanitaire vierge"]
    "Local phyto": ["bidons pleins à côté de l'aliment, porte sans clé", "armoire non ventilée, pas de rétention"]
    "Bien-être animal": ["veaux attachés dans le noir", "abreuvoirs à sec, bêtes bien bouclées"]
    "Identification": ["6 bovins sans repère auriculaire", "porcs non tatoués"]
    "Cours d'eau": ["bande enherbée 2m au lieu de 5", "jus de silo rejoint le ruisseau"]
    "Déchets": ["bâches brûlées derrière le hangar", "bidons vides enterrés"]
  none: ["saisonnier non déclaré", "merci pour le café"]
- kind: mention
  language: fr
  question: "What kind of thing is marked?"
  candidates: ["commodity", "market town", "unit or container", "amount of money", "organisation", "season"]
  examples:
    "commodity": ["la tine de [[niébé]] à 6000F à Pouytenga", "l'OPAM vend du [[sorgho]] pendant la soudure"]
    "market town": ["la tine de niébé à 6000F à [[Pouytenga]]", "[[Malanville]]: bassine d'oignon en baisse cet hivernage"]
    "unit or container": ["la [[tine]] de niébé à 6000F à Pouytenga", "Malanville: [[bassine]] d'oignon en baisse cet hivernage"]
    "amount of money": ["la tine de niébé à [[6000F]] à Pouytenga", "Sofitex annonce [[325 francs]] le kilo"]
    "organisation": ["l'[[OPAM]] vend du sorgho pendant la soudure", "[[Sofitex]] annonce 325 francs le kilo"]
    "season": ["l'OPAM vend du sorgho pendant la [[soudure]]", "Malanville: bassine d'oignon en baisse cet [[hivernage]]"]
  none: ["mil apporté en [[charrette]] par ma tante", "mil apporté en charrette par [[ma tante]]"]
- kind: levels
  ordered: true
  language: fr
  question: "Où en est la récolte ?"
  candidates: ["pas commencée", "en cours", "terminée"]
  examples:
    "pas commencée": ["encore trop vert, 10 jours", "les voisins ont fini, moi rien coupé", "batteuse graissée, on attend", "on va débuter après la fête", "arachide est toujours toute en terre"]
    "en cours": ["40 ha faits sur 110", "pluie nous a stoppés à moitié", "reste 2 parcelles", "on est dedans depuis lundi", "presque fini, encore une journée"]
    "terminée": ["dernière benne livrée 🍾", "tout est au grenier", "plus rien debout, machine remisée", "clap de fin, on commence les déchaumages", "coton ramassé jusqu'au dernier"]
- kind: sorting
  language: fr
  question: "What is the student's complaint about?"
  candidates: ["grant", "housing", "canteen", "timetable", "marks", "library"]
  examples:
    "grant": ["échelon 5 et rien versé, je peux pas payer ma chambre", "4 mois d'arriérés de bourse"]
    "housing": ["on est 8 dans une chambre de cité", "pas d'eau chaude au pavillon C"]
    "canteen": ["plus rien au RU à 12h30", "cailloux dans le riz du resto"]
    "timetable": ["2 TD en même temps", "cours 8h puis trou jusqu'à 18h"]
    "marks": ["ABI alors que j'ai composé", "moyenne mal calculée au S2"]
    "library": ["BU fermée pendant les partiels", "un seul exemplaire du manuel pour 400"]
  none: ["le gymnase est inondé", "joyeux noël"]
- kind: levels
  ordered: true
  language: fr
  question: "How does the fan feel after the match?"
  candidates: ["miserable or furious", "mildly unhappy", "neutral", "content", "ecstatic"]
  examples:
    "miserable or furious": ["HONTEUX dégagez tous", "5-0, merci pour l'humiliation du siècle bande de chèvres", "dégoûté à vie 😭", "ils ont versé notre figure par terre, quelle honte", "j'ai cassé la télé", "pire soirée de supporter"]
    "mildly unhappy": ["un peu frustré du nul", "mouais poussif", "dommage ce poteau", "on a vu mieux 😕", "petit goût d'inachevé", "bof la 2e mi-temps"]
    "neutral": ["score final 2-2", "retour le 14 à Bamako", "qui a marqué ?", "résumé à 23h 📺", "31 000 spectateurs", "j'ai pas regardé"]
    "content": ["3 points, on prend", "sérieux et propre 👍", "pas mal les jeunes", "job fait, content", "ça va, on a bien joué", "sympa ce petit match"]
    "ecstatic": ["EN FINAAAALE", "j'ai plus de voix, quel bonheur 😭", "on dort pas aujourd'hui !!! 🎉", "ce but est illégal je t'aime", "après ça je peux mourir tranquille", "magique, irréel, merciii"]
- kind: sorting
  language: fr
  question: "Que pense l'abonné du service de conseil par SMS ?"
  candidates: {"satisfait": "Le trouve utile.", "insatisfait": "S'en plaint ou ironise.", "sans avis": "Ne porte aucun jugement."}
  examples:
    "satisfait": ["votre alerte a sauvé mon oignon 🙏", "c'est bon dèh continuez", "pile au bon moment, bien vu", "je peux plus m'en passer", "pas bête du tout vos astuces", "grâce à vous pisteur m'a pas blagué"]
    "insatisfait": ["alerte gel reçue le lendemain, pratique", "vous fatiguez les gens", "ça mange crédit pour rien", "grand soleil annoncé, j'ai pris 40mm, champions 👏", "toujours les mêmes banalités", "on comprend que dalle"]
    "sans avis": ["ajoutez mon frère", "je reçois le lundi", "ça existe en mooré ?", "j'ai changé de puce", "ma culture c'est maïs 🌽", "inscrit depuis juin"]
- kind: yes-no
  language: fr
  pairs:
    - ["Le vendeur livre-t-il ?", "fumier 5000 la charrette, je dépose chez vous", "fumier 5000 la charrette, à prendre chez moi"]
    - ["La vache a-t-elle vêlé ?", "elle a fait son veau cette nuit", "elle devrait faire son veau cette nuit"]
    - ["La parcelle est-elle clôturée ?", "grillage posé tout autour", "grillage acheté, reste à poser"]
    - ["Le mildiou est-il présent ?", "pas d'oïdium mais du mildiou", "pas de mildiou mais de l'oïdium"]
    - ["L'auteur a-t-il vendu ?", "je regrette d'avoir vendu à 200", "je regrette de pas avoir vendu à 200"]
    - ["Le tracteur est-il réparé ?", "mécano est venu, ça tourne", "mécano est venu, ça tourne toujours pas"]
