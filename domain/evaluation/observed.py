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
    """The session tells apart two runs that began in the same second, and stays when a run's folder is moved."""
    return digest(result.id, result.session)


def message_of(prompt: str) -> str:
    """A prompt in the form of a commit message, with its first sentence as the subject."""
    return "\n\n".join(END_OF_SUBJECT.split(prompt.replace("\0", " ").strip(), maxsplit=1))


def as_asked(transcript: Iterable[Entry], prompt: str) -> Iterator[Entry]:
    """With the task's own prompt. What a setup added to it is memory's text, which must teach nothing."""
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
