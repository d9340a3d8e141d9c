kind: sorting
question: What is this farmer's message about?
candidates:
  plant disease: Fungal, bacterial or viral infection of crops
  insect pest: Insects or their larvae attacking crops
  weeds: Unwanted plants competing with the crop
  soil and nutrients: Soil condition, fertility, fertiliser and deficiencies
  irrigation and water: Supplying water to fields, and watering equipment
  weather damage: Harm from storms, frost, heat or floods
  market and prices: Selling produce, buyers and what they pay
  livestock health: Illness, injury and treatment of farm animals
examples:
  plant disease:
    - Potato leaves have dark greasy patches with white fuzz underneath, spreading down the rows
    - Orange pustules all over the wheat flag leaf, the powder comes off on my sleeve
    - my casava leaves are twisted with yellow mosaic, can i still use the cuttings
    - Cut a wilting tomato stem and milky ooze streamed out in the glass
    - Sir paddy is showing eye shaped grey spots and neck turning black, which spray
    - Block 4 Chardonnay has a floury white coating on leaves and young berries.
    - Cocoa pods going brown then black and rotting on the tree, one after another
    - Some maize cobs have swollen grey galls that burst into black dust
    - Canola stems bleached and hollow with hard black sclerotia inside, about one in ten.
    - Is there a banana variety that resists Panama wilt? Lost half my mats
    - Olive-coloured scabby lesions on the apples again despite two rounds of captan.
    - onion seedlings rotting at the base and toppling in the tray, grey mould on them
  insect pest:
    - Caterpillars deep in the maize funnel, ragged holes and stuff like sawdust everywhere
    - Tiny green things clustered under my kale leaves, sticky, with ants running over them
    - Opened twenty cotton bolls today and six had pink larvae inside.
    - mangoes dropping early and full of maggots wen you cut them
    - A swarm of locusts landed this morning and is stripping our millet
    - Striped beetles and their red grubs have eaten the potato tops bare.
    - Clouds of little white flies rise whenever I shake the tomato plants
    - Brown hoppers at base of rice tillers, 30 per hill, pls advise
    - Codling moth traps caught fourteen this week in the pears. Time to spray?
    - Something bores a pinhole in each coffee berry, found a tiny black beetle within
    - Sweet potatoes are tunnelled all through by weevils, second season running
    - Thrips counts on the leeks have doubled since Monday's walk.
  weeds:
    - Purple flowered striga coming up all round my sorghum again, how to finish it
    - Blackgrass heads are standing above the wheat across the whole headland.
    - Palmer amaranth survived two passes of glyphosate and is taller than the beans
    - nutgrass keeps coming back in the onion beds however much we hoe
    - Thistles and docks are taking over the bottom paddock, mow or spray?
    - Some vine with white trumpet flowers is climbing and smothering my young raspberries
    - Which pre-emergent herbicide is safe to use in groundnut?
    - So much wild grass between the rows I cant even see my carrots
    - Volunteer sunflowers from last year are crowding out the lentils.
    - Barnyard grass outgrowing the paddy seedlings and no labour to pull it
    - Couch roots creeping in from the hedge and choking the strawberry patch
    - We slashed the lantana in March but it has resprouted among the tea bushes
  soil and nutrients:
    - Lab says pH 4.8 on the top field. How much lime per hectare?
    - how many bags of urea for top dressing one acre maize
    - Young corn is purple and stunted on the strip where we skipped the phosphate.
    - Spade hits a hard pan at 20 cm and the roots turn sideways
    - Can I use compost and poultry litter in place of DAP for cabbage?
    - My land is tired after ten years of cassava, how do I bring back fertility
    - Leaf analysis on the almonds came back low in zinc and boron.
    - Organic matter has dropped to 1.2 percent. Would a clover cover help build it?
    - Heavy sodic clay that sets like brick, is gypsum worth trying
    - which NPK blend is best for potatos at planting
    - Banana leaf edges yellowing, the officer says it lacks potash. Will wood ash do?
    - How deep should I take cores for testing, and how many per field?
  irrigation and water:
    - Half the drip emitters are blocked and the end of the line gets nothing
    - Borewell level has dropped, pump runs only twenty minutes then sucks air
    - When is our turn on the canal? Gate has been shut nine days
    - Centre pivot keeps losing pressure on the outer two spans.
    - how many litres per day should i give each young avocado tree
    - Thinking of switching from furrows to sprinklers for the lucerne. Any advice?
    - The pond liner is leaking, wont have enough stored for the vegetable beds
    - Our river pumping allocation has been cut by a third this season.
    - Is it better to water chillies early morning or in the evening
    - Solenoid valve on zone three stuck open and ran all night.
    - What size solar pump will lift from a 30 m well to my tomatoes?
    - Need help setting the timer so the greenhouse drippers run twice daily
  weather damage:
    - Hail shredded the tobacco in ten minutes yesterday, only stalks left
    - Minus four on Tuesday night and all the apricot blossom has turned brown.
    - cyclone knocked down 200 of our banana plants, who do we report to
    - River burst its banks after the downpour and swept away my bean crop
    - Three days at 45 degrees have scorched the grapes on the west side.
    - Gales ripped the cover off the polytunnel and snapped the cucumbers
    - Heavy wet snow broke the main limbs on about sixty olive trees.
    - Lightening struck the coconut grove last night, five palms burnt
    - Unseasonal rain and squalls flattened our wheat one week before harvest
    - Woke up to ice on the tea bushes, all the new flush is burnt
    - Dust storm sandblasted the cotton seedlings, looks like a replant.
    - A tornado went through the north quarter and left no corn standing.
  market and prices:
    - What is onion fetching at Lasalgaon mandi today per quintal?
    - Broker offers 2800 per bag for my maize, shud i accept or wait
    - Looking for a buyer for three tonnes of ripe pineapples next week
    - November soybean futures dropped again. Should I lock in half the crop?
    - The dairy is cutting what it pays us by two pence a litre.
    - Everyone harvested tomatoes at once and now a crate goes for almost nothing
    - Do exporters pay a premium for certified organic sesame?
    - How much did store lambs make at Thursday's auction?
    - Supermarket wants a twelve month supply contract for lettuce at a fixed rate
    - has the cocoa board announced the farmgate rate for this season
    - Would I earn more selling eggs direct in town than through the middleman?
    - Elevator is bidding forty cents under Chicago for corn this week.
  livestock health:
    - Cow has one hot swollen quarter and there are clots in the milk
    - my chikens have twisted necks and green droppings, five died since sunday
    - Several ewes are limping, and there's a foul smell between the claws.
    - Goat is off feed, left side blown up like a drum, help quickly
    - Piglets scouring at ten days old and getting weak
    - When should calves get their blackleg vaccine and the booster?
    - Buffalo drooling with blisters on the tongue and high fever since yesterday
    - Heifer calved two days ago and the afterbirth still hasn't come away.
    - Donkey has an open sore under the harness and pus is coming
    - Lambs have pale eyelids and swelling under the jaw. Which drench?
    - Our camel keeps coughing, thick discharge from nose and losing weight
    - Bull tore his leg on barbed wire, does it need stitches
