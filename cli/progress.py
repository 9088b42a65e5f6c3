"""How a service says what it is doing, without knowing who listens."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

Advance = Callable[[int], None]


class Progress(NamedTuple):
    """The callables that a command gives to a service. By default they do nothing."""

    tell: Callable[[str], None] = lambda _remark: None
    bar: Callable[[str, int | None], AbstractContextManager[Advance]] = lambda *_: nullcontext(lambda _steps: None)
    trace: Callable[[str], None] = lambda _line: None  # what `--verbose` shows


SILENT = Progress()
