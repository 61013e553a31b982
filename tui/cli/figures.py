"""One system's figures as tables and as JSON, with what a reader must know before quoting them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property

from rich.console import Group, RenderableType
from rich.text import Text

from discourse_tui.engine import System
from discourse_tui.engine.core.result import Result
from discourse_tui.engine.evaluation import caveats
from discourse_tui.engine.evaluation.assessment import NO_PAIR_LABELS, Assessment
from discourse_tui.engine.evaluation.exhibits import Cell, Column, Table
from discourse_tui.engine.evaluation.metrics import Evaluation
from discourse_tui.engine.formats.text import counted
from discourse_tui.tui import plots
from discourse_tui.tui.cli import scoring
from discourse_tui.tui.cli.output import drawn

PERCENTS = (Column("precision", "P", "5.1f"), Column("recall", "R", "5.1f"), Column("f1", "F1", "5.1f"))


@dataclass(frozen=True)
class Figures:
    name: str
    assessment: Assessment
    system: System | None = None
    """None for another system's scores."""
    remarks: Sequence[str] = ()

    def as_dict(self) -> dict[str, object]:
        assessment, settings = self.assessment, self.results[0].settings
        topics = [
            {
                "topic": result.topic.t_id,
                "pairs": one.pairs,
                "positives": one.positives,
                **one.micro._asdict(),
                "threshold": settings and result.threshold,
                "left_out": result.left_out,
            }
            for result, one in self._by_topic
        ]
        pairs = assessment.pairs
        return {
            **(pairs.as_dict() if pairs else {field.name: None for field in fields(Evaluation)}),
            "believed": assessment.believed.as_dict(),
            "verdicts": assessment.verdicts.as_dict(),
            "settings": settings and settings.as_dict(),
            **(scoring.described(self.system) if self.system else {"nli": None, "inapplicable": []}),
            "topics": topics,
            "notes": self._notes,
        }

    def tables(self) -> dict[str, Table]:
        """Each may be quoted alone, so each names the system and has the notes."""
        return {
            key: replace(table, title=f"{table.title}: {self.name}", notes=self._notes)
            for key, table in (self._pair_tables() | self.assessment.hypothesis_tables()).items()
        }

    def summary(self) -> Group:
        parts: list[RenderableType] = [Text.assemble((self._headline(), "bold cyan"), (self.name, "bold"))]
        parts.append(Text(" · ".join(self._facts()), "dim"))
        parts += [Group("", plots.table(table)) for table in self._pair_tables().values()]
        parts += ["", drawn(*self.assessment.hypothesis_tables().values())]
        return Group(*parts, *[""] * bool(self._notes), *(Text(note, "dim") for note in self._notes))

    @property
    def results(self) -> Sequence[Result]:
        return self.assessment.results

    def _headline(self) -> str:
        if pairs := self.assessment.pairs:
            return f"F1 {pairs.micro.f1:.1f}{f' ± {pairs.spread:.1f}' * (len(self.results[0].runs) > 1)}  "
        accuracy = self.assessment.verdicts.balanced_accuracy
        return "" if accuracy is None else f"Balanced accuracy {accuracy:.1f}  "

    def _facts(self) -> list[str]:
        facts = [counted(len(self.results), "topic") if len(self.results) > 1 else self.results[0].topic.t_id]
        if pairs := self.assessment.pairs:
            facts.append(f"{pairs.positives:,} of {counted(pairs.pairs, 'pair')} entail")
            facts.append(f"average precision {pairs.average_precision:.1f}")
        return facts

    def _pair_tables(self) -> dict[str, Table]:
        if not (pairs := self.assessment.pairs):
            return {}
        averages = {
            "micro": pairs.micro,
            "by topic": pairs.by_topic,
            "by hypothesis": pairs.by_hypothesis,
            "contradiction": pairs.contradiction,
        }
        tables = {
            "averages": Table(
                "Pairs",
                f"In percent ({'; '.join(self._facts())}).",
                (Column("average", "Average"), *PERCENTS),
                tuple((name, *average) for name, average in averages.items() if average),
            )
        }
        if len(self._by_topic) > 1:
            counts = Column("pairs", "Pairs", ","), Column("positives", "Entail", ",")
            # A topic in which nothing entails has no recall, and so no F1.
            rows: tuple[tuple[Cell, ...], ...] = tuple(
                (result.topic.t_id, one.pairs, one.positives, *(one.micro if one.positives else (None,) * 3))
                for result, one in self._by_topic
            )
            columns = (Column("topic", "Topic"), *counts, *PERCENTS)
            tables["topics"] = Table("By topic", "Micro averages, in percent.", columns, rows)
        return tables

    @cached_property
    def _by_topic(self) -> list[tuple[Result, Evaluation]]:
        return [(result, one) for result in self.results if (one := Assessment([result]).pairs)]

    @cached_property
    def _notes(self) -> tuple[str, ...]:
        notes = list(caveats.of_results(self.results, self.system))
        if (threshold := caveats.threshold_text(self.results, self.system)).startswith("trained "):
            notes.insert(0, f"The {threshold.removeprefix('trained ')} comes from the training data.")
        if len(runs := self.results[0].runs) > 1:
            notes.append(f"The spread (±) is the standard deviation of F1 over {len(runs)} runs.")
        return (*notes, *[NO_PAIR_LABELS] * (not self.assessment.pairs), *self.remarks)
