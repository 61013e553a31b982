"""Figures 2 and 3 of Mirkin et al., and the precision-recall curve."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from discourse_tui.engine.core.exceptions import SettingsError
from discourse_tui.engine.core.result import Result, judged_pairs
from discourse_tui.engine.core.settings import PRESETS, Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.evaluation import caveats
from discourse_tui.engine.evaluation.command import label
from discourse_tui.engine.evaluation.exhibits import Axis, Figure, Series
from discourse_tui.engine.evaluation.metrics import evaluate, precision_recall
from discourse_tui.engine.evaluation.trials import Trial, Trials
from discourse_tui.engine.pipeline.system import System
from discourse_tui.models.progress import Progress, silent

# With few positives, most of the oracle's effect lies above 0.9.
PS = tuple(percent / 100 for percent in (*range(50, 90, 5), *range(90, 101)))
KS = (2, 5, 10, 15, 20, 30, 50, 100)

_F1 = Axis("F1")


def oracle(
    system: System,
    topics: Sequence[Topic],
    settings: Settings,
    progress: Progress = silent,
    *,
    ps: Sequence[float] = PS,
) -> Figure:
    if settings.decider != "classifier":
        raise SettingsError(
            f"{settings.decider} has no classifier for the oracle to tell; choose another preset"
        )
    if caveats.decides_alone(system):
        raise SettingsError(
            "the oracle tells a classifier, and the NLI model decides alone; see `train --nli`"
        )
    trials = Trials(system, topics, progress, "sweeping the oracle")
    plain = settings.with_oracle(None)
    ends = (min(ps), max(ps))
    without = _series("no oracle", ends, [trials.require(plain)] * 2)
    told = trials.run(map(settings.with_oracle, ps))
    spread = tuple(trial.evaluation.spread for trial in told if trial.evaluation)
    added = () if "locality" in settings else ("The oracle turns on locality; the line without it does not.",)
    return Figure(
        "Oracle",
        f"{label(plain)}, told each neighbour's label rightly with probability p: the mean of five runs "
        "and their standard deviation (Mirkin, Figure 2).",
        Axis("p", *ends),
        _F1,
        (replace(_series("oracle", ps, told), spread=spread), without),
        (*added, *_failures(told), *trials.notes(plain)),
    )


def retrieval(
    system: System,
    topics: Sequence[Topic],
    settings: Settings,
    progress: Progress = silent,
    *,
    ks: Sequence[int] = KS,
) -> Figure:
    """The paper's three curves, and the setting's own where it is another system."""
    trials = Trials(system, topics, progress, "sweeping retrieval")
    presets = ("bm25",) if caveats.decides_alone(system) else ("discourse", "baseline", "bm25")
    curves = {name: [with_retrieval(PRESETS[name], k) for k in ks] for name in presets}
    if settings.decider == "classifier":
        ours = [replace(settings.on("retrieval"), k=k) for k in ks]
        trials.require(ours[-1])
        name = label(replace(settings.off("retrieval"), k=Settings.k))
        if name not in curves and ours not in curves.values():
            curves[name] = ours
    done = trials.run(one for curve in curves.values() for one in curve)
    return Figure(
        "Retrieval",
        "Only BM25's top k sentences may entail; discourse has 3 global terms (Mirkin, Figure 3).",
        Axis("k", 0, max(ks)),
        _F1,
        tuple(_series(name, ks, done[i * len(ks) : (i + 1) * len(ks)]) for i, name in enumerate(curves)),
        (*_failures(done), *trials.notes(settings)),
    )


def precision_recall_curve(
    system: System, topics: Sequence[Topic], settings: Settings, progress: Progress = silent
) -> Figure:
    return curve_of(Trials(system, topics, progress, "scoring").require(settings).results, system)


def curve_of(results: Sequence[Result], system: System | None = None) -> Figure:
    """Also for another system's scores."""
    evaluation = evaluate(results)
    if evaluation is None or not evaluation.positives:
        raise SettingsError("no pair is labelled as entailing, so there is no recall to plot")
    scores, decisions, gold = judged_pairs(results)
    curve = precision_recall(scores, gold)
    # Precision falls straight down between one entailing pair and the next, so only the corners are kept.
    rises = np.diff(curve.recall, prepend=0) > 0
    corners = rises | np.append(rises[1:], False)
    right = int((decisions & gold).sum())
    name = label(replace(results[0].settings, threshold=None)) if results[0].settings else "other system"
    series = [Series(name, tuple(curve.recall[corners].tolist()), tuple(curve.precision[corners].tolist()))]
    if decisions.any():
        point = (100 * right / evaluation.positives,), (100 * right / int(decisions.sum()),)
        series.append(Series(caveats.threshold_text(results, system), *point))
    first_run = " The curve is the oracle's first run." if len(results[0].runs) > 1 else ""
    return Figure(
        "Precision and recall",
        f"At every threshold; average precision {evaluation.average_precision:.1f}.{first_run}",
        Axis("recall", 0, 100),
        Axis("precision", 0, 100),
        tuple(series),
        caveats.of_results(results, system),
    )


def with_retrieval(settings: Settings, k: int) -> Settings:
    """As the paper sets a system up for retrieval."""
    if settings.decider == "bm25":
        return replace(settings, k=k)
    return replace(settings.on("retrieval"), k=k, n=3 if "global" in settings else settings.n)


def _series(name: str, xs: Sequence[float], trials: Sequence[Trial]) -> Series:
    points = {x: t.evaluation.micro.f1 for x, t in zip(xs, trials, strict=True) if t.evaluation}
    return Series(name, tuple(points), tuple(points.values()))


def _failures(trials: Sequence[Trial]) -> list[str]:
    return [f"No point for {label(trial.settings)}: {trial.failure}." for trial in trials if trial.failure]
