kind: sorting
question: What caused this loss after harvest?
candidates:
  rodents: Rats or mice eating or fouling produce
  storage insects: Beetles, moths or larvae infesting stored produce
  mould: Fungal growth on damp produce
  rough handling: Bruising, crushing or breakage from physical force
  chilling injury: Damage from being kept too cold
examples:
  rodents:
    - Bottom sacks gnawed open, with droppings like black rice all over the floor
    - Found a nest of shredded bag and pink hairless babies in the wheat
    - Tooth marks on the stored pumpkins and scurrying in the roof at night
    - something with a long tail ran out of the crib, cobs half eaten
  storage insects:
    - Cowpeas are full of neat round holes and tiny brown things crawling out
    - Silk webbing and small cream caterpillars across the top of the rice bin.
    - maize kernels hollowed out by weevils after three months in the granary
    - Probe traps in silo two are packed with lesser grain borer.
  mould:
    - Groundnuts bagged before they were dry now have a yellow-green powdery growth
    - Barley under the roof leak is caked, musty and covered in white threads.
    - Strawberries arrived wet, with grey fur spreading through the punnets
    - copra went black and fuzzy in the humid shed, buyer fears aflatoxin
  rough handling:
    - Loaders threw the melons onto the lorry and dozens split open
    - Tomatoes at the bottom were squashed because men sat on the sacks
    - Apples show dents and brown patches after being tipped into bins from a height.
    - Six trays of eggs cracked when the driver sped over potholes
  chilling injury:
    - Bananas turned dull grey and never ripened after the reefer ran at 6 C.
    - Cucumbers came out pitted and glassy after a week next to the ice
    - basil went black overnight in the fridge at two degrees
    - Mangoes shipped at the apple setting, just above freezing, arrived with scalded skin.
