"""What the text of a snapshot cannot show: styles, and the words that give way in a narrow pane."""

import pytest

from discourse_tui.tui.app.look.ink import DARK, LIGHT, PLAIN, SIXTEEN
from discourse_tui.tui.app.overview import tiles
from discourse_tui.tui.app.verdicts import Cell


def drawn(cell, ink, *, chosen=False):
    [[segment]] = tiles.row((cell,), 0 if chosen else None, 1, False, ink)
    return segment


@pytest.mark.parametrize("ink", [SIXTEEN, PLAIN])
def test_with_few_colours_what_is_found_is_solid_and_the_cursor_has_its_own_glyph(ink):
    solid = [
        mark for mark in ("right", "false", "found", "missed") if drawn(Cell(0.9, mark), ink).style.reverse
    ]
    assert solid == ["right", "false", "found"]
    assert {drawn(cell, ink, chosen=True).text for cell in (Cell(0.0), Cell(0.9, "right"))} == {"◆"}


@pytest.mark.parametrize("width", [1, 2, 3, 4])
def test_with_few_colours_the_cursor_under_a_marked_bar_is_an_arrow(width):
    bars, under = tiles.row((Cell(0.9, "right"), Cell(0.1)), 0, width, True, PLAIN)
    assert "▲" in under.text[:width] and ("✓" in under.text) == (width > 1)
    assert under.cell_length == bars.cell_length == 2 * width


@pytest.mark.parametrize("ink", [DARK, LIGHT])
def test_errors_are_underlined_and_the_cursor_is_not_the_colour_of_a_change(ink):
    lined = [mark for mark in ("right", "false", "missed") if drawn(Cell(0.5, mark), ink).style.underline]
    assert lined == ["false", "missed"]
    cursor = drawn(Cell(0.1, None, -1), ink, chosen=True).style.color
    assert cursor.triplet not in {shade.color.triplet for shade in ink.falls + ink.rises}


@pytest.mark.parametrize("size", [(80, 24), (200, 50)])
async def test_the_map_says_what_its_colours_mean_however_narrow(using, tiny, size):
    async with using(tiny, size=size) as user:
        foot = user.view("map").splitlines()[-1]
        assert " 0 " in foot and " 1 " in foot
        await user.press("P")
        foot = user.view("map").splitlines()[-1]
        assert ("lower" in foot and "higher" in foot) or ("−" in foot and "+" in foot)


async def test_a_prompt_leaves_every_frame_whole(using, tiny):
    async with using(tiny, size=(120, 35)) as user:
        await user.press("h")
        await user.pilot.pause()
        assert "New hypothesis" in user.screen and "for all of it" not in user.screen
        assert user.screen.count("╭") == user.screen.count("╰")


async def test_the_arrows_beside_the_hypothesis_answer_a_click(using, tiny):
    async with using(tiny) as user:
        await user.click("hypothesis", "›")
        assert user.state.row == 1


async def test_without_colour_the_palette_shows_which_command_is_selected(using, tiny, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with using(tiny) as user:
        await user.pilot.press(":", *"Preset b")
        await user.until(lambda: "Preset best" in user.screen and "Next sentence" not in user.screen)
        await user.pilot.pause()
        rows = [strip for strip in user.app.screen._compositor.render_strips() if "Preset b" in strip.text]
        starts = (strip.divide([strip.text.index("Preset b"), strip.cell_length])[1] for strip in rows[1:])
        dimmed = [bool(next(iter(start)).style.dim) for start in starts]
        assert len(dimmed) > 1 and dimmed.count(False) == 1
