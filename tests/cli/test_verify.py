import csv
import json
import re
import shlex

import pytest
from lxml import html

FIELDS = ["topic", "h_id", "hypothesis", "verdict", "score", "evidence", "resolved", "unsupported", "gold"]
SOURCE = "The council built a bus depot in Harwick. The depot cost £41 million. The depot employs 85 people."
CLAIMS = [
    "A bus depot was built.",
    "It cost £41 million.",
    "The depot employs 200 people.",
    "Owls hunt.",
]


@pytest.fixture
def words(tmp_path):
    """The summary lies beside its source."""
    (folder := tmp_path / "depot").mkdir()
    (folder / "news.txt").write_text(SOURCE, "utf-8")
    (folder / "summary.txt").write_text(" ".join(CLAIMS), "utf-8")
    return "depot", "--text", "depot/summary.txt"


def rows(cli, *words):
    return [json.loads(line) for line in cli("verify", *words, "--format", "jsonl").stdout.splitlines()]


def test_each_sentence_gets_a_verdict_and_the_summary_is_not_its_own_source(cli, words):
    found = rows(cli, *words)
    assert all(list(row) == FIELDS for row in found)
    assert [row["hypothesis"] for row in found] == CLAIMS
    assert [row["verdict"] for row in found] == ["supported", "supported", "contradicted", "unsupported"]
    assert found[1]["resolved"].endswith("depot cost £41 million.")
    assert found[2]["evidence"] == [
        {
            "relation": "contradicts",
            "doc_id": "news",
            "s_id": "2",
            "page": None,
            "sentence": "The depot employs 85 people.",
        }
    ]
    assert found[3]["evidence"] == []


def test_the_table_and_the_csv_say_the_same(cli, words):
    table = cli("verify", *words).stdout
    assert re.search(r"It cost £41 million\.\n +read as: .*depot cost £41 million\.\n +✓ news:1 ", table)
    assert table.endswith("4 claims: 2 supported, 1 contradicted, 1 unsupported.\n")
    cells = list(csv.DictReader(cli("verify", *words, "--format", "csv").stdout.splitlines()))
    assert [row["verdict"] for row in cells] == [row["verdict"] for row in rows(cli, *words)]
    assert cells[2]["evidence"] == "contradicts (news:2): The depot employs 85 people."


def test_strict_fails_unless_all_are_supported_and_still_writes_the_rows(cli, words, tmp_path):
    assert cli.run("verify", *words, "--strict", "-o", "rows.jsonl").exit_code == 3
    assert len((tmp_path / "rows.jsonl").read_text("utf-8").splitlines()) == 4
    assert cli.run("verify", "depot/news.txt", "--hypothesis", CLAIMS[0], "--strict").exit_code == 0


def test_without_a_text_the_topics_hypotheses_are_checked(cli, ferry):
    assert [(row["h_id"], row["gold"]) for row in rows(cli, ferry)] == [
        ("1", "supported"),
        ("2", "supported"),
    ]


def test_a_repeated_sentence_keeps_its_row_and_given_hypotheses_follow(cli, words, tmp_path):
    (tmp_path / "twice.txt").write_text("Owls hunt. Owls hunt.")
    found = rows(
        cli, "depot/news.txt", "--text", "twice.txt", "--hypothesis", "Bats fly.", "--preset", "bm25"
    )
    assert [(row["h_id"], row["hypothesis"]) for row in found] == [
        ("1", "Owls hunt."),
        ("2", "Owls hunt."),
        ("3", "Bats fly."),
    ]


def test_what_cannot_be_checked_is_refused(cli, words, tmp_path):
    (tmp_path / "empty.txt").touch()
    assert "--text FILE" in cli.refusal("verify", "depot")
    assert "empty.txt" in cli.refusal("verify", "depot", "--text", "empty.txt", "--strict")
    assert "is an input" in cli.refusal("verify", "depot/news.txt", *words[1:], "-o", "depot/summary.txt")
    assert "its own source" in cli.refusal("verify", "depot/summary.txt", *words[1:])
    assert "is empty" in cli.refusal("verify", *words, "--hypothesis", " ")


def test_the_report_shows_verdicts_and_contradictions(cli, words, tmp_path):
    cli("report", *words, "--no-experiments", "-o", "page.html")
    page = html.fromstring((tmp_path / "page.html").read_text("utf-8"))
    tags = page.xpath("//*[@id='verdicts']//*[contains(@class, 'tag')]/text()")
    assert [tag.split()[0] for tag in tags] == [row["verdict"] for row in rows(cli, *words)]
    assert "employs 85 people" in page.get_element_by_id("contradictions").text_content()
    assert page.xpath("//*[@class='heatmap']//path[@class='contradicts']")
    assert page.xpath("string(//pre)") == "discourse-tui verify depot --text depot/summary.txt"
    assert {href[1:] for href in page.xpath("//@href")} <= set(page.xpath("//@id"))


def test_the_guide_shows_the_samples_own_verdicts(cli, samples):
    guide = (samples.parent / "docs" / "check-a-summary.md").read_text("utf-8")
    copy, check, *_ = re.findall(r"^discourse-tui (.*)", guide, re.MULTILINE)
    cli(*shlex.split(copy))
    verdicts = re.compile(r"^\S (\w+) +[\d.]+  (H\d.*)", re.MULTILINE)
    shown = verdicts.findall(guide)
    assert shown
    assert set(shown) <= set(verdicts.findall(cli(*shlex.split(check)).stdout))
