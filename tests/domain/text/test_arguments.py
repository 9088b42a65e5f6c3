"""How many arguments a function takes, and how many a call gives."""

import pytest

from singularity.domain.text.arguments import MOST_ARGUMENTS, arguments_taken, calls_in


@pytest.mark.parametrize(
    ("head", "counts"),
    [
        ("def pay_now():", [0]),
        ("    def pay_now(self, bill: dict[str, int], *, tip=0):", [1, 2]),
        ("async def pay_now(bill, *more):", range(1, MOST_ARGUMENTS + 1)),
        ("def pay_now(\r\n    bill,  # the customer's, in cents\r\n    when,\r\n) -> None:", [2]),
        ("func (s *Shop) pay_now(bill, tip int, done func(a, b int)) (int, error) {", [3]),
        ("func pay_now[T any](bill T, more ...int) {", range(1, MOST_ARGUMENTS + 1)),
        ("pub fn pay_now<'a>(&mut self, a: &'a str, b: HashMap<&'a str, u8>, c: impl Fn(u8) -> u8) {", [3]),
        ('export function pay_now({ a, b }: Bill, done: () => void, note?: string, sign = ",") {', [2, 3, 4]),
    ],
)
def test_a_head_gives_the_numbers_of_arguments(head, counts):
    assert arguments_taken(head) == {"pay_now": set(counts)}


def test_a_head_that_is_cut_off_gives_nothing():
    assert arguments_taken("def pay_now(\n    bill,\n") == {}


@pytest.mark.parametrize(
    ("code", "calls"),
    [
        ("pay_now()\nrepay_now(1)\nx = shop.pay_now(a)", [(1, 0), (3, 1)]),
        ('pay_now("a, b)", f(c, d), [e, f], a < b, c > d)', [(1, 5)]),
        ("\npay_now(\n    bill, // or (none\n    (a) => a,\n)", [(2, 2)]),
        ("pay_now(*rest)\npay_now(a, ...rest)\npay_now(a, rest...)", []),
        ("// pay_now(a)\n  # pay_now(a)\nuse(pay_now)", []),
    ],
)
def test_a_call_has_its_line_and_its_number_of_arguments(code, calls):
    assert list(calls_in(code, "pay_now")) == calls
