"""The entries of a list whose lines begin alike."""

import pytest

from singularity.domain.places.entries import entries_in, entries_naming, entry_naming, entry_span
from singularity.domain.places.insertion import Gap, before_strangers
from singularity.domain.places.outline import Outline

KEYS = {"csv", "tsv", "opendoc"}
TABLE = Outline(
    "formats.js",
    """\
const FORMATS = {
  csv: 1,
  // Needs a licence.
  openDoc: {
    csv: false,
  },
  other: 2,
};
""",
)


def test_only_members_at_the_lists_own_depth_are_entries():
    assert entries_in(TABLE, ["const FORMATS"], "  ", KEYS) == {1: "csv", 3: "opendoc"}


def test_a_list_that_was_indented_anew_is_found_again():
    outline = Outline("a.py", 'ALL = [\n\t"csv",\n\t"tsv",\n]\n')
    assert entries_in(outline, ["ALL"], '    "', KEYS) == {1: "csv", 2: "tsv"}


def test_of_blocks_with_one_header_the_one_with_most_members_is_meant():
    outline = Outline("a.go", "const (\n\tcsv\n)\nconst (\n\tcsv\n\ttsv\n)\nconst (\n\ttsv\n)\n")
    assert entries_in(outline, ["const ("], "\t", KEYS) == {4: "csv", 5: "tsv"}


def test_an_entry_reaches_from_its_comment_to_its_closing_bracket():
    assert entry_span(TABLE, 3) == entry_naming(TABLE, (0, 7), "open doc") == (2, 5)
    assert entry_naming(TABLE, (0, 2), "open doc") is None


@pytest.mark.parametrize(
    ("text", "blocks", "lead", "entries"),
    [
        ('add(\n    "csv",\n)\nadd(\n    "tsv",\n)\n', [], '    "', {0: "csv", 3: "tsv"}),
        (
            'fn all() {\n  app\n    .arg(\n      "csv",\n    )\n    .arg(\n      "tsv",\n    )\n}\n',
            ["fn all"],
            '      "',
            {2: "csv", 5: "tsv"},
        ),
    ],
)
def test_an_entry_begins_at_the_call_around_its_name(text, blocks, lead, entries):
    assert entries_in(Outline("a.rs", text), blocks, lead, KEYS) == entries


def test_a_use_inside_another_is_part_of_that():
    outline = Outline("a.py", "# csv\nif csv:\n    write(csv)\nclose()\nlog(csv_path)\n")
    assert entries_naming(outline, "csv") == [(0, 2), (4, 4)]


@pytest.mark.parametrize(("name", "line"), [("json", 2), ("pdf", 3), ("svg", 4)])
def test_a_new_entry_keeps_the_order_among_entries_that_are_no_members(name, line):
    outline = Outline("a.py", 'ALL = [\n  "csv",\n  "log",\n  "rtf",\n  "tsv",\n]\n')
    assert before_strangers(outline, Gap(4, "sorted", [1, 4]), '  "', name).before == line
