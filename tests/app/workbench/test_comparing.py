from pathlib import Path

import numpy as np
import pytest

from discourse_tui.engine import PRESETS, evaluate, load
from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.result import Result
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.work import jobs
from discourse_tui.tui.app.workbench.comparing import pins
from discourse_tui.tui.app.workbench.pages import turning

# One right and one false, of eight that entail: F1 is 20.
OTHER = "topic,h_id,doc_id,s_id,score,entails\ntiny,1,d1,0,0.9,true\ntiny,1,d1,5,0.7,true\n"


async def test_a_pin_lists_what_was_fixed_and_broken_and_follows_corrections(using, tiny):
    async with using(tiny, settings=PRESETS["all-yes"]) as user:
        state = user.state
        await user.press("d")
        assert "Press P to pin" in user.reads("list")
        await user.press("P 2")
        for _ in range(2):
            refused, gold = ~state.result.entails, state.result.gold
            counts = [refused.sum(), (refused & ~gold).sum(), (refused & gold).sum()]
            assert turning.listing(state).counts == counts
            assert f"F1 {200 * gold.sum() / (gold.size + gold.sum()):.1f} under all-yes" in user.reads("list")
            assert "too little to go on: 4 hypotheses" in user.reads("list")
            await user.press("y")
        await user.press("escape")
        assert "Difference" in user.reads("map")
        await user.press("P")
        assert "Difference" not in user.reads("map")


def test_the_pinned_scores_arriving_is_a_change_so_that_the_comparison_is_asked_for(tiny):
    [topic], pinned, woken = load(tiny), PRESETS["bm25"], []
    state = State([topic], PRESETS["all-yes"])
    pins.pin(state, pinned)
    state.watchers.append(lambda: woken.append(True))
    scores = np.ones((1, len(topic.hypotheses), len(topic.places)), np.float32)
    state.answers.put(jobs.score(topic, pinned), Result(topic, pinned, scores, scores[0] > 0))
    pins.follow(state)
    pins.follow(state)
    assert list(state.pinned.results) == ["tiny"] and len(woken) == 1


async def test_another_systems_scores_are_browsed_and_then_compared(using, tiny):
    Path("other.csv").write_text(OTHER)
    async with using(tiny, scores=Path("other.csv"), settings=PRESETS["bm25"]) as user:
        assert "F1 20.0" in user.reads("header") and "from other.csv" in user.reads("header")
        assert "gives no reasons" in user.reads("why")
        await user.press("z")
        assert "false 1 missed 7 right 1" in user.reads("list")
        await user.press("C")
        assert "evaluate data/tiny.xml --scores other.csv" in user.reads("command")
        await user.press("escape O d")
        ours = evaluate(user.state.result).micro.f1
        assert f"F1 20.0 under other.csv → {ours:.1f} under bm25" in user.reads("list")
        await user.press("O 1")
        assert user.state.result.entails.all() and user.state.pinned.label == "other.csv"


async def test_another_systems_scores_survive_edits_and_are_never_overwritten(using, tiny):
    Path("other.csv").write_text(OTHER)
    async with using(tiny, scores=Path("other.csv"), settings=PRESETS["bm25"]) as user:
        await user.go("1", "d1", "5")
        await user.press("y")
        assert "F1 36.4 corrected labels" in user.reads("header")
        await user.press("h")
        await user.answer("Police closed a bridge.")
        assert not user.state.result.entails[-1].any() and "F1 36.4" in user.reads("header")
        await user.press("s")
        await user.answer("other.csv")
        assert "is an input" in user.reads("prompt")
    assert Path("other.csv").read_text() == OTHER


async def test_scores_for_another_topic_are_refused_before_the_app_opens(using, tiny):
    Path("other.csv").write_text(OTHER.replace("tiny", "ferry"))
    with pytest.raises(InputError, match="no scores for the topic"):
        async with using(tiny, scores=Path("other.csv")):
            pass
