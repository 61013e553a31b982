"""The rules that keep a figure meaning what it says."""

from dataclasses import replace

import numpy as np
import pytest

from discourse_tui.engine import PRESETS, Settings, configure, evaluate, load
from discourse_tui.engine.classify.features import describe
from discourse_tui.engine.core.components import DISCOURSE
from discourse_tui.engine.core.exceptions import SettingsError
from discourse_tui.engine.core.topic import Document, Sentence
from discourse_tui.engine.evidence.columns import SOURCES, Fact, Matcher

NO_DISCOURSE = Settings().off(*DISCOURSE)
PRODUCES = {
    "coref": ("chain:coref", "chain:both"),
    "augmented-coref": ("chain:augmented", "chain:both"),
    "bridging": ("bridge",),
    "global": ("global:1", "global:2", "global:3", "global:5", "lead", "document"),
    "previous": ("previous",),
}


def with_sentences(topic, change):
    documents = (replace(d, sentences=tuple(map(change, d.sentences))) for d in topic.documents)
    return replace(topic, documents=tuple(documents))


@pytest.mark.parametrize("name", [*PRODUCES, "wordnet", "embeddings"])
def test_what_a_component_produced_reaches_nothing_when_it_is_off(system, name):
    table = system.model.table
    cover, facts, rarity = table.evidence.cover.copy(), table.evidence.facts.copy(), table.evidence.rarity
    if name in PRODUCES:
        cover[[SOURCES.index(source) for source in PRODUCES[name]]] = 17
        rarity = rarity[::-1] if name == "global" else rarity
    else:
        cover[:, Matcher.WORDNET if name == "wordnet" else Matcher.SOFT] = 17
        facts[:, Fact.SIMILARITY] *= name == "wordnet"
    spoilt = replace(table, evidence=replace(table.evidence, cover=cover, facts=facts, rarity=rarity))

    def unchanged(settings):
        return np.array_equal(
            *(describe(one, system.model.answers, settings).matrix.values for one in (table, spoilt))
        )

    assert unchanged(Settings().off(name))
    assert not unchanged(Settings().off("nli", "rewrite", "omission"))


def test_with_discourse_off_the_rest_of_the_document_changes_neither_input_nor_score(system, tiny):
    column = tiny.columns["d1", "4"]
    kept = tiny.places[column].sentence
    elsewhere = with_sentences(tiny, lambda s: s if s is kept else replace(s, text="Tom Reed sells hats."))
    here, there = (system.explain(topic, 1, column, NO_DISCOURSE.off("meta")) for topic in (tiny, elsewhere))
    assert [question[:2] for question in here.questions] == [(kept.text, tiny.hypotheses[1].text)]
    assert (here.questions, here.score) == (there.questions, there.score)
    assert system.explain(tiny, 1, column).questions != system.explain(elsewhere, 1, column).questions


@pytest.mark.parametrize("preset", PRESETS)
def test_judgements_and_annotation_change_no_score(system, tiny, preset, monkeypatch, tmp_path):
    labelled = system.score(tiny, PRESETS[preset])
    hypotheses = tuple(replace(h, entailing=frozenset(), judged=False) for h in tiny.hypotheses)
    stripped = with_sentences(replace(tiny, hypotheses=hypotheses), lambda s: replace(s, refs=()))
    monkeypatch.setenv("DISCOURSE_TUI_CACHE", str(tmp_path))
    assert np.array_equal(labelled.scores, system.score(stripped, PRESETS[preset]).scores)


def test_gold_refs_reads_the_annotation_with_the_resolvers_model(system, tiny):
    column, gold = tiny.columns["d1", "4"], Settings().on("gold-refs")
    explanation = system.explain(tiny, 1, column, gold)
    assert [edit.component for edit in explanation.reading.edits] == ["gold-refs"]
    assert explanation.bias == system.explain(tiny, 1, column).bias
    with pytest.raises(SettingsError, match="REF"):
        system.score(with_sentences(tiny, lambda s: replace(s, refs=())), gold)


def test_a_setting_is_trained_under_that_setting(system, tiny):
    def weight(settings):
        found = {c.feature: c for c in system.explain(tiny, 1, 4, settings).contributions}
        return found["words matched exactly"].amount

    assert weight(PRESETS["baseline"]) != weight(PRESETS["baseline"].off("coref"))


def test_a_training_topic_is_left_out_under_any_name_and_from_one_shared_document(system, tiny, table_topics):
    trained = table_topics[0]
    shouted = tuple(Sentence(s.text.upper(), s.s_id) for s in trained.documents[2].sentences[:-2])
    mixed = replace(tiny, documents=(*tiny.documents, Document("borrowed", shouted)))
    alone, beside = (system.score(topic, PRESETS["baseline"]) for topic in (tiny, mixed))
    assert (alone.left_out, beside.left_out) == ((), (trained.t_id,))
    assert not np.array_equal(alone.scores, beside.scores[:, : len(tiny.places)])


def test_a_sentences_own_label_never_reaches_its_own_score(system, tiny):
    settings = configure("discourse", oracle=1.0)
    first, *others = tiny.hypotheses
    key = ("d1", "1")
    flipped = replace(tiny, hypotheses=(replace(first, entailing=first.entailing - {key}), *others))
    before, after = (system.score(topic, settings).scores[0] for topic in (tiny, flipped))
    assert before[tiny.columns[key]] == after[tiny.columns[key]]
    assert before[tiny.columns["d1", "2"]] > after[tiny.columns["d1", "2"]]


def test_the_oracle_repeats_exactly_and_its_runs_differ(system, tiny, monkeypatch, tmp_path):
    settings = configure("discourse", oracle=0.9)
    first = system.score(tiny, settings)
    monkeypatch.setenv("DISCOURSE_TUI_CACHE", str(tmp_path))
    assert np.array_equal(first.runs, type(system)().score(tiny, settings).runs)
    assert len({run.tobytes() for run in first.runs}) == 5


def test_a_perfect_oracle_beats_a_coin(system, shared):
    topics = load(shared / "data/wikinews/dev")
    coin, perfect = (evaluate(system.score_all(topics, configure("discourse", oracle=p))) for p in (0.5, 1))
    assert perfect.micro.f1 > coin.micro.f1
