"""Where each view goes, for any size of terminal. Nothing moves when only the cursor does."""

from textual.geometry import Region, Size

from discourse_tui.tui.app.overview.header import warnings
from discourse_tui.tui.app.overview.heatmap import lines_wanted, width_wanted
from discourse_tui.tui.app.overview.hypotheses import headline_height
from discourse_tui.tui.app.state import State

_PANEL = 30
_THREE_COLUMNS, _TWO_COLUMNS = 150, 104


def regions(state: State, size: Size) -> dict[str, Region]:
    """By the view's id."""
    placed = {}
    rest = size.region
    placed["header"], rest = rest.split_horizontal(2 + len(warnings(state, size.width - 2)))
    rest, placed["footer"] = rest.split_horizontal(-1)
    placed["hypothesis"], rest = rest.split_horizontal(headline_height(state.topic, size.width))
    narrow = size.width < _TWO_COLUMNS
    if not narrow or state.mode == "panel":
        rest, placed["panel"] = rest.split_vertical(-_PANEL)
    if narrow and state.mode != "panel":
        rest, placed["switches"] = rest.split_horizontal(-1)
    if state.mode == "why":
        return placed | {"account": rest}
    if size.width >= _THREE_COLUMNS:
        side, rest = rest.split_vertical(
            max(min(width_wanted(state.topic), rest.width * 2 // 5), size.width // 4)
        )
        share = min(max(lines_wanted(state.topic, side.width) + 2, side.height // 3), side.height * 2 // 3)
        placed["map"], placed["hypotheses"] = side.split_horizontal(share)
    elif not narrow and size.height >= 32 and state.mode != "follow":
        rows = max(len(state.topic.hypotheses), len(state.topic.documents), 4)
        band, rest = rest.split_horizontal(min(rows + 2, rest.height * 2 // 5))
        placed["map"], placed["hypotheses"] = band.split_vertical(band.width * 9 // 20)
    lower = "references" if state.mode == "follow" else "why"
    tall = (
        min(rest.height // 2, 14)
        if lower == "references"
        else 5
        if rest.height < 22
        else 6 + rest.height // 30
    )
    rest, placed[lower] = rest.split_horizontal(-tall)
    if "map" not in placed and state.mode != "follow":
        if state.mode == "panel" and narrow:
            return placed | {"map": rest}
        placed["map"], rest = rest.split_vertical(min(width_wanted(state.topic, 1), rest.width * 2 // 5))
    return placed | {"reader": rest}
