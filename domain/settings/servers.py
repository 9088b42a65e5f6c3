"""Puts our MCP server into a client's settings, and takes it out.

Every client has the same shape, under a key of its own: {KEY: {"singularity": {"command": ..., "args": [...]}}}.
"""

from collections.abc import Mapping

from singularity.domain.settings import edits
from singularity.domain.settings.change import SettingsChange
from singularity.domain.settings.document import Node, Unreadable, parse

NAME = "singularity"
ENTRY = "from singularity.cli.main import main; main()"  # for -c. It also marks a server as ours


def our_server(text: str, key: str) -> Node | None:
    """Return the server that setup registered. One that the user wrote under the same name is theirs."""
    server = _server(parse(text), key)
    arguments = server.member("args") if server else None
    return server if arguments and any(each.value == ENTRY for each in arguments.children) else None


def registering(
    path: str, text: str | None, backup: str | None, key: str, server: Mapping[str, object]
) -> SettingsChange:
    """Plan to add the server, or to renew its command. Whatever the user has added to it stays."""
    new = text or ""
    if ours := our_server(new, key):
        assert isinstance(ours.value, dict)
        renewed = ours.value | dict(server)
        new = new if renewed == ours.value else _with(_without(new, key, parse(new)), key, renewed)
    elif not _server(parse(new), key):
        new, backup = _with(new, key, server), text
    return SettingsChange(path=path, old=text, new=new, backup=backup)


def unregistering(path: str, text: str | None, backup: str | None, key: str) -> SettingsChange:
    """Plan to take the server out. If the user has changed nothing else, the backup comes back byte for byte."""
    if not (text and ENTRY in text and (ours := our_server(text, key))):
        return SettingsChange(path=path, old=text, new=text, backup=None if text else backup)
    try:
        before = parse(backup or "")
        is_untouched = _with(backup or "", key, ours.value) == text
    except Unreadable:  # a damaged backup must not stand in the way
        before, is_untouched = None, False
    return SettingsChange(path=path, old=text, new=backup if is_untouched else _without(text, key, before), backup=None)


def _server(root: Node | None, key: str) -> Node | None:
    servers = root.member(key) if root else None
    return servers.member(NAME) if servers else None


def _with(text: str, key: str, server: object) -> str:
    if (root := parse(text)) is None:
        return _with(edits.start_object(text), key, server)
    if not isinstance(root.value, dict):
        raise Unreadable(text, root.start, "the settings are not an object")
    if (servers := root.member(key)) is None:
        return edits.append(text, root, {NAME: server}, key)
    if not isinstance(servers.value, dict):
        raise Unreadable(text, servers.start, f'"{key}" is not an object')
    return edits.append(text, servers, server, NAME)


def _without(text: str, key: str, before: Node | None) -> str:
    """Take the server out, and its list too if that holds nothing else and was not there `before`."""
    root = parse(text)
    if not (root and (servers := root.member(key)) and (server := servers.member(NAME))):
        return text
    if (before and before.member(key)) or not edits.holds_only(text, servers, server):
        return edits.remove(text, servers, server)
    return edits.remove(text, root, servers)
