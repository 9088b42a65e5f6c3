"""Scoring `review` on a past commit: whole, less one of its files, and less its tests."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from singularity.domain.evaluation.backtest.marking import CommitEdits
from singularity.domain.evaluation.backtest.result import ReviewScore, Share
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.log.identity import digest
from singularity.domain.review.change import Change
from singularity.domain.review.review import Review, review
from singularity.domain.text.file_kinds import holds_tests

TESTS_COUNTED = 3  # of those that a review names


class ReviewMark(NamedTuple):
    """One commit's marks. `ReviewScore` says what each counts; None where the commit has nothing to leave out."""

    alarm: bool
    catch: bool | None
    test: bool | None


def mark_review(commit: str, change: Change, answer: CommitEdits, recall_file: RecallFile) -> ReviewMark:
    """Review a commit's change in the three ways. Its id decides which file is left out, so that every run agrees."""

    def without(paths: Collection[str]) -> Review:
        return review(
            Change([file for file in change.files.values() if file.path not in paths], change.tree), recall_file
        )

    catch = test = None
    if answer.edits and len(answer.edits) + len(answer.created) > 1:
        left_out = min(answer.edits, key=lambda path: digest(commit, path))
        catch = any(each.path == left_out for each in without([left_out]).missing)
    if (tests := set(filter(holds_tests, answer.edits))) and len(tests) < len(answer.edits):
        test = not tests.isdisjoint(without(list(filter(holds_tests, change.files))).tests[:TESTS_COUNTED])
    return ReviewMark(bool(without(()).missing), catch, test)


def review_score(marks: Sequence[ReviewMark]) -> ReviewScore:
    return ReviewScore(
        alarms=Share.among(mark.alarm for mark in marks),
        catches=Share.among(mark.catch for mark in marks if mark.catch is not None),
        tests=Share.among(mark.test for mark in marks if mark.test is not None),
    )
