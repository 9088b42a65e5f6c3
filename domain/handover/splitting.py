"""A hand-over that is too long for one hook, as two pages. They arrive in either order, so each stands alone."""

from __future__ import annotations

from singularity.domain.handover.size_limit import LIMIT, fit, size_of, text_of, without_least_certain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from singularity.domain.handover.size_limit import Section


class Page:
    """What one hook says."""

    def __init__(self, text: str, sections: Sequence[Section]) -> None:
        self.text, self.sections = text, sections


def paginate(
    sections: Sequence[Section], most: int, limit: int = LIMIT, top: str = ""
) -> tuple[list[Page], list[Section]]:
    """Return the pages, and the unsplit sections that are left on them.

    There is one page if that holds everything or `most` is 1, and else there are two.
    """
    kept = [section for section in sections if section.parts]
    while most > 1 and size_of(text_of(kept, top=top)) > limit:
        for halves in _cuts(kept):
            pages = [Page(text_of(half, f", part {number} of 2", top), half) for number, half in enumerate(halves, 1)]
            if all(size_of(page.text) <= limit for page in pages):
                return pages, kept
        kept = without_least_certain(kept)
    text, kept = fit(kept, limit, top)
    return [Page(text, kept)], kept


def _cuts(sections: list[Section]) -> list[tuple[list[Section], list[Section]]]:
    """Return the ways to cut the sections in two, best first: between sections, then between parts of one.

    A draft is always on the first page, because the second waits in a file and drafted code is stored nowhere.
    """
    drafts = [at for at, section in enumerate(sections) if section.is_draft]
    free = range(len(sections) - 1, max(drafts, default=-1), -1)
    between = [(sections[:at], sections[at:]) for at in free if at]
    within = [
        ([*sections[:at], head], [tail, *sections[at + 1 :]])
        for at in free
        for head, tail in map(sections[at].split_at, range(len(sections[at].parts) - 1, 0, -1))
    ]
    return between + within
