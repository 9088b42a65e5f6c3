"""`status`, as it is printed."""

from collections.abc import Iterator, Sequence

from singularity.cli.output import table, when
from singularity.domain.status.next_step import next_step
from singularity.domain.status.status import AgentStatus, Remark, Status, SubjectStatus
from singularity.domain.text.quoting import counted


def status_lines(status: Status) -> Iterator[str]:
    synced = f"last synced {when(status.last_sync)}" if status.last_sync else "not synced yet"
    yield "Agents"
    yield from _indented(table([row for agent in status.agents for row in _agent_rows(agent)]))
    yield from ("", "Memory")
    yield from _indented(table([_subject_row(subject) for subject in status.subjects]) or ["Nothing learned yet."])
    for subject in (each for each in status.subjects if each.rejected):
        yield from ("", f"Rejected in {subject.name}", *_indented(subject.rejected))
    yield ""
    yield from table(
        [
            ("Home", status.home),
            ("Background learning", "on" if status.background_learning else "off"),
            ("Your Claude account", "allowed" if status.use_model else "not allowed, unless you ask for a model"),
            ("Spend today", f"${status.spend_today:.2f}"),
            *([("Team", synced)] if status.team else []),
            ("Queued sessions", status.queued_sessions),
            *(("" if number else "Excluded", folder) for number, folder in enumerate(status.excluded)),
        ]
    )
    yield from _remarks("Problems", status.problems)
    yield from _remarks("Suggestions", status.suggestions)
    if not status.problems:
        step = next_step(
            is_set_up=any(agent.hooks for agent in status.agents),
            in_repository=status.repository is not None,
            is_excluded=bool(status.repository and status.repository.excluded),
            is_learned=any(subject.here and subject.version for subject in status.subjects),
        )
        yield from ("", f"Next: {step}")


def _agent_rows(agent: AgentStatus) -> list[tuple[str, str, str]]:
    fired = f"last fired {when(agent.last_fired)}" if agent.last_fired else "not fired yet"
    rows = [
        (agent.title, f"hooks {each.state}{f', {fired}' if each.state == 'installed' else ''}", each.path)
        for each in agent.hooks
    ]
    return rows or [(agent.title, "no hooks" if agent.found else "not found", "")]


def _subject_row(subject: SubjectStatus) -> tuple[str, ...]:
    outcome = "learning failed" if subject.failure else "learned"
    return (
        f"{subject.name} (here)" if subject.here else subject.name,
        counted(subject.records, "record"),
        counted(subject.workflows, "workflow"),
        counted(subject.pitfalls, "pitfall"),
        f"version {subject.version}" if subject.version else "no version",
        f"{outcome} {when(subject.last_learning)}" if subject.last_learning else "",
        "shared" if subject.shared else "",
    )


def _remarks(heading: str, remarks: Sequence[Remark]) -> Iterator[str]:
    yield from ("", heading) if remarks else ()
    for remark in remarks:
        yield from _indented([remark.text, *_indented(remark.remedy.splitlines())])


def _indented(lines: Sequence[str]) -> list[str]:
    return [f"  {line}" for line in lines]
