"""The files that a family's members have for themselves."""

import re
from collections.abc import Iterable
from functools import lru_cache

from singularity.domain.text.file_kinds import SAME_KIND, kind_of
from singularity.domain.text.member_names import key_of
from singularity.domain.text.path_sets import paths_beginning
from singularity.domain.text.paths import fixed_folder
from singularity.domain.text.spelling import BLANK

# Files with these names serve the members beside them.
NO_MEMBERS = frozenset({"index", "mod", "main", "lib", "init", "readme", "utils", "util", "helpers", "common", "base"})


def name_in(template: str, path: str) -> str:
    """Return what the path has in the place of the template's blank, or "" if it does not fit."""
    found = _pattern(template).fullmatch(path)
    if not found or any(key_of(again) != key_of(found[1]) for again in found.groups()[1:]):
        return ""
    return found[1]


def paths_by_key(template: str, paths: Iterable[str]) -> dict[str, str]:
    """Return the files that fit a template, by the keys of their names."""
    named = ((name_in(template, path), path) for path in sorted(paths_beginning(fixed_folder(template), paths)))
    return {key_of(name): path for name, path in named if name}


def affixes_of(template: str) -> tuple[str, str]:
    """Return the keys of what stands before and after the blank in a file's name: "is" and "" for `is{Name}.js`."""
    before, *rest = BLANK.split(template.rpartition("/")[2].partition(".")[0])
    return (key_of(before), key_of(rest[-1])) if rest else ("", "")


@lru_cache(maxsize=1024)
def _pattern(template: str) -> re.Pattern[str]:
    """Return the template as a pattern in which `*` stands for any one name, and `.ts` for `.tsx` too."""
    kind = kind_of(template)
    stem = template.rpartition(".")[0] if "." in template.rpartition("/")[2] else ""
    extensions = "|".join([re.escape(kind), *(other for other, same in SAME_KIND.items() if same == kind)])
    first, *rest = (re.escape(piece).replace(r"\*", "[^/]*") for piece in BLANK.split(stem or template)[::3])
    named = r"([\w-]+)".join([first, *rest]) if rest else f"{first}()"
    return re.compile(rf"{named}\.(?i:{extensions})" if stem else named)
