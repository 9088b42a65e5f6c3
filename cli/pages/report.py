"""The page of `singularity report`: what each subject knows, how it learned that, and how its hand-overs fared."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import msgspec

from singularity.adapters.cache.backtests import latest_backtest
from singularity.cli.pages.memory import LONGEST_TASK, Document, Memories
from singularity.cli.pages.page import page
from singularity.cli.services.subject import Subject, gap_line
from singularity.cli.views.records import source_of
from singularity.cli.wiring import OpenStore
from singularity.domain.evaluation.stats.outcomes import HandOverOutcome
from singularity.domain.log.events import ModelAsked
from singularity.domain.log.identity import Ref, short
from singularity.domain.records.record import Record
from singularity.domain.text.quoting import plain
from singularity.projections.history import History
from singularity.projections.live_use import recent_outcomes
from singularity.projections.records import MOST_RECORDS, evidence_of
from singularity.projections.spend import calls_by_subject
from singularity.projections.timeline import Point, timeline

PARTS = (
    *("report.css", "filter.js", "timeline.js", "workflows.js", "graph.js", "habits.js"),
    *("evidence.js", "figures.js", "sections.js", "report.js"),
)
MOST_HAND_OVERS = 200


def subjects_to_show(subjects: Sequence[Subject], here: Subject | None, *, alone: bool) -> list[Subject]:
    """Return the subjects with `here` first, or only that one if `alone`. Forgotten, empty ones are left out."""
    first = here and here.id
    wanted = (each for each in subjects if each.id == first or not alone)
    kept = (each for each in wanted if each.history.observations or not each.forgotten.repository)
    return sorted(kept, key=lambda each: (each.id != first, each.name))


def report_page(store: OpenStore, subjects: Sequence[Subject]) -> str:
    """Return the report's HTML, which opens on the first subject."""
    calls = calls_by_subject(store.log.read())
    documents = [subject_document(subject, calls.get(subject.id, ())) for subject in subjects]
    return page("Singularity: memory", {"at": store.clock(), "subjects": documents}, PARTS)


def subject_document(subject: Subject, calls: Sequence[ModelAsked] = ()) -> Document:
    history, blobs = subject.history, subject.store.blobs
    evidence = evidence_of(history, blobs, whole=True)
    records = {record.id: _record(record) for record in evidence.records}
    memories, tags = Memories(records, evidence), defaultdict[Ref, list[str]](list)
    for name, candidate in sorted(subject.tags().items()):
        tags[candidate].append(name)
    return {
        "name": subject.name,
        "version": history.number_of(history.current_candidate),
        "now": memories.document(subject.as_of(None)),
        "timeline": [_point(each, history, tags, memories) for each in timeline(history, blobs, records.keys())],
        "recordCount": len(records),
        "records": list(records.values())[-MOST_RECORDS:],
        "handOvers": [_hand_over(each) for each in recent_outcomes(history, blobs)[:MOST_HAND_OVERS]],
        "backtest": msgspec.to_builtins(latest_backtest(subject.store.home, subject.id)),
        "calls": [{"at": c.at, "purpose": c.purpose, "dollars": c.dollars, "estimated": c.estimated} for c in calls],
    }


def _point(point: Point, history: History, tags: Mapping[Ref, list[str]], memories: Memories) -> Document:
    verdict, judged = point.verdict, point.verdict.judged
    return {
        "id": short(judged.candidate),
        "against": judged.against and short(judged.against),
        "at": verdict.at,
        "version": history.number_of(judged.candidate) if judged.accepted else None,
        "origin": verdict.origin,
        "policy": judged.policy,
        "replayed": len(judged.window),
        "ours": msgspec.to_builtins(judged.candidate_figures),
        "theirs": msgspec.to_builtins(judged.current_figures),
        "objections": point.objections,
        "gap": gap_line(point.gap) if point.gap and point.gap.is_in_text else "",
        "tags": tags.get(judged.candidate, ()),
        "records": point.records,
        "memory": point.used and memories.document(point.used),
    }


def _record(record: Record) -> Document:
    return {"id": record.id, "at": record.at, "task": record.task, "source": source_of(record), "files": record.paths}


def _hand_over(outcome: HandOverOutcome) -> Document:
    handed = outcome.handed
    return {
        "at": handed.at,
        "session": short(handed.session),
        "moment": handed.moment,
        "task": plain(outcome.task, LONGEST_TASK),
        "workflows": handed.workflows,
        "keys": handed.keys,
        "places": msgspec.to_builtins(handed.places),
        "edited": outcome.edited,
    }
