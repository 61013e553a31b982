"""Moving about, explanations, contradictions, verdicts and references."""

import re
from dataclasses import replace
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from discourse_tui.engine import Settings, load
from discourse_tui.engine.core.explanation import Source
from discourse_tui.engine.core.topic import Document, Hypothesis, Sentence, Topic
from discourse_tui.tui.app.app import DiscourseApp
from discourse_tui.tui.app.explanation.wording import SOURCES
from discourse_tui.tui.app.panel.controls import Controls
from discourse_tui.tui.app.reader.viewport import Viewport
from discourse_tui.tui.app.references.pane import ReferencePane
from discourse_tui.tui.app.widgets.keys import key_name

SHE = ("2", "d1", "4")


async def test_the_map_marks_each_outcome_and_every_pane_answers_a_click(using, tiny):
    async with using(tiny, size=(160, 45)) as user:
        await user.click("HypothesisLine", "›")
        assert [user.view("Heatmap").count(mark) for mark in "✓✗○"] == [2, 1, 0]
        await user.click("Heatmap", "d3")
        assert user.state.place.key == ("d3", "0")
        await user.click("Reader", "Drivers must")
        await user.click("HypothesisList", "H3")
        assert (user.state.place.key, user.state.row) == (("d2", "1"), 2)
        await user.click("Reader", "Mayor Ida")
        assert "1 of 2 in its chain" in user.reads("ReferencePane")


async def test_keys_move_by_document_and_by_found_sentence(using, tiny):
    async with using(tiny, size=(80, 24)) as user:
        await user.press("pagedown pagedown down pageup")
        assert user.state.place.key == ("d3", "0") and "packed" in user.reads("Reader")
        await user.press("home space space comma")
        assert user.state.column == 1
        await user.press("end down")
        assert "museum" in user.reads("Reader")


async def test_a_contradiction_is_marked_reached_explained_and_scored(using, tiny):
    async with using(tiny, size=(160, 45)) as user:
        await user.press("!")
        assert (user.state.row, user.state.place.key) == (3, ("d2", "4"))
        assert all("≠" in user.view(pane) for pane in ("Heatmap", "Reader", "HypothesisList"))
        assert "It contradicts the hypothesis: the stronger model is 95% sure" in user.reads("Summary")
        assert "≠ F1" not in user.reads("Header")
        await user.press("X")
        assert "≠ F1 100.0 P 100.0 R 100.0" in user.reads("Header")
        await user.press("up X")
        assert "≠ F1 66.7 P 100.0 R 50.0" in user.reads("Header") and "◇" in user.view("Heatmap")
        await user.press("{ enter")
        assert "River floods Kelderby. The council denied" in user.reads(".story")
        assert "What adds up to the contradiction score" in user.reads(".sums")


async def test_a_summary_opens_on_its_verdicts_and_choosing_one_lights_its_evidence(using, tiny):
    [topic] = load(tiny)
    claims = (
        *(replace(one, judged=False) for one in topic.hypotheses),
        Hypothesis("5", "It rained in Kelderby."),
    )
    async with using(replace(topic, hypotheses=claims), text=tiny, size=(160, 45)) as user:
        assert "Verdicts: 3 of 5 supported" in user.reads("VerdictsPage")
        await user.click("VerdictsPage", "The council agreed")
        assert "contradicted d2 s4 The council denied" in user.reads("VerdictsPage")
        assert user.state.place.key == ("d2", "4")
        await user.press("down")
        assert "no support for “in Kelderby”" in user.reads("VerdictsPage")
        await user.press("enter")
        assert user.state.column == 2 and "◐" in user.view("Heatmap") and "◐" in user.view("Reader")
        assert all(
            word in user.reads("HypothesisList") for word in ("● supported", "± disputed", "? unsupported")
        )


async def test_the_real_engine_fills_the_reader_the_references_and_an_account_that_adds_up(
    using, tiny, worker
):
    async with using(tiny, worker=worker, settings=Settings().off("nli"), size=(200, 70)) as user:
        await user.go(*SHE)
        assert re.search(r"Ida Brenn(\S) toured.*She\1", user.reads("Reader"))
        assert "⊕Kelderby" in user.reads("Reader") and "Ida Brenn opened" in user.reads("Summary").replace(
            "]", ""
        )
        await user.press("f")
        assert re.search(
            r"same as Mayor Ida Brenn.*REPLACEMENT Ida Brenn.*⊕Kelderby tf-idf", user.reads("ReferencePane")
        )
        await user.press("enter")
        assert user.state.place.key == ("d1", "3")
        await user.press("backspace escape")
        assert (user.state.place.key, user.state.trail) == (("d1", "4"), None)
        user.type("enter")
        await user.until(lambda: "Sum: a score" in user.reads())
        pushes = re.findall(r" ([+−]\d+\.\d\d)[ ━╸╺]*$", user.view(".sums"), re.M)
        *parts, total = (float(one.replace("−", "-")) for one in pushes)
        assert sum(parts) == pytest.approx(total, abs=0.005 * (len(parts) + 1))


async def test_a_toggle_that_would_flip_the_pair_is_offered_and_edits_can_be_hidden(using, tiny):
    async with using(tiny, size=(160, 45)) as user:
        await user.go(*SHE)
        assert "She¹?[Ida Brenn] opened" in user.reads("Reader")
        await user.press("u")
        assert "[" not in user.reads("Reader")
        await user.press("enter")
        await user.click(".story", "turn coref off")
        assert "It is not found because nothing in this document says “Brenn”." in user.reads(".story")


async def test_text_and_explanations_can_be_copied_and_ctrl_c_otherwise_quits(using, tiny):
    async with using(tiny, size=(80, 24)) as user:
        await user.pilot.mouse_down(offset=user.find("Reader", "river Senn"))
        await user.pilot.hover(offset=user.find("Reader", "Monday"))
        await user.pilot.mouse_up(offset=user.find("Reader", "Monday"))
        await user.press("ctrl+c")
        assert user.app.clipboard.startswith("river Senn flooded dozens of homes in Kelderby on")
        await user.press("ctrl+y")
        assert (
            "Homes in Kelderby were flooded." in user.app.clipboard and "Sum: a score" in user.app.clipboard
        )
        await user.pilot.press(":", "ctrl+c")
        assert user.app.return_code == 0


async def test_markup_stays_text_and_warnings_are_shown(using):
    text = "Der Hund [bold]und[/] die Katze sind nicht in dem Haus, und sie ist auch nicht mit der Maus [/"
    documents, claims = (Document("[/d]", (Sentence(text, "[i]"),)),), (Hypothesis("[b]", "It [sic] is [/"),)
    topic = Topic("[red]", documents, claims, warnings=("a.bin: [skipped]", "b.bin: skipped too"))
    async with using(topic, size=(200, 50)) as user:
        assert all(
            words in user.reads() for words in ("[red]", "It [sic] is [/", "[bold]", "a.bin: [skipped]")
        )
        for keys, where, words in (
            ("T", "#dialog", "[red]"),
            ("escape i", "#dialog", "[bold]"),
            ("escape V", "Page", "[sic]"),
            ("N", "Page", "b.bin"),
        ):
            await user.press(keys)
            assert words in user.reads(where)


@given(st.lists(st.integers(1, 9), min_size=1, max_size=40), st.integers(1, 20), st.data())
def test_the_selected_block_is_always_in_view(heights, height, data):
    blocks = [[(block, y) for y in range(lines)] for block, lines in enumerate(heights)]
    viewport = Viewport()
    viewport.show(len(blocks), blocks.__getitem__, height)
    for block in data.draw(st.lists(st.integers(0, len(blocks) - 1), max_size=8)):
        viewport.roll(data.draw(st.integers(-30, 30)))
        viewport.reveal(block, with_previous=block > 0 and data.draw(st.booleans()))
        shown = viewport.lines()
        assert len(shown) == min(height, sum(heights))
        assert all(strip in shown for strip in blocks[block][:height])


def test_every_source_of_a_word_has_plain_words():
    assert SOURCES.keys() == set(get_args(Source))


def test_the_manual_lists_every_key_and_no_key_has_two_commands(samples):
    manual = (samples.parent / "docs" / "keys.md").read_text(encoding="utf-8")
    everywhere, *local = (
        [key_name(key) for binding in node.BINDINGS for key in binding.key.split(",")]
        for node in (DiscourseApp, Controls, ReferencePane)
    )
    assert len(everywhere) == len(set(everywhere))
    assert not {key for keys in (everywhere, *local) for key in keys if f"`{key}`" not in manual}
