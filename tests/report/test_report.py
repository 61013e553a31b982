from dataclasses import replace

import lxml.html
import pytest

from discourse_tui.engine import PRESETS, System, evaluate, load
from discourse_tui.engine.core.topic import Document, Hypothesis, Sentence, Topic
from discourse_tui.engine.evaluation.cases import wrong
from discourse_tui.engine.evaluation.command import command_line
from discourse_tui.engine.evaluation.experiments import EXPERIMENTS
from discourse_tui.engine.notes.notes import Notes
from discourse_tui.tui.report import render, topics

SETTINGS = PRESETS["discourse"]
MARKUP = """"'></title></svg></style><script>alert(1)</script><img src=x onerror=alert(2)>{{7*7}}&amp;"""


@pytest.fixture(scope="module")
def system():
    return System()


@pytest.fixture(scope="module")
def tiny(samples):
    return load(samples / "tiny.xml")[0]


def page(*arguments, **options):
    return lxml.html.document_fromstring(render(*arguments, **options))


def test_the_page_shows_the_results_and_needs_nothing_else(system, tiny):
    settings = replace(SETTINGS, threshold=0.02)
    result = system.score(tiny, settings)
    html = page(system, [tiny], settings, others={"all": [system.score(tiny, PRESETS["all-yes"])]})
    assert html.xpath("string(//*[@class='lead']/dd)") == f"{evaluate(result).micro.f1:.1f}"
    assert "threshold was moved" in html.text_content()
    assert "McNemar" in html.get_element_by_id("comparison").text_content()
    assert len(html.xpath("//*[@id='errors']//li")) == wrong(result).sum()
    assert (
        len(html.xpath("//*[@class='heatmap']//path[@class='false' or @class='missed']"))
        == wrong(result).sum()
    )
    assert html.xpath("//*[@id='experiments']//h3/text()") == [one.title for one in EXPERIMENTS.values()]
    assert len(html.xpath("//svg[@class='plot']")) == 3
    assert html.xpath("//*[@id='t0s4']//mark/text()")[0] == "She"
    assert {href[1:] for href in html.xpath("//@href")} <= set(html.xpath("//@id"))
    assert not html.xpath("//script | //link | //@src")


def test_users_text_stays_text_in_every_field(system, tmp_path):
    (source := tmp_path / "topic.xml").touch()
    sentences = (Sentence(f"Ida Brenn {MARKUP} left.", f"s{MARKUP}"), Sentence("She returned.", "1"))
    document = Document(f"d{MARKUP}", sentences, Sentence(MARKUP), MARKUP, f"javascript:{MARKUP}")
    hypothesis = Hypothesis(f"h{MARKUP}", f"Ida {MARKUP}", judged=True)
    notes = Notes.open(Topic(f"t{MARKUP}", (document,), (hypothesis,), MARKUP, source))
    key = notes.topic.places[0].key
    notes = notes.add_hypothesis(MARKUP).set_label(hypothesis.h_id, notes.topic.places[1].key, True)
    notes = notes.annotate(hypothesis.h_id, key, tags=[MARKUP], note=MARKUP)
    settings = replace(PRESETS["baseline"].on("global"), threshold=0)
    command = command_line([], None, hypotheses=[MARKUP])
    html = page(system, [notes.corrected], settings, notes=[notes], experiments=["ablation"], command=command)
    assert not html.xpath("//script | //img | //@onerror | //@href[not(starts-with(., '#'))]")
    for path in (
        "//h1",
        "//*[@id='verdicts']//li[2]//span[@dir]",
        "//*[@id='errors']//*[@class='remark']/span",
        "//*[@class='heatmap']//li[2]/@title",
    ):
        assert html.xpath(f"string({path})") == MARKUP
    assert html.xpath("string(//pre)") == command
    assert html.xpath("string(//*[@class='lead']/dd)").endswith("*")
    assert "corrected gold: 1 corrected label" in html.text_content()


@pytest.mark.parametrize("preset", ["discourse", "bm25", "all-yes"])
def test_a_topic_without_gold_or_hypotheses_says_what_is_missing(system, tiny, preset):
    unjudged = replace(tiny, hypotheses=(Hypothesis("1", "Homes were flooded."),))
    text = page(system, [unjudged, replace(tiny, t_id="none", hypotheses=())], PRESETS[preset]).text_content()
    assert "scores and no F1" in text
    assert "has no hypotheses" in text
    assert "Cannot be computed" in text


def test_a_huge_topic_is_cut_to_fit_and_says_so(system, tiny, monkeypatch):
    monkeypatch.setattr(topics, "_MOST_SENTENCES", 9)
    html = page(system, [tiny], PRESETS["all-yes"], experiments=())
    assert len(html.xpath("//p[@id]")) == 9
    assert "only the first 9 sentences" in html.text_content()
    assert {href[1:] for href in html.xpath("//@href")} <= set(html.xpath("//@id"))
