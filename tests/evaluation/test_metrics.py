import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from discourse_tui.engine import Result, Settings, Topic, evaluate
from discourse_tui.engine.core.topic import Document, Hypothesis, Sentence
from discourse_tui.engine.evaluation.metrics import Average


def result(scores, gold, *, judged=None, candidates=None):
    sentences = tuple(Sentence("Text.", str(i)) for i in range(len(scores[0])))
    hypotheses = tuple(
        Hypothesis(
            str(number),
            "Claim.",
            frozenset(("d", str(i)) for i, yes in enumerate(row) if yes),
            judged is None or judged[number],
            candidates and frozenset(("d", str(i)) for i in candidates),
        )
        for number, row in enumerate(gold)
    )
    runs = np.array([scores], dtype=np.float32)
    return Result(Topic("t", (Document("d", sentences),), hypotheses), Settings(), runs, runs[0] >= 0, 0.5)


@pytest.mark.parametrize(
    ("precision", "recall", "f1"),
    [
        (16.54, 55.62, 25.50),
        (22.69, 57.96, 32.62),
        (4.85, 100, 9.25),
        (22.87, 59.62, 33.06),
        (27.81, 61.97, 38.39),
    ],
)
def test_macro_f1_is_that_of_mirkins_table_2(precision, recall, f1):
    assert Average.of(precision, recall).f1 == pytest.approx(f1, abs=0.011)


def test_the_three_averages():
    first = result([[1, 1, 1, 1], [1, 0, 0, 0]], [[1, 0, 0, 0], [1, 1, 0, 0]])
    second = result([[1, 0]], [[1, 0]])
    found = evaluate([first, second])
    assert (found.pairs, found.positives) == (10, 4)
    assert found.micro == pytest.approx((50, 75, 60))
    assert found.by_topic[:2] == pytest.approx((70, 250 / 3))
    assert found.by_hypothesis[:2] == pytest.approx((75, 250 / 3))


def test_a_hypothesis_stays_out_of_the_mean_that_it_has_no_value_for():
    found = evaluate(result([[1, 0], [0, 0], [1, 0], [0, 0]], [[1, 0], [1, 0], [0, 0], [0, 0]]))
    assert found.by_hypothesis == pytest.approx((50, 50, 50))


def test_only_judged_hypotheses_and_their_candidates_count():
    found = evaluate(
        result([[1, 1, 0], [1, 1, 1]], [[1, 0, 1], [0, 0, 0]], judged=[True, False], candidates=[0])
    )
    # A gold pair outside the candidates cannot be found, and counts as missed.
    assert (found.pairs, found.micro.precision, found.micro.recall) == (2, 100, 50)
    assert evaluate(result([[1]], [[0]], judged=[False])) is None


@given(st.lists(st.tuples(st.sampled_from([0, 0.25, 0.5, 0.75, 1]), st.booleans()), max_size=30))
def test_micro_f1_and_average_precision_agree_with_scikit_learn(pairs):
    scores, gold = map(np.array, zip((0.25, True), *pairs, strict=True))
    found = evaluate(result([scores], [gold]))
    assert found.micro.f1 == pytest.approx(100 * metrics.f1_score(gold, scores >= 0.5))
    assert found.average_precision == pytest.approx(100 * metrics.average_precision_score(gold, scores))
