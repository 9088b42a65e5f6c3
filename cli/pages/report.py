"""The page of `singularity report`: what each subject knows, how it learned that, and how its hand-overs fared."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

import msgspec

from singularity.adapters.cache.backtests import latest_backtest
from singularity.cli.pages.page import page
from singularity.cli.services.subject import Subject, gap_line
from singularity.cli.views.habits import habit_items
from singularity.cli.views.records import source_of
from singularity.cli.views.workflows import ENTRIES, revision_line
from singularity.cli.wiring import OpenStore
from singularity.domain.evaluation.stats.outcomes import HandOverOutcome
from singularity.domain.handover.methods import practice_line
from singularity.domain.handover.rendering import chain
from singularity.domain.log.events import ModelAsked
from singularity.domain.log.identity import Ref, short
from singularity.domain.memory.habits import Pitfall
from singularity.domain.memory.routes import Routes
from singularity.domain.memory.workflow import Step, Workflow
from singularity.domain.notes.pitfalls import describe, fix_of
from singularity.domain.records.evidence import Evidence
from singularity.domain.records.record import Record
from singularity.domain.text.quoting import plain
from singularity.projections.history import History
from singularity.projections.live_use import recent_outcomes
from singularity.projections.memory import InUse
from singularity.projections.records import MOST_RECORDS, evidence_of
from singularity.projections.spend import calls_by_subject
from singularity.projections.timeline import Point, timeline

PARTS = (
    *("report.css", "filter.js", "timeline.js", "workflows.js", "graph.js", "habits.js"),
    *("evidence.js", "figures.js", "sections.js", "report.js"),
)
MOST_HAND_OVERS = 200
Document = dict[str, object]
MOST_VALUES = 6  # of a blank
LONGEST_TASK = 200  # of a prompt, which may be a whole plan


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


class Memories:
    """A converter of one subject's versions into documents. A workflow that several share is converted once."""

    def __init__(self, records: Mapping[str, Document], evidence: Evidence) -> None:
        self._records = records
        self._sessions: dict[str, Document] = {}
        for stretch in reversed(evidence.stretches):  # so that a session is known by its first task
            task = plain(next((turn.task for turn in stretch.turns if turn.task), ""), LONGEST_TASK)
            self._sessions[stretch.session] = {"id": short(stretch.session), "at": stretch.start, "task": task}
        self._workflows: dict[Workflow, Document] = {}

    def document(self, used: InUse) -> Document:
        habits = used.memory.habits
        backing = {each.id: each.sessions for each in habits.evidence}
        pitfalls = {each.id: self._pitfall(each, backing.get(each.id, ())) for each in habits.calls.pitfalls}
        items = (*habit_items(habits, used.remembered), *_route_items(used.memory.routes))
        return {
            "workflows": [self._workflows.get(each) or self._workflow(each) for each in used.memory.workflows],
            "pitfalls": list(pitfalls.values()),
            "habits": [
                {"id": name, "heading": heading, "line": line} for name, heading, line in items if name not in pitfalls
            ],
        }

    def _workflow(self, workflow: Workflow) -> Document:
        method, check = workflow.method, workflow.check
        self._workflows[workflow] = {
            "id": workflow.id,
            "name": workflow.name,
            "changes": workflow.changes,
            "noun": "task" if method else "change",
            "blanks": [{"label": each.label, "earlier": each.earlier[:MOST_VALUES]} for each in workflow.blanks],
            "cues": [
                {
                    "wording": cue.wording,
                    "count": cue.right,
                    "of": cue.right + cue.wrong,
                    "evidence": self._known(workflow.evidence[at] for at in cue.evidence),
                }
                for cue in workflow.cues
                if cue.selects
            ],
            "words": workflow.words,
            "members": len(workflow.blanks[0].earlier) if workflow.family else 0,
            "unless": method.unless if method else (),
            "practices": [practice_line(each, workflow.changes) for each in method.practices] if method else (),
            "steps": [self._step(step, workflow) for step in workflow.steps],
            "revisions": [revision_line(each) for each in workflow.revisions],
            "check": check
            and {"commands": check.commands, "rewrites": check.rewrites, "count": check.passed, "of": check.of},
            "edges": [{"to": e.to, "when": e.when, "count": e.count, "of": e.of} for e in workflow.edges],
            "evidence": self._known(workflow.evidence),
        }
        return self._workflows[workflow]

    def _step(self, step: Step, workflow: Workflow) -> Document:
        return {
            "id": step.id,
            "action": step.action,
            "path": step.path,
            "required": step.required,
            "condition": step.condition,
            "example": step.example,
            "count": step.count,
            "of": step.of,
            "places": [
                {"chain": chain(place.blocks), "entry": ENTRIES[place.entry], "count": place.count, "of": place.of}
                for place in step.places
            ],
            "evidence": self._known([*(workflow.evidence[at] for at in step.evidence), *step.runs]),
        }

    def _pitfall(self, pitfall: Pitfall, sessions: Iterable[str]) -> Document:
        return {
            "id": pitfall.id,
            "trigger": pitfall.trigger.command or pitfall.trigger.edit or "any command",
            "error": pitfall.error,
            "fix": fix_of(pitfall),
            "sessions": pitfall.sessions,
            "tokens": pitfall.cost,
            "common": pitfall.common,
            "machine": pitfall.machine,
            "evidence": [self._sessions[each] for each in sessions if each in self._sessions],
        }

    def _known(self, records: Iterable[str]) -> list[Document]:
        """Return the records' documents, leaving out those that were since rebased, reverted or forgotten."""
        return [self._records[each] for each in records if each in self._records]


def _route_items(routes: Routes) -> Iterator[tuple[str, str, str]]:
    for kind in routes.kinds:
        yield kind.id, "Routes", f"{kind.name}: {'; '.join(step.name for step in kind.steps)}"
    for warning in routes.warnings:
        yield warning.id, "Routes", describe(warning)
