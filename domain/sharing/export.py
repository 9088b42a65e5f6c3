"""The export format: JSON Lines, each an object with one key that says what it holds.

A line depends on no other, and holds no time, position or home of a log. So two homes write the same line for the same
thing, sorted lines put it in the same place, and git merges them.
"""

from collections.abc import Iterator, Set
from typing import Annotated, Any, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from singularity.domain.base.errors import SingularityError
from singularity.domain.base.limits import MOST_IMPORT_LINE_BYTES, MOST_NESTING, megabytes, nests_too_deeply
from singularity.domain.commits.commit import Commit
from singularity.domain.log.events import CommitsLinked, StretchCommitted
from singularity.domain.log.identity import content_ref
from singularity.domain.memory.habits import Finish, Pitfall, Remembered, Routine, Rule
from singularity.domain.memory.workflow import Workflow
from singularity.domain.records.record import ID_LENGTH
from singularity.domain.sessions.stretch import Stretch
from singularity.domain.sharing import validation
from singularity.domain.sharing.offers import Item, WorkflowCheck
from singularity.domain.text.text_files import decode_strictly

FORMAT = 1
CONFLICT_MARKS = (b"<<<<<<<", b"=======", b">>>>>>>", b"|||||||")

Version = Annotated[int, msgspec.Meta(ge=0)]


class Observed(Struct, frozen=True):
    observation: Commit
    extractor: Version


class ObservedStretch(Struct, frozen=True):
    observation: Stretch
    extractor: Version


class Export(Struct, frozen=True, kw_only=True):
    """A stored format. Each list is a kind of line."""

    is_compact: bool = False  # it leaves the commits to git; the format's line says so
    alias: list[str] = []
    commit: list[Observed] = []
    link: list[CommitsLinked] = []
    workflow: list[Workflow] = []
    retired: list[str] = []  # workflows, which are listed too, so that they are recognised
    pitfall: list[Pitfall] = []
    finish: list[Finish] = []
    rule: list[Rule] = []
    chore: list[Routine] = []
    check: list[WorkflowCheck] = []
    line: list[Remembered] = []
    stretch: list[ObservedStretch] = []  # this and the next only when asked for: they hold prompts and output
    made: list[StretchCommitted] = []

    @property
    def items(self) -> list[Item]:
        return [*self.pitfall, *self.finish, *self.rule, *self.chore, *self.check, *self.line]

    @property
    def cited(self) -> set[str]:
        """Return the ids of the records that its workflows rest on."""
        return {record for workflow in self.workflow for record in workflow.evidence}


class _Header(Struct, frozen=True, omit_defaults=True):
    format: int
    compact: bool = False


_KINDS = {field.name: get_args(field.type)[0] for field in msgspec.structs.fields(Export) if get_args(field.type)}


def written(export: Export) -> bytes:
    lines = {msgspec.json.encode({kind: value}) for kind in _KINDS for value in getattr(export, kind)}
    header = msgspec.json.encode(_Header(FORMAT, export.is_compact))
    return b"".join(line + b"\n" for line in (header, *sorted(lines)))


def compacted(export: Export) -> Export:
    """Return the export without what an import can read from git."""
    return replace(export, is_compact=True, commit=[], link=[])


def content_of(export: Export) -> str:
    return content_ref(written(export))


def is_learned_from(export: Export, records: Set[str]) -> bool:
    """Return whether the export's workflows were learned from all these records.

    They were not if git has merged two people's forms of one workflow.
    """
    is_one_homes = len({each.id for each in export.workflow}) == len(export.workflow)
    return is_one_homes and records <= {each.observation.id[:ID_LENGTH] for each in export.commit}


def parsed(data: bytes, name: str) -> Export:
    """Parse an export, refusing the whole file if a line is wrong. After a merge, lines may repeat, in any order."""
    try:
        lines = list(_numbered(decode_strictly(data).encode()))
    except ValueError as error:
        raise SingularityError(f"{name} cannot be read: {error}. Nothing was imported.") from None
    export, has_header = Export(), False
    for number, line in sorted(lines, key=lambda each: not each[1].startswith(b'{"format"')):
        try:
            kind, value = _entry(line)
        except (ValueError, msgspec.MsgspecError) as error:
            raise SingularityError(f"{name}, line {number}: {error}. Nothing was imported.") from None
        if kind == "format":
            export = replace(export, is_compact=export.is_compact or value.compact)
        else:
            getattr(export, kind).append(value)
        has_header |= kind == "format"
    if not (has_header and export.alias):
        raise SingularityError(
            f"{name} is no export: it lacks its format or alias lines. `singularity export` writes one."
        )
    return export


def _numbered(data: bytes) -> Iterator[tuple[int, bytes]]:
    return ((number, line.strip()) for number, line in enumerate(data.split(b"\n"), 1) if line.strip())


def _entry(line: bytes) -> tuple[str, Any]:
    if line.startswith(CONFLICT_MARKS):
        raise ValueError("a merge conflict is unresolved (keeping both sides is safe)")
    if len(line) > MOST_IMPORT_LINE_BYTES:
        raise ValueError(f"it is longer than {megabytes(MOST_IMPORT_LINE_BYTES)}")
    if nests_too_deeply(line):
        raise ValueError(f"it nests more than {MOST_NESTING} deep")
    entry = msgspec.json.decode(line, type=dict[str, msgspec.Raw])
    if "format" in entry:
        if (version := msgspec.json.decode(entry["format"], type=int)) != FORMAT:
            raise ValueError(f"format {version} needs a newer Singularity")
        return "format", msgspec.json.decode(line, type=_Header)
    if len(entry) != 1 or not entry.keys() <= _KINDS.keys():
        raise ValueError("it is no line of an export")
    ((kind, raw),) = entry.items()
    value = msgspec.json.decode(raw, type=_KINDS[kind])
    if problem := _problem_with(value):
        raise ValueError(f"this {kind} is not valid: {problem}")
    return kind, value


def _problem_with(value: object) -> str:
    match value:
        case Observed():
            return validation.problem_with_commit(value.observation)
        case ObservedStretch():
            return validation.problem_with_stretch(value.observation)
        case CommitsLinked() | StretchCommitted():
            return validation.problem_with_event(value)
        case Workflow():
            return validation.problem_with_workflow(value)
        case _:
            return ""
