import io

import pytest

from singularity.domain.base.section_file import SectionFile
from singularity.domain.leads import lexicon_writer
from singularity.domain.leads.lexicon import DECLARED, PAIR, WORD, Lexicon, belongs_to, counts_in
from singularity.domain.leads.lexicon_writer import TreeFile, lexicon_file, supplement_file
from singularity.domain.log.identity import digest

SHOP = {
    "cart.py": "def apply_coupon(cart):\n    return cart.total - cart.couponValue\n",
    "view.ts": "export const showCoupons = (cart) => {\n  const inner = 1;\n};\n",
    "stock.go": "func (s *Shelf) Restock(count int) {\n}\n",
}


def written(files, previous=None, touched=(), asked=None):
    def read(wanted):
        if asked is not None:
            asked.extend(file.path for file in wanted)
        return [files[file.path] for file in wanted]

    tree = [TreeFile(path, digest(text), len(text)) for path, text in files.items()]
    return lexicon_file("abc", tree, touched, read, previous and SectionFile(io.BytesIO(previous)))


def holders(data, files, kind, text):
    lexicon = Lexicon(SectionFile(io.BytesIO(data)), files, {})
    return {lexicon.paths[file]: times for file, times in counts_in(lexicon.entries(kind, text)).items()}


def test_a_word_is_found_in_every_spelling_and_a_name_where_it_is_declared():
    data = written(SHOP)
    assert holders(data, SHOP, WORD, "coupon") == {"cart.py": 2, "view.ts": 1}
    assert holders(data, SHOP, PAIR, "coupon valu") == {"cart.py": 1}
    declared = {name: list(holders(data, SHOP, DECLARED, name)) for name in ("applycoupon", "showcoupon", "restock")}
    assert declared == {"applycoupon": ["cart.py"], "showcoupon": ["view.ts"], "restock": ["stock.go"]}
    assert holders(data, SHOP, DECLARED, "inner") == {}


@pytest.mark.parametrize(
    ("line", "is_declared"),
    [
        ("\tapplyCoupon(code: string): void {", True),
        ("  private async applyCoupon(", True),
        ("    public static Money applyCoupon(Cart cart,", True),
        ("    public override Money ApplyCoupon(Cart cart)\r", True),
        ("  applyCoupon<Item>(\r\n    code: string,\r\n  ): void {\r", True),
        ("int apply_coupon(struct cart *cart) {", True),
        ("    applyCoupon(code);", False),
        ("    applyCoupon(", False),
        ("    applyCoupon(code).then({", False),
        ('  applyCoupon("ten", function () {', False),
        ("    if applyCoupon(code) {", False),
        ("    async with apply_coupon(code):", False),
    ],
)
def test_a_method_is_declared_without_a_keyword_and_a_call_is_none(line, is_declared):
    files = {"cart.ts": f"{line}\n"}
    assert bool(holders(written(files), files, DECLARED, "applycoupon")) == is_declared


def test_it_holds_neither_words_nor_paths():
    data = written(SHOP).lower()
    assert not [word for word in (b"coupon", b"cart", b"restock", b"view") if word in data]


def test_an_update_reads_only_what_changed_and_answers_as_a_new_lexicon_would():
    later = {"view.ts": SHOP["view.ts"], "cart.py": "def empty(cart):\n    pass\n", "gift.py": "coupon = 1\n"}
    asked = []
    updated = written(later, written(SHOP), asked=asked)
    assert sorted(asked) == ["cart.py", "gift.py"]
    assert holders(updated, later, WORD, "coupon") == {"view.ts": 1, "gift.py": 1}
    for word in ("cart", "restock", "empty", "total"):
        assert holders(updated, later, WORD, word) == holders(written(later), later, WORD, word)


def test_a_tree_that_is_too_large_keeps_the_files_that_records_have_touched(monkeypatch):
    monkeypatch.setattr(lexicon_writer, "MOST_BYTES", len(SHOP["cart.py"]))
    assert list(holders(written(SHOP, touched={"cart.py"}), SHOP, WORD, "cart")) == ["cart.py"]


def supplemented(changed, learned):
    tree = [TreeFile(path, digest(text), len(text)) for path, text in changed.items()]
    data = supplement_file("def", tree, lambda wanted: [changed[file.path] for file in wanted], learned)
    return SectionFile(io.BytesIO(data))


def test_a_supplement_adds_new_files_and_new_words_and_counts_no_file_twice():
    changed = {"cart.py": "def drop_coupon(cart):\n    pass\n", "gift.py": "coupon = 1\n"}
    learned = SectionFile(io.BytesIO(written(SHOP)))
    lexicon = Lexicon(learned, SHOP | changed, {}, supplement := supplemented(changed, learned))

    assert len(coupons := lexicon.entries(WORD, "coupon")) == 3
    assert sorted(lexicon.paths_in(coupons)) == ["cart.py", "gift.py", "view.ts"]
    assert lexicon.paths_in(lexicon.entries(DECLARED, "dropcoupon")) == ["cart.py"]
    assert belongs_to(supplement, learned)
    assert not belongs_to(supplement, SectionFile(io.BytesIO(written(SHOP | changed))))


def test_a_supplement_that_cannot_hold_all_takes_new_code_first(monkeypatch):
    changed = dict.fromkeys(["README.md", "cart.py", "gift.py", "test_gift.py"], "voucher = 1\n")
    monkeypatch.setattr(lexicon_writer, "MOST_SUPPLEMENTED", len("voucher = 1\n"))
    learned = SectionFile(io.BytesIO(written(SHOP)))
    lexicon = Lexicon(learned, SHOP | changed, {}, supplemented(changed, learned))
    assert lexicon.paths_in(lexicon.entries(WORD, "voucher")) == ["gift.py"]


def test_a_renamed_file_that_a_supplement_has_read_anew_counts_once():
    today = {"basket.py": SHOP["cart.py"], "shelf.go": SHOP["stock.go"]}
    learned, renames = SectionFile(io.BytesIO(written(SHOP))), {"cart.py": "basket.py", "stock.go": "shelf.go"}
    lexicon = Lexicon(learned, today, renames, supplemented({"basket.py": today["basket.py"]}, learned))
    assert lexicon.paths_in(lexicon.entries(DECLARED, "applycoupon")) == ["basket.py"]
    assert lexicon.paths_in(lexicon.entries(DECLARED, "restock")) == ["shelf.go"]
