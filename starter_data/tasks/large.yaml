# Model-written and model-labelled training tasks.
- kind: large
  question: Which farm structure is meant?
  candidates:
  - silo
  - greenhouse
  - stable
  - pigsty
  - henhouse
  - milking parlour
  - apiary
  - workshop
  - farmhouse
  - well
  - fence
  - bridge
  - kennel
  - windmill
  - cold room
  - office
  examples:
    silo:
    - Tall tower holding the grain
    greenhouse:
    - Glass walls keep the tomatoes warm
    stable:
    - Where the horses sleep
    pigsty:
    - The sow's muddy quarters
    henhouse:
    - Layers roost there at night
    milking parlour:
    - Cows file in for the clusters
    apiary:
    - Row of hives behind the hedge
    workshop:
    - Where we weld and repair things
    farmhouse:
    - Our family's kitchen and bedrooms
    well:
    - Deep shaft with rope and bucket
    fence:
    - Posts and wire around the paddock
    bridge:
    - Carries the track over the stream
    kennel:
    - The sheepdog sleeps in it
    windmill:
    - Its sails turn in the breeze
    cold room:
    - Walk-in chiller held at two degrees
    office:
    - Desk, computer and filing cabinets
- kind: large
  question: Which tool or piece of kit is needed?
  candidates:
  - spade
  - axe
  - ladder
  - wheelbarrow
  - rake
  - secateurs
  - sickle
  - hammer
  - spanner
  - thermometer
  - scales
  - tape measure
  - rain gauge
  - sprayer
  - torch
  - padlock
  - sieve
  - syringe
  - whetstone
  - broom
  - halter
  - smoker
  examples:
    spade:
    - Dig a hole for this tree
    axe:
    - Split these logs for firewood
    ladder:
    - Climb to the highest apples
    wheelbarrow:
    - Push this muck across the yard
    rake:
    - Gather up the fallen leaves
    secateurs:
    - Snip back the rose twigs
    sickle:
    - Reap the rice by hand
    hammer:
    - Drive these nails in
    spanner:
    - Tighten that loose nut
    thermometer:
    - See whether the calf has fever
    scales:
    - Find how heavy the sack is
    tape measure:
    - Check the length of the bed
    rain gauge:
    - Record how much fell overnight
    sprayer:
    - Mist fungicide over the vines
    torch:
    - See the ewes in the dark
    padlock:
    - Secure the shed against thieves
    sieve:
    - Separate stones from fine compost
    syringe:
    - Inject the goat with vaccine
    whetstone:
    - Sharpen this blunt blade
    broom:
    - Sweep the barn floor
    halter:
    - Lead the pony by its head
    smoker:
    - Calm the bees before opening up
- kind: large
  question: Whose services does the farmer need?
  candidates:
  - veterinarian
  - farrier
  - shearer
  - electrician
  - plumber
  - accountant
  - lawyer
  - surveyor
  - beekeeper
  - butcher
  - miller
  - truck driver
  - auctioneer
  - well driller
  - carpenter
  - welder
  - roofer
  - tree surgeon
  - doctor
  - firefighter
  - police officer
  - banker
  - insurance broker
  - meteorologist
  - translator
  - photographer
  - cook
  - architect
  - rat catcher
  - cheesemaker
  examples:
    veterinarian:
    - My cow is very sick
    farrier:
    - The mare lost a shoe
    shearer:
    - Three hundred fleeces must come off
    electrician:
    - The barn needs rewiring
    plumber:
    - Kitchen tap and pipes are leaking
    accountant:
    - My tax return is due
    lawyer:
    - The neighbour is suing me
    surveyor:
    - Map exactly where our boundary runs
    beekeeper:
    - Bring hives to pollinate my almonds
    butcher:
    - Cut this carcass into joints
    miller:
    - Grind my wheat into flour
    truck driver:
    - Haul twenty tonnes to the port
    auctioneer:
    - Take bids at our dispersal sale
    well driller:
    - Sink a new borehole here
    carpenter:
    - Build wooden doors and shelves
    welder:
    - Join these two steel bars
    roofer:
    - Slates have blown off the house
    tree surgeon:
    - Take down the dangerous oak limb
    doctor:
    - My son has a high fever
    firefighter:
    - The hay barn is ablaze
    police officer:
    - Thieves are in the yard
    banker:
    - I want to borrow for land
    insurance broker:
    - Find me the best cover policy
    meteorologist:
    - Predict next week's rainfall
    translator:
    - Put this letter into Spanish
    photographer:
    - Take pictures for our brochure
    cook:
    - Prepare meals for the harvest crew
    architect:
    - Draw plans for a new farmhouse
    rat catcher:
    - Rodents have overrun the loft
    cheesemaker:
    - Turn our milk into cheddar
- kind: large
  question: Which farm product is described?
  candidates:
  - honey
  - wool
  - eggs
  - butter
  - cheese
  - yoghurt
  - bacon
  - beef
  - mutton
  - venison
  - leather
  - silk
  - linen
  - rubber
  - cork
  - timber
  - charcoal
  - hay
  - silage
  - straw
  - compost
  - biogas
  - wine
  - cider
  - beer
  - olive oil
  - maple syrup
  - flour
  - sugar
  - jam
  - raisins
  - prunes
  - tofu
  - popcorn
  - chocolate
  - tobacco
  - caviar
  - down
  - turf
  - cut flowers
  examples:
    honey:
    - Sweet golden syrup from the hive
    wool:
    - Shorn from the merino flock
    eggs:
    - Collected from nest boxes daily
    butter:
    - Churned from fresh cream
    cheese:
    - Curds pressed and aged in wheels
    yoghurt:
    - Cultured milk eaten with a spoon
    bacon:
    - Cured pork belly rashers
    beef:
    - Steaks from our Angus steers
    mutton:
    - Meat from older sheep
    venison:
    - Meat from farmed deer
    leather:
    - Tanned hides for shoes
    silk:
    - Thread reeled from cocoons
    linen:
    - Cloth woven from flax
    rubber:
    - Made from tapped latex
    cork:
    - Oak bark for bottle stoppers
    timber:
    - Sawn planks for builders
    charcoal:
    - Black fuel from kiln-burnt wood
    hay:
    - Dried grass for winter fodder
    silage:
    - Fermented forage from the clamp
    straw:
    - Baled stalks left after threshing
    compost:
    - Rotted scraps for the garden
    biogas:
    - Methane from the digester
    wine:
    - Fermented grapes, bottled and aged
    cider:
    - Alcoholic drink from apples
    beer:
    - Brewed from malt and hops
    olive oil:
    - Extra virgin, cold pressed
    maple syrup:
    - Tree sap boiled down in Vermont
    flour:
    - Finely ground wheat for baking
    sugar:
    - White crystals refined from beet
    jam:
    - Strawberries boiled into a spread
    raisins:
    - Grapes dried in the sun
    prunes:
    - Plums dried until wrinkled
    tofu:
    - Pressed soybean curd
    popcorn:
    - Kernels that burst when heated
    chocolate:
    - Bars made from cacao
    tobacco:
    - Cured leaf for cigars
    caviar:
    - Salted sturgeon roe
    down:
    - Soft goose plumage for duvets
    turf:
    - Rolls of ready-grown lawn
    cut flowers:
    - Fresh stems for bouquets
- kind: large
  question: Which plant is this clue about?
  candidates:
  - apple
  - pear
  - orange
  - lemon
  - mango
  - banana
  - pineapple
  - coconut
  - date palm
  - avocado
  - strawberry
  - watermelon
  - grape
  - cherry
  - peach
  - olive
  - almond
  - peanut
  - tomato
  - potato
  - carrot
  - onion
  - garlic
  - cabbage
  - lettuce
  - cucumber
  - pumpkin
  - chilli
  - eggplant
  - asparagus
  - cassava
  - rice
  - wheat
  - maize
  - barley
  - oats
  - soybean
  - chickpea
  - sunflower
  - canola
  - cotton
  - coffee
  - tea
  - cocoa
  - sugarcane
  - vanilla
  - saffron
  - hops
  - alfalfa
  - bamboo
  examples:
    apple:
    - Picking Granny Smith and Fuji
    pear:
    - Conference and Bartlett are ready
    orange:
    - Navels and Valencias for juicing
    lemon:
    - Sour yellow citrus fruit
    mango:
    - Alphonso season has started
    banana:
    - Curved yellow fruit in bunches
    pineapple:
    - Spiky tropical fruit with leafy crown
    coconut:
    - Palm nuts split for copra
    date palm:
    - Medjool bunches at the oasis
    avocado:
    - Hass fruit for guacamole
    strawberry:
    - Red berries on plants with runners
    watermelon:
    - Huge striped fruit, juicy red inside
    grape:
    - Chardonnay bunches on the vine
    cherry:
    - Small Bing and Morello stone fruit
    peach:
    - Fuzzy-skinned juicy stone fruit
    olive:
    - Kalamata groves on the hillside
    almond:
    - The nut used for marzipan
    peanut:
    - Pods dug up for nut butter
    tomato:
    - Red fruit for ketchup
    potato:
    - Tubers grown for French fries
    carrot:
    - Long orange root vegetable
    onion:
    - Layered bulb that brings tears
    garlic:
    - Pungent bulb divided into cloves
    cabbage:
    - Firm heads for sauerkraut
    lettuce:
    - Iceberg and romaine for salads
    cucumber:
    - Long green fruit, pickled as gherkins
    pumpkin:
    - Carved into Halloween lanterns
    chilli:
    - Fiery habanero and cayenne pods
    eggplant:
    - Glossy purple brinjal
    asparagus:
    - Green spears cut each spring
    cassava:
    - Roots processed into tapioca
    rice:
    - Basmati in flooded paddies
    wheat:
    - Durum grown for pasta
    maize:
    - Cobs with silks and tassels
    barley:
    - Two-row grain for malting
    oats:
    - Rolled for breakfast porridge
    soybean:
    - Legume for tofu and miso
    chickpea:
    - The pulse used in hummus
    sunflower:
    - Tall, with giant yellow heads
    canola:
    - Oilseed rape in bloom
    cotton:
    - White bolls sent for ginning
    coffee:
    - Arabica roasted for espresso
    tea:
    - Leaves plucked for oolong
    cocoa:
    - Pods that give chocolate
    sugarcane:
    - Sweet stalks crushed for rum
    vanilla:
    - Orchid pods flavouring ice cream
    saffron:
    - Red threads from crocus flowers
    hops:
    - Cones that make beer bitter
    alfalfa:
    - Lucerne cut for fodder
    bamboo:
    - Giant hollow canes for scaffolding
