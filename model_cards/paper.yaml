# The paper's own figures (arXiv 2610.19478), as far as its text states them. None is ours.
# Accuracies are in percent. `mean` is over 17 views. `p50_ms` is on an A100, for bio at batch 1. `billions` is nominal.
AgriJev-0.8B: {billions: 0.8, mean: 53.55, p50_ms: 42.96}
AgriJev-2B: {billions: 2, mean: 59.19, p50_ms: 41.90}
AgriJev-4B:
  billions: 4
  mean: 70.47
  p50_ms: 60.93
  bio_macro_f1: 84.33
  accuracy: {crop: 91.75, assertion: 95.89, event: 84.15}
  exact_match: {agrieval: 43.80, seedbench_1_2: 6.19, seedbench_3_2: 9.90}
AgriJev-9B:
  billions: 9
  mean: 75.44
  p50_ms: 93.80
  bio_macro_f1: 86.37
  accuracy: {crop: 91.10, seedbench_3_2: 75.50, typing: 97.62}
Qwen3.5-0.8B: {billions: 0.8, p50_ms: 124.04}
Qwen3.5-2B: {billions: 2, p50_ms: 125.17}
Qwen3.5-4B: {billions: 4, p50_ms: 161.79}
Qwen3.5-9B: {billions: 9, mean: 69.54, p50_ms: 181.24, repair_bound: 71.02, accuracy: {seedbench_3_2: 55.57}}
Qwen3.5-SFT-0.8B: {billions: 0.8, mean: 53.62}
Qwen3.5-SFT-4B: {billions: 4, bio_macro_f1: 85.46, accuracy: {assertion: 96.66}}
Qwen3.5-SFT-9B:
  billions: 9
  mean: 71.65
  p50_ms: 189.16
  repair_bound: 74.15
  bio_macro_f1: 85.78
  accuracy: {crop: 93.02, seedbench_3_2: 39.98}
BGE: {accuracy: {seedbench_1_1: 31.07, seedbench_1_2: 46.56}}
Jev 1.13.0: {mean: 82.04}
