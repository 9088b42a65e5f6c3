"""What a reply may ask of the world. Each answer is fetched only when it is asked for."""

from collections.abc import Sequence
from typing import Protocol

from singularity.domain.habits.shapes import Pitfall
from singularity.domain.model.port import Model
from singularity.domain.moment import Options
from singularity.domain.recall.shelf import Shelf
from singularity.domain.recall.today import Tree


class Surroundings(Protocol):
    options: Options

    @property
    def shelf(self) -> Shelf | None:
        """None for a repository that has not been learned."""

    def model(self) -> Model:
        """Only where the options ask for one."""

    def tree(self) -> Tree: ...

    def relative(self, path: str) -> str | None: ...

    def exists(self, path: str) -> bool: ...

    def just_written(self, cwd: str, patterns: Sequence[str]) -> list[str]:
        """The files among these that were written a moment ago, are not ignored, and differ from what git has."""

    def edited_text(self, path: str) -> str:
        """Of a file that the agent has just written."""

    def instructions(self) -> str: ...

    def last_reply(self) -> str:
        """What the agent last said to the user."""

    def machine_pitfalls(self) -> Sequence[Pitfall]: ...

    def in_time(self) -> bool: ...
