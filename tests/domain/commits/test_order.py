from hypothesis import given
from hypothesis import strategies as st

from singularity.domain.commits.commit import Commit
from singularity.domain.commits.order import oldest_first


@given(st.lists(st.integers(0, 3), max_size=12), st.randoms())
def test_a_commit_follows_its_parent_whatever_the_clocks_said(times, random):
    line = [Commit(id=str(n), parents=(str(n - 1),), at=at, authored_at=at) for n, at in enumerate(times)]
    assert oldest_first(random.sample(line, len(line))) == line


def test_unrelated_commits_go_by_time():
    early, late = (Commit(id=str(at), at=at, authored_at=at) for at in (1, 2))
    assert oldest_first([late, early]) == [early, late]
