"""Follows docs/your-own-model.md, and checks what commands say of a user's NLI model."""

import re
import shlex
import shutil

import pytest
from lxml import html

from discourse_tui.engine import COMPONENTS, resources

NLI = ("--nli", "overlap.py:predict")
IDLE = [name for name, component in COMPONENTS.items() if component.needs_classifier]


@pytest.fixture
def guide(samples, tmp_path):
    """Its text. Its function is saved as it asks."""
    text = (samples.parent / "docs" / "your-own-model.md").read_text("utf-8")
    (tmp_path / "overlap.py").write_text(re.search(r"```python\n(.*?)```", text, re.DOTALL)[1])
    return text


def test_the_guide_runs_and_shows_what_it_promises(cli, guide, samples, tmp_path):
    shutil.copytree(samples.parent / "tests" / "engine" / "stored" / "topics", tmp_path / "labelled")
    printed = {
        line: " ".join(cli(*shlex.split(line)[1:]).stdout.split())
        for line in re.findall(r"^discourse-tui .*", guide, re.MULTILINE)
    }

    def of(ending):
        return next(text for line, text in printed.items() if line.endswith(ending))

    assert "fixed threshold of 0.5" in of(":predict")
    assert "The council denied that it had agreed" in of("--errors")
    assert "resolved: Ida Brenn opened a shelter in the school" in of("--explain")
    assert float(of("--without background").split()[1]) < float(of(":predict").split()[1])
    assert "overlap.py:predict" in (tmp_path / "ablation.tex").read_text("utf-8")
    assert "fixed threshold 0.50" in (tmp_path / "curve.svg").read_text("utf-8")
    assert "Against bm25.csv, mine.csv" in of("--scores mine.csv")
    assert "comes from the training data" in of("--model overlap.model")
    assert "Not applying with it: confirm." in of("--model overlap.model")
    assert "Supplied references" in of(":predict --references chains.conllu")
    assert "Link score" in of("--score --references chains.conllu")
    assert "overlap.py:predict" in cli.refusal("evaluate", "demo/tiny.xml", "--model", "overlap.model")


def test_what_does_not_apply_is_marked_and_never_measured(cli, guide, tiny):
    figures = cli.json("evaluate", tiny, *NLI)
    assert (figures["nli"], figures["inapplicable"]) == ("overlap.py:predict", IDLE)
    assert figures["topics"][0]["threshold"] == 0.5
    assert "training data" not in " ".join(figures["notes"])
    exhibits = cli.json("experiments", tiny, *NLI)
    rows = {row["component"]: row for row in exhibits["ablation"]["rows"]}
    assert all(rows[name]["f1"] is None and "does not apply" in rows[name]["note"] for name in IDLE)
    assert all(rows[name]["f1"] is not None for name in ("rewrite", "omission", "background"))
    assert "decides alone" in exhibits["oracle"]["unavailable"]
    assert {row["system"] for row in exhibits["micro"]["rows"] if row["f1"]} == {"all-yes", "bm25", "best"}
    assert "wordnet does not apply" in cli("search", tiny, *NLI, "--without", "wordnet").stderr


def test_the_report_names_the_model_and_not_its_folder(cli, guide, tiny, tmp_path):
    cli("report", tiny, "--nli", f"{tmp_path}/overlap.py:predict", "--no-experiments", "-o", "page.html")
    page = html.fromstring((tmp_path / "page.html").read_text("utf-8"))
    assert "fixed threshold 0.50 · n = 3 · NLI model overlap.py:predict" in " ".join(
        page.text_content().split()
    )
    assert [one.split()[1] for one in page.xpath("//*[@class='idle']/dt/text()")] == IDLE
    assert tmp_path.name not in page.text_content()


def test_its_code_and_its_references_are_never_overwritten(cli, guide, tiny, tmp_path):
    shutil.copy(tiny, tmp_path / "chains.xml")
    for name in ("overlap.py", "chains.xml"):
        assert "is an input" in cli.refusal("search", tiny, *NLI, "--references", "chains.xml", "-o", name)


def test_no_built_in_nli_model_is_fetched_for_it(cli, guide, tiny, monkeypatch):
    fetched = []
    monkeypatch.setattr(resources, "is_ready", lambda name: False)
    monkeypatch.setattr(resources, "fetch", lambda name, progress: fetched.append(name))
    cli("experiments", tiny, *NLI, "--only", "precision-recall")
    assert fetched == ["parser"]
