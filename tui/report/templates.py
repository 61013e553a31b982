"""The Jinja environment of the page and of the figures."""

import re
from pathlib import Path

import jinja2

from discourse_tui.engine.evaluation.citations import citations
from discourse_tui.engine.evaluation.exhibits import Figure, Table
from discourse_tui.engine.evaluation.verdicts import tally
from discourse_tui.engine.formats.text import counted, hypothesis_name
from discourse_tui.tui.report import charts, topics

# The folders of an absolute path in a message, where ": " ends the list of places and ", " parts them.
_FOLDERS = re.compile(r"(?<![^ (])(?:[A-Za-z]:)?[\\/](?=\S)(?:(?!: |, (?:[A-Za-z]:)?[\\/]).)*[\\/]")


def fill(template: str, /, **values: object) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        chart=charts.chart, pens=charts.PENS, counted=counted, shades=topics.SHADES, named=hypothesis_name
    )
    # Messages name files in full, and the folders may hold the user's name.
    environment.filters["without_folders"] = lambda message: _FOLDERS.sub("", message)
    environment.globals.update(citations=citations, tally=tally)
    environment.tests.update(
        table=lambda exhibit: isinstance(exhibit, Table), figure=lambda exhibit: isinstance(exhibit, Figure)
    )
    return environment.get_template(template).render(values)
