"""Each works, or gets one clear line."""

import pytest

from support.repository import Repository, add_exporter, start_exporters

TASK = "Add a parquet exporter"
CREATE = "Create app/exporters/parquet.py"


def learned_round(product, folder=None):
    return product.json("learn", "--history", cwd=folder)["rounds"][0]


@pytest.mark.parametrize("command", [("learn", "--history"), ("recall", TASK), ("workflows", "show")], ids=str)
def test_outside_a_repository(product, tmp_path, command):
    assert "not in a git work tree" in product.run(*command, cwd=tmp_path).error()


def test_without_commits(product):
    assert "no commits yet" in product.run("learn", "--history").error()
    assert product.json("recall", TASK)["text"] == ""


def test_without_git(project, product, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "git is not on PATH" in product.run("learn", "--history").error()


def test_a_shallow_clone_learns_the_rest_once_it_is_deepened(project, product, tmp_path):
    clone = project.clone(tmp_path / "shallow", "--depth=2")
    first = learned_round(product, clone)
    assert (first["records"], first["skipped"]) == (1, {"unreadable": 1})
    clone.git("fetch", "--unshallow")
    second = learned_round(product, clone)
    assert (second["subject"], second["records"], second["workflows"]) == (first["subject"], 4, 1)


@pytest.mark.parametrize("without", ["blob:none", "tree:0"])
def test_a_partial_clone_fetches_nothing_and_learns_the_rest_once_it_is_there(project, product, tmp_path, without):
    clone = project.clone(tmp_path / "partial", f"--filter={without}")
    before = clone.bytes_on_disk()
    assert "whose content this clone lacks" in product.ok("learn", "--history", cwd=clone)
    assert learned_round(product, clone)["commits"] == 0
    assert clone.bytes_on_disk() == before
    clone.git("config", "--unset", "remote.origin.partialclonefilter")
    clone.git("fetch", "--refetch")
    assert learned_round(product, clone)["records"] == 4
    assert CREATE in product.ok("recall", TASK, cwd=clone)


@pytest.mark.parametrize("option", ["--object-format=sha256", "--ref-format=reftable"])
def test_newer_repository_formats(product, tmp_path, option):
    try:
        repository = Repository.create(tmp_path / "newer", option)
    except AssertionError as refusal:
        if "unknown option `ref-format" not in str(refusal):
            raise
        pytest.skip("the git on PATH cannot make a reftable repository")
    start_exporters(repository)
    assert learned_round(product, repository)["records"] == 4
    assert CREATE in product.ok("recall", TASK, cwd=repository)


def test_a_detached_head_and_a_split_sparse_index(project, product):
    project.git("switch", "--detach", "HEAD~1")
    project.git("update-index", "--split-index")
    assert learned_round(product)["records"] == 3
    project.git("update-index", "--no-split-index")
    project.git("sparse-checkout", "set", "--sparse-index", "app")
    assert CREATE in product.ok("recall", TASK)


def test_a_submodule_is_no_place_and_is_a_subject_of_its_own(project, product, tmp_path):
    library = Repository.create(tmp_path / "library")
    library.commit("Begin the library", {"rows.py": "size = 1\n"})
    library.clone(project.root / "library")
    project.commit("Use the library", {".gitmodules": '[submodule "library"]\n\tpath = library\n\turl = ../library\n'})
    outer, inner = learned_round(product), learned_round(product, project.root / "library")
    assert outer["subject"] != inner["subject"]
    assert product.json("record", "list")["records"][0]["files"] == [".gitmodules"]
    assert CREATE in product.ok("recall", TASK)


def test_odd_files_and_paths(product, tmp_path):
    repository = start_exporters(Repository.create(tmp_path / "my 项目"), names=())
    encodings = {"docs/with space.txt": "utf-16", "文档/格式.txt": "utf-8", "docs/ancien.txt": "latin-1"}
    names = ["csv"]
    for name in ("json", "tsv", "html", "orc", "yaml"):
        names.append(name)
        text = "Formats déjà là:\r\n" + "".join(f"  {each}\r\n" for each in sorted(names))
        repository.write({path: text.encode(encoding) for path, encoding in encodings.items()})
        repository.write({"logo.png": b"\x89PNG\0" + name.encode(), "bundle.js": f"{name}();" * 2000})
        add_exporter(repository, name)
    product.ok("learn", "--history", cwd=repository)
    plain_locale = {"LANG": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    hand_over = product.run_process("recall", TASK, "--json", cwd=repository, **plain_locale).json
    spans = {place["path"]: (place["start"], place["end"]) for place in hand_over["places"]}
    assert spans.keys() == {*encodings, "app/exporters/__init__.py"}
    assert {spans[path] for path in encodings} == {(5, 6)}
    assert "\r" not in hand_over["text"] and "déjà là" in hand_over["text"]


def test_a_file_name_that_is_not_utf_8(project, product):
    for size in (1, 2):
        project.commit("Count", {"caf\udce9.txt": f"size = {size}\n"})
    assert learned_round(product)["records"] == 6
    assert CREATE in product.ok("recall", TASK)


def test_an_empty_task_and_a_huge_one(learned):
    assert "task is empty" in learned.run("recall", " ").error(2)
    for filler in ("Mind the totals of each report. ", "x", "- Add a cool exporter\n", "格"):
        text = learned.json("recall", f"{TASK}.\n" + filler * (100_000 // len(filler)))["text"]
        assert len(text.encode()) < 10_000
    assert CREATE in learned.ok("recall", f"{TASK}.\n" + "Mind the totals of each report. " * 3200)


def test_the_work_tree_and_its_git_folder_stay_byte_for_byte_as_they_were(project, product):
    project.stage({"app/exporters/__init__.py": None, "app/all.py": project.read("app/exporters/__init__.py")})
    (project.root / "README.md").touch()  # a stale index entry, which git likes to refresh
    before = project.bytes_on_disk()
    product.ok("learn", "--history", "--past")
    assert "app/all.py" in product.ok("recall", TASK)
    product.ok("workflows", "handover", TASK, "--at", "HEAD~1")
    assert project.bytes_on_disk() == before
