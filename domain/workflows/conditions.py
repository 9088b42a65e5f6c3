"""When an optional step applies: a word that the tasks which took it had, and the others lacked."""

from collections import Counter
from collections.abc import Sequence

from singularity.domain.text.task import Task
from singularity.domain.text.words import STOP_WORDS, VAGUE, split, stem
from singularity.domain.workflows.templates import Sample
from singularity.domain.workflows.tuning import COVERS, TELLING


def condition_for(samples: Sequence[Sample], taken: Sequence[int]) -> str:
    words = [
        {stem(w): w for w in split(Task(sample.record.task).affirmed) if w not in STOP_WORDS and len(w) > 2}
        for sample in samples
    ]
    everywhere = Counter(word for each in words for word in each)
    with_step = Counter(word for at in taken for word in words[at])
    for word, count in sorted(with_step.items(), key=lambda item: (-item[1], item[0])):
        if word not in VAGUE and count >= max(2, COVERS * len(taken)) and count >= TELLING * everywhere[word]:
            return next(words[at][word] for at in reversed(taken) if word in words[at])
    return ""
