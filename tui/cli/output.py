"""Where a command's tables and figures go, and in what format."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import click
from rich.console import Group, RenderableType

from discourse_tui.engine import formats
from discourse_tui.engine.evaluation.exhibits import Exhibit, Figure, Missing
from discourse_tui.engine.formats.output import make_folder
from discourse_tui.tui import plots
from discourse_tui.tui.cli import terminal
from discourse_tui.tui.cli.options import EXPORT_SUFFIXES
from discourse_tui.tui.cli.request import Request

_BY_SUFFIX = {suffix: form for form, suffix in EXPORT_SUFFIXES.items()} | {".json": "json"}
_WIDEST_PLOT = 100


@dataclass(frozen=True)
class Output:
    request: Request
    form: str | None = "table"
    """None is every format that suits, for a folder."""
    file: Path | None = None
    folder: Path | None = None

    @classmethod
    def of(cls, request: Request, form: str | None, as_json: bool, target: str | None = None) -> Self:
        """Refuses now what could not be written after the work."""
        if as_json and form not in (None, "json"):
            raise click.UsageError(f"--json and --format {form} ask for two formats; keep one")
        form = "json" if as_json else form
        if target is None:
            return cls(request, form or "table")
        if not names_a_folder(target):
            formats.check_writable(target, inputs=request.files_read)
            return cls(request, form or _BY_SUFFIX.get(Path(target).suffix.lower(), "table"), Path(target))
        if form and form not in EXPORT_SUFFIXES:
            raise click.UsageError(f"the format {form} makes one file; give -o FILE")
        make_folder(Path(target))
        return cls(request, form, folder=Path(target))

    @property
    def is_screen(self) -> bool:
        return self.form == "table" and not self.file

    def check_figures(self, figures: Mapping[str, bool]) -> None:
        """`figures` says of each thing that will be written whether it is a figure."""
        if self.form != "svg":
            return
        if tables := [name for name in figures if not figures[name]]:
            raise click.UsageError(f"{tables[0]} is a table, and SVG is for figures; choose another --format")
        if len(figures) > 1 and not self.folder:
            raise click.UsageError("an SVG file holds one figure; give -o FOLDER/, or --only NAME")

    def write(
        self, exhibits: Mapping[str, Exhibit], record: object, shown: RenderableType | None = None
    ) -> None:
        """`record` is the JSON, and `shown` what people see if that is not just the exhibits."""
        if self.form == "json":
            self._put(json.dumps(record, indent=2) + "\n", self.file)
        elif self.form != "table":
            self._export(exhibits)
        elif self.file:
            self._put(terminal.plain(shown or drawn(*exhibits.values()), _WIDEST_PLOT), self.file)
        else:
            terminal.show(shown or drawn(*exhibits.values()))

    def _export(self, exhibits: Mapping[str, Exhibit]) -> None:
        from discourse_tui.tui.report import export

        if self.folder:
            for name, exhibit in exhibits.items():
                for form in _forms_of(exhibit):
                    if self.form in (None, form):
                        self._put(
                            export.text({name: exhibit}, form), self.folder / (name + EXPORT_SUFFIXES[form])
                        )
        elif self.form:
            self._put(export.text(exhibits, self.form), self.file)
        # Markdown and LaTeX show the notes themselves.
        notes = (note for one in exhibits.values() if not isinstance(one, Missing) for note in one.notes)
        for note in dict.fromkeys(notes) if self.form in ("csv", "svg") else ():
            terminal.tell("note", note)
        for missing in (one for one in exhibits.values() if isinstance(one, Missing)):
            terminal.tell("note", f"{missing.title}. {missing.caption}")

    def _put(self, text: str, path: Path | None) -> None:
        terminal.put(text, path, self.request.files_read)
        if path:
            terminal.tell("note", f"wrote {path}")


def drawn(*exhibits: Exhibit) -> Group:
    width = min(terminal.console().width, _WIDEST_PLOT)
    parts: list[RenderableType] = [part for one in exhibits for part in ("", plots.show(one, width))]
    return Group(*parts[1:])


def names_a_folder(target: str) -> bool:
    return Path(target).is_dir() or target.endswith(("/", os.sep))


def _forms_of(exhibit: Exhibit) -> list[str]:
    if isinstance(exhibit, Missing):
        return []
    return [form for form in EXPORT_SUFFIXES if form != "svg" or isinstance(exhibit, Figure)]
