"""The figures on screen are the engine's, whatever is toggled."""

import re
from pathlib import Path

from discourse_tui.engine import COMPONENTS, PRESETS, Settings, evaluate


def f1(result):
    return evaluate(result).micro.f1


async def test_a_toggle_shows_the_new_figures_and_the_change(using, tiny):
    async with using(tiny) as user:
        before = user.state.result
        assert "threshold 0.50 from training data" in user.reads("Header")
        await user.press("1")
        after = user.state.result
        assert after.settings == PRESETS["all-yes"]
        assert f"F1 {f1(after):.1f} ▼{f1(before) - f1(after):.1f} P 12.5 R 100.0" in user.reads("Header")
        assert "fixed 0 · broke 55" in user.reads("Header")


async def test_the_panel_gives_each_components_worth_and_the_curve(using, tiny):
    async with using(tiny, prepare=True) as user:
        state = user.state
        await user.until(lambda: state.activity is None)
        worth = f1(state.result) - f1(state.answers.result(state.topic, state.settings.off("coref")))
        assert f"c coref +{worth:.1f}" in user.reads("Panel") and "94.1 to 100.0" in user.reads("Panel")
        assert all(name in user.reads("Panel") for name in COMPONENTS)
        await user.click("Panel", "wordnet")
        assert "wordnet" not in state.settings
        await user.click("Panel", "━")
        assert state.settings.oracle == 0.5


async def test_the_panels_keys_toggle_and_adjust_and_say_what_else_changed(using, tiny):
    async with using(tiny, size=(80, 24)) as user:
        state = user.state
        await user.press("tab up up right")
        assert state.settings.threshold == 0.51 and "moved" in user.reads("Header")
        await user.press("space down space right")
        assert (state.settings.threshold, state.settings.oracle) == (None, 0.91)
        await user.press("escape l")
        assert "Also turned off: the oracle" in user.reads("Notice") and state.settings.oracle is None


async def test_the_palette_runs_a_command_that_has_no_key(using, tiny):
    async with using(tiny) as user:
        user.type(":", *"toggle", "space", *"nli")
        await user.until(lambda: "Toggle nli" in user.reads() and "Toggle coref" not in user.reads())
        user.type("enter")
        await user.until(lambda: "nli" not in user.state.settings)


async def test_all_topics_are_pooled_and_each_keeps_its_cursor(using, twins):
    async with using(twins) as user:
        await user.until(lambda: "all topics 94.1" in user.reads("Header"))
        await user.press("down T down")
        assert user.reads("#dialog").count("F1 94.1") == 2
        await user.press("enter")
        assert "2/2" in user.reads("Header")
        await user.press("[")
        assert user.pair == (0, 0, 1)


async def test_a_users_model_is_named_and_what_does_not_apply_is_marked(using, tiny, made_up):
    made_up.inapplicable = frozenset(name for name, one in COMPONENTS.items() if one.needs_classifier)
    async with using(tiny, worker=made_up, nli="mine.py:judge", references=Path("gum.conllu")) as user:
        said = "NLI model mine.py:judge · references from gum.conllu · preset best · threshold 0.50 is fixed"
        assert said in user.reads("Header")
        assert re.search("wordnet not applied .* coref", user.reads("Panel"))
        for key in "wo3":
            await user.press(key)
            assert "does not apply" in user.reads("Notice") and user.state.settings == Settings()
        await user.press("c C")
        assert "--without coref --nli mine.py:judge --references gum.conllu" in user.app.clipboard
