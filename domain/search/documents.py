"""What a search looks through, and what it finds."""

from enum import StrEnum
from typing import NamedTuple

Span = tuple[int, int]  # of characters, as in a slice


class DocumentType(StrEnum):
    RECORD = "record"
    KIND = "kind"
    STEP = "step"
    WARNING = "warning"
    WORKFLOW = "workflow"


class Document(NamedTuple):
    type: DocumentType
    id: str
    title: str  # one line, which weighs more
    body: str  # lines


class Marked(NamedTuple):
    text: str
    matches: list[Span]


class Hit(NamedTuple):
    type: DocumentType
    id: str
    title: Marked
    excerpt: Marked  # the body's line that matches best; empty if none does
