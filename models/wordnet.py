"""WordNet 3.0's relations, from the compact lexicon in `data/`. Words are lower-case lemmas."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

LEXICON = Path(__file__).parent / "data" / "wordnet.npz"

_NOUNS = """Tops act animal artifact attribute body cognition communication event feeling food group location
motive object person phenomenon plant possession process quantity relation shape state substance time"""
_VERBS = """body change cognition communication competition consumption contact creation emotion motion
perception possession social stative weather"""
CATEGORIES = (
    "adj.all",
    "adj.pert",
    "adv.all",
    *(f"noun.{name}" for name in _NOUNS.split()),
    *(f"verb.{name}" for name in _VERBS.split()),
    "adj.ppl",
)
"""WordNet's lexicographer files, in the order of their numbers."""

_PART_OF_SPEECH = {"NOUN": "noun", "PROPN": "noun", "VERB": "verb", "AUX": "verb", "ADJ": "adj", "ADV": "adv"}
# Rare senses and distant hypernyms match nearly anything.
_COMMON_SENSES = 3
_HYPERNYM_STEPS = 2


@cache
def _array(name: str) -> NDArray[np.int32]:
    with np.load(LEXICON) as lexicon:
        array: NDArray[np.int32] = lexicon[name]
    return array


@cache
def _ends(table: str) -> NDArray[np.int64]:
    return np.concatenate([[0], np.cumsum(_array(f"{table}_sizes"), dtype=np.int64)])


def _row(table: str, number: int) -> list[int]:
    ends = _ends(table)
    row: list[int] = _array(table)[ends[number] : ends[number + 1]].tolist()
    return row


@cache
def _names() -> list[str]:
    return _array("names").tobytes().decode().split("\n")


@cache
def _numbers() -> dict[str, int]:
    return {name: number for number, name in enumerate(_names())}


def _of_word(table: str, word: str) -> list[int]:
    number = _numbers().get(word)
    return [] if number is None else _row(table, number)


@lru_cache(maxsize=50_000)
def senses(word: str, pos: str = "NOUN") -> tuple[int, ...]:
    """Its synsets under a universal part of speech, most frequent first."""
    prefix = _PART_OF_SPEECH.get(pos, "none")
    return tuple(sense for sense in _of_word("senses", word) if category(sense).startswith(prefix))


def category(sense: int) -> str:
    """Such as `noun.person`."""
    return CATEGORIES[int(_array("category")[sense])]


def is_instance(sense: int) -> bool:
    """Whether it is one named thing, such as London."""
    return bool(_array("instance")[sense])


def words(sense: int) -> list[str]:
    return [_names()[number] for number in _row("words", sense)]


def hypernyms(sense: int) -> list[int]:
    return _row("hypernyms", sense)


def wholes(sense: int) -> list[int]:
    """What it is a part or a member of."""
    return _row("wholes", sense)


@lru_cache(maxsize=50_000)
def ancestors(sense: int) -> frozenset[int]:
    """Itself and all its hypernyms."""
    found = [sense]
    for member in found:
        found.extend(above for above in hypernyms(member) if above not in found)
    return frozenset(found)


def derivations(word: str) -> list[str]:
    """Words of the same root ("withdraw", "withdrawal") and what an adjective pertains to."""
    return [_names()[number] for number in _of_word("derivations", word)]


def antonyms(word: str) -> list[str]:
    return [_names()[number] for number in _of_word("antonyms", word)]


@lru_cache(maxsize=50_000)
def entailed(word: str, pos: str) -> dict[str, str]:
    """The words that this one entails, each with the name of the relation."""
    level = list(senses(word, pos)[:_COMMON_SENSES])
    found = dict.fromkeys(derivations(word), "derivation")
    reached = [
        ("synonym", level),
        ("entailment", [s for sense in level for s in _row("consequences", sense)]),
    ]
    for _ in range(_HYPERNYM_STEPS):
        level = [above for sense in level for above in hypernyms(sense)]
        reached.append(("hypernym", level))
    for relation, members in reached:
        for sense in members:
            for other in words(sense):
                found.setdefault(other, relation)
    found.pop(word, None)
    return found
