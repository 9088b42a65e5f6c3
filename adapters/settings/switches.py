"""Reading the files in which a user, a repository or an administrator can switch an agent's hooks off."""

import os
import sys
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path

from singularity.adapters.settings.files import read
from singularity.adapters.settings.plans import SettingsFile, settings_files
from singularity.domain.base.errors import SingularityError
from singularity.domain.settings.document import BOM, parse
from singularity.domain.settings.hooks import FoundHandler
from singularity.domain.settings.switches import (
    Layer,
    Switch,
    claude_switch,
    codex_switch,
    copilot_switch,
    gemini_switch,
)

SYSTEM_ROOT_VARIABLE = "SINGULARITY_SYSTEM_ROOT"  # stands for `/` or `C:\` in the folders below
MANAGED_FOLDERS = {
    "linux": {"claude": "etc/claude-code", "codex": "etc/codex", "gemini": "etc/gemini-cli"},
    "darwin": {
        "claude": "Library/Application Support/ClaudeCode",
        "codex": "etc/codex",
        "gemini": "Library/Application Support/GeminiCli",
    },
    "win32": {
        "claude": "Program Files/ClaudeCode",
        "codex": "ProgramData/OpenAI/Codex",
        "gemini": "ProgramData/gemini-cli",
    },
}


def switch_against(
    file: SettingsFile, ours: Sequence[FoundHandler], environment: Mapping[str, str], repository: Path | None
) -> Switch | None:
    """Return the setting that keeps our hooks in this file from running in the repository, if there is one."""
    own = [each.path for each in settings_files(file.agent, environment, repository)]
    match file.agent.name:
        case "claude":
            return claude_switch(_claude_layers(own, environment))
        case "codex":
            user = _layer(own[0].with_name("config.toml"))
            return codex_switch(_codex_layers(user, environment, repository), user, str(file.path), ours)
        case "gemini":
            return gemini_switch(_gemini_layers(own, environment), ours)
        case "copilot":  # its help names the user's settings too, but there the switch has no effect
            paths = [repository / f".github/copilot/settings{end}.json" for end in ("", ".local") if repository]
            return copilot_switch(list(map(_layer, paths)), _layer(file.path))
    return None


def _claude_layers(own: Sequence[Path], environment: Mapping[str, str]) -> list[Layer]:
    folder = Path(environment.get("CLAUDE_CODE_MANAGED_SETTINGS_PATH") or _managed_folder("claude", environment))
    from_server = own[0].with_name("remote-settings.json")
    managed = [folder / "managed-settings.json", *sorted(folder.glob("managed-settings.d/[!.]*.json")), from_server]
    return [*map(_layer, own), *(_layer(path, is_managed=True) for path in managed)]


def _codex_layers(user: Layer, environment: Mapping[str, str], repository: Path | None) -> list[Layer]:
    folder = _managed_folder("codex", environment)
    layers = [_layer(folder / "config.toml"), user]  # the system's file only gives defaults
    if repository and user.value("projects", str(repository), "trust_level") == "trusted":
        layers.append(_layer(repository / ".codex/config.toml"))
    return layers + [_layer(folder / name, is_managed=True) for name in ("managed_config.toml", "requirements.toml")]


def _gemini_layers(own: Sequence[Path], environment: Mapping[str, str]) -> list[Layer]:
    usual = _managed_folder("gemini", environment) / "settings.json"
    system = Path(environment.get("GEMINI_CLI_SYSTEM_SETTINGS_PATH") or usual)
    defaults = Path(environment.get("GEMINI_CLI_SYSTEM_DEFAULTS_PATH") or system.parent / "system-defaults.json")
    return [*map(_layer, (defaults, *own)), _layer(system, is_managed=True)]


def _managed_folder(agent: str, environment: Mapping[str, str]) -> Path:
    root = environment.get(SYSTEM_ROOT_VARIABLE) or ("C:/" if sys.platform == "win32" else os.sep)
    return Path(root, MANAGED_FOLDERS.get(sys.platform, MANAGED_FOLDERS["linux"])[agent])


def _layer(path: Path, *, is_managed: bool = False) -> Layer:
    """Return a file's settings. A missing or unreadable file has none, which is how the agent sees it too."""
    settings: object = None
    try:
        text = read(path) or ""
        if path.suffix == ".toml":
            settings = tomllib.loads(text.removeprefix(BOM))
        elif root := parse(text):
            settings = root.value
    except (SingularityError, tomllib.TOMLDecodeError):
        pass
    return Layer(str(path), settings if isinstance(settings, dict) else {}, is_managed)
