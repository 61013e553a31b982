"""A sentence, or the opening of a document, as wrapped lines. Each is laid out once and then cached."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from textual.strip import Strip

from discourse_tui.engine.core.topic import Sentence
from discourse_tui.tui.app.look.ink import Ink
from discourse_tui.tui.app.look.text import BLANK, Part, decimal, fit, labelled, line, link, wrap
from discourse_tui.tui.app.reader.markup import Markup
from discourse_tui.tui.app.references.chains import Chains
from discourse_tui.tui.app.verdicts import Cell

if TYPE_CHECKING:
    from discourse_tui.engine.core.reading import Edit

GUTTER = 9
_NO_FOCUS_HERE = -1


class Line(NamedTuple):
    """All that a line's text is drawn from."""

    sentence: Sentence
    document: int
    number: int
    headline: bool
    chains: Chains | None
    focus: int | None = None
    """The mention that is followed; for any other document, one that does not exist."""
    edits: tuple[Edit, ...] = ()
    terms: tuple[str, ...] = ()


def focus_for(document: int, followed: int, trail: list[int]) -> int | None:
    return None if not trail else trail[-1] if document == followed else _NO_FOCUS_HERE


@lru_cache(maxsize=1024)
def sentence(text: Line, column: int, cell: Cell, chosen: bool, width: int, ink: Ink) -> list[Strip]:
    edge = ("▌", ink.accent) if chosen else (" ", ink.text)
    ground = link("column", column) + (ink.cursor if chosen else None)
    lines = []
    for y, strip in enumerate(_wrapped(text, width - GUTTER, ink)):
        gutter = fit(line(edge, BLANK if y else _verdict(cell, chosen, ink)), GUTTER)
        lines.append(fit(line(gutter, strip), width).apply_style(ground))
    return lines


@lru_cache(maxsize=256)
def opening(
    doc_id: str, headline: Line | None, dateline: str | None, terms: tuple[Part, ...], width: int, ink: Ink
) -> list[Strip]:
    room, short = width - GUTTER, len(doc_id) < GUTTER - 1
    lines = [*_wrapped(headline, room, ink)] if headline else []
    notes = " · ".join(filter(None, (None if short else doc_id, dateline)))
    if notes:
        lines += wrap([(notes, ink.dim)], room)
    if terms:
        lines += wrap([("global", ink.dim), *_terms(terms, "  ", ink)], room)
    return labelled((f" {doc_id if short else '§'}", ink.key), lines or [BLANK], GUTTER)


def _terms(terms: Iterable[Part], gap: str, ink: Ink) -> list[Part]:
    """The gap has a style of its own, or it would be underlined with the term."""
    return [part for text, style in terms for part in ((gap, ink.text), (f"⊕{text}", style))]


def _verdict(cell: Cell, chosen: bool, ink: Ink) -> Strip:
    if cell.score is None:
        return line(ink.bar(cell), "     ", ink.mark(cell.mark))
    digits = ink.text if cell.mark or chosen else ink.dim if cell.score >= 0.05 else ink.faint
    return line(ink.bar(cell), " ", (decimal(cell.score), digits), " ", ink.mark(cell.mark))


@lru_cache(maxsize=1024)
def _wrapped(text: Line, width: int, ink: Ink) -> list[Strip]:
    plain = ink.text if text.focus is None else ink.dim
    markup = Markup(text.sentence.text, plain + (ink.strong if text.headline else None), ink)
    if text.chains and text.focus is None and not text.headline:
        markup.mentions(text.chains, text.document, text.number)
    elif text.chains and text.focus is not None and text.focus != _NO_FOCUS_HERE:
        markup.focus(text.chains, text.document, text.number, text.focus)
    markup.edits(text.edits)
    return wrap([*markup.parts(), *_terms(((term, ink.lit) for term in text.terms), " ", ink)], width)
