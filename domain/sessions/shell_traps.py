"""Ways in which a machine's shell breaks a command that is right elsewhere. Each is known by the shell's own words.

Other pitfalls are learned by recurrence. These are known in advance, because they belong to no one command.
"""

from __future__ import annotations

UNMATCHED, ESCAPED = "unmatched pattern", "escaped mark"
ERRORS = {UNMATCHED: "no matches found", ESCAPED: "\\!"}
WAYS_ROUND = {
    UNMATCHED: "Quoting an argument with `*`, `?` or `[` works, and so does `find`.",
    ESCAPED: "A script without `!`, or one in a file, works.",
}
WHAT_HAPPENS = {
    UNMATCHED: "This machine's shell aborts a command whose pattern matches no file",
    ESCAPED: "This machine's shell puts a backslash before `!`, even in quotes",
}


def traps_in(command: str, output: str) -> list[str]:
    """Return the traps into which a shell call ran."""
    traps = []
    if (words := f": {ERRORS[UNMATCHED]}: ") in output:
        complaints = (line.partition(words) for line in output.splitlines() if words in line)
        if any(speaker.startswith(("zsh", "(eval)")) for speaker, _, _ in complaints):
            traps.append(UNMATCHED)
    if "!" in command and ERRORS[ESCAPED] in output and ERRORS[ESCAPED] not in command:
        following = (part[:2] for part in command.split("!")[1:])
        if any(ERRORS[ESCAPED] + each in output for each in following if each.strip()):
            traps.append(ESCAPED)
    return traps
