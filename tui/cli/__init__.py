"""The command line. `commands` declares it and stays light; a command's work is imported as it runs."""

from discourse_tui.tui.cli import process
from discourse_tui.tui.cli.commands import program


def main() -> None:
    process.prepare_streams()
    with process.interruptible():
        program(prog_name="discourse-tui")
