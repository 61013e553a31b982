"""Scrolls through blocks of lines without knowing the height of any that is far away."""

from collections.abc import Callable

from textual.strip import Strip

_MARGIN = 2


class Viewport:
    def __init__(self) -> None:
        self._block = self._skipped = 0
        """The first block on screen, and how many of its lines are above the top."""
        self.show(0, lambda _: [], 0)

    def show(self, count: int, draw: Callable[[int], list[Strip]], height: int) -> None:
        self._count, self._draw, self._height = count, draw, height
        self._block = max(min(self._block, count - 1), 0)

    def starts_by(self, block: int) -> bool:
        return (self._block, self._skipped) <= (block, 1 if block else 0)

    def roll(self, lines: int) -> None:
        self._skipped += lines
        while self._skipped < 0 and self._block > 0:
            self._block -= 1
            self._skipped += len(self._draw(self._block))
        while self._block < self._count - 1 and self._skipped >= len(self._draw(self._block)):
            self._skipped -= len(self._draw(self._block))
            self._block += 1
        self._skipped = max(self._skipped, 0)

    def reveal(self, block: int, *, with_previous: bool) -> None:
        """By the least scroll that leaves a margin. A block that is far off comes a third of the way down."""
        spare = max(self._height - len(self._draw(block)), 0)
        below = min(_MARGIN, spare // 2)
        above = min(len(self._draw(block - 1)), spare) if with_previous else below
        y = self._distance(block)
        if y is None:
            y = above - 1 if with_previous and block > 1 else spare // 3
        self._block, self._skipped = block, 0
        self.roll(-max(min(y, spare - below), above))

    def lines(self) -> list[Strip]:
        lines = self._from_top()
        if len(lines) < self._height:
            self.roll(len(lines) - self._height)
            lines = self._from_top()
        return lines[: self._height]

    def _from_top(self) -> list[Strip]:
        lines: list[Strip] = []
        for block in range(self._block, self._count):
            lines += self._draw(block)
            if len(lines) - self._skipped > self._height:
                break
        return lines[self._skipped :]

    def _distance(self, block: int) -> int | None:
        """From the top of the screen, for a block that is on it or just off it."""
        if block < self._block:
            return -1 if block >= self._block - 2 else None
        y = -self._skipped
        for passed in range(self._block, block):
            if y > self._height + _MARGIN:
                return None
            y += len(self._draw(passed))
        return y
