"""From a model's answer to an annotation: only what the record and the repository bear out."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from singularity.domain.habits import lessons
from singularity.domain.habits.tuning import SHORTEST_ERROR
from singularity.domain.llm.claims import DroppedClaims, own_words, vocabulary
from singularity.domain.llm.port import Answer
from singularity.domain.llm.replies import require
from singularity.domain.memory.annotation import AnnotatedLesson, AnnotatedStep, Annotation, Landmark
from singularity.domain.memory.habits import Trigger
from singularity.domain.records.record import Record
from singularity.domain.refine.annotations.asking import detours_of, passed_commands
from singularity.domain.sessions.differences import Fix
from singularity.domain.sessions.safety import can_be_run_again, from_the_top, refused_in
from singularity.domain.sessions.stretch import Command, Detour, Stretch
from singularity.domain.text.file_kinds import kind_of
from singularity.domain.text.paths import file_name
from singularity.domain.text.redaction import redact

MOST_CLAIMS = 30  # of each sort
IDENTIFIER = re.compile(r"[\w$][\w$.:-]{1,79}")

TextOf = Callable[[str], str | None]  # a tracked file's text at the record's commit


def verified(answer: Answer, record: Record, stretches: Sequence[Stretch], text_of: TextOf) -> Annotation:
    """Return the annotation made of the answer's claims that hold.

    `stretches` are all of the subject's: a trigger must not fire on what worked in any of them.
    """
    dropped_claims, known, refused = DroppedClaims(), words_of_record(record), _refused(stretches)
    kind, steps, landmarks, lessons = "", [], [], []
    with dropped_claims.trying("kind", answer["kind"]):
        kind = own_words(answer["kind"], known).lower()
    for claim in answer["steps"][:MOST_CLAIMS]:
        with dropped_claims.trying("step", claim["name"]):
            steps.append(_step(claim, record, known, refused, dropped_claims))
    for claim in answer["landmarks"][:MOST_CLAIMS]:
        with dropped_claims.trying("landmark", f"{claim['name']} in {claim['path']}"):
            landmarks.append(_landmark(claim["path"], claim["name"], text_of))
    for claim in answer["lessons"][:MOST_CLAIMS]:
        with dropped_claims.trying("lesson", f"{claim['command'] or claim['old']}: {claim['error']}"):
            lessons.append(verified_lesson(claim, record, stretches, refused))
    return Annotation(
        kind=kind,
        steps=tuple(dict.fromkeys(steps)),
        landmarks=tuple(dict.fromkeys(landmarks)),
        lessons=tuple(dict.fromkeys(lessons)),
        dropped=dropped_claims.dropped,
    )


def words_of_record(record: Record) -> set[str]:
    blocks = (block for file in record.files for edit in file.edits for block in edit.blocks)
    return vocabulary([record.task, *(ask.text for ask in record.asks), *record.paths, *blocks])


def _refused(stretches: Sequence[Stretch]) -> set[str]:
    """Return the refused commands, both as they were run and as a model is shown them, with their folder."""
    refused = refused_in(stretches)
    commands = (command for stretch in stretches for command in stretch.commands)
    return refused | {from_the_top(command) for command in commands if command.text in refused}


def _step(
    claim: dict[str, Any], record: Record, known: set[str], refused: set[str], dropped_claims: DroppedClaims
) -> AnnotatedStep:
    files = []
    for path in list(dict.fromkeys(claim["files"]))[:MOST_CLAIMS]:
        with dropped_claims.trying("file", path):
            require(path in record.paths or path in record.generated, "the change did not touch it")
            files.append(path)
    require(files, "it has none of the change's files")
    name, check = f"Change {file_name(files[0])}", ""
    with dropped_claims.trying("name", claim["name"]):
        name = own_words(claim["name"], known)
    if command := claim["check"].strip():
        with dropped_claims.trying("check", command):
            require(command in passed_commands(record), "no such command passed in the session")
            require(can_be_run_again(command) and command not in refused, "it is not fit to be offered")
            check = command
    return AnnotatedStep(name=name, need=claim["need"], files=tuple(files), check=check)


def _landmark(path: str, name: str, text_of: TextOf) -> Landmark:
    require(IDENTIFIER.fullmatch(name) and redact(name) == name, "it is no identifier")
    text = text_of(path)
    require(text is not None, "there is no such file at that commit")
    found = re.search(rf"(?<!\w){re.escape(name)}(?!\w)", redact(text or ""))
    require(found, "the file does not have it at that commit")
    return Landmark(path=path, name=name)


def verified_lesson(
    claim: dict[str, Any], record: Record, stretches: Sequence[Stretch], refused: set[str]
) -> AnnotatedLesson:
    """Return the claimed lesson if the detour shows its trigger and its fix, and it has no false alarms."""
    detours = detours_of(record)
    require(1 <= claim["detour"] <= len(detours), "there is no such detour")
    session, detour = detours[claim["detour"] - 1]
    error, command = claim["error"].strip(), " ".join(claim["command"].split())
    require(error in detour.error, "its error is not in the transcript")
    require(len(error) >= SHORTEST_ERROR and detour.error != detour.tally, "its error would fit other failures")
    fix = _fix(claim, detour)
    if fix.how == "edit":
        trigger = Trigger(errors=(error,), edit=fix.old, kind=kind_of(detour.edited[-1]))
    else:
        lesson = lessons.Lesson(fix, command)
        require(command and lessons.repeats(lesson, detour.failed), "its command is not the one that failed")
        is_wanted = refused.isdisjoint((detour.passed.text, fix.new))
        require(is_wanted and lessons.may_be_offered(fix, detour), "its fix is not fit to be offered")
        require(not _fires_on_what_worked(lesson, stretches), "its trigger fires on commands that worked")
        trigger = Trigger(command=command, errors=(error,))
    return AnnotatedLesson(session=session, trigger=trigger, error=detour.error, fix=fix, tokens=detour.tokens)


def _fix(claim: dict[str, Any], detour: Detour) -> Fix:
    """Verify the claimed fix, and return it with only the fields that its kind uses, so no unchecked text is kept."""
    how, old, new = claim["how"], claim["old"].strip(), claim["new"].strip()
    require(
        how == "edit" or not detour.edited, "files were edited on the way, so the command may not have been at fault"
    )
    failed, passed = f" {detour.failed.text} ", f" {detour.passed.text} "
    went = old and f" {old} " in failed and f" {old} " not in passed
    came = new and f" {new} " in passed and f" {new} " not in failed
    holds = {
        "drop": went,
        "add": came,
        "replace": went and came,
        "prefix": came and passed.startswith(f" {new} "),
        "unprefix": went and failed.startswith(f" {old} "),
        "folder": old != new and (old, new) == (detour.failed.folder, detour.passed.folder),
        "first": new in map(from_the_top, detour.between),
        "edit": old and old == detour.culprit and detour.edited and detour.cause != "test",
    }
    require(holds[how], "its fix is not what the session did")
    return Fix(
        how=how,
        old="" if how in ("add", "prefix", "first") else old,
        new="" if how in ("drop", "unprefix", "edit") else new,
    )


def _fires_on_what_worked(lesson: lessons.Lesson, stretches: Sequence[Stretch]) -> bool:
    by_session: dict[str, list[Command]] = {}
    for stretch in stretches:
        by_session.setdefault(stretch.session, []).extend(stretch.commands)
    return any(lessons.false_alarms(lesson, commands) for commands in by_session.values())
