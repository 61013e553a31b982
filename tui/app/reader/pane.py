"""All the documents in one scroll. Only the blocks on screen are ever laid out."""

from collections.abc import Callable
from functools import lru_cache

from rich.style import Style
from textual.geometry import Region
from textual.selection import Selection
from textual.strip import Strip

from discourse_tui.engine.core.topic import Topic
from discourse_tui.tui.app.reader import blocks
from discourse_tui.tui.app.reader.viewport import Viewport
from discourse_tui.tui.app.state import navigation, persistence
from discourse_tui.tui.app.state.cells import Cells
from discourse_tui.tui.app.state.chains import chains_in, in_focus
from discourse_tui.tui.app.state.identity import Same
from discourse_tui.tui.app.widgets.text import command, fit, line, where
from discourse_tui.tui.app.widgets.views import Canvas

_WORTH_ITS_TERMS = 0.1
_WHEEL_LINES = 2
_SELECTED = Style(reverse=True)


class Reader(Canvas):
    ALLOW_SELECT = True

    def __init__(self) -> None:
        super().__init__(classes="pane")
        self._viewport = Viewport()
        self._rolled, self._painting = 0, False
        self._left_at: object = None
        """The selection when the wheel took the view away from it."""

    def draw(self, width: int, height: int) -> list[Strip]:
        state, order, view = self.state, _order(Same(self.state.topic)), self._viewport
        view.show(len(order), self._drawer(width), height)
        selection = (state.index, state.row, state.column, tuple(state.trail or ()))
        if self._rolled:
            view.roll(self._rolled)
            self._rolled, self._left_at = 0, selection
        elif selection != self._left_at:
            self._left_at = None
            here = state.column + state.place.document + 1
            view.reveal(here, with_previous=order[here - 1][1] is None)
        lines = view.lines()
        self._write_captions(width)
        return lines

    def on_mouse_scroll_down(self) -> None:
        self._rolled += _WHEEL_LINES
        self.state.changed()

    def on_mouse_scroll_up(self) -> None:
        self._rolled -= _WHEEL_LINES
        self.state.changed()

    def render_lines(self, crop: Region) -> list[Strip]:
        self._painting = True
        lines = super().render_lines(crop)
        self._painting = False
        return lines

    def render_line(self, y: int) -> Strip:
        strip = super().render_line(y)
        if not self._painting:  # Only the mouse needs offsets, and they would slow every scroll.
            return strip.apply_offsets(0, y)
        if span := self.text_selection and self.text_selection.get_span(y):
            end = len(strip.text.rstrip()) if span[1] < 0 else span[1]
            start, end = (strip.index_to_cell_position(x) for x in (max(span[0], blocks.GUTTER), end))
            if start < end:
                return Strip.join(
                    [strip.crop(0, start), strip.crop(start, end).apply_style(_SELECTED), strip.crop(end)]
                )
        return strip

    def get_selection(self, selection: Selection) -> tuple[str, str]:
        """The words alone, without the scores beside them or the breaks between lines."""
        text = "\n".join(" " * blocks.GUTTER + strip.text[blocks.GUTTER :] for strip in self.lines)
        return " ".join(selection.extract(text + "\n " * self.size.height).split()), "\n"

    def _write_captions(self, width: int) -> None:
        """The document's headline moves into the frame once it has scrolled away."""
        state, look, place = self.state, self.look, self.state.place
        document = state.topic.documents[place.document]
        title = line(
            (f"{document.doc_id} ", look.accent),
            (document.headline.text if document.headline else "", look.dim),
        )
        if self._viewport.starts_by(navigation.first_column(state.topic, place.document) + place.document):
            title = line(("Text", look.dim))
        position = f"{where(document, place.line)} · {state.column + 1:,} of {len(state.topic.places):,}"
        subtitle = line((position, look.dim))
        if (
            state.hypothesis
            and not state.hide_gold
            and (said := persistence.summary(state.own_notes, (state.hypothesis.h_id, place.key)))
        ):
            note = line((f"✎ {said}", look.added + command("note")))
            subtitle = line(fit(note, min(note.cell_len, width - len(position) - 5)), "  ", subtitle)
        self.caption(title, subtitle)

    def _drawer(self, width: int) -> Callable[[int], list[Strip]]:
        state, look, order, cells = self.state, self.look, _order(Same(self.state.topic)), Cells(self.state)
        explained = state.resolved if state.show_edits and not state.trail else {}

        def text(document: int, number: int) -> blocks.Line:
            source, focus = state.topic.documents[document], None
            if followed := in_focus(state):
                focus = followed[1] if document == state.place.document else blocks.NO_FOCUS_HERE
            headline = number == 0 and source.headline is not None
            return blocks.Line(
                source.lines[number], document, number, headline, chains_in(state, document), focus
            )

        @lru_cache
        def draw(block: int) -> list[Strip]:
            document, column = order[block]
            source = state.topic.documents[document]
            found = state.context.terms[document] if state.context else ()
            terms = [(term.text, (document, n) in state.lit) for n, term in enumerate(found)]
            if column is None:
                headline = text(document, 0) if source.headline and source.headline.s_id is None else None
                styled = tuple((term, look.lit if lit else look.added) for term, lit in terms)
                lines = blocks.opening(source.doc_id, headline, source.dateline, styled, width, look)
                return [Strip([], 0), *lines] if block else lines
            cell, place = cells[column], state.topic.places[column]
            drawn = text(document, place.line)._replace(
                edits=explained[column].reading.edits if column in explained else (),
                edited=place.key in state.own_notes.edited_sentences,
            )
            if (cell.mark or (cell.score or 0) >= _WORTH_ITS_TERMS) and not state.trail:
                said = " ".join([drawn.sentence.text, *(edit.text for edit in drawn.edits)]).casefold()
                drawn = drawn._replace(terms=tuple(t for t, lit in terms if lit and t.casefold() not in said))
            return blocks.sentence(drawn, column, cell, column == state.column, width, look)

        return draw


@lru_cache(maxsize=16)
def _order(topic: Same[Topic]) -> list[tuple[int, int | None]]:
    """Each block's document and column. A document's opening has no column."""
    return [
        (document, column)
        for document in range(len(topic.value.documents))
        for column in (None, *navigation.columns_of(topic.value, document))
    ]
