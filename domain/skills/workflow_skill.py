"""The skill of a workflow. It gives no counts, lines or durations, which would change it with every commit."""

import re
import shlex
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from singularity.domain.handover.generated_files import GeneratedFiles
from singularity.domain.handover.tree_lookup import TreeLookup
from singularity.domain.memory.workflow import Step, Workflow
from singularity.domain.notes.checks import check_of
from singularity.domain.notes.known_commands import KnownCommands
from singularity.domain.skills.descriptions import description_of, noun_of
from singularity.domain.skills.example import COMMIT_LENGTH, TO_FOLLOW, Example, Members, example_for
from singularity.domain.skills.markdown import bulleted, code, numbered, section, shell, with_placeholders
from singularity.domain.skills.pitfalls import pitfall_section
from singularity.domain.skills.proof import Follower
from singularity.domain.skills.skill import Skill
from singularity.domain.skills.steps import StepWriter, WordedStep
from singularity.domain.text.member_names import next_in_the_series
from singularity.domain.text.quoting import inert, one_of, quoted
from singularity.domain.text.spelling import BLANK, STYLES, fill, spell, spellings

OFTEN = 0.35  # share of the changes that took an optional step
SELDOM = 0.15  # the same, below which a skill loses a step that it has
FEWEST_TIMES = 2
MOST_OPTIONAL = 8
MOST_STEPS = 30  # with their places, they stay well within the 500 lines that the format advises
LONGEST_TITLE = 100  # characters
STAND_IN = "qqq {}"  # a name for each blank that no command has, and that is spelled differently in each style


class Repository(NamedTuple):
    """What skills are written from, besides memory's workflows and routines."""

    paths: Collection[str]
    today: TreeLookup
    generated: GeneratedFiles
    commands: KnownCommands


def workflow_skill(
    workflow: Workflow, name: str, followers: Sequence[Follower], repository: Repository, earlier: str
) -> Skill | None:
    """Return the skill, or None if too little of the workflow is left in the tree. `earlier` is its present text."""
    members = Members(workflow, repository.paths, repository.today)
    example, words = example_for(members, followers, earlier), _words_for_blanks(workflow)
    writer = StepWriter(members, example, words, repository.paths, repository.today)
    worded = (
        each for step in workflow.steps if step.required or _is_usual(step, SELDOM) for each in writer.worded(step)
    )
    steps = [
        each
        for each in worded
        if each.step.required or _is_usual(each.step, OFTEN) or each.text.partition("\n")[0] in earlier
    ]
    writers = {
        each.path: repository.generated.writer_of(members.file_of(each.step, example.member) or each.path)
        for each in steps
    }
    generated = {path: writer.command for path, writer in writers.items() if writer}
    required = [each for each in steps if each.step.required and each.path not in generated][:MOST_STEPS]
    optional = [each for each in steps if not each.step.required and each.path not in generated][:MOST_OPTIONAL]
    if not required or len(required) + len(generated) < 2:
        return None
    check, rewrites = _check(workflow, required, list(generated.values()), words, repository.commands)
    rewritten = [f"{code(path)}: the check rewrites it." for path in rewrites if path not in generated]
    paragraphs = [
        f"# {inert(BLANK.sub('NAME', workflow.name), LONGEST_TITLE)}",
        *_introduction(workflow, members, example, [*required, *optional], words),
        *section("Steps", numbered(each.text for each in required)),
        *section("Steps that only some changes need", bulleted(each.text for each in optional)),
        *section(
            "Generated files", "Do not edit these by hand.", bulleted([*_generated(generated, words), *rewritten])
        ),
        *section("Check", shell(check) if check else ""),
        *pitfall_section(repository.commands.pitfalls, check, [each.path for each in required]),
    ]
    files = [with_placeholders(each.path, words) for each in required]
    return Skill(
        workflow.id, name, description_of(workflow, members, followers, files, earlier), "\n\n".join(paragraphs)
    )


def _is_usual(step: Step, share: float) -> bool:
    return step.share >= share and step.count >= FEWEST_TIMES


def _words_for_blanks(workflow: Workflow) -> dict[str, str]:
    """Return for each blank the words that its placeholder spells, such as "rule name"."""
    noun = noun_of(workflow).rpartition(" ")[2] or "new"
    return {blank.label: f"{noun if blank.label == 'name' else blank.label} name" for blank in workflow.blanks}


def _introduction(
    workflow: Workflow, members: Members, example: Example, steps: Sequence[WordedStep], words: Mapping[str, str]
) -> list[str]:
    sentences, extends = [], members.are_extended
    text = "\n".join(each.text for each in steps)
    for blank in workflow.blanks:
        forms = dict.fromkeys(f"{{{spell(words[blank.label], style)}}}" for style in STYLES)
        if used := [code(form) for form in forms if form in text]:
            noun = noun_of(workflow) or (blank.label if blank.label != "name" else "")
            whose = f"the {noun or 'one'} to change" if blank.path else f"the new {noun or 'one'}"
            spelled = "stand for the name of {}, spelled as they are." if used[1:] else "stands for the name of {}."
            sentences.append(f"{one_of(used, 'and')} {spelled.format(whose)}")
    if not extends and next_in_the_series(members.names):
        sentences.append("They are numbered: take the next free number.")
    if example.member and not extends and members.places_of(example.member, required=True):
        sentences.append(f"{TO_FOLLOW} {code(members.shown(example.member))}.")
    if commit := example.commit:
        subject = (
            f", {quoted(commit.task.rstrip('.'), LONGEST_TITLE)}" if "@" not in commit.task else ""
        )  # `@x` would load a file
        sentences.append(f"{code(f'git show {commit.commit[:COMMIT_LENGTH]}')} shows one such change{subject}.")
    paragraphs = [" ".join(sentences)] if sentences else []
    lists = list(dict.fromkeys(each.path for each in steps if each.has_entries))
    if lists[1:] and not extends:
        pattern = ".?".join(map(re.escape, example.member.lower().split()))
        search = shlex.join(["git", "grep", "-niE", pattern, "--", *lists])
        paragraphs += ["This finds the example's entries at today's lines:", shell([search])]
    return paragraphs


def _generated(commands: Mapping[str, str], words: Mapping[str, str]) -> list[str]:
    by_command: dict[str, list[str]] = {}
    for path, command in commands.items():
        by_command.setdefault(command, []).append(code(with_placeholders(path, words)))
    return [
        one_of(paths, "and") + (f": run {code(command)}." if command else "") for command, paths in by_command.items()
    ]


def _check(
    workflow: Workflow,
    steps: Sequence[WordedStep],
    regenerating: Sequence[str],
    words: Mapping[str, str],
    commands: KnownCommands,
) -> tuple[list[str], list[str]]:
    """Return the check's commands, with placeholders, and the files that they rewrite."""
    values = {label: STAND_IN.format(label) for label in words}
    files = [fill(each.path, values) for each in steps if each.step.action != "read" and "*" not in each.path]
    proofs = [(workflow.check, spellings(values))] if workflow.check else []
    check = check_of(files, [], commands, list(dict.fromkeys(filter(None, regenerating))), proofs)

    def shown(text: str) -> str:
        for label, style in ((label, style) for label in words for style in STYLES):
            text = text.replace(spell(values[label], style), f"{{{spell(words[label], style)}}}")
        return text

    return [shown(step.line) for step in check.steps], [shown(path) for path in check.rewrites if path]
