"""Gemini CLI, and the Gemini API."""

import json
from contextlib import contextmanager
from pathlib import Path

from support.clients.client import MADE_UP_KEY, Client
from support.clients.script import Create, Edit, Read, Shell, Subagent, Tool
from support.clients.server import INPUT_TOKENS, OUTPUT_TOKENS

# Added to the user's settings, beside whatever a test installed there.
SETTINGS = {
    "security": {"auth": {"selectedType": "gemini-api-key"}},
    "privacy": {"usageStatisticsEnabled": False},
    "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
    "tools": {"useRipgrep": False},
}
OPTIONS = ("--approval-mode", "yolo", "--model", "gemini-2.5-flash")  # a named model needs no routing request


class GeminiApi:
    def calls(self, step, folder):
        match step:
            case Shell(command):
                return [Tool("run_shell_command", {"command": command})]
            case Read(path):
                return [Tool("read_file", {"file_path": path})]
            case Edit(path, old, new):
                arguments = {"file_path": path, "old_string": old, "new_string": new, "instruction": "Replace it."}
                return [Tool("replace", arguments)]
            case Create(path, text):
                return [Tool("write_file", {"file_path": path, "content": text})]
            case Subagent():
                return [Tool("invoke_agent", {"agent_name": "generalist", "prompt": step.prompt})]
        return [step]

    def offers_tools(self, request):
        return bool(_tools(request))

    def prompts(self, request):
        turns = [turn for turn in request["contents"] if turn["role"] == "user"]
        return [part.get("text", "") for turn in turns for part in turn["parts"]]

    def events(self, answer, identity, request):
        if isinstance(answer, str) and "complete_task" in _tools(request):  # how a subagent must end
            answer = Tool("complete_task", {"result": {"response": answer}})
        call = isinstance(answer, Tool)
        part = {"functionCall": {"name": answer.name, "args": answer.arguments}} if call else {"text": answer}
        total = INPUT_TOKENS + OUTPUT_TOKENS
        usage = {"promptTokenCount": INPUT_TOKENS, "candidatesTokenCount": OUTPUT_TOKENS, "totalTokenCount": total}
        candidate = {"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}
        yield {"responseId": identity, "candidates": [candidate], "usageMetadata": usage}


def _tools(request):
    return [tool["name"] for group in request.get("tools", []) for tool in group.get("functionDeclarations", [])]


class Gemini(Client):
    """Each turn is a process that resumes the session, so SessionStart and SessionEnd fire for each."""

    name = "gemini"
    api = GeminiApi()

    @contextmanager
    def _session(self, folder, url, arguments):
        settings = Path(self.environment.get("GEMINI_CLI_HOME", self.home), ".gemini/settings.json")
        settings.parent.mkdir(parents=True, exist_ok=True)
        installed = json.loads(settings.read_text()) if settings.exists() else {}
        settings.write_text(json.dumps(installed | SETTINGS, indent=2))
        variables = {
            "GEMINI_API_KEY": MADE_UP_KEY,
            "GOOGLE_GEMINI_BASE_URL": url,
            "GEMINI_CLI_TRUST_WORKSPACE": "true",
            "GEMINI_CLI_NO_RELAUNCH": "true",  # it would start twice, to ask node for more memory
        }
        resume = []

        def say(prompt):
            with self._process([*OPTIONS, *resume, *arguments, f"--prompt={prompt}"], folder, variables):
                resume[:] = ["--resume", "latest"]

        yield say
