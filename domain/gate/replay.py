"""Walking a subject's records in time order, with an index that holds only what came before each."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache

from singularity.domain.leads.fit import learn_from
from singularity.domain.leads.guesses import guess_files
from singularity.domain.leads.index import GrowingIndex
from singularity.domain.leads.signals import Signals
from singularity.domain.memory.priors import PRIOR
from singularity.domain.memory.ranking import Ranking, completed, is_fitted
from singularity.domain.records.record import Record
from singularity.domain.text.task import Task

MOST_LESSONS = 400  # records that one round fits the ranking on; it has forgotten older ones by then
FEWEST_TO_PREDICT_FROM = 5


def index_of(records: Iterable[Record]) -> GrowingIndex:
    """Return the index of these records. Fitting, judging and publishing share one, so add nothing to it."""
    return _index_of(tuple(records))


@lru_cache(maxsize=1)
def _index_of(records: tuple[Record, ...]) -> GrowingIndex:
    index = GrowingIndex()
    for record in records:
        # What an eval run created went with its workspace, so the next run of that task must not find it there.
        lasting = (file for file in record.files if not (record.eval_task and file.action == "create"))
        index.add(record.task, " ".join([*(ask.text for ask in record.asks), record.details]), lasting)
    return index


def fit_ranking(ranking: Ranking, records: Sequence[Record], known: Container[str]) -> Ranking:
    """Fit the ranking further on the records that it has not learned from. `known` holds the ids of the others."""
    known = known if is_fitted(ranking) else ()
    lessons = {record.id for record in records[FEWEST_TO_PREDICT_FROM:][-MOST_LESSONS:] if record.id not in known}
    return _fitted(ranking, tuple(records), frozenset(lessons)) if lessons else ranking


@lru_cache(maxsize=1)
def _fitted(ranking: Ranking, records: tuple[Record, ...], lessons: frozenset[str]) -> Ranking:
    ranking, whole = completed(ranking, PRIOR), index_of(records)
    for at, record in enumerate(records):
        if record.id in lessons:
            index = whole.before(at)
            for text, before, edited in _questions(record):
                guesses = guess_files(index, Signals(index, Task(text), whole.situation(before, at)), ranking)
                ranking = learn_from(ranking, guesses, edited) if edited else ranking
    return ranking


def _questions(record: Record) -> Iterator[tuple[str, list[str], set[str]]]:
    """Yield each text that asked for the change, with the files edited before it and those still needed.

    An agent needs the files that it reads as well: naming one saves it the search.
    """
    everything = {file.path for file in record.edited}
    yield record.task, [], everything
    needed = everything | {reading.path for stretch in record.stretches for reading in stretch.read}
    before: list[str] = []
    for ask in record.asks:
        yield ask.text, before, needed.difference(before)
        before = [*before, *ask.edited]
