"""The definition that a search was after."""

import io
from types import SimpleNamespace

import pytest

from singularity.domain.base.section_file import SectionFile
from singularity.domain.leads.lexicon import Lexicon
from singularity.domain.leads.lexicon_writer import TreeFile, lexicon_file
from singularity.domain.leads.tuning import LINES_QUOTED
from singularity.domain.live.sought_code import code_sought

HEAD = "func (c *Cart) AddItem(item Item) {"
BODY = "c.items = append(c.items, item)"
FILES = {
    "shop/cart.go": f"package shop\n\n{HEAD}\n\t{BODY}\n}}\n\ntype PriceList struct {{\n\tbyName map[string]int\n}}\n",
    "shop/long.go": "func PrintBill() {\n" + "\tprintOneLine(of, the, bill)\n" * LINES_QUOTED + "}\n",
    "shop/pay.py": 'def pay_now(bill):\n    password = "Tr0ub4dor9xQ77"\n    return send(bill, password)\n',
    "web/a.ts": "export function render() {\n  return drawTheFirst();\n}\n",
    "web/b.ts": "export function render() {\n  return drawTheSecond();\n}\n",
    "web/c.ts": "export function render() {\n  return drawTheThird();\n}\n",
}
WHOLE = f"AddItem is at shop/cart.go:3-5, whole:\n   3| {HEAD}\n   4| \t{BODY}\n   5| }}"


def said(pattern, output, met="", today=FILES):
    files = [TreeFile(path, path, len(text)) for path, text in FILES.items()]
    data = lexicon_file("c", files, (), lambda wanted: [FILES[each.path] for each in wanted], None)
    lexicon = Lexicon(SectionFile(io.BytesIO(data)), today, {})
    tree = SimpleNamespace(paths=set(today), text=today.get)
    return [text for _, text in code_sought([pattern], output, lexicon, tree, met.__contains__)]


@pytest.mark.parametrize(
    "output",
    [
        f"shop/cart.go:3:{HEAD}",
        f"./shop/cart.go:{HEAD}\r\n",
        f"/home/a/repo/shop/cart.go:3:{HEAD}\nshop/pay.go:9:\tcart.AddItem(x)",
        f"C:\\repo\\shop\\cart.go:3:{HEAD}",
        f"cart.go:3:{HEAD}",
        f"3:{HEAD}",
        f"File: shop/cart.go\nL3: {HEAD}",
        f"/repo/shop/cart.go:\n  Line 3: {HEAD}",
        "Found 2 files\nshop/pay.py\nshop/cart.go",
    ],
)
def test_a_first_line_or_a_file_is_followed_by_the_whole_definition(output):
    assert said(r"func.*AddItem\(", output) == [WHOLE]


def test_a_type_is_a_definition_too():
    assert said(r"\bPriceList\b", "7:type PriceList struct {")[0].startswith("PriceList is at shop/cart.go:7-9, whole")


def test_code_that_is_newer_than_memory_is_found_by_its_path():
    today = {"shop/new.py": "\ndef refund(bill):\n    return -bill.total\n"}
    assert said("refund", "shop/new.py:2:def refund(bill):", today=today)[0].endswith("3|     return -bill.total")


def test_what_the_agent_has_seen_is_not_quoted():
    assert said("AddItem", f"3:{HEAD}\n4-\t{BODY}") == said("AddItem", f"3:{HEAD}", met=FILES["shop/cart.go"]) == []


def test_a_declaration_that_was_hit_in_passing_is_not_quoted():
    assert said("Cart", f"3:{HEAD}") == said("add", f"3:{HEAD}") == said("AddItem", "9:\tcart.AddItem(x)") == []


def test_namesakes_need_their_paths_and_many_are_a_survey():
    hits = [f"web/{name}.ts:1:export function render() {{" for name in "abc"]
    assert ["drawTheSecond" in text for text in said("render", hits[1])] == [True]
    assert said("render", "1:export function render() {") == said("render", "\n".join(hits)) == []


def test_a_long_definition_gets_only_its_lines_numbers_and_only_if_they_are_news():
    assert said("PrintBill", "shop/long.go") == [f"PrintBill is at shop/long.go:1-{LINES_QUOTED + 2}"]
    assert said("PrintBill", "shop/long.go:1:func PrintBill() {") == []


def test_a_secret_is_not_quoted():
    (text,) = said("pay_now", "shop/pay.py")
    assert "send(bill, password)" in text and "Tr0ub" not in text
