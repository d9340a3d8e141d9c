# Model-written, for timing only. As in the paper's workload: 27 candidates, 2 warm-up texts and 32 timed ones.
question: What is the main subject of this field note?
candidates:
  cereal: Wheat, rice, maize and other grain crops.
  pulse: Beans, peas, lentils and other grain legumes.
  oilseed: Crops grown for the oil in their seed.
  fibre crop: Cotton, flax, jute and similar plants.
  root crop: Potato, cassava, yam and other underground crops.
  vegetable: Leaves, stems or fruits grown for the table.
  fruit: Orchard, vine and berry crops.
  forage: Grass and other plants grown as animal feed.
  timber: Trees managed for their wood.
  cattle: Cows and buffalo kept for milk, meat or work.
  small ruminant: Sheep and goats.
  pig: Swine of any age.
  poultry: Hens, ducks and other farmed birds.
  fish: Animals raised in ponds, tanks or cages.
  bee: Honey bees and managed pollinators.
  fertiliser: Mineral or organic sources of plant nutrients.
  pesticide: Products applied against pests, weeds or diseases.
  seed: Planting material and its quality.
  machinery: Tractors, implements and other equipment.
  building: Barns, stores, greenhouses and other structures.
  soil: The structure, chemistry and life of the ground.
  water: Irrigation, drainage and water supply.
  weather: Rain, wind, heat, frost and forecasts.
  labour: Workers, wages and working conditions.
  finance: Loans, insurance, grants and accounts.
  trade: Buyers, prices, contracts and transport.
  regulation: Laws, permits and inspections.
texts:
  - The winter barley on the north slope has started to tiller and looks even across the whole field.
  - Our borehole pump lifts less every week, and the lower paddocks have had nothing to drink since Monday.
  - Chickpeas sown after the late rains are flowering, but the pods on the heavier ground are mostly empty.
  - Sunflower heads are drying down well and the first sample tested at forty-two per cent oil.
  - Cotton bolls opened early this year, so picking will begin in the river block at the end of the month.
  - We lifted a trial row of cassava and found the roots smaller than last season, though free of rot.
  - The cabbages transplanted in March have hearted up and should be ready to cut within ten days.
  - Mango trees by the road set heavily and several branches now need props to keep them from breaking.
  - Second-cut lucerne was baled dry on Tuesday, and the regrowth is already a hand high.
  - The eucalyptus stand is due for thinning, with roughly one stem in three marked for poles.
  - Two heifers calved overnight without help and both are letting their calves suckle.
  - The ewes came off the hill in good condition and will go to the ram in a fortnight.
  - The sow in the end pen farrowed eleven, and the smallest two have been moved to a foster mother.
  - Egg numbers fell by a fifth after the lighting timer failed in the layer house.
  - Tilapia in the second pond come up gasping at dawn and have almost stopped taking pellets.
  - Three hives swarmed last week, and we caught one colony in the hedge behind the orchard.
  - The urea delivered on Friday had caked in the bags and would not run through the spreader.
  - The new fungicide needs a longer interval before harvest than the one we used last year.
  - Only six in ten of the saved groundnut kernels sprouted on damp cloth after a week.
  - The baler snapped a shear bolt twice this morning and the knotter is missing on one side.
  - Wind lifted four sheets off the grain store roof, and a rafter over the door has cracked.
  - A hard pan at twenty centimetres is turning the roots sideways across most of the lower field.
  - The canal gate will be opened only on alternate days until the reservoir recovers.
  - A ground frost is forecast for Thursday night, followed by a week of dry easterly wind.
  - We need eight more pickers from next Monday and can offer lodging on the farm.
  - The bank has agreed to defer this quarter's repayment until the harvest has been sold.
  - A buyer from the coast offered a better price, provided that we deliver and grade the onions ourselves.
  - The inspector asked for spray records going back three years before renewing the certificate.
  - Rice in the nursery bed is at the four-leaf stage and ready for transplanting.
  - Sweet potato vines have closed over the ridges, and the first tubers are beginning to swell.
  - The goats are browsing further from the kraal now that the nearest bushes are stripped.
  - Compost from last autumn has cooled and will go on the vegetable beds before planting.
  - Hail on Sunday afternoon lasted ten minutes and left drifts along the western fence.
  - The cooperative will collect milk twice daily once the new road has been surfaced.
# Asked of one long text.
questions:
  - Does the report mention a cereal crop?
  - Is any animal said to be ill?
  - Was fertiliser spread?
  - Did a machine break down?
  - Is water short anywhere on the farm?
  - Has anything been harvested?
  - Does the writer name a price?
  - Is a loan or grant discussed?
  - Were extra workers hired?
  - Has an inspector visited?
  - Is frost expected?
  - Was a field sprayed?
  - Does a building need repair?
  - Are bees kept?
  - Has the soil been tested?
  - Is seed quality in doubt?
  - Does the farm raise fish?
  - Were trees felled or planted?
  - Is a buyer waiting for a delivery?
  - Should an adviser call this week?
exam:
  Which nutrient is most likely lacking when the older leaves of maize turn yellow from the tip along the midrib?: [Nitrogen, Iron, Calcium, Boron]
  What is the main purpose of liming an acid soil?: [To raise its pH, To add organic matter, To kill weed seeds, To improve its colour]
  A legume is included in a cereal rotation chiefly because it: [fixes nitrogen from the air, needs no water in summer, shades the following crop, lowers the water table]
  Late blight of potato spreads fastest in weather that is: [cool and wet, hot and dry, cold and windy, bright and frosty]
  Which part of a ruminant's stomach holds most of the microbes that digest fibre?: [The rumen, The abomasum, The omasum, The duodenum]
  Why should a calf receive colostrum within a few hours of birth?: [Its gut absorbs antibodies only for a short time, It cannot swallow water until the second day, The cow stops making milk otherwise, It prevents horns from growing]
  Drip irrigation saves water compared with flooding mainly by reducing: [evaporation and run-off, transpiration, photosynthesis, root growth]
  Grain for long storage should first be dried to a moisture content of about: [13 per cent, 25 per cent, 35 per cent, 50 per cent]
  Which practice best limits erosion on a sloping field?: [Ploughing along the contour, Burning the stubble, Leaving the soil bare over winter, Removing the hedges]
  In integrated pest management, spraying is justified when: [pest numbers pass the economic threshold, the first insect is seen, a neighbour has sprayed, the calendar says so]
  Hybrid seed is usually bought afresh each season because its offspring: [vary and yield less, never germinate, attract more birds, need twice the rain]
  Which soil texture holds the most water at field capacity?: [Clay, Coarse sand, Gravel, Loamy sand]
  Fish in a fertilised pond are most at risk from low oxygen: [just before dawn, at midday, in mid-afternoon, at sunset]
  What does a germination test measure?: [The share of seeds that grow into normal seedlings, The weight of a thousand seeds, The oil content of a seed lot, The number of weed species present]
  Silage keeps because bacteria turn plant sugars into: [lactic acid, starch, ammonia, cellulose]
  A fruit grower grafts a variety onto a rootstock in order to: [keep the variety true and control vigour, produce seedless fruit every year, avoid all need for pruning, change the colour of the blossom]
  Hens lay fewer eggs in winter unless they are given extra: [hours of light, grit, perches, salt]
  Repeated use of one herbicide on the same field is likely to select for: [resistant weeds, deeper roots in the crop, more earthworms, earlier flowering]
  Which of these is a fixed cost on an arable farm?: [Rent for the land, Seed, Fertiliser, Fuel for drying grain]
  Rice paddies are puddled before transplanting to: [slow the loss of water through the soil, warm the seedbed, add phosphorus, drive out rats]
  Winter wheat will not flower until it has been through a period of: [cold, drought, shade, flooding]
  The withdrawal period of a veterinary medicine is the time: [before milk or meat may be sold, that the bottle keeps once opened, between two doses, needed for the fever to fall]
  Compost heats up in its first weeks because of: [microbial respiration, sunlight on the heap, friction during turning, evaporation]
  A compacted layer just below plough depth is best broken by: [subsoiling when the ground is dry, rolling after rain, heavier grazing, more frequent irrigation]
