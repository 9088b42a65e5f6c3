"""The `singularity` command.

Every command module is imported to build the help, so each imports its heavy parts only when it runs.
"""

import contextlib
import io
import os
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from singularity.cli.commands import (
    completion,
    demo,
    evaluate,
    graph,
    hooks,
    learn,
    log,
    mcp,
    memory,
    rebuild,
    recall,
    record,
    remember,
    search,
    setup,
    status,
    tag,
    traces,
    uninstall,
    why,
    workflows,
)
from singularity.cli.output import say, tell
from singularity.domain.errors import SingularityError, UsageError

DAILY, EVIDENCE, MEMORY, LOG = "Daily use", "Evidence", "Memory", "The log"
AGENTS, EVALUATION = "Agents and shells", "Evaluation"
PANELS = DAILY, EVIDENCE, MEMORY, LOG, AGENTS, EVALUATION


class ByPanel(TyperGroup):
    """Typer lists groups after all commands, which would put a panel of groups last."""

    def list_commands(self, ctx: object) -> list[str]:
        return sorted(self.commands, key=lambda name: PANELS.index(vars(self.commands[name])["rich_help_panel"]))


INTERRUPTED = 130  # the status into which typer turns Ctrl-C
WrongUsage: Any = typer.BadParameter.__base__  # click's UsageError, which typer does not export

app = typer.Typer(
    name="singularity",
    help="Procedural memory for coding agents.\n\nExample: singularity setup",
    cls=ByPanel,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback(invoke_without_command=True)
def root(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    if version:
        from importlib import metadata

        say(f"singularity {metadata.version('singularity-memory')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from singularity.adapters.home import Home
        from singularity.cli.home_screen import home_screen

        say(home_screen(Home()))


for daily in (
    demo.demo,
    setup.setup,
    status.status,
    learn.learn,
    recall.recall,
    remember.remember,
    why.why,
    uninstall.uninstall,
):
    app.command(rich_help_panel=DAILY)(daily)
for evidence in (search.search, traces.traces):
    app.command(rich_help_panel=EVIDENCE)(evidence)
app.add_typer(record.app, name="record", rich_help_panel=EVIDENCE)
app.add_typer(workflows.app, name="workflows", rich_help_panel=MEMORY)
app.add_typer(memory.app, name="memory", rich_help_panel=MEMORY)
app.command(rich_help_panel=MEMORY)(memory.handover)
for about_the_log in (log.log, tag.tag, rebuild.rebuild):
    app.command(rich_help_panel=LOG)(about_the_log)
app.add_typer(hooks.app, name="hooks", rich_help_panel=AGENTS)
for connecting in (mcp.mcp, completion.completion):
    app.command(rich_help_panel=AGENTS)(connecting)
app.add_typer(evaluate.app, name="eval", rich_help_panel=EVALUATION)
app.add_typer(graph.app, name="graph", rich_help_panel=EVALUATION)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    completion.answer_shells()
    try:
        # A task may be a bulleted list, whose first dash is no option.
        status = app([f" {word}" if word.startswith("- ") else word for word in sys.argv[1:]], standalone_mode=False)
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
            from singularity.adapters.diagnostics import logger
            from singularity.adapters.home import Home

            logger(Home()).exception("command failed")
            tell(f"This is a fault in Singularity. The details are in {Home().log_file()}.")
        sys.exit(1)
    if status == INTERRUPTED:
        tell("singularity: interrupted. What was finished is kept, and the next run goes on from there.")
    sys.exit(status or 0)


def _explain(error: Any) -> None:
    """In two plain lines, where typer would draw a box. A group without a command has printed its help already."""
    if message := " ".join(error.format_message().split()):
        tell(f"singularity: {message}\nSee `{error.ctx.command_path if error.ctx else 'singularity'} --help`.")
