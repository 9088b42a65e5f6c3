"""Applying today's redaction to what an earlier version stored, exported or sent."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from singularity.domain.commits.commit import Commit
from singularity.domain.forgetting.derived_text import DerivedText
from singularity.domain.memory.annotation import AnnotatedLesson
from singularity.domain.memory.corrections import Correction
from singularity.domain.memory.habits import Pitfall, Routine
from singularity.domain.memory.workflow import Workflow
from singularity.domain.sessions.differences import Fix
from singularity.domain.sessions.stretch import Command, Turn
from singularity.domain.sharing.export import Export
from singularity.domain.text.redaction import holds_a_secret, redact, redact_command, redact_line
from singularity.domain.text.spelling import occurs
from singularity.domain.text.strings import strings_in

T = TypeVar("T")
Rule = Callable[[str], str]

RULES = 2  # raised when redaction takes out more, so that every home is cleaned again


def _without_secret_line(path: str, line: str) -> str:
    """Return the line, or "" if it holds a secret: part of a line marks no spot."""
    return "" if holds_a_secret(path, [line], 0) else line


def _whole_or_nothing(command: str) -> str:
    """Return the command, or "" if it holds a secret: without that value it would not run."""
    return command if redact_command(command) == command else ""


# By the name of a field, in whichever stored shape. The others hold ids, paths and fixed words.
_PROSE = (
    *("subject", "body", "prompt", "task", "text", "error", "errors", "tally", "message", "claim", "examples"),
    *("block", "out_of", "into", "query", "about"),
)
_COMMANDS = ("command", "commands", "hook_ran", "hook_runs", "log")
_TYPED = ("name", "cues", "files", "added_cues", "added_steps")  # where the user may write anything
_BY_FIELD: dict[str, Rule] = {
    **dict.fromkeys(_PROSE, redact),
    **dict.fromkeys(_COMMANDS, redact_command),
    "check": _whole_or_nothing,
}
_OF_A_FILE = {"above": _without_secret_line, "below": _without_secret_line, "blocks": redact_line}


def cleaned(stored: T) -> T:
    """Return the stored value without its secrets. One that has none comes back equal."""
    result: T = _cleaned(stored, None, "")
    return result


def cleaned_export(export: Export) -> Export:
    """Return the export without its secrets, and its workflows without the words that those had lent them."""
    clean = cleaned(export)
    sources, clean_sources = [*export.commit, *export.stretch], [*clean.commit, *clean.stretch]
    changed = [before for before, after in zip(sources, clean_sources, strict=True) if before != after]
    traces = DerivedText(changed, clean_sources if changed else (), ())
    workflows = (_without_traces(workflow, traces) for workflow in clean.workflow)
    return replace(clean, workflow=[workflow for workflow in workflows if not traces.are_in(workflow)])


def _cleaned(value: Any, rule: Rule | None, path: str) -> Any:
    """Return the value as the rule leaves it. `path` is that of the file which the value is about, if any."""
    if isinstance(value, str):
        return rule(value) if rule and value else value
    if isinstance(value, tuple | list):
        items = ((item, _cleaned(item, rule, path)) for item in value)
        return type(value)(after for before, after in items if not _has_lost_its_fix(before, after))
    if not isinstance(value, Struct):
        return value
    path = getattr(value, "path", path)
    fields = {name: _cleaned(field, _rule_for(value, name, path), path) for name, field in asdict(value).items()}
    return _consistent(value, replace(value, **fields))


def _has_lost_its_fix(before: object, after: object) -> bool:
    """Return whether cleaning has changed the fix of a lesson, which then teaches nothing that works."""
    return (
        isinstance(before, Pitfall | AnnotatedLesson)
        and isinstance(after, Pitfall | AnnotatedLesson)
        and before.fix != after.fix
    )


def _rule_for(owner: Struct, field: str, path: str) -> Rule | None:
    """Return the rule that cleans this field, or None if the field holds no free text."""
    if field in _OF_A_FILE:
        return partial(_OF_A_FILE[field], path)
    if isinstance(owner, Correction | Routine) and field in _TYPED:
        return redact
    is_command = isinstance(owner, Command | Fix) and field in ("text", "old", "new")
    return redact_command if is_command else _BY_FIELD.get(field)


def _consistent(before: Struct, after: Struct) -> Struct:
    """Return `after` without the pieces of a secret that other fields had copied, where no rule would know them."""
    if isinstance(before, Turn) and isinstance(after, Turn) and before.task.startswith(before.prompt):
        return replace(after, prompt=after.task[: len(before.prompt)]) if after.task != before.task else before
    if isinstance(before, Commit) and isinstance(after, Commit) and after.subject != before.subject:
        names = tuple(name for name in after.names if occurs(name, after.subject))
        files = tuple(replace(file, edits=tuple(replace(e, names=()) for e in file.edits)) for file in after.files)
        return after if names == after.names else replace(after, names=names, files=files)
    return after


def _without_traces(workflow: Workflow, traces: DerivedText) -> Workflow:
    """Return it without the words that come from a secret, or look like one: their prompt may not be in the file."""

    def kept(items: tuple[T, ...]) -> tuple[T, ...]:
        untraced = (item for item in items if not traces.are_in(item))
        return tuple(item for item in untraced if all(redact(text) == text for text in strings_in(item)))

    blanks = tuple(replace(blank, earlier=kept(blank.earlier)) for blank in workflow.blanks)
    steps = tuple(replace(step, condition="") if traces.are_in(step.condition) else step for step in workflow.steps)
    return replace(workflow, cues=kept(workflow.cues), words=kept(workflow.words), blanks=blanks, steps=steps)
