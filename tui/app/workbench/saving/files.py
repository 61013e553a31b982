"""Saving to a file whose ending says what goes in it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from discourse_tui.engine import formats
from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.formats.text import counted
from discourse_tui.engine.notes.notes import flag, remarks_by_ids
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.workbench import scope
from discourse_tui.tui.app.workbench.pages.page import Record, Rows
from discourse_tui.tui.app.workbench.pages.turning import PAGES
from discourse_tui.tui.app.workbench.prompt.editing import Prompt
from discourse_tui.tui.app.workbench.prompt.pane import ask, confirm
from discourse_tui.tui.app.workbench.saving.report import report

if TYPE_CHECKING:
    from discourse_tui.tui.app.app import DiscourseApp

KINDS = {
    ".csv": "the list as CSV",
    ".jsonl": "the list as JSON Lines",
    ".xml": "the corrected topic as XML",
    ".html": "the HTML report",
    ".svg": "the screen as SVG",
}
_ENDINGS = ".csv or .jsonl for the list, .xml for the topic, .html for the report or .svg for the screen"
_READ_FROM_FOLDERS = (".xml", ".jsonl")


def start(app: DiscourseApp, ending: str | None = None) -> None:
    """Offers a name for each kind of file."""
    state, rows = app.state, _rows(app.state)
    stems = {".xml": f"{state.topic.t_id}-corrected", ".html": "report", ".svg": "screen"}
    names = {
        kind: (re.sub(r"\W+", "-", stems.get(kind, rows.name)).strip("-") or "list") + kind for kind in KINDS
    }
    first = names[ending or (".csv" if state.mode in PAGES else ".svg")]
    hint = partial(_describe, state, rows)
    ask(state, Prompt("Save as", partial(_check, app, rows), hint, first, suggestions=[*names.values()]))


def _rows(state: State) -> Rows:
    """Of the open page or, from anywhere else, of the one that was open last."""
    page = PAGES.get(state.mode) or PAGES[state.bench.page]
    if page.rows:
        return page.rows(state)
    assert page.listing
    shown = page.listing(state)
    return Rows(shown.title, [entry.record() for entry in shown.entries] if shown.complete else [])


def _describe(state: State, rows: Rows, name: str) -> str:
    ending = Path(name.strip()).suffix.lower()
    if ending not in KINDS:
        return f"End it in {_ENDINGS}."
    details = {
        ".xml": state.topic.t_id + ("" if state.hide_gold else f", {_corrections(state)}"),
        ".html": f"{counted(len(scope.indices(state)), 'topic')}, with every experiment",
        ".svg": "without this box",
    }
    listed = f"{rows.name}, {counted(len(rows.records), 'row')}"
    return f"Saves {KINDS[ending]}: {details.get(ending, listed)}."


def _corrections(state: State) -> str:
    return f"with {flag([state.bench.notes[state.index]]) or 'no corrections that reach F1'}"


def _check(app: DiscourseApp, rows: Rows, name: str) -> None:
    state = app.state
    try:
        path = Path(name.strip()).expanduser()
    except RuntimeError:
        raise InputError("there is no such home folder") from None
    ending = path.suffix.lower()
    if ending not in KINDS:
        raise InputError(f"end the name in {_ENDINGS}")
    if ending in (".csv", ".jsonl") and not rows.records:
        raise InputError("the list is empty or not complete yet, so nothing was saved")
    formats.check_writable(path, inputs=_inputs(state))
    save = partial(_save, app, rows, path)
    opened = (one.resolve() for one in state.paths if one.is_dir())
    if path.exists():
        confirm(state, "Overwrite?", f"{path} exists, and what it holds will be lost.", "overwrite", save)
    elif ending in _READ_FROM_FOLDERS and any(map(path.resolve().is_relative_to, opened)):
        risk = f"{path} is in a folder that you opened, and may be read as an input the next time."
        confirm(state, "Save it there?", risk, "save", save)
    else:
        save()


def _save(app: DiscourseApp, rows: Rows, path: Path) -> None:
    state = app.state
    write = partial(_write, state, path)
    state.bench.troubles.pop("export", None)
    match path.suffix.lower():
        case ".csv":
            write(formats.csv(_with_remarks(state, rows.records)))
        case ".jsonl":
            write(formats.jsonl(_with_remarks(state, rows.records)))
        case ".xml":
            write(formats.topic_xml(state.topic))
        case ".html":
            report(app, path, write, partial(_fail, state))
        case ".svg":
            _photograph(app, write)


def _photograph(app: DiscourseApp, write: Callable[[str], None]) -> None:
    """Once the prompt has left the screen."""
    app.main.place_views()
    app.call_after_refresh(lambda: write(app.export_screenshot()))


def _write(state: State, path: Path, content: str) -> None:
    try:
        formats.write_file(path, content, inputs=_inputs(state))
    except InputError as error:
        _fail(state, str(error))
    else:
        state.say(f"Saved {KINDS[path.suffix.lower()]}: {path}")


def _fail(state: State, why: str) -> None:
    """It may come long after the key, so it stays until the next attempt."""
    state.bench.troubles["export"] = f"Not saved: {why}"
    state.changed()


def _inputs(state: State) -> list[Path]:
    sources = (*state.paths, *(topic.source for topic in state.topics), state.bench.scores, state.model)
    return [
        path for path in (*sources, state.references, *(notes.path for notes in state.bench.notes)) if path
    ]


def _with_remarks(state: State, records: Iterable[Record]) -> list[Record]:
    remarks = {ids: remark._asdict() for ids, remark in remarks_by_ids(state.bench.notes).items()}
    names = ("topic", "h_id", "doc_id", "s_id")
    return [{**record, **remarks.get(tuple(map(record.get, names)), {})} for record in records]
