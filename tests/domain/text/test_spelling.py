import pytest
from hypothesis import given
from hypothesis import strategies as st

from singularity.domain.text.spelling import STYLES, fill, occurrences, occurs, spell, style_of
from singularity.domain.text.words import split, terms

names = st.lists(st.text("abcdefgh", min_size=3, max_size=6), min_size=1, max_size=3).map(" ".join)


@given(names, st.sampled_from(STYLES))
def test_a_name_is_found_in_each_of_its_spellings(name, style):
    assert occurs(name, f"use({spell(name, style)});")


@pytest.mark.parametrize(
    ("text", "found"),
    [("RocConfig", True), ("useRoc", True), ("ROC_HOME", True), ("process", False), ("rocket", False)],
)
def test_a_name_is_found_only_as_whole_parts_of_an_identifier(text, found):
    assert occurs("roc", text) is found


def test_one_name_of_several_words_settles_the_style():
    assert style_of([("json", "json.ts"), ("open doc", "open-doc.ts")], habit="snake") == "kebab"
    assert style_of([("json", "json.ts")], habit="camel") == "camel"


def test_a_blank_is_filled_in_its_own_style_or_left_open():
    assert fill("{name:pascal}/{name}/{other}", {"name": "open doc"}) == "OpenDoc/open_doc/{other}"


def test_identifiers_and_ideographs_are_split_into_words():
    assert split("handleHTTPRequest_fast 修复导出") == ["handle", "http", "request", "fast", "修复", "复导", "导出"]
    assert terms("Added the exporters") == terms("adding an exporter")


def test_a_letter_that_grows_in_lower_case_neither_hides_nor_moves_a_name():
    assert list(occurrences("tax id", "\N{LATIN CAPITAL LETTER I WITH DOT ABOVE} isTaxID")) == [(4, 9)]
