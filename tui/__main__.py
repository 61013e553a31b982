"""`python -m discourse_tui.tui`."""

from discourse_tui.tui.cli import main

if __name__ == "__main__":
    main()
