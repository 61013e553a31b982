"""Reads the English word lists in `data/`."""

import tomllib
from pathlib import Path


class WordLists:
    def __init__(self, name: str) -> None:
        self._lists = tomllib.loads((Path(__file__).parent / "data" / f"{name}.toml").read_text("utf-8"))

    def ordered(self, name: str) -> list[str]:
        return _words(self._lists[name])

    def words(self, name: str) -> frozenset[str]:
        return frozenset(self.ordered(name))

    def rows(self, *names: str) -> list[frozenset[str]]:
        return [frozenset(_words(row)) for name in names for row in self._lists[name]]

    def table(self, name: str) -> dict[str, frozenset[str]]:
        """The words under each key."""
        return {key: frozenset(_words(words)) for key, words in self._lists[name].items()}

    def keys(self, name: str) -> dict[str, str]:
        """The key that each word is under."""
        return {word: key for key, words in self._lists[name].items() for word in _words(words)}


def _words(text: str) -> list[str]:
    return [word.replace("_", " ") for word in text.split()]
