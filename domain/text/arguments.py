"""Counting the arguments that a function takes and that a call gives, where a keyword declares functions."""

import re
from collections.abc import Iterator

MOST_ARGUMENTS = 40  # what stands for any number
LONGEST_LIST = 2000  # characters between a call's brackets

_FUNCTION = re.compile(  # at a line's start, since the name of a function inside an expression is its own affair
    r"(?m)^(?P<margin>[ \t]*+)(?:(?!return )[\w@\"]++(?:\(\w+\))? )*?(?:def|func|function|fn) "
    r"(?P<owner>\([^)\n]*\) |self\.)?(?P<name>\w+)(?:<[^(\n]*>|\[[^(\n]*\])?\("
)
_COMMENT = re.compile(r"(?m)(^|,)[ \t]*(?://|#)[^\n]*")
_TEXT = r""""(?:\\.|[^"\\\n])*"|(?<![&<])'(?:\\.|[^'\\\n])*'|`[^`]*`"""  # `&'a` begins no string
_OWN_NAMES = r"\b(?:lambda|for) [\w, ]+(?::| in )|\|[\w&, ]+\|(?= )"  # of a closure or a loop, commas and all
_IN_PROSE = re.compile(r"""^\s*(?:#|//|/\*|\* )|\s(?:#|//) |(?:"|(?<![&<])')[^{]*$""")  # `{` may open code in a string
_TEXT_OR_SIGN = re.compile(rf"{_TEXT}|{_OWN_NAMES}|[][(){{}},]|(?<=\w)<(?=[\w'(&])|(?<![-=\s])>")
_NO_ARGUMENT = re.compile(r"&?(?:'\w+ )?(?:mut )?self(?::.*)?|cls|this:.*|[*/]")
_ON_ITSELF = re.compile(r"\s*&?(?:'\w+ )?(?:mut )?(?:self|cls)\b")
_OPTIONAL = re.compile(r"=(?!>)|\?:")
_ANY_NUMBER = re.compile(r"^\*|\.\.\.")


def arguments_taken(code: str) -> dict[str, set[int]]:
    """Return, for each function whose whole head is in the code, the numbers of arguments that it may be given."""
    counts: dict[str, set[int]] = {}
    for found in _FUNCTION.finditer(code):
        if (listed := _listed(code, found.end())) is not None:
            parameters = [each for each in listed if not _NO_ARGUMENT.fullmatch(each)]
            single = [each for each in parameters if not _ANY_NUMBER.search(each)]
            least = sum(not _OPTIONAL.search(each) for each in single)
            most = len(single) if single == parameters else MOST_ARGUMENTS
            counts.setdefault(found["name"], set()).update(range(least, most + 1))
    return counts


def times_declared(name: str, code: str) -> int:
    return sum(found["name"] == name for found in _FUNCTION.finditer(code))


def stands_alone(name: str, code: str) -> bool:
    """Return whether the code declares this function outside any class or type."""
    heads = (found for found in _FUNCTION.finditer(code) if found["name"] == name)
    return any(not (head["margin"] or head["owner"] or _ON_ITSELF.match(code, head.end())) for head in heads)


def calls_in(code: str, called: str) -> Iterator[tuple[int, int]]:
    """Yield the line, from 1, and the number of arguments of each call of what the pattern `called` matches.

    A call that spreads a list over its arguments has no number, and is left out. So is one in a comment or
    a string.
    """
    for found in re.finditer(rf"\b{called}\(", code):
        before = code[code.rfind("\n", 0, found.start()) + 1 : found.start()]
        given = None if _IN_PROSE.search(re.sub(_TEXT, "", before)) else _listed(code, found.end())
        if given is not None and not any(map(_ANY_NUMBER.search, given)):
            yield code.count("\n", 0, found.start()) + 1, len(given)


def _listed(code: str, start: int) -> list[str] | None:
    """Return what stands between the commas from `start` to the closing bracket, or None if that does not come."""
    rest = _COMMENT.sub(r"\1", code[start : start + LONGEST_LIST])
    items, depth, at = [], 0, 0
    for found in _TEXT_OR_SIGN.finditer(rest):
        if depth == 0 and found[0] in ",)":
            items.append(rest[at : found.start()].strip())
            at = found.end()
            if found[0] == ")":
                return list(filter(None, items))
        else:
            depth = max(depth + (found[0] in "([{<") - (found[0] in ")]}>"), 0)
    return None
