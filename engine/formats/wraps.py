"""Whether a hyphen at the end of a line belongs to its word."""

import re

from discourse_tui.models.frequencies import idf

# On the scale of `idf`.
_EVERYDAY, _COMMON, _RARE, _MUCH_RARER = 0.5, 0.6, 0.62, 0.25
_PREFIXES = ("anti", "co", "ex", "mid", "non", "self")
_WORD = re.compile(r"\w+(?:-\w+)*")


def words_of(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(text.lower()))


def is_one_word(left: str, right: str, elsewhere: frozenset[str]) -> bool:
    """For `com-` and `pany`, but not `well-` and `known`. How the text spells it `elsewhere` comes first."""
    joined = f"{left}{right}".lower()
    if len(left) < 2 or not joined.isalpha() or (right[0].isupper() and not left.isupper()):
        return False
    if joined in elsewhere or f"{left}-{right}".lower() in elsewhere:
        return joined in elsewhere
    if left.lower() in _PREFIXES and idf(right) < _COMMON:
        return idf(joined) < _EVERYDAY
    rarer_part = max(idf(left), idf(right))
    return idf(joined) < _COMMON or rarer_part > _RARE or idf(joined) < rarer_part + _MUCH_RARER
