"""The phrases read so far, filed so that every look-back is bounded."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator

from discourse_tui.engine.discourse.resolver import events, names
from discourse_tui.engine.discourse.resolver.phrase import Phrase
from discourse_tui.engine.language import meaning

NEAR = 6
"""The lines within which a description, unlike a name, can still be understood."""
_KEPT, _RECENT = 6, 60

Proposals = Iterator[tuple[Phrase, str]]
"""Possible antecedents, each with the rule that found it, in words for the reader."""


class Memory:
    def __init__(self, lead: int) -> None:
        self.lead = lead
        self.recent: deque[Phrase] = deque(maxlen=_RECENT)
        """The latest phrases other than verbs."""
        self._first: dict[Hashable, Phrase] = {}
        self._latest: defaultdict[Hashable, deque[Phrase]] = defaultdict(lambda: deque(maxlen=_KEPT))

    def add(self, phrase: Phrase) -> None:
        if phrase.form != "verb":
            self.recent.append(phrase)
        for key in _keys(phrase) if phrase.determiner != "none" else ():
            self._latest[key].append(phrase)
            # The mention that introduces a thing stays in mind, and the lead says more than the headline.
            if key not in self._first or self._first[key].line < phrase.line == self.lead:
                self._first[key] = phrase

    def under(self, keys: Iterable[Hashable], since: int = 0) -> list[Phrase]:
        """The first and the latest phrases under each key, from line `since` on or from the lead."""
        found = (one for key in keys if key in self._first for one in (self._first[key], *self._latest[key]))
        return [one for one in dict.fromkeys(found) if one.line >= since or one.line == self.lead]


def _keys(phrase: Phrase) -> list[Hashable]:
    keys: list[Hashable] = [(phrase.form, phrase.word)]
    if events.is_story(phrase):
        keys.append("story")
    if phrase.members:
        keys.append("list")
    if phrase.name:
        keys += [("variant", key) for key in names.keys(phrase)]
    if phrase.name or (phrase.form == "nominal" and not phrase.in_compound):
        keys += [("title", title) for title in phrase.titles]
        keys += [("noun", noun) for noun in phrase.nouns]
        keys += [("class", phrase.semantics, bool(phrase.name))]
        if not (phrase.name and phrase.semantics in ("person", "location")):
            keys += meaning.kinds(phrase.word)
    return keys
