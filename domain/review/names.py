"""The files that lack a new name: other lists of its neighbours, or the file that declares them."""

import re
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import islice, takewhile

from singularity.domain.review import tuning
from singularity.domain.review.change import Change, ChangedFile, Omission
from singularity.domain.review.company import Company
from singularity.domain.text.file_kinds import SETTINGS, kind_of
from singularity.domain.text.languages import language_of
from singularity.domain.text.member_names import key_of
from singularity.domain.text.paths import name_key
from singularity.domain.text.spelling import occurrences, occurs
from singularity.domain.text.words import split

_ENTRY = re.compile(
    r"""(\s*(?:(?:pub|export|const|readonly|case|\|) )*["']?)([A-Za-z_]\w{2,})["']?\s*(?:\??[:=,;(]|$| +\w)"""
)
_STRING_ENTRY = re.compile(r"""\s*["'][^\w"']*(\w[^"']{2,60})["'],?""")
_HOLDS_A_LIST = re.compile(r"\b(?:class|enum|interface|struct|type)\b|[=:] *[\w&.]*[\[{(] *$")
_QUALIFIED = re.compile(r"\b([A-Za-z_]\w*)(?=(?:\.|::)([A-Za-z_]\w{3,})\b(?! ?[:=][^=:]))")


def lists_without_the_name(
    file: ChangedFile, others: Sequence[str], company: Company, change: Change, members: Container[str]
) -> Iterator[Omission]:
    """Yield those of the other files that list the neighbours of a new entry, and not the entry.

    `members` are the keys of new members, whose workflows know their lists better. Code may use some entries and not
    others, so it must have changed with this file more often than a manual or a schema.
    """
    entries = [(name, neighbours) for name, neighbours in _new_entries(file) if key_of(name) not in members]
    for path in others if entries else ():
        least = tuning.OFTEN if language_of(path) else tuning.AT_TIMES
        is_its_twin = bool(language_of(path)) and name_key(path) == name_key(file.path)
        is_usual = company.counts[path] >= 2 and company.share(path) >= least
        if not (is_usual or is_its_twin):
            continue
        text = change.text(path)
        for name, neighbours in entries[: tuning.MOST_NEW_NAMES]:
            having = sum(occurs(each, text) for each in neighbours) if is_its_twin else _listed(neighbours, text)
            if having >= tuning.HAS_THE_NEIGHBOURS * len(neighbours) and not occurs(name, text):
                reason = (
                    f"it lacks {name}, and has {having} of the {len(neighbours)} entries beside that in {file.path}"
                )
                yield Omission(path, reason, tuning.BY_NEIGHBOURS if is_usual else tuning.BY_ITS_NAME_ALONE, name)


def lists_without_the_string(file: ChangedFile, others: Sequence[str], change: Change) -> Iterator[Omission]:
    """Yield those of the other files that repeat a list of strings on one line, and lack the one that it has gained."""
    for string, neighbours in islice(_new_strings(file), tuning.MOST_NEW_NAMES):
        for path in others:
            repeating = [line for line in change.text(path).split("\n") if all(each in line for each in neighbours)]
            if repeating and not any(string in line for line in repeating):
                reason = f'it lacks "{string}", and has the {len(neighbours)} entries beside that in {file.path}'
                yield Omission(path, reason, tuning.BY_NEIGHBOURS, string)


def names_without_a_home(file: ChangedFile, others: Sequence[str], change: Change) -> Iterator[Omission]:
    """Yield the file that declares the other `kinds.*` of this one, where a new `kinds.Square` is declared nowhere.

    A name in a string, such as the key of a translation, is declared in a file of settings.
    """
    if not (language := language_of(file.path)):
        return
    lines = (file.outline.lines[at] for at in file.new_code)
    used = dict.fromkeys(pair for line in lines for pair in _QUALIFIED.findall(line) if pair[1] not in file.old_names)
    undeclared = ((owner, name) for owner, name in used if not _is_declared(owner, name, file, change))
    for owner, name in islice(undeclared, tuning.MOST_NEW_NAMES):
        known = list(dict.fromkeys(each for its_owner, each in _QUALIFIED.findall(file.old) if its_owner == owner))
        if len(known) < tuning.FEWEST_KNOWN:
            continue
        is_a_key = _is_a_key(owner, name, file)
        homes = [path for path in others if (kind_of(path) in SETTINGS if is_a_key else language_of(path) == language)]
        known = known[:: len(known) // tuning.NEIGHBOURS + 1]
        shares = {path: sum(_declares(change.text(path), each) for each in known) / len(known) for path in homes}
        home = max(shares, key=shares.__getitem__, default="")
        least = max(tuning.DECLARES_THE_OTHERS, tuning.FEWEST_KNOWN / len(known))
        is_lacking = home and shares[home] >= least and name not in change.text(home)
        if is_lacking and not change.untouched_with(name, language):
            yield Omission(home, f"{file.path} uses {owner}.{name}, which nothing declares", tuning.UNDECLARED, name)


def _is_declared(owner: str, name: str, user: ChangedFile, change: Change) -> bool:
    """Return whether the change itself declares the name. A manual or a schema that has it does not."""
    if _is_a_key(owner, name, user):
        return any(name in file.new for file in change.files.values() if kind_of(file.path) in SETTINGS)
    others = (file for file in change.in_language(language_of(user.path)) if file is not user)
    in_its_user = re.search(rf"\.{name} ?=[^=]|(?<![\w.:]){name}\b(?! = )", user.new)  # `name = 1` only passes it
    is_its_own = owner in ("this", "self", "cls", "Self") and _declares(user.new, name)
    return bool(in_its_user) or is_its_own or any(_declares(file.new, name) for file in others)


def _is_a_key(owner: str, name: str, file: ChangedFile) -> bool:
    return any(f"{quote}{owner}.{name}{quote}" in file.new for quote in "'\"")


def _new_entries(file: ChangedFile) -> Iterator[tuple[str, list[str]]]:
    """Yield each name that a new line of a type or table begins with, and the nearest old names that stand alike."""
    outline, added, seen = file.outline, set(file.added), set()
    for at in [] if file.is_created else file.new_code:
        found = _ENTRY.match(outline.lines[at])
        if not found or found[2] in file.old_names or found[2] in seen:
            continue
        header = next(reversed(outline.headers_above(at, outline.depth(at))), None)
        if header is None or header in added or not _HOLDS_A_LIST.search(outline.lines[header]):
            continue
        block = sorted(range(header + 1, outline.end_of(header) + 1), key=lambda line: abs(line - at))
        entries = (_ENTRY.match(outline.lines[line]) for line in block[: 20 * tuning.NEIGHBOURS] if line not in added)
        names = list(dict.fromkeys(" ".join(split(each[2])) for each in entries if each and each[1] == found[1]))
        if len(names) >= tuning.FEWEST_NEIGHBOURS:
            seen.add(found[2])
            yield " ".join(split(found[2])), names[: tuning.NEIGHBOURS]


def _new_strings(file: ChangedFile) -> Iterator[tuple[str, list[str]]]:
    """Yield the first string of each run that a list of one a line has gained, and the nearest old ones."""
    lines, added = file.outline.lines, set(file.added)
    for at in [] if file.is_created or not language_of(file.path) else file.new_code:
        if at - 1 in added or not (found := _STRING_ENTRY.fullmatch(lines[at])):
            continue
        above = takewhile(bool, map(_STRING_ENTRY.fullmatch, reversed(lines[:at])))
        below = takewhile(bool, map(_STRING_ENTRY.fullmatch, lines[at + 1 :]))
        old = [each[1] for each in (*above, *below) if each and each[1] in file.old]
        if len(old) >= tuning.STRINGS_COMPARED and found[1] not in file.old:
            yield found[1], old[: tuning.STRINGS_COMPARED]


def _listed(names: Sequence[str], text: str) -> int:
    """Return the most of the names that stand on lines which begin alike."""
    starts: Counter[str] = Counter()
    for name in names:
        offsets = islice((start for start, _ in occurrences(name, text)), tuning.MOST_MENTIONS)
        starts.update({text[text.rfind("\n", 0, at) + 1 : at] for at in offsets})
    return max(starts.values(), default=0)


def _declares(text: str, name: str) -> bool:
    """Return whether the text has the name other than after an owner, or assigns it."""
    return name in text and bool(re.search(rf"(?<![\w.:]){name}\b|\b{name} ?[:=][^=:]", text))
