import pytest

from discourse_tui.engine import evaluate
from discourse_tui.engine.evaluation.external import read_results
from discourse_tui.engine.formats import ScoredPair, check, csv, jsonl, load, read_scores, topic_xml

LABELLED = """<TOPIC><DOC doc_id="d"><S>One.</S><S page="2">Two.</S><S>Three.</S></DOC>
<H><H_sentence>Together.</H_sentence>
  <text doc_id="d" s_id="0" evaluation="PARTIAL" set="a"/>
  <text doc_id="d" s_id="1" evaluation="partial" set="a"/>
  <text doc_id="d" s_id="1" evaluation="PARTIAL" set="b"/>
  <text doc_id="d" s_id="2" evaluation="PARTIAL" set="b"/></H>
<H><H_sentence>False.</H_sentence><text doc_id="d" s_id="2" evaluation="CONTRADICTION"/></H>
<H verdict="Supported"><H_sentence>True, somewhere.</H_sentence></H>
<H><H_sentence>Not said.</H_sentence></H></TOPIC>"""


def test_contradictions_sets_verdicts_and_pages_are_read_and_written(save):
    (topic,) = load(save(LABELLED))
    assert [h.verdict for h in topic.hypotheses] == ["supported", "contradicted", "supported", "unsupported"]
    assert topic.hypotheses[0].partial == ({("d", "0"), ("d", "1")}, {("d", "1"), ("d", "2")})
    assert topic.hypotheses[1].contradicting == {("d", "2")}
    assert [place.sentence.page for place in topic.places] == [None, 2, None]
    assert load(save(topic_xml(topic), "again.xml")) == [topic]


def test_check_counts_them_and_leaves_unlabelled_pairs_out_of_the_judged(save):
    total = check(save(LABELLED)).total
    assert (total.contradictions, total.partial_sets, total.supported, total.judged_pairs) == (1, 2, 2, 6)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Supported"', '"maybe"', "type one of supported"),
        ('"CONTRADICTION"/>', '"CONTRADICTION"/><text doc_id="d" s_id="2"/>', "both YES and CONTRADICTION"),
    ],
)
def test_an_unknown_or_double_label_is_refused(save, refusal, old, new, message):
    assert message in refusal(save(LABELLED.replace(old, new))).message


@pytest.mark.parametrize("writer", [csv, jsonl])
def test_scores_keep_their_contradictions(save, writer):
    pairs = [
        ScoredPair("t", "1", "d", "0", 0.1, False, None, "It sank.", "It floats.", 0.9, True),
        ScoredPair("t", "2", "d", "0", 0.8, True, True, "It sank."),
    ]
    assert read_scores(save(writer(pair._asdict() for pair in pairs), "scores")) == pairs


def test_the_claim_sets_open(shared):
    assert all(check(folder).ok for folder in shared.glob("claims/*/dev"))


@pytest.mark.parametrize(
    ("old", "new", "likely"),
    [
        ('evaluation="CONTRADICTION"', 'evalution="NO"', "evaluation"),
        ('evaluation="CONTRADICTION"', 'label="NO"', "evaluation"),
        ("verdict=", "verdcit=", "verdict"),
        ('verdict="Supported"', 'judge="no"', "judged"),
        ('set="a"', 'sets="a"', "set"),
    ],
)
def test_a_near_miss_of_a_name_that_changes_labels_is_refused(save, refusal, old, new, likely):
    assert f"did you mean {likely}?" in refusal(save(LABELLED.replace(old, new))).message


def test_gold_outside_the_candidates_counts_as_missed(save, ferry):
    listed = '"YES"/><CANDIDATE doc_id="d1" s_id="0"/>'
    [topic] = load(save(ferry.replace('"YES"/>', listed)))
    found = evaluate(read_results(save("topic,h_id,doc_id,s_id,entails\nferry,1,d1,1,yes", "a.csv"), [topic]))
    assert (found.positives, found.micro.recall) == (1, 0)
    assert "counts as missed" in topic.warnings[0]
