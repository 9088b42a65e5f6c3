"""The block scanner: one for every language, going by indentation, brackets and headings.

Each line has a depth, and its parent is the nearest line above with a smaller one. Only the lines that a question
needs are looked at, so an edit in a huge file costs little. Lines are counted from 0 here.
"""

from __future__ import annotations

import re
from functools import cached_property, lru_cache

from singularity.domain.places.labels import label
from singularity.domain.text.indentation import indentation_of

MOST_BLOCKS = 5  # deeper ones change too often to be found again
DEEPEST = 10_000  # blank lines, comments, and the insides of strings: they open nothing and close nothing
PROSE = 10  # in a document, deeper than any heading

_HEADING = re.compile(r"(#{1,6}|={1,6}) \S")
_SECTION = re.compile(r"\[\[?[^\[\],]+\]\]?\s*(?:[#;].*)?$")
_CONTINUATION = re.compile(r"[)\]}]|\{$|/?>|</|(?:end|fi|done|esac|where)\b[;,)]?$")
_NO_STRUCTURE = re.compile(r"#|//|/\*|\*|--(?: |$)|<!--|(?:public|private|protected):")
_DOCUMENTS = frozenset({"md", "mdx", "markdown", "adoc"})
_SECTIONED = frozenset({"toml", "ini", "cfg", "editorconfig"})
_TRIPLE_QUOTES = ('"""', "'''")
_QUOTES = {"rs": ('"',)} | dict.fromkeys(("js", "jsx", "mjs", "cjs", "ts", "tsx", "go", "vue", "svelte"), ("`",))


def lines_of(text: str) -> list[str]:
    """Split text into lines as git and editors do: `str.splitlines` also breaks at form feeds and more."""
    lines = (text.replace("\r\n", "\n") if "\r" in text else text).split("\n")  # the test is far quicker
    return lines if lines[-1] else lines[:-1]


def is_document(path: str) -> bool:
    return path.rpartition(".")[2].lower() in _DOCUMENTS


class Outline:
    def __init__(self, path: str, text: str) -> None:
        self.path, self.text = path, text
        self._extension = path.rpartition(".")[2].lower()
        self.is_document = is_document(path)
        self._is_sectioned = self._extension in _SECTIONED
        self._ends: dict[int, int] = {}  # by header
        self._having: dict[str, list[int]] = {}
        self._walked: dict[int, dict[int, int]] = {}  # by depth and shallower line, how far only deeper ones follow it

    @cached_property
    def lines(self) -> list[str]:
        return lines_of(self.text)

    def depth_of(self, line: str) -> int:
        """Return a line's depth: twice its indentation, plus one if it continues or closes the block above it."""
        content = line.strip()
        if not content:
            return DEEPEST
        if self.is_document:
            return len(heading[1]) if line[0] in "#=" and (heading := _HEADING.match(line)) else PROSE
        if _NO_STRUCTURE.match(content):
            return DEEPEST
        depth = 2 * len(indentation_of(line))
        if self._is_sectioned:
            if _SECTION.match(content):
                return 0
            depth += 2
        return depth + 1 if _CONTINUATION.match(content) or content.startswith("- ") else depth

    def depth(self, index: int) -> int:
        if index in self._quoted:
            return PROSE if self.is_document and self.lines[index].strip() else DEEPEST
        return self.depth_of(self.lines[index]) - self._opens_an_element(index)

    def lines_having(self, part: str) -> list[int]:
        """Return the lines that have this text in any case. One search of the whole is far quicker than one a line."""
        if not part:
            return list(range(len(self.lines)))
        if part not in self._having:
            self._having[part] = self._search(part)
        return list(self._having[part])

    def _search(self, part: str) -> list[int]:
        text = self.lowered if part.isascii() else self.text.casefold().encode(errors="replace")
        wanted, found = part.casefold().encode(errors="replace"), []
        line, counted, at = 0, 0, text.find(wanted)
        while at >= 0:
            line, counted = line + text.count(b"\n", counted, at), at
            found.append(line)
            at = text.find(wanted, text.find(b"\n", at) + 1 or len(text))
        return found

    @cached_property
    def lowered(self) -> bytes:
        """Return the text with its ASCII letters in lower case. One wide character makes a string slow to fold."""
        return self.text.encode(errors="replace").lower()

    def headers_above(self, index: int, depth: int) -> list[int]:
        """Return the lines that would enclose a line of this depth at `index`, outermost first."""
        headers: list[int] = []
        at = min(index, len(self.lines))
        while (at := self._shallower_above(at, depth)) >= 0:
            if self.can_open(self.lines[at]):
                headers.append(at)
            if (depth := self.depth(at)) <= self.is_document:  # nothing encloses a top-level line, or a title
                break
        return headers[::-1]

    def down_to(self, index: int) -> list[int]:
        """Return the headers around a line, outermost first, and then the line itself."""
        return [*self.headers_above(index, self.depth(index)), index]

    def _shallower_above(self, index: int, depth: int) -> int:
        """Return the nearest line above with a smaller depth, or -1. A cache avoids walking up a long class twice."""
        walked = self._walked.setdefault(depth, {-1: 0})
        found = max(filter(index.__gt__, walked), default=-1)
        if index <= (start := walked[found]):
            return found
        lines, inside = self.lines, self._indentation(depth)
        only_headings = self.is_document and depth <= PROSE
        for at in range(index - 1, start - 1, -1):
            line = lines[at]
            if not line or (line[0] not in "#=" if only_headings else line.startswith(inside)):
                continue
            if self.depth(at) < depth:
                found = at
                break
        walked[found] = index
        return found

    def blocks_above(self, index: int, depth: int) -> tuple[str, ...]:
        return tuple(label(self.lines[at]) for at in self.headers_above(index, depth)[:MOST_BLOCKS])

    def end_of(self, header: int, beyond: int | None = None) -> int:
        """Return the last line of the block that `header` opens, including its closing bracket.

        With `beyond`, stop early at the block's first line past that one.
        """
        if beyond is None and header not in self._ends:
            self._ends[header] = self._walk_down(header, None)
        return self._ends[header] if beyond is None else self._walk_down(header, beyond)

    def _walk_down(self, header: int, beyond: int | None) -> int:
        if (depth := self.depth(header)) == DEEPEST:
            return header
        lines, inside = self.lines, self._indentation(depth + 1)
        known = (walked.get(header, 0) for each, walked in self._walked.items() if each > depth and beyond is None)
        last = max(max(known, default=0) - 1, header)  # a walk up to this header has passed these lines
        for at in range(last + 1, len(lines)):
            if (line := lines[at]) and not line.startswith(inside) and self.depth(at) <= depth:
                break
            last = at
            if beyond is not None and at > beyond and self._is_content(at):
                break
        while last > header and not self._is_content(last):
            last -= 1
        return last

    def _is_content(self, index: int) -> bool:
        """Return whether a block can end with this line, which it cannot with a blank one or a comment."""
        return index in self._quoted or self.depth(index) < DEEPEST

    def start_of(self, index: int) -> int:
        """Return the first line of the comments, decorators and attributes that belong to this line."""
        while index and not self.is_document:
            above = self._opening_of(index - 1)
            if (
                not self.lines[above]
                .lstrip()
                .startswith(("#", "//", "/*", "*", "@") if above == index - 1 else ("#[", "@"))
            ):
                break
            index = above
        return index

    def _opening_of(self, index: int) -> int:
        """Return the line whose brackets this one closes, judged by indentation, or else this one."""
        line = self.lines[index]
        if not line.lstrip().startswith((")", "})", "])")):
            return index
        margin = indentation_of(line)
        outer = (at for at in reversed(range(index)) if self.lines[at].removeprefix(margin)[:1].strip())
        return next(outer, index)

    def members(self, first: int, last: int) -> list[int]:
        """Return the outermost lines of a range, without those that only close or continue another."""
        depths = {
            at: self.depth(at)
            for at in range(first, last + 1)
            if self.can_open(self.lines[at]) or self._opens_an_element(at)
        }
        top = min(depths.values(), default=0)
        if self.is_document:  # a section's prose and its subsections are both its members
            first_heading = next((at for at, depth in depths.items() if depth < PROSE), last + 1)
            return [at for at, depth in depths.items() if depth == top or at < first_heading]
        return [at for at, depth in depths.items() if depth == top]

    def can_open(self, line: str) -> bool:
        content = line.strip()
        return bool(content) and (self.is_document or not _CONTINUATION.match(content))

    def _opens_an_element(self, index: int) -> bool:
        """Return whether the line is a lone brace in an array, which opens a block although it has no header."""
        if self.is_document or not self.lines[index].endswith("{") or self.lines[index].strip() != "{":
            return False
        above = self.lines[index - 1] if index else ""
        return above.rstrip().endswith(("[", ",", "(")) and self.depth_of(above) <= self.depth_of(self.lines[index])

    def _indentation(self, depth: int) -> tuple[str, ...]:
        """Return the prefixes that put a line at this depth or deeper, so that most lines need no closer look."""
        width = (depth + 1) // 2
        return () if self.is_document or self._is_sectioned else (" " * width, "\t" * width)

    @cached_property
    def _quoted(self) -> frozenset[int]:
        """Return the lines inside fences and multi-line strings, whose indentation means nothing."""
        inside: set[int] = set()
        for quote in _QUOTES.get(self._extension, ("```",) if self.is_document else _TRIPLE_QUOTES):
            opened = -1
            for at in [at for at, line in enumerate(self.lines) if quote in line] if quote in self.text else ():
                if not _is_unpaired(quote, self.lines[at]):
                    continue
                if opened >= 0:
                    inside.update(range(opened + 1, at + 1))
                    opened = -1
                elif not _NO_STRUCTURE.match(self.lines[at].lstrip()):
                    opened = at
        return frozenset(inside)


@lru_cache(maxsize=256)  # a document repeats its fences
def _is_unpaired(quote: str, line: str) -> bool:
    """Return whether the line has an odd number of this quote, ignoring any that is escaped or quoted alone."""
    line = line.replace("\\\\", "").replace(f"\\{quote}", "").replace(f"'{quote}'", "")
    return bool((line if quote == '"' else line.replace(f'"{quote}"', "")).count(quote) % 2)
