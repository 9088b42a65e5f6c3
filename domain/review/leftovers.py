"""The files that still have what a change took away: a name that is declared no more, or an old value."""

import re
from collections.abc import Iterator, Sequence, Set
from itertools import islice

from singularity.domain.places.outline import DEEPEST, Outline
from singularity.domain.review import tuning
from singularity.domain.review.change import IDENTIFIER, Change, ChangedFile, Omission
from singularity.domain.review.imports import imported
from singularity.domain.text.languages import language_of
from singularity.domain.text.words import split

_KEYWORDS = r"(?:def|class|function|func|fn|const|let|var|type|interface|enum|struct|trait)"
_DECLARATION = re.compile(
    rf"(?:(?:export|pub(?:\(\w+\))?|public|default|async|static|abstract) )*{_KEYWORDS} (?:\([^)]*\) )?(\w+)"
)
_FIELD = re.compile(r"\s+(?:(?:pub|public|readonly|static) )*(\w+)\??(?::|,$| +[\w*\[])")
_A_TYPE = re.compile(r"\b(?:class|enum|interface|struct|type) \w")
_READING = re.compile(r"\b(?!this\b|self\b)(\w{2,})(?=\.(\w+))")
_STRING = re.compile(r"""(["'])((?:(?!\1)[^\\])+)\1""")


def users_of_removed_names(file: ChangedFile, change: Change) -> Iterator[Omission]:
    """Yield the code that still uses a function, type, constant or field of the file's that nothing declares now."""
    if not (language := language_of(file.path)):
        return
    # A field's name may be that of other types' fields too, which only a short search can rule out.
    declared = [found[1] for line in file.removed if (found := _DECLARATION.match(line))]
    most_users = dict.fromkeys(declared, tuning.MOST_USERS)
    most_users |= dict.fromkeys(_fields_of(file.path, file.old, set(file.removed)), tuning.MOST_USERS_OF_A_FIELD)
    gone = (name for name in most_users if len(split(name)) > 1 and not _uses(file.path, name, change))
    for name in islice(gone, tuning.MOST_REMOVED_NAMES):
        holding = change.untouched_with(name, language)
        beside = [*(each.path for each in change.in_language(language)), *holding]
        if 0 < len(holding) <= most_users[name] and not any(
            _declares(path, change.text(path), name) for path in beside
        ):
            reason = f"it still uses {name}, which {file.path} no longer declares"
            users = (path for path in holding if _uses(path, name, change))
            if name in declared and language == "js":  # what it has not imported is a key or a property
                users = (
                    path for path in users if any(name == each for _, each in imported(change.text(path), language))
                )
            yield from (Omission(path, reason, tuning.UNDECLARED, name) for path in users)


def readers_left_behind(file: ChangedFile, change: Change) -> Iterator[Omission]:
    """Yield the code that still has `cart.total`, where the field is gone and the change has dropped its other uses.

    With its owner, a field can be told from the fields of other types that have the same name.
    """
    fields = [name for name in _fields_of(file.path, file.old, set(file.removed)) if not _uses(file.path, name, change)]
    if not (fields and (language := language_of(file.path))):
        return
    beside = change.in_language(language)
    lines = (line for each in beside for line in each.removed)
    dropped = (found for line in lines for found in _READING.findall(line) if found[1] in fields)
    gone = (use for use in map(".".join, dict.fromkeys(dropped)) if not any(use in each.new for each in beside))
    for use in islice(gone, tuning.MOST_NEW_NAMES):
        holding, name = change.untouched_with(use, language), use.partition(".")[2]
        for path in holding if len(holding) <= tuning.MOST_USERS_OF_A_FIELD else ():
            if re.search(rf"\b{re.escape(use)}\b", change.text(path)):
                yield Omission(
                    path, f"it still uses {use}, which {file.path} no longer declares", tuning.BY_OWNER, name
                )


def holders_of_old_values(file: ChangedFile, others: Sequence[str], change: Change) -> Iterator[Omission]:
    """Yield those of the other files that give a setting the value which this code has just replaced."""
    for key, value in islice(_replaced_values(file) if language_of(file.path) else (), tuning.MOST_NEW_NAMES):
        setting = re.compile(rf"""\b{re.escape(key)}\b\W{{1,80}}["'`]{re.escape(value)}["'`]""")
        for path in others:
            if len(setting.findall(change.text(path))) == 1:  # several are those of other things
                reason = f'it still has {key} as "{value}", which {file.path} has changed'
                yield Omission(path, reason, tuning.BY_OLD_VALUE, key)


def _replaced_values(file: ChangedFile) -> Iterator[tuple[str, str]]:
    """Yield the key and the old string of each line such as `symbol: "a"` that now has another."""
    new_keys = {_key_of(line) for at in file.new_code if _STRING.search(line := file.outline.lines[at])}
    for line in file.removed:
        if (key := _key_of(line)) and key in new_keys:
            strings = [found[2] for found in _STRING.finditer(line.partition(key)[2].lstrip("\"'"))]
            yield from ((key, value) for value in strings[:1] if value not in file.new)


def _key_of(line: str) -> str:
    found = re.match(r"""\s*(?:(?:export|pub|const|let|var|static) )*["']?([\w@/.-]+)["']? ?[:=]""", line)
    return found[1] if found else ""


def _declares(path: str, text: str, name: str) -> bool:
    if name not in text:
        return False
    by_a_keyword = re.search(rf"\b{_KEYWORDS} (?:\([^)]*\) )?{name}\b|\bas {name}\b|\b{name} = ", text)
    return bool(by_a_keyword) or name in _fields_of(path, text, {line for line in text.split("\n") if name in line})


def _fields_of(path: str, text: str, lines: Set[str]) -> Iterator[str]:
    """Yield the names that those of the text's lines declare which stand directly in a type."""
    outline = Outline(path, text)
    for at, line in enumerate(outline.lines):
        if line in lines and (found := _FIELD.match(line)):
            headers = outline.headers_above(at, outline.depth(at))
            if headers and _A_TYPE.search(outline.lines[headers[-1]]):
                yield found[1]


def _uses(path: str, name: str, change: Change) -> bool:
    """Return whether the file has the name outside its comments and strings."""
    if name not in (text := change.text(path)):
        return False
    outline = Outline(path, text)
    lines = (line for at, line in enumerate(outline.lines) if name in line and outline.depth(at) < DEEPEST)
    return any(name in IDENTIFIER.findall(re.split(r" (?://|#) ", _STRING.sub("", line))[0]) for line in lines)
