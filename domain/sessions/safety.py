"""Which commands are safe to offer. That a command once worked is no reason to suggest it."""

import re
from collections import Counter
from collections.abc import Iterable

from singularity.domain.sessions.stretch import Command, Stretch
from singularity.domain.text.command_lines import in_folder
from singularity.domain.text.quoting import ELLIPSIS

# This many passes outweigh one refusal, which then counts as an interruption and not as an objection to the command.
PASSES_PER_REFUSAL = 10

DESTROYS = re.compile(
    r"(?:^|[\s/:])(?:rm|rmdir|rimraf|unlink|shred|dd|mkfs|kill|pkill|killall|truncate|chown|Remove-Item|DELETE"
    r"|destroy|delete|drop|dropdb|prune|purge|wipe|reset|uninstall|(?i:flush\w*))(?=$|[\s:)])"
    r"|(?<![a-z])(?:(?:reset|drop|wipe|nuke)[_-](?:db|database)|(?:db|database)[_-](?:reset|drop|wipe|nuke))"
    r"|\bmigrate:(?:fresh|refresh)\b|\bcompose\b.*\sdown\b.*\s(?:-v|--volumes)\b"
    r"|\s--(?:hard|delete|mirror|accept-data-loss)\b|\s-delete\b"
    r"|\bgit\b.*\s(?:clean|restore|filter-branch|stash clear|checkout (?:.* )?(?:--|\.)(?=\s|$))"
)
BYPASSES = re.compile(
    r"\b(?:sudo|doas)\s"
    r"|\s--?(?:force|no-verify|no-gpg-sign|admin|insecure|no-hooks|skip|unsafe|dangerously|break-system-packages"
    r"|ignore-scripts|legacy-peer-deps|exit-zero|DskipTests|trusted-host|no-check-certificate)"
    r"|\s-D[\w.]+\.skip\b(?!=false)|\bgradlew?\b.*\s(?:-x|--exclude-task)\s|\bchmod\s(?:-R )?0?777\b"
    r"|\b(?:HUSKY|LEFTHOOK)=0|(?:SKIP|NO_VERIFY|REJECT_UNAUTHORIZED|ALLOW_NO_CONFIG)\w*="
    r"|hooksPath|(?i:gpgsign|sslVerify|strict-ssl)[= ]false"
    r"|\bgit\b.*\s(?:add|push|checkout|switch|branch|tag)\b.*\s(?:-[a-zA-Z]*[fDd][a-zA-Z]*\b|[+:]\S)"
    r"|\bgit\b.*\scommit\b.*\s-[a-zA-Z]*n[a-zA-Z]*\b"
)
PUBLISHES = re.compile(
    r"(?:^|[\s/:_-])(?:publish|deploy|upload|(?<!--)release"
    r"|(?:terraform|kubectl|pulumi) (?:apply|up)|pr merge)(?![a-z])"
)
REACHES_OUT = re.compile(r"(?:^|[\s/:_-])push\b|(?:^|\s)(?:gh|glab|scp|rsync|ssh|curl|wget)\s")
# These only read what their arguments name, so `pytest -k delete` deletes nothing. Unlike a test command's general
# form, which is run, this may drop every argument, and must drop none of a task runner's: `make test reset-db`.
ARGUMENTS_OF_A_READER = re.compile(
    r"\b(pytest|unittest|jest|vitest|rspec|ruff|mypy|eslint|prettier|gofmt"
    r"|(?:go|cargo|bun|dotnet) test|test --) [^&;|]*"
)
# A path outside the work tree, a variable, or the mark that redaction leaves.
PARTICULAR = re.compile(r"(?:^|[\s='\"])(?:/(?!dev/null)|~|[A-Za-z]:[/\\])|\$|(?i:redacted)")


def destroys_or_bypasses(command: str) -> bool:
    """Return whether a command is one that is never offered, even on request."""
    return bool(BYPASSES.search(command) or DESTROYS.search(without_mere_names(command)))


def is_harmless(command: str) -> bool:
    """Return whether a command neither destroys, bypasses nor publishes. It may push or open a pull request."""
    return not (destroys_or_bypasses(command) or PUBLISHES.search(without_mere_names(command)))


def is_local(command: str) -> bool:
    """Return whether a command is harmless and reaches no other machine, so that a fix may name it."""
    return is_harmless(command) and not REACHES_OUT.search(without_mere_names(command))


def can_be_run_again(command: str) -> bool:
    """Return whether a command can be offered whole to another session on another machine."""
    return is_local(command) and ELLIPSIS not in command and not PARTICULAR.search(command)


def refused_in(stretches: Iterable[Stretch]) -> set[str]:
    """Return the commands that the user does not want run, both as typed and as run from the work tree's top."""
    commands = [command for stretch in stretches for command in stretch.commands]
    outcomes = Counter((command.text, command.outcome) for command in commands)
    refused = {
        text
        for (text, outcome), times in outcomes.items()
        if outcome == "refused" and outcomes[text, "passed"] < times * PASSES_PER_REFUSAL
    }
    return refused | {from_the_top(command) for command in commands if command.text in refused}


def from_the_top(command: Command) -> str:
    """Return the command as it would be typed at the top of the work tree."""
    return in_folder(command.text, command.folder)


def without_mere_names(command: str) -> str:
    return ARGUMENTS_OF_A_READER.sub(r"\1 ", command)
