kind: long-text
texts:
  - state: >-
      Visit to Grace Achieng's farm near Kakamega, 14 May. She farms three acres inherited from
      her father: two under maize, half an acre of beans and the rest in bananas. The maize was
      planted in late March with seed bought from the cooperative, since her saved seed had been
      spoiled by weevils. It is now knee high and has been weeded once. We checked fifty plants and
      found fall armyworm on eleven, nearly all beside the road. She has not sprayed, but has been
      crushing the egg masses by hand. The beans are flowering and show no sign of disease. The
      bananas are old and crowded, and she intends to thin them after the maize harvest. All crops
      depend on rain; a stream runs along the lower boundary, but she has no pump. Last month's
      storms cut a gully through the bean plot, and she says this worries her more than either
      pests or prices. She keeps two dairy cows in a shed and feeds them napier grass bought from a
      neighbour. Both were vaccinated in February and look well. The morning milk goes to the
      primary school, and the family drinks the rest. I advised digging a cut-off drain above the
      beans this week and top dressing the maize afterwards. Her son will do the digging. I will
      return in three weeks.
    questions:
      - {question: "Was armyworm found in the maize?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Has the farmer sprayed the maize?", candidates: ["yes", "no"], gold: "no"}
      - {question: "Are the crops irrigated?", candidates: ["yes", "no"], gold: "no"}
      - {question: "Have the cows been vaccinated?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Does the report mention poultry?", candidates: ["yes", "no"], gold: "no"}
      - {question: "Which crop covers the largest area?", candidates: [beans, bananas, maize], gold: maize}
      - {question: "Where did this season's maize seed come from?", candidates: [her own saved seed, the cooperative, a neighbour, a government gift], gold: the cooperative}
      - {question: "What worries the farmer most?", candidates: [soil erosion, insect pests, low prices, sick cattle], gold: soil erosion}
      - {question: "What stage have the beans reached?", candidates: [seedling, flowering, ready to harvest], gold: flowering}
      - {question: "Who takes the morning milk?", candidates: [a hotel, a dairy factory, a roadside trader, a school], gold: a school}
  - state: >-
      Orchard call, Riverbend Fruit, Goulburn Valley, 9 November. Met the manager, Tom Petrakis, as
      the owner was overseas. The property has 22 hectares of apples, 9 of pears and 4 of cherries.
      A frost in late September destroyed about two thirds of the cherry blossom, while the apples
      and pears flowered later and escaped. The loss was insured and the claim has already been
      paid. Apple set is heavy, so hand thinning starts on Monday. I found scab on a few Gala leaves
      in the block by the dam, but none on the fruit. The pears were searched carefully for fire
      blight and none was found. Moth traps remain below the spray threshold. The old overhead
      sprinklers were pulled out last winter and every block is now on drip, fed from the dam, which
      is almost full. The bore has not been used for years. Leaf tests show adequate nitrogen,
      potassium and boron, but magnesium is low throughout. The sprayer was calibrated in August and
      is working well. The forklift, however, is out of action until a new mast chain arrives. Tom
      has signed up only eight of the twenty pickers he needs and will advertise again. The farm is
      not certified organic and has no plans to convert. Agreed that I will email a foliar feeding
      programme by Friday.
    questions:
      - {question: "Was the owner present at the visit?", candidates: ["yes", "no"], gold: "no"}
      - {question: "Has the insurer paid for the frost loss?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Were the pears free of fire blight?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Does the farm still need more pickers?", candidates: ["yes", "no"], gold: "yes"}
      - {question: "Is the farm certified organic?", candidates: ["yes", "no"], gold: "no"}
      - {question: "Which crop did the frost damage?", candidates: [apples, pears, cherries], gold: cherries}
      - {question: "How is the orchard watered now?", candidates: [drip lines, overhead sprinklers, flooded furrows], gold: drip lines}
      - {question: "Which nutrient is lacking?", candidates: [nitrogen, potassium, boron, magnesium], gold: magnesium}
      - {question: "Which machine is broken?", candidates: [sprayer, forklift, tractor, mower], gold: forklift}
      - {question: "Where does the irrigation water come from?", candidates: [the dam, the bore, the town supply], gold: the dam}
