import pytest

from singularity.domain.sessions.consulted import HelperFinder, blocks_read
from support.sessions import GREEN, RED, Session

TEST = "tests/test_cart.py"
TREE = {
    "cart/cart_test.go": 'import (\n\t"shop/testutil"\n)\n',
    "cart/env_test.go": "func (e *Env) Open(t *testing.T) {\n\te.open = true\n}\n",
    "cart/cart.go": "func Total() int {\n\treturn 0\n}\n",
    "testutil/files.go": "func Scratch() string {\n\treturn dir\n}\n",
    "other/other_test.go": "func Unreachable() {\n\treturn\n}\n",
}


def test_a_helper_is_test_code_that_the_test_can_reach():
    found = HelperFinder(lambda: TREE, TREE.get)("cart/cart_test.go", {"Open", "Total", "Scratch", "Unreachable"})
    assert [(each.path, each.block) for each in found] == [
        ("cart/env_test.go", "func (e *Env) Open"),
        ("testutil/files.go", "func Scratch"),
    ]


def test_a_read_keeps_the_headers_of_a_few_blocks_and_none_of_many():
    assert blocks_read("a.py", "    7→class Cart(Base):\n    8→    def add(self):\n") == ["class Cart"]
    assert blocks_read("a.py", "".join(f"{n}→def f{n}():\n" for n in range(20))) == []


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (lambda s: s.edit(TEST).fail("pytest", RED).edit().run("pytest", GREEN), "test first"),
        (
            lambda s: (
                s.edit().edit(TEST).run("git stash").fail("pytest", RED).run("git stash pop").run("pytest", GREEN)
            ),
            "stash",
        ),
        (lambda s: s.edit().edit(TEST).fail("pytest", RED).edit(new="2").run("pytest", GREEN), ""),
        (
            lambda s: (
                s.edit(TEST).fail("pytest", RED).edit(TEST, new="2").run("pytest", GREEN).edit().run("pytest", GREEN)
            ),
            "",
        ),
        (lambda s: s.edit(TEST).fail("pytest", RED).edit(), ""),
        (lambda s: s.fail("pytest", RED).edit().run("pytest", GREEN), ""),
    ],
)
def test_a_proof_is_an_edited_test_that_is_red_without_the_change_and_green_with_it(script, expected):
    assert script(Session()).stretch().red_by == expected
