"""The one state that every view draws. Whoever changes a field calls `changed`, as the methods here do."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from discourse_tui.engine import formats
from discourse_tui.engine.core.references import References
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Hypothesis, Place, Topic
from discourse_tui.engine.notes.notes import Notes
from discourse_tui.tui.app.worker import jobs
from discourse_tui.tui.app.worker.answers import Answers
from discourse_tui.tui.app.worker.wire import Step

if TYPE_CHECKING:
    from discourse_tui.engine import Context, Explanation, Result, Verification

_MOST_RESOLVED = 24


@dataclass(frozen=True)
class Options:
    """What the command line gave."""

    settings: Settings = field(default_factory=Settings)
    paths: Sequence[Path] = ()
    model: Path | None = None
    nli: str | None = None
    references: Path | None = None
    scores: Path | None = None
    text: Path | None = None
    """A summary, whose sentences are the hypotheses."""
    load: Callable[..., list[Topic]] = formats.load
    """Reads `paths` again, with whatever the command line adds to them. It runs in the worker."""

    @property
    def nli_alone(self) -> bool:
        return bool(self.nli and not self.model)

    @property
    def why_inapplicable(self) -> str:
        return f"{self.nli} {'decides alone, with no classifier' if self.nli_alone else 'is the only model'}"


@dataclass(frozen=True, eq=False)
class Results:
    """Those of a pinned setting or of another system."""

    label: str
    by_topic: Mapping[str, Result]


@dataclass
class Pages:
    """What is chosen in the workbench."""

    name: str = "errors"
    choices: Counter[str] = field(default_factory=Counter)
    """By a page's name: its filter or its experiment."""
    everywhere: bool = True
    """Whether the pages cover all topics, or only the selected one."""
    query: str = ""
    cause: str = ""
    examples: bool = False
    """Whether the cause's examples are listed."""


class Notice(NamedTuple):
    text: str
    warning: bool = False


class State:
    def __init__(self, topics: Sequence[Topic], options: Options) -> None:
        self.options, self.settings, self.paths = options, options.settings, list(options.paths)
        self.notes = [Notes(topic) for topic in topics]
        self.topics = list(topics)
        """As their notes correct them."""
        self.history: list[Notes] = []
        """The outcome of each change that can be undone, the latest last."""
        self.index = self.row = self.column = 0
        """The selected topic, hypothesis and sentence."""
        self.trail: list[int] | None = None
        """While following references, the mentions jumped from and then the one in focus."""
        self.lesson: int | None = None
        self.pages = Pages()
        self.oracle_p = self.settings.oracle or 0.9
        """Where the slider stands, also while the oracle is off."""
        self.show_edits, self.hide_gold = True, False
        self.pin: Settings | Path | None = None
        """What to compare with: a setting, or the `--scores` file."""
        self.pinned: Results | None = None
        self.scores: dict[str, Result] = {}
        """The results in the `--scores` file, by `t_id`, on the topics as they now stand."""
        self.scores_as_read: dict[str, Result] = {}
        self.outside: Results | None = None
        """The same, while they are shown in place of this system's."""
        self.answers = Answers()
        self.result: Result | None = None
        """What is shown: the setting's result once `settled`; until then a first pass or the one before."""
        self.previous: Result | None = None
        """The same topic before the last change of setting, or before the last edit."""
        self.context: Context | None = None
        self.settled = self.first_pass = False
        self.inapplicable: frozenset[str] = frozenset()
        """The components that change nothing, given the user's NLI model."""
        self.unavailable: dict[str, str] = {}
        """Components whose model cannot be had, and why."""
        self.troubles: dict[str, str] = {}
        """Warnings that stay in the header until their cause is gone, by that cause."""
        self.notice: Notice | None = None
        self.activity: Literal["urgent", "advance"] | None = None
        self.step: Step | None = None
        self.watchers: list[Callable[[], object]] = []
        self._cursors: dict[str, tuple[int, int]] = {}
        self._resolved: tuple[object, dict[int, Explanation]] = None, {}
        self._shown: Settings | None = None
        self._before: Settings | None = None
        self._unedited: Result | None = None

    def changed(self) -> None:
        self.catch_up()
        for watcher in self.watchers:
            watcher()

    def catch_up(self) -> None:
        """Brings what is shown as near to the setting as the answers allow."""
        topic, answers = self.topic, self.answers
        exact = self.result_of(topic)
        if exact and self.settings != self._shown:
            self._before, self._shown, self._unedited = self._shown, self.settings, None
        kept = self.result if self.result and self.result.topic is topic and not self.failure else None
        self.result = exact or kept
        if not self.result and (first := answers.result(topic, self.settings.off("nli"))):
            self.result = replace(first, contradiction=None)  # Words alone are too poor a guide to them.
        self.settled = exact is not None
        self.first_pass = not self.settled and self.result is not None and (self.first_pass or not kept)
        before = self._unedited or (answers.result(topic, self._before) if self._before else None)
        self.previous = before if exact and not self.outside else None
        self.context = answers.get(jobs.context(topic, self.settings)) or self.context
        self.inapplicable = answers.get(jobs.inapplicable) or self.inapplicable

    def result_of(self, topic: Topic) -> Result | None:
        """Under the setting, unless another system is shown."""
        return self.scores[topic.t_id] if self.outside else self.answers.result(topic, self.settings)

    @property
    def topic(self) -> Topic:
        return self.topics[self.index]

    @property
    def own_notes(self) -> Notes:
        return self.notes[self.index]

    @property
    def hypothesis(self) -> Hypothesis | None:
        return self.topic.hypotheses[self.row] if self.topic.hypotheses else None

    @property
    def place(self) -> Place:
        return self.topic.places[self.column]

    @property
    def failure(self) -> str | None:
        """Why the topic cannot be scored under the setting."""
        failure = self.answers.failure(jobs.score(self.topic, self.settings))
        return failure.message if failure else None

    @property
    def resolving(self) -> jobs.Job | None:
        """Explains the sentences that are found, whose edits the reader shows."""
        if self.outside or not (self.settled and self.result and self.hypothesis):
            return None
        found = self.result.entails[self.row].nonzero()[0][:_MOST_RESOLVED].tolist()
        return jobs.explain(self.topic, self.settings, self.row, *found)

    @property
    def resolved(self) -> dict[int, Explanation]:
        """By column. Those of the setting before stay until the new ones come, so that text moves once."""
        job = self.resolving
        found: dict[int, Explanation] | None = self.answers.get(job) if job else None
        if found is not None or self.outside or self._resolved[0] != (self.topic.t_id, self.hypothesis):
            self._resolved = (self.topic.t_id, self.hypothesis), found or {}
        return self._resolved[1]

    @property
    def verifications(self) -> Sequence[Verification]:
        """By hypothesis; empty until they are known."""
        return () if self.outside else self.answers.get(jobs.verify(self.topic, self.settings)) or ()

    @property
    def verification(self) -> Verification | None:
        return self.verifications[self.row] if self.verifications else None

    @property
    def lit(self) -> frozenset[tuple[int, int]]:
        """The global terms that are in the hypothesis."""
        lit = self.context.lit if self.context else ()
        return lit[self.row] if self.row < len(lit) else frozenset()

    def explanation(self, column: int) -> Explanation | None:
        """Of the result that is shown. Its `threshold` and `entails` ignore a threshold moved by the user."""
        if not (self.result and self.result.settings):
            return None
        for job in (jobs.explain(self.topic, self.result.settings, self.row, column), self.resolving):
            found: dict[int, Explanation] = (job and self.answers.get(job)) or {}
            if column in found:
                return found[column]
        return None

    def select(self, *, index: int | None = None, row: int | None = None, column: int | None = None) -> None:
        """Moves the cursor, as far as there is room. Following a reference ends."""
        if index is not None and index != self.index:
            self._cursors[self.topic.t_id] = self.row, self.column
            self.index, self.context, self._unedited = index, None, None
            self.row, self.column = self._cursors.get(self.topic.t_id, (0, 0))
        self.row = within(self.row if row is None else row, len(self.topic.hypotheses))
        self.column = within(self.column if column is None else column, len(self.topic.places))
        self.trail = None
        self.changed()

    def obstacle(self, settings: Settings) -> str:
        """Why the setting cannot be changed to this one; empty if it can."""
        before = self.settings
        if self.outside:
            return f"These are the scores in {self.outside.label}. Press O for this system and its setting."
        if self.hide_gold and reads_gold(settings):
            return "That would give the labels away. Press v to show gold first."
        if settings.oracle is not None and before.oracle is None and not self.topic.judged:
            return "The oracle needs judgements, and this topic has none."
        if "gold-refs" in settings.components - before.components and not self.topic.annotated:
            return "gold-refs needs REF annotation, and this topic has none."
        changed = set(before.differences(settings))
        needs_classifier = settings.oracle or (settings.decider == "classifier" and "nli" not in settings)
        if (changed and changed <= self.inapplicable) or (self.options.nli_alone and needs_classifier):
            return f"That does not apply: {self.options.why_inapplicable}."
        return ""

    def choose(self, settings: Settings, asked: str | None = None) -> None:
        """Changes the setting, and says what else changed with the component that was `asked` for."""
        if obstacle := self.obstacle(settings):
            return self.say(obstacle, warning=True)
        before = self.settings
        also = [name for name in before.differences(settings) if name != asked]
        also += ["the oracle"] if before.oracle and not settings.oracle and asked != "oracle" else []
        if asked and also:
            way = "on" if settings.components > before.components else "off"
            self.notice = Notice(f"Also turned {way}: {', '.join(also)}.")
        # Asking for a component again tries its model again.
        self.unavailable = {name: why for name, why in self.unavailable.items() if name not in settings}
        if ("gold-refs" in settings) != ("gold-refs" in before):
            self.trail = None
        self.settings, self.oracle_p = settings, settings.oracle or self.oracle_p
        self.answers.tidy()
        return self.changed()

    def come_from(self, settings: Settings) -> None:
        """Takes these as the setting before, which the header's change in F1 is from."""
        self._before, self._shown = None if settings == self.settings else settings, self.settings
        self._unedited = None

    def replace_topic(self, index: int, topic: Topic) -> None:
        """Puts a changed copy in a topic's place, and keeps as much on screen as still holds."""
        old, self.topics[index] = self.topics[index], topic
        result = self.answers.result(old, self.settings)
        only_labels = old.documents == topic.documents and _questions(old) == _questions(topic)
        if result and only_labels and self.settings.oracle is None:
            self.answers.put(jobs.score(topic, self.settings), replace(result, topic=topic))
        self.answers.tidy()
        if index == self.index:
            alike = old.columns == topic.columns and len(old.hypotheses) == len(topic.hypotheses)
            self.result = replace(self.result, topic=topic) if self.result and alike else None
            self._unedited = result if alike and not only_labels else None
            self._forget_changed_text(old)
            self.row = within(self.row, len(topic.hypotheses))
            self.column = within(self.column, len(topic.places))
        self.changed()

    def say(self, text: str, *, warning: bool = False) -> None:
        """Shown in the footer's place until the next key."""
        self.notice = Notice(text, warning)
        self.changed()

    def _forget_changed_text(self, old: Topic) -> None:
        """Mentions and edits are offsets, which hold only in the text that they were found in."""
        now = self.topic.documents
        same = [one.lines == other.lines for one, other in zip(old.documents, now, strict=False)]
        if len(old.documents) != len(now):
            self.context, self.trail, self._resolved = None, None, (None, {})
        elif not all(same):
            self.trail, self._resolved = None, (None, {})
            if self.context:
                kept = zip(self.context.references, same, strict=True)
                references = tuple(found if holds else References() for found, holds in kept)
                self.context = replace(self.context, references=references)


def reads_gold(settings: Settings) -> bool:
    """`REF` counts, because mostly entailing sentences have it."""
    return settings.oracle is not None or "gold-refs" in settings


def within(position: int, length: int) -> int:
    return max(min(position, length - 1), 0)


def _questions(topic: Topic) -> list[object]:
    return [(hypothesis.text, hypothesis.candidates) for hypothesis in topic.hypotheses]
