"""One contract for both back ends."""

from contextlib import closing

import pytest

from singularity.adapters.git.objects import CommandObjects, LibraryObjects, diff_lines
from singularity.domain.commits.raw import Hunk, RawChange, RawCommit
from support.repository import AUTHOR

ABSENT = "1" * 40


@pytest.fixture(params=[LibraryObjects, CommandObjects])
def objects_of(request):
    return lambda repository: closing(request.param(str(repository.root)))


def test_a_commit_comes_with_its_parents_author_times_and_message(repository, objects_of):
    first, second = repository.commit("Start"), repository.commit("Grüße\n\n中文")
    with objects_of(repository) as objects:
        assert objects.commit(second) == RawCommit(
            second, (first,), AUTHOR, repository.now, repository.now, "Grüße\n\n中文\n"
        )


def test_changes_are_of_regular_files_against_the_first_parent(repository, objects_of):
    first = repository.commit("Start", {"kept": "k", "gone": "g", "文 件/edited": "1", "run": "r", "link": "l"})
    repository.write({"gone": None, "link": None, "文 件/edited": "2", "new": b"\0\n"})
    (repository.root / "link").symlink_to("kept")
    (repository.root / "run").chmod(0o755)
    repository.stage()
    repository.git("update-index", "--add", "--cacheinfo", f"160000,{first},submodule")
    second = repository.later("commit", "--message", "Change")

    def blob(commit, path):
        return repository.git("rev-parse", f"{commit}:{path}")

    with objects_of(repository) as objects:
        assert objects.changes(objects.commit(second)) == [
            RawChange("gone", blob(first, "gone"), ""),
            RawChange("link", blob(first, "link"), ""),
            RawChange("new", "", blob(second, "new")),
            RawChange("文 件/edited", blob(first, "文 件/edited"), blob(second, "文 件/edited")),
        ]
        assert [change.old for change in objects.changes(objects.commit(first))] == [""] * 5
        assert objects.blob(blob(second, "new")) == b"\0\n"


def test_what_is_absent_is_none_and_harms_no_later_answer(repository, objects_of):
    commit = repository.commit("Start")
    with objects_of(repository) as objects:
        assert (objects.blob(ABSENT), objects.commit(ABSENT)) == (None, None)
        assert objects.commit(commit).id == commit


def test_the_edge_of_a_shallow_clone_has_a_parent_and_unknown_changes(repository, objects_of, tmp_path):
    first, second = repository.commit("Start", {"a": "1"}), repository.commit("Change", {"a": "2"})
    with objects_of(repository.clone(tmp_path / "shallow", "--depth=1")) as objects:
        assert objects.commit(second).parents == (first,)
        assert objects.changes(objects.commit(second)) is None


def test_a_blob_that_a_partial_clone_lacks_is_not_fetched(repository, objects_of, tmp_path):
    repository.commit("Start", {"a": "1"})
    second = repository.commit("Change", {"a": "2"})
    clone = repository.clone(tmp_path / "partial", "--filter=blob:none")
    before = clone.bytes_on_disk()
    with objects_of(clone) as objects:
        [change] = objects.changes(objects.commit(second))
        assert (objects.blob(change.old), objects.blob(change.new)) == (None, b"2")
    assert clone.bytes_on_disk() == before


@pytest.mark.parametrize("index", [(), ("update-index", "--split-index")], ids=["plain index", "split index"])
@pytest.mark.parametrize(
    "before", [b"\xc3\xa4\nb\n", b"\xc3\xa4\r\nb\r\n", b"\xef\xbb\xbf\xc3\xa4\nb\n", "ä\nb\n".encode("utf-16")]
)
def test_texts_are_compared_whatever_their_encoding_line_ends_and_attributes(repository, objects_of, before, index):
    repository.commit("Start", {"a": before, ".gitattributes": "* -diff\n"})
    second = repository.commit("Change", {"a": "ä\nb\nc\n".encode()})
    repository.git(*index or ["status"])
    with objects_of(repository) as objects:
        [change] = objects.changes(objects.commit(second))
        assert diff_lines(objects.text(change.old), objects.text(change.new)) == [Hunk(2, 2, 2, 3)]


def test_a_file_in_a_code_page_is_read_and_compared(repository, objects_of):
    repository.commit("Start", {"a": "ä\nb\n".encode("latin-1")})
    second = repository.commit("Change", {"a": "ä\nb\nc\n".encode("latin-1")})
    with objects_of(repository) as objects:
        [change] = objects.changes(objects.commit(second))
        assert diff_lines(objects.text(change.old), objects.text(change.new)) == [Hunk(2, 2, 2, 3)]


def test_a_file_and_a_folder_can_take_each_others_name(repository, objects_of):
    repository.commit("Start", {"was file": "1", "was folder/deep/inner": "2", "same/inner": "3"})
    repository.git("rm", "-rq", "was file", "was folder")
    second = repository.commit("Swap", {"was file/inner": "1", "was folder": "2"})
    with objects_of(repository) as objects:
        changes = objects.changes(objects.commit(second))
    assert [(change.path, bool(change.new)) for change in changes] == [
        ("was file", False),
        ("was file/inner", True),
        ("was folder", True),
        ("was folder/deep/inner", False),
    ]


def test_a_clone_without_trees_has_unknown_changes(repository, objects_of, tmp_path):
    repository.commit("Start", {"a": "1"})
    second = repository.commit("Change", {"a": "2"})
    with objects_of(repository.clone(tmp_path / "treeless", "--filter=tree:0")) as objects:
        assert objects.changes(objects.commit(second)) is None
