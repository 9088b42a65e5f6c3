"""Confirming notes from imports and from teammates. Their commands are shown, and used only once confirmed."""

import os
import sys
from collections.abc import Collection, Sequence
from typing import NamedTuple

from singularity.adapters.cache.recall_files import read_cached, write_cached
from singularity.adapters.home.home import Home
from singularity.cli.output import counted, tell
from singularity.cli.questions import confirm, require_terminal, tell_lines
from singularity.cli.services.publish import publish
from singularity.cli.wiring import Subject, open_store, subjects_of
from singularity.domain.base.errors import SingularityError
from singularity.domain.log.events import CommandsAnswered
from singularity.domain.sessions.stretch import Stretch
from singularity.domain.sharing.offers import Item, commands_of, confirmed_by_yes, mark_of, news_in, wording
from singularity.projections.offers import offered

SHOWN = os.path.join("team", "shown.json")  # in the cache: by subject, the marks of the notes that were shown


class Answers(NamedTuple):
    confirmed: list[str]  # each in its wording
    declined: list[str]
    waiting: list[str]


def waiting_items(subject: Subject, *, again: bool = False) -> list[Item]:
    """Return other people's notes that await an answer, and with `again` also those that were declined."""
    history, home = subject.history, subject.store.home.config["id"]
    answered = history.confirmed.keys() | (() if again else history.declined.keys())
    if not (items := [e for e in offered(history, subject.store.blobs, but_by=home) if mark_of(e) not in answered]):
        return []
    _, memory, lines = subject.as_of(None)
    return list({mark_of(item): item for item in news_in(items, memory, lines, history.retired).items}.values())


def review(home: Home, only: str = "", *, yes: bool, again: bool, vouched: Collection[str] = ()) -> Answers:
    """Show the notes that wait, for every subject or `only` one, and log the answers. Learning goes on meanwhile.

    `yes` answers for those that an earlier run has shown, and for the marks that the user has `vouched` for.
    """
    with open_store(home) as store:
        subjects = (each for each in subjects_of(store) if only in ("", each.id))
        due = [(each.id, each.name, items) for each in subjects if (items := waiting_items(each, again=again))]
    answers = Answers([], [], [])
    for subject_id, name, items in due:
        heading = f"{name}: {counted(len(items), 'note')} by someone else would tell your agents what to run or do."
        tell_lines(["", heading, *(f"  {wording(item)}" for item in items)])
        shown = read_cached(home, SHOWN)
        earlier = set(shown.get(subject_id, ()))
        write_cached(home, SHOWN, shown | {subject_id: sorted(earlier.union(map(mark_of, items)))})
        confirmed, declined = (confirmed_by_yes(items, earlier, vouched), []) if yes else _asked(items)
        if confirmed or declined:
            with open_store(home, writing=True) as store:
                subject = Subject(store, subject_id)
                marks = tuple(map(mark_of, confirmed)), tuple(map(mark_of, declined))
                subject.append([CommandsAnswered(confirmed=marks[0], declined=marks[1])])
                publish(subject)
        answers.confirmed.extend(map(wording, confirmed))
        answers.declined.extend(map(wording, declined))
        answers.waiting.extend(wording(item) for item in items if item not in (*confirmed, *declined))
    return answers


def confirm_sessions(stretches: Sequence[Stretch], *, yes: bool) -> None:
    """Show the sessions' commands, and raise unless they are confirmed. Any of them may become a habit later."""
    if not yes:
        require_terminal("Its sessions' commands must be confirmed. Add --yes if they are your own.")
    tell("These commands would be learned from as your own:")
    tell_lines(f"  {command}" for command in commands_of(stretches))
    if not (yes or confirm("Take these sessions in?", default=False)):
        raise SingularityError("Nothing was imported. Without --with-sessions, the rest of the file is.")


def _asked(items: Sequence[Item]) -> tuple[list[Item], list[Item]]:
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
