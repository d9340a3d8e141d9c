# Model-written and model-labelled training tasks.
- kind: sorting
  question: Which cropping practice is this?
  candidates:
    rotation: different crops in successive seasons
    intercropping: two crops together in one field
    cover cropping: unharvested plants protect the soil
    agroforestry: trees combined with farming
    no-till: sowing without ploughing
    mulching: laying material over soil
    terracing: cutting slopes into steps
    fallowing: resting the land
    hydroponics: growing without soil
  examples:
    rotation:
    - Wheat this year, beans next, then barley
    - We never follow potatoes with potatoes
    intercropping:
    - Cowpeas grow between the sorghum rows
    - Maize and squash share the same plot
    cover cropping:
    - Sowed rye just to keep winter ground green
    - Vetch holds the soil and is never harvested
    agroforestry:
    - Sheep graze beneath rows of timber poplars
    - We keep acacia trees scattered through the millet
    no-till:
    - Drilled straight into undisturbed stubble
    - Haven't turned the soil in twelve years
    mulching:
    - Spread straw thickly around the strawberries
    - Covered the beds with wood chips
    terracing:
    - Built level steps into the hillside
    - Stone walls hold flat benches up the mountain
    fallowing:
    - Nothing will be planted there this year
    - That field is resting for two seasons
    hydroponics:
    - Lettuce roots hang in flowing nutrient solution
    - Cucumbers grow on rockwool, no earth at all
- kind: sorting
  question: Pick the code for this pest control measure.
  candidates:
    Code 10: using living natural enemies
    Code 20: applying synthetic pesticides
    Code 30: physical barriers and traps
    Code 40: planting resistant varieties
    Code 50: legal limits on movement
  examples:
    Code 10:
    - Released ladybirds among the peppers
    - Hung cards of parasitic wasps in the cane
    - Barn owls now hunt our rats
    - Ducks patrol the paddy eating snails
    Code 20:
    - Sprayed cypermethrin on the cotton
    - Drenched the pots with imidacloprid
    - Fogged the house with malathion
    - Applied chlorpyrifos granules along the rows
    Code 30:
    - Covered the kale with fine mesh
    - Hung yellow sticky cards over the benches
    - Tied paper bags around each guava
    - Set snap traps along the wall
    Code 40:
    - Chose a cultivar the midge cannot attack
    - Switched to wheat bred to withstand sawfly
    - This hybrid carries genes against borers
    - Our new rice line is immune to hoppers
    Code 50:
    - Officials banned fruit from leaving the district
    - Imported plants must stay in quarantine
    - Law forbids bringing soil across the border
    - A decree halts all nursery shipments
- kind: sorting
  question: Which part of the plant is affected?
  candidates:
    root: underground anchoring part
    stem: main stalk or trunk
    leaf: flat green foliage
    flower: the bloom
    fruit: fleshy part holding seeds
    seed: grain or kernel
    whole plant: every part at once
  examples:
    root:
    - Pulled one up, the feeders below ground are rotten
    - The taproot is forked and black
    stem:
    - Canker girdles the trunk at knee height
    - Stalks are streaked brown between the nodes
    leaf:
    - Foliage is covered in yellow specks
    - Blades curl upward along the midrib
    flower:
    - Petals turn brown as they open
    - Blossoms wither before the bees come
    fruit:
    - The tomatoes split as they redden
    - Scabs on the skin of every pear
    seed:
    - Kernels are shrivelled and pink
    - Peas inside healthy pods are stained
    whole plant:
    - Entire bush is dead from top to bottom
    - Everything collapsed, above and below ground
- kind: sorting
  question: What sort of document is this line from?
  candidates:
    invoice: a demand for payment
    product label: directions on a container
    contract: a binding agreement
    meeting minutes: record of a meeting
    lab report: test results
    advertisement: promotes a product
    forecast: predicts the weather
    personal diary: private daily thoughts
    user manual: equipment operating steps
  examples:
    invoice:
    - 'Total due within thirty days: 4,200'
    - Amount payable including tax, 318.50, please remit
    product label:
    - Shake well, keep out of reach of children
    - Dilute 20 ml per litre, do not reuse this bottle
    contract:
    - The Grower hereby agrees to supply the Buyer
    - Either party may terminate on sixty days' notice
    meeting minutes:
    - Motion seconded by Mrs Obi and carried
    - Eleven members present, chair opened at ten
    lab report:
    - 'Sample 14: pH 6.2, organic matter 3.1%'
    - Analyte below detection limit in both specimens
    advertisement:
    - Grow more for less, hurry while stocks last!
    - Unbeatable deals on wellies this weekend only!
    forecast:
    - Showers likely tomorrow, winds easing later
    - Expect highs near thirty by Thursday
    personal diary:
    - Tired tonight, missed Dad while mending his fence
    - Felt so happy walking my fields today
    user manual:
    - 'Step 3: press START, see figure 7'
    - Attach handle B to frame A as illustrated
- kind: sorting
  question: How is the produce being preserved or processed?
  candidates:
    drying: removing moisture
    freezing: holding below zero
    smoking: curing over smouldering wood
    fermenting: letting microbes transform it
    pickling: steeping in vinegar
    milling: grinding to powder
    pressing: squeezing out liquid
    roasting: browning with dry heat
    other: none of the listed methods
  examples:
    drying:
    - Mango slices lie on racks in the sun
    - Spread chillies on the roof until brittle
    freezing:
    - Berries go into the blast tunnel at minus thirty
    - Peas are bagged and kept at minus eighteen
    smoking:
    - Catfish hang above smouldering hardwood
    - Hams spend two days in hickory fumes
    fermenting:
    - Yeast is bubbling through the grape must
    - Cultures turn the milk to yoghurt overnight
    pickling:
    - Gherkins are covered in spiced vinegar
    - Onions steep in malt vinegar for a month
    milling:
    - Stones grind the millet into flour
    - Took maize to be ground into meal
    pressing:
    - Squeezed forty litres of oil from the olives
    - The screw forces juice from apple pulp
    roasting:
    - Coffee tumbles in the hot drum until brown
    - Toasted the groundnuts in a dry pan
    other:
    - Sold the lettuces fresh at the gate
    - Painted the dairy door blue
- kind: sorting
  question: Where does this farm get its water?
  candidates:
    borehole: pumped from deep underground
    river: drawn from a natural stream
    roof collection: rain caught from buildings
    public mains: piped by a utility
    recycled wastewater: treated used water
    tanker: delivered by vehicle
  examples:
    borehole:
    - We drilled ninety metres to the aquifer
    - A submersible lifts it from deep below
    - The tubewell supplies all six acres
    river:
    - Our intake sits in the creek
    - We pump straight out of the Zambezi
    - Buckets are filled at the flowing brook
    roof collection:
    - Barn gutters fill two big tanks
    - Every shower on the shed runs into barrels
    - Downpipes from the glasshouse feed our cistern
    public mains:
    - The town utility meters every litre
    - We're connected to the municipal pipe
    - Troughs run off the city supply
    recycled wastewater:
    - Treated sewage effluent feeds the olives
    - We reuse the parlour washings after filtering
    - Greywater from the laundry goes to the bananas
    tanker:
    - A lorry brings ten thousand litres weekly
    - We pay for a bowser to come by road
    - It is trucked in every Monday
- kind: sorting
  question: Through which channel is the produce sold?
  candidates:
    Channel A: online orders from households
    Channel B: competitive bidding at auction
    Channel C: shipping to foreign countries
    Channel D: a stall at the farm gate
    Channel E: restaurants and hotels
    Channel F: government purchasing
  examples:
    Channel A:
    - Families order through our website
    - Home cooks click and pay in our app
    - Most honey goes via our internet shop
    Channel B:
    - The steers went to the highest bidder
    - Hammer fell at 310 a head
    - Our wool lots go under the gavel
    Channel C:
    - Two containers sail overseas every week
    - All our beans are flown abroad
    - We ship from Peru to Dutch importers
    Channel D:
    - Passers-by stop at our roadside table
    - Eggs sit by the driveway with an honesty box
    - Motorists buy melons at our entrance
    Channel E:
    - Three chefs take all our herbs
    - The resort kitchen buys our ducks
    - We supply a bistro in town
    Channel F:
    - The state reserve buys at the support price
    - Paddy goes to the public procurement centre
    - The ministry takes our whole maize crop
- kind: sorting
  question: Which husbandry job was done?
  candidates:
    shearing: removing wool
    weaning: separating young from milk
    deworming: treating internal parasites
    hoof trimming: paring feet
    tagging: marking for identification
    insemination: breeding with stored semen
    dehorning: removing horns
    weighing: measuring body mass
    milking: drawing milk
    castration: neutering males
  examples:
    shearing:
    - Took the fleeces off two hundred ewes
    - Clipped the alpacas, three kilos of fibre each
    weaning:
    - Calves taken off their mothers for good
    - Piglets left the sow and now eat only solids
    deworming:
    - Drenched the lambs with albendazole
    - Dosed the goats against liver fluke
    hoof trimming:
    - Pared back the overgrown claws
    - Cut and rasped the donkey's feet
    tagging:
    - Put numbered plastic in each calf's ear
    - Every kid got its electronic ID
    insemination:
    - Technician used a thawed straw on cow 12
    - Served three gilts by catheter
    dehorning:
    - Burned the buds off the calves' heads
    - Sawed the points from the bull's head
    weighing:
    - Steers averaged 410 kilos on the scale
    - Ran lambs over the scales to check gains
    milking:
    - Clusters on at five, 900 litres in the tank
    - Stripped both teats into the pail
    castration:
    - Ringed the ram lambs to make wethers
    - Vet gelded the colt this morning
- kind: sorting
  question: Which feeling does the farmer express?
  candidates:
    worry: fear about what may happen
    anger: outrage at someone
    sadness: grief or sorrow
    pride: satisfaction in an achievement
    relief: a fear has passed
    confusion: not understanding
  examples:
    worry:
    - I lie awake wondering if the rains will fail
    - What if the bank says no tomorrow?
    - So nervous about Friday's herd test
    anger:
    - How dare they cheat us at the scales!
    - Those crooks make my blood boil
    - I could scream at that careless driver
    sadness:
    - Cried as the last cow left the yard
    - The place feels empty since old Shep died
    - Heartbroken to lose grandfather's orchard
    pride:
    - I bred that champion myself, head held high
    - Built all this with my own two hands
    - Nobody in the district grows finer onions than mine
    relief:
    - Phew, the storm missed us after all
    - Tests came back clear, I can breathe again
    - What a weight off, the missing calf turned up
    confusion:
    - I can't make head or tail of this form
    - One says spray, one says don't, I'm lost
    - What do all these codes even mean?
- kind: sorting
  question: What is the status of the job mentioned?
  candidates:
    completed: already finished
    in progress: under way now
    planned: intended but not begun
    cancelled: dropped for good
  examples:
    completed:
    - Last row was picked at noon
    - The fence is all done now
    - We wrapped up shearing yesterday
    - Nothing left to sow, drill is put away
    in progress:
    - Halfway through the top field and still going
    - The men are loading as I write
    - We're busy lifting beet right now
    - Three rows pruned, working on the fourth
    planned:
    - We'll start liming next Tuesday
    - Going to dig the pond in May
    - Roofers are booked for next month
    - I intend to plant garlic after the holiday
    cancelled:
    - We scrapped the idea of a new shed
    - The spraying is off and won't be rebooked
    - Decided against reseeding altogether
    - Gave up on the well permanently
- kind: sorting
  question: Which wild visitor caused the damage?
  candidates:
    birds: winged flock feeders
    deer: antlered browsers
    wild boar: tusked rooting swine
    elephants: huge animals with trunks
    monkeys: climbing primates
    rodents: rats, mice and voles
    foxes: small red canine hunters
    slugs: slimy molluscs
    other: not a wild animal
  examples:
    birds:
    - A flock pecked the sunflower heads bare
    - Quelea descended on the millet at dawn
    deer:
    - A stag rubbed his antlers on the saplings
    - Roe and their fawns browse the young vines
    wild boar:
    - A sounder rooted up the pasture
    - Feral hogs wallowed in the corn
    elephants:
    - Giant round footprints, trees pulled down by their trunks
    - A jumbo herd trampled the bananas
    monkeys:
    - Baboons ran off carrying cobs
    - A troop of macaques raided the papayas
    rodents:
    - Voles gnawed the bark under the snow
    - Rats cut the tillers along the bund
    foxes:
    - A vixen took four hens for her cubs
    - Saw a red bushy tail leaving the coop
    slugs:
    - Slime trails lead to the eaten lettuces
    - Soft shell-less creatures rasp the seedlings nightly
    other:
    - Teenagers drove a car through the barley
    - Hail bruised most of the plums
- kind: sorting
  question: Which trait does the grower want in a new variety?
  candidates:
    high yield: more harvest per area
    earliness: short time to harvest
    drought tolerance: copes with little water
    cold hardiness: survives low temperatures
    disease resistance: withstands infection
    flavour: good eating quality
    salt tolerance: grows in saline ground
    appearance: attractive colour and shape
    nutrition: more vitamins or minerals
  examples:
    high yield:
    - I just need more tonnes per hectare
    - Give me whichever fills the most sacks
    earliness:
    - Must be ready within ninety days
    - Something that ripens weeks before the rest
    drought tolerance:
    - It has to survive long dry spells
    - Need one that manages on scant rain
    cold hardiness:
    - Our winters reach minus thirty
    - Looking for vines that won't freeze out
    disease resistance:
    - One that doesn't catch blight please
    - Rust must not be able to touch it
    flavour:
    - Customers want them sweeter and more aromatic
    - Taste matters most to my family
    salt tolerance:
    - Seawater seeps into our paddies
    - It must cope with brackish irrigation
    appearance:
    - Buyers want glossy, evenly red skins
    - I need prettier, perfectly round fruit
    nutrition:
    - Want one richer in vitamin A
    - Beans with extra iron for the children
- kind: sorting
  question: Which bin does this farm waste go in?
  candidates:
    Bin 1: plant and food remains
    Bin 2: plastic film and twine
    Bin 3: scrap metal
    Bin 4: needles and blades from animal treatment
    Bin 5: leftover chemicals
    Bin 6: anything not covered by other bins
  examples:
    Bin 1:
    - A barrow of tomato vines and peelings
    - Outer cabbage leaves from trimming
    - Grass clippings and spent bean plants
    Bin 2:
    - Used silage wrap from forty bales
    - Torn polythene off the tunnel
    - A tangle of polypropylene baler string
    Bin 3:
    - Rusty barbed wire from the old fence
    - Worn steel plough points
    - Bent iron roofing sheets
    Bin 4:
    - Used syringe tips after vaccinating
    - Scalpel left from the vet's operation
    - Hypodermics from injecting the ewes
    Bin 5:
    - Half a can of expired herbicide
    - Old sheep dip concentrate
    - Banned insecticide found on a shelf
    Bin 6:
    - A broken glass window pane
    - Cracked ceramic sink from the dairy
    - An old woollen overcoat
- kind: sorting
  question: What is the question asking for?
  candidates:
    a time: when something happens
    a place: where something is
    an amount: how much or how many
    a reason: why something happens
    a method: how to do something
    a person: who is responsible
    a definition: what a word means
    a price: what something costs
    permission: whether something is allowed
  examples:
    a time:
    - When should I lift my garlic?
    - Which month is best for tupping?
    a place:
    - Where can I get clean cassava cuttings?
    - Which town has the nearest abattoir?
    an amount:
    - How many kilos of seed per acre?
    - What dose does a calf need?
    a reason:
    - Why do my hens eat their eggs?
    - What makes carrots fork like that?
    a method:
    - How do I make silage in bags?
    - What are the steps for budding citrus?
    a person:
    - Who is our extension officer now?
    - Whom should I ask for at the depot?
    a definition:
    - What does vernalisation mean?
    - What exactly is a gimmer?
    a price:
    - What do you charge for baling?
    - How dear is a bag of DAP?
    permission:
    - Am I allowed to burn stubble?
    - May I graze your verge?
- kind: sorting
  question: Classify the [[marked]] words of this farm diary line.
  candidates:
    vehicle: a means of transport
    weather: a state of the sky
    organisation: a business or institution
    emotion: how someone feels
  examples:
    vehicle:
    - Drove [[the pickup]] through sleet to the bank, feeling anxious
    - Cheerful despite drizzle, rode [[my bicycle]] to the co-op
    - Fog delayed [[the lorry]] from the dairy company, I was furious
    - Took [[the cart]] to the council in sunshine, quite hopeful
    weather:
    - Drove the pickup through [[sleet]] to the bank, feeling anxious
    - Cheerful despite [[drizzle]], rode my bicycle to the co-op
    - '[[Fog]] delayed the lorry from the dairy company, I was furious'
    - Took the cart to the council in [[sunshine]], quite hopeful
    organisation:
    - Drove the pickup through sleet to [[the bank]], feeling anxious
    - Cheerful despite drizzle, rode my bicycle to [[the co-op]]
    - Fog delayed the lorry from [[the dairy company]], I was furious
    - Took the cart to [[the council]] in sunshine, quite hopeful
    emotion:
    - Drove the pickup through sleet to the bank, feeling [[anxious]]
    - '[[Cheerful]] despite drizzle, rode my bicycle to the co-op'
    - Fog delayed the lorry from the dairy company, I was [[furious]]
    - Took the cart to the council in sunshine, quite [[hopeful]]
- kind: sorting
  question: What kind of thing is marked with [[ ]]?
  candidates:
    action: something done
    colour: a hue
    food: something to eat
    container: something that holds things
    duration: a length of time
    clothing: something worn
  examples:
    action:
    - '[[Packed]] red plums into crates for two hours, wearing gloves'
    - In my apron, [[washed]] brown eggs in a bucket for ten minutes
    - Spent all morning in boots [[loading]] green limes into sacks
    colour:
    - Packed [[red]] plums into crates for two hours, wearing gloves
    - In my apron, washed [[brown]] eggs in a bucket for ten minutes
    - Spent all morning in boots loading [[green]] limes into sacks
    food:
    - Packed red [[plums]] into crates for two hours, wearing gloves
    - In my apron, washed brown [[eggs]] in a bucket for ten minutes
    - Spent all morning in boots loading green [[limes]] into sacks
    container:
    - Packed red plums into [[crates]] for two hours, wearing gloves
    - In my apron, washed brown eggs in [[a bucket]] for ten minutes
    - Spent all morning in boots loading green limes into [[sacks]]
    duration:
    - Packed red plums into crates for [[two hours]], wearing gloves
    - In my apron, washed brown eggs in a bucket for [[ten minutes]]
    - Spent [[all morning]] in boots loading green limes into sacks
    clothing:
    - Packed red plums into crates for two hours, wearing [[gloves]]
    - In [[my apron]], washed brown eggs in a bucket for ten minutes
    - Spent all morning in [[boots]] loading green limes into sacks
