"""A plugin: a file of JavaScript that is all ours, for an agent that has no hooks in its settings."""

import json
from collections.abc import Mapping

from singularity.domain.base.errors import SingularityError
from singularity.domain.settings.change import SettingsChange
from singularity.domain.settings.command import HookCommand, command_of, is_ours

HEADING = (
    "// Written by `singularity hooks install`, which replaces any edit. `singularity hooks uninstall` removes it."
)
SETTINGS = "const settings = "


def plugin_text(code: str, command: HookCommand, hooks: Mapping[str, object]) -> str:
    """Return the plugin: the `settings` that its code reads, and then the code."""
    return f"{HEADING}\n{SETTINGS}{json.dumps({'command': command.words(), 'hooks': hooks}, indent=2)}\n\n{code}"


def command_in(text: str) -> HookCommand | None:
    """Return the command that a plugin runs, or None if it was changed past recognition."""
    try:
        settings, _ = json.JSONDecoder().raw_decode(text.partition(SETTINGS)[2])
        return command_of([str(word) for word in settings["command"]])
    except (ValueError, LookupError, TypeError):
        return None


def installing_plugin(path: str, text: str | None, plugin: str) -> SettingsChange:
    if text is not None and not is_ours(text):
        raise SingularityError(f"{path} is not Singularity's plugin, and is untouched. Rename it, then try again.")
    return SettingsChange(path=path, old=text, new=plugin, backup=None)


def uninstalling_plugin(path: str, text: str | None) -> SettingsChange:
    return SettingsChange(path=path, old=text, new=None if is_ours(text) else text, backup=None)
