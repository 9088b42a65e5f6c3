"""Whether a command makes a pitfall's mistake. Learning, hooks and `stats` all ask here, so they cannot disagree.

Hooks use this: standard library only.
"""

from __future__ import annotations

from singularity.domain.sessions.words import from_program, words_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from singularity.domain.habits.shapes import Fix


def makes_mistake(trigger: str, fix: Fix, words: Sequence[str], folder: str) -> bool:
    """Return whether a command, run in this folder of the work tree, begins as the trigger does and lacks the fix."""
    if not (trigger and _begins_with(from_program(words), trigger)):
        return False
    if fix.how == "folder":
        return folder == fix.old
    return not _has(words, fix.new) if fix.how in ("add", "prefix") else _has(words, fix.old)


def follows_fix(trigger: str, fix: Fix, words: Sequence[str], folder: str) -> bool:
    """Return whether a command is the trigger's, run as the fix has it. A fix to run first is no part of it."""
    mended = trigger.replace(fix.old, fix.new, 1) if fix.how in ("unprefix", "replace", "drop") else trigger
    if fix.how == "prefix":
        return _has(words, fix.new) and _has(words, trigger)
    is_same = bool(trigger) and _begins_with(from_program(words), " ".join(from_program(words_of(mended))))
    return is_same and (fix.how == "first" or not makes_mistake(trigger, fix, words, folder))


def is_remedy(fix: Fix, words: Sequence[str]) -> bool:
    """Return whether a command is the one that the fix says to run first."""
    wanted = fix.new[1:-1] if fix.new.startswith("(cd ") else fix.new
    return fix.how == "first" and _bare(from_program(words)) == _bare(from_program(words_of(wanted)))


def _begins_with(words: Sequence[str], text: str) -> bool:
    wanted = _bare(words_of(text))
    return _bare(words[: len(wanted)]) == wanted


def _has(words: Sequence[str], text: str) -> bool:
    """Whole words only: `--run` is not in `--runInBand`."""
    return any(_begins_with(words[start:], text) for start in range(len(words)))


def _bare(words: Sequence[str]) -> list[str]:
    return [word.replace("'", "").replace('"', "") for word in words]
