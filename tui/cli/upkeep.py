"""`setup` and `cache`."""

from collections.abc import Collection

from rich.filesize import decimal

from discourse_tui.engine import resources
from discourse_tui.engine.errors import InputError
from discourse_tui.engine.formats import clean
from discourse_tui.engine.resources import cache
from discourse_tui.tui.cli import terminal
from discourse_tui.tui.cli.progress import shown_progress


def setup(without: Collection[str]) -> None:
    for name in resources.RESOURCES:
        if name not in without:
            with shown_progress() as progress:
                resources.fetch(name, progress)
            terminal.show(f"The {name} model is ready.")


def show_cache() -> None:
    used = f"{decimal(cache.size())} of at most {decimal(cache.SIZE_CAP)}"
    terminal.show(f"{used}, in {clean(str(cache.folder()))}", wrap=False)


def clear_cache() -> None:
    before = cache.size()
    cache.clear()
    if left := cache.size():
        raise InputError(
            f"{decimal(left)} is left; the folder is read-only, or another run is using it", cache.folder()
        )
    terminal.show(f"Freed {decimal(before)}. The downloaded models are kept.")
