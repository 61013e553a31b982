from dataclasses import replace

import pytest

from discourse_tui.engine import PRESETS, configure, load
from discourse_tui.engine.formats import topic_xml
from discourse_tui.tui.app.teaching.lessons import LESSONS, TOPIC, told

SHOWN = (
    (True, True, None),
    (False, False, "document"),
    (False, True, "chain"),
    (False, True, "global"),
    (True, True, None),
    (True, False, None),
    (False, True, "bridge"),
    (False, True, None),
    (False, False, None),
    (False, False, None),
)
"""By step: whether its sentence is found before it and after it, and what covers one of the words."""


@pytest.mark.parametrize("step", range(len(LESSONS)))
def test_each_step_shows_what_it_says(system, step):
    [topic], lesson, (*found, source) = load(TOPIC), LESSONS[step], SHOWN[step]
    at = lesson.row, topic.columns[lesson.sentence]
    before, after = (system.score(topic, one) for one in (lesson.before, lesson.after))
    assert [before.entails[at], after.entails[at]] == found, told(lesson, before, after)
    assert not lesson.after.oracle or after.scores[at] > before.scores[at] + 0.1
    assert after.contradicts[at] or not after.gold_contradicts[at]
    assert source is None or source in {
        word.source for word in system.explain(topic, *at, lesson.after).words
    }


async def test_the_tour_fits_resumes_after_a_detour_and_leaves_nothing_behind(using, tiny, made_up):
    made_up.context = lambda *_: None
    async with using(tiny, worker=made_up, size=(80, 24), settings=PRESETS["baseline"]) as user:
        state = user.state
        await user.press("W")
        for lesson in LESSONS:
            assert state.settings == lesson.after and state.place.key == lesson.sentence
            assert lesson.title in user.reads("TourCard") and lesson.idea in user.reads("TourCard")
            assert state.place.sentence.text[:20] in user.reads("Reader").replace("[Ida Brenn]", "")
            await user.press("space" if lesson != LESSONS[-1] else "enter escape m escape ? escape h")
        await user.answer("The class is right.")
        await user.press("v")
        assert "Take a vote" in user.reads("TourCard") and "F1" not in user.reads()
        await user.press("c 0")
        assert (state.settings, state.hide_gold) == (LESSONS[-1].after, False)
        await user.press("space")
        assert (state.lesson, state.settings, state.topics) == (None, PRESETS["baseline"], load(tiny))
    assert [*tiny.parent.iterdir()] == [tiny] and not [*TOPIC.parent.glob("*notes*")]


async def test_with_gold_hidden_no_screen_depends_on_the_labels(using, tiny, made_up):
    [topic] = load(tiny)
    bare = tuple(
        replace(d, sentences=tuple(replace(s, refs=()) for s in d.sentences)) for d in topic.documents
    )
    labels = {"entailing": frozenset({("d3", "0")}), "contradicting": frozenset({("d1", "1")})}
    wrong = tuple(replace(one, **labels) for one in topic.hypotheses)
    score = made_up.score
    made_up.score = lambda asked, *rest: replace(score(topic, *rest), topic=asked)
    seen = []
    for version in (topic, replace(topic, documents=bare, hypotheses=wrong)):
        tiny.write_text(topic_xml(version))
        async with using(tiny, worker=made_up, settings=configure(oracle=1.0), size=(160, 45)) as user:
            seen.append([])
            for keys in ("P v", "e o space y", "f", "escape ! enter", "escape T", "escape z", *["tab"] * 7):
                await user.press(keys)
                await user.until(lambda: not user.state.activity)  # Toggles are tried in the background.
                seen[-1].append(user.view().rpartition("\n")[0])
    assert seen[0] == seen[1]


async def test_one_key_resets_the_setting_and_the_screen(using, tiny):
    async with using(tiny, settings=PRESETS["baseline"]) as user:
        opening = user.reads("Header", "Heatmap", "Reader", "HypothesisLine")
        await user.press("P g > right down v u m 0")
        assert user.reads("Header", "Heatmap", "Reader", "HypothesisLine") == opening
