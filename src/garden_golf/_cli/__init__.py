"""The command line. Each command has a module, imported only when it is wanted."""

import codecs
import gc
import importlib
import io
import os
import sys
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from garden_golf import __version__
from garden_golf._support.checks import printable
from garden_golf._support.errors import GardenGolfError, LimitError
from garden_golf._support.platform import allow_escape_codes, is_closed_pipe
from garden_golf._terminal.ascii import ENCODING, ERROR_HANDLER

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130

_COMMANDS = (
    "play", "web", "practice", "deal", "solve", "advise", "review", "course", "survey", "bench",
    "stats", "progress", "guide",
)  # fmt: skip


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _COMMANDS and not ctx.resilient_parsing:
            # click would suggest only from the commands that are already imported.
            raise click.NoSuchCommand(args[0], possibilities=_COMMANDS, ctx=ctx)
        name, command, rest = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing:
            _refuse_repeats(click.Context(command, ctx, name), rest)
        return name, command, rest

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _failures_explained(ctx):  # --help and --version print from here.
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _failures_explained(ctx), warnings.catch_warnings():
            warnings.filterwarnings("always", category=UserWarning, module="garden_golf")
            warnings.showwarning = _show_warning
            super().invoke(ctx)
            sys.stdout.flush()


def _refuse_repeats(ctx: click.Context, args: list[str]) -> None:
    """click would keep an option's last value, and drop the others in silence."""
    command = ctx.command
    _, rest, given = command.make_parser(ctx).parse_args(list(args))
    for option, count in Counter(given).items():
        is_switch = isinstance(option, click.Option) and option.is_flag
        if count > 1 and not option.multiple and (option.secondary_opts or not is_switch):
            ctx.fail(f"Give {' or '.join(option.opts + option.secondary_opts)} only once.")
    if isinstance(command, click.Group) and rest and (inner := command.get_command(ctx, rest[0])):
        _refuse_repeats(click.Context(inner, ctx, rest[0]), rest[1:])


@contextmanager
def _failures_explained(ctx: click.Context) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        click.echo("\nInterrupted.", err=True)
        ctx.exit(INTERRUPTED)
    except click.UsageError as error:  # It may quote an argument as it was typed.
        if (message := _as_text(error.format_message())) == error.format_message():
            raise
        raise click.UsageError(message, error.ctx) from None
    except GardenGolfError as error:
        complain(str(error))
        ctx.exit(FAILED if isinstance(error, LimitError) else BAD_INPUT)
    except MemoryError:
        complain("there is not enough memory")
        ctx.exit(FAILED)
    except OSError as error:
        if is_closed_pipe(error):
            # The reader has all it wants. Python would complain again as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit()
        where = f"{error.filename}: " if error.filename else ""
        complain(printable(f"{where}{error.strerror or error}"))
        ctx.exit(FAILED)


def _show_warning(message: Warning | str, *_: object, **__: object) -> None:
    click.echo(f"Warning: {_as_text(str(message))}", err=True)


def complain(message: str) -> None:
    click.echo(f"Error: {_as_text(message)}", err=True)


def _as_text(message: str) -> str:
    return "\n".join(map(printable, message.split("\n")))


@click.group(
    "garden-golf",
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="Garden Golf")
@click.option("--plain", is_flag=True, help="Open the game line by line, as `play --plain` does.")
@click.pass_context
def cli(ctx: click.Context, plain: bool) -> None:
    """Golf solitaire as a garden mini-golf course, with an exact solver that sets every par.

    With no command, the game opens where you left off.

    \b
    Examples:
      garden-golf
      garden-golf play --daily
      garden-golf solve --deal 2
      garden-golf survey --deals 1-100000 --rules wrap
    """
    if ctx.invoked_subcommand is None:
        from garden_golf._cli.play import command

        ctx.invoke(command, plain=plain)
    elif plain:
        ctx.fail("With a command, --plain goes after it, as in `play --plain`.")


def _wants_ascii(stream: io.TextIOWrapper) -> bool:
    """Python turns to UTF-8 in the C locale, but someone who sets LC_ALL=C means it."""
    if codecs.lookup(stream.encoding).name == "ascii":
        return True
    overruled = os.environ.get("PYTHONUTF8") == "1" or "PYTHONIOENCODING" in os.environ
    return os.environ.get("LC_ALL") in ("C", "POSIX") and not overruled


def main() -> None:
    gc.set_threshold(50_000)  # Imports make many objects and no garbage.
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = ENCODING if _wants_ascii(stream) else None
            stream.reconfigure(encoding=encoding, errors=ERROR_HANDLER)
            allow_escape_codes(stream)
    cli(prog_name="garden-golf")
