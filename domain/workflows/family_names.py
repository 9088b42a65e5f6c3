"""What maintainers call a family's members, and so its workflows."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from singularity.domain.memory.survey import Listing, SeenFamily
from singularity.domain.text.file_kinds import SETTINGS, kind_of
from singularity.domain.text.paths import file_name, fixed_folder, folder_of
from singularity.domain.text.spelling import BLANK
from singularity.domain.text.words import STOP_WORDS, VAGUE, split, stem, terms
from singularity.domain.workflows.naming import adding_a_file, article, singular
from singularity.domain.workflows.tuning import FEWEST_CHANGES, NAMED_BY_TASKS, USUAL

SHORTEST_NOUN = 4  # letters, for a word to be found at the end of another

_KEYWORDS = frozenset({"class", "const", "enum", "interface", "let", "record", "struct", "type", "val", "var"})
_NO_NOUNS = STOP_WORDS | {
    *("app", "com", "common", "core", "github", "impl", "index", "init", "internal", "java", "lib", "main", "mod"),
    *("name", "org", "package", "pkg", "public", "readme", "source", "src", "type", "util"),
}
_OF_PROGRAMS = frozenset({"apps", "bin", "cmd", "crates", "packages"})  # folders with one for each
_OF_ANY_SETTINGS = frozenset({"config", "default", "dependency", "option", "setting"})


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
    if family.are_flags:
        return Nouns("option", ("command-line",), ("flag",))
    if not family.files:
        head, *others = _nouns(split(_declared(family))[::-1]) or [""]
        return Nouns(head, others=tuple(others))
    template = _telling_file(family)
    folder = fixed_folder(template).rstrip("/")
    said = Counter(word for subject in subjects for word in set(terms(subject)))
    fewest = max(NAMED_BY_TASKS * len(subjects), FEWEST_CHANGES)
    named, _, below = template.removeprefix(folder).lstrip("/").rpartition(".")[0].partition("/")
    affixes, inner = split(BLANK.sub(" ", named))[::-1], _last_part(folder)
    if len(folder.rpartition("/")[2]) == 1:  # the members are filed under their initials
        outer = _nouns(split(folder)[::-1])[:2]
        head, *others = sorted(outer, key=lambda noun: -said[stem(noun)]) or [""]
        return Nouns(head, others=tuple(others))
    if not affixes and (of_a_kind := _of_a_kind(folder, said, fewest, families)):
        return of_a_kind
    spoken = {stem(word): word for subject in subjects for word in split(subject)}
    usual = [spoken[word] for word in family.after if word in spoken and said[word] >= fewest]
    # A file in a member's own folder says what that file is, and only failing all else what the member is.
    in_its_folder = [] if kind_of(template) in SETTINGS else split(BLANK.sub(" ", below))[::-1]
    often = [word for key, word in spoken.items() if said[key] >= fewest and len(word) >= SHORTEST_NOUN]
    inner = [next((word for word in often if stem(each).endswith(stem(word))), each) for each in inner]  # `golinters`
    nouns = _nouns([*affixes, *inner[-1:], *usual]) or _nouns([*in_its_folder, *_plurals_in(family)])[:1]
    if below and (tabled := _tabled_as(family)):  # the folder above theirs may only say what is in them
        nouns = list(dict.fromkeys([tabled, *nouns]))
    head, *others = sorted(nouns, key=lambda noun: 3 * said[stem(noun)] < len(subjects)) or [""]
    return Nouns(head, others=tuple(others))


def name_of_addition(family: SeenFamily, nouns: Nouns) -> str:
    if family.files or family.are_flags:
        return f"Add {nouns.phrase}" if nouns.head else adding_a_file(family.files[0].path)
    if not (declared := _declared(family)):
        return f"Add an entry beside {family.members[0]} in {family.listings[0].path.rpartition('/')[2]}"
    *first, last = split(declared) or [""]
    if nouns.head and (singular(declared) == nouns.head or (first == [nouns.head] and last in _NO_NOUNS)):
        return f"Add {nouns.phrase}"
    return f"Add {nouns.phrase if nouns.head and singular(last) == nouns.head else 'an entry'} to {declared}"


def name_of_extension(nouns: Nouns, *, of_options: bool) -> str:
    return f"{'Add an option to' if of_options else 'Extend'} {nouns.phrase}"


def _nouns(words: Iterable[str]) -> list[str]:
    nouns = dict.fromkeys(singular(word) or word for word in words if word.isalpha() and len(word) > 1)
    return [noun for noun in nouns if noun not in _NO_NOUNS and stem(noun) not in VAGUE]


def _last_part(folder: str) -> list[str]:
    """Return the words of the folder's name, unless that is a program's: `cmd/shop` holds no shops."""
    above, _, last = folder.rpartition("/")
    return [] if above.rpartition("/")[2] in _OF_PROGRAMS and not singular(last) else split(last)


def _of_a_kind(folder: str, said: Counter[str], fewest: float, families: Sequence[SeenFamily]) -> Nouns | None:
    """Return "a style rule" for `rules/style`, if several families lie there or `fewest` commits say "rule"."""
    inner, outer = _last_part(folder), _last_part(folder_of(folder))
    beside = {fixed_folder(each.files[0].path).rstrip("/") for each in families if each.files}
    is_said = inner and outer and singular(outer[-1]) and not singular(inner[-1]) and said[stem(outer[-1])] >= fewest
    if not is_said and sum(folder_of(each) == folder_of(folder) for each in beside) < FEWEST_CHANGES:
        return None
    if not (inner and (heads := _nouns(outer[-1:])) and (said[stem(outer[-1])] or singular(outer[-1]))):
        return None
    is_a_noun_itself = singular(inner[-1]) and said[stem(inner[-1])] > said[stem(heads[0])]
    return None if is_a_noun_itself else Nouns(heads[0], tuple(inner))


def _telling_file(family: SeenFamily) -> str:
    """Return the member's file whose folder is called as its lists are, or else the main one."""
    listed = {singular(word) for each in _full_lists(family) for word in split(" ".join(each.blocks[-1:]))} - {""}
    templates = [each.path for each in family.files]
    telling = (each for each in templates if singular(fixed_folder(each).rstrip("/")) in listed)
    return next(telling, templates[0])


def _tabled_as(family: SeenFamily) -> str:
    """Return "language" for members that are listed in a file such as `languages.toml`, or else ""."""
    at_the_top = (each.path for each in _full_lists(family) if each.path.count("/") <= 1)
    tables = (file_name(path) for path in at_the_top if kind_of(path) in SETTINGS)
    return next((noun for noun in _nouns(filter(singular, tables)) if noun not in _OF_ANY_SETTINGS), "")


def _full_lists(family: SeenFamily) -> list[Listing]:
    return [each for each in family.listings if each.count >= USUAL * len(family.members)]


def _plurals_in(family: SeenFamily) -> list[str]:
    """Return the plurals that name the lists or their files, the commonest first.

    A manifest's lists say what it does with the members, as `exports` does, and not what they are.
    """
    lists = (each for each in _full_lists(family) if kind_of(each.path) not in SETTINGS)
    titles = (" ".join([file_name(each.path), *each.blocks[-1:]]) for each in lists)
    words = (word for title in titles for word in set(split(title)))
    return [word for word, _ in Counter(sorted(filter(singular, words))).most_common()]


def _declared(family: SeenFamily) -> str:
    """Return the name of the type or constant that declares the members."""
    words = re.findall(r"[A-Za-z_]\w*", " ".join(family.listings[0].blocks[-1:]))
    return family.type or next((word for word in words if word not in _KEYWORDS), "")
