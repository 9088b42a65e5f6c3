"""The closing command line: the picked workflows' checks, joined with the way work is finished here."""

from __future__ import annotations

from singularity.domain.text.quoting import plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Mapping, Sequence

    from singularity.domain.memory.habits import Check

    Note = tuple[str, str]

LONGEST_COMMAND = 240
MOST_COMMANDS = 5
MOST_REWRITES = 4
UNQUOTED = "_-./:@+,"


def command_key(command: str) -> str:
    return f"run:{command}"


def check_notes(checks: Sequence[tuple[Check, Mapping[str, str]]], said: Container[str]) -> list[Note]:
    """Return the notes for one command line that runs all the checks, each given with its blanks' values.

    The notes after the first have no text: their keys keep the finishing note from naming a command again.
    """
    from singularity.domain.text.purposes import purpose_of
    from singularity.domain.text.test_selection import general_form

    commands: dict[str, None] = {}
    rewrites: dict[str, None] = {}
    for check, values in checks:
        filled = [fill(command, values) for command in check.commands]
        if all(filled):
            commands |= dict.fromkeys(command for command in filled if command_key(command) not in said)
            rewrites |= dict.fromkeys(fill(path, values) for path in check.rewrites)
    # What generates files goes first; the sort is stable.
    line = sorted(commands, key=lambda command: purpose_of(command.strip("()")) != "generate")[:MOST_COMMANDS]
    if not line:
        return []
    text = f"Check: {joined(line)}"
    if paths := [plain(path, LONGEST_COMMAND) for path in rewrites if path][:MOST_REWRITES]:
        text += f"   (rewrites {', '.join(paths)})"
    others = dict.fromkeys([*line[1:], *(general for each in line if (general := general_form(each)) != each)])
    return [(command_key(line[0]), text), *((command_key(command), "") for command in others)]


def joined(commands: Sequence[str]) -> str:
    """Join commands into one line. Consecutive commands that run in the same folder enter it once."""
    line: list[str] = []
    for command in (plain(command, LONGEST_COMMAND) for command in commands):
        entering, _, rest = command.partition(" && ")
        if line and entering.startswith("(cd ") and line[-1].startswith(f"{entering} && "):
            line[-1] = f"{line[-1][:-1]} && {rest}"
        else:
            line.append(command)
    return " && ".join(line)


def fill(template: str, values: Mapping[str, str]) -> str:
    """Return the command with each blank quoted so that the shell reads it as data, or "" if it cannot be filled."""
    filled, *parts = template.split("{")
    quote = _open_quote(filled, "")
    for part in parts:
        blank, closed, rest = part.partition("}")
        if closed and blank.replace("-", "_").isidentifier():
            value = plain(values.get(blank, ""), LONGEST_COMMAND)
            if not value or value[0] == "-":  # it could pass for an option
                return ""
            word = quoted_word(value)
            filled += value if word == value else quote + word + quote
        else:
            rest = "{" + part
        filled += rest
        quote = _open_quote(rest, quote)
    return filled if len(filled) <= LONGEST_COMMAND else ""


def quoted_word(value: str) -> str:
    """Return the value as the shell reads one word of data."""
    return (
        value if all(char.isalnum() or char in UNQUOTED for char in value) else "'" + value.replace("'", "'\\''") + "'"
    )


def _open_quote(text: str, quote: str) -> str:
    """Return the quotation mark that is open after the text, given the one that was open before it."""
    for char in text:
        if char in "'\"" and quote in ("", char):
            quote = "" if quote else char
    return quote
