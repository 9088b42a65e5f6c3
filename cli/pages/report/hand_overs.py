"""What agents were told, in the words of the version that spoke, and what came of it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from singularity.cli.pages.report import LONGEST_TASK, Document
from singularity.cli.services.subject import Subject
from singularity.cli.views.habits import habit_items, item_titles
from singularity.domain.base.keys import after_prefix
from singularity.domain.evaluation.stats.marks import Marked, NamedFile, marked
from singularity.domain.evaluation.stats.outcomes import LiveSession, outcomes_of
from singularity.domain.evaluation.stats.pitfalls import PitfallUse
from singularity.domain.evaluation.stats.totals import Stats
from singularity.domain.log.identity import short
from singularity.domain.memory.logged_handover import LoggedHandOver
from singularity.domain.notes.edits import RULE
from singularity.domain.notes.pitfalls import STRUCK
from singularity.domain.text.command_lines import command_key
from singularity.domain.text.quoting import plain
from singularity.domain.text.test_selection import general_form
from singularity.projections.memory import InUse
from singularity.projections.timeline import ReadOnce, as_used

MOST_OF_A_KIND = 200  # of hand-overs with files, reviews, and notes
# An agent may leave a true omission, so a review that it did not act on is not called wrong.
OF_A_REVIEW = {"right": "mended", "partly right": "partly mended", "wrong": "not mended"}
MOMENTS = {
    "prompt": "at a prompt",
    "call finished": "after a tool call",
    "session started": "after compaction",
    "subagent started": "to a subagent",
    "stopping": "as the turn ended",
}


def hand_overs_document(
    subject: Subject, sessions: Sequence[LiveSession], stats: Stats, times: Mapping[int, float]
) -> Document:
    """Return the latest of each kind, newest first. `times` holds the moment of each position in the log."""
    history, blobs = subject.history, ReadOnce(subject.store.blobs)
    marks = [mark for session in sessions for mark in marked(outcomes_of(session))]
    marks.sort(key=lambda mark: -mark.outcome.handed.at)

    @cache
    def titles(candidate: str, position: int) -> dict[str, str]:
        return _titles(as_used(history, blobs, candidate or None, position))

    def document(mark: Marked) -> Document:
        handed = mark.outcome.handed
        position = max((position for position, at in times.items() if at <= handed.at), default=0)
        told = dict.fromkeys(_told(handed, titles(handed.candidate, position)))
        return _hand_over(mark, list(told), history.number_of(handed.candidate))

    kinds = {
        "handOvers": [mark for mark in marks if mark.grade and not mark.is_a_review],
        "reviews": [mark for mark in marks if mark.is_a_review],
        "notes": [mark for mark in marks if not (mark.grade or mark.is_a_review)],
    }
    return {
        **{kind: list(map(document, own[:MOST_OF_A_KIND])) for kind, own in kinds.items()},
        "given": {kind: len(own) for kind, own in kinds.items()},
        "grades": list(stats.grades.items()),
        "pitfallUses": [{"id": use.id, "line": _pitfall_line(use)} for use in stats.pitfalls],
        "mended": {"count": stats.reviews.count, "of": stats.reviews.of},
    }


def _hand_over(mark: Marked, told: Sequence[str], version: int | None) -> Document:
    handed, edited = mark.outcome.handed, mark.outcome.edited
    return {
        "at": handed.at,
        "session": short(handed.session),
        "moment": MOMENTS.get(handed.moment, handed.moment),
        "version": version,
        "task": plain(mark.outcome.task, LONGEST_TASK),
        "told": told,
        "grade": mark.grade,
        "verdict": OF_A_REVIEW.get(mark.grade or "", mark.grade) if mark.is_a_review else mark.grade,
        "claims": {"count": mark.claims.count, "of": mark.claims.of},
        "files": list(map(_file, mark.files)),
        "unnamed": mark.unnamed,
        "editedNothing": edited == (),
    }


def _file(file: NamedFile) -> Document:
    unedited = "miss" if file.is_a_claim and file.edited is not None else "open"
    return {
        "path": file.path,
        "told": file.told,
        "lines": ", ".join(str(start) if start == end else f"{start}-{end}" for start, end in file.lines),
        "confidence": file.confidence,
        "mark": "hit" if file.edited else unedited,
    }


def _pitfall_line(use: PitfallUse) -> str:
    fates = {
        "avoided it": use.avoided,
        "repeated it": use.repeated,
        "had no use for the fix": use.idle,
        "heard only once it had struck": use.warned,
    }
    return (
        f"Of the sessions that were told, {', '.join(f'{count:,} {fate}' for fate, count in fates.items() if count)}."
    )


def _titles(used: InUse) -> dict[str, str]:
    habits = {name: f"{heading}: {line}" for name, heading, line in habit_items(used.memory.habits, used.remembered)}
    return item_titles(used) | habits | {each.id: f"Workflow: {each.name}" for each in used.memory.workflows}


def _told(handed: LoggedHandOver, titles: Mapping[str, str]) -> Iterator[str]:
    """Yield all that was said beside files. A command's keys include its general forms, which were not said."""
    items = (key.removesuffix(STRUCK) for key in (*handed.workflows, *handed.keys))
    lines = [titles[item] for item in items if item in titles]
    yield from lines
    commands = after_prefix(command_key(""), handed.keys)
    general = {general_form(command) for command in commands if general_form(command) != command}
    said = [command for command in commands if command not in general and "{" not in command]
    said = [command for command in said if not any(command in line for line in lines)]
    for heading, names in (("Commands", said), ("Lint rules", after_prefix(RULE, handed.keys))):
        if names:
            yield f"{heading}: {', '.join(f'`{name}`' for name in names)}"
