"""References to what a clause said: "the move", "This", and an action told twice."""

from collections.abc import Iterator, Sequence

from discourse_tui.engine.discourse.resolver.phrase import Phrase
from discourse_tui.engine.language import closed_classes as words
from discourse_tui.engine.language import meaning, news
from discourse_tui.models.syntax import Parse, Token


def is_story(phrase: Phrase) -> bool:
    """Whether it is the kind of event that a story is about: a crash, a storm, an election."""
    if phrase.form == "verb":
        return phrase.word in news.STORY_VERBS and _happened(phrase)
    if phrase.in_compound or phrase.quantified or in_idiom(phrase):
        return False
    return not news.EVENTS.isdisjoint(phrase.nouns)


def in_idiom(phrase: Phrase) -> bool:
    """As in "opened fire" and "under attack"; a headline drops its articles anyway."""
    return (
        phrase.line > 0
        and phrase.determiner == "bare"
        and not (phrase.plural or phrase.name or phrase.modifiers)
    )


def _happened(verb: Phrase) -> bool:
    hedges = verb.parse.children(verb.head, "neg", "aux")
    return verb.head.tag != "VB" and not any(token.dep == "neg" or token.tag == "MD" for token in hedges)


def tells(verb: Phrase, noun: Phrase) -> bool:
    """Whether the verb tells the event that the noun names: "crashed" and "the crash"."""
    return is_story(verb) and noun.form == "nominal" and verb.word in meaning.verbs_of(noun.word)


def main_verb(line: Sequence[Phrase], *, reported: bool = True) -> Phrase | None:
    """The sentence's action; with `reported`, "closed" in "Police said they closed the road"."""
    verbs = {phrase.head.i: phrase for phrase in line if phrase.form == "verb"}
    verb = next((phrase for phrase in verbs.values() if phrase.head.dep == "ROOT"), None)
    if verb and reported and verb.word in words.REPORTING:
        clauses = [verbs[t.i] for t in verb.parse.children(verb.head, "ccomp", "xcomp") if t.i in verbs]
        return clauses[0] if clauses else verb
    return verb


def just_said(phrase: Phrase, lines: Sequence[Sequence[Phrase]]) -> Iterator[tuple[Phrase, str]]:
    """The action of the sentence before, for a phrase that can stand for one."""
    if phrase.line == 0 or phrase.specified or len(phrase.modifiers) > 1:
        return
    speech = phrase.word in news.SPEECH_NOUNS
    verb = main_verb(lines[phrase.line - 1], reported=not speech)
    if (
        verb is None
        or verb.word in words.STATES
        or (phrase.word in news.HAPPENINGS and (verb.word in words.REPORTING or not _happened(verb)))
    ):
        return
    if speech and verb.word not in words.REPORTING:
        return
    if phrase.form == "pronoun":
        if not phrase.plural and phrase.first == 0:
            yield verb, "points to the sentence before"
    elif (
        (phrase.determiner == "such" and phrase.word in news.RULES)
        or (speech and phrase.definite)
        or (phrase.word in news.SHELL_NOUNS and not phrase.plural)
    ):
        yield verb, "sums up the sentence before"


def retold(later: Phrase, earlier: Phrase) -> bool:
    """Whether two uses of a verb have a participant in common and none that differs."""
    if later.line == earlier.line or later.word in words.LIGHT_VERBS or later.word in words.REPORTING:
        return False
    if not (_happened(later) and _happened(earlier)):
        return False
    ours, theirs = (_arguments(phrase.parse, phrase.head) for phrase in (later, earlier))
    shared = ours.keys() & theirs.keys()
    agreeing = [ours[role] in news.KINDRED.get(theirs[role], (theirs[role],)) for role in shared]
    return all(agreeing) and (bool(shared) or is_story(later))


def _arguments(parse: Parse, verb: Token) -> dict[str, str]:
    arguments = parse.children(verb, "nsubj", "nsubjpass", "dobj")
    return {"dobj" if t.dep == "nsubjpass" else t.dep: t.lemma for t in arguments if t.pos != "PRON"}
