"""Which commands may be offered. That one once worked is no reason to suggest it."""

import re
from collections import Counter
from collections.abc import Iterable

from singularity.domain.quoting import ELLIPSIS
from singularity.domain.sessions.stretch import Command, Stretch

# So many passes make up for one refusal, which was then an interruption and no objection to the command.
PASSES_PER_REFUSAL = 10

DESTROYS_OR_BYPASSES = re.compile(
    r"(?:^|[\s/:])(?:rm|rmdir|shred|dd|mkfs|sudo|doas|kill|pkill|killall|truncate|chown|Remove-Item"
    r"|destroy|delete|drop|prune|purge|wipe|reset|uninstall|flush\w*)(?=$|[\s:])"
    r"|\s--?(?:force[\w-]*|no-verify|no-gpg-sign|hard|delete|admin|mirror|insecure|no-hooks|skip[\w-]*|unsafe[\w-]*"
    r"|break-system-packages|ignore-scripts|dangerously[\w-]*|legacy-peer-deps|exit-zero|DskipTests)\b"
    r"|\b(?:HUSKY|LEFTHOOK)=0|\b\w*(?:SKIP|NO_VERIFY|REJECT_UNAUTHORIZED|ALLOW_NO_CONFIG)\w*=|hooksPath|(?i:gpgsign|sslVerify)=false"
    r"|\bgit\b.*\s(?:clean|restore|filter-branch|stash (?:drop|clear)|checkout (?:.* )?(?:--|\.)(?=\s|$))"
    r"|\bgit\b.*\s(?:add|push|checkout|switch|branch|tag)\b.*\s(?:-[a-zA-Z]*[fDd][a-zA-Z]*\b|[+:]\S)"
    r"|\bgit\b.*\scommit\b.*\s-[a-zA-Z]*n[a-zA-Z]*\b|\sDELETE\b"
)
PUBLISHES = re.compile(
    r"(?:^|[\s/:_-])(?:publish|deploy|upload|(?<!--)release|(?:terraform|kubectl|pulumi) (?:apply|up)|pr merge)(?![a-z])"
)
REACHES_OUT = re.compile(r"(?:^|[\s/:_-])push\b|(?:^|\s)(?:gh|glab|scp|rsync|ssh|curl|wget)\s")
# A path outside the work tree, a variable, or the mark that redaction leaves.
PARTICULAR = re.compile(r"(?:^|[\s='\"])(?:/(?!dev/null)|~|[A-Za-z]:[/\\])|\$|(?i:redacted)")


def is_harmless(command: str) -> bool:
    """Fit to be named in a chore, which may push or open a pull request because that was asked for."""
    return not (DESTROYS_OR_BYPASSES.search(command) or PUBLISHES.search(command))


def is_local(command: str) -> bool:
    """Fit to be named in a fix."""
    return is_harmless(command) and not REACHES_OUT.search(command)


def can_be_run_again(command: str) -> bool:
    """Fit to be offered whole, to another session on another machine."""
    return is_local(command) and ELLIPSIS not in command and not PARTICULAR.search(command)


def refused_in(stretches: Iterable[Stretch]) -> set[str]:
    """The commands that the user does not want run."""
    outcomes = Counter((command.text, command.outcome) for stretch in stretches for command in stretch.commands)
    return {
        text
        for (text, outcome), times in outcomes.items()
        if outcome == "refused" and outcomes[text, "passed"] < times * PASSES_PER_REFUSAL
    }


def from_the_top(command: Command) -> str:
    """The command as it would be typed at the top of the work tree."""
    folder = command.folder if re.fullmatch(r"[\w./@+-]*", command.folder) else repr(command.folder)
    return f"(cd {folder} && {command.text})" if folder else command.text
