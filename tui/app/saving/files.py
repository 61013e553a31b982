"""Saving to a file whose ending says what goes in it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from discourse_tui.engine import formats
from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.formats.text import counted
from discourse_tui.engine.notes.notes import flag, remarks_by_ids
from discourse_tui.tui.app.saving.report import report
from discourse_tui.tui.app.state import scope
from discourse_tui.tui.app.state.state import State
from discourse_tui.tui.app.widgets.dialogs import Confirm, Prompt
from discourse_tui.tui.app.widgets.host import Host
from discourse_tui.tui.app.widgets.paths import typed_path
from discourse_tui.tui.app.workbench.page import Record, Rows
from discourse_tui.tui.app.workbench.screen import PAGES, Workbench
from discourse_tui.tui.app.worker.wire import Failure

if TYPE_CHECKING:
    from discourse_tui.engine import Progress, System

KINDS = {
    ".csv": "the list as CSV",
    ".jsonl": "the list as JSON Lines",
    ".xml": "the corrected topic as XML",
    ".conllu": "the topic's links as CoNLL-U",
    ".html": "the HTML report",
    ".svg": "the screen as SVG",
}
_ENDINGS = ".csv or .jsonl (the list), .xml (the topic), .conllu (links), .html (report) or .svg (screen)"
_READ_FROM_FOLDERS = (".xml", ".jsonl", ".csv", ".html", ".conllu")
_FONT_FROM_THE_WEB = re.compile(r"@font-face \{.*?\}", re.DOTALL)


def start(app: Host, ending: str | None = None) -> Prompt:
    """Offers a name for each kind of file. The list is that of the page that is open, or was last."""
    state, rows = app.state, PAGES[app.state.pages.name].rows(app.state)
    stems = {
        ".xml": f"{state.topic.t_id}-corrected",
        ".conllu": state.topic.t_id,
        ".html": "report",
        ".svg": "screen",
    }
    names = {
        kind: (re.sub(r"\W+", "-", stems.get(kind, rows.name)).strip("-") or "list") + kind for kind in KINDS
    }
    first = names[ending or (".csv" if isinstance(app.base_screen, Workbench) else ".svg")]
    return Prompt(
        "Save as",
        partial(_check, app, rows),
        partial(_describe, state, rows),
        first,
        suggestions=[*names.values()],
    )


def picture(app: Host) -> str:
    """The screen as an SVG that fetches nothing."""
    return _FONT_FROM_THE_WEB.sub("", app.export_screenshot())


def _describe(state: State, rows: Rows, name: str) -> str:
    ending = Path(name.strip()).suffix.lower()
    if ending not in KINDS:
        return f"End it in {_ENDINGS}."
    corrections = f", with {flag([state.own_notes]) or 'no corrections that reach F1'}"
    details = {
        ".xml": state.topic.t_id + ("" if state.hide_gold else corrections),
        ".conllu": f"{state.topic.t_id}, as this setting finds them, with your corrections",
        ".html": f"{counted(len(scope.indices(state)), 'topic')}, with every experiment",
        ".svg": "without this box",
    }
    listed = f"{rows.name}, {counted(len(rows.records), 'row')}"
    return f"Saves {KINDS[ending]}: {details.get(ending, listed)}."


def _check(app: Host, rows: Rows, name: str) -> Confirm | None:
    state, path = app.state, typed_path(name)
    ending = path.suffix.lower()
    if ending not in KINDS:
        raise InputError(f"end the name in {_ENDINGS}")
    if ending in (".csv", ".jsonl") and not rows.records:
        raise InputError("the list is empty or not complete yet, so nothing was saved")
    formats.check_writable(path, inputs=_inputs(state))
    save = partial(_save, app, rows, path)
    opened = (one.resolve() for one in state.paths if one.is_dir())
    if path.exists():
        return Confirm("Overwrite?", f"{path} exists, and what it holds will be lost.", "overwrite", save)
    if ending in _READ_FROM_FOLDERS and any(map(path.resolve().is_relative_to, opened)):
        risk = f"{path} is in a folder that you opened, and may be read as an input the next time."
        return Confirm("Save it there?", risk, "save", save)
    save()
    return None


def _save(app: Host, rows: Rows, path: Path) -> None:
    state = app.state
    write = partial(_write, state, path)
    state.troubles.pop("export", None)
    match path.suffix.lower():
        case ".csv":
            write(formats.csv(_with_remarks(state, rows.records)))
        case ".jsonl":
            write(formats.jsonl(_with_remarks(state, rows.records)))
        case ".xml":
            write(formats.topic_xml(state.own_notes.exported))
        case ".conllu":
            app.planner.submit(partial(_corefud, state.topic, state.settings), write, first=True)
        case ".html":
            report(app, path, write)
        case ".svg":
            app.base_screen.call_after_refresh(lambda: write(picture(app)))


def _corefud(topic: Topic, settings: Settings, system: System, progress: Progress) -> str:
    from discourse_tui.engine import resolved

    return resolved.corefud(topic, settings, progress)


def _write(state: State, path: Path, content: str | Failure) -> None:
    """A fault may come long after the key, so it stays in the header until the next attempt."""
    try:
        if isinstance(content, Failure):
            raise InputError(content.message, path)
        formats.write_file(path, content, inputs=_inputs(state))
    except InputError as error:
        state.troubles["export"] = f"Not saved: {error}"
        return state.changed()
    return state.say(f"Saved {KINDS[path.suffix.lower()]}: {path}")


def _inputs(state: State) -> list[Path]:
    options = state.options
    given = (*state.paths, options.scores, options.model, options.references, options.text)
    return [
        path for path in (*given, *(one for n in state.notes for one in (n.topic.source, n.path))) if path
    ]


def _with_remarks(state: State, records: Iterable[Record]) -> list[Record]:
    remarks = {ids: remark._asdict() for ids, remark in remarks_by_ids(state.notes).items()}
    names = ("topic", "h_id", "doc_id", "s_id")
    return [{**record, **remarks.get(tuple(map(record.get, names)), {})} for record in records]
