"""The `singularity` command.

Every command module is imported to build the help, so each imports its heavy parts only when it runs.
"""

import contextlib
import io
import os
import sys

import typer

from singularity.cli.commands import (
    demo,
    hooks,
    learn,
    log,
    rebuild,
    recall,
    record,
    remember,
    status,
    tag,
    traces,
    why,
    workflows,
)
from singularity.cli.output import tell
from singularity.domain.errors import SingularityError, UsageError

DAILY, EVIDENCE, MEMORY, LOG, AGENTS = "Daily use", "Evidence", "Memory", "The log", "Agents"

app = typer.Typer(
    name="singularity",
    help="Procedural memory for coding agents.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback()
def root() -> None:
    pass


for daily in (demo.demo, status.status, learn.learn, recall.recall, remember.remember, why.why):
    app.command(rich_help_panel=DAILY)(daily)
app.command(rich_help_panel=EVIDENCE)(traces.traces)
app.add_typer(record.app, name="record", rich_help_panel=EVIDENCE)
app.add_typer(workflows.app, name="workflows", rich_help_panel=MEMORY)
for about_the_log in (log.log, tag.tag, rebuild.rebuild):
    app.command(rich_help_panel=LOG)(about_the_log)
app.add_typer(hooks.app, name="hooks", rich_help_panel=AGENTS)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app()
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
