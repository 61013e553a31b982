"""The options that commands share. Their values become a `Request`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from discourse_tui.engine.core.settings import DEFAULT_PRESET, GLOBAL_TERM_COUNTS, PRESETS

F = TypeVar("F", bound=Callable[..., Any])
Decorator = Callable[[F], F]

# The readers say what is wrong with a path, so click only converts it.
PATH = click.Path(path_type=Path, readable=False)
EXPORT_SUFFIXES = {"markdown": ".md", "latex": ".tex", "csv": ".csv", "svg": ".svg"}


def together(*options: Decorator[Any]) -> Decorator[Any]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def single(*names: str, **details: Any) -> Decorator[Any]:
    """An option with one value. Given two, click would silently take the last."""

    def only(ctx: click.Context, option: click.Parameter, values: tuple[object, ...]) -> object:
        if len(distinct := list(dict.fromkeys(values))) > 1:
            raise click.UsageError(f"{names[0]} is given as both {distinct[0]} and {distinct[1]}; keep one")
        return values[0] if values else None

    return click.option(*names, multiple=True, callback=only, **details)


def _some_paths(ctx: click.Context, argument: click.Parameter, paths: tuple[Path, ...]) -> tuple[Path, ...]:
    if not paths:
        raise click.UsageError("no PATH; name a topic or a folder (`discourse-tui samples DIR` gives some)")
    return paths


def _one_or_two(ctx: click.Context, option: click.Parameter, paths: tuple[Path, ...]) -> tuple[Path, ...]:
    if len(paths) > 2:
        raise click.UsageError(f"--scores compares two files, and {len(paths)} are given")
    return paths


def _jobs(text: str) -> int:
    if text != "-1" and not (text.isdecimal() and int(text)):
        raise click.UsageError(f"--jobs is a number of processes, or -1 for one a core; not {text}")
    return int(text)


hypotheses = together(
    click.option(
        "--hypothesis",
        "hypothesis_texts",
        metavar="TEXT",
        multiple=True,
        help="A statement to look for. Repeats.",
    ),
    click.option(
        "--hypotheses",
        "hypothesis_files",
        metavar="FILE",
        type=PATH,
        multiple=True,
        help="A file of such statements, one a line.",
    ),
)
inputs = together(
    click.argument("paths", metavar="PATH...", nargs=-1, type=PATH, callback=_some_paths), hypotheses
)
text = single(
    "--text",
    metavar="FILE",
    type=PATH,
    help="A summary or other text. Its sentences are the claims, in place of the topic's hypotheses.",
)
nli = single(
    "--nli",
    metavar="MODEL",
    help="Your own NLI model: a Hugging Face name, a folder, or file.py:function.",
)
references = single(
    "--references",
    metavar="PATH",
    type=PATH,
    help="Chains to use in place of the resolver's: CorefUD CoNLL-U, CoNLL-2012 or a topic with REF.",
)
settings = together(
    single("--preset", metavar="NAME", help=f"{', '.join(PRESETS)}. The default is {DEFAULT_PRESET}."),
    click.option("--with", "on", metavar="NAME", multiple=True, help="Turn a component on. Repeats."),
    click.option("--without", "off", metavar="NAME", multiple=True, help="Turn a component off. Repeats."),
    single(
        "--oracle",
        metavar="P",
        type=float,
        help="Tell the classifier each neighbour's label, rightly with probability P (0.5 to 1).",
    ),
    single(
        "--n",
        metavar="N",
        type=int,
        help=f"Global terms for each document: {', '.join(map(str, GLOBAL_TERM_COUNTS))}.",
    ),
    single("--k", metavar="K", type=int, help="Sentences that retrieval and bm25 keep."),
    single(
        "--threshold", metavar="T", type=float, help="Decide at this score (0 to 1), not at the trained one."
    ),
    single("--model", metavar="FILE", type=PATH, help="A model that `train` made."),
    nli,
    references,
)
_SCORES = "Another system's output: JSON Lines or CSV as `search --all` writes, or a TAC submission."
scores = single("--scores", metavar="FILE", type=PATH, help=_SCORES)
compared_scores = click.option(
    "--scores",
    "score_files",
    metavar="FILE",
    type=PATH,
    multiple=True,
    callback=_one_or_two,
    help=f"{_SCORES} Give two to compare them.",
)
notes = click.option(
    "--notes", "with_notes", is_flag=True, help="Apply the labels and hypotheses that were saved in the app."
)
jobs = single(
    "--jobs",
    "-j",
    metavar="N",
    type=_jobs,
    help="Analyse N topics at once, each in a process; -1 for one a core.",
)
scoring = together(inputs, settings, notes, jobs)
as_json = click.option("--json", "as_json", is_flag=True, help="Write one JSON object.")
only = click.option(
    "--only",
    metavar="NAME",
    multiple=True,
    help="Run just this experiment; `experiments --list` names them. Repeats.",
)


def form(*choices: str, help: str = "The default is table, or what the suffix of -o says.") -> Decorator[Any]:
    return single("--format", "form", type=click.Choice(choices, case_sensitive=False), help=help)


def exports(*, figures: bool = False) -> Decorator[Any]:
    """For a command that gives tables, and perhaps figures."""
    return together(
        form("table", "json", *(name for name in EXPORT_SUFFIXES if figures or name != "svg")),
        as_json,
        # A string, because a Path would lose the slash that ends a new folder's name.
        single(
            "--output",
            "-o",
            "target",
            metavar="FILE|FOLDER/",
            help="Write here. A folder gets a file for each table or figure, by default in every format.",
        ),
    )


def output(text: str, *, required: bool = False) -> Decorator[Any]:
    return single("--output", "-o", metavar="FILE", type=PATH, required=required, help=text)
