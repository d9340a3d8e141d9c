# Model-written and model-labelled training tasks.
- kind: large
  language: en
  question: "Which crop does this listing offer?"
  candidates: ["potato", "tomato", "mango", "banana", "apple", "pear", "orange", "avocado", "date", "olive", "table grape", "rice", "barley", "hops", "lettuce", "onion", "almond", "tea", "black pepper", "lentil"]
  examples:
    "potato": ["Kufri Jyoti 50kg bags ex cold store", "Russet Burbank 70ct"]
    "tomato": ["San Marzano, vine ripe, 6kg"]
    "mango": ["Ratnagiri Alphonso 1 dozen", "Tommy Atkins size 9"]
    "banana": ["Cavendish 18.14kg green Ecuador"]
    "apple": ["Pink Lady 100ct tray", "Granny Smith bins"]
    "pear": ["Doyenne du Comice class 1"]
    "orange": ["Washington navels 15kg"]
    "avocado": ["Hass and Fuerte 4kg ctn"]
    "date": ["Medjool jumbo 5kg", "Deglet Nour on branch"]
    "olive": ["Kalamata colossal in barrels"]
    "table grape": ["Thompson Seedless punnets"]
    "rice": ["Sona Masoori 25kg", "Carnaroli"]
    "barley": ["Maris Otter, low N, for malting"]
    "hops": ["Citra T90 pellets 12% alpha"]
    "lettuce": ["Little Gem twin pack", "Lollo rosso"]
    "onion": ["Vidalia jumbo 40lb"]
    "almond": ["Nonpareil 23/25 shelled"]
    "tea": ["Darjeeling first flush, orange pekoe"]
    "black pepper": ["Tellicherry extra bold"]
    "lentil": ["Masoor, split, football grade"]
  none: ["Savoy cabbages, net of 8", "Scaffold boards 13ft"]
- kind: sorting
  language: en
  question: "Which category does the product in this press release title fall in?"
  candidates:
    "meat and meat preparations": "From mammals or birds."
    "fishery products": "From any aquatic animal."
    "cereal-based foods": "Pasta, flakes, crackers and flour."
    "cocoa, tea and coffee": "And their preparations."
    "fats and oils": "Spreads and cooking oils."
    "soups and condiments": "Broths, relishes and vinegars."
    "pulses and nuts": "Including their butters and flours."
    "alcohol": "Beers, wines and spirits."
  examples:
    "meat and meat preparations": ["Prairie Foods Inc. Recalls Teriyaki Jerky Due to Misbranding and Undeclared Wheat", "Maison Verte brand rillettes may be unsafe", "Beer brats produced without inspection"]
    "fishery products": ["Baltic Star Issues Alert on Uneviscerated Vobla", "Sprats in olive oil: histamine"]
    "cereal-based foods": ["Updated: Sunny brand fusilli recalled due to insects", "Oat porridge sachets, undeclared milk and nuts"]
    "cocoa, tea and coffee": ["Matcha withdrawn over aluminium levels", "Roastery Voluntarily Recalls Nitro Cold Brew"]
    "fats and oils": ["Vanaspati lot fails trans fat limit", "Margarine tubs 500 g, glycidyl esters"]
    "soups and condiments": ["Chicken-flavour bouillon cubes contain celery", "Dijon 200g jars - glass"]
    "pulses and nuts": ["Creamy Peanut Butter Recalled Because of Possible Health Risk", "Besan 1kg: pesticide residue"]
    "alcohol": ["Methanol warning for Tsar brand vodka", "Coffee stout cans over-pressurised"]
  none: ["Fresh basil recalled in 12 states", "Hair dryer lacks immersion protection"]
- kind: sorting
  language: en
  question: "Where in production did the fault arise?"
  candidates:
    "Bought-in ingredient": "The supplier's material was already bad."
    "Heat step": "Cooking or pasteurising fell short."
    "Cleaning": "Equipment not washed or rinsed properly."
    "Packing line": "Wrong wrapper, label or code applied."
    "Worn equipment": "Machine parts broke into the product."
    "Distribution": "Mishandled after leaving the factory."
  examples:
    "Bought-in ingredient": ["Cinnamon arrived from vendor with lead chromate, used in applesauce", "Cookies follow upstream mill's flour recall"]
    "Heat step": ["Retort ran 6 min short on chowder", "Phosphatase positive in bottled milk"]
    "Cleaning": ["Caustic left in filler after CIP", "Peanut carried over as line not washed down between runs"]
    "Packing line": ["Prawn dumplings went into pork dumpling bags", "Inkjet set to wrong year on cooked ham"]
    "Worn equipment": ["Sieve mesh frayed into icing sugar", "Oven scraper blade snapped, pieces in loaves"]
    "Distribution": ["Yoghurt sat on store's dock all afternoon", "Haulier's fridge unit failed en route"]
  none: ["Cause still under investigation", "Staff party booked for June"]
- kind: sorting
  language: en
  question: "Which offence does the court report describe?"
  candidates:
    "Theft": "Taking another's property."
    "Fraud": "Gaining by lies."
    "Bribery": "Paying for official favours."
    "Cartel": "Competitors agree on prices or bids."
    "Poaching": "Illegal hunting or fishing."
    "Cruelty": "Making animals suffer."
    "Polluting": "Releasing waste to the environment."
  examples:
    "Theft": ["Rustlers drove off 80 ewes by night", "Gang lifted GPS domes from tractors"]
    "Fraud": ["Subsidy claimed on olive groves that never existed", "Ponzi boss fleeced pensioners"]
    "Bribery": ["Kickbacks to port vet for clearing containers", "Mayor took villa in return for waste contract"]
    "Cartel": ["Bakers met secretly to lift loaf by 7 cents", "Cement makers carved up tenders"]
    "Poaching": ["Pair netted salmon without licence", "Ranger catches men with snares and bushmeat"]
    "Cruelty": ["Ponies left to starve, owner banned", "Dogfighting ring jailed"]
    "Polluting": ["Dairy's whey killed 5,000 trout", "Tannery piped chromium into river"]
  none: ["Driver banned for doing 120mph", "Judge opens flower show"]
- kind: sorting
  language: en
  question: "Which diet is the shelf product designed for?"
  candidates:
    "Coeliac": "No wheat, barley or rye."
    "Vegan": "Replaces an animal product."
    "Halal": "Meets Islamic rules."
    "Kosher": "Meets Jewish rules."
    "Low sugar": "Sugar removed or replaced."
    "Low salt": "Sodium reduced."
    "Lactose intolerant": "Real dairy with its sugar broken down."
  examples:
    "Coeliac": ["Schar GF ciabatta rolls", "Crossed Grain certified lager"]
    "Vegan": ["Violife cheddar style slices", "Beyond Burger 2pk"]
    "Halal": ["Zabiha lamb mince HMC", "JAKIM certified nuggets"]
    "Kosher": ["Glatt salt beef", "Manischewitz matzo for Passover"]
    "Low sugar": ["Coke Zero 12pk", "Stevia sweetened jam"]
    "Low salt": ["Kikkoman 43% less sodium", "LoSalt 350g"]
    "Lactose intolerant": ["Lactaid whole milk", "Arla LactoFREE yoghurt"]
  none: ["Streaky bacon 300g", "Bin liners 50L"]
- kind: sorting
  language: en
  question: "What is the bank customer's complaint about?"
  candidates: ["Home loan", "Credit card", "Sending money abroad", "Cash machine", "Debt collector", "Retirement savings", "Car finance"]
  examples:
    "Home loan": ["escrow jumped $400 and now they threaten foreclosure", "fixed rate on our flat ended with no notice"]
    "Credit card": ["Amex cut my limit after I paid for the car repair", "APR on Visa doubled, rewards wiped"]
    "Sending money abroad": ["Western Union to Lagos never reached my sister", "SWIFT to Manila lost 60 in fx"]
    "Cash machine": ["it whirred, no notes came, account still debited", "ATM ate my card"]
    "Debt collector": ["agency rings my boss about a bill from 2014", "10 calls a day chasing money I dont owe"]
    "Retirement savings": ["401k rollover stuck 3 months", "fees eating my SIPP"]
    "Car finance": ["repo'd my Silverado though I was current", "balloon payment on the Fiesta PCP never explained"]
  none: ["branch has no wheelchair ramp", "my sourdough wont rise"]
- kind: sorting
  language: en
  question: "Which Sustainable Development theme does the project serve most directly?"
  candidates:
    "Clean water and sanitation": "Safe drinking supply and toilets."
    "Affordable energy": "Electricity and clean fuels."
    "Schooling": "Learning for children and adults."
    "Hunger": "More and better food."
    "Oceans": "Marine habitats and species."
    "Justice": "Courts, rights and honest institutions."
  examples:
    "Clean water and sanitation": ["VIP latrines for 40 schools", "Solar chlorinators on village handpumps"]
    "Affordable energy": ["Pay-as-you-go mini-grids for lakeside towns", "Micro-hydro in Nepal's hills"]
    "Schooling": ["Teaching at the right level: numeracy camps", "Mother-tongue primers for fishing villages"]
    "Hunger": ["Orange sweetpotato vines for lean season", "Plumpy'Nut supply for wasted infants"]
    "Oceans": ["Outplanting Acropora after bleaching", "Ghost gear removal from seagrass"]
    "Justice": ["Paralegals for pre-trial detainees", "Tracking graft in food aid procurement"]
  none: ["Cycle lanes for the city centre", "Remastering 1970s disco tapes"]
- kind: sorting
  language: en
  question: "Which part of the plant is this ingredient?"
  candidates: ["leaf", "underground part", "bark", "flower or bud", "seed", "sap or resin"]
  examples:
    "leaf": ["Bay", "Kasuri methi", "Sorrel"]
    "underground part": ["Galangal", "Horseradish", "Jerusalem artichoke"]
    "bark": ["Ceylon cinnamon", "Cinchona"]
    "flower or bud": ["Cloves", "Capers", "Saffron"]
    "seed": ["Nutmeg", "Quinoa", "Nigella"]
    "sap or resin": ["Maple syrup", "Asafoetida", "Mastic"]
  none: ["Gelatine", "Himalayan pink salt"]
