"""The ways to name a point in a subject's past: the AT argument of commands."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta, tzinfo
from typing import NamedTuple

from singularity.domain.base.errors import NOTHING_LEARNED, SingularityError, UsageError
from singularity.domain.log.envelopes import Logged
from singularity.domain.log.events import CandidateJudged, Origin
from singularity.domain.log.identity import Ref, by_prefix

# The policies of verdicts that no replay decided.
RESTORED, FORGOTTEN, SHARED, MENDED = DECISIONS = "restored", "forgotten", "shared", "mended"

SHORTEST_ID = 4
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_POSITION = re.compile(r"@[0-9]{1,18}")
_TAG = re.compile(r"[^\W\d_][\w./-]{0,63}")
_FORMS = "a version number, a tag, a candidate id, @POSITION or a date such as 2026-01-31"


class Verdict(NamedTuple):
    position: int
    at: float
    origin: Origin
    judged: CandidateJudged


def current_among(verdicts: Sequence[Verdict]) -> Verdict | None:
    """Return the verdict that made the current version: the highest accepted generation, with ties broken by id.

    The rule is fixed, so that joined logs agree. It ignores time, because two homes that reach the same verdict each
    keep their own timestamp.
    """
    accepted = (each for each in verdicts if each.judged.accepted)
    return max(accepted, key=lambda each: (each.judged.generation, each.judged.candidate), default=None)


def latest_round(verdicts: Sequence[Verdict]) -> list[CandidateJudged]:
    """Return the verdicts since the version in use was made, with the rejections that were logged together with it."""
    current = current_among(verdicts)
    return [
        each.judged for each in verdicts if not current or each.position >= current.position or each.at == current.at
    ]


def check_tag_name(name: str) -> None:
    if not _TAG.fullmatch(name):
        raise UsageError("A tag begins with a letter and has up to 64 letters, digits, '.', '/', '_' and '-'.")


def resolve(at: str | None, verdicts: Sequence[Verdict], tags: Mapping[str, Ref], zone: tzinfo | None) -> Ref:
    """Return the candidate that `at` names, or the current version if it is None.

    `zone` is for dates that give none.
    """
    versions = [each.judged.candidate for each in verdicts if each.judged.accepted]
    if at is None:
        return _current(verdicts, NOTHING_LEARNED)
    if at in tags:
        return tags[at]
    if _POSITION.fullmatch(at):
        position = int(at[1:])
        return _current([each for each in verdicts if each.position <= position], f"There was no version yet at {at}.")
    if _DATE.match(at):
        moment = _moment(at, zone)
        return _current([each for each in verdicts if each.at <= moment], f"There was no version yet on {at}.")
    number = re.fullmatch(r"v?([0-9]{1,9})", at)
    if number and 1 <= int(number[1]) <= len(versions):
        return versions[int(number[1]) - 1]
    if len(at) >= SHORTEST_ID and (found := by_prefix(at, (each.judged.candidate for each in verdicts))):
        return found
    if number:
        raise SingularityError(f"There is no version {number[1]}: the latest is {len(versions)}.")
    raise SingularityError(f"'{at}' names no point in this memory. Give {_FORMS}.")


def position_named(at: str, log: Iterable[Logged], zone: tzinfo | None) -> int:
    """Return the log position that `@POSITION` or a date names. The other forms name a candidate, and give 0."""
    if _DATE.match(at):
        moment = _moment(at, zone)
        return max((each.position for each in log if each.envelope.at <= moment), default=0)
    return int(at[1:]) if _POSITION.fullmatch(at) else 0


def _current(verdicts: Sequence[Verdict], otherwise: str) -> Ref:
    if not (current := current_among(verdicts)):
        raise SingularityError(otherwise)
    return current.judged.candidate


def _moment(text: str, zone: tzinfo | None) -> float:
    """Parse a date into a timestamp. A date without a time means the end of that day."""
    try:
        moment = datetime.fromisoformat(text)
        moment += timedelta(days=1, microseconds=-1) if _DATE.fullmatch(text) else timedelta()
        return moment.replace(tzinfo=moment.tzinfo or zone).timestamp()
    except (ValueError, OverflowError):
        raise UsageError(f"'{text}' is no date. Write one such as 2026-01-31 or 2026-01-31T14:30.") from None
