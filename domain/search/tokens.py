"""Text as the index sees it. Documents and queries pass through the same steps; stemming is left to the index."""

import re
from collections.abc import Iterator

from singularity.domain.search.documents import Span
from singularity.domain.text.accents import ACCENTS, fold
from singularity.domain.text.words import STOP_WORDS, split

MOST_QUERY_WORDS = 32

_UNSPACED = "\u1100-\u11ff\u2e80-\u2fdf\u3005-\u3007\u3040-\u30fa\u30fc-\u9fff\uac00-\ud7af\U00020000-\U0003ffff"
_WORD = re.compile(f"(?P<unspaced>[{_UNSPACED}]+)|(?:[^\\W_{_UNSPACED}][{ACCENTS}]*)+")


def tokens(text: str) -> Iterator[tuple[str, Span]]:
    """Yield each word whole and in its parts; in scripts without spaces, each character and each pair."""
    for word in _WORD.finditer(text):
        start, end = word.span()
        if word["unspaced"]:
            spans = ((at, at + size) for size in (1, 2) for at in range(start, end - size + 1))
            yield from ((text[begin:stop], (begin, stop)) for begin, stop in spans)
            continue
        parts = _parts(word[0])
        if len(parts) > 1:
            yield "".join(parts), (start, end)
        is_aligned = sum(map(len, parts)) == end - start  # otherwise folding has moved the parts' edges
        at = start
        for part in parts:
            yield part, (at, at + len(part)) if is_aligned else (start, end)
            at += len(part)


def indexed(text: str) -> str:
    return " ".join(token for token, _ in tokens(text))


def clauses(query: str) -> list[str]:
    """Return an FTS5 expression for each word. Tokens are quoted and hold no quote, so nothing typed is syntax."""
    words = list(_WORD.finditer(query))
    telling = [word for word in words if word[0].lower() not in STOP_WORDS] or words
    return list(dict.fromkeys(filter(None, map(_clause, telling[:MOST_QUERY_WORDS]))))


def _clause(word: re.Match[str]) -> str:
    text = word[0]
    parts = [text[at : at + 2] for at in range(max(len(text) - 1, 1))] if word["unspaced"] else _parts(text)
    every = " AND ".join(f'"{part}"' for part in parts)
    return f'(({every}) OR "{"".join(parts)}")' if len(parts) > 1 else every


def _parts(word: str) -> list[str]:
    return [part.casefold() for part in split(fold(word))]
