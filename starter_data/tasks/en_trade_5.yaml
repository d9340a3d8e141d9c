# Model-written and model-labelled training tasks.
- kind: large
  language: en
  question: "Under which subject would a thesaurus file this term?"
  candidates:
    "Soil science": "Formation and properties of soils."
    "Irrigation": "Bringing water to fields."
    "Plant pathology": "Diseases of plants."
    "Entomology": "Insects."
    "Weeds": "Unwanted plants."
    "Genetics": "Heredity and genomes."
    "Veterinary medicine": "Animal diseases."
    "Silviculture": "Growing forests."
    "Capture fisheries": "Catching wild fish."
    "Beekeeping": "Managing hives."
    "Brewing": "Making beer."
    "Human nutrition": "Diet and deficiency."
    "Meteorology": "Weather."
    "Land law": "Rights over land."
    "Finance": "Credit and investment."
    "Statistics": "Analysis of data."
    "Linguistics": "Study of language."
    "Architecture": "Design of buildings."
  examples:
    "Soil science": ["gleying", "cation exchange capacity"]
    "Irrigation": ["qanats", "centre pivots"]
    "Plant pathology": ["damping off", "Xanthomonas"]
    "Entomology": ["instars", "Coleoptera"]
    "Weeds": ["Cyperus rotundus", "Palmer amaranth"]
    "Genetics": ["epistasis", "alleles"]
    "Veterinary medicine": ["laminitis", "milk fever"]
    "Silviculture": ["shelterwood systems", "coppice with standards"]
    "Capture fisheries": ["purse seines", "bycatch"]
    "Beekeeping": ["queen excluders", "Langstroth"]
    "Brewing": ["lautering", "wort"]
    "Human nutrition": ["kwashiorkor", "pellagra"]
    "Meteorology": ["isobars", "occluded fronts"]
    "Land law": ["easements", "adverse possession"]
    "Finance": ["hedge funds", "yield curve"]
    "Statistics": ["kurtosis", "stem-and-leaf plots"]
    "Linguistics": ["diphthongs"]
    "Architecture": ["flying buttresses"]
  none: ["offside rule", "arpeggio"]
- kind: sorting
  language: en
  question: "How has the traded product been preserved?"
  candidates:
    "Fresh": "Unprocessed, at most chilled."
    "Frozen": "Held below zero."
    "Dried": "Water removed."
    "Canned": "Heat-sealed in tins."
    "Pickled": "Kept in vinegar or soured brine."
    "Smoked": "Cured over wood."
  examples:
    "Fresh": ["Hass avocados cal 18, CA reefer +5C", "Head-on gutted salmon on ice, airfreight, for smokehouse"]
    "Frozen": ["IQF peas -18C 10kg", "Blast-set chicken paws, keep at minus 20", "fresh-picked mango dice IQF"]
    "Dried": ["Prunes 30/40 pitted", "Stockfish bales from Lofoten", "SMP medium heat 25kg"]
    "Canned": ["Peach halves in syrup 24 x 820g easy-open ends", "Sardines 125g club tins"]
    "Pickled": ["Cornichons in 220L drums, 3.5% acetic", "Sauerkraut pails"]
    "Smoked": ["Arbroath smokies", "Kippers, oak, vac pack"]
  none: ["Empty wooden pallets x 400", "Ceramic floor tiles"]
- kind: sorting
  language: en
  question: "What is wrong with the food, according to the shopper?"
  candidates:
    "Gone off": "Mouldy, sour or rotten."
    "Something in it": "An object or creature inside."
    "Short measure": "Less than the pack says."
    "Made someone ill": "Symptoms after eating."
    "Recipe change": "Not made as it used to be."
    "Hard to open": "Packaging defeats the user."
  examples:
    "Gone off": ["green fur on my Hovis 3 days before date", "Cravendale came out in lumps, full 2 litres wasted", "opened the drumsticks and the stench cleared the kitchen"]
    "Something in it": ["half a caterpillar in the Birds Eye peas", "there was a SCREW in my bagel"]
    "Short measure": ["500g mince weighs 430 on my scales", "6 pack of Activia had five pots"]
    "Made someone ill": ["prawns smelt fine but we were both vomiting by 2am", "cramps and diarrhoea after your rotisserie bird"]
    "Recipe change": ["since you put sweetener in Ribena its vile", "Oreos had more cocoa before, bring the old ones back"]
    "Hard to open": ["with my arthritis the Dolmio lid is impossible", "peel here tab on the bacon never peels"]
  none: ["Do you sell this in Ireland?", "Trolley park is always full"]
- kind: sorting
  language: en
  question: "Which supplier should this message be forwarded to?"
  candidates: ["the dairy", "the bakery", "the butcher", "the fishmonger", "the greengrocer", "the brewery", "the cleaning supplies firm"]
  examples:
    "the dairy": ["creme fraiche for the salmon came out in lumps", "2 more blue top and a mascarpone pls"]
    "the bakery": ["there was a screw in a bagel", "short 24 burger buns this morning", "focaccia overcharged again"]
    "the butcher": ["onglet very sinewy this week", "need 5kg chipolatas for Sat"]
    "the fishmonger": ["John Dory for Friday if landed", "half the cherrystones were dead"]
    "the greengrocer": ["beef tomatoes all soft", "add kohlrabi + oyster mushrooms"]
    "the brewery": ["firkin of best is cloudy", "collect 6 empty kegs of milk stout"]
    "the cleaning supplies firm": ["out of blue roll and lemon degreaser", "Suma Bac D10 leaked in the box"]
  none: ["card reader keeps dropping wifi", "table 6 left an umbrella"]
- kind: sorting
  language: en
  question: "What event disrupted things?"
  candidates:
    "Industrial action": "Workers stop work."
    "Cyberattack": "Computer systems are hacked."
    "Extreme weather": "Storm, flood, heat or drought."
    "Blaze or blast": "Fire or explosion."
    "Insolvency": "A business runs out of money."
    "Outbreak": "Infectious disease spreads."
  examples:
    "Industrial action": ["Dockers down tools at Felixstowe", "Teachers picket for third day amid storm of criticism"]
    "Cyberattack": ["Ransomware idles beef plants", "Virus locks hospital records, bitcoin demanded", "DDoS strikes airline check-in"]
    "Extreme weather": ["Typhoon shuts Kaohsiung terminals", "Low Rhine strands barges after rainless summer"]
    "Blaze or blast": ["Flour mill gutted overnight, 12 crews attend", "Dust ignites and rips roof off elevator"]
    "Insolvency": ["Budget carrier calls in administrators, fire sale expected", "Dairy giant files Chapter 11"]
    "Outbreak": ["Norovirus empties classrooms", "H5N1 strikes Iowa egg complex"]
  none: ["Port posts record year", "Bridge closed for marathon"]
- kind: sorting
  language: en
  question: "Which sector does the headline concern?"
  candidates:
    "Shipping": "Ports and sea freight."
    "Aviation": "Airlines and airports."
    "Energy": "Power, oil and gas."
    "Banking": "Lenders and payments."
    "Telecoms": "Phone and internet networks."
    "Food industry": "Makers of things to eat."
    "Pharma": "Drug makers."
  examples:
    "Shipping": ["Dockers down tools at Felixstowe", "Maersk reroutes via Cape as fuel bill soars"]
    "Aviation": ["Ryanair crews walk out over meal pay", "Fog cancels 200 departures at Heathrow"]
    "Energy": ["Eskom back to stage 6", "Hackers probe Orsted wind farms"]
    "Banking": ["HSBC app down on payday", "Wells Fargo fined over farm mortgages"]
    "Telecoms": ["Airtel wins 5G spectrum", "Storm topples Vodafone masts"]
    "Food industry": ["Ransomware idles JBS plants", "Mondelez borrows $2bn from banks"]
    "Pharma": ["Fire at Cipla site", "Roche patent lapses"]
  none: ["Zara opens flagship store", "Poet laureate dies at 88"]
- kind: sorting
  language: en
  question: "Which part of the farm assurance standard does this audit finding breach?"
  candidates:
    "Animal welfare": "Comfort and humane treatment of stock."
    "Medicine use": "Storage, dosing and withdrawal of animal drugs."
    "Biosecurity": "Keeping disease off the holding."
    "Pollution": "Protecting water and air from waste."
    "Labour rights": "Pay, hours and freedom of workers."
    "Identification": "Tags and tracing of animals and lots."
  examples:
    "Animal welfare": ["Tagged calves tethered, unable to turn round", "Broilers at 44 kg/m2, hock burn widespread"]
    "Medicine use": ["Milk sent to tank 24h after penicillin tube", "Expired Draxxin in door of staff fridge"]
    "Biosecurity": ["Foot dip dry at shed entrance", "Bought-in gilts mixed straight with herd"]
    "Pollution": ["Silage effluent running to the beck", "Spent sheep dip tipped in ditch"]
    "Labour rights": ["Pickers' passports held in office safe", "Milkers on 84 hr weeks with no overtime"]
    "Identification": ["9 steers with both ears bare, cannot match to passports", "Apple bins carry no orchard or batch code"]
  none: ["Fire extinguisher service overdue", "Auditor thanked the family for lunch"]
- kind: sorting
  language: en
  question: "What is the pharmacy product for?"
  candidates: ["pain", "hay fever", "heartburn", "diabetes", "blood pressure", "bacterial infection", "asthma", "stopping smoking"]
  examples:
    "pain": ["Nurofen 200mg 16s", "co-codamol 8/500"]
    "hay fever": ["Zyrtec 30 ct", "Loratadine 10mg own brand"]
    "heartburn": ["Gaviscon aniseed 300ml", "Tums berry chews"]
    "diabetes": ["Lantus SoloStar x5", "gliclazide 80"]
    "blood pressure": ["Amlodipine 5mg 28", "RAMIPRIL CAPS"]
    "bacterial infection": ["Augmentin 625", "flucloxacillin susp"]
    "asthma": ["Ventolin Evohaler", "Symbicort 200/6"]
    "stopping smoking": ["Nicorette icy white gum", "varenicline starter pack"]
  none: ["Head lice comb", "Gift wrap, 2m"]
