"""What came of an import or a sync."""

import sys
from collections.abc import Iterator, Sequence

from singularity.cli.output import tell
from singularity.cli.questions import confirm, require_terminal, tell_lines
from singularity.cli.services.confirm_notes import Answers
from singularity.cli.services.import_memory import Received
from singularity.cli.services.sync import Synced
from singularity.domain.base.errors import SingularityError
from singularity.domain.sessions.stretch import Stretch
from singularity.domain.sharing.offers import Item, commands_of, wording
from singularity.domain.text.quoting import counted


def received_lines(received: Received) -> Iterator[str]:
    if received.known:
        yield "This file has been imported before."
        return
    sessions = f" and {counted(received.sessions, 'session')}" * bool(received.sessions)
    yield f"Imported {counted(received.commits, 'new commit')}{sessions}."
    yield from (f"  New workflow: {name}" for name in received.workflows)
    yield from (f"  The gate rejected {reason}" for reason in received.rejected)
    if received.sessions_left:
        yield f"  Left out: {counted(received.sessions_left, 'session')}. --with-sessions takes them as your own."
    if received.unbacked:
        yield f"  Left out: {counted(received.unbacked, 'workflow')} whose records are missing or forgotten."
        if received.compact:
            yield "  If this clone lacks commits, fetch them (`git fetch --unshallow`), and import again."
    if received.unsafe:
        yield f"  Left out: {counted(received.unsafe, 'note')} that would destroy, bypass or hide something."


def synced_lines(synced: Synced) -> Iterator[str]:
    yield f"{synced.database}: received {counted(synced.received, 'event')}, sent {synced.sent:,}."
    yield from (f"  {each.name} is at version {each.version} now." for each in synced.changed)
    if synced.refused:
        yield f"  Left out: {counted(synced.refused, 'event')} that failed validation."
    yield from _choice_lines(synced)


def _choice_lines(synced: Synced) -> Iterator[str]:
    yield from (f"  Taken back: what this home had sent of {name}." for name in synced.withdrawn)
    if synced.not_shared:
        yield f"  Not shared: {', '.join(synced.not_shared)}. To share one, run `singularity share` in it."
    elif not synced.shared:
        yield "  No repository is shared. To share one, run `singularity share` in it."
    if synced.kept_back:
        names = ", ".join(synced.kept_back)
        yield f"  Sent earlier, and still on the server: {names}. `singularity share --stop` takes one back."


def shared_lines(name: str, *, has_team: bool) -> Iterator[str]:
    yield f"{name} is shared: its commits, workflows and notes, and none of your sessions."
    yield "Next: singularity sync" if has_team else "No team is set yet. Next: singularity setup --database-url URL"


def stopped_lines(name: str, *, has_team: bool, is_taken_back: bool) -> Iterator[str]:
    yield f"{name} is not shared. Its memory here stays."
    if is_taken_back:
        yield "What this home had sent is deleted on the server. Teammates lose your notes at their next sync."
    elif not has_team:
        yield "No team is set. Whatever was sent to one is taken back at the next sync with it."


def answer_lines(answers: Answers, command: str) -> Iterator[str]:
    if answers.confirmed:
        yield f"{counted(len(answers.confirmed), 'note')} confirmed. `singularity workflows retire ID` takes one back."
    if answers.declined:
        yield f"{counted(len(answers.declined), 'note')} declined. To be asked again: {command} --again"
    if answers.waiting:
        yield (
            f"Not confirmed, so no agent gets them: {counted(len(answers.waiting), 'note')}. "
            f"To be asked, run `{command}` in a terminal. Once you have read them, `{command} --yes` confirms them."
        )


def show_notes(name: str, items: Sequence[Item]) -> None:
    heading = f"{name}: {counted(len(items), 'note')} by someone else would tell your agents what to run or do."
    tell_lines(["", heading, *(f"  {wording(item)}" for item in items)])


def ask_about_notes(items: Sequence[Item]) -> tuple[list[Item], list[Item]]:
    """Return the notes that the user confirms and those declined. Without a terminal, all of them wait."""
    if not (sys.stdin and sys.stdin.isatty()):
        return [], []
    if len(items) > 1 and confirm("Hand all of these to your agents?", default=False):
        return list(items), []
    if len(items) > 1 and not confirm("Go through them one by one?", default=True):
        return [], []
    confirmed = []
    for item in items:
        tell(f"\n  {wording(item)}" if len(items) > 1 else "")
        confirmed += [item] if confirm("Hand this to your agents?", default=False) else []
    return confirmed, [item for item in items if item not in confirmed]


def confirm_sessions(stretches: Sequence[Stretch], *, yes: bool) -> None:
    """Show the sessions' commands, and raise unless they are confirmed. Any of them may become a habit later."""
    if not yes:
        require_terminal("Its sessions' commands must be confirmed. Add --yes if they are your own.")
    tell("These commands would be learned from as your own:")
    tell_lines(f"  {command}" for command in commands_of(stretches))
    if not (yes or confirm("Take these sessions in?", default=False)):
        raise SingularityError("Nothing was imported. Without --with-sessions, the rest of the file is.")
