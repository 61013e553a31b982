"""A global term, with the counts that rank it."""

from dataclasses import dataclass

BONUSES = {"title": 2, "name": 1, "location": 4}


@dataclass(frozen=True)
class GlobalTerm:
    text: str
    line: int
    tokens: tuple[int, ...]
    """Its first full occurrence."""
    count: int
    bonuses: tuple[str, ...]
    """Keys of `BONUSES`."""
    idf: float

    @property
    def tf(self) -> int:
        return self.count + sum(BONUSES[bonus] for bonus in self.bonuses)

    @property
    def tf_idf(self) -> float:
        return self.tf * self.idf
