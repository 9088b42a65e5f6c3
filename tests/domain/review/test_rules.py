"""The rules that judge a change by its names, each with the nearest case in which it must keep quiet."""

from collections import Counter

import pytest

from singularity.domain.review.change import Change, ChangedFile
from singularity.domain.review.company import Company
from singularity.domain.review.dependencies import manifests_without_the_package
from singularity.domain.review.imports import importers_of_the_deleted, modules_without_the_name
from singularity.domain.review.leftovers import holders_of_old_values, readers_left_behind, users_of_removed_names
from singularity.domain.review.names import lists_without_the_name, lists_without_the_string, names_without_a_home
from singularity.domain.review.tuning import SURE

SHAPES = ("circle", "oval", "star", "arrow")


class Files:
    def __init__(self, texts):
        self.paths, self.text = texts.keys(), texts.get

    def files_holding(self, text):
        return [path for path in self.paths if text in self.text(path)]


def changing(tree, changes):
    """The change, and the first of its files. None deletes a file."""
    files = [ChangedFile(path, tree.get(path), text) for path, text in changes.items()]
    return files[0], Change(files, Files(tree))


def paths(omissions):
    return [each.path for each in omissions]


def lines(form, names):
    return "".join(form.format(name) + "\n" for name in names)


@pytest.mark.parametrize(
    ("manual", "together", "is_missing"),
    [
        (lines("| `{}` |", SHAPES), 5, True),
        (lines("| `{}` |", [*SHAPES, "square"]), 5, False),
        (lines("| `{}` |", SHAPES[:2]), 5, False),
        (lines("| `{}` |", SHAPES), 2, False),
    ],
    ids=["it lists the neighbours", "it has the entry", "it lists only some", "it seldom changes too"],
)
def test_a_new_entry_belongs_where_its_neighbours_are_listed(manual, together, is_missing):
    old, new = ("class Sizes:\n" + lines("    {}: int", names) for names in (SHAPES, [*SHAPES, "square"]))
    file, change = changing({"sizes.py": old, "sizes.md": manual}, {"sizes.py": new})
    company = Company("sizes.py", 10, Counter({"sizes.md": together}), 0)
    assert paths(lists_without_the_name(file, ["sizes.md"], company, change, ())) == ["sizes.md"] * is_missing


@pytest.mark.parametrize(("together", "is_sure"), [(9, True), (0, False)])
def test_a_file_of_the_same_name_is_named_unasked_only_if_it_usually_changes_too(together, is_sure):
    old, new = ("class Sizes:\n" + lines("    {}: int", names) for names in (SHAPES, [*SHAPES, "square"]))
    file, change = changing({"a/sizes.py": old, "b/sizes.py": lines("use(sizes.{})", SHAPES)}, {"a/sizes.py": new})
    company = Company("a/sizes.py", 10, Counter({"b/sizes.py": together}), 0)
    (omission,) = lists_without_the_name(file, ["b/sizes.py"], company, change, ())
    assert (omission.confidence >= SURE) == is_sure


@pytest.mark.parametrize(("listed", "is_missing"), [(SHAPES, True), ([*SHAPES, "square"], False), (SHAPES[:1], False)])
def test_a_new_string_belongs_on_the_line_that_repeats_its_list(listed, is_missing):
    old, new = ("FILES = [\n" + lines('    "{}.svg",', names) + "]\n" for names in (SHAPES, [*SHAPES, "square"]))
    manual = "It reads " + ", ".join(f"`{name}.svg`" for name in listed)
    file, change = changing({"files.py": old, "README.md": manual}, {"files.py": new})
    assert paths(lists_without_the_string(file, ["README.md"], change)) == ["README.md"] * is_missing


@pytest.mark.parametrize(
    ("also", "is_missing"),
    [({}, True), ({"notes.md": "square\n"}, True), ({"more.py": "square = 5\n"}, False)],
    ids=["nothing has it", "only a manual has it", "the change declares it"],
)
def test_a_name_that_nothing_declares_belongs_with_the_others_of_its_owner(also, is_missing):
    tree = {"draw.py": lines("draw(kinds.{})", SHAPES), "kinds.py": lines("{} = 1", SHAPES), "main.py": "run()\n"}
    file, change = changing(tree, {"draw.py": tree["draw.py"] + "draw(kinds.square)\n"} | also)
    assert paths(names_without_a_home(file, ["main.py", "kinds.py"], change)) == ["kinds.py"] * is_missing


def test_the_key_of_a_translation_belongs_in_the_file_of_texts():
    tree = {"menu.ts": lines('t("labels.{}");', SHAPES), "en.json": lines('"{}": "A shape",', SHAPES)}
    file, change = changing(tree, {"menu.ts": tree["menu.ts"] + 't("labels.square");\n'})
    assert paths(names_without_a_home(file, ["en.json"], change)) == ["en.json"]


@pytest.mark.parametrize(
    ("importer", "line", "module", "text", "is_missing"),
    [
        ("a/b.ts", 'import {\n  area,\n  type Size,\n} from "../c";', "c/index.ts", "export const area = 1;", True),
        ("a/b.ts", 'import { area as Size } from "./c.js";', "a/c.ts", "export const area = 1;", False),
        ("a/b.ts", 'import { Size } from "./c";', "a/c.ts", 'export * from "./d";', False),
        ("a/b.py", "from .c import area, size", "a/c.py", "area = 1", True),
        ("a/b.py", "from a.c import size", "src/a/c.py", "area = 1", True),
        ("a/b.py", "from a import size", "a/__init__.py", "area = 1", False),
    ],
)
def test_a_module_must_have_what_is_imported_from_it(importer, line, module, text, is_missing):
    file, change = changing({module: text}, {importer: line})
    assert paths(modules_without_the_name(file, change)) == [module] * is_missing


def test_a_renamed_module_leaves_its_importers_behind():
    tree = {"a/old.ts": "", "a/b.ts": 'import { x } from "./old";', "c/b.ts": 'import { x } from "./old";'}
    file, change = changing(tree, {"a/old.ts": None, "a/new.ts": ""})
    assert paths(importers_of_the_deleted(file, change)) == ["a/b.ts"]


@pytest.mark.parametrize(
    ("other", "also", "is_missing"),
    [
        ("total = sum_of(rows)\n", {}, True),
        ("# sum_of was slow\nname = 'sum_of'\n", {}, False),
        ("def sum_of(rows):\n    return sum_of(rows[1:])\n", {}, False),
        ("total = sum_of(rows)\n", {"moved.py": "def sum_of(rows):\n    pass\n"}, False),
    ],
    ids=["a call", "a comment and a string", "a namesake", "it has only moved"],
)
def test_a_removed_function_leaves_its_callers_behind(other, also, is_missing):
    tree = {"sums.py": "def sum_of(rows):\n    pass\n", "cart.py": other}
    file, change = changing(tree, {"sums.py": "def total_of(rows):\n    pass\n"} | also)
    assert paths(users_of_removed_names(file, change)) == ["cart.py"] * is_missing


def test_a_removed_field_leaves_its_readers_behind():
    tree = {"a.go": "type Cart struct {\n\tItemCount int\n\tTotal int\n}\n", "b.go": "print(cart.ItemCount)\n"}
    file, change = changing(tree, {"a.go": "type Cart struct {\n\tTotal int\n}\n"})
    assert paths(users_of_removed_names(file, change)) == ["b.go"]


def test_a_field_with_a_namesake_is_known_by_the_owner_that_the_change_has_dropped():
    cart = "interface Cart {{\n  {}: number;\n}}\n"
    tree = {"cart.ts": cart.format("total"), "a.ts": "show(cart.total);", "b.ts": "pay(cart.total);"}
    tree["order.ts"] = "interface Order {\n  total: number;\n}\nsend(order.total);"
    file, change = changing(tree, {"cart.ts": cart.format("sum"), "a.ts": "show(cart.sum);"})
    assert paths(readers_left_behind(file, change)) == ["b.ts"]


@pytest.mark.parametrize(("rows", "is_missing"), [(1, True), (2, False)])
def test_a_manual_must_not_keep_a_replaced_value_unless_it_may_be_another_settings(rows, is_missing):
    tree = {"config.py": 'separator = "comma"\n', "README.md": "| `separator` | `'comma'` |\n" * rows}
    file, change = changing(tree, {"config.py": 'separator = "tab"\n'})
    assert paths(holders_of_old_values(file, ["README.md"], change)) == ["README.md"] * is_missing


@pytest.mark.parametrize(
    ("path", "line", "missing"),
    [
        ("web/a.ts", 'import { x } from "@big/charts/bar";', ["web/package.json"]),
        ("web/a.ts", 'import x from "left-pad";', []),
        ("web/a.ts", 'import fs from "fs";\nimport x from "node:os";\nimport y from "./y";', []),
        ("web/a.ts", 'import x from "widgets/button";', []),
        ("src/a.rs", "let x = serde_yaml::from_str(text);", ["Cargo.toml"]),
        ("src/a.rs", "use serde_json::Value;\nuse std::{fmt, io};\nlet x = fmt::format(u64::MAX);", []),
    ],
)
def test_a_new_package_belongs_in_the_nearest_manifest(path, line, missing):
    tree = {"package.json": '"left-pad": "1"', "web/package.json": "{}", "Cargo.toml": 'serde-json = "1"'}
    file, change = changing(tree | {"web/widgets/button.ts": ""}, {path: line})
    assert paths(manifests_without_the_package(file, change)) == missing
