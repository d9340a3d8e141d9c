# What a starter's card says beyond its config and its run, by the SHA-256 of its training file.
# An earlier release's entry stays, since the cards of models tuned from it credit its data.
4bef16bbad744d05b84ebf48136cdc1a69e5028232b6a34f4b7d15e5b4a35564:
  summary: >-
    AgriJev's default model. It sorts English texts into inventories that it has never seen, and answers yes/no questions
    about them. It is not one of the paper's models: the paper released no weights.
  limits:
    - Give each candidate a definition. With names alone it is no better than a zero-shot NLI model.
    - It is weak at typing a marked phrase in scientific text, and was not trained on knowledge questions.
    - Its training tasks are model-written and model-labelled, so expect less on real messages.
  data:
    - {name: Farm tasks, credit: "AgriJev, model-written and model-labelled", license: Apache-2.0}
    - {name: WordNet 3.0, credit: Copyright 2006 Princeton University, license: WordNet}
