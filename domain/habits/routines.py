"""Routines: turns are grouped by the commands that worked in them, and kept if sessions lost turns finding those."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import mean

from singularity.domain.habits.attempts import Attempt, StepKey, attempts_in, is_common_knowledge, is_incidental
from singularity.domain.habits.evidence import Learned, commonest, evidence_for, id_for
from singularity.domain.habits.routine_cues import cues_for, folder_edited_for, is_reliable, wrong_turns_of
from singularity.domain.habits.step_forms import form_of
from singularity.domain.habits.tuning import (
    COMMON_STEP_SHARE,
    FEWEST_ROUTINE_SESSIONS,
    LOSING_SHARE,
    ROUTINE_WINDOW,
    STEP_SHARE,
)
from singularity.domain.memory.habits import HabitEvidence, Routine
from singularity.domain.sessions.stretch import Stretch

MOST_ROUTINES = 20
MOST_STEPS = 8
COMMITTING = ("git add", "git commit")


def learn_routines(stretches: Sequence[Stretch], refused: set[str], warned_of: Sequence[str] = ()) -> Learned[Routine]:
    """Return the routines that are worth saying, the most used first.

    `warned_of` are the commands that pitfalls give a fix for.
    """
    attempts = attempts_in(stretches, refused)
    doing: dict[StepKey, list[Attempt]] = defaultdict(list)
    for attempt in attempts:
        for key in attempt.runs:
            doing[key].append(attempt)
    found: Learned[Routine] = []
    taken: set[StepKey] = set()
    for key, own in sorted(doing.items(), key=lambda item: (-_sessions(item[1]), item[0])):
        own = own[-ROUTINE_WINDOW:]
        if key in taken or _sessions(own) < FEWEST_ROUTINE_SESSIONS or not _is_worth_saying(key, own):
            continue
        steps = _steps_around(key, own)
        if (routine := _routine(key, steps, own, attempts, warned_of)) and (routine[0].cues or steps[0] not in taken):
            found.append(routine)
            taken.update(steps)
    return found[:MOST_ROUTINES]


def _sessions(attempts: Sequence[Attempt]) -> int:
    return len({attempt.session for attempt in attempts})


def _is_worth_saying(key: StepKey, own: Sequence[Attempt]) -> bool:
    """Return whether enough sessions lost turns before this step first worked."""
    first = {attempt.session: attempt for attempt in reversed(own)}
    losing = sum(_lost_turns(key, attempt) for attempt in first.values())
    command = own[-1].runs[key].command
    least = FEWEST_ROUTINE_SESSIONS if is_common_knowledge(command) else 1
    return not is_incidental(command) and key.deed not in COMMITTING and losing >= max(least, LOSING_SHARE * len(first))


def _lost_turns(key: StepKey, attempt: Attempt) -> bool:
    """Return whether the agent failed, searched or had to be told before it ran the step.

    What it reads before a command that any agent knows is about the task.
    """
    command, searches, wrong_turns = attempt.runs[key]
    if is_common_knowledge(command):
        return any(deed.split()[:1] == key.deed.split()[:1] and deed not in COMMITTING for deed in wrong_turns)
    return bool(wrong_turns) or searches > 0 or (" " in command.text and command.text in attempt.prompt)


def _steps_around(key: StepKey, own: Sequence[Attempt]) -> list[StepKey]:
    """Return the steps that usually go with this one, in their usual order."""
    beside: dict[StepKey, list[Attempt]] = defaultdict(list)
    for attempt in own:
        for step in attempt.runs:
            beside[step].append(attempt)
    usual = [step for step, attempts in beside.items() if _is_usual(step, attempts, own)]
    usual.sort(key=lambda step: mean(_position(step, each) - _position(key, each) for each in beside[step]))
    if not any(step.deed == "git commit" for step in usual):
        usual = [step for step in usual if step.deed not in COMMITTING]
    while usual[-1].deed in COMMITTING:
        usual.pop()
    start = max(usual.index(key) + 1 - MOST_STEPS, 0)
    return usual[start : start + MOST_STEPS]


def _is_usual(step: StepKey, having: Sequence[Attempt], own: Sequence[Attempt]) -> bool:
    if is_common_knowledge(having[-1].runs[step].command) and len(having) < COMMON_STEP_SHARE * len(own):
        return False
    if is_incidental(having[-1].runs[step].command):  # without its very operands, it says nothing
        usual = commonest(attempt.runs[step].command.text for attempt in having)
        having = [attempt for attempt in having if attempt.runs[step].command.text == usual]
    return _sessions(having) >= max(FEWEST_ROUTINE_SESSIONS, STEP_SHARE * _sessions(own))


def _position(step: StepKey, attempt: Attempt) -> int:
    return list(attempt.runs).index(step)


def _routine(
    key: StepKey,
    steps: Sequence[StepKey],
    own: Sequence[Attempt],
    attempts: Sequence[Attempt],
    warned_of: Sequence[str],
) -> tuple[Routine, HabitEvidence] | None:
    """Return the routine, or None if nothing could bring it up in time. A lone step after a failure is a pitfall."""
    cues = cues_for(own, attempts, [step.deed for step in steps])
    tried = [[d for step in steps if step in each.runs for d in each.runs[step].wrong_turns] for each in own]
    deeds = [step.deed for step in steps]
    wrong_turns = tuple(deed for deed in wrong_turns_of(own, tried, attempts) if deed not in deeds)
    if not steps[1:]:
        wrong_turns = tuple(deed for deed in wrong_turns if not any(f"{deed} ".startswith(f"{c} ") for c in warned_of))
    opening = steps[0].deed if _announces_the_rest(steps, attempts) else ""
    folder = "" if is_common_knowledge(own[-1].runs[key].command) else folder_edited_for(own, attempts)
    if not (cues or opening or folder or (wrong_turns and steps[1:])):
        return None
    id = id_for("routine", key.deed, key.folder, key.text)
    evidence = evidence_for(id, (attempt.session for attempt in own), 0)
    runs = ({each.session: each.runs[step].command for each in own if step in each.runs} for step in steps)
    routine = Routine(
        id=id,
        cues=cues,
        commands=tuple(dict.fromkeys(form_of(list(by_session.values())) for by_session in runs)),
        sessions=evidence.count,
        opening=opening,
        wrong_turns=wrong_turns,
        with_edits=2 * sum(bool(attempt.edited) for attempt in own) >= len(own),
        after_edits_in=folder,
    )
    return routine, evidence


def _announces_the_rest(steps: Sequence[StepKey], attempts: Sequence[Attempt]) -> bool:
    """Return whether turns that ran the first step mostly went on to another, which an agent might not know."""
    begun = [attempt for attempt in attempts if steps[0] in attempt.runs]
    went_on = sum(
        any(step in each.runs and not is_common_knowledge(each.runs[step].command) for step in steps[1:])
        for each in begun
    )
    return is_reliable(went_on, len(begun) - went_on)
