"""What the shared options ask for: the topics and the setting. Imports no NumPy, so the app starts fast."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from discourse_tui import engine
from discourse_tui.engine import formats
from discourse_tui.engine.core.components import COMPONENTS
from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.settings import DEFAULT_PRESET, PRESETS, Settings, configure
from discourse_tui.engine.core.topic import Hypothesis, Topic
from discourse_tui.engine.notes.matching import wording
from discourse_tui.tui.cli import terminal
from discourse_tui.tui.cli.progress import shown_progress

if TYPE_CHECKING:
    from discourse_tui.engine.notes.notes import Notes


@dataclass(frozen=True)
class Request:
    paths: Sequence[Path]
    hypothesis_texts: Sequence[str] = ()
    hypothesis_files: Sequence[Path] = ()
    text: Path | None = None
    """A summary, whose sentences take the place of the topics' own hypotheses."""
    preset: str | None = None
    on: Sequence[str] = ()
    off: Sequence[str] = ()
    oracle: float | None = None
    n: int | None = None
    k: int | None = None
    threshold: float | None = None
    model: Path | None = None
    nli: str | None = None
    references: Path | None = None
    scores: Path | None = None
    """Another system's output; the first, if there are two."""
    second_scores: Path | None = None
    with_notes: bool = False
    jobs: int | None = None
    for_app: bool = False
    """The app shows the topics' warnings itself."""

    def __post_init__(self) -> None:
        # Flags at odds with each other are refused before any file is read.
        self._tell_side_effects(self.settings)

    @cached_property
    def settings(self) -> Settings:
        numbers = {"n": self.n, "k": self.k}
        preset = DEFAULT_PRESET if self.preset is None else self.preset
        return configure(
            preset, on=self.on, off=self.off, threshold=self.threshold, oracle=self.oracle, **numbers
        )

    @property
    def score_files(self) -> list[Path]:
        return [path for path in (self.scores, self.second_scores) if path]

    @property
    def names_a_system(self) -> bool:
        given = (self.preset, self.model, self.nli, self.references)
        numbers = (self.oracle, self.n, self.k, self.threshold)
        return bool(self.on or self.off) or any(value is not None for value in (*given, *numbers))

    @cached_property
    def hypotheses(self) -> list[str]:
        listed = (
            text for path in self.hypothesis_files for text in formats.read_hypotheses(path, warn=_warn)
        )
        # Bytes that the locale could not read arrive as surrogates, which cleaning would silently drop.
        typed = (
            text.encode(errors="surrogateescape").decode(errors="replace") for text in self.hypothesis_texts
        )
        return [*typed, *listed]

    @cached_property
    def topics(self) -> list[Topic]:
        """With the given hypotheses and, under `--notes`, the user's corrections."""
        return [one.corrected for one in self.notes] if self.with_notes else self._loaded

    @cached_property
    def notes(self) -> list["Notes"]:
        if not self.with_notes:
            return []
        from discourse_tui.engine.notes.notes import Notes

        opened = [Notes.open(topic) for topic in self._loaded]
        for one in opened:
            for problem in one.problems:
                terminal.tell("warning", f"{one.path}: {problem}")
        return opened

    @property
    def notes_flag(self) -> list[str]:
        """The line that goes with any figure under `--notes`."""
        if not self.with_notes:
            return []
        from discourse_tui.engine.notes.notes import flag

        return [f"With your notes: {flag(self.notes) or 'no label is changed'}."]

    @property
    def place(self) -> Path | None:
        """For a message about the input as a whole."""
        return self.paths[0] if len(self.paths) == 1 else None

    @property
    def files_read(self) -> list[Path]:
        code = _nli_file(self.nli or "")
        notes = (one.path for one in self.notes)
        others = (self.text, self.model, code, self.references, *self.score_files, *notes)
        return [*self.paths, *self.hypothesis_files, *filter(None, others)]

    def asked(self, topic: Topic) -> list[int]:
        """The rows of the hypotheses that were given, or else all."""
        given = set() if self.text else {wording(text) for text in self.hypotheses}
        return [row for row, one in enumerate(topic.hypotheses) if not given or wording(one.text) in given]

    def narrowed(self, topic: Topic) -> Topic:
        return replace(topic, hypotheses=tuple(topic.hypotheses[row] for row in self.asked(topic)))

    @cached_property
    def _loaded(self) -> list[Topic]:
        with shown_progress() as progress:
            topics = formats.load(
                *self.paths,
                hypotheses=self.hypotheses,
                references=self.references,
                exclude=filter(None, [self.text]),
                progress=progress,
            )
        for warning in () if self.for_app else dict.fromkeys(w for topic in topics for w in topic.warnings):
            _warn(warning)
        if self.text:
            claims = self._claims(self.text)
            return [replace(topic, hypotheses=claims) for topic in topics]
        return [_without_repeats(topic, len(self.hypotheses)) for topic in topics]

    def _claims(self, path: Path) -> tuple[Hypothesis, ...]:
        """Any given hypotheses follow them."""
        if path.resolve() in map(Path.resolve, self.paths):
            raise InputError("would be its own source; name only the sources as PATH", path)
        with shown_progress() as progress:
            found = engine.claims(formats.read_claims(path, warn=_warn, progress=progress), progress=progress)
        given = enumerate(map(formats.clean, self.hypotheses), len(found) + 1)
        return (*found, *(Hypothesis(str(number), text) for number, text in given))

    def _tell_side_effects(self, settings: Settings) -> None:
        asked = PRESETS[self.preset or DEFAULT_PRESET].components.union(self.on).difference(self.off)
        for state, names in (("on", settings.components - asked), ("off", asked - settings.components)):
            if names:
                listed = ", ".join(name for name in COMPONENTS if name in names)
                terminal.tell("note", f"this also turns {state} {listed}")


def _warn(message: str) -> None:
    terminal.tell("warning", message)


def _nli_file(nli: str) -> Path | None:
    """Of `file.py:function`."""
    file = nli.rpartition(":")[0]
    return Path(file).expanduser() if file.endswith(".py") else None


def _without_repeats(topic: Topic, added: int) -> Topic:
    """A given hypothesis that the topic has already stays the topic's own, with its id and judgements."""
    kept = list(topic.hypotheses[: len(topic.hypotheses) - added])
    known = {wording(one.text) for one in kept}
    for one in topic.hypotheses[len(kept) :]:
        if wording(one.text) not in known:
            known.add(wording(one.text))
            kept.append(one)
    return replace(topic, hypotheses=tuple(kept))
