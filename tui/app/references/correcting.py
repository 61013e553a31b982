"""Pointing a mention at another antecedent, or cutting its link."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Ref, Topic
from discourse_tui.tui.app.state import persistence
from discourse_tui.tui.app.state.chains import Chains
from discourse_tui.tui.app.widgets.dialogs import Choice
from discourse_tui.tui.app.widgets.host import Host
from discourse_tui.tui.app.widgets.text import fit, line, where
from discourse_tui.tui.app.worker.wire import Failure

if TYPE_CHECKING:
    from discourse_tui.engine import Progress, System

_MOST_BEFORE, _MOST_AFTER, _NAME = 300, 30, 30


def choice(app: Host, chains: Chains, mention: int) -> Choice:
    """The mentions before it, the nearest first, and then those after it."""
    look, document = app.look, app.state.topic.documents[app.state.place.document]
    others = [
        *range(mention)[: -_MOST_BEFORE - 1 : -1],
        *range(mention + 1, len(chains.mentions))[:_MOST_AFTER],
    ]

    def row(other: int) -> Text:
        one, name = chains.mentions[other], chains.name(other) + chains.label(other)
        text = f"{where(document, one.line)}  {document.lines[one.line].text}"
        return line(fit(line((name, look.chain(chains.number.get(other)))), _NAME), "  ", (text, look.dim))

    def choose(number: int) -> None:
        correct(app, mention, others[number - 1] if number else None)

    rows = [Text("Nothing: cut its link"), *map(row, others)]
    return Choice(f"What does “{chains.name(mention)}” refer to?", rows, choose, start=min(len(others), 1))


def correct(app: Host, mention: int, antecedent: int | None) -> None:
    state = app.state
    topic, document = state.topic, state.place.document
    if "gold-refs" in state.settings:
        return state.say(
            "These are the file's own links. Turn gold-refs off to correct the resolver's.", warning=True
        )

    def done(refs: tuple[tuple[Ref, ...], ...] | Failure) -> None:
        if isinstance(refs, Failure) or state.topic.documents != topic.documents:
            why = refs.message if isinstance(refs, Failure) else "the text changed meanwhile"
            return state.say(f"The link is not corrected: {why}.", warning=True)
        doc_id = topic.documents[document].doc_id
        said = "Corrected, and any doubtful links of the document are dropped. U undoes it."
        return persistence.attempt(state, lambda notes: notes.set_links(doc_id, refs), said)

    return app.planner.submit(partial(_relink, topic, document, mention, antecedent), done, first=True)


def _relink(
    topic: Topic, document: int, mention: int, antecedent: int | None, system: System, progress: Progress
) -> tuple[tuple[Ref, ...], ...]:
    """With every kind of link, so that none is lost for being switched off just now."""
    from discourse_tui.engine.notes.relinking import relinked

    references = system.context(topic, Settings(), progress).references[document]
    return relinked(topic.documents[document], references, mention, antecedent)
