"""A model that follows a script, served on 127.0.0.1."""

import itertools
import json
import threading
import uuid
from collections import deque
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Protocol

from support.clients.script import Step, Subagent, Tool, Turn

INPUT_TOKENS, OUTPUT_TOKENS = 100, 7  # what every message claims to have used
ENDPOINTS = ("/messages", "/responses", "/chat/completions", ":streamGenerateContent")
UNSCRIPTED = "Nothing more to add."  # the answer to a client's own requests, such as for a title or a summary


class Api(Protocol):
    """One vendor's wire format, and its client's tools."""

    def calls(self, step: Step, folder: Path) -> list[Tool]:
        """The tool calls that make up a step."""

    def offers_tools(self, request: dict) -> bool:
        """Whether this request is a turn of the conversation, and not one of the client's own."""

    def prompts(self, request: dict) -> list[str]:
        """The text that the request holds as the user's."""

    def events(self, answer: Tool | str, identity: str, request: dict) -> Iterator[dict]:
        """The server-sent events of one message."""


class ScriptedModel:
    def __init__(self, api: Api, folder: Path):
        self.requests: list[dict] = []
        self._api, self._folder = api, folder
        self._scripts: dict[str, deque[Tool | str]] = {}  # by a subagent's task; "" is the main agent's
        self._identities = (f"{uuid.uuid4().hex[:12]}{number:04}" for number in itertools.count())
        self._lock = threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.model = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def play(self, turn: Turn) -> None:
        calls = [call for step in turn.steps for call in self._api.calls(step, self._folder)]
        self._scripts[turn.prompt if isinstance(turn, Subagent) else ""] = deque([*calls, turn.says])
        for step in turn.steps:
            if isinstance(step, Subagent):
                self.play(step)

    def unplayed(self) -> list[Tool]:
        return [answer for script in self._scripts.values() for answer in script if isinstance(answer, Tool)]

    def answer(self, request: dict) -> list[dict]:
        with self._lock:
            self.requests.append(request)
            prompts = "\n".join(self._api.prompts(request))
            script = self._scripts[next((task for task in self._scripts if task and task in prompts), "")]
            answer = script.popleft() if script and self._api.offers_tools(request) else UNSCRIPTED
            return list(self._api.events(answer, next(self._identities), request))


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(404)

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if not self.path.partition("?")[0].endswith(ENDPOINTS):
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for event in self.server.model.answer(json.loads(body)):
            name = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(f"{name}data: {json.dumps(event)}\n\n".encode())

    def log_message(self, *_):
        """Keep the tests' output clean."""
