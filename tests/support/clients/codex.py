"""Codex, and the Responses API."""

import json
import re
import shlex
from contextlib import contextmanager
from pathlib import Path

from support.clients.client import MADE_UP_KEY, Client, text_of
from support.clients.script import Create, Edit, Read, Shell, Subagent, Tool
from support.clients.server import INPUT_TOKENS, OUTPUT_TOKENS

# Given on the command line, so that a test finds config.toml as it left it.
SETTINGS = {
    "model": "gpt-5.5",
    "model_provider": "scripted",
    "model_providers.scripted.name": "scripted",
    "model_providers.scripted.env_key": "SCRIPTED_KEY",
    "model_providers.scripted.wire_api": "responses",
    "model_providers.scripted.request_max_retries": 0,
    "model_providers.scripted.stream_max_retries": 0,
    "sandbox_mode": "danger-full-access",  # the script is ours, and it commits
    "approval_policy": "never",
    "allow_login_shell": False,  # a login shell would bring in the machine's PATH
    "analytics.enabled": False,
    "check_for_update_on_startup": False,
    "features.plugins": False,
    "features.enable_request_compression": False,
}
OPTIONS = ("--skip-git-repo-check", "--dangerously-bypass-hook-trust")
WAIT = Tool("multi_agent_v1.wait_agent", {})  # for the latest subagent, whose id only the request can tell


class ResponsesApi:
    def calls(self, step, folder):
        match step:
            case Shell(command):
                return [Tool("exec_command", {"cmd": command})]
            case Read(path):
                return [Tool("exec_command", {"cmd": f"cat {shlex.quote(path)}"})]
            case Edit(path, old, new):
                return [_patch(f"*** Update File: {path}", "@@", *_marked("-", old), *_marked("+", new))]
            case Create(path, text):
                return [_patch(f"*** Add File: {path}", *_marked("+", text))]
            case Subagent():
                return [Tool("multi_agent_v1.spawn_agent", {"message": step.prompt}), WAIT]
        return [step]

    def offers_tools(self, request):
        return True

    def prompts(self, request):
        return [text_of(item) for item in request["input"] if item.get("role") == "user"]

    def events(self, answer, identity, request):
        if isinstance(answer, str):
            item = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": answer}]}
        elif answer.name == "apply_patch":
            item = {"type": "custom_tool_call", "name": answer.name, "call_id": f"call_{identity}", **answer.arguments}
        else:
            arguments = answer.arguments
            if answer is WAIT:
                arguments = {"targets": re.findall(r'"agent_id":"(.+?)"', text_of(request["input"]))[-1:]}
            namespace, _, name = answer.name.rpartition(".")
            item = {"type": "function_call", "name": name, "namespace": namespace or None}
            item |= {"call_id": f"call_{identity}", "arguments": json.dumps(arguments)}
        total = INPUT_TOKENS + OUTPUT_TOKENS
        usage = {"input_tokens": INPUT_TOKENS, "output_tokens": OUTPUT_TOKENS, "total_tokens": total}
        yield {"type": "response.created", "response": {"id": f"resp_{identity}"}}
        yield {"type": "response.output_item.done", "item": {"id": f"item_{identity}", **item}}
        yield {"type": "response.completed", "response": {"id": f"resp_{identity}", "usage": usage}}


def _patch(*lines):
    return Tool("apply_patch", {"input": "\n".join(["*** Begin Patch", *lines, "*** End Patch"])})


def _marked(mark, text):
    return [mark + line for line in text.splitlines()]


class Codex(Client):
    """Each turn is a process that resumes the session, so SessionStart and SessionEnd fire for each."""

    name = "codex"
    api = ResponsesApi()

    @contextmanager
    def _session(self, folder, url, arguments):
        Path(self.environment.get("CODEX_HOME", self.home / ".codex")).mkdir(exist_ok=True)
        settings = {**SETTINGS, "model_providers.scripted.base_url": f"{url}/v1"}
        options = [*OPTIONS, *(f"--config={key}={json.dumps(value)}" for key, value in settings.items()), *arguments]
        resume = []

        def say(prompt):
            with self._process(["exec", *options, *resume, "-"], folder, {"SCRIPTED_KEY": MADE_UP_KEY}) as process:
                process.stdin.write(prompt)
            resume[:] = ["resume", "--last"]

        yield say
