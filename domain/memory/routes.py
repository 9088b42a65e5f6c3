"""The graph of routes. These are stored formats: a field may be added with a default, and no more.

Hooks read them as plain namespaces, so they have no methods, dicts or sets.
"""

from msgspec import Struct

from singularity.domain.memory.habits import Pitfall


class Anchor(Struct, frozen=True):
    """The existing lines that an earlier run edited between."""

    above: str
    below: str
    line: int


class Site(Struct, frozen=True, kw_only=True):
    """Where a step happens in this subject."""

    path: str
    blocks: tuple[tuple[str, ...], ...] = ()  # the chains that runs kept editing
    anchors: tuple[Anchor, ...] = ()  # of the latest run
    landmarks: tuple[str, ...] = ()


class RouteStep(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    required: bool
    condition: str = ""  # in words, for an optional step
    word: str = ""  # a task that has it takes this optional step
    files: tuple[str, ...] = ()  # with `*` for what differs from run to run
    sites: tuple[Site, ...] = ()
    example: str = ""  # the latest file that it created
    check: str = ""
    evidence: tuple[str, ...]  # the records that needed it


class Kind(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    words: tuple[tuple[str, float], ...]  # stems, with weights that add up to 1
    unless: tuple[str, ...] = ()  # stems of tasks that had its words and were of another kind
    examples: tuple[str, ...]  # of its tasks
    steps: tuple[RouteStep, ...]  # in working order
    warnings: tuple[str, ...] = ()  # the ids of those that struck in its runs
    evidence: tuple[str, ...]  # records, oldest first


class Routes(Struct, frozen=True, kw_only=True):
    kinds: tuple[Kind, ...] = ()
    warnings: tuple[Pitfall, ...] = ()
