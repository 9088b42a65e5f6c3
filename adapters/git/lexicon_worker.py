"""A worker process that drafts the first lexicon, on a core that would be idle while the ranking is fitted.

Like an observer, it never touches the home and only saves time. The draft names no commit, so the learner goes on from
it as from any earlier lexicon.
"""

import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from functools import partial

import msgspec

from singularity.adapters.git.contents import files_at, texts_of
from singularity.adapters.git.parallel import worker
from singularity.domain.leads.lexicon_writer import lexicon_file


@contextmanager
def drafting(root: str, commit: str, touched: Collection[str]) -> Iterator[Callable[[], bytes]]:
    """Start the worker, and yield a function that waits for its draft. The draft is empty if the worker failed."""
    with worker(__name__, root, commit) as process:
        assert process.stdin

        def draft() -> bytes:
            assert process.stdout
            return data if (data := process.stdout.read()) and process.wait() == 0 else b""

        with suppress(OSError), process.stdin:
            process.stdin.write(msgspec.json.encode(list(touched)))
        yield draft


def _serve(root: str, commit: str) -> None:
    touched = msgspec.json.decode(sys.stdin.buffer.read(), type=set[str])
    sys.stdout.buffer.write(lexicon_file("", files_at(root, commit), touched, partial(texts_of, root), None))


if __name__ == "__main__":
    _serve(*sys.argv[1:])
