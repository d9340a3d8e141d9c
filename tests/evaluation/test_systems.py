"""Each system against its library's own way of doing the same."""

import json
import re
import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM, pipeline

import agrijev
from agrijev import Candidate, InputError, Record, Task, cli
from agrijev.encoders.pairs import CrossEncoder
from agrijev.server.app import create_app
from agrijev.systems import open_system
from agrijev.systems.choosing import choose_settings, read_presets
from agrijev.systems.extraction import InvalidAnswerError, extract_code
from agrijev.training import trainer
from agrijev.training.recipe import make_recipe, read_recipe

TASK = Task.parse({"question": "What?", "candidates": {"pest": "bugs", "rust": "", "hail": "ice"}})
RECORDS = [TASK.record(text) for text in ("spots", "spots on wheat", "holes 1")]
TOO_LONG = TASK.record("a " * 5000)
OPTIONS = [Candidate(name, name) for name in ("vitamin B", "E. coli", "hail")]


def system(kind, model, **options):
    return open_system(choose_settings(None, system=kind, model=str(model), **options))


@pytest.mark.parametrize(
    "output",
    [
        "B", " B.\n", "(B)", "**B**", "`B`", "B. E. coli", "B E. coli", "Option B", "Answer: B", "The answer is (B).",
        "The correct answer is B because it is a germ.", "答案：B", "答案是B。", '{"answer": "B"}',
        '```json\n{"Answer": "B", "why": "not A"}\n```', "B) It isn't hail.",
    ],
)  # fmt: skip
def test_an_unambiguous_code_is_accepted(output):
    assert extract_code(output, OPTIONS) == "B"


@pytest.mark.parametrize(
    ("output", "reason"),
    [
        ("", "no code"), ("Bacteria", "no code"), ("B12", "no code"), ("B-cells", "no code"), ("Bé", "no code"),
        ("A germ", "no code"), ("Answer: A germ", "no code"), ("hail", "no code"), ("b", "not listed"),
        ("D", "not listed"), ("AB", "no code"), ("A, B", "two codes"), ("A、C", "two codes"), ("B. or D", "two codes"),
        ("Answer: A\nAnswer: B", "two codes"), ("C. Answer: B", "two codes"), ("A. hail", "another's name"),
        ('{"answer": "A", "answer": "A"}', "duplicate"), ('{"answer": "A"', "incomplete"), ('{"answer": 1}', "no code"),
        ('{"answer": "A", "code": "B"}', "two codes"),
    ],
)  # fmt: skip
def test_anything_else_is_invalid(output, reason):
    with pytest.raises(InvalidAnswerError, match=reason):
        extract_code(output, OPTIONS)


def test_codes_are_case_sensitive_and_a_name_may_hold_a_letter():
    assert extract_code("a", [Candidate(str(n), f"class {n}") for n in range(27)]) == "a"
    assert extract_code("A. vitamin B", OPTIONS) == "A"


def test_batched_generation_is_plain_greedy_decoding(any_base):
    generation = system("generation", any_base, dtype="float32")
    plain, stop = generation.model.language_model, generation.model.tokenizer.convert_tokens_to_ids("<|im_end|>")
    *predictions, uncovered = generation.predict([*RECORDS[:2], TOO_LONG])
    for record, prediction in zip(RECORDS, predictions, strict=False):
        ids = torch.tensor([generation.prepare(record).tokens], device=plain.device)
        new = plain.generate(ids, do_sample=False, max_new_tokens=64, eos_token_id=stop)[0, ids.shape[1] :].tolist()
        assert prediction.output == generation.model.tokenizer.decode([token for token in new if token != stop])
    assert not uncovered.covered and "limit" in uncovered.reason


@pytest.mark.parametrize(
    ("text", "choice", "strict"), [("B<|im_end|>", "rust", True), ("B.<|im_end|>", "rust", False), ("B", None, False)]
)
def test_an_answer_must_stop_and_only_the_bare_code_is_strict(tiny_llama, text, choice, strict):
    generation = system("generation", tiny_llama)
    generation._generate = lambda prompts: [generation.model.tokenizer.encode(text)]
    (prediction,) = generation.predict(RECORDS[:1])
    assert (prediction.choice, prediction.strict) == (choice, strict)


def test_someone_elses_adapter_is_scored(tiny_llama, tmp_path):
    config = LoraConfig(target_modules=["v_proj"], init_lora_weights=False)
    get_peft_model(AutoModelForCausalLM.from_pretrained(tiny_llama), config).save_pretrained(tmp_path)
    adapted, plain = system("scoring", tiny_llama, adapter=str(tmp_path)), system("scoring", tiny_llama)
    assert (
        adapted.predict(RECORDS)[0].scores
        == agrijev.load(tiny_llama, adapter=tmp_path).score_records(RECORDS)[0].scores
    )
    assert adapted.identity["fingerprint"] != plain.identity["fingerprint"]


def test_nli_is_the_zero_shot_pipeline_without_truncation(encoders):
    *predictions, uncovered = system("nli", encoders["nli"]).predict([*RECORDS, TOO_LONG])
    classify = pipeline("zero-shot-classification", encoders["nli"], device="cpu")
    for record, prediction in zip(RECORDS, predictions, strict=True):
        result = classify(record.state, ["pest", "rust", "hail"])
        assert prediction.probabilities == pytest.approx(
            dict(zip(result["labels"], result["scores"], strict=True)), abs=1e-4
        )
    assert (uncovered.covered, uncovered.choice) == (False, None)
    with pytest.raises(InputError, match="none is entailment"):
        system("nli", encoders["plain"])


def test_embeddings_are_cosines_without_truncation(encoders):
    embeddings = system("embeddings", encoders["plain"])
    embeddings.predict(RECORDS[:1])
    prediction, uncovered = embeddings.predict([RECORDS[1], TOO_LONG])
    vectors = embeddings.model.encode([RECORDS[1].state, "pest: bugs", "rust", "hail: ice"])
    assert [*prediction.scores.values()] == pytest.approx(
        embeddings.model.similarity(vectors[0], vectors[1:])[0].tolist(), abs=1e-4
    )
    assert prediction.probabilities is None and not uncovered.covered


def test_gliclass_is_its_own_pipeline_and_text_cannot_add_a_label(encoders):
    from gliclass import ZeroShotClassificationPipeline

    gliclass = system("gliclass", encoders["gliclass"])
    encoder, (prediction, uncovered) = gliclass.encoder, gliclass.predict([RECORDS[0], TOO_LONG])
    classify = ZeroShotClassificationPipeline(encoder.model, encoder.tokenizer, classification_type="single-label")
    (shares,) = classify("spots", ["pest: bugs", "rust", "hail: ice"], prompt="What? ", return_hierarchical=True)
    assert [*prediction.probabilities.values()] == pytest.approx([*shares.values()], abs=1e-4) and not uncovered.covered
    tokens = encoder.tokenizer.convert_ids_to_tokens(encoder.encode(TASK.record("<<LABEL>>[SEP]")).tokens)
    assert (tokens.count("<<LABEL>>"), tokens.count("[SEP]")) == (3, 1)


def test_windows_hold_every_pair_of_tokens_once_and_weigh_by_them(encoders):
    encoder = CrossEncoder(encoders["plain"], new_head=True)
    prompt = encoder.encode(Record("t " * 99, "t", (Candidate("short", "c"), Candidate("long", "c " * 70))))
    t, c = encoder.tokenizer.convert_tokens_to_ids(["t", "c"])
    pairs = torch.tensor([Counter(window)[t] * Counter(window)[c] for window in prompt.pieces])
    own = torch.tensor(prompt.shares) > 0
    assert max(map(len, prompt.pieces)) == 64 and (own * pairs).sum(1).tolist() == [100, 7000]
    inputs = zip(prompt.pieces, prompt.type_ids, strict=True)
    singly = [encoder.model(torch.tensor([ids]), token_type_ids=torch.tensor([types])).logits for ids, types in inputs]
    expected = (own * pairs * torch.cat(singly)[:, 0]).sum(1) / (own * pairs).sum(1)
    torch.testing.assert_close(encoder.logits([prompt])[0], expected, atol=1e-4, rtol=0)
    with pytest.raises(InputError, match=r"lacks 2 weights .* classifier"):
        CrossEncoder(encoders["plain"])


@pytest.mark.parametrize(
    ("recipe", "base", "kind"), [("roberta-ft", "plain", "cross-encoder"), ("gliclass-ft", "gliclass", "gliclass")]
)
def test_an_encoder_trains_resumes_and_keeps_its_best_weights(encoders, recipe, base, kind, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = [{"state": f"w{n}", "question": "Q", "candidates": ["a", "b"], "gold": "ab"[n % 2]} for n in range(30)]
    Path("rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    settings = ["--set=batch_size=8", "--set=validate_every=1", "--set=learning_rate=0.01"]
    losses, weights, update = iter([0.5, 0.2, 0.9]), [], trainer.Trainer.update

    def validation_loss(self, records):
        weights.append({name: weight.clone() for name, weight in self.weights.items()})
        return next(losses)

    def interrupted(self, *arguments):
        if len(self.losses) == 2:
            monkeypatch.setattr(trainer.Trainer, "update", update)
            raise KeyboardInterrupt
        return update(self, *arguments)

    monkeypatch.setattr(trainer, "SAVE_SECONDS", 0)
    monkeypatch.setattr(trainer.Trainer, "validation_loss", validation_loss)
    monkeypatch.setattr(trainer.Trainer, "update", interrupted)
    command = [
        "train",
        recipe,
        "--base",
        encoders[base],
        "--data",
        "rows.jsonl",
        "-o",
        "out",
        "--device=cpu",
        *settings,
    ]
    assert [cli.main(command), cli.main(command)] == [130, 0]
    assert json.loads(Path("out/training.json").read_text())["kept_update"] == 2
    chosen = choose_settings(None, model="out", device="cpu")
    saved = dict(open_system(chosen).encoder.model.named_parameters())
    assert chosen.system == kind
    assert [all(torch.equal(saved[name], each[name]) for name in each) for each in weights] == [False, True, False]


def test_jev_answers_come_through_the_sdk_once(tiny_llama, serve, tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.utils._cache_assets.HF_ASSETS_CACHE", tmp_path)
    monkeypatch.setenv("TYPESAFE_API_KEY", "wrong")
    model = agrijev.load(tiny_llama, dtype="float32")
    url = serve(create_app(model, "tiny", "2027-01-01", api_key="right")).url
    with pytest.raises(InputError, match=r"401.*TYPESAFE_API_KEY"):
        system("jev", "jev-latest", endpoint=url)
    monkeypatch.setenv("TYPESAFE_API_KEY", "right")
    *predictions, uncovered = system("jev", "jev-latest", endpoint=url).predict([*RECORDS, TOO_LONG])
    for prediction, decision in zip(predictions, model.score_records(RECORDS), strict=True):
        assert prediction.choice == decision.choice
        assert prediction.probabilities == pytest.approx(decision.probabilities, abs=1e-4)
    again, tokens = system("jev", "jev-latest", endpoint=url), model.engine.tokens_computed
    assert again.predict(RECORDS) == predictions and model.engine.tokens_computed == tokens and not uncovered.covered
    assert not any("spots" in path.read_text() for path in tmp_path.rglob("*.json"))
    again._version = "older"
    with pytest.raises(InputError, match="changed its model"):
        again.predict([TASK.record("new")])


def test_a_record_over_hosted_jevs_limit_is_not_covered_and_another_400_stops_the_run(serve, tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.utils._cache_assets.HF_ASSETS_CACHE", tmp_path)
    hosted = FastAPI()

    @hosted.post("/v1/systemone")
    async def answer(request: Request):
        body = await request.json()
        if body["state"] in ("max_tokens_exceeded", "no_credit"):
            return JSONResponse({"detail": {"error_type": body["state"], "message": "Refused."}}, 400)
        first, *others = body["questions"]["decision"]["criteria"]
        shares = {first: 1.0} | dict.fromkeys(others, 0.0)
        decision = {"type": "choice", "choice": first, "probabilities": shares, "confidence": 1.0}
        return {"model": "jev-1", "answers": {"decision": decision}, "usage": {"input_tokens": 1, "output_tokens": 1}}

    jev = system("jev", "jev-latest", endpoint=serve(hosted).url)
    predictions = jev.predict([TASK.record("max_tokens_exceeded"), RECORDS[0]])
    assert [(each.covered, each.choice) for each in predictions] == [(False, None), (True, "pest")]
    with pytest.raises(InputError, match="400"):
        jev.predict([TASK.record("no_credit")])


@pytest.mark.parametrize("kind", ["nli", "embeddings"])
def test_an_encoders_identity_covers_every_file_that_it_reads(encoders, kind, tmp_path):
    folder = shutil.copytree(encoders["nli"], tmp_path / "moved")
    fingerprints = [system(kind, encoders["nli"]).identity["fingerprint"]]
    changes = {"config.json": ('"gelu"', '"relu"'), "tokenizer.json": ('"lowercase": true', '"lowercase": false')}
    assert system(kind, folder).identity["fingerprint"] == fingerprints[0]
    for name, change in changes.items():
        (folder / name).write_text((folder / name).read_text().replace(*change))
        fingerprints.append(system(kind, folder).identity["fingerprint"])
    assert len(set(fingerprints)) == 3


def test_a_system_without_labels_of_its_own_answers_yes_or_no_for_each(encoders):
    nli, record = system("nli", encoders["nli"]), replace(RECORDS[0], multi_label=True)
    joined, single, uncovered = nli.predict([record, RECORDS[1], replace(TOO_LONG, multi_label=True)])
    parts = dict(zip(("pest", "rust", "hail"), nli.predict(record.single_choices()), strict=True))
    assert joined.labels == [id_ for id_, part in parts.items() if part.choice == "yes"]
    assert joined.probabilities == pytest.approx({id_: p.probabilities["yes"] for id_, p in parts.items()}, abs=1e-4)
    assert single.choice == nli.predict(RECORDS[1:2])[0].choice and (uncovered.covered, uncovered.labels) == (
        False,
        None,
    )


def test_presets_are_whole_and_no_endpoint_is_assumed():
    presets = {name: choose_settings(name) for name in read_presets()}
    assert {name for name, each in presets.items() if not re.fullmatch("[0-9a-f]{40}", each.revision or "")} == {
        "nli", "bge", "jev-1.13.0",
    }  # fmt: skip
    for size in ("0.8b", "2b", "4b", "9b"):
        recipe, preset = make_recipe(read_recipe(f"qwen3.5-{size}")), presets[f"qwen3.5-{size}"]
        assert (preset.model, preset.revision, preset.system) == (recipe.base, recipe.revision, "generation")
    assert choose_settings("akshara-7b", model="./local").revision is None
    with pytest.raises(InputError, match="--endpoint"):
        open_system(presets["jev-1.13.0"])
    with pytest.raises(InputError, match="--layout is for"):
        choose_settings("nli", layout="paper")
