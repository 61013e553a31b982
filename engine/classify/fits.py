"""A model's classifiers for each setting, fitted when first needed and then cached."""

from dataclasses import replace

from discourse_tui.engine.classify.features import describe
from discourse_tui.engine.classify.fitting import Fit, Trainer
from discourse_tui.engine.classify.training_table import TrainingTable
from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.memo import Memo
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.stamps import stamp
from discourse_tui.models import cache


class Fits:
    def __init__(self, model: TrainingTable) -> None:
        self.model = model
        self._features, self._trainers, self._fits = Memo(4), Memo(24), Memo(2000)

    def get(self, settings: Settings, without: tuple[int, ...]) -> Fit:
        """Trained under the setting, on all the model's topics but those in `without`."""
        if len(without) == len(self.model.topics):
            message = "every training topic shares text with this one, so none is left to learn from"
            raise InputError(message, self.model.path)
        # Trained on the annotation, a model would learn that only entailing sentences are annotated.
        settings = replace(settings.off("gold-refs"), threshold=None).essential()
        first_phase = replace(settings, oracle=None)

        def trainer() -> Trainer:
            features = self._features.get(
                first_phase, lambda: describe(self.model.table, self.model.answers, first_phase)
            )
            return Trainer(features, self.model.rows(without=without))

        def fit() -> Fit:
            return self._trainers.get((first_phase, without), trainer).fit(settings)

        def stored() -> Fit:
            name = fit_name(settings, without)
            if name in self.model.fits:
                return Fit.from_json(self.model.fits[name])
            return cache.remember("fit", (stamp("classify"), self.model.name, name), fit)

        return self._fits.get((settings, without), stored)


def fit_name(settings: Settings, without: tuple[int, ...]) -> str:
    return cache.digest((without, settings.as_dict()))
