"""Hypotheses made by rule from a sentence: near copies, and the small slips that make a copy false.

Labelled hypotheses are paraphrases. Summaries often keep the text's own words, and change one of them.
"""

import random
import re
from collections.abc import Iterator

from discourse_tui.engine.language.words import is_negation
from discourse_tui.models.syntax import Parse, Token

Variation = tuple[str, str]
"""A hypothesis, and the initials of the labels that it may have."""

_HEDGES = frozenset(
    "about around nearly almost over under than least most up some roughly approximately within between "
    "if unless per each every may must shall".split()
)
_UNITS = [
    ["seconds", "minutes", "hours", "days", "weeks", "months", "years"],
    ["metres", "kilometres", "miles", "feet"],
    ["mg", "grams", "kg", "tonnes"],
    ["thousand", "million", "billion"],
    ["$", "€", "£"],
]


def variations(parse: Parse, rng: random.Random) -> list[Variation]:
    if parse.text.endswith("?") or not 5 <= len(parse.tokens) <= 40:
        return []
    return [(parse.text, "e"), *_shortened(parse), *_numbers(parse, rng), *_swapped(parse)]


def _shortened(parse: Parse) -> Iterator[Variation]:
    """A plainly asserted sentence holds without a place or time after its verb."""
    root = next(token for token in parse.tokens if token.head == token.i)
    if root.pos == "VERB" and not any(is_negation(t) or t.lower in _HEDGES for t in parse.tokens):
        for token in parse.children(root, "prep", "npadvmod"):
            if token.i > root.i + 1 and (
                token.dep == "npadvmod" or token.lower in ("in", "on", "at", "after")
            ):
                cut = parse.subtree(token)
                yield parse.text[: cut[0].start].rstrip(" ,") + parse.text[cut[-1].end :], "e"


def _numbers(parse: Parse, rng: random.Random) -> Iterator[Variation]:
    if any(is_negation(token) or token.lower in _HEDGES for token in parse.tokens):
        return
    for token in parse.tokens:
        for units in (units for units in _UNITS if token.text in units):
            if any(near.pos == "NUM" for near in parse.tokens[max(token.i - 1, 0) : token.i + 2]):
                yield _with(parse, token, rng.choice([one for one in units if one != token.text])), "c"
        counts = token.dep == "nummod" and token.head > token.i and token.entity in ("CARDINAL", "QUANTITY")
        alone = parse.text[token.start - 1 : token.start] == " " == parse.text[token.end : token.end + 1]
        if counts and alone and re.fullmatch(r"[1-9][\d,]*\d", token.text):
            yield from _bounds(parse, token, rng)


def _bounds(parse: Parse, token: Token, rng: random.Random) -> Iterator[Variation]:
    number = int(token.text.replace(",", ""))
    step = 10 ** (len(str(number)) - 1) // rng.choice([1, 1, 2])
    lower, upper = (number - 1) // step * step, (number // step + 1) * step
    yield _with(parse, token, f"{number + rng.choice([-1, 1]) * rng.randint(1, step - 1):,}"), "c"
    if lower and parse.tokens[token.i - 1].pos in ("VERB", "ADP", "AUX"):
        above = rng.choice(["more than", "more than", "over", "at least"])
        below = rng.choice(["fewer than", "less than", "under", "no more than"])
        for words, label in (
            (f"{above} {lower:,}", "e"),
            (f"{below} {upper:,}", "e"),
            (f"between {lower:,} and {upper:,}", "e"),
            (f"{above} {upper:,}", "c"),
            (f"{below} {lower:,}", "c"),
            (f"between {upper:,} and {upper + step:,}", "c"),
        ):
            yield _with(parse, token, words), label


def _swapped(parse: Parse) -> Iterator[Variation]:
    """A named subject and a named object change places."""
    for verb in parse.tokens:
        pair = [t for t in parse.children(verb, "nsubj", "dobj") if t.pos == "PROPN"]
        if len(pair) == 2 and verb.lemma not in ("meet", "marry", "join", "face", "play", "divorce"):
            (a, b), (c, d) = ((one[0].start, one[-1].end) for one in map(parse.subtree, pair))
            text = parse.text
            if b < c and "," not in text[a:d]:
                yield text[:a] + text[c:d] + text[b:c] + text[a:b] + text[d:], "nc"


def _with(parse: Parse, token: Token, words: str) -> str:
    return parse.text[: token.start] + words + parse.text[token.end :]
