"""The signals of the files that may be needed after a look-up."""

from singularity.domain.leads.index import GrowingIndex
from singularity.domain.leads.next_files import Outset, SoFar, next_file_signals, worth_naming
from singularity.domain.leads.recent_work import RecentWork

PATHS = {"api/tax.py", "tests/api/test_tax.py", "tests/web/test_tax.py", "web/cart.ts", "web/cart.test.ts", "cart.md"}


def having(signal, read=(), given=()):
    so_far = SoFar(Outset(given=given), read, [], 1)
    signals = next_file_signals(so_far, GrowingIndex(), None, lambda path: None, RecentWork(PATHS))
    return {path: each[signal] for path, each in signals.items() if each[signal]}


def test_the_nearest_test_of_a_file_that_was_read_or_that_a_plan_names_needs_no_history():
    assert having("its test", read=["api/tax.py"], given=["web/cart.ts"]) == {
        "tests/api/test_tax.py": 1.0,
        "web/cart.test.ts": 1.0,
    }


def test_a_test_leads_to_its_code_unless_the_plan_names_that():
    assert having("what it tests", read=["web/cart.test.ts"]) == {"web/cart.ts": 1.0}
    assert having("what it tests", read=["web/cart.test.ts"], given=["web/cart.ts"]) == {}


def test_only_likely_files_are_named_and_beside_a_plan_no_test():
    chances = {"shop/tax.py": 0.6, "tests/test_tax.py": 0.9, "shop/cart.py": 0.2}
    assert worth_naming(chances, Outset()) == ["tests/test_tax.py", "shop/tax.py"]
    assert worth_naming(chances, Outset(given=["shop/bill.py"])) == ["shop/tax.py"]
