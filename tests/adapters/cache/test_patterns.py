"""A kept pattern is the one that `re` would compile, and no user's word is kept."""

import re

import pytest

from singularity.adapters.cache.patterns import KeptPatterns
from singularity.domain.text.redaction import redact


@pytest.fixture
def path(tmp_path):
    return tmp_path / "patterns"


def in_a_hook(path, work):
    re.purge()
    with KeptPatterns(str(path)):
        return work()


def work():
    return re.compile(r"(?P<word>é\w+) (\d)", re.IGNORECASE), redact("DB_PASSWORD=Tr0ub4dor&3 make")


def test_the_next_hook_gets_the_same_patterns_without_compiling(path, monkeypatch):
    first = in_a_hook(path, work)
    monkeypatch.delattr(re._parser, "parse")
    assert (again := in_a_hook(path, work)) == first
    assert again[0].match("Été 1")["word"] == "Été"
    assert again[1] == "DB_PASSWORD=[redacted] make"


def test_a_pattern_with_a_users_word_is_not_kept(path):
    word = "walnut"
    assert in_a_hook(path, lambda: work() and re.search(rf"\b{word}\b", "a walnut"))
    assert b"walnut" not in path.read_bytes()


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: data.replace(b"3.", b"2.", 1)])
def test_a_damaged_file_or_another_pythons_is_made_again(path, damage):
    first = in_a_hook(path, work)
    path.write_bytes(damaged := damage(path.read_bytes()))
    assert in_a_hook(path, work) == first
    assert path.read_bytes() != damaged
