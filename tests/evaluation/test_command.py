import shlex
from dataclasses import replace
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from discourse_tui.engine import COMPONENTS, PRESETS, Settings, configure
from discourse_tui.engine.evaluation import command
from discourse_tui.engine.evaluation.command import command_line, flags, label


@st.composite
def settings(draw):
    one = draw(st.sampled_from(list(PRESETS.values())))
    for name in draw(st.lists(st.sampled_from(list(COMPONENTS)), max_size=6)):
        one = one.toggle(name)
    return replace(
        one.with_oracle(draw(st.none() | st.floats(0.5, 1))),
        n=draw(st.sampled_from([1, 2, 3, 5])),
        k=draw(st.integers(1, 100)),
        threshold=draw(st.none() | st.floats(0, 1)),
    )


@given(settings())
def test_flags_give_the_setting_back(one):
    words = flags(one)
    options = list(zip(words[::2], words[1::2], strict=True))
    kinds = {"--preset": str, "--n": int, "--k": int, "--oracle": float, "--threshold": float}
    single = {flag[2:]: kinds[flag](value) for flag, value in options if flag in kinds}
    on, off = ([value for flag, value in options if flag == wanted] for wanted in ("--with", "--without"))
    assert configure(on=on, off=off, **single) == one


def test_the_nearest_preset_is_named():
    assert command_line(["a.xml"], Settings()) == "discourse-tui evaluate a.xml"
    assert flags(PRESETS["discourse"].off("locality")) == ["--preset", "no-loc"]
    assert label(replace(PRESETS["baseline"].on("nli").off("coref"), threshold=0.4)) == (
        "baseline −coref +nli threshold=0.4"
    )


def test_a_shell_reads_every_word_as_it_was_meant():
    line = command_line(
        ["my $HOME's.xml", "-x"], None, model="a b", scores="s;t", hypotheses=["A*"], notes=True
    )
    assert shlex.split(line)[2:] == [
        *("my $HOME's.xml", "./-x", "--model", "a b", "--scores", "s;t", "--hypothesis", "A*", "--notes")
    ]


def test_on_windows_it_is_quoted_for_windows(monkeypatch):
    monkeypatch.setattr(command, "ON_WINDOWS", True)
    assert command_line(["my topic.xml"], None, hypotheses=["Tom's R&D"]) == (
        """discourse-tui evaluate "my topic.xml" --hypothesis "Tom's R&D\""""
    )


def test_a_command_to_share_has_no_absolute_path(tmp_path, monkeypatch):
    (here := tmp_path / "project").mkdir()
    monkeypatch.chdir(here)
    paths = [here / "topics" / "a.xml", "../b.xml"]
    line = command_line(
        paths, None, nli=f"{tmp_path}/mine.py:read", model=tmp_path / "m", hypotheses=["/a/b"]
    )
    assert command.shareable_command(line) == (
        "discourse-tui evaluate topics/a.xml ../b.xml --nli mine.py:read --model m --hypothesis /a/b"
    )


@pytest.mark.parametrize("windows", [True, False])
@given(text=st.text(""" a"'\\%^&|<>!$""", min_size=1))
def test_a_command_splits_into_its_words_on_either_platform(windows, text):
    with mock.patch.object(command, "ON_WINDOWS", windows):
        line = command.shareable_command(command_line(["a b.xml"], None, hypotheses=[text]))
        assert command.split(line)[2:] == ["a b.xml", "--hypothesis", text]
