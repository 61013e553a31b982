"""Changing the setting."""

from dataclasses import replace

from discourse_tui.engine.core.settings import GLOBAL_TERM_COUNTS, PRESETS
from discourse_tui.tui.app.state.state import State

_K_STEPS = (1, 2, 3, 5, 10, 15, 20, 30, 50, 100)


def toggle(state: State, name: str) -> None:
    state.choose(state.settings.toggle(name), name)


def preset(state: State, name: str) -> None:
    state.choose(PRESETS[name].off(*state.unavailable))


def step_preset(state: State, step: int) -> None:
    names = list(PRESETS)
    here = names.index(state.settings.preset) if state.settings.preset else len(names) - (step > 0)
    preset(state, names[(here + step) % len(names)])


def toggle_oracle(state: State) -> None:
    state.choose(state.settings.with_oracle(None if state.settings.oracle else state.oracle_p), "oracle")


def set_oracle(state: State, p: float) -> None:
    state.choose(state.settings.with_oracle(min(max(round(p, 2), 0.5), 1.0)), "oracle")


def step_oracle(state: State, step: int) -> None:
    set_oracle(state, state.oracle_p + step / 100)


def step_threshold(state: State, step: int) -> None:
    """Coming back to the trained threshold is the same as never having left it."""
    if not (state.result and state.hypothesis) or state.outside:
        return
    now = state.result.threshold if state.settings.threshold is None else state.settings.threshold
    moved = min(max(round(now + step / 100, 2), 0.0), 1.0)
    trained = moved == round(state.result.trained_threshold, 2)
    state.choose(replace(state.settings, threshold=None if trained else moved))


def reset_threshold(state: State) -> None:
    state.choose(replace(state.settings, threshold=None))


def step_n(state: State, step: int) -> None:
    settings = state.settings.on("global")
    state.choose(replace(settings, n=_along(GLOBAL_TERM_COUNTS, settings.n, step)), "n")


def step_k(state: State, step: int) -> None:
    settings = state.settings if state.settings.decider == "bm25" else state.settings.on("retrieval")
    state.choose(replace(settings, k=_along(_K_STEPS, settings.k, step)), "k")


def _along(steps: tuple[int, ...], value: int, step: int) -> int:
    return next((other for other in steps[::step] if (other - value) * step > 0), value)
