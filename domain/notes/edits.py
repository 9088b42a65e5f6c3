"""Notes after an edit: at the first of each kind of file, how to finish and which lint rules often fail."""

from __future__ import annotations

from singularity.domain.notes.check_line import LONGEST_COMMAND, command_key, joined
from singularity.domain.notes.instructions import demands, names_rule
from singularity.domain.notes.pitfalls import edit_warnings
from singularity.domain.text.file_kinds import TEST_SUFFIX, kind_of, lint_kind_of
from singularity.domain.text.quoting import as_code, inert, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Sequence

    from singularity.domain.memory.habits import CallHabits, Finish, Rule

    Note = tuple[str, str]

MOST_RULES = 5
LONGEST_RULE = 60
LONGEST_MESSAGE = 80


def edit_notes(
    habits: CallHabits, path: str, old: str, new: str, said: Container[str], instructions: str = ""
) -> list[Note]:
    """Return all the habits' notes that are due after an edit. A note without text only marks its key as said."""
    return [
        *edit_warnings(habits.pitfalls, kind_of(path), old, new, said, instructions),
        *rule_notes(habits.rules, path, said, instructions),
        *finishing_notes(habits.finishes, path, said, instructions),
    ]


def finishing_notes(finishes: Sequence[Finish], path: str, said: Container[str], instructions: str = "") -> list[Note]:
    """Return the finishing commands for this kind of file that no check, earlier note or instruction has given.

    A step that sessions skip is named even if the instructions demand it: evidently that is not enough.
    """
    finish = next((finish for finish in finishes if finish.kind == kind_of(path)), None)
    if finish is None or finish.id in said:
        return []
    from singularity.domain.notes.checks import fits, for_one_edit  # most edits get no note

    steps = [step for step in finish.steps if fits(step.command, path)]
    commands = [
        for_one_edit(step.command, path)
        for step in steps
        if command_key(step.command) not in said and (step.skipped or not demands(instructions, step.command))
    ]
    hook_runs = [line for line in finish.hook_runs if command_key(line) not in said and fits(line, path)]
    if not (steps or hook_runs):
        return []  # a file of this kind in another package may yet need it
    sentences = []
    if commands:
        also = " also" if len(commands) < len(steps) else ""
        sentences.append(f"Before the commit, work here is{also} finished with: {joined(commands)}")
    if hook_runs:
        sentences.append(f"The commit hook runs: {', '.join(as_code(line, LONGEST_COMMAND) for line in hook_runs)}")
    return [(finish.id, "\n".join(sentences)), *((command_key(command), "") for command in commands + hook_runs)]


def rule_notes(rules: Sequence[Rule], path: str, said: Container[str], instructions: str = "") -> list[Note]:
    """Return a note of the costliest lint rules not yet named. Until tests have their own, they get the code's."""
    kind = lint_kind_of(path)
    key = f"rules:{kind}"
    if key in said:
        return []
    family = kind_of(path)
    kin = [rule for rule in rules if rule.kind.removesuffix(TEST_SUFFIX) == family]
    due: dict[str, Rule] = {}
    for rule in sorted(kin, key=lambda rule: rule.kind != kind):
        is_news = f"rule:{rule.rule}" not in said and not names_rule(instructions, rule.rule)
        if is_news and len(due) < MOST_RULES:
            due.setdefault(rule.rule, rule)
    if not due:
        return []
    lines = [f"- {inert(name, LONGEST_RULE)}: {quoted(rule.message, LONGEST_MESSAGE)}" for name, rule in due.items()]
    text = "\n".join([f"Lint rules that earlier sessions broke in {inert(kind, LONGEST_RULE)} files:", *lines])
    return [(key, text), *((f"rule:{name}", "") for name in due)]
