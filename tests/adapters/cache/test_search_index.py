import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from singularity.adapters.cache import search_index
from singularity.adapters.cache.search_index import SearchIndex
from singularity.domain.base.errors import SingularityError
from singularity.domain.search.documents import Document, DocumentType
from singularity.domain.search.marking import EXCERPT, highlighted
from singularity.domain.search.tokens import clauses


def index_of(*texts):
    """The first line of each text is its title."""
    parts = (text.partition("\n") for text in texts)
    return SearchIndex.of((Document(DocumentType.RECORD, title, title, body) for title, _, body in parts), "")


def found(query, *texts):
    hits = index_of(*texts).with_words(clauses(query), None, 10, every=True)
    return [highlighted(hit.excerpt if hit.excerpt.text else hit.title, "[", "]") for hit in hits]


@pytest.mark.parametrize(
    ("query", "marked"),
    [
        ("validation runs", "Stop [running] the [validator]"),
        ("keyboard", "Fix handle[Keyboard]"),
        ("handleKeyboard", "Fix [handle]_[keyboard]"),
        ("handlekeyboard", "Fix [handleKeyboard]"),
        ("CliRunner", "Fix [clirunner]"),
        ("the parser", "A faster [parser]"),
        ("cafe", "Open the [Café]"),
        ("café", "Open the [cafe\u0301]"),
        ("strasse lodz", "[Straße] in [Łódź]"),
        ("ПОИСК", "Быстрый [поиск]"),
        ("键盘", "修复[键盘]快捷键"),
        ("盘", "修复键[盘]"),
        ("ショートカット api", "[API]の[ショートカット]を追加"),
        ("단축키", "[단축키]를 추가"),
    ],
)
def test_words_are_found_and_marked_however_they_are_written(query, marked):
    assert found(query, marked.replace("[", "").replace("]", ""), "Something else") == [marked]


def test_a_title_outranks_a_body():
    others = [f"Other {number}" for number in range(3)]
    assert found("cache", "Tidy up\nthe cache", "Drop cache\nthe end", *others) == ["Drop [cache]", "the [cache]"]


def test_a_long_line_is_cut_around_its_match():
    (excerpt,) = found("needle", f"Title\n{'hay ' * 100}needle{' hay' * 100}")
    assert "[needle]" in excerpt and excerpt[0] == excerpt[-1] == "…" and len(excerpt) <= EXCERPT + 4


@given(st.text(alphabet=st.one_of(st.sampled_from("\"'()*^:-+{} "), st.characters(codec="utf-8")), max_size=20))
@example('NEAR(a b) NOT "c" OR title:d*')
@example("⑴ ½ ㈱ ﷺ ͺ")
def test_what_is_typed_is_never_syntax_and_finds_itself(query):
    text = "Note " + query.replace("\n", " ")
    assert not clauses(query) or len(found(query, text)) == 1


def test_a_literal_keeps_its_punctuation_and_case():
    index = index_of("Use a.b(%)", "Use a b", "Use A.B(%)")
    assert [highlighted(hit.title, "[", "]") for hit in index.with_literal("a.b(%", None, 10)] == ["Use [a.b(%])"]


def test_without_fts5_only_word_search_is_refused(monkeypatch):
    monkeypatch.setattr(search_index, "has_fts5", lambda: False)
    assert len(index_of("Drop the cache").with_literal("cache", None, 10)) == 1
    with pytest.raises(SingularityError, match="lacks FTS5"):
        found("cache", "Drop the cache")
