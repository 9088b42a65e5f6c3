"""Making one edit to a workflow, if the records bear it out. Every figure is counted here, and none is the model's."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import assert_never

from msgspec.structs import replace

from singularity.domain.gate.policies import FEWEST_USES
from singularity.domain.llm.claims import LONGEST_NAME, PLAIN, DroppedClaims, own_words
from singularity.domain.llm.replies import require
from singularity.domain.memory.edits import ModelEdit, ModelEdits
from singularity.domain.memory.workflow import Cue, Edge, Place, Step, Workflow
from singularity.domain.picking.phrases import BREAK, NAME, NAME_BLANK, Tokens
from singularity.domain.records.record import Record
from singularity.domain.records.unrequested import is_volunteered
from singularity.domain.refine.annotations.verifying import words_of_record
from singularity.domain.text.spelling import BLANK, blank
from singularity.domain.text.task import Task
from singularity.domain.text.words import STOP_WORDS, stem, terms
from singularity.domain.workflows.cues import CueFinder
from singularity.domain.workflows.labels import file_label, relabelled
from singularity.domain.workflows.steps import core_of, takers_of
from singularity.domain.workflows.templates import samples_of
from singularity.domain.workflows.tuning import LATEST_CHANGES, OFTEN, SOON, TELLING

LABEL = re.compile("[a-z]{2,20}")
MOST_CUES = 16
SHARED_WORD = 0.3  # of a workflow's records have it


class Editor:
    def __init__(self, records: Sequence[Record]) -> None:
        self._records = records
        self._positions = {record.id: at for at, record in enumerate(records)}

    def edited(
        self, workflows: Sequence[Workflow], edits: Iterable[ModelEdit]
    ) -> tuple[tuple[Workflow, ...], ModelEdits]:
        """Apply the edits that hold, and return the workflows with the edits that were verified and dropped.

        An edit that changes nothing is in neither list.
        """
        by_id, dropped_claims, verified = {workflow.id: workflow for workflow in workflows}, DroppedClaims(), []
        for edit in edits:
            with dropped_claims.trying(edit.what, ": ".join(filter(None, (edit.target, edit.value)))):
                require(edit.workflow in by_id, "there is no such workflow")
                before = by_id[edit.workflow]
                require(all(each in self._positions for each in before.evidence), "the workflow's records are gone")
                require(edit.what == "name" or not before.method, "only the name of a method can be edited")
                if not is_in_force(edit, before):
                    by_id[edit.workflow] = self._made(edit, before, list(by_id.values()))
                    verified.append(edit)
        return tuple(by_id.values()), ModelEdits(verified=tuple(verified), dropped=dropped_claims.dropped)

    def _made(self, edit: ModelEdit, workflow: Workflow, everything: Sequence[Workflow]) -> Workflow:
        members = [self._positions[record] for record in workflow.evidence]
        records = [self._records[at] for at in members]
        match edit.what:
            case "name":
                name = own_words(edit.value, _known(records))
                require(all(other.name != name for other in everything), "another workflow has that name")
                return replace(workflow, name=name)
            case "blank":
                return _with_label(workflow, edit.value, _known(records))
            case "condition" | "need" | "place":
                step = _step_named(edit, workflow)
                require(step, "the workflow has no step in that file")
                change = {"condition": _conditioned, "need": _needed, "place": _placed}[edit.what]
                steps = (change(each, edit.value, records) if each is step else each for each in workflow.steps)
                return replace(workflow, steps=tuple(steps))
            case "edge":
                return replace(workflow, edges=(*workflow.edges, self._edge(members, edit, everything)))
            case "cue":
                require(len(workflow.cues) < MOST_CUES, "the workflow has cues enough")
                cue = self._trier.tried(edit.target, workflow, members)
                return replace(workflow, cues=(*(each for each in workflow.cues if each.phrase != cue.phrase), cue))
            case "no cue":
                phrase, _ = phrase_of(edit.target, workflow)
                require(any(cue.wrong for cue in workflow.cues if cue.phrase == phrase), "it has never misfired")
                return replace(workflow, cues=tuple(cue for cue in workflow.cues if cue.phrase != phrase))
            case _:
                assert_never(edit.what)

    def _edge(self, members: Sequence[int], edit: ModelEdit, everything: Sequence[Workflow]) -> Edge:
        others = [each for each in everything if each.id == edit.target != edit.workflow]
        require(others, "there is no such other workflow")
        later = {self._positions.get(record) for record in others[0].evidence}
        count = sum(not later.isdisjoint(range(at + 1, at + SOON + 1)) for at in members)
        require(count >= max(FEWEST_USES, OFTEN * len(members)), "it seldom came next")
        return Edge(to=edit.target, when="soon after", count=count, of=len(members))

    @cached_property
    def _trier(self) -> CueTrier:
        return CueTrier(samples_of(self._records))


def is_in_force(edit: ModelEdit, workflow: Workflow) -> bool:
    """Return whether the workflow already is as the edit would make it."""
    step = _step_named(edit, workflow)
    match edit.what:
        case "name":
            return workflow.name == edit.value.strip().removesuffix(".")
        case "blank":
            return any(each.path and each.label == edit.value for each in workflow.blanks)
        case "condition":
            return step is not None and step.condition == edit.value.lower() != ""
        case "need":
            return step is not None and edit.value == ("required" if step.required else "optional")
        case "place":
            return step is not None and any(" › ".join(place.blocks) == edit.value for place in step.places)
        case "edge":
            return any(edge.to == edit.target for edge in workflow.edges)
        case "cue" | "no cue":
            phrase, _ = phrase_of(edit.target, workflow)
            return any(cue.selects and cue.phrase == phrase for cue in workflow.cues) == (edit.what == "cue")
        case _:
            assert_never(edit.what)


def _known(records: Sequence[Record]) -> set[str]:
    """Return the words that many records share, so that a workflow is not named after one of its changes."""
    counts = Counter(word for record in records for word in words_of_record(record))
    return {word for word, count in counts.items() if count >= max(FEWEST_USES, SHARED_WORD * len(records))}


def _step_named(edit: ModelEdit, workflow: Workflow) -> Step | None:
    """Return the step whose path the edit names, ignoring the labels of blanks, which may have changed."""
    return next((step for step in workflow.steps if BLANK.sub("*", step.path) == BLANK.sub("*", edit.target)), None)


def _with_label(workflow: Workflow, label: str, known: set[str]) -> Workflow:
    require(old := file_label(workflow), "the workflow has no blank that can be renamed")
    require(LABEL.fullmatch(label) and label != NAME and stem(label) in known, "it is no word that the records share")
    renamed = relabelled(workflow, old, label)
    return replace(renamed, blanks=tuple(replace(each, label=label) if each.path else each for each in renamed.blanks))


def _conditioned(step: Step, word: str, records: Sequence[Record]) -> Step:
    require(not step.required, "the step is required")
    require(word.isalnum(), "a condition is one word")
    having = [at for at, record in enumerate(records) if stem(word.lower()) in terms(Task(record.task).affirmed)]
    took = len(set(having).intersection(step.evidence))
    require(took >= max(FEWEST_USES, TELLING * len(having)), "the word does not tell which tasks took the step")
    return replace(step, condition=word.lower())


def _needed(step: Step, need: str, records: Sequence[Record]) -> Step:
    if need == "optional":
        require(step.count < step.of, "every change took it")
        return replace(step, required=False)
    require(need == "required", "a step is required or optional")
    require(step.action != "read", "the records do not say that reading it was needed")
    require(2 * step.count >= step.of, "most changes did without it")
    require(not is_volunteered(takers_of(step, records)), "agents volunteered it")
    return replace(step, required=True, condition="")


def _placed(step: Step, chain: str, records: Sequence[Record]) -> Step:
    blocks = tuple(chain.split(" › "))
    edited = {
        record.id
        for record, path in takers_of(step, records)
        for file in record.edited
        if file.path == path and any(edit.blocks[: len(blocks)] == blocks for edit in file.edits)
    }
    require(len(edited) >= FEWEST_USES, "fewer than two of the changes edited such a block")
    return replace(step, places=(*step.places, Place(blocks=blocks, count=len(edited), of=step.count)))


class CueTrier(CueFinder):
    """Tries a phrase that a model wrote, as induced cues are tried."""

    def tried(self, wording: str, workflow: Workflow, members: Sequence[int]) -> Cue:
        """Verify a model's phrase and return it as a cue. `members` are the workflow's records, as sample positions."""
        phrase, written = phrase_of(wording, workflow)
        is_plain = len(wording) <= LONGEST_NAME and PLAIN.fullmatch(BLANK.sub("x", wording.strip()))
        require(is_plain and BREAK not in phrase and phrase.count(NAME_BLANK) <= 1, "it is no short, plain phrase")
        require(set(written.split()) - STOP_WORDS - {NAME_BLANK}, "it has no telling word")
        labels = {each.label for each in workflow.blanks}
        require(labels.issuperset(label for label, _ in BLANK.findall(phrase)), "the workflow has no such blank")
        require(core_of(workflow.steps), "the workflow has no required step to try it by")
        trial = self.trial(members, LATEST_CHANGES, core_of(workflow.steps), workflow.blanks)
        fired = [n for n, at in enumerate(members) if at in trial.tasks and self._tokens(at, trial).match(phrase)]
        require(len(fired) >= FEWEST_USES, "fewer than two of the workflow's tasks have it")
        cue = self._cue(phrase, written, fired, trial)
        require(cue.selects, "it does not tell the workflow's tasks from others")
        return cue


def phrase_of(wording: str, workflow: Workflow) -> tuple[str, str]:
    """Return the phrase as stems and as words. Any blank but the name means the workflow's one blank for a file."""
    target = file_label(workflow)
    stems: list[str] = []
    words: list[str] = []
    for word in wording.lower().split():
        if found := BLANK.fullmatch(word):
            marker = NAME_BLANK if found[1] == NAME else blank(target or found[1])
            tokens = Tokens([marker], [marker])
        else:
            tokens = Tokens.of(word)
        stems += tokens.stems
        words += tokens.written
    return " ".join(stems), " ".join(words)
