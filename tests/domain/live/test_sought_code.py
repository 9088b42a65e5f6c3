"""The code that a search was after."""

import io
from types import SimpleNamespace

import pytest

from singularity.domain.base.section_file import SectionFile
from singularity.domain.leads.lexicon import Lexicon
from singularity.domain.leads.lexicon_writer import TreeFile, lexicon_file
from singularity.domain.leads.tuning import LINES_AROUND, LINES_QUOTED
from singularity.domain.live.looks import Look
from singularity.domain.live.sought_code import code_sought
from singularity.domain.sessions.roots import Roots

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


def said(pattern, output, met="", today=FILES, searched=("shop/cart.go",), folder=""):
    files = [TreeFile(path, path, len(text)) for path, text in FILES.items()]
    data = lexicon_file("c", files, (), lambda wanted: [FILES[each.path] for each in wanted], None)
    lexicon = Lexicon(SectionFile(io.BytesIO(data)), today, {})
    tree = SimpleNamespace(paths=set(today), text=today.get)
    context = SimpleNamespace(
        tree=lambda: tree, has_met=met.__contains__, relative=Roots(["/repo", "C:/repo"]).relative
    )
    return [text for _, text in code_sought(Look([], [pattern], [], searched, folder), output, lexicon, context)]


@pytest.mark.parametrize(
    "output",
    [
        f"shop/cart.go:3:{HEAD}",
        f"./shop/cart.go:{HEAD}\r\n",
        f"/repo/shop/cart.go:3:{HEAD}\nshop/pay.go:9:\tcart.AddItem(x)",
        f"C:\\repo\\shop\\cart.go:3:{HEAD}",
        f"3:{HEAD}",
        f"File: shop/cart.go\nL3: {HEAD}",
        f"/repo/shop/cart.go:\n  Line 3: {HEAD}",
        "Found 2 files\nshop/pay.py\nshop/cart.go",
    ],
)
def test_a_first_line_or_a_file_is_followed_by_the_whole_definition(output):
    assert said(r"func.*AddItem\(", output) == [WHOLE]


def test_a_path_is_read_from_the_folder_of_the_search():
    assert said("AddItem", f"cart.go:3:{HEAD}", folder="shop") == [WHOLE]
    assert said("AddItem", f"../shop/cart.go:3:{HEAD}", folder="web") == [WHOLE]
    assert said("AddItem", f"cart.go:3:{HEAD}", folder="web") == said("AddItem", f"3:{HEAD}", searched=["shop"]) == []


def test_a_hit_without_a_path_is_in_the_searched_file_that_has_its_line():
    for searched in (["shop/pay.py", "shop/cart.go", "2>/dev/null"], ["shop/c*.go"]):
        assert said("AddItem", f"3:{HEAD}", searched=searched) == [WHOLE]


@pytest.mark.parametrize("checkout", ["../old", ".worktrees/old", "/elsewhere"])
def test_a_hit_in_another_checkout_gets_nothing(checkout):
    for output in (f"{checkout}/shop/cart.go:3:{HEAD}", f"{checkout}/shop/cart.go"):
        assert said("AddItem", output, searched=[checkout]) == []


def test_a_type_is_a_definition_too():
    assert said(r"\bPriceList\b", "7:type PriceList struct {")[0].startswith("PriceList is at shop/cart.go:7-9, whole")


def test_code_that_is_newer_than_memory_is_found_by_its_path():
    today = {"shop/new.py": "\ndef refund(bill):\n    return -bill.total\n"}
    assert said("refund", "shop/new.py:2:def refund(bill):", today=today)[0].endswith("3|     return -bill.total")


def test_an_agent_that_asked_for_lines_around_its_hits_gets_no_more():
    assert said("AddItem", f"2-\n3:{HEAD}") == said("AddItem", f"shop/cart.go-2-\nshop/cart.go:3:{HEAD}") == []


def test_a_listed_file_whose_name_begins_with_a_number_is_no_line_around_a_hit():
    assert first_lines("*-page.ts", "01-page.ts", today={"01-page.ts": PAGE}) == ["01-page.ts, whole:"]


def test_what_the_agent_has_seen_is_not_quoted():
    assert said("AddItem", f"{HEAD}\n\t{BODY}") == said("AddItem", f"3:{HEAD}", met=FILES["shop/cart.go"]) == []


def test_a_declaration_that_was_hit_in_passing_is_not_quoted():
    assert said("Cart", f"3:{HEAD}") == said("add", f"3:{HEAD}") == said("AddItem", "9:\tcart.AddItem(x)") == []


def test_namesakes_need_their_paths_and_many_are_a_survey():
    hits = [f"web/{name}.ts:1:export function render() {{" for name in "abc"]
    assert ["drawTheSecond" in text for text in said("render", hits[1])] == [True]
    assert said("render", "1:export function render() {") == said("render", "\n".join(hits)) == []


def test_among_many_like_names_the_very_one_is_quoted():
    heads = [f"def {name}():" for name in ("refund_all", "refund", "can_refund")]
    today = {"a.py": "".join(f"{head}\n    return pay_back({at})\n" for at, head in enumerate(heads))}
    assert first_lines("refund", "\n".join(heads), "a.py", today) == ["refund is at a.py:3-4, whole:"]
    assert first_lines("efund", "\n".join(heads), "a.py", today) == []


def test_a_method_with_wrapped_parameters_is_told_from_its_call():
    method = "class Cart {\n  addUp(\n    items: Item[],\n  ): number {\n    return sumOfPrices(items);\n  }\n}\n"
    today = {"cart.ts": method, "pay.ts": "function pay() {\n  addUp(\n    items,\n  );\n}\n"}
    output = "pay.ts:2:  addUp(\ncart.ts:2:  addUp("
    assert first_lines("addUp", output, ".", today) == ["addUp is at cart.ts:2-6, whole:"]


def test_a_short_namesake_is_not_quoted_in_place_of_a_long_one():
    today = FILES | {"shop/short.go": "func PrintBill() {\n\tprintNothing(at, all)\n}\n"}
    short, long = (f"shop/{name}.go:1:func PrintBill() {{" for name in ("short", "long"))
    assert len(said("PrintBill", short, today=today)) == 1
    assert said("PrintBill", f"{short}\n{long}", today=today) == []


def test_a_long_definition_gets_only_its_lines_numbers_and_only_if_they_are_news():
    assert said("PrintBill", "shop/long.go") == [f"PrintBill is at shop/long.go:1-{LINES_QUOTED + 2}"]
    assert said("PrintBill", "shop/long.go:1:func PrintBill() {") == []


def test_a_secret_is_not_quoted():
    (text,) = said("pay_now", "shop/pay.py")
    assert "send(bill, password)" in text and "Tr0ub" not in text


PAGE = """import { ribbon } from "./parts";

// The page with the basket.
export function page(cart) {
  const label = "Pay now";
  if (cart.isEmpty) {
    return ribbon("Nothing here");
  }
  return button(label, cart.total);
}

export const styles = {
  ribbon: "red",
  button: "green",
  footer: "grey and small",
};
"""
ROUTES = "def routes\n" + "  mount one_more_engine\n" * LINES_AROUND
ROUTES += "  on 'refunds' do\n    check_the_order\n    pay_it_back_in_full\n  end\nend\n"
TODAY = {"web/page.ts": PAGE, "web/copy.ts": PAGE, "routes.rb": ROUTES, "page.yaml": PAGE, "page.md": f"# A\n{PAGE}"}
TODAY |= {".netrc": PAGE, "web/page.test.ts": PAGE}
FUNCTION, STYLES = "page is at web/page.ts:4-10, whole:", "The block with that match is at web/page.ts:12-16, whole:"


def first_lines(pattern, output, searched="web/page.ts", today=TODAY):
    return [text.partition("\n")[0] for text in said(pattern, output, today=today, searched=[searched])]


@pytest.mark.parametrize(
    ("pattern", "output", "blocks"),
    [
        ("Pay now", '5:  const label = "Pay now";', [FUNCTION]),
        ("Pay now", '  const label = "Pay now";', [FUNCTION]),
        ("Pay now", '9:  const label = "Pay now";', []),  # of another version
        ("Pay now", "web/page.ts", [FUNCTION]),
        (r"cart\.total|green", "Found 1 file\nweb/page.ts", [FUNCTION, STYLES]),
        ("basket", "3:// The page with the basket.", [FUNCTION]),
        ("label", '5:  const label = "Pay now";\n9:  return button(label, cart.total);', [FUNCTION]),
        ("red|parts", '1:import { ribbon } from "./parts";\n13:  ribbon: "red",', [STYLES]),
        ("Pay now", '5:  const label = "Pay now, please";', []),
        ("Pay now", "web/page.ts\nweb/copy.ts", []),
        ("Pay now", "page.md\nweb/page.ts\nweb/page.test.ts", [FUNCTION]),
        ("green", 'web/page.test.ts:14:  button: "green",\nweb/page.ts:14:  button: "green",', [STYLES]),
        ("green", 'web/page.test.ts:14:  button: "green",', [STYLES.replace("page.ts", "page.test.ts")]),
        ("green", 'web/page.ts:14:  button: "green",\nweb/copy.ts:14:  button: "green",', []),
    ],
)
def test_hits_in_one_file_get_the_blocks_around_them(pattern, output, blocks):
    assert first_lines(pattern, output) == blocks


def test_in_a_long_function_the_block_is_the_largest_short_one():
    first = LINES_AROUND + 2
    expected = [f"The block with that match is at routes.rb:{first}-{first + 3}, whole:"]
    assert first_lines("check_the", "routes.rb") == expected
    assert first_lines("one_more", "2:  mount one_more_engine", "routes.rb") == []


@pytest.mark.parametrize(
    ("above", "blocks"),
    [
        ("# The ribbon is red.", ["below is at a.py:2-5, whole:"]),
        ("#define ribbon 12", []),
        ('TEXT = """\nthe ribbon\n"""', []),
        ("def above():\n    first()\n    and_second()\n    # the ribbon", []),
    ],
)
def test_only_its_own_comment_belongs_to_the_function_below(above, blocks):
    today = {"a.py": f"{above}\ndef below():\n    one()\n    two()\n    and_three()\n"}
    hit = next(line for line in above.split("\n") if "ribbon" in line)
    assert first_lines("ribbon", hit, "a.py", today) == blocks


def test_hits_in_many_blocks_are_a_survey():
    four = {"a.py": "".join(f"def {name}():\n    load()\n    save()\n    return {name * 9}\n" for name in "wxyz")}
    hits = [f"{number}:    load()" for number in (2, 6, 10, 14)]
    assert len(first_lines("load", "\n".join(hits[:3]), "a.py", four)) == 3
    assert first_lines("load", "\n".join(hits), "a.py", four) == []


@pytest.mark.parametrize("path", ["page.yaml", "page.md", ".netrc", "untracked.ts"])
def test_only_tracked_code_gets_a_block(path):
    assert first_lines("Pay now", '  const label = "Pay now";', path) == []


@pytest.mark.parametrize(
    ("pattern", "output", "is_quoted"),
    [
        ("**/page.ts", "/repo/web/page.ts", True),
        ("web/page.ts", "web/page.ts", True),
        ("./**/page.{ts,js}", "web/page.ts", True),
        ("/repo/**/pa*", "Found 1 file\nweb/page.ts", True),
        ("Pay.*now", "Found 1 file\nweb/page.ts", False),
        ("**/page.*", "web/page.ts\npage.md", False),
        ("**/page.ts", "web/page.ts\nbuild/a/page.ts\nbuild/b/page.ts", False),
        ("*.yaml", "page.yaml", False),
        (".netrc", ".netrc", False),
    ],
)
def test_the_only_file_that_a_search_by_name_lists_is_quoted_whole(pattern, output, is_quoted):
    whole = [(lines[0], len(lines)) for text in said(pattern, output, today=TODAY) if (lines := text.split("\n"))]
    assert whole == [("web/page.ts, whole:", 17)] * is_quoted


def test_a_long_file_or_one_that_has_been_read_is_not_quoted():
    assert said("**/page.ts", "web/page.ts", today={"web/page.ts": PAGE * 20}) == []
    assert said("**/page.ts", "web/page.ts", met=PAGE, today=TODAY) == []
