"""Where each view goes, for any size of terminal. Nothing moves when only the cursor does."""

from textual.geometry import Region, Size

from discourse_tui.tui.app.look.ink import PLAIN
from discourse_tui.tui.app.look.text import wrap
from discourse_tui.tui.app.overview.heatmap import lines_wanted, width_wanted
from discourse_tui.tui.app.overview.hypotheses import headline_height
from discourse_tui.tui.app.overview.provenance import warnings
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.workbench.prompt import pane as prompt

_PANEL, _PANEL_HEIGHT, _LEGEND_HEIGHT = 30, 31, 10
_THREE_COLUMNS, _TWO_COLUMNS = 150, 104
_BAND_FROM, _AIRY_FROM = 32, 40
_FRAME, _LONGEST_NOTICE = 2, 3


def regions(state: State, size: Size) -> dict[str, Region]:
    """By the view's id. A prompt takes the foot of the screen, and the views there end above it."""
    placed = _views(state, size)
    if state.bench.prompt:
        height = len(prompt.lines(state.bench.prompt, size.width - 4, PLAIN)) + _FRAME
        above, asked = size.region.split_horizontal(-height)
        cut = {name: region.intersection(above) for name, region in placed.items()}
        placed = {name: one for name, one in cut.items() if one == placed[name] or one.height > _FRAME}
        placed["prompt"] = asked
    return placed


def _views(state: State, size: Size) -> dict[str, Region]:
    placed = {}
    placed["header"], rest = size.region.split_horizontal(2 + len(warnings(state, size.width - 2)))
    notice = len(wrap([(state.notice.text, PLAIN.text)], size.width - 2)) if state.notice else 1
    rest, placed["footer"] = rest.split_horizontal(-min(notice, _LONGEST_NOTICE))
    if state.mode == "help":
        return placed | {"help": rest}
    if size.height >= _AIRY_FROM:
        _, rest = rest.split_horizontal(1)
    if state.mode != "read":  # The first frame does not wait for the workbench to be imported.
        from discourse_tui.tui.app.workbench import wiring
        from discourse_tui.tui.app.workbench.teaching import tour

        if page := wiring.page_regions(state, rest):
            return placed | page
        if state.mode == "tour":
            rest, placed["tour"] = rest.split_horizontal(-tour.height_wanted(size.width))
    if state.mode == "topics":
        placed["topics"], rest = rest.split_horizontal(min(len(state.topics) + _FRAME, rest.height // 2))
    placed["hypothesis"], rest = rest.split_horizontal(headline_height(state.topic, size.width))
    if state.mode == "topics":
        placed["map"], placed["hypotheses"] = rest.split_vertical(rest.width // 2)
        return placed
    if size.width >= _TWO_COLUMNS or state.mode == "panel":
        rest, placed["panel"] = rest.split_vertical(-_PANEL)
        if placed["panel"].height >= _PANEL_HEIGHT + _LEGEND_HEIGHT:
            placed["panel"], placed["legend"] = placed["panel"].split_horizontal(-_LEGEND_HEIGHT)
    else:
        rest, placed["switches"] = rest.split_horizontal(-1)
    return placed | ({"account": rest} if state.mode == "why" else _reading(state, size, rest))


def _reading(state: State, size: Size, rest: Region) -> dict[str, Region]:
    """The map and the hypotheses go beside the reader or above it. Short of room, only the map stays."""
    placed, topic, following = {}, state.topic, state.mode == "follow"
    if size.width >= _THREE_COLUMNS:
        side, rest = rest.split_vertical(
            max(min(width_wanted(topic), rest.width * 9 // 20), size.width * 3 // 10)
        )
        share = min(lines_wanted(topic, side.width) + _FRAME, side.height * 2 // 3)
        placed["map"], placed["hypotheses"] = side.split_horizontal(share)
    elif size.width >= _TWO_COLUMNS and size.height >= _BAND_FROM and not following:
        rows = max(len(topic.hypotheses), len(topic.documents), 6)
        band, rest = rest.split_horizontal(min(rows + _FRAME, rest.height * 2 // 5))
        placed["map"], placed["hypotheses"] = band.split_vertical(
            width_wanted(topic)
            if 2 * width_wanted(topic) < band.width
            else min(width_wanted(topic, 1), band.width // 2)
        )
    if following:
        placed["reader"], placed["references"] = rest.split_horizontal(-min(rest.height // 2, 11))
        return placed
    lower = "control" if state.mode == "panel" else "why"
    rest, placed[lower] = rest.split_horizontal(-min(max(rest.height // 5 + 1, 5), 8))
    if size.width < _TWO_COLUMNS and lower == "why" and state.settings.oracle:
        placed["why"], placed["oracle"] = placed["why"].split_vertical(-_PANEL)
    if "map" not in placed:
        if size.width < _TWO_COLUMNS and state.mode == "panel":
            return placed | {"map": rest}
        placed["map"], rest = rest.split_vertical(min(width_wanted(topic, 1), rest.width * 2 // 5))
    return placed | {"reader": rest}
