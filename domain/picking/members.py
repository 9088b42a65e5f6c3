"""The members of a family that a task speaks of: as its subject, as a model to follow, or only by what they do."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from math import log
from typing import TYPE_CHECKING, NamedTuple

from singularity.domain.picking import tuning
from singularity.domain.picking.phrases import NAME
from singularity.domain.picking.task_words import TaskWords
from singularity.domain.picking.tree_words import TreeWords
from singularity.domain.text.everyday_words import is_everyday
from singularity.domain.text.member_names import key_of
from singularity.domain.text.member_paths import affixes_of, name_in, paths_by_key
from singularity.domain.text.paths import fixed_folder, folder_of
from singularity.domain.text.spelling import fill
from singularity.domain.text.words import STOP_WORDS, split, stem

if TYPE_CHECKING:
    from singularity.domain.memory.workflow import Workflow

_COMPARING = frozenset(
    {"like", "as", "than", "similar", "already", "have", "has", "unlike", "from", "wie", "while", "mirror"}
)
_POSSESSING = frozenset({"has", "hav", "already", "doe", "tell", "one"})


class Named(NamedTuple):
    key: str
    strength: float  # from 0 to 1: how surely the words mean that member
    is_model: bool
    is_named: bool = True  # or else only described


class Members:
    """One family's members, as one task sees them."""

    def __init__(self, workflow: Workflow, words: TaskWords, tree: TreeWords) -> None:
        self.names = {key_of(name): name for name in workflow.blanks[0].earlier}  # newest first
        self.templates = [step.path for step in workflow.steps if "{" in step.path and step.share >= tuning.OWN_FILE]
        self._nouns = workflow.family.nouns if workflow.family else ()
        self._words, self._tree = words, tree
        self._to_edit = {s.path for s in workflow.steps if s.action == "edit" and s.share >= tuning.OWN_FILE}
        found: dict[str, Named] = {}
        self.affixes = affixes_of(self.templates[0]) if self.templates else ("", "")
        self.spellings = {key: key for key in self.names}  # `isEmail` names the member of `is{Name}.js` too
        self.spellings |= {key.join(self.affixes): key for key in self.names} if any(self.affixes) else {}
        self.positions: set[int] = set()  # of the words that plainly name one
        self.stands_with_its_noun = False  # as the subject does in "the csv exporter"
        for start, end, spelled in words.runs_among(self.spellings):
            key = self.spellings[spelled]
            named = Named(key, self._strength(start, end), self._is_model(start, end))
            other = found.get(key, named)
            found[key] = Named(key, max(named.strength, other.strength), other.is_model)
            self.stands_with_its_noun |= words.stem_at(end) in self._nouns and not named.is_model
            self.positions.update(range(start, end) if named.strength >= tuning.PLAINLY_NAMED else ())
        self.named = sorted(found.values(), key=lambda each: -each.strength)

    @property
    def model(self) -> Named | None:
        return next((each for each in self.named if each.is_model), None)

    @property
    def plainly_named(self) -> int:
        return sum(each.strength >= tuning.PLAINLY_NAMED for each in self.named)

    @property
    def likeness_of_lists(self) -> float:
        """Return how like the task the files to edit are on average, as a share of the tree's best file."""
        files = self._tree.likest_files
        return sum(files.get(path, 0.0) for path in self._to_edit) / (
            next(iter(files.values()), 1.0) * max(len(self._to_edit), 1)
        )

    @property
    def subject(self) -> Named | None:
        """Return the member that the task is about, if it is not about a new one."""
        named = [each for each in self.named if not each.is_model]
        described = self.described
        if named and (named[0].strength >= tuning.PLAINLY_NAMED or not described):
            return max(named, key=lambda each: each.strength + self.likeness.get(each.key, 0.0) / 4)
        return described

    @property
    def described(self) -> Named | None:
        """Return the member whose files are far more like the task than any other's."""
        models = {each.key for each in self.named if each.is_model}
        ranked = [(key, likeness) for key, likeness in self.likeness.items() if key not in models][:2]
        if not ranked:
            return None
        lead = ranked[0][1] - (ranked[1][1] if len(ranked) > 1 else 0.0)
        hint = sum(each.strength for each in self.named if each.key == ranked[0][0])
        return Named(ranked[0][0], min(tuning.DESCRIBED * lead + hint, tuning.PLAINLY_NAMED), False, False)

    @cached_property
    def likeness(self) -> Mapping[str, float]:
        """Return how like the task each member's files are, as a share of the tree's best file, best first."""
        scores: dict[str, float] = defaultdict(float)
        files = self._tree.likest_files
        best = next(iter(files.values()), 1.0)
        for template in self.templates:
            folder = fixed_folder(template)
            for path in (path for path in files if path.startswith(folder)):
                if (key := key_of(name_in(template, path))) in self.names:
                    scores[key] = max(scores[key], files[path] / best)
        return dict(sorted(scores.items(), key=lambda item: -item[1]))

    def own(self, path: str) -> bool:
        """Return whether the path fits one of the files that a member has for itself."""
        return any(name_in(template, path) for template in self.templates)

    def usual_files(self) -> dict[str, float]:
        """Return how often each of a member's files has lately changed, as a share of the one that did most."""
        counts = {template: float(not rank) for rank, template in enumerate(self.templates)}
        for template in self.templates:
            folder, changed = fixed_folder(template), self._tree.lately_changed.items()
            counts[template] += sum(
                times for path, times in changed if path.startswith(folder) and name_in(template, path)
            )
        return {template: count / max(counts.values()) for template, count in counts.items() if count}

    def kinship_of(self, new_name: str) -> float:
        """Return how usual the new name's first or last word is there among the members, from 0 to 1."""
        first, *others = new_name.lower().split() or [""]
        ends = (f"{first} ", f" {others[-1]}") if others else None
        akin = sum(name.startswith(ends[0]) or name.endswith(ends[1]) for name in self.names.values()) if ends else 0
        return akin / (akin + 1)

    def example_for(self, new_name: str, asked: set[str]) -> str:
        """Return the member that is most like the task: one that it names, else one that shares its words.

        Of members that are equally like it, a short and recent one that stands in every list is the better example.
        """
        named = {each.key: _as_an_example(each) for each in self.named}
        new_words, scores = set(new_name.lower().split()) - STOP_WORDS, {}
        folders = set(map(folder_of, self._sorted_files.values()))
        topics = {folder for folder in folders if asked.issuperset(map(stem, split(folder.rpartition("/")[2])))}
        # The `writer.py` among `writers/*.py` is what the others are built on.
        kinds = {*self._nouns[:1], *(stem(word) for each in self.templates for word in split(fixed_folder(each))[-1:])}
        for position, (key, name) in enumerate(self.names.items()):
            words = name.split()
            akin = (len(new_words.intersection(words)) + len(asked.intersection(map(stem, words))) / 2) / len(words)
            score = tuning.EXAMPLE_NAMED * named.get(key, 0.0) + self.likeness.get(key, 0.0) + akin * (len(words) > 1)
            score += tuning.EXAMPLE_TOPIC * (folder_of(self._sorted_files.get(key, "")) in topics)
            if (score or position < tuning.EXAMPLES_TRIED) and key != key_of(new_name) and stem(key) not in kinds:
                score += tuning.EXAMPLE_RECENT / (1 + position / tuning.EXAMPLES_TRIED)
                scores[name] = score - tuning.EXAMPLE_LONG * self._excess_length(name)
        best = sorted(scores, key=lambda name: -scores[name])[: tuning.EXAMPLES_TRIED]
        for name in best:
            scores[name] += tuning.EXAMPLE_WHOLE * self._share_listed(name)
            scores[name] += tuning.EXAMPLE_FORM * self._has_the_forms(name, new_name)
        return max(best, key=scores.__getitem__, default="")

    def _has_the_forms(self, name: str, new_name: str) -> bool:
        """Return whether the member has an identifier like the task's, as `gridEnabled` is like `rulersEnabled`."""
        identifiers = (
            " ".join(split(word.text)) for word in self._words.words if len(word.key) > len(key_of(new_name))
        )
        forms = (each for each in identifiers if new_name and f" {new_name.lower()} " in f" {each} ")
        return any(self._tree.files_with(form.replace(new_name.lower(), name)) for form in forms if " " in form)

    @cached_property
    def _sorted_files(self) -> Mapping[str, str]:
        """Return each member's main file if they are sorted into topics. A new one goes into its example's folder."""
        return paths_by_key(self.templates[0], self._tree.paths) if "*/" in "".join(self.templates[:1]) else {}

    def _share_listed(self, name: str) -> float:
        """Return the share of the files to edit that have the member. It shows nothing of those that lack it.

        A file may have an everyday word for any reason.
        """
        share = len(self._to_edit & self._tree.paths_with(name).keys()) / max(len(self._to_edit), 1)
        return share * tuning.EXAMPLE_A_WORD if is_everyday(name) else share

    def _excess_length(self, name: str) -> float:
        path = self._sorted_files.get(key_of(name)) or fill("".join(self.templates[:1]), {NAME: name})
        lines = self._tree.lines_of(path)
        return log(max(lines, tuning.SHORT_FILE) / tuning.SHORT_FILE)

    def _strength(self, start: int, end: int) -> float:
        words, first = self._words, self._words.words[start]
        nouns = self._nouns
        is_at_the_noun = words.stem_at(end) in nouns or words.stem_at(start - 1) in nouns
        if is_at_the_noun or (start == 0 and words.stem_at(end) == ":"):
            return 1.0
        if end - start == 1 and (len(split(first.text)) > 1 or not first.key.isalpha()):
            return 1.0
        if first.in_code or len(first.key) < 2:
            return tuning.HARDLY_NAMED
        is_common = self._tree.files_with(first.text) > max(
            tuning.COMMON_IN_THE_TREE * self._tree.size, 4 * tuning.RARE_IN_THE_TREE
        )
        is_a_word = end - start == 1 and (is_everyday(first.key) or is_common)
        is_a_word = is_a_word and (first.opens or not first.text[0].isupper())
        return tuning.HARDLY_NAMED if is_a_word else tuning.PLAINLY_NAMED

    def _is_model(self, start: int, end: int) -> bool:
        words = self._words
        before = words.before(start, 5)
        nearest = next((key for key in before if key in _COMPARING or key in ("give", "but", "can")), "")
        if nearest in ("have", "has") and not {"longer", "not", "t"}.isdisjoint(before):
            return False
        is_target = before[:1] == ["for"] or before[:2] == ["the", "for"]
        if nearest in _COMPARING and not (is_target and "as" not in before and "like" not in before):
            return True
        if before[:1] == ["give"]:
            return False
        end += words.stem_at(end) in self._nouns
        return words.stem_at(end) in _POSSESSING or (words.stem_at(end), words.stem_at(end + 1)) == ("can", "be")


def _as_an_example(named: Named) -> float:
    """Return how much being named speaks for a member. A name that is common only in the tree is still meant."""
    is_a_word = is_everyday(named.key) or len(named.key) < 2
    return (named.strength if is_a_word else max(named.strength, tuning.PLAINLY_NAMED)) * (1 + named.is_model)
