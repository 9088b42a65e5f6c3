"""The skill of a routine."""

from singularity.domain.habits.routines_for_hooks import for_hooks
from singularity.domain.memory.habits import GivenStep, Routine
from singularity.domain.skills.markdown import code, numbered, section
from singularity.domain.skills.named_places import is_in_the_tree
from singularity.domain.skills.pitfalls import pitfall_section
from singularity.domain.skills.skill import Skill
from singularity.domain.skills.steps import sentence_of
from singularity.domain.skills.workflow_skill import Repository
from singularity.domain.text.quoting import inert, one_of, quoted
from singularity.domain.text.spelling import BLANK

LONGEST_TITLE = 100  # characters
MOST_CUES = 6
MOST_DEEDS = 3


def title_of(routine: Routine) -> str:
    """Return the user's name for a routine, or else one from the words that ask for it and from what it runs."""
    if routine.name:
        return routine.name
    if routine.commits:
        return "Prepare a release"
    cue = max(sorted(routine.cues), key=lambda each: len(each.split()), default="")
    last = next(reversed(_deeds(routine)), "the routine")
    return cue.capitalize() if " " in cue else f"{cue.capitalize()} with {last}" if cue else f"Run {last}"


def routine_skill(routine: Routine, name: str, repository: Repository) -> Skill | None:
    """Return the skill, or None if no step is left. Its files that are gone are left out."""
    files = _file_steps(routine, repository)
    steps = [*files, *map(_worded, for_hooks([routine])[0].steps)]
    if not steps or (routine.commits and not files):
        return None
    blanks = list(dict.fromkeys(code(found[0]) for step in steps for found in BLANK.finditer(step)))
    filling = f" Fill in {one_of(blanks, 'and')}." if blanks else ""
    title = title_of(routine)
    paragraphs = [
        f"# {inert(title, LONGEST_TITLE)}",
        f"Commands start from the top of the repository.{filling}",
        *section("Steps", numbered(steps)),
        *pitfall_section(repository.commands.pitfalls, routine.commands, ()),
    ]
    cues = [quoted(cue, LONGEST_TITLE) for cue in sorted(routine.cues[:MOST_CUES])]
    uses = [f"a request says {one_of(cues)}, in these or other words"] if cues else []
    uses += [f"you are about to run {routine.opening}"] if routine.opening else []
    runs = one_of(_deeds(routine)[-MOST_DEEDS:], "and")
    holds = "the files to change and the commands to run" if files else f"the exact commands ({runs}), in order"
    use = f" Use when {', or when '.join(uses)}." if uses else ""
    return Skill(routine.id, name, f"{title} in this repository: {holds}.{use}", "\n\n".join(paragraphs))


def _file_steps(routine: Routine, repository: Repository) -> list[str]:
    """Return the steps for the files that are written by hand, and then one for each command that writes others."""
    steps = []
    generated: dict[str, list[str]] = {}
    for action, _, path in (step.partition(" ") for step in routine.files):
        if " " in path and path not in repository.paths:
            steps.append(sentence_of(action, path))
        elif action == "edit" and (writer := repository.generated.writer_of(path)) and writer.command:
            generated.setdefault(writer.command, []).append(code(path))
        elif action == "create" or is_in_the_tree(path, repository.paths):
            steps.append(f"{action.capitalize()} {code(path)}.")
    return steps + [f"Run {code(line)}, which writes {one_of(paths, 'and')}." for line, paths in generated.items()]


def _worded(step: GivenStep) -> str:
    if step.asked_by and step.deed != "git commit":  # whose subject may speak of a release
        return f"Only if the request asks for it, since this reaches beyond your machine: {code(step.command)}."
    return f"Run {code(step.command)}."


def _deeds(routine: Routine) -> list[str]:
    return list(dict.fromkeys(step.deed for step in for_hooks([routine])[0].steps if step.deed))
