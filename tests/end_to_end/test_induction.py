"""What workflows a history gives."""

from support.editor import SETTINGS, editor_files, start_editor
from support.repository import add_exporter, start_exporters


def workflows_of(product):
    product.ok("learn", "--history")
    return product.json("workflows", "show")["workflows"]


def test_three_alike_changes_make_a_workflow_and_two_do_not(repository, product):
    start_exporters(repository, ["json", "tsv"])
    assert workflows_of(product) == []
    add_exporter(repository, "xml")
    (workflow,) = workflows_of(product)
    assert workflow["name"] == "Add an exporter"
    assert [(step["action"], step["path"]) for step in workflow["steps"]] == [
        ("create", "app/exporters/{name}.py"),
        ("edit", "app/exporters/__init__.py"),
    ]
    assert "Create app/exporters/avro.py (3 of 3)" in product.ok("recall", "Add an avro exporter")


def test_a_step_that_only_some_changes_take_is_optional_with_its_condition(repository, product):
    start_exporters(repository, ["json", "html", "xml"])
    for name in ("tsv", "orc"):
        add_exporter(repository, name, with_options=True, message=f"Add a {name} exporter with options")
    add_exporter(repository, "yaml")
    (workflow,) = workflows_of(product)
    step = workflow["steps"][-1]
    assert (step["path"], step["required"], step["condition"], step["count"]) == ("app/config.py", False, "options", 2)
    asked = product.json("recall", "Add a parquet exporter that takes options")
    assert 'If it involves "options": app/config.py:5, in class ExportConfig' in asked["text"]
    assert "app/config.py" not in [
        place["path"] for place in product.json("recall", "Add a parquet exporter")["places"]
    ]


def test_a_name_is_given_in_the_spelling_of_each_place(repository, product):
    start_editor(repository)
    product.ok("learn", "--history")
    text = product.ok("recall", "Add a show rulers setting")
    assert "src/settings.ts:6, in interface Settings  (5 of 5; sorted; as showRulers)" in text
    assert "src/defaults.ts:8, in const DEFAULTS  (5 of 5; at the end; as showRulers)" in text
    assert "as show-rulers" in text


def test_a_new_file_is_named_as_the_repository_names_them(repository, product):
    repository.commit("Start", {"src/index.ts": "export {};\n"})
    for name in ("DatePicker", "ColorWheel", "FileTree"):
        kebab = "".join(f"-{c.lower()}" if c.isupper() else c for c in name)[1:]
        index = repository.read("src/index.ts") + f'export * from "./widgets/{kebab}/{name}";\n'
        repository.commit(
            f"Add {name} widget", {f"src/widgets/{kebab}/{name}.tsx": "export {};\n", "src/index.ts": index}
        )
    product.ok("learn", "--history")
    assert "Create src/widgets/tag-cloud/TagCloud.tsx" in product.ok("recall", "Add a tag cloud widget")


def test_a_blank_can_pick_among_existing_files(repository, product):
    names = ("oracle", "mysql", "sqlite", "duck_db", "presto")
    files = {f"dialects/{name}.py": "FUNCTIONS = {\n}\n" for name in names}
    repository.commit("Start", files | {f"tests/test_{name}.py": "CASES = [\n]\n" for name in names})
    for name, function in zip(names, ("trim", "pad", "round", "floor"), strict=False):
        changed = {
            f"dialects/{name}.py": f'FUNCTIONS = {{\n    "{function}": 1,\n}}\n',
            f"tests/test_{name}.py": f'CASES = [\n    "{function}",\n]\n',
        }
        repository.commit(f"Support {function} function in {name}", changed)
    product.ok("learn", "--history")
    hand_over = product.json("recall", "Support the ceil function in Presto")
    assert hand_over["workflows"][0]["values"] == [{"dialect": "presto", "name": "ceil"}]
    assert {place["path"] for place in hand_over["places"]} == {"dialects/presto.py", "tests/test_presto.py"}
    for_no_member = product.json("recall", "Support the ceil function in Teradata")
    assert not any("dialect" in values for each in for_no_member["workflows"] for values in each["values"])
    assert for_no_member["places"] == []


def test_a_changed_convention_wins(repository, product):
    start_editor(repository)
    names = list(SETTINGS)
    repository.commit("Keep newer values apart", {"src/modern.ts": "export const DEFAULTS = {\n};\n"})
    for name in ("undo depth", "tab size", "word wrap"):
        names.append(name)
        repository.commit(f"Add {name} setting", editor_files(names, registry="src/modern.ts"))
    (workflow,) = workflows_of(product)
    assert {step["path"]: step["required"] for step in workflow["steps"]} == dict.fromkeys(
        ["docs/settings.md", "src/modern.ts", "src/settings.ts"], True
    )


def test_a_cue_that_misfires_is_dropped(repository, product):
    start_exporters(repository)
    for number in range(6):
        repository.commit(f"Add a faster{number} exporter", {"README.md": f"# Reports {number}\n"})
    (workflow,) = workflows_of(product)
    assert not any(cue["selects"] for cue in workflow["cues"])
    assert product.json("workflows", "handover", "Add a parquet exporter", "--pick", "cues")["workflows"] == []


def test_an_edge_says_when_one_workflow_leads_to_another(repository, product):
    start_exporters(repository, [])
    repository.commit("Begin the manual", {"docs/index.md": "# Formats\n"})
    for name in ("json", "tsv", "xml"):
        add_exporter(repository, name)
        index = repository.read("docs/index.md") + f"- {name}\n"
        repository.commit(
            f"Document the {name} format", {f"docs/formats/{name}.md": "# A format\n", "docs/index.md": index}
        )
    workflows = {workflow["steps"][0]["path"]: workflow for workflow in workflows_of(product)}
    adding, documenting = workflows["app/exporters/{name}.py"], workflows["docs/formats/{name}.md"]
    assert adding["edges"] == [{"to": documenting["id"], "when": "same name", "count": 3, "of": 3}]
    assert documenting["edges"] == []
    assert f"Usually followed by: {documenting['name']} (3 of 3)" in product.ok("recall", "Add an orc exporter")


def test_variants_of_one_change_are_one_workflow_that_keeps_its_id(repository, product):
    start_exporters(repository)
    (first,) = workflows_of(product)
    for number, name in enumerate(["avro", "xlsx", "pdf", "yaml", "toml", "ini", "ods", "rtf"]):
        repository.write({"README.md": f"# Reports\n\n{name}\n"} if number % 2 else {})
        add_exporter(repository, name, with_options=number % 3 == 0)
    (later,) = workflows_of(product)
    assert (later["id"], later["changes"]) == (first["id"], 12)
    assert later["steps"][0]["id"] == first["steps"][0]["id"]


def test_two_kinds_of_change_to_the_same_files_are_told_apart_by_their_blocks(repository, product):
    lists = {"setting": [], "flag": []}

    def files():
        code = "".join(
            f"{kind.upper()}S = [\n" + "".join(f'    "{n}",\n' for n in ns) + "]\n" for kind, ns in lists.items()
        )
        manual = "".join(f"# {kind}s\n" + "".join(f"- {name}\n" for name in names) for kind, names in lists.items())
        return {"config.py": code, "manual.md": manual}

    repository.commit("Start", files())
    for pair in [("port", "sso"), ("host", "billing"), ("workers", "search")]:
        for kind, name in zip(lists, pair, strict=True):
            lists[kind].append(name)
            repository.commit(f"Add {name} {kind}", files())
    assert sorted(workflow["name"] for workflow in workflows_of(product)) == ["Add a flag", "Add a setting"]
    text = product.ok("recall", "Add proxy setting")
    assert "config.py:5, in SETTINGS" in text and "FLAGS" not in text


def test_a_word_that_ends_every_name_is_the_kind(repository, product):
    repository.commit("Start", {"App.java": "class App {\n}\n"})
    for name in ("Order", "Invoice", "PasswordReset"):
        app = repository.read("App.java").replace("}\n", f"    {name}Handler on{name};\n}}\n")
        repository.commit(f"Add {name}Handler", {f"web/{name}Handler.java": "class Handler {}\n", "App.java": app})
    assert [workflow["name"] for workflow in workflows_of(product)] == ["Add a handler"]
    assert "Create web/RefundHandler.java" in product.ok("recall", "Add a refund handler")


def test_changes_to_one_file_make_a_workflow_if_each_adds_its_name(repository, product):
    operators = ["plus"]
    for name in ("", "minus", "times", "modulo"):
        operators += [name] * bool(name)
        variants = "".join(f"    {each.title()},\n" for each in operators)
        repository.commit(f"Add {name} operator", {"op.rs": f"pub enum Op {{\n{variants}}}\n"})
    product.ok("learn", "--history")
    assert "op.rs:6, in enum Op  (3 of 3; at the end; as Xor)" in product.ok("recall", "Add a xor operator")


def test_a_brand_stays_one_word_where_earlier_ones_did(repository, product):
    start_exporters(repository, [])
    for name in ("GitHub", "OneDrive", "Box"):
        add_exporter(repository, name.lower(), message=f"Add {name} exporter")
    product.ok("learn", "--history")
    assert "Create app/exporters/gitlab.py" in product.ok("recall", "Add GitLab exporter")


def test_the_gate_does_not_keep_a_convention_that_has_changed(repository, product):
    start_exporters(repository, [f"old{letter}" for letter in "abcdefghij"])
    repository.commit("Begin a list of plugins", {"plugins.toml": "[exporters]\n"})
    for name in ("avro", "orc", "pdf"):
        product.ok("learn", "--history")
        plugins = repository.read("plugins.toml") + f"{name} = true\n"
        repository.commit(f"Add a {name} exporter", {f"app/exporters/{name}.py": "pass\n", "plugins.toml": plugins})
    product.ok("learn", "--history")
    assert [place["path"] for place in product.json("recall", "Add a xlsx exporter")["places"]] == ["plugins.toml"]
