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
    start, middle, kind = _parts_of(template)
    stem, _, extension = path.rpartition(".") if kind else (path, "", "")
    if not stem.startswith(start) or SAME_KIND.get(extension.lower(), extension.lower()) != kind:
        return ""
    found = middle.fullmatch(stem, len(start))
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
def _parts_of(template: str) -> tuple[str, re.Pattern[str], str]:
    """Return a template's fixed start, a pattern for what follows up to its extension, and the kind of that.

    `*` stands for any one name. Many templates share the pattern, which a hook has to compile.
    """
    stem = template.rpartition(".")[0] if "." in template.rpartition("/")[2].rstrip(".") else ""
    first, *rest = BLANK.split(stem or template)[::3]
    start = first.partition("*")[0]
    pieces = [re.escape(piece).replace(r"\*", "[^/]*") for piece in (first.removeprefix(start), *rest)]
    return start, re.compile(r"([\w-]+)".join(pieces) if rest else f"{pieces[0]}()"), kind_of(template) if stem else ""
