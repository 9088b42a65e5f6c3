import pytest
from hypothesis import given
from hypothesis import strategies as st

from singularity.domain.places.labels import label
from singularity.domain.places.outline import Outline, lines_of
from support.languages import LANGUAGES


def chain_at(path, text, marker):
    outline = Outline(path, text)
    at = next(at for at, line in enumerate(outline.lines) if marker in line)
    return outline.blocks_above(at, outline.depth(at))


@pytest.mark.parametrize("ending", ["\n", "\r\n"], ids=["lf", "crlf"])
@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_one_scanner_finds_the_enclosing_blocks_in_every_language(language, ending):
    text = language.text(["csv", "orc"]).replace("\n", ending)
    assert chain_at(language.path, text, "orc") == language.chain


def test_a_block_that_has_closed_encloses_nothing():
    assert chain_at("a.cs", "class A\n{\n    void F()\n    {\n    }\n    int after;\n}\n", "after") == ("class A",)


def test_a_block_ends_with_its_closing_bracket_and_not_with_the_next_ones_comment():
    assert Outline("a.go", "func a() {\n\tx()\n}\n\n// b does more.\nfunc b() {\n}\n").end_of(0) == 2


def test_comments_and_decorators_belong_to_the_line_below():
    assert Outline("a.py", "x = 1\n# why\n@cached\ndef f(): ...\n").start_of(3) == 1
    assert Outline("a.py", "x = 1\n@option(\n    'a',\n\n)\n@cached\ndef f(): ...\n").start_of(6) == 1
    assert Outline("a.rs", "struct A {\n  a: u8,\n  #[arg(\n    long\n  )]\n  b: u8,\n}\n").start_of(5) == 2
    assert Outline("a.py", "# why\nx = f(\n    1,\n)\ndef f(): ...\n").start_of(4) == 4


def test_lines_are_split_as_git_splits_them():
    assert lines_of("a\x0cb\u2028c\r\nd") == ["a\x0cb\u2028c", "d"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("def run(self):", "async def run(self, retries=3) -> None:"),
        ("class Editor {", "export default class Editor extends Base {"),
        ("const ALL = [", "pub const ALL: &[&str] = &["),
        ("void Run()", "public static void Run(int times)"),
    ],
)
def test_a_label_outlasts_new_parameters_modifiers_and_types(before, after):
    assert label(before) == label(after)


def test_tests_are_told_apart_by_their_titles():
    assert label('it("saves", async () => {') != label('it("loads", async () => {')


@given(st.sampled_from(["a.py", "a.md", "a.toml", "a.rs", "a.ts"]), st.text(" \t\n\r{}[]()#\"'`-=:a中", max_size=200))
def test_in_any_text_a_line_lies_within_the_blocks_said_to_enclose_it(path, text):
    outline = Outline(path, text)
    for at, line in enumerate(outline.lines):
        headers = outline.headers_above(at, outline.depth(at))
        depths = [outline.depth(each) for each in (*headers, at)]
        assert depths == sorted(set(depths)), line
        assert all(header < at for header in headers)
        assert at <= outline.end_of(at) < len(outline.lines)


@given(
    st.lists(
        st.builds("{}{}".format, st.sampled_from(["", " ", "  ", "\t", "    "]), st.sampled_from(["a {", "}", ""]))
    ),
    st.lists(st.integers(0, 50)),
)
def test_what_earlier_walks_have_found_changes_no_answer(lines, asked):
    text = "\n".join([*lines, "last"])
    outline = Outline("a.ts", text)
    for at in (each % len(outline.lines) for each in asked):
        depth = outline.depth(at)
        assert outline.headers_above(at, depth) == Outline("a.ts", text).headers_above(at, depth)
        for header in (at, *outline.headers_above(at, depth)):
            assert outline.end_of(header) == Outline("a.ts", text).end_of(header)
