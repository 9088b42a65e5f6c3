"""Recognising which agent wrote a file, and reading it."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import Protocol

from singularity.adapters.transcripts import claude, codex, copilot, database, gemini, opencode
from singularity.adapters.transcripts.rows import Json, head
from singularity.domain.base.errors import SingularityError
from singularity.domain.sessions.transcript import Entry, Opened


class Format(Protocol):
    """One agent's way of keeping transcripts. A module with these functions, listed in FORMATS, adds an agent."""

    def transcripts(self, home: Path, env: Mapping[str, str]) -> Iterator[Path]:
        """Yield the files of the agent's sessions, without those of subagents."""

    def recognises(self, row: Json) -> bool:
        """Return whether this agent wrote the row."""

    def opening(self, path: Path, first_rows: Iterable[Json]) -> Opened:
        """Identify the session, reading as few rows as possible."""

    def entries(self, path: Path, opened: Opened) -> Iterator[Entry]:
        """Yield all the entries that follow the opening."""


FORMATS: tuple[Format, ...] = (claude, codex, gemini, copilot, opencode)


def read(path: Path) -> Iterator[Entry]:
    """Return a session's entries, with those of its subagents. Raise at once if the file is not a transcript."""
    writer, opened = recognise(path)
    return chain([opened], writer.entries(path, opened))


def recognise(path: Path) -> tuple[Format, Opened]:
    if path.exists() and not path.is_file():  # a pipe would be used up by looking at its head
        raise SingularityError(f"{path} is not a regular file. Give the path of one transcript.")
    first_rows = database.rows(path) if database.is_inside(path) else head(path)
    for row in first_rows:
        for writer in FORMATS:
            if writer.recognises(row):
                return writer, writer.opening(path, chain([row], first_rows))
    raise SingularityError(f"{path} is not a transcript of Claude Code, Codex, Gemini CLI, Copilot CLI or OpenCode.")
