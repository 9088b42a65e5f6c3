"""Memory at one point: its workflows, families, routines, pitfalls and habits, with the evidence behind them."""

from collections.abc import Iterable, Iterator, Mapping

from singularity.cli.pages.report import LONGEST_TASK, Document
from singularity.cli.views.habits import habit_items
from singularity.cli.views.workflows import ENTRIES, revision_line
from singularity.domain.handover.generated_files import generator_of
from singularity.domain.handover.methods import practice_line
from singularity.domain.handover.rendering import chain
from singularity.domain.log.identity import short
from singularity.domain.memory.families import FamilyInUse, families_in
from singularity.domain.memory.habits import Pitfall, Routine
from singularity.domain.memory.routes import Routes
from singularity.domain.memory.workflow import Step, Workflow
from singularity.domain.notes.pitfalls import describe, fix_of
from singularity.domain.notes.routines import source_of
from singularity.domain.records.evidence import Evidence
from singularity.domain.text.quoting import plain
from singularity.projections.memory import InUse

MOST_VALUES = 6  # of a blank


class Memories:
    """A converter of one subject's versions into documents. A workflow that several share is converted once."""

    def __init__(self, records: Mapping[str, Document], evidence: Evidence, generators: Mapping[str, str]) -> None:
        self._records, self.generators = records, generators
        self._sessions: dict[str, Document] = {}
        for stretch in reversed(evidence.stretches):  # so that a session is known by its first task
            task = plain(next((turn.task for turn in stretch.turns if turn.task), ""), LONGEST_TASK)
            self._sessions[stretch.session] = {"id": short(stretch.session), "at": stretch.start, "task": task}
        self._workflows: dict[Workflow, Document] = {}

    def document(self, used: InUse) -> Document:
        habits = used.memory.habits
        backing = {each.id: each.sessions for each in habits.evidence}
        pitfalls = {each.id: self._pitfall(each, backing.get(each.id, ())) for each in habits.calls.pitfalls}
        routines = {each.id: self._routine(each, backing.get(each.id, ())) for each in habits.routines}
        items = (*habit_items(habits, used.remembered), *_route_items(used.memory.routes))
        return {
            "workflows": [self._workflows.get(each) or self._workflow(each) for each in used.memory.workflows],
            "families": list(map(_family, families_in(used.memory.workflows))),
            "routines": list(routines.values()),
            "pitfalls": list(pitfalls.values()),
            "habits": [
                {"id": name, "heading": heading, "line": line}
                for name, heading, line in items
                if name not in pitfalls and name not in routines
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
        command = generator_of(step, self.generators)
        return {
            "id": step.id,
            "action": step.action if command is None else "regenerate",
            "command": command or "",
            "path": step.path,
            "required": step.required,
            "condition": step.condition,
            "example": step.example if command is None else "",
            "count": step.count,
            "of": step.of,
            "places": [
                {"chain": chain(place.blocks), "entry": ENTRIES[place.entry], "count": place.count, "of": place.of}
                for place in step.places
                if command is None
            ],
            "evidence": self._known([*(workflow.evidence[at] for at in step.evidence), *step.runs]),
        }

    def _routine(self, routine: Routine, sessions: Iterable[str]) -> Document:
        return {
            "id": routine.id,
            "name": routine.name,
            "cues": routine.cues,
            "folder": routine.after_edits_in,
            "steps": [*routine.files, *routine.commands],
            "source": "you" if routine.is_written else source_of(routine),
            "sessions": routine.sessions,
            "evidence": [self._sessions[each] for each in sessions if each in self._sessions],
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


def _family(family: FamilyInUse) -> Document:
    return {
        "id": family.workflows[0].id,
        "members": family.members,
        "files": family.files,
        "lists": [
            {"path": path, "chain": chain(place.blocks), "count": place.count, "of": place.of}
            for path, place in family.lists
        ],
        "workflows": [{"id": workflow.id, "name": workflow.name} for workflow in family.workflows],
    }


def _route_items(routes: Routes) -> Iterator[tuple[str, str, str]]:
    for kind in routes.kinds:
        yield kind.id, "Routes", f"{kind.name}: {'; '.join(step.name for step in kind.steps)}"
    for warning in routes.warnings:
        yield warning.id, "Routes", describe(warning)
