"""The lines by which a definition is shown: all of a short one, and of a long one its outline and a part."""

from collections.abc import Iterator, Sequence
from itertools import islice

from singularity.domain.handover import tuning
from singularity.domain.handover.locations import Location
from singularity.domain.leads.definitions import Definition
from singularity.domain.leads.heads import declared_at
from singularity.domain.places.labels import label
from singularity.domain.places.outline import DEEPEST, Outline
from singularity.domain.text.redaction import redact_line

_PREAMBLE = ("import ", "from ", "use ", "using ", "require", "package ", '"', "'")


def location_of(definition: Definition, outline: Outline) -> Location:
    """Return the definition's lines, or of a long one the code around the line that has most of the report."""
    first, last = definition.first, _last_of(definition, outline)
    first = next(_code_in(definition, outline), first)
    code = _below_docstring(outline, first, last) if last - first >= tuning.LONG_DEFINITION else first
    start = max(code, min(definition.peak - tuning.LONG_DEFINITION // 2, last - tuning.LONG_DEFINITION + 1))
    headers = [*outline.headers_above(first, outline.depth(first))[:1], first] if definition.name else []
    blocks = [label(redact_line(outline.path, outline.lines[at])) for at in headers]
    return Location(outline.path, start + 1, min(last + 1, start + tuning.LONG_DEFINITION), blocks)


def definition_at(outline: Outline, at: int) -> Definition | None:
    """Return the innermost function or class that a line is in."""
    for first in reversed(outline.down_to(at)) if 0 <= at < len(outline.lines) else ():
        if (name := declared_at(outline.lines, first)) and at <= (last := outline.end_of(first)):
            return Definition(name, first, last, peak=at, score=1.0, is_named=True)
    return None


def with_code_first(definitions: Sequence[Definition], outline: Outline) -> list[Definition]:
    """Return the definitions, with the top of the file last if that has only comments and imports."""
    return sorted(definitions, key=lambda each: next(_code_in(each, outline), None) is None)


def _code_in(definition: Definition, outline: Outline) -> Iterator[int]:
    """Yield a definition's first line. For the top of a file, yield the statements that are no imports."""
    if definition.name:
        return iter([definition.first])
    lines = range(_last_of(definition, outline) + 1)
    return (at for at in lines if outline.depth(at) == 0 and not outline.lines[at].startswith(_PREAMBLE))


def outline_of(definition: Definition, outline: Outline) -> list[int]:
    """Return a definition's head, and the first few lines that open a block directly inside it."""
    if not definition.name:
        return []
    head, last = _head_of(outline, definition.first), _last_of(definition, outline)
    body = range(max(head.stop, _below_docstring(outline, definition.first, last)), last)
    depths = {at: outline.depth(at) for at in body}
    inside = min(depths.values(), default=0)
    opening = (at for at in body if depths[at] == inside and outline.end_of(at) > at + 1)
    return [*head, *islice(opening, tuning.OUTLINE_LINES)]


def _last_of(definition: Definition, outline: Outline) -> int:
    """Return the last line of a function, with the functions inside it, or of a class before its first method."""
    first, last = definition.first, min(definition.last, len(outline.lines) - 1)
    while last > first and (not (line := outline.lines[last].strip()) or line.startswith(("@", "#", "//", "/*", "*"))):
        last -= 1  # these belong to the next one
    is_a_function = definition.name and "class " not in outline.lines[first]
    return max(last, outline.end_of(first)) if is_a_function else last


def _head_of(outline: Outline, first: int) -> range:
    """Return the lines of a definition's head. A bracket that is still open carries it on."""
    ends = (at for at in range(first, len(outline.lines)) if outline.lines[at].rstrip().endswith((":", "{")))
    is_open = outline.lines[first].rstrip().endswith(("(", ","))
    return range(first, min(next(ends, first) if is_open else first, first + tuning.OUTLINE_LINES) + 1)


def _below_docstring(outline: Outline, first: int, last: int) -> int:
    """Return the first line of code after the definition's docstring, or `first` if it lacks either."""
    body = _head_of(outline, first).stop
    if body > last or not outline.lines[body].lstrip().lstrip("rRuU").startswith(('"""', "'''")):
        return first
    return next((at for at in range(body + 1, last + 1) if outline.depth(at) < DEEPEST), first)
