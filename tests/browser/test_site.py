"""The landing page."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

SITE = Path(__file__).parents[2] / "docs" / "site" / "index.html"


def test_each_button_copies_its_command(visit):
    page = visit(SITE, beside=True, permissions=["clipboard-read", "clipboard-write"])
    copied = []
    for button in page.locator("#installers button").all():
        button.press("Enter")
        expect(button).to_have_text("Copied")
        copied.append(page.evaluate("navigator.clipboard.readText()"))
    assert copied == ["./install.sh", ".\\install.ps1", "uv tool install .", "pipx install ."]


def test_without_a_clipboard_the_command_is_selected(visit):
    page = visit(SITE, beside=True)
    page.evaluate("delete Navigator.prototype.clipboard")
    page.locator("#installers button").first.click()
    assert page.evaluate("getSelection().toString()") == "./install.sh"


def test_without_scripts_it_says_the_same_and_offers_no_dead_button(visit):
    scripted, bare = (visit(SITE, beside=True, java_script_enabled=enabled) for enabled in (True, False))
    for part in ("#hand-over", "table"):
        assert bare.text_content(part) == scripted.text_content(part)
    assert scripted.locator("#hand-over em").count() > 0 and bare.get_by_role("button").count() == 0
