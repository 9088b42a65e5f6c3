"""A command as it may be stored: with only those values that look harmless."""

import re
from functools import lru_cache

from singularity.domain.text.redaction.names import NOTHING, SURELY, telling
from singularity.domain.text.redaction.text import redact
from singularity.domain.text.redaction.values import (
    REDACTED,
    holds_a_key,
    is_ordinary,
    is_plain,
    is_plain_under,
    is_random,
    is_word_and_number,
    stands_for_one,
)

_WORD = r"""(?:[^\s"'\\]++|\\.?|"(?:[^"\\]++|\\.?)*+"?|'[^']*+'?)++"""
_NAMED = r"(-{0,2}(?:\$env:)?[A-Za-z_][\w.-]*+)=(.*)"
_SET_BY_NAME = frozenset({"set", "setx", "config", "configure"})  # `config set NAME VALUE`
_FILTERS = frozenset(["-run", "-bench", "--filter", "--tests", "--grep", "--testNamePattern"])  # they name tests
_TAKE_IDS = frozenset(["git", "gh", "glab", "jj", "hg", "docker", "podman"])  # of commits and images
_TAKE_PACKAGES = frozenset(["cargo", "npx", "pnpx", "uvx", "mkdir", "pytest", "tsc", "nx", "lerna"])  # after -p


@lru_cache(maxsize=1024)  # sessions run the same few again and again
def redact_command(command: str) -> str:
    """Return the command with a marker in place of each argument that is not known to be harmless."""
    words: list[str] = re.findall(_WORD, command)
    programs = {word.rpartition("/")[2] for word in words}
    kept = [_kept(word, previous, programs) for previous, word in zip(("", *words), words, strict=False)]
    return redact(" ".join(kept)) if kept != words else redact(command)


def _kept(word: str, previous: str, programs: set[str]) -> str:
    """Return one word of a command as it may be stored. The word before it may say what it is."""
    is_option = re.fullmatch(r"--[a-z][\w-]*+(?:=.*)?|-[a-zA-Z]|[&|]++", word) is not None
    names_it = "=" not in previous and (previous.startswith(("--", "set-")) or not programs.isdisjoint(_SET_BY_NAME))
    if names_it and not is_option and previous not in ("secret", "secrets") and _is_told(previous, word):
        return REDACTED
    if previous in _FILTERS and not (is_random(word) or holds_a_key(word)):
        return word
    if named := re.fullmatch(_NAMED, _unquoted(word)):
        name, value = named.groups()
        if _is_told(name, value) or not _is_harmless(value, programs, variable="" if name.startswith("-") else name):
            return f"{name}={REDACTED}"
        return word.replace(_unquoted(value), redact(_unquoted(value)))
    is_doubtful = previous in ("-p", "-P", "-w", "-a") and programs.isdisjoint(_TAKE_PACKAGES)
    if is_doubtful and is_word_and_number(_unquoted(word)):
        return REDACTED
    return word.replace(_unquoted(word), redact(_unquoted(word))) if _is_harmless(word, programs) else REDACTED


def _is_told(name: str, value: str) -> bool:
    """Return whether the name says that this value is a secret, however harmless it looks."""
    level, inner = telling(name), _unquoted(value)
    if level == NOTHING or (stands_for_one(inner) and not value.startswith("'$")):
        return False
    return level == SURELY or name.isupper() or "token" in name.lower() or not is_plain(inner)


def _is_harmless(word: str, programs: set[str], *, variable: str = "") -> bool:
    """Return whether an argument may stay. A variable's value must be plainer than other arguments."""
    value = redact(_unquoted(word))  # a URL or a header may lose its secret and keep the rest
    if holds_a_key(value) and programs.isdisjoint(_TAKE_IDS):
        return False
    return is_plain_under(variable, value) if variable else is_ordinary(value)


def _unquoted(word: str) -> str:
    """Return the word without the quotes that enclose it."""
    return word[1:-1] if len(word) > 1 and word[0] == word[-1] and word[0] in "'\"" else word
