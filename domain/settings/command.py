"""The command that an agent runs for each of our hooks.

It goes through a shell because only a shell can stay silent and exit 0 once the interpreter is gone. That matters:
exit status 2 blocks the user's prompt, and any other failure puts an error on the screen at every tool call.
"""

import re
import shlex
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

Shell = Literal["sh", "powershell", "powershell pipe"]  # in the last, the agent puts the command after a `|`

# For -c, as -m would import runpy. It also marks a hook as ours.
ENTRY = "from singularity.cli.hook import main; main()"
ISOLATED = "-I"  # neither the repository's own json.py nor a PYTHON* variable can reach the hook
ISOLATED_WITH_USER_SITE = "-EP"  # the same, for a program that `pip install --user` put in place
POWERSHELL_QUOTES = "'‘’‚‛"  # it takes each of these for an apostrophe
POWERSHELL_STRING = re.compile(f"'((?:[^{POWERSHELL_QUOTES}]|[{POWERSHELL_QUOTES}]{{2}})*)'")


class HookOptions(Struct, frozen=True, kw_only=True):
    """What `hooks install` lets the user choose."""

    parts: int = 1
    draft: bool = False
    routes: bool = False

    def flags(self) -> str:
        """Return the options as they are typed, each after a space."""
        return f" --parts {self.parts}" * (self.parts > 1) + " --draft" * self.draft + " --memory routes" * self.routes


class HookCommand(Struct, frozen=True, kw_only=True):
    interpreter: str
    agent: str
    home: str
    isolation: str = ISOLATED
    shell: Shell = "sh"
    part: int = 0  # 1 or 2 in a two-part reply; the commands must differ, as an agent runs identical ones once
    draft: bool = False
    routes: bool = False

    def words(self) -> list[str]:
        words = [self.interpreter, self.isolation, "-c", ENTRY, self.agent, "--home", self.home]
        words += ["--part", str(self.part)] if self.part else []
        words += ["--draft"] if self.draft else []
        return words + (["--routes"] if self.routes else [])

    def line(self) -> str:
        words = self.words()
        if self.shell == "powershell":
            return f"try {{ & {' '.join(map(_for_powershell, words))} 2>$null }} catch {{}}; exit 0"
        if self.shell == "powershell pipe":  # no `try` can stand there
            return f"& {' '.join(map(_for_powershell, words))} 2>$null; exit 0"
        return f"{' '.join(map(_for_sh, words))} 2>/dev/null || true"


def is_ours(line: object) -> bool:
    """Return whether a command runs our hook, whichever interpreter and home it names."""
    return isinstance(line, str) and ENTRY in line


def read_command(line: str) -> HookCommand | None:
    """Parse what `HookCommand.line` wrote. Return None for a line that was changed past recognition."""
    shell: Shell = "powershell" if line.startswith("try {") else "powershell pipe" if line.startswith("& ") else "sh"
    try:
        return command_of(shlex.split(line) if shell == "sh" else _powershell_words(line), shell)
    except ValueError:
        return None


def command_of(words: Sequence[str], shell: Shell = "sh") -> HookCommand | None:
    match words:
        case [interpreter, isolation, "-c", entry, agent, "--home", home, *rest] if entry == ENTRY:
            return HookCommand(
                interpreter=interpreter,
                agent=agent,
                home=home,
                isolation=isolation,
                shell=shell,
                part=int(rest[1]) if rest[:2] in (["--part", "1"], ["--part", "2"]) else 0,
                draft="--draft" in rest,
                routes="--routes" in rest,
            )
    return None


def options_of(commands: Sequence[HookCommand]) -> HookOptions:
    """Return the options that these commands were installed with."""
    return HookOptions(
        parts=2 if any(each.part for each in commands) else 1,
        draft=any(each.draft for each in commands),
        routes=any(each.routes for each in commands),
    )


def _for_sh(word: str) -> str:
    # Gemini CLI fills in $NAME before any shell sees it, so a dollar sign is parted from what follows.
    return shlex.quote(word).replace("$", "$''")


def _for_powershell(word: str) -> str:
    return "'" + re.sub(f"([{POWERSHELL_QUOTES}])", r"\1\1", word) + "'"


def _powershell_words(line: str) -> list[str]:
    return [re.sub(f"([{POWERSHELL_QUOTES}])\\1", r"\1", word) for word in POWERSHELL_STRING.findall(line)]
