"""However a file was saved, a reader gives the clean file's result or names the cause. Fuzzing found the odd ones."""

import json
import os
import re
from pathlib import Path

import pytest

from singularity.adapters.evaluation.suites import read_suite
from singularity.adapters.home.home import Home
from singularity.adapters.store.exports import read_export
from singularity.adapters.transcripts import read
from singularity.domain.base import limits
from singularity.domain.base.errors import SingularityError
from support.transcripts import Transcript
from support.work import CHECK, install, whole_session

WORDS = "Füge “旗” hinzu"
CONFIG = json.dumps({"format": 1, "id": "a1", "tenant": "büro", "excluded": [WORDS]}, indent=2, ensure_ascii=False)
SUITE = f'''name = "s"
[[tasks]]
id = "a"
family = "f"
base = "main"
prompt = """{WORDS}
{"A long paragraph on one line. " * 400}"""
checks = ["true"]'''
EXPORT = f'{{"format":1}}\n{{"alias":"root:1"}}\n{{"line":{{"id":"1234567","text":"{WORDS}"}}}}'
READERS = {
    "config.json": (CONFIG, lambda path: Home(path.parent).config),
    "suite.toml": (SUITE, lambda path: read_suite(path).suite),
    "memory.jsonl": (EXPORT, read_export),
    "session.jsonl": (Transcript().prompt(WORDS).shell("make", "ok").text().strip(), lambda path: list(read(path))),
}
SAVED = {
    "no final newline": str.encode,
    "bom": lambda text: f"{text}\n".encode("utf-8-sig"),
    "crlf": lambda text: f"{text}\n".replace("\n", "\r\n").encode(),
    "blank lines": lambda text: ("\n \n" + text.replace("\n", "\n\n", 1) + "\n\n\t\n").encode(),
    "powershell": lambda text: f"\ufeff{text}\n".replace("\n", "\r\n").encode("utf-16-le"),
    "utf-16-be": lambda text: f"\ufeff{text}\n".replace("\n", "\r\n").encode("utf-16-be"),
}
DEEP = "[" * 100_000


def result(folder: Path, name: str, content: bytes | str):
    (path := folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return READERS[name][1](path)


@pytest.mark.parametrize("form", SAVED)
@pytest.mark.parametrize("name", READERS)
def test_each_way_of_saving_gives_the_clean_result(tmp_path, name, form):
    text = READERS[name][0]
    clean = result(tmp_path, name, f"{text}\n")
    assert WORDS in repr(clean)
    assert result(tmp_path, name, SAVED[form](text)) == clean


REFUSED = [
    ("config.json", bytes(100), "not valid JSON"),
    ("config.json", DEEP, "nests deeper than 64"),
    ("config.json", '{"format": "1"}', "no version number"),
    ("config.json", '{"id": 7}', '"id" that is not text'),
    ("config.json", f'{{"tenant": "{"a" * 300}"}}', "more than 60 characters"),
    ("config.json", f'{{"model_dollars_per_day": {10**400}}}', "not a number"),
    ("config.json", r'{"excluded": ["a\u0000b"]}', "not a list of folders"),
    ("config.json", r'{"excluded": ["\ud800"]}', "not a list of folders"),
    ("suite.toml", SUITE.replace("旗", "").encode("cp1252"), "line 6 is not UTF-8"),
    ("suite.toml", SUITE.encode("utf-16-le").replace(b"\xfc", b"u")[:60], "UTF-16 without a byte order mark"),
    ("suite.toml", f"name = {DEEP}", "nests deeper than 64"),
    ("suite.toml", "a." * 100_000 + "a = 1", "nests deeper than 64"),
    ("suite.toml", "name = " + "1" * 5000, "not TOML"),
    ("memory.jsonl", f'{EXPORT}\n{{"alias":{DEEP}', "line 4: it nests"),
    ("memory.jsonl", f'{EXPORT}\n{{"alias":"{"a" * limits.MOST_IMPORT_LINE_BYTES}"}}', "line 4: .* 8 MB"),
]


@pytest.mark.parametrize(("name", "content", "cause"), REFUSED, ids=[f"{name}: {cause}" for name, _, cause in REFUSED])
def test_what_cannot_be_read_is_refused_with_its_cause(tmp_path, name, content, cause):
    with pytest.raises(SingularityError, match=cause):
        result(tmp_path, name, content)


@pytest.mark.parametrize(("name", "limit"), [("config.json", 1), ("suite.toml", 2), ("memory.jsonl", 256)])
def test_a_huge_file_is_refused_without_being_read(tmp_path, name, limit):
    (path := tmp_path / name).touch()
    os.truncate(path, 1 << 40)  # a hole: it takes no room, and would not fit in memory
    with pytest.raises(SingularityError, match=f"larger than {limit} MB"):
        READERS[name][1](path)
    path.unlink()


def test_a_config_is_written_back_with_whatever_else_it_held(tmp_path):
    result(tmp_path, "config.json", r'{"theirs": "\ud800"}')
    Home(tmp_path).configure(excluded=["caf\udce9"])
    assert Home(tmp_path).config.items() >= {"theirs": "\ud800"}.items()
    assert Home(tmp_path).config["excluded"] == ["caf\udce9"]


def test_an_import_that_would_break_all_later_learning_is_refused(project, product, tmp_path):
    install(whole_session(project, "ini"))
    product.ok("learn", "--history", "--past")
    product.ok("export", path := tmp_path / "memory.jsonl", "--with-sessions")
    text = path.read_text(encoding="utf-8")
    for altered, cause in (
        (text.replace(f'"text":"{CHECK}"', '"text":" "'), "a command is empty"),
        (re.sub(r'(?m)^(\{"made".*"index":)0', rf"\g<1>{10**30}", text), "out of range"),
    ):
        with pytest.raises(SingularityError, match=cause):
            result(tmp_path, path.name, altered)


def test_a_time_beyond_the_calendar_counts_as_none(product, tmp_path):
    session = Transcript().prompt(WORDS, timestamp="9999-12-31T23:59:59-23:00")
    assert "Started" not in product.ok("traces", session.write(tmp_path))
