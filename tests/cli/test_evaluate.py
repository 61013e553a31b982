import pytest

from discourse_tui.engine import System, configure, evaluate, load
from discourse_tui.engine.evaluation.command import flags
from discourse_tui.engine.notes.notes import Notes

AVERAGES = ("micro", "by_topic", "by_hypothesis")


def test_json_has_the_fixed_fields_in_percent(cli, tiny):
    figures = cli.json("evaluate", tiny, "--preset", "all-yes")
    assert (figures["pairs"], figures["positives"], figures["average_precision"]) == (64, 8, 12.5)
    assert figures["settings"]["preset"] == "all-yes"
    for name in AVERAGES:
        assert figures[name] == pytest.approx({"precision": 12.5, "recall": 100, "f1": 200 / 9})


@pytest.mark.parametrize(
    "settings",
    [configure(), configure("baseline", on=["global", "retrieval"], off=["coref"], n=2, k=3, threshold=0.2)],
)
def test_the_numbers_are_the_apis(cli, tiny, settings):
    figures = cli.json("evaluate", tiny, *flags(settings))
    expected = evaluate(System().score_all(load(tiny), settings)).as_dict()
    assert figures["settings"] == settings.as_dict()
    assert {name: figures[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ([], "comes from the training data"),
        (["--threshold", "0.6"], "moved to 0.6"),
        (["--with", "gold-refs"], "an upper bound"),
        (["--oracle", "0.9"], "standard deviation of F1 over 5 runs"),
        (["--hypothesis", "A boat sank."], "want of judgements: 1 hypothesis"),
    ],
)
def test_the_output_says_what_its_figures_rest_on(cli, tiny, words, said):
    words = ["evaluate", tiny, "--preset", "discourse", *words]
    figures, text = cli.json(*words), " ".join(cli(*words).stdout.split())
    assert text.startswith(f"F1 {figures['micro']['f1']:.1f}")
    assert said in text
    assert said in " ".join(figures["notes"])


def test_what_a_flag_also_changes_is_said(cli, tiny):
    assert (
        "also turns off title, locality"
        in cli("evaluate", tiny, "--preset=discourse", "--without=meta").stderr
    )
    assert "also turns on meta" in cli("evaluate", tiny, "--preset=baseline", "--with=title").stderr
    assert "--k changes nothing" in cli("evaluate", tiny, "--preset=baseline", "--k=3").stderr
    assert cli("evaluate", tiny, "--preset=baseline").stderr == ""


def test_several_topics_are_pooled_and_listed_and_unjudged_ones_left_out(cli, tiny, ferry, article):
    figures = cli.json("evaluate", tiny, ferry, article, "--preset", "all-yes")
    assert (figures["pairs"], figures["positives"]) == (76, 11)
    assert [(topic["topic"], topic["precision"]) for topic in figures["topics"]] == [
        ("tiny", 12.5),
        ("ferry", 25),
    ]
    assert figures["by_topic"]["precision"] == 18.75


@pytest.mark.parametrize("form", ["tac", "jsonl", "csv"])
def test_what_search_writes_reads_back_with_the_same_f1(cli, tiny, form):
    cli("search", tiny, "--all", "--format", form, "-o", "run")
    ours, theirs = cli.json("evaluate", tiny), cli.json("evaluate", tiny, "--scores", "run")
    assert [theirs[name] for name in AVERAGES] == [ours[name] for name in AVERAGES]
    assert theirs["settings"] is None


def test_scores_and_a_setting_are_compared(cli, tiny):
    cli("search", tiny, "--preset", "all-yes", "-o", "all.jsonl")
    words = ("evaluate", tiny, "--scores", "all.jsonl", "--preset", "baseline")
    figures, ours = cli.json(*words), cli.json("evaluate", tiny, "--preset", "baseline")
    assert figures["micro"]["recall"] == 100
    assert figures["comparison"]["system"] == ours
    assert figures["comparison"]["difference"] == pytest.approx(ours["micro"]["f1"] - 200 / 9)
    assert "Against all.jsonl, baseline fixed" in cli(*words).stdout


def test_notes_count_only_when_asked_for_and_are_then_flagged(cli, tiny):
    Notes.open(load(tiny)[0]).set_label("2", ("d3", "3"), True).add_hypothesis("A boat was used.")
    words = (tiny, "--preset", "all-yes")
    assert cli.json("evaluate", *words)["positives"] == 8
    assert cli.json("evaluate", *words, "--notes")["positives"] == 9
    assert "1 corrected label" in cli("evaluate", *words, "--notes").stdout
    assert "1 corrected label" in cli("search", *words, "--notes", "--format", "csv").stderr
    assert "1 corrected label" in cli("experiments", *words, "--notes", "--only", "precision-recall").stdout
    cli("import", tiny, "--notes", "-o", "corrected.xml")
    assert load("corrected.xml")[0] == Notes.open(load(tiny)[0]).corrected


def test_two_files_of_scores_are_compared_with_each_other(cli, tiny, tmp_path):
    for preset in ("all-yes", "bm25"):
        (tmp_path / preset).mkdir()
        cli("search", tiny, "--preset", preset, "-o", f"{preset}/run.csv")
    both = (tiny, "--scores", "all-yes/run.csv", "--scores", "bm25/run.csv")
    figures, second = cli.json("evaluate", *both), cli.json("evaluate", tiny, "--scores", "bm25/run.csv")
    assert figures["comparison"]["system"] == second
    assert figures["comparison"]["difference"] == pytest.approx(second["micro"]["f1"] - 200 / 9)
    assert "Against run.csv (first), run.csv (second) fixed" in cli("evaluate", *both).stdout
    assert "is an input" in cli.refusal("evaluate", *both, "-o", "bm25/run.csv")
    assert "--scores twice" in cli.refusal("evaluate", *both, "--preset", "bm25")
    cli("report", *both, "--preset", "all-yes", "--no-experiments", "-o", "page.html")
    assert "From run.csv (first) to run.csv (second)" in (tmp_path / "page.html").read_text("utf-8")


def test_contradictions_and_beliefs_are_scored_by_a_files_own_decisions(cli, disputed):
    words = ("evaluate", "ferry.xml", "--scores", "theirs.jsonl")
    figures = cli.json(*words)
    assert figures["contradiction"] == pytest.approx({"precision": 50, "recall": 100, "f1": 200 / 3})
    assert figures["believed"] == {
        "true": {"hypotheses": 2, "percent": 50},
        "other": {"hypotheses": 1, "percent": 100},
    }
    assert figures["verdicts"]["balanced_accuracy"] == 75
    assert figures["verdicts"]["counts"]["contradicted"]["disputed"] == 1
    assert "contradiction 50.0 100.0 66.7" in " ".join(cli(*words).stdout.split())


def test_a_list_of_entailing_pairs_gets_no_contradiction_score(cli, disputed):
    cli("search", "ferry.xml", "--scores", "theirs.jsonl", "-o", "entailing.csv")
    assert cli.json("evaluate", "ferry.xml", "--scores", "entailing.csv")["contradiction"] is None


def test_gold_that_names_no_evidence_gives_verdicts_and_no_f1(cli, tmp_path):
    (tmp_path / "claims.xml").write_text(
        """<TOPIC t_id="t"><DOC doc_id="d"><TEXT><S s_id="0">The ferry ran aground.</S></TEXT></DOC>
        <HYPOTHESES>
        <H h_id="1" judged="yes" verdict="supported"><H_sentence>A ferry ran aground.</H_sentence></H>
        <H h_id="2" judged="yes" verdict="unsupported"><H_sentence>Bread is dear.</H_sentence></H>
        </HYPOTHESES></TOPIC>"""
    )
    figures = cli.json("evaluate", "claims.xml")
    assert (figures["micro"], figures["verdicts"]["balanced_accuracy"]) == (None, 100)
    assert cli("evaluate", "claims.xml").stdout.startswith("Balanced accuracy 100.0")
    assert "`evaluate` scores verdicts" in cli.refusal("ablate", "claims.xml")
    cli("report", "claims.xml", "--only", "micro", "-o", "page.html")
    assert "no pair F1" in (tmp_path / "page.html").read_text("utf-8")


def test_every_error_is_listed_with_its_cause(cli, disputed):
    words = ("evaluate", "ferry.xml", "--preset", "all-yes", "--errors")
    errors = cli.json(*words)["errors"]
    assert len(errors) == 15
    (taken,) = (one for one in errors if one["cause"] == "contradiction taken for support")
    assert (taken["h_id"], taken["s_id"]) == ("3", "1")
    assert cli(*words).stdout.count("\nfalse 1.00 ferry") == 15
