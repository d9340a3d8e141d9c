# GLiClass-FT, the supervised control of the paper's appendix B. Every weight is trained, in FP32.
base: knowledgator/gliclass-multilang-mini
revision: "0bd888b6c3ef9fca5f0a9d407bddfbbc7623486b"
objective: gliclass
data: views  # The output of `agrijev views build`.
max_tokens: 4096
shuffle_candidates: all

seed: 13
epochs: 1
batch_size: 16
micro_batch_size: 1
learning_rate: 2.0e-5

validate_every: 1000
keep_best: true
