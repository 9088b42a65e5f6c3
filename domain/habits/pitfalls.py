"""Pitfalls, from one pass over the sessions in time order: each is judged on the sessions that came after it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from singularity.domain.habits.evidence import Learned, commonest, evidence_for, id_for
from singularity.domain.habits.lessons import (
    Lesson,
    adds_trigger,
    false_alarms,
    is_about,
    is_about_the_machine,
    lesson_of,
    may_be_chance,
    repeats,
)
from singularity.domain.habits.tuning import (
    COMMON_PITFALL_SHARE,
    ERROR_SHARE,
    IN_USE_WINDOW,
    PITFALL_FADES_AFTER,
    PITFALL_WINDOW,
    SHORTEST_ERROR,
)
from singularity.domain.memory import annotation
from singularity.domain.memory.habits import HabitEvidence, Pitfall, Trigger
from singularity.domain.sessions.errors import constant_part
from singularity.domain.sessions.stretch import Command, Detour, Stretch
from singularity.domain.text.quoting import ELLIPSIS, plain
from singularity.domain.text.shell_words import from_program, words_of

MOST_PITFALLS = 40
MOST_ERRORS = 3
LONGEST_QUOTE = 120


@dataclass
class _Track:
    strikes: list[tuple[int, str, Detour]] = field(default_factory=list)  # the session's number and id
    misfires: int = 0
    calm: int = 0
    taught: dict[str, None] = field(default_factory=dict)  # the errors that annotations chose as its trigger


def learn_pitfalls(
    sessions: Sequence[Sequence[Stretch]], refused: set[str], taught: Sequence[annotation.AnnotatedLesson] = ()
) -> Learned[Pitfall]:
    """Return the pitfalls of the recent sessions, costliest first.

    A lesson that an annotation `taught` applies to a detour without one of its own, and is judged like any other.
    """
    recent = sessions[-PITFALL_WINDOW:]
    tracks: dict[Lesson, _Track] = defaultdict(_Track)
    for number, session in enumerate(recent):
        ours = [each for each in taught if each.session == session[0].session and each.fix.new not in refused]
        detours = (detour for stretch in session for detour in stretch.detours)
        lessons = [(lesson_of(detour, refused) or _taught(detour, ours, tracks), detour) for detour in detours]
        _judge(tracks, session, lessons)
        for lesson, detour in lessons:
            if lesson:
                tracks[lesson].strikes.append((number, session[0].session, detour))
                tracks[lesson].calm = 0
    lately = [command for session in recent[-IN_USE_WINDOW:] for stretch in session for command in stretch.commands]
    found = [item for lesson, track in tracks.items() for item in _standing(lesson, track, len(recent), lately)]
    return sorted(found, key=lambda item: (-item[0].cost, item[0].id))[:MOST_PITFALLS]


def without_outdated(pitfalls: Learned[Pitfall], sessions: Sequence[Sequence[Stretch]]) -> Learned[Pitfall]:
    """Drop each pitfall of a command that is out of use, if it struck only once or now strikes under another name."""
    lately = [stretch for session in sessions[-IN_USE_WINDOW:] for stretch in session]
    commands = [command for stretch in lately for command in stretch.commands]

    def is_in_use(pitfall: Pitfall) -> bool:
        lesson = Lesson(pitfall.fix, pitfall.trigger.command)
        return not lesson.command or any(is_about(lesson, command) for command in commands)

    def is_outdated(pitfall: Pitfall) -> bool:
        heirs = (other for other, _ in pitfalls if other is not pitfall and other.fix == pitfall.fix)
        return (pitfall.sessions == 1 or any(map(is_in_use, heirs))) and not is_in_use(pitfall)

    return [item for item in pitfalls if not is_outdated(item[0])]


def _taught(
    detour: Detour, taught: Sequence[annotation.AnnotatedLesson], tracks: dict[Lesson, _Track]
) -> Lesson | None:
    for each in taught:
        lesson = Lesson(each.fix, each.trigger.command, each.trigger.edit, each.trigger.kind)
        if each.error == detour.error and (lesson.edit or repeats(lesson, detour.failed)):
            tracks[lesson].taught |= dict.fromkeys(each.trigger.errors)
            return lesson
    return None


def _judge(
    tracks: dict[Lesson, _Track], session: Sequence[Stretch], lessons: list[tuple[Lesson | None, Detour]]
) -> None:
    """Note how the pitfalls known so far would have fared in this session."""
    struck = {lesson for lesson, _ in lessons}
    by_program: dict[str, list[Command]] = defaultdict(list)
    commands = [command for stretch in session for command in stretch.commands]
    for command in commands:
        by_program["".join(from_program(words_of(command.text))[:1])].append(command)
    for lesson, track in tracks.items():
        if lesson in struck:
            continue
        if lesson.edit:
            added = any(adds_trigger(lesson, stretch) for stretch in session)
            blamed = any(lesson.edit in finding.message for stretch in session for finding in stretch.findings)
            track.misfires += added and not blamed
            continue
        tried = [command for command in by_program[lesson.command.partition(" ")[0]] if repeats(lesson, command)]
        outcomes = {command.outcome for command in tried}
        if "failed" in outcomes:
            errors = _errors(track)
            track.misfires += any(repeats(lesson, d.failed) and _shows(d, errors) for _, d in lessons)
        elif "passed" in outcomes and false_alarms(lesson, commands):
            track.calm += 1


def _shows(detour: Detour, errors: tuple[str, ...]) -> bool:
    return any(error in detour.error for error in errors)


def _errors(track: _Track) -> tuple[str, ...]:
    """Return the error texts that trigger the pitfall. A tally ("Found 2 errors") fits any failure, so is left out."""
    parts = Counter(constant_part(d.error) for _, _, d in track.strikes if d.error != d.tally)
    usual = (part for part, times in parts.most_common() if times >= ERROR_SHARE * parts.total())
    return tuple(track.taught or (part for part in usual if len(part) >= SHORTEST_ERROR))[:MOST_ERRORS]


def _recurs(track: _Track, errors: tuple[str, ...]) -> bool:
    """Return whether the fix ended one and the same error in two sessions."""
    return any(len({at for at, _, detour in track.strikes if error in detour.error}) > 1 for error in errors)


def _standing(
    lesson: Lesson, track: _Track, sessions: int, lately: Sequence[Command]
) -> Iterator[tuple[Pitfall, HabitEvidence]]:
    struck = len({number for number, _, _ in track.strikes})
    errors = _errors(track)
    if track.calm >= PITFALL_FADES_AFTER or track.misfires >= struck or not errors:
        return
    detours = [detour for _, _, detour in track.strikes]
    recurs = struck > 1 and (lesson.edit or _recurs(track, errors))
    if not recurs and all(may_be_chance(lesson, detour) for detour in detours):
        return
    error = plain(commonest(d.error for d in detours if errors[0] in d.error), LONGEST_QUOTE)
    # Through `tail` an agent sees only the tally, so the quote has both ends of the output.
    tally = plain(commonest(d.tally for d in detours), LONGEST_QUOTE)
    fix = lesson.fix
    is_frequent = not lesson.edit and struck >= COMMON_PITFALL_SHARE * sessions and struck > track.calm
    pitfall = Pitfall(
        id=id_for("pitfall", lesson.command, lesson.edit, lesson.kind, fix.how, fix.old, fix.new),
        trigger=Trigger(command=lesson.command, errors=errors, edit=lesson.edit, kind=lesson.kind),
        error=f"{error} {ELLIPSIS} {tally}" if tally and not lesson.edit else error,
        fix=fix,
        sessions=struck,
        cost=sum(max(detour.tokens, 1) for detour in detours),
        common=is_frequent and any(is_about(lesson, command) for command in lately),
        machine=is_about_the_machine(lesson, error),
    )
    yield pitfall, evidence_for(pitfall.id, (session for _, session, _ in track.strikes), sessions)
