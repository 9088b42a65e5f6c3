import pytest

from singularity.domain.text.path_sets import SortedPaths, paths_beginning, paths_called

PATHS = ["src/b.py", "src.py", "src/a/b.py", "b.py", "src0/c.py", "src/b.py", "src/é.py", "tests/b.pyi"]


@pytest.mark.parametrize("start", ["", "src", "src/", "src/a/b.py", "a", "u"])
def test_sorted_paths_are_searched_with_the_same_result_as_any_others(start):
    assert paths_beginning(start, SortedPaths(PATHS)) == sorted(paths_beginning(start, set(PATHS)))


def test_a_path_that_git_lists_twice_is_found_once():
    assert paths_called({"b.py"}, SortedPaths(PATHS)) == ["b.py", "src/a/b.py", "src/b.py"]
