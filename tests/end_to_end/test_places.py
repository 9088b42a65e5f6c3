"""A place is found again in today's tree, or left out."""

import pytest

from support.languages import LANGUAGES
from support.repository import add_exporter

TASK = "Add a parquet exporter"
REGISTRY = "app/exporters/__init__.py"
MOVED = "app/exporters/registry.py"
NAMESAKE = "EXPORTERS = {\n" + "".join(f'    "{name}": None,\n' for name in ("alpha", "beta", "gamma")) + "}\n"


def lines_named(product, repository, path):
    places = [place for place in product.json("recall", TASK)["places"] if place["path"] == path]
    return [repository.line(path, n).strip() for place in places for n in range(place["start"], place["end"] + 1)]


def split(project):
    imports, _, registry = project.read(REGISTRY).partition("\n\n")
    return imports + "\n", registry


@pytest.fixture(params=["staged", "committed", "learned"])
def change(request, learned, project):
    """Changes files, and goes as far as the parameter says."""

    def apply(files):
        project.stage(files)
        if request.param != "staged":
            project.commit("Tidy up")
        if request.param == "learned":
            learned.ok("learn", "--history")

    return apply


def test_history_in_every_language_gives_the_line_where_the_new_name_belongs(repository, product):
    names = ["csv"]
    for name in (None, "tsv", "json", "orc", "html"):
        names = sorted([*names, name] if name else names)
        files = {language.path: language.text(names) for language in LANGUAGES.values()}
        repository.commit(f"Add the {name} exporter" if name else "Start", files)
    product.ok("learn", "--history")
    for language in LANGUAGES.values():
        neighbours = [language.entry.replace("NAME", name).strip() for name in ("orc", "tsv")]
        assert lines_named(product, repository, language.path) == neighbours, language.path


def test_a_place_survives_inserted_lines_and_reindentation(learned, project, change):
    change({REGISTRY: "# A remark.\n" * 30 + project.read(REGISTRY).replace("    ", "\t")})
    assert lines_named(learned, project, REGISTRY)[-2:] == ['"orc": OrcExporter,', '"tsv": TsvExporter,']


def test_a_place_follows_its_renamed_file(learned, project, change):
    change({REGISTRY: None, MOVED: "# A remark.\n" + project.read(REGISTRY)})
    assert '"tsv": TsvExporter,' in lines_named(learned, project, MOVED)
    assert REGISTRY not in learned.ok("recall", TASK)


def test_a_place_follows_its_block_into_another_file(learned, project, change):
    imports, registry = split(project)
    change({REGISTRY: imports, "app/totals.py": project.read("app/totals.py") + "\n\n" + registry})
    assert lines_named(learned, project, "app/totals.py") == ['"orc": OrcExporter,', '"tsv": TsvExporter,']
    assert all(line.startswith("from") for line in lines_named(learned, project, REGISTRY))


def test_a_deleted_block_is_dropped_though_a_namesake_appears_elsewhere(learned, project, change):
    change({REGISTRY: split(project)[0], "docs/example.py": NAMESAKE})
    text = learned.ok("recall", TASK)
    assert "Create app/exporters/parquet.py" in text
    assert "EXPORTERS" not in text and "docs/example.py" not in text


def test_a_deleted_block_is_dropped_though_a_copy_has_long_stood_elsewhere(learned, project):
    imports, registry = split(project)
    project.commit("Show an example", {"docs/example.py": registry})
    for name in ("avro", "ini", "pdf"):
        add_exporter(project, name)
    learned.ok("learn", "--history")
    project.stage({REGISTRY: imports, "docs/example.py": registry + "print(EXPORTERS)\n"})
    assert "docs/example.py" not in learned.ok("recall", TASK)


def test_a_deleted_file_is_dropped_though_another_has_its_name(learned, project, change):
    change({REGISTRY: None, "plugins/exporters/__init__.py": NAMESAKE})
    assert "__init__.py" not in learned.ok("recall", TASK)


def test_the_code_can_be_read_at_a_commit_without_a_checkout(learned, project):
    before = learned.json("recall", TASK)["places"]
    project.commit("Explain", {REGISTRY: "# A remark.\n" * 9 + project.read(REGISTRY)})
    assert learned.json("workflows", "handover", TASK, "--at", "HEAD~1")["places"] == before
    assert learned.json("workflows", "handover", TASK)["places"] != before
