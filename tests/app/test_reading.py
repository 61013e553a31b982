"""Moving about, explanations and references, with the real engine."""

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from discourse_tui.engine import Settings
from discourse_tui.engine.core.topic import Document, Hypothesis, Sentence, Topic
from discourse_tui.tui.app.actions import key_name
from discourse_tui.tui.app.keymap import main_actions
from discourse_tui.tui.app.look.text import line
from discourse_tui.tui.app.reader.viewport import Viewport

SHE_OPENED = ("right", "down", "down", "down", "down")


async def test_the_map_marks_each_verdict_and_answers_a_click(using, tiny):
    async with using(tiny) as user:
        for row in range(len(tiny.hypotheses)):
            found, gold = user.state.result.entails[row], user.state.result.gold[row]
            marks = [user.view("map").count(mark) for mark in "✓✗○"]
            assert marks == [(found & gold).sum(), (found & ~gold).sum(), (~found & gold).sum()]
            await user.press("right")
        await user.click("map", "d3")
        assert user.state.place.key == ("d3", "0")
        await user.click("reader", "Drivers must")
        await user.click("hypotheses", "H3")
        assert (user.state.place.key, user.state.row) == (("d2", "1"), 2)


async def test_keys_move_by_document_and_by_found_sentence(using, tiny):
    async with using(tiny, size=(80, 24)) as user:
        await user.press("pagedown", "pagedown", "down", "pageup")
        assert user.state.place.key == ("d3", "0")
        assert "packed" in user.view("reader")
        await user.press("home", "space")
        assert user.state.column == 1
        await user.press("end", "down")
        assert "museum" in user.view("reader")


async def test_the_reader_shows_chains_terms_and_edits(using, tiny):
    async with using(tiny) as user:
        await user.press(*SHE_OPENED)
        assert re.search(
            r"Ida Brenn(\S) toured.*She\1\[(Mayor )?Ida Brenn\] opened", user.view("reader"), re.S
        )
        assert "⊕Kelderby" in user.view("reader")
        await user.press("u")
        assert "[" not in user.view("reader")
        await user.press("c", "a", "g")
        assert not re.search("[¹²³⊕]", user.view("reader"))


async def test_the_account_adds_up_and_its_flips_flip(using, tiny):
    async with using(tiny, size=(200, 70)) as user:
        state = user.state
        await user.press(*SHE_OPENED)
        assert "Ida Brenn ← chain" in user.view("why")
        await user.press("enter")
        text = user.view("account")
        assert re.search(r"premise +(Mayor )?Ida Brenn opened a shelter in the school\.", text)
        assert "substitution" in text and "naive Bayes" in text and "smoothed entailment" in text
        total, *parts = (float(n.replace("−", "-")) for n in re.findall(r" ([+−]\d+\.\d\d) [ ━╸╺]*│", text))
        assert sum(parts) == pytest.approx(total, abs=0.005 * (len(parts) + 1))
        # With the threshold just under the score, any toggle that lowers the score flips the pair.
        state.choose(replace(state.settings, threshold=float(state.result.scores[1, 4]) - 0.001))
        await user.wait()
        flip = re.search(r"turn \S+ off", user.view("account"))
        before = state.result.entails[state.row, state.column]
        await user.click("account", flip[0])
        assert state.result.entails[state.row, state.column] != before


async def test_a_view_that_comes_back_shows_the_present_pair(using, tiny):
    async with using(tiny, size=(80, 24)) as user:
        await user.press("enter", "escape", "end", "enter")
        await user.until(lambda: "Ida Brenn plans to open a flood museum" in user.screen)
        assert "river Senn" not in user.screen


async def test_following_a_pronoun_to_its_antecedent_and_back(using, tiny):
    async with using(tiny) as user:
        await user.press(*SHE_OPENED, "f")
        pane = user.view("references")
        assert re.search(r"resolver +Mayor Ida Brenn", pane)
        assert "REPLACEMENT Ida Brenn" in pane
        assert re.search(r"⊕Kelderby +tf-idf [\d.]+ = \(2 \+ 2 title \+ 1 name", pane)
        await user.press("enter")
        assert user.state.place.key == ("d1", "3")
        await user.press("backspace")
        assert user.state.place.key == ("d1", "4")
        await user.press("up")
        assert "1 of 2 in its chain" in user.view("references")
        await user.press("escape")
        assert user.state.mode == "read"


async def test_refused_and_annotated_links_are_told_apart(using, tiny):
    async with using(tiny) as user:
        await user.press("pagedown", "down")
        await user.click("reader", "the new bridge")
        assert re.search(r"refused.*old", user.view("references"))
    async with using(tiny, settings=Settings().on("gold-refs")) as user:
        await user.press("down", "f")
        assert re.search(r"annotated +Kelderby.*place", user.view("references"))


async def test_a_topic_without_gold_or_hypotheses_says_what_is_missing(using, tiny):
    unjudged = replace(tiny, hypotheses=(Hypothesis("1", tiny.hypotheses[0].text),))
    async with using(unjudged) as user:
        assert "no gold, so no F1" in user.view("header")
        await user.press("o")
        assert "The oracle needs judgements" in user.view("footer")
    async with using(replace(tiny, hypotheses=())) as user:
        assert "No hypotheses" in user.view("hypothesis")
        await user.press("right", "space", ">", "enter", "escape", "f", "down", "escape", "c")
        assert "Kelderby" in user.view("reader") and not user.state.failure


async def test_markup_stays_text_and_other_languages_are_called_out(using):
    text = "Der Hund [bold]und[/] die Katze sind nicht in dem Haus, und sie ist auch nicht mit der Maus [/"
    topic = Topic(
        "[red]", (Document("[/d]", (Sentence(text, "[i]"),)),), (Hypothesis("[b]", "It [sic] is [/"),)
    )
    async with using(topic, size=(200, 50)) as user:
        assert "[red]" in user.screen and "It [sic] is [/" in user.screen and "[bold]" in user.screen
        assert "does not look like English" in user.view("header")


@pytest.mark.parametrize("size", [(1, 1), (30, 8), (104, 32), (150, 12)])
async def test_every_mode_survives_any_size(using, tiny, size):
    async with using(tiny, size=size) as user:
        await user.press("f", "escape", "tab", "escape", "T", "escape", "?", "escape", "end")
        await user.pilot.resize_terminal(80, 24)
        await user.until(lambda: "museum" in user.screen)


@given(st.lists(st.integers(1, 9), min_size=1, max_size=40), st.integers(1, 20), st.data())
def test_the_selected_block_is_always_in_view(heights, height, data):
    blocks = [[line(f"{block} {y}") for y in range(lines)] for block, lines in enumerate(heights)]
    viewport = Viewport()
    viewport.show(len(blocks), blocks.__getitem__, height)
    for block in data.draw(st.lists(st.integers(0, len(blocks) - 1), max_size=8)):
        viewport.roll(data.draw(st.integers(-30, 30)))
        viewport.reveal(block, with_previous=block > 0 and data.draw(st.booleans()))
        shown = viewport.lines()[0]
        assert len(shown) == min(height, sum(heights))
        assert all(strip in shown for strip in blocks[block][:height])


def test_the_manual_lists_every_key(samples):
    manual = (samples.parent / "docs" / "keys.md").read_text(encoding="utf-8")
    keys = {key_name(key) for action in main_actions() for key in action.keys}
    assert not {key for key in keys if f"`{key}`" not in manual}
