"""The files that others write than the author of a change: translations and changelogs."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable

from singularity.domain.text.file_kinds import is_in_a_suite

FEWEST_LANGUAGES = 2  # widely spoken ones among the versions of a file, for them to be translations

# `de`, `pt-BR` or `zh_Hans` as a whole part of a path. Three letters are too often a word, unless they name a file.
_LANGUAGE = r"(?<![^/._-])(?:[a-z]{2,3}[-_][A-Z][A-Za-z]{1,3}|[a-z]{2}|[a-z]{3}(?=\.\w+$))(?=[/.])"
_WIDELY_SPOKEN = frozenset({"de", "es", "fr", "it", "ja", "ko", "pt", "ru", "zh"})
_ENGLISH = frozenset({"en", "en-US", "en_US"})
_CHANGELOG = r"(?i)(?:^|/)(?:change(?:log|s)|history|news|rel(?:ease)?[-_]?notes)(?:\.(?:md|rst|txt)$|/|$)"


def is_changelog(path: str) -> bool:
    return bool(re.search(_CHANGELOG, path))


def written_for_the_change(paths: Iterable[str], tree: Collection[str]) -> list[str]:
    """Return the paths that are no test, changelog or translation. `tree` holds all files."""
    kept = [path for path in paths if not (is_in_a_suite(path) or is_changelog(path) or path.endswith(".snap"))]
    endings = tuple({path[found.end() :] for path in kept for found in re.finditer(_LANGUAGE, path)})
    translations = translations_among(path for path in tree if path.endswith(endings)) if endings else ()
    return [path for path in kept if path not in translations]


def translations_among(paths: Iterable[str]) -> set[str]:
    """Return the files that stand beside others of the same name in several languages, but for the English one."""
    versions: dict[str, dict[str, str]] = defaultdict(dict)
    for path in paths:
        for found in re.finditer(_LANGUAGE, path):
            versions[f"{path[: found.start()]}*{path[found.end() :]}"][found[0]] = path
    groups = (each for each in versions.values() if _are_languages(each))
    return {path for group in groups for language, path in group.items() if language not in _ENGLISH}


def _are_languages(names: Iterable[str]) -> bool:
    """Tell `de`, `fr` and `ja` from other short names, such as `go`, `hg` and `os`."""
    return len(_WIDELY_SPOKEN.intersection(re.split("[-_]", name)[0] for name in names)) >= FEWEST_LANGUAGES
