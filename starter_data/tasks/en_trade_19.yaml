# Model-written and model-labelled training tasks.
- kind: large
  language: en
  question: "What kind of shop or service is behind this review?"
  candidates: ["Pizzeria", "Sushi bar", "Curry house", "Chip shop", "Ice cream parlour", "Pub", "Delicatessen", "Pick-your-own farm", "Garden centre", "Florist", "Barber", "Optician", "Gym", "Dry cleaner", "Removals firm", "Driving school", "Pet groomer"]
  examples:
    "Pizzeria": ["leopard-spotted crust, proper nduja", "calzone was raw inside"]
    "Sushi bar": ["omakase worth every penny"]
    "Curry house": ["best dhansak in town, free poppadoms"]
    "Chip shop": ["batter crisp, mushy peas, ask for scraps"]
    "Ice cream parlour": ["two scoops pistachio in a waffle cone, melted fast"]
    "Pub": ["five cask ales, dartboard, grumpy landlord"]
    "Delicatessen": ["they slice the mortadella to order and let you try the olives"]
    "Pick-your-own farm": ["kids filled punnets in the rows, weigh at the gate"]
    "Garden centre": ["huge range of perennials and compost, cafe ok"]
    "Florist": ["bridal bouquet wilted by noon"]
    "Barber": ["clean skin fade, offered me a beer"]
    "Optician": ["varifocals remade twice"]
    "Gym": ["only one squat rack"]
    "Dry cleaner": ["got the curry stain out of my suit"]
    "Removals firm": ["lads got the piano down 3 flights, van on time"]
    "Driving school": ["passed first time, 2 minors"]
    "Pet groomer": ["our cockapoo came back bald"]
  none: ["root canal was painless", "first!"]
- kind: sorting
  language: en
  question: "Which pathogen group does the outbreak headline point to?"
  candidates:
    "Bacterial": "Caused by bacteria or their toxins."
    "Viral": "Caused by a virus."
    "Parasitic": "Caused by worms or protozoa."
    "Fungal": "Caused by fungi or their toxins."
    "Prion": "Caused by misfolded protein."
  examples:
    "Bacterial": ["Video of typhoid-hit hostel canteen goes viral", "Anthrax after villagers eat dead hippo", "Listeriosis tied to mould-ripened cheese"]
    "Viral": ["Nipah from raw date palm sap", "Rotavirus sweeps creche", "Hepatitis E and pork liver sausage"]
    "Parasitic": ["Toxoplasmosis from rare venison", "Cyclospora on raspberries again"]
    "Fungal": ["Aflatoxicosis kills 12 after damp maize", "Ergotism in rye-eating villages"]
    "Prion": ["Chronic wasting found in farmed elk", "New vCJD case confirmed"]
  none: ["Methanol in bootleg liquor blinds six", "Trojan hits council laptops"]
- kind: sorting
  language: en
  question: "Which pantry category should this online listing go under?"
  candidates:
    "Pasta & Noodles": "Dried shapes and strands."
    "Rice & Grains": "Whole or cracked."
    "Beans & Dals": "Dried or tinned pulses."
    "Oils": "For cooking and dressing."
    "Pickles & Chutneys": "Tangy preserves."
    "Stocks": "Cubes, pastes and broths."
    "Sweeteners": "Sugars and substitutes."
  examples:
    "Pasta & Noodles": ["De Cecco linguine no.7", "Red lentil penne 250g", "Rice vermicelli Wai Wai"]
    "Rice & Grains": ["Daawat biryani 5kg", "Freekeh 500g"]
    "Beans & Dals": ["Cannellini 400g x12", "Toor oily 2kg"]
    "Oils": ["Fortune rice bran 1L pouch", "Filippo Berio EVOO"]
    "Pickles & Chutneys": ["Branston small chunk", "Mango achar in mustard oil"]
    "Stocks": ["OXO beef 12s", "Hondashi 120g"]
    "Sweeteners": ["Muscovado dark", "Canderel 300 tabs"]
  none: ["Saxa fine 750g", "Non-stick wok 30cm"]
- kind: sorting
  language: en
  question: "What safeguard was missing, according to the investigation?"
  candidates:
    "Machine guard": "A barrier over moving parts."
    "Isolation": "Switching off and locking before work."
    "Protective gear": "Gloves, masks, helmets and so on."
    "Instruction": "Being taught the job."
    "Traffic separation": "Keeping people away from vehicles."
    "Edge protection": "Rails and covers at drops."
  examples:
    "Machine guard": ["PTO shaft bare, shield lost years ago", "Trained operator reached nip as cover had been removed"]
    "Isolation": ["Colleague pressed start while he was inside mixer; no padlock", "Auger still powered during unblocking"]
    "Protective gear": ["Boner had no chainmail", "Sprayed chlorpyrifos in shorts with bare face"]
    "Instruction": ["Temp put on bandsaw in first hour, never shown how", "Induction only in a language the pickers didn't speak"]
    "Traffic separation": ["Walkers and forklifts shared one doorway", "No marked route across lorry yard; victim wore hi-vis"]
    "Edge protection": ["Mezzanine open on two sides", "Hay loft hatch left unfenced"]
  none: ["All controls were in place, death was natural", "Annual report now online"]
- kind: sorting
  language: en
  question: "What is the status of the goods in this tracking message?"
  candidates:
    "Not yet shipped": "Still with the seller."
    "Under way": "Being carried."
    "At customs": "Awaiting clearance."
    "Delivered": "With the receiver."
    "Lost": "Missing or destroyed."
  examples:
    "Not yet shipped": ["Mangoes still on the grading line, stuffing Friday", "Label created, awaiting handover"]
    "Under way": ["Cleared export, vessel passed Suez", "On van for delivery today"]
    "At customs": ["CBP ag hold, x-ray pending", "Entry lodged, awaiting assessment of duty"]
    "Delivered": ["POD signed, 22 plts cheese", "Left behind the blue bin"]
    "Lost": ["Stack collapse off Azores, your box among those overboard", "Tracer closed, no sign of pallet"]
  none: ["Our rates rise 4% in April", "Happy Diwali from the team"]
- kind: sorting
  language: en
  question: "What kind of farming practice is this term?"
  candidates:
    "Tillage": "Working the soil."
    "Propagation": "Making new plants."
    "Pruning and training": "Shaping plants."
    "Grazing management": "Controlling where stock feed."
    "Erosion control": "Holding soil in place."
    "Animal breeding": "Mating and selection."
    "Post-harvest": "Handling after picking."
  examples:
    "Tillage": ["subsoiling", "puddling"]
    "Propagation": ["air layering", "chip budding"]
    "Pruning and training": ["espalier", "double Guyot"]
    "Grazing management": ["set stocking", "leader-follower system"]
    "Erosion control": ["fanya juu", "gabions"]
    "Animal breeding": ["progeny testing", "oestrus synchronisation"]
    "Post-harvest": ["degreening", "hydrocooling"]
  none: ["fertigation", "iambic pentameter"]
- kind: sorting
  language: en
  question: "What household appliance does the model name refer to?"
  candidates: ["vacuum cleaner", "coffee machine", "food mixer or blender", "television", "games console", "barbecue", "sewing machine"]
  examples:
    "vacuum cleaner": ["Dyson V11 Animal", "Henry HVR160 + bags"]
    "coffee machine": ["Gaggia Classic Pro", "Nespresso Vertuo Pop"]
    "food mixer or blender": ["KitchenAid Artisan 4.8L espresso brown", "Vitamix 5200"]
    "television": ["Bravia 55 OLED, great for gaming", "LG C3 65in"]
    "games console": ["PS5 slim disc", "Switch OLED"]
    "barbecue": ["Weber kettle 57cm", "Big Green Egg large"]
    "sewing machine": ["Singer 4423", "Bernina 1008"]
  none: ["Kindle Paperwhite", "Bag of onions"]
- kind: sorting
  language: en
  question: "What is the agri-tech startup in the headline building?"
  candidates:
    "Alternative protein": "Meat or dairy without livestock."
    "Field robots": "Autonomous machines."
    "Indoor farms": "Crops under lights."
    "Farm finance": "Loans and insurance."
    "Biological inputs": "Microbes and natural crop protection."
    "Herd monitoring": "Sensors on animals."
    "Food waste tools": "Keeping surplus from the bin."
  examples:
    "Alternative protein": ["Mycelium bacon maker secures bank loan", "Cell-grown quail cleared in Singapore"]
    "Field robots": ["Driverless laser weeder raises $70m", "Six-armed apple picker starts trials"]
    "Indoor farms": ["Stacked basil under LEDs goes bust", "Shipping-container lettuce firm expands"]
    "Farm finance": ["Lagos app scores smallholders for credit using satellites", "Rainfall-triggered payouts by M-Pesa"]
    "Biological inputs": ["Nitrogen-fixing seed coat lands Series B", "Pheromone brewer targets armyworm"]
    "Herd monitoring": ["Rumen bolus flags fever two days early", "Smart collars spot cows in heat"]
    "Food waste tools": ["App sells bakery leftovers at closing", "Camera over hotel bins tallies scraps"]
  none: ["Dating app adds video calls", "County show cancelled"]
