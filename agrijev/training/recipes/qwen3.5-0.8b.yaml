# AgriJev-0.8B, as in the paper's appendix B. For its two controls, set objective to token-sft or native-sft.
base: Qwen/Qwen3.5-0.8B
revision: "2fc06364715b967f1860aea9cf38778875588b17"
layout: paper
objective: candidate-set
data: views  # The output of `agrijev views build`.
max_tokens: 2048
shuffle_candidates: all

seed: 13
epochs: 1
batch_size: 16  # Over all processes. The paper's four each accumulate four micro-batches.
micro_batch_size: 1

learning_rate: 1.0e-4
schedule: constant  # Our choice, with no warm-up: the paper names no schedule.
betas: [0.9, 0.999]
epsilon: 1.0e-8
weight_decay: 0.01
max_grad_norm: 1.0

lora_rank: 16
lora_alpha: 32
lora_dropout: 0.05
lora_targets: [q_proj, v_proj]  # Only the full-attention layers have these.

dtype: bfloat16  # Of the backbone. The adapter and the loss are FP32.
