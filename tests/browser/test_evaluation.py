"""The page of `eval report --html`."""

import pytest
from playwright.sync_api import expect

from support.hostile import MARKUP, TEXT
from support.pages import two_setups

pytestmark = pytest.mark.browser


@pytest.fixture
def show(product, visit, tmp_path):
    return lambda runs: visit(product.json("eval", "report", runs, "--html", tmp_path / "page.html")["path"])


def test_each_interval_lies_where_its_finding_says(show, tmp_path):
    page = show(two_setups(tmp_path / "runs"))
    for measure, finding, sides in (
        ("Tokens", "lower", [False, False]),
        ("Seconds", "no clear difference", [False, True]),
        ("Dollars", "higher", [True, True]),
    ):
        row = page.locator(".difference", has_text=measure)
        expect(row).to_contain_text(finding)
        assert [float(row.locator(".interval").get_attribute(end)[:-1]) > 50 for end in ("x1", "x2")] == sides
    expect(page.locator(".difference", has_text="Tokens").locator("span.good")).to_be_visible()
    expect(page.locator("tbody")).to_have_count(8)


def test_too_few_tasks_get_no_interval_and_their_names_stay_text(show, tmp_path):
    page = show(two_setups(tmp_path / "runs", tasks=[TEXT], setup=TEXT))
    expect(page.locator(".notice")).to_contain_text("too few runs")
    expect(page.locator(".interval, img")).to_have_count(0)
    for part in ("figcaption", "tbody th"):
        expect(page.locator(part)).to_contain_text(MARKUP)


def test_one_setup_alone_has_its_table(show, tmp_path):
    page = show(two_setups(tmp_path / "runs") / "after")
    expect(page.locator(".empty")).to_contain_text("Nothing to compare")
    expect(page.locator("tbody tr")).to_have_count(8)
