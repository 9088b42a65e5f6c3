"""The workflows of a family: one to add a member, and one to extend a member."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from math import log, log1p
from typing import NamedTuple

from msgspec.structs import replace

from singularity.domain.families.survey import is_plain_to_see
from singularity.domain.memory.survey import SeenFamily
from singularity.domain.memory.workflow import Blank, Family, Step, Workflow
from singularity.domain.picking.phrases import NAME
from singularity.domain.text.file_kinds import is_test, kind_of
from singularity.domain.text.member_paths import name_in
from singularity.domain.text.spelling import fill
from singularity.domain.text.words import VAGUE, stem, terms
from singularity.domain.workflows import tuning
from singularity.domain.workflows.cues import CueFinder, typical_words
from singularity.domain.workflows.family_changes import (
    Changes,
    additions_to,
    extensions_of,
)
from singularity.domain.workflows.family_names import Nouns, name_of_addition, name_of_extension, nouns_for
from singularity.domain.workflows.family_steps import Past, family_steps
from singularity.domain.workflows.naming import joins_humps
from singularity.domain.workflows.steps import core_of
from singularity.domain.workflows.templates import Sample


class Induced(NamedTuple):
    workflow: Workflow  # without an id
    positions: list[int]  # of the records that followed it


class FamilyWorkflows:
    """A maker of workflows for the families of one history."""

    def __init__(self, samples: Sequence[Sample], finder: CueFinder, past: Past) -> None:
        self._samples, self._finder, self._past = samples, finder, past
        self._terms = [set(terms(f"{each.record.task} {each.record.details}")) for each in samples]
        self._everywhere = Counter(word for words in self._terms for word in words)

    def of(self, families: Sequence[SeenFamily]) -> list[Induced]:
        """Return the workflows of the families that are likeliest to grow."""
        pairs = [(family, additions_to(family, self._samples)) for family in families]
        pairs = [pair for pair in pairs if is_plain_to_see(pair[0]) or _grows_one_way(*pair)]
        pairs = [pair for pair in pairs if not any(_is_a_side_of(*pair, *other) for other in pairs)]
        taken = {at for family, changes in pairs if family.files for at in changes}
        found: list[Induced] = []
        for family, additions in pairs:
            nouns = nouns_for(family, [sample.record.task for sample in additions.values()], families)
            found += self._of_one(family, nouns, additions, taken)
        flags = [each for each in found if each.workflow.family and each.workflow.family.are_flags]
        found = [each for each in found if _standing_of(each.workflow) >= tuning.LEAST_STANDING and each not in flags]
        return [*sorted(found, key=lambda each: -_standing_of(each.workflow))[: tuning.MOST_OF_FAMILIES], *flags]

    def with_family(self, workflow: Workflow, positions: Sequence[int], noun: str) -> Workflow:
        """Return a workflow that only history shows, with its earlier names taken for a family's members."""
        standing = self._standing(len(workflow.blanks[0].earlier), 0.0, positions, _places_in(workflow.steps))
        nouns = (stem(noun),) if noun else ()
        return replace(
            workflow,
            family=Family(
                nouns=nouns, words=self._words_of(positions), lately=self._lately(positions), standing=standing
            ),
        )

    def _of_one(
        self, family: SeenFamily, nouns: Nouns, additions: Changes, of_any_family: Container[int]
    ) -> Iterator[Induced]:
        newest = (sample.name for sample in reversed(additions.values()) if sample.name in family.members)
        members = tuple(dict.fromkeys([*newest, *family.members]))
        stems = tuple(dict.fromkeys(map(stem, nouns.all)))
        after = tuple(word for word in family.after if word not in stems)
        about = Family(nouns=stems, after=after, are_flags=family.are_flags)
        blank = Blank(label=NAME, earlier=members, joins_humps=joins_humps(list(additions.values())))
        extending: list[Induced] = []
        if family.files and stems and len(members) >= tuning.FEWEST_TO_EXTEND:
            extensions, of_options = extensions_of(family, self._samples, of_any_family)
            member = Blank(label=NAME, path=family.files[0].path, earlier=members)
            name = name_of_extension(nouns, of_options=of_options)
            extending = list(self._workflow(family, extensions, member, replace(about, extends=True), name))
        yield from self._workflow(family, additions, blank, about, name_of_addition(family, nouns))
        yield from extending

    def _workflow(
        self, family: SeenFamily, changes: Changes, blank: Blank, about: Family, name: str
    ) -> Iterator[Induced]:
        positions = list(changes)
        latest = [changes[at] for at in positions[-tuning.LATEST_CHANGES :]]
        steps = family_steps(family, latest, self._past, extends=about.extends)
        if not _is_a_procedure(family, steps, extends=about.extends):
            return
        cues, words = [], []
        if not about.extends and len(latest) >= tuning.FEWEST_CHANGES:
            trial = self._finder.trial(positions, tuning.LATEST_CHANGES, core_of(steps), [blank])
            cues = self._finder.cues(trial, named=True)
            words = typical_words(latest)
            words = words if any(cue.selects for cue in cues) or self._finder.words_hold(words, trial) else []
        about = replace(
            about,
            words=tuple(dict.fromkeys([*self._words_of(positions), *family.words])),
            lately=self._lately(positions),
            standing=self._standing(len(family.members), family.likeness, positions, _places_in(steps)),
        )
        workflow = Workflow(
            id="",
            name=name,
            blanks=(blank,),
            steps=tuple(steps),
            cues=tuple(cues),
            words=tuple(words),
            changes=len(positions),
            evidence=tuple(sample.record.id for sample in latest),
            family=about,
        )
        yield Induced(workflow, positions)

    def _words_of(self, positions: Sequence[int]) -> tuple[str, ...]:
        """Return the stems that these changes' messages have far more often than other messages do.

        Of an eval run's prompt only the first sentence counts, without its name: the rest is alike for a whole suite.
        """
        runs = (self._samples[at] for at in positions if self._samples[at].record.eval_task)
        asked = {word for run in runs for word in terms(run.record.task) if word not in terms(run.name)} - VAGUE
        merged = [at for at in positions if not self._samples[at].record.eval_task]
        counts = Counter(word for at in merged for word in self._terms[at] - VAGUE)
        fewest = max(tuning.FEWEST_CHANGES, tuning.COMMON_ENOUGH * len(merged))
        by_chance = tuning.BEYOND_CHANCE * len(merged) / max(len(self._terms), 1)
        usual = {word for word, count in counts.items() if count >= max(fewest, by_chance * self._everywhere[word])}
        return tuple(sorted(usual | asked))

    def _lately(self, positions: Sequence[int]) -> float:
        weights = {at: tuning.RUN_AS_CHANGES if self._samples[at].record.eval_task else 1 for at in positions}
        return round(sum(weights[at] * 0.5 ** ((len(self._samples) - at) / tuning.RECENT) for at in positions), 1)

    def _standing(self, members: int, likeness: float, positions: Sequence[int], places: int) -> float:
        """Return how firmly such changes are shown. The longer the history, the less the family's size counts."""
        by_size = min(log(max(members, 1)) / log(tuning.LARGE_FAMILY), 1.0)
        by_history = min(log1p(self._lately(positions)) / log1p(tuning.OFTEN_ADDED), 1.0)
        trust = tuning.TRUST_IN_HISTORY * min(len(self._samples) / tuning.RECENT, 1.0)
        is_a_pattern = min(places / tuning.MANY_PLACES + 2 * likeness, 1.0)
        return round(max(by_history, trust * by_history + (1 - trust) * by_size) * is_a_pattern, 2)


def shares_of_the_latest(additions: Mapping[str, Sequence[int]]) -> dict[str, float]:
    """Return each family's share of the latest additions, given their positions. A project's work moves on."""
    latest = set(sorted({at for positions in additions.values() for at in positions})[-tuning.LATEST_ADDITIONS :])
    return {key: len(latest.intersection(each)) / tuning.LATEST_ADDITIONS for key, each in additions.items()}


def _grows_one_way(family: SeenFamily, additions: Changes) -> bool:
    """Return whether the latest new files were entered in one and the same file of code, if not under their names."""
    latest = list(additions.values())[-tuning.LATEST_ADDITIONS :]
    edited = Counter(key for each in latest for key, file in each.files.items() if file.action == "edit")
    fewest = max(tuning.FEWEST_CHANGES, tuning.USUAL * len(latest))
    kind = kind_of(family.files[0].path)
    return any(count >= fewest and kind_of(path) == kind and not is_test(path) for path, count in edited.items())


def _is_a_side_of(family: SeenFamily, changes: Changes, other: SeenFamily, its_changes: Changes) -> bool:
    """Return whether the family only grows when a busier one of files does, as the pages on its members do.

    A special kind of the other's members, as `showPanel*.js` are among `show*.js`, has steps of its own.
    """
    shared, first = len(changes.keys() & its_changes.keys()), {NAME: family.members[0]}
    is_busier = bool(other.files) and len(its_changes) > len(changes)
    is_a_side = is_busier and 2 * shared > len(changes) and len(other.members) > len(family.members)
    return is_a_side and not any(name_in(other.files[0].path, fill(own.path, first)) for own in family.files[:1])


def _is_a_procedure(family: SeenFamily, steps: Sequence[Step], *, extends: bool) -> bool:
    """Return whether there is more to do than to write one file, or to edit one with its test."""
    if not any(step.required for step in steps):
        return False
    if not extends:
        return (
            _places_in(steps) > 1
            or family.are_flags
            or (family.likeness >= tuning.ALIKE_ALONE and len(family.members) >= tuning.FEWEST_ALONE)
        )
    known = {each.path for each in family.files[1:]} | {each.path for each in family.listings}
    return any(step.path in known and step.share >= tuning.USUAL_PLACE and not is_test(step.path) for step in steps)


def _places_in(steps: Sequence[Step]) -> int:
    return sum(max(len(step.places), 1) for step in steps if step.share >= tuning.USUAL)


def _standing_of(workflow: Workflow) -> float:
    return workflow.family.standing if workflow.family else 0.0
