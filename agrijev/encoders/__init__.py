"""The paper's encoder references, which are both trained and evaluated: a cross-encoder and GLiClass."""
