# The small default model. `python -m starter_data.build`, in a clone of the repository, writes its data.
base: ibm-granite/granite-4.0-350m
revision: "bd8a1497065c0d6ba1ef19af6b0d2b14bacf71c2"
layout: inventory-or-none
data: build/starter.jsonl
shuffle_candidates: unordered
calibrate: true

batch_size: 28  # Roughly: an update is made of whole bundles.
records_per_prefix: 22
micro_batch_size: 64
micro_batch_tokens: 640

learning_rate: 4.0e-4
schedule: trapezoid
warmup: 0.02
betas: [0.9, 0.98]

lora_rank: 16
lora_alpha: 32
lora_targets: [q_proj, k_proj, v_proj, o_proj, input_linear, output_linear]
lora_layers: [4, 27]
lora_dropout: 0.0
int8_products: true
adapter_dtype: bfloat16

# When a decision needs review.
scripts: [CJK, LATIN]
review: {none_odds: 0.3, min_probability: 0.3, languages: [en, es, fr, pt], yes_no: false}
language_identifier: build/languages.safetensors
