"""Worker processes that read a whole tree in a first round, on cores that would be idle while the ranking is fitted.

Like an observer, they never touch the home and only save time: what one fails to deliver, the learner makes itself.
"""

import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Literal

import msgspec

from singularity.adapters.git.contents import files_at, texts_of
from singularity.adapters.git.workers import worker
from singularity.domain.families.survey import survey
from singularity.domain.leads.lexicon_writer import lexicon_file
from singularity.domain.memory.survey import Survey


def lexicon_draft(root: str, commit: str, touched: Collection[str]) -> bytes:
    """Return a lexicon that names no commit, so that the learner goes on from it as from any earlier one."""
    return lexicon_file("", files_at(root, commit), touched, partial(texts_of, root), None)


def survey_at(root: str, commit: str, barred: Collection[str]) -> Survey | None:
    """Return the families of a commit's tree without the `barred` files, or None if no file is left."""
    files = [file for file in files_at(root, commit) if file.path not in barred]
    return survey(files, partial(texts_of, root)) if files else None


@contextmanager
def working_on(
    job: Literal["lexicon", "survey"], root: str, commit: str, paths: Collection[str]
) -> Iterator[Callable[[], bytes]]:
    """Start a worker, and yield a function that waits for its result. That is empty if the worker failed."""
    with worker(__name__, job, root, commit) as process:
        assert process.stdin

        def result() -> bytes:
            assert process.stdout
            return data if (data := process.stdout.read()) and process.wait() == 0 else b""

        with suppress(OSError), process.stdin:
            process.stdin.write(msgspec.json.encode(list(paths)))
        yield result


def _serve(job: str, root: str, commit: str) -> bytes:
    paths = msgspec.json.decode(sys.stdin.buffer.read(), type=set[str])
    if job == "lexicon":
        return lexicon_draft(root, commit, paths)
    return msgspec.json.encode(survey_at(root, commit, paths))


if __name__ == "__main__":
    sys.stdout.buffer.write(_serve(*sys.argv[1:]))
