"""Shell completion. The script is printed and never installed, so `uninstall` has nothing to remove."""

from enum import StrEnum
from typing import Annotated

import typer

from singularity.cli.output import say


class Shell(StrEnum):
    bash = "bash"
    zsh = "zsh"
    fish = "fish"
    powershell = "powershell"


def completion(context: typer.Context, shell: Annotated[Shell, typer.Argument(help="Your shell.")]) -> None:
    """Print the script that completes commands and options in your shell. Only bash is tested.

    Put the example in your profile, in zsh after `compinit`.

    In fish, pipe the script to `source`, and in PowerShell to `Out-String | Invoke-Expression`.

    Example: eval "$(singularity completion bash)"
    """
    from typer._completion_shared import get_completion_script

    program = context.find_root().info_name or "singularity"
    variable = f"_{program}_COMPLETE".replace("-", "_").upper()
    say(get_completion_script(prog_name=program, complete_var=variable, shell=shell))


def answer_shells() -> None:
    """Enable replies to shells' completion requests. Typer does so only with its options that edit profiles."""
    from typer._completion_classes import completion_init

    completion_init()
