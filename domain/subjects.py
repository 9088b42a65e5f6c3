"""How a repository is recognised. Its folder's name says nothing: its root commit and its remote do.

Aliases are digests, so that the log holds no address and no password that was part of one.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from singularity.domain.identity import Ref, digest

_ADDRESS = re.compile(
    r"(?:[a-z+]+://)?(?:[^/]*@)?(?P<host>[^/:]{2,})(?::\d+(?=/))?[:/]+(?P<path>.+?)(?:\.git)?/*$", re.I
)


class Signs(NamedTuple):
    """What one clone is recognised by. A stored format: a field may be added at the end, with a default."""

    roots: Sequence[str]  # aliases; a shallow clone's own is false, and comes last
    remotes: Sequence[str] = ()  # aliases that name the project even without a root in common
    marks: Sequence[str] = ()  # all the aliases of its remotes that it gives to its subject
    links: Sequence[str] = ()  # the marks that its relatives have
    former: Sequence[str] = ()  # marks that it once had
    clone: str = ""  # stays the same when the folder is renamed or its remotes change
    sources: Sequence[str] = ()  # the clones on this machine that it has as remotes
    name: Ref = ""  # of its folder
    head: str = ""  # a commit

    @property
    def aliases(self) -> list[str]:
        return [*self.roots, *self.marks]


def root_alias(commit: str) -> str:
    return digest("root", commit)


def remote_alias(url: str) -> str | None:
    """The same for ssh and https. None for a folder, which another repository may take tomorrow."""
    found = None if is_folder(url) else _ADDRESS.match(url)
    return digest("remote", found["host"].lower(), found["path"].lower()) if found else None


def is_folder(url: str) -> bool:
    return url.startswith(("file://", "/", ".", "~")) or ":" not in url[2:]


def subject_among(aliases: Iterable[str], known: Mapping[str, str]) -> str | None:
    """`aliases` come surest first."""
    return next((known[alias] for alias in aliases if alias in known), None)


def new_subject(surest_alias: str) -> str:
    """Derived from the alias, so that two machines that meet one repository agree on its id."""
    return digest("subject", surest_alias)
