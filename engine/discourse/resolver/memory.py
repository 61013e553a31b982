"""The phrases read so far, filed so that every look-back is bounded."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator

from discourse_tui.engine.discourse.resolver import events, names
from discourse_tui.engine.discourse.resolver.markable import Markable
from discourse_tui.engine.language import meaning

NEAR = 6
"""The lines within which a description, unlike a name, can still be understood."""
_KEPT, _RECENT = 6, 60

Proposals = Iterator[tuple[Markable, str]]
"""Possible antecedents, each with the rule that found it, in words for the reader."""


class Memory:
    def __init__(self, lead: int) -> None:
        self.lead = lead
        self.recent: deque[Markable] = deque(maxlen=_RECENT)
        """The latest phrases other than verbs."""
        self._first: dict[Hashable, Markable] = {}
        self._latest: defaultdict[Hashable, deque[Markable]] = defaultdict(lambda: deque(maxlen=_KEPT))

    def add(self, mention: Markable) -> None:
        if mention.form != "verb":
            self.recent.append(mention)
        for key in _keys(mention) if mention.determiner != "none" else ():
            self._latest[key].append(mention)
            # The mention that introduces a thing stays in mind, and the lead says more than the headline.
            if key not in self._first or self._first[key].line < mention.line == self.lead:
                self._first[key] = mention

    def under(self, keys: Iterable[Hashable], since: int = 0) -> list[Markable]:
        """The first and the latest phrases under each key, from line `since` on or from the lead."""
        found = (one for key in keys if key in self._first for one in (self._first[key], *self._latest[key]))
        return [one for one in dict.fromkeys(found) if one.line >= since or one.line == self.lead]


def _keys(mention: Markable) -> list[Hashable]:
    keys: list[Hashable] = [(mention.form, mention.word)]
    if events.is_story(mention):
        keys.append("story")
    if mention.members:
        keys.append("list")
    if mention.name:
        keys += [("variant", key) for key in names.keys(mention)]
    if mention.name or (mention.form == "nominal" and not mention.in_compound):
        keys += [("title", title) for title in mention.titles]
        keys += [("noun", noun) for noun in mention.nouns]
        keys += [("class", mention.semantics, bool(mention.name))]
        if not (mention.name and mention.semantics in ("person", "location")):
            keys += meaning.kinds(mention.word)
    return keys
