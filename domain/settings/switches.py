"""The agents' own settings that stop installed hooks from running.

Each function takes an agent's settings files, weakest first, and returns the setting that decides against our hooks.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from singularity.domain.settings.hooks import FoundHandler


class Layer(NamedTuple):
    path: str
    settings: Mapping[str, object]
    is_managed: bool = False  # by an administrator, so that the user cannot change it

    def value(self, *keys: str) -> object:
        """Return the value under these nested keys, or None."""
        found: object = self.settings
        for key in keys:
            found = found.get(key) if isinstance(found, Mapping) else None
        return found


class Switch(NamedTuple):
    layer: Layer
    what: str  # as in "`hooks` is false"
    stops_all: bool = True

    @property
    def problem(self) -> str:
        effect = "no hook runs" if self.stops_all else "not every hook runs"
        remedy = "Ask your administrator to change it." if self.layer.is_managed else "Remove it."
        return f"{self.what} in {self.layer.path}, so {effect}. {remedy}"


def claude_switch(layers: Sequence[Layer]) -> Switch | None:
    managed = [layer for layer in layers if layer.is_managed]
    for layer in managed:
        locked = layer.value("strictPluginOnlyCustomization")
        if locked is True or (isinstance(locked, list) and "hooks" in locked):
            return Switch(layer, "`strictPluginOnlyCustomization` covers hooks")
    return _set_to(True, managed, "allowManagedHooksOnly") or _set_to(True, layers, "disableAllHooks")


def codex_switch(layers: Sequence[Layer], user: Layer, hooks_file: str, ours: Iterable[FoundHandler]) -> Switch | None:
    """Return the setting that stops our hooks in Codex, if any.

    `/hooks` switches single hooks off, and notes them in the `user` layer by their positions in `hooks_file`.
    """
    managed = [layer for layer in layers if layer.is_managed]
    switch = _set_to(True, managed, "allow_managed_hooks_only")
    if switch := switch or _set_to(False, layers, "features.hooks", "features.codex_hooks"):
        return switch
    for found in ours:
        event = re.sub("(?<=.)(?=[A-Z])", "_", found.event.key).lower()
        group, handler = found.event.children.index(found.group), found.handlers.children.index(found.handler)
        if user.value("hooks", "state", f"{hooks_file}:{event}:{group}:{handler}", "enabled") is False:
            return Switch(user, f"`enabled` is false for the {found.event.key} hook", stops_all=False)
    return None


def gemini_switch(layers: Sequence[Layer], ours: Iterable[FoundHandler]) -> Switch | None:
    """Return the setting that stops our hooks in Gemini CLI, if any.

    `/hooks disable` lists a hook by its command, and the lists of all layers add up.
    """
    commands = [found.command for found in ours]
    for layer in layers:
        listed = layer.value("hooksConfig", "disabled")
        if stopped := [command for command in commands if isinstance(listed, list) and command in listed]:
            return Switch(layer, "`hooksConfig.disabled` lists the command", stops_all=stopped == commands)
    return _set_to(False, layers, "hooksConfig.enabled")


def copilot_switch(layers: Sequence[Layer], own_file: Layer) -> Switch | None:
    """Return the setting that stops our hooks in Copilot CLI, if any. In a hooks file it holds for that file."""
    return _set_to(True, [own_file], "disableAllHooks") or _set_to(True, layers, "disableAllHooks")


def _set_to(off: bool, layers: Sequence[Layer], *names: str) -> Switch | None:
    """Return the strongest layer's setting if that is `off`. Of several names for it, the first counts."""
    for name in names:
        for layer in reversed(layers):
            if isinstance(value := layer.value(*name.split(".")), bool):
                return Switch(layer, f"`{name}` is {str(off).lower()}") if value is off else None
    return None
