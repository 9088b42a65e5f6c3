"""Taking secrets out of prose, output and code."""

import re
from collections.abc import Iterable, Iterator, Sequence

from singularity.domain.text.file_kinds import may_hold_settings
from singularity.domain.text.redaction.literals import named_secrets
from singularity.domain.text.redaction.sentences import stated_secrets
from singularity.domain.text.redaction.settings import setting_secrets
from singularity.domain.text.redaction.shapes import known_secrets
from singularity.domain.text.redaction.values import REDACTED, SHORTEST_RANDOM, Span, is_random

LONGEST_LINE = 1000  # characters looked at; far more than is kept, because a secret cut short is not recognised
MOST_PASSES = 4
_RUN = rf"""[^\s"'`]{{{SHORTEST_RANDOM},}}+"""
_MIXED = r"\d[A-Za-z]|[A-Za-z]\d++[^\w\s]\w|[a-z][A-Z][a-z]?(?![a-z])|\w[!#$%&*+?@^~]\w"  # a cheap first look


def redact(text: str) -> str:
    """Return the text with a marker in place of each secret."""
    if len(text) < SHORTEST_RANDOM:
        return text
    for _ in range(MOST_PASSES):  # a marker can reveal a boundary that a rule needs
        cleaner = text
        for secrets_in in (known_secrets, named_secrets, stated_secrets, _random_words):
            cleaner = _blanked(cleaner, secrets_in(cleaner))
        if cleaner == text:
            break
        text = cleaner
    return text


def redact_path(path: str) -> str:
    """Return the path without keys of a known shape. Files may have random names, and must be found again."""
    return _blanked(path, known_secrets(path))


def redact_line(path: str, line: str) -> str:
    """Return this line of a file with a marker in place of each secret, and without what is too far on to judge."""
    line = line[:LONGEST_LINE]
    return redact(_blanked(line, setting_secrets(line)) if may_hold_settings(path) else line)


def quotable(path: str, lines: Sequence[str], at: int) -> str:
    """Return this line of a file as it is, or if it holds a secret, a marker in place of all of it."""
    line = lines[at]
    return line[: len(line) - len(line.lstrip())] + REDACTED if holds_a_secret(path, lines, at) else line


def holds_a_secret(path: str, lines: Sequence[str], at: int) -> bool:
    """Return whether this line of a file has a secret in it. Its name may stand on the line above."""
    line = lines[at][:LONGEST_LINE].rstrip()
    above = lines[at - 1][-LONGEST_LINE:].rstrip() if at else ""
    if redact_line(path, line) != line:
        return True
    if not (above.endswith(("|", ">", "-", "(", ":", "=", "\\")) or "value" in line):
        return False
    both = f"{above}\n{line}"
    found = [*named_secrets(both), *(setting_secrets(both) if may_hold_settings(path) else ())]
    return any(end > len(above) + 1 for _, end in found)


def _random_words(text: str) -> Iterator[Span]:
    """Yield each word that looks made up, without the name or the address that it follows."""
    if not re.search(_MIXED, text):
        return
    for run in re.finditer(_RUN, text):
        if re.search(_MIXED, run[0]) and is_random(run[0]):
            lead = re.match(r"(?:\(?\w++://[\w.:-]++/|[(\[<]?(?:[A-Z_]{3,}+|[a-z_.-]{3,}+)[=:/?&>])*+\(?", run[0])
            start = run.start() + (lead.end() if lead else 0)
            if is_random(word := text[start : run.end()].rstrip(".,;:)")):
                yield start, start + len(word)


def _blanked(text: str, spans: Iterable[Span]) -> str:
    """Return the text with a marker in place of each span. Spans that overlap share one."""
    pieces, done = [], 0
    for start, end in sorted(spans):
        if start >= done:
            pieces += [text[done:start], REDACTED]
        done = max(done, end)
    return "".join(pieces) + text[done:]
