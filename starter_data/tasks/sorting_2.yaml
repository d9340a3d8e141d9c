# Model-written and model-labelled training tasks.
- kind: sorting
  question: Which condition does the dairy vet's note suggest?
  candidates:
    mastitis: udder infection
    milk fever: low calcium after calving
    bloat: gas trapped in the rumen
    lameness: painful feet or legs
    pneumonia: lung infection
    scours: diarrhoea
    retained placenta: afterbirth not expelled
    pinkeye: eye infection
    ringworm: fungal skin patches
  examples:
    mastitis:
    - Rear quarter hot and hard, clots in milk
    - Swollen teat giving watery flakes, cell count soaring
    milk fever:
    - Fresh cow down, cold ears, rose after calcium
    - Calved yesterday, now cannot stand, neck in an S
    bloat:
    - Left flank tight as a drum after clover
    - Passed a tube and gas rushed out
    lameness:
    - Limping badly, ulcer on the sole
    - Won't put weight on her left hind
    pneumonia:
    - Calf coughing, feverish and breathing fast
    - Crackles in the chest with thick nasal discharge
    scours:
    - Calf passing watery yellow dung, eyes sunken
    - Tails soaked with runny manure in the nursery
    retained placenta:
    - Membranes still hanging two days after calving
    - She never cleansed and the afterbirth smells
    pinkeye:
    - Cloudy cornea, tears running down the face
    - Heifer squints and avoids sunlight, one eye white
    ringworm:
    - Round grey hairless patches on the neck
    - Crusty bald circles spreading among the yearlings
- kind: sorting
  question: Which part of poultry keeping does this concern?
  candidates:
    incubation: hatching eggs
    brooding: keeping young chicks warm
    lighting: day length and brightness
    ventilation: air exchange in the house
    litter: floor bedding
    vaccination: immunising birds
    biosecurity: keeping infection off the farm
    nutrition: what birds eat
    egg grading: sorting eggs for sale
  examples:
    incubation:
    - Candled at day seven, most are developing
    - Stop turning the eggs on day eighteen
    brooding:
    - Day-olds are huddling under the heat lamp
    - Lower the hover temperature as the chicks feather
    lighting:
    - Timer gives the layers sixteen hours of day
    - Dimmed the bulbs to ten lux
    ventilation:
    - Opened the curtains and ran both fans
    - Air is stuffy, inlets need widening
    litter:
    - Shavings are caked and need replacing
    - Spread fresh rice husks over the floor
    vaccination:
    - Gave Newcastle eye drops to the flock
    - Marek's jab is done at the hatchery
    biosecurity:
    - Visitors must dip boots and wear overalls
    - All lorries get disinfected at the gate
    nutrition:
    - Switched from grower mash to layer pellets
    - Ration needs more protein and oyster shell
    egg grading:
    - Over 63 grams goes in the large carton
    - Separated jumbos from mediums before boxing
- kind: sorting
  question: What forestry work is being recorded?
  candidates:
    planting: establishing young trees
    thinning: removing some trees to favour others
    clear felling: cutting the entire stand
    inventory: measuring the stand
    fire prevention: reducing wildfire risk
    log transport: moving cut timber
    seed collection: gathering seed for nurseries
    resin tapping: collecting sap from living trees
  examples:
    planting:
    - Put in 2,000 spruce seedlings on the slope
    - Crew dibbled teak saplings at three metres
    thinning:
    - Took every third pine to give the rest room
    - Removed suppressed stems, leaving the best 600 standing
    clear felling:
    - Whole compartment cut, not one tree left
    - All twelve hectares were logged to bare stumps
    inventory:
    - Recorded diameters and heights in twenty plots
    - Cruised the block to estimate standing volume
    fire prevention:
    - Cleared a bare strip to stop any blaze
    - Removed ladder fuels before the dry season
    log transport:
    - Skidder dragged the stems to the landing
    - Six truckloads hauled to the sawmill
    seed collection:
    - Climbers gathered cones from the best firs
    - Bagged acorns beneath the selected oaks
    resin tapping:
    - Scored the pine bark and hung cups
    - Scraped gum from the cut faces into barrels
- kind: sorting
  question: Which greenhouse setting needs attention?
  candidates:
    temperature: how warm the air is
    humidity: moisture in the air
    light: brightness reaching plants
    carbon dioxide: gas needed for photosynthesis
    nutrient strength: salt concentration of the feed
    acidity: pH of the root zone
  examples:
    temperature:
    - Dropped to four degrees inside overnight
    - Thermometer hit 41 by lunchtime
    - Peppers are chilled near the north wall
    humidity:
    - Condensation drips from the roof every morning
    - RH stays above 95 percent
    - Air is so dry the cuttings need fogging
    light:
    - Seedlings stretching in the gloom
    - Dirty glass blocks a third of the sun
    - Only six moles of PAR a day
    carbon dioxide:
    - CO2 falls to 250 ppm by noon
    - Enrichment gas stopped and photosynthesis slowed
    - With vents shut the crop depletes its CO2
    nutrient strength:
    - Drain EC has climbed to six
    - Feed solution is far too dilute
    - Conductivity in the slabs keeps creeping up
    acidity:
    - Tank pH drifted to 7.8
    - Solution turned too sour for the lettuce
    - Root zone is much too alkaline
- kind: sorting
  question: Judge the soil type from the description.
  candidates:
    sand: coarse, gritty and quick draining
    clay: sticky when wet, hard when dry
    silt: smooth and floury
    loam: balanced crumbly mixture
    peat: dark spongy organic matter
    chalk: shallow, white and alkaline
  examples:
    sand:
    - Runs through my fingers like a beach
    - Gritty, won't form a ball even when wet
    - Coarse loose grains, dry an hour after rain
    clay:
    - Rolls into a long shiny ribbon
    - Sticks to boots and bakes into bricks
    - You could make pots from this field
    silt:
    - Feels like flour when dry, not sticky wet
    - Silky river deposit with no grit
    - Soapy smooth between fingers but won't ribbon
    loam:
    - Crumbly, an even mix of coarse and fine
    - Neither heavy nor light, breaks into lovely crumbs
    - Some grit, some stickiness, well balanced and friable
    peat:
    - Black and spongy, full of old moss
    - Drained bog ground that burns when dry
    - Almost all plant fibre, bounces underfoot
    chalk:
    - White lumps everywhere, fizzes with vinegar
    - Thin alkaline ground over soft white rock
    - Plough turns up pale limy pieces on the downs
- kind: sorting
  question: What form of land degradation is reported?
  candidates:
    gully erosion: deep channels cut by runoff
    wind erosion: soil blown away
    landslide: a slope collapses
    bank erosion: rivers eat field edges
    salinisation: salt builds up
    compaction: soil pressed hard
    acidification: falling soil pH
    contamination: toxic substances in soil
  examples:
    gully erosion:
    - A ravine two metres deep now splits the field
    - Runoff carved a trench the tractor cannot cross
    wind erosion:
    - Topsoil left in a brown cloud on Tuesday's gale
    - Dust drifts have buried the fence
    landslide:
    - The whole hillside slipped onto the road
    - Three terraces slumped downhill in one night
    bank erosion:
    - The river takes a metre of meadow yearly
    - Stream undercut the edge and our fence fell in
    salinisation:
    - White crust spreads over the irrigated plots
    - Ground tastes salty and only samphire grows
    compaction:
    - Heavy trailers left a pan roots can't penetrate
    - Spade bounces off where the wheels ran
    acidification:
    - Years of ammonium dropped the pH to 4.3
    - Ground gets more sour each year without lime
    contamination:
    - Mine waste left lead in the paddocks
    - Leaked diesel has soaked the corner plot
- kind: sorting
  question: On what basis does the speaker use the land?
  candidates:
    purchased: bought and owned outright
    inherited: passed down in the family
    cash lease: fixed money rent
    sharecropping: owner takes part of the harvest
    communal: shared by the community
    squatting: occupied without permission
  examples:
    purchased:
    - We paid the seller and hold the deed
    - Bought these ten acres at auction
    - The plot became mine when the sale closed
    inherited:
    - Father left me this field in his will
    - It came to us when grandmother died
    - I am the fifth generation heir here
    cash lease:
    - I pay the owner 200 an acre yearly
    - Rent is due each January whatever the yield
    - Five-year tenancy at a fixed sum
    sharecropping:
    - Landlord takes half of whatever we grow
    - One sack in three goes to the owner
    - We split the crop sixty-forty with the landlady
    communal:
    - Every village household grazes there by custom
    - The pasture belongs to the whole clan
    - All commoners may turn sheep onto the moor
    squatting:
    - We just moved in, the owner doesn't know
    - I plant the railway's strip without any consent
    - Nobody allowed us, we simply cleared the vacant estate
- kind: sorting
  question: Route this farm worker's message to the right queue.
  candidates:
    Queue K: wages and deductions
    Queue B: time off and holidays
    Queue T: worker housing
    Queue M: visas and work permits
    Queue R: bullying and harassment
    Queue F: job applications
  examples:
    Queue K:
    - My envelope was short by two days
    - What is the rate per bin?
    - Why was thirty taken off my payslip?
    Queue B:
    - May I go home for my sister's wedding?
    - I'd like the first week of June free
    - How many vacation days have I left?
    Queue T:
    - The bunkhouse roof leaks on my bed
    - Eight of us sleep in one caravan
    - No hot shower in our dormitory
    Queue M:
    - My seasonal papers expire next month
    - The embassy needs a sponsor letter
    - Immigration asked for my passport and contract
    Queue R:
    - The foreman keeps insulting and threatening me
    - A supervisor touches the women on our line
    - They mock my accent every single day
    Queue F:
    - Do you need more pickers this season?
    - My cousin drives tractors and seeks work
    - Attached is my CV for the herdsman vacancy
- kind: sorting
  question: What is the tone of this review?
  candidates:
    positive: pleased overall
    negative: displeased overall
    neutral: factual with no opinion
    mixed: both praise and criticism
  examples:
    positive:
    - Every seed came up, buying again
    - Best boots I've had in thirty years
    - Not one complaint about this pump
    - The adviser really knew her stuff
    - Never regretted joining this group
    negative:
    - Money thrown away, handle snapped first day
    - I wouldn't give this feed to a rat
    - Wonderful, another delivery three weeks late
    - Not worth half what they charge
    - Never again will I use this contractor
    neutral:
    - The bag weighs twenty-five kilos
    - Collected the order on Tuesday
    - It comes in green or black
    - We use it on the lower field
    - The depot opens at eight
    mixed:
    - Great yield but the flavour is awful
    - Friendly staff, shame about the prices
    - Slow to arrive, though it works beautifully
    - Love the design, hate the weight
    - Sturdy netting, yet horrible to put up
- kind: sorting
  question: In which section of the farming paper does this belong?
  candidates:
    politics: government and legislation
    science: new research findings
    obituaries: notices of deaths
    events: upcoming shows and fairs
    jobs: vacancies
    property: farms for sale
    recipes: cooking ideas
    crime: theft and court cases
    letters: readers' own views
  examples:
    politics:
    - Senate passes farm bill after late vote
    - Agriculture minister faces no-confidence motion
    science:
    - Geneticists map the full oat genome
    - Study reveals how roots sense gravity
    obituaries:
    - Noted Jersey breeder Ann Holt dies at 91
    - Funeral Friday for beloved auctioneer
    events:
    - County show opens its gates this Saturday
    - Book now for the June ploughing match
    jobs:
    - Shepherd wanted, cottage provided, start in March
    - Estate seeks experienced orchard manager
    property:
    - Two hundred acres with farmhouse on the market
    - Hill holding offered in three lots
    recipes:
    - Five ways to bake with rhubarb
    - Slow-cook this mutton stew for Sunday
    crime:
    - Rustlers jailed for stealing ninety ewes
    - Police hunt gang after quad bike raids
    letters:
    - Sir, your last editorial was plain wrong
    - Dear editor, I must disagree with Mr Patel
- kind: sorting
  question: Who most likely wrote this?
  candidates:
    veterinarian: treats animals
    agronomist: advises on crops
    banker: lends money
    haulier: transports goods
    inspector: checks legal compliance
    shopper: buys food for home
    student: is studying agriculture
    landlord: rents land out
    journalist: reports the news
  examples:
    veterinarian:
    - I stitched the wound and prescribed antibiotics for the mare
    - Performed a caesarean on your heifer tonight
    agronomist:
    - Having walked your wheat, I recommend a second nitrogen split
    - My advice is a lower seed rate for your canola
    banker:
    - We have approved your overdraft at nine percent
    - Our credit committee needs more collateral from you
    haulier:
    - I'm parked at your gate with the trailer, where do I unload?
    - Two more drops, then my lorry reaches you
    inspector:
    - Your premises breach regulation 12, notice is hereby served
    - I found three violations during today's official visit
    shopper:
    - Got your jam at the supermarket, my kids adore it
    - Can I freeze the sausages I bought for dinner?
    student:
    - May I interview you for my thesis?
    - My professor says I need a placement before exams
    landlord:
    - Your rent on my meadow rises in April
    - As my tenant you must keep the hedges trimmed
    journalist:
    - Can I quote you in tomorrow's edition?
    - I'm covering the protest for our radio bulletin
- kind: sorting
  question: Which season does this diary entry come from?
  candidates:
    spring: new growth after the cold
    summer: the hottest, longest days
    autumn: leaf fall and late harvest
    winter: the coldest, shortest days
  examples:
    spring:
    - Cherry blossom out and first lambs in the meadow
    - Snow gone at last, buds are bursting
    - Swallows are back and daffodils line the lane
    - Days lengthening, ground finally warm enough to sow
    summer:
    - Making hay in the heat until ten at night
    - Longest day, cattle crowd into the shade
    - School holidays and scorching sun, picking peaches
    - Another heatwave, sweet corn is head high
    autumn:
    - Leaves turning gold as we press the cider
    - Pumpkins gathered, nights drawing in
    - Acorns dropping and swallows gathering to leave
    - Raked fallen leaves after the last apples
    winter:
    - Broke thick ice on the troughs again
    - Dark by four, snowdrifts block the yard
    - Shortest day, trees bare, all stock housed
    - Blizzard and minus twenty, nothing grows
- kind: sorting
  question: At which stage of the supply chain is this happening?
  candidates:
    input supply: providing seed and materials to farms
    production: growing crops on the farm
    processing: turning produce into products
    transport: moving goods between places
    customs: border clearance
    retail: selling to the public
    consumption: eating the food
    recycling: reusing discarded material
  examples:
    input supply:
    - Agro-dealer stocks up on hybrid seed for growers
    - Fertiliser depot issues bags to farmers
    production:
    - Growers are staking their tomato plants
    - The family tends two hectares of groundnuts
    processing:
    - The factory boils tomatoes into paste
    - Rollers grind the wheat into flour
    transport:
    - Refrigerated trucks are on the highway north
    - The barge carries soybeans downriver
    customs:
    - Border officers are checking the import declaration
    - Consignment awaits tariff payment before entry
    retail:
    - Staff stack yoghurt on supermarket shelves
    - The corner grocer weighs onions for a customer
    consumption:
    - The family shares rice at supper
    - Pupils ate the beans for lunch
    recycling:
    - Kitchen scraps are collected for the digester
    - Used cartons get pulped into new board
- kind: sorting
  question: What kind of evidence backs the claim?
  candidates:
    controlled trial: replicated comparison of treatments
    survey: many people were asked
    personal experience: the speaker's own observation
    hearsay: second-hand talk
    laboratory analysis: samples measured with instruments
    computer model: simulated prediction
  examples:
    controlled trial:
    - Randomised plots with four replicates showed a gain
    - Treated strips beat untreated controls at six sites
    - Pens were assigned by lot to each diet
    survey:
    - Of 600 growers polled, most prefer it
    - Questionnaires from ninety households show rising use
    - Seven in ten respondents said it pays
    personal experience:
    - It worked on my own farm last year
    - I've seen it myself in my goats
    - My beans did better when I tried it
    hearsay:
    - Someone at the bar said it doubles yield
    - Rumour has it the stuff works
    - My cousin heard that from a neighbour
    laboratory analysis:
    - Chromatography detected residue in the sample
    - PCR on the swab came back positive
    - The assay measured twelve percent protein
    computer model:
    - Simulations project lower yields by 2050
    - The software predicts gains under three scenarios
    - A virtual crop run suggests earlier sowing
- kind: sorting
  question: What does the phrase in double brackets refer to?
  candidates:
    animal: a living farm creature
    feed: food given to animals
    quantity: a weight, volume or count
    money: a sum of currency
  examples:
    animal:
    - Gave [[the calves]] six kilos of bran for 90 rupees
    - Paid $40 for two bales of hay for [[the pony]]
    - '[[Our hens]] ate one sack of mash costing 800 shillings'
    - Spent £15 on ten litres of whey for [[the pigs]]
    feed:
    - Gave the calves six kilos of [[bran]] for 90 rupees
    - Paid $40 for two bales of [[hay]] for the pony
    - Our hens ate one sack of [[mash]] costing 800 shillings
    - Spent £15 on ten litres of [[whey]] for the pigs
    quantity:
    - Gave the calves [[six kilos]] of bran for 90 rupees
    - Paid $40 for [[two bales]] of hay for the pony
    - Our hens ate [[one sack]] of mash costing 800 shillings
    - Spent £15 on [[ten litres]] of whey for the pigs
    money:
    - Gave the calves six kilos of bran for [[90 rupees]]
    - Paid [[$40]] for two bales of hay for the pony
    - Our hens ate one sack of mash costing [[800 shillings]]
    - Spent [[£15]] on ten litres of whey for the pigs
- kind: sorting
  question: Which weather event is described?
  candidates:
    hail: falling balls of ice
    frost: freezing on a cold night
    drought: a long lack of rain
    flood: water covering land
    gale: very strong wind
    heatwave: days of extreme heat
    lightning: electrical strike
    fog: low cloud limiting sight
    none of these: no listed weather event
  examples:
    hail:
    - Ice stones like marbles shredded the vines
    - Frozen pellets bounced off the roof and dented apples
    frost:
    - Minus three at dawn, grass white and crisp
    - Clear still night froze the blossom black
    drought:
    - Not a drop has fallen in five months
    - Second failed rainy season, dams are empty
    flood:
    - River burst and the meadows are submerged
    - We reached the barn by boat
    gale:
    - Gusts tore the plastic off the tunnel
    - It blew so hard the shed roof flew
    heatwave:
    - Sixth day running above forty degrees
    - Record highs all week, even nights are sweltering
    lightning:
    - A bolt split the oak in the paddock
    - One flash and a bang killed three cows
    fog:
    - Couldn't see the gate from ten paces
    - Thick grey mist sat in the valley until noon
    none of these:
    - Pleasant mild day with a few clouds
    - The accountant visits on Wednesday
