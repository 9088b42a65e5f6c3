"""Bringing a work tree's skills up to date with memory, or finding out whether they are."""

from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from singularity.adapters.git.checkout import Checkout
from singularity.adapters.git.process import lines
from singularity.adapters.git.tree import GitTree
from singularity.adapters.home.home import Home
from singularity.adapters.hooks.skills import skills_in
from singularity.adapters.skill_writer import carry_out, note_given, skills_given
from singularity.cli.locating import checkout_at
from singularity.cli.progress import Progress
from singularity.cli.services.recall import opened_recall_file
from singularity.cli.services.subject import open_subject
from singularity.domain.base.errors import NOTHING_LEARNED, SingularityError
from singularity.domain.gate.matching import ids_in
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.skills.named_places import gone_places
from singularity.domain.skills.plan import SkillFile, plan
from singularity.domain.skills.selection import LeftOut, skills_of
from singularity.domain.text.path_sets import SortedPaths


class Skills(NamedTuple):
    files: list[SkillFile]
    left_out: list[LeftOut]
    has_memory: bool
    ignored: list[str]  # the files that git would not commit


class _WorkTree(GitTree):
    @cached_property
    def paths(self) -> SortedPaths:
        """Return the tracked files, without those that are deleted and not yet staged."""
        return SortedPaths(list({*self._ask("ls-files", "-z")} - {*self._ask("ls-files", "-z", "--deleted")}))


def update_skills(home: Path | None, repo: Path | None, progress: Progress, *, check: bool) -> Skills:
    """Write memory's skills, or with `check` only tell what that would do. A check needs no memory."""
    checkout = checkout_at(repo)
    tree, present = _WorkTree(checkout.root), skills_in(checkout.root)
    gone_from = partial(gone_places, tree=tree)
    with opened_recall_file(home, checkout, None, progress) as section_file:
        if section_file is None:
            if not check:
                raise SingularityError(NOTHING_LEARNED)
            return Skills(plan([], present, (), gone_from), [], has_memory=False, ignored=[])
        with open_subject(home, repo, progress) as subject:
            memory, records, name = subject.as_of(None).memory, subject.records(), subject.id
            retired = ids_in(subject.memory()) - ids_in(memory)
        skills, left_out = skills_of(memory, records, RecallFile(section_file, tree), tree, present)
    files = plan(skills, present, retired | skills_given(Home(home), name), gone_from)
    if not check:
        carry_out(checkout.root, files)
        note_given(Home(home), name, files)
    return Skills(files, left_out, has_memory=True, ignored=_ignored(checkout, files))


def _ignored(checkout: Checkout, files: list[SkillFile]) -> list[str]:
    paths = [each.path for each in files if each.text]
    return (
        lines(checkout.root, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--", *paths)
        if paths
        else []
    )
