"""A figure's axes with round ticks, for the terminal and for the report."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from discourse_tui.engine.evaluation.exhibits import Axis, Figure


class Scale(NamedTuple):
    low: float
    high: float
    ticks: dict[float, str]

    def share(self, value: float) -> float:
        """From 0 at the low end to 1 at the high end."""
        return min(max((value - self.low) / (self.high - self.low), 0), 1)


def scales(figure: Figure, x_ticks: int, y_ticks: int) -> tuple[Scale, Scale]:
    """With at most about so many steps on each axis."""
    xs = [x for series in figure.series for x in series.x]
    ys = [y for series in figure.series for y in series.y]
    for series in figure.series:
        ys += [
            y + side * spread for y, spread in zip(series.y, series.spread, strict=False) for side in (-1, 1)
        ]
    return _scale(figure.x, xs, x_ticks), _scale(figure.y, ys, y_ticks)


def _scale(axis: Axis, values: Sequence[float], most: int) -> Scale:
    low = min(values, default=0) if axis.low is None else axis.low
    high = max(values, default=1) if axis.high is None else axis.high
    if high - low < 1e-6:
        low, high = max(low - 1, 0), high + 1
    least = (high - low) / max(most, 1)
    power = 10.0 ** math.floor(math.log10(least))
    step = next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least * 0.999)
    if axis.low is None:
        low = math.floor(low / step + 1e-9) * step
    if axis.high is None:
        high = math.ceil(high / step - 1e-9) * step
    decimals = max(-math.floor(math.log10(step) + 1e-9), 0)
    steps = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
    return Scale(low, high, {i * step: f"{i * step:.{decimals}f}" for i in steps})
