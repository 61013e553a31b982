"""Every corrected label, tag and note, and what could not be placed."""

from functools import partial

from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.workbench import scope
from discourse_tui.tui.app.workbench.notes.caption import summary
from discourse_tui.tui.app.workbench.pages.page import Entry, Listing, Page

_HOW = "Nothing yet. On any pair, y corrects its label, t tags it and n writes a note."
_MOST_PROBLEMS = 50


def _listing(state: State) -> Listing:
    if state.hide_gold:
        return Listing("notes", says=[scope.HIDDEN])
    entries = [entry for index in scope.indices(state) for entry in _entries(state, index)]
    unplaced = [
        f"! {notes.topic.t_id}: {problem}." for notes in state.bench.notes for problem in notes.problems
    ][:_MOST_PROBLEMS]
    says = ["These are kept in the side file, but do not fit:", *unplaced] if unplaced else []
    return Listing("notes", entries, says or ([] if entries else [_HOW]))


def _entries(state: State, index: int) -> list[Entry]:
    notes, topic = state.bench.notes[index], state.topics[index]
    result, rows = state.result_of(topic), {one.h_id: row for row, one in enumerate(topic.hypotheses)}
    entries = []
    for record in notes.records():
        pair = str(record["h_id"]), (str(record["doc_id"]), str(record["s_id"]))
        row, column = rows[pair[0]], topic.columns[pair[1]]
        score = float(result.scores[row, column]) if result else None
        entries.append(
            Entry(index, row, column, partial(dict, record), None, score, aside=summary(notes, pair))
        )
    return entries


NOTES = Page("notes", "Notes", listing=_listing)
