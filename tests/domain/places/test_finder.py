import re

import pytest

from singularity.domain.places.finder import Anchors, find_blocks
from singularity.domain.places.outline import Outline
from support.languages import LANGUAGES

each_language = pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)


def found(path, text, chain):
    outline = Outline(path, text)
    return ["\n".join(outline.lines[first : last + 1]) for first, last in find_blocks(outline, chain)]


@each_language
def test_a_place_survives_inserted_lines(language):
    text = language.text(["csv", "orc"])
    assert found(language.path, "\n\nunrelated\n" * 7 + text, language.chain) == found(
        language.path, text, language.chain
    )


@each_language
def test_a_place_survives_reindentation(language):
    text = re.sub(r"(?m)^[ \t]+", lambda indent: " " * 3 * len(indent[0]), language.text(["csv", "orc"]))
    [block] = found(language.path, text, language.chain)
    assert "csv" in block and "orc" in block


@each_language
def test_a_place_whose_outermost_block_is_another_is_not_guessed(language):
    word = re.findall(r"\w+", language.chain[0])[-1 if language.path[-2:] != "rs" else -2]
    assert found(language.path, language.text(["csv"]).replace(word, "Elsewhere"), language.chain) == []


@pytest.mark.parametrize("wrapper", ["if (enabled) {", "namespace reports {"])
def test_a_function_is_found_inside_a_new_wrapper(wrapper):
    assert found("a.ts", f"{wrapper}\n  function run() {{\n    go();\n  }}\n}}\n", ["function run"])


def test_a_deleted_function_is_not_mistaken_for_a_method_of_its_name():
    assert found("a.py", "class Other:\n    def run(self):\n        pass\n", ["def run"]) == []


def test_of_two_namesakes_the_one_with_the_whole_chain_is_taken():
    text = "class A:\n    def run(self):\n        a()\nclass B:\n    def run(self):\n        b()\n"
    assert found("a.py", text, ["class B", "def run"]) == ["    def run(self):\n        b()"]


def test_anchors_find_a_spot_between_them_and_none_beside_a_common_line():
    anchors = Anchors(Outline("a.py", "pass\n  first()\n  new()\n  second()\npass\n"))
    assert anchors.find("first()", "second()", near=0) == (1, 3)
    assert anchors.find("pass", "gone()", near=0) is None
