"""Fitting a hand-over into its limit: the least certain part goes first, and none is cut in the middle."""

from __future__ import annotations

from singularity.domain.text.prompts import OWN_TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal

    from singularity.domain.handover.locations import Location

LIMIT = 9_800  # UTF-8 bytes; every agent takes 10,000
A_NOTE = 0.9  # the certainty of a habit, which is short and is cut last
OPENING = OWN_TEXT + "notes from earlier changes to this repository{}."
TODAY = " Line numbers are today's."
TOP = " Paths and commands start from {}, not from the current folder."


# Plain classes, because a tool hook that speaks cannot afford to import `typing` or `dataclasses`.
class Part:
    def __init__(
        self,
        text: str,
        certainty: float,
        keys: Sequence[str] = (),
        locations: Sequence[Location] = (),
        numbered: bool = False,
    ) -> None:
        self.text, self.certainty, self.locations, self.numbered = text, certainty, locations, numbered
        self.keys = keys  # these count as said once this part has been


class Section:
    def __init__(
        self,
        heading: str,
        parts: Sequence[Part],
        source: Literal["workflow", "lead", "habit", "route"],
        workflow: str = "",
        values: Sequence[dict[str, str]] = (),
    ) -> None:
        self.heading, self.parts, self.source, self.workflow = heading, parts, source, workflow
        self.values = values  # of its blanks, for each item of the task
        self.first_number = 1
        self.is_draft = False

    def only(self, parts: Sequence[Part]) -> Section:
        section = Section(self.heading, parts, self.source, self.workflow, self.values)
        section.first_number, section.is_draft = self.first_number, self.is_draft
        return section

    def split_at(self, position: int) -> tuple[Section, Section]:
        """Split the section in two. Both halves keep the heading, and the steps keep their numbers."""
        head, tail = self.only(self.parts[:position]), self.only(self.parts[position:])
        tail.first_number += sum(part.numbered for part in head.parts)
        return head, tail


def notes(pairs: Sequence[tuple[str, str]]) -> Section:
    """Return a section of notes from (key, text) pairs. One without text only marks its key as said."""
    return Section("", [Part(text, A_NOTE, [key]) for key, text in pairs], "habit")


def fit(sections: Sequence[Section], limit: int = LIMIT, top: str = "") -> tuple[str, list[Section]]:
    """Return the text cut to the limit, and the sections that are left in it.

    `top` names the top of the work tree, if the reader is elsewhere.
    """
    kept = [section for section in sections if section.parts]
    while size_of(text := text_of(kept, top=top)) > limit:
        kept = without_least_certain(kept)
    return text, kept


def without_least_certain(sections: Sequence[Section]) -> list[Section]:
    """Return the sections without their least certain part; among equals, without the last."""
    _, at, position = min(
        (p.certainty, -i, -j) for i, section in enumerate(sections) for j, p in enumerate(section.parts)
    )
    parts = [part for j, part in enumerate(sections[-at].parts) if j != -position]
    return [*sections[:-at], *([sections[-at].only(parts)] if parts else []), *sections[-at + 1 :]]


def size_of(text: str) -> int:
    return len(text.encode(errors="replace"))


def keys_in(sections: Sequence[Section]) -> set[str]:
    return {key for section in sections for part in section.parts for key in part.keys}


def places_in(sections: Sequence[Section]) -> list[dict[str, object]]:
    """Return the sections' locations as they are logged, surest first."""
    locations = [
        (part.certainty, section.source, location)
        for section in sections
        for part in section.parts
        for location in part.locations
    ]
    return [
        {
            "path": location.path,
            "start": location.start,
            "end": location.end,
            "confidence": round(certainty, 2),
            "source": source,
        }
        for certainty, source, location in sorted(locations, key=lambda each: -each[0])
    ]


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
