"""The page of `singularity report`: what each subject knows, how it learned that, and how its hand-overs fared."""

from collections.abc import Mapping, Sequence

import msgspec

from singularity.adapters.cache.backtests import latest_backtest
from singularity.adapters.cache.recall_files import tooling_in
from singularity.cli.pages.page import page
from singularity.cli.pages.report import Document
from singularity.cli.pages.report.answer import answer_document
from singularity.cli.pages.report.hand_overs import hand_overs_document
from singularity.cli.pages.report.memories import Memories
from singularity.cli.pages.report.versions import retired_items, versions_document
from singularity.cli.services.items import generators_of
from singularity.cli.services.subject import Subject
from singularity.cli.views.records import source_of
from singularity.cli.wiring import OpenStore
from singularity.domain.evaluation.stats.totals import stats_of
from singularity.domain.log.envelopes import Logged
from singularity.domain.log.events import ModelAsked
from singularity.domain.log.identity import short
from singularity.domain.records.record import Record
from singularity.projections.live_use import every_hand_over, live_sessions, pitfalls_known_to
from singularity.projections.records import MOST_RECORDS, evidence_of
from singularity.projections.spend import calls_by_subject

PARTS = (
    *("report.css", "view.js", "filter.js", "items.js", "answer.js", "timeline.js", "workflows.js", "families.js"),
    *("graph.js", "habits.js", "evidence.js", "figures.js", "sections.js", "report.js"),
)


def subjects_to_show(subjects: Sequence[Subject], here: Subject | None, *, alone: bool) -> list[Subject]:
    """Return the subjects with `here` first, or only that one if `alone`. Forgotten, empty ones are left out."""
    first = here and here.id
    wanted = (each for each in subjects if each.id == first or not alone)
    kept = (each for each in wanted if each.history.observations or not each.forgotten.repository)
    return sorted(kept, key=lambda each: (each.id != first, each.name))


def report_page(store: OpenStore, subjects: Sequence[Subject]) -> str:
    """Return the report's HTML, which opens on the first subject."""
    log = list(store.log.read())
    calls = calls_by_subject(log)
    documents = [subject_document(subject, log, calls.get(subject.id, ())) for subject in subjects]
    return page("Singularity: memory", {"at": store.clock(), "subjects": documents}, PARTS)


def subject_document(subject: Subject, log: Sequence[Logged], calls: Sequence[ModelAsked]) -> Document:
    history, blobs, now = subject.history, subject.store.blobs, subject.as_of(None)
    times = {each.position: each.envelope.at for each in log if each.envelope.subject == subject.id}
    evidence = evidence_of(history, blobs, whole=True)
    records = {record.id: _record(record) for record in evidence.records}
    sessions = live_sessions(every_hand_over(log, subject.id, history), history, blobs)
    stats = stats_of(sessions, pitfalls_known_to(sessions, blobs))
    backtest = latest_backtest(subject.store.home, subject.id)
    generators = generators_of(subject, now.memory.workflows)
    return {
        "id": short(subject.id),
        "name": subject.name,
        "answer": answer_document(stats, backtest),
        **versions_document(subject, now, Memories(records, evidence, generators), records.keys()),
        **hand_overs_document(subject, sessions, stats, times),
        "generated": _generated(subject, generators),
        "retired": retired_items(subject, times),
        "recordCount": len(records),
        "records": list(records.values())[-MOST_RECORDS:][::-1],
        "backtest": msgspec.to_builtins(backtest),
        "calls": [{"at": c.at, "purpose": c.purpose, "dollars": c.dollars, "estimated": c.estimated} for c in calls],
    }


def _record(record: Record) -> Document:
    return {"id": record.id, "at": record.at, "task": record.task, "source": source_of(record), "files": record.paths}


def _generated(subject: Subject, generators: Mapping[str, str]) -> list[Document]:
    """Return the generated files by the command that writes them. Those without a known one come last."""
    tooling = tooling_in(subject.store.home, subject.id)
    sources = {each.pattern: each.sources for each in tooling.generated} if tooling else {}
    by_command: dict[str, list[Document]] = {}
    for pattern, command in generators.items():
        by_command.setdefault(command, []).append({"path": pattern, "sources": sources.get(pattern, ())})
    return [{"command": each, "files": by_command[each]} for each in sorted(by_command, key=lambda each: not each)]
