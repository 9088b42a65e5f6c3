"""Where the tests go, when a prompt asks for tests of what the session has edited."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import TYPE_CHECKING

from singularity.domain.base.keys import file_key
from singularity.domain.handover import rendering
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.handover.size_limit import Part, Section
from singularity.domain.handover.tuning import AN_ASIDE
from singularity.domain.review.change import ChangedFile
from singularity.domain.review.test_files import tests_for
from singularity.domain.text.file_kinds import INLINE_TESTS, PROGRAMS, is_test, kind_of

if TYPE_CHECKING:
    from singularity.domain.live.surroundings import PromptSurroundings

MOST_FILES = 4  # the latest that were edited


def wanted_tests(edited: Sequence[str], said: Container[str], context: PromptSurroundings) -> list[Section]:
    """Return the likeliest test file of each file that was `edited`, but for those that the agent has come upon."""
    if not context.section_file:
        return []
    recall_file = RecallFile(context.section_file, tree := context.tree())
    code = [path for path in dict.fromkeys(reversed(edited)) if kind_of(path) in PROGRAMS and not is_test(path)]
    untested = [path for path in code[:MOST_FILES] if not _has_its_own(tree.text(path) or "")]
    # The edits may be committed by now, so only their paths count.
    ranked = (tests_for([ChangedFile(path, "", "")], (), recall_file, tree.paths) for path in untested)
    likely = dict.fromkeys(next(iter(tests)) for tests in ranked if tests)
    new = [path for path in likely if not (path in edited or file_key(path) in said or context.has_met(path))]
    parts = [Part(rendering.tests_of_the_edits(new), AN_ASIDE, list(map(file_key, new)), to_read=new)] if new else []
    return [Section("", parts, "habit")]


def _has_its_own(code: str) -> bool:
    return any(f"\n{opening}" in code for opening in INLINE_TESTS)
