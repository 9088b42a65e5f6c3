import pytest

from singularity.domain.leads.definitions import definitions_in

CODE = """import math

def net(cart):
    return sum(cart)

class Tax:
    def round_total(self, total):
        cents = total * 100
        return math.floor(cents)
"""


def test_a_word_in_a_name_counts_for_more_than_one_in_a_body():
    first, second = definitions_in("a.py", CODE, {"round": 1.0, "sum": 1.0, "cent": 0.1}, {"roundtotal"})
    assert (first.name, first.first, first.last, first.is_named) == ("round_total", 6, 8, True)
    assert (second.name, second.peak, second.is_named) == ("net", 3, False)


@pytest.mark.parametrize(
    "header",
    [
        "export async function roundTotal(cart) {",
        "func (c *Cart) roundTotal() int {",
        "pub(crate) fn roundTotal(&self) -> u32 {",
        "    public static int roundTotal(Cart cart) {",
        "const roundTotal = (cart) => {",
        "  def self.roundTotal(cart)",
        "  public roundTotal = withBatchedUpdates(",
    ],
)
def test_definitions_are_found_in_any_language(header):
    code = f"{header}\n    if (cart) {{\n        floor(cents);\n    }}\n}}\n"
    assert [(each.name, each.first) for each in definitions_in("a.ts", code, {"cent": 1.0}, set())] == [
        ("roundTotal", 0)
    ]


def test_in_python_only_def_and_class_begin_a_definition():
    code = 'def total(cart):\n    """Sum it. The\n    function is exact."""\n    cents = (\n        floor(cart))\n'
    assert [(each.name, each.last) for each in definitions_in("a.py", code, {"floor": 1.0}, set())] == [("total", 4)]
