"""A model's classifiers for each setting, fitted when first needed and then cached."""

from dataclasses import replace

from discourse_tui.engine.errors import InputError
from discourse_tui.engine.memo import Memo
from discourse_tui.engine.model import Model
from discourse_tui.engine.scoring import fitting
from discourse_tui.engine.scoring.features import describe
from discourse_tui.engine.scoring.fitting import Fit, Trainer
from discourse_tui.engine.settings import Settings
from discourse_tui.models import cache


class Fits:
    def __init__(self, model: Model) -> None:
        self.model = model
        self._described, self._trainers, self._fits = Memo(4), Memo(24), Memo(2000)

    def get(self, settings: Settings, without: tuple[int, ...]) -> Fit:
        """Trained under the setting, on all the model's topics but those in `without`."""
        if len(without) == len(self.model.topics):
            message = "every training topic shares text with this one, so none is left to learn from"
            raise InputError(message, self.model.path)
        # Trained on the annotation, a model would learn that only entailing sentences are annotated.
        settings = replace(settings.off("gold-refs"), threshold=None).essential()
        first_phase = replace(settings, oracle=None)

        def trainer() -> Trainer:
            described = self._described.get(first_phase, lambda: describe(self.model.table, first_phase))
            return Trainer(described, self.model.rows(without=without))

        def fit() -> Fit:
            return self._trainers.get((first_phase, without), trainer).fit(settings)

        def stored() -> Fit:
            name = fit_name(settings, without)
            if name in self.model.fits:
                return Fit.from_json(self.model.fits[name])
            return cache.remember("fit", (self.model.name, name), fit)

        return self._fits.get((settings, without), stored)


def fit_name(settings: Settings, without: tuple[int, ...]) -> str:
    return cache.digest((fitting.VERSION, without, settings.as_dict()))
