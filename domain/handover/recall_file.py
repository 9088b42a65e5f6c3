"""One version of a subject's memory, as recall reads it from the recall file."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Any

from singularity.domain.base.quick_json import as_objects, loads
from singularity.domain.base.section_file import SectionFile
from singularity.domain.handover.tree_lookup import Tree
from singularity.domain.leads.index import Index
from singularity.domain.leads.lexicon import TOOLING, Lexicon
from singularity.domain.text.paths import fixed_folder, has_a_home

if TYPE_CHECKING:
    from singularity.domain.leads.next_files import Company
    from singularity.domain.memory.ranking import Ranking
    from singularity.domain.memory.tooling import Tooling
    from singularity.domain.memory.workflow import Workflow
    from singularity.domain.notes.known_commands import KnownCommands

NO_TOOLING = b'{"packages": [], "generated": []}'
PastEdit = tuple[int, int, str, str, bool]  # task number, line, the lines above and below, last in its block


class RecallFile:
    """A version of memory, with the paths of a `tree` that may be ahead of it, behind it, or on another branch."""

    def __init__(self, section_file: SectionFile, tree: Tree) -> None:
        self._section_file, self._tree = section_file, tree
        self._edits_of = cache(partial(section_file.keyed, "edits"))

    @cached_property
    def workflows(self) -> Sequence[Workflow]:
        workflows: Sequence[Any] = self._section_file.as_objects("workflows")  # fresh, so they can be changed
        for workflow in workflows if self._renames else ():
            for part in (*workflow.steps, *workflow.blanks):
                part.path = renamed(part.path, self._renames, self._tree.paths)
            for step in workflow.steps:
                step.example = self._renames.get(step.example, step.example)
        return workflows

    @cached_property
    def ranking(self) -> Ranking:
        ranking: Ranking = self._section_file.as_objects("ranking")
        return ranking

    @cached_property
    def index(self) -> Index:
        paths, changed, lengths = self._section_file.plain("index")
        paths = [self._renames.get(path, path) for path in paths] if self._renames else paths
        return Index(paths, changed, lengths, cache(partial(self._section_file.keyed, "postings")))

    @cached_property
    def lexicon(self) -> Lexicon | None:
        """Return the lexicon, or None if it is missing or empty, or if this version has no weights for one."""
        lexicon = self._read_lexicon(self._renames) if self._renames else self._lexicon_as_learned
        return lexicon if self.ranking.in_code and lexicon and lexicon.size else None

    @cached_property
    def tooling(self) -> Tooling:
        lexicon_file = self._section_file.lexicon_file()
        tooling: Tooling = as_objects((lexicon_file.raw(TOOLING) if lexicon_file else b"") or NO_TOOLING)
        return tooling

    @cached_property
    def commands(self) -> KnownCommands:
        from singularity.domain.notes.known_commands import KnownCommands  # most prompts get no check

        habits, runs = self._section_file.as_objects("calls"), loads(self._section_file.raw("runs") or b"{}")
        return KnownCommands(self.tooling.packages, habits.finishes, habits.pitfalls, runs)

    @property
    def last_commit(self) -> str:
        return last_commit_of(self._section_file)

    @cached_property
    def precedents(self) -> Sequence[tuple[str, str, str, list[str]]]:
        """Return each precedent's record, the pattern of its member's file, that member, and its other words."""
        found: Sequence[tuple[str, str, str, list[str]]] = self._section_file.plain("precedents")
        return found

    def precedent(self, record: str) -> tuple[str, str, list[tuple[str, list[tuple[int, str, str, int]]]]]:
        """Return a precedent's commit, its subject, and its edits in each file, the member's own first."""
        commit, subject, files = self._section_file.keyed("precedent", record)
        return commit, subject, [(self._renames.get(path, path), edits) for path, edits in files]

    def latest_records(self, workflow: str) -> Sequence[str]:
        """Return the ids of a workflow's records. They are kept only beside routes, which are picked by them."""
        found: Sequence[str] = loads(self._section_file.raw("records of workflows") or b"{}").get(workflow, ())
        return found

    def commit_of(self, task: int) -> tuple[str, str] | None:
        """Return the commit and the subject of an earlier task of the index. An eval run has none."""
        found = self._section_file.keyed("commits", str(task))
        return (found[0], found[1]) if found else None

    def past_edits(self, path: str) -> Sequence[PastEdit]:
        learned_as = next((old for old, new in self._renames.items() if new == path), path)
        return self._edits_of(learned_as) or ()

    def snapshots_of(self, path: str) -> Sequence[tuple[str, int, int]]:
        return self._section_file.keyed("snapshots", path) or ()

    def company_of(self, path: str) -> Company | None:
        found: Company | None = self._section_file.keyed("company", path)
        return found

    def new_path_of(self, path: str) -> str:
        """Return where a file went that is no longer at this path, or ""."""
        moved: str = self._section_file.keyed("moved", path) or path
        return self._renames.get(moved, "" if moved == path else moved)

    @cached_property
    def _renames(self) -> Mapping[str, str]:
        """Return the renames that lead from memory's paths to the tree's.

        Git is asked only if a file of memory's last commit is missing, since it cannot follow a file that came later.
        """
        lexicon, on_branches = self._lexicon_as_learned, self._section_file.raw("unmerged renames")
        since = self._tree.renamed_since(self.last_commit) if lexicon and lexicon.has_lost_files else {}
        return {**followed(loads(on_branches or b"[]"), self._tree.paths), **since}

    @cached_property
    def _lexicon_as_learned(self) -> Lexicon | None:
        return self._read_lexicon({})

    def _read_lexicon(self, renames: Mapping[str, str]) -> Lexicon | None:
        if not (lexicon_file := self._section_file.lexicon_file()):
            return None
        return Lexicon(lexicon_file, self._tree.paths, renames, self._tree.supplement_to(lexicon_file))


def last_commit_of(section_file: SectionFile) -> str:
    """Return the commit up to which a recall file knows the moves. Later ones have to be searched for."""
    return str(section_file.plain("about")["last_commit"])


def followed(renames: Sequence[Sequence[str]], paths: Collection[str]) -> dict[str, str]:
    """Return the new path of each renamed file that the tree has only under its new name.

    `renames` are oldest first.
    """
    found: dict[str, str] = {}
    for old, new in reversed(renames):
        if old not in paths and (new in paths or new in found):
            found[old] = found.get(new, new)
    return found


def renamed(template: str, renames: Mapping[str, str], paths: Collection[str]) -> str:
    """Return a step's path after the renames. One with a blank follows its folder, once nothing is left there."""
    if template in renames or not ("{" in template or "*" in template) or has_a_home(template, paths):
        return renames.get(template, template)
    folder = fixed_folder(template)
    moved = ((old.removeprefix(folder), new) for old, new in renames.items() if old.startswith(folder))
    homes = Counter(new.removesuffix(rest) for rest, new in moved if f"/{new}".endswith(f"/{rest}"))
    return homes.most_common(1)[0][0] + template.removeprefix(folder) if homes else template
