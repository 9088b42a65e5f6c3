"""One change counts once, however it arrives; and what teaches nothing is left out."""

import pytest

from support.repository import add_exporter, start_exporters

AVRO = "Add an avro exporter"
REGISTRY = "app/exporters/__init__.py"


@pytest.fixture
def project(repository):
    return start_exporters(repository, names=())


@pytest.fixture
def tasks(product):
    """Learns, and gives the records' tasks, oldest first."""

    def learn(*options):
        product.ok("learn", *(options or ["--history"]))
        return [record["task"] for record in reversed(product.json("record", "list")["records"])]

    return learn


@pytest.fixture(params=[False, True], ids=["unseen", "learned on the branch"])
def branch(request, project, tasks):
    """Two commits on `avro`, and one on `main`, which is checked out."""
    project.branch("avro")
    add_exporter(project, "avro")
    project.commit("Set a flag", {"app/exporters/avro.py": project.read("app/exporters/avro.py") + "    flag = 1\n"})
    if request.param:
        assert tasks() == [AVRO, "Set a flag"]
    project.switch("main")
    project.commit("Explain", {"README.md": "# Reports\n\nRun it.\n"})


def test_a_titled_merge_is_one_record(project, branch, tasks):
    project.merge("avro", "Merge pull request #7 from team/avro\n\nSupport Avro")
    assert tasks() == ["Explain", "Support Avro"]


def test_an_untitled_merge_gives_the_commits_of_its_branch(project, branch, tasks):
    project.merge("avro")
    assert tasks() == [AVRO, "Set a flag", "Explain"]


def test_a_squash_is_one_record(project, branch, tasks):
    project.squash("avro", "Support Avro (#7)")
    assert tasks() == ["Explain", "Support Avro"]


def test_a_branch_that_only_edits_is_one_record_under_a_new_message(project, tasks):
    project.branch("sums")
    project.commit("Skip empty rows", {"app/totals.py": "def total(rows):\n    return sum(filter(None, rows))\n"})
    project.commit("Say so", {"README.md": project.read("README.md") + "Empty rows are skipped.\n"})
    tasks()
    project.switch("main")
    project.squash("sums", "Tolerate gaps")
    assert tasks() == ["Tolerate gaps"]


def test_rebased_commits_count_once(project, branch, tasks):
    project.later("rebase", "--quiet", "main", "avro")
    assert tasks() == ["Explain", AVRO, "Set a flag"]


def test_a_picked_commit_counts_once_when_its_branch_is_merged_too(project, branch, tasks):
    project.later("cherry-pick", "avro~1")
    project.later("merge", "--quiet", "--strategy-option=theirs", "--no-edit", "avro")
    assert sorted(tasks()) == [AVRO, "Explain", "Set a flag"]


@pytest.mark.parametrize("title", ["", "Support Avro"], ids=["untitled", "titled"])
def test_a_reverted_merge_takes_its_branch_along(project, branch, tasks, title):
    project.merge("avro", title)
    project.later("revert", "--no-edit", "--mainline=1", "HEAD")
    assert tasks() == ["Explain"]


def test_an_amended_commit_counts_once_though_message_and_content_changed(project, tasks):
    add_exporter(project, "avro")
    tasks()
    project.commit("Support Avro", {"app/exporters/avro.py": "class AvroExporter: ...\n"}, "--amend")
    assert tasks() == ["Support Avro"]


def test_a_reverted_change_counts_never_and_once_when_it_is_restored(project, tasks):
    add_exporter(project, "avro")
    assert tasks() == [AVRO]
    project.later("revert", "--no-edit", "HEAD")
    assert tasks() == []
    project.later("revert", "--no-edit", "HEAD")
    assert len(tasks()) == 1


def test_a_change_that_was_rebased_together_with_its_revert_counts_never(project, tasks):
    project.branch("avro")
    add_exporter(project, "avro")
    tasks()
    project.later("revert", "--no-edit", "HEAD")
    project.switch("main")
    project.commit("Explain", {"README.md": "# Reports\n\nRun it.\n"})
    project.later("rebase", "--quiet", "main", "avro")
    assert tasks() == ["Explain"]


def test_a_branch_that_was_never_merged_keeps_its_record_beside_an_alike_change(project, tasks):
    project.branch("avro")
    add_exporter(project, "avro")
    tasks()
    project.switch("main")
    add_exporter(project, "arrow")
    assert tasks() == [AVRO, "Add an arrow exporter"]


def test_bots_bulk_changes_and_lock_files_teach_nothing(project, product, tasks):
    project.commit("Bump rows", {"README.md": "rows 2\n"}, author="updater[bot] <updater@example.invalid>")
    project.commit("Reformat", {f"app/part{n}.py": f"size = {n}\n" for n in range(40)})
    project.commit("Lock", {"uv.lock": "rows 2\n", "web/package-lock.json": "{}\n"})
    project.commit("Need rows", {"uv.lock": "rows 3\n", "requirements.txt": "rows\n"})
    assert tasks() == ["Need rows"]
    assert product.json("record", "list")["records"][0]["files"] == ["requirements.txt"]


def test_a_record_follows_renames_even_those_of_a_bot(project, product, tasks):
    commit, registry = add_exporter(project, "avro"), project.read(REGISTRY)
    project.commit("Move", {REGISTRY: None, "app/all.py": registry}, author="tidy-bot <tidy@example.invalid>")
    project.commit("Move again", {"app/all.py": None, "app/formats.py": "# All.\n" + registry})
    tasks()
    assert product.json("record", "show", commit[:7])["files"][-1]["path"] == "app/formats.py"


def test_a_second_run_adds_no_event(project, branch, product):
    project.merge("avro")
    product.ok("learn", "--history")
    events = product.json("log", "--limit", 1000)
    assert "nothing new" in product.ok("learn", "--history")
    assert product.json("log", "--limit", 1000) == events


def test_a_few_commits_and_then_more_give_what_all_at_once_would(project, product, tasks, tmp_path):
    for name in ("avro", "json", "orc"):
        add_exporter(project, name)
        project.now -= 3600  # all in one second, as after a rebase
    project.later("revert", "--no-edit", "HEAD")
    project.later("revert", "--no-edit", "HEAD")
    assert len(tasks("--commits", 2)) == 1
    assert len(tasks("--commits", 4)) == 2
    product.ok("learn", "--history", "--home", tmp_path / "at once")
    assert tasks()[:2] == [AVRO, "Add a json exporter"]
    assert product.json("record", "list") == product.json("record", "list", "--home", tmp_path / "at once")


def test_no_added_code_and_no_secret_reaches_any_file_of_the_home(project, product, tasks):
    token, password = "ghp_" + "Zq8Lm3Xv7Rt1Kp5Wn9Bc2Df6Gh4Js0Ya8Ue3", "vX9qT2mLr7Kw"
    header = f"curl --silent --show-error --location --retry 3 --header Accept:json -u {token} \\\n"
    project.git("remote", "add", "origin", f"https://user:{password}@example.invalid/reports.git")
    project.commit("Prepare", {"run.sh": f"{header}  --fail\n", "app/keys.py": f'PASSWORD = "{password}"\n'})
    project.commit(
        f"Use {token}\n\nLike this:\n```\nquoted_in_a_message()\n```",
        {
            "run.sh": f"{header}  --fail\n  --freshly-added\n",
            "app/keys.py": project.read("app/keys.py") + "def freshly_added():\n    return 'body of the function'\n",
        },
    )
    assert len(tasks()) == 2
    everything = b"".join(product.bytes_in_home().values())
    for kept_out in (token[4:10], password, "freshly", "body of the function", "quoted_in_a_message"):
        assert kept_out.encode() not in everything, kept_out
