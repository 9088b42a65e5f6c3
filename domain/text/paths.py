"""What a file is called, in the words that a task would use."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache

from singularity.domain.text.path_sets import paths_beginning, paths_called
from singularity.domain.text.words import REMEMBERED, split, squash, stem

_TEST_AFFIX = re.compile(r"^(?:test|spec)[_-]|[_-](?:tests?|spec)$|(?<=[a-z])(?:Tests?|Spec)$")
_NAMELESS = frozenset({"index", "mod", "main", "lib", "__init__", "README", "page", "route"})
_WORD = re.compile(r"[\w@+./\\-]+")
MOST_NAMESAKES = 4


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def fixed_folder(template: str) -> str:
    """Return the folder above a path's first blank or star, with its slash."""
    return "".join(template.replace("*", "{").partition("{")[0].rpartition("/")[:2])


def has_a_home(template: str, paths: Iterable[str]) -> bool:
    """Return whether any file is left in the template's fixed folder."""
    return bool(paths_beginning(fixed_folder(template), paths))


@lru_cache(REMEMBERED)
def file_name(path: str) -> str:
    """Return what the file is about: `auth/index.ts`, `test_auth.py` and `auth.test.tsx` all give "auth"."""
    folder, _, base = path.rpartition("/")
    name = _TEST_AFFIX.sub("", base.lstrip(".").partition(".")[0])
    return folder.rpartition("/")[2] if name in _NAMELESS and folder else name


@lru_cache(REMEMBERED)
def name_key(path: str) -> str:
    return squash(file_name(path))


@lru_cache(REMEMBERED)
def name_terms(path: str) -> frozenset[str]:
    return frozenset(map(stem, split(file_name(path))))


def folder_terms(path: str) -> set[str]:
    return set(map(stem, split(folder_of(path))))


def paths_named(text: str, paths: Collection[str]) -> tuple[list[str], dict[str, float]]:
    """Return the files that a text names by their whole path, and those that it names by an ending, with their odds."""
    written = {word.replace("\\", "/").rstrip(".").removeprefix("./") for word in _WORD.findall(text)}
    written = {word for word in written if "." in word or "/" in word}
    bases = {word.rpartition("/")[2] for word in written}
    namesakes = sorted(paths_called(bases, paths))
    whole = set()
    partly: dict[str, float] = {}
    for word in sorted(sorted(written), key=len) if namesakes else ():
        endings = [path for path in namesakes if path.endswith(f"/{word}")]
        if within := [path for path in namesakes if f"/{word}".endswith(f"/{path}")]:
            whole.add(max(within, key=len))
        elif len(endings) <= MOST_NAMESAKES:
            partly |= dict.fromkeys(endings, 1 / max(len(endings), 1))
    meant = {path.rpartition("/")[2] for path in whole}
    return sorted(whole), {path: odds for path, odds in partly.items() if path.rpartition("/")[2] not in meant}


def matches(pattern: str, path: str) -> bool:
    """Return whether a path fits a pattern in which `*` stands for any part of one name, and `**` for any folders."""
    if "*" not in pattern:
        return pattern == path
    written = re.escape(pattern).replace(r"\*\*/", "(?:.+/)?").replace(r"\*\*", ".+").replace(r"\*", "[^/]*")
    return path.endswith(pattern.rpartition("*")[2]) and bool(re.fullmatch(written, path))


def lines_cited(text: str, path: str) -> list[int]:
    """Return the file's lines that the text cites, as in `cart.go:41`, `cart.ts(41,7)` or `"cart.py", line 41`."""
    base = path.rpartition("/")[2]
    cited = rf'(?<![\w.-]){re.escape(base)}(?::|\(|#L|", line )(\d{{1,7}})'
    return list(map(int, re.findall(cited, text))) if base in text else []
