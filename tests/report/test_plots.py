import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console
from textual.app import App
from textual.widgets import Static

from discourse_tui.engine.evaluation.exhibits import Axis, Column, Figure, Missing, Series, Table
from discourse_tui.tui import plots

RISING = Series("[/rising", (0.5, 0.75, 1), (60, 62, 70), (1, 1, 0))
FIGURE = Figure("Title", "Caption", Axis("p", 0.5, 1), Axis("F1"), (RISING, Series("mark", (0.5,), (70,))))
TABLE = Table(
    "[b]Title",
    "Caption",
    (Column("name", "Name"), Column("f1", "F1", ".1f"), Column("note", "Note")),
    (("[sic] [/", 71.26, None), ("nli", None, None)),
    ("A [note].",),
)


def printed(renderable):
    console = Console(file=io.StringIO(), width=60, no_color=True)
    console.print(renderable)
    return console.file.getvalue()


def test_points_stand_where_the_axes_say_and_need_no_colour():
    lines = plots.plot(FIGURE, 64, 18).plain.split("\n")
    top = next(line for line in lines if line.startswith("70 ┤"))
    rule = next(line for line in lines if "└" in line)
    assert (top.index("◆"), top.index("●")) == (rule.index("┬"), rule.rindex("┬"))
    assert lines[-3].split() == ["0.5", "0.6", "0.7", "0.8", "0.9", "1.0"]
    assert (lines[0], lines[-2].strip(), lines[-1]) == ("F1", "p", "● [/rising ± sd   ◆ mark")


@given(
    st.lists(st.lists(st.tuples(st.floats(0, 100), st.floats(0, 100)), max_size=8), max_size=4),
    st.integers(24, 200),
    st.integers(11, 50),
)
def test_any_figure_fits_its_size(curves, width, height):
    series = (Series("a curve", tuple(x for x, _ in one), tuple(y for _, y in one)) for one in curves)
    lines = plots.plot(Figure("", "", Axis("k"), Axis("F1"), tuple(series)), width, height).plain.split("\n")
    assert len(lines) == height
    assert max(map(len, lines)) <= width


def test_a_table_keeps_text_as_text_and_shows_no_figure_as_a_dash():
    lines = [line.split() for line in printed(plots.show(TABLE)).splitlines()]
    for expected in (["[b]Title"], ["Name", "F1"], ["[sic]", "[/", "71.3"], ["nli", "–"], ["A", "[note]."]):
        assert expected in lines


def test_a_missing_exhibit_says_why():
    assert printed(plots.show(Missing("Oracle", "No gold."))) == "Oracle\nNo gold.\n"


@pytest.mark.parametrize(("exhibit", "expected"), [(FIGURE, "◆ mark"), (TABLE, "[sic] [/")])
async def test_a_textual_app_shows_them(exhibit, expected, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    app = App()
    async with app.run_test() as pilot:
        await app.mount(shown := Static(plots.show(exhibit, 60, 14)))
        await pilot.pause()
        assert any(expected in shown.render_line(y).text for y in range(shown.size.height))
