# Model-written and model-labelled training tasks.
- kind: large
  language: en
  question: "Which spend category fits this purchase card line?"
  candidates:
    "Air travel": "Flights and baggage."
    "Rail": "Train tickets."
    "Taxis": "Cabs and ride hailing."
    "Vehicle hire": "Rented cars and vans."
    "Lodging": "Overnight stays."
    "Meals": "Restaurants and takeaways."
    "Motor fuel": "Petrol and diesel."
    "Software": "Licences and subscriptions."
    "Cloud hosting": "Rented servers and storage."
    "Advertising": "Paid promotion."
    "Couriers": "Parcels and post."
    "Lab supplies": "Reagents and consumables."
    "Protective wear": "Safety clothing and masks."
    "Office furniture": "Desks and chairs."
    "Insurance": "Premiums."
    "Audit and legal": "Professional fees."
    "Phone bills": "Calls and mobile data."
  examples:
    "Air travel": ["KLM AMS-NBO 0742", "INDIGO 6E XS BAG"]
    "Rail": ["AMTRAK NYP-WAS", "IRCTC 3A tatkal"]
    "Taxis": ["LYFT *RIDE to airport hotel"]
    "Vehicle hire": ["HERTZ 4 DAYS HILUX"]
    "Lodging": ["IBIS GARE DU NORD 2NTS", "Premier Inn Leeds"]
    "Meals": ["UBER EATS *WAGAMAMA", "SUBWAY 22817"]
    "Motor fuel": ["SHELL V-POWER 41.2L"]
    "Software": ["ADOBE CREATIVE CLOUD"]
    "Cloud hosting": ["AWS EC2 eu-west-1"]
    "Advertising": ["GOOGLE ADS CPC oct"]
    "Couriers": ["DHL EXPRESS AWB lab samples"]
    "Lab supplies": ["Eppendorf tips 200ul", "SIGMA Taq polymerase"]
    "Protective wear": ["3M FFP3 x20, Tyvek XL"]
    "Office furniture": ["Herman Miller Aeron B"]
    "Insurance": ["AXA public liability renewal"]
    "Audit and legal": ["KPMG year end fieldwork"]
    "Phone bills": ["SAFARICOM POSTPAY"]
  none: ["INTERFLORA bouquet", "Thames Water Q3"]
- kind: sorting
  language: en
  question: "What raw material is this made from?"
  candidates: ["maize", "wheat", "rice", "cassava", "soybean", "milk", "grapes", "sugarcane", "coconut"]
  examples:
    "maize": ["Polenta", "Hominy", "masa harina 2kg"]
    "wheat": ["Bulgur", "Seitan", "Couscous medium"]
    "rice": ["Sake", "Poha, thick", "Mochi"]
    "cassava": ["Gari", "Tapioca pearls for milk tea"]
    "soybean": ["Yuba", "Okara"]
    "milk": ["Khoa", "Quark", "Labneh"]
    "grapes": ["Cognac", "Verjuice", "Balsamic of Modena"]
    "sugarcane": ["Cachaça", "Panela", "Bagasse"]
    "coconut": ["Copra", "Coir"]
  none: ["Tahini", "Pewter"]
- kind: sorting
  language: en
  question: "What class of agrochemical is on this dealer's bill?"
  candidates:
    "Weedkiller": "Controls unwanted plants."
    "Fungicide": "Controls moulds, blights and rusts."
    "Insecticide": "Controls insects."
    "Rodenticide": "Kills rats and mice."
    "Slug control": "Kills slugs and snails."
    "Growth regulator": "Alters height, ripening or rooting."
    "Inoculant": "Live nitrogen-fixing microbes."
  examples:
    "Weedkiller": ["Atrazine 50 WP 500g", "Stomp Aqua 10L", "2,4-D amine"]
    "Fungicide": ["Dithane M-45 1kg", "Ridomil Gold MZ", "tebuconazole 250 EW"]
    "Insecticide": ["Confidor 100ml", "Coragen 60ml", "Emamectin 5 SG"]
    "Rodenticide": ["Bromadiolone wax blocks", "Racumin paste"]
    "Slug control": ["Sluxx HP ferric phosphate 20kg", "Metaldehyde pellets"]
    "Growth regulator": ["Chlormequat 750", "Gibberellic acid 1g", "Ethrel"]
    "Inoculant": ["Bradyrhizobium peat sachet", "Azotobacter liquid 1L"]
  none: ["Tarpaulin 12x18", "Round-off 0.40"]
- kind: sorting
  language: en
  question: "Where did the people in this outbreak report eat?"
  candidates:
    "At a celebration": "Weddings, funerals and parties."
    "At school": "Nurseries, schools and their hostels."
    "While travelling": "On ships, planes and trains."
    "At a restaurant": "Commercial sit-down or fast food."
    "At home": "A household's own meal."
    "In custody": "Prisons and jails."
  examples:
    "At a celebration": ["90 guests ill after nikah biryani", "Teacher's retirement bash ends with staph from potato salad"]
    "At school": ["Lizard in midday meal, 40 pupils admitted", "Kindergarten lunch milk blamed for rash of vomiting"]
    "While travelling": ["Norovirus from buffet hits 300 on Caribbean liner", "In-flight omelettes sicken passengers heading home"]
    "At a restaurant": ["E. coli traced to burrito chain's outlets", "Sushi bar diners get scombroid"]
    "At home": ["Family poisoned by death caps cooked in own kitchen", "Couple paralysed after supper of beans they bottled"]
    "In custody": ["Perfringens in gravy fells 200 inmates", "Remand wing hit by bad chicken"]
  none: ["Flu season starts early", "Wheat futures flat"]
- kind: sorting
  language: en
  question: "Which food was blamed for the illnesses?"
  candidates:
    "Eggs": "Including raw-egg sauces and desserts."
    "Poultry": "Flesh and organs of birds."
    "Red meat": "Beef, pork, lamb and goat."
    "Shellfish": "Bivalves and crustaceans."
    "Salad vegetables": "Leaves, sprouts and other raw vegetables."
    "Wild fungi": "Foraged mushrooms."
    "Water": "Drinking water and ice."
  examples:
    "Eggs": ["In-flight omelettes sicken passengers", "Steakhouse hollandaise behind 22 Salmonella cases"]
    "Poultry": ["Campylobacter after duck liver parfait at wedding", "Thanksgiving bird undercooked at shelter"]
    "Red meat": ["O157 from rare quarter pounder patties", "Mett at village fete gives dozens yersiniosis"]
    "Shellfish": ["Vibrio in cherrystones from warm water", "Cockles tied to hepatitis cluster"]
    "Salad vegetables": ["Alfalfa on turkey subs was the source", "Rocket named in Swedish outbreak, chicken cleared"]
    "Wild fungi": ["Death caps in beef stew kill two", "False morels put hikers in ICU"]
    "Water": ["Crypto in mains supply, boil notice", "Cholera traced to borehole by fish market"]
  none: ["Flour linked to E. coli cases", "Measles spreads at theme park"]
- kind: sorting
  language: en
  question: "Which trade measure does the bulletin describe?"
  candidates:
    "Import tariff": "An ordinary tax on goods coming in."
    "Export curb": "Limits or taxes on goods going out."
    "Anti-dumping": "Action against goods sold unfairly cheap."
    "Sanitary ban": "Entry barred on disease or safety grounds."
    "Subsidy": "State money for domestic producers."
    "Trade pact": "Countries agree to open markets."
  examples:
    "Import tariff": ["Basic customs duty on inbound palm oil raised to 20%", "Levy on all foreign cars goes to 25%"]
    "Export curb": ["Jakarta keeps nickel ore at home", "No more non-basmati may leave Indian ports"]
    "Anti-dumping": ["Chinese steel sold below normal value, margin set at 61%", "Probe finds Brazilian leg quarters priced under cost"]
    "Sanitary ban": ["Korea halts German pork over swine fever", "Exports hit as EU shuts door on citrus with black spot"]
    "Subsidy": ["$12bn in cheques for soy growers hurt by tariffs", "Chip fabs get treasury grants"]
    "Trade pact": ["Mercosur and Brussels sign after 25 years", "Ninth state ratifies AfCFTA"]
  none: ["Central bank holds rates", "Zoo welcomes panda cub"]
- kind: sorting
  language: en
  question: "Which hospital department does this term belong to?"
  candidates: ["Cardiology", "Dermatology", "Neurology", "Ophthalmology", "Obstetrics", "Orthopaedics", "Kidney medicine"]
  examples:
    "Cardiology": ["Atrial flutter", "Mitral stenosis"]
    "Dermatology": ["Rosacea", "Lichen planus", "Vitiligo"]
    "Neurology": ["Status epilepticus", "Guillain-Barré syndrome"]
    "Ophthalmology": ["Cataract", "Keratoconus"]
    "Obstetrics": ["Placenta praevia", "Breech presentation"]
    "Orthopaedics": ["Greenstick fracture", "Hip arthroplasty"]
    "Kidney medicine": ["Haemodialysis", "Glomerulonephritis"]
  none: ["Dental caries", "Gerrymandering"]
- kind: sorting
  language: en
  question: "On what terms is the job offered?"
  candidates:
    "Permanent": "Open-ended employment."
    "Seasonal": "For a harvest or peak period."
    "Apprenticeship": "Paid while learning a trade."
    "Freelance": "Self-employed, invoicing for work."
    "Volunteer": "Unpaid."
  examples:
    "Permanent": ["Harvest manager, salaried year round, pension, no end date", "Tenured chair in economics", "Ongoing role training our apprentices, 25 days leave"]
    "Seasonal": ["Vintage cellar hands Feb-April", "Xmas turkey pluckers", "Lifties wanted till the snow goes"]
    "Apprenticeship": ["School leaver? Earn while you get Level 2 butchery", "4 yr indenture, plumbing, day release"]
    "Freelance": ["Translator, 0.09 per word, bill us monthly", "1099 hoof trimmer with own chute"]
    "Volunteer": ["Give a Saturday morning to the food bank", "Trustee for permanent art collection, expenses only"]
  none: ["CV writing tips", "Hay for sale, small bales"]
