"""What the text of a snapshot cannot show: styles, and the words that give way in a narrow pane."""

import pytest

from discourse_tui.tui.app.overview import tiles
from discourse_tui.tui.app.state.cells import Cell
from discourse_tui.tui.app.widgets.look import DARK, LIGHT, PLAIN, SIXTEEN


def drawn(cell, look, *, chosen=False):
    [[segment]] = tiles.row((cell,), 0 if chosen else None, 1, False, look)
    return segment


@pytest.mark.parametrize("look", [SIXTEEN, PLAIN])
def test_with_few_colours_what_is_found_is_solid_and_the_cursor_has_its_own_glyph(look):
    solid = [
        mark for mark in ("right", "false", "found", "missed") if drawn(Cell(0.9, mark), look).style.reverse
    ]
    assert solid == ["right", "false", "found"]
    assert {drawn(cell, look, chosen=True).text for cell in (Cell(0.0), Cell(0.9, "right"))} == {"◆"}


@pytest.mark.parametrize("width", [1, 2, 3, 4])
def test_with_few_colours_the_cursor_under_a_marked_bar_is_an_arrow(width):
    bars, under = tiles.row((Cell(0.9, "right"), Cell(0.1)), 0, width, True, PLAIN)
    assert "▲" in under.text[:width] and ("✓" in under.text) == (width > 1)
    assert under.cell_length == bars.cell_length == 2 * width


@pytest.mark.parametrize("look", [DARK, LIGHT])
def test_errors_are_underlined_and_the_cursor_is_not_the_colour_of_a_change(look):
    lined = [mark for mark in ("right", "false", "missed") if drawn(Cell(0.5, mark), look).style.underline]
    assert lined == ["false", "missed"]
    cursor = drawn(Cell(0.1, None, -1), look, chosen=True).style.color
    assert cursor.triplet not in {shade.color.triplet for shade in look.falls + look.rises}


@pytest.mark.parametrize("look", [DARK, LIGHT, SIXTEEN])
def test_a_contradiction_has_a_glyph_and_a_colour_that_no_score_has(look):
    cell = Cell(0.01, "contradicts", contradiction=0.9)
    assert drawn(cell, look).text == drawn(cell, PLAIN).text == "≠"
    assert look.shade(cell).color not in {shade.color for shade in look.ramp}


async def test_the_footer_fits_and_offers_more_only_where_there_is_more(using, tiny):
    async with using(tiny, size=(80, 24)) as user:
        for keys in ("", "tab", "escape f", "escape z", "tab tab", "tab tab", "tab", "escape enter"):
            await user.press(keys)
            await user.until(lambda: user.reads("Footer").endswith("? help q quit"))
        await user.until(lambda: "pgdn more" in user.reads("Footer"))
        await user.pilot.resize_terminal(160, 60)
        await user.until(lambda: "help" in user.reads("Footer") and "more" not in user.reads("Footer"))


async def test_every_screen_survives_a_cramped_window_and_no_hypotheses(using, tiny):
    tiny.write_text(tiny.read_text().split("<HYPOTHESES>")[0] + "</TOPIC>")
    async with using(tiny, size=(30, 8)) as user:
        await user.press("e y t H P O > ! f escape tab escape T escape ? escape enter escape C escape z")
        await user.press("tab down tab down tab tab tab down tab tab escape end")
        await user.pilot.resize_terminal(120, 35)
        await user.until(lambda: "museum" in user.reads())
        assert "No hypothesis yet" in user.reads() and "threshold" not in user.reads("Header")
