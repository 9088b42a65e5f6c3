"""What is said of code that a prompt names, on any branch, and of the calls that an edit has broken."""

import pytest

from support.hooks import Live, hook_line, run_hook
from support.repository import Repository

RATES, BILL, CART = "shop/tables/rates.py", "shop/bill.py", "shop/cart.py"
HEAD = "def load_rate_table(country):"
FILES = {
    RATES: f"import json\n\n\n{HEAD}\n    return {{}}\n",
    BILL: 'def print_bill(order):\n    print("Thank you for shopping")\n    return rates.load_rate_table(order.land)\n',
    "shop/limits.py": 'MOST_ITEMS: int = 3\nAPI_KEY = "Tr0ub4dor9xQ77zz"\nprint(MOST_ITEMS == 3)\n',
    CART: "def total(cart):\n    load_rate_table(cart.land)\n    return load_rate_table(cart.land, 2020)\n",
}
REFUNDS = {"shop/refunds.py": "def refund_in_full(order):\n    return order.total\n"}
OF_REFUNDS = "What does refund_in_full return?"


@pytest.fixture
def repository(tmp_path, product):
    repository = Repository.recent(tmp_path / "shop")
    repository.commit("Start", FILES)
    product.ok("learn", "--history", "--repo", repository.root)
    return repository


def edit(live, path, old, new):
    file = live.cwd / path
    file.write_text((file.read_text() if old else "").replace(old, new) if old else new)
    given = {"old_string": old, "new_string": new} if old else {"content": new}
    return live.tool("Edit" if old else "Write", {"file_path": str(file), **given})


def test_a_question_gets_the_function_or_the_message_that_it_names_once(repository):
    live = Live(repository)
    assert f"load_rate_table is at {RATES}:4-5, whole:\n   4| {HEAD}" in live.prompt("Why is load_rate_table slow?")
    assert f'see {BILL}:2, which has: print("Thank' in live.prompt('Where does "Thank you for shopping" come from?')
    assert live.prompt("Is load_rate_table cached?") == live.prompt("Is save_rate_table slow?") == ""


def test_a_message_is_found_as_it_is_printed(repository):
    (repository.root / BILL).write_text('def print_bill():\n    print("Thank you\\n  for shopping")\n')
    for message in ("Thank you for shopping", "Thank you\\n  for shopping"):
        assert f"see {BILL}:2, which has" in Live(repository).prompt(f'Where does "{message}" come from?')


def test_a_name_with_two_declarations_gets_both_and_one_with_three_none(repository, product):
    for number, is_shown in ((1, True), (2, False)):
        repository.commit("Load rates from elsewhere", {f"shop/source{number}.py": f"{HEAD}\n    return {number}\n"})
        product.ok("learn", "--history", "--repo", repository.root)
        said = Live(repository).prompt("Why is load_rate_table slow?")
        assert [f"is at {RATES}:4-5" in said, "is at shop/source1.py:1-2" in said] == [is_shown] * 2


def test_a_class_before_a_name_picks_its_method_and_a_constructor_is_no_second_class(repository, product):
    java = "public final class {0} {{\n  public {0}() {{\n  }}\n  public int total() {{\n    return {1};\n  }}\n}}\n"
    owners = ("GiftCart", "SavedCart", "EmptyCart")
    repository.commit("Port it", {f"app/{name}.java": java.format(name, at) for at, name in enumerate(owners)})
    product.ok("learn", "--history", "--repo", repository.root)

    def places(question):
        return [line for line in Live(repository).prompt(question).split("\n") if " is at " in line]

    assert places("What does SavedCart.total return?") == ["total is at app/SavedCart.java:4-6, whole:"]
    assert places("What is SavedCart for?") == ["SavedCart is at app/SavedCart.java:1-7, whole:"]


def test_a_request_for_tests_gets_the_tests_of_what_was_edited_once(repository, product):
    repository.commit("Try it", {"tests/test_cart.py": "def test_total(): ...\n", "tests/test_bill.py": "assert 1\n"})
    live = Live(repository)
    assert "tests/test_cart.py" not in live.prompt("Now add some tests for this")
    edit(live, CART, "2020", "2021")
    assert "tested in" not in live.prompt("Run the tests")
    assert "most likely tested in: tests/test_cart.py\n" in live.prompt("Now add some tests for this") + "\n"
    assert "tested in" not in live.prompt("Do we have tests for it?")


def test_a_file_with_tests_of_its_own_is_sent_to_no_other(repository):
    repository.commit("Try it", {"src/cart.rs": "fn total() {}\n", "tests/cart.rs": "fn it_sums() {}\n"})
    for written, is_named in (("fn sum() {}\n", True), ("fn sum() {}\n#[cfg(test)]\nmod tests {}\n", False)):
        edit(live := Live(repository), "src/cart.rs", "", written)
        assert ("tests/cart.rs" in live.prompt("Now add some tests for this")) is is_named


def test_a_constant_is_shown_where_it_gets_its_value_but_no_secret(repository):
    assert (
        Live(repository).prompt("Why is MOST_ITEMS so low?").endswith("limits.py:1, whole:\n   1| MOST_ITEMS: int = 3")
    )
    assert "API_KEY is at shop/limits.py:2" in (said := Live(repository).prompt("Where is API_KEY set?"))
    assert "Tr0ub4dor" not in said


def test_code_in_a_file_that_the_session_has_met_is_not_shown(repository, tmp_path):
    (transcript := tmp_path / "so far.jsonl").write_text(f'{{"result": "{RATES}"}}\n')
    assert Live(repository, transcript=transcript).prompt("Why is load_rate_table slow?") == ""


def test_code_of_a_branch_that_memory_has_not_learned_is_found_only_there(repository, product, tmp_path):
    repository.git("switch", "-c", "refunds")
    repository.commit("Refund an order", REFUNDS)
    repository.git("worktree", "add", "--detach", str(tmp_path / "other"), "HEAD^")
    on_the_branch, elsewhere = Live(repository), Live(tmp_path / "other")
    for live in (on_the_branch, elsewhere):
        live.start()

    assert "refund_in_full is at shop/refunds.py:1-2" in on_the_branch.prompt(OF_REFUNDS)
    assert f"is at {RATES}:4-5" in on_the_branch.prompt("Why is load_rate_table slow?")
    assert elsewhere.prompt(OF_REFUNDS) == ""
    assert "shop/refunds.py:1-2" in product.ok("recall", OF_REFUNDS, "--repo", repository.root)


def test_a_damaged_supplement_is_made_again_at_the_next_start(repository, product):
    repository.commit("Refund an order", REFUNDS)
    Live(repository).start()
    (supplement,) = product.home.glob("cache/*/recall/*.supplement")
    supplement.write_bytes(supplement.read_bytes()[:-40] + bytes(40))
    (live := Live(repository)).start()
    assert not supplement.read_bytes().endswith(bytes(40))
    assert "shop/refunds.py:1-2" in live.prompt(OF_REFUNDS)


def test_a_new_parameter_brings_the_calls_that_lack_it_unless_it_has_a_default(repository):
    optional, required = HEAD.replace("y)", "y, year=0)"), HEAD.replace("y)", "y, year)")
    assert edit(Live(repository), RATES, HEAD, optional) == ""
    assert edit(Live(repository), RATES, optional, required).endswith(
        f"load_rate_table is still called with its old arguments at {BILL}:3; {CART}:2"
    )


def test_a_function_that_is_gone_brings_its_calls_but_not_those_of_a_namesake(repository):
    live = Live(repository)
    edit(live, "shop/tables/loading.py", "", f"{HEAD}\n    return {{}}\n")
    said = edit(live, RATES, f"{HEAD}\n    return {{}}\n", "")
    assert said.endswith(f"load_rate_table is gone from {RATES}, and is still called at {BILL}:3")


def started_with(repository, files):
    repository.commit("Add more", files)
    (live := Live(repository)).start()
    return live


def test_a_name_means_what_is_spelled_like_it_and_then_no_file(repository):
    cookies = "interface GetCookie {\n  (): string\n}\nexport const getCookie: GetCookie = () => 'a'\n"
    live = started_with(repository, {"web/jar.ts": cookies, "web/get-cookie.ts": "run()\n"})
    said = live.prompt("What does getCookie return?")
    assert "getCookie is at web/jar.ts:4, whole:" in said
    assert "get-cookie.ts" not in said
    assert f"load_rate_table is at {RATES}:4-5" in live.prompt("Why is loadRateTable slow?")


@pytest.mark.parametrize(
    "code", ['API_TOKENS = [\n    "sunflower42x",\n]\n', 'DB_PASSWORD = """\nsunflower42x\n"""\n'], ids=["list", "text"]
)
def test_a_secret_on_the_lines_below_its_name_is_not_shown(repository, code):
    name = code.split()[0]
    said = started_with(repository, {"shop/access.py": code}).prompt(f"Where is {name} set?")
    assert f"{name} is at shop/access.py:1-3" in said and "sunflower" not in said


def test_new_code_is_found_in_a_clone_that_lacks_the_learned_commit(repository, tmp_path):
    repository.commit("Refund an order", REFUNDS)
    repository.git("clone", "--depth=1", repository.root.as_uri(), str(tmp_path / "shallow"))
    (live := Live(tmp_path / "shallow")).start()
    assert "refund_in_full is at shop/refunds.py:1-2" in live.prompt(OF_REFUNDS)


def test_a_supplement_that_cannot_be_written_fails_no_start(repository, product):
    started_with(repository, REFUNDS)
    (supplement,) = product.home.glob("cache/*/recall/*.supplement")
    supplement.unlink()
    supplement.mkdir()
    (live := Live(repository)).start()
    assert f"is at {RATES}:4-5" in live.prompt("Why is load_rate_table slow?")


@pytest.mark.parametrize(
    ("files", "old", "new"),
    [
        ({"a.py": "def read_text(path):\n    pass\n", "b.py": "file.read_text('ascii')\n"}, "(path)", "(path, how)"),
        ({"a.py": "def read_text(path):\n    pass\n", "b.js": "read_text('ascii')\n"}, "(path)", "(path, how)"),
        ({"a/a.go": "func readText(a int) {\n}\n", "b/b.go": "var b = c.readText(1)\n"}, "(a int)", "(a, b int)"),
        ({"a.py": "def is_done(self):\n  pass\ndef is_done(self, ):\n", "b.py": "a.is_done()\n"}, "f)", "f, x)"),
        ({"a.rs": "fn has_key(&self) {\n  self.map.has_key()\n}\n", "b.rs": "map.has_key();\n"}, "f)", "f, k: u8)"),
    ],
    ids=["a method", "another language", "another package", "two in a file", "a wrapper"],
)
def test_calls_of_something_else_with_that_name_are_not_called_broken(repository, files, old, new):
    path, text = next(iter(files.items()))
    head = text.partition("\n")[0]
    assert edit(started_with(repository, files), path, head, head.replace(old, new)) == ""


def test_a_patch_of_several_files_is_told_of_the_one_that_has_the_function(repository):
    old, new = "func PayNow(bill int) {", "func PayNow(bill, tip int) {"
    files = {"pay/a.go": "var a = 1\n", "pay/now.go": f"{old}\n}}\n", "main.go": "var paid = pay.PayNow(1)\n"}
    live = started_with(repository, files)
    repository.write({"pay/a.go": "var a = 2\n", "pay/now.go": f"{new}\n}}\n"})
    hunks = f"*** Update File: pay/a.go\n@@\n-var a = 1\n+var a = 2\n*** Update File: pay/now.go\n@@\n-{old}\n+{new}\n"
    patch = {"command": f"*** Begin Patch\n{hunks}*** End Patch\n"}
    payload = live.payload("PostToolUse", tool_name="apply_patch", tool_input=patch, tool_response="Success.")
    said = run_hook(payload, hook_line().replace(" claude ", " codex "))
    assert said.endswith("PayNow is still called with its old arguments at main.go:1")
