"""A line that the user asks memory to keep."""

import shlex
from collections.abc import Container, Iterable
from itertools import count

from singularity.domain.base.errors import UsageError
from singularity.domain.habits.evidence import id_for
from singularity.domain.memory.habits import Remembered
from singularity.domain.notes.remembered import AT_COMMIT, LONGEST_LINE, matches
from singularity.domain.text.quoting import plain
from singularity.domain.text.redaction import redact
from singularity.domain.text.requests import telling_words


def line_to_remember(text: str, on: str, retired: Container[str], about: str = "") -> Remembered:
    """Validate and redact a line, and give it an id.

    The same line gets the same id, unless that id was retired: then the user has changed their mind again.
    """
    if max(len(text), len(on), len(about)) > LONGEST_LINE:
        raise UsageError(f"A line has at most {LONGEST_LINE} characters. Longer guidance belongs in AGENTS.md.")
    if not (text := redact(plain(text, LONGEST_LINE))):
        raise UsageError("The line is empty. Say what agents should be told.")
    on, about = plain(on, LONGEST_LINE), redact(plain(about, LONGEST_LINE))
    if about and not any(map(telling_words, about.split(","))):
        raise UsageError(f"'{about}' has no word that tells a topic. Name one, such as --about 'dev server'.")
    ids = (id_for("remembered", text, on, str(attempt), *filter(None, [about])) for attempt in count())
    return Remembered(id=next(each for each in ids if each not in retired), text=text, on=on, about=about)


def unmatched(on: str, paths: Iterable[str]) -> str:
    """Return a warning if `on` is a glob that none of the paths matches, or else ""."""
    if on in ("", AT_COMMIT) or any(matches(on, path) for path in paths):
        return ""
    is_a_word = not any(mark in on for mark in "*?[/.")
    advice = f" For prompts on that topic, use --about {shlex.quote(on)} instead." * is_a_word
    return f"No tracked file matches '{on}', so the line is not given until there is one.{advice}"
