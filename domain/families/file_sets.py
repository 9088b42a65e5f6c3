"""Files and folders with one pattern of name."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from posixpath import splitext
from typing import NamedTuple

from singularity.domain.families import tuning
from singularity.domain.text.file_kinds import PROGRAMS, PROSE, SETTINGS, is_in_a_suite, kind_of
from singularity.domain.text.member_names import LONGEST_NAME, key_of, series_of, word_spans
from singularity.domain.text.member_paths import NO_MEMBERS
from singularity.domain.text.paths import folder_of
from singularity.domain.text.spelling import blank, style_of
from singularity.domain.text.words import split

_NAME = "\0"  # stands for the name while its spelling is unknown
_TEST_DATA = frozenset({"__fixtures__", "fixtures", "playground", "testdata", "testutil", "testutils"})  # folders
LONGEST_PREFIX = 2  # words


class FileSet(NamedTuple):
    pattern: str  # a path with `_NAME`, and its kind in place of its extension
    paths: dict[str, str]  # by the member's key
    names: dict[str, str]

    @property
    def has_topics(self) -> bool:
        """Return whether the files are sorted into folders, as `rules/*/{name}.py` are."""
        return "*" in self.pattern

    @property
    def template(self) -> str:
        """Return the pattern with a blank in the spelling, and with the extension, that most of the files have."""
        extension = Counter(splitext(path)[1] for path in self.paths.values()).most_common(1)[0][0]
        parts = (splitext(self.pattern)[0] + extension).split("/")
        for depth, part in enumerate(parts):
            if _NAME in part:
                start = part.index(_NAME)
                seen = ((self.names[key], path.split("/")[depth][start:]) for key, path in self.paths.items())
                parts[depth] = part.replace(_NAME, blank("name", style_of(seen, "snake")))
        return "/".join(parts)


def file_families(sizes: Mapping[str, int]) -> list[list[FileSet]]:
    """Return the sets of like files, each followed by the sets that hold another file for the same members.

    `sizes` gives the bytes of each file of the tree.
    """
    sets = _distinct(_sets_in(sizes))
    having: dict[str, list[int]] = defaultdict(list)
    for number, file_set in enumerate(sets):
        for key in file_set.paths:
            having[key].append(number)
    by_folder = Counter((folder_of(path), kind_of(path)) for path in sizes)
    families: list[list[FileSet]] = []
    taken: dict[str, FileSet] = {}  # the main set of the family that has the file
    for number in sorted(range(len(sets)), key=lambda number: _rank(sets[number], sizes)):
        main = sets[number]
        holders = (taken[path] for path in main.paths.values() if path in taken)
        is_taken = 2 * sum(not _may_be_swapped(each, main) for each in holders) > len(main.paths)
        if is_taken or _serves_tests(main.pattern) or main.pattern.endswith(_NAME):
            continue
        if main.has_topics and not _is_one_kind(main, by_folder):
            continue
        shared = Counter(other for key in main.paths for other in having[key] if other != number)
        needed = max(tuning.FEWEST_LISTED, tuning.OWN_FILE * len(main.paths))
        others = [other for other, count in shared.items() if count >= needed and _differ(main, sets[other])]
        others.sort(key=lambda other: -shared[other] * (tuning.USUAL_AFFIX if sets[other].has_topics else 1))
        others = _without_overlaps(others, sets)[: tuning.MOST_OWN_FILES - 1]
        families.append([main, *(_only(sets[other], main.paths) for other in others)])
        taken |= dict.fromkeys(files_of(families[-1][1:]), main)
    return families


def is_part_of(part: FileSet, whole: FileSet) -> bool:
    """Return whether the files of one set are among those of a larger one, as `git_*.rs` are among `*.rs`."""
    return len(part.paths) < len(whole.paths) and not _differ(part, whole)


def repeats(family: Sequence[FileSet], larger: Sequence[FileSet]) -> bool:
    """Return whether a family only shows a larger one's files again.

    It may be an optional file of the same members. Or it has rows and columns swapped: `{name}/csv.py` and
    `{name}/tsv.py` are the files of `readers/{name}.py` and `writers/{name}.py`.
    """
    main, whole = family[0], larger[0]
    if len(main.paths) >= len(whole.paths):
        return False
    if _may_be_swapped(main, whole) and 2 * len(files_of(family) & files_of(larger)) >= len(files_of(family)):
        return True
    has_its_members = len(main.paths.keys() & whole.paths) >= tuning.SAME_FAMILY * len(main.paths)
    return has_its_members and any(not _differ(each, whole) for each in family[1:])


def files_of(sets: Iterable[FileSet]) -> set[str]:
    return {path for each in sets for path in each.paths.values()}


def _is_one_kind(files: FileSet, by_folder: Mapping[tuple[str, str], int]) -> bool:
    """Return whether the folders share out one kind of thing: several hold a few, and no name is in two of them."""
    topics = Counter(map(folder_of, files.paths.values()))
    everything = sum(by_folder[topic, kind_of(files.pattern)] for topic in topics)
    is_spread = sum(count >= tuning.FEWEST_LISTED for count in topics.values()) >= tuning.FEWEST_TOPICS
    return is_spread and max(topics.values()) / tuning.ONE_TOPIC <= len(files.paths) >= tuning.ONE_TOPIC * everything


def _serves_tests(path: str) -> bool:
    return is_in_a_suite(path) or not _TEST_DATA.isdisjoint(path.split("/"))


def _may_be_swapped(small: FileSet, large: FileSet) -> bool:
    """Return whether the first set has fewer members, and others, whose names stand at another depth of the path."""
    depths = {each.pattern.partition(_NAME)[0].count("/") for each in (small, large)}
    shared = len(small.paths.keys() & large.paths)
    return len(depths) > 1 and 2 * shared < len(small.paths) < len(large.paths)


def _sets_in(paths: Iterable[str]) -> dict[str, FileSet]:
    sets: dict[str, FileSet] = {}
    for path in paths:
        for pattern, written in _patterns_of(path):
            if (key := key_of(written)) and key not in NO_MEMBERS and not key[0].isdigit() and _is_a_name(written):
                file_set = sets.setdefault(pattern, FileSet(pattern, {}, {}))
                file_set.paths[key], file_set.names[key] = path, " ".join(split(written))
    return {pattern: each for pattern, each in sets.items() if len(each.paths) >= tuning.FEWEST_MEMBERS}


def _is_a_name(written: str) -> bool:
    return written.isascii() and len(word_spans(written)) <= LONGEST_NAME


def _patterns_of(path: str) -> Iterator[tuple[str, str]]:
    """Yield each pattern that the path fits, with the name that it then has."""
    folder, slash, base = path.rpartition("/")
    stem, dot, _ = base.partition(".")
    if not (stem and path.isprintable()) or "{" in path or "*" in path:
        return
    if not dot:  # such as a member's sample input
        yield f"{folder}{slash}{_NAME}", stem
        return
    ending = base[len(stem) : base.rindex(".") + 1] + kind_of(path)
    spans = word_spans(stem) if stem.isascii() else []
    for first in range(min(LONGEST_PREFIX + 1, len(spans))):
        for last in range(max(first, len(spans) - 2), len(spans)):
            start, end = spans[first][0], spans[last][1]
            if first or not start:  # `_private.py` is no member beside `public.py`
                yield f"{folder}{slash}{stem[:start]}{_NAME}{stem[end:]}{ending}", stem[start:end]
    if folder:
        above, step, parent = folder.rpartition("/")
        for _, end in spans[-1 - LONGEST_PREFIX :]:
            yield f"{above}{step}*/{_NAME}{stem[end:]}{ending}", stem[:end]
        yield f"{above}{step}{_NAME}/{stem.replace(parent, _NAME, 1)}{ending}", parent


def _distinct(sets: dict[str, FileSet]) -> list[FileSet]:
    """Return one set for each group of files.

    Where most files have an affix, it is part of the pattern. Where it marks a second file of each member, as `_test`
    does, those files are no members.
    """
    dropped: set[str] = set()
    for pattern in sorted(sets, key=len, reverse=True):
        for wider in filter(None, map(sets.get, _wider_than(pattern))):
            narrow = sets[pattern]
            files = set(narrow.paths.values())
            are_tests = is_in_a_suite(pattern) and not is_in_a_suite(wider.pattern)
            if are_tests or 2 * len(narrow.paths.keys() & wider.paths) > len(files):
                for key in [key for key, path in wider.paths.items() if path in files]:
                    del wider.paths[key], wider.names[key]
            elif len(files) >= tuning.USUAL_AFFIX * len(wider.paths):
                dropped.add(wider.pattern)
    kept = (_numbered(each) for pattern, each in sets.items() if pattern not in dropped)
    return [each for each in kept if len(each.paths) >= tuning.FEWEST_MEMBERS]


def _wider_than(pattern: str) -> Iterator[str]:
    folder, slash, base = pattern.rpartition("/")
    before, name, after = base.partition(_NAME)
    if name and _NAME not in folder:
        suffix, dot, ending = after.partition(".")
        prefixes = dict.fromkeys([before, *(before[:start] for start, _ in word_spans(before))])
        wider = (f"{folder}{slash}{a}{name}{b}{dot}{ending}" for a in prefixes for b in dict.fromkeys([suffix, ""]))
        yield from (each for each in wider if each != pattern)


def _numbered(file_set: FileSet) -> FileSet:
    """Return only the members that are numbered alike, such as `rule017`, if most are."""
    series = {key: series_of(key) for key in file_set.paths if series_of(key)}
    letters, count = Counter(series.values()).most_common(1)[0] if series else ("", 0)
    members = [key for key in series if series[key] == letters]
    return _only(file_set, members) if 2 * count > len(file_set.paths) else file_set


def _only(file_set: FileSet, keys: Iterable[str]) -> FileSet:
    kept = [key for key in keys if key in file_set.paths]
    return FileSet(file_set.pattern, {k: file_set.paths[k] for k in kept}, {k: file_set.names[k] for k in kept})


def _differ(a: FileSet, b: FileSet) -> bool:
    return set(a.paths.values()).isdisjoint(b.paths.values())


def _without_overlaps(numbers: list[int], sets: list[FileSet]) -> list[int]:
    kept: list[int] = []
    for number in numbers:
        if all(_differ(sets[number], sets[other]) for other in kept):
            kept.append(number)
    return kept


def _rank(file_set: FileSet, sizes: Mapping[str, int]) -> tuple[bool, bool, int, str]:
    """Put programs first and prose and settings last, and of equals the set with most in it first."""
    return (
        kind_of(file_set.pattern) in PROSE | SETTINGS,
        kind_of(file_set.pattern) not in PROGRAMS,
        -sum(map(sizes.__getitem__, file_set.paths.values())),
        file_set.pattern,
    )
