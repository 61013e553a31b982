"""Links other than identity: what a phrase is a part of, takes part in, or is placed by (Abad et al. 3)."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence

from discourse_tui.engine.resolver import events, meaning, news, words
from discourse_tui.engine.resolver.links import Link, Relation
from discourse_tui.engine.resolver.phrase import Phrase

_RECENT = 40
_LEAD_BONUS = 0.5
_FADING = 0.85
"""What is left of an anchor's salience one sentence later."""
_VERB_WEIGHT = 0.3
"""A noun names an event better than a verb does."""

_Found = tuple[Phrase | None, Relation, str, float]


def bridges(lines: Sequence[Sequence[Phrase]], lead: int) -> Iterator[Link]:
    """At most one for a phrase. They are found without the chains, so they hold whatever else is on."""
    context = _Context(lines, lead)
    for line in lines:
        for phrase in line:
            if phrase.form == "pronoun" or phrase.coordinated:
                continue
            for anchor, relation, reason, confidence in (
                () if phrase.in_compound else _anchors(phrase, context)
            ):
                if anchor:
                    yield Link(phrase.index, anchor.index, "bridging", reason, relation, confidence)
                    break
            context.see(phrase)


class _Context:
    """The phrases that the reader has in mind: those of the opening and the latest."""

    def __init__(self, lines: Sequence[Sequence[Phrase]], lead: int) -> None:
        self._lead = lead
        self._counts = Counter(phrase.word for line in lines for phrase in line)
        self._opening: list[Phrase] = []
        self._recent: deque[Phrase] = deque(maxlen=_RECENT)
        self._dateline: Phrase | None = None
        self._dated: set[str] = set()

    def see(self, phrase: Phrase) -> None:
        if phrase.form != "verb" or events.is_story(phrase):
            opens = phrase.line <= self._lead and len(self._opening) < _RECENT
            (self._opening if opens else self._recent).append(phrase)
        if 0 < phrase.line < self._lead and phrase.word in words.MONTHS:
            self._dateline = phrase

    def best(self, phrase: Phrase, fits: Callable[[Phrase], bool]) -> Phrase | None:
        """The most salient phrase that fits, and that `phrase` does not already mention."""

        def salience(other: Phrase) -> float:
            presence = _FADING ** (phrase.line - other.line) + _LEAD_BONUS * (other.line <= self._lead)
            detail = _VERB_WEIGHT if other.form == "verb" else 1 + bool(other.content) / 2
            return self._counts[other.word] * presence * detail / (1 + other.in_compound)

        fitting = (p for p in filter(fits, (*self._opening, *self._recent)) if not p.contains(phrase))
        anchor = max(fitting, key=salience, default=None)
        return None if anchor and anchor.word in phrase.content else anchor

    def date(self, time: Phrase) -> Phrase | None:
        """The dateline, the first time that the body uses this expression."""
        if time.line < self._lead or time.core.lower() in self._dated:
            return None
        self._dated.add(time.core.lower())
        return self._dateline

    def recurs(self, word: str) -> bool:
        return self._counts[word] > 2

    def latest(self, phrase: Phrase, fits: Callable[[Phrase], bool]) -> Phrase | None:
        """The last phrase that fits, in this sentence or the two before."""
        near = (p for p in reversed((*self._opening, *self._recent)) if phrase.line - p.line <= 2)
        return next((p for p in near if fits(p) and not p.contains(phrase)), None)


def _anchors(phrase: Phrase, context: _Context) -> Iterator[_Found]:
    if phrase.form == "verb":
        if phrase.word in news.CONSEQUENCES:
            event = context.best(phrase, events.is_story)
            yield event if event and event.line < phrase.line else None, "event", "comes of the event", 0.5
    elif phrase.semantics == "time":
        yield from _times(phrase, context)
    elif phrase.name:
        place = " ".join(phrase.name)
        if phrase.semantics == "location" and meaning.place_words(place) - {"country", "nation", "territory"}:
            whole = context.best(phrase, lambda p: _is_place(p) and meaning.lies_in(place, " ".join(p.name)))
            yield whole, "part", "a place within it", 0.8
    elif phrase.determiner == "other":
        same = context.latest(phrase, lambda p: p.word == phrase.word and not p.in_compound)
        yield same, "part", "others of the same kind", 0.6
    elif not _is_anchored(phrase):
        yield from _roles(phrase, context)


def _times(phrase: Phrase, context: _Context) -> Iterator[_Found]:
    around = {token.lower for token in phrase.parse.tokens[phrase.first : phrase.core_last + 2]}
    if around & words.RELATIVE_TIMES:
        yield context.latest(phrase, _is_date), "time", "counted from that time", 0.6
    elif around & words.DEICTIC_TIMES and not around & words.MONTHS:
        yield context.date(phrase), "time", "counted from the article's date", 0.7


def _roles(phrase: Phrase, context: _Context) -> Iterator[_Found]:
    word = phrase.word
    familiar = phrase.definite or (phrase.plural and phrase.determiner == "bare")
    if word in news.OF_A_VEHICLE:
        yield context.best(phrase, _is_vehicle), "part", "belongs to the vehicle", 0.7
    if word in news.OF_AN_EVENT:
        yield context.best(phrase, events.is_story), "participant", "has a role in the event", 0.6
    if word in news.SUB_EVENTS and (phrase.definite or word not in ("round", "half", "final")):
        event = context.best(phrase, lambda p: events.is_story(p) and p.word != word)
        yield event, "event", "part of the event", 0.5
    if word in news.OF_AN_ORGANISATION and (familiar or phrase.determiner == "a"):
        yield context.latest(phrase, _is_organisation), "part", "belongs to the organisation", 0.5
    if word in news.OF_A_PLACE and familiar:
        yield (
            context.best(phrase, lambda p: p.head.entity == "GPE" and _is_place(p)),
            "part",
            "belongs to the place",
            0.6,
        )
    if phrase.definite and (wholes := meaning.wholes(word)):
        yield (
            context.latest(phrase, lambda p: not wholes.isdisjoint(meaning.kinds(p.word))),
            "part",
            "a part of it",
            0.6,
        )
    if (
        word in news.EVENTS
        and word not in news.STORMS
        and (phrase.definite or (familiar and context.recurs(word)))
    ):
        if word in ("crash", "collision", "derailment", "sinking"):
            yield context.best(phrase, _is_vehicle), "event", "happened to it", 0.6
        yield context.best(phrase, _is_place), "place", "happens in the main location", 0.5


def _is_anchored(phrase: Phrase) -> bool:
    """Whether it already says whose, of what or where it is."""
    inside = phrase.parse.tokens[phrase.first : phrase.last + 1]
    if phrase.determiner == "owned" or any(token.lower == "of" or token.pos == "PROPN" for token in inside):
        return True
    # "The Spanish offensive" says whose it is, but not where.
    return phrase.word not in news.EVENTS and any(token.entity == "NORP" for token in inside)


def _is_place(phrase: Phrase) -> bool:
    return bool(phrase.name) and phrase.semantics == "location"


def _is_organisation(phrase: Phrase) -> bool:
    return bool(phrase.name) and phrase.semantics == "organisation"


def _is_date(phrase: Phrase) -> bool:
    return (
        phrase.semantics == "time"
        and (bool(phrase.name) or phrase.head.pos == "NUM")
        and not phrase.in_compound
    )


def _is_vehicle(phrase: Phrase) -> bool:
    return phrase.form != "verb" and not phrase.in_compound and not news.VEHICLES.isdisjoint(phrase.nouns)
