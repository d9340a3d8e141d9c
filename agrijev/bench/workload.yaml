# A model-written stand-in for the paper's workload, for timing only: 27 candidates, 2 warm-up texts and 32 timed ones.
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
