"""All the documents in one scroll. Only the blocks on screen are ever laid out."""

from collections.abc import Callable
from functools import lru_cache

from textual.strip import Strip

from discourse_tui.engine.core.topic import Topic
from discourse_tui.tui.app import moves
from discourse_tui.tui.app.look.identity import Same
from discourse_tui.tui.app.look.text import BLANK, line, where
from discourse_tui.tui.app.look.view import Captions, Pane
from discourse_tui.tui.app.reader import blocks
from discourse_tui.tui.app.reader.viewport import Viewport
from discourse_tui.tui.app.references.chains import chains_in
from discourse_tui.tui.app.verdicts import Cells
from discourse_tui.tui.app.workbench.notes.caption import caption

_WORTH_ITS_TERMS = 0.1


class Reader(Pane):
    def __init__(self, *, id: str) -> None:
        super().__init__(id=id)
        self._viewport = Viewport()
        self._rolled = 0
        self._left_at: object = None
        """The selection when the wheel took the view away from it."""

    def captions(self) -> Captions:
        """The document's headline moves into the frame once it has scrolled away."""
        state, ink, place = self.state, self.ink, self.state.place
        document = state.topic.documents[place.document]
        title = line(
            (f"{document.doc_id} ", ink.accent),
            (document.headline.text if document.headline else "", ink.dim),
        )
        if self._viewport.starts_by(moves.first_column(state.topic, place.document) + place.document):
            title = line(("Text", ink.dim))
        position = f"{where(document, place.line)} · {state.column + 1:,} of {len(state.topic.places):,}"
        return Captions(title, caption(state, self.size.width - 28, ink), line((position, ink.dim)))

    def body(self, width: int, height: int) -> list[Strip]:
        state, order = self.state, _order(Same(self.state.topic))
        view, draw = self._viewport, self._drawer(width)
        view.show(len(order), draw, height)
        selection = (state.index, state.row, state.column, tuple(state.trail))
        if self._rolled:
            view.roll(self._rolled)
            self._rolled, self._left_at = 0, selection
        elif selection != self._left_at:
            self._left_at = None
            here = state.column + state.place.document + 1
            view.reveal(here, with_previous=order[here - 1][1] is None)
        lines, self.overflow = view.lines()
        return lines

    def roll(self, lines: int) -> None:
        self._rolled += lines
        self.state.changed()

    def _drawer(self, width: int) -> Callable[[int], list[Strip]]:
        state, ink, order, cells = self.state, self.ink, _order(Same(self.state.topic)), Cells(self.state)
        explained = state.readings if state.show_edits and not state.trail else {}

        def text(document: int, number: int) -> blocks.Line:
            source = state.topic.documents[document]
            focus = blocks.focus_for(document, state.place.document, state.trail)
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
                styled = tuple((term, ink.lit if lit else ink.added) for term, lit in terms)
                lines = blocks.opening(source.doc_id, headline, source.dateline, styled, width, ink)
                return [BLANK, *lines] if block else lines
            cell, drawn = cells[column], text(document, state.topic.places[column].line)
            if column in explained:
                drawn = drawn._replace(edits=explained[column].reading.edits)
            if (cell.mark or (cell.score or 0) >= _WORTH_ITS_TERMS) and not state.trail:
                said = " ".join([drawn.sentence.text, *(edit.text for edit in drawn.edits)]).casefold()
                drawn = drawn._replace(terms=tuple(t for t, lit in terms if lit and t.casefold() not in said))
            return blocks.sentence(drawn, column, cell, column == state.column, width, ink)

        return draw


@lru_cache(maxsize=16)
def _order(topic: Same[Topic]) -> list[tuple[int, int | None]]:
    """Each block's document and column. A document's opening has no column."""
    return [
        (document, column)
        for document in range(len(topic.value.documents))
        for column in (None, *moves.columns_of(topic.value, document))
    ]
