# Model-written and model-labelled training tasks.
- kind: yes-no
  language: en
  pairs:
    - ["Are the leaves yellow?", "no spots, no curling, leaves just gone yellow", "spots and curling, but leaves not gone yellow"]
    - ["The coffee has been picked.", "there isn't a cherry left to pick, all at the factory", "there isn't a cherry picked yet, no labour"]
    - ["Did the graft take?", "doubted the mango scion would take, but it's shooting", "was sure the mango scion would take, but it's dried black"]
    - ["Were the sheep not sheared?", "shearer cancelled so they're still in full wool", "shearer didn't cancel so they're out of their wool"]
    - ["Does the farmer use hybrid seed?", "I plant nothing but hybrids", "I plant anything but hybrids"]
    - ["The fence kept the elephants out.", "Since the fence no elephant has got in.", "Despite the fence no night passes without an elephant getting in."]
    - ["Is the silage safe to feed?", "sweet smell, no heating, no mould", "putrid smell, no cover, blue mould"]
    - ["Did the farm make a profit?", "not a great year but we cleared 8k after costs", "not a bad crop but we fell 8k short of costs"]
    - ["The mare has not foaled.", "any day now, she's waxing but no foal", "foal on the ground, no help needed"]
    - ["Was the nursery watered?", "Asha remembered to water the nursery", "Asha was told to water the nursery and neglected to"]
    - ["Does the sender want to be called back?", "dont text, ring me about the seedlings", "dont ring, text me about the seedlings"]
    - ["Is the farmer unable to get diesel?", "every pump in town is out of diesel, came home empty", "no queue for diesel in town, came home full"]
    - ["The drip lines are blocked.", "flushing did nothing to clear the emitters", "flushing left nothing clogging the emitters"]
    - ["Did she go to the field day?", "if I hadnt gone to the field day I'd never have seen the new beans", "if I had gone to the field day I'd have seen the new beans"]
- kind: yes-no
  language: en
  pairs:
    - ["Was bird flu confirmed?", "Swabs negative for Newcastle, positive for H5N1.", "Swabs positive for Newcastle, negative for H5N1."]
    - ["Exports are allowed.", "The ministry has lifted its ban on rice exports.", "The ministry has declined to lift its ban on rice exports."]
    - ["Did mulch reduce evaporation?", "Mulch cut evaporation by 30% without affecting yield.", "Mulch raised yield by 30% without affecting evaporation."]
    - ["Can tenants apply?", "The grant is not limited to owners; tenants qualify too.", "The grant is not open to anyone other than owners."]
    - ["The product is not toxic to bees.", "No harm to honeybees was seen at any dose.", "No dose was harmless to honeybees."]
    - ["Was the dam built?", "After years without funds the dam was completed in 2021.", "The dam, due for completion in 2021, never left the drawing board."]
    - ["Does the inspector need to act now?", "slurry is pouring into the brook and nobody is stopping it", "slurry never reached the brook and the leak is fixed"]
    - ["Did the cross produce no seed?", "All 200 pollinated florets aborted.", "Not all 200 pollinated florets aborted; 31 set seed."]
    - ["The herd is free of TB.", "whole herd tested, no reactors", "whole herd tested, no fewer than six reactors"]
    - ["Did the price of wheat go up?", "Wheat gained 3% though volumes did not.", "Wheat was tipped to gain 3% but did not move."]
    - ["Were women included in the survey?", "Women were not excluded and made up 40% of respondents.", "Women make up 40% of growers but were not interviewed."]
    - ["The company used the banned fumigant.", "Records leave no doubt that it used methyl bromide.", "Records leave no doubt that it avoided methyl bromide and all other fumigants."]
    - ["Is the variety tolerant of drought?", "Yield was unaffected by six weeks without rain.", "It was unable to survive two weeks without rain."]
    - ["Is the complaint serious?", "your feed had glass in it and 4 cows are dead, not a joke", "your feed bag logo is a bit crooked, not a big deal"]
- kind: multi-label
  language: en
  question: "Which systems of the tractor need attention?"
  candidates: {"Engine": "Combustion, fuel and cooling.", "Hydraulics": "Lift, rams, hoses and spool valves.", "Electrics": "Battery, lights and wiring.", "Transmission": "Clutch and gearbox.", "Tyres": "Punctures, wear and rims.", "Brakes": "Stopping and parking."}
  labelled:
    - ["blowing blue smoke and the 3 point linkage sinks under load", ["Engine", "Hydraulics"]]
    - ["motor's sweet, but jumps out of 3rd and headlamps dead", ["Transmission", "Electrics"]]
    - ["rear left flat, pedal goes to the floor and she wont stop", ["Tyres", "Brakes"]]
    - ["boils over, alternator not charging, clutch slipping. old Swaraj", ["Engine", "Electrics", "Transmission"]]
    - ["no leaks no faults, just want a valuation", []]
    - ["loader hose burst", ["Hydraulics"]]
    - ["not the battery, injectors are shot", ["Engine"]]
    - ["fronts are bald + tipping ram weeping oil", ["Tyres", "Hydraulics"]]
    - ["handbrake wont hold, grinds going into reverse, fuses keep blowing", ["Brakes", "Transmission", "Electrics"]]
    - ["new tyres last month. mice chewed the loom", ["Electrics"]]
    - ["seat cover is torn", []]
- kind: multi-label
  language: en
  question: "Which traits do the farmers praise in the variety?"
  candidates: {"yield": "Gives a large harvest.", "earliness": "Matures quickly.", "taste": "Good to eat.", "disease resistance": "Escapes infection.", "drought tolerance": "Copes with dry spells.", "shelf life": "Keeps well after harvest."}
  labelled:
    - ["ready in 70 days and so sweet the children steal it", ["earliness", "taste"]]
    - ["not tasty but fills the granary and never gets mosaic", ["yield", "disease resistance"]]
    - ["stayed green when rains stopped, tubers still firm after 5 months in store", ["drought tolerance", "shelf life"]]
    - ["late, bitter, rots fast. wont plant again", []]
    - ["double the sacks, first to ripen, lovely aroma when cooked", ["yield", "earliness", "taste"]]
    - ["Harvest is poor. Only good thing is no wilt", ["disease resistance"]]
    - ["needs hardly any water and rust doesnt touch it", ["drought tolerance", "disease resistance"]]
    - ["tomatoes last 3 wks on the stall", ["shelf life"]]
    - ["heavy bunches, and we cut two months before the local one", ["yield", "earliness"]]
    - ["we like the purple flowers", []]
    - ["dies in a dry year but makes the best ugali", ["taste"]]
- kind: multi-label
  language: en
  question: "Which conservation practices are in use on the farm?"
  candidates: ["No-till", "Cover crops", "Crop rotation", "Agroforestry", "Terracing", "Rainwater harvesting", "Composting"]
  labelled:
    - ["havent ploughed in 10 yrs, rye and vetch over winter", ["No-till", "Cover crops"]]
    - ["grevillea between the coffee, on bench steps cut in the hill", ["Agroforestry", "Terracing"]]
    - ["corn then beans then wheat. gave up on cover crops", ["Crop rotation"]]
    - ["roof gutters fill a tank, peels and dung rot down in a heap for the beds", ["Rainwater harvesting", "Composting"]]
    - ["plan to try direct drilling someday, for now plough and maize every yr", []]
    - ["direct drill everything, never same crop twice running, phacelia between cash crops", ["No-till", "Crop rotation", "Cover crops"]]
    - ["farm pond catches monsoon runoff; poplar rows through the wheat", ["Rainwater harvesting", "Agroforestry"]]
    - ["no terraces here its flat. we do have worm bins", ["Composting"]]
    - ["stone walled level steps up the slope, potatoes one year, barley the next, then beans", ["Terracing", "Crop rotation"]]
    - ["bought a new quad", []]
- kind: multi-label
  language: en
  question: "What does the resident report to the council?"
  candidates: {"road damage": "Potholes and broken paving.", "lighting": "Street lamps out or faulty.", "waste": "Missed bins or dumped rubbish.", "drains": "Blocked gullies or sewers.", "parking": "Vehicles left where they should not be.", "trees": "Fallen or overgrown branches."}
  labelled:
    - ["crater outside no 14 and the lamp's out so u cant see it", ["road damage", "lighting"]]
    - ["bins were collected fine but a van is across my drive again", ["parking"]]
    - ["mattress dumped in the lane, manhole overflowing, oak limb down", ["waste", "drains", "trees"]]
    - ["thanks for fixing the pothole", []]
    - ["cars all over the double yellows so the dustcart skipped us", ["parking", "waste"]]
    - ["grate clogged, water pooling and tarmac breaking up", ["drains", "road damage"]]
    - ["lights work ok, its the sycamore thats grown right over them", ["trees"]]
    - ["whole street dark since friday + fly tipping by the garages", ["lighting", "waste"]]
    - ["when does the library open", []]
    - ["sewage backing up in the alley", ["drains"]]
- kind: levels
  ordered: true
  language: en
  question: "How satisfied is the customer?"
  candidates: {"1 - furious": "Strongly dissatisfied.", "2 - let down": "Mildly dissatisfied.", "3 - mixed": "Indifferent, or good and bad in balance.", "4 - pleased": "Satisfied, without great enthusiasm.", "5 - delighted": "Could not be happier."}
  examples:
    "1 - furious": ["NEVER again. broke day one and they hung up on me", "wow great service, only 9 weeks to send the wrong thing. scam", "zero stars if i could", "not fit for a dog, disgusting"]
    "2 - let down": ["bit flimsy for the money", "not as nice as the last pair sadly", "wanted to love it, dont quite", "works but slower than id hoped, shame"]
    "3 - mixed": ["its a cable. neither good nor bad", "nice screen, weak battery, evens out", "average i guess", "dont love it dont hate it"]
    "4 - pleased": ["no complaints, does the job well", "pretty good, tiny scuff on the box", "not bad at all for 12 quid", "comfy enough, glad i got them"]
    "5 - delighted": ["cannot fault it, best thing ive ever bought!!", "obsessed. ordering 3 more", "never had service this good, absolute legends", "blew me away 10/10"]
- kind: mention
  language: en
  question: "What does the marked term refer to in this breeding report?"
  candidates: {"Population": "A set of lines or accessions under study.", "Marker": "A DNA marker or type of marker.", "Chromosome": "A chromosome or its arm.", "Wild relative": "An undomesticated species related to a crop.", "Abiotic stress": "A harmful non-living condition.", "Institution": "A research body, genebank or company.", "Statistic": "An estimated quantity from the analysis."}
  examples:
    "Population": ["[[180 RILs]] were genotyped with SSRs at ICRISAT under terminal drought.", "In the [[BC2F3 families]], heritability of yield under salinity was 0.6.", "we grew out [[the F2s]] behind the shed"]
    "Marker": ["180 RILs were genotyped with [[SSRs]] at ICRISAT under terminal drought.", "[[Xgwm261]] maps to 2DS with a LOD score of 9.", "lab ran [[KASP SNPs]] on our seedlings"]
    "Chromosome": ["Xgwm261 maps to [[2DS]] with a LOD score of 9.", "CIMMYT moved heat tolerance from Aegilops tauschii onto [[7D]]."]
    "Wild relative": ["CIMMYT moved heat tolerance from [[Aegilops tauschii]] onto 7D.", "someone crossed his sweetcorn with [[teosinte]] for fun", "[[Oryza rufipogon]] held at IRRI survives submergence."]
    "Abiotic stress": ["180 RILs were genotyped with SSRs at ICRISAT under [[terminal drought]].", "In the BC2F3 families, heritability of yield under [[salinity]] was 0.6.", "Oryza rufipogon held at IRRI survives [[submergence]]."]
    "Institution": ["180 RILs were genotyped with SSRs at [[ICRISAT]] under terminal drought.", "[[CIMMYT]] moved heat tolerance from Aegilops tauschii onto 7D.", "got the seed from [[KWS]]"]
    "Statistic": ["In the BC2F3 families, [[heritability]] of yield under salinity was 0.6.", "Xgwm261 maps to 2DS with a [[LOD score]] of 9."]
  none: ["The RILs were attacked by [[pod borer]].", "we grew out the F2s behind [[the shed]]"]
- kind: mention
  language: en
  question: "What is the highlighted phrase?"
  candidates: {"nutrient": "An element that plants need.", "fertiliser": "A product that supplies nutrients.", "contaminant": "A harmful substance in soil or food.", "plant part": "An organ or tissue of a plant.", "symptom": "A visible sign of disorder.", "soil layer": "A horizon or depth of the profile."}
  examples:
    "nutrient": ["Lack of [[magnesium]] causes interveinal chlorosis in older leaves.", "Superphosphate supplies [[P]] but adds cadmium to the topsoil.", "tomatoes got black bottoms, short of [[calcium]] apparently"]
    "fertiliser": ["[[Superphosphate]] supplies P but adds cadmium to the topsoil.", "gave them [[calcium nitrate]] and the tip burn stopped", "[[bone meal]] for the roots, nan always said"]
    "contaminant": ["Superphosphate supplies P but adds [[cadmium]] to the topsoil.", "[[Arsenic]] from the Bt horizon accumulated in the grain.", "allotment has [[lead]] in the subsoil"]
    "plant part": ["Lack of magnesium causes interveinal chlorosis in [[older leaves]].", "bone meal for the [[roots]], nan always said", "Nitrate was measured in [[petioles]]."]
    "symptom": ["Lack of magnesium causes [[interveinal chlorosis]] in older leaves.", "tomatoes got [[black bottoms]], short of calcium apparently", "gave them calcium nitrate and the [[tip burn]] stopped"]
    "soil layer": ["Superphosphate supplies P but adds cadmium to the [[topsoil]].", "Arsenic from the [[Bt horizon]] accumulated in the grain.", "Most potassium stayed in [[the upper 10 cm]]."]
  none: ["bone meal for the roots, [[nan]] always said", "Zinc was measured with a [[spectrometer]]."]
