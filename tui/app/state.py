"""The one state that every view draws. Whoever changes a field calls `changed`, as the methods here do."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Hypothesis, Place, Topic
from discourse_tui.engine.notes.notes import Notes
from discourse_tui.tui.app.work import jobs
from discourse_tui.tui.app.work.answers import Answers
from discourse_tui.tui.app.work.wire import Step
from discourse_tui.tui.app.workbench.bench import Bench

if TYPE_CHECKING:
    from discourse_tui.engine import Context
    from discourse_tui.engine.core.explanation import Explanation
    from discourse_tui.engine.core.result import Result

_MOST_READINGS = 24


@dataclass(frozen=True, eq=False)
class Pin:
    """Results to compare with. While there is one, the heatmap shows the difference from it."""

    label: str
    results: Mapping[str, Result]
    """By `t_id`."""


class Notice(NamedTuple):
    text: str
    warning: bool = False


class State:
    def __init__(
        self,
        topics: Sequence[Topic],
        settings: Settings,
        *,
        model: Path | None = None,
        nli: str | None = None,
        references: Path | None = None,
        paths: Sequence[Path] = (),
    ) -> None:
        self.topics, self.settings, self.model, self.paths = list(topics), settings, model, tuple(paths)
        self.nli, self.references = nli, references
        self.index = self.row = self.column = 0
        """The selected topic, hypothesis and sentence."""
        self.mode = "read"
        """Whose keys apply: `read`, `panel`, `follow`, `why`, `topics`, `help` or one of the workbench's."""
        self.home = "read"
        """The mode that going back to reading leads to: the tour or a workbench page, while one is open."""
        self.control = 0
        """The panel's selected row."""
        self.trail: list[int] = []
        """While following references, the mentions jumped from and then the one in focus."""
        self.oracle_p = settings.oracle or 0.9
        """Where the slider stands, also while the oracle is off."""
        self.show_edits = True
        self.hide_gold = False
        self.corrected: set[str] = set()
        """The `t_id` of each topic whose labels the user has changed."""
        self.pinned: Pin | None = None
        self.outside: Pin | None = None
        """Another system's results, while they are shown in place of this one's."""
        self.bench = Bench(settings, [Notes(topic) for topic in topics])
        self.answers = Answers()
        self.result: Result | None = None
        """What is shown: the setting's result once `settled`; until then a first pass or the one before."""
        self.previous: Result | None = None
        """The same topic under the last setting that was shown."""
        self.context: Context | None = None
        self.settled = self.first_pass = False
        self.unavailable: dict[str, str] = {}
        """Components whose model cannot be had, and why."""
        self.notice: Notice | None = None
        self.activity: Literal["urgent", "advance"] | None = None
        self.step: Step | None = None
        self.watchers: list[Callable[[], object]] = []
        self._cursors: dict[int, tuple[int, int]] = {}
        self._readings: tuple[object, dict[int, Explanation]] = None, {}
        self._shown: Settings | None = None
        self._before: Settings | None = None

    def changed(self) -> None:
        self.catch_up()
        for watcher in self.watchers:
            watcher()

    def catch_up(self) -> None:
        """Brings what is shown as near to the setting as the answers allow."""
        topic, answers = self.topic, self.answers
        exact = self.result_of(topic)
        if exact and self.settings != self._shown:
            self._before, self._shown = self._shown, self.settings
        kept = self.result if self.result and self.result.topic is topic and not self.failure else None
        self.result = exact or kept or answers.result(topic, self.settings.off("nli"))
        self.settled = exact is not None
        self.first_pass = not self.settled and self.result is not None and (self.first_pass or not kept)
        self.previous = answers.result(topic, self._before) if exact and self._before else None
        self.previous = None if self.outside else self.previous
        self.context = answers.get(jobs.context(topic, self.settings)) or self.context

    def result_of(self, topic: Topic) -> Result | None:
        """Under the setting, unless another system is shown."""
        return self.outside.results[topic.t_id] if self.outside else self.answers.result(topic, self.settings)

    @property
    def topic(self) -> Topic:
        return self.topics[self.index]

    @property
    def inapplicable(self) -> frozenset[str]:
        """The components that need a classifier, while the user's NLI model decides alone."""
        return self.answers.get(jobs.inapplicable(self.bench.notes[0].topic)) or frozenset()

    @property
    def hypothesis(self) -> Hypothesis | None:
        return self.topic.hypotheses[self.row] if self.topic.hypotheses else None

    @property
    def place(self) -> Place:
        return self.topic.places[self.column]

    @property
    def results(self) -> list[Result | None]:
        """Of every topic under the setting."""
        return [self.result_of(topic) for topic in self.topics]

    @property
    def failure(self) -> str | None:
        """Why the topic cannot be scored under the setting."""
        failure = self.answers.failure(jobs.score(self.topic, self.settings))
        return failure.message if failure else None

    @property
    def readings_job(self) -> jobs.Job | None:
        """Explains the sentences that are found, whose edits the reader shows."""
        if self.outside or not (self.settled and self.result and self.hypothesis):
            return None
        found = self.result.entails[self.row].nonzero()[0][:_MOST_READINGS].tolist()
        return jobs.explain(self.topic, self.settings, self.row, *found)

    @property
    def readings(self) -> dict[int, Explanation]:
        """By column. Those of the setting before stay until the new ones come, so that text moves once."""
        job = self.readings_job
        found: dict[int, Explanation] | None = self.answers.get(job) if job else None
        if found is not None or self.outside or self._readings[0] != (self.index, self.hypothesis):
            self._readings = (self.index, self.hypothesis), found or {}
        return self._readings[1]

    @property
    def lit(self) -> frozenset[tuple[int, int]]:
        """The global terms that are in the hypothesis."""
        return (
            self.context.lit[self.row] if self.context and self.row < len(self.context.lit) else frozenset()
        )

    @property
    def explanation_failure(self) -> str | None:
        failure = self.answers.failure(jobs.explain(self.topic, self.settings, self.row, self.column))
        return failure.message if failure else None

    def explanation(self, column: int) -> Explanation | None:
        """Of the result that is shown. Its `threshold` and `entails` ignore a threshold moved by the user."""
        if not (self.result and self.result.settings):
            return None
        for job in (jobs.explain(self.topic, self.result.settings, self.row, column), self.readings_job):
            found: dict[int, Explanation] = (job and self.answers.get(job)) or {}
            if column in found:
                return found[column]
        return None

    def select(self, *, index: int | None = None, row: int | None = None, column: int | None = None) -> None:
        """Moves the cursor, as far as there is room. Following a reference ends."""
        if index is not None and index != self.index:
            self._cursors[self.index] = self.row, self.column
            self.index, self.context = index, None
            self.row, self.column = self._cursors.get(index, (0, 0))
        self.row = _within(self.row if row is None else row, len(self.topic.hypotheses))
        self.column = _within(self.column if column is None else column, len(self.topic.places))
        self.enter("read" if self.mode == "follow" else self.mode)

    def enter(self, mode: str, trail: Sequence[int] = ()) -> None:
        self.mode, self.trail = self.home if mode == "read" else mode, list(trail)
        self.changed()

    def stay_in(self, mode: str) -> None:
        """Enters a mode that the other modes then come back to."""
        self.home = mode
        self.enter(mode)

    def obstacle(self, settings: Settings) -> str:
        """Why the setting cannot be changed to this one; empty if it can."""
        before = self.settings
        if self.hide_gold and reads_gold(settings):
            return "That would give the labels away. Press v to show gold first."
        if settings.oracle is not None and before.oracle is None and not self.topic.judged:
            return "The oracle needs judgements, and this topic has none."
        if "gold-refs" in settings.components - before.components and not self.topic.annotated:
            return "gold-refs needs REF annotation, and this topic has none."
        if self.inapplicable and settings.decider == "classifier":
            changed = set(before.differences(settings))
            if settings.oracle or "nli" not in settings or (changed and changed <= self.inapplicable):
                return f"That does not apply: {self.nli} decides alone, with no classifier."
        return ""

    def choose(self, settings: Settings, asked: str | None = None) -> None:
        """Changes the setting, and says what else changed with the component that was `asked` for."""
        before = self.settings
        if obstacle := self.obstacle(settings):
            return self.say(obstacle, warning=True)
        also = [name for name in before.differences(settings) if name != asked]
        also += ["the oracle"] if before.oracle and not settings.oracle and asked != "oracle" else []
        if asked and also:
            way = "on" if settings.components > before.components else "off"
            self.notice = Notice(f"Also turned {way}: {', '.join(also)}.")
        # Asking for a component again tries its model again.
        self.unavailable = {name: why for name, why in self.unavailable.items() if name not in settings}
        if ("gold-refs" in settings) != ("gold-refs" in before) and self.mode == "follow":
            self.mode, self.trail = self.home, []
        if self.outside:
            self.outside = self.result = None
        self.settings, self.oracle_p = settings, settings.oracle or self.oracle_p
        self.answers.tidy()
        return self.changed()

    def come_from(self, settings: Settings) -> None:
        """Takes these as the setting before, which the header's change in F1 is from."""
        self._before, self._shown = None if settings == self.settings else settings, self.settings

    def do_without(self, component: str, why: str) -> None:
        self.unavailable[component] = why
        self.settings = self.settings.off(component)

    def replace_topic(self, index: int, topic: Topic) -> None:
        """Puts an edited copy in a topic's place. The documents must be the same."""
        old, self.topics[index] = self.topics[index], topic
        if _questions(old) == _questions(topic):
            # Only labels changed, so F1 can follow at once.
            if (result := self.answers.result(old, self.settings)) and self.settings.oracle is None:
                self.answers.put(jobs.score(topic, self.settings), replace(result, topic=topic))
            if self.result and self.result.topic is old:
                self.result = replace(self.result, topic=topic)
        self.answers.tidy()
        self.select()

    def say(self, text: str, *, warning: bool = False) -> None:
        """Shown in the footer until the next key."""
        self.notice = Notice(text, warning)
        self.changed()


def reads_gold(settings: Settings) -> bool:
    """`REF` counts, because mostly entailing sentences have it."""
    return settings.oracle is not None or "gold-refs" in settings


def _questions(topic: Topic) -> list[object]:
    return [(hypothesis.text, hypothesis.candidates) for hypothesis in topic.hypotheses]


def _within(position: int, length: int) -> int:
    return max(min(position, length - 1), 0)
