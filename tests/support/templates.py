"""Projects that were made from one template, and so have the same first commit."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from support.repository import Repository

RELEASED = Path(__file__).parents[1] / "released"
# Format 1, in this order: billing learned with a session that added `ledger`, and remembered "Staging is db7";
# website learned with a session that added `sitemap`, and remembered "Deploy on Mondays".
MERGED = RELEASED / "two-projects-in-one"


def address(name: str) -> str:
    return f"git@example.invalid:team/{name}.git"


def made_from(template: Repository, name: str, folder: Path | None = None) -> Repository:
    project = template.clone(folder or template.root.with_name(name))
    project.git("remote", "set-url", "origin", address(name))
    project.commit(f"Begin the {name}", {"NAME": name})
    return project


def unpack(released: Path, home: Path) -> None:
    """Make a home from the dump of one that a released version wrote."""
    kept = home / "tenants" / "default"
    kept.mkdir(parents=True)
    shutil.copy(released / "config.json", home)
    for name in ("log", "blobs"):
        with closing(sqlite3.connect(kept / f"{name}.sqlite")) as database:
            database.executescript((released / f"{name}.sql").read_text(encoding="utf-8"))
