# The default model. `python -m starter_data.build`, in a clone of the repository, writes its data.
base: HuggingFaceTB/SmolLM2-1.7B-Instruct
revision: "31b70e2e869a7173562077fd711b654946d38674"
layout: inventory-first
data: build/starter.jsonl
shuffle_candidates: unordered
scripts: [LATIN]
calibrate: true

batch_size: 12  # Roughly: an update is made of whole bundles.
records_per_prefix: 14
micro_batch_size: 64

learning_rate: 7.0e-4
schedule: linear
warmup: 0.02
betas: [0.9, 0.98]

lora_targets: [q_proj, k_proj, v_proj, o_proj]
lora_layers: [10, 23]  # The backward pass stops at the lowest adapted layer.
lora_dropout: 0.0
adapter_dtype: bfloat16
