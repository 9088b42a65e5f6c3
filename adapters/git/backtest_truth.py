"""What a commit did, read from git itself: a backtest must not be scored against what memory kept of it."""

from singularity.adapters.git.objects import Objects, diff_lines
from singularity.domain.commits.raw import RawChange
from singularity.domain.evaluation.backtest.marking import CommitEdits, Span
from singularity.domain.evaluation.backtest.tasks import is_scored
from singularity.domain.review.change import ChangedFile
from singularity.domain.text.text_files import text_of


def answer_of(objects: Objects, commit_id: str) -> CommitEdits:
    """Return the commit's edited lines and other files, against which a backtest is scored."""
    commit = objects.commit(commit_id)
    changes = (objects.changes(commit) if commit else None) or []
    scored = [change for change in changes if is_scored(change.path)]
    edits = {change.path: spans for change in scored if (spans := _spans(objects, change))}
    created = frozenset(change.path for change in scored if not change.old)
    return CommitEdits(edits, created, frozenset(change.path for change in changes).difference(edits))


def files_of(objects: Objects, commit_id: str) -> list[ChangedFile]:
    """Return each file of the commit as it was before and after."""

    def text(blob: str) -> str | None:
        return (text_of(objects.blob(blob) or b"") or "") if blob else None

    commit = objects.commit(commit_id)
    changes = (objects.changes(commit) if commit else None) or []
    return [ChangedFile(change.path, text(change.old), text(change.new)) for change in changes]


def _spans(objects: Objects, change: RawChange) -> list[Span]:
    if not (change.old and change.new):
        return []
    old, new = (None if (data := objects.blob(blob)) is None else text_of(data) for blob in (change.old, change.new))
    if old is None or new is None:
        return []
    return [(min(hunk.old_start + 1, hunk.old_end), hunk.old_end) for hunk in diff_lines(old, new)]
