"""How likely a lead must be."""

import pytest

from singularity.domain.leads.tuning import OFTEN_ENOUGH
from singularity.domain.memory.ranking import Ranking
from singularity.domain.picking.selection import bar_for
from singularity.domain.picking.tuning import BESIDE_A_PLAN, FOR_A_PROMPT, MOST_FOR_A_PROMPT, SURE
from singularity.domain.text.task import Task

SUBJECT, PROMPT, PLAN = "fix: round the total", "Can you round the total?", "Round the total.\n" * 40


@pytest.mark.parametrize(
    ("threshold", "bars"),
    [(0.25, [0.25, FOR_A_PROMPT, BESIDE_A_PLAN]), (0.5, [OFTEN_ENOUGH, MOST_FOR_A_PROMPT, SURE])],
)
def test_where_leads_were_often_wrong_each_kind_of_task_asks_more_of_them(threshold, bars):
    ranking = Ranking(alone=(), together=(), threshold=threshold)
    assert [bar_for(Task(text), ranking) for text in (SUBJECT, PROMPT, PLAN)] == bars
