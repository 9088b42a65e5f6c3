"""What `singularity --help` prints. It looks like typer's help, which takes ten times as long to import and draw."""

import os
import shutil
import sys
import textwrap
from collections.abc import Iterator, Mapping

from singularity.cli.contents import CONTENTS, HELP_OPTIONS, NAMES, PURPOSE, VERSION_HELP

OPTIONS = {"--version": VERSION_HELP, ", ".join(HELP_OPTIONS): "Show this message and exit."}
NAME_WIDTH = max(map(len, [*NAMES, *OPTIONS])) + 2
NARROWEST = 40  # columns
FRAME = len("│  │")
DIM, BOLD, NAME = "2", "1", "1;36"  # ANSI style codes


def help_screen(program: str) -> Iterator[str]:
    width = max(shutil.get_terminal_size().columns, NARROWEST)
    yield from ("", " " + _styled(f"Usage: {program} [OPTIONS] COMMAND [ARGS]...", BOLD), "")
    yield from (textwrap.indent(PURPOSE, " "), "")
    yield from _panel("Options", OPTIONS, width)
    for title, commands in CONTENTS.items():
        yield from _panel(title, {name: summary for name, (_, summary) in commands.items()}, width)


def _panel(title: str, summaries: Mapping[str, str], width: int) -> Iterator[str]:
    side, room = _styled("│", DIM), width - FRAME - NAME_WIDTH
    yield _styled(f"╭─ {title} ".ljust(width - 1, "─") + "╮", DIM)
    for name, summary in summaries.items():
        for number, line in enumerate(textwrap.wrap(summary, room)):
            yield f"{side} {_styled(('' if number else name).ljust(NAME_WIDTH), NAME)}{line.ljust(room)} {side}"
    yield _styled("╰".ljust(width - 1, "─") + "╯", DIM)


def _styled(text: str, style: str) -> str:
    """Style the text for a colour terminal. Without $TERM it stays plain: old Windows consoles print the codes."""
    is_plain = os.environ.get("NO_COLOR") or os.environ.get("TERM", "dumb") == "dumb" or not sys.stdout.isatty()
    return text if is_plain else f"\x1b[{style}m{text}\x1b[0m"
