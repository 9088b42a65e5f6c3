import pytest

from singularity.domain.text.text_files import LARGEST, text_of


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_reads_the_same_in_every_encoding(encoding):
    assert text_of("café\r\nolé\r\n".encode(encoding)) == "café\nolé\n"


def test_a_byte_that_is_not_utf_8_costs_only_its_own_letter():
    assert text_of("élan\r\nolé\r\n".encode("latin-1")) == "\ufffdlan\nol\ufffd\n"
    assert text_of("格式\n".encode() + b"\xe9\n") == "格式\n\ufffd\n"


@pytest.mark.parametrize(
    "data",
    [b"\x89PNG\0\0", b"\x80\0\1\2", b"f();" * 1000, b"a\n" * LARGEST],
    ids=["binary", "binary like UTF-16", "minified", "huge"],
)
def test_what_no_person_edits_is_no_text(data):
    assert text_of(data) is None
