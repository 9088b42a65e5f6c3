"""Records with their own names taken out, so that alike changes look alike."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from singularity.domain.commits.commit import FileChange
from singularity.domain.picking.phrases import NAME_BLANK, Tokens
from singularity.domain.records.record import Record
from singularity.domain.text.paths import file_name, name_key
from singularity.domain.text.spelling import occurs, with_blank
from singularity.domain.text.task import Task
from singularity.domain.text.words import split, squash, stem
from singularity.domain.workflows.tuning import BRIEF_ASK, FEWEST_TARGETS

TARGET = "{target}"  # stands for an existing file's name, until a workflow gives it a better label
CREATED = "+"  # begins the key of a file that was created


class Sample(NamedTuple):
    record: Record
    tokens: Tokens
    name: str  # what it brought in
    stated: bool  # whether the task says that name
    target: str  # the existing thing that it names and changes
    files: dict[str, FileChange]  # by key: the path with blanks


def samples_of(records: Sequence[Record]) -> list[Sample]:
    tokens = [_tokens(record) for record in records]
    said = [_said_in(each) for each in tokens]
    targets = list(map(_target, records, said))
    values: dict[str, set[str]] = defaultdict(set)
    for record, target in zip(records, targets, strict=True):
        for file in record.edited if target else ():
            values[with_blank(file.path, target, TARGET)].add(target)
    templates = {template for template, found in values.items() if len(found) >= FEWEST_TARGETS and TARGET in template}
    nouns = _nouns(records, said)
    return [_sample(*each, templates, nouns) for each in zip(records, tokens, said, targets, strict=True)]


def names_of(record: Record) -> tuple[str, str]:
    """Return the name that the record introduced, and the name of the existing thing that it mentions and changes."""
    said = _said_in(_tokens(record))
    return _name(record, said), _target(record, said)


def _tokens(record: Record) -> Tokens:
    """Tokenise the commit's subject and the user's brief prompts. Cues are found in both."""
    brief = [ask.text for ask in record.asks if len(ask.text) <= BRIEF_ASK]
    return Tokens.of("\n".join(Task(text).affirmed for text in [record.task, *brief]))


def _said_in(tokens: Tokens) -> set[str]:
    return {text for _, _, text in tokens.runs()}


def _nouns(records: Sequence[Record], said: Sequence[set[str]]) -> set[str]:
    """Return the last words that many new names share. In `RefundHandler` and "csv exporter" they name the kind."""
    names = {_name(record, each) for record, each in zip(records, said, strict=True) if record.created}
    endings = Counter(name.rpartition(" ")[2] for name in names if " " in name)
    return {word for word, count in endings.items() if count >= FEWEST_TARGETS}


def _sample(
    record: Record, tokens: Tokens, said: set[str], target: str, templates: set[str], nouns: set[str]
) -> Sample:
    name = _name(record, said)
    own, _, last = name.rpartition(" ")
    if own and last in nouns and record.created:
        name, tokens = own, tokens.parted([stem(last)])
        said = _said_in(tokens)
    files = {
        CREATED + re.sub(r"\{name\}|\*", "*", created_template(file.path, name)): file
        for file in record.files
        if file.action == "create"
    }
    if files and squash(name) in said:  # then an existing file that the task also names is a coincidence
        target = ""
    for file in record.edited:
        template = with_blank(file.path, target, TARGET) if target else file.path
        files[template if template in templates else file.path] = file
    target = target if any(TARGET in key for key in files) else ""
    return Sample(record, tokens, name, bool(name) and squash(name) in said, target, files)


def created_template(path: str, name: str) -> str:
    """Return the path with a blank for the name, and `*` for what else varies: a number, a date, a random word."""
    folder, slash, base = path.rpartition("/")
    above, step, parent = folder.rpartition("/")
    if name and occurs(name, base):
        base = with_blank(base, name, NAME_BLANK)
    elif not (name and squash(parent) == squash(name)):
        base = "*" + base[len(base.partition(".")[0]) :]
    parent = with_blank(parent, name, NAME_BLANK) if name and squash(parent) == squash(name) else parent
    return above + step + parent + slash + re.sub(r"^\d[\d_-]*\d|^\d", "*", base)


def _name(record: Record, said: set[str]) -> str:
    """Return the name of the record's new files, preferring one that the task says; else one that its edits added."""
    created = Counter(" ".join(split(file_name(path))) for path in record.created)
    stated = [name for name, _ in created.most_common() if squash(name) in said]
    in_paths = [name for name in record.names if any(occurs(name, path) for path in record.created)]
    brought = [name for name in record.names if not re.match(r"v?\d", name)]  # a version is no name
    return next(iter([*stated, *in_paths, *(name for name, _ in created.most_common()), *brought]), "")


def _target(record: Record, said: set[str]) -> str:
    named = Counter(" ".join(split(file_name(file.path))) for file in record.edited if name_key(file.path) in said)
    return named.most_common(1)[0][0] if named else ""
