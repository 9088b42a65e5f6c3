from singularity.domain.search.documents import Document, DocumentType
from singularity.domain.search.meaning import fused, nearest

DOCUMENTS = [Document(DocumentType.RECORD, name, name, "") for name in "abcd"]


def test_what_is_unrelated_is_left_out():
    assert [hit.id for hit in nearest(DOCUMENTS, [0.4, 0.1, 0.9, 0.2], 10)] == ["c", "a"]


def test_what_both_rankings_find_comes_first():
    by_words, by_meaning = nearest(DOCUMENTS, [0.9, 0.8, 0, 0], 10), nearest(DOCUMENTS, [0, 0.8, 0.9, 0], 10)
    assert [hit.id for hit in fused(by_words, by_meaning, 2)] == ["b", "a"]
