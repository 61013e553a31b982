"""A pair as the NLI model reads it, with every change and where it came from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from discourse_tui.models.syntax import BAR

Operation = Literal["substitution", "merge", "insertion", "omission"]
"""Abad et al.'s three change the sentence. An omission drops from the hypothesis what the document gives."""
OPERATIONS: tuple[Operation, ...] = ("substitution", "merge", "insertion")

_REPEATED = re.compile(r"(?<!\S)((?:\S++ ){1,40}?)\1{2,}")


def named_in(comment: str | None) -> Operation | None:
    """The operation that a `COMM` names."""
    return next((name for name in OPERATIONS if name in (comment or "").lower()), None)


class Span(NamedTuple):
    line: int
    start: int
    end: int


@dataclass(frozen=True)
class Edit:
    operation: Operation
    start: int
    end: int
    """Character offsets of what it replaces; equal where it only adds."""
    text: str
    component: str
    """What it is owed to."""
    source: Span | None
    """Where the document says it."""


def pieces(text: str, edits: Sequence[Edit]) -> Iterator[tuple[str, Edit | None]]:
    """The edited text in order: the author's words with None, and each edit's words with the edit."""
    done = 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        yield text[done : edit.start], None
        yield edit.text, edit
        done = max(done, edit.end)
    yield text[done:], None


def edited(text: str, edits: Sequence[Edit]) -> str:
    return "".join(piece for piece, _ in pieces(text, edits)).strip()


class Prompt(NamedTuple):
    """A pair as a model is shown it."""

    premise: str
    hypothesis: str
    background: str = ""
    """The start of the premise that is not the sentence."""


@dataclass(frozen=True)
class Reading:
    sentence: str
    hypothesis: str
    edits: tuple[Edit, ...] = ()
    """To the sentence."""
    omissions: tuple[Edit, ...] = ()
    """From the hypothesis."""
    background: str = ""
    """Other words of the document, which may say who, which and where, and nothing more."""
    said: float = 0.0
    """The share of the hypothesis, by weight, that the resolved sentence says or that was omitted."""

    @property
    def resolved(self) -> str:
        return edited(self.sentence, self.edits)

    @property
    def asserted(self) -> str:
        """The hypothesis without what the document gives."""
        text = edited(self.hypothesis, self.omissions)
        return text[:1].upper() + text[1:] if self.omissions else text

    def prompt(self, *, barred: bool) -> Prompt:
        """`barred` is for a model that knows a bar as the end of the background."""
        if not barred:
            opening = self.background and f"{self.background} "
            return Prompt(opening + self.resolved, self.asserted, opening)
        opening = self.background and f"{_readable(self.background)} {BAR} "
        return Prompt(opening + _readable(self.resolved), self.asserted, opening)


def _readable(text: str) -> str:
    """Without what misleads the model: words said over and over, and bars, which would end a background."""
    return _REPEATED.sub(r"\1\1", text.replace(f" {BAR}", BAR).replace(BAR, ",") + " ")[:-1]
