"""The commands that work on every screen. This one table feeds the bindings, the help and the palette."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from textual.binding import Binding
from textual.command import CommandPalette

from discourse_tui.engine.core.components import COMPONENTS
from discourse_tui.engine.core.settings import PRESETS
from discourse_tui.tui.app.editing import documents, labels, texts
from discourse_tui.tui.app.explanation import screen as explanation
from discourse_tui.tui.app.overview import topics
from discourse_tui.tui.app.references import following
from discourse_tui.tui.app.saving import files
from discourse_tui.tui.app.saving.commands import CommandsScreen
from discourse_tui.tui.app.state import navigation, persistence, pins, scope, switching
from discourse_tui.tui.app.state.state import State
from discourse_tui.tui.app.teaching import classroom, tour
from discourse_tui.tui.app.widgets.host import Host
from discourse_tui.tui.app.workbench import errors
from discourse_tui.tui.app.workbench import screen as workbench
from discourse_tui.tui.app.workbench.search import SearchPage


class Command(NamedTuple):
    id: str
    keys: str
    """As a `Binding` has them. With none, it is only in the palette."""
    title: str
    run: Callable[[Host], object]
    """It may return a screen to open, or something to await."""
    help: str = ""
    """In place of the title. Neighbours with the same help share a row."""

    def binding(self, footer: str = "", *, grouped: bool = False) -> Binding:
        group = Binding.Group(footer, compact=True) if grouped else None
        action = f"app.perform({self.id!r})"
        return Binding(self.keys, action, footer, bool(footer), tooltip=self.title, id=self.id, group=group)


def _on(change: Callable[..., object], *arguments: Any) -> Callable[[Host], object]:
    """For a function of the state."""
    return lambda app: change(app.state, *arguments)


def _both(
    id: str, keys: str, what: str, run: Callable[[State, int], object], words: str = "Previous|Next"
) -> Iterator[Command]:
    """`keys` and `words` give the way back and then the way on, with a bar between."""
    both = f"{words.replace('|', ' or ').capitalize()} {what}"
    for way, step, key, word in zip(("down", "up"), (-1, 1), keys.split("|"), words.split("|"), strict=True):
        yield Command(f"{id} {way}", key, f"{word} {what}", _on(run, step), both)


def _page(name: str, keys: str, title: str) -> Command:
    return Command(f"page {name}", keys, title, partial(workbench.toggle, name=name))


def _follow(app: Host) -> None:
    screen = app.base_screen
    if not (screen.query("ReferencePane") and labels.pair_in_sight(app)):
        app.go_home()
    following.start(app.state)


def _explain(app: Host) -> object:
    return (
        None
        if isinstance(app.base_screen, explanation.ExplanationScreen)
        else explanation.ExplanationScreen()
    )


async def _search(app: Host) -> None:
    await workbench.show(app, SearchPage.NAME)
    await app.push_screen(app.base_screen.query_one(SearchPage).prompt())


def _toggle_edits(state: State) -> None:
    state.show_edits = not state.show_edits
    state.say(
        "Found sentences are shown as resolved." if state.show_edits else "Sentences are shown as written."
    )


def _switch_theme(app: Host) -> None:
    if app.theme == "plain":
        app.state.say("With so few colours, the terminal's own are used.")
    else:
        app.theme = "light" if app.theme == "dark" else "dark"


# fmt: off
GROUPS = {
    "Move": [
        *_both("sentence", "up,k|down,j", "sentence", navigation.sentence),
        *_both("hypothesis", "left|right", "hypothesis", navigation.hypothesis),
        *_both("document", "pageup|pagedown", "document", navigation.document),
        *_both("end", "home|end", "sentence", navigation.end, "First|Last"),
        *_both("marked", "comma|space,.", "one found or missed", navigation.marked),
        *_both("contradiction", "{|},!", "contradiction", navigation.contradiction),
        *_both("topic", "[|]", "topic", navigation.topic),
        Command("topics", "T", "List the topics", topics.choice),
    ],
    "Look closer": [
        Command("why", "enter", "Why this score?", _explain),
        Command("copy", "ctrl+y", "Copy the explanation", explanation.copy),
        Command("follow", "f", "Follow references, and correct them", _follow),
        _page("verdicts", "V", "List each hypothesis with its verdict"),
        Command("edits", "u", "Show or hide words put in from context", _on(_toggle_edits)),
    ],
    "Edit": [
        Command("edit", "i", "Edit the sentence", texts.edit_sentence),
        Command("restore", "I", "Restore the original sentence", texts.restore_sentence),
        Command("new hypothesis", "h", "Type a new hypothesis", texts.type_hypothesis),
        Command("edit hypothesis", "ctrl+e", "Edit the hypothesis", texts.edit_hypothesis),
        Command("remove hypothesis", "H", "Restore an edited hypothesis, or remove a typed one",
                texts.restore_or_remove_hypothesis),
        Command("paste", "ctrl+n", "Paste a new document", documents.paste),
        Command("remove document", "", "Remove a pasted document", documents.remove),
        Command("open", "ctrl+o", "Open another file", documents.ask_to_open),
        Command("reload", "ctrl+r", "Read the topic's files again", documents.reload),
        Command("undo", "U", "Undo the last change", _on(persistence.undo)),
    ],
    "Toggle a component": [
        Command(f"toggle {name}", one.key or "", f"Toggle {name}", _on(switching.toggle, name),
                f"{name}: {one.summary}")
        for name, one in COMPONENTS.items()
    ],
    "Change the setting": [
        Command("toggle oracle", "o", "Toggle the oracle", _on(switching.toggle_oracle)),
        *_both("p", "-|+,=", "the oracle's p", switching.step_oracle, "Lower|Raise"),
        *_both("threshold", "<|>", "the threshold", switching.step_threshold, "Lower|Raise"),
        Command("threshold trained", "", "Use the trained threshold", _on(switching.reset_threshold)),
        *_both("n", "|", "global terms (n)", switching.step_n, "Fewer|More"),
        *_both("k", "|", "retrieved sentences (k)", switching.step_k, "Fewer|More"),
        *_both("preset", "|", "preset", switching.step_preset),
        *(Command(f"preset {name}", str(number), f"Preset {name}", _on(switching.preset, name),
                  f"Presets: {', '.join(PRESETS)}") for number, name in enumerate(PRESETS, 1)),
    ],
    "Hunt errors": [
        *_both("error", "E|e", "error, across hypotheses and topics", errors.step_error),
        Command("workbench", "z", "Open the workbench; tab turns its pages", workbench.toggle),
        *(Command(f"list {name}", "", f"List the {name}{' pairs' * (number > 0)}",
                  partial(workbench.show, name="errors", choice=number))
          for number, name in enumerate(errors.ErrorsPage.FILTERS)),
        _page("causes", "Z", "Group the errors by cause"),
        _page("matrix", "m", "Matrix of hypotheses by sentences"),
        Command("search", "/", "Search the text", _search),
        Command("scope", "A", "Cover all topics, or only this one", _on(scope.toggle)),
    ],
    "Compare and experiment": [
        Command("pin", "P", "Pin the setting to compare with, or unpin", _on(pins.toggle)),
        _page("compare", "d", "Compare with the pin: is it noise?"),
        Command("outside", "O", "Switch to or from the --scores file", _on(pins.switch_system)),
        _page("experiments", "x", "Run the papers' experiments"),
    ],
    "Keep your work": [
        Command("label", "y", "Correct the gold label: entails or not", labels.flip_label),
        Command("label contradiction", "X", "Correct it: contradicts or not", labels.flip_contradiction),
        Command("judged", "Y", "Mark the hypothesis fully judged, or not", labels.toggle_judged),
        Command("tags", "t", "Tag the pair", labels.write_tags),
        Command("note", "n", "Write a note on the pair", labels.write_note),
        _page("notes", "N", "List your labels, notes and edits"),
        Command("save", "s", "Save a list, topic, report or screen", files.start),
        *(Command(f"save {ending}", "", f"Save {kind}", partial(files.start, ending=ending))
          for ending, kind in files.KINDS.items()),
        Command("command", "C", "Show the command for these numbers", CommandsScreen),
    ],
    "Teach": [
        Command("vote", "v", "Hide gold for a vote, or show it", _on(classroom.toggle_gold)),
        Command("reset", "0", "Reset the setting and the screen", classroom.reset),
        Command("tour", "W", "Walk through the tour", tour.start),
    ],
    "App": [
        Command("theme", "D", "Switch between dark and light", _switch_theme),
        Command("palette", ":,ctrl+p", "Search all commands",
                lambda app: CommandPalette(placeholder="Type a few letters of a command")),
    ],
}
# fmt: on
COMMANDS = {command.id: command for commands in GROUPS.values() for command in commands}
