kind: large
question: Which bookkeeping category does this invoice line belong to?
candidates:
  - seed
  - fertiliser
  - lime
  - herbicides
  - fungicides
  - insecticides
  - animal feed
  - animal bedding
  - veterinary services
  - breeding and insemination
  - livestock purchases
  - shearing
  - fuel
  - lubricants
  - electricity
  - water charges
  - machinery repairs
  - machinery hire
  - tyres
  - hand tools
  - fencing
  - building repairs
  - field drainage
  - irrigation equipment
  - packaging
  - haulage
  - grain drying
  - wages
  - staff training
  - protective clothing
  - land rent
  - insurance
  - loan interest
  - accountancy fees
  - legal fees
  - phone and internet
  - advertising
  - laboratory testing
  - waste disposal
  - membership subscriptions
examples:
  seed: ["Hybrid maize, 12 bags of 80,000 kernels, germination 95 percent"]
  fertiliser: ["Granular urea 46% N, 8 x 600 kg bags"]
  herbicides: ["Glyphosate 360 g/L, 4 x 20 L drums for stubble spraying"]
  fungicides: ["Mancozeb 80 WP, 25 kg, for potato blight programme"]
  animal feed: ["Layers mash 17% protein, 40 sacks of 50 kg"]
  animal bedding: ["Dust-extracted wood shavings for calf pen floors, 60 bales"]
  veterinary services: ["Night call-out, caesarean on heifer, anaesthetic and sutures included"]
  breeding and insemination: ["Sexed Holstein semen, 20 straws, plus technician's visit"]
  livestock purchases: ["Lot 114, 25 Suffolk cross ewe lambs at 118 per head"]
  shearing: ["Clipping 340 ewes and rolling fleeces, at 1.80 each"]
  fuel: ["Red diesel, 2,000 litres, pumped into the yard tank"]
  electricity: ["Dairy meter, 4,310 kWh day rate plus standing charge"]
  machinery repairs: ["Strip baler gearbox, replace failed bearing, parts and workshop time"]
  machinery hire: ["Use of telehandler for five days, self-drive, returned Friday"]
  tyres: ["2 x Michelin 520/85 R38 rear radials, tubeless"]
  hand tools: ["Three hoes, two machetes, one spade and a pruning saw"]
  fencing: ["150 treated posts, 6 rolls barbed wire, 10 kg staples"]
  building repairs: ["Replace broken roof sheets and patch wall on the old barn"]
  irrigation equipment: ["Drip tape 16 mm, 3,000 m, with connectors and disc filter"]
  packaging: ["5,000 clear berry punnets with lids and 400 cardboard cartons"]
  haulage: ["Carriage of 28 t sugar beet, farm to factory, 64 km"]
  wages: ["Six pickers, week 32, 228 hours at the agreed hourly rate"]
  protective clothing: ["Nitrile gauntlets, spray coveralls and face shields, four sets"]
  land rent: ["Half-yearly payment to landlord for 18 ha river meadow"]
  insurance: ["Annual premium, hail and fire cover, policy renewed from March"]
  accountancy fees: ["Preparing year-end financial statements and filing the partnership tax return"]
  phone and internet: ["Office broadband and two mobile SIM plans for October"]
  advertising: ["Quarter-page in local newspaper promoting pick-your-own weekend, two insertions"]
  laboratory testing: ["Analysis of 12 soil samples for pH, P, K and Mg"]
  waste disposal: ["Collection and recycling of used silage wrap and empty drums"]
