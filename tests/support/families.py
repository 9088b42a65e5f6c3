"""Made-up trees with families: a Python package of channels, a Go module of drivers, and a TypeScript player."""

from collections.abc import Iterable, Mapping, Sequence

from singularity.domain.families.survey import survey
from singularity.domain.leads.lexicon_writer import TreeFile
from singularity.domain.memory.survey import SeenFamily
from singularity.domain.memory.workflow import Workflow
from singularity.domain.workflows.induction import induce

CHANNELS = {
    "discord": "posts an embed to a guild",
    "gotify": "pushes to a self-hosted server",
    "matrix": "sends an event to a federated room",
    "pager duty": "opens an incident for the engineer on call",
    "slack": "posts blocks to a workspace",
    "telegram": "sends markdown through a bot",
    "twilio": "texts a phone by SMS",
    "zulip": "writes to a stream under a topic",
}
REGISTRY = "alerts/channels/__init__.py"
MANUAL = "docs/channels.md"
DRIVERS = ("duckdb", "mongo", "mysql", "oracle", "redis", "sqlite")
PLAYER_OPTIONS = ("autoPlay", "loopTrack", "startMuted", "showCaptions", "bufferSeconds", "playbackRate", "posterUrl")


def channel_file(name: str, purpose: str = "delivers it") -> str:
    return (
        f'"""The {name} channel, which {purpose}."""\n\n'
        "from alerts.delivery import Channel, post_webhook\n\n\n"
        f"class {_pascal(name)}Channel(Channel):\n"
        "    def deliver(self, notification):\n"
        "        return post_webhook(self.endpoint, notification.payload)\n"
    )


def channel_tree(channels: Mapping[str, str] = CHANNELS) -> dict[str, str]:
    """Each channel has a module, an import, an entry in the registry and a section of the manual, all sorted."""
    names = sorted(channels)
    imports = "".join(f"from alerts.channels.{_snake(name)} import {_pascal(name)}Channel\n" for name in names)
    entries = "".join(f'    "{name.replace(" ", "-")}": {_pascal(name)}Channel,\n' for name in names)
    sections = "".join(f"\n## {name.title()}\n\nThis channel {channels[name]}.\n" for name in names)
    return {f"alerts/channels/{_snake(name)}.py": channel_file(name, channels[name]) for name in names} | {
        REGISTRY: f"{imports}\nCHANNELS = {{\n{entries}}}\n",
        MANUAL: f"# Channels\n{sections}",
        "alerts/delivery.py": "class Channel:\n    retries = 3\n\n\ndef post_webhook(url, body):\n    return True\n",
        "alerts/schedule.py": "def is_due(rule, now):\n    return now >= rule.next_run\n",
        "README.md": "# Alerts\n\nTells people when a rule fires.\n",
    }


def driver_tree(names: Sequence[str] = DRIVERS) -> dict[str, str]:
    """Each driver has a folder with three files, and an import."""
    files = {"cmd/main.go": "package main\n\nimport (\n" + _lines('\t_ "example.invalid/db/drivers/{}"', names) + ")\n"}
    for name in names:
        files[f"drivers/{name}/{name}.go"] = f'package {name}\n\nfunc init() {{\n\tregistry.Add("{name}", open)\n}}\n'
        files[f"drivers/{name}/{name}_test.go"] = f"package {name}\n\nfunc TestOpen(t *testing.T) {{}}\n"
        files[f"drivers/{name}/wire.go"] = f"package {name}\n\nvar port = 1\n"
    return files


def player_tree(options: Sequence[str] = PLAYER_OPTIONS) -> dict[str, str]:
    """Each option is a field of a type, has a default, and is passed on."""
    return {
        "src/types.ts": "export interface PlayerOptions {\n" + _lines("  {}?: Value;", options) + "}\n",
        "src/defaults.ts": "export const DEFAULTS = {\n" + _lines("  {}: null,", options) + "};\n",
        "src/player.ts": "export function start(given) {\n  const {\n"
        + _lines("    {},", options)
        + "  } = given;\n}\n",
    }


def families_in(files: Mapping[str, str]) -> Sequence[SeenFamily]:
    tree = [TreeFile(path, path, len(text)) for path, text in files.items()]
    return survey(tree, lambda asked: (files[file.path] for file in asked)).families


def workflows_in(files: Mapping[str, str]) -> list[Workflow]:
    """The workflows that the tree shows without any history."""
    return induce([], "subject", (), families_in(files))


def _lines(form: str, names: Iterable[str]) -> str:
    return "".join(form.format(name) + "\n" for name in names)


def _snake(name: str) -> str:
    return name.replace(" ", "_")


def _pascal(name: str) -> str:
    return name.title().replace(" ", "")
