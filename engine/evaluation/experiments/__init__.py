"""Every experiment, declared once. The app, the commands and the report all read this."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from discourse_tui.engine.core.exceptions import SettingsError, Unavailable
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.evaluation.exhibits import Exhibit, Figure, Missing, Table
from discourse_tui.engine.evaluation.experiments import abad, mirkin, sweeps
from discourse_tui.engine.pipeline.system import System
from discourse_tui.models.progress import Progress, silent


@dataclass(frozen=True)
class Experiment:
    name: str
    title: str
    source: str
    run: Callable[[System, Sequence[Topic], Settings, Progress], Table | Figure]
    """Raises `SettingsError` or `Unavailable` where the topics or the setting cannot give it."""
    is_figure: bool = False

    def attempt(
        self, system: System, topics: Sequence[Topic], settings: Settings, progress: Progress = silent
    ) -> Exhibit:
        """For a screen or a page, which says why an experiment is missing and goes on."""
        try:
            return self.run(system, topics, settings, progress)
        except (SettingsError, Unavailable) as error:
            return Missing(self.title, f"Cannot be computed: {error}.")


_DECLARED = (
    Experiment("micro", "Micro averages", "Mirkin, Table 1", mirkin.micro),
    Experiment("macro", "Macro averages", "Mirkin, Table 2", mirkin.macro),
    Experiment("ablation", "Ablation", "", mirkin.ablation),
    Experiment("paper-ablation", "The paper's ablation", "Mirkin, Table 3", mirkin.paper_ablation),
    Experiment("links", "Link score", "Mirkin, Table 4", mirkin.links),
    Experiment("with-retrieval", "With retrieval", "Mirkin, Table 5", mirkin.retrieval),
    Experiment("oracle", "Oracle", "Mirkin, Figure 2", sweeps.oracle, is_figure=True),
    Experiment("retrieval", "Retrieval", "Mirkin, Figure 3", sweeps.retrieval, is_figure=True),
    Experiment("precision-recall", "Precision and recall", "", sweeps.precision_recall_curve, is_figure=True),
    Experiment("annotation", "Annotation statistics", "Abad, Table 2", abad.statistics),
    Experiment("operations", "Reference type against operation", "Abad, 4", abad.operations),
)

EXPERIMENTS = {experiment.name: experiment for experiment in _DECLARED}
