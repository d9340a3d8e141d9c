import string

import pytest
import torch
from transformers import BertConfig, BertForSequenceClassification, BertModel, BertTokenizer

WORDS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *string.ascii_lowercase, *string.digits, *string.punctuation]
WORDS += [f"##{letter}" for letter in string.ascii_lowercase + string.digits]


@pytest.fixture(scope="session")
def encoders(tmp_path_factory):
    """Folders of random BERTs that read 64 tokens: "plain", "nli" and "gliclass"."""
    from gliclass import GLiClassModel, GLiClassModelConfig

    torch.manual_seed(0)
    folder, tokenizer = tmp_path_factory.mktemp("encoders"), BertTokenizer({w: n for n, w in enumerate(WORDS)})
    tokenizer.add_tokens(["<<LABEL>>", "<<SEP>>"], special_tokens=True)
    sizes = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 16}
    sizes |= {"vocab_size": len(tokenizer), "max_position_embeddings": 64, "initializer_range": 0.5}
    labels = {"id2label": {0: "contradiction", 1: "neutral", 2: "ENTAILMENT"}}
    labels["label2id"] = {name: index for index, name in labels["id2label"].items()}
    tokens = {"class_token_index": len(WORDS), "text_token_index": len(WORDS) + 1}
    models = {
        "plain": BertModel(BertConfig(**sizes)),
        "nli": BertForSequenceClassification(BertConfig(**sizes, **labels)),
        "gliclass": GLiClassModel(GLiClassModelConfig(BertConfig(**sizes), "bert", prompt_first=True, **tokens)),
    }
    for name, model in models.items():
        model.save_pretrained(folder / name)
        tokenizer.save_pretrained(folder / name)
    return {name: str(folder / name) for name in models}
