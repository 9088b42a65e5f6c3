"""Turning an attempt's result and transcript into what memory keeps of it."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from singularity.domain.commits.commit import Commit
from singularity.domain.evaluation.results import Result
from singularity.domain.log.identity import digest
from singularity.domain.memory.attempts import ObservedAttempt
from singularity.domain.sessions.stretch import Stretch
from singularity.domain.sessions.transcript import Entry, Prompt

END_OF_SUBJECT = re.compile(r"(?<=\w\w)[.!?]\s+(?=[A-Z])|\n")


def attempt_id(result: Result) -> str:
    """Return an attempt's id.

    It includes the session, which tells apart runs begun in the same second and survives moving a run's folder.
    """
    return digest(result.id, result.session)


def message_of(prompt: str) -> str:
    """Return the prompt as a commit message, with its first sentence as the subject."""
    return "\n\n".join(END_OF_SUBJECT.split(prompt.replace("\0", " ").strip(), maxsplit=1))


def as_asked(transcript: Iterable[Entry], prompt: str) -> Iterator[Entry]:
    """Yield the entries with the task's own prompt. What a setup added is memory's text, and must not be learned."""
    return (replace(entry, text=prompt) if isinstance(entry, Prompt) else entry for entry in transcript)


def observed(result: Result, change: Commit | None, stretches: Iterable[Stretch]) -> ObservedAttempt:
    name = attempt_id(result)
    return ObservedAttempt(
        id=name,
        suite=result.suite,
        task=result.task,
        setup=result.setup,
        base=result.base,
        change=replace(change, id=name, at=result.at, authored_at=result.at) if change else None,
        stretches=tuple(stretches),
    )
