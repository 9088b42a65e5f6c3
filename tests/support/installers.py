"""A scratch machine for the installers, and a tiny stand-in for the program, which installs in a moment."""

import hashlib
import json
import re
import shutil
import subprocess
import sys
import threading
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from singularity.domain.settings.command import HookCommand
from support.environment import OUTSIDE

ROOT = Path(__file__).parents[2]
PYTHON = Path(sys._base_executable).resolve()
TOOLS = "chmod cksum curl cut dash dirname find getconf gzip ln mktemp mv nohup readlink rmdir sha256sum tar uname"
NETWORK = ("PIP_", "UV_", "SSL_CERT_", "CURL_CA_", "REQUESTS_CA_", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY")
EXTRAS = {"mcp": "iniconfig", "meaning": "pluggy"}  # small packages in place of the real ones
STAND_IN = """
import json, os, sys
def main():
    answer = input() if "--ask" in sys.argv else None
    print(json.dumps({{"version": {version}, "arguments": sys.argv[1:], "home": os.environ.get("SINGULARITY_HOME"), "answer": answer}}))
"""  # noqa: E501


def tool(name: str) -> str:
    found = shutil.which(name, path=OUTSIDE["PATH"])
    assert found, f"{name} is missing. Run these tests with tools/test-installers."
    return found


class Machine:
    """One user, with the usual small tools, a Python and the network, and a home whose name is awkward."""

    def __init__(self, environment):
        self.user, self.programs = Path(environment["HOME"]), Path(environment["PATH"])
        self.home = self.user / "Zoë's memory"
        self.commands = self.user / ".local/bin"
        network = {name: value for name, value in OUTSIDE.items() if name.upper().startswith(NETWORK)}
        self.environment = network | environment | {"SINGULARITY_HOME": str(self.home), "SHELL": "/bin/bash"}
        for name in TOOLS.split():
            (self.programs / name).symlink_to(tool(name))
        (self.programs / "python3").symlink_to(PYTHON)

    def run(self, *command, status=0, stdin="", **variables):
        """Without a terminal, whatever pytest has."""
        done = subprocess.run(
            command,
            env=self.environment | {name: str(value) for name, value in variables.items()},
            cwd=self.user,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            start_new_session=True,
            timeout=600,
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def hook_line(self, shell="sh"):
        interpreter = str(self.home / "program/venv/bin/python")
        return HookCommand(interpreter=interpreter, agent="claude", home=str(self.home), shell=shell).line()

    def hooked_version(self):
        return answer(self.run("dash", "-c", self.hook_line()))["version"]

    def add_extra(self, extra):
        self.run(self.home / "program/venv/bin/python", "-m", "pip", "install", "--no-cache-dir", EXTRAS[extra])

    def extras(self):
        return [extra for extra, package in EXTRAS.items() if any(self.home.glob(f"program/venv/lib/*/*/{package}"))]

    def files(self):
        paths = (path for path in self.user.rglob("*") if self.programs not in path.parents)
        return {path: path.is_file() and path.read_bytes() for path in paths}


def answer(done):
    """What the stand-in reported."""
    return json.loads(done.stdout.splitlines()[-1])


def stand_in(folder: Path, version: int, code: str = STAND_IN) -> Path:
    wheel, info = folder / f"singularity_memory-{version}-py3-none-any.whl", f"singularity_memory-{version}.dist-info"
    with zipfile.ZipFile(wheel, "w") as archive:
        for module in ("main", "hook"):
            archive.writestr(f"singularity/cli/{module}.py", code.format(version=version))
        for module in ("cli/extras.py", "domain/base/errors.py"):
            archive.write(ROOT / module, f"singularity/{module}")
        metadata = f"Metadata-Version: 2.1\nName: singularity-memory\nVersion: {version}\n"
        for extra, package in EXTRAS.items():
            metadata += f'Provides-Extra: {extra}\nRequires-Dist: {package}>=1; extra == "{extra}"\n'
        archive.writestr(f"{info}/METADATA", metadata)
        archive.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        archive.writestr(f"{info}/RECORD", "")
    return wheel


def clone_of_this_tree(folder: Path) -> Path:
    """With the changes that are not committed yet."""
    for layer in ("domain", "projections", "adapters", "cli", ".claude-plugin"):
        shutil.copytree(ROOT / layer, folder / layer, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "install.sh", "install.ps1"):
        shutil.copy(ROOT / name, folder)
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.com")
    for step in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "All"]):
        subprocess.run(["git", *step], cwd=folder, check=True)
    return folder


def pinned_to(script: Path, archive: bytes, folder: Path) -> Path:
    """A copy of an installer that accepts this archive for uv's release."""
    copy = folder / script.name
    copy.write_text(re.sub(r"\b[0-9a-f]{64}\b", hashlib.sha256(archive).hexdigest(), script.read_text()))
    return copy


@contextmanager
def serving(content):
    """A download server on 127.0.0.1. `content` gives the bytes for a path."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            body = content(self.path)
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            """Keep the tests' output clean."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
