"""The phrases that a pronoun might stand for."""

from collections.abc import Sequence

from discourse_tui.engine.discourse.resolver import constructions
from discourse_tui.engine.discourse.resolver.memory import NEAR, Memory, Proposals
from discourse_tui.engine.discourse.resolver.phrase import Phrase
from discourse_tui.engine.discourse.resolver.quotes import Quote

AGREEING = "agreeing pronoun"
_LINES = {"he": 8, "she": 8, "it": 2, "they": 3}
_MOST = 12


def third_person(pronoun: Phrase, line: Sequence[Phrase], memory: Memory) -> Proposals:
    if constructions.is_pleonastic(pronoun):
        return
    near = [p for p in reversed(memory.recent) if pronoun.line - p.line <= _LINES[pronoun.word]]
    agreeing = [other for other in near if _agrees(pronoun, other)][:_MOST]
    yield from ((other, AGREEING) for other in agreeing)
    for other in memory.under([("class", "person", True)]):
        if other.gender == pronoun.gender and _agrees(pronoun, other):
            yield other, AGREEING
    ahead = constructions.postponed_subject(pronoun, line)
    if ahead and _agrees(pronoun, ahead):
        yield ahead, "pronoun before its subject"


def participant(pronoun: Phrase, quotes: dict[int, Quote], memory: Memory) -> Proposals:
    """For "I", "we" and "you"."""
    quote = quotes.get(pronoun.index)
    speaker = quote.speaker if quote else None
    if speaker and pronoun.word != "you":
        collective = speaker.plural or speaker.semantics == "organisation"
        if collective if pronoun.word == "we" else not speaker.plural and speaker.gender != "neuter":
            yield speaker, "speaker of the quotation"
    for other in memory.under([("pronoun", pronoun.word)], pronoun.line - NEAR):
        if quotes.get(other.index) == quote:
            yield other, "same speaker"
        elif pronoun.word == "we" and pronoun.line - other.line <= 2:
            yield other, "same pronoun"


def _agrees(pronoun: Phrase, other: Phrase) -> bool:
    if constructions.is_disjoint(pronoun, other):
        return False
    if other.form == "pronoun":
        return other.word == pronoun.word or (other.word, pronoun.word) in (("it", "they"), ("this", "it"))
    if other.semantics == "time" or (other.in_compound and not other.name):
        return False
    if pronoun.word == "they":
        return (
            other.plural
            or other.semantics == "organisation"
            or bool(other.name and other.semantics == "location")
        )
    if pronoun.word == "it":
        doubtful = len(other.name) == 1 and not other.titles  # The tagger takes many a firm for a person.
        thing = other.gender == "neuter" or not (
            other.gender or (other.semantics == "person" and not doubtful)
        )
        return thing and (not other.plural or bool(other.name))
    unknown = bool(other.name) and other.determiner == "bare" and not other.head.text.isupper()
    human = other.semantics == "person" or unknown
    return human and not other.plural and other.gender in ("", pronoun.gender)
