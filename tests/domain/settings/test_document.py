import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from singularity.domain.settings.document import Unreadable, parse

values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
)


@given(values, st.sampled_from([None, 2, "\t"]), st.booleans())
def test_plain_json_reads_as_the_standard_library_reads_it(value, indent, ascii_only):
    assert parse(json.dumps(value, indent=indent, ensure_ascii=ascii_only)).value == value


def test_a_bom_comments_and_trailing_commas_are_accepted():
    text = '\ufeff// mine\r\n{"url": "https://x/*y*/", /* two\nlines */ "list": [1, 2,],} // end'
    assert parse(text).value == {"url": "https://x/*y*/", "list": [1, 2]}


@pytest.mark.parametrize("text", ["", " \n", "\ufeff", "// nothing yet\n"])
def test_blanks_and_comments_hold_no_value(text):
    assert parse(text) is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n"a": 1\n"b": 2\n}', "line 3: expected ',' or '}'"),
        ('{\n"a": 1\n\n', "line 2: expected ',' or '}', found the end of the file"),
        ("{\n'a': 1}", "line 2: expected a key in double quotes"),
        ('{"a": True}', "line 1: expected a value"),
        ('{\n"a": "C:\\Users"}', "line 2: a string holds a tab or a backslash"),
        ("{}\n{}", "line 2: expected the end of the file"),
        ("{\n/* never closed }", "line 2: expected a key"),
        ("{\0}\0", "line 1: the file is not UTF-8"),
        ("[" * 5000, "line 1: values are nested too deeply"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_named_with_its_line(text, message):
    with pytest.raises(Unreadable, match=message):
        parse(text)
