import asyncio
import re
import shutil
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from textual import events
from textual._context import visible_screen_stack
from textual.keys import _character_to_key

from discourse_tui.engine import Context, Result, Verification, load
from discourse_tui.engine.core.explanation import Contribution, Explanation, Question, Word
from discourse_tui.engine.core.reading import Edit, Reading, Span
from discourse_tui.engine.core.references import Link, Mention, References
from discourse_tui.engine.core.result import mask
from discourse_tui.engine.core.terms import GlobalTerm
from discourse_tui.engine.core.topic import verdict_of
from discourse_tui.tui.app.app import DiscourseApp
from discourse_tui.tui.app.state.planner import Planner
from discourse_tui.tui.app.state.state import Options, State
from discourse_tui.tui.app.worker.process import Worker
from discourse_tui.tui.app.worker.wire import Done, Failure

PATIENCE_SECONDS = 300
SHE, DENIED = 4, 11


class User:
    """Drives an app with keys and clicks, and reads its screen."""

    def __init__(self, pilot):
        self.pilot, self.app, self.state = pilot, pilot.app, pilot.app.state

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                await self.pilot.pause(0)
                assert not self.app.return_code, "the app crashed"
                if not self.app.stale and condition():
                    return
                await asyncio.sleep(0.1 if self.state.step else 0.01)

    async def wait(self):
        for _ in range(2):  # The second time for whatever the first frame's layout sets off.
            await self.until(lambda: self.state.activity != "urgent")

    def type(self, *keys):
        """All at once, as a terminal sends what was typed ahead."""
        for key in keys:
            name = _character_to_key(key) if len(key) == 1 else key
            self.app.post_message(events.Key(name, " " if key == "space" else key if len(key) == 1 else None))

    async def press(self, keys):
        """Each once the screen has answered the one before."""
        for key in keys.split():
            self.type(key)
            await self.wait()

    async def answer(self, text):
        """Replaces what the open dialog holds, and accepts it."""
        self.app.focused.clear()
        self.app.post_message(events.Paste(text))
        await self.press("enter")

    async def go(self, h_id, doc_id, s_id):
        topic = self.state.topic
        row = [one.h_id for one in topic.hypotheses].index(h_id)
        self.state.select(row=row, column=topic.columns[doc_id, s_id])
        await self.wait()

    def find(self, selector, text):
        region = self._region(selector)
        y, row = next((y, row) for y, row in enumerate(self.view(selector).splitlines()) if text in row)
        return region.x + row.index(text), region.y + y

    async def click(self, selector, text):
        await self.pilot.click(offset=self.find(selector, text))
        await self.wait()

    def view(self, selector="Screen"):
        """What is painted where the widget is."""
        x, y, width, height = self._region(selector)
        strips = self.app.screen._compositor.render_strips() if selector != "Screen" else self.strips
        return "\n".join(strip.crop(x, x + width).text.rstrip() for strip in strips[y : y + height])

    def reads(self, *selectors):
        """The words, with no frames and no line breaks."""
        text = " ".join(map(self.view, selectors or ["Screen"]))
        return " ".join(re.sub("[│─╭╮╰╯]", " ", text).split())

    @property
    def strips(self):
        token = visible_screen_stack.set(self.app._background_screens)
        strips = self.app.screen._compositor.render_strips()
        visible_screen_stack.reset(token)
        return strips

    @property
    def pair(self):
        return self.state.index, self.state.row, self.state.column

    def _region(self, selector):
        found = [self.app.screen] if selector == "Screen" else self.app.screen.query(selector)
        regions = [widget.region for widget in found if widget.region]
        assert regions, f"{selector} is not on screen"
        return regions[0]


class MadeUp:
    """Stands in for the worker and its system on the tiny sample, so that no test rests on exact scores."""

    inapplicable = frozenset()

    def __init__(self):
        self._events, self._wake = [], lambda: None

    def listen(self, wake):
        self._wake = wake
        wake()

    def run(self, job):
        if job:
            try:
                self._events.append((job, Done(job(self, lambda *_: None))))
            except Exception as error:  # As in the worker. The experiments, for one, need a real system.
                self._events.append((job, Done(Failure(str(error), getattr(error, "resource", None)))))
            self._wake()

    def events(self):
        events, self._events = self._events, []
        return events

    def score(self, topic, settings, progress):
        gold = mask(topic, [hypothesis.entailing for hypothesis in topic.hypotheses])
        scores = np.where(gold, 0.9, np.arange(gold.shape[1]) % 4 / 20).astype(np.float32)
        against = np.zeros_like(scores) if "nli" in settings else None
        if len(scores) >= 4 and scores.shape[1] >= 16:
            scores[1, SHE] = 0.8 if "coref" in settings and "She" in topic.places[SHE].sentence.text else 0.3
            scores[1, 15] = 0.4 if settings.oracle and settings.oracle > 0.8 else 0.6
            if against is not None:
                against[3, DENIED] = 0.93
        scores[:] = 1 if settings.decider == "all-yes" else scores
        runs = np.stack([scores] * (5 if settings.oracle else 1))
        return Result(topic, settings, runs, gold | True, 0.5, contradiction=against)

    def context(self, topic, settings, progress):
        mayor = Mention(4, 0, 15, 2, "Mayor Ida Brenn", "name", "person")
        she = Mention(5, 0, 3, 0, "She", "pronoun", "person")
        first = References(
            (mayor, she), (Link(1, 0, "coref", "agreeing pronoun", confidence=0.55),), (), ((0, 1),)
        )
        count = len(topic.documents)
        references = (
            first if "coref" in settings and count > 1 else References(),
            *[References()] * (count - 1),
        )
        terms = (GlobalTerm("Kelderby", 1, (8,), 2, ("title", "location"), 0.9),)
        return Context(references, (terms,) * count, (frozenset({(0, 0)}),))

    def explain(self, topic, row, column, settings, progress):
        pair = self.score(topic, settings, progress).pair(row, column)
        edit = Edit("substitution", 0, 3, "Ida Brenn", "coref", Span(4, 0, 15))
        edits = (edit,) if column == SHE and "coref" in settings else ()
        reading = Reading(pair.sentence, pair.hypothesis, edits)
        covered = ("chain", "Brenn", Span(4, 10, 15)) if edits else ("nothing",)
        words = (
            Word("Brenn", 4, "name", False, *covered),
            Word("opened", 10, "common", True, "sentence", "opened"),
        )
        parts = (
            Contribution("SVM", "meta", 0.7, 1.5),
            Contribution("smoothed entailment", "locality", 0.1, -0.3),
            Contribution("words added by chains", "coref", 0.5, 3.19),
        )
        odds = (0.02, 0.03, 0.95) if pair.contradicts else (0.9, 0.08, 0.02)
        question = Question(reading.resolved, pair.hypothesis, *odds)
        one = Explanation(
            pair.score, pair.entails, 0.5, words, reading, questions=(question,), bias=-3, contributions=parts
        )
        return replace(
            one,
            confirmation=question._replace(premise=f"River floods Kelderby. {pair.sentence}"),
            contradiction=pair.contradiction,
            contradicts=pair.contradicts,
            contradiction_contributions=(Contribution("negation clash", None, 1, 2.59),),
        )

    def verify(self, topic, settings, progress):
        result, found = self.score(topic, settings, progress), []
        for row, one in enumerate(topic.hypotheses):
            evidence, against = (
                tuple(np.flatnonzero(f[row]).tolist()) for f in (result.entails, result.contradicts)
            )
            verdict = verdict_of(supported=bool(evidence), contradicted=bool(against))
            half = () if evidence or against else ("in Kelderby",)
            found.append(
                Verification(
                    verdict,
                    0.9 if evidence else 0.1,
                    evidence or (2,) * (len(topic.places) > 2),
                    against,
                    half,
                    one.text,
                    one.text,
                )
            )
        return found

    def flips(self, topic, row, column, settings, progress):
        return {"coref": 0.3}


@pytest.fixture(scope="session")
def worker(_private_cache):
    """One for all the tests, so that the models load once."""
    with Worker() as shared:
        yield shared


@pytest.fixture
def made_up():
    return MadeUp()


@pytest.fixture
def tiny(samples, tmp_path, monkeypatch):
    """The path of a copy, so that its side file goes with the test. Exports go to the folder above it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr("platformdirs.user_data_path", lambda name: tmp_path / name)
    Path("data").mkdir()
    return Path(shutil.copyfile(samples / "tiny.xml", "data/tiny.xml"))


@pytest.fixture
def twins(tiny):
    """A folder of two topics."""
    tiny.with_name("twin.xml").write_text(tiny.read_text().replace('t_id="tiny"', 't_id="twin"'))
    return tiny.parent


@asynccontextmanager
async def using(*given, worker=None, size=(120, 40), wait=True, tour=False, prepare=False, **options):
    """Opens paths or topics. The scores are made up unless a worker is given."""
    paths = [one for one in given if isinstance(one, Path)]
    state = State(load(*paths) if paths else given, Options(paths=paths, **options))
    planner = Planner(state, worker or MadeUp())
    with pytest.MonkeyPatch.context() as patch:
        if not prepare:  # Scoring dozens of settings in advance would take most of the tests' time.
            patch.setattr("discourse_tui.tui.app.state.priorities.can_prepare", lambda topic: False)
        async with DiscourseApp(planner, tour=tour).run_test(size=size) as pilot:
            user = User(pilot)
            if wait:
                await user.until(lambda: state.result or state.failure)
                await user.wait()
            yield user


@pytest.fixture(name="using")
def _using():
    return using
