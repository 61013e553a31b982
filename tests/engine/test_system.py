from dataclasses import replace

import numpy as np
import pytest

from discourse_tui.engine import COMPONENTS, PRESETS, Settings, System, configure, evaluate, load
from discourse_tui.engine.core.components import DISCOURSE
from discourse_tui.engine.core.topic import Document, Hypothesis, Sentence, Topic
from discourse_tui.models import parser
from discourse_tui.models.classifiers import probability


def test_context_finds_what_a_sentence_alone_does_not(system, tiny):
    pronoun = 1, tiny.columns["d1", "4"]
    assert system.score(tiny).entails[pronoun]
    assert not system.score(tiny, Settings().off(*DISCOURSE)).entails[pronoun]


def test_a_plan_and_a_denial_do_not_entail(system, tiny):
    entails = system.score(tiny).entails
    assert not entails[3, tiny.columns["d2", "4"]]
    assert not entails[1, tiny.columns["d3", "3"]]


def test_a_score_depends_neither_on_other_hypotheses_nor_on_what_was_cached(
    system, tiny, monkeypatch, tmp_path
):
    together = system.score(tiny).scores
    monkeypatch.setenv("DISCOURSE_TUI_CACHE", str(tmp_path))
    fresh = System()
    for row in reversed(range(len(together))):
        assert np.array_equal(
            fresh.score(replace(tiny, hypotheses=tiny.hypotheses[row : row + 1])).scores[0], together[row]
        )


def test_a_claim_typed_in_haste_scores_the_same(system, tiny):
    hasty = tuple(replace(h, text=h.text[0].lower() + h.text[1:-1]) for h in tiny.hypotheses)
    assert np.array_equal(system.score(replace(tiny, hypotheses=hasty)).scores, system.score(tiny).scores)


def test_retrieval_lets_only_the_top_k_entail(system, tiny):
    result = system.score(tiny, configure("no-loc", on=["retrieval"], k=2, threshold=0))
    assert result.entails.sum(axis=1).tolist() == [2] * 4
    assert np.array_equal(result.entails, system.score(tiny, configure("bm25", k=2)).entails)
    assert system.explain(tiny, *np.argwhere(~result.allowed)[0], result.settings).cut


def test_all_yes_has_full_recall(system, tiny):
    assert evaluate(system.score(tiny, PRESETS["all-yes"])).micro[:2] == (100 * 8 / 64, 100)


def test_a_moved_threshold_changes_decisions_and_no_score(system, tiny):
    trained, moved = system.score(tiny), system.score(tiny, configure(threshold=0))
    assert np.array_equal(trained.scores, moved.scores)
    assert moved.entails.all()
    assert np.array_equal(moved.with_threshold(None).entails, trained.entails)


def test_only_candidates_are_pairs(system, tiny):
    limited = replace(tiny.hypotheses[1], candidates=frozenset({("d1", "4"), ("d3", "0")}))
    result = system.score(replace(tiny, hypotheses=(limited,)))
    assert [(pair.doc_id, pair.entails) for pair in result.pairs(everything=True)] == [
        ("d1", True),
        ("d3", False),
    ]


@pytest.mark.parametrize("settings", [*PRESETS.values(), configure(on=["retrieval"], oracle=0.8)])
@pytest.mark.parametrize(
    "documents",
    [
        (),
        (Document("d", ()),),
        (
            Document("d", (), Sentence("Only a headline")),
            Document("e", ()),
            Document("f", (Sentence("", "0"),)),
        ),
        (Document("d", (Sentence("…", "0"), Sentence("Москва 北京", "1")), Sentence("Rain fell", "h")),),
    ],
)
def test_odd_topics_are_scored_and_explained(system, settings, documents):
    texts = ("Rain fell.", "It is.", "?", "Word " * 80)
    topic = Topic("odd", documents, tuple(Hypothesis(text, text, judged=True) for text in texts))
    result = system.score(topic, settings)
    assert result.scores.shape == (4, len(topic.places))
    assert ((result.scores >= 0) & (result.scores <= 1)).all()
    assert len(system.context(topic, settings).references) == len(documents)
    for row, column in np.ndindex(result.scores.shape):
        assert system.explain(topic, row, column, settings).score == result.scores[row, column]


def test_editing_one_document_parses_only_that_one(system, tiny, monkeypatch):
    system.score(tiny)
    parsed, parse = [], parser.parse
    monkeypatch.setattr(
        parser, "parse", lambda lines, progress: parsed.extend(lines) or parse(lines, progress)
    )
    edited = Document("d9", (Sentence("A zebra crossed the flood.", "0"),))
    system.score(replace(tiny, documents=(*tiny.documents[:2], edited)))
    assert parsed == ["A zebra crossed the flood."]


def test_a_cancelled_analysis_is_taken_up_again(tiny, system, monkeypatch, tmp_path):
    expected = system.score(tiny).scores
    monkeypatch.setenv("DISCOURSE_TUI_CACHE", str(tmp_path))
    fresh, stages = System(), set()

    def cancel_each_stage_once(stage, done, total):
        if stage not in stages:
            stages.add(stage)
            raise KeyboardInterrupt

    while True:
        try:
            result = fresh.score(tiny, progress=cancel_each_stage_once)
            break
        except KeyboardInterrupt:
            continue
    assert {"parsing", "encoding", "reading"} <= stages
    assert np.array_equal(result.scores, expected)


@pytest.mark.parametrize(
    ("row", "key", "word", "source", "by"),
    [
        (1, ("d1", "4"), "shelter", "sentence", "shelter"),
        (1, ("d1", "4"), "Brenn", "chain", "Brenn"),
        (0, ("d1", "1"), "Homes", "wordnet", "houses"),
        (3, ("d3", "2"), "wall", "previous", "wall"),
        (3, ("d1", "3"), "council", "nothing", None),
    ],
)
def test_each_word_says_what_covered_it(system, tiny, row, key, word, source, by):
    explanation = system.explain(tiny, row, tiny.columns[key], PRESETS["no-loc"])
    found = next(one for one in explanation.words if one.text == word)
    assert (found.source, found.by) == (source, by)
    assert bool(found.relation) == (source == "wordnet")


@pytest.mark.parametrize("name", ["tiny", "tram-strike"])
def test_contributions_add_up_and_every_flip_flips(system, samples, name):
    (topic,) = load(samples / f"{name}.xml")
    topic = replace(topic, hypotheses=topic.hypotheses[:2])
    result = system.score(topic)
    for row, column in np.ndindex(result.scores.shape):
        explanation = system.explain(topic, row, column)
        assert probability(explanation.log_odds) == pytest.approx(result.scores[row, column], abs=1e-6)
    toggled = {name: system.score(topic, Settings().toggle(name)) for name in COMPONENTS}
    for doubtful in np.argsort(abs(result.scores - result.threshold), axis=None)[:3]:
        pair = np.unravel_index(doubtful, result.scores.shape)
        flipped = {
            name: r.scores[pair] for name, r in toggled.items() if r.entails[pair] != result.entails[pair]
        }
        assert system.flips(topic, *pair) == flipped


def test_global_terms_light_up_for_the_hypotheses_that_have_them(system, tiny):
    context = system.context(tiny)
    lit = [{context.terms[document][index].text for document, index in one} for one in context.lit]
    assert "Kelderby" in lit[0]
    assert "Kelderby" not in lit[1]
    assert not any(system.context(tiny, Settings().off("global")).terms)


# fmt: off
PLAIN_CASES = [
    ("Nora Vance bought a house in the village.", "Nora Vance bought a house.", True),
    ("Nora Vance bought a house.", "Nora Vance bought a house.", True),
    ("On Friday the port of Sarn reopened to large ships.", "The port of Sarn reopened.", True),
    ("Nora Vance admitted that she had sold the boat.", "Nora Vance sold a boat.", True),
    ("Nora Vance bought a house | Property | Local news", "Nora Vance bought a house.", True),
    ("Nora Vance bought a house; the choir is to tour Wales in June.", "Nora Vance bought a house.", True),
    ("Buy now and save. " * 30, "Nora Vance bought a house.", False),
    ("Nora Vance met the council again. " * 20, "Nora Vance bought a house.", False),
    ("Nora Vance denied that she had sold the boat.", "Nora Vance sold a boat.", False),
    ("Nora Vance hopes to buy a house next year.", "Nora Vance bought a house.", False),
    ("Nora Vance did not buy the house.", "Nora Vance bought the house.", False),
    ("Tom Reed bought a house in the village.", "Nora Vance bought a house.", False),
]
# fmt: on


@pytest.mark.parametrize(("sentence", "hypothesis", "entails"), PLAIN_CASES)
def test_the_plainest_cases_come_out_right(system, sentence, hypothesis, entails):
    document = Document("d", (Sentence("The weather was mild all week.", "0"), Sentence(sentence, "1")))
    result = system.score(Topic("t", (document,), (Hypothesis("1", hypothesis),)))
    assert result.entails.tolist() == [[False, entails]]


@pytest.mark.parametrize(
    ("lead", "thing", "other"),
    [
        ("A storm damaged the old pier at Sandby.", "The old pier", "The new pier"),
        ("Smoke filled the first tunnel on Monday.", "The first tunnel", "The second tunnel"),
        ("Guards checked the German border on Monday.", "The German border", "The French border"),
    ],
)
def test_what_is_said_of_another_such_thing_does_not_entail(system, lead, thing, other):
    same = f"The {thing.split()[-1]}"
    documents = tuple(
        Document(name, (Sentence(lead, "0"), Sentence(f"{name} was closed at noon.", "1")))
        for name in (same, other)
    )
    result = system.score(Topic("t", documents, (Hypothesis("1", f"{thing} was closed."),)))
    assert result.entails.tolist() == [[False, True, False, False]]
