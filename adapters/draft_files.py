"""Drafts of workflows and routines as TOML files, and the user's editor."""

import os
import re
import shlex
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
import tomlkit
from tomlkit.exceptions import InvalidControlChar, ParseError, TOMLKitError

from singularity.domain.base.errors import SingularityError
from singularity.domain.base.limits import MOST_DRAFT_BYTES, megabytes
from singularity.domain.refine.corrections.drafts import Draft, DraftError
from singularity.domain.text.quoting import plain
from singularity.domain.text.text_files import decode_strictly

LONGEST_PROBLEM = 200  # characters
HINTS = {
    "cues": "A request with the words of one of these brings it up.",
    "steps": '"edit PATH", "create PATH" or "read PATH", and in a routine "run COMMAND". {name} is a blank.',
    "check": "The commands that prove the change.",
}


def as_toml(draft: Draft) -> str:
    document = tomlkit.document()
    for key, value in msgspec.structs.asdict(draft).items():
        if isinstance(value, tuple):
            entries = tomlkit.array().multiline(True)
            entries.extend(value)
            document.add(tomlkit.nl()).add(tomlkit.comment(HINTS[key])).add(key, entries)
        elif value is not None:
            document.add(key, value)
    return document.as_string()


@contextmanager
def opened_draft(file: Path | None, start: Draft) -> Iterator[Draft]:
    """Yield the draft in a file, or else what the user makes of `start` in their editor.

    A `DraftError` from the block is reported with its line. After any failure, what the user typed stays in its file.
    """
    path = file or _edited(as_toml(start))
    kept = "" if file else f" Your text is kept: mend it, and pass --file {shlex.quote(str(path))}"
    text = ""
    try:
        text = _read(path)
        yield _parsed(text)
    except DraftError as error:
        raise SingularityError(f"{path}{_line_of(error.where, text)}: {error}.\nNothing was changed.{kept}") from None
    except ParseError as error:
        problem = plain(str(error).rpartition(" at line ")[0], LONGEST_PROBLEM)
        problem = (
            "a text lacks its closing quote."
            if isinstance(error, InvalidControlChar) and "u000a" in problem
            else problem
        )
        raise SingularityError(f"{path}, line {error.line}: {problem}\nNothing was changed.{kept}") from None
    except SingularityError as error:
        raise SingularityError(f"{error}{kept}") from None
    if not file:
        path.unlink()


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_DRAFT_BYTES + 1)
        if len(data) > MOST_DRAFT_BYTES:
            raise ValueError(f"it is larger than {megabytes(MOST_DRAFT_BYTES)}")
        return decode_strictly(data)
    except (OSError, ValueError) as error:
        raise DraftError(f"it cannot be read: {getattr(error, 'strerror', error)}", "") from None


def _parsed(text: str) -> Draft:
    try:
        return msgspec.convert(tomlkit.parse(text).unwrap(), Draft)
    except ParseError:
        raise
    except RecursionError:
        raise DraftError("it nests too deeply", "") from None
    except (TOMLKitError, msgspec.ValidationError) as error:
        key = re.search(r"`\$\.(\w+)|field `(.+)`|Key \"(.+)\"", str(error))
        problem = (
            f"{plain(str(error), LONGEST_PROBLEM)}. `name` is a text; `cues`, `steps` and `check` are lists of texts"
        )
        raise DraftError(problem, next(filter(None, key.groups())) if key else "") from None


def _line_of(where: str, text: str) -> str:
    """Return ", line N" for the line that has this key or value, or "" if none does."""
    spellings = (where, tomlkit.string(where).as_string()[1:-1])
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if not line.lstrip().startswith("#")]
    keyed = (number for number, line in lines if line.partition("=")[0].strip(" \t[]") == where)
    holding = (number for number, line in lines if any(each in line for each in spellings))
    return f", line {number}" if where and (number := next(keyed, 0) or next(holding, 0)) else ""


def _edited(text: str) -> Path:
    """Return a private file with the text, once the user's editor has closed it."""
    if not (editor := os.environ.get("VISUAL") or os.environ.get("EDITOR")):
        raise SingularityError("No editor is set. Set EDITOR, or pass --file; --print gives the text to start from.")
    handle, name = tempfile.mkstemp(prefix="singularity-", suffix=".toml")
    with os.fdopen(handle, "w", encoding="utf-8") as file:
        file.write(text)
    quoted = subprocess.list2cmdline([name]) if os.name == "nt" else shlex.quote(name)
    if status := subprocess.run(f"{editor} {quoted}", shell=True, check=False).returncode:  # as git runs it
        raise SingularityError(f"The editor ended with status {status}, so nothing was changed. The text is in {name}.")
    return Path(name)
