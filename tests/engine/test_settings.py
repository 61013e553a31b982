import pytest
from hypothesis import given
from hypothesis import strategies as st

from discourse_tui.engine import COMPONENTS, PRESETS, Settings, configure
from discourse_tui.engine.core.exceptions import SettingsError


@given(st.sampled_from(list(PRESETS)), st.lists(st.sampled_from(list(COMPONENTS))))
def test_any_toggles_leave_every_component_with_what_it_needs(preset, toggles):
    settings = PRESETS[preset]
    for name in toggles:
        was_on, settings = name in settings, settings.toggle(name)
        assert (name in settings) != was_on
        assert all(need in settings for on in settings.components for need in COMPONENTS[on].needs)


def test_the_oracle_comes_and_goes_with_what_it_needs():
    told = PRESETS["baseline"].with_oracle(0.9)
    assert {"locality", "meta"} <= told.components
    assert told.off("meta").oracle is None


def test_a_preset_is_recognised_however_it_was_reached():
    assert configure("discourse", off=["locality"]).preset == "no-loc"
    assert Settings().off("wordnet").preset is None


@pytest.mark.parametrize(
    "flags",
    [
        {"on": ["coref"], "off": ["coref"]},
        {"on": ["title"], "off": ["meta"]},
        {"oracle": 0.9, "off": ["locality"]},
        {"oracle": 0.4},
        {"on": ["corf"]},
        {"n": 4},
        {"k": 0},
        {"threshold": float("nan")},
        {"preset": "bm25", "on": ["nli"]},
    ],
)
def test_flags_at_odds_are_refused(flags):
    with pytest.raises(SettingsError):
        configure(**flags)
