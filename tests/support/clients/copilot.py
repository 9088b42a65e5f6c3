"""GitHub Copilot CLI, offline and with a provider of its user's."""

from contextlib import contextmanager

from support.clients.chat import ChatApi
from support.clients.client import MADE_UP_KEY, UNPACKED, Client
from support.clients.script import Create, Edit, Read, Shell, Subagent, Tool


class CopilotApi(ChatApi):
    def calls(self, step, folder):
        match step:
            case Shell(command):
                return [Tool("bash", {"command": command, "description": "Run it"})]
            case Read(path):
                return [Tool("view", {"path": str(folder / path)})]
            case Edit(path, old, new):
                return [Tool("edit", {"path": str(folder / path), "old_str": old, "new_str": new})]
            case Create(path, text):
                return [Tool("create", {"path": str(folder / path), "file_text": text})]
            case Subagent():
                task = {"name": "helper", "description": "Help", "agent_type": "general-purpose", "mode": "sync"}
                return [Tool("task", task | {"prompt": step.prompt})]
        return [step]


class Copilot(Client):
    """Each turn is a process that resumes the session, so its start and end fire for each."""

    name = "copilot"
    api = CopilotApi()

    @contextmanager
    def _session(self, folder, url, arguments):
        variables = {
            "COPILOT_OFFLINE": "true",
            "COPILOT_AUTO_UPDATE": "false",
            "COPILOT_ALLOW_ALL": "true",
            "COPILOT_PROVIDER_BASE_URL": f"{url}/v1",
            "COPILOT_PROVIDER_API_KEY": MADE_UP_KEY,
            "COPILOT_MODEL": "scripted",
            "COPILOT_CACHE_HOME": str(UNPACKED),
        }
        resume = []

        def say(prompt):
            with self._process(["--allow-all-tools", *resume, *arguments, f"--prompt={prompt}"], folder, variables):
                resume[:] = ["--continue"]

        yield say
