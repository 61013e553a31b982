"""What every implementation of `NliModel` must do, and what is refused."""

import json
import os
import pickle
import shutil
import sys

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from discourse_tui.models import folders, runtime
from discourse_tui.models.errors import BadModel
from discourse_tui.models.nli.labels import answer_of_each, probabilities
from discourse_tui.models.nli.naming import open_model
from discourse_tui.models.nli.shipped import CONFIRM, PINNED, QUICK

PREMISE = "Tugs freed the ferry on Monday."
PAIRS = [
    (PREMISE, "Tugs freed the ferry."),
    (PREMISE, "The captain was Danish."),
    (PREMISE, "Tugs never freed it."),
]
SOURCE = """
def predict(pairs):
    print("thinking")
    return [
        (0.05, 0.05, 0.9) if "never" in h else (0.9, 0.05, 0.05) if h[:-1] in p else (0.1, 0.8, 0.1)
        for p, h in pairs
    ]
"""


def by_overlap(pairs):
    names = {}
    exec(SOURCE, names)
    return np.array(names["predict"](pairs))


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A folder as `save_pretrained` leaves it. The graphs that are built from it go when the tests end."""
    folder, download = tmp_path_factory.mktemp("saved"), PINNED["quick"].download()
    for name in ("config.json", "tokenizer.json", "model.safetensors"):
        shutil.copy(download / name, folder)
    before = set(folders.root().glob("own-*"))
    yield folder
    for made in set(folders.root().glob("own-*")) - before:
        shutil.rmtree(made) if made.is_dir() else made.unlink()


@pytest.fixture(scope="module", params=["quick", "confirm", "function", "file", "folder", "transformers"])
def model(request, tmp_path_factory):
    if request.param == "file":
        path = tmp_path_factory.mktemp("own") / "mine.py"
        path.write_text(SOURCE)
        return open_model(f"{path}:predict")
    if request.param in ("folder", "transformers"):
        folder = request.getfixturevalue("saved")
        if request.param == "transformers":
            pytest.importorskip("transformers")
            folder = shutil.copytree(
                folder, tmp_path_factory.mktemp("other") / "model", copy_function=os.link
            )
            relabel(folder, pooler_hidden_act="gelu_new")
        return open_model(folder)
    return {"quick": QUICK, "confirm": CONFIRM, "function": open_model(by_overlap)}[request.param]


def relabel(folder, **changes):
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").unlink()
    (folder / "config.json").write_text(json.dumps(config | changes))


def test_answers_come_as_entailment_neutral_contradiction(model, capsys):
    assert model.read(PAIRS).argmax(axis=1).tolist() == [0, 1, 2]
    assert capsys.readouterr().out == ""


def test_an_answer_depends_on_neither_company_nor_order(model, monkeypatch, tmp_path):
    together = model.read(PAIRS)
    monkeypatch.setenv("DISCOURSE_TUI_CACHE", str(tmp_path))
    assert model.read(PAIRS[1:2]) == pytest.approx(together[1:2], abs=1e-4)
    assert model.read(PAIRS[::-1] * 2) == pytest.approx(np.concatenate([together[::-1]] * 2), abs=1e-4)


def test_nothing_is_computed_twice_or_for_no_pairs(model):
    first = model.read(PAIRS)
    assert np.array_equal(model.read(PAIRS, lambda *_: pytest.fail("computed again")), first)
    assert model.read([]).shape == (0, 3)


def test_odd_text_gets_probabilities(model):
    answers = probabilities(model.read([("", ""), ("[SEP] 北京 | 9½", "\U0001f600"), ("a " * 200, "?")]))
    assert answers.sum(axis=1) == pytest.approx(1, abs=1e-5)


def test_it_has_a_name_with_no_private_path_and_an_identity(model, tmp_path):
    assert str(tmp_path.parent) not in model.name
    assert model.identity == model.identity != ""


def test_a_folder_gives_the_models_own_probabilities_and_travels_to_workers(saved):
    model = open_model(saved)
    # What transformers gives for the pinned revision.
    pair = ("Tugs freed the ferry Marta from a sandbank on Monday.", "A ferry was freed.")
    assert model.read([pair])[0] == pytest.approx([3.7998, -1.3308, -4.2358], abs=2e-4)
    assert pickle.loads(pickle.dumps(model)).identity == model.identity


def test_a_two_way_model_works_and_changed_weights_are_read_again(saved, tmp_path):
    shutil.copy(saved / "tokenizer.json", tmp_path)
    shutil.copy(saved / "config.json", tmp_path)
    weights = load_file(saved / "model.safetensors")
    # One layer keeps the graphs quick to build.
    relabel(tmp_path, id2label={"0": "not_entailment", "1": "entailment"}, num_hidden_layers=1)
    weights = {name: one[:2] if "classifier" in name else one for name, one in weights.items()}
    answers = []
    for bias in (-9, 9):
        save_file(
            weights | {"classifier.bias": np.array([0, bias], np.float32)}, tmp_path / "model.safetensors"
        )
        answers.append(probabilities(open_model(tmp_path).read(PAIRS[:1]))[0].round().tolist())
    assert answers == [[0, 1, 0], [1, 0, 0]]


@pytest.mark.parametrize(
    ("labels", "answers"),
    [
        (["CONTRADICTION", "NEUTRAL", "ENTAILMENT"], [2, 1, 0]),
        (["SUPPORTS", "REFUTES", "NOT ENOUGH INFO"], [0, 2, 1]),
        (["entailment", "not_entailment"], [0, 1]),
        (["unsupported", "supported"], [1, 0]),
        (["LABEL_0", "LABEL_1", "LABEL_2"], None),
        (["NEGATIVE", "POSITIVE"], None),
        (["entailment", "entailment"], None),
        ([], None),
    ],
)
def test_the_order_comes_from_the_labels(labels, answers):
    assert answer_of_each(dict(enumerate(labels))) == answers


def test_labels_that_tell_nothing_are_refused(tmp_path):
    (tmp_path / "config.json").write_text(json.dumps({"id2label": {"0": "LABEL_0", "1": "LABEL_1"}}))
    with pytest.raises(BadModel, match="LABEL_0, LABEL_1, which does not tell"):
        open_model(tmp_path)


def test_a_missing_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "is_installed", lambda *_: False)
    config = {"model_type": "bart", "id2label": {"0": "entailment", "1": "neutral"}}
    (tmp_path / "config.json").write_text(json.dumps(config))
    with pytest.raises(BadModel, match="`transformers` extra"):
        open_model(tmp_path).read(PAIRS)


def test_an_edited_file_or_neighbour_is_never_answered_from_the_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    path, seen = tmp_path / "mine.py", []
    for own, shared in [(0.1, 0.1), (0.2, 0.1), (0.2, 0.3)]:
        sys.modules.pop("my_weights", None)
        (tmp_path / "my_weights.py").write_text(f"P = {shared}")
        path.write_text(
            f"from my_weights import P\nf = lambda pairs: [(P + {own}, 1 - P - {own}, 0)] * len(pairs)"
        )
        seen.append(probabilities(open_model(f"{path}:f").read(PAIRS))[0, 0])
    assert seen == pytest.approx([0.2, 0.3, 0.5])


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def f(pairs): raise KeyError('x')", "mine.py:f raised KeyError: 'x'"),
        ("def f(pairs): return [0.5] * len(pairs)", r"the shape \(3,\) for 3 pairs"),
        ("def f(pairs): return [(1, 0, 0)]", r"the shape \(1, 3\)"),
        ("def f(pairs): return [(4.2, -1, 0.3)] * len(pairs)", "adding up to 1"),
        ("def f(pairs): return [(float('nan'), 0, 1)] * len(pairs)", "nan"),
        ("def f(pairs): pass", "returned None"),
        ("def g(pairs): pass", "no function named f"),
        ("def f(:", "could not be run: SyntaxError"),
        ("raise SystemExit(3)", "could not be run"),
    ],
)
def test_a_faulty_function_gets_a_clear_error(tmp_path, source, message):
    (tmp_path / "mine.py").write_text(source)
    with pytest.raises(BadModel, match=message):
        open_model(f"{tmp_path / 'mine.py'}:f").read(PAIRS)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("mine.py", "name the function"),
        ("absent.py:f", "No such file"),
        ("./no/such/folder", "neither a folder"),
    ],
)
def test_a_name_that_leads_nowhere_is_refused(name, message):
    with pytest.raises(BadModel, match=message):
        open_model(name)
