"""Earlier changes that did one thing to one member: to its own file, and to its lines in files that it shares."""

from collections.abc import Iterator, Sequence

from singularity.domain.commits.commit import FileChange
from singularity.domain.records.record import Record
from singularity.domain.text.everyday_words import is_everyday
from singularity.domain.text.file_kinds import is_in_a_suite
from singularity.domain.text.member_names import key_of, word_spans
from singularity.domain.text.spelling import blank, occurs, style_of
from singularity.domain.text.task import Task
from singularity.domain.text.words import VAGUE, split, terms

MOST_PRECEDENTS = 400
MOST_FILES = 6  # that one edits, besides tests
MOST_EDITS = 4  # in a file; with more, it is no small thing that could be done again
MOST_TERMS = 12  # of its task
LONGEST_SUBJECT = 120  # characters


def precedents_in(records: Sequence[Record]) -> tuple[list[object], dict[str, object]]:
    """Return what finds each precedent, newest first, and by record what it did. Runs of one eval task count once."""
    index: list[object] = []
    details: dict[str, object] = {}
    seen: set[str] = set()
    for record in reversed(records):
        if len(index) < MOST_PRECEDENTS and record.eval_task not in seen and (found := next(_members(record), None)):
            member, template, own = found
            said = terms(Task(record.task).statement.partition(". ")[0])
            rest = [term for term in said if term not in VAGUE and term not in terms(member)][:MOST_TERMS]
            files = sorted(_written(record), key=lambda file: file is not own)
            index.append((record.id, template, member, rest))
            details[record.id] = (
                "" if record.eval_task else record.commit,
                record.task.partition("\n")[0][:LONGEST_SUBJECT],
                [(file.path, [(edit.line, edit.above, edit.below) for edit in file.edits]) for file in files],
            )
            seen.update(filter(None, [record.eval_task]))
    return index, details


def _written(record: Record) -> list[FileChange]:
    return [file for file in record.files if not is_in_a_suite(file.path)]


def _members(record: Record) -> Iterator[tuple[str, str, FileChange]]:
    """Yield a name that the task says and that ends or begins the name of an edited file, with that file's pattern."""
    files = _written(record)
    if not 1 < len(files) <= MOST_FILES or any(f.action != "edit" or len(f.edits) > MOST_EDITS for f in files):
        return
    said = " ".join(split(record.task[: 2 * LONGEST_SUBJECT]))
    for file in files:
        folder, slash, base = file.path.rpartition("/")
        spans = word_spans(base.partition(".")[0])
        runs = [*((start, spans[-1][1]) for start, _ in spans), *((spans[0][0], end) for _, end in spans[-2::-1])]
        for start, end in runs if "{" not in file.path else ():
            name = " ".join(split(base[start:end]))
            if occurs(name, said) and (" " in name or not is_everyday(key_of(name))):
                marker = blank("name", style_of([(name, base[start:end])], "snake"))
                yield name, f"{folder}{slash}{base[:start]}{marker}{base[end:]}", file
