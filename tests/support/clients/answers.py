"""The Messages API for a question with a schema, and for the ways in which it goes wrong."""

import json
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from support.clients.claude import MessagesApi
from support.clients.script import Tool

SILENCE = object()  # the request is never answered


@dataclass(frozen=True)
class Refusal:
    status: int
    kind: str


class AnsweringServer(ThreadingHTTPServer):
    """Each step is an answer, a text, a `Refusal` or SILENCE. The last one is repeated."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.steps, self.requests = [], []
        self.hung_up = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request, server = json.loads(self.rfile.read(int(self.headers["Content-Length"]))), self.server
        if not self.path.partition("?")[0].endswith("/messages"):
            self.send_error(404)
            return
        server.requests.append(request)
        step = server.steps[min(len(server.requests), len(server.steps)) - 1]
        if step is SILENCE:
            self.rfile.read()  # which ends when the client does
            server.hung_up.set()
        elif isinstance(step, Refusal):
            error = {"type": "error", "error": {"type": step.kind, "message": step.kind}}
            self._send(step.status, "application/json", json.dumps(error))
        else:
            answer = step if isinstance(step, str) else Tool("StructuredOutput", step)
            events = MessagesApi().events(answer, f"{len(server.requests):04}", request)
            self._send(
                200, "text/event-stream", "".join(f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in events)
            )

    def _send(self, status, kind, body):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        """Keep the tests' output clean."""
