"""Tiny random chat models, built offline."""

import string
from pathlib import Path

import pytest
import torch
from hypothesis import settings
from tokenizers import Regex, Tokenizer, decoders, models, pre_tokenizers, trainers
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForImageTextToText, PreTrainedTokenizerFast

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")

# Like Qwen3.5's larger models, it leaves thinking open unless told otherwise.
TEMPLATE = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content | trim }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n<think>\n"
    "{% if enable_thinking is false %}{{ '\\n</think>\\n\\n' }}{% endif %}{% endif %}"
)
SIZES = {
    "vocab_size": 640, "hidden_size": 32, "intermediate_size": 48, "num_hidden_layers": 2, "num_attention_heads": 4,
    "num_key_value_heads": 2, "head_dim": 8, "max_position_embeddings": 4096, "initializer_range": 0.2,
    "pad_token_id": 0, "bos_token_id": None, "eos_token_id": 0,
}  # fmt: skip
HYBRID = SIZES | {
    "num_hidden_layers": 4, "layer_types": ["linear_attention", "full_attention"] * 2, "head_dim": 32,
    "linear_num_key_heads": 2, "linear_num_value_heads": 4, "linear_key_head_dim": 8, "linear_value_head_dim": 12,
    "rope_parameters": {
        "rope_type": "default", "rope_theta": 1e4, "partial_rotary_factor": 0.25, "mrope_section": [2, 1, 1],
    },
}  # fmt: skip
VISION = {"depth": 1, "hidden_size": 16, "intermediate_size": 16, "num_heads": 2, "out_hidden_size": 32}


@pytest.fixture(scope="session")
def tiny_tokenizer():
    backend = Tokenizer(models.BPE())
    backend.pre_tokenizer = pre_tokenizers.Sequence(
        [
            pre_tokenizers.Split(Regex(r" ?\p{L}+|\p{N}| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+"), "isolated"),
            pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False),
        ]
    )
    backend.decoder = decoders.ByteLevel()
    words = "system user assistant\nText\nAnswer\nOptions\nQuestion state question options code name description"
    words += " the text that fits option candidate agricultural wheat leaves disease insect pest what is problem"
    trainer = trainers.BpeTrainer(
        vocab_size=600,
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        special_tokens=["<|endoftext|>", "<|im_start|>", "<|im_end|>"],
        show_progress=False,
    )
    backend.train_from_iterator([words, " " + " ".join(string.ascii_letters)] * 2, trainer)
    backend.add_tokens(["<think>", "</think>"])
    return PreTrainedTokenizerFast(
        tokenizer_object=backend, eos_token="<|im_end|>", pad_token="<|endoftext|>", chat_template=TEMPLATE
    )


@pytest.fixture(scope="session")
def make_base(tmp_path_factory, tiny_tokenizer):
    """Write a random model of any architecture to a new folder."""

    def make(model_type, seed=0, **settings):
        folder = tmp_path_factory.mktemp(model_type)
        torch.manual_seed(seed)
        if model_type == "qwen3_5":
            config = AutoConfig.for_model(model_type, text_config=HYBRID | settings, vision_config=VISION)
            model = AutoModelForImageTextToText.from_config(config)
            for name, weight in model.named_parameters():
                if name.endswith("A_log"):  # Slow decay, so that a wrong recurrent state shows many tokens later.
                    weight.data.copy_(torch.tensor([-6.0, -4.0, -2.0, 2.0]))
                elif "norm" in name:
                    weight.data += 0.2 * torch.randn_like(weight)
        else:
            model = AutoModelForCausalLM.from_config(AutoConfig.for_model(model_type, **SIZES | settings))
        model.save_pretrained(folder)
        tiny_tokenizer.save_pretrained(folder)
        return folder

    return make


@pytest.fixture(scope="session")
def tiny_base(make_base):
    """A multimodal Qwen3.5 checkpoint with recurrent and attention layers."""
    return make_base("qwen3_5")


@pytest.fixture(scope="session")
def tiny_llama(make_base):
    return make_base("llama")


@pytest.fixture(scope="session", params=["tiny_base", "tiny_llama"])
def any_base(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def repository():
    return Path(__file__).parent.parent
