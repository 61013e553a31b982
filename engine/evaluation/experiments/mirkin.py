"""Tables 1 to 5 of Mirkin et al., on any topics."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from discourse_tui.engine.core.components import COMPONENTS
from discourse_tui.engine.core.exceptions import SettingsError
from discourse_tui.engine.core.settings import PRESETS, Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.evaluation.caveats import decides_alone
from discourse_tui.engine.evaluation.command import label
from discourse_tui.engine.evaluation.compare import compare
from discourse_tui.engine.evaluation.exhibits import Cell, Column, Table
from discourse_tui.engine.evaluation.experiments.sweeps import KS, with_retrieval
from discourse_tui.engine.evaluation.trials import Trial, Trials
from discourse_tui.engine.pipeline import resolved
from discourse_tui.engine.pipeline.system import System
from discourse_tui.models.progress import Progress, silent

_PRESETS = ("all-yes", "bm25", "baseline", "baseline3", "discourse", "no-loc")
_PARTIAL = "The file seems to mark only some references, which understates precision and F1: read recall."
_SYSTEM, _NOTE = Column("system", "System"), Column("note", "Note")
_AVERAGE = (Column("precision", "P", ".1f"), Column("recall", "R", ".1f"), Column("f1", "F1", ".1f"))


def micro(system: System, topics: Sequence[Topic], settings: Settings, progress: Progress = silent) -> Table:
    trials = Trials(system, topics, progress, "scoring presets")
    rows = tuple((label(t.settings), *_figures(t), t.failure) for t in trials.run(_systems(settings)))
    caption = "The paper's systems and this setting, over all judged pairs (Mirkin, Table 1)."
    return Table("Micro averages", caption, (_SYSTEM, *_AVERAGE, _NOTE), rows, trials.notes(settings))


def macro(system: System, topics: Sequence[Topic], settings: Settings, progress: Progress = silent) -> Table:
    trials = Trials(system, topics, progress, "scoring presets")
    done = trials.run(_systems(settings))
    rows = tuple(
        (by, label(trial.settings), *_figures(trial, f"by_{by}"), trial.failure)
        for by in ("topic", "hypothesis")
        for trial in done
    )
    caption = "F1 is the harmonic mean of mean precision and mean recall (Mirkin, Table 2)."
    columns = (Column("by", "By"), _SYSTEM, *_AVERAGE, _NOTE)
    return Table("Macro averages", caption, columns, rows, trials.notes(settings))


def paper_ablation(
    system: System, topics: Sequence[Topic], settings: Settings, progress: Progress = silent
) -> Table:
    """From `no-loc`, whatever the setting."""
    names = ("previous", "augmented-coref", "global")
    table = _ablation(system, topics, PRESETS["no-loc"], names, progress)
    return replace(table, title="The paper's ablation", caption=f"{table.caption[:-1]} (Mirkin, Table 3).")


def ablation(
    system: System, topics: Sequence[Topic], settings: Settings, progress: Progress = silent
) -> Table:
    """Each component that is on is removed, and each that is off is added."""
    if settings.decider != "classifier":
        raise SettingsError(f"{settings.decider} has no components to ablate; choose another preset")
    names = sorted(COMPONENTS, key=lambda name: name not in settings)
    return _ablation(system, topics, settings, names, progress)


def links(system: System, topics: Sequence[Topic], settings: Settings, progress: Progress = silent) -> Table:
    scores = resolved.link_scores(topics, progress)
    rows = tuple(
        (name, score.precision, score.recall, score.f1, score.right, score.predicted, score.gold)
        for name, score in zip(("coref", "coref +augmented-coref"), scores, strict=True)
    )
    counts = (Column(name, name.title(), ",") for name in ("right", "predicted", "gold"))
    return Table(
        "Link score",
        "The resolver's links against the file's chains, without and with augmentation (Mirkin, Table 4).",
        (_SYSTEM, *_AVERAGE, *counts),
        rows,
        (_PARTIAL,) * (scores.augmented.predicted > 2 * scores.augmented.gold),
    )


def retrieval(
    system: System, topics: Sequence[Topic], settings: Settings, progress: Progress = silent
) -> Table:
    trials = Trials(system, topics, progress, "scoring with retrieval")
    systems = [PRESETS["no-loc"], PRESETS["baseline3"]]
    ours = [replace(settings.on("retrieval"), k=20)] if settings.decider == "classifier" else []
    done = trials.run(dict.fromkeys([*(with_retrieval(one, 20) for one in systems), *ours]))
    bm25 = trials.run(replace(PRESETS["bm25"], k=k) for k in KS)
    best = max(bm25, key=lambda trial: trial.evaluation.micro.f1 if trial.evaluation else 0)
    rows = [(label(trial.settings), *_figures(trial), trial.failure) for trial in done]
    rows.append((f"bm25 k={best.settings.k}", *_figures(best), best.failure or "its best k on these topics"))
    tested = done[0].results and done[1].results and compare(done[1].results, done[0].results)
    verdict = [f"From baseline3 to no-loc: {tested.verdict}"] if tested else []
    caption = "Only BM25's top 20 may entail; no-loc has 3 global terms (Mirkin, Table 5)."
    notes = (*verdict, *trials.notes(settings))
    return Table("With retrieval", caption, (_SYSTEM, *_AVERAGE, _NOTE), tuple(rows), notes)


def _systems(settings: Settings) -> Iterable[Settings]:
    return dict.fromkeys([*(PRESETS[name] for name in _PRESETS), settings])


def _figures(trial: Trial, average: str = "micro") -> tuple[Cell, ...]:
    return getattr(trial.evaluation, average) if trial.evaluation else (None, None, None)


def _ablation(
    system: System, topics: Sequence[Topic], settings: Settings, names: Sequence[str], progress: Progress
) -> Table:
    trials = Trials(system, topics, progress, "ablating")
    start = trials.require(settings)
    rows: list[tuple[Cell, ...]] = [(None, "none", *_figures(start), None, "the starting point")]
    for name, trial in trials.toggled(settings, names).items():
        removed = name in settings
        gain = None
        if trial.evaluation and start.evaluation:
            with_it, without = (start.evaluation, trial.evaluation)[:: 1 if removed else -1]
            gain = with_it.micro.f1 - without.micro.f1
        note = trial.failure or _side_effects(name, settings, trial.settings)
        change = "none" if name in system.inapplicable else "removed" if removed else "added"
        rows.append((name, change, *_figures(trial), gain, note))
    columns = (Column("component", "Component"), Column("change", "Change"), *_AVERAGE)
    trained = "" if decides_alone(system) else "; each row is trained anew"
    return Table(
        "Ablation",
        f"From {label(settings)}{trained}. Contribution is F1 with it minus F1 without.",
        (*columns, Column("contribution", "Contribution", "+z.1f"), _NOTE),
        tuple(rows),
        trials.notes(settings),
    )


def _side_effects(name: str, before: Settings, after: Settings) -> str | None:
    others = [other for other in before.differences(after) if other != name]
    others += ["the oracle"] * (before.oracle != after.oracle)
    if others:
        return f"with {', '.join(others)}"
    return "an upper bound" if name == "gold-refs" else None
