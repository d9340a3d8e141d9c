kind: yes-no
texts:
  - state: "I sowed the beans on Monday and they are already coming up."
    questions:
      - {question: "Have the beans been sown?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Have the beans started to emerge?", candidates: ["yes", "no"], gold: "yes"}
  - state: "The pump is fixed but we are still waiting for diesel."
    questions:
      - {question: "Has the pump been repaired?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Has the diesel arrived?", candidates: ["yes", "no"], gold: "no"}
  - state: "We have not sprayed the cotton yet because it is too windy."
    questions:
      - {question: "Has the cotton been sprayed?", candidates: ["yes", "no"], gold: "no"}
      - {question: "Is wind the reason for the delay?", candidates: ["yes", "no"], gold: "yes"}
  - state: "Sold six goats at Garissa market and kept the two pregnant ones."
    questions:
      - {question: "Did the farmer sell all the goats?", candidates: ["yes", "no"], gold: "no"}
      - {question: "Does the message mention sheep?", candidates: ["yes", "no"], gold: "no"}
  - state: "No rain for five weeks, but the sorghum still looks green and healthy."
    questions:
      - {question: "Has it rained in the past month?", candidates: ["yes", "no"], gold: "no"}
      - {question: "Is the sorghum doing well?", candidates: ["yes", "no"], gold: "yes"}
  - state: "Aphids on the lower leaves of the peppers, and plenty of ladybirds too."
    questions:
      - {question: "Were ladybirds seen?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Are the peppers free of aphids?", candidates: ["yes", "no"], gold: "no"}
  - state: "Vet came this morning and vaccinated all forty calves."
    questions:
      - {question: "Did the vet visit today?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Were any calves left unvaccinated?", candidates: ["yes", "no"], gold: "no"}
  - state: "my loan was refused so i will plant only one acre this year"
    questions:
      - {question: "Did the farmer get the loan?", candidates: ["yes", "no"], gold: "no"}
      - {question: "Does the message mention which crop will be planted?", candidates: ["yes", "no"], gold: "no"}
  - state: "Finished cutting the wheat yesterday, yield well above last year's."
    questions:
      - {question: "Is the wheat harvest complete?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Was the yield lower than last year?", candidates: ["yes", "no"], gold: "no"}
  - state: "The brown cow isn't eating, though she still drinks normally."
    questions:
      - {question: "Is the cow refusing food?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Is the cow drinking?", candidates: ["yes", "no"], gold: "yes"}
  - state: "Please call me back, I need advice on pruning my coffee."
    questions:
      - {question: "Is the sender asking to be phoned?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Does the message mention a pest?", candidates: ["yes", "no"], gold: "no"}
  - state: "Hail missed our orchard but wrecked the neighbour's cherries."
    questions:
      - {question: "Was the sender's orchard hit by hail?", candidates: ["yes", "no"], gold: "no"}
      - {question: "Did the neighbour suffer damage?", candidates: ["yes", "no"], gold: "yes"}
  - state: "We never use chemical fertiliser, only manure from our own cattle."
    questions:
      - {question: "Does this farm apply manure?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Does this farm use chemical fertiliser?", candidates: ["yes", "no"], gold: "no"}
  - state: "Ordered twenty bags of seed potato, only twelve were delivered."
    questions:
      - {question: "Was the delivery incomplete?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Does the message mention the price?", candidates: ["yes", "no"], gold: "no"}
  - state: "Tractor won't start, so my brother is ploughing with the oxen."
    questions:
      - {question: "Is the tractor working?", candidates: ["yes", "no"], gold: "no"}
      - {question: "Are animals being used for ploughing?", candidates: ["yes", "no"], gold: "yes"}
  - state: "Checked all ten traps in the vineyard and found no moths."
    questions:
      - {question: "Were the traps inspected?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Were any moths caught?", candidates: ["yes", "no"], gold: "no"}
  - state: "Milk is up three litres per cow since we moved them to clover."
    questions:
      - {question: "Has milk production increased?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Are the cows on clover now?", candidates: ["yes", "no"], gold: "yes"}
  - state: "The buyer collected the onions last week and still hasnt paid."
    questions:
      - {question: "Is it true that the farmer has not been paid?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Are the onions still awaiting collection?", candidates: ["yes", "no"], gold: "no"}
  - state: "Planning to transplant the rice next Friday if the canal opens."
    questions:
      - {question: "Has the rice already been transplanted?", candidates: ["yes", "no"], gold: "no"}
      - {question: "Does the message mention fertiliser?", candidates: ["yes", "no"], gold: "no"}
  - state: "A fox got into the henhouse overnight and killed nine layers."
    questions:
      - {question: "Did the farmer lose any birds?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Did the attack happen at night?", candidates: ["yes", "no"], gold: "yes"}
  - state: "Neither the maize nor the cowpeas germinated on the sandy plot."
    questions:
      - {question: "Did the cowpeas germinate?", candidates: ["yes", "no"], gold: "no"}
      - {question: "Did the maize fail to come up?", candidates: ["yes", "no"], gold: "yes"}
  - state: "Grain tested at 13 percent moisture, dry enough to go straight into store."
    questions:
      - {question: "Does the grain need more drying?", candidates: ["yes", "no"], gold: "no"}
      - {question: "Was the moisture measured?", candidates: ["yes", "no"], gold: "yes"}
  - state: "Blight is in the lower field only; the upper field is clean."
    questions:
      - {question: "Is the upper field unaffected by blight?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Are both fields infected?", candidates: ["yes", "no"], gold: "no"}
  - state: "We hired four women from the village to pick the tea."
    questions:
      - {question: "Did the farm take on workers?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Does the message mention the weather?", candidates: ["yes", "no"], gold: "no"}
  - state: "The well has not run dry, but the water tastes salty now."
    questions:
      - {question: "Is there still water in the well?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Has the taste of the water changed?", candidates: ["yes", "no"], gold: "yes"}
  - state: "Both ewes lambed safely last night without any help from us."
    questions:
      - {question: "Did the ewes need assistance?", candidates: ["yes", "no"], gold: "no"}
      - {question: "Is it true that the ewes have not lambed yet?", candidates: ["yes", "no"], gold: "no"}
  - state: "Avocado prices doubled this month, so we sold everything we had."
    questions:
      - {question: "Did avocado prices go up?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Is the farmer holding back some avocados?", candidates: ["yes", "no"], gold: "no"}
  - state: "I dont own this land, I rent it from my uncle."
    questions:
      - {question: "Is the sender a tenant?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Does the sender own the land?", candidates: ["yes", "no"], gold: "no"}
  - state: "Cattle broke through the fence and trampled the young cabbages."
    questions:
      - {question: "Was a crop damaged?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Did the fence keep the cattle out?", candidates: ["yes", "no"], gold: "no"}
  - state: "Soil samples went to the lab Tuesday, results are not back yet."
    questions:
      - {question: "Have the results been received?", candidates: ["yes", "no"], gold: "no"}
      - {question: "Does the message mention irrigation?", candidates: ["yes", "no"], gold: "no"}
