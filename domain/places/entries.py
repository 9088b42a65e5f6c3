"""The entries of a list whose lines begin alike."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Container, Sequence
from itertools import chain

from singularity.domain.places.finder import Span, find_blocks
from singularity.domain.places.labels import label
from singularity.domain.places.outline import DEEPEST, MOST_BLOCKS, Outline
from singularity.domain.text.indentation import indentation_of
from singularity.domain.text.member_names import name_at
from singularity.domain.text.spelling import occurs

ONE_EACH = 0.9  # blocks for each name; with fewer, the blocks are groups of entries


def headers_of(outline: Outline, line: int) -> tuple[int, ...]:
    """Return the lines that enclose this one, outermost first."""
    depth = outline.depth(line)
    depth = 2 * len(indentation_of(outline.lines[line])) if depth == DEEPEST else depth
    return tuple(outline.headers_above(line, depth)[:MOST_BLOCKS])


def entry_span(outline: Outline, line: int) -> Span:
    """Return the whole entry that begins at this line, with the comments above it."""
    if outline.depth(line) == DEEPEST:
        return line, line
    return outline.start_of(line), outline.end_of(line)


def entry_naming(outline: Outline, within: Span, name: str) -> Span | None:
    """Return the first entry among these lines whose first line has the name, in any spelling."""
    if not (name and occurs(name, "\n".join(outline.lines[within[0] : within[1] + 1]))):
        return None
    lines = range(within[0], min(within[1] + 1, len(outline.lines)))
    return next((entry_span(outline, at) for at in lines if occurs(name, outline.lines[at])), None)


def entries_naming(outline: Outline, name: str) -> list[Span]:
    """Return all the entries whose first lines have the name, without those inside another. Comments are none."""
    spans: list[Span] = []
    for at in outline.lines_having(max(name.split(), key=len)):
        if outline.depth(at) < DEEPEST and not (spans and at <= spans[-1][1]) and occurs(name, outline.lines[at]):
            spans.append(entry_span(outline, at))
    return spans


def entries_in(outline: Outline, blocks: Sequence[str], lead: str, keys: Container[str]) -> dict[int, str]:
    """Return the members' keys by line, for the list in these blocks whose entries begin with `lead`.

    Of several blocks with the same headers, such as a file's imports, the one with most members is meant. The list may
    have been indented anew.
    """
    return _entries(outline, blocks, lead, keys, str) or _entries(outline, blocks, lead.lstrip(), keys, str.lstrip)


def _entries(
    outline: Outline, blocks: Sequence[str], lead: str, keys: Container[str], trimmed: Callable[[str], str]
) -> dict[int, str]:
    spans = find_blocks(outline, blocks)
    lines = ((at, trimmed(outline.lines[at])) for first, last in spans for at in range(first, last + 1))
    found = ((at, name_at(line, len(lead), keys)) for at, line in lines if line.startswith(lead))
    by_block: dict[tuple[int, ...], dict[int, str]] = defaultdict(dict)
    for at, key in found:
        if key:
            by_block[headers_of(outline, at)[: len(blocks)]][at] = key
    wanted = list(blocks)
    fitting = (each for headers, each in by_block.items() if [label(outline.lines[at]) for at in headers] == wanted)
    entries = max(fitting, key=len, default={})
    return dict(zip(openings_of(outline, list(entries), len(blocks)), entries.values(), strict=True))


def openings_of(outline: Outline, lines: Sequence[int], depth: int) -> Sequence[int]:
    """Return the line that opens each entry of a list `depth` blocks deep. A name may stand far inside its entry."""
    headers = headers_of(outline, lines[0]) if lines and not outline.is_document else ()
    if len(headers) <= depth:
        return lines
    parts = outline.members(headers[depth - 1] + 1, outline.end_of(headers[depth - 1])) if depth else ()
    in_the_block = [parts[max(bisect_right(parts, at) - 1, 0)] for at in lines] if depth else []
    around = [(*headers_of(outline, at), at) for at in lines]  # as `add_option(` is, around a line with the name
    deeper = ([each[min(level, len(each) - 1)] for each in around] for level in range(depth, len(headers)))
    return next((each for each in chain([in_the_block], deeper) if len(set(each)) >= ONE_EACH * len(lines)), lines)
