"""Whether the filters that a test run was piped through would have shown that it failed."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from singularity.domain.sessions.runners import RUNNERS
from singularity.domain.sessions.shell import Simple
from singularity.domain.text.shell_words import name_of, unquoted

DEFAULT_LINES = 10  # of `head` and `tail`
BLANK_LINES = 2  # that may have come through a filter, and been trimmed from the output
KEEP_EVERY_LINE = frozenset({"tee", "cat", "tr", "cut", "sort", "uniq", "col", "ts", "less", "xcpretty", "xcbeautify"})
SEARCHES = frozenset({"grep", "egrep", "rg", "findstr", "Select-String"})
OPTIONS_WITH_NUMBER = frozenset({"-A", "-B", "-C", "-m"})


def keeps_the_end(filters: Iterable[Simple]) -> bool:
    """Return whether the last lines of a command's output come through these filters."""
    return all(_keeps_every_line(pipe) or _program(pipe) == "tail" for pipe in filters)


def may_hide_red(filters: Sequence[Simple], runners: Iterable[str], output: str) -> bool:
    """Say whether the green summary of these runners may have come through while a failure did not."""
    lines_shown = len(output.splitlines())
    alarms = [RUNNERS[name].alarm for name in runners if RUNNERS[name].alarm]
    openings = [RUNNERS[name].opening for name in runners if RUNNERS[name].opening]
    for pipe in filters:
        program = _program(pipe)
        if program == "head":
            hides = (len(output.encode()) if _counts_bytes(pipe) else lines_shown) + BLANK_LINES >= _limit(pipe)
        elif program == "tail":
            is_full = lines_shown + 1 >= _limit(pipe)  # a summary ends with one empty line at most
            hides = is_full and not all(re.search(opening, output, re.MULTILINE) for opening in openings)
        elif program in SEARCHES:
            hides = not all(_finds(pipe, alarm) for alarm in alarms) or _stops_early(pipe)
        else:
            hides = bool(alarms) and not _keeps_every_line(pipe)
        if hides:
            return True
    return False


def ends_in_a_search(filters: Sequence[Simple]) -> bool:
    """Say whether the exit status is that of a search, which fails when it finds nothing."""
    return bool(filters) and _program(filters[-1]) in SEARCHES


def _program(pipe: Simple) -> str:
    return name_of(pipe.words[0])


def _keeps_every_line(pipe: Simple) -> bool:
    only_substitutes = all(word in ("-e", "-E", "-r") or unquoted(word).startswith("s") for word in pipe.words[1:])
    return _program(pipe) in KEEP_EVERY_LINE or (_program(pipe) == "sed" and only_substitutes)


def _limit(pipe: Simple) -> int:
    found = re.search(r"\d{1,9}", " ".join(pipe.words[1:]))
    return int(found[0]) if found else DEFAULT_LINES


def _counts_bytes(pipe: Simple) -> bool:
    return any(word.startswith(("-c", "--bytes")) for word in pipe.words)


def _stops_early(search: Simple) -> bool:
    return any(word.startswith(("-m", "--max-count")) for word in search.words)


def _finds(search: Simple, alarm: str) -> bool:
    """Say whether the search shows a line of the alarm."""
    letters = "".join(word for word in search.words if word.startswith("-") and not word.startswith("--"))
    given = [word for before, word in pairwise(search.words) if before not in OPTIONS_WITH_NUMBER]
    patterns = [unquoted(word).replace("\\|", "|") for word in given if not word.startswith("-") or " " in word]
    ignores_case = "i" in letters or "--ignore-case" in given or _program(search) == "Select-String"
    try:
        pattern = re.compile("|".join(patterns), re.IGNORECASE if ignores_case else 0)
    except re.error:
        return False
    inverted = "v" in letters or "--invert-match" in given
    return any(bool(pattern.search(line)) != inverted for line in alarm.split("\n"))
