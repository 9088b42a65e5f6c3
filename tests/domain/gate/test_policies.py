import pytest

from singularity.domain.gate.policies import BETTER
from singularity.domain.log.events import Figures


@pytest.mark.parametrize(
    ("right", "wrong", "accepted"), [(6, 3, True), (5, 2, True), (5, 3, False), (50, 4, False), (4, 0, False)]
)
def test_better_gains_on_one_figure_and_loses_on_neither(right, wrong, accepted):
    assert BETTER.accepts(Figures(right, wrong), Figures(5, 3)) is accepted
