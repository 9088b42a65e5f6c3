"""`skills write`: what a skill says, whose files it may touch, its check, and what hooks then leave out."""

import pytest
import yaml

from support.homes import User
from support.hooks import Live
from support.repository import add_exporter
from support.work import CHECK, FORMATTER, REGISTRY, TASK, WHOLE_CHECK, begin, install, whole_session

SKILL, FOR_CLAUDE = ".agents/skills/add-exporter/SKILL.md", ".claude/skills/add-exporter/SKILL.md"
UP, SERVE = "docker compose -f ops/dev.yml up -d db", "DB_HOST=127.0.0.1 make serve PORT=8123"


@pytest.fixture
def written(learned):
    learned.ok("skills", "write")
    return learned


@pytest.fixture
def ci(project, tmp_path):
    """A machine without memory."""
    return User(project, tmp_path / "empty")


def states(product, *options):
    return {each["path"]: each["state"] for each in product.run("skills", "write", *options, "--json").json["skills"]}


def skills_of(project):
    return {path: data.decode() for path, data in project.bytes_on_disk().items() if path.endswith("SKILL.md")}


def teach_routine(project, product, *commands):
    sessions = []
    for request in ("start the zebra stack", "bring up the zebra stack", "zebra stack up"):
        sessions.append(session := begin(project, request).search("serve"))
        for command in commands:
            session.shell(command)
        project.commit(f"Describe the stack, part {len(sessions)}", {"notes.txt": request[:3]})
    install(*(session.say("It runs.") for session in sessions))
    product.ok("learn", "--history", "--past")
    return sessions


def test_a_skill_has_the_steps_by_block_the_example_the_check_and_the_pitfall_and_hooks_add_only_lines(
    project, product
):
    install(*(whole_session(project, name) for name in ("xml", "yaml", "toml")))
    product.ok("learn", "--history", "--past")
    before = product.json("recall", TASK)
    assert states(product) == {SKILL: "new", FOR_CLAUDE: "new"}

    text = project.read(SKILL)
    assert project.read(FOR_CLAUDE) == text and (project.root / SKILL).stat().st_mode & 0o044
    front = yaml.safe_load(text.split("---\n")[1])
    assert front["name"] == "add-exporter" and "new exporter" in front["description"]
    assert "1. Create `app/exporters/{exporter_name}.py`, like `app/exporters/toml.py`." in text
    assert 'In `EXPORTERS`, add an entry in alphabetical order, like `"toml": TomlExporter,`.' in text
    assert f"git show {project.head[:10]}" in text
    assert f"{FORMATTER} &&\n{CHECK}\n" in text and "No module named 'app'" in text

    said = Live(project).prompt(TASK)
    assert f"{SKILL} describes this. Read it for the check and pitfalls." in said and "TomlExporter" in said
    assert "Check:" not in said and "Pitfall:" not in said and "Pitfall:" in before["text"]
    after = product.json("recall", TASK)
    assert after["text"] == said and (after["check"], after["places"]) == (WHOLE_CHECK, before["places"])

    project.write(dict.fromkeys((SKILL, FOR_CLAUDE), text.replace(CHECK, "make test")))
    said = Live(project).prompt(TASK)
    assert f"Check: {WHOLE_CHECK}" in said and "Read it for pitfalls." in said


def test_another_run_another_home_and_one_more_member_change_nothing(written, project, tmp_path):
    first = skills_of(project)
    project.commit("Add skills")
    add_exporter(project, "parquet")
    written.ok("learn", "--history")
    teammate = User(project, tmp_path / "teammate")
    teammate.ok("learn", "--history")
    for user in (written, teammate):
        assert set(states(user).values()) == {"unchanged"} and user.run("skills", "write", "--check").status == 0
    assert skills_of(project) == first


def test_committed_skills_teach_nothing(written, project):
    records = written.json("record", "list")
    for number in range(3):
        project.commit(f"Update the skills, {number}", dict.fromkeys((SKILL, FOR_CLAUDE), f"An exporter {number}\n"))
    written.ok("learn", "--history")
    assert written.json("record", "list") == records


def test_what_a_person_wrote_or_changed_is_neither_written_over_nor_removed(written, project):
    mine = {SKILL: project.read(SKILL) + "Ask Ada first.\n", ".claude/skills/deploy/SKILL.md": "Mine\n"}
    project.write(mine | {".claude/skills/add-exporter/notes.md": "Mine too\n"})
    assert states(written) == {SKILL: "edited", FOR_CLAUDE: "unchanged"}
    written.ok("retire", written.json("recall", TASK)["workflows"][0]["id"])
    assert states(written) == {SKILL: "edited", FOR_CLAUDE: "removed"}
    assert skills_of(project) == mine and project.read(".claude/skills/add-exporter/notes.md") == "Mine too\n"


def test_a_persons_skill_of_the_same_name_gets_no_rival(learned, project):
    project.write({FOR_CLAUDE: "Mine\n"})
    assert "a person's skill has this name" in learned.ok("skills", "write")
    assert skills_of(project) == {FOR_CLAUDE: "Mine\n"}


@pytest.mark.parametrize("saved", [lambda data: b"\xef\xbb\xbf" + data, lambda data: data.replace(b"\n", b"\r\n")])
def test_line_ends_and_a_byte_order_mark_are_no_edit(written, project, saved):
    (path := project.root / SKILL).write_bytes(data := saved(path.read_bytes()))
    assert states(written)[SKILL] == "unchanged" and path.read_bytes() == data


def test_the_check_needs_no_memory_and_fails_for_a_block_or_a_file_that_is_gone(written, project, ci):
    assert ci.run("skills", "write", "--check").status == 0
    registry, text = project.read(REGISTRY), project.read(SKILL)
    project.write({REGISTRY: "\n\n" + registry.replace("EXPORTERS", "FORMATS")})
    failed = ci.run("skills", "write", "--check")
    assert failed.status == 1 and f"Gone: {REGISTRY}, in EXPORTERS" in failed.stdout

    project.write(dict.fromkeys((SKILL, FOR_CLAUDE), text.replace("`EXPORTERS`", "`FORMATS`")))
    assert ci.run("skills", "write", "--check").status == 0
    (project.root / REGISTRY).unlink()
    assert ci.run("skills", "write", "--check", "--json").json["skills"][0]["gone"] == [REGISTRY]
    assert "singularity learn" in ci.run("skills", "write").error()
    assert not ci.home.exists()


def test_the_check_writes_nothing_and_writing_mends_what_it_found(learned, project, ci):
    assert learned.run("skills", "write", "--check").status == 1 and not skills_of(project)
    learned.ok("skills", "write")
    project.git("mv", "app/exporters", "app/writers")
    project.commit("Call them writers")
    assert ci.run("skills", "write", "--check").status == 1
    learned.ok("learn", "--history")
    learned.ok("skills", "write")
    assert ci.run("skills", "write", "--check").status == 0
    assert ["app/writers/__init__.py" in text for text in skills_of(project).values()] == [True, True]


def test_the_users_name_and_steps_are_written_and_the_old_name_goes(written, project, tmp_path):
    workflow = written.json("recall", TASK)["workflows"][0]["id"]
    steps = ["create app/exporters/{name}.py", f"edit {REGISTRY}", "edit README.md", "edit the list in the wiki"]
    (draft := tmp_path / "draft.toml").write_text(f'name = "Support a file format"\nsteps = {steps}\n')
    written.ok("workflows", "edit", workflow, "--file", draft)
    written.ok("skills", "write")
    assert [path.name for path in (project.root / ".agents/skills").iterdir()] == ["support-file-format"]
    text = project.read(".agents/skills/support-file-format/SKILL.md")
    assert "3. Edit `README.md`.\n4. Edit the list in the wiki." in text


def test_a_routine_is_named_by_public_words_and_stays_for_a_teammate_until_it_is_forgotten(project, product, tmp_path):
    sessions = teach_routine(project, product, UP, SERVE)
    product.ok("skills", "write")
    (path, text), _ = ((path, text) for path, text in sorted(skills_of(project).items()) if UP in text)
    assert f"1. Run `{UP}`.\n2. Run `{SERVE}`." in text and "stack" in path and "zebra" not in text
    said = Live(project).prompt("can you run the zebra stack?")
    assert f"follow the skill {path}" in said and UP not in said

    teammate = User(project, tmp_path / "teammate")
    teammate.ok("learn", "--history")
    assert states(teammate)[path] == "kept"
    for session in sessions:
        product.ok("forget", "--session", session.session, "--yes")
    assert states(product)[path] == "removed"


@pytest.mark.parametrize("command", ["/home/ada/bin/serve --all", "API_TOKEN=hunter2hunter2x9 make serve"])
def test_a_routine_with_a_personal_path_or_a_secret_is_left_out(project, product, command):
    teach_routine(project, product, UP, command)
    assert [each["why"] for each in product.json("skills", "write")["left_out"]] == ["private"]
    assert set(skills_of(project)) == {SKILL, FOR_CLAUDE}


def test_a_link_between_the_folders_is_followed_and_one_out_of_the_tree_is_not(learned, project, tmp_path):
    (project.root / ".claude").mkdir()
    (link := project.root / ".claude/skills").symlink_to(outside := tmp_path / "dotfiles")
    assert "out of the work tree" in learned.run("skills", "write").error()
    assert not outside.exists() and not skills_of(project)
    link.unlink()
    link.symlink_to("../.agents/skills")
    project.write({".gitignore": ".agents/\n"})
    assert f"Git ignores 1 file of these, such as {SKILL}" in learned.ok("skills", "write")
    assert link.is_symlink() and set(states(learned).values()) == {"unchanged"}
