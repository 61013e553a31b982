"""`setup` and `cache`."""

from collections.abc import Collection

from rich.filesize import decimal

from discourse_tui.engine import COMPONENTS, Settings, resources
from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.formats import clean
from discourse_tui.tui.cli import terminal
from discourse_tui.tui.cli.progress import shown_progress


def setup(without: Collection[str]) -> None:
    wanted = Settings().off(*without)
    for name in resources.RESOURCES:
        if name in wanted or name not in COMPONENTS:
            with shown_progress() as progress:
                resources.fetch(name, progress)
            terminal.show(f"The {name} model is ready.")


def show_cache() -> None:
    used = f"{decimal(resources.cache.size())} of at most {decimal(resources.cache.SIZE_CAP)}"
    terminal.show(f"{used}, in {clean(str(resources.cache.folder()))}", wrap=False)


def clear_cache() -> None:
    before = resources.cache.size()
    resources.cache.clear()
    if left := resources.cache.size():
        raise InputError(
            f"{decimal(left)} is left; the folder is read-only, or another run is using it",
            resources.cache.folder(),
        )
    terminal.show(f"Freed {decimal(before)}. The downloaded models are kept.")
