"""Putting past tasks to the product's own hand-over, and noting the signals that it weighed beside the answers."""

import io
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, partial
from math import sqrt

import numpy as np
from msgspec.structs import replace

from fitting.regression import Choice, YesOrNo
from fitting.scenes import Question, Scene
from singularity.adapters.git.contents import files_at, texts_of
from singularity.adapters.git.tree import GitTree
from singularity.domain.base.section_file import SectionFile
from singularity.domain.evaluation.backtest.marking import Span
from singularity.domain.gate.replay import fit_ranking
from singularity.domain.handover.handover import TASK_KEY, hand_over
from singularity.domain.handover.line_scores import LineSignals
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.handover.trace import Trace
from singularity.domain.handover.tuning import BAND, CELL
from singularity.domain.leads.guesses import Guess
from singularity.domain.leads.lexicon_writer import lexicon_file
from singularity.domain.leads.next_files import Outset
from singularity.domain.live.first_looks import signals_after
from singularity.domain.live.tasks import outset_of
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.ranking import Ranking
from singularity.domain.picking.selection import Choice as FilesChosen
from singularity.domain.places.outline import Outline
from singularity.projections.recall_file import recall_file

FEWEST_CELLS = 6  # a shorter file is shown whole


class Replay:
    """One repository's scenes, to be asked under one ranking after another."""

    def __init__(self, scenes: Sequence[Scene], root: str) -> None:
        self._scenes, self._root = scenes, root
        self._trees: dict[str, GitTree] = {}

    def files_alone(self, ranking: Ranking) -> list[YesOrNo]:
        return [YesOrNo(guess.alone, is_needed) for guess, is_needed in self._lessons(ranking)]

    def files_together(self, ranking: Ranking) -> list[YesOrNo]:
        return [YesOrNo(guess.together, is_needed) for guess, is_needed in self._lessons(ranking)]

    def files_in_code(self, priors: Ranking) -> list[tuple[bool, YesOrNo]]:
        """Return the last stage's examples, each after whether its task reads as a prompt.

        As in use, the stages before it have been fitted further to the subject. This stage decides what is said.
        A file is named once in a session, so it is right if any later task needs it.
        """
        examples, ranking, known = [], priors, set[str]()
        for scene, section_file in zip(self._scenes, self._section_files, strict=True):
            ranking = fit_ranking(ranking, scene.evidence.records, known)
            ranking = replace(ranking, in_code=priors.in_code, spoken_in_code=priors.spoken_in_code)
            known.update(record.id for record in scene.evidence.records)
            for question in scene.questions:
                choice, _ = self._ask(question, section_file, ranking)
                for guess, is_needed in _marked(choice, question):
                    is_right = is_needed or guess.path in question.needed_later
                    examples.append((choice.task.is_spoken, YesOrNo(guess.in_code, is_right)))
        return examples

    def lines(self, ranking: Ranking) -> list[Choice]:
        """Return an example for each guessed file that a commit edited.

        Each file has an equal share of its commit, times its chance: only a likely file's lines are ever shown.
        """
        examples = []
        for question, section_file in self._questions():
            if not question.spans:
                continue
            choice, memory = self._ask(question, section_file, ranking)
            for path, spans in question.spans.items():
                if path not in choice.guesses:
                    continue
                outline = Outline(path, self._tree(question.base).text(path) or "")
                if len(outline.lines) >= FEWEST_CELLS * CELL:
                    signals = LineSignals(outline, memory.past_edits(path), choice.signals)
                    examples.append(_line_example(signals, spans, choice.guesses[path].chance / len(question.spans)))
        return examples

    def next_files(self, ranking: Ranking) -> list[YesOrNo]:
        """Return an example for each file that was weighed after a look-up, and that the agent had not met.

        A lead is no example: it was named at the prompt, and would make the files below the bar seem as sure.
        """
        examples = []
        for question, section_file in self._questions():
            if not question.looks:
                continue
            choice, memory = self._ask(question, section_file, ranking)
            outset, leads = Outset(*outset_of(choice)), {lead.path for lead in choice.leads}
            for so_far, edited, met, needed in question.looks:
                files = signals_after(so_far._replace(outset=outset), edited, memory, self._tree(question.base))
                counts_for = 1 / sqrt(len(question.looks))  # they are much alike
                new = (path for path in files if path not in met and path not in leads)
                examples += [YesOrNo(files[path], path in needed, counts_for) for path in new]
        return examples

    def _lessons(self, ranking: Ranking) -> Iterator[tuple[Guess, bool]]:
        """Yield the guesses for the tasks that needed a file, as a subject's own fit learns from those alone."""
        for question, section_file in self._questions():
            if question.needed:
                yield from _marked(self._ask(question, section_file, ranking)[0], question)

    def _questions(self) -> Iterator[tuple[Question, SectionFile]]:
        for scene, section_file in zip(self._scenes, self._section_files, strict=True):
            yield from ((question, section_file) for question in scene.questions)

    def _ask(self, question: Question, section_file: SectionFile, ranking: Ranking) -> tuple[FilesChosen, RecallFile]:
        tree, trace = self._tree(question.base), Trace()
        memory = RecallFile(section_file, tree)
        memory.ranking = ranking
        said = [TASK_KEY] if question.is_later else []
        # With no time left it chooses its files, and writes nothing.
        hand_over(
            question.text, memory, tree, said=said, edited=question.edited_before, in_time=lambda: False, trace=trace
        )
        assert trace.choice, "every hand-over makes one"
        return trace.choice, memory

    def _tree(self, commit: str) -> GitTree:
        return self._trees.setdefault(commit, _RememberingTree(self._root, commit))

    @cached_property
    def _section_files(self) -> list[SectionFile]:
        """Return each scene's recall file, with its lexicon. Workflows have no weights, so none is learned."""
        section_files, lexicon = [], None
        for evidence, _ in self._scenes:
            commit, touched = evidence.last_commit, {path for record in evidence.records for path in record.paths}
            words = lexicon_file(commit, files_at(self._root, commit), touched, partial(texts_of, self._root), lexicon)
            lexicon = SectionFile(io.BytesIO(words))
            data = recall_file(Memory(), evidence, (), {})
            section_files.append(SectionFile(io.BytesIO(data), lambda lexicon=lexicon: lexicon))
        return section_files


class _RememberingTree(GitTree):
    """A tree that asks git for its log and its renames once, however often its task is put."""

    def __init__(self, root: str, commit: str) -> None:
        super().__init__(root, commit)
        self.log, self.renamed_since = cache(self.log), cache(self.renamed_since)


def _marked(choice: FilesChosen, question: Question) -> Iterator[tuple[Guess, bool]]:
    """Yield each guess with whether it was right. A task without a clue gets no leads, whatever the weights."""
    for path, guess in choice.guesses.items():
        if choice.has_clue and path not in question.aside:
            yield guess, path in question.needed


def _line_example(signals: LineSignals, spans: Sequence[Span], weight: float) -> Choice:
    count = signals.cell_count
    columns = {name: np.repeat(values, BAND)[:count].astype(np.float32) for name, values in signals.bands.items()}
    for name, cells in signals.cells.items():
        columns[name] = np.zeros(count, np.float32)
        columns[name][list(cells)] = list(cells.values())
    edits = np.zeros(count)
    for span in spans:
        first, last = (min(max(line - 1, 0) // CELL, count - 1) for line in span)
        edits[first : last + 1] += weight / len(spans) / (last + 1 - first)
    return Choice(columns, edits)
