"""Codex's edits, which come as a patch that it asked for and as the changes that were made."""

import re
from collections.abc import Iterable

from msgspec import structs

from singularity.adapters.transcripts.fields import absolute, bounded, mapping, string
from singularity.domain.sessions.transcript import Call, ToolKind

_FILE = re.compile(r"^\*\*\* (Add|Update|Delete) File: (.+?)\r?$", re.MULTILINE)


def asked(call: Call, patch: str) -> list[Call]:
    """Return a call for each file in the text given to `apply_patch`. A failed patch is recorded nowhere else."""
    pieces = _FILE.split(patch)
    files = zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True)
    return _numbered(_edit(call, path, action.lower(), *_sides(body)) for action, path, body in files)


def made(call: Call, changes: object) -> list[Call]:
    """Return a call for each file that Codex reports as changed."""
    edits = []
    for path, value in mapping(changes).items():
        change = mapping(value)
        action, content = string(change.get("type")), string(change.get("content"))
        sides = {"add": ("", content), "delete": (content, "")}.get(action)
        edits.append(_edit(call, path, action, *(sides or _sides(string(change.get("unified_diff"))))))
    return _numbered(edits)


def _edit(call: Call, path: str, action: str, old: str, new: str) -> Call:
    kind: ToolKind = "create" if action == "add" else "edit"
    return structs.replace(call, kind=kind, path=absolute(path, call.cwd), old=bounded(old), new=bounded(new))


def _sides(hunks: str) -> tuple[str, str]:
    """Return the lines before and after the change, each with the unchanged lines around them."""
    lines = hunks.split("\n")
    old, new = ("\n".join(line[1:] for line in lines if line.startswith((" ", mark))) for mark in "-+")
    return old, new


def _numbered(edits: Iterable[Call]) -> list[Call]:
    """Number the edits in the order of their paths, so that `asked` and `made` agree on a patch's parts."""
    return [
        structs.replace(edit, id=f"{edit.id}:{part}" if part else edit.id, part=part)
        for part, edit in enumerate(sorted(edits, key=lambda edit: edit.path))
    ]
