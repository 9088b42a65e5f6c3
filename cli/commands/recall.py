import sys
from typing import Annotated, cast

import typer

from singularity.cli.options import Cwd, HomeFolder, Json, TaskWords
from singularity.cli.output import report, tell


def recall(
    task: TaskWords,
    memory_at: Annotated[
        str | None,
        typer.Option(metavar="AT", help="Use memory as it was: a version, tag, candidate, @POSITION or date."),
    ] = None,
    as_json: Json = False,
    home: HomeFolder = None,
    cwd: Cwd = None,
) -> None:
    """Preview what an agent would be handed for a task.

    Example: singularity recall "Add a parquet exporter"
    """
    from singularity.cli.jobs.recalling import preview

    show(preview(" ".join(task), home, cwd, memory_at=memory_at), as_json)


def show(hand_over: dict[str, object], as_json: bool) -> None:
    report(as_json, hand_over, str(hand_over["text"]))
    for remark in () if as_json else cast("list[str]", hand_over.get("remarks", [])):
        tell(remark)
    if not (hand_over["text"] or as_json) and sys.stderr.isatty():
        tell("Memory has nothing to say about this task.")
