"""When a tree is surveyed again."""

from collections.abc import Sequence

from singularity.domain.commits.commit import Commit
from singularity.domain.families.tuning import COMMITS_BETWEEN_SURVEYS
from singularity.domain.memory.survey import Survey


def may_have_changed(survey: Survey, since: Sequence[Commit]) -> bool:
    """Return whether these later commits may have changed the families. Most commits only edit a member."""
    declaring = {family.listings[0].path for family in survey.families if not family.files}
    return len(since) >= COMMITS_BETWEEN_SURVEYS or any(
        commit.moves or commit.skipped == "bulk" or any(f.action != "edit" or f.path in declaring for f in commit.files)
        for commit in since
    )
