"""An evaluation as a table and as JSON, with what a reader must know before quoting it."""

from collections.abc import Sequence

from rich.console import Group
from rich.text import Text

from discourse_tui.engine.core.result import Result
from discourse_tui.engine.evaluation import caveats
from discourse_tui.engine.evaluation.exhibits import Cell, Column, Table
from discourse_tui.engine.evaluation.metrics import Evaluation, evaluate
from discourse_tui.engine.formats.text import counted
from discourse_tui.tui import plots

_PERCENTS = tuple(Column(name, name, "5.1f") for name in ("P", "R", "F1"))


def as_dict(results: Sequence[Result], remarks: Sequence[str] = ()) -> dict[str, object]:
    settings = results[0].settings
    topics = [
        {
            "topic": result.topic.t_id,
            "pairs": one.pairs,
            "positives": one.positives,
            **one.micro._asdict(),
            "threshold": settings and result.threshold,
            "left_out": result.left_out,
        }
        for result, one in _by_topic(results)
    ]
    described = {"settings": settings and settings.as_dict(), "topics": topics}
    return _overall(results).as_dict() | described | {"notes": _notes(results, remarks)}


def summary(name: str, results: Sequence[Result], remarks: Sequence[str] = ()) -> Group:
    overall, topics = _overall(results), _by_topic(results)
    spread = f" ± {overall.spread:.1f}" if len(results[0].runs) > 1 else ""
    heading = Text.assemble((f"F1 {overall.micro.f1:.1f}{spread}", "bold cyan"), "  ", (name, "bold"))
    facts = (
        counted(len(topics), "topic") if len(topics) > 1 else topics[0][0].topic.t_id,
        f"{overall.positives:,} of {counted(overall.pairs, 'pair')} entail",
        f"average precision {overall.average_precision:.1f}",
    )
    averages = {"micro": overall.micro, "by topic": overall.by_topic, "by hypothesis": overall.by_hypothesis}
    parts = [_table(Column("average", "Average"), *_PERCENTS, rows=[(n, *a) for n, a in averages.items()])]
    if len(topics) > 1:
        counts = (Column(name, name, ",") for name in ("Pairs", "Entail"))
        rows = [(result.topic.t_id, one.pairs, one.positives, *one.micro) for result, one in topics]
        parts.append(_table(Column("topic", "Topic"), *counts, *_PERCENTS, rows=rows))
    notes = [Text(note, "dim") for note in _notes(results, remarks)]
    return Group(heading, Text(" · ".join(facts), "dim"), *parts, *[""] * bool(notes), *notes)


def _table(*columns: Column, rows: Sequence[tuple[Cell, ...]]) -> Group:
    return Group("", plots.table(Table("", "", columns, tuple(rows))))


def _overall(results: Sequence[Result]) -> Evaluation:
    overall = evaluate(results)
    assert overall, "commands refuse topics without judgements before they score them"
    return overall


def _by_topic(results: Sequence[Result]) -> list[tuple[Result, Evaluation]]:
    return [(result, one) for result in results if (one := evaluate(result))]


def _notes(results: Sequence[Result], remarks: Sequence[str]) -> list[str]:
    settings = results[0].settings
    notes = list(caveats.of_results(results))
    if settings and settings.decider == "classifier" and settings.threshold is None:
        notes.insert(
            0, f"The {caveats.threshold_text(results).removeprefix('trained ')} comes from the training data."
        )
    if len(runs := results[0].runs) > 1:
        notes.append(f"The spread (±) is the standard deviation of F1 over {len(runs)} runs.")
    return [*notes, *remarks]
