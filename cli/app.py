"""The typer app, and the handling of commands' errors."""

import contextlib
import os
import sys
from collections.abc import Container, Sequence
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from singularity.cli.commands import completion
from singularity.cli.contents import CONTENTS, HELP_OPTIONS, NAMES, PURPOSE, VERSION_HELP
from singularity.cli.output import say, tell
from singularity.domain.base.errors import SingularityError, UsageError

INTERRUPTED = 130  # the status into which typer turns Ctrl-C
WrongUsage: Any = typer.BadParameter.__base__  # click's UsageError, which typer does not export


class ByPanel(TyperGroup):
    """A group that keeps the order of `CONTENTS`. Typer's own order would put a panel of groups last."""

    def list_commands(self, ctx: object) -> list[str]:
        return sorted(self.commands, key=NAMES.index)


def app_of(wanted: Container[str]) -> typer.Typer:
    """Build an app of the `wanted` commands. Each imports its heavy parts late, so listing them all is quick."""
    app = typer.Typer(
        name="singularity",
        help=PURPOSE,
        cls=ByPanel,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": HELP_OPTIONS},
    )
    app.callback(invoke_without_command=True)(root)
    for panel, commands in CONTENTS.items():
        for name, (source, summary) in commands.items():
            if name in wanted:
                module, _, attribute = source.rpartition(".")
                command = getattr(import_module(f"singularity.cli.commands.{module}"), attribute)
                if isinstance(command, typer.Typer):
                    app.add_typer(command, name=name, short_help=summary, rich_help_panel=panel)
                else:
                    app.command(name, short_help=summary, rich_help_panel=panel)(command)
    return app


def root(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help=VERSION_HELP)] = False,
) -> None:
    if version:
        from importlib import metadata

        say(f"singularity {metadata.version('singularity-memory')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from singularity.adapters.home.home import Home
        from singularity.cli.home_screen import home_screen

        say(home_screen(Home()))


def run(words: Sequence[str]) -> None:
    """Run the command line and exit. If it names no command, all are loaded for completion and suggestions."""
    completion.answer_shells()
    try:
        app = app_of(words[:1] if words and words[0] in NAMES else NAMES)
        # A task may be a bulleted list, whose first dash is no option.
        status = app([f" {word}" if word.startswith("- ") else word for word in words], standalone_mode=False)
    except WrongUsage as error:
        _explain(error)
        sys.exit(2)
    except typer.Abort:  # a question that got no answer
        tell("singularity: stopped without an answer.")
        sys.exit(1)
    except SingularityError as error:
        tell(f"singularity: {error}")
        sys.exit(2 if isinstance(error, UsageError) else 1)
    except OSError as error:
        tell(f"singularity: {error.strerror or error}{f': {os.fsdecode(error.filename)}' if error.filename else ''}")
        sys.exit(1)
    except Exception as error:
        tell(f"singularity: unexpected {type(error).__name__}: {error}")
        with contextlib.suppress(Exception):
            from singularity.adapters.home.diagnostics import logger
            from singularity.adapters.home.home import Home

            logger(Home()).exception("command failed")
            tell(f"This is a fault in Singularity. The details are in {Home().log_file()}.")
        sys.exit(1)
    if status == INTERRUPTED:
        tell("singularity: interrupted. What was finished is kept, and the next run goes on from there.")
    sys.exit(status or 0)


def _explain(error: Any) -> None:
    """Print a usage error in two lines, not typer's box. A group without a command has printed its help already."""
    if message := " ".join(error.format_message().split()):
        tell(f"singularity: {message}\nSee `{error.ctx.command_path if error.ctx else 'singularity'} --help`.")
