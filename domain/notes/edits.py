"""Notes after an edit: a pitfall that it brings in, and at the first of its kind the lint rules that often fail."""

from __future__ import annotations

from singularity.domain.base.keys import rules_key
from singularity.domain.notes.instructions import names_rule
from singularity.domain.notes.pitfalls import edit_warnings
from singularity.domain.text.file_kinds import TEST_SUFFIX, kind_of, lint_kind_of
from singularity.domain.text.quoting import inert, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Sequence

    from singularity.domain.memory.habits import CallHabits, Rule

    Note = tuple[str, str]

RULE = "rule:"  # before its name, the key of a lint rule that has been named
MOST_RULES = 5
LONGEST_RULE = 60
LONGEST_MESSAGE = 80


def edit_notes(
    habits: CallHabits, path: str, old: str, new: str, said: Container[str], instructions: str = ""
) -> list[Note]:
    """Return the warnings and rules that are due after an edit. A note without text only marks its key as said."""
    return [
        *edit_warnings(habits.pitfalls, kind_of(path), old, new, said, instructions),
        *rule_notes(habits.rules, path, said, instructions),
    ]


def rule_notes(rules: Sequence[Rule], path: str, said: Container[str], instructions: str = "") -> list[Note]:
    """Return a note of the costliest lint rules not yet named. Until tests have their own, they get the code's."""
    kind = lint_kind_of(path)
    key = rules_key(kind)
    if key in said:
        return []
    family = kind_of(path)
    kin = [rule for rule in rules if rule.kind.removesuffix(TEST_SUFFIX) == family]
    due: dict[str, Rule] = {}
    for rule in sorted(kin, key=lambda rule: rule.kind != kind):
        is_news = RULE + rule.rule not in said and not names_rule(instructions, rule.rule)
        if is_news and len(due) < MOST_RULES:
            due.setdefault(rule.rule, rule)
    if not due:
        return []
    lines = [f"- {inert(name, LONGEST_RULE)}: {quoted(rule.message, LONGEST_MESSAGE)}" for name, rule in due.items()]
    text = "\n".join([f"Lint rules that earlier sessions broke in {inert(kind, LONGEST_RULE)} files:", *lines])
    return [(key, text), *((RULE + name, "") for name in due)]
