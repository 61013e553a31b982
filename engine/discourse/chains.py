"""Mentions joined into chains, and the chain's most explicit mention."""

from collections import defaultdict
from collections.abc import Iterable

from discourse_tui.engine.core.references import Link, Mention, References
from discourse_tui.engine.language.lexicon import DETERMINERS
from discourse_tui.engine.language.news import SHELL_NOUNS

_FORMS = {"pronoun": 0, "verb": 1, "nominal": 2, "name": 3}
_ENOUGH_WORDS = 6


class Partition:
    """Union-find."""

    def __init__(self) -> None:
        self._parents: dict[int, int] = {}

    def find(self, member: int) -> int:
        root = member
        while root in self._parents:
            root = self._parents[root]
        while member != root:
            self._parents[member], member = root, self._parents[member]
        return root

    def join(self, member: int, other: int) -> None:
        """The root of `other` stays the root."""
        if self.find(member) != self.find(other):
            self._parents[self.find(member)] = self.find(other)


def chains_of(links: Iterable[Link]) -> tuple[tuple[int, ...], ...]:
    partition, members = Partition(), set()
    for link in links:
        if link.relation == "identity":
            partition.join(link.anaphor, link.antecedent)
            members |= {link.anaphor, link.antecedent}
    chains = defaultdict(list)
    for member in sorted(members):
        chains[partition.find(member)].append(member)
    return tuple(map(tuple, chains.values()))


def most_explicit(references: References, mention: int) -> int:
    """The mention of its chain that says best what is meant; itself if it is in none."""
    chain = references.chain_of.get(mention, (mention,))
    return max(chain, key=lambda member: _explicitness(references.mentions[member]))


def _explicitness(mention: Mention) -> tuple[int, int, int]:
    core = [word for word in mention.core.split() if word.lower() not in DETERMINERS]
    form = _FORMS[mention.form]
    if mention.form == "nominal" and core == mention.text.split()[-1:] and core[0] in SHELL_NOUNS:
        form = _FORMS["pronoun"]  # "the move" says less than the verb it stands for
    named = sum(not word.islower() for word in core)
    said = len(core) + (len(mention.text.split()) > len(mention.core.split()))
    if mention.form == "name":
        return form, min(named, _ENOUGH_WORDS), -said
    return form, min(said, _ENOUGH_WORDS), named
