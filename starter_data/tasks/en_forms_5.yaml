# Model-written and model-labelled training tasks.
- kind: yes-no
  language: en
  pairs:
    - ["Did the farmer take a loan?", "swore id never borrow but took 50k from the sacco", "sacco offered 50k but i turned it down, never borrowed"]
    - ["The piglets have been weaned.", "litter isnt on the sow anymore, weaned monday", "litter isnt off the sow yet, weaning monday"]
    - ["Are there rats in the store?", "traps havent got rid of the rats in the godown", "havent had a rat in the godown since the traps"]
    - ["Is the greenhouse not heated?", "we grow right through winter with no heat in the glasshouse", "we couldnt grow through winter without the heat we run in the glasshouse"]
    - ["Did the mill pay for the cane?", "mill cleared our cane dues, no delay this time", "mill says it will clear our cane dues, nothing so far"]
    - ["The trees are flowering.", "no fruit yet but the litchi is covered in blossom", "no blossom yet but the litchi is covered in new leaf"]
    - ["Was the cotton insured?", "good thing I didnt let the cotton policy lapse", "wish I hadnt let the cotton policy lapse"]
    - ["Can this wait until next week?", "nothing pressing, send the seed list whenever this month", "sowing at dawn, cant start without the seed list"]
    - ["The farmer never uses manure.", "only bag fertiliser has ever gone on this land", "no year goes by without dung going on this land"]
    - ["Did the bull get out?", "gate wasnt latched and the bull's on the road", "gate wasnt latched but the bull stayed put"]
    - ["Is the paddy ready to cut?", "grains hard and golden, no green left", "grains still milky, no gold yet"]
    - ["He followed the adviser's recommendation.", "did just what the agronomist said, didnt change a thing", "ignored what the agronomist said, didnt do a thing"]
    - ["Did the borehole strike water?", "no luck till 300 ft then it gushed", "no luck even at 300 ft, only dust"]
    - ["Are the chicks not vaccinated?", "hatchery sent them without their Marek's shot or any other", "hatchery didnt send them until they'd had every shot"]
- kind: yes-no
  language: en
  pairs:
    - ["Was the deposit returned?", "landlord didnt keep a penny of the deposit", "landlord didnt give back a penny of the deposit"]
    - ["The team won.", "United, without their captain, held on for 2-1", "United, with their captain, threw away the lead and went down 2-1"]
    - ["Is the bone broken?", "X-ray: hairline fracture, no dislocation", "X-ray: dislocation, no fracture"]
    - ["Is the bug not fixed?", "still crashes on 4.2, patch made no difference", "no crashes on 4.2, patch made the difference"]
    - ["Did he admit the charge?", "He no longer denies the theft and pleaded guilty.", "He continues to deny the theft and pleaded not guilty."]
    - ["Tickets are available.", "not sold out yet, few left in the balcony", "none left, not even in the balcony"]
    - ["Does the customer consent to marketing?", "I don't mind getting your offers by email", "I don't want your offers by email"]
    - ["Should a supervisor step in?", "5th call, nobody fixes it, next stop is my lawyer", "1st call, fixed already, nobody else need bother"]
    - ["She did not take the medicine.", "picked up the tablets but never opened the box", "picked up the tablets and never missed a dose"]
    - ["Did they catch the train?", "almost missed the 8.05", "almost made the 8.05"]
    - ["Are pets allowed?", "no smoking, no parties, dogs welcome", "no dogs or other pets, smokers welcome"]
    - ["The strike went ahead.", "Talks failed to avert Monday's walkout.", "Talks succeeded in averting Monday's walkout."]
    - ["Is the item under warranty?", "cover doesnt run out until next june", "cover didnt last beyond last june"]
    - ["Does the writer like the film?", "not gonna lie, loved it", "not gonna lie, couldnt stand it"]
- kind: multi-label
  language: en
  question: "What did the auditor find wrong on the farm?"
  candidates: {"Chemical storage": "Pesticides kept unsafely.", "Protective gear": "Workers lack or do not wear protection.", "Records": "Logs missing or incomplete.", "Hygiene": "Toilets, handwashing and clean handling.", "Child labour": "Under-age workers.", "Animal welfare": "Livestock suffering or poorly housed."}
  labelled:
    - ["Paraquat in soda bottles in the kitchen; operator spraying barefoot, no mask", ["Chemical storage", "Protective gear"]]
    - ["No minors on site. Spray diary blank since May.", ["Records"]]
    - ["two 11 yr olds picking full time, no latrine in the field", ["Child labour", "Hygiene"]]
    - ["No non-conformities.", []]
    - ["calves tethered w/o water, medicine book lost, milker's hands filthy", ["Animal welfare", "Records", "Hygiene"]]
    - ["PPE worn correctly but insecticide shed has no lock or bund", ["Chemical storage"]]
    - ["boy of 12 employed to mix fungicide with bare hands", ["Child labour", "Protective gear"]]
    - ["Logs complete. Hens so crowded they can't turn; no soap at packing line.", ["Animal welfare", "Hygiene"]]
    - ["leaking herbicide drums beside feed, no stock inventory kept", ["Chemical storage", "Records"]]
    - ["lame sow left untreated for weeks", ["Animal welfare"]]
- kind: multi-label
  language: en
  question: "Which parts of the plant are affected?"
  candidates: ["roots", "stem or trunk", "leaves", "flowers", "fruit or pods"]
  labelled:
    - ["foliage curling and blossoms dropping on my chilli", ["leaves", "flowers"]]
    - ["leaves look fine but every tomato has a hole", ["fruit or pods"]]
    - ["pulled one up, knots all over underground, stalk brown inside", ["roots", "stem or trunk"]]
    - ["gum oozing from the bark, lemons scabby, canopy yellow", ["stem or trunk", "fruit or pods", "leaves"]]
    - ["checked top to bottom, nothing wrong with it", []]
    - ["taproot black and soft, nothing showing above ground yet", ["roots"]]
    - ["maruca webbing the blooms and boring the cowpea pods", ["flowers", "fruit or pods"]]
    - ["palm fronds scorched + holes in the bole. roots ok", ["leaves", "stem or trunk"]]
    - ["petals turn brown, no marks on leaf or branch", ["flowers"]]
    - ["white powder on the grapes and both sides of leaf", ["fruit or pods", "leaves"]]
    - ["cabbage clubbed below soil and outer leaves wilting", ["roots", "leaves"]]
- kind: multi-label
  language: en
  question: "Which outcomes did the study measure?"
  candidates: {"Productivity": "Crop or animal output.", "Economics": "Costs, income or profit.", "Emissions": "Greenhouse gases released.", "Biodiversity": "Variety and abundance of wild species.", "Water use": "Water consumed or saved.", "Human nutrition": "Diets and child growth."}
  labelled:
    - ["AWD cut methane 40% and pumping volume 25% with no loss of paddy yield.", ["Emissions", "Water use", "Productivity"]]
    - ["Wild bee richness doubled beside flower strips; yield was not recorded.", ["Biodiversity"]]
    - ["Home gardens lowered stunting and raised household earnings.", ["Human nutrition", "Economics"]]
    - ["We report t/ha and gross margins for six rotations.", ["Productivity", "Economics"]]
    - ["3-NOP reduced enteric CH4; litres per cow were unchanged. Costs were not assessed.", ["Emissions", "Productivity"]]
    - ["This note traces the history of the word 'fallow'.", []]
    - ["Shade coffee hosted more birds but returned less per dollar invested", ["Biodiversity", "Economics"]]
    - ["Seasonal evapotranspiration of almonds by eddy covariance", ["Water use"]]
    - ["Rice-fish plots: harvest weight, frog counts and women's dietary diversity", ["Productivity", "Biodiversity", "Human nutrition"]]
    - ["N2O fluxes and irrigation applied were logged under drip vs furrow.", ["Emissions", "Water use"]]
- kind: multi-label
  language: en
  question: "What does the bank customer want done?"
  candidates: {"block card": "Stop a card from being used.", "dispute charge": "Challenge a transaction.", "update details": "Change address, phone or name.", "statement": "Get a record of transactions.", "close account": "End the account.", "raise limit": "Allow more spending or credit."}
  labelled:
    - ["freeze my visa and reverse that 89.99, wasnt me", ["block card", "dispute charge"]]
    - ["moved house, pls note new postcode and send last 3 months pdf", ["update details", "statement"]]
    - ["dont block anything, i just got billed twice by the gym and want it back", ["dispute charge"]]
    - ["send final transaction list then shut it all down", ["statement", "close account"]]
    - ["new surname, and can I go from 2k to 5k credit", ["update details", "raise limit"]]
    - ["found the card, ignore my last msg", []]
    - ["bag stolen: kill the debit card, refund the ATM withdrawal, and put my new mobile on file", ["block card", "dispute charge", "update details"]]
    - ["not closing, only need a higher daily cap", ["raise limit"]]
    - ["whats your mortgage rate", []]
    - ["im leaving this bank, terminate it today", ["close account"]]
- kind: levels
  ordered: true
  language: en
  question: "How ill is the animal?"
  candidates: {"healthy": "Nothing is wrong.", "mild": "Minor signs; still eating and active.", "serious": "Clearly sick and off feed, but standing.", "critical": "Collapsed or close to death."}
  examples:
    "healthy": ["no cough no scour, bright as a button", "was at deaths door last month, totally recovered", "chewing cud, shiny coat, temp 38.5", "hens all scratching about and laying", "vet couldnt find a thing wrong"]
    "mild": ["one eye a bit weepy, grazing as usual", "small scrape on hock doesnt bother her", "goat sneezes now n then, greedy as ever", "few warts on the teat, milking fine", "slightly loose dung but racing round the pen"]
    "serious": ["hasnt eaten 2 days, 40.8, stands with head low", "udder hot and hard, wont come to feed, still on her feet", "sow feverish and refusing meal, walks slowly", "steer drooling with mouth sores, up but cant graze", "ewe hunched away from flock, thick snot, losing weight fast"]
    "critical": ["flat on her side, cold ears, barely breathing", "calf cant lift its head, no suck, eyes sunk", "down and fitting, froth at mouth", "horse collapsed gums purple", "not responding at all, just a gasp every so often"]
- kind: mention
  language: en
  question: "What does the marked word mean here?"
  candidates: {"growing crop": "Plants being cultivated in the field.", "traded commodity": "Harvested goods bought, sold or shipped.", "animal feed": "Material fed to livestock.", "weed": "A plant growing where it is not wanted.", "soil cover": "Plants or residues used to protect or enrich soil.", "pest animal": "A creature damaging crops or stores."}
  examples:
    "growing crop": ["the [[maize]] is tasselling but crows are at it", "Ryegrass has infested the [[wheat]] on the east block.", "[[Soybean]] was drilled into rolled rye.", "our [[oats]] are just heading"]
    "traded commodity": ["[[maize]] futures closed 4 cents lower", "A cargo of [[wheat]] was refused over khapra beetle.", "China booked 2 Mt of [[soybeans]]."]
    "animal feed": ["layers get cracked [[maize]] twice a day", "Heifers were offered [[ryegrass]] ad libitum.", "mice got in the horse's [[oats]]"]
    "weed": ["[[Ryegrass]] has infested the wheat on the east block.", "cant kill the self sown [[canola]] in my lentils", "Wild [[oats]] survived two herbicide passes."]
    "soil cover": ["Soybean was drilled into rolled [[rye]].", "sowed [[mustard]] just to dig in before the spuds", "slugs hide under the [[straw]] round my strawberries"]
    "pest animal": ["the maize is tasselling but [[crows]] are at it", "A cargo of wheat was refused over [[khapra beetle]].", "[[slugs]] hide under the straw round my strawberries"]
  none: ["Ryegrass has infested the wheat on [[the east block]].", "[[China]] booked 2 Mt of soybeans."]
- kind: mention
  language: en
  question: "Classify the marked span in the outbreak report."
  candidates: {"DISEASE": "The illness itself.", "AGENT": "The microorganism that causes it.", "VECTOR": "The creature that transmits it.", "HOST": "The animal or plant that falls ill.", "CONTROL": "A measure taken against it.", "PLACE": "Where it occurred."}
  examples:
    "DISEASE": ["[[Bluetongue]], carried by midges, hit ewes in Kent and a movement ban followed.", "Babesia bovis causes [[redwater]] in cattle bitten by blue ticks.", "psyllids brought [[greening]] to our oranges so we're grubbing trees"]
    "AGENT": ["[[Babesia bovis]] causes redwater in cattle bitten by blue ticks.", "Spittlebugs spread [[Xylella fastidiosa]] among olives in Puglia.", "[[T. congolense]] declined in the Ghibe valley after tsetse trapping."]
    "VECTOR": ["Bluetongue, carried by [[midges]], hit ewes in Kent and a movement ban followed.", "Babesia bovis causes redwater in cattle bitten by [[blue ticks]].", "[[psyllids]] brought greening to our oranges so we're grubbing trees"]
    "HOST": ["Bluetongue, carried by midges, hit [[ewes]] in Kent and a movement ban followed.", "Spittlebugs spread Xylella fastidiosa among [[olives]] in Puglia.", "foulbrood in my [[bees]], inspector ordered burning"]
    "CONTROL": ["Bluetongue, carried by midges, hit ewes in Kent and a [[movement ban]] followed.", "psyllids brought greening to our oranges so we're [[grubbing trees]]", "T. congolense declined in the Ghibe valley after [[tsetse trapping]]."]
    "PLACE": ["Spittlebugs spread Xylella fastidiosa among olives in [[Puglia]].", "T. congolense declined in [[the Ghibe valley]] after tsetse trapping."]
  none: ["The outbreak cost [[4 million euros]].", "Swine fever was notified on [[3 March]]."]
