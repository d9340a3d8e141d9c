"""Write the folder `stored/` with an earlier AgriJev. README.md gives the commands. The tests never run this."""

import csv
import io
import json
import random
import shutil
import string
import sys
import tempfile
from dataclasses import asdict, replace
from pathlib import Path

import openpyxl
import torch
import transformers
from peft import LoraConfig, get_peft_model
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers

import agrijev
from agrijev import cli

SCRATCH = Path(tempfile.mkdtemp())
CANDIDATES = {"pest": "Insects.", "water": "Too much or too little.", "disease": ""}
WORDS = {"pest": "insect", "water": "flood", "disease": "rust"}
TEXTS = ["insect on wheat", "flood in field 7", "rust", "稻叶有斑", "wheat 12", "leaves " * 200]
ASKED = {"question": "What is the problem?", "candidates": CANDIDATES}
RECORDS = [{"state": text} | ASKED for text in TEXTS] + [{"state": "hail", "ordered": True} | ASKED]
TEMPLATE = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


def write_base():
    """A random multimodal Qwen3.5, with one recurrent and one attention layer."""
    backend = Tokenizer(models.BPE())
    backend.pre_tokenizer, backend.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=384,
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        special_tokens=["<|im_start|>", "<|im_end|>"],
        show_progress=False,
    )
    words = [*string.ascii_letters, *WORDS.values(), "wheat", "leaves", "the", "text", "option"]
    backend.train_from_iterator([" " + " ".join(words)], trainer)
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=backend, eos_token="<|im_end|>", chat_template=TEMPLATE
    )
    text = {
        "vocab_size": 384, "hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 2, "head_dim": 32,
        "num_attention_heads": 2, "num_key_value_heads": 1, "layer_types": ["linear_attention", "full_attention"],
        "linear_num_key_heads": 1, "linear_num_value_heads": 2, "linear_key_head_dim": 8, "linear_value_head_dim": 8,
        "max_position_embeddings": 4096, "initializer_range": 0.2, "eos_token_id": 1,
        "rope_parameters": {
            "rope_type": "default", "rope_theta": 1e4, "partial_rotary_factor": 0.25, "mrope_section": [2, 1, 1],
        },
    }  # fmt: skip
    vision = {
        "depth": 1, "hidden_size": 8, "intermediate_size": 8, "num_heads": 2, "out_hidden_size": 16, "patch_size": 2,
        "num_position_embeddings": 4,
    }  # fmt: skip
    config = transformers.AutoConfig.for_model("qwen3_5", text_config=text, vision_config=vision)
    transformers.AutoModelForImageTextToText.from_config(config).save_pretrained("base")
    tokenizer.save_pretrained("base")


def adapted(layout):
    config = LoraConfig(r=2, target_modules=["q_proj", "in_proj_qkv", "down_proj"], init_lora_weights=False)
    get_peft_model(transformers.AutoModelForCausalLM.from_pretrained("base"), config).save_pretrained(SCRATCH / "lora")
    return agrijev.load("base", adapter=SCRATCH / "lora", layout=layout, dtype="float32")


def write_rows(path, count, first=0):
    """Rows whose label follows from one word, except that every fourth has no such word."""
    with Path(path).open("w", newline="") as file:
        rows = csv.writer(file, lineterminator="\n")
        rows.writerow(["text", "label"])
        for number in range(first, first + count):
            label = random.choice(list(WORDS))
            rows.writerow([f"{number} {WORDS[label] if number % 4 else 'wheat'}", label])
    return path


def write_checked(path, model):
    """Labels that agree with the surer 60% of the model's choices, so that a threshold accepts some and not all."""
    decisions = {text: model.score(text) for text in (f"{n} {[*WORDS.values()][n % 3]}" for n in range(100, 220))}
    ranked = sorted(decisions.items(), key=lambda pair: -max(pair[1].probabilities.values()))
    labels = [(text, d.choice if n < 72 else min(d.scores, key=d.scores.get)) for n, (text, d) in enumerate(ranked)]
    path.write_text("text,label\n" + "".join(f"{text},{label}\n" for text, label in labels))
    return path


def write_views():
    from agrijev.hub_datasets.build import build_views
    from agrijev.hub_datasets.sources import crop

    book, sink = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["id", "Question", *"ABCD", "Answer"])
    for number in range(12):
        book.active.append([str(number), f"Crop {number}?", "oat", "potato", "rye", "稻", "ABCD"[number % 4]])
    book.save(sink)
    source = replace(crop.SOURCE, folder="invented-crop")
    (SCRATCH / source.folder / crop.PATH).parent.mkdir(parents=True)
    (SCRATCH / source.folder / crop.PATH).write_bytes(sink.getvalue())
    build_views(Path("views"), SCRATCH, sources=[source])


def write_encoder():
    from agrijev.systems import open_system
    from agrijev.systems.choosing import choose_settings

    letters = string.ascii_lowercase + string.digits
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *(f"##{letter}" for letter in letters)]
    config = transformers.BertConfig(
        vocab_size=len(words), hidden_size=16, num_hidden_layers=1, num_attention_heads=2, intermediate_size=16,
        max_position_embeddings=64, initializer_range=0.5,
    )  # fmt: skip
    transformers.BertModel(config).save_pretrained(SCRATCH / "bert")
    transformers.BertTokenizer({word: n for n, word in enumerate(words)}).save_pretrained(SCRATCH / "bert")
    command(f"train roberta-ft --base {SCRATCH}/bert --data train.csv --task task.yaml --set max_updates=2 -o encoder")
    records = [agrijev.Record.parse(record) for record in RECORDS]
    predictions = open_system(choose_settings(None, model="encoder", device="cpu")).predict(records)
    write_answers("encoder", RECORDS, predictions)


def command(line):
    assert cli.main([*line.split(), "--device=cpu"]) == 0


def write_answers(name, records, answers):
    pairs = ({"record": record, "answer": asdict(answer)} for record, answer in zip(records, answers, strict=True))
    lines = "".join(json.dumps(pair, ensure_ascii=False) + "\n" for pair in pairs)
    Path(f"{name}.answers.jsonl").write_text(lines, encoding="utf-8")


def answer(name, records):
    write_answers(name, records, agrijev.load(name, dtype="float32").score_records(records))


def release_0_3_0():
    write_base()
    adapted("paper").save_pretrained("light")
    adapted("inventory-first").save_pretrained("merged", merged=True)
    many = {"state": "rust", "question": "Which?", "candidates": [f"kind {n}" for n in range(51)]}
    for name in ("light", "merged"):
        answer(name, [*RECORDS, {"state": "rust and flood", "multi_label": True} | ASKED, many])
    Path("task.yaml").write_text(json.dumps(ASKED) + "\n")
    Path("several.yaml").write_text(json.dumps(ASKED | {"multi_label": True}) + "\n")
    Path("several.csv").write_text("text,label\nrust and flood,disease; water\ninsect,pest\nwheat,none\nrust,disease\n")
    training = "--set epochs=8 --set learning_rate=0.003 --set lora_rank=2 --set lora_alpha=4 --dtype float32"
    command(f"train --base base --data {write_rows('train.csv', 80)} --task task.yaml {training} -o calibrated")
    checked = write_checked(SCRATCH / "checked.csv", agrijev.load("calibrated", dtype="float32"))
    command(f"calibrate --model calibrated --data {checked} --max-error 0.1 --dtype float32 -o calibrated --overwrite")
    texts = [*TEXTS, *(f"{300 + n} {word}" for n, word in enumerate([*WORDS.values(), "wheat"] * 2))]
    answer("calibrated", [{"state": text} for text in texts])
    write_encoder()
    write_views()
    evaluating = "evaluate --dtype float32 --timed 2"
    command(f"{evaluating} --model light --views views --data several.csv --task several.yaml -o run")
    command(f"{evaluating} --model calibrated --data {write_rows('test.csv', 12, first=400)} -o calibrated-run")
    write_unfinished()


def write_unfinished():
    from agrijev.training import trainer

    def update(self, *arguments, original=trainer.Trainer.update):
        if len(self.losses) == 2:
            raise KeyboardInterrupt
        return original(self, *arguments)

    trainer.SAVE_SECONDS, trainer.Trainer.update = 0, update
    settings = "--dtype float32 --set max_updates=3 --set lora_rank=1"
    assert cli.main(f"train --data train.csv --task task.yaml --base base {settings} -o unfinished".split()) == 130


def format_1():
    adapted("inventory-first").save_pretrained("format-1")
    answer("format-1", RECORDS)


if __name__ == "__main__":
    torch.manual_seed(int(sys.argv[1] == "format-1"))
    random.seed(0)
    {"0.3.0": release_0_3_0, "format-1": format_1}[sys.argv[1]]()
    for path in [*Path().rglob("*.py"), *Path().rglob(".lock")]:
        path.unlink()
    for path in [*Path().rglob("*.json"), *Path().rglob("*.md")]:
        path.write_bytes(path.read_bytes().replace(f"{Path.cwd()}/".encode(), b""))
    shutil.rmtree(SCRATCH)
