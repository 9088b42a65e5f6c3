"""Command lines as an agent is given them: filled in, run in their folder, and joined into one."""

from __future__ import annotations

from singularity.domain.text.quoting import plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

LONGEST_COMMAND = 240
UNQUOTED = "_-./:@+,"
ENTERING = "(cd "


def command_key(command: str) -> str:
    """Return the key under which a session notes that it has been given this command."""
    return f"run:{command}"


def in_folder(command: str, folder: str) -> str:
    """Return the line that runs the command in a folder, and leaves the shell where it was."""
    return f"{ENTERING}{quoted_word(folder)} && {command})" if folder and command else command


def folder_and_command(line: str) -> tuple[str, str]:
    """Undo `in_folder`. Memory stores whole lines, as a user reads and confirms them."""
    if not (line.startswith(ENTERING) and line.endswith(")")):
        return "", line
    folder, quote = "", ""
    for at, char in enumerate(line[len(ENTERING) :], len(ENTERING)):
        if not quote and line.startswith(" && ", at):
            return folder, line[at + len(" && ") : -1]
        if quote == "\\":
            folder, quote = folder + char, ""
        elif char == quote or (not quote and char in "'\"\\"):
            quote = "" if quote else char
        else:
            folder += char
    return "", line


def joined(lines: Sequence[str]) -> str:
    """Join commands into one line. Consecutive commands that run in the same folder enter it once."""
    runs: list[tuple[str, list[str]]] = []
    for folder, command in (folder_and_command(plain(line, LONGEST_COMMAND)) for line in lines):
        if not runs or runs[-1][0] != folder:
            runs.append((folder, []))
        runs[-1][1].append(command)
    return " && ".join(in_folder(" && ".join(commands), folder) for folder, commands in runs)


def fill(template: str, values: Mapping[str, str], keep: Sequence[str] = ()) -> str:
    """Return the command with each blank quoted so that the shell reads it as data, or "" if it cannot be filled.

    The blanks to `keep` are left for later, unless they have a value.
    """
    filled, *parts = template.split("{")
    quote = _open_quote(filled, "")
    for part in parts:
        blank, closed, rest = part.partition("}")
        if closed and blank.replace("-", "_").isidentifier() and (blank in values or f"{{{blank}}}" not in keep):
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
