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
