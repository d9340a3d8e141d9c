# Model-written and model-labelled training tasks.
- kind: large
  language: en
  question: "Which wholesale catalogue section lists this line?"
  candidates:
    "Charcuterie": "Cured and cooked deli meats."
    "Blue cheese": "Veined with mould."
    "Hard cheese": "Aged and firm."
    "Soft cheese": "Fresh or bloomy rinded."
    "Roe": "Fish eggs."
    "Shellfish": "Molluscs and crustaceans."
    "Vinegars": "Soured wine, cider or grain."
    "Asian pastes": "Fermented or spice pastes."
    "Flours": "Milled grain."
    "Dried fruit": "Sun or air dried."
    "Whole spices": "Unground aromatics."
    "Fresh herbs": "Cut leaves."
    "Syrups": "Liquid sweeteners."
    "Couverture": "Professional chocolate."
    "Setting agents": "For gels and jellies."
    "Disposables": "Single-use serving ware."
    "Chefs' tools": "Knives and utensils."
  examples:
    "Charcuterie": ["Finocchiona approx 2kg", "Pata negra, bellota, sliced"]
    "Blue cheese": ["Fourme d'Ambert", "Baby Stilton"]
    "Hard cheese": ["Grana Padano 1/8", "Manchego 12m with rosemary"]
    "Soft cheese": ["Burrata 125g x8"]
    "Roe": ["Oscietra 30g", "Tobiko wasabi"]
    "Shellfish": ["Hand dived kings, roe on"]
    "Vinegars": ["Sarson's malt 5L"]
    "Asian pastes": ["Gochujang 3kg", "Shiro miso"]
    "Flours": ["Caputo 00 blue 25kg", "T55"]
    "Dried fruit": ["Vostizza currants 3kg"]
    "Whole spices": ["Star anise 250g"]
    "Fresh herbs": ["Tarragon bunched 100g"]
    "Syrups": ["Light agave 1L"]
    "Couverture": ["Callebaut 811 callets", "Valrhona Guanaja"]
    "Setting agents": ["Agar 500g", "Pectin NH"]
    "Disposables": ["Bagasse clamshell 9in x250"]
    "Chefs' tools": ["Microplane fine, for hard cheese"]
  none: ["Free range eggs 15 doz", "San Pellegrino 24x500ml"]
- kind: sorting
  language: en
  question: "What type of hazard does the title report?"
  candidates:
    "Microbiological": "Living organisms that cause disease."
    "Chemical": "Residues, contaminants and excess additives."
    "Physical": "Objects that can injure."
    "Allergen": "Unlabelled ingredients that trigger reactions."
    "Other": "Paperwork, taste, weight or any further reason."
  examples:
    "Microbiological": ["Almond butter pulled after Salmonella result", "Giardia linked to salad bar", "Water in glass bottles: Pseudomonas aeruginosa"]
    "Chemical": ["Mineral oil hydrocarbons in stock cubes", "Dioxins in free-range eggs", "Too much benzoic acid in peanut sauce"]
    "Physical": ["Cherry pits in milk-free yoghurt", "Ceramic shards in oat flakes", "Fish fingers may contain wire bristles"]
    "Allergen": ["Lupin not listed on waffles", "Dark bar made with unmentioned milk powder", "Sesame-topped buns in plain bun bags"]
    "Other": ["Ham imported without re-inspection", "Cola withdrawn for flat taste", "Net weight overstated on cashews"]
- kind: sorting
  language: en
  question: "Which region did the goods come from?"
  candidates: ["South Asia", "Southeast Asia", "East Africa", "West Africa", "South America", "Europe", "Oceania", "North America"]
  examples:
    "South Asia": ["Guntur chillies for Hamburg", "Jute yarn loaded Chattogram"]
    "Southeast Asia": ["Mekong pangasius rejected in Spain", "Davao bananas to Japan"]
    "East Africa": ["Naivasha roses landed Liege", "Zanzibar cloves, buyer in Mumbai"]
    "West Africa": ["Shea butter ex Tamale", "Cocoa from Ondo State bound for Malaysia"]
    "South America": ["Peruvian asparagus held at Miami", "Mato Grosso beans discharged Qingdao"]
    "Europe": ["Parma ham seized at Sydney", "Rouen wheat to Dakar"]
    "Oceania": ["Bay of Plenty kiwifruit arriving Zeebrugge", "Fiji kava root"]
    "North America": ["Saskatchewan lentils for Kolkata", "Maine lobster airfreight to Paris"]
  none: ["Saudi dates, 2 pallets", "Origin not stated on carton"]
- kind: sorting
  language: en
  question: "What sort of fermented or distilled drink is it?"
  candidates: ["lager", "stout or porter", "cider", "gin", "rum", "agave spirit", "brandy", "liqueur"]
  examples:
    "lager": ["Tusker 500ml crate", "Stella Artois 11g keg"]
    "stout or porter": ["Guinness Foreign Extra", "Murphy's draught cans"]
    "cider": ["Strongbow 18pk", "Thatchers Gold"]
    "gin": ["Tanqueray Ten 70cl", "Hendrick's 1L"]
    "rum": ["Havana Club 7", "Old Monk 750"]
    "agave spirit": ["Don Julio blanco", "Del Maguey Vida"]
    "brandy": ["Hennessy VS", "Calvados Pays d'Auge"]
    "liqueur": ["Cointreau", "Kahlua 70cl"]
  none: ["Smirnoff Red 1L", "Tropicana smooth"]
- kind: sorting
  language: en
  question: "What does the complainant want?"
  candidates:
    "Money back": "A refund."
    "A new one": "The item replaced."
    "A repair": "The item mended."
    "An explanation": "To learn why it happened."
    "To leave": "End the contract or subscription."
    "Enforcement": "An authority to inspect or punish."
  examples:
    "Money back": ["eggs all cracked, dont send more just put the 3.20 back on my card", "Dyson repaired twice, I want my £299"]
    "A new one": ["kettle leaks, no refund pls just swap it", "send another tray of peaches these are mush"]
    "A repair": ["can an engineer come and look at the freezer", "zip's gone on the Barbour, can you stitch one in"]
    "An explanation": ["how does a moth even get inside a sealed jar", "not after compensation, tell me what caused the outage"]
    "To leave": ["third rotten veg box, stop my deliveries for good", "give me my PAC code im off to O2"]
    "Enforcement": ["someone from the council needs to go in that kitchen", "they refunded me but should be prosecuted"]
  none: ["Lovely service thanks", "Rain due at four"]
- kind: sorting
  language: en
  question: "Which kind of site was this safety citation written for?"
  candidates:
    "Grain elevator": "Stores bulk cereals."
    "Poultry plant": "Kills and cuts up birds."
    "Sawmill": "Cuts logs into boards."
    "Foundry": "Casts molten metal."
    "Shipyard": "Builds and repairs vessels."
    "Commercial laundry": "Washes linen in bulk."
    "Print works": "Prints on paper."
  examples:
    "Grain elevator": ["Over 1/8 in dust in boot pit of bucket leg", "Bin entry on bridged corn with no lifeline"]
    "Poultry plant": ["Live hang area unventilated", "Wing cutters on cone line show carpal tunnel"]
    "Sawmill": ["Debarker and head rig not locked out", "Edger lacks anti-kickback fingers"]
    "Foundry": ["Silica at shakeout twice the limit", "Pourers at ladle without spats"]
    "Shipyard": ["Hot work in ballast tank, no gas test", "Staging round hull in dry dock unrailed"]
    "Commercial laundry": ["Flatwork ironer finger guard tied back", "Sharps in soiled sheets at sorting belt"]
    "Print works": ["Blanket wash rags piled by offset press", "Guillotine light curtain bypassed in bindery"]
  none: ["Lifeguard chair unstable at deep end", "Minutes of the last meeting approved"]
- kind: sorting
  language: en
  question: "What kind of farm support does the announcement offer?"
  candidates:
    "Credit": "Loans to be repaid."
    "Price floor": "A guaranteed buying price."
    "Disaster relief": "Help after a loss."
    "Capital grant": "Part of the cost of equipment or buildings."
    "Nature payment": "Reward for environmental work."
    "Training": "Courses and advice."
  examples:
    "Credit": ["Up to 3 lakh at 4%, repay after harvest", "Ten-year finance for young farmers' first tractor"]
    "Price floor": ["Cereals board will take maize at no less than 4,000 a bag", "MSP for mustard raised"]
    "Disaster relief": ["Flooded holdings may claim up to £25,000", "Free hay convoys for bushfire-hit graziers"]
    "Capital grant": ["40% towards robotic milkers, nothing to repay", "Half the price of a polyhouse met by state"]
    "Nature payment": ["£798/ha for wildflower margins", "Annual sum for leaving skylark plots"]
    "Training": ["Free two-day pruning school", "Webinar: how to read a loan agreement"]
  none: ["Farm census forms due Friday", "Opera season tickets on sale"]
- kind: sorting
  language: en
  question: "Who or what is this entry?"
  candidates: ["River", "Mountain", "Desert", "Island", "Composer", "Painter", "Deity", "Programming language"]
  examples:
    "River": ["Zambezi", "Irrawaddy"]
    "Mountain": ["Aconcagua", "K2"]
    "Desert": ["Atacama", "Rub' al Khali"]
    "Island": ["Sulawesi", "Corsica"]
    "Composer": ["Sibelius", "Dvořák"]
    "Painter": ["Vermeer", "Caravaggio"]
    "Deity": ["Demeter", "Osiris"]
    "Programming language": ["Fortran", "OCaml"]
  none: ["Titicaca", "Marzipan"]
