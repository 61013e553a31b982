"""The phrases that a reader has in mind, and which of them a bridge would lead to."""

from collections import Counter, deque
from collections.abc import Callable, Sequence

from discourse_tui.engine.discourse.resolver import events, names
from discourse_tui.engine.discourse.resolver.phrase import Phrase
from discourse_tui.engine.language import closed_classes as words
from discourse_tui.engine.language import news

_RECENT = 40
_LEAD_BONUS = 0.5
_FADING = 0.85
"""What is left of an anchor's salience one sentence later."""
_VERB_WEIGHT = 0.3
"""A noun names an event better than a verb does."""
_LOCATIVE = words.listed("in at near across into off outside throughout around")


class Anchors:
    """Is shown a document's phrases in order, and keeps those of the opening and the latest."""

    def __init__(self, lines: Sequence[Sequence[Phrase]], lead: int) -> None:
        self._lead = lead
        phrases = [phrase for line in lines for phrase in line]
        self._counts = Counter(phrase.word for phrase in phrases)
        settings = Counter(p.word for p in phrases if p.name and p.semantics == "location" and _is_setting(p))
        most = max(settings.values(), default=0)
        self._settings = {word for word, count in settings.items() if 2 * count > most}
        self._opening: list[Phrase] = []
        self._recent: deque[Phrase] = deque(maxlen=_RECENT)
        self._dateline: Phrase | None = None
        self._dated: set[str] = set()
        self._named: set[str] = set()

    def see(self, phrase: Phrase) -> None:
        opens = phrase.line <= self._lead and len(self._opening) < _RECENT
        # Past the opening, "attacked" and "collapsed" are mostly figures of speech or other stories.
        if phrase.form != "verb" or (opens and events.is_story(phrase)):
            (self._opening if opens else self._recent).append(phrase)
        if 0 < phrase.line < self._lead and phrase.word in words.MONTHS:
            self._dateline = phrase
        if phrase.name and phrase.line:
            self._named.add(names.canonical(phrase))

    def best(self, phrase: Phrase, fits: Callable[[Phrase], bool]) -> Phrase | None:
        """The most salient phrase that fits, and that `phrase` does not already mention."""

        def salience(other: Phrase) -> float:
            presence = _FADING ** (phrase.line - other.line) + _LEAD_BONUS * (other.line <= self._lead)
            if other.semantics == "location":
                # "Northern Peru" is not what "the government" belongs to.
                detail = 1 / (1 + (len(other.modifiers) >= len(other.name)))
            else:
                detail = _VERB_WEIGHT if other.form == "verb" else 1 + bool(other.content) / 2
            return self._counts[other.word] * presence * detail / (1 + other.in_compound)

        fitting = (p for p in filter(fits, (*self._opening, *self._recent)) if not p.contains(phrase))
        anchor = max(fitting, key=salience, default=None)
        return None if anchor and anchor.word in phrase.content else anchor

    def latest(self, phrase: Phrase, fits: Callable[[Phrase], bool]) -> Phrase | None:
        """The last phrase that fits, in this sentence or the two before."""
        near = (p for p in reversed((*self._opening, *self._recent)) if phrase.line - p.line <= 2)
        return next((p for p in near if fits(p) and not p.contains(phrase)), None)

    def date(self, time: Phrase) -> Phrase | None:
        """The dateline, the first time that the body uses this expression."""
        if time.line < self._lead or time.core.lower() in self._dated:
            return None
        self._dated.add(time.core.lower())
        return self._dateline

    def recurs(self, word: str) -> bool:
        return self._counts[word] > 2

    def is_new(self, name: Phrase) -> bool:
        """Whether the body has not used the name before."""
        return names.canonical(name) not in self._named

    def is_setting(self, place: Phrase) -> bool:
        """Whether much of the document happens there: a country may only be a side in a war or a match."""
        return place.word in self._settings


def _is_setting(place: Phrase) -> bool:
    """As Lima is in "in Lima", "the Lima protests" and "a storm hit Lima"."""
    above = place.parse.head(place.top)
    if place.role == "dobj":
        return above.lemma in ("hit", "strike", "reach", "shake", "invade", "sweep")
    if place.in_compound:
        return above.lemma in news.EVENTS
    return above.lower in _LOCATIVE
