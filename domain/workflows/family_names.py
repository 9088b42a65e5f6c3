"""What maintainers call a family's members, and so its workflows."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from singularity.domain.memory.survey import Listing, SeenFamily
from singularity.domain.text.paths import file_name, fixed_folder, folder_of
from singularity.domain.text.spelling import BLANK
from singularity.domain.text.words import STOP_WORDS, VAGUE, split, stem, terms
from singularity.domain.workflows.naming import article, singular
from singularity.domain.workflows.tuning import FEWEST_CHANGES, NAMED_BY_TASKS

_KEYWORDS = frozenset({"class", "const", "enum", "interface", "let", "record", "struct", "type", "val", "var"})
_NO_NOUNS = STOP_WORDS | {
    *("app", "com", "common", "core", "github", "impl", "index", "init", "internal", "java", "lib", "main", "mod"),
    *("name", "org", "package", "pkg", "public", "readme", "source", "src", "type", "util"),
}


class Nouns(NamedTuple):
    """The words for a member: "a lint rule" has the head "rule" and the kind "lint"."""

    head: str
    kind: tuple[str, ...] = ()
    others: tuple[str, ...] = ()

    @property
    def all(self) -> list[str]:
        return [self.head, *self.kind, *self.others] if self.head else []

    @property
    def phrase(self) -> str:
        words = [*self.kind, self.head]
        return " ".join([article(words[0]), *words])


def nouns_for(family: SeenFamily, subjects: Sequence[str], families: Sequence[SeenFamily]) -> Nouns:
    """Return the words for a member, from its declaration or its files, its lists, and what commits call it."""
    if not family.files:
        head, *others = _nouns(split(_declared(family.listings[0]))[::-1]) or [""]
        return Nouns(head, others=tuple(others))
    template, folder = family.files[0].path, fixed_folder(family.files[0].path).rstrip("/")
    said = Counter(word for subject in subjects for word in set(terms(subject)))
    affixes = split(BLANK.sub(" ", template.removeprefix(folder).rpartition(".")[0]))[::-1]
    inner, outer = (split(each.rpartition("/")[2]) for each in (folder, folder_of(folder)))
    beside = {fixed_folder(each.files[0].path) for each in families if each.files}
    siblings = sum(folder_of(each.rstrip("/")) == folder_of(folder) for each in beside)
    is_a_kind = siblings >= FEWEST_CHANGES and (said[stem(outer[-1])] or singular(outer[-1])) if outer else False
    if (
        is_a_kind
        and not affixes
        and (heads := _nouns(outer[-1:]))
        and not (singular(inner[-1]) and said[stem(inner[-1])] > said[stem(heads[0])])
    ):
        return Nouns(heads[0], tuple(inner))
    spoken = {stem(word): word for subject in subjects for word in split(subject)}
    usual = [spoken[w] for w in family.after if said[w] >= max(NAMED_BY_TASKS * len(subjects), FEWEST_CHANGES)]
    nouns = _nouns([*affixes, *inner[-1:], *usual]) or _nouns(_plurals_in(family.listings))[:1]
    head, *others = sorted(nouns, key=lambda noun: 3 * said[stem(noun)] < len(subjects)) or [""]
    return Nouns(head, others=tuple(others))


def name_of_addition(family: SeenFamily, nouns: Nouns) -> str:
    if family.files:
        return f"Add {nouns.phrase if nouns.head else BLANK.sub(r'{name}', family.files[0].path)}"
    declared = _declared(family.listings[0]) or file_name(family.listings[0].path)
    if nouns.head and singular(declared) == nouns.head:
        return f"Add {nouns.phrase}"
    is_plural = nouns.head and singular("".join(split(declared)[-1:])) == nouns.head
    return f"Add {nouns.phrase if is_plural else 'an entry'} to {declared}"


def name_of_extension(nouns: Nouns, *, of_options: bool) -> str:
    return f"{'Add an option to' if of_options else 'Extend'} {nouns.phrase}"


def _nouns(words: Iterable[str]) -> list[str]:
    nouns = dict.fromkeys(singular(word) or word for word in words if word.isalpha() and len(word) > 1)
    return [noun for noun in nouns if noun not in _NO_NOUNS and stem(noun) not in VAGUE]


def _plurals_in(listings: Sequence[Listing]) -> list[str]:
    """Return the plurals that name the lists or their files, the commonest first."""
    words = (word for each in listings for word in {*split(" ".join([file_name(each.path), *each.blocks[-1:]]))})
    return [word for word, _ in Counter(sorted(filter(singular, words))).most_common()]


def _declared(listing: Listing) -> str:
    """Return the name of the type or constant that holds a list."""
    words = re.findall(r"[A-Za-z_]\w*", listing.blocks[-1]) if listing.blocks else []
    return next((word for word in words if word not in _KEYWORDS), "")
