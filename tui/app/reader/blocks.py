"""A sentence, or the opening of a document, as wrapped lines. Each is laid out once and then cached."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rich.text import Text
from textual.strip import Strip

from discourse_tui.engine.core.topic import Sentence
from discourse_tui.tui.app.reader.markup import Edits, Markup
from discourse_tui.tui.app.state.cells import Cell
from discourse_tui.tui.app.state.chains import Chains
from discourse_tui.tui.app.widgets.look import Look
from discourse_tui.tui.app.widgets.text import BLANK, Part, decimal, fit, labelled, line, link, strip, wrap

GUTTER = 9
NO_FOCUS_HERE = -1


class Line(NamedTuple):
    """All that a line's text is drawn from."""

    sentence: Sentence
    document: int
    number: int
    headline: bool
    chains: Chains | None
    focus: int | None = None
    """The mention that is followed; for any other document, one that does not exist."""
    edits: Edits = ()
    terms: tuple[str, ...] = ()
    edited: bool = False
    """By the user."""


@lru_cache(maxsize=1024)
def sentence(text: Line, column: int, cell: Cell, chosen: bool, width: int, look: Look) -> list[Strip]:
    edge = ("▌", look.accent) if chosen else (" ", look.text)
    ground = link(f"app.select({column})") + (look.cursor if chosen else None)
    lines = []
    for y, words in enumerate(_wrapped(text, width - GUTTER, look)):
        gutter = strip(fit(line(edge, BLANK if y else _score(cell, chosen, look)), GUTTER))
        lines.append(Strip.join([gutter, words]).apply_style(ground))
    return lines


@lru_cache(maxsize=256)
def opening(
    doc_id: str, headline: Line | None, dateline: str | None, terms: tuple[Part, ...], width: int, look: Look
) -> list[Strip]:
    room, short = width - GUTTER, len(doc_id) < GUTTER - 1
    lines = wrap(_parts(headline, look), room) if headline else []
    if notes := " · ".join(filter(None, (None if short else doc_id, dateline))):
        lines += wrap([(notes, look.dim)], room)
    if terms:
        lines += wrap([("about", look.dim), *_terms(terms, "  ", look)], room)
    return [*map(strip, labelled((f" {doc_id if short else '§'}", look.key), lines or [BLANK], GUTTER))]


def _terms(terms: Iterable[Part], gap: str, look: Look) -> list[Part]:
    """The gap has a style of its own, or it would be underlined with the term."""
    return [part for text, style in terms for part in ((gap, look.text), (f"⊕{text}", style))]


def _score(cell: Cell, chosen: bool, look: Look) -> Text:
    if cell.score is None:
        return line(look.bar(cell), "     ", look.mark(cell.mark))
    digits = look.text if cell.mark or chosen else look.dim if cell.score >= 0.05 else look.faint
    if cell.contradiction is not None:
        return line(look.bar(cell), (f" {decimal(cell.contradiction)} ", look.contra), look.mark(cell.mark))
    return line(look.bar(cell), " ", (decimal(cell.score), digits), " ", look.mark(cell.mark))


@lru_cache(maxsize=1024)
def _wrapped(text: Line, width: int, look: Look) -> list[Strip]:
    return [strip(fit(one, width)) for one in wrap(_parts(text, look), width)]


def _parts(text: Line, look: Look) -> list[Part]:
    plain = look.text if text.focus is None else look.dim
    markup = Markup(text.sentence.text, plain + (look.strong if text.headline else None), look)
    if text.chains and text.focus is None and not text.headline:
        markup.mentions(text.chains, text.document, text.number)
    elif text.chains and text.focus is not None and text.focus != NO_FOCUS_HERE:
        markup.focus(text.chains, text.document, text.number, text.focus)
    markup.edits(text.edits)
    terms = _terms(((term, look.lit) for term in text.terms), " ", look)
    return [*markup.parts(), (" ✎" * text.edited, look.warn), *terms]
