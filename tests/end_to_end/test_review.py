"""`review`, and generated files and declared checks in a hand-over."""

import pytest

from support.families import PLAYER_OPTIONS, player_tree
from support.options import MANUAL, NAMES, OPTIONS, option_files, start_options
from support.repository import EXPORTERS, exporter_files, start_exporters

REGISTRY = "app/exporters/__init__.py"


@pytest.fixture
def options(repository, product):
    """A learned repository whose manual is generated from its list of options."""
    start_options(repository)
    product.ok("learn", "--history")
    return repository


def lacking(product, *arguments):
    result = product.run("review", "--json", *arguments)
    paths = [each["path"] for each in result.json["missing"]]
    assert result.status == bool(paths)
    return paths


def without_the_registry():
    files = exporter_files([*EXPORTERS, "parquet"])
    return {path: text for path, text in files.items() if path != REGISTRY}


def test_a_new_member_that_is_not_listed_is_found_untracked_staged_and_on_a_branch(project, learned):
    start = project.head
    project.write(without_the_registry())
    assert lacking(learned) == [REGISTRY]
    project.stage()
    assert "does not list parquet" in learned.run("review").stdout
    project.commit("Add a parquet exporter")
    assert lacking(learned) == []
    assert lacking(learned, "--base", start) == [REGISTRY]


def test_a_whole_change_lacks_nothing(project, learned):
    project.write(exporter_files([*EXPORTERS, "parquet"]))
    assert lacking(learned) == []
    assert "with name = parquet" in learned.ok("review")


def test_an_unknown_base_and_an_empty_memory_are_clear_errors(project, product):
    assert "learn" in product.run("review").error()
    assert "'nowhere' is no commit" in product.run("review", "--base", "nowhere").error()


def test_a_generated_file_is_no_place_and_comes_with_its_command(options, product):
    hand_over = product.json("recall", "Add a timezone option")
    assert {place["path"] for place in hand_over["places"]} == {OPTIONS}
    assert hand_over["generated"] == [{"path": MANUAL, "command": "make options"}]
    assert hand_over["check"] == "make options && make lint && pytest"
    assert "declared here, not yet seen to pass" in hand_over["text"]


def test_a_stale_file_is_named_with_a_check_that_regenerates_first(options, product):
    changed = option_files([*NAMES, "timezone"])
    options.write({OPTIONS: changed[OPTIONS]})
    found = product.run("review", "--json").json
    assert [(each["path"], each["command"]) for each in found["missing"]] == [(MANUAL, "make options")]
    assert found["check"] == "make options && make lint && pytest tests/test_options.py"
    options.write(changed)
    assert lacking(product) == []


def test_the_declared_check_covers_the_file_that_is_to_be_created(project, product):
    project.commit("Lint before each commit", {"pyproject.toml": "", ".pre-commit-config.yaml": "repos: []\n"})
    product.ok("learn", "--history")
    check = product.json("recall", "Add a parquet exporter")["check"]
    assert check.startswith(f"pre-commit run --files app/exporters/parquet.py {REGISTRY}")


def test_a_snapshot_that_always_changes_with_a_file_is_stale_and_has_its_command(repository, product):
    source, snapshot = "src/menu.ts", "src/__snapshots__/menu.test.ts.snap"
    repository.commit("Start", {"package.json": '{"scripts": {"test": "vitest run", "snap": "vitest run -u"}}'})
    for count in range(1, 8):
        items = "".join(f"item({number});\n" for number in range(count))
        repository.commit(f"Show {count} items", {source: items, snapshot: f"{count} items\n"})
    product.ok("learn", "--history")
    repository.write({source: repository.read(source) + "item(9);\n"})
    found = product.run("review", "--json").json
    assert [(each["path"], each["command"]) for each in found["missing"]] == [(snapshot, "npm run snap")]
    assert found["check"].startswith("npm run snap && ")
    repository.write({snapshot: "8 items\n"})
    assert lacking(product) == []


def test_a_new_file_is_no_member_where_most_files_beside_it_are_none(project, product):
    helpers = {
        f"app/exporters/{name}.py": f"{name} = 1\n" for name in ("rows", "cells", "dates", "paths", "units", "io")
    }
    product.ok("learn", "--history")
    project.commit("Split the helpers", helpers)
    project.write({"app/exporters/quoting.py": "QUOTE = 1\n"})
    assert lacking(product) == []


def test_a_test_is_found_by_the_lines_that_it_came_with(repository, product):
    def code(tax, tip):
        return f"def tax_of(total):\n    return {tax}\n" + "\n" * 40 + f"def tip_for(total):\n    return {tip}\n"

    repository.commit("Start", {"app/sums.py": code(0, 0), "tests/test_a.py": "", "tests/test_b.py": ""})
    for number in range(1, 4):
        repository.commit(
            f"Tax {number}", {"app/sums.py": code(number, number - 1), "tests/test_a.py": f"a = {number}"}
        )
        repository.commit(f"Tip {number}", {"app/sums.py": code(number, number), "tests/test_b.py": f"b = {number}"})
    product.ok("learn", "--history")
    for changed, test in ((code(9, 3), "tests/test_a.py"), (code(3, 9), "tests/test_b.py")):
        repository.write({"app/sums.py": changed})
        assert product.run("review", "--json").json["tests"][0] == test


def test_a_new_members_test_is_the_one_in_its_workflow(repository, product):
    start_exporters(repository, ())
    for count, name in enumerate(EXPORTERS, 1):
        cases = {"tests/test_formats.py": "".join(f'check("{each}")\n' for each in EXPORTERS[:count])}
        repository.commit(f"Add a {name} exporter", exporter_files(["csv", *EXPORTERS[:count]]) | cases)
    product.ok("learn", "--history")
    repository.write({"app/exporters/parquet.py": "suffix = '.parquet'\n"})
    assert product.run("review", "--json").json["tests"][0] == "tests/test_formats.py"


def test_a_new_name_in_a_family_without_files_must_be_an_entry_of_its_lists(repository, product):
    def tree(options):
        files = player_tree(options)
        return files | {"src/player.ts": files["src/player.ts"] + "// It may echo.\n"}

    options = list(PLAYER_OPTIONS)
    repository.commit("Start", tree(options))
    for name in ("gain", "pitch", "tempo", "fade", "reverb", "chorus", "treble", "bass", "delay"):
        options.append(name)
        repository.commit(f"Add the {name} option", tree(options))
    product.ok("learn", "--history")
    whole = tree([*options, "echo"])
    repository.write({path: text for path, text in whole.items() if path != "src/player.ts"})
    said = product.run("review").stdout
    assert "with name = echo" in said and "src/player.ts: it does not list echo" in said
    repository.write(whole)
    assert lacking(product) == []
