"""What is said after an agent's first searches and reads."""

import pytest

from singularity.domain.live.conversation import LOOKS_WEIGHED
from support.hooks import Live
from support.repository import Repository
from support.work import begin, install

TAX, RATES, ITS_TEST = "shop/tax.py", "shop/tables/rates.py", "tests/test_tax.py"
FILES = {
    TAX: "def tax_on(price):\n    return price * 0\n",
    RATES: "import json\n\n\ndef load_rate_table(country):\n    return {}\n",
    ITS_TEST: "def test_tax(): ...\n",
    "shop/basket.py": "def total(items):\n    return sum(items)\n" + "# the sum of a basket\n" * 9,
}
VAGUE = "Customers in Norway grumble about what they pay"


@pytest.fixture
def repository(tmp_path):
    repository = Repository.recent(tmp_path / "shop")
    repository.commit("Start", FILES)
    repository.git("mv", "shop/basket.py", "shop/cart.py")
    repository.commit("Call a basket a cart")
    return repository


@pytest.fixture
def live(repository, product):
    product.ok("learn", "--history")
    live = Live(repository)
    live.prompt(VAGUE)
    return live


def read(live, path):
    return live.tool("Read", {"file_path": str(live.cwd / path)})


def read_in_vain(live, path):
    given = {"file_path": str(live.cwd / path)}
    return live.send("PostToolUseFailure", tool_name="Read", tool_input=given, error="File does not exist.")


def search(live, pattern, *found):
    return live.tool("Grep", {"pattern": pattern}, {"mode": "files_with_matches", "filenames": list(found)})


def test_a_name_that_was_not_found_is_shown_where_it_is_declared_once(live):
    assert search(live, "save_rate_table") == ""
    assert search(live, r"function loadRateTable\(").endswith(
        f"see {RATES}:4, which has: def load_rate_table(country):"
    )
    assert live.shell("rg loadRateTable") == ""


def test_a_name_that_is_gone_from_an_edited_file_is_not_looked_for_elsewhere(live):
    live.tool("Edit", {"file_path": str(live.cwd / TAX), "old_string": "load_rate_table()", "new_string": "0"})
    assert live.shell(f"grep -n load_rate_table {TAX}") == ""
    assert RATES in live.shell("grep -n load_rate_table shop/cart.py")


def test_a_search_that_shows_a_definitions_first_line_gets_the_rest_once(live):
    hit = {"mode": "content", "content": f"{RATES}:4:def load_rate_table(country):"}
    assert live.tool("Grep", {"pattern": "def load_rate"}, hit).endswith(
        f"load_rate_table is at {RATES}:4-5, whole:\n   4| def load_rate_table(country):\n   5|     return {{}}"
    )
    assert search(live, "load_rate_table", RATES) == ""


def test_a_search_of_one_file_gets_the_function_around_its_hit(live, repository):
    code = "def tax_on(price):\n    rate = 25\n    cents = price * rate\n    return round(cents / 100)\n"
    (live.cwd / TAX).write_text(code)
    given, hit = {"pattern": "= 25|rate =", "path": TAX}, {"mode": "content", "content": "2:    rate = 25"}
    assert f"tax_on is at {TAX}:1-4, whole:" in live.tool("Grep", given, hit)
    in_the_shell = Live(repository)
    in_the_shell.prompt(VAGUE)
    assert in_the_shell.shell("cd shop && grep -n 'rate =' tax.py", "2:    rate = 25").endswith("round(cents / 100)")


def test_a_file_that_is_not_there_is_followed_by_its_renames_or_by_its_name(live):
    assert read_in_vain(live, "shop/basket.py").endswith("shop/basket.py is not there. It was moved to shop/cart.py")
    assert live.fail("cat shop/rates.py", "No such file").endswith(f"The only file of that name is {RATES}")
    assert read_in_vain(live, "shop/nothing.py") == read(live, "shop/cart.py") == ""


def test_late_look_ups_get_nothing_until_the_next_prompt(live):
    for number in range(LOOKS_WEIGHED):
        search(live, f"word{number}", "README.md")
    assert read_in_vain(live, "shop/basket.py") == ""
    live.prompt("And what about the basket?")
    assert "shop/cart.py" in read_in_vain(live, "shop/basket.py")


@pytest.fixture
def practised(repository, product):
    """Eight sessions have read the tax, and then changed it with its test."""
    for number in range(1, 9):
        session = begin(repository, f"The bill of order {number} is too high").read(TAX)
        files = {TAX: FILES[TAX].replace("0", str(number)), ITS_TEST: f"def test_tax_{number}(): ...\n"}
        for path, text in files.items():
            session.edit(path, repository.read(path), text)
        made = repository.commit(f"Lower the bill of order {number}", files)
        install(session.shell("git commit -a", f"[main {made[:7]}] Lower the bill"))
    product.ok("learn", "--history", "--past")
    return repository


def test_a_read_brings_the_file_that_earlier_sessions_went_on_to_unless_it_has_been_met(practised, tmp_path):
    live = Live(practised)
    assert ITS_TEST not in live.prompt(VAGUE)
    assert f"you may need {ITS_TEST}  (about " in read(live, TAX)

    (transcript := tmp_path / "so far.jsonl").write_text(f'{{"result": "{ITS_TEST}"}}\n')
    live = Live(practised, transcript=transcript)
    live.prompt(VAGUE)
    assert read(live, TAX) == ""


SEEN = f'{{"type":"user","result":"{ITS_TEST}"}}\n'


@pytest.mark.parametrize(
    ("main", "of_the_subagent", "reader", "is_told"),
    [
        (SEEN.replace("user", "progress"), SEEN, {}, True),
        (SEEN + '{"type":"system","subtype":"compact_boundary"}\n', "", {}, True),
        ('{"type":"system","subtype":"compact_boundary"}\n' + SEEN, "", {}, False),
        (SEEN, "", {"agent_id": "a1"}, True),
        ("", SEEN, {"agent_id": "a1"}, False),
    ],
    ids=["a subagent saw it", "before a compaction", "after one", "its parent saw it", "the subagent itself"],
)
def test_only_what_the_listener_still_has_before_it_counts_as_met(
    practised, tmp_path, main, of_the_subagent, reader, is_told
):
    (tmp_path / "s/subagents").mkdir(parents=True)
    (tmp_path / "s/subagents/agent-a1.jsonl").write_text(of_the_subagent)
    (tmp_path / "s.jsonl").write_text(main)
    live = Live(practised, transcript=tmp_path / "s.jsonl")
    live.prompt(VAGUE)
    assert (ITS_TEST in live.tool("Read", {"file_path": str(practised.root / TAX)}, **reader)) == is_told
