"""The editors that get memory over MCP, as we have no hooks for them, and our server in their settings."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from singularity.adapters.agents.agent import user_folder
from singularity.adapters.settings.files import apply, backup_of, read
from singularity.adapters.settings.plans import isolation, naming
from singularity.domain.settings.change import SettingsChange
from singularity.domain.settings.servers import ENTRY, our_server, registering, unregistering


class McpClient(Struct, frozen=True):
    title: str
    folder: Path  # which shows that it is installed
    file: str
    key: str = "mcpServers"
    fields: Mapping[str, str] = {}  # what it wants of a server besides the command

    @property
    def path(self) -> Path:
        return self.folder / self.file


def found_clients(environment: Mapping[str, str]) -> list[McpClient]:
    user = Path(user_folder(environment))
    config = Path(environment.get("XDG_CONFIG_HOME") or user / ".config")
    roaming = Path(environment.get("APPDATA") or user / "AppData/Roaming")
    of_apps = {"darwin": user / "Library/Application Support", "win32": roaming}.get(sys.platform, config)
    zed = {"darwin": user / ".config/zed", "win32": roaming / "Zed"}.get(sys.platform, config / "zed")
    clients = [
        McpClient("VS Code", of_apps / "Code/User", "mcp.json", "servers", {"type": "stdio"}),
        McpClient("Windsurf", user / ".codeium/windsurf", "mcp_config.json"),
        McpClient("Zed", zed, "settings.json", "context_servers"),
        McpClient("Kiro", user / ".kiro", "settings/mcp.json"),
        McpClient("Junie", user / ".junie", "mcp/mcp.json"),
    ]
    return [client for client in clients if os.path.isdir(client.folder)]


def register(client: McpClient, home: Path) -> SettingsChange:
    """Register the server by its interpreter's path, since an editor may not have the shell's PATH."""
    arguments = [isolation(), "-c", ENTRY, "mcp", "--home", os.path.abspath(home)]
    server = {**client.fields, "command": sys.executable, "args": arguments}
    with naming(client.path):
        change = registering(str(client.path), read(client.path), read(backup_of(client.path)), client.key, server)
    apply(change, home)
    return change


def unregister(client: McpClient, home: Path) -> SettingsChange:
    with naming(client.path):
        change = unregistering(str(client.path), read(client.path), read(backup_of(client.path)), client.key)
    apply(change, home)
    return change


def registered_command(client: McpClient) -> str:
    """Return the interpreter that our server in this client names, or "" if it has none."""
    if not (os.access(client.path, os.R_OK) and ENTRY in (text := read(client.path) or "")):
        return ""
    with naming(client.path):
        server = our_server(text, client.key)
    return str(command.value) if server and (command := server.member("command")) else ""
