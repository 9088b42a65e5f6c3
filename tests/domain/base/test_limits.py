import json

from hypothesis import given
from hypothesis import strategies as st

from singularity.domain.base.limits import MOST_NESTING, nests_too_deeply


@given(st.integers(MOST_NESTING - 2, MOST_NESTING + 2), st.text('[]{}"\\x'), st.booleans())
def test_nesting_is_counted_exactly_whatever_the_strings_hold(depth, text, as_objects):
    value = text
    for _ in range(depth):
        value = {text: value} if as_objects else [text, value]
    assert nests_too_deeply(json.dumps(value).encode()) == (depth > MOST_NESTING)


def test_many_lists_side_by_side_are_not_deep_and_unclosed_ones_are():
    assert not nests_too_deeply(json.dumps([[1]] * 1000).encode())
    assert nests_too_deeply(b"[" * 1_000_000)
