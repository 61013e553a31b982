import csv
import json
import subprocess
from pathlib import Path

import pytest

from discourse_tui.engine import PRESETS, load
from discourse_tui.engine.notes.notes import Notes
from discourse_tui.tui.app.saving.commands import continued

ALL_YES = PRESETS["all-yes"]


async def test_a_typed_hypothesis_enters_f1_only_once_fully_judged(using, tiny):
    async with using(tiny, settings=ALL_YES) as user:
        state, figures = user.state, user.reads("Header")
        user.type(*"hQ!", "backspace", *"uit.", "enter", "y")
        await user.until(lambda: state.own_notes.labels)
        await user.wait()
        assert state.hypothesis.text == "Quit." and user.reads("Header") == figures
        await user.press("Y")
        assert f"F1 {200 * 9 / (80 + 9):.1f}" in user.reads("Header")
        assert "1 hypothesis judged in notes" in user.reads("Header")
        await user.press("H n")
        assert len(state.topic.hypotheses) == 5
        await user.press("H y")
        assert state.topics == load(tiny) and "notes" not in user.reads("Header")


async def test_work_is_on_disk_at_once_comes_back_in_the_next_window_and_is_exported(using, tiny):
    async with using(tiny, settings=ALL_YES) as user:
        await user.press("y t")
        await user.answer("label, near miss")
        await user.press("n")
        await user.answer("=not [b]sure\x1b[2J\nat all")
        assert "not [b]sure" in Path("data/tiny.xml.notes.json").read_text()
    async with using(tiny, settings=ALL_YES) as user:
        assert f"F1 {200 * 7 / (64 + 7):.1f}" in user.reads("Header")
        await user.press("N")
        assert "your label: does not entail · #label #near miss · =not [b]sure at all" in user.reads("Page")
        await user.press("s enter s")
        await user.answer("corrected.xml")
        await user.press("0 C")
        assert user.app.clipboard == "discourse-tui evaluate data/tiny.xml --preset all-yes --notes"
        assert load("corrected.xml") == user.state.topics != load(tiny)
    [row] = csv.DictReader(Path("notes.csv").read_text(encoding="utf-8-sig").splitlines(keepends=True))
    assert (row["tags"], row["note"][:5]) == ("label, near miss", "'=not")


async def test_nothing_that_is_typed_in_two_windows_is_lost(using, tiny):
    async with using(tiny, settings=ALL_YES) as user:
        Notes.open(load(tiny)[0]).annotate("1", ("d1", "0"), note="theirs")
        await user.press("n")
        await user.answer("mine")
        assert "theirs mine" in user.reads("Reader")
        Notes.open(load(tiny)[0]).edit_sentence(("d1", "0"), "Their words.")
        await user.press("i")
        await user.answer("My words.")
        assert "My words." in user.reads("#dialog") and "Their words." in user.reads("#dialog")
        await user.press("enter")
        assert user.state.place.sentence.text == "My words."


async def test_a_change_that_cannot_be_saved_says_so_and_keeps_what_was_typed(using, tiny):
    blocker = Path("data/.tiny.xml.notes.json.lock")
    blocker.mkdir()
    async with using(tiny, settings=ALL_YES, size=(80, 24)) as user:
        await user.press("y")
        assert "Nothing changed: not saved" in user.reads("Notice") and user.state.topics == load(tiny)
        await user.press("down n")
        await user.answer("a long thought")
        assert "a long thought" in user.reads("#dialog") and "not saved" in user.reads("#dialog")
        blocker.rmdir()
        await user.press("enter")
        assert "Not saved" not in user.reads() and "a long thought" in user.reads("Reader")


async def test_a_damaged_side_file_is_reported_and_left_alone(using, tiny):
    side = Path("data/tiny.xml.notes.json")
    side.write_text('{"format": 1, "topics": [')
    async with using(tiny, settings=ALL_YES) as user:
        assert "These notes are damaged" in user.reads("Header")
        await user.press("y")
        assert "Nothing changed" in user.reads("Notice")
    assert side.read_text() == '{"format": 1, "topics": ['


async def test_notes_that_no_longer_fit_are_reported_until_they_are_seen(using, tiny):
    Notes.open(load(tiny)[0]).set_label("1", ("d1", "0"), False)
    tiny.write_text(tiny.read_text().replace("river Senn", "river Sunn"))
    async with using(tiny, settings=ALL_YES) as user:
        assert "1 saved note does not fit" in user.reads("Header")
        await user.press("N")
        assert "The river Senn flooded" in user.reads("Page") and "not fit" not in user.reads("Header")
        await user.press("? y escape Z Y")
        assert user.state.topics == load(tiny), "no pair changes from a screen that does not show it"


async def test_saving_asks_before_overwriting_and_never_overwrites_an_input(using, tiny):
    original, old = tiny.read_bytes(), Path("errors.jsonl")
    old.write_text("mine")
    async with using(tiny.parent, settings=ALL_YES) as user:
        await user.press("z s")
        for name, refusal in (
            (str(tiny), "is an input"),
            ("nowhere/errors.csv", "its folder does not exist"),
            ("errors.doc", "end the name in"),
        ):
            await user.answer(name)
            assert refusal in user.reads("#dialog")
        await user.answer("errors.jsonl")
        await user.press("enter")
        assert old.read_text() == "mine"
        await user.press("s tab enter y s")
        assert [json.loads(line)["outcome"] for line in old.read_text().splitlines()] == ["false"] * 56
        await user.answer("data/copy.xml")
        assert "may be read as an input" in user.reads("#dialog")
    assert tiny.read_bytes() == original and [*tiny.parent.iterdir()] == [tiny]


async def test_a_saved_screen_fetches_nothing_and_is_not_black_on_black(using, tiny, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with using(tiny) as user:
        await user.press("s enter")
        await user.until(Path("screen.svg").exists)
    picture = Path("screen.svg").read_text()
    assert "Kelderby" in picture and "fill: #000000" not in picture
    assert "Save" not in picture and 'url("' not in picture and "@font-face" not in picture


@pytest.mark.parametrize("width", [20, 79])
def test_a_command_that_is_continued_over_lines_gives_a_shell_the_same_words(width):
    lines = continued("printf '%s|' --with nli 'It'\"'\"'s a $long; " + "very " * 20 + "long one.'", width)
    said = subprocess.check_output(["sh", "-c", "\n".join(lines)], text=True)
    assert said == "--with|nli|It's a $long; " + "very " * 20 + "long one.|"
    assert max(map(len, lines)) <= width
