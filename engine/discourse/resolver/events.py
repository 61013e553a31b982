"""References to what a clause said: "the move", "This", and an action told twice."""

from collections.abc import Iterator, Sequence

from discourse_tui.engine.discourse.resolver.markable import Markable
from discourse_tui.engine.language import lexicon, meaning, news
from discourse_tui.models.syntax import Parse, Token

NOMINALISED = "noun for the action"
POINTED_TO = "points to the sentence before"
SUMMED_UP = "sums up the sentence before"


def is_story(mention: Markable) -> bool:
    """Whether it is the kind of event that a story is about: a crash, a storm, an election."""
    if mention.form == "verb":
        return mention.word in news.STORY_VERBS and _happened(mention)
    if mention.in_compound or mention.quantified or in_idiom(mention):
        return False
    return not news.EVENTS.isdisjoint(mention.nouns)


def in_idiom(mention: Markable) -> bool:
    """As in "opened fire" and "under attack"; a headline drops its articles anyway."""
    return (
        mention.line > 0
        and mention.determiner == "bare"
        and not (mention.plural or mention.name or mention.modifiers)
    )


def _happened(verb: Markable) -> bool:
    hedges = verb.parse.children(verb.head, "neg", "aux")
    return verb.head.tag != "VB" and not any(token.dep == "neg" or token.tag == "MD" for token in hedges)


def tells(verb: Markable, noun: Markable) -> bool:
    """Whether the verb tells the event that the noun names: "crashed" and "the crash"."""
    return is_story(verb) and noun.form == "nominal" and verb.word in meaning.verbs_of(noun.word)


def main_verb(line: Sequence[Markable], *, reported: bool = True) -> Markable | None:
    """The sentence's action; with `reported`, "closed" in "Police said they closed the road"."""
    verbs = {mention.head.i: mention for mention in line if mention.form == "verb"}
    verb = next((mention for mention in verbs.values() if mention.head.dep == "ROOT"), None)
    if verb and reported and verb.word in lexicon.REPORTING:
        clauses = [verbs[t.i] for t in verb.parse.children(verb.head, "ccomp", "xcomp") if t.i in verbs]
        return clauses[0] if clauses else verb
    return verb


def just_said(mention: Markable, lines: Sequence[Sequence[Markable]]) -> Iterator[tuple[Markable, str]]:
    """The action of the sentence before, for a phrase that can stand for one."""
    if mention.line == 0 or mention.specified or len(mention.modifiers) > 1:
        return
    speech = mention.word in news.SPEECH_NOUNS
    verb = main_verb(lines[mention.line - 1], reported=not speech)
    if (
        verb is None
        or verb.word in lexicon.STATES
        or (mention.word in news.HAPPENINGS and not is_story(verb))
    ):
        return
    if speech and verb.word not in lexicon.REPORTING:
        return
    if mention.form == "pronoun":
        if not mention.plural and mention.first == 0 and mention.parse.head(mention.top).lemma != "be":
            yield verb, POINTED_TO
    elif (
        (mention.determiner == "such" and mention.word in news.RULES)
        or (speech and mention.definite)
        or (mention.word in news.SHELL_NOUNS and not mention.plural)
    ):
        yield verb, SUMMED_UP


def retold(later: Markable, earlier: Markable) -> bool:
    """Whether two uses of a verb have a participant in common and none that differs."""
    if later.line == earlier.line or later.word in lexicon.LIGHT_VERBS or later.word in lexicon.REPORTING:
        return False
    if not (_happened(later) and _happened(earlier)):
        return False
    ours, theirs = (_arguments(mention.parse, mention.head) for mention in (later, earlier))
    shared = ours.keys() & theirs.keys()
    agreeing = [ours[role] in news.KINDRED.get(theirs[role], (theirs[role],)) for role in shared]
    return all(agreeing) and (bool(shared) or is_story(later))


def _arguments(parse: Parse, verb: Token) -> dict[str, str]:
    arguments = parse.children(verb, "nsubj", "nsubjpass", "dobj")
    return {"dobj" if t.dep == "nsubjpass" else t.dep: t.lemma for t in arguments if t.pos != "PRON"}
