"""What a reply may ask of the world. Each answer is fetched only when it is asked for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Protocol

from singularity.domain.base.section_file import SectionFile
from singularity.domain.handover.tree_lookup import Tree
from singularity.domain.live.moment import Options

if TYPE_CHECKING:
    from singularity.domain.llm.port import Model
    from singularity.domain.memory.habits import Pitfall
    from singularity.domain.review.change import Change


class PromptSurroundings(Protocol):
    """All that the reply to a prompt needs."""

    options: Options

    @property
    def section_file(self) -> SectionFile | None:
        """Return the recall file, or None for a repository that has not been learned."""

    def model(self) -> Model:
        """Return the model. Call this only if the options ask for one."""

    def tree(self) -> Tree: ...

    def read_ahead(self) -> None:
        """Begin to fetch what every task needs of the tree, so that git works while the code is imported."""

    def top_seen_from(self, cwd: str) -> str:
        """Return how to name the top of the work tree to an agent in this folder: "" if that is the top."""

    def instructions(self) -> str: ...

    def skills(self) -> Mapping[str, str]:
        """Return the texts of the repository's Agent Skills, by path."""

    def last_reply(self) -> str:
        """Return what the agent last said to the user."""

    def has_met(self, text: str) -> bool:
        """Return whether a path or a piece of code has lately stood in the listener's prompts, calls or results."""

    def in_time(self) -> bool: ...

    def machine_pitfalls(self) -> Sequence[Pitfall]:
        """Return the pitfalls about this machine that its other repositories have taught."""


class Surroundings(PromptSurroundings, Protocol):
    def relative(self, path: str) -> str | None: ...

    def exists(self, path: str) -> bool: ...

    def just_written(self, cwd: str, patterns: Sequence[str]) -> list[str]:
        """Return the matching files that were written a moment ago, are not ignored, and differ from what git has."""

    def edited_text(self, path: str) -> str:
        """Return the text of a file that the agent has just written."""

    def change(self, *, with_last_commit: bool) -> Change | None:
        """Return the uncommitted work, whoever did it, or None if it is too large to review or cannot be read."""

    def written_at(self, path: str) -> float:
        """Return when a file was last written, in a unit that only serves to compare two files."""
