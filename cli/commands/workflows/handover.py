"""`workflows handover`: a preview like `recall`, with options for the choices that `recall` makes itself."""

from enum import StrEnum
from typing import Annotated

import typer

from singularity.cli.commands.hooks import Draft, Parts
from singularity.cli.commands.recall import show as show_hand_over
from singularity.cli.options import Cwd, HomeFolder, Json, TaskWords
from singularity.cli.output import TERMINAL


class PickBy(StrEnum):
    EVIDENCE = "evidence"
    CUES = "cues"
    WORDS = "words"
    MODEL = "model"


def handover(
    task: TaskWords,
    at: Annotated[
        str | None, typer.Option(metavar="COMMIT", help="Read the code at a commit, without a checkout.")
    ] = None,
    pick: Annotated[
        PickBy, typer.Option(help="How workflows are picked. Asking a model is paid for.")
    ] = PickBy.EVIDENCE,
    parts: Parts = 1,
    draft: Draft = False,
    as_json: Json = False,
    home: HomeFolder = None,
    cwd: Cwd = None,
) -> None:
    """Preview a hand-over, for another commit or another way of picking.

    Example: singularity workflows handover "Add a parquet exporter" --at HEAD~5
    """
    from singularity.cli.services.recall import preview
    from singularity.domain.live.moment import Options

    found = preview(" ".join(task), home, cwd, Options(pick, parts, draft), code_at=at, progress=TERMINAL)
    show_hand_over(found.document, as_json, found.silence)
