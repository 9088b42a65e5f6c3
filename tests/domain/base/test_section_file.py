import io

import pytest

from singularity.domain.base.section_file import SectionFile, pack

SECTIONS = {"edits 1": b"[1]", "edits 12": b'"|edits 1=0,1|\\n"', "its 1": b"", "last": b"\n\x00"}


def test_each_section_is_found_by_its_whole_name():
    file = SectionFile(io.BytesIO(pack(SECTIONS)))
    assert {name: file.raw(name) for name in SECTIONS} == SECTIONS
    assert file.raw("edits") == file.raw("1") == b""
    assert file.with_section("more", b"2") == pack(SECTIONS | {"more": b"2"})


def test_damage_to_the_table_is_noticed_like_any_other():
    data = pack(SECTIONS)
    assert SectionFile(io.BytesIO(data)).is_intact()
    assert not SectionFile(io.BytesIO(data.replace(b"|last=", b"|lost="))).is_intact()
    with pytest.raises(ValueError, match="not a recall file"):
        SectionFile(io.BytesIO(data[:-1]))
