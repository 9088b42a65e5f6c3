"""An offer: the part of someone else's memory that tells an agent what to run. No agent gets it unconfirmed."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from singularity.domain.gate.matching import ids_in, previous_ids
from singularity.domain.log.identity import digest
from singularity.domain.memory.habits import CallHabits, Check, Finish, Habits, Pitfall, Remembered, Routine, Rule
from singularity.domain.memory.memory import Memory
from singularity.domain.notes.pitfalls import LONGEST_COMMAND, LONGEST_ERROR, fix_of
from singularity.domain.notes.remembered import when_given
from singularity.domain.sessions.prose_safety import is_harmless_advice
from singularity.domain.sessions.safety import from_the_top, is_harmless
from singularity.domain.sessions.stretch import Stretch
from singularity.domain.sharing.private_words import in_public_words
from singularity.domain.text.quoting import hides_text, plain
from singularity.domain.text.redaction import REDACTED, redact_command
from singularity.domain.text.strings import strings_in

LONGEST_TEXT = 2000  # characters that the user is asked to read of one item
PERSONAL_PATH = re.compile(
    r"(?<![\w.})*/-])(?:/(?:home|Users|root|mnt|private|tmp|var/folders)/|~/|[A-Za-z]:[\\/](?!/))"
)


class WorkflowCheck(Struct, frozen=True, kw_only=True):
    id: str  # the workflow's
    check: Check


Item = Pitfall | Finish | Rule | Routine | WorkflowCheck | Remembered


class Offer(Struct, frozen=True, kw_only=True):
    """A stored format."""

    pitfalls: tuple[Pitfall, ...] = ()
    finishes: tuple[Finish, ...] = ()
    rules: tuple[Rule, ...] = ()
    routines: tuple[Routine, ...] = field(default=(), name="chores")
    checks: tuple[WorkflowCheck, ...] = ()
    lines: tuple[Remembered, ...] = ()

    @property
    def items(self) -> list[Item]:
        return [*self.pitfalls, *self.finishes, *self.rules, *self.routines, *self.checks, *self.lines]


def offer_of(items: Iterable[Item]) -> Offer:
    """Sort the items into an offer. Of two with the same type and id, the first is kept.

    Nothing in an offer is marked as the user's, so no file can claim their authority.
    """
    distinct = list({(type(item), item.id): item for item in reversed(list(items))}.values())[::-1]
    return Offer(
        pitfalls=tuple(each for each in distinct if isinstance(each, Pitfall)),
        finishes=tuple(each for each in distinct if isinstance(each, Finish)),
        rules=tuple(each for each in distinct if isinstance(each, Rule)),
        routines=tuple(replace(each, is_written=False) for each in distinct if isinstance(each, Routine)),
        checks=tuple(each for each in distinct if isinstance(each, WorkflowCheck)),
        lines=tuple(_as_written(each) for each in distinct if isinstance(each, Remembered)),
    )


def items_in(memory: Memory, lines: Sequence[Remembered]) -> list[Item]:
    """Return a memory's notes in the form in which others may see them."""
    calls, routines = memory.habits.calls, filter(None, map(in_public_words, memory.habits.routines))
    checks = (WorkflowCheck(id=each.id, check=each.check) for each in memory.workflows if each.check)
    return [*calls.pitfalls, *calls.finishes, *calls.rules, *routines, *checks, *lines]


def may_leave(item: Item) -> bool:
    return is_fit(item) and not any(map(PERSONAL_PATH.search, strings_in(item)))


def is_fit(item: Item) -> bool:
    """Return whether the item may be passed between homes at all, even with the user's consent.

    It may not if a command destroys, bypasses or holds a secret, if its text is too long or hides from the reader, or
    if it is about one machine.
    """
    text = wording(item)
    if isinstance(item, Remembered) and not is_harmless_advice(item.text):
        return False
    is_local = isinstance(item, Pitfall) and (item.machine or item.fix.how == "shell")
    return (
        not is_local and len(text) <= LONGEST_TEXT and not hides_text(text) and all(map(_may_be_run, _commands(item)))
    )


def _may_be_run(command: str) -> bool:
    return is_harmless(command) and REDACTED not in redact_command(command)


def wording(item: Item) -> str:
    """Return every word of the item that can reach an agent. Counts are left out, so a new one needs no new consent."""
    match item:
        case Pitfall():
            mistake = f"{item.fix.old} {item.fix.lacking}".strip() if item.fix.how == "avoid" else ""
            trigger = plain(mistake, LONGEST_TEXT) or plain(item.trigger.command or item.trigger.edit, LONGEST_COMMAND)
            return f'Pitfall: `{trigger}` failed before with "{plain(item.error, LONGEST_ERROR)}". {fix_of(item)}'
        case Finish():
            steps = ", ".join(f"`{step.command}` ({step.purpose})" for step in item.steps)
            return f"To finish {item.kind}: {steps}" + "".join(f"; the commit hook runs `{c}`" for c in item.hook_runs)
        case Rule():
            return f'Lint rule for {item.kind}: {item.linter} {item.rule}, "{item.message}"'
        case Routine():
            # "Chore" is part of the marks that users have confirmed.
            words = ", ".join(map(repr, filter(None, (item.name, *item.cues))))
            edits = f"edits in {plain(item.after_edits_in, LONGEST_TEXT)}" if item.after_edits_in else ""
            return f"Chore for {' and '.join(filter(None, (words, edits)))}: {_quoted([*item.files, *item.commands])}"
        case WorkflowCheck(check=check):
            return f"Check: {_quoted(check.commands)}" + f" (rewrites {', '.join(check.rewrites)})" * bool(
                check.rewrites
            )
        case Remembered():
            return f"Line, {when_given(item)}: {item.text}"


def mark_of(item: Item) -> str:
    """Return the digest by which a confirmation names the item. Any change to its wording needs a new one."""
    return digest(wording(item))


def confirmed_by_yes(waiting: Sequence[Item], shown: Container[str], vouched: Container[str]) -> list[Item]:
    """Return the items that `--yes` answers for. `shown` are the marks that an earlier run has put before the user.

    The `vouched` marks count too, unless the user has had a look first: then the answer is to what they saw.
    """
    seen = [item for item in waiting if mark_of(item) in shown]
    return seen or [item for item in waiting if mark_of(item) in vouched]


def vouched_for(items: Iterable[Item], *, are_own: bool) -> set[str]:
    """Return the marks that naming a file vouches for. Prose cannot be screened well enough, unless it is one's own."""
    return {mark_of(item) for item in items if are_own or not isinstance(item, Remembered)}


def news_in(offered: Iterable[Item], memory: Memory, lines: Sequence[Remembered], retired: Container[str]) -> Offer:
    """Return the offered items that are fit, not retired, and not covered by what memory already has."""
    offer = offer_of(item for item in offered if item.id not in retired and is_fit(item))
    theirs = Memory(habits=Habits(calls=CallHabits(pitfalls=offer.pitfalls), routines=offer.routines))
    known = {*ids_in(memory), *previous_ids(memory, theirs), *(line.id for line in lines)}
    unchecked = {each.id for each in memory.workflows if not (each.check or each.method)}
    return offer_of(
        item
        for item in offer.items
        if (item.id in unchecked if isinstance(item, WorkflowCheck) else item.id not in known)
    )


def with_offer(memory: Memory, offer: Offer) -> Memory:
    habits, calls, checks = memory.habits, memory.habits.calls, {each.id: each.check for each in offer.checks}
    calls = CallHabits(
        pitfalls=(*calls.pitfalls, *offer.pitfalls),
        finishes=(*calls.finishes, *offer.finishes),
        rules=(*calls.rules, *offer.rules),
    )
    return replace(
        memory,
        workflows=tuple(replace(each, check=checks.get(each.id, each.check)) for each in memory.workflows),
        habits=replace(habits, calls=calls, routines=(*habits.routines, *offer.routines)),
    )


def commands_of(stretches: Iterable[Stretch]) -> list[str]:
    texts: set[str] = set()
    for stretch in stretches:
        texts.update(stretch.hook_ran, map(from_the_top, stretch.every_command))
    return sorted(texts)


def _as_written(line: Remembered) -> Remembered:
    """Return the line as a plain `Remembered`, not marked as a teammate's, so that every home passes it on alike."""
    return Remembered(**{name: getattr(line, name) for name in Remembered.__struct_fields__})


def _commands(item: Item) -> Iterator[str]:
    match item:
        case Pitfall(trigger=trigger, fix=fix) if fix.new:
            yield from (f"{fix.new} {trigger.command}", f"{trigger.command} {fix.new}")
        case Finish():
            yield from (step.command for step in item.steps)
        case Routine():
            yield from item.commands
        case WorkflowCheck():
            yield from item.check.commands


def _quoted(commands: Sequence[str]) -> str:
    return ", ".join(f"`{command}`" for command in commands)
