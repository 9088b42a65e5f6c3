"""Putting requests to the product's own picking, and noting the signs that it weighed beside the answers."""

import io
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from fitting.regression import Choice, YesOrNo, choice_among
from fitting.request_scenes import Request, RequestScene
from fitting.scenes import Question
from singularity.adapters.git.contents import files_at, texts_of
from singularity.adapters.git.tree import GitTree
from singularity.domain.base.section_file import SectionFile
from singularity.domain.handover.handover import guesser_for
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.leads.blend import Opinions
from singularity.domain.leads.lexicon_writer import lexicon_file
from singularity.domain.leads.report_signals import ReportSignals
from singularity.domain.leads.suspects import suspects_in
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.ranking import Ranking
from singularity.domain.memory.workflow import Step, Workflow
from singularity.domain.picking.cues import Picker
from singularity.domain.picking.evidence import Weigher
from singularity.domain.picking.phrases import NAME
from singularity.domain.picking.reading import Reading
from singularity.domain.picking.signs import signs_for
from singularity.domain.picking.tree_words import TreeWords
from singularity.domain.picking.weights import PickingWeights
from singularity.domain.text.member_names import key_of, names_within
from singularity.domain.text.member_paths import name_in
from singularity.domain.text.reports import read_report, report_of
from singularity.domain.text.task import Task
from singularity.domain.workflows.induction import induce
from singularity.projections.recall_file import recall_file

A_SUBJECT = 0.25  # of a written request, is what a commit's subject counts as
A_DECOY = 0.5  # the same, for a request that adds nothing: many were written to sound as if they did
USUAL_STEP = 0.4  # share of the changes
FOLLOWED = 0.6  # of its usual steps, for a commit to have followed a workflow
MOST_FILES = 4  # of a commit whose body stands for a report
ASKED = ({"add", "entry", "extend"}, {"add"}, {"extend"})  # the kinds of request that each field of `Intent` is about


class Learned(NamedTuple):
    """A scene's memory, as the hooks read it."""

    commit: str
    recall_file: bytes
    lexicon: bytes
    requests: Sequence[Request]


def learned(scene: RequestScene, root: str) -> Learned:
    commit, evidence, requests = scene
    workflows = induce(evidence.records, "", (), evidence.survey.families)
    touched = {path for record in evidence.records for path in record.paths}
    lexicon = lexicon_file(commit, files_at(root, commit), touched, partial(texts_of, root), None)
    return Learned(commit, recall_file(Memory(workflows=tuple(workflows)), evidence, (), {}), lexicon, requests)


class Requests:
    """One scene's requests, to be read under one set of weights after another."""

    def __init__(self, scene: Learned, root: str) -> None:
        self._root, self._tree, lexicon = root, GitTree(root, scene.commit), SectionFile(io.BytesIO(scene.lexicon))
        self._memory = RecallFile(SectionFile(io.BytesIO(scene.recall_file), lambda: lexicon), self._tree)
        self._workflows = [each for each in self._memory.workflows if not each.method]
        self._adding = [w for w in self._workflows if w.family and not w.family.extends and w.blanks[0].label == NAME]
        tasks = [Task(request.text) for request in scene.requests]
        words = [TreeWords(task, self._memory.lexicon, self._memory.index) for task in tasks]
        self._asked = list(zip(scene.requests, tasks, words, strict=True))

    def names(self) -> Iterator[Choice]:
        """Yield, for each written addition, the words that may be its name."""
        for request, reading in self._readings(PickingWeights(names={})):
            if request.kind not in ("add", "entry") or not self._adding:
                continue
            workflow = next((each for each in self._adding if _is_asked_for(each, request, "")), self._adding[0])
            members = reading.members_of(workflow)
            assert workflow.family
            names = list(reading.new_names.all_for(workflow.family, members.spellings, has_files=request.kind == "add"))
            right = [key_of(name.written) == key_of(request.name.rpartition("/")[2]) for name in names]
            if any(right) or not request.name:
                yield choice_among([name.signs for name in names], right)

    def wordings(self, weights: PickingWeights) -> Iterator[list[YesOrNo]]:
        """Yield, for each request, an example for each field of `Intent`."""
        for request, reading in self._readings(weights):
            kinds = {request.kind}
            if request.base:
                subjects = ((each, reading.members_of(each).subject) for each in self._workflows if each.family)
                followed = (w for w, subject in subjects if _is_asked_for(w, request, subject.key if subject else ""))
                kinds = set(map(_kind_of, followed))
            signs = reading.wording(self._adding)
            yield [YesOrNo(signs, bool(kinds & each), _weight_of(request)) for each in ASKED]

    def workflows(self, weights: PickingWeights) -> Iterator[Choice]:
        """Yield each request's workflows. A sign stands twice: for all tables together, and for its own."""
        for request, reading in self._readings(weights):
            cued, _ = Picker(self._workflows, self._tree.paths).pick(reading.task)
            options, right = [], []
            for workflow, signs, uses, table in signs_for(reading, self._workflows, cued):
                options.append(signs | {f"{table}: {sign}": value for sign, value in signs.items()})
                right.append(_is_asked_for(workflow, request, key_of(uses[0][1].get(NAME, ""))))
            is_a_decoy = request.kind in ("fix", "other")
            yield choice_among(options, right, A_DECOY if is_a_decoy else _weight_of(request))

    def suspects(self) -> Iterator[Choice]:
        """Yield the files that are read for each fault, and for each commit whose message is laid out as a report."""
        assert self._memory.lexicon
        for request, _, _ in self._asked:
            report = read_report(f"{request.text}\n\n{request.body}".strip(), self._tree.paths)
            is_a_report = report.is_laid_out and len(request.edited) <= MOST_FILES and not request.created
            if request.kind in ("fix", "report") or (request.kind == "commit" and is_a_report):
                files = ReportSignals(report, self._memory.lexicon, self._memory.index, self._tree.text)
                signals: Mapping[str, Mapping[str, float]] = files.of_the_candidates()
                right = [path in {request.file, *request.edited} for path in signals]
                yield choice_among(list(signals.values()), right)

    def blends(self, priors: Ranking, suspects: Mapping[str, float]) -> Iterator[YesOrNo]:
        """Yield the files that are weighed by both rankings, for the prompts that are known to have been done.

        In a session, a file is right if the agent ever opens it, and one that it has met counts neither way.
        """
        self._memory.ranking = priors
        assert self._memory.lexicon
        for request, task, words in self._asked:
            asked = request.question or Question(request.text, request.base, request.edited, frozenset())
            if request.kind != "done" or task.kind or task.is_plan or asked.edited_before:
                continue
            tree = GitTree(self._root, request.base)
            report = report_of(task, tree.paths)
            code = ReportSignals(report, self._memory.lexicon, self._memory.index, tree.text)
            if code.has_clue and not report.is_laid_out:
                guesser = guesser_for(self._memory, tree, (), is_later=asked.is_later)
                chances = {each.path: each.chance for each in suspects_in(code, suspects)}
                named = Weigher(task, words, tree.paths).files_named(self._workflows)
                guesses, has_clue = guesser.blended(guesser.signals(task), Opinions(chances, named))
                for guess in guesses:
                    if has_clue and guess.path not in asked.aside and guess.path not in task.text:
                        yield YesOrNo(guess.blended, guess.path in asked.needed | asked.needed_later)

    def _readings(self, weights: PickingWeights) -> Iterator[tuple[Request, Reading]]:
        return ((request, Reading(task, words, self._tree.paths, weights)) for request, task, words in self._asked)


def _weight_of(request: Request) -> float:
    return A_SUBJECT if request.kind == "commit" else 1.0


def _kind_of(workflow: Workflow) -> str:
    if workflow.family and workflow.family.extends:
        return "extend"
    return "add" if any(step.action == "create" and step.required for step in workflow.steps) else "entry"


def _is_asked_for(workflow: Workflow, request: Request, member: str) -> bool:
    """Return whether the workflow answers the request. `member` is the key of the one that it would extend."""
    steps = [step for step in workflow.steps if step.required or step.share >= USUAL_STEP]
    if request.base:
        taken = [_was_taken(step, request, member) for step in steps]
        return taken[0] and sum(taken) >= FOLLOWED * len(taken)
    if request.kind == "entry":
        members = set(map(key_of, workflow.blanks[0].earlier))
        is_listed = any(step.path == request.file for step in steps) and any(names_within(request.like, members))
        return is_listed and _kind_of(workflow) != "extend"
    names = {key_of(name_in(step.path, request.file)) for step in steps if "{" in step.path} - {""}
    return request.kind == _kind_of(workflow) and (member in names if request.kind == "extend" else bool(names))


def _was_taken(step: Step, commit: Request, member: str) -> bool:
    if step.action == "create":
        return any(name_in(step.path, path) or "{" not in step.path for path in commit.created)
    if "{" in step.path:
        return bool(member) and any(key_of(name_in(step.path, path)) == member for path in commit.edited)
    return step.path in commit.edited
