import shlex

import pytest
from lxml import html

from discourse_tui.engine.evaluation.experiments import EXPERIMENTS


def f1(cli, *words):
    return cli.json("evaluate", *words)["micro"]["f1"]


def test_an_ablations_row_is_what_evaluate_gives(cli, tiny):
    words = (tiny, "--preset", "baseline")
    rows = {row["component"]: row for row in cli.json("ablate", *words)["rows"]}
    assert rows[None]["f1"] == f1(cli, *words)
    assert rows["coref"]["f1"] == f1(cli, *words, "--without", "coref")
    assert rows["global"]["f1"] == f1(cli, *words, "--with", "global")
    assert "Contribution" in cli("ablate", *words).stdout


@pytest.mark.parametrize(
    ("what", "name", "x", "flags"),
    [
        ("oracle", "oracle", 0.95, "--preset discourse --oracle 0.95"),
        ("retrieval", "bm25", 2, "--preset bm25 --k 2"),
    ],
)
def test_a_sweeps_point_is_what_evaluate_gives(cli, tiny, what, name, x, flags):
    words = ("sweep", what, tiny, "--preset", "discourse")
    (series,) = (one for one in cli.json(*words)["series"] if one["name"] == name)
    assert series["y"][series["x"].index(x)] == f1(cli, tiny, *flags.split())
    assert "└┬" in cli(*words).stdout


def test_every_experiment_is_given_or_says_why_not(cli, ferry):
    exhibits = cli.json("experiments", ferry, "--preset", "bm25")
    assert list(exhibits) == list(EXPERIMENTS)
    assert exhibits["micro"]["rows"][0] | {"f1": 0} == {
        "system": "all-yes",
        "precision": 25,
        "recall": 100,
        "f1": 0,
        "note": None,
    }
    assert "needs REF" in exhibits["links"]["unavailable"]
    assert "needs REF" in cli.refusal("experiments", ferry, "--only", "links", "--preset", "bm25")
    assert all(name in cli("experiments", "--list").stdout for name in EXPERIMENTS)


def test_the_report_names_the_command_that_gives_its_f1(cli, tiny, tmp_path):
    cli("search", tiny, "--preset", "bm25", "--all", "-o", "bm25.csv")
    cli("report", tiny, "--preset", "baseline", "--scores", "bm25.csv", "--only", "links", "-o", "page.html")
    text = html.fromstring((tmp_path / "page.html").read_text("utf-8")).text_content()
    command = next(line for line in text.splitlines() if "discourse-tui evaluate" in line)
    words = shlex.split(command[command.index("discourse-tui evaluate") :])
    assert f"{f1(cli, *words[2:]):.1f}" in text
    assert "McNemar" in text
    assert "Link score" in text
    assert "Macro averages" not in text


def test_a_report_needs_no_judgements(cli, article, tmp_path):
    words = ("--preset", "baseline", "--hypothesis", "A <b>ferry</b> sank.", "--no-experiments")
    cli("report", article, *words, "-o", "page.html")
    assert (
        "A <b>ferry</b> sank." in html.fromstring((tmp_path / "page.html").read_text("utf-8")).text_content()
    )


def test_a_report_holds_no_absolute_path(cli, article, tmp_path, tmp_path_factory):
    (elsewhere := tmp_path_factory.mktemp("Doe, Jo") / "old.txt").write_bytes(
        "Café prices rose.".encode("cp1252")
    )
    words = ("--preset", "all-yes", "--hypothesis", "A ferry sank.", "--no-experiments")
    assert "not UTF-8" in cli("report", article, elsewhere, *words, "-o", "page.html").stderr
    text = html.fromstring((tmp_path / "page.html").read_text("utf-8")).text_content()
    assert "news.txt old.txt --preset all-yes" in text
    assert "old.txt: not UTF-8" in text
    assert tmp_path.parent.name not in text
