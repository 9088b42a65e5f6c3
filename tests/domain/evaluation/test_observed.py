import pytest

from singularity.domain.commits.commit import Commit, FileChange, Move
from singularity.domain.commits.extraction import task_of
from singularity.domain.evaluation.observed import message_of, observed
from singularity.domain.records.record import records_of_attempts
from support.evaluation import result


@pytest.mark.parametrize(
    ("prompt", "subject", "body"),
    [
        ("Add a unit. It is 0.9 metres.", "Add a unit", "It is 0.9 metres."),
        ("\nFix app.py, e.g. Its imports\nSoon", "Fix app.py, e.g. Its imports", "Soon"),
    ],
)
def test_a_prompts_first_sentence_is_its_records_task(prompt, subject, body):
    assert task_of(message_of(prompt)) == (subject, body)


def test_an_attempts_places_follow_the_moves_made_after_its_base():
    base = Commit(id="b", at=1, authored_at=1)
    later = Commit(id="c", at=2, authored_at=2, moves=(Move("old.py", "new.py"),))
    change = Commit(id="made", at=3, authored_at=3, files=(FileChange("old.py"),))
    (record,) = records_of_attempts([observed(result(base="b"), change, ())], [base, later], {})
    assert (record.paths, record.commit) == (["new.py"], "b")
