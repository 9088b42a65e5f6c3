from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from singularity.cli.options import HomeFolder, Json, Repo
from singularity.cli.output import report, tell
from singularity.domain.base.errors import SingularityError

if TYPE_CHECKING:
    from collections.abc import Iterator

    from singularity.cli.setup.uninstalling import Uninstalled


def uninstall(
    purge: Annotated[bool, typer.Option("--purge", help="Delete what memory has learned, too.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Purge without asking.")] = False,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Take memory out of every agent, and remove what the installer added. What it learned stays, unless purged.

    Example: singularity uninstall --purge
    """
    from singularity.adapters.home.home import home_folder
    from singularity.cli.locating import checkout_if_any
    from singularity.cli.questions import confirm, require_terminal
    from singularity.cli.setup import uninstalling

    folder, checkout = Path(home_folder(home)), checkout_if_any(repo)
    if purge and not yes:
        require_terminal("Add --yes to delete what memory has learned.")
        tell(f"This deletes all that memory has learned, and its config, from {folder}. It cannot be undone.")
        if not confirm("Delete it?", default=False):
            raise SingularityError("Nothing was changed. Without --purge, what memory has learned stays.")
    done = uninstalling.uninstall(folder, Path(checkout.root) if checkout else None, purging=purge)
    report(as_json, done, _describe(done))
    if done.failures:
        raise SingularityError("\n".join(done.failures))


def _describe(done: Uninstalled) -> Iterator[str]:
    yield from (f"Took the hooks out of {path}." for path in done.hooks)
    yield from (f"Took the MCP server out of {path}." for path in done.mcp)
    if done.failures:
        yield "Hooks may be left, so the program and what it learned were kept."
        return
    if not done.hooks:
        yield "No agent had memory's hooks."
    yield from (f"Removed {each}." for each in done.removed)
    yield from (f"Remove by hand: {each}." for each in done.left)
    has_home = Path(done.home).exists()
    if done.purged:
        yield "Deleted what memory had learned." + (f" The rest of {done.home} is untouched." if has_home else "")
    elif has_home:
        later = "A new install picks it up." if done.program else "`singularity uninstall --purge` deletes it."
        yield f"What memory has learned stays in {done.home}. {later}"
    if not done.program:
        yield "The program stays: remove the package singularity-memory with what installed it (pip, pipx or uv)."
