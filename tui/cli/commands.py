"""Every command's name, options and help. The work is imported only when a command runs."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from discourse_tui.tui.cli import options
from discourse_tui.tui.cli.dispatch import Command, Program

if TYPE_CHECKING:
    from discourse_tui.tui.cli.output import Output
    from discourse_tui.tui.cli.request import Request

_COMMANDS: dict[str, Command] = {}
# A string, because a Path would lose the slash that ends a new folder's name.
_topic_output = options.single(
    "--output", "-o", metavar="FILE|FOLDER/", help="Write here. Several topics need a folder."
)


def _command(name: str) -> Callable[[Callable[..., None]], Command]:
    def register(callback: Callable[..., None]) -> Command:
        return _COMMANDS.setdefault(name, click.command(name, cls=Command)(callback))

    return register


def _request(given: dict[str, Any]) -> "Request":
    from discourse_tui.tui.cli.request import Request

    files = dict(zip(("scores", "second_scores"), given.pop("score_files", ()), strict=False))
    return Request(**given, **files)


def _output(given: dict[str, Any]) -> "Output":
    """With the request that the other options make."""
    from discourse_tui.tui.cli.output import Output

    chosen = given.pop("form"), given.pop("as_json"), given.pop("target", None)
    return Output.of(_request(given), *chosen)


@click.command("discourse-tui", cls=Program, commands=_COMMANDS)
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=options.PATH)
@options.hypotheses
@options.text
@options.settings
@options.scores
@click.option("--tour", is_flag=True, help="Walk through the small sample, one component at a time.")
@click.version_option(package_name="discourse-tui", message="%(package)s %(version)s")
def program(paths: tuple[Path, ...], tour: bool, **given: Any) -> None:
    """Find the sentences that entail a hypothesis, reading each in its document's context.

    With no command, opens the app on each PATH, or on the samples. A PATH is a topic.xml, a TAC set, a
    document (text, Markdown, PDF, HTML, DOCX, JSON or CSV), or a folder of them. Write ./train for a folder
    named like a command.
    """
    if tour and paths:
        raise click.UsageError("--tour walks through the small sample, so it takes no PATH")
    from discourse_tui.tui.cli import launch

    raise SystemExit(launch.run(paths, given, tour=tour))


@_command("search")
@click.option("--all", "everything", is_flag=True, help="Every pair, not only those that entail.")
@click.option(
    "--contradictions", is_flag=True, help="List the pairs that contradict too, as the table always does."
)
@click.option("--explain", is_flag=True, help="Say why each listed pair has its score.")
@options.form("table", "jsonl", "csv", "tac")
@options.output("Write here, not to standard output.")
@options.scoring
@options.scores
def _search(
    everything: bool, contradictions: bool, explain: bool, form: str | None, output: Path | None, **given: Any
) -> None:
    """List the sentences that entail or contradict each hypothesis.

    With --hypothesis or --hypotheses, only those are searched for.
    """
    from discourse_tui.tui.cli import search

    search.run(
        _request(given),
        everything=everything,
        contradictions=contradictions,
        explain=explain,
        form=form,
        output=output,
    )


@_command("verify")
@options.text
@click.option("--strict", is_flag=True, help="Exit with status 3 unless every claim is supported.")
@options.form("table", "jsonl", "csv")
@options.output("Write here, not to standard output.")
@options.scoring
def _verify(strict: bool, form: str | None, output: Path | None, **given: Any) -> None:
    """Check each claim of a summary against its sources.

    Each is supported, contradicted, disputed or unsupported, and comes with its evidence. Without --text,
    the claims are the given hypotheses, or else the topic's.
    """
    from discourse_tui.tui.cli import verify

    verify.run(_request(given), strict=strict, form=form, output=output)


@_command("evaluate")
@click.option("--errors", is_flag=True, help="Also list the errors, by likely cause.")
@options.exports()
@options.scoring
@options.compared_scores
def _evaluate(errors: bool, **given: Any) -> None:
    """Give precision, recall and F1 on judged topics.

    With --scores the figures are that file's. To compare it with another system, give --scores again, or
    name a setting such as --preset best.
    """
    from discourse_tui.tui.cli import evaluate

    evaluate.run(_output(given), errors=errors)


@_command("resolve")
@click.option(
    "--augmented", is_flag=True, help="Make the replacements; the file's own with --with gold-refs."
)
@click.option(
    "--score", is_flag=True, help="Score the links, or those of --references, against the file's REF."
)
@options.form(
    "xml", "conllu", "markdown", "latex", "csv", help="xml by default. The last three go with --score."
)
@options.as_json
@_topic_output
@options.inputs
@options.settings
@options.notes
def _resolve(
    augmented: bool, score: bool, form: str | None, as_json: bool, output: str | None, **given: Any
) -> None:
    """Write a topic with its references annotated or replaced."""
    from discourse_tui.tui.cli import resolve
    from discourse_tui.tui.cli.output import Output

    writes_topic = form in ("xml", "conllu")
    if score and (augmented or writes_topic):
        raise click.UsageError("--score writes no topic, so --augmented, xml and conllu cannot go with it")
    if not score and (as_json or (form and not writes_topic)):
        raise click.UsageError("a topic is written as XML or CoNLL-U; other formats go with --score")
    if score:
        resolve.score(Output.of(_request(given), form, as_json, output))
    else:
        resolve.write(_request(given), output, augmented=augmented, form=form or "xml")


@_command("ablate")
@options.exports()
@options.scoring
def _ablate(**given: Any) -> None:
    """Show what each component adds to F1.

    Each row is a system trained with one component removed from the setting, or added to it.
    """
    from discourse_tui.tui.cli import exhibits

    exhibits.run_one("ablation", _output(given))


@_command("sweep")
@click.argument("what", metavar="oracle|retrieval", type=click.Choice(["oracle", "retrieval"]))
@options.exports(figures=True)
@options.scoring
def _sweep(what: str, **given: Any) -> None:
    """Plot F1 against the oracle's p or retrieval's k."""
    from discourse_tui.tui.cli import exhibits

    exhibits.run_one(what, _output(given))


def _list_experiments(ctx: click.Context, option: click.Parameter, wanted: bool) -> None:
    if wanted:
        from discourse_tui.tui.cli import exhibits

        exhibits.list_names()
        ctx.exit()


@_command("experiments")
@click.option(
    "--list",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_list_experiments,
    help="Name the experiments and exit.",
)
@options.only
@options.exports(figures=True)
@options.scoring
def _experiments(only: tuple[str, ...], **given: Any) -> None:
    """Give the two papers' tables and figures on your topics."""
    from discourse_tui.tui.cli import exhibits

    exhibits.run_many(only, _output(given))


@_command("report")
@options.output("The page to write.", required=True)
@options.only
@click.option(
    "--no-experiments", is_flag=True, help="Leave out the papers' tables and figures, which are slow."
)
@options.scoring
@options.text
@options.compared_scores
def _report(output: Path, only: tuple[str, ...], no_experiments: bool, **given: Any) -> None:
    """Write one HTML page of metrics, heatmaps, errors and plots."""
    from discourse_tui.tui.cli import report

    if only and no_experiments:
        raise click.UsageError("--only asks for an experiment and --no-experiments for none; keep one")
    report.run(_request(given), output=output, only=only, experiments=not no_experiments)


@_command("train")
@options.output("The model to write.", required=True)
@options.form("table", "json", "markdown", "latex", "csv", help="Of the cross-validated figures.")
@options.as_json
@options.inputs
@options.nli
@options.references
@options.jobs
def _train(output: Path, **given: Any) -> None:
    """Build a model from judged topics, and cross-validate it.

    One model serves every setting. To train on labels corrected in the app, write them out first with
    `import --notes`.
    """
    from discourse_tui.tui.cli import train

    train.run(output, _output(given))


@_command("import")
@_topic_output
@options.inputs
@options.notes
def _import(output: str | None, **given: Any) -> None:
    """Convert a TAC set, a labelled table or documents to topic.xml."""
    from discourse_tui.tui.cli import export

    export.write(_request(given), output)


@_command("check")
@options.form("table", "json", "markdown", "latex", "csv", help="The default is table.")
@options.as_json
@options.inputs
def _check(**given: Any) -> None:
    """List every problem in the input, and count what it holds."""
    from discourse_tui.tui.cli import check

    check.run(_output(given))


@_command("samples")
@click.argument("folder", metavar="DIR", type=options.PATH)
def _samples(folder: Path) -> None:
    """Copy the sample topics, and the sample summary, into a folder.

    A copy that you have changed is kept.
    """
    from discourse_tui.tui.cli import samples

    samples.copy(folder)


@_command("setup")
@click.option(
    "--without",
    multiple=True,
    type=click.Choice(["embeddings", "nli", "confirm"]),
    help="Skip this model; nli takes confirm with it. Repeats.",
)
def _setup(without: tuple[str, ...]) -> None:
    """Fetch the pretrained models now, for use offline."""
    from discourse_tui.tui.cli import upkeep

    upkeep.setup(without)


@_command("cache")
@click.argument("action", metavar="[size|clear]", type=click.Choice(["size", "clear"]), default="size")
def _cache(action: str) -> None:
    """Show the size of the cache, or clear it."""
    from discourse_tui.tui.cli import upkeep

    (upkeep.clear_cache if action == "clear" else upkeep.show_cache)()
