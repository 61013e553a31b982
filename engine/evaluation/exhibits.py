"""Tables and figures as plain values, which the app, the commands and the report each draw their own way."""

from dataclasses import asdict, dataclass
from typing import NamedTuple

Cell = str | int | float | None
"""None is a figure that could not be computed, and is never shown as 0."""


class Column(NamedTuple):
    key: str
    """Its name in JSON and CSV."""
    label: str
    form: str = ""
    """How its numbers are formatted; empty for text."""

    def text(self, cell: Cell) -> str:
        if cell is None:
            return "–" if self.form else ""
        return format(cell, self.form).replace("-", "−") if self.form else format(cell)


@dataclass(frozen=True)
class Table:
    title: str
    caption: str
    columns: tuple[Column, ...]
    rows: tuple[tuple[Cell, ...], ...]
    notes: tuple[str, ...] = ()
    """What a reader must know before quoting its figures."""

    def records(self) -> list[dict[str, Cell]]:
        return [dict(zip((column.key for column in self.columns), row, strict=True)) for row in self.rows]

    def shown(self) -> tuple[list[Column], list[list[str]]]:
        """The columns that have something to show, and each row's text in them."""
        kept = [i for i, column in enumerate(self.columns) if column.form or any(row[i] for row in self.rows)]
        return [self.columns[i] for i in kept], [
            [self.columns[i].text(row[i]) for i in kept] for row in self.rows
        ]

    def as_dict(self) -> dict[str, object]:
        return {"title": self.title, "caption": self.caption, "rows": self.records(), "notes": [*self.notes]}


@dataclass(frozen=True)
class Axis:
    label: str
    low: float | None = None
    high: float | None = None
    """None leaves that end to the data."""


@dataclass(frozen=True)
class Series:
    """One with a single point marks a place on the others."""

    name: str
    x: tuple[float, ...]
    y: tuple[float, ...]
    spread: tuple[float, ...] = ()
    """A standard deviation for each y, or none."""


@dataclass(frozen=True)
class Figure:
    title: str
    caption: str
    x: Axis
    y: Axis
    series: tuple[Series, ...]
    notes: tuple[str, ...] = ()

    def records(self) -> list[dict[str, Cell]]:
        """A row for each point."""
        return [
            {"series": one.name, "x": x, "y": y, "spread": one.spread[i] if one.spread else None}
            for one in self.series
            for i, (x, y) in enumerate(zip(one.x, one.y, strict=True))
        ]

    def as_dict(self) -> dict[str, object]:
        return asdict(self)


@dataclass(frozen=True)
class Missing:
    """Stands for a table or figure that these topics or this setting cannot give."""

    title: str
    caption: str
    """Why not."""

    def records(self) -> list[dict[str, Cell]]:
        return []

    def as_dict(self) -> dict[str, object]:
        return {"title": self.title, "unavailable": self.caption}


Exhibit = Table | Figure | Missing
