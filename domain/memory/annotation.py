"""What is kept of a model's reading of one record. A stored format: a field may be added with a default, and no more.

All but `dropped` has been verified. Names are the model's own words, held to a short plain form; paths, commands and
triggers are the record's.
"""

from typing import Literal

from msgspec import Struct

from singularity.domain.memory.habits import Trigger
from singularity.domain.sessions.differences import Fix

ANNOTATOR = 1  # raised when the same answer would be verified differently

# The user asked for it; the change would not work without it; the agent did it unasked.
Need = Literal["requested", "required", "volunteered"]


class AnnotatedStep(Struct, frozen=True, kw_only=True):
    name: str  # such as "Register the exporter"
    need: Need
    files: tuple[str, ...]  # at least one, each among the record's
    check: str = ""  # a command that passed in the record's sessions


class Landmark(Struct, frozen=True, kw_only=True):
    """A name to navigate by. It stood in that file at the record's commit."""

    path: str
    name: str


class AnnotatedLesson(Struct, frozen=True, kw_only=True):
    """The lesson of one detour. The trigger occurs in the detour, and the fix is what the session then did."""

    session: str
    trigger: Trigger
    error: str
    fix: Fix
    tokens: int = 0  # what the detour cost


class Dropped(Struct, frozen=True, kw_only=True):
    """A claim that failed verification. It is shown to the user, and never to an agent."""

    what: str  # "kind", "step", "file", "check", "landmark", "lesson", ...
    claim: str
    why: str


class Annotation(Struct, frozen=True, kw_only=True):
    kind: str  # of task, such as "add an exporter"; empty if it was dropped
    steps: tuple[AnnotatedStep, ...] = ()  # in working order
    landmarks: tuple[Landmark, ...] = ()
    lessons: tuple[AnnotatedLesson, ...] = ()
    dropped: tuple[Dropped, ...] = ()
