"""Setup's step for editors without hooks: the extra is installed, and then the MCP server is registered."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from singularity.adapters.settings.mcp_clients import McpClient, found_clients, register, unregister
from singularity.cli import extras
from singularity.cli.output import tell
from singularity.domain.base.errors import SingularityError

EXTRA = "mcp"


class ServerChange(Struct, frozen=True):
    title: str
    path: str
    wanted: bool
    action: str  # as `SettingsChange.action`, or "failed"
    problem: str = ""


def change_servers(wanted: bool, home: Path) -> list[ServerChange]:
    """Register the server with every editor that is found, or take it out. Without the extra, none is touched."""
    clients = found_clients(os.environ)
    if wanted and clients and not extras.has(EXTRA):
        tell(f"Installing the extra `{EXTRA}` ...")
        try:
            extras.install(EXTRA)
        except SingularityError as error:
            return [ServerChange(client.title, str(client.path), wanted, "failed", str(error)) for client in clients]
    return [_change(client, wanted, home) for client in clients]


def server_lines(changes: Sequence[ServerChange]) -> Iterator[str]:
    for change in changes:
        is_unchanged = change.action == "unchanged"
        if change.problem:
            yield f"{change.title}: skipped."
            yield from (f"  {line}" for line in change.problem.splitlines())
        elif change.wanted:
            yield f"{change.title}: the MCP server is {'already' if is_unchanged else 'now'} in {change.path}."
        elif not is_unchanged:
            yield f"{change.title}: took the MCP server out of {change.path}."


def _change(client: McpClient, wanted: bool, home: Path) -> ServerChange:
    try:
        action, problem = (register if wanted else unregister)(client, home).action, ""
    except SingularityError as error:
        action, problem = "failed", str(error)
    return ServerChange(client.title, str(client.path), wanted, action, problem)
