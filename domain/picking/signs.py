"""What in a task speaks for or against each family's workflow. Most signs go from 0 to 1."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import exp, log
from typing import TYPE_CHECKING, Literal, NamedTuple

from singularity.domain.picking import tuning
from singularity.domain.picking.cues import Pick, is_done
from singularity.domain.picking.intent import intent_of
from singularity.domain.picking.kinds import kind_called
from singularity.domain.picking.new_names import NewName
from singularity.domain.picking.phrases import NAME
from singularity.domain.picking.reading import Reading
from singularity.domain.picking.tree_words import TreeWords
from singularity.domain.picking.weights import Signs
from singularity.domain.text.member_names import key_of, series_of
from singularity.domain.text.member_paths import name_in
from singularity.domain.text.paths import fixed_folder
from singularity.domain.text.words import VAGUE, compounds, split, terms

if TYPE_CHECKING:
    from singularity.domain.memory.workflow import Family, Workflow

Uses = list[tuple[str, dict[str, str]]]

_NOTHING_MORE = frozenset(terms("get give implement language lang pls well would love nice integration"))


class Signed(NamedTuple):
    workflow: Workflow
    signs: Signs
    uses: Uses  # the values of its blanks
    table: Literal["adding", "listing", "extending"]  # of the weights for its signs


def signs_for(reading: Reading, workflows: Sequence[Workflow], cued: Sequence[Pick]) -> Iterator[Signed]:
    """Yield each family's workflow that the task may mean. `cued` are the picks that cues make."""
    families = [(each, each.family) for each in workflows if each.family and each.blanks[0].label == NAME]
    if not families:
        return
    contest, by_cue = _Contest(reading, families), {pick.workflow.id: pick for pick in cued}
    for workflow, family in families:
        if family.extends:
            yield from contest.extension(workflow, family)
        else:
            yield from contest.addition(workflow, family, by_cue.get(workflow.id))


class _Contest:
    """One task, and all the families that compete for it."""

    def __init__(self, reading: Reading, families: Sequence[tuple[Workflow, Family]]) -> None:
        self._reading = reading
        adding = [(workflow, family) for workflow, family in families if not family.extends]
        self._intent = intent_of(reading.wording([workflow for workflow, _ in adding]), reading.weights)
        self._growth = sum(_growth_of(family) for _, family in adding)
        self._families_with = Counter(word for _, each in adding for word in reading.terms.intersection(each.words))
        firm = (reading.members_of(workflow) for workflow, family in adding if family.standing >= tuning.FIRM)
        named = [each for members in firm if members.templates for each in members.named]
        self._most_named = max((each.strength for each in named), default=0.0) ** 2
        self._most_meant = max((each.strength for each in named if not each.is_model), default=0.0) ** 2
        self._says_a_noun = any(self._articles(family) for _, family in adding if family.standing >= tuning.FIRM)
        # A complaint alone may be a request for a member: "links to that site fail".
        mood = reading.mood
        is_a_repair = mood.only_repairs and not (mood.wishes or mood.copies or reading.task.kind)
        self._repairs_named_code = is_a_repair and any(map(reading.tree.paths_declaring, compounds(reading.task.title)))

    def addition(self, workflow: Workflow, family: Family, cued: Pick | None) -> Iterator[Signed]:
        reading, mood, articles = self._reading, self._reading.mood, self._articles(family)
        if (mood.alters or mood.is_upkeep) and not (cued or reading.task.kind):
            return
        if mood.only_repairs and articles and articles <= {"known", "all"}:
            return  # it speaks of the members that are there
        if self._repairs_named_code and not (articles or cued):
            return
        members, name, value = reading.members_of(workflow), reading.name_for(workflow), reading.value_for(workflow)
        is_in_a_members_file = any(name_in(own, path) for own in members.templates[:1] for path in reading.files)
        if is_in_a_members_file and not (cued or mood.copies or "new" in articles):
            return
        uses: Uses = [("", {NAME: value} if value else {})]
        if cued and cued.name and not series_of(value) and not set(terms(cued.name)) <= set(family.nouns):
            # Of a plan, only the cues have read the whole text.
            uses = cued.uses if reading.task.is_plan or not _outweighs(name, cued, reading.tree) else uses
        if not (uses := [use for use in uses if not (use[1] and is_done(workflow, use[1], reading.paths))]):
            return
        # A list that grows this often holds things, such as the tools that are supported, and not the fields of one.
        are_things = bool(members.templates) or family.lately >= tuning.BUSY
        subject, model = members.subject, members.model
        is_asked = _chance(self._intent.a_file if are_things else self._intent.more)
        is_new = _chance(name.score) * (1.0 if "absent" in name.signs else 0.5) if name else 0.0
        named = max((each.strength for each in members.named), default=0.0) ** 2
        own_words = sum(1 / self._families_with[word] for word in reading.terms.intersection(family.words))
        likeness = list(members.likeness.values())
        signs = self._common(family) | self._by_growth(family, is_new) | self._by_kind(family)
        signs |= {
            "words of its own": own_words / (own_words + tuning.SHARED_WORDS),
            "a new one": float("new" in articles),
            "the noun": float(articles == {""}),
            "all of them": float("all" in articles),
            "the known one": float("known" in articles and "new" not in articles),
            "another's noun": float(self._says_a_noun and not articles),
            "a new name": _between(name.score, -3, 3) / 3 if name else 0.0,
            "asks for a new name": _chance(self._intent.more) * is_new * (1 - self._most_meant),
            "a verb and a new one": float(mood.asks_for_more and "new" in articles),
            "the member with its noun": float(members.stands_with_its_noun),
            "only a name": float(are_things and mood.asks_for_more and self._says_no_more_than(name)),
            "a cue": cued.certainty if cued else 0.0,
            "a model": model.strength if model else 0.0,
            "a member beside a new one": named * is_asked,
            "another's member": max(self._most_named - named, 0.0),
            "a subject": subject.strength if subject and subject.is_named else 0.0,
            "a described one": subject.strength if subject and not subject.is_named else 0.0,
            "like a member": sum(likeness[:1]),
            "like the members": sum(likeness[1:4]) / 3,
            "like its lists": members.likeness_of_lists,
            "its words, as asked": is_asked * (own_words / (own_words + tuning.SHARED_WORDS) + sum(likeness[1:4]) / 3),
            "its initial": self._initial(workflow, value),
            "an option of it": float(mood.names_an_option and bool(articles or model)),
            "a name like theirs": members.kinship_of(value) * is_new,
            "a new identifier": float(bool(name and {"identifier", "absent"} <= name.signs.keys())),
        }
        yield Signed(workflow, signs, uses, "adding" if are_things else "listing")

    def extension(self, workflow: Workflow, family: Family) -> Iterator[Signed]:
        reading, members = self._reading, self._reading.members_of(workflow)
        if not (subject := members.subject) or (reading.task.kind == "fix" and not reading.mood.adds):
            return
        if self._intent.more < tuning.ASKS_FOR_NOTHING and not reading.mood.asks_for_more:
            return
        written = (word.text for word in reading.words.words if "-" not in word.text and not word.text.isupper())
        identifiers = [text for text in written if len(split(text)) > 1 and key_of(text) not in members.spellings]
        signs = self._common(family) | {
            "a subject": subject.strength if subject.is_named else 0.0,
            "a described one": 0.0 if subject.is_named else subject.strength,
            "asked of a subject": _chance(self._intent.an_extension) * subject.strength,
            "the member with its noun": float(members.stands_with_its_noun),
            "like its file": members.likeness.get(subject.key, 0.0),
            "another's member": max(self._most_named - subject.strength**2, 0.0),
            "a model": members.model.strength if members.model else 0.0,
            "a new one": float("new" in self._articles(family, besides=subject.key)),
            "an identifier": float(bool(identifiers)),
            "a new identifier": float(any(not reading.tree.files_with(each) for each in identifiers)),
        }
        yield Signed(workflow, signs, [("", {NAME: members.names[subject.key]})], "extending")

    def _common(self, family: Family) -> Signs:
        reading, shared = self._reading, len(self._reading.terms.intersection(family.words))
        return {
            "always": 1.0,
            "asks for more": self._intent.more,
            "asks for a member": self._intent.a_file,
            "asks for more in a member": self._intent.an_extension,
            "standing": family.standing,
            "its words": shared / (shared + tuning.SHARED_WORDS),
            "its kind": len(reading.terms.intersection(family.nouns[1:])) / max(len(family.nouns) - 1, 1),
            "a repair": float(reading.mood.only_repairs),
            "a removal or upkeep": float(reading.mood.alters or reading.mood.is_upkeep),
            "an option": float(reading.mood.names_an_option),
            "a subject line": float(bool(reading.task.kind)),
            "a file": float(bool(reading.files)),
        }

    def _by_growth(self, family: Family, is_new: float) -> Signs:
        """Return the signs of how often the family grows. `is_new` is the chance that the task brings a new name.

        As far as the history is too short to tell, as in a shallow clone, the tree stands in for it.
        """
        unseen = max(1 - self._reading.tree.records / tuning.ENOUGH_RECORDS, 0.0)
        share = _growth_of(family) / self._growth
        of_the_latest = family.of_the_latest + unseen * max(share - family.of_the_latest, 0.0) * family.standing
        return {
            "its share of additions": log(share),
            "how often it grows": log(1 + family.lately + unseen * tuning.BUSY * family.standing**2) / log(tuning.BUSY),
            "its share of the latest": of_the_latest,
            "a new name for the busiest": is_new * (1 - self._most_meant) * of_the_latest,
        }

    def _by_kind(self, family: Family) -> Signs:
        """Return the signs in the words that people use for such members, whatever this project calls them."""
        kind, mood = kind_called(family.nouns), self._reading.mood
        articles = self._articles_at(kind.names.difference(family.nouns[:1]).__contains__)
        deeds = len(kind.deeds & self._reading.terms)
        return {
            "no word for it": float(not family.nouns),
            "a new one by another word": float("new" in articles),
            "another word for it": float(articles == {""}),
            "what its kind does": deeds / (deeds + 1),
            "what none of them does yet": deeds / (deeds + 1) * (1 - self._most_meant) * (not mood.only_repairs),
        }

    def _says_no_more_than(self, name: NewName | None) -> bool:
        """Return whether the task is as bare as "add support for X", which leaves only the usual kind of thing."""
        reading = self._reading
        if not (name and name.is_likely) or reading.tree.files_with(name.written) > tuning.RARE_IN_THE_TREE:
            return False
        if reading.words.article_of(name.start):  # "a footer" is one of a kind, and no name
            return False
        return reading.terms - VAGUE - _NOTHING_MORE <= set(terms(name.written))

    def _articles(self, family: Family, besides: str = "") -> set[str]:
        """Return how the task speaks of the family's noun, other than after the member `besides`."""
        return self._articles_at(lambda stem: _is_the_noun(stem, family), besides)

    def _articles_at(self, is_a_noun: Callable[[str], bool], besides: str = "") -> set[str]:
        words = self._reading.words.words
        nouns = (at for at, word in enumerate(words) if is_a_noun(word.stem) and not word.in_code)
        return {self._reading.words.article_of(at) for at in nouns if not (besides and words[at - 1].key == besides)}

    def _initial(self, workflow: Workflow, value: str) -> float:
        """Return 1 if members are filed under their initials and this is the new name's, -1 if another's, else 0."""
        folder = fixed_folder(workflow.steps[0].path).rstrip("/").rpartition("/")[2]
        return 0.0 if len(folder) != 1 else 1.0 if value[:1].lower() == folder.lower() else -1.0


def _is_the_noun(stem: str, family: Family) -> bool:
    """Return whether the word is the family's noun, or begins as a long one does: "segmento" for "segment"."""
    noun = "".join(family.nouns[:1])
    return stem == noun or (len(noun) >= tuning.LONG_NOUN and stem.startswith(noun) and len(stem) <= len(noun) + 2)


def _growth_of(family: Family) -> float:
    """Return how often a member is added, in changes. What the tree shows counts as a few."""
    return (family.lately + tuning.TREE_AS_CHANGES * family.standing) * family.standing + tuning.LEAST_GROWTH


def _outweighs(name: NewName | None, cued: Pick, tree: TreeWords) -> bool:
    """Return whether a surer name stands elsewhere than in the cue's gap, which then only describes the thing."""
    if (
        not name
        or any(item for item, _ in cued.uses)
        or len(cued.uses) > 1
        or key_of(cued.name) in key_of(name.written)
    ):
        return False
    describes = all(tree.files_with(word) > tuning.RARE_IN_THE_TREE for word in cued.name.split())
    return name.score >= tuning.SURELY_A_NAME - describes and key_of(name.written) not in key_of(cued.name)


def _chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def _between(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)
