"""Finding the families of a tree. This needs no history."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from singularity.domain.commits.exclusions import is_generated, is_ignored
from singularity.domain.families import tuning
from singularity.domain.families.file_sets import FileSet, file_families, files_of, is_part_of, repeats
from singularity.domain.families.listings import Mentions
from singularity.domain.families.name_sets import NameSet, are_one, name_sets
from singularity.domain.families.vocabulary import Text, likeness, sample_of, shares_in, vocabulary_of
from singularity.domain.leads.lexicon_writer import ReadAll, TreeFile, is_media
from singularity.domain.memory.survey import Listing, OwnFile, SeenFamily, Survey
from singularity.domain.text.file_kinds import is_in_a_suite, kind_of
from singularity.domain.text.member_names import key_of
from singularity.domain.text.others_files import is_changelog, translations_among

SURVEYOR = 4  # raised when the same tree would be surveyed differently, so that it is surveyed again


def survey(tree: Iterable[TreeFile], read: ReadAll) -> Survey:
    """Return the families of a tree."""
    files = _written_by_hand(tree)
    groups = file_families({file.path: file.size for file in files})[: 4 * tuning.MOST_FAMILIES]
    files = _worth_reading(files)
    texts = defaultdict(str, {file.path: text for file, text in zip(files, read(files), strict=True) if text})
    lists = [each for each in name_sets(texts) if not any(are_one(each.names, main.names) for main, *_ in groups)]
    keys = {key for names in (*(main.names for main, *_ in groups), *(each.names for each in lists)) for key in names}
    surveyor = _Surveyor(texts, Mentions(texts, keys))
    found = list(surveyor.of_files(groups))
    of_files = _largest((sets, seen) for sets, seen in found if not any(repeats(sets, other) for other, _ in found))
    # The options of one member are no family of their own: they are how that member is extended.
    inside = {path for sets, seen in of_files if _are_members(sets, seen) for path in files_of(sets)}
    of_names = _largest(surveyor.of_names(each for each in lists if each.path not in inside))
    return Survey(families=tuple(surveyor.with_words(*each) for each in (*of_files, *of_names)))


def _written_by_hand(tree: Iterable[TreeFile]) -> list[TreeFile]:
    """Return the files that the author of a change writes, without very large ones."""
    files = [file for file in tree if 0 < file.size <= tuning.LARGEST_FILE]
    translations = translations_among(file.path for file in files)
    by_others = (translations.__contains__, is_changelog, is_generated, is_ignored, is_media)
    return [file for file in files if not any(test(file.path) for test in by_others)]


def _worth_reading(files: Iterable[TreeFile]) -> list[TreeFile]:
    """Return the files that may hold a family's lists, as far as they fit. Deep folders are the first to go."""
    kept, left = [], tuning.MOST_BYTES
    for file in sorted(files, key=lambda file: (file.path.count("/"), file.size, file.path)):
        if file.size <= left and not is_in_a_suite(file.path):
            kept.append(file)
            left -= file.size
    return kept


Found = tuple[Sequence[FileSet], SeenFamily]


class _Surveyor:
    def __init__(self, texts: Mapping[str, str], mentions: Mentions) -> None:
        self._texts, self._mentions = texts, mentions
        self._code = sorted(texts)

    def of_files(self, groups: Sequence[list[FileSet]]) -> Iterator[Found]:
        """Yield the sets of files that are listed somewhere or are much alike.

        A part of a larger set counts only if it is listed where the whole is not.
        """
        listed = [self._mentions.listings(sets[0].names, files_of(sets)) for sets in groups]
        for sets, listings in zip(groups, listed, strict=True):
            main = sets[0]
            wholes = [other for (whole, *_), other in zip(groups, listed, strict=True) if is_part_of(main, whole)]
            if wholes and not _has_own_lists(listings, [each for other in wholes for each in other]):
                continue
            others = self._sample(kind_of(main.pattern), files_of(sets))
            seen = SeenFamily(
                members=tuple(sorted(main.names.values())),
                files=tuple(OwnFile(path=each.template, count=len(each.paths)) for each in sets),
                listings=tuple(listings),
                likeness=round(likeness([self._texts[p] for p in sample_of(sorted(main.paths.values()))], others), 2),
            )
            if _is_listed(seen) or seen.likeness >= tuning.ALIKE / min(len(sets), 2):
                yield sets, seen

    def of_names(self, lists: Iterable[NameSet]) -> Iterator[Found]:
        for names in lists:
            listings = self._mentions.listings(names.names, frozenset())
            own = [each for each in listings if (each.path, each.blocks[-1:]) == (names.path, (names.header,))][:1]
            others = [each for each in listings if each not in own]
            full = [each for each in others if each.count >= tuning.WELL_LISTED * len(names.names)]
            if own and (len(full) > 1 or len({each.path for each in (*own, *others)}) > 1):
                yield (), SeenFamily(members=tuple(names.names.values()), listings=(*own, *others), type=names.type)

    def with_words(self, sets: Sequence[FileSet], seen: SeenFamily) -> SeenFamily:
        names = {key_of(name): name for name in sample_of(seen.members)}
        keys = set(map(key_of, seen.members))
        entries = [(listing.path, self._mentions.entries(listing, keys)) for listing in seen.listings]
        texts = {
            name: [Text(path, self._texts[path]) for each in sets if (path := each.paths.get(key))]
            + [Text(path, each[key]) for path, each in entries if key in each]
            for key, name in names.items()
        }
        own = files_of(sets) | {listing.path for listing in seen.listings}
        after, words = vocabulary_of(texts, shares_in(self._sample("", own)))
        return replace(seen, after=after, words=words)

    def _sample(self, kind: str, besides: set[str]) -> list[str]:
        """Return the texts of a few files, of one kind if it is given."""
        paths = [path for path in self._code if path not in besides and kind in ("", kind_of(path))]
        return [self._texts[path] for path in sample_of(paths)]


def _is_listed(family: SeenFamily) -> bool:
    return any(each.count >= tuning.WELL_LISTED * len(family.members) for each in family.listings)


def _are_members(sets: Sequence[FileSet], family: SeenFamily) -> bool:
    """Return whether the files are things of one kind, and not just the modules that a package lists."""
    return _is_listed(family) and (len(sets) > 1 or family.likeness >= tuning.ALIKE / 2)


def _has_own_lists(listings: Sequence[Listing], of_the_whole: Sequence[Listing]) -> bool:
    known = {each.path for each in of_the_whole}
    own = {each.path for each in listings if each.path not in known}
    return len(own) > max(len(known), 1)


def _largest(found: Iterable[Found]) -> list[Found]:
    def entries(family: SeenFamily) -> int:
        return sum(each.count for each in family.files) + sum(each.count for each in family.listings)

    return sorted(found, key=lambda each: -entries(each[1]))[: tuning.MOST_FAMILIES]
