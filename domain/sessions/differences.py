"""What differs between a command that failed and a later one, if the later one is the same thing done right."""

from typing import Literal

from msgspec import Struct

from singularity.domain.sessions.stretch import Command
from singularity.domain.text.purposes import FINISHING, purpose_of
from singularity.domain.text.quoting import ELLIPSIS
from singularity.domain.text.shell_words import name_of, words_of

LONGEST_DIFFERENCE = 4  # words
# These change what is shown. A failure that goes away with one was chance.
ONLY_SHOW = {"-v", "-vv", "-q", "-s", "-x", "--verbose", "--quiet", "--silent", "--"}


class Fix(Struct, frozen=True, kw_only=True):
    """What differed between the call that failed and the one that worked.

    A "cure" is an edit of the file `new`, in its block `old` if that is known.
    """

    how: Literal["drop", "add", "replace", "prefix", "unprefix", "folder", "first", "edit", "cure"]
    old: str = ""
    new: str = ""


def difference(failed: Command, passed: Command, error: str) -> Fix | None:
    """Return the fix that turns the failed command into the one that passed.

    Return None for commands that are unrelated, or that differ in what they work on rather than in how.
    """
    before, after = ([word for word in words_of(c.text) if word not in ONLY_SHOW] for c in (failed, passed))
    if before == after:
        return Fix(how="folder", old=failed.folder, new=passed.folder) if failed.folder != passed.folder else None
    start = _shared(before, after)
    end = _shared(before[start:][::-1], after[start:][::-1])
    removed, added = before[start : len(before) - end], after[start : len(after) - end]
    old, new = " ".join(removed), " ".join(added)
    if max(len(removed), len(added)) > LONGEST_DIFFERENCE or ELLIPSIS in old + new:
        return None
    same_job = purpose_of(failed.text) == purpose_of(passed.text) in (*FINISHING, "setup")
    if start == 0:
        return _other_start(removed, added, error, keeps_arguments=end > 0, same_job=same_job)
    if not removed:
        return Fix(how="add", new=new) if added[0].startswith("-") else None
    blamed = "/" not in removed[0] and removed[0].partition("=")[0] in _named_in(error)
    if blamed and not added:
        return Fix(how="drop", old=old) if removed[0].startswith("-") else None
    is_option = removed[0].startswith("-") and added[:1] != [] and added[0].startswith("-")
    return Fix(how="replace", old=old, new=new) if blamed and (is_option or same_job) else None


def _other_start(
    removed: list[str], added: list[str], error: str, *, keeps_arguments: bool, same_job: bool
) -> Fix | None:
    old, new = " ".join(removed), " ".join(added)
    if keeps_arguments and not added:
        return Fix(how="unprefix", old=old)
    if keeps_arguments and not removed:
        return Fix(how="prefix", new=new)
    if not removed or not added:
        return None
    respelled = len(removed) == 1 and name_of(added[-1]).startswith(name_of(old) or old)
    stands_in = keeps_arguments and (removed[0] in _named_in(error) or (same_job and len(removed) == 1))
    return Fix(how="replace", old=old, new=new) if respelled or stands_in else None


def _shared(left: list[str], right: list[str]) -> int:
    return next((i for i, (a, b) in enumerate(zip(left, right, strict=False)) if a != b), min(len(left), len(right)))


def _named_in(error: str) -> set[str]:
    return {word.strip("'\"`‘’:,.").partition("=")[0] for word in error.split()}
