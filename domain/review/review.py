"""Reviewing a change: the workflow that it looks like, what it lacks, its tests and its check."""

from collections.abc import Sequence
from typing import NamedTuple

from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.notes.check_line import CheckLine
from singularity.domain.notes.checks import check_of
from singularity.domain.picking.phrases import NAME
from singularity.domain.review.change import Change
from singularity.domain.review.members import Addition
from singularity.domain.review.omissions import Missing, Omissions
from singularity.domain.review.test_files import tests_for, worth_running
from singularity.domain.text.file_kinds import holds_tests
from singularity.domain.text.spelling import spellings

MOST_TESTS = 5  # files


class Review(NamedTuple):
    additions: Sequence[Addition]
    missing: Sequence[Missing]  # the surest first
    tests: Sequence[str]  # the likeliest first
    check: CheckLine


def review(change: Change, recall_file: RecallFile) -> Review:
    omissions = Omissions(change, recall_file)
    missing, files = _once_a_file(omissions.missing()), omissions.by_hand
    edited = [file.path for file in files]
    scores = tests_for(files, omissions.additions, recall_file, change.paths)
    stale = [each for each in missing if each.command]
    regenerating = omissions.generated.commands_for([*(each.path for each in stale), *change.files])
    regenerating = list(dict.fromkeys([*regenerating, *(each.command for each in stale if each.command)]))
    proofs = [(its.check, spellings({NAME: name})) for its, name, _ in omissions.additions if its.check]
    check = check_of(edited, worth_running(scores), recall_file.commands, regenerating, proofs)
    tests = list(dict.fromkeys([*filter(holds_tests, edited), *scores]))
    return Review(omissions.additions, missing, tests[:MOST_TESTS], check)


def _once_a_file(missing: Sequence[Missing]) -> list[Missing]:
    first: dict[str, Missing] = {}
    for each in missing:
        first.setdefault(each.path, each)
    return list(first.values())
