"""The name that a task gives to something new."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Container, Iterator
from math import exp, log
from typing import TYPE_CHECKING, NamedTuple

from singularity.domain.picking import tuning
from singularity.domain.picking.task_words import TaskWords, Word
from singularity.domain.picking.tree_words import TreeWords
from singularity.domain.picking.weights import Signs, Table, log_odds
from singularity.domain.text.everyday_words import TOOLING, is_everyday
from singularity.domain.text.member_names import key_of
from singularity.domain.text.words import STOP_WORDS, VAGUE, split

if TYPE_CHECKING:
    from singularity.domain.memory.workflow import Family

_NAMING = frozenset({"called", "named", "name", "tagged", "namens", "llamado"})
_KINDS = frozenset({"support", "integration", "languag", "lang", "format", "provider", "backend", "one"})
_BEFORE_FOR = frozenset({"sam", "but", "equivalent"})  # stems, as in "the same for"
_ARTICLES = frozenset({"a", "an", "another", "new"})
_LEADING = frozenset({"add", "get", "need", "want", "show", "support", "request", "for"})


class NewName(NamedTuple):
    written: str
    start: int
    end: int
    score: float  # log odds, against the task giving no name
    signs: Signs

    @property
    def is_likely(self) -> bool:
        """Return whether it may fill a blank. A plain word mostly describes the thing: "a simple middleware"."""
        return self.score >= tuning.A_NAME and ("a plain word" not in self.signs or "called" in self.signs)


class NewNames:
    """A task's words that may be a new name, scored as far as that does not depend on the family."""

    def __init__(self, words: TaskWords, tree: TreeWords, weights: Table) -> None:
        self._words, self._tree, self._weights = words, tree, weights
        self._said = Counter(part for word in words.words if word.key for part in {word.key, *split(word.text)})
        spans = ((text, start, end, self._alone(text, start, end)) for text, start, end in self._spans())
        self._candidates = [NewName(text, a, b, log_odds(signs, weights), signs) for text, a, b, signs in spans]
        self._candidates.sort(key=_by_score)

    def best_for(self, family: Family, members: Container[str], *, has_files: bool) -> NewName | None:
        """Return the likeliest name, with its log odds against all other names and none."""
        for name in self._candidates:
            if self._words.before(name.start, 2) == ["it", "call"] and key_of(name.written) not in members:
                return name._replace(score=max(name.score, tuning.SURELY_A_NAME))
        found = sorted(self.all_for(family, members, has_files=has_files, most=tuning.NAMES_TRIED), key=_by_score)
        if not found:
            return None
        same = sum(exp(name.score) for name in found if key_of(name.written) == key_of(found[0].written))
        return found[0]._replace(score=log(same / (1 + sum(exp(name.score) for name in found) - same)))

    def all_for(
        self, family: Family, members: Container[str], *, has_files: bool, most: int | None = None
    ) -> Iterator[NewName]:
        """Yield the possible names for a new member: the `most` likely ones, and those beside the family's noun.

        "Add Docker support" is a chore, unless the family is one of tools or the task gives the family's noun.
        """
        nouns = {at for at, word in enumerate(self._words.words) if word.stem in family.nouns}
        takes_tools = bool(nouns) or any(tool in members for tool in TOOLING)
        for rank, name in enumerate(self._candidates):
            if most and rank >= most and name.end not in nouns and name.start - 1 not in nouns:
                continue
            key = key_of(name.written)
            if (takes_tools or key not in TOOLING) and key not in members and not {name.start, name.end - 1} & nouns:
                beside = self._beside(name, family, members, has_files)
                yield name._replace(score=name.score + log_odds(beside, self._weights), signs=name.signs | beside)

    def _spans(self) -> Iterator[tuple[str, int, int]]:
        """Yield each word, each run that is written as one name ("Night Owl"), and each pair such as "ice cream"."""
        words = self._words.words[: tuning.WORDS_FOR_NAMES]
        for start, word in enumerate(words):
            if not _may_be_in_a_name(word):
                continue
            end = start + 1
            while end < len(words) and _may_be_in_a_name(words[end]) and words[end].sign == " ":
                if end - start == tuning.LONGEST_NEW_NAME or (end - start > 1 and not words[end].text[0].isupper()):
                    break
                end += 1
            for last in range(start + 1, end + 1):
                yield " ".join(each.text for each in words[start:last]), start, last

    def _alone(self, text: str, start: int, end: int) -> Signs:
        words, word = self._words, self._words.words[start]
        is_compound, files = len(split(text)) > 1, self._tree.files_with(text)
        is_plain, is_a_run = not is_compound and not re.search(r"\d", text), end - start > 1
        before = [key for key in words.before(start, 3) if key]
        is_capitalised = all(each.text[0].isupper() for each in words.words[start:end])
        beside = (words.words[at] for at in (start - 1, end) if 0 <= at < len(words.words))
        is_a_part = text[0].isupper() and any(each.key and each.text[0].isupper() and not each.opens for each in beside)
        signs = {
            "always": True,
            "absent": files == 0 and not is_a_run and not (is_plain and is_everyday(word.key)),
            "in use": is_compound and files > tuning.RARE_IN_THE_TREE,
            "a letter": len(text) == 1 and text.islower(),
            "rare": 0 < files <= tuning.RARE_IN_THE_TREE,
            "common": files > max(4 * tuning.RARE_IN_THE_TREE, self._tree.size / 25),
            "everyday": sum(map(is_everyday, parts := re.split("[- ]", text.lower()))) / len(parts),
            "foreign": words.is_foreign and text.islower() and (is_a_run or (is_plain and self._said[word.key] < 2)),
            "in messages": is_plain and files == 0 and self._tree.is_in_messages(word.key),
            "identifier": not is_plain and not is_a_run and "-" not in text,
            "hyphens": "-" in text,
            "several words": is_a_run,
            "several capitals": is_a_run and is_capitalised,
            "several, unknown": is_a_run and not all(self._tree.files_with(each) for each in text.split()),
            "part of a name": is_a_part,
            "a whole run of capitals": is_a_run and is_capitalised and not is_a_part and not word.opens,
            "a plain word": not is_a_run and text.islower() and is_everyday(text) and word.sign not in ("`", '"'),
            "capital": is_capitalised and not word.opens,
            "opens a sentence": word.opens,
            "all capitals": text.isupper(),
            "variable": text.isupper() and "_" in text,
            "quoted": word.sign in ("`", '"'),
            "in code": word.in_code,
            "repeated": min(min(self._said[key_of(each)] for each in text.split()) - 1, 2),
            "called": bool(before) and (before[0] in _NAMING or before[:2] == ["it", "call"]),
            "early": 1 / (1 + start / 8),
            f"after '{self._neighbour(start - 1)}'": True,
            f"before '{self._neighbour(end)}'": True,
        }
        return {sign: float(value) for sign, value in signs.items() if value}

    def _neighbour(self, at: int) -> str:
        stem = self._words.stem_at(at)
        return stem.replace("\n", ".") if stem.isascii() else "SCRIPT"

    def _beside(self, name: NewName, family: Family, members: Container[str], has_files: bool) -> Signs:
        words, word = self._words, self._words.words[name.start]
        following, previous = words.stem_at(name.end), words.stem_at(name.start - 1)
        if previous in (":", ","):
            previous = words.stem_at(name.start - 2)
        is_for = previous == "for" and words.stem_at(name.start - 2) in (*family.nouns, *_KINDS, *_BEFORE_FOR)
        is_an_identifier = name.end - name.start == 1 and len(split(word.text)) > 1 and "-" not in word.text
        # In "a Teams channel", the capital makes a name of an everyday word.
        is_a_brand = following in family.nouns and word.text.istitle() and words.words[name.end].text.islower()
        signs = {
            "a brand": is_a_brand and not word.opens and name.written == word.text and is_everyday(word.key),
            "before the noun": following in family.nouns,
            "between article and noun": following in family.nouns and previous in _ARTICLES,
            "after the noun": previous in family.nouns,
            "qualified": word.sign == "/" and previous in family.nouns,
            "at a kind": following in family.after or following in _KINDS or is_for,
            "a field": is_an_identifier and not has_files,
            "after a verb": previous in _LEADING and not is_for,
            "holds a member": any(each.key in members for each in words.words[name.start : name.end]),
        }
        return {sign: 1.0 for sign, is_there in signs.items() if is_there}


def _by_score(name: NewName) -> float:
    return -name.score


def _may_be_in_a_name(word: Word) -> bool:
    if word.sign.isdigit() or word.sign == "#":  # the letters of a colour, a hash or a measure
        return False
    return bool(word.key) and word.key not in STOP_WORDS and (word.stem not in VAGUE or word.text[0].isupper())
