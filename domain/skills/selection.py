"""Which skills a memory gives. They hold only what an export may hold, and the user's own corrections."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from singularity.domain.handover.generated_files import GeneratedFiles
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.handover.tree_lookup import Tree, TreeLookup
from singularity.domain.memory.habits import Routine
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.workflow import Workflow
from singularity.domain.notes.known_commands import KnownCommands
from singularity.domain.records.record import Record
from singularity.domain.refine.corrections.applying import is_the_users
from singularity.domain.sharing.offers import PERSONAL_PATH, WorkflowCheck, may_leave
from singularity.domain.sharing.private_words import in_public_words, private_words, public_words, without_words
from singularity.domain.skills.proof import followers_of, has_proved_itself
from singularity.domain.skills.routine_skill import routine_skill, title_of
from singularity.domain.skills.skill import LONGEST_NAME, Skill, name_for
from singularity.domain.skills.workflow_skill import Repository, workflow_skill
from singularity.domain.text.skill_files import name_of

UNPROVED, PRIVATE, GONE = "not proved yet", "private", "its places are gone"


class LeftOut(NamedTuple):
    id: str
    why: str


def skills_of(
    memory: Memory, records: Sequence[Record], recall_file: RecallFile, tree: Tree, present: Mapping[str, str]
) -> tuple[list[Skill], list[LeftOut]]:
    """Return memory's skills, and the workflows and routines that get none. `present` has the tree's, by path."""
    earlier = {name_of(path): text for path, text in sorted(present.items(), reverse=True)}
    by_id, private, public = {record.id: record for record in records}, private_words(records), public_words(records)
    workflows = {each.id: _public_workflow(each, by_id, private) for each in memory.workflows}
    routines = {each.id: _public_routine(each, public) for each in memory.habits.routines}
    left_out = [LeftOut(each, PRIVATE) for each, kept in (*workflows.items(), *routines.items()) if not kept]

    followers = {each.id: followers_of(each, by_id) for each in filter(None, workflows.values())}
    proved = [
        each for each in filter(None, workflows.values()) if has_proved_itself(each, followers[each.id], len(records))
    ]
    left_out += [LeftOut(each, UNPROVED) for each in sorted(followers.keys() - {workflow.id for workflow in proved})]
    titles = {each.id: each.name for each in proved} | {
        each.id: title_of(each) for each in filter(None, routines.values())
    }
    names = dict(_names(titles))

    generated = GeneratedFiles(recall_file, filter(None, workflows.values()))
    today, commands = TreeLookup(tree, recall_file.last_commit), _public_commands(memory, recall_file.commands)
    repository = Repository(tree.paths, today, generated, commands)
    made = {
        each.id: workflow_skill(each, names[each.id], followers[each.id], repository, earlier.get(names[each.id], ""))
        for each in proved
    }
    for routine in filter(None, routines.values()):
        made[routine.id] = routine_skill(routine, names[routine.id], repository)
    left_out += [LeftOut(each, GONE) for each, skill in made.items() if not skill]
    return sorted(filter(None, made.values()), key=lambda skill: skill.name), left_out


def _public_workflow(workflow: Workflow, records: Mapping[str, Record], private: set[str]) -> Workflow | None:
    if any(records[each].eval_task for each in workflow.evidence if each in records):  # their tasks are prompts
        return None
    check = workflow.check if workflow.check and may_leave(WorkflowCheck(id="", check=workflow.check)) else None
    steps = tuple(step for step in workflow.steps if not (is_the_users(step) and PERSONAL_PATH.search(step.path)))
    return without_words(replace(workflow, check=check, steps=steps), private)


def _public_routine(routine: Routine, public: set[str]) -> Routine | None:
    """Return the routine without private words. Its commands still say what it is for, if no cue is left."""
    worded = in_public_words(routine, public) or replace(routine, cues=(), wrong_turns=())
    is_from_history = routine.commits and not (routine.sessions or routine.is_written)
    return worded if is_from_history or may_leave(worded) else None


def _public_commands(memory: Memory, known: KnownCommands) -> KnownCommands:
    """Return the commands without this machine's pitfalls and timings."""
    calls = memory.habits.calls
    untimed = {command: (state, 0) for command, (state, _) in known.runs.items()}
    return KnownCommands(
        known.packages, [*filter(may_leave, calls.finishes)], [*filter(may_leave, calls.pitfalls)], untimed
    )


def _names(titles: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Yield each id with its skill's name. Where the title gives none, or another's, the id is part of it."""
    names = {each: name_for(title) for each, title in titles.items()}
    counts = Counter(names.values())
    for each, name in names.items():
        ending = name_for(each).replace("-", "")
        yield (
            each,
            name
            if name and counts[name] == 1
            else f"{name[: LONGEST_NAME - len(ending) - 1].rstrip('-') or 'skill'}-{ending}",
        )
