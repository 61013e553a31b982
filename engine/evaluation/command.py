"""The command line that gives the same numbers as a screen."""

import shlex
import sys
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path

import mslex

from discourse_tui.engine.core.settings import DEFAULT_PRESET, PRESETS, Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.formats.files import PathLike

ON_WINDOWS = sys.platform == "win32"


def command_line(
    paths: Iterable[PathLike],
    settings: Settings | None,
    *,
    command: Sequence[str] = ("evaluate",),
    model: PathLike | None = None,
    nli: str | None = None,
    references: PathLike | None = None,
    scores: PathLike | None = None,
    text: PathLike | None = None,
    hypotheses: Iterable[str] = (),
    notes: bool = False,
) -> str:
    """Quoted for this platform's shell. `settings` is None where the numbers are those of `scores` alone."""
    words = ["discourse-tui", *command, *map(_path, paths), *(flags(settings) if settings else ())]
    words += [] if nli is None else ["--nli", nli]
    files = {"--model": model, "--references": references, "--scores": scores, "--text": text}
    for flag, path in files.items():
        words += [] if path is None else [flag, _path(path)]
    for hypothesis in hypotheses:
        words += ["--hypothesis", hypothesis]
    return _join(words + ["--notes"] * notes)


def split(line: str) -> list[str]:
    """The words of a `command_line`."""
    return mslex.split(line) if ON_WINDOWS else shlex.split(line)


def shareable_command(line: str) -> str:
    """A `command_line` with no absolute path."""
    return _join(
        _path(shareable(word)) if flag != "--hypothesis" and Path(word).is_absolute() else word
        for flag, word in pairwise(["", *split(line)])
    )


def shareable(path: PathLike) -> str:
    """An absolute path may hold the user's name: it is cut to start at the working folder, or to its end."""
    if not (whole := Path(path)).is_absolute():
        return str(path)
    here = Path.cwd()
    inside = whole.is_relative_to(here) and here not in Path.home().parents
    return str(whole.relative_to(here)) if inside else whole.name


def main_command(topics: Iterable[Topic]) -> tuple[str]:
    """The one whose output a report on these topics leads with."""
    return ("evaluate" if any(topic.judged for topic in topics) else "search",)


def flags(settings: Settings) -> list[str]:
    """The shortest way to say a setting: its nearest preset, and what differs from that."""
    presets = [name for name, preset in PRESETS.items() if preset.decider == settings.decider]
    return min((_from_preset(name, settings) for name in presets), key=len)


def label(settings: Settings) -> str:
    """A setting in a few words, such as `discourse +nli −title n=3`."""
    words = flags(settings)
    spellings = {"--preset": "", "--with": "+", "--without": "−", "--oracle": "p="}
    parts = [
        spellings.get(flag, f"{flag[2:]}=") + value
        for flag, value in zip(words[::2], words[1::2], strict=True)
    ]
    return " ".join(parts if "--preset" in words else [DEFAULT_PRESET, *parts])


def _from_preset(name: str, settings: Settings) -> list[str]:
    preset = PRESETS[name]
    words = [] if name == DEFAULT_PRESET else ["--preset", name]
    for component in settings.differences(preset):
        words += ["--with" if component in settings else "--without", component]
    for number in ("n", "k", "oracle", "threshold"):
        if getattr(settings, number) != getattr(preset, number):
            words += [f"--{number}", str(getattr(settings, number))]
    return words


def _join(words: Iterable[str]) -> str:
    return mslex.join(list(words)) if ON_WINDOWS else shlex.join(words)


def _path(path: PathLike) -> str:
    """Never one that could be taken for a flag."""
    text = str(Path(path))
    return f"./{text}" if text.startswith("-") else text
