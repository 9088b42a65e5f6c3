"""How many arguments a function takes, and how many a call gives."""

import pytest

from singularity.domain.text.arguments import MOST_ARGUMENTS, arguments_taken, calls_in, times_declared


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
        ("export default async function pay_now(this: Shop, bill: Bill) {", [1]),
        ('    pub(crate) unsafe extern "C" fn pay_now(bill: u8) {', [1]),
    ],
)
def test_a_head_gives_the_numbers_of_arguments(head, counts):
    assert arguments_taken(head) == {"pay_now": set(counts)}


@pytest.mark.parametrize(
    "code", ["def pay_now(\n    bill,\n", "  return async function pay_now(a) {", "# def pay_now():"]
)
def test_a_head_that_is_cut_off_or_that_no_other_file_can_call_gives_nothing(code):
    assert arguments_taken(code) == {}


@pytest.mark.parametrize(
    ("code", "calls"),
    [
        ("pay_now()\nrepay_now(1)\nx = shop.pay_now(a)", [(1, 0), (3, 1)]),
        ('pay_now("a, b)", f(c, d), [e, f], a < b, c > d)', [(1, 5)]),
        ("\npay_now(\n    bill, // or (none\n    (a) => a,\n)", [(2, 2)]),
        ("pay_now(*rest)\npay_now(a, ...rest)\npay_now(a, rest...)", []),
        ("// pay_now(a)\n  # pay_now(a)\nuse(pay_now)", []),
        ("""it('pay_now() pays')\nx = 1  # pay_now(a)\nprint("it's", f"{pay_now(a)}")""", [(3, 1)]),
        ("pay_now(lambda a, b: a)\npay_now(a for a, b in c)\npay_now(|a, b| a)", [(1, 1), (2, 1), (3, 1)]),
    ],
)
def test_a_call_has_its_line_and_its_number_of_arguments(code, calls):
    assert list(calls_in(code, "pay_now")) == calls


def test_each_declaration_of_a_name_is_counted_and_no_call():
    code = "def pay_now(a): ...\nclass Till:\n    def pay_now(self): ...\ndef pay(): pay_now(1)\n"
    assert [times_declared(name, code) for name in ("pay_now", "pay", "refund")] == [2, 1, 0]
