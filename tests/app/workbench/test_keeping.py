import json
import subprocess
from pathlib import Path

import pytest
from textual import events

from discourse_tui.engine import PRESETS, load
from discourse_tui.tui.app.workbench.prompt.editing import Prompt
from discourse_tui.tui.app.workbench.saving.command import continued

ALL_YES, BM25 = PRESETS["all-yes"], PRESETS["bm25"]


async def test_a_typed_hypothesis_is_scored_and_enters_f1_only_once_fully_judged(using, tiny):
    async with using(tiny) as user:
        state, figures = user.state, user.reads("header")
        await user.pilot.press(*"hEngineers found cracks.")
        await user.press("enter")
        assert state.hypothesis.text == "Engineers found cracks." and state.settled
        assert state.topic.places[state.result.scores[-1].argmax()].key == ("d1", "5")
        await user.go("u1", "d1", "5")
        await user.press("y")
        assert user.reads("header") == figures
        await user.press("1 Y")
        assert f"F1 {200 * 9 / (80 + 9):.1f}" in user.reads("header")
        assert "corrected labels" in user.reads("header")
        await user.press("H n")
        assert len(state.topic.hypotheses) == 5
        await user.press("H y")
        assert state.topics == load(tiny) and "corrected" not in user.reads("header")


async def test_work_is_on_disk_at_once_and_comes_back_in_the_next_window(using, tiny):
    async with using(tiny, settings=ALL_YES) as user:
        await user.press("y n")
        user.app.post_message(events.Paste("not [b]sure\x1b[2J\nat all"))
        await user.wait()
        await user.press("enter")
        assert "not [b]sure" in Path("data/tiny.xml.notes.json").read_text()
    async with using(tiny, settings=ALL_YES) as user:
        assert f"F1 {200 * 7 / (64 + 7):.1f} corrected labels" in user.reads("header")
        await user.press("N")
        assert "your label: does not entail · not [b]sure" in user.reads("list")
        assert "\x1b" not in user.reads()
        await user.press("0")
        assert "corrected labels" in user.reads("header")


async def test_a_change_that_cannot_be_saved_says_so_and_keeps_what_was_typed(using, tiny):
    blocker = Path("data/.tiny.xml.notes.json.lock")
    blocker.mkdir()
    async with using(tiny, settings=ALL_YES, size=(80, 24)) as user:
        await user.press("y")
        assert "Nothing changed: not saved" in user.reads("footer") and user.state.topics == load(tiny)
        await user.press("down n")
        await user.answer("a long thought")
        assert "! Not saved" in user.reads("header")
        assert "a long thought" in user.reads("prompt") and "not saved" in user.reads("prompt")
        blocker.rmdir()
        await user.press("enter")
        assert "Not saved" not in user.reads() and "a long thought" in user.reads("reader")


async def test_a_damaged_side_file_is_reported_and_left_alone(using, tiny):
    side = Path("data/tiny.xml.notes.json")
    side.write_text('{"format": 1, "topics": [')
    async with using(tiny, settings=ALL_YES) as user:
        assert "These notes are damaged" in user.reads("header")
        await user.press("y")
        assert "Nothing changed" in user.reads("footer")
    assert side.read_text() == '{"format": 1, "topics": ['


async def test_notes_that_no_longer_fit_are_reported_until_they_are_seen(using, tiny):
    async with using(tiny, settings=ALL_YES) as user:
        await user.press("y")
    tiny.write_text(tiny.read_text().replace("river Senn", "river Sunn"))
    async with using(tiny, settings=ALL_YES) as user:
        await user.press("down")
        assert "1 saved note does not fit" in user.reads("header")
        await user.press("N")
        assert "The river Senn flooded" in user.reads("list") and "not fit" not in user.reads("header")


async def test_no_pair_changes_from_a_screen_that_does_not_show_it(using, tiny):
    async with using(tiny, settings=ALL_YES) as user:
        await user.press("? y escape Z Y")
        assert user.state.topics == load(tiny)


async def test_saving_asks_before_overwriting_and_never_overwrites_an_input(using, tiny):
    original, old = tiny.read_bytes(), Path("errors.jsonl")
    old.write_text("mine")
    async with using(tiny.parent, settings=ALL_YES) as user:
        await user.press("z s")
        for name, refusal in (
            (str(tiny), "is an input"),
            ("nowhere/errors.csv", "its folder does not exist"),
            ("errors.doc", "end the name in"),
            ("", "end the name in"),
        ):
            await user.answer(name)
            assert refusal in user.reads("prompt")
        await user.answer("errors.jsonl")
        await user.press("enter")
        assert old.read_text() == "mine"
        await user.press("s")
        await user.answer("errors.jsonl")
        await user.press("y s")
        assert [json.loads(line)["outcome"] for line in old.read_text().splitlines()] == ["false"] * 56
        await user.answer("data/copy.xml")
        assert "may be read as an input" in user.reads("prompt")
    assert tiny.read_bytes() == original and [*tiny.parent.iterdir()] == [tiny]


async def test_a_screen_saved_without_colour_is_not_black_on_black(using, tiny, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with using(tiny, settings=BM25) as user:
        await user.press("s enter")
    picture = Path("screen.svg").read_text()
    assert "Kelderby" in picture and "fill: #000000" not in picture


@pytest.mark.parametrize("width", [20, 79])
def test_a_command_that_is_continued_over_lines_gives_a_shell_the_same_words(width):
    lines = continued("printf '%s|' --with nli 'It'\"'\"'s a $long; " + "very " * 20 + "long one.'", width)
    said = subprocess.check_output(["sh", "-c", "\n".join(lines)], text=True)
    assert said == "--with|nli|It's a $long; " + "very " * 20 + "long one.|"
    assert max(map(len, lines)) <= width


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("left left backspace", "one wo"),
        ("home delete right ctrl+k", "n"),
        ("ctrl+w", "one "),
        ("home left backspace end right delete", "one two"),
        ("tab tab tab", "a"),
        ("shift+tab", "b"),
    ],
)
def test_the_prompt_edits_like_a_shell(keys, text):
    prompt = Prompt("", print, str, "one two", suggestions=["a", "b"])
    for key in keys.split():
        prompt.edit(key)
    assert prompt.text == text
