from pathlib import Path

import pytest

from discourse_tui.engine import PRESETS, Settings
from discourse_tui.engine.core.exceptions import InputError

# One right and one false, of eight that entail: F1 is 20.
OTHER = "topic,h_id,doc_id,s_id,score,entails\ntiny,1,d1,0,0.9,true\ntiny,1,d1,5,0.7,true\n"


@pytest.fixture
def other(tiny):
    Path("other.csv").write_text(OTHER)
    return Path("other.csv")


async def test_a_pin_lists_what_was_fixed_and_broken_and_follows_corrections(using, tiny):
    async with using(tiny, settings=PRESETS["all-yes"]) as user:
        await user.press("d")
        assert "Press P to pin" in user.reads("Page")
        await user.press("P 7")
        assert "changed 55 fixed 55 broken 0" in user.reads("Page")
        assert "F1 22.2 under all-yes → 94.1 under best" in user.reads("Page")
        await user.press("y")
        assert "fixed 54 broken 1" in user.reads("Page") and "with 1 corrected label" in user.reads("Page")
        await user.press("escape")
        assert "Difference" in user.reads("Heatmap")
        await user.press("P")
        assert "Difference" not in user.reads("Heatmap")


async def test_with_another_systems_scores_the_screen_says_whose_every_number_is(using, tiny, other):
    async with using(tiny, scores=other) as user:
        assert "other.csv: F1 20.0" in user.reads("Header") and "not in use" in user.reads("Panel")
        assert "gives no reasons" in user.reads("Summary")
        await user.press("c")
        assert user.state.settings == Settings() and "▲" not in user.reads("Header")
        await user.press("z")
        assert "false 1 missed 7 right 1" in user.reads("Page")
        await user.press("C")
        assert "evaluate data/tiny.xml --scores other.csv" in user.reads()
        await user.press("escape O d")
        assert "this system: F1 94.1 ▲74.1 vs other.csv" in user.reads("Header")
        assert "F1 20.0 under other.csv → 94.1 under best" in user.reads("Page")


async def test_another_systems_scores_survive_edits_and_are_never_overwritten(using, tiny, other):
    async with using(tiny, scores=other) as user:
        await user.go("1", "d1", "5")
        await user.press("y h")
        await user.answer("Police closed a bridge.")
        assert not user.state.result.entails[-1].any() and "F1 36.4" in user.reads("Header")
        await user.press("i")
        await user.answer("Nothing happened.")
        assert user.state.result.entails.sum() == 1
        await user.press("U")
        assert user.state.result.entails.sum() == 2
        await user.press("s")
        await user.answer("other.csv")
        assert "is an input" in user.reads("#dialog")
    assert other.read_text() == OTHER


async def test_scores_for_another_topic_are_refused_before_the_app_opens(using, tiny, other):
    other.write_text(OTHER.replace("tiny", "ferry"))
    with pytest.raises(InputError, match="no scores for the topic"):
        async with using(tiny, scores=other):
            pass
