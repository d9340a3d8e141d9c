# Model-written and model-labelled training tasks.
- kind: large
  language: en
  question: "Which consumer price index class does this receipt line fall under?"
  candidates:
    "Bread and cereals": "Rice, flour, pasta and bakery goods."
    "Meat": "Fresh and processed."
    "Fish": "All seafood."
    "Milk, cheese and eggs": "Dairy other than butter, plus eggs."
    "Oils and fats": "Butter, margarine and oils."
    "Fruit": "Fresh or dried."
    "Vegetables": "Including tubers and pulses."
    "Sugar and sweets": "Also honey and jam."
    "Hot drinks": "Tea, coffee and cocoa."
    "Tobacco": "Smoking products."
    "Footwear": "Shoes and sandals."
    "Household fuel": "For cooking and heating."
    "Cleaning goods": "Detergents and bleach."
    "Medicines": "Remedies."
    "Fares": "Passenger transport."
    "Communication": "Phone and internet service."
    "Personal care": "Toiletries and grooming."
    "Other": "Not covered by any class above."
  examples:
    "Bread and cereals": ["AASHIRVAAD ATTA 5KG", "Barilla egg tagliatelle"]
    "Meat": ["SPAM 340G", "goat 1/2 kg"]
    "Fish": ["John West chunks in sunflower oil"]
    "Milk, cheese and eggs": ["BABYBEL X6"]
    "Oils and fats": ["LURPAK SPRDBL", "Crisco 48oz"]
    "Fruit": ["SUN-MAID RAISINS"]
    "Vegetables": ["BHINDI 0.45KG", "butter beans dry"]
    "Sugar and sweets": ["FRUIT PASTILLES"]
    "Hot drinks": ["NESCAFE GOLD 200G"]
    "Tobacco": ["MARLBORO GOLD 20"]
    "Footwear": ["Havaianas 41/42"]
    "Household fuel": ["Indane 14.2kg refill"]
    "Cleaning goods": ["FAIRY LEMON 780ML"]
    "Medicines": ["PANADOL XTRA"]
    "Fares": ["matatu to town"]
    "Communication": ["MTN 5GB bundle"]
    "Personal care": ["DOVE SHEA BUTTER BAR"]
    "Other": ["Cinema adult x2", "Term 2 school fees"]
- kind: sorting
  language: en
  question: "What kind of foreign body was it?"
  candidates: ["metal", "glass", "plastic or rubber", "stone", "bone or shell", "creature", "wood"]
  examples:
    "metal": ["Staple in a stone-baked pizza", "hypodermic needle tip in pork loin", "M6 washer in bag of crisps"]
    "glass": ["Sliver of light bulb in tinned soup", "Chip off the jar's rim in baby puree"]
    "plastic or rubber": ["Fingertip of nitrile glove in pie", "O-ring in can of beans", "Biro cap baked in loaf"]
    "stone": ["Pebble in lentils cracks tooth", "gravel in plastic bag of spinach"]
    "bone or shell": ["Piece of rib in boneless nuggets", "Oyster fragments in glass jar of chowder"]
    "creature": ["Live frog in salad", "Black widow among the grapes"]
    "wood": ["Pallet splinter in mince", "Toothpick in chicken wrap"]
  none: ["Juice tasted of disinfectant", "Loyalty points expire in May"]
- kind: sorting
  language: en
  question: "What food was the customer eating?"
  candidates:
    "Savoury snacks": "Crisps, puffs and popcorn."
    "Pastries and cakes": "Sweet baked things."
    "Pork": "Any pig meat."
    "Fruit": "Fresh, tinned or dried."
    "Vegetables": "Fresh, tinned or frozen."
    "Pizza and pasta": "Italian-style mains."
    "Cheese": "Hard or soft."
  examples:
    "Savoury snacks": ["M6 washer in my cheese Doritos", "Butterkist had a burnt lump size of a fist"]
    "Pastries and cakes": ["Biro cap in an apple danish", "eclair had a fish bone in it??"]
    "Pork": ["needle tip in my gammon", "rashers slimy and smelled of cheese"]
    "Fruit": ["Black widow among the Crimson Seedless", "Maggot in lychees"]
    "Vegetables": ["Live frog in the watercress", "pebble in Green Giant niblets"]
    "Pizza and pasta": ["Staple in a stone-baked margherita", "ravioli pack blown up like a balloon"]
    "Cheese": ["wire in the Cathedral City", "Philadelphia tub was pink under the foil"]
  none: ["Wasp in my Fanta", "Printer jams on page two"]
- kind: sorting
  language: en
  question: "Which kind of animal does this disease notification affect?"
  candidates:
    "Swine": "Pigs and wild boar."
    "Birds": "Poultry and wild birds."
    "Bovines": "Cattle and buffalo."
    "Small ruminants": "Sheep and goats."
    "Equines": "Horses and donkeys."
    "Aquatic": "Fish, shrimp and shellfish."
    "Honeybees": "Managed colonies."
  examples:
    "Swine": ["ASF confirmed, Lombardy, follow-up report 12", "PRRS lineage 1C spreading in Iowa"]
    "Birds": ["Newcastle disease, backyard holding", "Gumboro losses near cattle market"]
    "Bovines": ["Lumpy skin disease reaches Java", "Atypical BSE case in Pará"]
    "Small ruminants": ["PPR first occurrence in Thessaly", "Classical scrapie in Iceland"]
    "Equines": ["Strangles shuts livery yard", "Glanders: 3 positives, Haryana"]
    "Aquatic": ["White spot in Queensland ponds", "ISA suspected at Nordland sea site"]
    "Honeybees": ["American foulbrood standstill, Perthshire", "Tropilaelaps detected in Georgia"]
  none: ["Xylella found in Apulian olives", "Bank holiday opening hours"]
- kind: sorting
  language: en
  question: "What does this Gazette notice concern?"
  candidates:
    "Land acquisition": "The state takes private ground."
    "Company winding up": "A firm is dissolved."
    "Deceased estates": "Property of the dead."
    "Appointments": "People named to office."
    "Trade marks": "Brand names registered."
    "Water rights": "Permission to draw from rivers or wells."
    "Elections": "Polls and candidates."
  examples:
    "Land acquisition": ["Parcels 114-131 required for bypass; compensation hearing 9 May", "Compulsory purchase order, reservoir site"]
    "Company winding up": ["Liquidator appointed, Valley Water Bottlers Ltd", "To be struck off the register in three months"]
    "Deceased estates": ["Cause 88: letters of administration intestate", "Claims to executors of the late farmer by 1 July"]
    "Appointments": ["New chairperson of Land Commission for three years", "Six to serve on Tea Board"]
    "Trade marks": ["SUNGOLD word and device, class 31", "Opposition period for AQUAPURA logo"]
    "Water rights": ["Application to abstract 900 m3/day from the Wensum", "Borehole permit sought by flower company"]
    "Elections": ["Nomination day for ward seat fixed", "List of tallying centres"]
  none: ["Public holiday declared for Eid", "Buy one get one free on socks"]
- kind: sorting
  language: en
  question: "Which nutrient does this product chiefly supply to the crop?"
  candidates: ["Nitrogen", "Phosphorus", "Potassium", "Calcium", "Magnesium", "Trace elements"]
  examples:
    "Nitrogen": ["Neem coated urea 45kg", "UAN 32", "Anhydrous ammonia"]
    "Phosphorus": ["TSP 0-46-0", "Single super, granular"]
    "Potassium": ["MOP red 50kg", "Sylvinite"]
    "Calcium": ["Ground chalk, spread", "CaCl2 foliar for bitter pit"]
    "Magnesium": ["Kieserite", "Epsom salts 25kg"]
    "Trace elements": ["Solubor 1kg", "Zn EDTA 12%", "sodium molybdate"]
  none: ["Yellow sticky traps", "Knapsack strap, spare"]
- kind: sorting
  language: en
  question: "Which building trade is this invoice line from?"
  candidates:
    "Roofing": "Coverings and flashings overhead."
    "Plastering": "Smooth finishes on walls."
    "Joinery": "Timber doors, stairs and trim."
    "Heating": "Boilers and radiators."
    "Groundworks": "Digging, drains and foundations."
    "Glazing": "Window panes."
    "Bricklaying": "Masonry walls."
  examples:
    "Roofing": ["Replace 14 slates, code 4 lead to valley", "re-bed ridge above boiler flue"]
    "Plastering": ["Board and skim 42m2", "Multi-finish over artex, landing"]
    "Joinery": ["Hang 6 oak doors, architraves", "new newel and spindles"]
    "Heating": ["Worcester 30i supply + fit", "Powerflush, 9 TRVs"]
    "Groundworks": ["Excavate footings, muck away 3 loads", "Soakaway for roof water"]
    "Glazing": ["2 misted units 4-16-4 low E", "toughened pane for timber door"]
    "Bricklaying": ["2,400 facings in Flemish bond", "Blockwork to DPC"]
  none: ["Lay Axminster in lounge", "Wedding cake, three tiers"]
- kind: sorting
  language: en
  question: "How was the buyer cheated?"
  candidates:
    "Dilution": "Stretched with something cheaper."
    "Species swap": "A different animal or plant altogether."
    "Counterfeit brand": "A known maker's pack is copied."
    "Concealment": "Spoilage is masked."
    "Underweight": "Less delivered than paid for."
  examples:
    "Dilution": ["One third of the milk was tap water", "Honey cut with rice syrup", "Branded oregano bulked with 25% olive leaf"]
    "Species swap": ["Red snapper on menu was tilapia", "'Goat' curry was all beef by DNA"]
    "Counterfeit brand": ["Backyard plant filling lookalike Knorr sachets", "Empty Lafite bottles refilled, capsules forged"]
    "Concealment": ["Old tuna reddened with nitrite", "Putrid chicken washed in bleach and marinated"]
    "Underweight": ["50 kg urea bags scaled at 44", "Magnet under fishmonger's pan adds 100 g"]
  none: ["Freezer failure spoils ice cream", "Olive harvest festival this weekend"]
