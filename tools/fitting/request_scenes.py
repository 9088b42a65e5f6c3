"""Requests with their answers, and the memory that they are put to.

Commits hold no text in people's own words, so `requests/` has model-written and model-labelled requests for each
source's pinned tree. The subjects and bodies of its latest commits are added, labelled by what they changed.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from fitting.scenes import evidence_from, observed
from fitting.sources import Source
from singularity.adapters.git.backtest_truth import answer_of
from singularity.adapters.git.contents import files_at, texts_of
from singularity.adapters.git.history import open_objects
from singularity.cli.backtest.past import ObservedPast
from singularity.domain.evaluation.backtest.tasks import MOST_FILES_IF_CHOSEN, PastTask, branches_of, past_tasks
from singularity.domain.families.survey import survey
from singularity.domain.records.evidence import Evidence

FOLDER = Path(__file__).parent / "requests"
HISTORY = 2000  # commits of the main line, as many as `learn` reads
LATEST_TASKS = 120  # commits, which are put to the memory from before them


class Request(msgspec.Struct, frozen=True):
    """A task. "add" asks for a member with a file, "entry" for one without, and "extend" for more in a member."""

    kind: Literal["add", "entry", "extend", "fix", "report", "other", "commit"]
    text: str
    file: str = ""  # that it edits; for "add", that of an existing sibling
    like: str = ""  # for "entry", an existing sibling; for a fault, the definition that has it
    name: str = ""  # of the new member, as the text has it
    body: str = ""  # these three are a commit's
    edited: frozenset[str] = frozenset()
    created: frozenset[str] = frozenset()


class RequestScene(NamedTuple):
    commit: str
    evidence: Evidence
    requests: Sequence[Request]


def request_scenes(source: Source, root: str) -> list[RequestScene]:
    """Return a scene for the source's latest commits, and one for its written requests."""
    with observed(source, root) as past:
        mainline = past.mainline[-HISTORY:]
        commits = past.commits(mainline)

        def scene(known: Sequence[str], requests: Sequence[Request]) -> RequestScene:
            evidence = evidence_from(past, {*known, *branches_of(known, commits)}, ())
            seen = survey(files_at(root, known[-1]), partial(texts_of, root))
            return RequestScene(known[-1], evidence._replace(survey=seen), requests)

        tasks = past_tasks(mainline, commits, MOST_FILES_IF_CHOSEN)
        tasks = tasks[max(len(tasks) - LATEST_TASKS, len(tasks) // 2) :]
        return [
            scene(mainline[: tasks[0].known], list(_as_requests(past, tasks))),
            scene(mainline, written_requests(source)),
        ]


def written_requests(source: Source) -> list[Request]:
    file = FOLDER / f"{source.name.partition('/')[2]}.jsonl"
    return msgspec.json.Decoder(Request).decode_lines(file.read_bytes())


def _as_requests(past: ObservedPast, tasks: Sequence[PastTask]) -> Iterator[Request]:
    with closing(open_objects(past.checkout)) as objects:
        for commit, _ in tasks:
            edits, created, _ = answer_of(objects, commit.id)
            yield Request("commit", commit.subject, body=commit.body, edited=frozenset(edits), created=created)
