"""The blocks that a session used without changing them: those that it read, and the helpers that its tests call.

Only the headers of blocks that already existed come out of here, and nothing of what an edit added.
"""

import re
from collections.abc import Callable, Collection, Iterator, Set
from functools import cache, cached_property

from singularity.domain.places.labels import label
from singularity.domain.places.outline import Outline
from singularity.domain.sessions.stretch import Helper
from singularity.domain.text.file_kinds import is_code, is_in_a_suite, is_test, kind_of
from singularity.domain.text.paths import file_name, folder_of
from singularity.domain.text.redaction import redact, redact_path

MOST_BLOCKS_READ = 6  # a read that shows more was not looking for any one of them
MOST_HELPERS = 30
MOST_SUPPORT_FILES = 200  # that are searched for one test file
SHARE_A_FOLDER = frozenset({"go", "java", "kt", "cs", "swift"})  # whose files need no import to call their neighbours

_MARGIN = re.compile(r"^ *\d+[→\t]", re.MULTILINE)
_CALLED = re.compile(r"\b([A-Za-z_]\w{2,80})[(.]")
_DECLARED = re.compile(
    r"(?:def|class|func(?: \([^)]*\))?|function|fn|fun|const|type|struct|interface|module|trait) (\w+)"
)

HelpersOf = Callable[[str, Set[str]], list[Helper]]  # given a test file, and the names that were called in it


def blocks_read(path: str, output: str) -> list[str]:
    """Return the top-level declarations in a read's output, or none if there are more than `MOST_BLOCKS_READ`."""
    lines = _MARGIN.sub("", output).split("\n") if is_code(path) else []
    headers = [header for line in lines if line[:1].isalpha() and _DECLARED.match(header := label(line))]
    return list(map(redact, headers)) if len(headers) <= MOST_BLOCKS_READ else []


def no_helpers(_test: str, _names: Set[str]) -> list[Helper]:
    return []


class Calls:
    """The names that a stretch's edits of tests called. They are held only until it ends."""

    def __init__(self) -> None:
        self._called: dict[str, set[str]] = {}
        self._own: set[str] = set()  # declared by the same edits, so no existing helpers

    def edited(self, path: str, old: str, new: str) -> None:
        if is_test(path):
            self._called.setdefault(path, set()).update(set(_CALLED.findall(new)).difference(_CALLED.findall(old)))
            self._own.update(set(_DECLARED.findall(new)).difference(_DECLARED.findall(old)))

    def helpers(self, helpers_of: HelpersOf) -> tuple[Helper, ...]:
        found = (helper for path, names in self._called.items() for helper in helpers_of(path, names - self._own))
        return tuple(dict.fromkeys(found))[:MOST_HELPERS]


class HelperFinder:
    """A `HelpersOf` that finds test helpers in a tree. It reads the tree only when first asked."""

    def __init__(self, paths: Callable[[], Collection[str]], text: Callable[[str], str | None]) -> None:
        self._paths, self._text = paths, text
        self._declared_in = cache(lambda path: dict(_declarations(Outline(path, text(path) or ""))))

    def __call__(self, test: str, names: Set[str]) -> list[Helper]:
        """Return, for each name, the nearest declaration that the test can reach."""
        found: dict[str, Helper] = {}
        for path in self._within_reach(test) if names else ():
            for name, block in self._declared_in(path).items():
                if name in names:
                    found.setdefault(name, Helper(path=redact_path(path), block=redact(block)))
        return list(dict.fromkeys(found.values()))

    @cached_property
    def _tests(self) -> list[str]:
        return sorted(filter(is_test, self._paths()))

    def _within_reach(self, test: str) -> list[str]:
        text, kind = self._text(test) or "", kind_of(test)
        imported = set(re.findall(r"[\w-]+", " ".join(re.findall(r"(?m)^.*(?:import|require|from|use|\"$).*", text))))

        def is_reached(path: str) -> bool:
            if kind in SHARE_A_FOLDER:
                return folder_of(path) == folder_of(test) or (
                    folder_of(path).rpartition("/")[2] in imported and not is_in_a_suite(path)
                )
            return not imported.isdisjoint((file_name(path), path.rpartition("/")[2].partition(".")[0]))

        others = [path for path in self._tests if path != test and kind_of(path) == kind and is_reached(path)]
        return [test, *others[:MOST_SUPPORT_FILES]]


def _declarations(outline: Outline) -> Iterator[tuple[str, str]]:
    """Yield the name and header of each top-level block."""
    for at, line in enumerate(outline.lines):
        if line[:1].isalpha() and (found := _DECLARED.match(label(line))) and outline.end_of(at, beyond=at) > at:
            yield found[1], label(line)
