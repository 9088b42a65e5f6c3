"""Whether a command makes a pitfall's mistake. Learning, hooks and `stats` all ask here, so they cannot disagree."""

from __future__ import annotations

from itertools import dropwhile

from singularity.domain.text.command_lines import folder_and_command
from singularity.domain.text.shell_words import from_program, without_launchers, words_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from singularity.domain.sessions.differences import Fix

LAUNCHERS = frozenset({"env", "gtimeout", "nice", "nohup", "time", "timeout"})  # they only start what follows


def makes_mistake(trigger: str, fix: Fix, words: Sequence[str], folder: str) -> bool:
    """Return whether a command, run in this folder of the work tree, begins as the trigger does and lacks the fix."""
    if fix.how == "avoid":
        return _has_all(words, fix.old) and not (fix.lacking and _has_all(words, f"{fix.old} {fix.lacking}"))
    if not _runs(words, trigger):
        return False
    if fix.how == "cure":
        return True
    if fix.how == "folder":
        return folder == fix.old
    return not _has(words, fix.new) if fix.how in ("add", "prefix") else _has(words, fix.old)


def follows_fix(trigger: str, fix: Fix, words: Sequence[str], folder: str) -> bool:
    """Return whether a command is the trigger's with the fix applied. A command to run first is not checked here."""
    if fix.how == "avoid":
        from singularity.domain.text.deeds import deed_of

        is_the_fix = bool(fix.new) and deed_of(words) == deed_of(words_of(fix.new))
        return (
            is_the_fix and _has_all(words, fix.old) == bool(fix.lacking) and not makes_mistake("", fix, words, folder)
        )
    if fix.how == "instead":
        return _runs(words, " ".join(from_program(words_of(folder_and_command(fix.new)[1].partition("{")[0]))))
    mended = trigger.replace(fix.old, fix.new, 1) if fix.how in ("unprefix", "replace", "drop") else trigger
    if fix.how == "prefix":
        return _has(words, fix.new) and _has(words, trigger)
    is_same = _runs(words, " ".join(from_program(words_of(mended))))
    return is_same and (fix.how == "first" or not makes_mistake(trigger, fix, words, folder))


def with_fix(trigger: str, fix: Fix, command: str, folder: str) -> str:
    """Return the command with the fix applied if it makes the mistake and the fix is to its words."""
    if not makes_mistake(trigger, fix, words_of(command), folder):
        return command
    mended = {
        "prefix": f"{fix.new} {command}",
        "add": command.replace(trigger, f"{trigger} {fix.new}", 1),
        **dict.fromkeys(("unprefix", "replace", "drop"), f" {command} ".replace(f" {fix.old} ", f" {fix.new} ", 1)),
    }
    return " ".join(words_of(mended.get(fix.how, command)))


def is_remedy(fix: Fix, words: Sequence[str]) -> bool:
    """Return whether a command is the one that the fix says to run first."""
    _, wanted = folder_and_command(fix.new)
    return fix.how == "first" and _bare(from_program(words)) == _bare(from_program(words_of(wanted)))


def bare_form(word: str) -> str:
    """Return a word without what varies between tries: its quotes, an option's value, ids, and the end of a folder."""
    word = word.replace("'", "").replace('"', "")
    if word.startswith("-"):
        return word.partition("=")[0]
    folders = word.removesuffix("/...").rstrip("/").split("/")
    return "/".join("{number}" if part.isdigit() else part for part in folders)


def _has_all(words: Sequence[str], mistake: str) -> bool:
    """Return whether the command runs the mistake's program, and has its other words anywhere."""
    program, *rest = mistake.split() or [""]
    is_run = program in (*from_program(words)[:1], *without_launchers(words)[:1])
    return is_run and set(map(bare_form, words)).issuperset(rest)


def _runs(words: Sequence[str], start: str) -> bool:
    """Return whether the command begins with these words, also behind a launcher as in `timeout 60 pytest`."""
    words = from_program(words)
    while start and words:
        if _begins_with(words, start):
            return True
        if words[0] not in LAUNCHERS:
            break
        words = from_program(list(dropwhile(lambda word: word[:1] == "-" or word[:1].isdigit(), words[1:])))
    return False


def _begins_with(words: Sequence[str], text: str) -> bool:
    wanted = _bare(words_of(text))
    return _bare(words[: len(wanted)]) == wanted


def _has(words: Sequence[str], text: str) -> bool:
    """Return whether the text occurs among the words, as whole words: `--run` is not in `--runInBand`."""
    return any(_begins_with(words[start:], text) for start in range(len(words)))


def _bare(words: Sequence[str]) -> list[str]:
    return [word.replace("'", "").replace('"', "") for word in words]
