import pickle
import re
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from discourse_tui.engine import COMPONENTS, PRESETS, evaluate
from discourse_tui.engine.core.explanation import Explanation, Word
from discourse_tui.engine.core.reading import Reading
from discourse_tui.engine.evaluation import causes
from discourse_tui.engine.evaluation.cases import errors, wrong
from discourse_tui.engine.evaluation.diagnosis import diagnose


def explained(outcome, marked, **more):
    """In `marked`, * follows a predicate and /source a word that the sentence itself lacks."""
    words, start = [], 0
    for text, star, source in re.findall(r"(\w+)(\*?)/?(\w*)", marked):
        kind = "number" if text.isdigit() else "name" if text.istitle() else "common"
        words.append(Word(text, start, kind, bool(star), source or "sentence"))
        start += len(text) + 1
    return Explanation(0.5, outcome == "false", 0.5, tuple(words), Reading("", ""), **more)


@pytest.mark.parametrize(
    ("outcome", "marked", "cause", "named"),
    [
        ("missed", "Ida/document Brenn/previous opened* shelter", "unresolved reference", "“Ida Brenn”"),
        ("missed", "Flight/document 610/document crashed*", "unresolved reference", "“Flight 610”"),
        ("missed", "Ida/nothing Brenn/nothing opened* shelter", "missing entity", "“Ida Brenn”"),
        ("missed", "Ida/document Brenn opened*/nothing shelter", "vocabulary gap", "“opened”"),
        ("missed", "flood hit* 40/nothing homes", "number or negation", "“40”"),
        ("missed", "Brenn/chain opened*/wordnet shelter", "other", "covered"),
        ("false", "Brenn opened*/bridge shelter/global", "context credited", "“opened shelter”"),
        ("false", "Brenn/chain opened* shelter", "context credited", "“Brenn”"),
        ("false", "Brenn/document opened* shelter", "missing entity", "“Brenn”, which the document has"),
        ("false", "Brenn/chain opened*/nothing shelter", "partial match", "“opened”"),
        ("false", "flood hit* 40/nothing homes", "number or negation", "“40”"),
        ("false", "Ida/chain Brenn opened* shelter", "other", "covered"),
    ],
)
def test_the_rules(outcome, marked, cause, named):
    found, reason = diagnose(explained(outcome, marked))
    assert found == cause
    assert named in reason


def test_negation_counts_only_between_sentences_that_are_alike():
    assert diagnose(explained("false", "council agreed* pay", negation_clash=True))[0] == "number or negation"
    unlike = explained("false", "council/nothing agreed* pay/nothing", negation_clash=True)
    assert diagnose(unlike)[0] == "partial match"


def test_a_name_that_the_document_has_is_never_called_absent_whatever_the_setting(system, tiny):
    at = 0, tiny.columns["d1", "1"]
    for settings in (PRESETS["baseline"], PRESETS["baseline"].off("coref", "wordnet")):
        explanation = system.explain(tiny, *at, replace(settings, threshold=1))
        names = tuple(word for word in explanation.words if word.kind == "name")
        assert diagnose(replace(explanation, words=names)) == (
            "unresolved reference",
            "the document has “Kelderby”, with no link to the sentence",
        )


def test_every_error_has_exactly_one_cause(system, tiny):
    settings = replace(PRESETS["bm25"], k=1)
    groups = causes.causes(system, [tiny], settings)
    assert sum(group.false + group.missed for group in groups) == wrong(system.score(tiny, settings)).sum()
    assert (groups[0].cause, groups[0].false) == ("cut by retrieval", 0)
    assert pickle.loads(pickle.dumps(groups)) == groups


def test_a_remedy_counts_what_its_toggle_really_fixes_and_breaks(system, tiny):
    settings = replace(PRESETS["baseline"].on("retrieval"), k=1, threshold=0)
    found = {remedy.component: remedy for remedy in causes.remedies(system, [tiny], settings)}
    assert list(found) == list(COMPONENTS)
    groups = causes.causes(system, [tiny], settings)
    assert found["retrieval"].fixed == {"cut by retrieval": groups[0].missed}
    before = wrong(system.score(tiny, settings))
    for name, remedy in found.items():
        after = wrong(system.score(tiny, settings.toggle(name)))
        assert sum(remedy.fixed.values()) == (before & ~after).sum()
        assert sum(remedy.broken.values()) == (after & ~before).sum()
    assert causes.table(groups, settings, list(found.values())).records()[0]["remedy"] == "without retrieval"


def test_the_best_remedy_is_neither_a_bound_nor_a_loss_if_it_can_be_helped():
    def remedy(name, fixed, change):
        return causes.Remedy(name, True, {"other": fixed}, {"other": 1}, change)

    found = [remedy("gold-refs", 9, 9), remedy("nli", 8, -5), remedy("coref", 3, 1), remedy("title", 2, 2)]
    assert causes.best_remedy("other", found).component == "coref"
    assert causes.best_remedy("other", found[:2]).component == "nli"
    assert causes.best_remedy("other", [remedy("title", 1, 2)]) is None


def test_errors_about_contradictions_have_their_own_causes(scored):
    result = scored([[0, 0, 0, 1, 0]], [[0.9, 0.1, 0.1, 0.1, 0.1]])
    (hypothesis,) = result.topic.hypotheses
    marked = replace(hypothesis, contradicting=frozenset({("d", "0"), ("d", "1"), ("d", "4")}))
    contradiction = np.array([[0.1, 0.2, 0.9, 0.9, 0.9]], np.float32)
    result = replace(result, topic=replace(result.topic, hypotheses=(marked,)), contradiction=contradiction)
    groups = causes.causes(SimpleNamespace(score=lambda *_: result), [result.topic], PRESETS["best"])
    assert {group.cause: sorted(one.case.column for one in group.examples) for group in groups} == {
        "contradiction taken for support": [0],
        "missed contradiction": [1],
        "false contradiction": [2, 3],
    }
    assert evaluate(result).contradiction[:2] == pytest.approx((100 / 3, 100 / 3))
    unmarked = replace(result, topic=replace(result.topic, hypotheses=(hypothesis,)))
    assert sorted(case.column for case in errors([unmarked])) == [0, 3]
    assert evaluate(unmarked).contradiction is None


def test_a_gold_pair_outside_the_candidates_is_not_blamed_on_its_words(system, tiny):
    narrow = replace(tiny.hypotheses[1], candidates=frozenset({("d1", "4")}))
    (group,) = causes.causes(system, [replace(tiny, hypotheses=(narrow,))], PRESETS["all-yes"])
    assert (group.cause, group.missed) == ("not a candidate", 1)
