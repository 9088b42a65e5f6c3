"""What a routine needs of a command beyond its stored words: its GraphQL query, and the log that it writes."""

import re
from collections.abc import Sequence

from singularity.domain.text.quoting import ELLIPSIS, plain
from singularity.domain.text.redaction import redact
from singularity.domain.text.shell_words import unquoted

LONGEST_QUERY = 500  # characters
_LITERAL = re.compile(r'(\w+)(\s*:\s*)?("""[\s\S]*?"""|"(?:[^"\\]|\\.)*")|"(?:[^"\\]|\\.)*"')
_NAMES_A_PLACE = re.compile(r'(?:owner|name|fullPath)\s*:\s*"[\w./-]{1,60}"')


def query_in(words: Sequence[str]) -> str:
    """Return the GraphQL query that a command sends, or "" if it has none that can be kept whole.

    Any string in it may be prose or a secret, so only those that name a repository stay.
    """
    given = next((word for word in words if word.startswith("query=")), "") if "graphql" in words else ""
    query = unquoted(given.removeprefix("query="))
    query = query.replace('\\"', '"') if given.endswith('"') else query
    if len(query) > 10 * LONGEST_QUERY or "{" not in query or any(mark in query for mark in ("'", "#", "$(", "`")):
        return ""
    kept = plain(_LITERAL.sub(_without_its_text, query), LONGEST_QUERY + 1)
    return kept if len(kept) <= LONGEST_QUERY and redact(kept) == kept else ""


def is_a_log(path: str) -> bool:
    return unquoted(path).endswith((".log", ".out"))


def _without_its_text(literal: re.Match[str]) -> str:
    return literal[0] if _NAMES_A_PLACE.fullmatch(literal[0]) else f'{literal[1] or ""}{literal[2] or ""}"{ELLIPSIS}"'
