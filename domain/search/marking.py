"""Showing where a document matches."""

import re
from collections.abc import Callable, Container, Iterable

from singularity.domain.search.documents import Document, Hit, Marked, Span
from singularity.domain.search.tokens import tokens
from singularity.domain.text.quoting import ELLIPSIS

EXCERPT = 110  # characters
LEAD_IN = 30  # of them, before the first match


def hit_by_tokens(document: Document, matched: Container[str]) -> Hit:
    return _hit(document, lambda text: (span for token, span in tokens(text) if token in matched))


def hit_by_literal(document: Document, literal: str) -> Hit:
    return _hit(document, lambda text: (found.span() for found in re.finditer(re.escape(literal), text)))


def highlighted(marked: Marked, before: str, after: str) -> str:
    text = marked.text
    for start, end in reversed(marked.matches):
        text = f"{text[:start]}{before}{text[start:end]}{after}{text[end:]}"
    return text


def _hit(document: Document, find: Callable[[str], Iterable[Span]]) -> Hit:
    title, *lines = (Marked(text, _joined(find(text))) for text in (document.title, *document.body.split("\n")))
    seen = _matched_words(title)
    best = max(lines, key=lambda line: (len(_matched_words(line) - seen), len(_matched_words(line))))
    return Hit(document.type, document.id, title, _cut(best) if best.matches else Marked("", []))


def _matched_words(marked: Marked) -> set[str]:
    return {marked.text[start:end].lower() for start, end in marked.matches}


def _joined(spans: Iterable[Span]) -> list[Span]:
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined


def _cut(line: Marked) -> Marked:
    """Cut the line down to an excerpt around its first match."""
    begin = max(min(line.matches[0][0] - LEAD_IN, len(line.text) - EXCERPT), 0)
    stop = max(begin + EXCERPT, line.matches[0][1])
    before, after = ELLIPSIS * (begin > 0), ELLIPSIS * (stop < len(line.text))
    shift = len(before) - begin
    matches = [(start + shift, min(end, stop) + shift) for start, end in line.matches if start < stop]
    return Marked(before + line.text[begin:stop] + after, matches)
