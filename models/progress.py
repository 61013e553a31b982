"""How slow work reports to whoever is waiting for it."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with the stage's name, the steps done and the steps in all. It may raise to cancel the work."""


def silent(stage: str, done: int, total: int) -> None:
    """The `Progress` that reports to no one."""
