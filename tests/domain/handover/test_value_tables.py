from types import SimpleNamespace

from singularity.domain.handover.value_tables import tables_behind
from support.panels import CODES, HINTS, own_file, panel_files, tree_of

WORDS = SimpleNamespace(paths_declaring=lambda name: [CODES] if name == "CODES" else [])


def tables(lines, files):
    return [
        (each.path, each.start, each.end, len(each.excerpt)) for each in tables_behind(lines, WORDS, tree_of(files)[1])
    ]


def test_the_table_of_a_lines_constant_is_quoted_whole():
    assert tables({own_file("gitLog"): [2], HINTS: [2]}, panel_files()) == [(CODES, 1, 8, 8)]


def test_a_table_that_lacks_the_old_value_or_is_long_is_not():
    assert tables({own_file("gitLog"): [2]}, panel_files(codes="OQR")) == []
    assert tables({own_file("gitLog"): [2]}, panel_files(codes=["G", *(f"F{n}" for n in range(50))])) == []
