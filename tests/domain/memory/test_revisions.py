from datetime import UTC, datetime

import pytest

from singularity.domain.base.errors import SingularityError
from singularity.domain.memory.revisions import Verdict, resolve
from support.events import judged

FIRST, REJECTED, SECOND = "aaaa1111", "aaaa2222", "12345678"


def verdict(position, day, event):
    return Verdict(position, datetime(2026, 1, day, 12, tzinfo=UTC).timestamp(), "learn", event)


VERDICTS = [
    verdict(10, 1, judged(FIRST, 1)),
    verdict(20, 2, judged(REJECTED, 2, accepted=False)),
    verdict(30, 3, judged(SECOND, 2)),
]


@pytest.mark.parametrize(
    ("at", "candidate"),
    [
        (None, SECOND),
        ("1", FIRST),
        ("v2", SECOND),
        ("stable", FIRST),
        ("aaaa2", REJECTED),
        ("1234", SECOND),
        ("@10", FIRST),
        ("@29", FIRST),
        ("@30", SECOND),
        ("2026-01-02", FIRST),
        ("2026-01-03", SECOND),
        ("2026-01-03T11:59", FIRST),
        ("2026-01-03T11:59-01:00", SECOND),
    ],
)
def test_every_form_of_at_names_its_candidate(at, candidate):
    assert resolve(at, VERDICTS, {"stable": FIRST}, UTC) == candidate


@pytest.mark.parametrize(
    ("at", "reason"),
    [
        ("3", "the latest is 2"),
        ("0", "no version 0"),
        ("aaaa", "any of 2"),
        ("@9", "no version yet"),
        ("2025-12-31", "no version yet"),
        ("2026-13-01", "is no date"),
        ("nightly", "names no point"),
        ("", "names no point"),
    ],
)
def test_an_at_that_names_nothing_says_why(at, reason):
    with pytest.raises(SingularityError, match=reason):
        resolve(at, VERDICTS, {}, UTC)
