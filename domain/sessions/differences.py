"""What differs between a command that failed and a later one, if the later one is the same thing done right."""

from typing import Literal

from msgspec import Struct

from singularity.domain.sessions.stretch import Command, Detour
from singularity.domain.text.command_lines import in_folder
from singularity.domain.text.deeds import GROUPING, deed_of
from singularity.domain.text.purposes import FINISHING, purpose_of
from singularity.domain.text.quoting import ELLIPSIS
from singularity.domain.text.shell_words import from_program, name_of, unquoted, without_launchers, words_of

LONGEST_DIFFERENCE = 4  # words
# These change what is shown. A failure that goes away with one was chance.
ONLY_SHOW = {"-v", "-vv", "-q", "-s", "-x", "--verbose", "--quiet", "--silent", "--"}


class Fix(Struct, frozen=True, kw_only=True):
    """What differed between the call that failed and the one that worked.

    A "cure" is an edit of the file `new`, in its block `old` if that is known. With "instead", the whole line
    `new` did the job of the command that begins with `old`. With "shell", `old` names one of the `shell_traps`.
    With "avoid", a command that has the words of `old` is turned down, and the line `new` worked, if any is known.
    """

    how: Literal[
        "drop", "add", "replace", "prefix", "unprefix", "folder", "first", "edit", "cure", "instead", "shell", "avoid"
    ]
    old: str = ""
    new: str = ""
    lacking: str = ""  # with "avoid", the options without which `old` is a mistake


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
    is_respelled = len(removed) == len(added) == 1 and _letters(old) == _letters(new)
    return Fix(how="replace", old=old, new=new) if blamed and (is_option or same_job or is_respelled) else None


def stand_in(detour: Detour, passed: Command) -> Fix | None:
    """Return the fix if another command did the failed one's job on the same arguments, which become blanks.

    A command that got as far as a red test or a finding did its job, and needs no other.
    """
    failed, purpose = detour.failed, purpose_of(detour.failed.text)
    before, after = from_program(words_of(failed.text)), words_of(passed.text)
    is_same_job = purpose in (*FINISHING, "setup") and purpose == (
        "test" if passed.ran_tests else purpose_of(passed.text)
    )
    if detour.was_red or detour.cause == "lint" or not is_same_job or deed_of(before) == deed_of(after):
        return None
    values = (
        {_value(word) for word in without_launchers(words)[1:] if _is_an_argument(word)} for words in (before, after)
    )
    if not (shared := set.intersection(*values) - {""}) or ELLIPSIS in failed.text + passed.text:
        return None
    start = before[: next(at for at, word in enumerate(before) if at and _value(word) in shared)]
    blanked = (_blanked(word) if _value(word) in shared else word for word in after if word not in ONLY_SHOW - {"--"})
    return Fix(how="instead", old=" ".join(start), new=in_folder(" ".join(blanked), passed.folder))


def _is_an_argument(word: str) -> bool:
    """Return whether a word says what to work on, unlike `run` and `test`."""
    return not word.replace(":", "").isalpha() or (word not in GROUPING and purpose_of(word) == "other")


def _value(word: str) -> str:
    """Return what an argument names, without its option, its folders and its endings: `cart` of `--only=a/cart.js`."""
    value = unquoted(word.partition("=")[2] if "=" in word else "" if word.startswith("-") else word)
    name = value.rstrip("/.").rpartition("/")[2].partition(".")[0]
    return "" if name.isdigit() else name


def _blanked(word: str) -> str:
    option, equals, value = word.rpartition("=")
    return f"{option}{equals}{'{path}' if '/' in value or '.' in value else '{name}'}"


def _letters(word: str) -> str:
    return "".join(filter(str.isalnum, word)).lower()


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
