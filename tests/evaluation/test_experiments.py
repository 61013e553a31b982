import json
import pickle
from dataclasses import replace

import pytest

from discourse_tui.engine import COMPONENTS, PRESETS, Settings, System, evaluate
from discourse_tui.engine.core.exceptions import SettingsError, Unavailable
from discourse_tui.engine.evaluation.exhibits import Missing
from discourse_tui.engine.evaluation.experiments import EXPERIMENTS, abad, mirkin, sweeps
from discourse_tui.engine.formats import augmented

SETTINGS = PRESETS["discourse"]


class Offline(System):
    attempts = 0

    def score(self, topic, settings, progress):
        if "nli" in settings:
            self.attempts += 1
            raise Unavailable("nli", "there is no network")
        return super().score(topic, settings, progress)


def f1(system, topic, settings):
    return evaluate(system.score(topic, settings)).micro.f1


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_every_experiment_gives_a_plain_value(system, tiny, name):
    exhibit = EXPERIMENTS[name].run(system, [tiny], SETTINGS, lambda *_: None)
    assert exhibit.title == EXPERIMENTS[name].title
    assert exhibit.records()
    assert pickle.loads(pickle.dumps(exhibit)) == exhibit
    assert json.loads(json.dumps(exhibit.as_dict(), allow_nan=False))["caption"] == exhibit.caption


def test_without_gold_or_annotation_only_the_resolver_s_counts_remain(system, tiny):
    bare = replace(augmented(tiny), hypotheses=())
    given = {name: one.attempt(system, [bare], SETTINGS) for name, one in EXPERIMENTS.items()}
    assert [name for name in given if not isinstance(given[name], Missing)] == ["annotation"]
    assert "no hypothesis is judged" in given["micro"].caption
    assert given["annotation"].records()[4]["file"] is None


def test_the_tables_agree_with_evaluate(system, tiny):
    settings = SETTINGS.off("global")
    rows = {row["system"]: row["f1"] for row in mirkin.micro(system, [tiny], settings).records()}
    assert rows.pop("discourse −global") == f1(system, tiny, settings)
    assert rows == {name: f1(system, tiny, PRESETS[name]) for name in rows}
    last = mirkin.macro(system, [tiny], settings).records()[-1]
    assert (last["by"], last["f1"]) == ("hypothesis", evaluate(system.score(tiny, settings)).by_hypothesis.f1)


def test_the_ablation_covers_every_component_with_its_own_system(system, tiny):
    start, *rows = mirkin.ablation(system, [tiny], SETTINGS).records()
    assert {row["component"] for row in rows} == set(COMPONENTS)
    for row in rows:
        name = row["component"]
        assert row["f1"] == f1(system, tiny, SETTINGS.toggle(name))
        assert row["contribution"] == (start["f1"] - row["f1"]) * (1 if name in SETTINGS else -1)
    notes = {row["component"]: row["note"] for row in rows}
    assert (notes["meta"], notes["gold-refs"]) == ("with title, locality", "an upper bound")


def test_a_component_that_cannot_run_is_never_a_zero(tiny):
    table = mirkin.ablation(Offline(), [augmented(tiny)], SETTINGS)
    failed = {row["component"]: row["note"] for row in table.records() if row["f1"] is None}
    assert failed.keys() == {"nli", "confirm", "gold-refs"}
    assert "no network" in failed["nli"]
    assert "needs REF" in failed["gold-refs"]


@pytest.mark.parametrize("name", ["ablation", "oracle", "retrieval", "precision-recall"])
def test_no_weaker_system_stands_in_for_the_one_asked_for(tiny, name):
    system = Offline()
    with pytest.raises(Unavailable):
        EXPERIMENTS[name].run(system, [tiny], Settings(), lambda *_: None)
    assert system.attempts == 1


@pytest.mark.parametrize("experiment", [mirkin.ablation, sweeps.oracle])
def test_a_preset_without_a_classifier_is_refused(system, tiny, experiment):
    with pytest.raises(SettingsError, match="bm25 has no"):
        experiment(system, [tiny], PRESETS["bm25"])


def test_the_sweeps_points_are_the_settings_own_figures(system, tiny):
    told, plain = sweeps.oracle(system, [tiny], SETTINGS, ps=(0.5, 1)).series
    half = evaluate(system.score(tiny, SETTINGS.with_oracle(0.5)))
    assert (told.y[0], told.spread) == (half.micro.f1, (half.spread, pytest.approx(0)))
    assert set(plain.y) == {f1(system, tiny, SETTINGS)}
    curves = {one.name: one.y for one in sweeps.retrieval(system, [tiny], SETTINGS, ks=(5,)).series}
    assert curves == {
        "discourse": (f1(system, tiny, replace(SETTINGS.on("retrieval"), k=5, n=3)),),
        "baseline": (f1(system, tiny, replace(PRESETS["baseline"].on("retrieval"), k=5)),),
        "bm25": (f1(system, tiny, replace(PRESETS["bm25"], k=5)),),
    }


def test_the_threshold_is_marked_on_the_precision_recall_curve(scored):
    curve, mark = sweeps.curve_of([scored([[1, 0, 1, 0]], [[0.9, 0.8, 0.3, 0.1]])]).series
    assert (curve.x, curve.y) == ((50, 50, 100), pytest.approx((100, 50, 200 / 3)))
    assert (mark.x, mark.y) == ((50,), (50,))


def test_abad_s_tables_count_the_file_s_annotation(system, tiny):
    assert [row[1] for row in abad.statistics(system, [tiny], SETTINGS).rows] == [
        16,
        13,
        8,
        7,
        13,
        3,
        0,
        2,
        5,
    ]
    table = abad.operations(system, [tiny], replace(SETTINGS.on("rewrite"), threshold=0))
    assert [row[1:] for row in table.rows if row[0] == "file"] == [
        ("bridging: space-located", 0, 0, 2),
        ("coreference: nominal", 0, 1, 0),
        ("coreference: pronoun", 1, 0, 0),
        ("coreference: verb", 0, 1, 0),
    ]
    assert any(row[:2] == ("system", "coreference: pronoun") and row[2] for row in table.rows)
