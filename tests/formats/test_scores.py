import io
from csv import reader

import pytest
from lxml import etree

from discourse_tui.engine.formats import ScoredPair, csv, load, read_scores, tac_submission

HEADER = "topic,h_id,doc_id,s_id,score,entails,gold,sentence\n"
PAIR = ScoredPair("ferry", "1", "d1", "1", 0.75, True, None, "José, it sank")


def test_csv_guards_text_that_would_be_a_formula_and_not_numbers():
    rows = [{"a": "=1+1", "b": -0.5, "c": True}, {"a": " @x", "b": None, "d": "-2\r+3"}]
    assert csv(rows) == "a,b,c,d\n'=1+1,-0.5,true,\n' @x,,,\"'-2\n'+3\"\n"


@pytest.mark.parametrize("text", ["x;=1+1", "x; @a", 'x;"=1+1"', "x\t-1+1", "x\n=1+1", "=1;=2", "x;'=1"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_no_cell_is_a_formula_wherever_a_spreadsheet_splits(text, delimiter):
    written = io.StringIO(csv([{"id": 1, "text": text}]))
    cells = [cell for row in reader(written, delimiter=delimiter) for cell in row]
    assert not any(cell.strip().startswith(tuple("=+-@")) for cell in cells)


@pytest.mark.parametrize(
    "content",
    [
        (HEADER.replace(",", ";") + "ferry;1;d1;1;0,75;WAHR;;José, it sank\r\n;;;;;;;\r\n").encode("cp1252"),
        (HEADER.replace(",", "\t") + "ferry\t1\td1\t1\t75%\tTRUE\t\tJosé, it sank").encode("utf-16"),
        "\ufeffsep=,\nRun 3\n\nSentence, Entails,Score,Doc ID,S_ID,h_id,topic\n"
        '"José, it sank", 1,7.5E-1,d1,1,1,ferry',
        '{"topic":"ferry","h_id":1,"doc_id":"d1","s_id":1,"score":0.75,'
        '"entails":true,"sentence":"José, it sank"}',
    ],
)
def test_scores_as_other_programs_save_them(save, content):
    assert read_scores(save(content, "scores")) == [PAIR]


def test_ids_that_a_spreadsheet_took_for_numbers_are_restored(save, ferry):
    topics = load(save(ferry.replace('"d1"', '"007"')))
    [pair] = read_scores(save(HEADER + "ferry,1.0,7,1,1,true,,", "s.csv"), topics)
    assert pair[:4] == ("ferry", "1", "007", "1")


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("topic,h_id,doc_id,score\n", None, "no column named s_id, entails"),
        (HEADER + "t,1,d,1,nan,true,,", 2, "from 0 to 1"),
        (HEADER + 't,1,d,1,1,true,,"a\nb"\nt,1,d,2,1,maybe,,', 4, "true or false"),
        (HEADER + "t,1,d,1,0,75,true,,x", 2, "more cells"),
        (HEADER + "t,1,d,1,1,true,,\nt,1,d,1,0,false,,", 3, "listed earlier"),
        (HEADER + 't,1,d,1,1,true,,"a\nt,1,d,2,1,true,,b', 2, "unclosed quote"),
        ('{"text": "A document."}', 1, "no topic"),
        ("<TOPIC/>", 1, "not a TAC submission"),
    ],
)
def test_a_fault_in_scores_is_named(save, refusal, content, line, words):
    error = refusal(save(content, "scores"), reader=read_scores)
    assert error.line == line
    assert words in error.message


def test_a_submission_lists_every_hypothesis_and_only_entailing_pairs(save, ferry):
    written = tac_submission([PAIR, PAIR._replace(s_id="0", entails=False)], load(save(ferry)))
    assert [(e.tag, *e.values()) for e in etree.fromstring(written.encode()).iter()] == [
        ("entailment_corpus",),
        ("TOPIC", "ferry"),
        ("H", "1"),
        ("text", "d1", "1"),
        ("H", "2"),
    ]
    assert read_scores(save(written, "run.xml")) == [PAIR._replace(score=1, sentence="")]
