"""A model's edits of workflows. Stored formats: a field may be added with a default, and no more."""

from typing import Literal

from msgspec import Struct

from singularity.domain.memory.annotation import Dropped

WORDING = ("name", "blank", "condition", "edge")  # these say the same places in other words


class ModelEdit(Struct, frozen=True, kw_only=True):
    """One edit of a workflow. revise.txt says what `target` and `value` mean for each value of `what`."""

    workflow: str
    what: Literal["name", "blank", "condition", "need", "place", "edge", "cue", "no cue"]
    target: str = ""
    value: str = ""


class ModelEdits(Struct, frozen=True, kw_only=True):
    """One answer, after verification. Whether the edits came into force is for the gate to say."""

    verified: tuple[ModelEdit, ...] = ()
    dropped: tuple[Dropped, ...] = ()
