from typing import Annotated, cast

import typer

from singularity.cli.options import Cwd, HomeFolder, Json, TaskWords
from singularity.cli.output import TERMINAL, report, tell


def recall(
    task: TaskWords,
    memory_at: Annotated[
        str | None,
        typer.Option(metavar="AT", help="Use memory as it was: a version, tag, candidate, @POSITION or date."),
    ] = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Tell on stderr what was weighed, and why it was left out.")
    ] = False,
    as_json: Json = False,
    home: HomeFolder = None,
    cwd: Cwd = None,
) -> None:
    """Preview what the prompt hook of a new session says to a task.

    Example: singularity recall "Add a parquet exporter"
    """
    from singularity.cli.services.recall import preview

    found = preview(" ".join(task), home, cwd, memory_at=memory_at, progress=TERMINAL)
    show(found.document, as_json, "" if explain else found.silence)
    if explain:
        tell("\n".join(["", *found.explanation] if found.document["text"] else found.explanation))


def show(hand_over: dict[str, object], as_json: bool, silence: str) -> None:
    """Print a hand-over. If it is empty, print the reason, `silence`, on stderr."""
    report(as_json, hand_over, str(hand_over["text"]))
    for remark in () if as_json else cast("list[str]", hand_over.get("remarks", [])):
        tell(remark)
    if silence and not hand_over["text"]:
        tell(silence)
