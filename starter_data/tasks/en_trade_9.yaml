# Model-written and model-labelled training tasks.
- kind: large
  language: en
  question: "What does the company in this headline make or sell?"
  candidates: ["farm machinery", "fertiliser", "seeds", "animal medicines", "beer", "spirits", "soft drinks", "confectionery", "dairy foods", "meat", "fresh fruit", "fast food", "aircraft", "microchips", "tyres", "sportswear", "cigarettes", "cement", "video games", "watches"]
  examples:
    "farm machinery": ["Deere lays off 600 as corn prices sag", "AGCO trims outlook"]
    "fertiliser": ["Yara idles plant on gas costs"]
    "seeds": ["Rijk Zwaan opens Tanzania station"]
    "animal medicines": ["Zoetis beats forecasts"]
    "beer": ["Heineken exits Russia for one euro", "Carlsberg names new CFO"]
    "spirits": ["Pernod Ricard hit by China probe"]
    "soft drinks": ["Coca-Cola bottler fined over aquifer"]
    "confectionery": ["Haribo builds first US factory", "Lindt lifts prices"]
    "dairy foods": ["Amul turnover crosses record", "Lactalis raided"]
    "meat": ["Smithfield shuts California site"]
    "fresh fruit": ["Chiquita workers strike in Panama"]
    "fast food": ["Jollibee plans 500 more outlets", "Wendy's tests AI ordering"]
    "aircraft": ["Embraer deliveries slowed by chip shortage"]
    "microchips": ["TSMC trucks in water amid drought"]
    "tyres": ["Bridgestone bets on desert shrub"]
    "sportswear": ["Puma signs sprinter"]
    "cigarettes": ["Philip Morris loses packaging case"]
    "cement": ["Holcim to spin off unit"]
    "video games": ["Ubisoft delays launch"]
    "watches": ["Patek Philippe waiting list grows"]
  none: ["Hilton adds rooms in Riyadh", "Snow expected on hills"]
- kind: sorting
  language: en
  question: "What corporate event is reported?"
  candidates:
    "Takeover": "One firm buys or merges with another."
    "Job cuts": "Staff are let go."
    "Results": "Sales or profit figures."
    "Leadership change": "A top executive comes or goes."
    "Expansion": "New sites or capacity."
    "Litigation": "Lawsuits and rulings."
    "Flotation": "First sale of shares."
  examples:
    "Takeover": ["Mars swallows Kellanova for $36bn", "Loss-making dairy co-ops agree tie-up"]
    "Job cuts": ["Deere sheds 600 in Waterloo", "New Intel boss hands out pink slips"]
    "Results": ["Zoetis Q3 EPS tops estimates", "Brewer swings into the red despite merger savings"]
    "Leadership change": ["Starbucks poaches Chipotle chief", "Founder steps down after weak quarter"]
    "Expansion": ["Haribo breaks ground in Wisconsin", "Jollibee plans 500 more outlets"]
    "Litigation": ["Growers' class action against Syngenta proceeds", "Sacked chief sues airline"]
    "Flotation": ["Lineage debuts on Nasdaq", "Swiggy files IPO prospectus"]
  none: ["KitKat gets a new flavour", "Comet visible tonight"]
- kind: sorting
  language: en
  question: "Which animal does this cut come from?"
  candidates: ["Pig", "Cow or steer", "Sheep", "Deer", "Duck or goose", "Fish"]
  examples:
    "Pig": ["Boston butt bone-in 8lb", "Guanciale", "gammon steaks x2"]
    "Cow or steer": ["Wagyu A5 ribeye", "Picanha 1.2kg", "USDA Prime packer brisket"]
    "Sheep": ["Barnsley chop", "Mutton ham, Cumbrian"]
    "Deer": ["Venison haunch barded with bacon", "Saddle of fallow"]
    "Duck or goose": ["Foie gras lobe grade A", "Gressingham legs for confit"]
    "Fish": ["Otoro block", "Halibut steaks", "Hamachi collar"]
  none: ["Rabbit, jointed", "Cauliflower steak"]
- kind: sorting
  language: en
  question: "What kind of establishment wrote this purchase order?"
  candidates:
    "Dental surgery": "Treats teeth."
    "Hair salon": "Cuts and colours hair."
    "Garage": "Services cars."
    "Coffee shop": "Serves espresso drinks."
    "Plant nursery": "Raises young plants."
    "Fish hatchery": "Breeds fry."
    "Cheesemaker": "Turns milk into cheese."
  examples:
    "Dental surgery": ["articaine cartridges, alginate, bibs", "composite A2 + matrix bands + coffee for waiting room"]
    "Hair salon": ["Wella 6% developer, foils x500", "Olaplex no 1, neck strips"]
    "Garage": ["5W-30 drum, wiper blades, DOT4", "wheel weights, valve stems"]
    "Coffee shop": ["Oatly Barista x24, 12oz lids, Cafiza", "Monin caramel, whole milk 40L, group gaskets"]
    "Plant nursery": ["104 cell trays, perlite, rooting powder", "Osmocote + 9cm pots x5000"]
    "Fish hatchery": ["Artemia cysts, air stones, Ovaprim", "rotifer enrichment, DO probe membrane"]
    "Cheesemaker": ["rennet 1L, mesophilic DVI, wax", "P. roqueforti, 20 hoops, muslin"]
  none: ["violin strings, rosin, bow hair", "see you at 6"]
- kind: sorting
  language: en
  question: "What grading defect does the arrival report note?"
  candidates:
    "Decay": "Rots and moulds."
    "Mechanical injury": "Bruises, cuts and crushing."
    "Cold injury": "Harm from too low a temperature."
    "Immature": "Picked too early."
    "Overripe": "Past its peak."
    "Size": "Outside the ordered calibre."
    "Insect damage": "Feeding marks or larvae."
  examples:
    "Decay": ["Botrytis nests in 14% of punnets", "lemons with Penicillium sporulating, size ok"]
    "Mechanical injury": ["Stem punctures and finger marks on Galas", "bottom tier flattened by pallet above"]
    "Cold injury": ["Bananas grey under peel, carried at 9C", "lettuce glassy with ice next to air outlet"]
    "Immature": ["Avocado dry matter only 17%", "Grapes 12 Brix, hard and sour, no rot"]
    "Overripe": ["Pears yellow and melting, 1 lb pressure", "mangoes all stage 5, no shelf life left"]
    "Size": ["Ordered 70-80mm, most ring at 60", "count 48 packed as 36"]
    "Insect damage": ["Thrips scarring on mangetout", "Frass at calyx, codling entry holes"]
  none: ["Driver had no delivery note", "Sound lot, accepted in full"]
- kind: sorting
  language: en
  question: "What substance was the worker exposed to?"
  candidates:
    "Refrigerant": "Gas from cooling plant."
    "Exhaust fumes": "From engines or burners."
    "Crop chemical": "Pesticides and fumigants."
    "Mineral dust": "Fibres or particles from stone and insulation."
    "Organic dust": "From flour, hay or wood."
    "Blood": "Human body fluids."
    "Solvent": "Thinners and degreasers."
  examples:
    "Refrigerant": ["Ammonia line on blast freezer split, 5 to hospital", "R-404A vented in mechanic's face"]
    "Exhaust fumes": ["Propane forklift run in closed cold store, headaches", "petrol pump in well, COHb 28%"]
    "Crop chemical": ["Paraquat leaked down back from knapsack", "Opened phosphine-treated flour container early"]
    "Mineral dust": ["Drilled Artex with chrysotile", "Quartz worktop cutter, 34, has silicosis"]
    "Organic dust": ["Baker's asthma after years tipping sacks", "Farmer's lung from mouldy bales"]
    "Blood": ["Janitor pricked by used syringe", "Arterial spray in paramedic's eye"]
    "Solvent": ["Dizzy wiping rollers with toluene", "Stripping bath with dichloromethane, collapsed"]
  none: ["Hearing loss from press shop", "Parking permit renewal"]
- kind: sorting
  language: en
  question: "What kind of certification is named?"
  candidates:
    "Organic": "No synthetic inputs."
    "Fair pay": "Better terms for producers."
    "Sustainable seafood": "Well-run fisheries and fish farms."
    "Responsible timber": "Well-run forests."
    "Factory food safety": "Hazard control in processing."
    "Protected origin": "Name tied to a place."
    "Information security": "Safe handling of data."
  examples:
    "Organic": ["Soil Association licensed oats", "Demeter and NOP approved"]
    "Fair pay": ["Max Havelaar bananas", "FLOCERT audited cocoa co-op"]
    "Sustainable seafood": ["MSC hoki in cardboard sleeve", "ASC pangasius"]
    "Responsible timber": ["FSC Mix fish boxes", "PEFC spruce"]
    "Factory food safety": ["BRCGS grade AA site", "FSSC 22000 prawn plant"]
    "Protected origin": ["Comté AOP", "GI tagged Darjeeling"]
    "Information security": ["SOC 2 Type II", "ISO 27001 farm app"]
  none: ["Energy Star fridge", "Family owned since 1952"]
- kind: sorting
  language: en
  question: "Which discipline does the fellowship title belong to?"
  candidates: ["Archaeology", "Astronomy", "Chemistry", "Mathematics", "Psychology", "Geology", "Computer science", "Musicology"]
  examples:
    "Archaeology": ["Neolithic middens of Orkney", "Bell Beaker burials re-excavated"]
    "Astronomy": ["Pulsar timing with MeerKAT", "Weighing dwarf galaxies"]
    "Chemistry": ["Nickel-catalysed C-H activation", "Total synthesis of taxanes"]
    "Mathematics": ["Sheaves and stalks on moduli stacks", "Gaps between primes"]
    "Psychology": ["Attachment style and adolescent rumination", "False memories in eyewitnesses"]
    "Geology": ["Zircon ages of the Kaapvaal craton", "Slip history of the Alpine Fault"]
    "Computer science": ["Verified garbage collection", "Byzantine fault tolerance at scale"]
    "Musicology": ["Counterpoint in Palestrina's motets", "Raga change in early gramophone discs"]
  none: ["Mastitis in dairy goats", "Car park resurfacing"]
