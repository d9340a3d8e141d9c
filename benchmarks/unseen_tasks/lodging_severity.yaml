kind: levels
question: How much of the crop has fallen over?
ordered: true
candidates:
  none: The whole crop is standing upright
  slight: A few plants or small patches are down
  moderate: Roughly a third to a half is down
  severe: Most or all of the crop is down
examples:
  none:
    - Walked the barley after the gale and every stem is still upright.
    - not one maize plant fell, even along the windy edge
    - Paddy is heavy with grain but standing straight from bund to bund
    - Drone pictures show no flattened or leaning wheat anywhere in the field.
    - Expected the oats to be flat, but nothing has gone over at all
  slight:
    - One patch the size of a pickup is flat by the gate, rest is fine
    - About three percent of the wheat has gone over, just on the overlaps.
    - only a handful of sorghum plants toppled in the whole acre
    - The odd sunflower is lying down here and there, otherwise all upright.
    - Rice is standing well apart from a few hills in one corner
  moderate:
    - Around 40 percent of the barley is on the ground after Sunday's storm.
    - nearly half my paddy has fallen, the other part still ok
    - Four of our ten hectares of oats are lying flat.
    - Roughly one corn stalk in three has gone over across the field
    - The eastern half of the rye went down, the western half stayed up
  severe:
    - Whole field looks like a roller went over it, nothing left upright
    - Ninety percent of the wheat is flat and the combine can't lift it.
    - after the typhoon almost all our rice is lying in the mud
    - Only a thin strip by the hedge is still standing, everything else collapsed.
    - Hardly a cane left upright anywhere on the twelve acres
