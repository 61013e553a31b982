"""A figure's geometry, for the template to draw as SVG."""

from typing import NamedTuple

from discourse_tui.engine.evaluation.exhibits import Figure, Series
from discourse_tui.tui.axes import scales

LEFT, RIGHT, TOP, BOTTOM = 48, 508, 12, 252
PENS = ("#1f5fbf", "#c4501b", "#177245", "#8a3fb5", "#0b7a85", "#b8326f", "#7d6a00", "#5a55d2")
"""The colours of series and chains on a light ground."""
_MOST_MARKED = 30


class Point(NamedTuple):
    x: float
    y: float
    spread: float
    label: str


class Line(NamedTuple):
    name: str
    points: list[Point]
    marked: bool
    """Whether its points are few enough to draw each."""


class Chart(NamedTuple):
    x_ticks: dict[float, str]
    y_ticks: dict[float, str]
    lines: list[Line]
    frame: tuple[int, int, int, int] = (LEFT, RIGHT, TOP, BOTTOM)


def chart(figure: Figure) -> Chart:
    x, y = scales(figure, 6, 6)

    def across(value: float) -> float:
        return round(LEFT + x.share(value) * (RIGHT - LEFT), 1)

    def up(value: float) -> float:
        return round(BOTTOM - y.share(value) * (BOTTOM - TOP), 1)

    def line(series: Series) -> Line:
        points = [
            Point(
                across(a),
                up(b),
                round(up(b) - up(b + spread), 1),
                f"{figure.x.label} {a:.3g}, {figure.y.label} {b:.1f}" + f" ± {spread:.1f}" * bool(spread),
            )
            for a, b, spread in zip(series.x, series.y, series.spread or [0] * len(series.x), strict=True)
        ]
        return Line(series.name, points, len(points) <= _MOST_MARKED)

    return Chart(
        {across(tick): label for tick, label in x.ticks.items()},
        {up(tick): label for tick, label in y.ticks.items()},
        [line(series) for series in figure.series],
    )
