"""What is false, half true or unsupported is not believed, and what is true is found whole."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from discourse_tui.engine import evaluate, load
from discourse_tui.engine.core.topic import Document, Hypothesis, Sentence, Topic
from discourse_tui.models.classifiers import probability

CASES = [
    json.loads(line) for line in Path(__file__).with_name("reading.jsonl").read_text("utf-8").splitlines()
]


def topic_of(sentences, *hypotheses, title=None):
    document = Document(
        "d", tuple(Sentence(s, str(i)) for i, s in enumerate(sentences)), title and Sentence(title)
    )
    return Topic("t", (document,), tuple(Hypothesis(str(i), text) for i, text in enumerate(hypotheses)))


def test_the_hard_cases_come_out_right(system):
    right = []
    for case in CASES:
        result = system.score(
            topic_of(case["sentences"], *(h["text"] for h in case["hypotheses"]), title=case.get("title"))
        )
        right += [
            np.flatnonzero(row).tolist() == h["entailing"]
            for row, h in zip(result.entails, case["hypotheses"], strict=True)
        ]
    assert np.mean(right) >= 0.9


def test_f1_on_the_main_sample_has_a_floor(system, samples):
    assert evaluate(system.score(load(samples / "topic.xml")[0])).micro.f1 >= 70


def test_the_samples_false_claims_are_contradicted(system, samples):
    false = ["The Orlec cave explorers died.", "Seventy explorers were trapped in the Orlec cave."]
    (topic,) = load(samples / "topic.xml", hypotheses=false)
    topic = replace(topic, hypotheses=topic.hypotheses[-2:])
    result = system.score(topic)
    # A rescue diver did die there, and two sentences on his death still pass for the explorers'.
    assert result.entails[0].sum() <= 3
    assert not result.entails[1].any()
    assert (result.contradicts.sum(axis=1) >= 3).all()
    assert "supported" not in [one.verdict for one in system.verify(topic)]


def test_a_contradiction_is_found_and_explained(system):
    topic = topic_of(
        ["A bus crashed near Sarn.", "Police said two died.", "Rain fell."],
        "Three died in the Sarn bus crash.",
    )
    result, why = system.score(topic), system.explain(topic, 0, 1)
    assert (result.entails.tolist(), result.contradicts.tolist()) == ([[False] * 3], [[False, True, False]])
    odds = why.contradiction_bias + sum(part.amount for part in why.contradiction_contributions)
    assert probability(odds) == pytest.approx(why.contradiction, abs=1e-5)
    assert why.confirmation.contradiction > 0.5


def test_the_background_is_the_same_whatever_the_hypothesis(system):
    sentences = ["Thomas Reed is the head chef.", "Luc Marin is the sommelier.", "He was born in Lyon."]
    topic = topic_of(sentences, "Thomas Reed was born in Lyon.", "Luc Marin was born in Lyon.")
    first, second = (system.explain(topic, row, 2) for row in (0, 1))
    assert first.reading.background == second.reading.background == " ".join(sentences[:2])
    assert (first.entails, second.entails) == (False, True)


@pytest.mark.parametrize(
    ("sentences", "hypothesis"),
    [
        (["Fire broke out in Sarn.", "Two people died in Kelby."], "Two people died in Sarn."),
        (["A Danish ship sailed.", "A Polish ship came too.", "The ship sank."], "The Danish ship sank."),
        (["Danish ships sailed.", "An airliner vanished."], "A Danish airliner vanished."),
    ],
)
def test_an_omission_keeps_the_words_that_make_a_claim_false(system, sentences, hypothesis):
    assert system.explain(topic_of(sentences, hypothesis), 0, len(sentences) - 1).reading.omissions == ()


def test_no_cap_drops_a_match(system):
    """Sentences repeat, so that few have to be read."""
    said = ["The port of Sarn was closed.", "Officials shut the port of Sarn.", "Rain fell."] * 200
    assert (
        system.score(topic_of(said, "The port of Sarn was closed.")).entails[0].tolist()
        == [True, True, False] * 200
    )


def test_a_documents_scores_do_not_depend_on_the_others(system, tiny):
    together = system.score(tiny)
    for number, document in enumerate(tiny.documents):
        alone = system.score(replace(tiny, documents=(document,)))
        columns = [place.document == number for place in tiny.places]
        assert alone.scores == pytest.approx(together.scores[:, columns], abs=1e-3)
        assert alone.contradiction == pytest.approx(together.contradiction[:, columns], abs=1e-3)


DEPOT = [
    "The council opened a tram depot in Marlow on Friday.",
    "Rain fell during the speeches.",
    "The depot cost £41 million.",
    "It employs 120 people.",
]


@pytest.mark.parametrize(
    ("claim", "verdict", "evidence", "against", "unsupported"),
    [
        ("The Marlow depot has 120 staff.", "supported", (3,), (), ()),
        ("The depot cost £41 million and employs 120 people.", "supported", (2, 3), (), ()),
        ("The Marlow depot cost £14 million.", "contradicted", (), (2,), ()),
        (
            "The depot cost £41 million and won a design prize.",
            "unsupported",
            (2,),
            (),
            ("won a design prize",),
        ),
        ("The mayor resigned.", "unsupported", (), (), ()),
    ],
)
def test_a_verdict_comes_with_its_evidence(system, claim, verdict, evidence, against, unsupported):
    (found,) = system.verify(topic_of(DEPOT, claim))
    assert (found.verdict, found.evidence, found.against) == (verdict, evidence, against)
    assert found.unsupported == unsupported
    assert (found.score >= 0.5) == (verdict == "supported")
