"""A shell line as a hook reads it: the commands that it runs, and the files that it sets out to edit."""

from __future__ import annotations

import posixpath

from singularity.domain.text.shell_words import from_program, name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

LONGEST_COMMAND = 20_000  # characters that are read, not counting here-documents
MOST_FILES = 20
AUTHORS = frozenset({"cat", "echo", "printf", "sed", "awk", "perl", "jq"})  # what others redirect is a log, not an edit
REDIRECT, PIPE, END = "\0>", "\0|", "\0;"  # no word of a command can hold a NUL


def targets_of(command: str) -> list[str]:
    """Return the paths and patterns that a shell line writes to, both as typed and under a preceding `cd`."""
    targets: list[str] = []
    folder, is_authored = "", False
    for words, redirected, is_piped in _commands(_without_documents(command)[:LONGEST_COMMAND]):
        program, *rest = [*from_program(words)] or [""]
        program, operands = name_of(program), [word for word in rest if word and not word.startswith("-")]
        if program == "cd" and operands:
            folder = operands[0] if operands[0].startswith("/") or not folder else f"{folder}/{operands[0]}"
        is_authored = (is_authored or not is_piped) and program in AUTHORS | {"tee"}
        written = redirected + operands * (program == "tee") if is_authored else []
        if program in ("sed", "perl") and any(map(_means_in_place, rest)):
            written = written + operands[1:]  # the first is the script; a further one is no file, and drops out later
        for path in written:
            targets += [path, f"{folder}/{path}"] if folder and not path.startswith("/") else [path]
    return list(dict.fromkeys(targets))[:MOST_FILES]


def commands_run(line: str, cwd: str, relative: Callable[[str], str | None]) -> Iterator[tuple[list[str], str]]:
    """Yield each command as a session would store it: its words after what prepared it, and its folder."""
    folder = (relative(cwd) or "") if cwd else ""
    prepared: list[str] = []
    for number, (words, _, is_piped) in enumerate(_commands(_without_documents(line)[:LONGEST_COMMAND])):
        if not words or is_piped:
            continue
        if words[0] == "cd":
            target = posixpath.normpath(words[-1])
            is_entered = number == 0 and f"/{folder}".endswith(f"/{target}")  # some agents report where they ended
            if not is_entered:
                joined = relative(target) if target.startswith("/") else posixpath.join(folder, target)
                folder = "" if (inside := posixpath.normpath(joined or ".")) == "." else inside
        elif words[0] in ("source", ".", "export"):
            prepared += [*words, "&&"]
        else:
            named = (relative(word) if word.startswith("/") else None for word in words)
            yield [*prepared, *(_from(folder, path) or word for path, word in zip(named, words, strict=True))], folder


def filters_in(line: str) -> Iterator[list[str]]:
    """Yield the words of each command that reads from a pipe."""
    return (words for words, _, is_piped in _commands(_without_documents(line)[:LONGEST_COMMAND]) if is_piped)


def _from(folder: str, path: str | None) -> str | None:
    return path and path.removeprefix(f"{folder}/")


def _means_in_place(word: str) -> bool:
    return word.startswith("--in-place") or (word.startswith("-") and word[1:].lstrip("0Enprsuwlz").startswith("i"))


def _without_documents(command: str) -> str:
    """Drop the bodies of here-documents, which are content even where they look like commands."""
    kept, ending = [], ""
    for line in command.split("\n"):
        if ending:
            ending = "" if line.strip() == ending else ending
            continue
        kept.append(line)
        if opened := line.replace("<<<", "").partition("<<")[2].lstrip("-").replace(">", " ").split():
            ending = opened[0].strip("'\"\\;")
    return "\n".join(kept)


def _commands(line: str) -> Iterator[tuple[list[str], list[str], bool]]:
    """Yield each command's words, the files that it is redirected to, and whether it reads from a pipe."""
    words: list[str] = []
    redirected: list[str] = []
    previous, is_piped = "", False
    for token in _tokens(line.replace("||", ";") + "\n"):
        if token in (PIPE, END):
            yield words, redirected, is_piped
            words, redirected, is_piped = [], [], token == PIPE
        elif token != REDIRECT:
            (redirected if previous == REDIRECT else words).append(token)
        previous = token


def _tokens(line: str) -> Iterator[str]:
    """Yield the line's tokens, roughly as a shell reads them. `shlex` is too slow to import."""
    word, quote, is_escaped = "", "", False
    for char in line.replace("\\\n", " "):
        if is_escaped:
            word, is_escaped = word + char, False
        elif char == "\\" and quote != "'":
            is_escaped = True
        elif char in "'\"" and quote in ("", char):
            quote = "" if quote else char
        elif quote or char not in " \t\n;&|()<>":
            word += char
        else:
            yield from [word] if word else []
            word = ""
            yield from [] if char in " \t<" else [{">": REDIRECT, "|": PIPE}.get(char, END)]
