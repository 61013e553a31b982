"""What a reader must know before quoting a figure, in the words that the commands and the report share."""

from collections.abc import Iterable, Sequence
from functools import cache

from discourse_tui.engine.classify.training_table import SHIPPED, TrainingTable
from discourse_tui.engine.core.components import COMPONENTS
from discourse_tui.engine.core.result import Result
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.evaluation.command import shareable
from discourse_tui.engine.formats.text import counted
from discourse_tui.engine.pipeline.system import System


def of_results(results: Sequence[Result], system: System | None = None) -> tuple[str, ...]:
    if not (settings := results[0].settings if results else None):
        return ()
    return (
        *(of_system(system, settings) if system else ()),
        *of_references(result.topic for result in results),
        *of_fits(results),
        *of_settings(settings),
    )


def of_system(system: System, settings: Settings) -> list[str]:
    if not system.nli_name or "nli" not in settings:
        return []
    fixed = ", at a fixed threshold of 0.5 that is not trained" * (settings.threshold is None)
    return [
        f"The NLI model is {shareable(system.nli_name)}."
        + f" It decides alone{fixed}." * decides_alone(system),
        f"Not applying with it: {', '.join(inapplicable(system))}.",
    ]


def decides_alone(system: System) -> bool:
    """Whether a user's NLI model gives the score, with no classifier."""
    return "meta" in system.inapplicable


def inapplicable(system: System) -> list[str]:
    return [name for name in COMPONENTS if name in system.inapplicable]


def of_references(topics: Iterable[Topic]) -> list[str]:
    supplied = any(document.supplied is not None for topic in topics for document in topic.documents)
    return ["Supplied references take the resolver's place."] * supplied


def of_fits(results: Iterable[Result]) -> list[str]:
    trained_on = [result.topic for result in results if result.left_out]
    tuned = ", but the design was tuned on them" if any(map(tuned_on, trained_on)) else ""
    return [f"Training topics were left out of their own fits{tuned}."] if trained_on else []


def of_settings(settings: Settings) -> list[str]:
    said = []
    if "gold-refs" in settings:
        said.append("gold-refs uses the file's own annotation: an upper bound.")
    if (p := settings.oracle) is not None:
        said.append(f"The oracle tells neighbours' labels at p = {p}; figures are the mean of its runs.")
    if (moved := settings.threshold) is not None:
        said.append(f"The threshold was moved to {moved}, and does not come from the training data.")
    return said


def unjudged(number: int, noun: str) -> list[str]:
    return [f"Left out for want of judgements: {counted(number, noun)}."] if number else []


def tuned_on(topic: Topic) -> bool:
    """The design was tuned on the shipped model's training texts, whichever model scores them now."""
    return bool(_shipped().overlapping(topic))


def threshold_text(results: Sequence[Result], system: System | None = None) -> str:
    settings = results[0].settings
    if settings is None or (settings.decider != "classifier" and settings.threshold is None):
        return "its own decisions"
    thresholds = [result.threshold for result in results if result.topic.hypotheses]
    if not thresholds:
        return "nothing to decide"
    # Topics that were left out of their own fits each have their own.
    values = dict.fromkeys(f"{pick(thresholds):.2f}" for pick in (min, max))
    usual = "fixed" if system and decides_alone(system) else "trained"
    return f"{usual if settings.threshold is None else 'moved'} threshold {' to '.join(values)}"


@cache
def _shipped() -> TrainingTable:
    return TrainingTable.open(SHIPPED)
