"""Learning a subject's habits from its sessions and commits."""

from collections import defaultdict
from collections.abc import Callable, Container, Sequence
from typing import TypeVar

from msgspec.structs import replace

from singularity.domain.habits.complaints import learn_complaints
from singularity.domain.habits.cures import learn_cures
from singularity.domain.habits.evidence import Learned
from singularity.domain.habits.finishes import learn_finishes
from singularity.domain.habits.pitfalls import learn_pitfalls, without_outdated
from singularity.domain.habits.releases import learn_release
from singularity.domain.habits.routines import learn_routines
from singularity.domain.habits.rules import learn_rules
from singularity.domain.habits.sayings import learn_sayings
from singularity.domain.habits.shell_pitfalls import learn_shell_pitfalls
from singularity.domain.habits.styles import PastCommit, learn_styles
from singularity.domain.memory.habits import CallHabits, HabitEvidence, Habits, Pitfall, Routine
from singularity.domain.records.record import Record
from singularity.domain.sessions.safety import refused_in
from singularity.domain.sessions.stretch import Stretch
from singularity.domain.text.deeds import deed_of
from singularity.domain.text.shell_words import words_of
from singularity.domain.text.words import jaccard

Heir = TypeVar("Heir", Pitfall, Routine)


def learn_habits(stretches: Sequence[Stretch], commits: Sequence[PastCommit], parent: Habits | None) -> Habits:
    """Learn all habits from the commits and from `stretches`, which are in time order. The parent gives only ids."""
    parent = parent or Habits()
    by_session: dict[str, list[Stretch]] = defaultdict(list)
    for stretch in stretches:
        by_session[stretch.session].append(stretch)
    sessions = list(by_session.values())
    refused = refused_in(stretches)
    records = [each for each in commits if isinstance(each, Record)]
    annotations = (each.annotation for each in records if each.annotation)
    taught = [lesson for annotation in annotations for lesson in annotation.lessons]

    pitfalls = [*learn_pitfalls(sessions, refused, taught), *learn_cures(stretches, records)]
    pitfalls += learn_complaints(sessions, refused, [pitfall for pitfall, _ in pitfalls])
    pitfalls = [*without_outdated(pitfalls, sessions), *learn_shell_pitfalls(sessions)]
    pitfalls = _inherit(sorted(pitfalls, key=lambda item: -item[0].cost), parent.calls.pitfalls, same_mistake)
    warned_of = [deed_of(words_of(pitfall.trigger.command)) for pitfall, _ in pitfalls]
    routines = _inherit(
        [*learn_routines(stretches, refused, warned_of), *learn_release(commits)], parent.routines, same_job
    )
    finishes = learn_finishes(stretches, refused)
    rules = learn_rules(sessions)
    sayings = learn_sayings(stretches)
    styles = tuple(learn_styles(commits))
    return Habits(
        calls=CallHabits(
            pitfalls=tuple(pitfall for pitfall, _ in pitfalls),
            finishes=tuple(finish for finish, _ in finishes),
            rules=tuple(rule for rule, _ in rules),
        ),
        routines=tuple(routine for routine, _ in routines),
        styles=styles,
        sayings=tuple(saying for saying, _ in sayings),
        evidence=(
            *(evidence for _, evidence in (*pitfalls, *finishes, *rules, *routines, *sayings)),
            *(HabitEvidence(id=style.id, sessions=(), count=style.commits, of=style.of) for style in styles),
        ),
    )


def without(habits: Habits, retired: Container[str]) -> Habits:
    """Return the habits without the retired ones. Learn from the unfiltered parent, so that those keep their ids."""
    return Habits(
        calls=CallHabits(
            pitfalls=tuple(item for item in habits.calls.pitfalls if item.id not in retired),
            finishes=tuple(item for item in habits.calls.finishes if item.id not in retired),
            rules=tuple(item for item in habits.calls.rules if item.id not in retired),
        ),
        routines=tuple(item for item in habits.routines if item.id not in retired),
        styles=tuple(item for item in habits.styles if item.id not in retired),
        sayings=tuple(item for item in habits.sayings if item.id not in retired),
        evidence=tuple(item for item in habits.evidence if item.id not in retired),
    )


def _inherit(learned: Learned[Heir], parents: Sequence[Heir], overlap: Callable[[Heir, Heir], bool]) -> Learned[Heir]:
    """Give each new pitfall or routine the id of a parent that it overlaps.

    These two can change and still be the same habit. The ids of other habits come from keys that cannot drift.
    """
    taken = {item.id for item, _ in learned}
    free = [parent for parent in parents if parent.id not in taken]
    unchanged = {parent.id for parent in parents}
    successors = []
    for item, evidence in learned:
        parent = next((old for old in free if item.id not in unchanged and overlap(old, item)), None)
        if parent:
            free.remove(parent)
            item, evidence = replace(item, id=parent.id), replace(evidence, id=parent.id)
        successors.append((item, evidence))
    return successors


def same_mistake(old: Pitfall, new: Pitfall) -> bool:
    same_start = (old.trigger.command, old.trigger.edit) == (new.trigger.command, new.trigger.edit)
    return same_start and not set(old.trigger.errors).isdisjoint(new.trigger.errors)


def same_job(old: Routine, new: Routine) -> bool:
    """Return whether two routines come from the same kind of evidence, and share a cue or most of their commands."""
    is_alike = not set(old.cues).isdisjoint(new.cues) or jaccard({*old.commands}, {*new.commands}) > 1 / 2
    return is_alike and bool(old.commits) == bool(new.commits)
