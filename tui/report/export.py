"""Tables as Markdown, LaTeX and CSV, and figures as SVG, to go into a paper or a spreadsheet."""

import re
from collections.abc import Callable, Mapping

from tabulate import tabulate

from discourse_tui.engine import formats
from discourse_tui.engine.evaluation.exhibits import Column, Exhibit, Figure, Table
from discourse_tui.tui.report.templates import fill

_MARKDOWN_SYNTAX = re.compile(r"[\\`*_\[\]<>|&~$]|^[#=-]|^\+(?!\d)")
_LIST_NUMBER = re.compile(r"^\d+(?=[.)](?!\S))")
_LATEX = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    # After the \\ that ends a row, [ and * would be read as its arguments.
    | {character: f"{{{character}}}" for character in "[]*"}
    | {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}", "`": r"\`{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "−": "$-$"}
)


def text(exhibits: Mapping[str, Exhibit], form: str) -> str:
    """`form` is `markdown`, `latex` or `csv`, in which a figure is its points, or `svg` for one figure."""
    if form == "svg":
        (figure,) = exhibits.values()
        return fill("figure.svg.j2", figure=figure)
    if form == "csv":
        return _csv(exhibits)
    return "\n".join(map(_markdown if form == "markdown" else _latex, map(_as_table, exhibits.values())))


def _csv(exhibits: Mapping[str, Exhibit]) -> str:
    """Several tables make one, with a first column that says which a row is from."""
    several = len(exhibits) > 1
    return formats.csv(
        {"table": name, **record} if several else record
        for name, exhibit in exhibits.items()
        for record in exhibit.records()
    )


def _as_table(exhibit: Exhibit) -> Table:
    if isinstance(exhibit, Table):
        return exhibit
    if not isinstance(exhibit, Figure):
        return Table(exhibit.title, exhibit.caption, (), ())
    columns = [
        Column("series", "Series"),
        Column("x", exhibit.x.label, ".4g"),
        Column("y", exhibit.y.label, ".1f"),
    ]
    columns += [Column("spread", "SD", ".1f")] * any(series.spread for series in exhibit.series)
    rows = tuple(tuple(record[column.key] for column in columns) for record in exhibit.records())
    return Table(exhibit.title, exhibit.caption, tuple(columns), rows, exhibit.notes)


def _markdown(table: Table) -> str:
    def escaped(text: str) -> str:
        return _LIST_NUMBER.sub(r"\g<0>\\", _MARKDOWN_SYNTAX.sub(r"\\\g<0>", formats.clean(text)))

    heading = f"**{escaped(table.title)}.** {escaped(table.caption)}"
    return (
        "\n\n".join(filter(None, [heading, _grid(table, "pipe", escaped), *map(escaped, table.notes)])) + "\n"
    )


def _latex(table: Table) -> str:
    def escaped(text: str) -> str:
        return re.sub("-(?=-)", "-{}", formats.clean(text).translate(_LATEX))

    caption = escaped(" ".join([f"{table.title}.", table.caption, *table.notes]))
    lines = [r"\begin{table}", r"\centering", _grid(table, "latex_raw", escaped), rf"\caption{{{caption}}}"]
    return "\n".join([*filter(None, lines), r"\end{table}", ""])


def _grid(table: Table, style: str, escaped: Callable[[str], str]) -> str:
    columns, rows = table.shown()
    if not rows:
        return ""
    return tabulate(
        [list(map(escaped, row)) for row in rows],
        [escaped(column.label) for column in columns],
        tablefmt=style,
        colalign=["right" if column.form else "left" for column in columns],
        disable_numparse=True,
    )
