import json

import pytest

from discourse_tui.engine.formats import csv, jsonl, load, topic_xml

TEXT = "The ferry ran aground. It was Monday. Nobody was hurt."


def rows(*labels, document="document", hypothesis="hypothesis", label="label"):
    return [{document: TEXT, hypothesis: f"Claim {n}.", label: one} for n, one in enumerate(labels)]


@pytest.mark.parametrize(
    ("writer", "name"), [(csv, "a.csv"), (jsonl, "a.jsonl"), (json.dumps, "a.json"), (csv, "a")]
)
@pytest.mark.parametrize(
    "names",
    [("premise", "hypothesis", "gold_label"), ("Context", "Claim", "Verdict"), ("doc", "summary", "label")],
)
def test_the_usual_columns_open_in_every_format(save, writer, name, names):
    table = rows(
        "entailment",
        "neutral",
        "contradiction",
        "-",
        **dict(zip(("document", "hypothesis", "label"), names, strict=True)),
    )
    [topic] = load(save(writer(table), name))
    assert [h.verdict for h in topic.hypotheses] == ["supported", "unsupported", "contradicted", None]
    assert len(topic.places) == 3
    assert load(save(topic_xml(topic))) == [topic]


@pytest.mark.parametrize(
    "labels",
    [
        (1, 0),
        ("1.0", "0.0"),
        (True, False),
        ("SUPPORTS", "NOT ENOUGH INFO"),
        ("Entailment", "not_entailment"),
    ],
)
def test_the_usual_spellings_of_a_label(save, labels):
    [topic] = load(save(jsonl(rows(*labels)), "a.jsonl"))
    assert [h.verdict for h in topic.hypotheses] == ["supported", "unsupported"]


def test_reading_numbers_as_labels_is_announced(save):
    assert "1 for supported" in load(save(csv(rows(1, 0)), "a.csv"))[0].warnings[0]


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (rows(0, 1, 2), "data sets differ"),
        (rows("maybe"), 'unknown label "maybe"'),
        (rows("yes", label="lable"), "did you mean label"),
        (rows("yes", document="page"), "no column holds the document"),
        ([rows("yes")[0] | {"context": "x"}], '"document" and "context" could each be the document'),
    ],
)
def test_what_is_ambiguous_is_refused(save, refusal, table, words):
    assert words in refusal(save(csv(table), "a.csv")).message


@pytest.mark.parametrize(
    ("evidence", "entailing", "partial"),
    [
        ("nobody was hurt", ["2"], []),
        ("It was Monday. Nobody was hurt.", [], [["1", "2"]]),
        ("The ferry ran aground. Nobody was hurt.", [], [["0", "2"]]),
        ([0, 1], [], [["0", "1"]]),
        ([[0], [1, 2]], ["0"], [["1", "2"]]),
        ("", [], []),
    ],
)
def test_evidence_marks_its_sentences(save, evidence, entailing, partial):
    [topic] = load(save(jsonl([rows("supported")[0] | {"evidence": evidence}]), "a.jsonl"))
    [hypothesis] = topic.hypotheses
    assert sorted(s_id for _, s_id in hypothesis.entailing) == entailing
    assert [sorted(s_id for _, s_id in keys) for keys in hypothesis.partial] == partial
    assert (hypothesis.verdict, topic.warnings) == ("supported", ())


def test_evidence_that_is_not_in_the_document_is_reported(save):
    [topic] = load(save(csv([rows("yes")[0] | {"evidence": "It sank."}]), "a.csv"))
    assert 'a.csv:2: the evidence "It sank." is not in the document' in topic.warnings[0]
    assert topic.hypotheses[0].left_out_of_f1 is None


def test_each_document_is_a_topic_and_a_lone_sentence_is_its_own_evidence(save):
    table = 'sentence1\tsentence2\tlabel\n"Go," he said.\tHe spoke.\tentailment\n'
    table += "It sank.\tIt floats.\tcontradiction\n"
    first, second = load(save(table, "pairs.tsv"))
    assert (first.t_id, first.places[0].sentence.text) == ("pairs-d1", '"Go," he said.')
    assert (first.hypotheses[0].entailing, second.hypotheses[0].contradicting) == (
        {("d1", "0")},
        {("d2", "0")},
    )


def test_a_cell_may_hold_a_long_document(save):
    [topic] = load(save(csv([{"doc": "The ferry sailed again. " * 6_000, "claim": "It left."}]), "a.csv"))
    assert (len(topic.places), topic.judged) == (6_000, False)
