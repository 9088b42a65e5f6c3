"""The command reference, made from the program's own help. Run it through tools/reference."""

import argparse
import difflib
import re
import shlex
import sys
from collections.abc import Iterator
from enum import Enum
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import typer
from typer.core import TyperCommand
from typer.main import get_command

from singularity.cli import options
from singularity.cli.app import NAMES, app_of

TOOLS = Path(__file__).resolve().parent
PAGE = TOOLS.parent / "docs" / "commands.md"
PREFACE = TOOLS / "reference-preface.md"
FORMATS = TOOLS / "reference-formats.md"
EXAMPLES = TOOLS / "reference-examples.txt"
# The preface explains these once. A command whose option of the same name means something else lists its own.
SHARED = {each.__metadata__[0].help for each in (options.Json, options.HomeFolder, options.Repo)}


class Command(NamedTuple):
    words: tuple[str, ...]
    panel: str
    parser: Any  # typer does not export the type

    @property
    def name(self) -> str:
        return " ".join(("singularity", *self.words))

    @property
    def is_group(self) -> bool:
        return hasattr(self.parser, "commands")

    @property
    def about(self) -> str:
        return " ".join((self.parser.help or "").partition("Example: ")[0].split())

    @property
    def example(self) -> str:
        """The one in its help."""
        return (self.parser.help or "").partition("Example: ")[2].strip()

    @property
    def own_parameters(self) -> list[Any]:
        return [each for each in self.parser.params if not each.hidden and each.help not in SHARED]


def commands(parser: Any = None, words: tuple[str, ...] = (), panel: str = "") -> Iterator[Command]:
    """In the order of the help, beginning with the bare program."""
    yield (command := Command(words, panel, parser or get_command(app_of(NAMES))))
    for name in command.parser.list_commands(None) if command.is_group else ():
        if not (child := command.parser.commands[name]).hidden:
            yield from commands(child, (*words, name), panel or child.rich_help_panel)


def further_examples() -> list[str]:
    return [line for line in EXAMPLES.read_text(encoding="utf-8").splitlines() if line and not line.startswith("#")]


def command_of(example: str, among: list[Command]) -> Command:
    words = tuple(shlex.split(example)[1:])
    return max((each for each in among if words[: len(each.words)] == each.words), key=lambda each: len(each.words))


def page() -> str:
    _, *named = every = list(commands())
    further = [(command_of(example, every), example) for example in further_examples()]
    panels = [(panel, list(members)) for panel, members in groupby(named, lambda each: each.panel)]
    lines = [PREFACE.read_text(encoding="utf-8"), "## All commands", "", "| Part | Commands |", "|---|---|"]
    for panel, members in panels:
        links = (f"[{each.words[0]}](#singularity-{each.words[0]})" for each in members if len(each.words) == 1)
        lines.append(f"| {panel} | {', '.join(links)} |")
    for panel, members in panels:
        lines += ["", f"## {panel}"]
        for command in members:
            lines += _section(command, [example for its, example in further if its is command])
    return "\n".join([*lines, "", FORMATS.read_text(encoding="utf-8")])


def _section(command: Command, further: list[str]) -> Iterator[str]:
    yield from ("", f"{'#' * (2 + len(command.words))} {command.name}", "", _escaped(command.about), "")
    yield from ("```sh", command.example, *further, "```")
    if command.own_parameters:
        yield from ("", "| Takes | Meaning |", "|---|---|")
        for each in command.own_parameters:
            cells = (cell.replace("|", r"\|") for cell in (f"`{_spelling(each)}`", _escaped(_meaning(each))))
            yield f"| {' | '.join(cells)} |"
    if shared := [each for each in command.parser.params if each.help in SHARED]:
        yield from ("", f"Also takes {', '.join(f'`{name}`' for each in shared for name in each.opts)}.")


def _spelling(parameter: Any) -> str:
    usual = "N" if type(parameter.default) is int else parameter.name.upper()
    value = parameter.metavar or _choices(parameter) or usual
    if parameter.param_type_name == "argument":
        value = value.strip("[].") + "..." * (parameter.nargs < 0)
        return value if parameter.required else f"[{value}]"
    names = ", ".join((*parameter.opts, *parameter.secondary_opts))
    return names if parameter.is_flag else f"{names} {value}"


def _choices(parameter: Any) -> str:
    """Typer shows them as `<low|normal>`."""
    shown = parameter.get_help_record(typer.Context(TyperCommand("any")))[0]
    return found[1] if (found := re.search(r"<([^<>]*\|[^<>]*)>", shown)) else ""


def _meaning(parameter: Any) -> str:
    default = parameter.default.value if isinstance(parameter.default, Enum) else parameter.default
    remarks = [parameter.help or ""]
    if parameter.param_type_name == "option" and parameter.required:
        remarks.append("Required.")
    if parameter.multiple and "repeat" not in remarks[0].lower():
        remarks.append("May be repeated.")
    if default not in (None, "") and not isinstance(default, bool):
        remarks.append(f"The default is `{default}`.")
    return " ".join(remarks)


def _escaped(text: str) -> str:
    """Outside code spans, Markdown would take `<` for a tag and `*` for emphasis."""
    return re.sub(r"`[^`]*`|[<*]", lambda found: found[0] if found[0].startswith("`") else f"\\{found[0]}", text)


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/reference", description="Write docs/commands.md.")
    parser.add_argument("--check", action="store_true", help="write nothing, and exit 1 if the page is out of date")
    parser.add_argument("--page", type=Path, default=PAGE, help="the file, instead of docs/commands.md")
    given, wanted = parser.parse_args(), page()
    if not given.check:
        given.page.write_text(wanted, encoding="utf-8", newline="\n")
        return 0
    found = given.page.read_text(encoding="utf-8") if given.page.exists() else ""
    if found != wanted:
        sys.stdout.writelines(difflib.unified_diff(found.splitlines(True), wanted.splitlines(True), "page", "help"))
        print(f"{given.page} is out of date. Run tools/reference, and commit the page.", file=sys.stderr)
    return int(found != wanted)


if __name__ == "__main__":
    sys.exit(main())
