"""The Chat Completions API, which Copilot CLI and OpenCode both speak."""

import json

from support.clients.client import text_of
from support.clients.script import Tool
from support.clients.server import INPUT_TOKENS, OUTPUT_TOKENS


class ChatApi:
    def offers_tools(self, request):
        return bool(request.get("tools"))

    def prompts(self, request):
        return [text_of(message) for message in request["messages"] if message["role"] == "user"]

    def events(self, answer, identity, request):
        if isinstance(answer, Tool):
            function = {"name": answer.name, "arguments": json.dumps(answer.arguments)}
            call = {"index": 0, "id": f"call_{identity}", "type": "function", "function": function}
            delta, reason = {"tool_calls": [call]}, "tool_calls"
        else:
            delta, reason = {"content": answer}, "stop"
        chunk = {"id": f"chat_{identity}", "object": "chat.completion.chunk", "created": 1, "model": request["model"]}
        total = INPUT_TOKENS + OUTPUT_TOKENS
        usage = {"prompt_tokens": INPUT_TOKENS, "completion_tokens": OUTPUT_TOKENS, "total_tokens": total}
        yield chunk | {"choices": [{"index": 0, "delta": {"role": "assistant", **delta}, "finish_reason": None}]}
        yield chunk | {"choices": [{"index": 0, "delta": {}, "finish_reason": reason}], "usage": usage}
