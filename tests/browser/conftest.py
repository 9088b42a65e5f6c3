"""Pages in Chromium: the one on PATH, or that which $CHROMIUM names. $SCREENSHOTS names a folder for pictures."""

import os
import shutil
from pathlib import Path

import pytest

from support.environment import OUTSIDE
from support.site import build_site, served

QUIET = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
)
PATIENCE = 30_000  # milliseconds


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    from playwright.sync_api import expect, sync_playwright

    names = filter(None, (OUTSIDE.get("CHROMIUM"), "chromium", "chromium-browser"))
    program = next(filter(None, (shutil.which(name, path=OUTSIDE.get("PATH")) for name in names)), None)
    assert program, "These tests need Chromium. Install it, or name it in $CHROMIUM."
    expect.set_options(timeout=PATIENCE)
    environment = {"HOME": str(tmp_path_factory.mktemp("browser")), "PATH": os.defpath}
    with sync_playwright() as playwright:
        yield (chromium := playwright.chromium.launch(executable_path=program, args=QUIET, env=environment))
        chromium.close()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The address of the built site."""
    done = build_site(folder := tmp_path_factory.mktemp("served") / "site")
    assert done.returncode == 0, done.stderr
    with served(folder) as address:
        yield address


@pytest.fixture
def visit(browser):
    """Opens a file or an address. The test fails on any console message, error, dialog or request for elsewhere."""
    contexts, troubles = [], []

    def open_page(where, width=1280, **options):
        """A file is opened offline. A served page may load the files in its own folder."""
        is_file = not str(where).startswith("http://")
        address = Path(where).as_uri() if is_file else where
        allowed = address if is_file else f"{address.rpartition('/')[0]}/"
        contexts.append(browser.new_context(viewport={"width": width, "height": 800}, offline=is_file, **options))
        page = contexts[-1].new_page()
        page.on("console", lambda message: troubles.append(message.text))
        page.on("pageerror", lambda error: troubles.append(error.stack))
        page.on("dialog", lambda dialog: (troubles.append(f"dialog: {dialog.message}"), dialog.dismiss()))
        page.on("request", lambda request: request.url.startswith(allowed) or troubles.append(request.url))
        page.goto(address)
        return page

    open_page.troubles = troubles
    yield open_page
    for context in contexts:
        context.close()
    assert troubles == []


@pytest.fixture
def photograph(request):
    def take(page):
        if folder := OUTSIDE.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{request.node.name}.png"), full_page=True)

    return take
