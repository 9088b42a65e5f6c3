"""What brings a routine up: words of a request, a command or an edit that earlier turns show it to follow."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations

from singularity.domain.habits.attempts import Attempt
from singularity.domain.habits.tuning import (
    AFTER_EDITS_SHARE,
    CUE_SHARE,
    FEWEST_ROUTINE_SESSIONS,
    FOLLOWED_SHARE,
    ROUTINE_ENDS_AFTER,
)
from singularity.domain.text.file_kinds import PROSE, kind_of
from singularity.domain.text.paths import folder_of
from singularity.domain.text.prompt_kinds import SMALL_TALK
from singularity.domain.text.requests import CHANGING, is_cued, root, telling_words

MOST_CUES = 12


def cues_for(own: Sequence[Attempt], attempts: Sequence[Attempt], deeds: Sequence[str]) -> tuple[str, ...]:
    """Return the words, and pairs of words, of the routine's `own` requests that seldom asked for anything else."""
    asking: dict[tuple[str, ...], list[Attempt]] = defaultdict(list)
    for attempt in own:
        roots = sorted(attempt.asked.keys() - CHANGING)
        for cue in (*combinations(roots, 1), *combinations(roots, 2)):
            asking[cue].append(attempt)
    idle = set(map(root, SMALL_TALK)) - telling_words(" ".join(deeds)).keys()
    fewest = max(FEWEST_ROUTINE_SESSIONS, CUE_SHARE * len({attempt.session for attempt in own}))
    found = []
    for cue, requests in sorted(asking.items(), key=lambda item: (-len(item[1]), item[0])):
        if len({attempt.session for attempt in requests}) < fewest or idle.issuperset(cue):
            continue
        # Longer requests show what the words mean, and those that the cue would answer show what it risks.
        others = [each for each in attempts if each.asked.keys() >= set(cue) and not _is_among(each, own)]
        right = sum(is_cued(cue, each.asked) for each in requests)
        wrong = sum(is_cued(cue, each.asked) for each in others)
        if is_reliable(len(requests), len(others)) or (right >= FEWEST_ROUTINE_SESSIONS and is_reliable(right, wrong)):
            found.append(" ".join(word for each, word in requests[-1].asked.items() if each in cue))
    return tuple(found[:MOST_CUES])


def wrong_turns_of(own: Sequence[Attempt], tried: Sequence[Sequence[str]], attempts: Sequence[Attempt]) -> list[str]:
    """Return the deeds that failed on the way to the routine, and seldom elsewhere. `tried` has those of each turn."""
    found = []
    for deed in sorted({deed for deeds in tried for deed in deeds}):
        before = [attempt for attempt, deeds in zip(own, tried, strict=True) if deed in deeds]
        elsewhere = sum(deed in attempt.failed and not _is_among(attempt, own) for attempt in attempts)
        if len({each.session for each in before}) >= FEWEST_ROUTINE_SESSIONS and is_reliable(len(before), elsewhere):
            found.append(deed)
    return found


def folder_edited_for(own: Sequence[Attempt], attempts: Sequence[Attempt]) -> str:
    """Return the folder whose edits went best with the routine while it was run, if they still lead to it, or ""."""
    at = [position for position, attempt in enumerate(attempts) if attempt is own[0] or attempt is own[-1]]
    meanwhile = Counter(folder for attempt in attempts[at[0] : at[-1] + 1] for folder in _folders(attempt))
    edited = Counter(folder for attempt in own for folder in _folders(attempt))
    mostly = sorted(folder for folder, turns in edited.items() if 2 * turns > len(own))
    folder = max(mostly, key=lambda each: edited[each] / (len(own) + meanwhile[each] - edited[each]), default="")
    there = [attempt.session for attempt in attempts[at[0] :] if folder in _folders(attempt)]
    followed = {attempt.session for attempt in own if folder in _folders(attempt)}
    is_usual = len(followed) >= max(FEWEST_ROUTINE_SESSIONS, AFTER_EDITS_SHARE * len(set(there)))
    return folder if is_usual and not followed.isdisjoint(there[-ROUTINE_ENDS_AFTER:]) else ""


def _folders(attempt: Attempt) -> set[str]:
    """Return the folders that the turn edited. A manual is brought up to date beside any work, so it does not count."""
    return {f"{folder_of(path)}/" for path in attempt.edited if "/" in path and kind_of(path) not in PROSE}


def is_reliable(right: int, wrong: int) -> bool:
    return right >= FOLLOWED_SHARE * (right + wrong)


def _is_among(attempt: Attempt, attempts: Sequence[Attempt]) -> bool:
    return any(attempt is each for each in attempts)
