"""A workflow's steps in a skill's words: by file and block, since lines move. `named_places` reads these words back."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from singularity.domain.handover.tree_lookup import TreeLookup
from singularity.domain.memory.workflow import Place, Step
from singularity.domain.places.entries import entry_naming, entry_span
from singularity.domain.places.finder import Span, find_blocks
from singularity.domain.places.insertion import SURELY_SORTED, is_sorted
from singularity.domain.places.labels import is_declaration
from singularity.domain.places.outline import Outline
from singularity.domain.refine.corrections.applying import is_the_users
from singularity.domain.skills.example import ITS_ENTRY, Example, Members
from singularity.domain.skills.markdown import LONGEST_CODE, bulleted, code, quote, with_placeholders
from singularity.domain.skills.proof import fits
from singularity.domain.text.member_names import key_of
from singularity.domain.text.others_files import is_changelog
from singularity.domain.text.paths import has_a_home
from singularity.domain.text.quoting import inert, one_of
from singularity.domain.text.redaction import quotable, redact
from singularity.domain.text.spelling import fill, occurs

USUAL_PLACE = 0.6  # share of a step's changes
USUAL_LIST = 0.3  # share of the members
FEWEST_TIMES = 2  # that a place was edited
MOST_PLACES = 5  # in one file
COMMENTS = ("//", "/*", "* ", "# ")


class WordedStep(NamedTuple):
    step: Step
    path: str  # today's, with its blanks
    text: str
    has_entries: bool = False  # of the example


class StepWriter:
    """The words for the steps of one workflow. `words` name its blanks."""

    def __init__(
        self, members: Members, example: Example, words: Mapping[str, str], paths: Collection[str], today: TreeLookup
    ) -> None:
        self._members, self._member, self._commit, self._words = members, example.member, example.commit, words
        self._paths, self._today = paths, today

    def worded(self, step: Step) -> Iterator[WordedStep]:
        """Yield the step once for each file in which its places are today, and not at all if its file is gone."""
        if is_the_users(step) and " " in step.path and step.path not in self._paths:
            yield WordedStep(step, step.path, sentence_of(step.action, with_placeholders(step.path, self._words)))
        elif step.action == "create" or "{" in step.path or "*" in step.path:
            yield from self._of_own_file(step)
        else:
            yield from self._of_shared_file(step)

    def _of_own_file(self, step: Step) -> Iterator[WordedStep]:
        opening = f"{step.action.capitalize()} {code(with_placeholders(step.path, self._words))}"
        if step.action != "create":
            if any(fits(step, path) for path in self._paths):
                yield WordedStep(step, step.path, f"{opening}.")
        elif has_a_home(step.path, self._paths) or is_the_users(step):
            of_members = (self._members.file_of(step, name) for name in (self._member, *sorted(self._members.names)))
            of_commit = (path for path in (self._commit.created if self._commit else ()) if fits(step, path))
            model = next((path for path in (*of_members, *of_commit) if path in self._paths), "")
            yield WordedStep(step, step.path, f"{opening}, like {code(model)}." if model else f"{opening}.")

    def _of_shared_file(self, step: Step) -> Iterator[WordedStep]:
        path = self._home_of(step)
        usual = [place for place in step.places if _is_usual(place) and not is_changelog(step.path)]
        by_file: dict[str, list[tuple[Place, Outline]]] = {}
        for place in filter(_may_be_named, usual):
            if found := self._today.block(path or step.path, self._filled(place)):
                by_file.setdefault(found[0], []).append((place, found[1]))
        has_entries = any(key_of(self._member) in self._members.entries(step.path, place) for place in usual)
        for home, places in (by_file or ({path: []} if path else {})).items():
            entries = [self._entry(step, place, outline) for place, outline in places if self._is_a_list(place)]
            blocks = _outermost([_declared(place.blocks) for place, _ in places if not self._is_a_list(place)])
            within = one_of([f"in {self._chain(each)}" for each in blocks[:MOST_PLACES]], "and")
            lines = list(dict.fromkeys(filter(None, [*entries[:MOST_PLACES], within and f"{within}."])))
            opening = f"{step.action.capitalize()} {code(home)}"
            if lines[1:]:
                text = f"{opening}:\n{bulleted(line[0].upper() + line[1:] for line in lines)}"
            else:
                text = (
                    f"{opening}: {lines[0]}"
                    if lines and any(entries)
                    else f"{opening}, {lines[0]}"
                    if lines
                    else f"{opening}."
                )
            yield WordedStep(step, home, text, has_entries)

    def _home_of(self, step: Step) -> str:
        """Return a step's file as it is called today. History loses one that was rewritten under another ending."""
        if step.path in self._paths:
            return step.path
        if found := self._today.file(step.path):
            return found[0]
        stem, chains = step.path.rpartition(".")[0], [place.blocks for place in step.places if place.blocks]
        for path in sorted(path for path in self._paths if stem and path.rpartition(".")[0] == stem):
            if (found := self._today.file(path)) and any(find_blocks(found[1], blocks) for blocks in chains):
                return path
        return ""

    def _is_a_list(self, place: Place) -> bool:
        return place.lead is not None if self._members.are_extended else bool(place.entry)

    def _entry(self, step: Step, place: Place, outline: Outline) -> str:
        """Return what to do in a list, or "" if nothing can be said that helps to find it."""
        where = f"in {self._chain(place.blocks)}" if place.blocks else "at the top level"
        member, line = self._example_line(step, place, outline)
        if self._members.are_extended:
            return f"{where}, find its own {ITS_ENTRY} {code(self._members.shown(member))} has {line}." if line else ""
        like = f", like {line}" if line else ""
        return f"{where}, add an entry{self._order(step, place)}{like}." if place.blocks or line else ""

    def _example_line(self, step: Step, place: Place, outline: Outline) -> tuple[str, str]:
        """Return the example and the line of its entry that has its name. Where it has none, another stands in."""
        entries, member = self._members.entries(step.path, place), self._member
        if entries:
            if key_of(member) not in entries:
                member = min((name for name in self._members.names if key_of(name) in entries), key=key_of)
            first = entries[key_of(member)]
            span: Span | None = first, entry_span(outline, first)[1]
        else:
            span = entry_naming(outline, find_blocks(outline, self._filled(place))[-1], member)
        for at in range(span[0], span[1] + 1) if span else ():
            is_comment = not outline.is_document and outline.lines[at].lstrip().startswith(COMMENTS)
            if occurs(member, outline.lines[at]) and not is_comment:
                return member, quote(quotable(outline.path, outline.lines, at))
        return member, ""

    def _order(self, step: Step, place: Place) -> str:
        entries = self._members.entries(step.path, place)
        keys, fewest = sorted(entries, key=entries.__getitem__), SURELY_SORTED if place.entry == "appended" else 0
        if len(keys) > fewest and is_sorted(keys, [False] * len(keys)):
            return " in alphabetical order"
        return " at the end" if place.entry == "appended" else ""

    def _chain(self, blocks: Sequence[str]) -> str:
        return " › ".join(code(with_placeholders(block, self._words)) for block in blocks)

    def _filled(self, place: Place) -> list[str]:
        return [fill(block, dict.fromkeys(self._words, self._member) if self._member else {}) for block in place.blocks]


def sentence_of(action: str, words: str) -> str:
    """Return a step that the user wrote as a sentence, and not as a mere path."""
    return f"{action.capitalize()} {inert(words, LONGEST_CODE).replace('`', '').rstrip('.')}."


def _is_usual(place: Place) -> bool:
    return place.count >= max((USUAL_PLACE if place.lead is None else USUAL_LIST) * place.of, FEWEST_TIMES)


def _may_be_named(place: Place) -> bool:
    """Return whether its blocks hold no secret, and can be written so that they read back the same."""
    return all(code(redact(block)) == f"`{block}`" for block in place.blocks)


def _declared(blocks: Sequence[str]) -> tuple[str, ...]:
    """Return the blocks as far as one can navigate by them."""
    return (blocks[0], *takewhile(is_declaration, blocks[1:])) if blocks and not blocks[0].endswith("(") else ()


def _outermost(chains: Sequence[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """Return the chains once each, without those that lie inside another."""
    named = list(dict.fromkeys(filter(None, chains)))
    return [chain for chain in named if not any(chain[:depth] in named for depth in range(1, len(chain)))]
