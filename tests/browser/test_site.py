"""The landing page and the manual, served as they are built. `visit` fails on any request for elsewhere."""

import re

import pytest
from playwright.sync_api import expect

from support.site import TOOLS, build_site, served

pytestmark = pytest.mark.browser

PAGES = sorted(page.stem for page in TOOLS.parent.glob("docs/*.md"))


def test_each_button_copies_its_command(visit, site):
    page = visit(site, permissions=["clipboard-read", "clipboard-write"])
    copied = []
    for button in page.locator("#installers button").all():
        button.press("Enter")
        expect(button).to_have_text("Copied")
        copied.append(page.evaluate("navigator.clipboard.readText()"))
    assert copied == page.locator("#installers code").all_text_contents() and len(copied) == 4


def test_without_a_clipboard_the_command_is_selected(visit, site):
    page = visit(site)
    page.evaluate("delete Navigator.prototype.clipboard")
    page.locator("#installers button").first.click()
    assert page.evaluate("getSelection().toString()") == page.locator("#installers code").first.text_content()


def test_without_scripts_it_says_the_same_and_offers_no_dead_button(visit, site):
    scripted, bare = (visit(site, java_script_enabled=enabled) for enabled in (True, False))
    for part in ("#hand-over", "table"):
        assert bare.text_content(part) == scripted.text_content(part)
    assert scripted.locator("#hand-over em").count() > 0 and bare.get_by_role("button").count() == 0


def test_the_landing_pages_links_and_commands_are_the_manuals(visit, site):
    page = visit(site)
    links = page.eval_on_selector_all("a:not([href^='#'])", "all => all.map(each => each.href)")
    assert links and all(link.startswith(site) and page.request.get(link).ok for link in links)
    commands = page.locator(".commands:not(#installers) code").all_text_contents()
    page.get_by_role("link", name="Commands").click()
    assert commands and [each for each in commands if each not in page.text_content("article")] == []
    page.get_by_role("link", name="Singularity", exact=True).last.click()
    expect(page.locator("#hand-over")).to_be_visible()


@pytest.mark.parametrize("width", [1280, 360])
def test_every_page_of_the_manual_fits_the_screen_and_asks_no_other_host(visit, site, width):
    page = visit(f"{site}manual.html", width)
    for name in PAGES:
        assert page.locator(f".sidebar-tree a[href='{name}.html']").count() == 1
        page.goto(f"{site}{name}.html")
        assert page.evaluate("document.documentElement.scrollWidth") <= width, name


def test_search_finds_a_section(visit, site, photograph):
    page = visit(f"{site}start.html")
    page.get_by_placeholder("Search").fill("holdout")
    page.keyboard.press("Enter")
    expect(page.locator("#search-results")).to_contain_text("Search finished")
    photograph(page)
    page.locator("#search-results").get_by_role("link", name="The holdout").click()
    expect(page).to_have_url(re.compile(r"measuring\.html.*#the-holdout"))


def test_the_manual_may_not_load_from_another_origin(visit, site, tmp_path):
    page = visit(f"{site}start.html")
    with served(tmp_path) as elsewhere:
        page.evaluate("address => fetch(address).catch(() => {})", elsewhere)
    assert any("Content Security Policy" in trouble for trouble in visit.troubles)
    visit.troubles.clear()


def test_given_its_addresses_it_shows_the_one_line_install(visit, tmp_path):
    with served(folder := tmp_path / "site") as address:
        done = build_site(folder, "--source", "https://forge.example/singularity.git", "--address", address)
        assert done.returncode == 0, done.stderr
        for name in ("index.html", "start.html"):
            text = (page := visit(address + name)).text_content("body")
            assert f"curl -fsSL {address}install.sh | sh" in text and "no public address" not in text
        assert "forge.example/singularity.git" in page.request.get(f"{address}install.sh").text()
