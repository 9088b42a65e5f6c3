"""The site, built by its own tool and served on loopback."""

import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

TOOLS = Path(__file__).parents[2] / "tools"


def build_site(folder, *options):
    command = [sys.executable, "-P", "-m", "website", "--output", folder, *options]
    return subprocess.run(command, env={"PYTHONPATH": str(TOOLS)}, capture_output=True, text=True)


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def served(folder):
    """Yields the address of a folder. It is below the server's top, as a project's pages often are."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder.parent)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        finally:
            server.shutdown()
