"""Which families a tree has, and where their members stand."""

import msgspec
import pytest

from singularity.domain.families.file_sets import file_families
from singularity.domain.text.words import stem
from support.families import CHANNELS, MANUAL, REGISTRY, channel_tree, driver_tree, families_in, player_tree

NAMES = ("amber", "basalt", "cobalt", "dolomite", "flint", "gneiss")


def templates_of(*patterns, names=NAMES):
    sizes = {pattern.replace("@", name): 100 - rank for rank, pattern in enumerate(patterns) for name in names}
    return [[each.template for each in family] for family in file_families(sizes)]


def listed(names=NAMES):
    return {"registry.py": "ALL = [\n" + "".join(f'    "{name}",\n' for name in names) + "]\n"}


@pytest.mark.parametrize(
    ("patterns", "family"),
    [
        (["src/@.rs"], ["src/{name}.rs"]),
        (["src/@_parser.c"], ["src/{name}_parser.c"]),
        (["pkg/@.go", "pkg/@_test.go"], ["pkg/{name}.go", "pkg/{name}_test.go"]),
        (["docs/@.md", "lib/@.rb", "spec/@_spec.rb"], ["lib/{name}.rb", "docs/{name}.md", "spec/{name}_spec.rb"]),
        (["plugins/@/index.ts"], ["plugins/{name}/index.ts"]),
        (["lib/@.rb", "samples.d/@"], ["lib/{name}.rb", "samples.d/{name}"]),
        (["módulos/@.py"], ["módulos/{name}.py"]),
    ],
)
def test_files_with_one_pattern_of_name_are_a_family_whose_code_comes_first(patterns, family):
    assert templates_of(*patterns) == [family]


@pytest.mark.parametrize("pattern", ["tests/test_@.py", "src/_@.py", "src/\x1b[2J/@.py", "src/{x}/@.py", "bin/@"])
def test_tests_private_files_and_odd_paths_are_no_family(pattern):
    assert templates_of(pattern) == []


def test_helpers_are_no_members_and_three_files_no_family():
    assert templates_of("src/@.py", names=[*NAMES[:3], "base", "utils", "main"]) == []


def test_a_template_has_the_spelling_of_the_files():
    assert templates_of("src/@.java", names=["RedOak", "WhitePine", "BlueSpruce", "Elm"]) == [
        ["src/{name:pascal}.java"]
    ]


def test_in_a_numbered_series_the_other_files_are_no_members():
    ((rules,),) = file_families({f"lib/{name}.js": 9 for name in ("r001", "r002", "r003", "r004", "cache", "loader")})
    assert list(rules.paths) == ["r001", "r002", "r003", "r004"]


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_each_list_is_seen_with_its_block_its_lead_and_its_spelling(ending):
    (family,) = families_in({path: text.replace("\n", ending) for path, text in channel_tree().items()})
    assert family.members == tuple(CHANNELS)
    assert {(each.path, each.blocks, each.lead, each.spelling, each.count) for each in family.listings} == {
        (REGISTRY, (), "from alerts.channels.", "snake", 8),
        (REGISTRY, ("CHANNELS",), '    "', "kebab", 8),
        (MANUAL, ("# Channels",), "## ", "title", 8),
    }


def test_files_that_are_neither_listed_nor_alike_are_no_family():
    files = {f"app/{name}.py": f"def {name}_thing():\n    {name}_work()\n" for name in NAMES}
    assert families_in(files | {f"lib/{name}x.py": f"def {name}y():\n    pass\n" for name in NAMES[:3]}) == ()


def test_changelogs_and_translations_hold_no_lists():
    manual = channel_tree()[MANUAL]
    others = dict.fromkeys(["CHANGELOG.md", *(f"docs/{each}/channels.md" for each in ("de", "fr", "ja"))], manual)
    (family,) = families_in(channel_tree() | others)
    assert {each.path for each in family.listings} == {REGISTRY, MANUAL}


def test_names_that_stand_in_several_lists_are_a_family_whose_declaration_comes_first():
    (family,) = families_in(player_tree())
    assert (family.files, family.members[:2]) == ((), ("auto play", "loop track"))
    assert [each.path for each in family.listings] == ["src/types.ts", "src/defaults.ts", "src/player.ts"]


def test_names_in_one_list_alone_are_no_family():
    assert families_in({"src/types.ts": player_tree()["src/types.ts"]}) == ()


def test_a_file_that_only_some_members_have_makes_no_second_family():
    names = [first + second for first in NAMES for second in ("ite", "ium")]
    files = {f"grammars/{name}/colors.scm": "(comment) @comment\n" for name in names}
    files |= {f"grammars/{name}/folds.scm": "(block) @fold\n" for name in names[:4]}
    assert [each.files[0].path for each in families_in(files | listed(names))] == ["grammars/{name}/colors.scm"]


def test_the_folders_that_hold_a_familys_files_are_no_family_themselves():
    folders = ("readers", "writers", "checkers", "printers")
    files = {f"app/{folder}/{name}.py": "class Part:\n    pass\n" for folder in folders for name in NAMES}
    files |= {f"app/{folder}/{NAMES[0]}.py": "class Part:\n    pass\n" * 50 for folder in folders}
    files["app/parts.py"] = "".join(f"import {folder}\n" for folder in folders)
    assert [each.members for each in families_in(files | listed())] == [NAMES]


def test_the_words_of_a_family_are_those_that_other_files_lack():
    (family,) = families_in(driver_tree() | {f"util{n}/x{n}.go": "package util\n\nfunc open() {}\n" for n in range(3)})
    assert stem("registry") in family.words
    assert "func" not in family.words


def test_a_password_that_the_members_share_is_not_among_their_words():
    files = channel_tree()
    files |= {
        path: f'{text}\npassword = "Zanzibar_Quokka_42"\nlantern = 1\n' for path, text in files.items() if "s/" in path
    }
    (family,) = families_in(files)
    assert "lantern" in family.words
    assert b"quokka" not in msgspec.json.encode(family).lower()


def test_a_list_of_keys_is_no_family():
    keys = [f"ghp_{letter * 4}1234abcd5678efgh9012ijkl3456mnop" for letter in "abcdefg"]
    assert families_in(player_tree(keys)) == ()


def test_layers_that_share_their_names_are_no_topics_of_one_family():
    layers = templates_of("src/readers/@.py", "src/writers/@.py", "src/configs/@.py")
    assert layers == [["src/readers/{name}.py", "src/writers/{name}.py", "src/configs/{name}.py"]]


def test_neighbouring_packages_that_nothing_lists_together_are_no_family():
    files = {f"app/{part}/{part}_{name}.py": f"{part}_{name} = 1\n" for part in ("db", "ui", "net") for name in NAMES}
    assert not [each for each in families_in(files) if "*" in each.files[0].path]
