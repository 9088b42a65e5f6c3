"""A shell command line, split into its simple commands. The parser is an adapter, and is passed in."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

Joint = Literal[";", "&&", "||", "|"]


class Simple(Struct, frozen=True, kw_only=True):
    words: tuple[str, ...]  # as typed, quotes and leading assignments included
    joint: Joint = ";"  # what ties it to the command before
    depth: int = 0  # how many subshells it is in
    writes: tuple[str, ...] = ()  # where its output is redirected
    stdin: str = ""  # a heredoc
    parsed: bool = True  # if not, the only word is the whole line


Split = Callable[[str], Sequence[Simple]]
