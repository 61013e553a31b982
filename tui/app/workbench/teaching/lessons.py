"""The tour's steps. An idea holds of the method and of the sample's text; all else is computed."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.tui.app.workbench.teaching.findings import Findings, Pair, Told, f1_text

if TYPE_CHECKING:
    from discourse_tui.engine import Progress, System
    from discourse_tui.engine.core.explanation import Source

_PLAIN, _PLACE, _STILL = Pair(0, "d1", "0"), Pair(0, "d1", "1"), Pair(0, "d1", "2")
_PRONOUN, _BRIDGE, _NEW_BRIDGE = Pair(1, "d1", "4"), Pair(2, "d1", "6"), Pair(2, "d2", "2")
_AGREED = Pair(3, "d3", "2")
_NEAR_MISSES = (Pair(3, "d2", "4"), Pair(3, "d3", "1"), Pair(1, "d3", "3"))

_ALONE = Settings(components=frozenset({"wordnet", "embeddings", "nli", "confirm"}), n=1)
_COREF = _ALONE.on("coref")
_AUGMENTED = _COREF.on("augmented-coref")
_GLOBAL = _AUGMENTED.on("global")
_PREVIOUS = _GLOBAL.on("previous")
_REWRITE = _PREVIOUS.on("bridging", "rewrite")
_CONTEXT = _REWRITE.on("omission", "background")
_LOCALITY = _CONTEXT.on("locality")


class Lesson(NamedTuple):
    title: str
    idea: str
    before: Settings
    after: Settings
    """The one on screen."""
    tell: Callable[[Findings], Told]


def tell(system: System, progress: Progress, topic: Topic, number: int, lacking: tuple[str, ...]) -> Told:
    lesson = LESSONS[number]
    before, after = lesson.before.off(*lacking), lesson.after.off(*lacking)
    return lesson.tell(Findings(system, topic, before, after, progress))


def _task(found: Findings) -> Told:
    return found.tell(_PLAIN, found.standing(_PLAIN), f"F1 is {f1_text(found.after)}.")


def _alone(found: Findings) -> Told:
    """The first of the sentences that need context to be missed without it, or else the weakest."""
    needy, result = (_PRONOUN, _BRIDGE, _PLACE, _AGREED), found.after
    missed = [pair for pair in needy if not result.entails[found.at(pair)]]
    pair = missed[0] if missed else min(needy, key=lambda pair: float(result.scores[found.at(pair)]))
    absent = found.words(pair, "previous", "document", "nothing")
    guess = "A guess from the other words." if absent and not missed else ""
    return found.tell(pair, absent and f"Nothing in it covers {absent}.", found.standing(pair), guess)


def _covered(pair: Pair, source: Source, name: str, found: Findings) -> Told:
    words = found.words(pair, source)
    said = f"{name.capitalize()} now covers {words}." if words else f"Here no word is covered by {name}."
    return found.tell(pair, said, found.movement(pair), found.f1())


def _clash(found: Findings) -> Told:
    reason = found.refusal(_NEW_BRIDGE)
    said = f"A link was refused: {reason}." if reason else "No link was refused here."
    return found.tell(_NEW_BRIDGE, said, found.movement(_NEW_BRIDGE), found.f1())


def _operation(operation: str, pairs: tuple[Pair, ...], found: Findings) -> Told:
    readings = {pair: found.explanation(pair).reading for pair in pairs}
    for pair, reading in readings.items():
        if any(edit.operation == operation for edit in reading.edits):
            return found.tell(pair, f"Resolved: “{reading.resolved}”", found.movement(pair))
    pair, reading = pairs[0], readings[pairs[0]]
    said = f"The system made no {operation} here"
    if reading.omissions:
        said += f"; as the document gives the rest, it asks only “{reading.asserted.rstrip('.')}”"
    return found.tell(pair, f"{said}.", found.movement(pair))


def _context(found: Findings) -> Told:
    return found.tell(_STILL, found.movement(_STILL), found.f1())


def _locality(found: Findings) -> Told:
    beside = sum(bool(found.after.entails[found.at(pair)]) for pair in (_PLAIN, _STILL))
    said = f"{('Neither', 'One', 'Each')[beside]} of this sentence's two neighbours is found."
    return found.tell(_PLACE, said, found.movement(_PLACE), found.f1())


def _oracle(found: Findings) -> Told:
    chance, certain = f1_text(found.before), f1_text(found.after)
    said = f"F1 is {chance} at p = 0.50, a coin toss, and {certain} at p = 1.00."
    return found.tell(_PLACE, said, "On a sample this small, one pair moves it by points.")


def _near_miss(found: Findings) -> Told:
    pair = max(_NEAR_MISSES, key=lambda pair: float(found.after.scores[found.at(pair)]))
    whole = f"F1 was {f1_text(found.before)} with no context and is {f1_text(found.after)} with it."
    return found.tell(pair, found.standing(pair), whole)


# fmt: off
LESSONS = (
    Lesson("Entailment search",
           "Find each sentence from which a reader would infer the hypothesis above. For now sentences "
           "are read alone; this one says it all. Space goes on.",
           _ALONE, _ALONE, _task),
    Lesson("A sentence that needs its context",
           "Someone who has read the document accepts this sentence too. Read alone, it leaves out "
           "part of the hypothesis.",
           _ALONE, _ALONE, _alone),
    Lesson("Coreference (c)",
           "Mentions of one thing form a chain, shown by colour and number, and each mention stands for "
           "its whole chain. “She” is Ida Brenn.",
           _ALONE, _COREF, partial(_covered, _PRONOUN, "chain", "a chain")),
    Lesson("Augmented coreference (a)",
           "Phrases with the same head are linked too, unless their modifiers clash: the new bridge is "
           "not the old one, so this sentence should not count.",
           _COREF, _AUGMENTED, _clash),
    Lesson("Global terms (g)",
           "A report names its place once and takes it as known. Each document's top terms by tf-idf, "
           "marked ⊕, are taken to hold in all its sentences.",
           _AUGMENTED, _GLOBAL, partial(_covered, _PLACE, "global", "a global term")),
    Lesson("The previous sentence (p)",
           "Agreed to what? The answer is one sentence back, so coverage is also measured over the two "
           "together.",
           _GLOBAL, _PREVIOUS, partial(_covered, _AGREED, "previous", "the previous sentence")),
    Lesson("Rewriting (r): substitution",
           "Three operations resolve a sentence before it is judged. The first, substitution, puts the "
           "antecedent in the mention's place.",
           _PREVIOUS, _REWRITE, partial(_operation, "substitution", (_PRONOUN,))),
    Lesson("Rewriting (r): merge",
           "Merge keeps the mention and adds what its antecedent says of it: here, which bridge.",
           _PREVIOUS, _REWRITE, partial(_operation, "merge", (_BRIDGE,))),
    Lesson("Rewriting (r): insertion",
           "Insertion follows a bridging link (b) to something only implied, such as the place: these "
           "homes are in Kelderby.",
           _PREVIOUS, _REWRITE, partial(_operation, "insertion", (_PLACE, _STILL))),
    Lesson("Omission (M) and background (B)",
           "Omission drops from the hypothesis what the document already gives. Background shows the model "
           "the text that leads up to the sentence.",
           _REWRITE, _CONTEXT, _context),
    Lesson("Locality (l)",
           "Entailing sentences come in runs, as here, so a second classifier sees how the neighbours "
           "scored. In Mirkin et al. this hurt.",
           _CONTEXT, _LOCALITY, _locality),
    Lesson("The oracle (o)",
           "What if the neighbours were known? The oracle tells their labels, each right with "
           "probability p, and never the sentence's own. − and + move p.",
           _LOCALITY.with_oracle(0.5), _LOCALITY.with_oracle(1.0), _oracle),
    Lesson("Your turn",
           "This sentence shares the words but not the fact. Enter explains its score, h tries a "
           "hypothesis of your own, and v hides gold for a vote.",
           _ALONE, _LOCALITY, _near_miss),
)
# fmt: on
