# The paper's matched comparison at a size for two CPU cores. Set objective to token-sft or native-sft for the controls.
base: HuggingFaceTB/SmolLM2-135M-Instruct
layout: paper
shuffle_candidates: none  # A model this small learns nothing from 60 updates of shuffled candidates.

batch_size: 8
micro_batch_size: 8
micro_batch_tokens: 2048

learning_rate: 1.0e-3
schedule: linear
warmup: 0.06
betas: [0.9, 0.98]

lora_targets: all-linear
lora_dropout: 0.0
