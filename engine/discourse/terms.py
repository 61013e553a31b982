"""Global terms: what a document takes as known throughout (Mirkin et al., 5.2)."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from discourse_tui.engine.core.settings import GLOBAL_TERM_COUNTS
from discourse_tui.engine.core.terms import BONUSES, GlobalTerm
from discourse_tui.engine.language.words import NAME_ENTITIES, PLACE_ENTITIES, TIME_ENTITIES, content
from discourse_tui.models import frequencies
from discourse_tui.models.syntax import Parse, Token


def global_terms(parses: Sequence[Parse], *, headline: bool) -> tuple[GlobalTerm, ...]:
    """The document's best terms, as many as the largest n."""
    occurrences: dict[tuple[str, ...], list[tuple[int, list[Token]]]] = defaultdict(list)
    for line, parse in enumerate(parses):
        for phrase in _phrases(parse):
            occurrences[tuple(token.lemma for token in phrase)].append((line, phrase))
    # "Lam" counts towards "Carrie Lam".
    for key in [
        key for key, found in occurrences.items() if len(key) > 1 and found[0][1][0].entity == "PERSON"
    ]:
        occurrences[key] += occurrences.pop(key[-1:], [])

    terms = []
    for key, found in occurrences.items():
        # Headlines capitalise and abbreviate, so the body has the better spelling.
        line, phrase = next(
            (one for one in found if one[0] >= headline and len(one[1]) == len(key)), found[0]
        )
        applies = {
            "title": headline and any(line == 0 for line, _ in found),
            "name": phrase[-1].pos == "PROPN",
            "location": 2 * sum(tokens[-1].entity in PLACE_ENTITIES for _, tokens in found) > len(found),
        }
        terms.append(
            GlobalTerm(
                text=parses[line].words(phrase[0].i, phrase[-1].i + 1),
                line=line,
                tokens=tuple(token.i for token in phrase),
                count=len(found),
                bonuses=tuple(bonus for bonus in BONUSES if applies[bonus]),
                idf=max(map(frequencies.idf, key)),
            )
        )
    return tuple(sorted(terms, key=lambda term: -term.tf_idf)[: max(GLOBAL_TERM_COUNTS)])


def _phrases(parse: Parse) -> Iterator[list[Token]]:
    """Whole names, and the nouns outside them."""
    runs: list[list[Token]] = []
    for token in parse.tokens:
        if runs and token.entity in NAME_ENTITIES and not token.opens_entity:
            runs[-1].append(token)
        else:
            runs.append([token])
    for words in map(content, runs):
        if words and words[-1].pos in ("NOUN", "PROPN") and words[-1].entity not in TIME_ENTITIES:
            yield words
