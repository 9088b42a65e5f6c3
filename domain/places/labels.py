"""A block's header line, cut down to the part that lasts: `async def run(self, retries=3):` is `def run`."""

from __future__ import annotations

import re
from functools import lru_cache

LONGEST = 80
_MODIFIERS = re.compile(
    r"(?:(?:export|default|pub(?:\([a-z]+\))?|public|private|protected|internal|static|async|abstract|final|override"
    r"|declare|readonly) )+(?=[\w#*])"
)
_CONTROL = re.compile(r"(?:if|elif|else|for|while|match|switch|case|when|with|try|except|catch|return|unless)\b")
_CALL = re.compile(r"""(?<=[\w>\]?!])\((\s*(["'`]).*?\2)?""")
_ASSIGNMENT = re.compile(r"(?:: [^=]*)? :?= ")
_PARENTS = re.compile(r" (?:extends|implements) ")
_GENERIC = frozenset({"class", "enum", "fn", "fun", "func", "function", "interface", "struct", "trait", "type"})


@lru_cache(maxsize=4096)  # edits share their headers
def label(line: str) -> str:
    text = " ".join(line[: 4 * LONGEST].split())
    if text.startswith(("#", "[")):  # a heading or a section
        return text[:LONGEST].rstrip()
    if modifiers := _MODIFIERS.match(text):
        text = text[modifiers.end() :]
    if not is_control_flow(text):
        text = _name_only(text)
    return text.rstrip("{: ")[:LONGEST].rstrip()


def is_declaration(block: str) -> bool:
    """Return whether a label names something to navigate by, which `return (` and `const { a` do not."""
    return (
        not is_control_flow(block)
        and not block.endswith(("(", "[", "=", ","))
        and "{" not in block
        and block not in ("const", "let", "var")
        and block[:1] != "<"
    )


def is_control_flow(header: str) -> bool:
    return bool(_CONTROL.match(header))


def _name_only(text: str) -> str:
    keyword, _, rest = text.partition(" ")
    if keyword in _GENERIC and (name := rest.partition("<")[0]).isidentifier():  # type parameters come and go
        return f"{keyword} {name}"
    if call := _CALL.search(text):  # a test is told from its siblings by its title
        text = text[: call.end()] + ")" if call[1] else text[: call.start()]
    for pattern in (_ASSIGNMENT, _PARENTS):
        if (found := pattern.search(text)) and found.start() and not set(text[: found.start()]) & set("(\"'`"):
            text = text[: found.start()]
    return text
