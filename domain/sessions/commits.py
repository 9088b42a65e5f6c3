"""Recognising in a shell call that a commit was made, or that a commit hook rejected it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from singularity.domain.sessions.steps import ShellCommand
from singularity.domain.sessions.stretch import SessionCommit
from singularity.domain.sessions.transcript import Call
from singularity.domain.text.quoting import plain
from singularity.domain.text.redaction import redact
from singularity.domain.text.shell_words import git_action, unquoted

LONGEST_SUBJECT = 200
LONGEST_HOOK_STEP = 80

ANNOUNCED = re.compile(r"^\[[^\]\n]+ ([0-9a-f]{7,64})\] (.*)$", re.MULTILINE)
NOTHING_DONE = re.compile(r"nothing to commit|no changes added to commit|nothing added to commit")
MESSAGE_FLAG = re.compile(r"-[a-zA-Z]*m|--message")
HEREDOC_START = re.compile(r"\$\(cat <<-? ?\S+\n")
HOOK_STEP = re.compile(
    r"^\$ (?P<echoed>\w.*)$"  # bun, yarn and task runners
    r"|^> \S+@\S+ \S+.*\n> (?P<script>.+)$"  # npm and pnpm
    r"|^- hook id: (?P<hook>\S+)$"  # pre-commit
    r"|^✖ (?P<staged>[a-z].*):$"  # lint-staged
    r"|^┃ +(?P<job>\S+) ❯",  # lefthook
    re.MULTILINE,
)


def commit_made(call: Call, steps: Sequence[ShellCommand], output: str) -> SessionCommit | None:
    """Return the last commit that the call made in the work tree, or None."""
    committing = [step for step in steps if _commits(step)]
    if not committing or committing[-1].folder is None or call.outcome == "refused":
        return None
    step = committing[-1]
    sha, subject = [("", ""), *ANNOUNCED.findall(output)][-1]
    sha = call.commit or sha
    if not sha and (step.outcome != "passed" or NOTHING_DONE.search(output)):
        return None
    subject = plain(redact(subject or _subject_given(step)), LONGEST_SUBJECT)
    return SessionCommit(at=call.at, sha=sha, subject=subject, amended="--amend" in step.simple.words)


def hook_ran(steps: Sequence[ShellCommand], output: str) -> list[str]:
    """Return the steps that a commit hook printed, if the call did nothing but try to commit, and failed."""
    tried = any(_commits(step) and step.outcome == "failed" and step.folder is not None for step in steps)
    if not tried or any(step.purpose not in ("git", "look") for step in steps):
        return []
    return [found[found.lastgroup or 0] for found in HOOK_STEP.finditer(output)]


def _commits(step: ShellCommand) -> bool:
    if not step.simple.parsed:
        return bool(re.search(r"(?:^|&& |; )git commit\b", step.simple.words[0], re.MULTILINE))
    action = git_action(step.simple.words)
    return action[:1] == ["commit"] and "--dry-run" not in action


def _subject_given(step: ShellCommand) -> str:
    action = git_action(step.simple.words)
    given = [word.partition("=")[2] for word in action if word.startswith("--message=")]
    given += [value for flag, value in pairwise(action) if MESSAGE_FLAG.fullmatch(flag)]
    message = HEREDOC_START.sub("", unquoted(given[0])) if given else step.simple.stdin
    subject = message.strip().partition("\n")[0]
    return "" if subject.startswith("$") else subject
