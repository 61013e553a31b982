"""One immutable value that says which system scores a topic."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, Self

from discourse_tui.engine.core.components import COMPONENTS
from discourse_tui.engine.core.exceptions import SettingsError

GLOBAL_TERM_COUNTS = (1, 2, 3, 5)
DEFAULT_PRESET = "best"

_BASELINE = frozenset({"wordnet", "coref"})
_DISCOURSE = _BASELINE | {"meta", "topic-wide", "augmented-coref", "global", "previous", "title", "locality"}
_BEST = frozenset(name for name, component in COMPONENTS.items() if component.default)


@dataclass(frozen=True, kw_only=True)
class Settings:
    """`Settings()` is the default system; `name in settings` says whether a component is on."""

    components: frozenset[str] = _BEST
    n: int = 3
    """Global terms per document."""
    k: int = 20
    """Sentences that retrieval keeps."""
    threshold: float | None = None
    """None leaves it to the training data."""
    oracle: float | None = None
    """The oracle's accuracy p; None is off."""
    decider: Literal["classifier", "all-yes", "bm25"] = "classifier"

    def __post_init__(self) -> None:
        object.__setattr__(self, "components", frozenset(self.components))
        for name in self.components:
            if missing := _needs(name) - self.components:
                raise SettingsError(f"{name} needs {', '.join(sorted(missing))}")
        if self.decider != "classifier" and self.components:
            raise SettingsError(f"{self.decider} has no components")
        if self.n not in GLOBAL_TERM_COUNTS:
            raise SettingsError(f"n is 1, 2, 3 or 5, not {self.n}")
        if self.k < 1:
            raise SettingsError(f"k is at least 1, not {self.k}")
        if self.threshold is not None and not 0 <= self.threshold <= 1:
            raise SettingsError(f"the threshold is between 0 and 1, not {self.threshold}")
        if self.oracle is not None:
            if not 0.5 <= self.oracle <= 1:
                raise SettingsError(f"the oracle's p is between 0.5 and 1, not {self.oracle}")
            if "locality" not in self:
                raise SettingsError("the oracle needs locality")
            # Repeated steps of 0.01 must land on the same setting as the typed number.
            object.__setattr__(self, "oracle", round(float(self.oracle), 6))

    def __contains__(self, name: str) -> bool:
        return name in self.components

    def on(self, *names: str) -> Self:
        """Turn components on, with what they need."""
        if not names:
            return self
        return replace(self, components=self.components.union(*map(_needs, names)), decider="classifier")

    def off(self, *names: str) -> Self:
        """Turn components off, with what needs them."""
        for name in names:
            _needs(name)
        kept = frozenset(name for name in self.components if _needs(name).isdisjoint(names))
        return replace(self, components=kept, oracle=self.oracle if "locality" in kept else None)

    def toggle(self, name: str) -> Self:
        return self.off(name) if name in self else self.on(name)

    def with_oracle(self, p: float | None) -> Self:
        return replace(self if p is None else self.on("locality"), oracle=p)

    def differences(self, other: Self) -> list[str]:
        """The components that are on in only one of the two, in their usual order."""
        return [name for name in COMPONENTS if (name in self) != (name in other)]

    @property
    def retrieves(self) -> bool:
        """Whether only BM25's top k may entail."""
        return "retrieval" in self or self.decider == "bm25"

    @property
    def reads(self) -> bool:
        """Whether promising pairs are read, which takes their text and not only their evidence."""
        return not self.components.isdisjoint({"nli", "rewrite", "omission"})

    @property
    def preset(self) -> str | None:
        """The preset that this is, threshold and oracle aside."""
        plain = replace(self, threshold=None, oracle=None).essential()
        return next((name for name, preset in PRESETS.items() if preset.essential() == plain), None)

    def essential(self) -> Self:
        """The same system, with the numbers it does not use at fixed values: a key for caches."""
        return replace(self, n=self.n if "global" in self else 1, k=self.k if self.retrieves else Settings.k)

    def as_dict(self) -> dict[str, object]:
        return {
            "preset": self.preset,
            "decider": self.decider,
            "components": [name for name in COMPONENTS if name in self],
            "n": self.n,
            "k": self.k,
            "threshold": self.threshold,
            "oracle": self.oracle,
        }


def _needs(name: str) -> frozenset[str]:
    """A component and all that it needs."""
    if name not in COMPONENTS:
        raise SettingsError(f"there is no component {name!r}; choose from {', '.join(COMPONENTS)}")
    return frozenset({name}).union(*map(_needs, COMPONENTS[name].needs))


PRESETS = {
    "all-yes": Settings(components=frozenset(), decider="all-yes"),
    "bm25": Settings(components=frozenset(), decider="bm25", k=5),
    "baseline": Settings(components=_BASELINE, n=1),
    "baseline3": Settings(components=_BASELINE | {"meta", "topic-wide"}, n=1),
    "discourse": Settings(components=_DISCOURSE, n=1),
    "no-loc": Settings(components=_DISCOURSE - {"locality"}, n=1),
    "best": Settings(),
}


def configure(
    preset: str = DEFAULT_PRESET,
    *,
    on: Iterable[str] = (),
    off: Iterable[str] = (),
    n: int | None = None,
    k: int | None = None,
    threshold: float | None = None,
    oracle: float | None = None,
) -> Settings:
    """A preset with changes, as the command line gives them. Changes at odds with each other are refused."""
    if preset not in PRESETS:
        raise SettingsError(f"there is no preset {preset!r}; choose from {', '.join(PRESETS)}")
    on, off = tuple(on), tuple(off)
    wanted = {name: _needs(name) for name in on}
    if oracle is not None:
        wanted["the oracle"] = _needs("locality")
    for name, needs in wanted.items():
        if name in off:
            raise SettingsError(f"{name} is turned both on and off")
        if clash := needs.intersection(off):
            raise SettingsError(f"{name} needs {min(clash)}, which is turned off")
    settings = PRESETS[preset]
    if wanted and settings.decider != "classifier":
        raise SettingsError(f"the preset {preset} has no classifier, so {next(iter(wanted))} cannot be added")
    settings = settings.off(*off).on(*on).with_oracle(oracle)
    return replace(
        settings, n=settings.n if n is None else n, k=settings.k if k is None else k, threshold=threshold
    )
