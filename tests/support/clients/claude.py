"""Claude Code, and the Messages API."""

import json
import shutil
from contextlib import contextmanager

from support.clients.client import MADE_UP_KEY, Client, text_of
from support.clients.script import Create, Edit, Read, Shell, Subagent, Tool
from support.clients.server import INPUT_TOKENS, OUTPUT_TOKENS

STREAMING = ("--print", "--verbose", "--input-format", "stream-json", "--output-format", "stream-json")
ALLOWED = ("--allowedTools", "Bash,Edit,Read,Write,Agent")


class MessagesApi:
    def calls(self, step, folder):
        match step:
            case Shell(command):
                return [Tool("Bash", {"command": command})]
            case Read(path):
                return [Tool("Read", {"file_path": str(folder / path)})]
            case Edit(path, old, new):
                return [Tool("Edit", {"file_path": str(folder / path), "old_string": old, "new_string": new})]
            case Create(path, text):
                return [Tool("Write", {"file_path": str(folder / path), "content": text})]
            case Subagent():
                return [Tool("Agent", {"description": "Help", "prompt": step.prompt, "run_in_background": False})]
        return [step]

    def offers_tools(self, request):
        return bool(request.get("tools"))

    def prompts(self, request):
        return [text_of(request["messages"][0])]

    def events(self, answer, identity, request):
        if isinstance(answer, Tool):
            block = {"type": "tool_use", "id": f"toolu_{identity}", "name": answer.name, "input": {}}
            delta, stop = {"type": "input_json_delta", "partial_json": json.dumps(answer.arguments)}, "tool_use"
        else:
            block = {"type": "text", "text": ""}
            delta, stop = {"type": "text_delta", "text": answer}, "end_turn"
        message = {"id": f"msg_{identity}", "type": "message", "role": "assistant", "model": request["model"]}
        usage = {"input_tokens": INPUT_TOKENS, "output_tokens": 1}
        yield {"type": "message_start", "message": {**message, "content": [], "usage": usage}}
        yield {"type": "content_block_start", "index": 0, "content_block": block}
        yield {"type": "content_block_delta", "index": 0, "delta": delta}
        yield {"type": "content_block_stop", "index": 0}
        yield {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": {"output_tokens": OUTPUT_TOKENS}}
        yield {"type": "message_stop"}


class Claude(Client):
    """All turns go to one process, as in a terminal."""

    name = "claude"
    api = MessagesApi()

    @contextmanager
    def _session(self, folder, url, arguments):
        variables = {
            "ANTHROPIC_API_KEY": MADE_UP_KEY,
            "ANTHROPIC_BASE_URL": url,
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "CLAUDE_CODE_MAX_RETRIES": "0",
            "DISABLE_AUTOUPDATER": "1",
            "DISABLE_TELEMETRY": "1",
            "SHELL": shutil.which("bash", path=self.environment["PATH"]),
        }
        with self._process([*STREAMING, *ALLOWED, *arguments], folder, variables) as process:

            def say(prompt):
                print(json.dumps({"type": "user", "message": {"role": "user", "content": prompt}}), file=process.stdin)
                process.stdin.flush()
                result = next((row for row in map(json.loads, process.stdout) if row["type"] == "result"), None)
                assert result and not result["is_error"], f"claude ended the turn with {result}"

            yield say
