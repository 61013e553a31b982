"""The workbench's actions."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from discourse_tui.tui.app import moves
from discourse_tui.tui.app.actions import Action
from discourse_tui.tui.app.keymap import Group
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.workbench import scope
from discourse_tui.tui.app.workbench.comparing import pins
from discourse_tui.tui.app.workbench.errors import causes, lists, search
from discourse_tui.tui.app.workbench.experiments import page as experiments
from discourse_tui.tui.app.workbench.notes import changes
from discourse_tui.tui.app.workbench.pages import turning
from discourse_tui.tui.app.workbench.pages.page import Page, close_page, open_page
from discourse_tui.tui.app.workbench.saving import command, files
from discourse_tui.tui.app.workbench.teaching import classroom, tour

_LEAP = 10


def workbench_actions() -> Iterator[Action]:
    for actions in (_hunting, _comparing, _keeping, _teaching):
        yield from actions()
    for page in turning.PAGES.values():
        yield from _on_page(page)
    yield Group("", "command").leave("escape enter")


def _opening(group: Group, mode: str, keys: str, title: str) -> Action:
    return group.one(f"page {mode}", keys, title, partial(turning.toggle, mode=mode))


def _hunting() -> Iterator[Action]:
    group = Group("Hunt errors")
    yield from group.pair("error", "E|e", "error, across hypotheses and topics", lists.step_error)
    yield group.one("workbench", "z", "Open the workbench; tab turns its pages", turning.resume, "workbench")
    yield _opening(group, "errors", "", "List the errors, the most confident first")
    yield _opening(group, "causes", "Z", "Group the errors by cause")
    yield _opening(group, "matrix", "m", "Matrix of hypotheses by sentences")
    yield group.one("search", "/", "Search the text", search.start)
    yield _opening(Group(""), "search", "", "Show what the search found")
    yield group.one("scope", "A", "Cover all topics, or only this one", scope.toggle)
    for page in turning.TABS:
        for number, name in enumerate(page.filters):
            choose = partial(turning.choose, mode=page.mode, number=number)
            yield (group if number else Group("")).one(
                f"{page.mode} {name}", "", f"List the {name} pairs", choose
            )


def _comparing() -> Iterator[Action]:
    group = Group("Compare and experiment")
    yield group.one("pin", "P", "Pin the setting to compare with, or unpin", pins.toggle)
    yield _opening(group, "compare", "d", "Compare with the pin: is it noise?")
    yield group.one("outside", "O", "Switch to or from the --scores file", pins.switch_system)
    yield _opening(group, "experiments", "x", "Run the papers' experiments")


def _keeping() -> Iterator[Action]:
    group = Group("Keep your work")
    yield group.one("new hypothesis", "h", "Type a new hypothesis", changes.type_hypothesis)
    yield group.one("remove hypothesis", "H", "Remove a typed hypothesis", changes.remove_hypothesis)
    yield group.one("label", "y", "Correct the gold label: yes or no", changes.flip_label)
    yield group.one("judged", "Y", "Mark the hypothesis fully judged, or not", changes.toggle_judged)
    yield group.one("tags", "t", "Tag the pair", changes.write_tags)
    yield group.one("note", "n", "Write a note on the pair", changes.write_note)
    yield _opening(group, "notes", "N", "List your labels, tags and notes")
    yield group.on_app("save", "s", "Save a list, topic, report or screen", files.start)
    for ending, kind in files.KINDS.items():
        yield group.on_app(f"save {ending}", "", f"Save {kind}", partial(files.start, ending=ending))
    yield group.on_app("command", "C", "Show the command for these numbers", command.show)


def _teaching() -> Iterator[Action]:
    group = Group("Teach")
    yield group.one("vote", "v", "Hide gold for a vote, or show it", classroom.toggle_gold)
    yield group.one("reset", "0", "Reset the setting and the screen", classroom.reset)
    yield group.one("tour", "W", "Walk through the tour", tour.start)
    group = Group("", "tour")
    yield from group.pair("lesson", "left backspace pageup|right space pagedown", "step", tour.step, "step")
    yield group.one("tour why", "enter", "Why this score?", partial(State.enter, mode="why"), "why")
    yield group.one("tour vote", "v", "Hide gold", classroom.toggle_gold, "vote")
    yield group.one("tour reset", "0", "Reset", classroom.reset, "reset")
    yield group.one("end tour", "escape", "End the tour", tour.end, "end the tour")


def _on_page(page: Page) -> Iterator[Action]:
    """Their keys are the usual ones, so only the footer lists them."""
    mode, group = page.mode, Group("", page.mode)
    if page.listing:
        yield from group.pair(f"{mode} entry", "up k|down j", "row", turning.move, "row")
        yield from group.pair(f"{mode} leap", "pageup|pagedown", "rows", partial(turning.move, times=_LEAP))
        yield from group.pair(f"{mode} end", "home|end", "row", partial(turning.move, times=10**9))
        if page.filters:
            yield from group.pair(f"{mode} filter", "left|right", "filter", turning.step_filter, "filter")
        yield group.one(f"{mode} why", "enter", "Why this score?", partial(State.enter, mode="why"), "why")
    elif mode == "matrix":
        yield from group.pair("matrix row", "up k|down j", "hypothesis", moves.hypothesis, "move")
        yield from group.pair("matrix column", "left|right", "sentence", moves.sentence, "move")
    elif mode == "causes":
        yield from group.pair("cause", "up k|down j", "cause", causes.move, "cause")
        yield group.one("examples", "enter", "List its examples", causes.open_examples, "examples")
    else:
        yield from group.pair("experiment", "up left k|down right j", "one", experiments.move, "experiment")
        up, down = group.scroll(mode, "pageup|pagedown", _LEAP // 2, "more")
        yield from (replace(up, footer=None), down)
    if page.tab == "Causes":
        yield group.one(f"{mode} remedy", "R", "Try the toggle that fixes it", causes.try_remedy, "remedy")
    yield group.one(f"{mode} next page", "tab", "Next page", partial(turning.turn, step=1), "page")
    yield group.one(f"{mode} previous page", "shift+tab", "Previous page", partial(turning.turn, step=-1))
    back = partial(open_page, mode="causes") if mode == "examples" else close_page
    yield group.one(f"leave {mode}", "escape", "Back", back, "back")
    yield group.on_app(f"{mode} save", "s", "Save", files.start, "save")
