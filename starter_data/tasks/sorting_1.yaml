# Model-written and model-labelled training tasks.
- kind: sorting
  question: What does the sender want to do?
  candidates:
    place an order: asks to buy goods
    cancel: withdraws an earlier order or booking
    complain: expresses a grievance about service
    thank: expresses gratitude
    ask for advice: seeks guidance on what to do
    reschedule: moves an appointment to another time
    offer for sale: has something to sell
    update details: changes contact or account information
    apologise: says sorry for own fault
  examples:
    place an order:
    - Send me four bags of urea on Friday
    - I'll take two trays of tomato seedlings
    cancel:
    - Don't send the sprayer after all, we borrowed one
    - Take my name off Tuesday's list please
    complain:
    - Third time your driver has left my gate open
    - Your clerk was rude and kept us waiting hours
    thank:
    - Bless you madam, your tip saved my beans
    - Much obliged for coming out so late
    ask for advice:
    - Should I thin the carrots now or wait?
    - How do I get an orphan lamb to suck?
    reschedule:
    - Can the vet come Thursday instead of Monday?
    - Push our pickup back a week please
    offer for sale:
    - Forty round bales available, buyer collects
    - I have six weaners going, any takers?
    update details:
    - This is my new number, delete the old one
    - We moved, post letters to Mill Lane now
    apologise:
    - My fault entirely that the trailer came back dirty
    - Forgive me for missing yesterday's meeting
- kind: sorting
  question: Which farm operation is described?
  candidates:
    tillage: turning or loosening soil
    sowing: putting seed in the ground
    transplanting: moving seedlings to the field
    fertilising: supplying plant nutrients
    weeding: removing unwanted plants
    irrigating: supplying water to crops
    pruning: cutting back branches
    harvesting: gathering the mature crop
    grafting: joining a scion to rootstock
  examples:
    tillage:
    - Oxen pulled the mouldboard through the lower plot
    - Disced the stubble twice, then harrowed
    sowing:
    - Drilled barley at 180 kilos a hectare
    - Dropped two kernels per hole and covered them
    transplanting:
    - Women set nursery rice into the puddled paddy
    - Cabbage plugs went from trays into beds today
    fertilising:
    - Top-dressed the maize with urea
    - Spread potash across the north block
    weeding:
    - Hoed out the nutgrass between the onions
    - Children pulled thistles from the lentil rows
    irrigating:
    - Ran the pivot all night on the alfalfa
    - Opened the canal gate for our turn
    pruning:
    - Took the crossing limbs out of the pears
    - Cut each vine back to two spurs
    harvesting:
    - Combined sixty acres of oats before dark
    - Crew picked eleven bins of Gala
    grafting:
    - Taped Hass scions onto the seedling stocks
    - Slipped buds under the bark of rough lemon stocks
- kind: sorting
  question: What growth stage has the cereal reached?
  candidates:
    germination: seed sprouts below ground
    emergence: first shoots appear above soil
    tillering: side shoots form at the base
    stem elongation: nodes form and stems lengthen
    booting: head swells inside the sheath
    flowering: anthers shed pollen
    grain filling: kernels are milky or doughy
    maturity: grain is hard and dry
  examples:
    germination:
    - Dug up seeds, white roots just breaking out
    - Kernels swollen and split, nothing above ground
    emergence:
    - Green spikes are poking through the crust
    - Rows just became visible this morning
    tillering:
    - Each plant now has three side shoots
    - Wheat still low, branching from the crown
    stem elongation:
    - Second node can be felt above the ground
    - Internodes stretching quickly, no flag leaf yet
    booting:
    - Flag leaf sheath is swollen, ear still hidden
    - Panicle bulging inside the top sheath
    flowering:
    - Yellow anthers dangling from most ears
    - Pollen clouds rise when you brush the heads
    grain filling:
    - Squeezed a kernel and white milk came out
    - Grains at soft dough, still getting heavier
    maturity:
    - Straw golden, kernels crack between the teeth
    - Grain at fourteen percent, combine can start
- kind: sorting
  question: Which animal is the note about?
  candidates:
    cattle: cows, bulls and their young
    sheep: ewes, rams and lambs
    goat: does, bucks and kids
    pig: sows, boars and their litters
    chicken: hens, roosters and broilers
    horse: mares, stallions and foals
    rabbit: small furry hutch animals
    duck: quacking waterfowl
    camel: humped desert animal
  examples:
    cattle:
    - The Hereford heifer calved unaided overnight
    - Two Angus steers broke into the lane
    sheep:
    - Merinos go to the shearing shed tomorrow
    - Old ewe has rejected one twin
    goat:
    - Our Saanen nanny climbed onto the roof
    - The Boer billy keeps butting the kids
    pig:
    - Sow farrowed thirteen, two were crushed
    - The Duroc gilts are rooting up the paddock
    chicken:
    - Leghorn pullets began laying this week
    - The rooster's comb got torn in a fight
    horse:
    - Farrier shod the bay gelding today
    - The Clydesdale mare is ready for her saddle
    rabbit:
    - Doe kindled eight kits in the hutch
    - Moved the Flemish Giant bunnies into bigger cages
    duck:
    - The Pekin drakes stay on the pond all day
    - Khaki Campbells quack whenever I bring the bucket
    camel:
    - Her hump shrank during the long desert trek
    - Our dromedaries walked five days without drinking
- kind: sorting
  question: Name the crop that the grower is talking about.
  candidates:
    rice: cereal of flooded fields
    maize: tall cereal bearing cobs
    coffee: shrub grown for roasted beans
    cotton: fibre crop with bolls
    banana: giant herb bearing bunches
    potato: underground tuber crop
    grape: vine fruit for wine
    tea: bush plucked for its leaves
    cocoa: tree grown for chocolate
    sugarcane: tall grass crushed for sweet juice
  examples:
    rice:
    - Basmati paddies drained ten days before cutting
    - Took the paddy to be hulled and polished
    maize:
    - Tassels are out and silks are browning
    - Two cobs on nearly every stalk this year
    coffee:
    - Pulped the red arabica cherries last night
    - Our robusta parchment is on the drying tables
    cotton:
    - Bolls are opening white across the field
    - The gin gave us a good lint turnout
    banana:
    - Propped the Cavendish bunches with bamboo
    - Cut the pseudostem after taking nine hands
    potato:
    - Hilled the Russets so tubers won't green
    - Chitting the Maris Pipers in the shed
    grape:
    - Merlot clusters are colouring along the trellis
    - The winery wants our Shiraz by Monday
    tea:
    - Pluckers take two leaves and a bud
    - Green leaf from our Assam bushes goes for withering
    cocoa:
    - Split the pods and heaped beans for chocolate makers
    - Forastero pods hang straight from the trunk
    sugarcane:
    - Ratoon stalks went to the jaggery crusher
    - The mill returns bagasse and molasses from our stalks
- kind: sorting
  question: Which nutrient is the crop short of?
  candidates:
    nitrogen: older leaves pale evenly, weak growth
    phosphorus: purple leaves and poor roots
    potassium: scorched margins on older leaves
    iron: young leaves yellow between green veins
    calcium: fruit ends rot, tips burn
    boron: hollow stems and corky hearts
  examples:
    nitrogen:
    - Lower leaves evenly pale, except where urea spilled
    - Whole stand light green and spindly, oldest leaves yellowing first
    - Yellow V running down the midrib of bottom maize leaves
    phosphorus:
    - Young maize is stunted with purplish leaves
    - Dark plants, reddish purple undersides, tiny roots
    - Seedlings turned violet where the superphosphate ran out
    potassium:
    - Edges of old leaves look burnt
    - Brown crispy rims on lower soybean leaves
    - Margins fired on the strip that missed potash
    iron:
    - Newest citrus leaves yellow with fine green veins
    - Top leaves nearly white on chalky ground, veins green
    - Fresh blueberry shoots bleached, greened after ferrous spray
    calcium:
    - Tomatoes have sunken black patches at the blossom end
    - Inner lettuce leaves show tipburn
    - Apples are full of bitter pit
    boron:
    - Cauliflower stems are hollow and brown inside
    - Beets have corky hearts, borax helped last time
    - Swedes show brown heart when cut open
- kind: sorting
  question: What kind of organism is behind the problem?
  candidates:
    fungus: moulds, rusts and mildews
    bacterium: single cells causing ooze and rots
    virus: vector-borne agent causing mosaics
    nematode: microscopic worm attacking roots
    parasitic plant: plant feeding on another plant
  examples:
    fungus:
    - Orange powdery pustules rub off on my fingers
    - Grey fuzzy spores cover the strawberries
    - Lab grew Fusarium from the crown
    - White threads and black sclerotia inside the stems
    bacterium:
    - Cut stem streams milky ooze in water
    - Xanthomonas was isolated from the leaf spots
    - Pear shoots blackened by fire blight
    - Ralstonia confirmed in the wilted tomatoes
    virus:
    - Cassava leaves show mosaic after whiteflies arrived
    - Thrips carried tomato spotted wilt into the house
    - Papaya tested positive for ringspot
    - Aphids spread barley yellow dwarf here
    nematode:
    - Okra roots are knotted with Meloidogyne galls
    - Tiny eelworms counted in the soil sample
    - Lemon-shaped cysts cling to soybean roots
    - Microscopic worms with stylets found in root tissue
    parasitic plant:
    - Purple Striga is attached to sorghum roots
    - Orange dodder strands wrap the lucerne
    - Mistletoe clumps are sapping the old apples
    - Broomrape spikes came up beside the faba beans
- kind: sorting
  question: How does this pest feed?
  candidates:
    leaf chewing: bites pieces from foliage
    sap sucking: pierces tissue and drinks juices
    stem boring: tunnels inside stalks or trunks
    leaf mining: tunnels between leaf surfaces
    root feeding: eats underground parts
    fruit boring: develops inside the fruit
  examples:
    leaf chewing:
    - Caterpillars left only the cabbage veins
    - Big ragged bites missing from bean foliage
    - Locusts stripped every blade by noon
    sap sucking:
    - Aphid colonies dripping honeydew on the shoots
    - Mealybugs cluster on stalks, everything is sticky
    - Hoppers pierce the plants and drain them
    stem boring:
    - Split the stalk and found a larva inside
    - Sawdust spills from holes in the trunk
    - Cane internodes hollowed out and packed with frass
    leaf mining:
    - Winding white trails inside the spinach leaves
    - Tiny maggot visible between the leaf's two skins
    - Silvery squiggles run through new citrus foliage
    root feeding:
    - White grubs have eaten everything below ground
    - Turf lifts like carpet, chafer larvae underneath
    - Wireworms are gnawing the plants beneath the soil
    fruit boring:
    - Maggots wriggling in mangoes on the tree
    - Codling larvae tunnelled to the apple cores
    - Worm hiding inside every third brinjal
- kind: sorting
  question: How is the field watered?
  candidates:
    drip: emitters trickle at each plant
    centre pivot: long arm rotating around a point
    furrow: water runs between ridges
    basin flooding: level bunded plots are submerged
    fixed sprinklers: stationary heads throw spray
    by hand: people carry the water
    clay pots: buried porous jars seep
    rainfed: no irrigation at all
  examples:
    drip:
    - Tape under the mulch gives two litres hourly
    - Flushed the clogged emitters along each lateral
    centre pivot:
    - The wheeled span completes its circle in two days
    - Seven towers crawl round the quarter section
    furrow:
    - Siphon tubes feed the channels between ridges
    - We let it run down each trench between rows
    basin flooding:
    - Filled the bunded plot ankle deep
    - Whole level paddy stays under standing water
    fixed sprinklers:
    - Impact heads on permanent risers spray at dawn
    - Pop-up nozzles shower the plot from buried pipes
    by hand:
    - We carry cans from the stream each evening
    - Grandmother gives each plant a cup from her bucket
    clay pots:
    - Buried ollas seep slowly beside the squash
    - Unglazed jars sunk in the bed keep roots moist
    rainfed:
    - We depend entirely on the monsoon
    - No pump, no canal, only what the sky sends
- kind: sorting
  question: Identify the safety hazard in this report.
  candidates:
    chemical exposure: contact with toxic products
    fall from height: dropping from ladders or roofs
    entanglement: caught in moving parts
    animal attack: kicked, bitten or gored
    heat stress: illness from working in heat
    electric shock: contact with live current
    confined space: bad air in pits or tanks
    manual lifting: strain from heavy loads
    noise: sound that harms hearing
  examples:
    chemical exposure:
    - Concentrate splashed on his bare arms while mixing
    - She vomited after spraying without a mask
    fall from height:
    - He stepped through the barn skylight
    - Picker toppled off the top rung
    entanglement:
    - Her sleeve wrapped round the spinning shaft
    - The auger grabbed his glove and pulled
    animal attack:
    - The bull pinned Tom against the gate
    - Mare kicked the groom in the ribs
    heat stress:
    - Cutter fainted at noon, forty-three degrees, no shade
    - Crew dizzy and cramping under the blazing sun
    electric shock:
    - Raised pipe touched the overhead line
    - Got a jolt from the bare cable
    confined space:
    - He collapsed after climbing into the slurry pit
    - No oxygen left inside the sealed silo
    manual lifting:
    - Hurt my back hoisting fifty-kilo sacks
    - Shoulder strained from heaving crates all day
    noise:
    - Ears ring after every shift beside the mill
    - Measured 104 decibels in the pig house
- kind: sorting
  question: Which desk should handle this co-op member's message?
  candidates:
    Desk 1: joining or leaving the cooperative
    Desk 2: payments owed to members
    Desk 3: lorries and collection of produce
    Desk 4: courses and training days
    Desk 5: elections and general meetings
    Desk 6: phone app and login help
  examples:
    Desk 1:
    - How can my daughter become a member?
    - I am retiring and wish to resign my membership
    - We're new here and want to sign up
    Desk 2:
    - Still no money for my March deliveries
    - When will the bonus reach my account?
    - My payout was two thousand short
    Desk 3:
    - Twenty sacks waiting at the roadside for pickup
    - What time does the truck pass our village?
    - Tell the driver to use the upper road
    Desk 4:
    - Any seats left in the grafting class?
    - I'd like lessons in making cheese
    - When is the next field school?
    Desk 5:
    - I want to stand for chairperson
    - Can my son cast my vote by proxy?
    - Please send the agenda for the annual assembly
    Desk 6:
    - I forgot my password again
    - The app freezes on the first screen
    - My sign-in code never arrives
- kind: sorting
  question: What is the farmer asking the lender or insurer for?
  candidates:
    new loan: wants to borrow money
    payment extension: wants more time to repay
    balance enquiry: asks how much is owed
    early repayment: wants to clear debt sooner
    file a claim: reports a loss for compensation
    insurance quote: asks the cost of cover
    appeal: challenges a refusal
    other: none of the listed requests
  examples:
    new loan:
    - Could you advance 50,000 for a borehole?
    - I need credit to buy two heifers
    payment extension:
    - Can my instalment wait until after harvest?
    - Please give me three more months to pay
    balance enquiry:
    - How much do I still owe?
    - Text me the amount outstanding please
    early repayment:
    - Sold well, I'd like to clear everything ahead of time
    - Let me settle next year's instalments today
    file a claim:
    - Hail flattened my insured tobacco, send an assessor
    - Barn burned last night, I want to be compensated
    insurance quote:
    - What would covering thirty cows cost?
    - Give me a premium for five acres of chilli
    appeal:
    - You rejected my case unfairly, review it again
    - I dispute the decision to pay me nothing
    other:
    - Is there parking near your branch?
    - Happy new year to all your staff
- kind: sorting
  question: Which certification scheme fits the description?
  candidates:
    organic: no synthetic fertilisers or pesticides
    fair trade: minimum prices and community premiums
    animal welfare: humane housing and handling
    food safety: hygiene and contamination controls
    geographical origin: product tied to a named region
    seed certification: varietal purity and germination
  examples:
    organic:
    - Three years without synthetic inputs before we get the seal
    - Inspector checked we use only compost and natural sprays
    - Conversion period restarts if any urea is applied
    fair trade:
    - Buyers guarantee a floor price plus a village premium
    - The label's social premium built our clinic
    - Smallholders vote on spending the ethical premium
    animal welfare:
    - Auditor measured lying space and checked for lameness
    - No cages or tail docking under this label
    - Hens must have perches and dust baths
    food safety:
    - Packhouse audit covered handwashing and Listeria swabs
    - Our HACCP plan passed inspection
    - Wash water must test free of E. coli
    geographical origin:
    - Only cheese from this valley may carry the name
    - Vines outside the boundary lose the appellation
    - The mark proves leaves were grown in Darjeeling
    seed certification:
    - Inspector counted off-types in the multiplication plot
    - Lot earned its blue tag at 92 percent germination
    - Foundation stock needs isolation to stay true to type
- kind: sorting
  question: Sort this fish farm log entry.
  candidates:
    stocking: putting young fish in
    feeding: giving rations
    water testing: measuring water chemistry
    aeration: adding air to water
    fish health: sickness and treatment
    spawning: breeding and egg production
    predator control: keeping wild hunters out
    harvest: taking fish out for sale
  examples:
    stocking:
    - Released 5,000 fingerlings into pond two
    - Tipped the new smolts into the sea cage
    feeding:
    - Threw twelve kilos of floating pellets
    - Raised the daily ration to three percent
    water testing:
    - Dissolved oxygen read 4.1 at dawn
    - Checked ammonia and pH in all tanks
    aeration:
    - Ran the paddlewheels from midnight
    - Switched on blowers to bubble the nursery tank
    fish health:
    - Salt bath given for gill flukes
    - Several carp have ulcers and fin rot
    spawning:
    - Stripped eggs from six ripe females
    - Paired the broodstock in hapas
    predator control:
    - Strung wires to stop the herons
    - Put up a fence against otters
    harvest:
    - Seined 800 kilos and iced them for market
    - Emptied cage four into the buyer's truck
- kind: sorting
  question: What is going on in the hive?
  candidates:
    swarming: part of the colony leaves
    queenless: colony has lost its queen
    robbing: outsiders steal the stores
    mites: parasites on the bees
    starvation: food stores have run out
    nectar flow: abundant forage coming in
    poisoning: killed by pesticides
    wax moth: larvae web and destroy comb
  examples:
    swarming:
    - Half the bees left and clustered on a branch
    - A roaring cloud departed with the old queen
    queenless:
    - No eggs for weeks and her majesty is missing
    - Only laying workers remain, no mother in the box
    robbing:
    - Strangers fight at the entrance and carry honey away
    - Neighbouring colonies are plundering the weak nuc
    mites:
    - Counted twelve varroa in the alcohol wash
    - Reddish dots ride on bees with shrivelled wings
    starvation:
    - Combs bone dry, dead bees head first in cells
    - Box feels light, not a drop of food
    nectar flow:
    - Supers gained ten kilos this week
    - Acacia is blooming and frames are filling fast
    poisoning:
    - Foragers twitching and dying after the neighbour sprayed
    - Dead bees tested positive for insecticide
    wax moth:
    - Silky tunnels and grubs all through the comb
    - Frames covered in webbing and cocoons
- kind: sorting
  question: In the diary sentence, what kind of thing is the marked phrase?
  candidates:
    person: a human being
    tool: an implement for work
    place: a location or building
    time: a day or moment
  examples:
    person:
    - '[[Amina]] carried the hoe to the river plot on Monday'
    - On Friday [[Uncle Joe]] fixed the coop with a hammer
    - At dawn [[Pedro]] took the shears to the orchard
    - '[[My niece]] left the spade in the barn yesterday'
    tool:
    - Amina carried [[the hoe]] to the river plot on Monday
    - On Friday Uncle Joe fixed the coop with [[a hammer]]
    - At dawn Pedro took [[the shears]] to the orchard
    - My niece left [[the spade]] in the barn yesterday
    place:
    - Amina carried the hoe to [[the river plot]] on Monday
    - On Friday Uncle Joe fixed [[the coop]] with a hammer
    - At dawn Pedro took the shears to [[the orchard]]
    - My niece left the spade in [[the barn]] yesterday
    time:
    - Amina carried the hoe to the river plot on [[Monday]]
    - On [[Friday]] Uncle Joe fixed the coop with a hammer
    - At [[dawn]] Pedro took the shears to the orchard
    - My niece left the spade in the barn [[yesterday]]
