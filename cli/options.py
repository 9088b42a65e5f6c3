"""The options that many commands share."""

from pathlib import Path
from typing import Annotated

import typer

Json = Annotated[bool, typer.Option("--json", help="Print one JSON document, and nothing else.")]
HomeFolder = Annotated[
    Path | None,
    typer.Option("--home", metavar="DIR", help="The home, instead of $SINGULARITY_HOME or ~/.singularity."),
]
Repo = Annotated[Path | None, typer.Option("--repo", metavar="DIR", help="The repository, instead of this folder.")]
Cwd = Annotated[
    Path | None, typer.Option("--cwd", "--repo", metavar="DIR", help="The repository, instead of this folder.")
]
At = Annotated[
    str | None,
    typer.Argument(metavar="[AT]", help="A version number, tag, candidate id, @POSITION in the log, or date."),
]
TaskWords = Annotated[list[str], typer.Argument(metavar="TASK", help="What is to be done, as you would tell an agent.")]


ConfirmShown = Annotated[
    bool, typer.Option("--yes", "-y", help="Confirm the notes that an earlier run has shown, without being asked.")
]


AskAgain = Annotated[bool, typer.Option("--again", help="Ask about the commands that you declined, too.")]
