"""Links other than identity: what a phrase is a part of, takes part in, or is placed by (Abad et al. 3)."""

from collections.abc import Iterator, Sequence

from discourse_tui.engine.core.references import Link, Relation
from discourse_tui.engine.discourse.resolver import events, names
from discourse_tui.engine.discourse.resolver.anchors import Anchors
from discourse_tui.engine.discourse.resolver.phrase import Phrase
from discourse_tui.engine.language import closed_classes as words
from discourse_tui.engine.language import meaning, news

_Found = tuple[Phrase | None, Relation, str, float]
_ONLY_DEFINITE = words.listed("scene cause outcome aftermath round half final")
"""Without "the" these mean something else: "without cause", "street scenes"."""


def bridges(lines: Sequence[Sequence[Phrase]], lead: int) -> Iterator[Link]:
    """At most one for a phrase. They are found without the chains, so they hold whatever else is on."""
    anchors = Anchors(lines, lead)
    for line in lines:
        for phrase in line:
            if phrase.form == "pronoun" or phrase.members:
                continue
            for anchor, relation, reason, confidence in () if phrase.in_compound else _tried(phrase, anchors):
                if anchor:
                    yield Link(phrase.index, anchor.index, "bridging", reason, relation, confidence)
                    break
            anchors.see(phrase)


def _tried(phrase: Phrase, anchors: Anchors) -> Iterator[_Found]:
    if phrase.form == "verb":
        if phrase.word in news.CONSEQUENCES:
            event = _event(phrase, news.CONSEQUENCES[phrase.word], anchors)
            yield event if event and event.line < phrase.line else None, "event", "comes of the event", 0.5
    elif phrase.semantics == "time":
        yield from _times(phrase, anchors)
    elif phrase.name:
        place = " ".join(phrase.name)
        within = phrase.semantics == "location" and meaning.place_words(place) - {
            "country",
            "nation",
            "territory",
        }
        if within and anchors.is_new(phrase):
            whole = anchors.best(phrase, lambda p: _is_place(p) and meaning.lies_in(place, " ".join(p.name)))
            yield whole, "part", "a place within it", 0.8
    elif phrase.determiner == "other":
        same = anchors.latest(phrase, lambda p: p.word == phrase.word and not (p.in_compound or p.quantified))
        yield same, "part", "others of the same kind", 0.6
    elif not _is_anchored(phrase):
        yield from _roles(phrase, anchors)
        yield from _parts(phrase, anchors)
        yield from _settings(phrase, anchors)


def _times(phrase: Phrase, anchors: Anchors) -> Iterator[_Found]:
    around = {token.lower for token in phrase.parse.tokens[phrase.first : phrase.core_last + 2]}
    if around & words.RELATIVE_TIMES:
        yield anchors.latest(phrase, _is_date), "time", "counted from that time", 0.6
    elif around & words.DEICTIC_TIMES and not around & words.MONTHS:
        yield anchors.date(phrase), "time", "counted from the article's date", 0.7


def _roles(phrase: Phrase, anchors: Anchors) -> Iterator[_Found]:
    word = phrase.word
    idiom = word in ("injury", "death") and events.in_idiom(phrase)
    if idiom or (word in _ONLY_DEFINITE and (not phrase.definite or (word == "scene" and phrase.plural))):
        return
    if word in news.ROLES:
        yield _event(phrase, news.ROLES[word], anchors), "participant", "has a role in the event", 0.6
    if word in news.SUB_EVENTS:
        yield _event(phrase, news.SUB_EVENTS[word], anchors), "event", "part of the event", 0.5


def _parts(phrase: Phrase, anchors: Anchors) -> Iterator[_Found]:
    word = phrase.word
    kinds = {token.lemma for token in phrase.modifiers if token.pos == "NOUN"}
    # A rescue crew is not the ferry's, nor is a crew member the broadcaster's.
    if word in news.OF_A_VEHICLE and kinds.isdisjoint(news.SUB_EVENTS):
        yield anchors.best(phrase, _is_vehicle), "part", "belongs to the vehicle", 0.7
    if word in news.OF_AN_ORGANISATION and not kinds and (_is_familiar(phrase) or phrase.determiner == "a"):
        yield anchors.latest(phrase, _is_organisation), "part", "belongs to the organisation", 0.5
    if word in news.OF_A_PLACE and _is_familiar(phrase) and (phrase.plural or word != "official"):
        fits = _is_country if word in news.OF_A_COUNTRY else _is_polity
        yield anchors.best(phrase, fits), "part", "belongs to the place", 0.6
    if phrase.definite and (wholes := meaning.wholes(word)):
        whole = anchors.latest(phrase, lambda p: not wholes.isdisjoint(meaning.kinds(p.word)))
        yield whole, "part", "a part of it", 0.6


def _settings(phrase: Phrase, anchors: Anchors) -> Iterator[_Found]:
    word = phrase.word
    known = phrase.definite or (_is_familiar(phrase) and anchors.recurs(word))
    hyphenated = phrase.parse.text[: phrase.head.start].endswith("-")
    if word not in news.EVENTS or word in news.STORMS or hyphenated or not known:
        return
    if word in ("crash", "collision", "derailment", "sinking"):
        yield anchors.best(phrase, _is_vehicle), "event", "happened to it", 0.6
    # A place holds its own elections, but fights and plays elsewhere.
    voting = word in news.KINDRED["election"]
    place = anchors.best(phrase, lambda p: _is_place(p) and (voting or anchors.is_setting(p)))
    if place is None and word not in news.CONTESTS:
        place = anchors.best(phrase, lambda p: p.line == 0 and _is_polity(p))
    yield place, "place", "happens in the main location", 0.5


def _event(phrase: Phrase, kinds: frozenset[str], anchors: Anchors) -> Phrase | None:
    return anchors.best(
        phrase, lambda p: not kinds.isdisjoint(p.nouns) and p.word != phrase.word and events.is_story(p)
    )


def _is_familiar(phrase: Phrase) -> bool:
    return phrase.definite or (phrase.plural and phrase.determiner == "bare")


def _is_anchored(phrase: Phrase) -> bool:
    """Whether it already says whose, of what or where it is."""
    inside = phrase.parse.tokens[phrase.first : phrase.last + 1]
    if phrase.determiner == "owned" or any(t.lower in ("of", "into") or t.pos == "PROPN" for t in inside):
        return True
    # "The Spanish offensive" says whose it is, but not where.
    return phrase.word not in news.EVENTS and any(token.entity == "NORP" for token in inside)


def _is_place(phrase: Phrase) -> bool:
    return bool(phrase.name) and phrase.semantics == "location"


def _is_polity(phrase: Phrase) -> bool:
    return phrase.head.entity == "GPE" and _is_place(phrase)


def _is_country(phrase: Phrase) -> bool:
    return _is_place(phrase) and meaning.is_country(names.canonical(phrase))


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
