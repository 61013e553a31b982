"""References to what a clause said: "the move", "This", and an action told twice."""

from collections.abc import Iterator, Sequence

from discourse_tui.engine.resolver import words
from discourse_tui.engine.resolver.phrase import Phrase
from discourse_tui.models.syntax import Parse, Token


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
    if phrase.line == 0 or phrase.specified or phrase.modifiers:
        return
    speech = phrase.word in words.SPEECH_NOUNS
    verb = main_verb(lines[phrase.line - 1], reported=not speech)
    if verb is None or (speech and verb.word not in words.REPORTING):
        return
    if phrase.form == "pronoun":
        if not phrase.plural:
            yield verb, "points to the sentence before"
    elif speech or phrase.word in words.SHELL_NOUNS or phrase.determiner == "such":
        yield verb, "sums up the sentence before"


def retold(later: Phrase, earlier: Phrase) -> bool:
    """Whether two uses of a verb have a participant in common and none that differs."""
    if later.line == earlier.line or later.word in words.LIGHT_VERBS or later.word in words.REPORTING:
        return False
    ours, theirs = (_arguments(phrase.parse, phrase.head) for phrase in (later, earlier))
    shared = ours.keys() & theirs.keys()
    return (
        bool(shared)
        and all(ours[role] == theirs[role] for role in shared)
        and ("neg" in ours) == ("neg" in theirs)
    )


def _arguments(parse: Parse, verb: Token) -> dict[str, str]:
    arguments = parse.children(verb, "nsubj", "nsubjpass", "dobj", "neg")
    return {"dobj" if t.dep == "nsubjpass" else t.dep: t.lemma for t in arguments if t.pos != "PRON"}
