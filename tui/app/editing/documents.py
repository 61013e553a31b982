"""Pasting a document, opening another file, and reading one again. The worker does the reading."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import platformdirs
from rich.text import Text

from discourse_tui.engine import formats
from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.formats.files import SAMPLES
from discourse_tui.engine.formats.output import make_folder
from discourse_tui.engine.formats.text import counted, quoted
from discourse_tui.tui.app.editing.labels import pair_in_sight
from discourse_tui.tui.app.state import persistence
from discourse_tui.tui.app.widgets.dialogs import Choice, Confirm, Editor, Prompt
from discourse_tui.tui.app.widgets.host import Host
from discourse_tui.tui.app.widgets.paths import typed_path
from discourse_tui.tui.app.worker.wire import Failure

if TYPE_CHECKING:
    from discourse_tui.engine import Progress, System

_HOW = "Paste or type English text. A short first line with no full stop is its headline."
_ONLY_SCORED = "the --scores file covers only the topics that it was given with"


def paste(app: Host, text: str = "", hint: str = _HOW) -> Editor:
    def ask_where(text: str) -> Choice:
        if not text.strip():
            raise InputError("there is no text yet")
        topic = app.state.topic
        options = [Text(f"Add it to “{topic.title or topic.t_id}”"), Text("Start a new topic with it")]
        sample = not app.state.own_notes.kept or (
            topic.source is not None and topic.source.resolve().parent == SAMPLES
        )
        return Choice(
            "Where does it go?", options, lambda n: (_add, _start_topic)[n](app, text), start=int(sample)
        )

    return Editor("New document", ask_where, hint, text, verb="go on")


def remove(app: Host) -> Confirm | None:
    state, doc_id = app.state, app.state.place.key[0]
    if doc_id not in state.own_notes.pasted:
        state.say("Only a document that was pasted here can be removed.", warning=True)
    elif pair_in_sight(app):
        act = partial(
            persistence.attempt,
            state,
            lambda notes: notes.remove_document(doc_id),
            "Removed. U brings it back.",
        )
        return Confirm(
            f"Remove {doc_id}?",
            "The pasted document will go, with its edits, labels and notes.",
            "remove",
            act,
        )
    return None


def ask_to_open(app: Host) -> Prompt:
    def accept(name: str) -> None:
        if not (name.strip() and (path := typed_path(name)).exists()):
            raise InputError("there is no such file or folder")
        _open(app, path)

    return Prompt(
        "Open", accept, lambda _: "A file or a folder. It joins the topics that are open.", verb="open"
    )


def reload(app: Host) -> None:
    """Every file, since loose documents from several make one topic."""
    state = app.state
    given = list(state.options.paths)
    if not state.own_notes.kept:
        return state.say("The tour's topic is never read again.")
    path = next((one for one in state.paths[len(given) :] if _holds(one, state.topic)), None)
    work = partial(_load, formats.load, [path]) if path else partial(_load, state.options.load, given)

    def done(topics: list[Topic]) -> None:
        old, count = {notes.topic.t_id: n for n, notes in enumerate(state.notes)}, 0
        for topic in topics:
            index = old.get(topic.t_id, len(state.topics))
            if index < len(state.topics) or not state.options.scores:
                count += index == len(state.topics) or topic != state.notes[index].topic
                persistence.load(state, index, topic)
        state.say(f"Read again: {counted(count, 'topic') if count else 'nothing'} changed.")

    return _read(app, work, done)


def _add(app: Host, text: str) -> None:
    state, index = app.state, app.state.index

    def done(topics: list[Topic]) -> None:
        state.select(index=index)
        column = len(state.topic.places)
        persistence.save(state, lambda notes: notes.add_document(topics[0].documents[0]))
        state.select(column=column)
        state.say(f"Added as the document {state.place.key[0]}. U undoes it.")

    _read(app, partial(_split, text), done, lambda why: app.push_screen(paste(app, text, f"! {why}")))


def _start_topic(app: Host, text: str) -> None:
    """It becomes a file, so that it has a side file and the commands can read it."""
    folder = platformdirs.user_data_path("discourse-tui") / "pasted"
    content = text.encode(errors="replace")
    path = folder / f"pasted-{hashlib.sha256(content).hexdigest()[:6]}.txt"
    make_folder(folder)
    formats.write_file(path, content)
    _open(app, path, " ".join(formats.clean(text).split()[:6]) + "…")


def _open(app: Host, path: Path, title: str | None = None) -> None:
    state = app.state
    if state.options.scores:
        raise InputError(_ONLY_SCORED)

    def done(topics: list[Topic]) -> None:
        known = {topic.t_id: n for n, topic in enumerate(state.topics)}
        for topic in topics:
            if topic.t_id in known and not _holds(path, state.topics[known[topic.t_id]]):
                raise InputError(
                    f"another topic with the id {quoted(topic.t_id)} is open; change one id", path
                )
        for topic in topics:
            index = known.setdefault(topic.t_id, len(state.topics))
            persistence.load(state, index, replace(topic, title=title or topic.title))
        state.paths += [path] * (path not in state.paths)
        if state.lesson is not None:
            state.lesson, state.settings = None, state.options.settings.off(*state.unavailable)
        state.select(index=known[topics[0].t_id])
        state.say(f"{'' if state.hypothesis else 'Press h to type a hypothesis. '}This is {path}.")

    _read(app, partial(_load, formats.load, [path]), done)


def _read(
    app: Host,
    work: Callable[[System, Progress], list[Topic]],
    done: Callable[[list[Topic]], None],
    failed: Callable[[str], object] | None = None,
) -> None:
    def answer(topics: list[Topic] | Failure) -> None:
        try:
            if isinstance(topics, Failure):
                raise InputError(topics.message)
            done(topics)
        except InputError as error:
            failed(str(error)) if failed else app.state.say(f"Not read: {error}", warning=True)

    app.planner.submit(work, answer, first=True)


def _holds(path: Path, topic: Topic) -> bool:
    return topic.source is not None and topic.source.resolve().is_relative_to(path.resolve())


def _load(
    load: Callable[..., list[Topic]], paths: Sequence[Path], system: System, progress: Progress
) -> list[Topic]:
    return load(*paths)


def _split(text: str, system: System, progress: Progress) -> list[Topic]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "pasted.txt")
        path.write_text(text, "utf-8", "replace")
        try:
            return formats.load(path)
        except InputError as error:
            raise InputError(error.message) from None
