"""The tour's steps. Each states an idea, and what it did to its sentence is then read from the scores."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import SentenceKey
from discourse_tui.tui.app.state import cells
from discourse_tui.tui.app.widgets.text import decimal

if TYPE_CHECKING:
    from discourse_tui.engine import Result

TOPIC = Path(__file__).with_name("tour.xml")


class Lesson(NamedTuple):
    title: str
    idea: str
    row: int
    sentence: SentenceKey
    before: Settings
    after: Settings
    """The one on screen."""


def outcome(lesson: Lesson, result: Result) -> str:
    at = lesson.row, result.topic.columns[lesson.sentence]
    if result.contradicts[at]:
        return "found to contradict"
    if result.entails[at]:
        return "found" if result.gold[at] else "wrongly found"
    return "missed" if result.gold[at] else "rightly not found"


def told(lesson: Lesson, before: Result, after: Result) -> str:
    at = lesson.row, after.topic.columns[lesson.sentence]
    old, new = (decimal(float(result.scores[at])) for result in (before, after))
    was, now = outcome(lesson, before), outcome(lesson, after)
    f1, new_f1 = (f"{cells.micro(result)[0].f1:.1f}" for result in (before, after))
    if lesson.after.oracle:
        return f"From p = 0.50, a coin toss, to 1.00: score {old}→{new}, {now}. F1 {f1}→{new_f1}."
    if lesson.before == lesson.after and after.contradiction is not None and after.contradicts[at]:
        return f"Its contradiction score is {decimal(float(after.contradiction[at]))}: {now}."
    if lesson.before == lesson.after:
        return f"It scores {new} against a threshold of {decimal(after.threshold)}: {now}."
    change = f"still {now}" if was == now else f"{was} before, now {now}"
    return f"Score {old}→{new}: {change}. F1 {f1}→{new_f1}."


# A system with no context is trained to guess, with a low threshold. A fixed one lets steps compare.
_ALONE = Settings(components=frozenset({"wordnet"}), n=1, threshold=0.5)
_COREF = _ALONE.on("coref", "rewrite")
_GLOBAL = _COREF.on("global")
_LOCALITY = _GLOBAL.on("locality")
_READ = _GLOBAL.on("nli", "confirm")
_BRIDGING = _READ.on("bridging")
_ALL = Settings()

# fmt: off
LESSONS = (
    Lesson("Entailment search",
           "The task is to find each sentence from which a reader would infer the hypothesis above. For "
           "now, the system only matches words, in each sentence alone. This one has them all.",
           0, ("d1", "0"), _ALONE, _ALONE),
    Lesson("A sentence that needs its context",
           "Anyone who has read the report knows who “She” is. Read alone, the sentence does not say.",
           1, ("d1", "2"), _ALONE, _ALONE),
    Lesson("A pronoun: coref (c) and rewrite (r)",
           "Mentions of one thing form a chain, shown by colour and number. The name then takes the "
           "pronoun's place before the sentence is judged.",
           1, ("d1", "2"), _ALONE, _COREF),
    Lesson("A global term: global (g)",
           "A report names its place once and then takes it as known. So its main term, marked ⊕, is "
           "taken to hold in every sentence.",
           2, ("d1", "4"), _COREF, _GLOBAL),
    Lesson("The oracle (o)",
           "Entailing sentences come in runs, as here. The oracle tells the system whether a sentence's "
           "neighbours entail, each right with probability p. - and + move p.",
           0, ("d3", "2"), _LOCALITY.with_oracle(0.5), _LOCALITY.with_oracle(1.0)),
    Lesson("A false claim: nli and confirm (F)",
           "This sentence has every word of the hypothesis, but only in a question. It takes an NLI "
           "model, which judges what follows from what, to see that.",
           4, ("d2", "4"), _GLOBAL, _READ),
    Lesson("A bridge: bridging (b)",
           "Which captain? He is not the ferry, but he belongs to it. A bridging link joins the two, and "
           "the missing words are put in.",
           3, ("d2", "2"), _READ, _BRIDGING),
    Lesson("The text before: background (B) and omission (M)",
           "Some context is in no single link. Now all is on: the model also reads the text that leads up "
           "to the sentence, and is not asked for what the document already gives.",
           0, ("d3", "1"), _BRIDGING, _ALL),
    Lesson("A contradiction",
           "Two is not three. A sentence that makes the hypothesis false is marked ≠, in a colour of its "
           "own, and ! goes to the next one.",
           5, ("d2", "3"), _ALL, _ALL),
    Lesson("Your turn",
           "Press i and make the council build its dam, or h to try a hypothesis of your own. Enter "
           "explains a score. Nothing that you change in the tour is saved.",
           4, ("d2", "4"), _ALL, _ALL),
)
# fmt: on
