"""`workflows common`: bug fixes that share no file of the product, and one method."""

import pytest

from support.hooks import Live
from support.model import FakeClaude, failing
from support.work import GREEN, begin, commit, install

pytestmark = pytest.mark.usefixtures("audited")

BUGS = {"rounding": "prices", "overflow": "stock", "timezone": "orders", "encoding": "labels", "paging": "search"}
HELPERS = "tests/helpers.py"
SHOP = (
    "class Shop:\n    def open(self, hours):\n        return hours\n\n    def sell(self, item):\n        return item\n"
)
RED = "E   AssertionError: the totals differ\n=== 1 failed in 0.12s ==="
SLIP = "E   RuntimeError: the shop is not open\n=== 1 failed in 0.12s ==="
TASK = "Fix the refund of a gift card"


def fix(repository, bug, module):
    code, test = f"shop/{module}.py", f"tests/test_{module}.py"
    text = f"from tests.helpers import Shop\n\n\ndef own_{bug}():\n    return 'only added'\n\n\n"
    text += f"def test_{bug}():\n    assert Shop().sell(own_{bug}())\n"
    session = begin(repository, f"Fix {bug} in {module}").edit(code, "VALUE = 0", "VALUE = 1").create(test, text)
    session.shell("pytest", SLIP, exit_code=1).edit(test, "assert Shop", "assert  Shop").shell("pytest", GREEN)
    session.shell(f"git stash push {code}").shell("pytest", RED, exit_code=1).shell("git stash pop").shell(
        "pytest", GREEN
    )
    repository.write({code: "VALUE = 1\n", test: text})
    made = commit(repository, session, f"Fix {bug} in {module}")
    install(session)
    return made[:12]


def fixed(repository, product, count):
    repository.commit("Open the shop", {HELPERS: SHOP} | {f"shop/{name}.py": "VALUE = 0\n" for name in BUGS.values()})
    ids = [fix(repository, *each) for each in list(BUGS.items())[:count]]
    product.ok("learn", "--history", "--past")
    return [word for each in ids for word in ("--task", each)]


@pytest.fixture
def tasks(repository, product):
    return fixed(repository, product, 2)


def test_the_next_bug_is_told_the_method_with_todays_helpers(tasks, product, repository):
    assert "Accepted" in product.ok("workflows", "common", *tasks, "--kind", "fix bug")
    repository.commit("Sell several", {HELPERS: SHOP.replace("item)", "item, count=1)")})
    assert product.ok("recall", TASK).split("\n\n")[-1].splitlines() == [
        'How "fix bug" tasks are done here (from 2 earlier ones):',
        "- The test went into a new file in tests/ (2 of 2)",
        "- The new test was first seen to fail, with the change stashed (2 of 2)",
        '- A slip: "RuntimeError: the shop is not open" (2 of 2)',
        f"- They used {HELPERS}  (2 of 2)",
        "      1| class Shop",
        "      2|   def open(self, hours)",
        "      5|   def sell(self, item, count=1)",
    ]


def test_it_is_said_once_and_only_to_its_kind(tasks, product, repository):
    product.ok("workflows", "common", *tasks)
    live = Live(repository)
    assert "done here" not in live.prompt("Add a gift card, and do not fix anything")
    assert "done here" in live.prompt(TASK)
    assert "done here" not in live.prompt("Fix the invoice numbers as well")


def test_a_helper_that_is_gone_is_not_named(tasks, product, repository):
    product.ok("workflows", "common", *tasks)
    repository.commit("Do without the class", {HELPERS: "LIMIT = 1\n"})
    text = product.ok("recall", TASK)
    assert "done here" in text and HELPERS not in text


def test_nothing_that_a_test_added_is_kept(tasks, product):
    product.ok("workflows", "common", *tasks)
    kept = b"".join(product.bytes_in_home().values())
    assert b"class Shop" in kept
    assert b"only added" not in kept and b"def own_" not in kept


def test_a_method_outlasts_routine_learning_until_it_is_retired(tasks, product, repository):
    method = product.json("workflows", "common", *tasks)["method"]["id"]
    repository.commit("Describe the shop", {"README.md": "# Shop\n"})
    product.ok("learn", "--history")
    product.ok("workflows", "cues")
    assert "done here" in product.ok("recall", TASK)
    product.ok("workflows", "retire", method)
    assert "done here" not in product.ok("recall", TASK)
    assert "retired" in product.run("workflows", "common", *tasks).error()


def test_a_dry_run_prints_the_method_and_changes_nothing(tasks, product):
    before = product.json("log")
    assert "in class Shop (2 of 2)" in product.ok("workflows", "common", *tasks, "--dry-run")
    assert product.json("log") == before


def test_it_takes_two_distinct_tasks_and_a_word(tasks, product):
    assert "at least two" in product.run("workflows", "common", *tasks[:2], *tasks[:2]).error(2)
    assert "--kind" in product.run("workflows", "common", *tasks, "--kind", "the").error(2)


def test_a_model_may_name_the_method_and_add_nothing(tasks, product):
    method = product.json("workflows", "common", *tasks, "--dry-run")["method"]
    before = product.json("workflows", "show")
    claude = FakeClaude(failing("Not logged in"))
    assert "logged in" in product.run("workflows", "common", *tasks, "--model").error()
    assert product.json("workflows", "show") == before
    edits = [("name", "", "Fix the shop"), ("place", HELPERS, "class Ghost"), ("need", HELPERS, "required")]
    claude.play({"edits": [{"workflow": method["id"], "what": w, "target": t, "value": v} for w, t, v in edits]})
    assert product.json("workflows", "common", *tasks, "--model")["method"] == method | {"name": "Fix the shop"}


def test_daily_learning_finds_the_kind_by_itself_and_only_once(repository, product):
    fixed(repository, product, len(BUGS))
    assert "class Shop" in product.ok("recall", TASK)
    before = product.json("log")
    product.ok("learn", "--history", "--past")
    assert product.json("log") == before
