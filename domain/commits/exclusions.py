"""What teaches no places: bots, bulk changes, and files that a tool writes."""

import re

from singularity.domain.text.skill_files import is_skill

MOST_FILES = 30  # a change to more is a sweep, not a task
MOST_EDITS_IN_A_FILE = 40

_BOT = re.compile(r"\[bot\]|[-_ ]bot\b|^bot\b|\b(?:dependabot|renovate|github.actions|greenkeeper|weblate)\b", re.I)
_LOCK_FILE = re.compile(
    r"(?:\.lockb?|\.lockfile|[-.]lock\.(?:json|ya?ml|hcl)|shrinkwrap\.json|go(?:\.work)?\.sum|\.resolved)$"
)
_GENERATED = re.compile(
    r"(?:\.snap|\.ambr|\.golden|\.min\.(?:js|css)|\.(?:js|css)\.map|\.pb\.go|_pb2\.pyi?|[._]generated\.\w+)$"
    r"|(?:^|/)(?:__snapshots__|snapshots|__generated__)/"
)
_VENDORED = re.compile(r"(?:^|/)(?:node_modules|vendor|third_party)/")


def is_bot(author: str) -> bool:
    return bool(_BOT.search(author))


def is_ignored(path: str) -> bool:
    """Return whether a file teaches nothing at all. A skill may be memory's own words, which are no evidence."""
    return bool(_LOCK_FILE.search(path) or _VENDORED.search(path)) or is_skill(path)


def is_generated(path: str) -> bool:
    return bool(_GENERATED.search(path))
