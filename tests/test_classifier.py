import csv
import pickle

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from datasets import ClassLabel, Dataset
from peft import LoraConfig, get_peft_model
from sklearn.base import clone
from sklearn.model_selection import cross_val_predict, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

import agrijev
from agrijev import Classifier, InputError
from agrijev.files import frames

TASK = {"question": "What is it?", "candidates": {"pest": "Insects.", "disease": "A pathogen.", "hail": "Stones."}}
TEXTS = ["insect on the leaves", "wheat disease", "that text"]
WORDS = {"pest": "insect", "disease": "wheat", "hail": "text"}
LABELLED = pd.DataFrame([(f"{n} {word}", label) for n in range(8) for label, word in WORDS.items()], columns=["x", "y"])


@pytest.fixture(scope="module")
def model(tiny_llama):
    return agrijev.load(tiny_llama, layout="inventory-first", dtype="float32")


@pytest.fixture
def clf(model):
    return Classifier(TASK, model)


@pytest.mark.parametrize("form", [list, tuple, iter, np.array, pd.Series, pa.array, lambda texts: np.array([texts]).T])
def test_any_sequence_of_texts_gives_the_models_answers(clf, model, form):
    decisions = [model.score(text, **TASK) for text in TEXTS]
    assert clf.classes_.tolist() == ["disease", "hail", "pest"]
    assert clf.predict(form(TEXTS)).tolist() == [decision.choice for decision in decisions]
    expected = [[decision.probabilities[id_] for id_ in clf.classes_] for decision in decisions]
    np.testing.assert_allclose(clf.predict_proba(form(TEXTS)), expected, atol=1e-4)


def test_missing_texts_get_no_answer(clf):
    texts = [None, np.nan, pd.NA, " ", "wheat"]
    assert clf.predict(texts).tolist()[:4] == [None] * 4
    assert np.isnan(clf.predict_proba(texts)).all(axis=1).tolist() == [True] * 4 + [False]
    assert clf.annotate(texts)["needs_review"].tolist() == [True] * 4 + [False]
    assert clf.predict_proba([]).shape == (0, 3)
    with pytest.raises(InputError, match="Put it in a list"):
        clf.predict("wheat")


def test_a_frame_keeps_its_index_and_gets_the_commands_columns(clf, tiny_llama, tmp_path):
    frame = pd.DataFrame({"Message": TEXTS, "farm": [3, 1, 2]}, index=["z", "a", "z"])
    annotated = clf(frame)
    pd.testing.assert_frame_equal(annotated[["Message", "farm"]], frame)
    frame.to_csv(tmp_path / "in.csv", index=False)
    options = {"task": TASK, "model": tiny_llama, "layout": "inventory-first", "dtype": "float32"}
    tally = agrijev.score_file(tmp_path / "in.csv", tmp_path / "out.csv", **options)
    written = pd.read_csv(tmp_path / "out.csv")
    pd.testing.assert_frame_equal(
        annotated[written.columns].reset_index(drop=True), written, atol=1e-4, check_dtype=False
    )
    assert +tally.questions[""].answers == written["choice"].value_counts().to_dict()
    assert "Marked 0 rows for review (0%)" in str(tally)
    assert clf(annotated)["previous_choice"].tolist() == annotated["choice"].tolist()


@pytest.mark.parametrize("make", [pa.table, lambda c: Dataset.from_dict(c), dict])
def test_other_tables_come_back_as_they_came(clf, make):
    table = make({"text": [*TEXTS, None], "gold": ["not a candidate"] * 4})
    if isinstance(table, Dataset):
        table = make({"text": [None, *TEXTS[::-1]], "gold": [""] * 4}).select([3, 2, 1, 0])
    annotated = clf.annotate(table)
    assert type(annotated) is type(table)
    assert pa.array(list(annotated["choice"])).to_pylist() == [*clf.predict(TEXTS), None]


@pytest.mark.filterwarnings("ignore:.*")
@pytest.mark.parametrize("spell", [str.title, sorted(WORDS).index])
def test_scikit_learn_clones_chains_and_cross_validates_it(model, spell):
    before = model.fingerprint
    clf = Classifier(TASK | {"candidates": sorted(WORDS)}, model)
    labels, settings = LABELLED["y"].map(spell).to_numpy(), {"learning_rate": 0.005, "epochs": 12}
    pipeline = make_pipeline(FunctionTransformer(lambda texts: texts.str.lower()), clone(clf))
    params = {f"classifier__{name}": value for name, value in settings.items()}
    assert cross_val_score(pipeline, LABELLED["x"].str.upper(), labels, cv=2, params=params).mean() > 0.7
    shares = cross_val_predict(clf, LABELLED["x"], labels, cv=2, method="predict_proba", params={"max_updates": 1})
    np.testing.assert_allclose(shares.sum(1), 1)
    clf.fit(LABELLED["x"], labels, max_updates=1)
    assert clf.classes_.tolist() == sorted(set(labels))
    assert model.fingerprint == before != clf.model_.fingerprint


def test_labels_that_could_be_misread_are_refused(clf):
    with pytest.raises(InputError, match="could stand for"):
        clf.fit(TEXTS, [0, 1, 2])
    with pytest.raises(InputError, match="3 texts and 2 labels"):
        clf.fit(TEXTS, ["pest", "hail"])
    with pytest.raises(InputError, match=r"row 1: the label 'hale'.*'hail'"):
        clf.fit(TEXTS, ["pest", "hale", "hail"])


def test_what_is_saved_or_pickled_answers_alike_everywhere(tiny_llama, tmp_path):
    clf = Classifier(TASK, tiny_llama, dtype="float32").fit(LABELLED["x"], LABELLED["y"], max_updates=2)
    assert "after training" in clf.report_
    clf.calibrate([f"new {text}" for text in LABELLED["x"]], LABELLED["y"], max_error=0.9).save(tmp_path / "model")
    assert "at most 90%" in clf.report_
    for other in (pickle.loads(pickle.dumps(clf)), Classifier(model=tmp_path / "model", dtype="float32")):
        pd.testing.assert_frame_equal(other(TEXTS), clf(TEXTS), atol=1e-4)
    (tmp_path / "in.csv").write_text("\n".join(["text", *TEXTS]))
    agrijev.score_file(tmp_path / "in.csv", tmp_path / "out.csv", model=tmp_path / "model", dtype="float32")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
        assert [row["choice"] for row in csv.DictReader(file)] == clf.predict(TEXTS).tolist()
    with pytest.raises(InputError, match="already holds a checkpoint"):
        clf.save(tmp_path / "model")


def test_several_questions_and_several_labels(model):
    task = {"text": ["crop", "x"], "questions": {"topic": TASK, "all": TASK | {"multi_label": True}}}
    clf, frame = Classifier(task, model), LABELLED.assign(crop="maize")
    annotated = clf(frame[:2])
    assert annotated["topic.choice"][0] == model.score("crop: maize\nx: 0 insect", **TASK).choice
    assert {"all.labels", "all.needs_review", "topic.p(hail)"} <= set(annotated)
    assert [shares.shape for shares in clf.predict_proba(frame[:2])] == [(2, 3), (2, 3)]
    labels = {"topic": frame["y"], "all": [[label, "hail"] for label in frame["y"]]}
    assert "all: " in clf.fit(frame, labels, max_updates=1).report_
    multi = Classifier(TASK | {"multi_label": True}, model)
    marks = multi.predict(LABELLED["x"])
    assert (marks == (multi.predict_proba(LABELLED["x"]) > 0.5)).all()
    assert "Accuracy 1.000" in multi.calibrate(LABELLED["x"], marks, max_error=None).report_


def golds(task, table, labels=None, groups=None):
    task = agrijev.Task.parse(task)
    rows, spelt = frames.labelled_rows(frames.as_table(table, task), task, labels, groups)
    return [row.record.gold for row in rows], spelt[""]


def test_labels_mean_what_their_own_types_say():
    data = Dataset.from_dict({"text": TEXTS, "label": [0, 1, 0]}).cast_column(
        "label", ClassLabel(names=["pest", "hail"])
    )
    for labels in (None, data["label"], data.with_format("torch")["label"]):
        assert golds(TASK, data, labels) == (["pest", "hail", "pest"], {"pest": 0, "hail": 1})
    asked = {"question": "Urgent?", "candidates": ["yes", "no"]}
    assert golds(asked, TEXTS, [True, None, False]) == (["yes", None, "no"], {"yes": True, "no": False})
    levels = {"question": "How bad?", "candidates": [3, 10, 1]}
    assert golds(levels, pd.DataFrame({"text": TEXTS, "label": [10, np.nan, 1]}))[0] == ["10", None, "1"]
    marks = pd.DataFrame({"Pest": [1, 0, 0], "hail": [0, 1, 0], "disease": [0, 1, 0]})
    assert golds(TASK | {"multi_label": True}, TEXTS, marks)[0] == [("pest",), ("hail", "disease"), ()]
    for candidates in (["Water", "pest"], ["disease", "pest", "water"]):
        with pytest.raises(InputError, match="could stand for"):
            golds(TASK | {"candidates": candidates}, TEXTS, [0, 1, 0])


def test_groups_leave_the_split_alone(clf):
    table = pd.DataFrame({"text": TEXTS, "Group": "a", "split": ["test", "train", "train"], "label": "pest"})
    assert [(e.split, e.group) for e in clf._examples(table, None, [1, 2, 2])] == [("test", "1"), *[("train", "2")] * 2]


def test_unusual_tables(clf, model):
    choices = clf.predict(TEXTS).tolist()
    assert Classifier(TASK | {"text": "query"}, model).predict(TEXTS).tolist() == choices
    assert clf.annotate(pd.DataFrame({0: TEXTS, 1: TEXTS[::-1]}), text_column=0)["choice"].tolist() == choices
    assert clf.score([*TEXTS, None], [*choices[:2], None, "pest"]) == 1
    data = Dataset.from_dict({"text": TEXTS})
    assert "choice" in clf(data.filter(lambda row: False)).column_names
    assert clf(data.with_format("numpy")).format["type"] == "numpy"
    for table in ({"text": "wheat"}, data.to_iterable_dataset(), {"text": TEXTS, "candidates": TEXTS}):
        with pytest.raises(InputError):
            clf(table)


@pytest.mark.parametrize("frozen", [False, True])
def test_a_loaded_models_own_adapter_is_trained_further_and_calibrated(tiny_llama, frozen):
    config = LoraConfig(r=2, target_modules=["q_proj", "v_proj"], init_lora_weights=False)
    wrapped = get_peft_model(agrijev.load(tiny_llama, dtype="float32"), config).requires_grad_(False)
    wrapped.set_requires_grad("default", not frozen)
    clf = Classifier(TASK, wrapped)
    before = clf(TEXTS)["choice"].tolist(), wrapped.score(TEXTS[0], **TASK).scores
    for rate in (1e-12, 0.1):
        scores = clf.fit(LABELLED["x"], LABELLED["y"], max_updates=1, learning_rate=rate).model_.score(TEXTS[0]).scores
        assert (scores == pytest.approx(before[1], abs=1e-4)) == (rate < 0.1)
    assert wrapped.score(TEXTS[0], **TASK).scores == pytest.approx(before[1], abs=1e-4)
    calibrated = Classifier(TASK, wrapped).calibrate(LABELLED["x"], LABELLED["y"], max_error=0.2)
    assert calibrated(TEXTS)["needs_review"].all()


def test_the_pipeline_asks_the_stored_question_that_its_labels_name(model, tmp_path):
    from transformers import pipeline

    urgent = {"question": "Today?", "candidates": ["yes", "no"]}
    clf = Classifier({"questions": {"urgent": urgent, "topic": TASK}}, model)
    clf.save(tmp_path / "model")
    classify = pipeline("zero-shot-classification", tmp_path / "model", trust_remote_code=True, dtype="float32")
    assert classify(TEXTS[0], list(WORDS))["scores"][0] == pytest.approx(clf(TEXTS)["topic.probability"][0], abs=1e-4)
    with pytest.raises(ValueError, match="Give the question"):
        classify(TEXTS[0])
