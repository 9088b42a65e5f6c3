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
from singularity.domain.review.test_files import tests_for, worth_running
from singularity.domain.text.file_kinds import PROGRAMS, is_test, kind_of

if TYPE_CHECKING:
    from singularity.domain.live.surroundings import PromptSurroundings

MOST_TESTS = 3  # files


def wanted_tests(edited: Sequence[str], said: Container[str], context: PromptSurroundings) -> list[Section]:
    """Return the likeliest test files for the code that was `edited`, but for those that the agent has come upon."""
    code = [path for path in dict.fromkeys(reversed(edited)) if kind_of(path) in PROGRAMS and not is_test(path)]
    if not (code and context.section_file):
        return []
    tree = context.tree()
    files = [ChangedFile(path, "", "") for path in code]  # the edits may be committed by now, so only paths count
    likely = worth_running(tests_for(files, (), RecallFile(context.section_file, tree), tree.paths))[:MOST_TESTS]
    new = [path for path in likely if not (path in edited or file_key(path) in said or context.has_met(path))]
    parts = [Part(rendering.tests_of_the_edits(new), AN_ASIDE, list(map(file_key, new)), to_read=new)] if new else []
    return [Section("", parts, "habit")]
