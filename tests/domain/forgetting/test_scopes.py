"""What the user's id names, and how far forgetting it reaches."""

import pytest

from singularity.domain.base.errors import SingularityError
from singularity.domain.commits.commit import Commit
from singularity.domain.forgetting.scopes import id_named, resumed, scope_of_commits
from singularity.domain.log.events import CommitsLinked, ForgottenScope, StretchCommitted

HELD = [{"abcd1234", "s1"}, {"abcd1234", "abcd5678"}]


@pytest.mark.parametrize(("prefix", "found"), [("abcd1", "abcd1234"), ("s1", "s1"), ("abc", None), ("ffff", None)])
def test_an_id_is_named_whole_or_by_at_least_four_characters(prefix, found):
    assert id_named(prefix, HELD) == found


def test_a_prefix_of_two_ids_erases_neither():
    with pytest.raises(SingularityError):
        id_named("abcd", HELD)


def test_a_commit_goes_with_those_linked_to_it_and_the_stretches_that_made_them():
    commits = [Commit(id=name, at=0, authored_at=0, patch=f"patch {name}") for name in "abcd"]
    events = [CommitsLinked(earlier=a, later=b, reason="rewritten") for a, b in ("ab", "bc")]
    events += [StretchCommitted(session="s", index=at, commit=name) for at, name in enumerate("cd")]
    scope = scope_of_commits(["a"], events, commits, [])
    assert (scope.commits, scope.stretches) == (("a", "b", "c"), (("s", 0),))


def test_learning_a_repository_again_keeps_out_what_was_forgotten_singly_and_sessions_unless_asked():
    barred, singly = (
        ForgottenScope(commits=("a", "b"), sessions=("s",), repository=True),
        ForgottenScope(commits=("a",)),
    )
    assert resumed(barred, singly, sessions=True) == singly
    assert resumed(barred, singly, sessions=False) == ForgottenScope(commits=("a",), sessions=("s",))
