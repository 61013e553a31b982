import json
import pickle
from dataclasses import replace

import numpy as np
import pytest

from discourse_tui.engine import PRESETS, evaluate
from discourse_tui.engine.core.exceptions import InputError, SettingsError
from discourse_tui.engine.evaluation.cases import cases
from discourse_tui.engine.evaluation.compare import changes, compare
from discourse_tui.engine.evaluation.external import read_results
from discourse_tui.engine.formats import ScoredPair, csv, jsonl, tac_submission

GOLD = [[1, 1, 0, 0]] * 12


def test_cases_are_sorted_by_confidence_and_can_be_filtered(scored):
    results = [scored([[1, 1, 0, 0]], [[0.7, 0.1, 0.8, 0.2]])]
    found = [(case.outcome, case.column, case.confidence) for case in cases(results)]
    assert found == [("missed", 1, 0.9), ("false", 2, 0.8), ("right", 0, 0.7)]
    assert [case.as_dict()["s_id"] for case in cases(results, ["false"])] == ["2"]


def test_fixed_and_broken_pairs(scored):
    fixed, broken = changes([scored(GOLD[:1], [[1, 0, 1, 0]])], [scored(GOLD[:1], [[0, 1, 0, 0]])])
    assert [(case.column, case.outcome) for case in fixed] == [(1, "right"), (2, None)]
    assert [(case.column, case.outcome) for case in broken] == [(0, "missed")]


def test_a_steady_gain_is_a_finding(scored):
    worse, better = [scored(GOLD, [[1, 0, 0, 0]] * 12)], [scored(GOLD, GOLD)]
    comparison = compare(worse, better)
    assert comparison.p_value == pytest.approx(2 / 2**12)
    assert comparison.interval == pytest.approx((100 / 3, 100 / 3))
    assert comparison.verdict.startswith("Up 33.3 F1, and unlikely to be noise")
    assert compare(better, worse).verdict.startswith("Down 33.3 F1, and unlikely")
    assert json.loads(json.dumps(pickle.loads(pickle.dumps(comparison)).as_dict()))["fixed"] == 12


def test_one_fixed_pair_is_noise_and_the_interval_repeats(scored):
    before, after = [scored(GOLD, [[1, 0, 0, 0], *GOLD[1:]])], [scored(GOLD, GOLD)]
    comparison = compare(before, after)
    assert not comparison.significant
    assert "could be noise" in comparison.verdict
    assert comparison == compare(before, after)


def test_many_pairs_of_one_hypothesis_are_not_a_finding(scored):
    gold = np.ones((12, 20))
    missed = np.vstack([np.zeros((1, 20)), gold[1:]])
    comparison = compare([scored(gold, missed)], [scored(gold, gold)])
    assert comparison.p_value < 0.001
    assert "not settled" in comparison.verdict


def test_little_or_nothing_to_compare(scored):
    assert compare([scored(GOLD, GOLD)], [scored(GOLD, GOLD)]).verdict.startswith("No difference")
    few = compare([scored(GOLD[:2], np.zeros((2, 4)))], [scored(GOLD[:2], GOLD[:2])])
    assert (few.interval, few.significant) == (None, False)
    assert compare([], []) is None
    with pytest.raises(SettingsError, match="same topics"):
        compare([scored(GOLD, GOLD)], [scored(GOLD[:2], GOLD[:2])])


WRITERS = {
    "jsonl": lambda pairs: jsonl(pair._asdict() for pair in pairs),
    "csv": lambda pairs: csv(pair._asdict() for pair in pairs),
    "tac": tac_submission,
}


@pytest.mark.parametrize("form", WRITERS)
def test_our_own_output_read_back_gives_the_same_f1(system, tiny, tmp_path, form):
    ours = system.score(tiny, PRESETS["bm25"])
    (tmp_path / "scores").write_text(WRITERS[form](ours.pairs(everything=True)))
    (theirs,) = read_results(tmp_path / "scores", [tiny])
    assert theirs.settings is None
    assert (theirs.entails == ours.entails).all()
    assert evaluate(theirs).micro == evaluate(ours).micro


def test_decisions_are_the_file_s_own_whatever_its_scores(tiny, tmp_path):
    path = tmp_path / "scores.csv"
    path.write_text(
        "topic,h_id,doc_id,s_id,score,entails\ntiny,1,d1,0,0,yes\ntiny,1,d1,1,1,no\nx,1,d,0,1,yes\n"
    )
    assert [pair[1:4] for pair in read_results(path, [tiny])[0].pairs()] == [("1", "d1", "0")]


def test_a_submission_may_find_nothing_in_a_topic(tiny, tmp_path):
    (tmp_path / "run.xml").write_text(tac_submission([], [tiny]))
    assert not read_results(tmp_path / "run.xml", [tiny])[0].entails.any()


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("other,1,d1,0,yes,", 'no scores for the topic "tiny"; it has "other"'),
        ("tiny,9,d1,0,yes,", 'no hypothesis "9"'),
        ("tiny,1,d1,99,yes,", 'no sentence "99" in document "d1"'),
        ("tiny,1,d1,0,yes,Some other words.", "other words than"),
    ],
)
def test_scores_of_another_topic_are_refused(tiny, tmp_path, row, message):
    (tmp_path / "scores.csv").write_text(f"topic,h_id,doc_id,s_id,entails,sentence\n{row}\n")
    with pytest.raises(InputError, match=message):
        read_results(tmp_path / "scores.csv", [tiny])


@pytest.mark.parametrize("spelt", ["Tiny", "tiny.", "ｔｉｎｙ"])
@pytest.mark.parametrize("form", WRITERS)
def test_a_respelt_id_loses_no_row(tiny, tmp_path, form, spelt):
    exact = ScoredPair("tiny", "1", "d1", "0", 1, True, None, "")
    (tmp_path / "scores").write_text(
        WRITERS[form]([exact, ScoredPair(spelt, "2.0", "D1", "４", *exact[4:])]), "utf-8"
    )
    (result,) = read_results(tmp_path / "scores", [tiny])
    assert [pair[1:4] for pair in result.pairs()] == [("1", "d1", "0"), ("2", "d1", "4")]


def test_a_respelt_id_that_fits_two_topics_is_refused(tiny, tmp_path):
    (tmp_path / "run.xml").write_text(tac_submission([], [replace(tiny, t_id="TINY")]))
    assert not read_results(tmp_path / "run.xml", [tiny])[0].entails.any()
    with pytest.raises(InputError, match='could be "Tiny" or "tiny"'):
        read_results(tmp_path / "run.xml", [tiny, replace(tiny, t_id="Tiny")])
