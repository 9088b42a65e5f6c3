"""The label of a workflow's blank for an existing file. Beside the name, it has one such blank at most."""

import re
from typing import TypeVar

import msgspec

from singularity.domain.memory.workflow import Revision, Workflow

Templated = TypeVar("Templated", Workflow, Revision)


def file_label(workflow: Workflow) -> str:
    return next((blank.label for blank in workflow.blanks if blank.path and not workflow.family), "")


def relabelled(value: Templated, old: str, new: str) -> Templated:
    """Rename the blank `{old}` to `{new}` in every spelling. JSON reaches every path, block, cue and command."""
    text = re.sub(rf"\{{{old}(?=[:}}])", "{" + new, msgspec.json.encode(value).decode())
    return msgspec.json.decode(text, type=type(value))
