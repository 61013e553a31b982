import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from discourse_tui.engine import PRESETS, Settings, System, configure, evaluate, load
from discourse_tui.engine.formats import topic_xml
from discourse_tui.tui.app.workbench.pages import turning
from discourse_tui.tui.app.workbench.teaching.lessons import LESSONS, tell


async def test_with_gold_hidden_no_screen_depends_on_the_labels(using, tiny):
    [topic] = load(tiny)
    bare = tuple(
        replace(d, sentences=tuple(replace(s, refs=()) for s in d.sentences)) for d in topic.documents
    )
    wrong = tuple(replace(one, entailing=frozenset({("d3", "0")})) for one in topic.hypotheses)
    keys = ["4 2 3 down", "e", "o", "space", "y", "down f", "escape enter", "escape T", "escape z"]
    keys += ["tab"] * len(turning.TABS) + ["escape tab", "escape s tab tab tab"]
    seen = []
    for version in (topic, replace(topic, documents=bare, hypotheses=wrong)):
        tiny.write_text(topic_xml(version))
        async with using(tiny, settings=configure("discourse", oracle=1.0), size=(160, 45)) as user:
            await user.press("P v")
            seen.append([user.reads()])
            for step in keys:
                await user.press(step)
                seen[-1].append(user.reads())
    assert seen[0] == seen[1]


async def test_one_key_resets_the_setting_and_the_screen(using, tiny):
    async with using(tiny, settings=PRESETS["baseline"]) as user:
        opening = user.reads("header", "map", "reader", "hypothesis")
        await user.press("P g > right down v u m 0")
        assert user.reads("header", "map", "reader", "hypothesis") == opening


async def test_the_tour_resumes_after_a_detour_and_runs_only_on_its_sample(using, tiny):
    async with using(tiny, tour=True) as user:
        await user.press("space enter escape m escape ? escape")
        assert LESSONS[1].title in user.reads("tour")
    Path("other.xml").write_text(tiny.read_text().replace("Kelderby", "Ousby"))
    async with using(Path("other.xml"), settings=PRESETS["bm25"]) as user:
        await user.press("W")
        assert "--tour" in user.reads("footer") and user.state.mode == "read"


class Deciding(System):
    """As a retrained model might: the same evidence, with the threshold elsewhere."""

    def __init__(self, threshold):
        super().__init__()
        self.threshold = threshold

    def score(self, topic, settings=None, *progress):
        return super().score(topic, settings or Settings(), *progress).with_threshold(self.threshold)


@pytest.mark.parametrize(
    ("threshold", "lacking"), [(None, ()), (0.0, ()), (1.0, ()), (None, ("nli", "embeddings"))]
)
def test_what_a_lesson_says_is_true_whatever_the_scores(samples, threshold, lacking):
    system, [topic] = Deciding(threshold), load(samples / "tiny.xml")
    for number, lesson in enumerate(LESSONS):
        row, column, text = tell(system, lambda *_: None, topic, number, lacking)
        before, after = (system.score(topic, one.off(*lacking)) for one in (lesson.before, lesson.after))
        found, gold = after.entails[row, column], after.gold[row, column]
        outcome = [["rightly refused", "missed"], ["wrongly found", "found"]][int(found)][int(gold)]
        if not lesson.after.oracle:
            [(way, said)] = re.findall(r"(:|still|now) (found|missed|wrongly found|rightly refused)\.", text)
            assert said == outcome
            assert (way == "now") == (way != ":" and before.entails[row, column] != found)
            score = re.search(r"(?:scores |stays |→)(1\.0|\.\d\d)[ ,]", text)[1]
            assert np.isclose(float(score), after.scores[row, column], atol=0.0051)
        f1s = {f"{evaluate(result).micro.f1:.1f}" for result in (before, after)}
        assert set(re.findall(r"\b\d\d+\.\d\b", text)) <= f1s
