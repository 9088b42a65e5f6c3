"""Cues: phrases from a workflow's tasks, each tried on every record in time order and kept if it seldom misfires."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from singularity.domain.memory.workflow import Blank, Cue
from singularity.domain.picking.cues import has_words
from singularity.domain.picking.phrases import BREAK, NAME_BLANK, Tokens, values_fitting
from singularity.domain.places.outline import is_document
from singularity.domain.records.record import Record
from singularity.domain.text.file_kinds import is_test
from singularity.domain.text.spelling import blank
from singularity.domain.text.task import Task
from singularity.domain.text.words import STOP_WORDS, VAGUE, squash, terms
from singularity.domain.workflows.grouping import coverage
from singularity.domain.workflows.templates import TARGET, Sample
from singularity.domain.workflows.tuning import (
    COMMON_ENOUGH,
    CUE_HALF_LIFE,
    DOUBT,
    FEWEST_CHANGES,
    FOLLOWS,
    LATEST_FIRINGS,
    LONGEST_PHRASE,
    MOST_NAMING,
    MOST_SELECTING,
    MOSTLY_RIGHT,
    OLDER_CONVENTION,
    PRECISE,
    TYPICAL_WORD,
    WELL_TRIED,
)


class CueTrial(NamedTuple):
    """What a workflow's cues are tried against."""

    latest: Sequence[int]  # the records that cues are drawn from
    members: frozenset[int]  # all that followed it
    core: Collection[str]
    target: Blank | None
    tasks: Mapping[int, str]  # the records that it could be picked for, each with the file name that it would be for


class Text(NamedTuple):
    """The subject or the prompts of one of a workflow's latest records."""

    position: int
    is_subject: bool


class CueFinder:
    def __init__(self, samples: Sequence[Sample]) -> None:
        self._samples = samples
        self._paths = {file.path for sample in samples for file in sample.record.files}
        self._having: dict[str, list[int]] = defaultdict(list)
        self._said = [[text for _, _, text in sample.tokens.runs()] for sample in samples]
        for at, sample in enumerate(samples):
            for word in set(sample.tokens.stems):
                self._having[word].append(at)

    def trial(self, members: Sequence[int], latest: int, core: Collection[str], blanks: Sequence[Blank]) -> CueTrial:
        target = next((each for each in blanks if each.path), None)
        if target is None:
            return CueTrial(
                members[-latest:], frozenset(members), core, None, dict.fromkeys(range(len(self._samples)), "")
            )
        values = values_fitting(target.path, self._paths)
        found = (next((values[text] for text in said if text in values), "") for said in self._said)
        return CueTrial(
            members[-latest:], frozenset(members), core, target, {at: value for at, value in enumerate(found) if value}
        )

    def cues(self, trial: CueTrial, *, named: bool) -> list[Cue]:
        """Return the workflow's cues: those that select it, then those that only find the name, each best first.

        `named` says whether the workflow has a name to find.
        """
        having: dict[str, set[Text]] = defaultdict(set)
        wording = {}
        whole_prompts: set[str] = set()
        for position, at in enumerate(trial.latest):
            if at in trial.tasks:
                tokens, name = self._tokens(at, trial), self._samples[at].name
                subject, *prompts = (tokens.blanked(name, NAME_BLANK) if named and name else tokens).lines()
                whole_prompts.update(" ".join(line.stems).strip(f"{BREAK} ") for line in prompts)
                for line in (subject, *prompts):
                    for phrase, written in _phrases(line):
                        having[phrase].add(Text(position, line is subject))
                        wording[phrase] = written
        enough = max(FEWEST_CHANGES, COMMON_ENOUGH * len(trial.latest))
        own_words = {word for at in trial.latest for word in _words_of(self._samples[at].record)}

        def is_of_subjects(phrase: str) -> bool:
            return sum(text.is_subject for text in having[phrase]) >= enough

        def is_about_the_change(phrase: str) -> bool:
            """Return whether the phrase is about the change, not about how to work, which any prompt may say."""
            is_bound = "{" in phrase or not own_words.isdisjoint(phrase.split())
            return is_of_subjects(phrase) or is_bound or phrase in whole_prompts

        def precedence(cue: Cue) -> tuple[float, ...]:
            """Rank cues: from subjects the longest phrase, from prompts the shortest that encloses a blank."""
            backing, words = cue.precision * len(cue.evidence), cue.phrase.split()
            if is_of_subjects(cue.phrase):
                return 0, -backing, -len(cue.phrase)
            is_enclosing = any(word.startswith("{") for word in words[1:-1])
            return (
                1 + ("{" not in cue.phrase),
                -backing,
                -len(own_words.intersection(words)),
                not is_enclosing,
                len(words),
            )

        tried = [
            self._cue(phrase, wording[phrase], positions, trial)
            for phrase, texts in sorted(having.items())
            if len(positions := sorted({text.position for text in texts})) >= enough and is_about_the_change(phrase)
        ]
        naming = sorted(
            (cue for cue in tried if NAME_BLANK in cue.phrase and not cue.selects), key=lambda cue: -len(cue.evidence)
        )
        return _covering(sorted((cue for cue in tried if cue.selects), key=precedence), having) + naming[:MOST_NAMING]

    def words_hold(self, words: Sequence[str], trial: CueTrial) -> bool:
        """Return whether picking the workflow by these words would seldom have misfired."""
        return _precision(self._replay(lambda tokens: has_words(tokens, words), list(trial.tasks), trial)) >= PRECISE

    def _cue(self, phrase: str, wording: str, positions: list[int], trial: CueTrial) -> Cue:
        literal = [self._having[word] for word in phrase.split() if not word.startswith("{")]
        outcomes = self._replay(
            lambda tokens: bool(tokens.match(phrase)), min(literal, key=len, default=list(trial.tasks)), trial
        )
        right = sum(share >= FOLLOWS for share in outcomes)
        return Cue(
            phrase=phrase,
            wording=wording,
            selects=_precision(outcomes) >= PRECISE
            and right >= MOSTLY_RIGHT * len(outcomes)
            and self._is_telling(phrase),
            right=right,
            wrong=len(outcomes) - right,
            precision=round(_precision(outcomes), 2),
            evidence=tuple(positions),
        )

    def _replay(self, fires: Callable[[Tokens], bool], among: Sequence[int], trial: CueTrial) -> list[float]:
        """Return, for each firing, newest first, the share of the workflow's files that the record changed."""
        judges = (at for at in reversed(among) if at in trial.members or not self._samples[at].record.unmerged)
        fired = (at for at in judges if at in trial.tasks and fires(self._tokens(at, trial)))
        outcomes = []
        for at in islice(fired, LATEST_FIRINGS):
            sample = self._samples[at]
            same = not trial.target or squash(sample.target) == squash(trial.tasks[at])
            share = coverage([key for key in sample.files if same or TARGET not in key], trial.core)
            outcomes.append(max(share, OLDER_CONVENTION) if same and at in trial.members else share)
        return outcomes

    def _tokens(self, at: int, trial: CueTrial) -> Tokens:
        tokens = self._samples[at].tokens
        return tokens.blanked(trial.tasks[at], blank(trial.target.label)) if trial.target else tokens

    def _is_telling(self, phrase: str) -> bool:
        """Return whether the phrase says enough to select a workflow.

        One word needs a long history: a short one may happen to hold only one kind of "add", or of "exporter".
        """
        words = [word for word in phrase.split() if word != NAME_BLANK and word not in STOP_WORDS]
        return len(words) > 1 or (len(self._samples) >= WELL_TRIED and NAME_BLANK not in phrase)


def _words_of(record: Record) -> set[str]:
    """Return what a change was about. Its tests and documents say nothing, for any change may have them."""
    code = (path for path in record.paths if not (is_test(path) or is_document(path)))
    return set(terms(" ".join([record.task, *code]))) - VAGUE


def _precision(outcomes: Sequence[float]) -> float:
    weights = [0.5 ** (age / CUE_HALF_LIFE) for age in range(len(outcomes))]
    return float(sum(weight * share for weight, share in zip(weights, outcomes, strict=True)) / (sum(weights) + DOUBT))


def _phrases(tokens: Tokens) -> Iterator[tuple[str, str]]:
    for start in range(len(tokens.stems)):
        for end in range(start + 1, min(start + LONGEST_PHRASE, len(tokens.stems)) + 1):
            stems, written = tokens.stems[start:end], [word.lower() for word in tokens.written[start:end]]
            if stems[-1] == BREAK or stems.count(NAME_BLANK) > 1:
                break
            if any(word not in STOP_WORDS and word != NAME_BLANK for word in written) and written[-1] not in STOP_WORDS:
                yield " ".join(stems), " ".join(written)


def _covering(cues: Sequence[Cue], having: Mapping[str, set[Text]]) -> list[Cue]:
    """Return the first few that between them fire on most texts, without one that those before it already imply."""
    kept: list[Cue] = []
    covered: set[Text] = set()
    for cue in cues:
        if len(kept) < MOST_SELECTING and having[cue.phrase] - covered:
            kept.append(cue)
            covered |= having[cue.phrase]
    return kept


def said_in(samples: Sequence[Sample]) -> Counter[str]:
    """Return how many of the samples' tasks have each stem."""
    return Counter(word for sample in samples for word in terms(Task(sample.record.task).statement))


def typical_words(samples: Sequence[Sample]) -> list[str]:
    return sorted(word for word, count in said_in(samples).items() if count >= max(TYPICAL_WORD * len(samples), 2))
