import csv
import json
import re
from xml.sax.saxutils import escape

from lxml import etree

from discourse_tui.engine import load

FIELDS = ["topic", "h_id", "doc_id", "s_id", "score", "entails", "gold", "sentence"]
FIELDS += ["hypothesis", "contradiction", "contradicts"]


def test_it_gives_the_entailing_pairs_or_all(cli, tiny):
    every, found = cli.rows(tiny, "--all"), cli.rows(tiny)
    assert len(every) == 64
    assert all(list(row) == FIELDS and 0 <= row["score"] <= 1 for row in every)
    assert sum(row["gold"] for row in every) == 8
    assert found == [row for row in every if row["entails"]]
    table = cli("search", tiny).stdout
    assert [line.split("  ")[-1] for line in table.splitlines() if re.match("  [^≠]", line)] == [
        row["sentence"] for row in sorted(found, key=lambda row: (row["h_id"], -row["score"]))
    ]


def test_a_given_hypothesis_is_all_that_is_searched_for(cli, tiny):
    rows = cli.rows(tiny, "--all", "--hypothesis", "Engineers found cracks in a bridge.")
    assert {(row["h_id"], row["gold"]) for row in rows} == {("5", None)}
    assert max(rows, key=lambda row: row["score"])["sentence"].startswith("Engineers found cracks")


def test_one_of_the_topics_own_keeps_its_id_judgements_and_scores(cli, tiny):
    own = [row for row in cli.rows(tiny, "--all") if row["h_id"] == "2"]
    twice = ("--hypothesis", " Ida Brenn  opened a shelter.", "--hypothesis", "Ida Brenn opened a shelter.")
    assert cli.rows(tiny, "--all", *twice) == own
    cli("search", tiny, "--all", "-o", "run.jsonl")
    assert cli.rows(tiny, "--all", *twice, "--scores", "run.jsonl") == own


def test_plain_text_is_searched_for_a_file_of_hypotheses(cli, article, tmp_path):
    (tmp_path / "claims.txt").write_text("A ferry ran aground.\r\n\r\nBread is dearer.\r\n", "utf-16")
    assert [(row["h_id"], row["sentence"]) for row in cli.rows(article, "--hypotheses", "claims.txt")] == [
        ("1", "The ferry Marta ran aground on Monday."),
        ("2", "Bread is dearer this year."),
    ]


def test_finding_nothing_is_a_result(cli, article):
    words = ("search", article, "--hypothesis", "A comet hit Mars.", "--threshold", "1")
    assert "none found" in cli(*words).stdout
    assert cli(*words, "--format", "jsonl").stdout == ""
    assert cli(*words, "--format", "csv").stdout == ",".join(FIELDS) + "\n"
    assert len(etree.fromstring(cli(*words, "--format", "tac").stdout_bytes).findall("TOPIC/H")) == 1


def test_the_suffix_of_the_output_chooses_the_format(cli, tiny, tmp_path):
    for name, form in {"a.csv": "csv", "a.jsonl": "jsonl", "a.xml": "tac", "a.txt": "table"}.items():
        assert cli("search", tiny, "--preset", "bm25", "-o", name).stdout == ""
        written = (tmp_path / name).read_text("utf-8")
        assert written == cli("search", tiny, "--preset", "bm25", "--format", form).stdout


def test_users_text_stays_text(cli, tmp_path):
    sentence, name = "=SUM(A1) [bold]rose[/bold] :smile: [sic] [/", "[red]x[/]"
    (tmp_path / "odd.xml").write_text(
        f'<TOPIC t_id="{name}"><DOC doc_id="{name}"><TEXT><S s_id="0">{sentence}</S></TEXT></DOC><HYPOTHESES>'
        f'<H h_id="{name}" judged="yes"><H_sentence>{sentence}</H_sentence></H></HYPOTHESES></TOPIC>'
    )
    words = ("odd.xml", "--preset", "all-yes")
    table = cli("search", *words).stdout
    assert (table.count(sentence), table.count(name)) == (2, 2)
    assert name in cli("evaluate", *words).stdout
    assert name in cli("check", "odd.xml").stdout
    assert json.loads(cli("search", *words, "--format", "jsonl").stdout)["sentence"] == sentence
    (row,) = csv.DictReader(cli("search", *words, "--format", "csv").stdout.splitlines())
    assert row["sentence"] == f"'{sentence}"


def test_another_language_is_called_out(cli, tmp_path):
    (tmp_path / "es.txt").write_text(
        "El ferry de la isla encalló en el puerto por la niebla del lunes.", "utf-8"
    )
    result = cli("search", "es.txt", "--hypothesis", "A ferry ran aground.", "--preset", "all-yes")
    assert result.stderr.startswith("warning: es.txt: the text does not look like English")


def test_a_tac_folder_scores_as_its_topic_xml_does(cli, tiny, tmp_path):
    (topic,) = load(tiny)
    corpus = tmp_path / "set" / "Topic_tiny" / "Corpus"
    corpus.mkdir(parents=True)
    for one in topic.documents:
        body = "".join(f'<S s_id="{s.s_id}">{escape(s.text)}</S>' for s in one.sentences)
        (corpus / f"{one.doc_id}.xml").write_text(
            f'<DOC doc_id="{one.doc_id}"><HEADLINE>{one.headline.text}</HEADLINE><TEXT>{body}</TEXT></DOC>'
        )
    listed = "".join(f'<H h_id="{h.h_id}"><text>{h.text}</text></H>' for h in topic.hypotheses)
    (corpus.parent / "Main_hypotheses.xml").write_text(f"<HYPOTHESES>{listed}</HYPOTHESES>")
    gold = "".join(
        f'<H h_id="{h.h_id}"><H_sentence>{h.text}</H_sentence>'
        + "".join(f'<text doc_id="{d}" s_id="{s}" evaluation="YES"/>' for d, s in h.entailing)
        + "</H>"
        for h in topic.hypotheses
    )
    (tmp_path / "set" / "GS.xml").write_text(
        f'<entailment_corpus><TOPIC t_id="tiny">{gold}</TOPIC></entailment_corpus>'
    )
    assert cli.rows("set", "--all") == cli.rows(tiny, "--all")
    cli("search", "set", "--format", "tac", "-o", "submission.xml")
    assert (
        cli.json("evaluate", "set", "--scores", "submission.xml")["micro"]
        == cli.json("evaluate", tiny)["micro"]
    )


def test_a_slice_of_the_pool_is_searched(cli, shared, tmp_path):
    with (shared / "data" / "wikinews" / "pool.jsonl").open("rb") as pool:
        (tmp_path / "pool.jsonl").write_bytes(b"".join(next(pool) for _ in range(4)))
    sentence = load("pool.jsonl")[0].documents[2].sentences[0].text
    assert ("d3", sentence) in [
        (r["doc_id"], r["sentence"]) for r in cli.rows("pool.jsonl", "--hypothesis", sentence)
    ]


def test_contradictions_are_in_the_table_and_in_data_only_when_asked_for(cli, disputed):
    words = ("ferry.xml", "--scores", "theirs.jsonl")
    assert [row["entails"] for row in cli.rows(*words)] == [True, True]
    against = [row for row in cli.rows(*words, "--contradictions") if row["contradicts"]]
    assert [(row["s_id"], row["contradiction"]) for row in against] == [("1", 0.4), ("2", 0.9)]
    table = cli("search", *words).stdout
    assert "≠ 0.40 right  d1:1  Tugs freed the ship" in table
    assert "≠ 0.90 false  d1:2" in table
    assert "1 found · 2 contradicting" in table
    assert "TAC submission" in cli.refusal("search", *words, "--contradictions", "--format", "tac")


def test_each_listed_pair_can_be_explained_in_every_format(cli, tiny):
    words = (tiny, "--hypothesis", "Ida Brenn opened a shelter.", "--all", "--explain")
    rows = cli.rows(*words)
    assert [row["explanation"]["score"] for row in rows] == [row["score"] for row in rows]
    why = rows[4]["explanation"]
    assert why["reading"]["sentence"] == "She opened a shelter in the school."
    assert "Ida Brenn opened a shelter" in why["resolved"]
    assert {word["text"]: word["source"] for word in why["words"]}["Brenn"] == "chain"
    cells = list(csv.DictReader(cli("search", *words, "--format", "csv").stdout.splitlines()))
    assert (cells[4]["resolved"], cells[4]["unmatched"]) == (why["resolved"], "")
    assert "shelter" in cells[0]["unmatched"]
    assert f"resolved: {why['resolved']}" in cli("search", *words).stdout
