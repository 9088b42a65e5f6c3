"""The ranking that a subject starts from, until its own history has moved it."""

from singularity.domain.memory.fitted_weights import ALONE, IN_CODE, SPOKEN_IN_CODE, TOGETHER
from singularity.domain.memory.ranking import Ranking

PRIOR = Ranking(
    alone=tuple(ALONE.items()),
    together=tuple(TOGETHER.items()),
    in_code=tuple(IN_CODE.items()),
    spoken_in_code=tuple(SPOKEN_IN_CODE.items()),
)
