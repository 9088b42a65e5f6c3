"""Earlier changes that did one thing to one member: to its own file, and to its lines in files that it shares."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from singularity.domain.commits.commit import FileChange
from singularity.domain.records.record import Record
from singularity.domain.text.everyday_words import is_everyday
from singularity.domain.text.file_kinds import is_in_a_suite
from singularity.domain.text.member_names import key_of, word_spans
from singularity.domain.text.others_files import is_changelog
from singularity.domain.text.spelling import blank, occurs, style_of
from singularity.domain.text.task import Task
from singularity.domain.text.words import REMEMBERED, VAGUE, split, terms

MOST_PRECEDENTS = 400
MOST_FILES = 6  # that one edits, besides tests and changelogs
MOST_EDITS = 4  # in a file; with more, it is no small thing that could be done again
MOST_TERMS = 12  # of its task
LONGEST_SUBJECT = 120  # characters


def precedents_in(records: Sequence[Record]) -> tuple[list[object], dict[str, object]]:
    """Return what finds each precedent, newest first, and by record what it did.

    One without a pattern added a member that has no file.
    """
    index: list[object] = []
    details: dict[str, object] = {}
    for record in reversed(records):
        if len(index) < MOST_PRECEDENTS and (found := next(members_changed_by(record), _entry_added_by(record))):
            member, template, own = found
            subject = record.task.partition("\n")[0].partition(". ")[0]
            rest = [term for term in terms(Task(subject).statement) if term not in VAGUE and term not in terms(member)]
            files = sorted(_written(record), key=lambda file: file is not own)
            index.append((record.id, template, member, rest[:MOST_TERMS]))
            details[record.id] = (
                "" if record.eval_task else record.commit,
                subject[:LONGEST_SUBJECT],
                [(file.path, [(e.line, e.above, e.below, e.replaced) for e in file.edits]) for file in files],
            )
    return index, details


def members_changed_by(record: Record) -> Iterator[tuple[str, str, FileChange]]:
    """Yield each name that ends or begins the name of an edited file, with that file and its pattern.

    The task must say the name. An eval task may only describe it, if the run edited beside it in another file.
    """
    files = _written(record) if len(record.files) > 1 else []
    if not 1 < len(files) <= MOST_FILES or any(f.action != "edit" or len(f.edits) > MOST_EDITS for f in files):
        return
    said = " ".join(split(record.task[: 2 * LONGEST_SUBJECT]))
    named = [(name, template, file) for file in files for name, template in _names_in(file.path)]
    yield from (each for each in named if occurs(each[0], said) and _is_telling(each[0]))
    for name, template, own in named if record.eval_task else ():
        beside = (edit.above for file in files if file is not own for edit in file.edits)
        if not template.rpartition("/")[2].startswith("{") and any(occurs(name, line) for line in beside):
            yield name, template, own


def _entry_added_by(record: Record) -> tuple[str, str, FileChange] | None:
    """Return the name that an eval run only inserted into several files, no pattern, and the first of those files."""
    files = _written(record) if record.eval_task and record.names else []
    only_inserts = all(file.action == "edit" and not any(edit.replaced for edit in file.edits) for file in files)
    return (record.names[0], "", files[0]) if only_inserts and 1 < len(files) <= MOST_FILES else None


def _written(record: Record) -> list[FileChange]:
    return [file for file in record.files if _is_written(file.path)]


@lru_cache(REMEMBERED)
def _is_written(path: str) -> bool:
    return not (is_in_a_suite(path) or is_changelog(path))


@lru_cache(REMEMBERED)
def _names_in(path: str) -> list[tuple[str, str]]:
    """Return each run of words that ends or begins a file's name, longest first, with the path's pattern."""
    folder, slash, base = path.rpartition("/")
    spans = word_spans(base.partition(".")[0]) if "{" not in path else []
    runs = [*((start, spans[-1][1]) for start, _ in spans), *((spans[0][0], end) for _, end in spans[-2::-1])]
    found = []
    for start, end in runs:
        name = " ".join(split(base[start:end]))
        marker = blank("name", style_of([(name, base[start:end])], "snake"))
        found.append((name, f"{folder}{slash}{base[:start]}{marker}{base[end:]}"))
    return found


def _is_telling(name: str) -> bool:
    return " " in name or not is_everyday(key_of(name))
