"""The sample topics that ship with the package, and `samples`."""

from pathlib import Path

from discourse_tui.engine.formats import clean, write_file
from discourse_tui.engine.formats.files import SAMPLES
from discourse_tui.engine.formats.output import make_folder
from discourse_tui.tui.cli import terminal


def paths(pattern: str = "*.xml") -> list[Path]:
    return sorted(SAMPLES.glob(pattern), key=lambda path: (path.name != "topic.xml", path.name))


def copy(folder: Path) -> None:
    for sample in [*paths(), *filter(Path.is_file, paths("summary/**/*"))]:
        target, content = folder / sample.relative_to(SAMPLES), sample.read_bytes()
        make_folder(target.parent)
        if not target.exists():
            write_file(target, content)
        elif not target.is_file() or target.read_bytes() != content:
            terminal.tell(
                "warning", f"{target} differs from the sample and is kept; move it for a fresh copy"
            )
            continue
        terminal.show(clean(str(target)), wrap=False)
