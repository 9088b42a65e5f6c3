"""Walking a subject's records in time order, with an index that holds only what came before each."""

from collections.abc import Container, Iterable, Iterator, Sequence

from singularity.domain.memory.ranking import Ranking, learn_from
from singularity.domain.recall.choosing import PLAN
from singularity.domain.recall.index import GrowingIndex
from singularity.domain.recall.leads import guess_files
from singularity.domain.recall.paths import paths_named
from singularity.domain.recall.signals import Signals
from singularity.domain.recall.task import Task
from singularity.domain.records.record import Record

MOST_LESSONS = 700  # records that one round fits the ranking on; it has forgotten older ones by then
FEWEST_TO_PREDICT_FROM = 5


def in_time_order(records: Iterable[Record], index: GrowingIndex) -> Iterator[Record]:
    for record in records:
        yield record
        index.add(record.task, " ".join([*(ask.text for ask in record.asks), record.details]), record.files)


def index_of(records: Iterable[Record]) -> GrowingIndex:
    index = GrowingIndex()
    for _ in in_time_order(records, index):
        pass
    return index


def fit_ranking(ranking: Ranking, records: Sequence[Record], known: Container[str]) -> Ranking:
    """Go on from a ranking that has learned from the `known` records."""
    lessons = {record.id for record in records[FEWEST_TO_PREDICT_FROM:][-MOST_LESSONS:] if record.id not in known}
    index = GrowingIndex()
    for record in in_time_order(records if lessons else (), index):
        if record.id in lessons:
            everything = {file.path for file in record.edited}
            for text, edited in [
                (record.task, everything),
                *((ask.text, everything & set(ask.edited)) for ask in record.asks),
            ]:
                ranking = _learn(ranking, index, Task(text), edited) if edited else ranking
    return ranking


def _learn(ranking: Ranking, index: GrowingIndex, task: Task, edited: set[str]) -> Ranking:
    named = paths_named(task.wanted, index.paths)
    given = named if len(task.text) > PLAN else set()
    return learn_from(ranking, guess_files(index, Signals(index, task, named - given), ranking, None, given), edited)
