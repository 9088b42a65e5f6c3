"""Saved scripts: earlier attempts that passed, handed over whole. They are the rival that workflows must beat."""

import math
import re
from collections.abc import Iterable, Sequence

from singularity.domain.evaluation.results import Result, Stored
from singularity.domain.handover.rendering import path_of
from singularity.domain.sessions.roots import Roots
from singularity.domain.sessions.test_output import readable, shows_failure
from singularity.domain.sessions.transcript import Call, Entry
from singularity.domain.text.redaction import redact, redact_command
from singularity.domain.text.words import terms

SIMILAR_ENOUGH = 0.3  # for prompts of equal length, the share of their terms that both have
HEADING = "Earlier work on this repository that passed its checks. It is for reference, and is not your task."
BINARY_PATCH = re.compile(r"^GIT binary patch\n.*?(?=^diff --git |\Z)", re.DOTALL | re.MULTILINE)


class Script(Stored, frozen=True, kw_only=True):
    id: str  # of the attempt that it came from
    task: str
    prompt: str
    files: tuple[str, ...]
    diff: str
    commands: tuple[str, ...]  # those that passed
    at: float


def script_of(result: Result, diff: str, transcript: Iterable[Entry]) -> Script:
    """Return an attempt as a saved script, without the suite's checks, which would give the hidden tests away."""
    calls = (entry for entry in transcript if isinstance(entry, Call) and entry.kind == "shell")
    passed = (call.text for call in calls if went_well(call))
    roots = Roots([result.workspace])
    return Script(
        id=result.id,
        task=result.task,
        prompt=redact(result.prompt),
        files=result.files,
        diff=redact(BINARY_PATCH.sub("(binary)\n", diff)),
        commands=tuple(dict.fromkeys(filter(_holds_no_secret, map(roots.shorten, passed)))),
        at=result.at,
    )


def _holds_no_secret(command: str) -> bool:
    """Return whether the command holds no secret. Once redacted, it would no longer be the command that passed."""
    first_line = command.partition("\n")[0]  # the rest is a heredoc or a script, and is judged as code
    return redact_command(first_line) == first_line and redact(command) == command


def went_well(call: Call) -> bool:
    """Return whether a command passed by both exit status and output, since a pipe can hide a failing status."""
    return call.outcome == "ok" and not shows_failure(readable(call.output))


def similarity(one: str, other: str) -> float:
    """Return the cosine of two prompts' sets of terms."""
    first, second = set(terms(one)), set(terms(other))
    return len(first & second) / math.sqrt(len(first) * len(second)) if first and second else 0.0


def closest(prompt: str, scripts: Iterable[Script], most: int, at_least: float = 0.0) -> list[Script]:
    """Return the scripts closest to the prompt, most similar first.

    Of attempts at one prompt only the latest counts.
    """
    latest = {script.prompt: script for script in sorted(scripts, key=lambda script: (script.at, script.id))}
    ranked = sorted(latest.values(), key=lambda script: (similarity(prompt, script.prompt), script.at), reverse=True)
    return [script for script in ranked[:most] if similarity(prompt, script.prompt) >= at_least]


def rendered(scripts: Sequence[Script]) -> str:
    return "\n\n".join([HEADING, *map(_whole, scripts)]) if scripts else ""


def _whole(script: Script) -> str:
    parts = {
        "asked": script.prompt.strip(),
        "files-touched": "\n".join(map(path_of, script.files)),
        "diff": script.diff.rstrip("\n"),
        "commands-that-passed": "\n".join(script.commands),
    }
    body = "\n".join(f"<{tag}>\n{text}\n</{tag}>" for tag, text in parts.items() if text)
    return f"<earlier-task>\n{body}\n</earlier-task>"
