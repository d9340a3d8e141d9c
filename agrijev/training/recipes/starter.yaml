# The default model. `python -m starter_data.build`, in a clone of the repository, writes its data.
base: ibm-granite/granite-3.3-2b-instruct
revision: "707f574c62054322f6b5b04b6d075f0a8f05e0f0"
layout: inventory-or-none
data: build/starter.jsonl
shuffle_candidates: unordered
calibrate: true

max_updates: 720
batch_size: 28  # Roughly: an update is made of whole bundles.
records_per_prefix: 22
micro_batch_size: 64
micro_batch_tokens: 640

learning_rate: 6.0e-4
schedule: trapezoid
warmup: 0.022
betas: [0.9, 0.98]

lora_rank: 8
lora_alpha: 16
lora_targets: [q_proj, k_proj, v_proj, o_proj, gate_proj, up_proj, down_proj]
lora_layers: [16, 39]  # The backward pass stops at the lowest adapted layer.
lora_dropout: 0.0
int8_products: true
adapter_dtype: bfloat16

# When a decision needs review.
scripts: [CJK, DEVANAGARI, LATIN]
review: {none_odds: 0.3, min_probability: 0.4, languages: [en, es, fr, hi, hi-Latn, pt]}
language_identifier: build/languages.safetensors
