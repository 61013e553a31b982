"""Every corrected label, tag, note and edited sentence, and what could not be read or placed."""

from functools import partial

from discourse_tui.tui.app.state import persistence, scope
from discourse_tui.tui.app.state.state import State
from discourse_tui.tui.app.workbench.page import Entry, Listing, PairsPage

_HOW = "Nothing yet. On any pair, y corrects its label, t tags it, n writes a note and i edits the sentence."
_MOST_PROBLEMS = 50


class NotesPage(PairsPage):
    NAME = "notes"

    @classmethod
    def listing(cls, state: State) -> Listing:
        if state.hide_gold:
            return Listing("notes", says=[scope.HIDDEN])
        entries = [entry for index in scope.indices(state) for entry in _entries(state, index)]
        unplaced = [
            f"! {notes.topic.t_id}: {problem}." for notes in state.notes for problem in notes.problems
        ]
        says = ["These are kept in the side file, but do not fit:", *unplaced[:_MOST_PROBLEMS]] * bool(
            unplaced
        )
        says += [f"! {warning}" for warning in state.own_notes.topic.warnings[:_MOST_PROBLEMS]]
        return Listing("notes", entries, says or [_HOW] * (not entries))

    def sync(self) -> None:
        super().sync()
        if not self.state.hide_gold and persistence.UNPLACED in self.state.troubles:
            del self.state.troubles[persistence.UNPLACED]
            self.state.changed()


def _entries(state: State, index: int) -> list[Entry]:
    notes, topic = state.notes[index], state.topics[index]
    result, rows = state.result_of(topic), {one.h_id: row for row, one in enumerate(topic.hypotheses)}
    entries = []
    for record in notes.records():
        pair = str(record["h_id"]), (str(record["doc_id"]), str(record["s_id"]))
        row, column = rows[pair[0]], topic.columns[pair[1]]
        score = float(result.scores[row, column]) if result else None
        aside = persistence.summary(notes, pair)
        entries.append(Entry(index, row, column, partial(dict, record), None, score, aside=aside))
    for (doc_id, s_id), original in notes.edited_sentences.items():
        column = topic.columns[doc_id, s_id]
        names = {"topic": topic.t_id, "doc_id": doc_id, "s_id": s_id}
        edit: dict[str, object] = dict(names, sentence=topic.places[column].sentence.text, original=original)
        entries.append(Entry(index, None, column, edit.copy, aside=f"edited from: {original}"))
    return entries
