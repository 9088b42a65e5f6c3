import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from singularity.domain.evaluation.report_table import packed
from support.pages import unpacked

WORDS = st.from_regex(r"[a-z<\"]{0,3}", fullmatch=True)
LEAVES = st.none() | st.booleans() | st.integers(-2, 2) | st.sampled_from([0.0, 1.0, 0.5]) | WORDS
DOCUMENTS = st.recursive(LEAVES, lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner), max_leaves=20)


@given(DOCUMENTS)
def test_a_document_comes_back_as_it_was_with_true_and_one_apart(document):
    assert json.dumps(unpacked(json.loads(json.dumps(packed(document))))) == json.dumps(document)


def test_equal_parts_are_stored_once_whether_or_not_they_are_one_object():
    def step():
        return {"path": "app/config.py", "places": [{"count": 3}]}

    assert len(packed([step() for _ in range(100)])) == len(packed([step()]))


def test_text_loses_what_could_reorder_or_hide_it():
    assert unpacked(packed({"task": ["a\u202eb\x1b[31m\nc\ud800"]})) == {"task": ["ab c"]}


def test_what_json_cannot_hold_is_refused():
    with pytest.raises(TypeError, match="frozenset"):
        packed([frozenset()])
