"""Requests with their answers, and the memory that they are put to.

Commits hold no text in people's own words, so `requests/` has model-written requests for each source. Some are for its
pinned tree, and model-labelled. The others retell its latest commits. Those, the commits' own messages, and the prompts
of real sessions are labelled by what was changed.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from fitting.scenes import Question, Scene, evidence_from, observed
from fitting.sources import Source
from singularity.adapters.git.backtest_truth import answer_of
from singularity.adapters.git.contents import files_at, texts_of
from singularity.adapters.git.history import open_objects
from singularity.adapters.git.tree import GitTree
from singularity.cli.backtest.past import ObservedPast
from singularity.domain.evaluation.backtest.tasks import MOST_FILES_IF_CHOSEN, PastTask, branches_of, past_tasks
from singularity.domain.families.survey import survey
from singularity.domain.records.evidence import Evidence

FOLDER = Path(__file__).parent / "requests"
HISTORY = 2000  # commits of the main line, as many as `learn` reads
LATEST_TASKS = 120  # commits, which are put to the memory from before them
SCENES_JOINED = 4  # of sessions; their prompts are put to the memory of the first
SHORT_ID = 10  # digits


class Request(msgspec.Struct, frozen=True):
    """A task. "add" asks for a member with a file, "entry" for one without, and "extend" for more in a member.

    Of a "commit" and of a prompt that was "done", only the changed files are known.
    """

    kind: Literal["add", "entry", "extend", "fix", "report", "other", "commit", "done"]
    text: str
    file: str = ""  # that it edits; for "add", that of an existing sibling
    like: str = ""  # for "entry", an existing sibling; for a fault, the definition that has it
    name: str = ""  # of the new member, as the text has it
    commit: str = ""  # the start of its id, for a prompt that retells one
    body: str = ""  # of a commit's message
    base: str = ""  # the commit that the work began on
    edited: frozenset[str] = frozenset()
    created: frozenset[str] = frozenset()
    question: Question | None = None  # for a session's prompt


class RequestScene(NamedTuple):
    commit: str
    evidence: Evidence
    requests: Sequence[Request]


def request_scenes(source: Source, root: str) -> list[RequestScene]:
    """Return a scene for the source's latest commits, and one for its written requests."""
    with observed(source, root) as past:
        mainline = past.mainline[-HISTORY:]
        commits = past.commits(mainline)
        written = written_requests(source)

        def scene(known: Sequence[str], requests: Sequence[Request]) -> RequestScene:
            evidence = evidence_from(past, {*known, *branches_of(known, commits)}, ())
            return _surveyed(root, known[-1], evidence, requests)

        tasks = past_tasks(mainline, commits, MOST_FILES_IF_CHOSEN)
        tasks = tasks[max(len(tasks) - LATEST_TASKS, len(tasks) // 2) :]
        return [
            scene(mainline[: tasks[0].known], list(_as_requests(past, tasks, written))),
            scene(mainline, [each for each in written if not each.commit]),
        ]


def session_scenes(scenes: Sequence[Scene], root: str) -> Iterator[RequestScene]:
    """Yield the prompts of real sessions. Few of them ask for anything new, and many sound as if they did."""
    for at in range(0, len(scenes), SCENES_JOINED):
        requests = []
        for question in (each for scene in scenes[at : at + SCENES_JOINED] for each in scene.questions):
            created = question.written - GitTree(root, question.base).paths
            done = partial(Request, base=question.base, edited=question.written - created, created=created)
            requests.append(done("done", question.text, question=question))
        yield _surveyed(root, scenes[at].evidence.last_commit, scenes[at].evidence, requests)


def _surveyed(root: str, commit: str, evidence: Evidence, requests: Sequence[Request]) -> RequestScene:
    seen = survey(files_at(root, commit), partial(texts_of, root))
    return RequestScene(commit, evidence._replace(survey=seen), requests)


def written_requests(source: Source) -> list[Request]:
    file = FOLDER / f"{source.name.partition('/')[2]}.jsonl"
    return msgspec.json.Decoder(Request).decode_lines(file.read_bytes())


def _as_requests(past: ObservedPast, tasks: Sequence[PastTask], written: Sequence[Request]) -> Iterator[Request]:
    retold = {each.commit: each.text for each in written if each.commit}
    with closing(open_objects(past.checkout)) as objects:
        for commit, _ in tasks:
            edits, created, _ = answer_of(objects, commit.id)
            done = partial(Request, base=commit.parents[0], edited=frozenset(edits), created=created)
            yield done("commit", commit.subject, body=commit.body)
            if text := retold.get(commit.id[:SHORT_ID]):
                yield done("done", text)
