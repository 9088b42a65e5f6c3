"""What people call the kinds of member that many projects have, and how they ask for one without naming its kind.

A project says "fixer" and its users say "rule", or only "warn when ...". No tree or history teaches that.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from singularity.domain.text.words import stem

_KINDS = (
    (
        "rule check checker lint linter cop fixer analyzer inspection detector sniff regel regla",
        "warn flag detect report complain catch forbid disallow ban enforce prefer discourage offense violation "
        "autofix autocorrect rewrite",
    ),
    (
        "theme style stylesheet scheme colorscheme palette skin",
        "dark light colour color background foreground contrast pastel variant",
    ),
    ("module segment block widget indicator applet", "show display see icon glance prompt bar statusline"),
    ("language grammar lexer syntax", "highlight highlighting snippet keyword extension dialect"),
    (
        "provider backend driver adapter integration connector notifier service",
        "api token webhook account send notify notification connect credential endpoint",
    ),
    ("extractor scraper site website plugin addon", "url link download page video com www"),
    ("collector metric exporter", "expose export graph stats statistics counter gauge monitor alert"),
    ("command subcommand action", "shortcut keybinding hotkey menu palette toggle"),
    ("validator sanitizer", "validate valid invalid accept reject"),
    ("option setting preference", "configurable default disable enable"),
    ("prop property attribute", "pass callback host component"),
)


class Kind(NamedTuple):
    """Stems."""

    names: frozenset[str] = frozenset()
    deeds: frozenset[str] = frozenset()  # what such things do, or what they are about


def kind_called(nouns: Sequence[str]) -> Kind:
    """Return the kind of a family with these nouns, by the first that tells. Both are stems."""
    return next((kind for noun in nouns for kind in _kinds() if noun in kind.names), Kind())


@cache
def _kinds() -> list[Kind]:
    return [Kind(*(frozenset(map(stem, words.split())) for words in kind)) for kind in _KINDS]
