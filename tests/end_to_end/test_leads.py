"""Leads come from today's code as well as from history."""

import pytest

FILLER = "".join(f"def step{number}():\n    return {number}\n\n\n" for number in range(30))
UNTOUCHED = {
    "app/money.py": f"{FILLER}def round_half_even(amount):\n    return amount\n\n\n{FILLER}",
    "app/banner.py": 'TEXT = "Your export is ready"\n',
    "app/jumble.py": 'WORDS = ["ready", "export"]\n',
}
ROUNDING = "Fix round_half_even for negative amounts"


@pytest.fixture
def shop(project, product):
    """Too many files for one task, so no record has touched them."""
    project.commit("Import the shop", UNTOUCHED | {f"data/{number}.txt": f"{number}\n" for number in range(40)})
    product.ok("learn", "--history")
    return product


def places(product, task, *options):
    return product.json("recall", task, *options)["places"]


def test_a_name_or_a_quote_leads_to_a_file_that_no_record_has_touched(shop, project):
    found = places(shop, ROUNDING)
    assert {place["path"] for place in found} == {"app/money.py"}
    assert any(place["start"] <= 121 <= place["end"] for place in found)
    assert {place["path"] for place in places(shop, 'Reword "Your export is ready"')} == {"app/banner.py"}


def test_a_lexicon_that_is_lost_or_damaged_is_made_again(shop):
    before = places(shop, ROUNDING)
    (lexicon,) = shop.home.rglob("*.lexicon")
    data = lexicon.read_bytes()
    for damage in (lexicon.unlink, lambda: lexicon.write_bytes(data[:-8] + b"\xff" * 8)):
        damage()
        assert places(shop, ROUNDING) == before
        assert lexicon.read_bytes() == data


def test_an_earlier_version_answers_from_the_lexicon_that_it_had(shop, project):
    before = places(shop, ROUNDING)
    shop.ok("tag", "then")
    project.commit("Use the rounding", {"app/tax.py": "def round_half_even(amount):\n    return -amount\n"})
    shop.ok("learn", "--history")
    assert "app/tax.py" in {place["path"] for place in places(shop, ROUNDING)}
    project.git("reset", "--hard", "HEAD^")
    assert places(shop, ROUNDING, "--memory-at", "then") == before
