# The cross-encoder control for decoder.yaml: the same records, order, batches and number of updates.
base: distilbert/distilbert-base-uncased
objective: cross-encoder
max_tokens: 76800
shuffle_candidates: none

batch_size: 8
micro_batch_size: 2

learning_rate: 5.0e-5
schedule: linear
warmup: 0.06
betas: [0.9, 0.98]
