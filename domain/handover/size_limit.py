"""Fitting a hand-over into its limit: the least certain part goes first, and none is cut in the middle."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

from singularity.domain.base.keys import FILE, after_prefix
from singularity.domain.handover.tuning import A_NOTE
from singularity.domain.text.prompts import OWN_TEXT

if TYPE_CHECKING:
    from singularity.domain.handover.locations import Location


LIMIT = 9_800  # UTF-8 bytes; every agent takes 10,000
OPENING = OWN_TEXT + "notes from earlier changes to this repository{}."
TODAY = " Line numbers are today's."
TOP = " Paths and commands start from {}, not from the current folder."


class Part(NamedTuple):
    """A step, a lead or a note: the unit that is kept or cut."""

    text: str
    certainty: float
    keys: Sequence[str] = ()  # these count as said once this part has been
    locations: Sequence[Location] = ()
    numbered: bool = False
    created: Sequence[str] = ()  # files that it says to create
    generated: Sequence[tuple[str, str]] = ()  # files that it names as such, each with its command
    seldom: Sequence[str] = ()  # files that it names as less often changed
    to_read: Sequence[str] = ()  # files that it points to, without saying that they will change
    in_a_skill: str = ""  # its text, where a skill of the repository says that instead


class Section(NamedTuple):
    heading: str
    parts: Sequence[Part]
    source: Literal["workflow", "lead", "habit", "route"]
    workflow: str = ""
    values: Sequence[dict[str, str]] = ()  # of its blanks, for each item of the task
    first_number: int = 1
    is_draft: bool = False

    def split_at(self, position: int) -> tuple[Self, Self]:
        """Split the section in two. Both halves keep the heading, and the steps keep their numbers."""
        head, tail = self.parts[:position], self.parts[position:]
        number = self.first_number + sum(part.numbered for part in head)
        return self._replace(parts=head), self._replace(parts=tail, first_number=number)


class Page(NamedTuple):
    """What one hook says. Two pages arrive in either order, so each stands alone."""

    text: str
    sections: Sequence[Section]


def notes(pairs: Sequence[tuple[str, str]]) -> Section:
    """Return a section of notes from (key, text) pairs. One without text only marks its key as said."""
    parts = [Part(text, A_NOTE, [key], to_read=after_prefix(FILE, [key]) if text else ()) for key, text in pairs]
    return Section("", parts, "habit")


def fit(sections: Sequence[Section], limit: int = LIMIT, top: str = "") -> tuple[str, list[Section]]:
    """Return the text cut to the limit, and the sections that are left in it.

    `top` names the top of the work tree, if the reader is elsewhere.
    """
    kept = [section for section in sections if section.parts]
    while size_of(text := text_of(kept, top=top)) > limit:
        kept = _without_least_certain(kept)
    return text, kept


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
        kept = _without_least_certain(kept)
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


def _without_least_certain(sections: Sequence[Section]) -> list[Section]:
    """Return the sections without their least certain part; among equals, without the last."""
    _, at, position = min(
        (p.certainty, -i, -j) for i, section in enumerate(sections) for j, p in enumerate(section.parts)
    )
    parts = [part for j, part in enumerate(sections[-at].parts) if j != -position]
    return [*sections[:-at], *([sections[-at]._replace(parts=parts)] if parts else []), *sections[-at + 1 :]]


def size_of(text: str) -> int:
    return len(text.encode(errors="replace"))


def keys_in(sections: Sequence[Section]) -> set[str]:
    return {key for section in sections for part in section.parts for key in part.keys}


def places_in(sections: Sequence[Section]) -> list[dict[str, object]]:
    """Return the sections' locations as they are logged, surest first."""
    parts = [(part, section.source) for section in sections for part in section.parts]
    return [
        {"path": at.path, "start": at.start, "end": at.end, "confidence": round(part.certainty, 2), "source": source}
        for part, source in sorted(parts, key=lambda each: -each[0].certainty)
        for at in part.locations
    ]


def files_in(sections: Sequence[Section]) -> list[dict[str, object]]:
    """Return the files that the sections name without a location, as they are logged."""
    files: list[dict[str, object]] = []
    for part in (part for section in sections for part in section.parts):
        generated = [path for path, _ in part.generated]
        named = {"create": part.created, "less often": part.seldom, "generated": generated, "read": part.to_read}
        confidence = round(part.certainty, 2)
        files += [{"path": path, "told": told, "confidence": confidence} for told in named for path in named[told]]
    return files


def generated_in(sections: Sequence[Section]) -> list[dict[str, str]]:
    files = (each for section in sections for part in section.parts for each in part.generated)
    return [{"path": path, "command": command} for path, command in files]


def text_of(sections: Sequence[Section], which_part: str = "", top: str = "") -> str:
    paragraphs: list[str] = []
    previous = ""
    for section in sections:
        numbers = iter(range(section.first_number, section.first_number + len(section.parts)))
        lines = [f"{next(numbers)}. {part.text}" if part.numbered else part.text for part in section.parts if part.text]
        if lines and section.source == previous == "habit":
            paragraphs[-1] += "\n" + "\n".join(lines)
        elif lines:
            paragraphs.append("\n".join(filter(None, [section.heading, *lines])))
            previous = section.source
    has_lines = any(part.locations for section in sections for part in section.parts)
    opening = OPENING.format(which_part) + TODAY * has_lines + (TOP.format(top) if top else "")
    return "\n\n".join([opening, *paragraphs]) if paragraphs else ""
