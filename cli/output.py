"""What reaches the terminal. Reports go to stdout, progress and errors to stderr."""

import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

from singularity.cli.progress import Advance, Progress
from singularity.domain.text.quoting import uncoloured

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def report(as_json: bool, document: object, text: str | Iterable[str]) -> None:
    """Print the document as JSON if `as_json`, and else the text. The document may hold Structs."""
    if as_json:
        import msgspec

        written = json.dumps(msgspec.to_builtins(document), indent=2, ensure_ascii=False)
        print(_CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", written))  # the same document to a parser
    else:
        say(text)


def say(text: str | Iterable[str]) -> None:
    """Print a text or lines. A break within a line is replaced, so that a path or name cannot forge a line."""
    if whole := text if isinstance(text, str) else "\n".join(line.replace("\n", "\ufffd") for line in text):
        print(_harmless(whole))


def tell(text: str) -> None:
    """Print a remark on stderr, apart from the report."""
    print(_harmless(text), file=sys.stderr)


def table(rows: Sequence[Sequence[object]]) -> list[str]:
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]


def when(at: float) -> str:
    return datetime.fromtimestamp(at).strftime("%Y-%m-%d %H:%M")


@contextmanager
def progress_bar(label: str, total: int | None) -> Iterator[Advance]:
    """Show a progress bar if stderr is a terminal, and yield what advances it. With no `total` it only pulses."""
    if total == 0 or not sys.stderr.isatty():
        yield lambda _steps: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(escape(_harmless(label).replace("\n", " ")), total=total)
        yield lambda steps: bar.advance(task, steps)


def _harmless(text: str) -> str:
    """Remove colours and replace control characters, so that other people's text cannot steer the terminal."""
    return _CONTROL.sub("\ufffd", uncoloured(text))


TERMINAL = Progress(tell, progress_bar)
