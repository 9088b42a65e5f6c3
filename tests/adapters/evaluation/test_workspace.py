import pytest

from singularity.adapters.evaluation.workspace import Workspace
from singularity.adapters.git.aliases import signs_of
from singularity.adapters.git.checkout import find_checkout
from singularity.adapters.git.process import GitError
from singularity.adapters.home.removing import remove_tree
from singularity.domain.base.errors import SingularityError
from support.repository import Repository


@pytest.fixture
def base(repository):
    repository.commit("Start", {"a.txt": "one\n"})
    base = repository.commit("Base", {"b.txt": "two\n"})
    repository.commit("The answer", {"answer.txt": "secret\n"})
    repository.git("tag", "later")
    return base


@pytest.fixture
def workspace(repository, tmp_path):
    return Workspace(tmp_path / "suite", repository.root)


def test_a_workspace_holds_the_base_and_no_way_to_anything_later(repository, base, workspace):
    before, inside = repository.bytes_on_disk(), Repository(workspace.path)
    with workspace.at(base):
        assert inside.head == base and inside.read("b.txt") == "two\n"
        assert [inside.git(*words.split()) for words in ("remote", "for-each-ref", "reflog", "status -s")] == [""] * 4
        held = inside.git("cat-file", "--batch-all-objects", "--batch-check=%(objectname)").split()
        assert set(held) == {line[:40] for line in repository.git("rev-list", "--objects", base).splitlines()}
        assert not any(str(repository.root).encode() in data for data in inside.bytes_on_disk().values())
        assert signs_of(find_checkout(workspace.path)).aliases == signs_of(find_checkout(repository.root)).aliases
    assert not workspace.path.exists() and repository.bytes_on_disk() == before


def test_a_shallow_source_gives_a_workspace_whose_log_can_be_read(repository, base, tmp_path):
    shallow = tmp_path / "shallow"
    repository.git("clone", "--depth=2", repository.root.as_uri(), str(shallow))
    with Workspace(tmp_path / "suite", shallow).at(base):
        assert Repository(tmp_path / "suite").git("log", "--format=%s").strip() == "Base"


def test_a_file_whose_content_the_source_lacks_is_left_out_and_is_no_change(repository, base, workspace):
    blob = repository.git("rev-parse", "HEAD:a.txt").strip()
    (repository.root / ".git/objects" / blob[:2] / blob[2:]).unlink()
    with workspace.at(base):
        assert not (workspace.path / "a.txt").exists() and workspace.changes(base) == (b"", ())


def test_changes_include_commits_and_new_files_and_leave_the_index_alone(base, workspace):
    with workspace.at(base):
        inside = Repository(workspace.path)
        inside.commit("Work", {"a.txt": "uno\n"})
        inside.write({"新.txt": "new\n"})
        patch, files = workspace.changes(base)
        assert files == ("a.txt", "新.txt") and b"+uno" in patch and b"+new" in patch
        assert inside.git("diff", "--cached") == ""


def test_a_workspace_that_lost_its_git_folder_touches_no_repository_above_it(repository, base):
    workspace = Workspace(repository.root / "suite", repository.root)
    with workspace.at(base):
        remove_tree(workspace.path / ".git")
        with pytest.raises(GitError, match="git add failed"):
            workspace.changes(base)
        assert repository.git("diff", "--cached") == ""


def test_hidden_files_replace_what_is_there_and_follow_no_link(base, workspace, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (hidden := tmp_path / "hidden").write_text("test")
    with workspace.at(base):
        (workspace.path / "tests").symlink_to(outside)
        (workspace.path / "check").symlink_to(outside / "file")
        workspace.put({"tests/deep/check": hidden, "check": hidden})
        assert (workspace.path / "tests/deep/check").read_text() == (workspace.path / "check").read_text() == "test"
    assert not list(outside.iterdir())


def test_a_folder_of_someone_elses_is_refused_and_so_is_a_second_run(workspace):
    with workspace.held(), pytest.raises(SingularityError, match="Another evaluation"), workspace.held():
        pass
    workspace.path.mkdir()
    with pytest.raises(SingularityError, match="not a workspace of ours"), workspace.held():
        pass


def test_a_repository_that_the_agent_left_inside_does_not_hide_its_change(base, workspace):
    with workspace.at(base):
        inside = Repository(workspace.path)
        inside.git("init", "scratch")
        (workspace.path / "a.txt").unlink()
        inside.write({"scratch/trial.txt": "x\n", "a.txt/new.txt": "new\n"})
        assert workspace.changes(base)[1] == ("a.txt", "a.txt/new.txt")
