"""Every top-level command, and the handling of their errors. A run imports only the module of the one that it needs."""

import contextlib
import os
import sys
from collections.abc import Container, Sequence
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from singularity.cli.commands import completion
from singularity.cli.output import say, tell
from singularity.domain.base.errors import SingularityError, UsageError

INTERRUPTED = 130  # the status into which typer turns Ctrl-C
WrongUsage: Any = typer.BadParameter.__base__  # click's UsageError, which typer does not export

DAILY, EVIDENCE, MEMORY, LOG = "Daily use", "Evidence", "Memory", "The log"
AGENTS, EVALUATION = "Agents and shells", "Evaluation"

HELP_OPTIONS = ["-h", "--help"]

# By heading and name: the function or group in `cli/commands`, and a summary that fits one line of the help.
CONTENTS = {
    DAILY: {
        "demo": ("demo.demo", "See it work on a small made-up repository."),
        "setup": ("setup.setup", "Give your agents memory, starting from this repository."),
        "status": ("status.status", "Show what memory knows, and what needs your attention."),
        "learn": ("learn.learn", "Learn now, from sessions and from history."),
        "recall": ("recall.recall", "Preview what an agent would be handed for a task."),
        "review": ("review.review", "Show what the uncommitted change lacks, and its check."),
        "remember": ("remember.remember", "Add a line of your own, which agents are told."),
        "retire": ("workflows.correct.retire", "Stop using something that memory has, or undo that."),
        "backtest": ("backtest.backtest", "Replay this repository's past: how often is memory right?"),
        "stats": ("stats.stats", "Show how memory has fared in live sessions."),
        "why": ("why.why", "List the records behind a workflow, step, pitfall or habit."),
        "report": ("report.report", "Write memory as one HTML file."),
        "uninstall": ("uninstall.uninstall", "Take memory out of every agent."),
    },
    EVIDENCE: {
        "search": ("search.search", "Search records, kinds, steps, warnings and workflows."),
        "traces": ("traces.traces", "Summarise a session's transcript, with its subagents."),
        "record": ("record.app", "The evidence: one record for each finished change."),
    },
    MEMORY: {
        "handover": ("memory.handover", "Preview what route memory would hand a task."),
        "workflows": ("workflows.show.app", "See and revise what has been learned."),
        "memory": ("memory.app", "Route memory (v0): kinds of task, their steps and warnings."),
    },
    LOG: {
        "log": ("log.log", "List events, newest first."),
        "tag": ("tag.tag", "Name a version of memory, or list the names."),
        "audit": ("audit.audit", "Judge candidates again from the log."),
        "rebuild": ("rebuild.rebuild", "Make every projection again from the log."),
        "forget": ("forget.forget", "Erase a record, a session or a repository."),
        "export": ("export.export", "Write this repository's memory to a file."),
        "import": ("export.import_", "Take in memory from an exported file."),
        "share": ("sync.share", "Share this repository with your team, or stop."),
        "sync": ("sync.sync", "Exchange the shared repositories with a team's log."),
    },
    AGENTS: {
        "skills": ("skills.app", "Write memory into the repository, as Agent Skills."),
        "mcp": ("mcp.mcp", "Serve `recall`, `review` and `search` to an MCP client."),
        "completion": ("completion.completion", "Print the script that completes commands in your shell."),
        "hooks": ("hooks.app", "Put hooks into an agent's settings, check them, take them out."),
    },
    EVALUATION: {
        "eval": ("eval.app", "Measure an agent on a suite of tasks, with memory and without."),
        "graph": ("graph.app", "The procedural graph of `eval run --setup graph`."),
    },
}
NAMES = [name for commands in CONTENTS.values() for name in commands]


class TopGroup(TyperGroup):
    """The top-level group. Its help comes from `CONTENTS` in typer's plain style: rich would double its time."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        self.rich_markup_mode = None
        super().format_help(ctx, formatter)

    def format_commands(self, ctx: object, formatter: Any) -> None:
        width = max(map(len, NAMES))
        for heading, commands in CONTENTS.items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(width), summary) for name, (_, summary) in commands.items()])

    def list_commands(self, ctx: object) -> list[str]:
        return sorted(self.commands, key=NAMES.index)


def app_of(wanted: Container[str]) -> typer.Typer:
    """Build an app of the `wanted` commands. Each imports its heavy parts late, so listing them all is quick."""
    app = typer.Typer(
        name="singularity",
        help="Procedural memory for coding agents.\n\nExample: singularity setup",
        cls=TopGroup,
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
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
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
        app = app_of(words[:1] if words and words[0] in (*NAMES, *HELP_OPTIONS) else NAMES)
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
