"""The command line. `commands` declares it and stays light; a command's work is imported as it runs."""

import atexit
import gc

from discourse_tui.tui.cli import process
from discourse_tui.tui.cli.commands import program


def main() -> None:
    # Loading the models makes many objects and little garbage, and exit needs no last collection.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    process.prepare_streams()
    with process.interruptible():
        program(prog_name="discourse-tui")
