"""OpenCode, with a provider of its user's."""

import json
from contextlib import contextmanager

from support.clients.chat import ChatApi
from support.clients.client import MADE_UP_KEY, Client
from support.clients.script import Create, Edit, Read, Shell, Subagent, Tool

OFF = ("AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD", "SHARE")


class OpenCodeApi(ChatApi):
    def calls(self, step, folder):
        match step:
            case Shell(command):
                return [Tool("bash", {"command": command, "description": "Run it"})]
            case Read(path):
                return [Tool("read", {"filePath": str(folder / path)})]
            case Edit(path, old, new):
                return [Tool("edit", {"filePath": str(folder / path), "oldString": old, "newString": new})]
            case Create(path, text):
                return [Tool("write", {"filePath": str(folder / path), "content": text})]
            case Subagent():
                return [Tool("task", {"description": "Help", "prompt": step.prompt, "subagent_type": "general"})]
        return [step]


class OpenCode(Client):
    """Each turn is a process that continues the session."""

    name = "opencode"
    api = OpenCodeApi()

    @contextmanager
    def _session(self, folder, url, arguments):
        self._pretend_packages_are_installed()
        options = {"baseURL": f"{url}/v1", "apiKey": MADE_UP_KEY}
        provider = {"npm": "@ai-sdk/openai-compatible", "options": options, "models": {"scripted": {}}}
        settings = {"provider": {"local": provider}, "model": "local/scripted", "snapshot": False}
        variables = {f"OPENCODE_DISABLE_{name}": "true" for name in OFF} | {
            "OPENCODE_CONFIG_CONTENT": json.dumps(settings),
            "npm_config_registry": url,
            "npm_config_fetch_retries": "0",
            "PWD": str(folder),
        }
        resume = []

        def say(prompt):
            with self._process(["run", *resume, *arguments], folder, variables) as process:
                process.stdin.write(prompt)
            resume[:] = ["--continue"]

        yield say

    def _pretend_packages_are_installed(self):
        """Before it loads any plugin it installs a package for their authors, which ours does not need."""
        folder = self.home / ".config/opencode"
        (folder / "node_modules").mkdir(parents=True, exist_ok=True)
        locked = {"packages": {"": {"dependencies": {"@opencode-ai/plugin": "*"}}}}
        (folder / "package-lock.json").write_text(json.dumps(locked))
