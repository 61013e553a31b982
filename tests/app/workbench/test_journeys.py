"""The two guides, key by key."""

import csv
import json
import shlex
import subprocess
import sys
from pathlib import Path

from lxml import etree

from discourse_tui.engine import PRESETS, evaluate, load
from discourse_tui.tui.app.workbench.errors import causes
from discourse_tui.tui.app.workbench.teaching.lessons import LESSONS


async def test_a_researcher_goes_from_f1_to_causes_and_exports_the_corrections(using, twins):
    before = {path: path.read_bytes() for path in twins.iterdir()}
    async with using(twins, settings=PRESETS["baseline"]) as user:
        state = user.state
        await user.press("z")
        errors = sum(int((one.entails != one.gold).sum()) for one in state.results)
        assert f"errors {errors} " in user.reads("list")

        await user.press("tab")
        groups = causes.groups(state)
        assert sum(len(group.examples) for group in groups) == errors
        assert all(f"{group.cause} {len(group.examples)} " in user.reads("causes") for group in groups)
        await user.press("enter")
        first = groups[0].examples[0]
        assert user.pair == first.case[:3]
        assert first.reason in user.reads("list")
        await user.press("enter")
        assert "What would change it" in user.reads()
        await user.press("escape")
        assert state.mode == "examples"

        await user.press("t")
        await user.answer("label, near miss")
        await user.press("n")
        await user.answer("=check <b>this</b>")
        await user.press("y")
        assert "corrected labels" in user.reads("header")
        corrected = state.topic

        await user.press("P 7 d")
        old = evaluate(list(state.pinned.results.values())).micro.f1
        new = evaluate(state.results).micro.f1
        assert f"F1 {old:.1f} under baseline → {new:.1f} under best" in user.reads("list")
        assert "McNemar" in user.reads("list")
        assert "with 1 corrected label" in user.reads("list")

        await user.press("N s")
        await user.answer("notes.csv")
        await user.press("s")
        await user.answer("corrected.xml")
        await user.press("C")
        command = state.bench.commands["The same over all topics"]
        assert command in user.reads("command")
        await user.press("escape A 3 s")
        await user.answer("report.html")

    [row] = csv.DictReader(Path("notes.csv").read_text().splitlines())
    assert (row["tags"], row["note"]) == ("label, near miss", "'=check <b>this</b>")
    assert row["sentence"] == first.case.pair.sentence
    assert load("corrected.xml") == [corrected]
    assert corrected not in load(twins)
    assert "=check &lt;b&gt;this&lt;/b&gt;" in Path("report.html").read_text()
    assert all(path.read_bytes() == content for path, content in before.items())
    again = [sys.executable, "-m", "discourse_tui.tui", *shlex.split(command)[1:], "--json"]
    assert json.loads(subprocess.check_output(again))["micro"]["f1"] == new


async def test_a_teacher_gives_the_tour_holds_a_vote_and_saves_the_screen(using, tiny):
    async with using(tiny, tour=True, size=(80, 24)) as user:
        state, shown = user.state, set()
        for number, lesson in enumerate(LESSONS):
            await user.press("space" if number else "")
            card = user.reads("tour")
            assert state.settings == lesson.after
            assert lesson.title in card and lesson.idea in card
            assert user.view("tour").overflow == (False, False)
            # The card's figures are those of the screen under it.
            score = user.reads("why").split()[1]
            assert (
                user.reads("header").split("F1 ")[1].split()[0] if state.settings.oracle else score
            ) in card
            shown.add(user.pair)
        assert len(shown) >= 6

        last = user.pair
        await user.press("v")
        assert "Take a vote" in user.reads("tour")
        assert "F1" not in user.reads() and not set("✓✗") & set(user.reads())
        await user.press("s")
        await user.answer("vote.svg")
        await user.press("v c down 0")
        assert (state.settings, user.pair, state.hide_gold) == (LESSONS[-1].after, last, False)
        await user.press("space")
        assert (state.mode, state.settings) == ("read", PRESETS["best"])

    picture = " ".join("".join(etree.parse("vote.svg").getroot().itertext()).split())
    assert "gold hidden" in picture and "Does the selected sentence" in picture
    assert "Save as" not in picture
    assert [*tiny.parent.iterdir()] == [tiny]
