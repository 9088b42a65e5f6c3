"""The earlier changes that added a member to a family, or extended one."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence

from singularity.domain.commits.commit import Edit, FileChange
from singularity.domain.memory.survey import Listing, SeenFamily
from singularity.domain.picking.mood import mood_of
from singularity.domain.picking.phrases import NAME_BLANK
from singularity.domain.text.member_names import key_of, name_at, series_of
from singularity.domain.text.member_paths import name_in
from singularity.domain.text.paths import fixed_folder
from singularity.domain.text.spelling import occurs
from singularity.domain.text.task import Task
from singularity.domain.text.words import split
from singularity.domain.workflows.templates import CREATED, Sample, created_template
from singularity.domain.workflows.tuning import COMMON_ENOUGH, FEWEST_CHANGES, MOST_MEMBERS_AT_ONCE

Changes = dict[int, Sample]  # by position among the records. Their files are keyed by the family's templates


def additions_to(family: SeenFamily, samples: Sequence[Sample]) -> Changes:
    """Return the changes that brought in a member."""
    if family.are_flags:
        return _new_flags(family, samples)
    if not family.files:
        return {at: each for at, sample in enumerate(samples) for each in _as_new_name(family, sample)}
    found = {}
    for at, sample, names in _touching(family, samples, "create"):
        found[at] = _keyed(sample, family, names[0])
    return found


def extensions_of(family: SeenFamily, samples: Sequence[Sample], additions: Container[int]) -> tuple[Changes, bool]:
    """Return the changes that gave a member something new, and whether that was an option.

    Where members often get options, only those changes count as extensions: they have places of their own.
    """
    found: Changes = {}
    options: Changes = {}
    for at, sample, names in _touching(family, samples, "edit"):
        if at not in additions:
            change = _keyed(sample, family, sample.target if sample.target in names else names[0])
            mood, is_named = mood_of(Task(sample.record.task)), occurs(change.name, sample.record.task)
            if mood.extends and (mood.adds or is_named):
                found[at] = change
                options |= {at: found[at]} if mood.names_an_option else {}
    of_options = len(options) >= min(len(found), max(FEWEST_CHANGES, COMMON_ENOUGH * len(found)))
    return options if of_options else found, of_options


def touches(change: FileChange, listing: Listing) -> bool:
    """Return whether a change edited the list, or one of its entries."""
    depth = len(listing.blocks)
    return any(edit.blocks[:depth] == listing.blocks and (depth or not edit.blocks) for edit in change.edits)


def _touching(family: SeenFamily, samples: Sequence[Sample], action: str) -> Iterator[tuple[int, Sample, list[str]]]:
    """Yield the changes that did this to the main file of a few members, each with those members' names."""
    template, known = family.files[0].path, {key_of(name): name for name in family.members}
    folder, lists = fixed_folder(template), {each.path for each in family.listings[:1]}
    for at, sample in enumerate(samples):
        files = (file for file in sample.record.files if file.action == action and file.path.startswith(folder))
        written = [name for file in files if (name := name_in(template, file.path))]
        # What an eval run created went with its workspace, so the tree does not have it.
        # Nor does it have what a teammate added: that counts if it went into a list.
        is_unlisted = action == "create" and (sample.record.eval_task or not lists.isdisjoint(sample.record.paths))
        may_be_new = [name for name in written if is_unlisted and series_of(name) == series_of(family.members[0])]
        names = [" ".join(split(name)) for name in written if key_of(name) in known or name in may_be_new]
        if 0 < len(names) <= MOST_MEMBERS_AT_ONCE:
            yield at, sample, names


def _keyed(sample: Sample, family: SeenFamily, name: str) -> Sample:
    files = {}
    for file in sample.record.files:
        own = (each.path for each in family.files if key_of(name_in(each.path, file.path)) == key_of(name))
        if file.action != "delete":
            files[next(own, "") or _key_for(file, name)] = file
    return sample._replace(name=name, target="", files=files)


def _key_for(file: FileChange, name: str) -> str:
    if file.action == "edit":
        return file.path
    folder, slash, base = created_template(file.path, name).rpartition("/")
    if NAME_BLANK in base and not re.match(r"(?:test_?)?\{name\}[._-]?(?:test|spec)?(?:\.|$)", base):
        base = "*" + base[base.rindex(".") :] if "." in base else "*"  # a title that merely holds the name
    return CREATED + folder + slash + base


def _is_among(edit: Edit, listing: Listing, keys: Container[str]) -> bool:
    """Return whether an edit went into the list. A file may have several blocks without a name, such as `const (`."""
    if edit.blocks != listing.blocks or not "".join(listing.blocks[-1:]).endswith("("):
        return edit.blocks == listing.blocks
    lead = listing.lead.lstrip()
    return any(line.startswith(lead) and name_at(line, len(lead), keys) for line in (edit.above, edit.below))


def _new_flags(family: SeenFamily, samples: Sequence[Sample]) -> Changes:
    """Return, for each option, the first change that speaks of adding it and edits the file that declares it."""
    known, found = {key_of(name): name for name in family.members}, {}
    for at, sample in enumerate(samples):
        record = sample.record
        if family.listings[0].path in record.paths and mood_of(Task(record.task)).extends:
            spoken = map(key_of, (*re.findall(r"--([\w-]+)", record.task), *record.names))
            if name := next((known.pop(key) for key in spoken if key in known), ""):
                found[at] = _keyed(sample, family, name)
    return found


def _as_new_name(family: SeenFamily, sample: Sample) -> Iterator[Sample]:
    """Yield the change if it put a new entry into the list that declares the family, and came to another list too."""
    declaration, *others = family.listings
    files: Mapping[str, FileChange] = {file.path: file for file in sample.record.files if file.action != "delete"}
    if not (change := files.get(declaration.path)):
        return
    known = {key_of(name): name for name in family.members}
    is_new = any(edit.replaced <= edit.last and _is_among(edit, declaration, known) for edit in change.edits)
    if is_new and any(each.path in files and touches(files[each.path], each) for each in others):
        name = next((known[key] for key in map(key_of, sample.record.names) if key in known), "")
        keyed = {_key_for(file, name): file for file in files.values()}
        yield sample._replace(name=name, target="", files=keyed)
