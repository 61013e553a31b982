"""Topics as immutable values: documents, their annotation, hypotheses and judgements."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

SentenceKey = tuple[str, str]
"""A sentence's `doc_id` and `s_id`."""
Verdict = Literal["supported", "contradicted", "disputed", "unsupported"]
"""What the documents say of a whole hypothesis. It is `disputed` when they both support and contradict it."""


@dataclass(frozen=True)
class Ref:
    """One `REF` or `EXT_MENT` element of Abad et al., as character offsets into its sentence."""

    start: int
    end: int
    attributes: tuple[tuple[str, str], ...] = ()
    """Names are upper case and spelt with underscores."""
    tag: Literal["REF", "EXT_MENT"] = "REF"

    def get(self, name: str) -> str | None:
        return next((value for key, value in self.attributes if key == name), None)


@dataclass(frozen=True)
class Sentence:
    text: str
    s_id: str | None = None
    """None only for a headline that is context and is not counted."""
    refs: tuple[Ref, ...] = ()
    """In document order, outer before inner."""
    page: int | None = None
    """The page of a PDF on which it starts, counted from 1."""


@dataclass(frozen=True)
class Document:
    doc_id: str
    sentences: tuple[Sentence, ...]
    headline: Sentence | None = None
    dateline: str | None = None
    url: str | None = None
    supplied: tuple[tuple[Ref, ...], ...] | None = None
    """By line, the references that take the resolver's place. A sentence's own `refs` are the gold ones."""

    @property
    def lines(self) -> tuple[Sentence, ...]:
        """The headline, if any, and then the sentences. A `line` anywhere in the engine indexes this."""
        return (self.headline, *self.sentences) if self.headline else self.sentences


@dataclass(frozen=True)
class Hypothesis:
    h_id: str
    text: str
    entailing: frozenset[SentenceKey] = frozenset()
    judged: bool = False
    """Whether every pair not in `entailing` is known not to entail. Only then does it enter F1."""
    candidates: frozenset[SentenceKey] | None = None
    """The only sentences that pair with it; None for all."""
    contradicting: frozenset[SentenceKey] = frozenset()
    partial: tuple[frozenset[SentenceKey], ...] = ()
    """Sets of sentences that entail only together. Their pairs stay out of F1."""
    stated_verdict: Verdict | None = None
    stated: str | None = None
    """The sentence of a summary that it was made from, before its references were spelt out."""

    @property
    def verdict(self) -> Verdict | None:
        """The gold one: as stated, or else as the pairs imply. None if it is not judged."""
        if self.stated_verdict or not self.judged:
            return self.stated_verdict
        return verdict_of(
            supported=bool(self.entailing or self.partial), contradicted=bool(self.contradicting)
        )

    @property
    def left_out_of_f1(self) -> frozenset[SentenceKey] | None:
        """The sentences whose pairs with it have no label; None for all of them."""
        unplaced = self.verdict in ("supported", "disputed") and not (self.entailing or self.partial)
        return None if unplaced or not self.judged else frozenset().union(*self.partial) - self.entailing


def verdict_of(*, supported: bool, contradicted: bool) -> Verdict:
    if supported:
        return "disputed" if contradicted else "supported"
    return "contradicted" if contradicted else "unsupported"


class Place(NamedTuple):
    """Where a counted sentence is."""

    document: int
    line: int
    key: SentenceKey
    sentence: Sentence


@dataclass(frozen=True)
class Topic:
    t_id: str
    documents: tuple[Document, ...]
    hypotheses: tuple[Hypothesis, ...] = ()
    title: str | None = None
    source: Path | None = field(default=None, compare=False)
    """The file or folder it was read from."""
    warnings: tuple[str, ...] = field(default=(), compare=False)
    """What the loader skipped or assumed, each as one line to show. Several topics may carry the same one."""

    @cached_property
    def places(self) -> tuple[Place, ...]:
        """Every counted sentence in reading order: the columns of a result."""
        return tuple(
            Place(number, line, (document.doc_id, sentence.s_id), sentence)
            for number, document in enumerate(self.documents)
            for line, sentence in enumerate(document.lines)
            if sentence.s_id is not None
        )

    @cached_property
    def columns(self) -> dict[SentenceKey, int]:
        return {place.key: column for column, place in enumerate(self.places)}

    @property
    def judged(self) -> bool:
        return any(hypothesis.judged for hypothesis in self.hypotheses)

    @property
    def marks_contradictions(self) -> bool:
        """Only then is a pair with no such label known not to contradict."""
        return any(hypothesis.contradicting for hypothesis in self.hypotheses)

    @property
    def annotated(self) -> bool:
        """Whether it has any `REF`."""
        return any(line.refs for document in self.documents for line in document.lines)
