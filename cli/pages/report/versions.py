"""The timeline: each verdict with its memory and what it changed, the present, and what the user has retired."""

from collections import defaultdict
from collections.abc import Mapping, Sequence, Set

from singularity.cli.pages.report import Document
from singularity.cli.pages.report.memories import Memories
from singularity.cli.services.subject import Subject, gap_line
from singularity.cli.views.changes import HEADINGS, summary_line, worded_changes
from singularity.cli.views.habits import item_titles
from singularity.domain.gate.parts import was_not_replayed
from singularity.domain.log.events import CandidateJudged
from singularity.domain.log.identity import Ref, short
from singularity.domain.memory.revisions import FORGOTTEN, MENDED, RESTORED, SHARED
from singularity.domain.text.indentation import indentation_of
from singularity.projections.memory import InUse, corrections_in, difference_between
from singularity.projections.timeline import Point, before_retirement, timeline

DECIDED = {
    RESTORED: "You restored an earlier version.",
    FORGOTTEN: "You had something forgotten. This is what remained.",
    SHARED: "It came from shared memory.",
    MENDED: "It was made after damage to the home. This is what remained.",
}


def versions_document(subject: Subject, now: InUse, memories: Memories, records: Set[str]) -> Document:
    history, blobs, tags = subject.history, subject.store.blobs, defaultdict[Ref, list[str]](list)
    for name, candidate in sorted(subject.tags().items()):
        tags[candidate].append(name)
    points = list(timeline(history, blobs, records))
    current = next((point.used for point in points if point.verdict == history.current and point.is_whole), None)
    return {
        "version": history.number_of(history.current_candidate),
        "now": memories.document(now),
        "sinceVersion": current and _changes(current, now, memories.generators),
        "edited": list(corrections_in(history, blobs, subject.memory())),
        "timeline": [_point(point, subject, tags, memories) for point in points],
    }


def retired_items(subject: Subject, times: Mapping[int, float]) -> list[Document]:
    """Return what is retired, as it was worded then. `times` holds the moment of each position in the log."""
    return [
        {"id": item, "at": times[position], "line": item_titles(used).get(item, "An item that is no longer kept")}
        for item, position, used in before_retirement(subject.history, subject.store.blobs)
    ]


def _point(point: Point, subject: Subject, tags: Mapping[Ref, list[str]], memories: Memories) -> Document:
    verdict, judged, number_of = point.verdict, point.verdict.judged, subject.history.number_of
    return {
        "id": short(judged.candidate),
        "at": verdict.at,
        "version": number_of(judged.candidate) if judged.accepted else None,
        "against": number_of(judged.against),
        "origin": judged.policy if judged.policy in DECIDED else verdict.origin,
        "verdict": DECIDED.get(judged.policy) or _verdict_line(judged, verdict.origin),
        "objections": point.objections,
        "gap": gap_line(point.gap) if point.gap and point.gap.is_in_text else "",
        "tags": tags.get(judged.candidate, ()),
        "records": point.records,
        "memory": point.used and memories.document(point.used),
        "changes": point.before and point.used and _changes(point.before, point.used, memories.generators),
    }


def _verdict_line(judged: CandidateJudged, origin: str) -> str:
    line = f"From “{origin}”, {'accepted' if judged.accepted else 'rejected'} by the policy “{judged.policy}”."
    if was_not_replayed(judged):
        return f"{line} Its workflows and its ranking are as before, so nothing was replayed."
    ours, theirs = judged.candidate_figures, judged.current_figures
    against = f", against {theirs.right:,} and {theirs.wrong:,} before" if judged.against else ""
    return f"{line} In replay it showed {ours.right:,} places rightly and {ours.wrong:,} in vain{against}."


def _changes(old: InUse, new: InUse, generators: Mapping[str, str]) -> Document:
    """Return what `workflows diff` prints. A new item gets only its first line, since the page shows it whole."""
    difference = difference_between(old, new)
    changes = [
        *difference.changes,
        *(part for each in difference.changes for part in each.parts if part.kind == "step"),
    ]
    return {
        "summary": summary_line(difference),
        "items": [
            {"heading": HEADINGS[change.kind], "lines": _nested(lines[:1] if change.how == "added" else lines)}
            for change, lines in worded_changes(difference.changes, old, new, generators)
        ],
        "marks": [(change.after.id, change.how) for change in changes if change.after],
    }


def _nested(lines: Sequence[str]) -> list[tuple[int, str]]:
    """Return each line with its indentation as a number, since a document's text loses its leading spaces."""
    return [(len(indentation_of(line)), line) for line in lines]
