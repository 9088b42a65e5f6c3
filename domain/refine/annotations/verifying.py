"""From a model's answer to an annotation: only what the record and the repository bear out."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from singularity.domain.llm.claims import DroppedClaims, own_words, vocabulary
from singularity.domain.llm.port import Answer
from singularity.domain.llm.refusing import require
from singularity.domain.memory.annotation import AnnotatedStep, Annotation, Landmark
from singularity.domain.records.record import Record
from singularity.domain.refine.annotations.asking import passed_commands
from singularity.domain.refine.annotations.lessons import verified_lesson
from singularity.domain.sessions.safety import can_be_run_again, from_the_top, refused_in
from singularity.domain.sessions.stretch import Stretch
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
