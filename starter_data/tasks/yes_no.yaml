# Model-written and model-labelled training tasks.
- kind: yes-no
  texts:
  - state: We sowed the millet yesterday after good rain.
    questions:
    - question: Has the millet been planted?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Did it rain?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: The vet came but did not vaccinate the calves.
    questions:
    - question: Did the vet visit?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Were the calves vaccinated?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: No eggs from the ducks since Sunday.
    questions:
    - question: Are the ducks laying?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is the message about goats?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Sold three goats to pay school fees.
    questions:
    - question: Were animals bought?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Was the money for education?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: The canal has been dry for two weeks.
    questions:
    - question: Is the canal without water?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Is water flowing in the canal?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: My wife runs the dairy while I teach in town.
    questions:
    - question: Does the writer have an off-farm job?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Is the writer married?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Sprayed the mangoes at dawn wearing mask and gloves.
    questions:
    - question: Was protective gear worn?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Is the product named?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Fertiliser arrived, but the seed still hasn't.
    questions:
    - question: Has the seed been delivered?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Has the fertiliser been delivered?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Hail missed us and hit the next village.
    questions:
    - question: Was the writer's farm hit?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Does the text mention a loan?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: I repaid the last instalment on Monday.
    questions:
    - question: Is the debt cleared?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Does the writer still owe instalments?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Ewe 41 had twins, both up and sucking.
    questions:
    - question: Were two lambs born?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Are the lambs alive?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: We plan to dig a pond next year.
    questions:
    - question: Is the pond already dug?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is a cost given?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Onion prices doubled since March.
    questions:
    - question: Have onions become cheaper?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Did prices rise?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Neither bull tested positive for TB.
    questions:
    - question: Did any bull test positive?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Were the bulls tested?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Please call me, my buffalo stopped eating.
    questions:
    - question: Does the sender want a phone call?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Is the buffalo off her feed?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Picked forty crates of peppers with six workers.
    questions:
    - question: Were more than ten workers involved?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Was the crop tomatoes?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: We never use herbicide, only hoes.
    questions:
    - question: Is weeding done without chemicals?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Do they apply herbicide?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: The buyer paid cash on the spot.
    questions:
    - question: Was the sale on credit?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Has the seller been paid?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Fox got in, but all the hens survived.
    questions:
    - question: Did a predator enter?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Did the flock escape without deaths?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Training is postponed until further notice.
    questions:
    - question: Is a new date given?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Will the training go ahead as scheduled?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Rented two more acres from my aunt.
    questions:
    - question: Is the landowner a relative?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Did the writer buy the land?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Cassava cuttings are free for members only.
    questions:
    - question: Can non-members get them free?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Do members get them without paying?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Solar panels now power our borehole.
    questions:
    - question: Is renewable energy used?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Does the farm have a borehole?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: The sow hasn't farrowed yet.
    questions:
    - question: Have the piglets been born?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is her breed stated?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Frost killed the beans but spared the peas.
    questions:
    - question: Did the peas die?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Did the beans die?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Thanks, the new seed germinated beautifully.
    questions:
    - question: Is the sender pleased?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Is this a complaint?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: I can't attend, my truck is being borrowed.
    questions:
    - question: Will the sender be absent?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Is a reason given?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Moved the cattle uphill before the river rose.
    questions:
    - question: Were the cattle left by the river?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is the herd size given?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Honey yield fell from thirty kilos to twelve.
    questions:
    - question: Did production drop?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Is the current yield thirty kilos?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: The orchard isn't insured against hail.
    questions:
    - question: Is there hail cover?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Does the orchard lack hail insurance?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Grace pruned the coffee while Peter fetched water.
    questions:
    - question: Did Grace do the pruning?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Did Peter carry water?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: If it stays dry we will cut hay Friday.
    questions:
    - question: Has the hay been cut?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is the plan independent of weather?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: All tanks except number three were cleaned.
    questions:
    - question: Was tank three cleaned?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Was a tank left uncleaned?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: The inspector found nothing wrong in the packhouse.
    questions:
    - question: Was there an inspection?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Were faults found?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Our tilapia reached 400 grams in six months.
    questions:
    - question: Is this about fish?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Is a weight reported?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Bought a second-hand plough from a neighbour.
    questions:
    - question: Is the plough brand new?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is the price mentioned?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Nobody turned up to pick the grapes.
    questions:
    - question: Did pickers arrive?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Was there a labour problem?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Lime was spread on the east field only.
    questions:
    - question: Did the east field get lime?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Did the west field get lime?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: We no longer keep turkeys.
    questions:
    - question: Did they once keep turkeys?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Have they stopped keeping turkeys?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: The subsidy application was turned down.
    questions:
    - question: Was the application approved?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is the reason for the decision stated?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Milk is collected twice daily in summer.
    questions:
    - question: Is summer collection weekly?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is a season mentioned?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Don't graze the paddock until Thursday.
    questions:
    - question: Is this an instruction?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Is grazing allowed before Thursday?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: My daughter grafted fifty avocado seedlings today.
    questions:
    - question: Did a family member do the work?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Were at least twenty seedlings grafted?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Leaves look healthy, no spots or insects.
    questions:
    - question: Were insects seen?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Do the leaves look diseased?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: The bridge collapsed so the lorry turned back.
    questions:
    - question: Did the lorry get through?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Was the route blocked?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Wheat outyielded barley on our farm this year.
    questions:
    - question: Did wheat do better than barley?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Are oats mentioned?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: She farms without any hired help.
    questions:
    - question: Does she employ no workers?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Is the farmer a woman?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: I nearly sold the mule but changed my mind.
    questions:
    - question: Was the mule sold?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is the mule's age given?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Soil samples went to the lab; results are pending.
    questions:
    - question: Are the results known?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Were samples sent?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Thieves took the pump during the night.
    questions:
    - question: Was something stolen?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Did it happen in daylight?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: The heifer is not lame any more.
    questions:
    - question: Has the heifer recovered?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Was she lame earlier?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: We grow tea on a steep hillside in Kericho.
    questions:
    - question: Is the land flat?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Does the writer mention irrigation?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Order ten rolls of netting, not twelve.
    questions:
    - question: Are twelve rolls wanted?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Are ten rolls wanted?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: The co-op elected Mrs Banda as treasurer.
    questions:
    - question: Is a person named?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Was she made chairperson?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Rice was transplanted late because the monsoon lagged.
    questions:
    - question: Was transplanting delayed?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Was weather the cause?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Not one seedling survived the goats.
    questions:
    - question: Did some seedlings survive?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Were rabbits to blame?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Our cheese won first prize at the fair.
    questions:
    - question: Did the cheese win an award?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Does the text say it is goat cheese?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Gate was left unlocked, yet no sheep strayed.
    questions:
    - question: Was the gate locked?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Did all the sheep stay in?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Can I mix these two fungicides together?
    questions:
    - question: Is the sender asking a question?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Does it involve crop chemicals?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: The well water is too salty to drink.
    questions:
    - question: Is the water drinkable?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is the well's depth given?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Harvest finished a week ahead of schedule.
    questions:
    - question: Was the harvest late?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is harvesting over?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: I haven't missed a single loan payment.
    questions:
    - question: Has every payment been made?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Is the writer in arrears?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Bees are busy on the sunflowers this morning.
    questions:
    - question: Are pollinators active?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Is a crop named?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: My neighbour irrigates, but I cannot afford to.
    questions:
    - question: Does the writer irrigate?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is the neighbour's crop named?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Switched from cotton to sesame this season.
    questions:
    - question: Is sesame the current crop?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Are they still growing cotton?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: The shop is shut on Sundays and holidays.
    questions:
    - question: Can I shop there on Sunday?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is it true that it doesn't open on holidays?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Luis cut his hand and went to the clinic.
    questions:
    - question: Was someone injured?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Did he seek medical care?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Forecast says no rain for ten days.
    questions:
    - question: Is rain expected this week?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Does the forecast mention wind?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Compost heap is steaming and smells sweet.
    questions:
    - question: Does the heap smell foul?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is the heap warm?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Twenty of our hundred chicks died overnight.
    questions:
    - question: Did most chicks survive?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Is the cause of death stated?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: The contract was never signed by the mill.
    questions:
    - question: Is the mill's signature missing?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Does the text mention a contract?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Camels are watered every fourth day.
    questions:
    - question: Do the camels drink daily?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is this about horses?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: We export all our vanilla to France.
    questions:
    - question: Is the vanilla sold abroad?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Is any of it sold locally?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Weeds are bad, although the maize isn't suffering yet.
    questions:
    - question: Is the maize suffering?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Are weeds present?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Sorry, I will bring your ladder back tomorrow.
    questions:
    - question: Is the sender apologising?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Does the ladder belong to someone else?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: The greenhouse is unheated all winter.
    questions:
    - question: Is heating used in winter?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Does the text say what grows inside?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Planted oaks along the boundary as a windbreak.
    questions:
    - question: Were the trees planted for fruit?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Were trees planted?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Only the youngest calf has a cough.
    questions:
    - question: Is a calf unwell?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Are all the calves coughing?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: I wouldn't recommend this variety to anyone.
    questions:
    - question: Is the writer unhappy with the variety?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Is an opinion expressed?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: The auction starts at nine in Dodge City.
    questions:
    - question: Does the auction start at noon?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is an entry fee mentioned?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Drip lines cut our water use by half.
    questions:
    - question: Was water saved?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Did water use increase?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Father refuses to sell the lower meadow.
    questions:
    - question: Is father willing to sell?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is father unwilling to part with the meadow?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: We milk by hand and sell to neighbours.
    questions:
    - question: Is milking manual?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Are the customers local?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Potatoes are still in the ground, too wet to lift.
    questions:
    - question: Have the potatoes been harvested?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is drought the problem?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: The ram was borrowed, not bought.
    questions:
    - question: Was the ram purchased?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is the ram on loan?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Snails appeared after we flooded the paddy.
    questions:
    - question: Was the paddy flooded first?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Is any treatment described?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: None of the workers lacks a permit.
    questions:
    - question: Do all workers have permits?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Is it true that nobody is missing a permit?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Almond bloom is two weeks away.
    questions:
    - question: Are the almonds flowering now?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is frost mentioned?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Got 32 shillings a litre, same as last month.
    questions:
    - question: Is the price unchanged?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Did the price fall?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: The adviser promised to come but never did.
    questions:
    - question: Did the adviser visit?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Was a promise broken?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Our women's group bought a shared thresher.
    questions:
    - question: Is the thresher jointly owned?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Was equipment acquired?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: These seeds are untreated and not certified.
    questions:
    - question: Are the seeds certified?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Have the seeds been treated?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Stubble was ploughed in rather than burned.
    questions:
    - question: Was the stubble burned?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Was the field ploughed?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Need five pickers from Monday, meals provided.
    questions:
    - question: Is this a job offer?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Is the wage stated?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: The mare is due to foal in April.
    questions:
    - question: Is the mare pregnant?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Is a month mentioned?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: I doubt the lentils will recover.
    questions:
    - question: Is the writer optimistic?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is the field size given?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Power was out, so the generator ran the fans.
    questions:
    - question: Did the fans have backup power?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Was mains electricity available?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: We didn't lose any fish in the storm.
    questions:
    - question: Were fish lost?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Was there a storm?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Apples go for juice, pears are sold fresh.
    questions:
    - question: Are the apples processed?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Are two fruits mentioned?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: My son left farming for a city job.
    questions:
    - question: Does the son still farm?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is the city named?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: The track is passable only by tractor.
    questions:
    - question: Can an ordinary car use the track?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Can a tractor use the track?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Cow 7 is on antibiotics, so discard her milk.
    questions:
    - question: Should her milk not be sold?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Is cow 9 said to be on treatment?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Yams were staked and mulched before the holiday.
    questions:
    - question: Were the yams given supports?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Was mulch applied?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: The landlord hasn't raised the rent in years.
    questions:
    - question: Did the rent go up recently?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Does the writer own the land?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Locusts were reported up north, none here so far.
    questions:
    - question: Have locusts been reported somewhere?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Have locusts reached the writer?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: Paid the shearers by mobile transfer.
    questions:
    - question: Were they paid in banknotes?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Did the shearers get their money?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: It isn't too late to register for the course.
    questions:
    - question: Is registration still open?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Can people still sign up?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: Two rows of okra wilted near the road.
    questions:
    - question: Did the whole field wilt?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Is a pesticide mentioned?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
  - state: The scale was checked and found accurate.
    questions:
    - question: Was the scale faulty?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
    - question: Was the scale tested?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
  - state: We dry cloves on mats, never on bare ground.
    questions:
    - question: Are the cloves kept off bare ground?
      candidates:
      - 'yes'
      - 'no'
      gold: 'yes'
    - question: Is an electric dryer mentioned?
      candidates:
      - 'yes'
      - 'no'
      gold: 'no'
- kind: yes-no
  question: Does the sender ask for a farm visit?
  candidates:
    'yes': wants someone to come out
    'no': does not request a visit
  examples:
    'yes':
    - Please come and see my beans
    - Can an officer stop by Thursday?
    - Send the vet to our place
    - I'd like you to walk the orchard with me
    - Could somebody inspect the pond in person?
    'no':
    - Thanks for visiting last week
    - No need to come, she recovered
    - I will come to your office
    - Just text me the dose
    - My brother visited the show
- kind: yes-no
  question: Has spraying already taken place?
  candidates:
  - 'yes'
  - 'no'
  examples:
    'yes':
    - Put fungicide on the vines yesterday
    - The drone treated both paddies this morning
    - Emptied three knapsacks over the cotton
    - Aphids returned despite Monday's spray
    - Contractor finished applying glyphosate
    'no':
    - Will spray once the wind drops
    - Bought fungicide, it's still sealed
    - Should I spray the cotton?
    - We decided against spraying
    - The sprayer is booked for Friday
- kind: yes-no
  question: Did any animal die?
  candidates:
    'yes': an animal's death is reported
    'no': no animal's death is reported
  examples:
    'yes':
    - Found a ewe stiff and cold this morning
    - The calf didn't make it
    - Buried six hens today
    - Carp floating lifeless in the pond
    - Vet had to put the mare down
    'no':
    - The calf nearly died but pulled through
    - No deaths in the flock this month
    - Half my seedlings died
    - Ewe is weak but eating
    - The fence battery is dead
- kind: yes-no
  question: Is a specific sum of money stated?
  candidates:
  - 'true'
  - 'false'
  examples:
    'true':
    - Paid 300 rupees for the seedlings
    - The heifer fetched $1,200
    - They offer forty shillings a kilo
    - Rent is ninety euros a hectare
    - I owe the shop 5,000 naira
    'false':
    - Paid far too much for seedlings
    - The heifer weighs 300 kilos
    - What do they offer per kilo?
    - Rent went up again this year
    - We harvested 5,000 cabbages
- kind: yes-no
  question: Is the crop free of pests?
  candidates:
    'yes': no pests are present
    'no': some pests are present
  examples:
    'yes':
    - Scouted every row and found nothing
    - Not one caterpillar this week
    - Traps empty and leaves spotless
    - The aphids have completely gone
    - Zero borers in sixty stalks
    'no':
    - Only a few thrips remain
    - Spraying didn't get rid of the mites
    - Looks clean from afar but whitefly underneath
    - No aphids, though plenty of beetles
    - Borers in six stalks
- kind: yes-no
  question: Is the writer offering something for sale?
  candidates:
  - 'yes'
  - 'no'
  examples:
    'yes':
    - Ten pullets available, 8 dollars each
    - Who wants to buy my spare hay?
    - Fresh honey, message me to order
    - Old baler must go, offers invited
    - Selling two in-calf heifers
    'no':
    - Looking to buy ten pullets
    - Sold all my hay last month
    - This bull is not for sale
    - Neighbour's honey is delicious
    - What do heifers fetch these days?
- kind: yes-no
  question: Was a person hurt?
  candidates:
    'true': a human suffered an injury
    'false': no human was injured
  examples:
    'true':
    - Maria twisted her ankle in the ditch
    - The ram broke my rib
    - He needed stitches after the machete slipped
    - Burned my palm on the boiler
    - A picker was stung and her arm swelled
    'false':
    - The trailer tipped but everyone was fine
    - The ram broke his horn
    - The machete just missed his foot
    - Wear gloves to avoid burns
    - Wind hurt the young vines
- kind: yes-no
  question: Is the delivery still not here?
  candidates:
  - 'yes'
  - 'no'
  examples:
    'yes':
    - Been waiting nine days for the feed
    - No sign of the chicks yet
    - Driver promised Monday, nothing came
    - Where are the bags I ordered?
    - Seed is stuck at the depot
    'no':
    - Feed came nine days late
    - Chicks arrived safe this morning
    - No longer waiting, it's all unloaded
    - Got the bags, two were torn
    - Signed for the seed at noon
- kind: yes-no
  question: Does the text give advice?
  candidates:
    'yes': it recommends an action
    'no': it recommends nothing
  examples:
    'yes':
    - Soak the seed overnight before sowing
    - You'd do well to isolate that goat
    - Avoid grazing wet clover
    - Best to prune in dry weather
    - I suggest testing the soil first
    'no':
    - I soaked the seed overnight
    - Should I isolate that goat?
    - The clover is wet today
    - Thanks for your advice on pruning
    - The soil test costs twenty dollars
- kind: yes-no
  question: Does the farmer own the land?
  candidates:
  - 'yes'
  - 'no'
  examples:
    'yes':
    - The title deed is in my name
    - Bought this plot outright in 2009
    - I inherited these fields and hold the papers
    - We let part of our property to a tenant
    - Used to rent it, now it's mine
    'no':
    - I lease from the church
    - Hope to buy this plot someday
    - The deed is in my landlord's name
    - I only manage it for an investor
    - Sold the farm and now rent it back
- kind: yes-no
  question: Did it rain on the writer's farm?
  candidates:
    'yes': rain actually fell there
    'no': no rain fell there
  examples:
    'yes':
    - Twenty millimetres in our gauge this morning
    - A downpour soaked our hay
    - We had drizzle all night
    - Our fields finally got a shower
    - Got drenched by a cloudburst in my paddock
    'no':
    - Clouds gathered but gave nothing
    - It poured in town, not here
    - Showers are forecast for tomorrow
    - Our field is wet from the sprinklers
    - Still praying for the first drops
- kind: yes-no
  question: The message is about poultry. True or false?
  candidates:
  - 'true'
  - 'false'
  examples:
    'true':
    - Broilers are gaining well
    - Our turkeys need a bigger run
    - Layers have started moulting
    - The geese hatched nine goslings
    - Which mash suits young quail?
    'false':
    - Crows keep pulling up my maize
    - Eggplants are flowering nicely
    - Piglets need a bigger run
    - Moth eggs found under the leaves
    - Chickpeas are ready to thresh
- kind: yes-no
  question: Does the farmer agree to the proposal?
  candidates:
    'yes': accepts what was proposed
    'no': declines or has not decided
  examples:
    'yes':
    - Fine, you have a deal
    - Count me in for the trial
    - I see no reason to refuse
    - That suits us, send the papers
    - Wasn't keen at first, but go ahead
    'no':
    - Thanks, but I'll pass
    - I can't accept those terms
    - Let me think about it first
    - Sounds good for others, not for me
    - I'd have agreed last year, not now
- kind: yes-no
  question: Was the work done without machines?
  candidates:
  - 'yes'
  - 'no'
  examples:
    'yes':
    - We reaped it all with sickles
    - Weeded by hand, no tractor needed
    - Oxen dragged the logs out
    - The family dug the trench with spades
    - Beat the sheaves with sticks
    'no':
    - The combine did it in an hour
    - No hands available, so we used the tractor
    - An excavator dug the trench
    - Robots milked the herd
    - Felled it with a petrol chainsaw
