import csv
import pickle

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from datasets import Dataset
from sklearn.base import clone
from sklearn.model_selection import cross_val_predict, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

import agrijev
from agrijev import Classifier, InputError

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
    with pytest.raises(InputError, match="the label 0 could mean several"):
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
