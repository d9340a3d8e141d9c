# The paper's references that need no training (section 4.2, appendices B, D and G). It pins no revision of the NLI and
# BGE models, so a run records the one that it used. The trained references are recipes of `agrijev train`.
qwen3.5-0.8b: &small {system: generation, model: Qwen/Qwen3.5-0.8B, revision: 2fc06364715b967f1860aea9cf38778875588b17}
qwen3.5-2b: &medium {system: generation, model: Qwen/Qwen3.5-2B, revision: 15852e8c16360a2fea060d615a32b45270f8a8fc}
qwen3.5-4b: &large {system: generation, model: Qwen/Qwen3.5-4B, revision: 851bf6e806efd8d0a36b00ddf55e13ccb7b8cd0a}
qwen3.5-9b: &largest {system: generation, model: Qwen/Qwen3.5-9B, revision: c202236235762e1c871ad0ccb60c8ee5ba337b9a}

qwen3.5-0.8b-scoring: {<<: *small, system: scoring}
qwen3.5-2b-scoring: {<<: *medium, system: scoring}
qwen3.5-4b-scoring: {<<: *large, system: scoring}
qwen3.5-9b-scoring: {<<: *largest, system: scoring}

agrireason-4b:
  <<: *large
  system: scoring
  adapter: Jainamshahhh/agrireason-4b
  adapter_revision: f255af3513e8dba910025ce38a375482544e6a0d
akshara-7b: {system: scoring, model: cropinailab/aksara_v1, revision: 6b9c43f57f7889c90b4d4ca54ccfa43fc1439bb8}
gliclass: {system: gliclass, model: knowledgator/gliclass-multilang-mini, revision: 0bd888b6c3ef9fca5f0a9d407bddfbbc7623486b}
nli: {system: nli, model: MoritzLaurer/bge-m3-zeroshot-v2.0}
bge: {system: embeddings, model: BAAI/bge-small-zh-v1.5}
jev-1.13.0: {system: jev, model: jev-1.13.0}
