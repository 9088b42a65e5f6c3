"""Pitfalls and habits, one line each."""

from collections.abc import Iterator, Sequence

from singularity.domain.habits.sayings import is_a_habit
from singularity.domain.memory.habits import Habits, Remembered, Routine, TeammatesLine
from singularity.domain.notes.pitfalls import describe
from singularity.domain.notes.remembered import when_given
from singularity.domain.notes.routines import source_of
from singularity.domain.text.command_lines import joined
from singularity.domain.text.quoting import counted
from singularity.projections.memory import InUse

Item = tuple[str, str, str]  # its id, the heading that it stands under, and its line


def habit_items(habits: Habits, remembered: Sequence[Remembered]) -> Iterator[Item]:
    for pitfall in habits.calls.pitfalls:
        yield pitfall.id, "Pitfalls", describe(pitfall).removeprefix("Pitfall: ") + " (This machine.)" * pitfall.machine
    for finish in habits.calls.finishes:
        hook = f"; the commit hook runs {joined(finish.hook_runs)}" if finish.hook_runs else ""
        remark = hook + " (agents run it unaided, so it is only part of a check)" * finish.unaided
        yield finish.id, "Finishing", f"{finish.kind}: {joined([step.command for step in finish.steps])}{remark}"
    for rule in habits.calls.rules:
        yield rule.id, "Lint rules", f'{rule.kind}: {rule.rule}, "{rule.message}" ({counted(rule.sessions, "session")})'
    for routine in habits.routines:
        yield routine.id, "Routines", _routine_line(routine)
    for style in habits.styles:
        form = f"Commit subjects: {style.form}" if style.about == "subject" else "A changelog entry with each change"
        yield style.id, "House style", f"{form} ({style.commits} of {style.of})"
    for saying in habits.sayings:
        times = counted(saying.sessions, "session") + ("" if is_a_habit(saying) else ", so agents are not told")
        yield saying.id, "What you have said", f"{saying.text} ({f'of {saying.path}; ' * bool(saying.path)}{times})"
    for line in remembered:
        heading = "Teammates' lines" if isinstance(line, TeammatesLine) else "Your lines"
        yield line.id, heading, f"{line.text} ({when_given(line)})"


def habit_lines(habits: Habits, remembered: Sequence[Remembered]) -> Iterator[str]:
    previous = ""
    for name, heading, line in habit_items(habits, remembered):
        yield from ("", heading) if heading != previous else ()
        yield f"  {line}  [{name}]"
        previous = heading


def _routine_line(routine: Routine) -> str:
    edits = [f"After an edit in {routine.after_edits_in}"] if routine.after_edits_in else []
    cues = ", ".join([*edits, *(f'"{cue}"' for cue in routine.cues)]) or "At its first command or a wrong turn"
    steps = [*routine.files, *routine.commands]
    return f"{routine.name + ', ' if routine.name else ''}{cues}: {'; '.join(steps)} (from {source_of(routine)})"


def item_titles(used: InUse) -> dict[str, str]:
    """Return a line for everything that can be retired, by its id."""
    memory = used.memory
    titles = {workflow.id: workflow.name for workflow in memory.workflows}
    titles |= {name: line for name, _, line in habit_items(memory.habits, used.remembered)}
    titles |= {kind.id: kind.name for kind in memory.routes.kinds}
    return titles | {each.id: describe(each).removeprefix("Pitfall: ") for each in memory.routes.warnings}
