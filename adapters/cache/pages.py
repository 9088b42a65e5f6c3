"""Saving a page, and showing it in the user's browser."""

import os
import subprocess
import sys
from pathlib import Path

from singularity.adapters.home.files import write_atomically
from singularity.domain.base.errors import UsageError

DOCTYPE = b"<!doctype html>"
OPENER = "import sys, webbrowser; sys.exit(not webbrowser.open(sys.argv[1]))"
OPENING_SECONDS = 3


def save_page(path: Path, html: str) -> Path:
    """Write the page and return its real path. Only a page or an empty file is replaced, in case of a mistyped name.

    The page quotes commits and prompts, so only its user can read it.
    """
    path = Path(os.path.realpath(path))
    if path.exists() and not _may_be_replaced(path):
        raise UsageError(f"{path} is there already, and is no HTML file. Name a file such as report.html.")
    write_atomically(path, html.encode(), durable=False)
    return path


def open_in_browser(path: Path) -> bool:
    """Open the page in the user's browser, and return whether that seems to have worked.

    A separate process does it, since a browser may print on our stdout or block until it is closed. TERM is unset so
    that no text browser is chosen, which could not run the page.
    """
    environment = {name: value for name, value in os.environ.items() if name != "TERM"}
    command, nowhere = [sys.executable, "-I", "-c", OPENER, path.as_uri()], subprocess.DEVNULL
    opener = subprocess.Popen(
        command, env=environment, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True
    )
    try:
        return opener.wait(OPENING_SECONDS) == 0
    except subprocess.TimeoutExpired:
        return True


def _may_be_replaced(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return path.suffix.lower() in (".html", ".htm") or file.read(len(DOCTYPE)) in (b"", DOCTYPE)
