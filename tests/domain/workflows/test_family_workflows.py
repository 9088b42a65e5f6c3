"""The workflows that a tree shows without any history, and their names."""

import pytest

from singularity.domain.memory.survey import Listing, OwnFile, SeenFamily
from singularity.domain.workflows.family_names import name_of_addition, nouns_for
from support.families import CHANNELS, MANUAL, REGISTRY, channel_tree, driver_tree, player_tree, workflows_in

MEMBERS = ("amber", "basalt", "cobalt", "flint")


def family(*templates, listed_in=("app/all.py",), **fields):
    path, *blocks = listed_in
    listing = Listing(path=path, blocks=tuple(blocks), lead="", spelling="snake", count=4, length=1)
    files = tuple(OwnFile(path=each, count=4) for each in templates)
    return SeenFamily(members=MEMBERS, files=files, listings=(listing,), **fields)


def name_of(seen, subjects=(), others=()):
    return name_of_addition(seen, nouns_for(seen, subjects, [seen, *others]))


@pytest.mark.parametrize(
    ("seen", "name"),
    [
        (family("app/exporters/{name}.py"), "Add an exporter"),
        (family("src/{name}_parser.c"), "Add a parser"),
        (family("src/adapter/{name}/handler.ts"), "Add an adapter"),
        (family("queries/{name}/colors.scm", listed_in=["languages.toml"]), "Add a language"),
        (family("plugins/{name}/main.lua", listed_in=["settings.json"]), "Add a plugin"),
        (family("src/{name}/handler.ts"), "Add a handler"),
        (family("lib/{name}.js", listed_in=["lib/rules.js"]), "Add a rule"),
        (family("src/{name}.ts", listed_in=["package.json", '"exports"']), "Add a file to src"),
        (family("src/bin/shop/{name}.rs"), "Add a file to src/bin/shop"),
        (family("a/writers/{name}.py", "a/formats/{name}.py", listed_in=["a/all.py", "FORMATS"]), "Add a format"),
        (family(listed_in=["a.ts", "interface Settings"]), "Add a setting"),
        (family(listed_in=["a.ts", "type PlayerOptions"]), "Add an option to PlayerOptions"),
        (family(listed_in=["a.go", "type Theme struct"]), "Add an entry to Theme"),
        (family(listed_in=["a.go", "const ("], type="eventType"), "Add an event"),
        (family(listed_in=["ui/a.go", "const ("]), "Add an entry beside amber in a.go"),
    ],
)
def test_a_workflow_is_named_after_what_the_tree_calls_a_member(seen, name):
    assert name_of(seen) == name


def test_what_commits_call_a_member_wins_over_its_folder():
    subjects = [f"Add the {name} segment" for name in MEMBERS]
    assert name_of(family("src/blocks/{name}.go", after=("segment",)), subjects) == "Add a segment"


def test_a_folder_under_a_plural_that_commits_use_is_a_kind_of_it():
    subjects = [f"Add a storage driver for {name}" for name in MEMBERS]
    assert name_of(family("drivers/storage/{name}.go"), subjects) == "Add a storage driver"
    assert name_of(family("packages/editor/{name}.ts"), subjects) == "Add a file to packages/editor"
    assert name_of(family("packages/editor/panels/{name}.ts"), ["fix(editor): a panel"]) == "Add a panel"


@pytest.mark.parametrize(("folder", "name"), [("style", "Add a style rule"), ("a", "Add a rule")])
def test_families_side_by_side_are_kinds_of_one_thing(folder, name):
    others = [family(f"rules/{each}/{{name}}.rb") for each in ("lint", "layout", "naming")]
    assert name_of(family(f"rules/{folder}/{{name}}.rb"), others=others) == name


def test_a_block_of_typed_constants_is_named_after_the_type():
    names = ("Copy", "Paste", "Undo", "Redo", "Save", "Quit", "Print")
    constants = "const (\n\tcmdOpen commandType = iota\n" + "".join(f"\tcmd{name}\n" for name in names) + ")\n"
    labels = "var labels = map[commandType]string{\n" + "".join(f'\tcmd{name}: "",\n' for name in names) + "}\n"
    keys = labels.replace("labels", "keys")
    (workflow,) = workflows_in({"a.go": constants, "labels.go": labels, "keys.go": keys})
    assert workflow.name == "Add a command"


@pytest.mark.parametrize(
    ("tree", "name", "steps"),
    [
        (channel_tree(), "Add a channel", ["create alerts/channels/{name}.py", f"edit {REGISTRY}", f"edit {MANUAL}"]),
        (
            driver_tree(),
            "Add a driver",
            [*(f"create drivers/{{name}}/{f}.go" for f in ("{name}", "wire", "{name}_test")), "edit cmd/main.go"],
        ),
        (
            player_tree(),
            "Add an option to PlayerOptions",
            [f"edit src/{f}.ts" for f in ("types", "defaults", "player")],
        ),
    ],
)
def test_where_all_members_stand_is_a_required_step(tree, name, steps):
    (workflow,) = workflows_in(tree)
    assert workflow.name == name
    assert [f"{step.action} {step.path}" for step in workflow.steps if step.required] == steps


def test_a_list_of_some_members_is_an_optional_step():
    urgent = "URGENT = [\n" + "".join(f'    "{name}",\n' for name in ("gotify", "matrix", "slack", "twilio", "zulip"))
    (workflow,) = workflows_in(channel_tree() | {"alerts/urgent.py": urgent + "]\n"})
    step = workflow.steps[-1]
    assert (step.path, step.required, step.count, step.of) == ("alerts/urgent.py", False, 5, 8)


@pytest.mark.parametrize(("differs", "names"), [(True, ["Add an option to a channel"]), (False, [])])
def test_a_long_entry_holds_a_members_options_unless_all_are_the_same(differs, names):
    keys = {name.replace(" ", "_"): purpose.split()[-1] if differs else "path" for name, purpose in CHANNELS.items()}
    entries = "".join(f"{name}:\n  module: {name}\n  public: true\n  {key}: 1\n" for name, key in keys.items())
    workflows = workflows_in(channel_tree() | {"channels.yaml": entries})
    assert [each.name for each in workflows if each.family.extends] == names
