"""Tiny random chat models, built offline."""

import io
import shutil
import socket
import string
import threading
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest
import torch
import uvicorn
from accelerate.state import AcceleratorState
from hypothesis import settings
from tokenizers import Regex, Tokenizer, decoders, models, pre_tokenizers, trainers
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForImageTextToText, PreTrainedTokenizerFast

from agrijev.hub_datasets.build import build_views
from agrijev.hub_datasets.sources import cmmlu, crop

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
NO_LOOKUPS = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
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


@pytest.fixture(autouse=True)
def fresh_accelerate_state():
    yield
    AcceleratorState._reset_state(reset_partial_state=True)


@pytest.fixture(scope="session")
def tiny_views(tmp_path_factory):
    """cmmlu_agronomy, crop and crop_reordered, from invented questions."""
    folder = tmp_path_factory.mktemp("views")
    words = ["oat", "potato", "rye", "稻"]
    rows = [["id", "Question", *"ABCD", "Answer"]] + [[str(n), f"Crop {n}?", *words, "ABCD"[n % 4]] for n in range(12)]
    book, sink = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(sink)
    table = "\n".join(map(",".join, rows)).removeprefix("id").replace("Crop", "Plant")
    files = {cmmlu: table.encode(), crop: sink.getvalue()}
    sources = []
    for module, content in files.items():
        sources.append(replace(module.SOURCE, folder=f"invented-{module.SOURCE.folder}"))  # So that no hash is pinned.
        path = folder / "sources" / sources[-1].folder / module.PATH
        path.parent.mkdir(parents=True)
        path.write_bytes(content)
    build_views(folder / "views", folder / "sources", sources=sources)
    return folder / "views"


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    if not (program := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs chromium on the PATH")
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program, args=["--disable-gpu", "--disable-quic", NO_LOOKUPS])


@pytest.fixture
def serve():
    """Run an ASGI application on loopback, until the test ends. Gives its uvicorn server, with a `url`."""
    running = []

    def start(app):
        listener = socket.create_server(("127.0.0.1", 0))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False))
        server.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        server.thread.start()
        running.append(server)
        return server

    yield start
    for server in running:
        server.should_exit = True
        server.thread.join(10)
