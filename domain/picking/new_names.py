"""The name that a task gives to something new."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Container, Iterator
from typing import TYPE_CHECKING, NamedTuple

from singularity.domain.picking.task_words import TaskWords
from singularity.domain.picking.tree_words import TreeWords
from singularity.domain.picking.tuning import NAME_SIGNS, RARE_IN_THE_TREE
from singularity.domain.text.everyday_words import TOOLING, is_everyday
from singularity.domain.text.member_names import key_of
from singularity.domain.text.words import STOP_WORDS, split

if TYPE_CHECKING:
    from singularity.domain.memory.workflow import Family

_NAMING = frozenset({"called", "named", "name", "namens", "llamado"})
_KINDS = frozenset({"support", "integration", "languag", "lang", "format", "provider", "backend", "one"})
_BEFORE_FOR = frozenset({"sam", "but", "equivalent"})  # stems, as in "the same for"
_LEADING = frozenset({"add", "get", "need", "want", "show", "support", "request", "for"})


class NewName(NamedTuple):
    written: str
    start: int
    end: int
    score: float  # log odds, roughly


class NewNames:
    """A task's words that may be a new name, scored as far as that does not depend on the family."""

    def __init__(self, words: TaskWords, tree: TreeWords) -> None:
        self._words, self._tree = words, tree
        self._said = Counter(part for word in words.words if word.key for part in {word.key, *split(word.text)})
        self._candidates = [NewName(text, a, b, self._alone(text, a, b)) for text, a, b in self._spans()]

    def best_for(self, family: Family, members: Container[str], *, has_files: bool) -> NewName | None:
        """Return the likeliest name for a new member.

        "Add Docker support" is a chore, unless the family is one of tools or the task gives the family's noun.
        """
        best: dict[str, NewName] = {}
        has_tools = any(tool in members for tool in TOOLING)
        for name in self._candidates:
            key = key_of(name.written)
            is_a_chore = key in TOOLING and not has_tools and not any(map(self._says, family.nouns[:1]))
            if not (is_a_chore or key in members or self._words.stem_at(name.start) in family.nouns):
                scored = name._replace(score=name.score + self._beside(name, family, has_files))
                best[key] = max(best.get(key, scored), scored, key=lambda each: each.score)
        return max(best.values(), key=lambda each: each.score, default=None)

    def _says(self, noun: str) -> bool:
        return any(word.stem == noun for word in self._words.words)

    def _spans(self) -> Iterator[tuple[str, int, int]]:
        """Yield each word, and each run of two or three that is written as one name: "Night Owl"."""
        words = self._words.words
        for start, word in enumerate(words):
            if not word.key or word.key in STOP_WORDS:
                continue
            yield word.text, start, start + 1
            end = start + 1
            while end < len(words) and words[end].text.istitle() and words[end].key and words[end].sign == " ":
                end += 1
            if word.text.istitle() and not word.opens and 1 < end - start <= 3:
                yield " ".join(each.text for each in words[start:end]), start, end

    def _alone(self, text: str, start: int, end: int) -> float:
        word, before = self._words.words[start], self._words.before(start, 3)
        is_compound, files = len(split(text)) > 1, self._tree.files_with(text)
        is_plain = not is_compound and not re.search(r"\d", text)
        before = [key for key in before if key]
        signs = {
            "absent": files == 0 and not (is_plain and is_everyday(word.key)),
            "in use": is_compound and " " not in text and files > RARE_IN_THE_TREE,
            "a letter": len(text) == 1 and text.islower(),
            "rare": 0 < files <= RARE_IN_THE_TREE,
            "common": files > max(4 * RARE_IN_THE_TREE, self._tree.size / 25),
            "everyday": all(map(is_everyday, text.lower().split("-"))) and (is_plain or "-" in text),
            "foreign": is_plain and self._words.is_foreign and self._said[word.key] < 2,
            "in messages": is_plain and files == 0 and self._tree.is_in_messages(word.key),
            "identifier": not is_plain and " " not in text and "-" not in text,
            "several words": end - start > 1,
            "capital": text[0].isupper() and not word.opens,
            "variable": text.isupper() and "_" in text,
            "quoted": word.sign in ("`", '"'),
            "in code": word.in_code,
            "repeated": min(self._said[key_of(text)] - 1, 2) if end - start == 1 else 0,
            "called": bool(before) and (before[0] in _NAMING or before[:2] == ["it", "call"]),
            "early": 1 / (1 + start / 8),
        }
        return sum(NAME_SIGNS[sign] * value for sign, value in signs.items())

    def _beside(self, name: NewName, family: Family, has_files: bool) -> float:
        words, word = self._words, self._words.words[name.start]
        following, previous = words.stem_at(name.end), words.stem_at(name.start - 1)
        if previous in (":", ","):
            previous = words.stem_at(name.start - 2)
        is_for = previous == "for" and words.stem_at(name.start - 2) in (*family.nouns, *_KINDS, *_BEFORE_FOR)
        is_an_identifier = name.end - name.start == 1 and len(split(word.text)) > 1 and "-" not in word.text
        # In "a Teams channel", the capital makes a name of an everyday word.
        is_a_brand = following in family.nouns and word.text.istitle() and words.words[name.end].text.islower()
        signs = {
            "everyday": -float(is_a_brand and not word.opens and name.written == word.text and is_everyday(word.key)),
            "at the noun": following in family.nouns or previous in family.nouns,
            "qualified": word.sign == "/" and previous in family.nouns,
            "at a kind": following in family.after or following in _KINDS or is_for,
            "a field": is_an_identifier and not has_files,
            "after a verb": previous in _LEADING and not is_for,
        }
        return sum(NAME_SIGNS[sign] * value for sign, value in signs.items())
