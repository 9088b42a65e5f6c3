"""Finding the families of a tree. This needs no history."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from singularity.domain.commits.exclusions import is_generated, is_ignored
from singularity.domain.families import tuning
from singularity.domain.families.file_sets import FileSet, file_families, files_of, is_part_of, repeats
from singularity.domain.families.flags import Flags, flags_in
from singularity.domain.families.listings import Mentions
from singularity.domain.families.name_sets import NameSet, are_one, name_sets
from singularity.domain.families.vocabulary import Text, likeness, sample_of, shares_in, vocabulary_of
from singularity.domain.leads.lexicon_writer import ReadAll, TreeFile, is_media
from singularity.domain.memory.survey import Listing, OwnFile, SeenFamily, Survey
from singularity.domain.text.file_kinds import PROGRAMS, is_in_a_suite, kind_of
from singularity.domain.text.member_names import key_of
from singularity.domain.text.others_files import is_changelog, translations_among
from singularity.domain.text.paths import fixed_folder

SURVEYOR = 7  # raised when the same tree would be surveyed differently, so that it is surveyed again


def survey(tree: Iterable[TreeFile], read: ReadAll) -> Survey:
    """Return the families of a tree."""
    files = _written_by_hand(tree)
    groups = file_families({file.path: file.size for file in files})[: 4 * tuning.MOST_FAMILIES]
    files = _worth_reading(files)
    texts = defaultdict(str, {file.path: text for file, text in zip(files, read(files), strict=True) if text})
    lists = [each for each in name_sets(texts) if not any(are_one(each.names, main.names) for main, *_ in groups)]
    keys = {key for names in (*(main.names for main, *_ in groups), *(each.names for each in lists)) for key in names}
    flags = flags_in(texts)
    surveyor = _Surveyor(texts, Mentions(texts, keys.union(flags.names if flags else ())))
    folders = list(surveyor.of_files(groups))
    found = [each for each in folders if is_plain_to_see(each[1])]
    of_files = _largest((sets, seen) for sets, seen in found if not any(repeats(sets, other) for other, _ in found))
    # The options of one member are no family of their own: they are how that member is extended.
    inside = {path for sets, seen in of_files if _are_members(sets, seen) for path in files_of(sets)}
    of_names = _largest(surveyor.of_names(each for each in lists if each.path not in inside))
    of_names += surveyor.of_flags(flags) if flags else ()
    unproved = _largest(each for each in folders if _may_prove_itself(*each, found))[: tuning.MOST_UNPROVED]
    return Survey(families=tuple(surveyor.with_words(*each) for each in (*of_files, *of_names, *unproved)))


def is_plain_to_see(family: SeenFamily) -> bool:
    """Return whether the tree alone shows that these are like things: they are listed somewhere, or much alike."""
    return not family.files or _is_listed(family) or family.likeness >= tuning.ALIKE / min(len(family.files), 2)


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


Listed = tuple[Sequence[FileSet], Sequence[Listing]]
Found = tuple[Sequence[FileSet], SeenFamily]


class _Surveyor:
    def __init__(self, texts: Mapping[str, str], mentions: Mentions) -> None:
        self._texts, self._mentions = texts, mentions
        self._code = sorted(texts)

    def of_files(self, groups: Sequence[list[FileSet]]) -> Iterator[Found]:
        """Yield the sets of files with their lists.

        A part of a larger set counts only if it is listed where the whole is not. Neighbouring folders may hold
        anything, so their files need more to be one family.
        """
        listed = [(sets, self._mentions.listings(sets[0].names, files_of(sets))) for sets in groups]
        found = [(sets, self._seen(sets, listings)) for sets, listings in listed]
        found = [(sets, seen) for sets, seen in found if not sets[0].has_topics or _is_one_family(sets, seen)]
        for sets, seen in found:
            wholes = [(whole, other.listings) for whole, other in found if is_part_of(sets[0], whole[0])]
            if not wholes or _has_own_lists((sets, seen.listings), wholes):
                yield sets, seen

    def _seen(self, sets: Sequence[FileSet], listings: Sequence[Listing]) -> SeenFamily:
        main = sets[0]
        others = self._sample(kind_of(main.pattern), files_of(sets))
        return SeenFamily(
            members=tuple(sorted(main.names.values())),
            files=tuple(OwnFile(path=each.template, count=len(each.paths)) for each in sets),
            listings=tuple(listings),
            likeness=round(likeness([self._texts[p] for p in sample_of(sorted(main.paths.values()))], others), 2),
        )

    def of_names(self, lists: Iterable[NameSet]) -> Iterator[Found]:
        for names in lists:
            listings = self._mentions.listings(names.names, frozenset())
            own = [each for each in listings if (each.path, each.blocks[-1:]) == (names.path, (names.header,))][:1]
            others = [each for each in listings if each not in own]
            full = [each for each in others if each.count >= tuning.WELL_LISTED * len(names.names)]
            if own and (len(full) > 1 or len({each.path for each in (*own, *others)}) > 1):
                yield (), SeenFamily(members=tuple(names.names.values()), listings=(*own, *others), type=names.type)

    def of_flags(self, flags: Flags) -> Iterator[Found]:
        listings = self._mentions.listings(flags.names, frozenset())
        own = [each for each in listings if (each.path, each.lead) == (flags.path, flags.lead)][:1]
        others = [each for each in listings if each.path != flags.path]
        if own:
            yield (), SeenFamily(members=tuple(flags.names.values()), listings=(*own, *others), are_flags=True)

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


def _may_prove_itself(sets: Sequence[FileSet], family: SeenFamily, found: Sequence[Found]) -> bool:
    """Return whether only the folder's name, such as `analyzers`, speaks for a family. History may bear it out."""
    folder = fixed_folder(family.files[0].path).rstrip("/")
    is_plural = folder.endswith("s") and len(family.members) >= tuning.FEWEST_NAMES
    is_known = any(2 * len(files_of(sets[:1]) & files_of(other)) > len(family.members) for other, _ in found)
    return is_plural and kind_of(sets[0].pattern) in PROGRAMS and not is_known


def _is_one_family(sets: Sequence[FileSet], family: SeenFamily) -> bool:
    return _are_members(sets, family) or (len(sets) > 1 and family.likeness >= tuning.ALIKE)


def _has_own_lists(part: Listed, wholes: Sequence[Listed]) -> bool:
    """Return whether a part is listed in more files than its wholes are. A topic needs one list, but a full one."""
    known = {each.path for _, listings in wholes for each in listings}
    own = [each for each in part[1] if each.path not in known]
    if members := {path for sets, _ in wholes if sets[0].has_topics for path in files_of(sets)}:
        return any(each.count >= tuning.OWN_LIST * len(part[0][0].names) for each in own if each.path not in members)
    return len({each.path for each in own}) > max(len(known), 1)


def _largest(found: Iterable[Found]) -> list[Found]:
    def entries(family: SeenFamily) -> int:
        return sum(each.count for each in family.files) + sum(each.count for each in family.listings)

    return sorted(found, key=lambda each: -entries(each[1]))[: tuning.MOST_FAMILIES]
