"""What a file is called, in the words that a task would use."""

from __future__ import annotations

import re

from singularity.domain.words import split, squash, stem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

_TEST_AFFIX = re.compile(r"^(?:test|spec)[_-]|[_-](?:tests?|spec)$|(?<=[a-z])(?:Tests?|Spec)$")
_NAMELESS = frozenset({"index", "mod", "main", "lib", "__init__", "README", "page", "route"})
_PATH = re.compile(r"(?<![\w@+./\\-])[\w@+./\\-]*\w[./\\]\w[\w@+./\\-]*")


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def file_name(path: str) -> str:
    """What the file is about: `auth/index.ts`, `test_auth.py` and `Auth.test.tsx` are all about "auth"."""
    folder, _, base = path.rpartition("/")
    name = _TEST_AFFIX.sub("", base.lstrip(".").partition(".")[0])
    return folder.rpartition("/")[2] if name in _NAMELESS and folder else name


def name_key(path: str) -> str:
    return squash(file_name(path))


def name_terms(path: str) -> set[str]:
    return set(map(stem, split(file_name(path))))


def folder_terms(path: str) -> set[str]:
    return set(map(stem, split(folder_of(path))))


def paths_named(text: str, paths: Iterable[str]) -> set[str]:
    """The files that a text gives by path, or by an ending that only one path has."""
    written = {word.replace("\\", "/").rstrip(".").removeprefix("./") for word in _PATH.findall(text)}
    bases = {word.rpartition("/")[2] for word in written}
    namesakes = [path for path in paths if path.rpartition("/")[2] in bases] if bases else []
    named = set()
    for word in written if namesakes else ():
        whole = [path for path in namesakes if f"/{word}".endswith(f"/{path}")]
        endings = [path for path in namesakes if path.endswith(f"/{word}")]
        named.update([max(whole, key=len)] if whole else endings if len(endings) == 1 else [])
    return named
