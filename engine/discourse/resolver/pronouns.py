"""The phrases that a pronoun might stand for."""

from collections.abc import Sequence

from discourse_tui.engine.discourse.resolver import constructions
from discourse_tui.engine.discourse.resolver.markable import SUBJECTS, Markable
from discourse_tui.engine.discourse.resolver.memory import Memory, Proposals
from discourse_tui.engine.discourse.resolver.voices import Voice
from discourse_tui.engine.language import lexicon

AGREEING = "agreeing pronoun"
_LINES = {"he": 8, "she": 8, "it": 2, "they": 3}
_MOST = 12


def third_person(pronoun: Markable, line: Sequence[Markable], memory: Memory) -> Proposals:
    if constructions.is_pleonastic(pronoun):
        return
    near = [p for p in reversed(memory.recent) if pronoun.line - p.line <= _LINES[pronoun.word]]
    named = (one for one in memory.under([("class", "person", True)]) if one.gender == pronoun.gender)
    agreeing = [
        *[one for one in near if _agrees(pronoun, one)][:_MOST],
        *(p for p in named if _agrees(pronoun, p)),
    ]
    if owners := [one for one in agreeing if _is_relativised(one, pronoun)]:
        agreeing = owners
    elif pronoun.word != "it" and (subject := _new_subject(pronoun, agreeing)):
        agreeing = [one for one in agreeing if one is subject or _may_outdo(one, subject, pronoun)]
        # In "Chris coaches Emily", only one of them is known to be "she".
        known = [one for one in agreeing if one.gender and (one.line, one.role) == (subject.line, "dobj")]
        if known and subject.name and not (subject.gender or subject.plural):
            agreeing.remove(subject)
    yield from ((other, AGREEING) for other in agreeing)
    ahead = constructions.postponed_subject(pronoun, line)
    if ahead and _agrees(pronoun, ahead):
        yield ahead, "pronoun before its subject"


def _is_relativised(other: Markable, pronoun: Markable) -> bool:
    """As the park is in "the park, which is known for its lakes"."""
    parse = pronoun.parse
    verb = next((token for token in parse.ancestors(pronoun.top) if token.pos in ("VERB", "AUX")), None)
    if not verb or pronoun.role != "poss" or (other.line, other.top.i) != (pronoun.line, verb.head):
        return False
    return verb.dep == "relcl" and any(t.tag in ("WDT", "WP") for t in parse.children(verb, *SUBJECTS))


def _new_subject(pronoun: Markable, agreeing: Sequence[Markable]) -> Markable | None:
    """Whom the sentence before has just put forward. One who is only quoted is not."""
    for one in agreeing:
        verb = one.parse.head(one.top)
        main = one.role == "subject" and verb.dep == "ROOT" and verb.lemma not in lexicon.REPORTING
        people = one.semantics == "person" and one.form != "pronoun" and one.plural == pronoun.plural
        if main and people and one.line == pronoun.line - 1:
            return one
    return None


def _may_outdo(other: Markable, subject: Markable, pronoun: Markable) -> bool:
    """Not anyone before a new subject, nor the relatives that a biography lists after its own."""
    if other.index < subject.index or subject.contains(other):
        return pronoun.role not in ("subject", "poss")
    if other.line != subject.line or subject.gender != pronoun.gender:
        return True
    return other.role in ("subject", "dobj", "attr") or subject.parse.head(subject.top).lemma != "be"


def participant(pronoun: Markable, voices: Sequence[Voice], memory: Memory) -> Proposals:
    """For "I", "we" and "you"."""
    voice = voices[pronoun.index]
    if (speaker := voice.speaker) and voice.kind == "quotation" and pronoun.word != "you":
        collective = speaker.plural or speaker.semantics == "organisation"
        if collective if pronoun.word == "we" else not speaker.plural and speaker.gender != "neuter":
            yield speaker, "speaker of the quotation"
    for other in memory.under([("pronoun", pronoun.word)]):
        theirs = voices[other.index]
        if theirs is voice or (
            voice.speaker and theirs.speaker and voice.speaker.word == theirs.speaker.word
        ):
            yield other, "same speaker"
        elif pronoun.word != "i" and voice.kind != "turn":
            yield other, "same pronoun"


def _agrees(pronoun: Markable, other: Markable) -> bool:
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
