"""The evidence behind one item of memory, newest first."""

from singularity.domain.memory.memory import Memory
from singularity.domain.records.evidence import Evidence
from singularity.domain.records.record import Record


def records_behind(item: str, memory: Memory, evidence: Evidence) -> list[Record]:
    ids: set[str] = set()
    for workflow in memory.workflows:
        ids.update(workflow.evidence if workflow.id == item else ())
        ids.update(workflow.evidence[at] for step in workflow.steps if step.id == item for at in step.evidence)
        ids.update(run for step in workflow.steps if step.id == item for run in step.runs)
    for kind in memory.routes.kinds:
        ids.update(kind.evidence if kind.id == item else ())
        ids.update(record for step in kind.steps if step.id == item for record in step.evidence)
    sessions = sessions_behind(item, memory, evidence)
    return [r for r in reversed(evidence.records) if r.id in ids or any(s.session in sessions for s in r.stretches)]


def sessions_behind(item: str, memory: Memory, evidence: Evidence) -> dict[str, float]:
    """Map the sessions that taught a habit to the times at which they ended, newest first."""
    ended = {stretch.session: stretch.end for stretch in evidence.stretches}
    sessions = [session for each in memory.habits.evidence if each.id == item for session in each.sessions]
    return {session: ended[session] for session in reversed(sessions) if session in ended}
