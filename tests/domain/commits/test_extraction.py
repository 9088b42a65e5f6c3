import pytest

from singularity.adapters.git.objects import diff_lines
from singularity.domain.commits.commit import Move
from singularity.domain.commits.extraction import observe_commit
from singularity.domain.commits.raw import RawChange, RawCommit
from singularity.domain.records.record import Fates, derive_records
from support.languages import LANGUAGES

each_language = pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
FILLER = "".join(f"unrelated line {number}\n" for number in range(40))


def observed(subject, before, after):
    """Here a file's text is its blob's id."""
    paths = sorted(path for path in before | after if before.get(path) != after.get(path))
    changes = [RawChange(path, before.get(path, ""), after.get(path, "")) for path in paths]
    return observe_commit(RawCommit(subject, ("parent",), "developer", 0, 0, subject), changes, str, diff_lines)


def places_today(*commits):
    return [
        (file.path, edit.blocks) for file in derive_records(commits, Fates(), {}, {})[0].files for edit in file.edits
    ]


def python_class(name, extra=""):
    return f"class {name}:\n    def __init__(self):\n        {name}.rows = []\n        self.{name}_size = 0\n{extra}"


@each_language
def test_an_edit_is_kept_as_its_blocks_its_neighbours_and_the_name_it_brought(language):
    before, after = ({language.path: language.text(names)} for names in (["csv", "tsv"], ["csv", "orc", "tsv"]))
    commit = observed("Add the orc format", before, after)
    [edit] = commit.files[0].edits
    assert (edit.blocks, edit.names, commit.names) == (language.chain, ("orc",), ("orc",))
    assert "csv" in edit.above and "tsv" in edit.below


@each_language
def test_a_block_that_goes_to_another_file_takes_its_places_along(language):
    old, new = language.path, f"moved/{language.path}"
    first, second = language.text(["csv", "tsv"]), language.text(["csv", "orc", "tsv"])
    edit = observed("Add orc", {old: first}, {old: second})
    move = observed("Move", {old: second, new: FILLER}, {old: "\n", new: second + FILLER})
    assert places_today(edit, move) == [(new, language.chain)]


def test_a_moved_class_leaves_the_namesakes_of_its_methods_behind():
    a, b, longer_b = python_class("A"), python_class("B"), python_class("B", "        self.flag = 1\n")
    edit = observed("Add a flag", {"x.py": b + a}, {"x.py": longer_b + a})
    move = observed("Move A", {"x.py": longer_b + a}, {"x.py": longer_b, "y.py": a})
    assert move.moves == (Move("x.py", "y.py", "class A"),)
    assert places_today(edit, move) == [("x.py", ("class B", "def __init__"))]


def test_a_method_that_moves_to_another_class_takes_that_classs_chain():
    old = python_class("A", "        self.flag = 1\n")
    edit = observed("Add a flag", {"x.py": python_class("A")}, {"x.py": old})
    move = observed("Move", {"x.py": old}, {"x.py": "class A: ...\n", "y.py": old.replace("class A", "class Base")})
    assert places_today(edit, move) == [("y.py", ("class Base", "def __init__"))]


def test_a_block_that_comes_to_two_files_has_not_moved():
    text = python_class("A")
    assert observed("Copy", {"x.py": FILLER + text}, {"x.py": FILLER, "y.py": text, "z.py": text}).moves == ()


def test_an_inserted_block_is_placed_beside_its_neighbour_and_not_inside_it():
    one, two = (f"  {name}() {{\n    run();\n  }}\n" for name in ("one", "two"))
    commit = observed("Add two", {"a.js": f"class A {{\n{one}}}\n"}, {"a.js": f"class A {{\n{one}{two}}}\n"})
    assert [(edit.blocks, edit.last) for edit in commit.files[0].edits] == [(("class A",), True)]


def test_snapshots_are_noted_as_generated_and_are_no_places():
    commit = observed("Greet", {"a.py": "a\n", "a.snap": "a\n"}, {"a.py": "b\n", "a.snap": "b\n"})
    assert ([file.path for file in commit.files], commit.generated) == (["a.py"], ("a.snap",))
