# RoBERTa-FT, the cross-encoder control of the paper's appendix B. Every weight is trained, in FP32.
base: hfl/chinese-roberta-wwm-ext
revision: "5c58d0b8ec1d9014354d691c538661bf00bfdb44"
objective: cross-encoder
data: views  # The output of `agrijev views build`.
max_tokens: 76800  # Over all of a record's windows: three of 512 for each of 50 candidates.
shuffle_candidates: all

seed: 13
epochs: 1
batch_size: 16
micro_batch_size: 1
learning_rate: 2.0e-5

validate_every: 1000
keep_best: true
