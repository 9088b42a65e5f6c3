"""One form for the runs of a step: what varied among them becomes a blank, and the rest is kept."""

import re
from collections import Counter
from collections.abc import Sequence

from singularity.domain.habits.attempts import words_in_full
from singularity.domain.habits.evidence import commonest
from singularity.domain.habits.tuning import CONSTANT_SHARE, FEWEST_ROUTINE_SESSIONS
from singularity.domain.sessions.stretch import Command
from singularity.domain.text.command_lines import in_folder
from singularity.domain.text.deeds import FORGES
from singularity.domain.text.quoting import ELLIPSIS
from singularity.domain.text.redaction import redact_command
from singularity.domain.text.shell_words import from_program, git_action

VERSION = re.compile(r"(?<![\w.])v?\d+\.\d+\.\d+(?:-[\w.]+)?(?![\w.])")
_SEPARATOR = re.compile(r"""([/=:?&,'"(){} ])""")
_SHELL_VARIABLE = re.compile(r"\$\{?([a-z]\w*)\}?")
_TICKET = re.compile(r"^\d+$|(?<=/)\d+(?=/|$|[?\"'])|(?<=number: )\d+|(?<=number=)\d+")


def form_of(runs: Sequence[Command]) -> str:
    """Return the line that stands for these runs of a step, each from another session, the latest last."""
    lines = [_words(run) for run in reversed(runs)]
    usual, _ = Counter(map(_shape, lines)).most_common(1)[0]
    alike = [words for words in lines if _shape(words) == usual]
    if len(alike) < FEWEST_ROUTINE_SESSIONS:
        words = _shared(lines)
    else:
        words = [_merged(column) for column in zip(*alike, strict=True)]
        program = len(words) - len(from_program(alike[0]))
        words[program] = commonest(each[program] for each in alike)
    log = _constant([run.log for run in runs])
    line = " ".join([*words, *([">", log, "2>&1"] if log else [])]).replace(ELLIPSIS, "{text}")
    return in_folder(line if runs[-1].query else redact_command(line), runs[-1].folder)


def _words(command: Command) -> list[str]:
    """Return a command's words, with blanks for what is particular to one run even if two runs agree on it."""
    words = words_in_full(command)
    if action := git_action(words):
        kept = [word for word in action[1:] if word.startswith("-") or word == "."]
        words = ["git", "add", *(kept or ["{files}"])] if action[0] == "add" else ["git", *action]
    if not set(FORGES).isdisjoint(words[:2]):
        words = [_TICKET.sub("{number}", word) for word in words]
        words = words[:-2] if words[-2:] == ["--jq", ELLIPSIS] else words
    if "'" not in command.text and not command.query:
        words = [_SHELL_VARIABLE.sub(r"{\1}", word) for word in words]
    return words


def _shape(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(word.partition("=")[0] if word.startswith("-") or "=" in word else "" for word in words)


def _shared(lines: Sequence[Sequence[str]]) -> list[str]:
    """Return the latest line with one blank for each stretch of words that no other has."""
    words: list[str] = []
    others = [word for line in lines[1:] for word in line]
    for word in lines[0]:
        is_kept = word.startswith("-") or any(word in (each, each.partition("=")[2]) for each in others)
        name, equals, value = word.partition("=")
        blank = f"{name}={_blank([value])}" if equals else _blank([word])
        words += [word] if is_kept else [blank] * (words[-1:] != [blank])
    return words


def _merged(words: Sequence[str]) -> str:
    """Return the word that most runs have at one position, or else that word with blanks for the parts that vary."""
    if constant := _constant(words):
        return constant
    pieces = [_SEPARATOR.split(word) for word in words]
    if len({tuple(each[1::2]) for each in pieces}) == 1:
        return "".join(
            column[0] if len(set(column)) == 1 else _constant(column) or _blank(column)
            for column in zip(*pieces, strict=True)
        )
    if words[0].startswith("query='"):
        return words[0]
    name, equals, _ = words[0].partition("=")
    return f"{name}={_blank(words)}" if equals else _blank(words)


def _constant(values: Sequence[str]) -> str:
    value, times = Counter(values).most_common(1)[0]
    return value if times >= max(FEWEST_ROUTINE_SESSIONS, CONSTANT_SHARE * len(values)) else ""


def _blank(values: Sequence[str]) -> str:
    if all(value.isdigit() for value in values):
        return "{number}"
    if all(VERSION.fullmatch(value) for value in values):
        return "v{version}" if values[0].startswith("v") else "{version}"
    return "{path}" if any("/" in value or "." in value for value in values) else "{name}"
