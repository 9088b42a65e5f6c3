import io

import msgspec
import pytest

from singularity.domain.base.section_file import SectionFile, keyed_section, pack

SECTIONS = {"edits 1": b"[1]", "edits 12": b'"|edits 1=0,1|\\n"', "its 1": b"", "last": b"\n\x00"}


def test_each_section_is_found_by_its_whole_name():
    file = SectionFile(io.BytesIO(pack(SECTIONS)))
    assert {name: file.raw(name) for name in SECTIONS} == SECTIONS
    assert file.raw("edits") == file.raw("1") == b""
    assert file.with_sections({"more": b"2"}) == pack(SECTIONS | {"more": b"2"})


def test_damage_to_the_table_is_noticed_like_any_other():
    data = pack(SECTIONS)
    assert SectionFile(io.BytesIO(data)).is_intact()
    assert not SectionFile(io.BytesIO(data.replace(b"|last=", b"|lost="))).is_intact()
    with pytest.raises(ValueError, match="not a recall file"):
        SectionFile(io.BytesIO(data[:-1]))


def test_a_keyed_section_gives_each_value_back_whatever_its_key_or_text():
    mapping = {f"w {n}": [n] for n in range(2000)} | {"a\tb\n": 'x\n"w 1"\t2', "größe": {"é": 1.5}, "": [], '"': 0}
    file = SectionFile(io.BytesIO(pack({"first": b"1", "postings": keyed_section(mapping, msgspec.json.encode)})))
    assert {key: file.keyed("postings", key) for key in mapping} == mapping
    assert file.keyed("postings", "w") is file.keyed("absent", "w 1") is None
