# Model-written and model-labelled.
- kind: "sorting"
  language: "en"
  question: "Which field operation is described?"
  candidates:
    "tillage": "Turning or loosening soil before a crop"
    "sowing": "Putting seed or seedlings in the ground"
    "spraying": "Applying liquid pesticide to a crop"
    "harvesting": "Gathering the mature crop"
  examples:
    "tillage":
      - "Ploughed the river field eight inches deep today"
      - "Two passes with the disc harrow broke up the clods"
      - "oxen are turning the soil on the upper plot"
    "sowing":
      - "Drilled the winter barley this afternoon"
      - "We dropped two maize seeds in each hole"
      - "Transplanting paddy seedlings all week"
    "spraying":
      - "Put fungicide on the wheat with the boom before the wind rose"
      - "Went through the cotton with a knapsack of insecticide"
      - "Misted the vines with copper at dawn"
    "harvesting":
      - "The combine finished the last of the oats at midnight"
      - "picked forty baskets of ripe coffee"
      - "Lifting the maincrop potatoes tomorrow"
  none:
    - "Good morning, how is everyone?"
    - "What a goal in the last minute!"
    - "You have won a free phone, click here to claim"
    - "Sorry, wrong number"
    - "Shall we watch a film tonight?"
    - "My laptop keeps asking for a password"
    - "The vet dehorned six calves"
    - "Land rent is going up again next year"
    - "Our cooperative elected a new treasurer"
    - "Egg prices fell at the weekly market"
- kind: "sorting"
  language: "en"
  question: "Which animal is this message about?"
  candidates:
    "cattle": "Cows, bulls and calves"
    "poultry": "Chickens, ducks and other farm birds"
    "pigs": "Sows, boars and piglets"
    "sheep": "Ewes, rams and lambs"
    "bees": "Honey bees and their hives"
    "fish": "Fish raised in ponds or cages"
  examples:
    "cattle":
      - "The heifer calved on her own last night"
      - "Our Friesian bull has gone lame"
    "poultry":
      - "Layers are giving soft shelled eggs"
      - "day old chicks are huddling under the lamp"
    "pigs":
      - "The sow farrowed eleven this morning"
      - "When should I give piglets their iron shot?"
    "sheep":
      - "Shearing the ewes next Tuesday"
      - "Two lambs were rejected by their mother"
    "bees":
      - "The colony swarmed and took the old queen"
      - "Found varroa on the brood frames"
    "fish":
      - "Tilapia are gasping at the surface at dawn"
      - "How many catfish fingerlings for a small pond?"
  none:
    - "Happy birthday, have a lovely day"
    - "The tennis final starts at three"
    - "Cheap watches, today only, reply YES"
    - "Is this the dentist's office?"
    - "lol that video was so funny"
    - "My train is twenty minutes late"
    - "The wheat is ready to cut"
    - "Drip lines are blocked with lime scale"
    - "Which fertiliser is best for onions?"
    - "The plough needs new shares"
- kind: "sorting"
  language: "en"
  question: "Which weather event harmed the crop?"
  candidates:
    "drought": "A long lack of rain"
    "flood": "Water covering the land"
    "frost": "Freezing temperatures"
    "hail": "Falling lumps of ice"
  examples:
    "drought":
      - "No rain for nine weeks and the maize has shrivelled"
      - "The wet season never came and the millet dried up"
      - "Ground is cracked after a rainless summer, beans are dead"
    "flood":
      - "River burst its banks and the cabbages are submerged"
      - "paddy under a metre of water for six days"
      - "The whole onion field is a lake since the downpour"
    "frost":
      - "Minus four at dawn and the apricot blossom is black"
      - "Potato tops froze overnight"
      - "A late freeze killed the new vine shoots"
    "hail":
      - "Ice stones shredded the tobacco leaves"
      - "Apples all dented after ten minutes of hail"
      - "Pellets of ice as big as marbles stripped the soybeans"
  none:
    - "Hi, long time no see"
    - "Our team lost the cricket again"
    - "Earn thousands from home with this simple trick"
    - "Who is this? I don't have your number saved"
    - "Can you pick up the kids from school?"
    - "I finally learned that song on the guitar"
    - "Wild boar dug up the groundnuts"
    - "Need three more pickers for Saturday"
    - "The milking machine is due for a service"
    - "Where can I buy certified bean seed?"
- kind: "sorting"
  language: "en"
  question: "Which financial service does the farmer need?"
  candidates:
    "credit": "Borrowing money to be repaid later"
    "insurance": "Cover against losses in return for a premium"
    "subsidy": "Government grants and support payments"
    "savings": "Keeping money on deposit for later"
  examples:
    "credit":
      - "Can I borrow for seed and repay after harvest?"
      - "What interest would the bank charge on a tractor loan?"
      - "need an advance to buy two cows, will pay back monthly"
    "insurance":
      - "What is the premium to cover my orchard against hail?"
      - "I want to claim on my policy for the dead heifer"
      - "Is there cover that pays out if the rains fail?"
    "subsidy":
      - "How do I apply for the state fertiliser voucher?"
      - "Is there a government grant for solar pumps?"
      - "My area payment from the ministry has not come"
    "savings":
      - "I want to put my harvest money aside safely until planting"
      - "How do I open a deposit account for my milk earnings?"
      - "Can our growers' group save a little each week with you?"
  none:
    - "Good night, sleep well"
    - "Who won the basketball game?"
    - "Hot singles near you are waiting to chat"
    - "Oops, that was meant for my sister"
    - "This novel has a terrible ending"
    - "What time does the museum open?"
    - "My tomato leaves are curling upward"
    - "How far apart should I plant bananas?"
    - "The goat has had diarrhoea since Sunday"
    - "Best month to prune pear trees?"
- kind: "sorting"
  language: "en"
  question: "Which irrigation method is described?"
  candidates:
    "drip": "Slow delivery to each plant through emitters"
    "sprinkler": "Water sprayed through the air over the crop"
    "surface": "Water flowing over the ground in furrows or basins"
    "hand watering": "Water carried to plants in cans or buckets"
  examples:
    "drip":
      - "Each pepper plant has its own emitter giving two litres an hour"
      - "Laid perforated tape under the mulch to trickle water to the roots"
      - "drippers along the vine rows run every night"
    "sprinkler":
      - "The rain gun throws water forty metres over the potatoes"
      - "Centre pivot sprays the whole circle in two days"
      - "Rotating heads on risers shower the lettuce"
    "surface":
      - "We open the canal gate and let it run down the furrows"
      - "Each bunded basin is flooded in turn"
      - "Siphon tubes feed the channels between the cotton ridges"
    "hand watering":
      - "I carry two cans from the stream to the kale each evening"
      - "The children pour a bucket on every young tree"
      - "we fetch jerrycans and give each seedling a cupful"
  none:
    - "Thanks a lot, see you soon"
    - "He ran the marathon in under three hours"
    - "Your parcel is on hold, pay the fee at this link"
    - "Hello, is that the taxi company?"
    - "I am thinking of painting the bedroom blue"
    - "The wedding has been moved to June"
    - "Weevils have got into the stored maize"
    - "We sold the lambs at auction"
    - "The baler keeps snapping twine"
    - "A fox took four hens last night"
- kind: "sorting"
  language: "en"
  question: "Which kind of crop is this message about?"
  candidates:
    "cereals": "Grain crops such as wheat, rice and maize"
    "pulses": "Legumes grown for their dry seeds"
    "roots and tubers": "Crops grown for starchy underground parts"
    "tree fruit": "Fruit grown on orchard trees"
    "leafy vegetables": "Vegetables grown for their leaves"
    "fibre crops": "Plants grown for textile fibre"
  examples:
    "cereals":
      - "The barley is coming into ear"
      - "Our sorghum heads are filling well"
    "pulses":
      - "Chickpeas are podding early this year"
      - "When do I thresh the lentils?"
    "roots and tubers":
      - "Cassava is ready to dig after ten months"
      - "Staking the yams this week"
    "tree fruit":
      - "Thinning the peaches to get better size"
      - "mango trees flowered heavily this season"
    "leafy vegetables":
      - "The spinach bolted in the heat"
      - "Cutting the first lettuces on Friday"
    "fibre crops":
      - "Cotton bolls are starting to open"
      - "The jute is retting in the pond"
  none:
    - "Hey, are you free this evening?"
    - "That referee should be sent off himself"
    - "Limited offer: double your crypto in a day"
    - "I think you have the wrong person"
    - "My headphones stopped charging"
    - "The exam was harder than I expected"
    - "The cow has a swollen udder"
    - "Tractor clutch is slipping badly"
    - "We need new fence posts round the paddock"
    - "How do I register the farm's land title?"
