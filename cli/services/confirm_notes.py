"""Confirming notes from imports and from teammates. Their commands are shown, and used only once confirmed."""

import os
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from singularity.adapters.cache.recall_files import read_cached, write_cached
from singularity.adapters.home.home import Home
from singularity.cli.progress import Progress
from singularity.cli.services.publish import publish
from singularity.cli.services.subject import Subject, subjects_of
from singularity.cli.wiring import open_store
from singularity.domain.log.events import CommandsAnswered
from singularity.domain.sharing.offers import Item, confirmed_by_yes, mark_of, news_in, wording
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


def review(
    home: Home,
    only: str,
    progress: Progress,
    show: Callable[[str, Sequence[Item]], None],
    confirm: Callable[[Sequence[Item]], tuple[list[Item], list[Item]]] | None,
    *,
    again: bool,
    vouched: Collection[str] = (),
) -> Answers:
    """Show the notes that wait, for every subject or `only` one, and log the answers. Learning goes on meanwhile.

    Without `confirm`, those count as confirmed that an earlier run has shown, or that the user has `vouched` for.
    """
    with open_store(home, progress) as store:
        subjects = (each for each in subjects_of(store) if only in ("", each.id))
        due = [(each.id, each.name, items) for each in subjects if (items := waiting_items(each, again=again))]
    answers = Answers([], [], [])
    for subject_id, name, items in due:
        show(name, items)
        shown = read_cached(home, SHOWN)
        earlier = set(shown.get(subject_id, ()))
        write_cached(home, SHOWN, shown | {subject_id: sorted(earlier.union(map(mark_of, items)))})
        confirmed, declined = confirm(items) if confirm else (confirmed_by_yes(items, earlier, vouched), [])
        if confirmed or declined:
            with open_store(home, progress, writing=True) as store:
                subject = Subject(store, subject_id)
                marks = tuple(map(mark_of, confirmed)), tuple(map(mark_of, declined))
                subject.append([CommandsAnswered(confirmed=marks[0], declined=marks[1])])
                publish(subject)
        answers.confirmed.extend(map(wording, confirmed))
        answers.declined.extend(map(wording, declined))
        answers.waiting.extend(wording(item) for item in items if item not in (*confirmed, *declined))
    return answers
