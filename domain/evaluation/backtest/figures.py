"""Summing up the marks of single tasks as a backtest's figures."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean, harmonic_mean
from typing import NamedTuple

from singularity.domain.evaluation.backtest.marking import Mark
from singularity.domain.evaluation.backtest.result import LEADS, Band, CommitReplay, Period, Score, Share, WorkflowScore
from singularity.domain.evaluation.backtest.reviews import ReviewMark, review_score

BAND_EDGES = (0.0, 0.4, 0.6, 0.8, 1.0)
DIGITS = 3


class Trial(NamedTuple):
    """How memory and the baseline did on one commit."""

    at: float
    memory: Mark
    baseline: Mark
    workflows: Mapping[str, str]  # the names of those that were handed over, by id
    offers: Sequence[tuple[float, bool]]
    review: ReviewMark


def commit_figures(rounds: Sequence[Sequence[Trial]], match: str) -> CommitReplay:
    trials = [trial for each in rounds for trial in each]
    periods = (Period(at=max(trial.at for trial in each), **_scores(each)) for each in rounds)
    scores = _scores(trials)
    return CommitReplay(
        memory=scores["memory"],
        baseline=scores["baseline"],
        workflows=_by_workflow(trials),
        calibration=calibration(offer for trial in trials for offer in trial.offers),
        periods=tuple(sorted(periods, key=lambda period: period.at)),
        review=review_score([trial.review for trial in trials]),
        match=match,
    )


def score_of(marks: Sequence[Mark]) -> Score:
    """Average the marks into a score.

    A mark without `files` is for a prompt that needed no file found. It is no task, but counts towards precision.
    """
    tasks = [mark for mark in marks if mark.files is not None]
    precision, files = _mean(mark.precision for mark in marks), _mean(mark.files for mark in marks)
    return Score(
        tasks=len(tasks),
        answered=_mean(mark.precision is not None for mark in tasks),
        precision=precision,
        files=files,
        f1=None if files is None else round(float(harmonic_mean([precision or 0.0, files])), DIGITS),
        places=_mean(mark.places for mark in marks),
        created=_mean(mark.created for mark in marks),
    )


def calibration(offers: Iterable[tuple[float, bool]]) -> tuple[Band, ...]:
    """Group the offers into bands of stated confidence, each with the share that came true."""
    bands: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    for offer in offers:
        bands[bisect_right(BAND_EDGES[1:-1], offer[0])].append(offer)
    return tuple(
        Band(
            least=BAND_EDGES[band],
            most=BAND_EDGES[band + 1],
            stated=round(fmean(confidence for confidence, _ in found), DIGITS),
            edited=Share.among(edited for _, edited in found),
        )
        for band, found in sorted(bands.items())
    )


def _by_workflow(trials: Sequence[Trial]) -> tuple[WorkflowScore, ...]:
    """Return a score for each workflow, under its latest name."""
    names = {LEADS: "Leads alone"}
    groups: dict[str, list[Trial]] = defaultdict(list)
    for trial in trials:
        names |= trial.workflows
        for workflow in trial.workflows or [LEADS] * (trial.memory.precision is not None):
            groups[workflow].append(trial)
    scores = (WorkflowScore(id=workflow, name=names[workflow], **_scores(group)) for workflow, group in groups.items())
    return tuple(sorted(scores, key=lambda score: (-score.memory.tasks, score.name)))


def _scores(trials: Sequence[Trial]) -> dict[str, Score]:
    return {
        "memory": score_of([trial.memory for trial in trials]),
        "baseline": score_of([trial.baseline for trial in trials]),
    }


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return round(fmean(known), DIGITS) if known else None
