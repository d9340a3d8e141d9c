# Model-written and model-labelled training tasks.
- kind: long-text
  texts:
  - state: Advisory visit to Wanjiru Farm, Nyeri, on Tuesday 14 May. Mrs Wanjiru farms three acres that she inherited from her mother. Coffee takes up two acres, and the rest is under beans and napier grass for her two cows. The coffee was pruned in February and has flowered well. I found leaf rust on about one bush in ten, all in the shaded corner by the stream. There was no sign of berry borer. She has not sprayed this season because the shop had run out of copper. The beans were sown late and are only now flowering, but look healthy. Manure from the cows is composted and goes to the coffee; she buys no mineral fertiliser. Water for the house and the animals comes from a roof tank, and none of the crops is irrigated. Her son Daniel helps at weekends, and four pickers are hired at harvest. All cherry is delivered to the cooperative, which paid her late last year. I advised her to thin the shade trees first and to spray only if the rust spreads. She agreed, and asked about a loan for a third cow, which I will raise with the savings group. My next visit is planned for July, when we will take soil samples.
    questions:
    - question: Was leaf rust found?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Was berry borer found?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Has she gone without spraying this season?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Are any crops irrigated?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Did she accept the advice?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Does the report mention chickens?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Which crop covers the most land?
      candidates:
      - beans
      - coffee
      - napier grass
      - maize
      gold: coffee
    - question: How did she get the land?
      candidates:
      - bought it
      - rents it
      - inherited it
      gold: inherited it
    - question: Who buys the cherry?
      candidates:
      - the cooperative
      - an exporter
      - a roadside trader
      - neighbours
      gold: the cooperative
    - question: What should she do first?
      candidates:
      - spray copper
      - uproot bushes
      - apply urea
      - reduce shade
      - irrigate
      gold: reduce shade
    - question: What does she want credit for?
      candidates:
      - a tank
      - livestock
      - school fees
      - land
      gold: livestock
    - question: When is the next visit?
      candidates:
      - February
      - May
      - July
      - October
      gold: July
  - state: Veterinary report for Brynglas, a hill farm with 420 ewes. The owner, Mr Pugh, rang on Sunday evening after finding three lambs dead in the river meadow. I attended on Monday morning. The remaining lambs in that group were thin and scouring, while those on the top pasture were thriving. The ewes showed no signs of illness. I opened one carcass and found large numbers of worms in the gut; the liver and lungs were normal. Dung samples have gone to the laboratory and the results are expected on Friday. The lambs had been vaccinated against clostridial disease in April but had never been drenched. The river meadow has carried lambs every spring for six years. We dosed all eighty lambs in the group by mouth and moved them to a field that was cut for silage and has not been grazed this year. Five weak lambs were brought into the barn for fluids. No antibiotics were given. Treated lambs must not go for slaughter for fourteen days. Mr Pugh's daughter will weigh the group weekly and send me the figures. For next year I recommend putting cattle on the river meadow instead of sheep. The bill will be sent at the end of the month.
    questions:
    - question: Were the ewes ill?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Was a carcass examined?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Are the laboratory results back?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Had the lambs been vaccinated?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Were the lambs treated without antibiotics?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: May treated lambs be slaughtered next week?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: What most likely killed the lambs?
      candidates:
      - pneumonia
      - dog attack
      - gut parasites
      - poisoning
      - cold
      gold: gut parasites
    - question: When did the vet attend?
      candidates:
      - Sunday
      - Monday
      - Friday
      gold: Monday
    - question: How many lambs died?
      candidates:
      - three
      - five
      - fourteen
      - eighty
      gold: three
    - question: Where were the weak lambs taken?
      candidates:
      - top pasture
      - the surgery
      - river meadow
      - the barn
      gold: the barn
    - question: Who will monitor weights?
      candidates:
      - the vet
      - the owner's daughter
      - a neighbour
      gold: the owner's daughter
    - question: Which animals should graze the meadow next year?
      candidates:
      - lambs
      - horses
      - cattle
      - goats
      gold: cattle
  - state: 'Minutes of the Santa Rosa Cocoa Growers'' general meeting, held in the school hall because the warehouse roof is being repaired. Sixty-two of the ninety members attended, enough for a quorum. The chair, Elena Quispe, reported that deliveries rose from 110 to 135 tonnes. Most of the crop went to a chocolate maker in Belgium, and the remainder was sold in Lima. The organic audit was passed with no findings. The treasurer, Jorge Huaman, said that the bank loan has been fully repaid and that a surplus remains. Members discussed three uses for it: a truck, a solar dryer or a cash bonus. The dryer won with forty votes, and building will begin in August. A proposal to raise the annual membership fee was rejected. Several members from the upper valley complained that collection days are announced too late. The secretary, Ana Flores, will now send a text message a week ahead. Seven new growers were admitted, five of them women, and nobody resigned. The nursery has 3,000 grafted seedlings ready, which members may collect free of charge. No elections were held, as the board''s term runs for another year. The meeting closed at four with a shared meal.'
    questions:
    - question: Was there a quorum?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Does the cooperative still owe the bank?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Will the membership fee go up?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Did deliveries increase?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Can members get seedlings without paying?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Was a new board elected?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Where was the meeting held?
      candidates:
      - warehouse
      - church
      - school
      - nursery
      gold: school
    - question: What will the surplus pay for?
      candidates:
      - a truck
      - a dryer
      - a bonus
      - an audit
      gold: a dryer
    - question: Who looks after the finances?
      candidates:
      - Elena Quispe
      - Jorge Huaman
      - Ana Flores
      gold: Jorge Huaman
    - question: Where did most of the crop go?
      candidates:
      - Belgium
      - Lima
      - Japan
      - Canada
      - Switzerland
      gold: Belgium
    - question: What did members complain about?
      candidates:
      - low prices
      - rude staff
      - short notice
      - false weights
      gold: short notice
    - question: How many growers joined?
      candidates:
      - five
      - seven
      - forty
      - ninety
      gold: seven
  - state: Monthly report from the Meghna fish farm, written by the manager, Farid Hossain. We operate four ponds. Ponds A and B hold tilapia, pond C holds carp, and pond D is empty while its bank is rebuilt. On the ninth, after three cloudy days, oxygen in pond B fell sharply before dawn and about two hundred fish died. The night guard noticed fish gasping and started the aerator, which prevented a larger loss. The fisheries officer examined some of the dead fish and found no disease. The other ponds were not affected. We stopped feeding pond B for two days and replaced a quarter of its water from the tubewell. Since then appetite has returned to normal. The carp were harvested in part on the twentieth, giving 900 kilos, all sold live to a wholesaler from Dhaka, who paid the same day. Pellets have become dearer again, but we have not changed supplier. Herons remain a nuisance, although there has been no theft since the lights were put up. The farm has no insurance. Next month we intend to buy a second aerator and, once the bank is finished, to stock pond D with prawns for the first time. Staff numbers are unchanged at five, and all wages are paid up to date.
    questions:
    - question: Was disease found in the dead fish?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Did pond A escape the fish kill?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Has the wholesaler paid?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Did the farm switch feed supplier?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is the farm uninsured?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Has the farm raised prawns before?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Which pond is empty?
      candidates:
      - pond A
      - pond B
      - pond C
      - pond D
      gold: pond D
    - question: Why did fish die?
      candidates:
      - lack of oxygen
      - poison
      - herons
      - cold
      - hunger
      gold: lack of oxygen
    - question: Who noticed the trouble first?
      candidates:
      - the manager
      - the fisheries officer
      - the guard
      - the wholesaler
      gold: the guard
    - question: How were the carp sold?
      candidates:
      - frozen
      - smoked
      - alive
      gold: alive
    - question: What happened to feed prices?
      candidates:
      - rose
      - fell
      - stayed the same
      gold: rose
    - question: What will be bought next month?
      candidates:
      - a boat
      - lights
      - an aerator
      - a net
      gold: an aerator
  - state: Season notes from Kestrel Ridge Orchard, Tasmania. We grow twelve hectares of apples, four of cherries and a small block of pears. Spring began badly with a frost in October that took about half of the cherry blossom. The apples flowered later and were untouched. We hired thirty hives from a beekeeper, as we keep no bees of our own, and fruit set was heavy enough that the apples had to be thinned by hand. Summer was dry, but the dam never fell below half, and the drip system ran every second night. Nets kept birds off the cherries. There was no hail. Picking started in January with a crew of eighteen, mostly backpackers, who camped on the property and were paid by the hour. One picker sprained a wrist falling from a ladder and was back within a week. The cherries were flown to Singapore at the best price we have ever had. Apples went to a supermarket chain, and the pears were all sold at our own gate. We are not certified organic and have no plans to convert. This winter we will pull out the pears, which no longer pay, and plant more cherries there. A frost fan has been ordered but will not arrive until September. Overall the year ended with a modest profit.
    questions:
    - question: Did frost damage the apples?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Does the orchard own beehives?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Was anyone injured?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Was the season free of hail?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Has the frost fan been delivered?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Did the orchard make money?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Which fruit was exported?
      candidates:
      - apples
      - cherries
      - pears
      gold: cherries
    - question: How were pickers paid?
      candidates:
      - per bin
      - hourly
      - a share of the crop
      - monthly salary
      gold: hourly
    - question: How is the orchard watered?
      candidates:
      - sprinklers
      - furrows
      - drip
      - rain only
      gold: drip
    - question: What protected fruit from birds?
      candidates:
      - gas guns
      - falcons
      - scarecrows
      - netting
      - dogs
      gold: netting
    - question: Which trees will be removed?
      candidates:
      - apples
      - cherries
      - pears
      - plums
      gold: pears
    - question: Who were most of the pickers?
      candidates:
      - travellers
      - relatives
      - local pupils
      - retired people
      gold: travellers
  - state: Field day summary, Tamale demonstration site. Forty-five farmers came on Saturday, more than half of them women, and the talks were given in Dagbani. The site compares four sorghum plots sown on the same day in June with the same variety. The first plot received nothing, the second compost, the third mineral fertiliser, and the fourth both compost and fertiliser. The fourth gave the most grain and the first the least. Compost alone gave the best return on money spent, since the materials cost almost nothing. No plot was irrigated, and a dry spell of three weeks in August slowed all of them. Striga appeared only in the untreated plot. Birds were kept off by a watchman, and no pesticide was used. In discussion, farmers said that the main obstacle to composting is carrying it to distant fields, as few households own a cart. Nobody doubted that it works. The officer, Mr Alhassan, showed how to build and turn a heap, and each visitor took home a picture leaflet. Seed was not handed out. Twelve farmers volunteered to repeat the comparison on their own land. The district has promised two donkey carts for sharing, though they have not yet been bought. Next year the site will test groundnuts.
    questions:
    - question: Was the same variety used in every plot?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Were pesticides applied?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Were women the majority of visitors?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Did visitors receive seed?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Will some farmers try it themselves?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Does the summary give the price of sorghum?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Which treatment yielded most?
      candidates:
      - nothing
      - compost
      - fertiliser
      - compost and fertiliser
      gold: compost and fertiliser
    - question: Which treatment gave the best return on spending?
      candidates:
      - compost
      - fertiliser
      - compost and fertiliser
      gold: compost
    - question: What is the main obstacle to composting?
      candidates:
      - smell
      - transport
      - doubt
      - lack of water
      - cost of materials
      gold: transport
    - question: In which month was the dry spell?
      candidates:
      - June
      - July
      - August
      - October
      gold: August
    - question: What did visitors take home?
      candidates:
      - a hoe
      - a cart
      - a leaflet
      - fertiliser
      gold: a leaflet
    - question: Which crop will be tested next?
      candidates:
      - maize
      - rice
      - sorghum
      - cowpeas
      - groundnuts
      gold: groundnuts
