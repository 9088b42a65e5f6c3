import json
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from singularity.domain.base import quick_json

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda values: st.lists(values) | st.dictionaries(st.text(), values),
    max_leaves=10,
)


@given(VALUES)
def test_it_writes_and_reads_what_json_does(value):
    assert quick_json.dumps(value) == json.dumps(value)
    assert quick_json.loads(f"\n{json.dumps(value, ensure_ascii=False, indent=1)} ".encode()) == value


@pytest.mark.parametrize("text", [b"", b"{", b"[1] 2", b'{"a": nul}', b'"\xff"', b'"\n"'])
def test_what_json_refuses_is_refused_in_its_words(text):
    with pytest.raises(ValueError) as expected:
        json.loads(text)
    with pytest.raises(type(expected.value)) as found:
        quick_json.loads(text)
    assert str(found.value) == str(expected.value)


def test_a_byte_order_mark_or_an_interpreter_without_the_c_code_changes_nothing(monkeypatch):
    assert quick_json.as_objects(b'\xef\xbb\xbf{"a": [1]}').a == [1]
    monkeypatch.setitem(sys.modules, "_json", None)
    monkeypatch.setattr(quick_json, "_scanners", {})
    assert quick_json.as_objects(b'{"a": [1]}').a == [1]
