"""Chooses between the app and a command, and turns every failure into one line and an exit status."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NoReturn

import click

from discourse_tui.engine.core.components import COMPONENTS
from discourse_tui.engine.core.exceptions import DiscourseError, Unavailable
from discourse_tui.tui.cli import process

FAILED = 1
BAD_INPUT = 2


class Command(click.Command):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.context_settings.update(help_option_names=["-h", "--help"], max_content_width=110)

    @property
    def takes_settings(self) -> bool:
        return any(parameter.name == "preset" for parameter in self.params)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        if self.takes_settings:
            with formatter.section("Components"):
                formatter.write_dl([(one.name, one.summary) for one in COMPONENTS.values()])
        super().format_epilog(ctx, formatter)


class Program(Command):
    """The app, unless the first word is a command. A click group cannot also take paths."""

    def __init__(self, *arguments: Any, commands: Mapping[str, Command], **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.commands = commands

    def make_context(
        self, info_name: str | None, args: list[str], parent: click.Context | None = None, **extra: Any
    ) -> click.Context:
        if args and (command := self.commands.get(args[0])):
            with _reported(command):
                return command.make_context(f"{info_name} {args[0]}", args[1:], parent, **extra)
        with _reported(self):
            self._refuse_a_stray_command(args)
            return super().make_context(info_name, args, parent, **extra)

    def invoke(self, ctx: click.Context) -> None:
        assert isinstance(ctx.command, Command)
        with _reported(ctx.command, own_nli=bool(ctx.params.get("nli"))):
            click.Command.invoke(ctx.command, ctx)

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return ["[COMMAND]", *super().collect_usage_pieces(ctx)]

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, one.get_short_help_str(90)) for name, one in self.commands.items()])
        super().format_options(ctx, formatter)

    def _refuse_a_stray_command(self, args: list[str]) -> None:
        """Before parsing, which would complain of the command's options instead."""
        words = self._positional(args)
        if not words or os.path.lexists(word := words[0]):
            return
        if word in self.commands:
            raise click.UsageError(f"the command comes first: `discourse-tui {word} [OPTIONS]`")
        if word.isalpha():
            from difflib import get_close_matches

            begun = [name for name in self.commands if name.startswith(word.lower())]
            near = begun or get_close_matches(word.lower(), self.commands, 1)
            advice = f"did you mean `{near[0]}`?" if near else "`discourse-tui --help` lists the commands"
            raise click.UsageError(f"{word}: no such command, file or folder; {advice}")

    def _positional(self, args: list[str]) -> list[str]:
        lenient = click.Context(
            self, ignore_unknown_options=True, resilient_parsing=True, **self.context_settings
        )
        values, _, _ = self.make_parser(lenient).parse_args(list(args))
        paths = values.get("paths")
        return list(paths) if isinstance(paths, tuple) else []


@contextmanager
def _reported(command: Command, *, own_nli: bool = False) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        sys.exit(process.INTERRUPTED)
    except BrokenPipeError:
        _discard_output()
        sys.exit(process.PIPE_CLOSED)
    except click.UsageError as error:
        _stop(_with_advice(error), BAD_INPUT)
    except Unavailable as error:
        optional = command.takes_settings and not own_nli
        _stop(f"{error}{_doing_without(error.resource) if optional else ''}", FAILED)
    except DiscourseError as error:
        _stop(str(error), BAD_INPUT)
    except OSError as error:
        from discourse_tui.engine.formats.files import reason

        _discard_output()
        _stop(f"{error.filename or 'the output'}: {reason(error)}", FAILED)


def _stop(message: str, status: int) -> NoReturn:
    from discourse_tui.tui.cli import terminal

    # A library that is interrupted while it loads reports a fault of its own.
    if not process.signals:
        terminal.tell("error", message)
    sys.exit(status)


def _with_advice(error: click.UsageError) -> str:
    """Our own messages are plain `UsageError`s and say what to do. Click's get a pointer to the help."""
    if type(error) is click.UsageError or error.ctx is None:
        return error.format_message()
    return f"{error.format_message().removesuffix('.')}; see `{error.ctx.command_path} --help`"


def _doing_without(resource: str) -> str:
    from discourse_tui.engine import resources

    if resource not in COMPONENTS:
        return ""
    lacking = [
        name
        for name in resources.RESOURCES
        if name == resource or (name in COMPONENTS and not resources.is_ready(name))
    ]
    flags = (f"--without {name}" for name in lacking if set(COMPONENTS[name].needs).isdisjoint(lacking))
    return f", or use a weaker system: {' '.join(flags)}"


def _discard_output() -> None:
    """Or Python would try to flush it again on exit, and complain."""
    if (real := sys.__stdout__) and real is sys.stdout:
        process.discard(real)
