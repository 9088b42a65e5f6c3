"""Long output, of which Claude Code puts only the start into a transcript."""

import os
import re
from pathlib import Path

from singularity.adapters.transcripts.fields import CUT, LONGEST_OUTPUT

PREVIEW = "<persisted-output>"
LONGEST_COPY = 30_000  # characters of `stdout` that a row keeps, since versions that name the file there
_SAVED_TO = re.compile(r"saved to: .*[/\\]([\w-]+)[/\\]tool-results[/\\](\w[\w.-]*)\s*$", re.MULTILINE)
_LOST_END = re.compile(r"\[\d+ (?:lines|characters) truncated\] \.\.\.\Z")


def saved_output(preview: str, transcript: Path) -> str | None:
    """Return the start and the end of the output behind a preview, or None if its file is gone.

    The file is sought beside the transcript, which may have been moved. No other path that a row names is opened.
    """
    if not (named := _SAVED_TO.search(preview)):
        return None
    for session in (transcript.stem, named[1]):  # a fork's rows name its parent's folder
        file = transcript.parent / session / "tool-results" / named[2]
        if os.path.isfile(file) and os.access(file, os.R_OK):
            return _both_ends(file).decode(errors="replace")
    return None


def has_lost_its_end(output: str) -> bool:
    """Return whether this is only the start of what a command printed."""
    return output.startswith(PREVIEW) or bool(_LOST_END.search(output[-50:]))


def _both_ends(path: Path) -> bytes:
    with path.open("rb") as file:
        start = file.read(LONGEST_OUTPUT)
        if file.seek(0, os.SEEK_END) <= 2 * LONGEST_OUTPUT:
            file.seek(len(start))
            return start + file.read()
        file.seek(-LONGEST_OUTPUT, os.SEEK_END)
        return start + CUT.encode() + file.read()
