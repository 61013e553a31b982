"""The figures on screen are the engine's, whatever is toggled."""

import re
from dataclasses import replace

import pytest

from discourse_tui.engine import PRESETS, Settings, evaluate, load
from discourse_tui.tui.app import verdicts
from discourse_tui.tui.app.state import Pin


def f1(result):
    return evaluate(result).micro.f1


async def test_a_toggle_shows_the_new_figures_and_the_change(using, tiny):
    async with using(tiny) as user:
        before = user.state.result
        assert f"F1 {f1(before):.1f}" in user.view("header")
        assert f"threshold {before.threshold:.2f} from training data" in user.view("header")
        await user.press("1")
        after, header = user.state.result, user.view("header")
        assert after.settings == PRESETS["all-yes"]
        assert f"F1 {f1(after):.1f} ▼{f1(before) - f1(after):.1f}" in header
        assert "P 12.5  R 100.0" in header
        fixed, broken = (before.gold & ~before.entails).sum(), (~before.gold & ~before.entails).sum()
        assert f"fixed {fixed} · broke {broken}" in header


async def test_the_panel_gives_each_components_worth_and_the_curve(using, tiny):
    async with using(tiny, settings=PRESETS["baseline"]) as user:
        state = user.state
        await user.until(lambda: state.answers.result(tiny, state.settings.off("wordnet")))
        worth = f1(state.result) - f1(state.answers.result(tiny, state.settings.off("wordnet")))
        shown = re.search(r"wordnet +(\S+)", user.view("panel"))[1]
        assert float(shown.replace("−", "-")) == pytest.approx(worth, abs=0.051)
        assert re.search(r"F1 by p +[\d.]+ to [\d.]+", user.view("panel"))


async def test_the_oracle_turns_on_what_it_needs_and_shows_its_spread(using, tiny):
    async with using(tiny, settings=PRESETS["baseline"]) as user:
        await user.press("o")
        assert "Also turned on: meta, locality." in user.view("footer")
        await user.press("-", "-", "+")
        figures = evaluate(user.state.result)
        assert user.state.result.settings.oracle == 0.89
        assert f"F1 {figures.micro.f1:.1f} ±{figures.spread:.1f}" in user.view("header")
        assert verdicts.micro(user.state.result)[0] == pytest.approx(figures.micro)
        await user.press("l")
        assert "Also turned off: the oracle." in user.view("footer")


async def test_a_moved_threshold_is_owned_up_to(using, tiny):
    async with using(tiny) as user:
        trained = user.state.result.threshold
        await user.press(">", ">")
        assert f"threshold {trained + 0.02:.2f}, moved by you from {trained:.2f}" in user.view("header")
        await user.press("<", "<")
        assert user.state.settings == Settings()


async def test_the_panel_works_by_keys_and_by_mouse(using, tiny):
    async with using(tiny, settings=PRESETS["baseline"]) as user:
        await user.press("tab", "down", "space", "down", "down", "down", "right")
        assert user.state.settings == replace(PRESETS["baseline"].off("wordnet").on("global"), n=2)
        await user.click("panel", "gold-refs")
        assert "gold-refs: an upper bound" in user.view("header")
        await user.click("panel", "━")
        assert user.state.settings.oracle == 0.5


async def test_the_palette_runs_an_action_that_has_no_key(using, tiny):
    async with using(tiny) as user:
        await user.pilot.press(":", *"Toggle nli")
        await user.until(lambda: user.screen.count("Toggle nli") == 2)
        await user.pilot.press("enter")
        await user.until(lambda: "nli" not in user.state.settings)


async def test_ctrl_c_quits_from_the_palette(using, tiny):
    async with using(tiny) as user:
        await user.pilot.press(":", "ctrl+c")
        assert user.app.return_code == 0


async def test_all_topics_are_pooled_and_each_keeps_its_cursor(using, tiny):
    half = replace(tiny, t_id="half", title="Half of it", hypotheses=tiny.hypotheses[2:])
    async with using(tiny, half) as user:
        await user.until(lambda: all(user.state.results))
        assert f"all topics {f1(user.state.results):.1f}" in user.view("header")
        await user.press("down", "T", "down")
        assert f"F1 {f1(user.state.results[1]):.1f}" in user.view("topics").splitlines()[2]
        await user.press("enter")
        assert "2/2 Half of it" in user.view("header")
        await user.press("[")
        assert (user.state.index, user.state.column) == (0, 1)


async def test_a_training_topic_says_that_the_design_was_tuned_on_it(using, shared):
    topic = load(shared / "data/wikinews/dev/hong-kong.xml")[0]
    first = replace(topic.hypotheses[0], entailing=frozenset())
    topic = replace(topic, documents=topic.documents[:1], hypotheses=(first,), source=None)
    async with using(topic, settings=PRESETS["baseline"]) as user:
        assert "left out of the fit, but the design was tuned on it" in user.view("header")


async def test_a_pin_turns_the_map_into_a_difference(using, tiny):
    async with using(tiny, settings=PRESETS["all-yes"]) as user:
        user.state.pinned = Pin("all-yes", {tiny.t_id: user.state.result})
        await user.press("7")
        result = user.state.result
        assert "Difference" in user.view("map")
        assert user.view("map").count("✓") == (~result.entails[0] & ~result.gold[0]).sum()


async def test_hidden_gold_shows_nowhere(using, tiny):
    async with using(tiny) as user:
        user.state.hide_gold = True
        await user.press("right", "space")
        assert not re.search(r"[✓✗]|F1 \d|\d missed|right", user.screen)
        assert user.view("map").count("●") == user.state.result.entails[1].sum()
