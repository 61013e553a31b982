import csv
import errno
import io
import sys

import pytest
from lxml import etree

from discourse_tui.tui.cli import terminal

BM25 = ("--preset", "bm25")


def test_the_suffix_chooses_the_format(cli, tiny, tmp_path):
    forms = {"a.md": "markdown", "a.tex": "latex", "a.csv": "csv", "a.json": "json"}
    for name, form in forms.items():
        assert cli("evaluate", tiny, *BM25, "-o", name).stdout == ""
        assert (tmp_path / name).read_text("utf-8") == cli("evaluate", tiny, *BM25, "--format", form).stdout
    cli("evaluate", tiny, *BM25, "-o", "a.txt")
    assert (tmp_path / "a.txt").read_text("utf-8").startswith("F1 ")


def test_csv_has_the_numbers_of_the_json_and_its_notes_go_beside_it(cli, tiny):
    words = ("evaluate", tiny, *BM25, "--threshold", "0.5")
    result = cli(*words, "--format", "csv")
    first, *others = csv.DictReader(result.stdout.splitlines())
    assert (first["table"], float(first["f1"])) == ("averages", cli.json(*words)["micro"]["f1"])
    assert {row["table"] for row in others} == {"averages", "believed", "verdicts"}
    assert result.stderr.count("threshold was moved") == 1


def test_a_folder_gets_every_format_that_suits(cli, tiny, tmp_path):
    cli("experiments", tiny, *BM25, "--only", "precision-recall", "--only", "links", "-o", "paper/")
    names = {f"{name}.{suffix}" for name in ("precision-recall", "links") for suffix in ("md", "tex", "csv")}
    assert {path.name for path in (tmp_path / "paper").iterdir()} == {*names, "precision-recall.svg"}
    assert etree.parse(tmp_path / "paper" / "precision-recall.svg").getroot().tag.endswith("svg")


def test_check_exports_its_counts(cli, tiny):
    assert "| tiny " in cli("check", tiny, "--format", "markdown").stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("experiments tiny.xml --format svg", "-o FOLDER/"),
        ("experiments tiny.xml --only links --format svg", "links is a table"),
        ("ablate tiny.xml -o ablation.svg", "SVG is for figures"),
        ("evaluate tiny.xml -o figures.svg", "SVG is for figures"),
        ("ablate tiny.xml --json --format csv", "keep one"),
        ("ablate tiny.xml --json -o paper/", "-o FILE"),
        ("ablate tiny.xml -o tiny.xml", "is an input"),
        ("evaluate tiny.xml --scores a --scores b --scores c", "compares two"),
    ],
)
def test_what_cannot_be_written_is_refused_before_the_work(cli, tiny, words, cause):
    assert cause in cli.refusal(*words.split())


@pytest.mark.parametrize("write", [terminal.write, terminal.show])
@pytest.mark.parametrize("windows", [True, False])
def test_on_windows_an_invalid_argument_is_a_closed_pipe(monkeypatch, write, windows):
    class Closed(io.BytesIO):
        def write(self, data):
            if data:
                raise OSError(errno.EINVAL, "Invalid argument")
            return 0

    monkeypatch.setattr(terminal, "_ON_WINDOWS", windows)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(Closed(), write_through=True))
    with pytest.raises(OSError) as raised:
        write("text")
    assert isinstance(raised.value, BrokenPipeError) == windows
