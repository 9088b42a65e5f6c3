"""One version of a subject's memory, as recall reads it from the recall file."""

from __future__ import annotations

from functools import cache, cached_property, partial

from singularity.domain.recall.index import Index
from singularity.domain.recall.lexicon import Lexicon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from singularity.domain.memory.ranking import Ranking
    from singularity.domain.recall.shelf import Shelf
    from singularity.domain.workflows.workflow import Workflow

    PastEdit = tuple[int, int, str, str, bool]  # task number, line, the lines above and below, last in its block


class Knowledge:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    @cached_property
    def workflows(self) -> Sequence[Workflow]:
        workflows: Sequence[Workflow] = self._shelf.shaped("workflows")
        return workflows

    @cached_property
    def ranking(self) -> Ranking:
        ranking: Ranking = self._shelf.shaped("ranking")
        return ranking

    @cached_property
    def index(self) -> Index:
        paths, changed, lengths = self._shelf.plain("index")
        return Index(paths, changed, lengths, cache(partial(self._shelf.keyed, "postings")))

    def lexicon(self, paths: Iterable[str]) -> Lexicon | None:
        """None if it is missing or empty, or if this version is older than lexicons and cannot weigh one."""
        is_weighed = getattr(self.ranking, "in_code", ())  # a recall file lacks the fields that were added after it
        annex = self._shelf.annex() if is_weighed else None
        return lexicon if annex and (lexicon := Lexicon(annex, paths)).size else None

    @property
    def last_commit(self) -> str:
        """Moves up to this commit are known; later ones have to be looked for."""
        return str(self._shelf.plain("about")["last_commit"])

    def past_edits(self, path: str) -> Sequence[PastEdit]:
        return self._shelf.keyed("edits", path) or ()
