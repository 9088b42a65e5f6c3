"""How a repository is recognised. Its folder's name says nothing: its root commit and its remote do.

Aliases are digests, so that the log holds no address and no password that was part of one.
"""

import re
from collections.abc import Iterable, Mapping

from singularity.domain.identity import digest

_ADDRESS = re.compile(
    r"(?:[a-z+]+://)?(?:[^/]*@)?(?P<host>[^/:]{2,})(?::\d+(?=/))?[:/]+(?P<path>.+?)(?:\.git)?/*$", re.I
)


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
