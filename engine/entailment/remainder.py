"""Takes from a hypothesis the phrases that a passage does not say, to ask whether the rest is true."""

from collections.abc import Iterator

from discourse_tui.engine.entailment.hypothesis_coverage import HypothesisCoverage
from discourse_tui.models.syntax import Parse, Token

_SEPARABLE = frozenset("prep advcl relcl acl appos npadvmod advmod amod compound nummod agent conj".split())


def doubtful_parts(coverage: HypothesisCoverage, said: set[int]) -> list[tuple[str, str]]:
    """Each phrase that could go and is mostly unsaid, with the hypothesis without it; most unsaid first."""
    hypothesis, found = coverage.hypothesis, []
    for tokens in _separable(hypothesis.parse):
        words = {number for number, word in enumerate(hypothesis.words) if word in tokens}
        unsaid = coverage.weight(words - said)
        if 3 * unsaid > coverage.weight(words):
            found.append((-unsaid, len(tokens), _cut(hypothesis.parse, tokens)))
    return list(dict.fromkeys(cut for *_, cut in sorted(found)))


def _separable(parse: Parse) -> Iterator[list[Token]]:
    return (parse.subtree(token) for token in parse.tokens if token.dep in _SEPARABLE)


def _cut(parse: Parse, tokens: list[Token]) -> tuple[str, str]:
    first, last = tokens[0].i, tokens[-1].i
    last -= last > first and parse.tokens[last].text in ".,"
    phrase = parse.words(first, last + 1)
    while first and (parse.tokens[first - 1].dep == "cc" or parse.tokens[first - 1].text == ","):
        first -= 1
    before, after = parse.text[: parse.tokens[first].start].rstrip(), parse.text[parse.tokens[last].end :]
    if not before or parse.tokens[first].text == ",":
        after = after.removeprefix(",")
    rest = (before + after).strip()
    return phrase, rest[:1].upper() + rest[1:]
