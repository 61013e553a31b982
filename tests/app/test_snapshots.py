"""Whole screens, drawn from made-up scores so that retraining changes none of them.

`UPDATE_SNAPSHOTS=1 pytest tests/app/test_snapshots.py` writes them again.
"""

import os
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from discourse_tui.engine.core.explanation import Contribution, Explanation, Question, Word
from discourse_tui.engine.core.reading import Edit, Reading, Span
from discourse_tui.engine.core.references import Link, Mention, References
from discourse_tui.engine.core.result import Result, mask
from discourse_tui.engine.discourse.terms import GlobalTerm
from discourse_tui.engine.pipeline.context import Context
from discourse_tui.engine.pipeline.resources import silent
from discourse_tui.tui.app.work.wire import Done

SNAPSHOTS = Path(__file__).parent / "snapshots"
SHE = 4
AT_SHE = "right down down down down"
SCREENS = {
    "small": ((80, 24), AT_SHE),
    "small-oracle": ((80, 24), f"{AT_SHE} o"),
    "small-panel": ((80, 24), "tab down down"),
    "small-references": ((80, 24), f"{AT_SHE} f"),
    "small-why": ((80, 24), f"{AT_SHE} enter"),
    "medium": ((120, 35), f"{AT_SHE} c"),
    "medium-topics": ((120, 35), "T"),
    "large": ((200, 50), AT_SHE),
    "large-why": ((200, 50), f"{AT_SHE} enter"),
    "large-no-colour": ((160, 45), AT_SHE),
}


class MadeUp:
    """Stands in for the worker and for its system."""

    def __init__(self):
        self._events, self._wake = [], lambda: None

    def listen(self, wake):
        self._wake = wake
        wake()

    def run(self, job):
        if job:
            self._events.append((job, Done(job(self, silent))))
            self._wake()

    def events(self):
        events, self._events = self._events, []
        return events

    def score(self, topic, settings, progress):
        gold = mask(topic, [hypothesis.entailing for hypothesis in topic.hypotheses])
        scores = np.where(gold, 0.9, np.arange(gold.shape[1]) % 4 / 20).astype(np.float32)
        scores[1, SHE] = 0.8 if "coref" in settings else 0.3
        scores[1, -1] = 0.4 if settings.oracle and settings.oracle > 0.8 else 0.6
        return Result(topic, settings, np.stack([scores] * (5 if settings.oracle else 1)), gold | True, 0.5)

    def context(self, topic, settings, progress):
        mayor = Mention(4, 0, 15, 2, "Mayor Ida Brenn", "name", "person")
        she = Mention(5, 0, 3, 0, "She", "pronoun", "person")
        first = References((mayor, she), (Link(1, 0, "coref", "agreeing pronoun"),), (), ((0, 1),))
        references = (first if "coref" in settings else References(), References(), References())
        terms = (GlobalTerm("Kelderby", 1, (8,), 2, ("title", "location"), 0.9),)
        return Context(references, (terms,) * 3, (frozenset({(0, 0)}), *[frozenset()] * 3))

    def explain(self, topic, row, column, settings, progress):
        edit = Edit("substitution", 0, 3, "Ida Brenn", "coref", Span(4, 0, 15))
        edits = (edit,) if column == SHE and "coref" in settings else ()
        reading = Reading(topic.places[column].sentence.text, topic.hypotheses[row].text, edits)
        reading = replace(reading, background="Flood hits Kelderby." if edits else "")
        words = (
            Word(
                "Brenn", 4, "name", False, *(("chain", "Brenn", Span(4, 10, 15)) if edits else ("nothing",))
            ),
            Word("opened", 10, "common", True, "sentence", "opened"),
            Word("shelter", 19, "common", False, "document", "shelter", Span(6, 0, 7)),
        )
        contributions = (
            Contribution("SVM", "meta", 0.7, 1.5),
            Contribution("smoothed entailment", "locality", 0.1, -0.3),
            Contribution("words added by chains", "coref", 0.5, 3.19),
        )
        questions = (Question(*reading.prompt(barred=True)[:2], 0.9, 0.08, 0.02),)
        return Explanation(
            0.8, True, 0.5, words, reading, questions=questions, bias=-3, contributions=contributions
        )

    def flips(self, topic, row, column, settings, progress):
        return {"coref": 0.3}


@pytest.mark.parametrize("name", SCREENS)
async def test_screen(using, tiny, name, monkeypatch):
    size, keys = SCREENS[name]
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.delenv("NO_COLOR", raising=False)
    if name.endswith("no-colour"):
        monkeypatch.setenv("NO_COLOR", "1")
    async with using(tiny, size=size, worker=MadeUp()) as user:
        await user.press(*keys.split())
        await user.until(lambda: user.state.activity is None)
        await user.pilot.pause()
        # The footer grows with every feature that has a key.
        screen = user.screen.rpartition("\n")[0] + "\n"
    path = SNAPSHOTS / f"{name}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(screen, encoding="utf-8")
    assert screen == path.read_text(encoding="utf-8")


async def test_no_threshold_is_claimed_without_a_hypothesis_and_a_long_notice_is_whole(using, tiny):
    worker = MadeUp()
    worker.score = lambda topic, settings, _: Result(
        topic, settings, np.ones((1, 0, 16), np.float32), np.ones((0, 16), bool), 0.5
    )
    async with using(replace(tiny, hypotheses=()), worker=worker, size=(120, 35)) as user:
        assert "threshold" not in user.view("header") and "‹0.50›" not in user.view("panel")
        user.state.say("Long words. " * 12 + "The end.")
        await user.until(lambda: "The end." in user.screen)
