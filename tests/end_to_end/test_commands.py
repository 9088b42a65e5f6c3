"""What every command owes its user: one document with --json, and a short error."""

TASK = "Add a parquet exporter"


def test_every_command_prints_one_document_with_json_and_words_without(learned, project):
    workflow = learned.json("workflows", "show")["workflows"][0]["id"]
    commands = [
        ("learn",),
        ("recall", TASK),
        ("why", workflow),
        ("log",),
        ("log", "--repo", ".", "--type", "CommitObserved", "--limit", 2),
        ("tag",),
        ("tag", "stable"),
        ("rebuild",),
        ("record", "list"),
        ("record", "show", project.head),
        ("workflows", "handover", TASK, "--pick", "words"),
        *(("workflows", each) for each in ("show", "candidates", "build", "cues", "finish")),
    ]
    for command in commands:
        assert isinstance(learned.json(*command), dict), command
        assert learned.ok(*command).strip()[0] != "{", command


def test_an_error_is_one_or_two_lines_that_name_the_cause(learned):
    refusals = [
        (1, "No record has the id", ("record", "show", "zz")),
        (1, "Nothing in use has the id", ("why", "zz")),
        (1, "Nothing in use has the id", ("workflows", "retire", "zz")),
        (1, "No record has the id", ("workflows", "build", "--task", "zz")),
        (1, "no version 9", ("workflows", "show", "9")),
        (1, "is no commit", ("workflows", "handover", TASK, "--at", "nowhere")),
        (1, "is not a folder", ("record", "list", "--repo", "nowhere")),
        (1, "Not a directory", ("learn", "--home", "README.md")),
        (1, "Nothing has been learned", ("tag", "--home", "../empty")),
        (2, "is no type of event", ("log", "--type", "nothing")),
        (2, "A tag begins with a letter", ("tag", "7")),
        (2, "is no date", ("recall", TASK, "--memory-at", "2026-02-30")),
        (2, "No such option", ("log", "--nothing")),
        (2, "No such command", ("nothing",)),
        (2, "Missing argument", ("why",)),
        (2, "--limit", ("log", "--limit", "0")),
    ]
    for status, cause, command in refusals:
        assert cause in learned.run(*command, "--json").error(status), command


def test_the_log_is_listed_newest_first(learned, project):
    events = learned.json("log", "--type", "commit-observed", "--limit", 2)["events"]
    assert [each["event"]["commit"] for each in events] == project.git("rev-list", "-2", "HEAD").split()


def test_reading_commands_make_no_home(project, product):
    for command in (("log",), ("rebuild",), ("recall", TASK)):
        product.ok(*command)
    assert not product.home.exists()


def test_a_commit_message_cannot_steer_the_terminal(project, product):
    commit = project.commit("Clear \x1b[2J it", {"README.md": "Cleared.\n"})
    product.ok("learn", "--history")
    assert "\x1b" not in product.ok("record", "show", commit) + product.ok("record", "list")


def test_the_demo_really_learns_and_leaves_the_users_memory_alone(product, tmp_path):
    demo = product.json("demo", cwd=tmp_path)
    assert demo["learned"]["sessions"] and demo["check"]
    assert "Create app/exporters/parquet.py" in demo["text"] and "Pitfall" in demo["text"]
    assert not product.home.exists()
