"""Small git repositories for tests, made with the git command."""

import os
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

Files = Mapping[str, str | bytes | None]  # None deletes

AUTHOR = "developer <developer@example.invalid>"
START = 1_735_732_800  # 2025-01-01 12:00 UTC
HOUR = 3600
EXPORTERS = ("json", "tsv", "html", "orc")
WITH_OPTIONS = ("tsv", "orc")


class Repository:
    """Each commit is an hour later than the last, beginning at `now`, so its id is the same in every run."""

    def __init__(self, root: Path, now: float = START) -> None:
        self.root, self.now = root, now

    @classmethod
    def create(cls, root: Path, *options: str, now: float = START) -> "Repository":
        """`options` go to `git init`."""
        root.mkdir(parents=True, exist_ok=True)
        repository = cls(root.resolve(), now)
        repository.git("init", "--quiet", "--template=", "--initial-branch=main", *options)
        return repository

    @classmethod
    def recent(cls, root: Path) -> "Repository":
        """One whose commits are of the last few days, for tests that use the real clock."""
        return cls.create(root, now=time.time() - 100 * HOUR)

    def git(self, *arguments: str, author: str = AUTHOR) -> str:
        name, _, address = author.rstrip(">").partition(" <")
        identity = {"NAME": name, "EMAIL": address, "DATE": f"{self.now:.0f} +0000"}
        environment = {f"GIT_{role}_{key}": v for role in ("AUTHOR", "COMMITTER") for key, v in identity.items()}
        environment |= {name: os.environ[name] for name in ("PATH", "HOME")} | {"GIT_CONFIG_NOSYSTEM": "1"}
        command = ["git", "-c", "gc.auto=0", "-c", "maintenance.auto=false", *arguments]
        done = subprocess.run(command, cwd=self.root, env=environment, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, f"git {' '.join(arguments)}: {done.stderr or done.stdout}"
        return done.stdout.strip()

    @property
    def head(self) -> str:
        with suppress(OSError):  # a branch's own file, where there is one, spares a process
            branch = self.read(".git/HEAD").removeprefix("ref: ").strip()
            return self.read(f".git/{branch}").strip()
        return self.git("rev-parse", "HEAD")

    def read(self, path: str) -> str:
        return (self.root / path).read_text(encoding="utf-8")

    def line(self, path: str, number: int) -> str:
        """Counted from 1, as in a hand-over."""
        return self.read(path).split("\n")[number - 1]

    def write(self, files: Files) -> None:
        for path, content in files.items():
            file = self.root / path
            if content is None:
                file.unlink()
            else:
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(content.encode() if isinstance(content, str) else content)

    def stage(self, files: Files | None = None) -> None:
        self.write(files or {})
        self.git("add", "--all")

    def commit(self, message: str, files: Files | None = None, *options: str, author: str = AUTHOR) -> str:
        """Commit these files, and whatever else has changed. Returns the commit's id."""
        self.stage(files)
        return self.later("commit", "--quiet", "--allow-empty", "--message", message, *options, author=author)

    def later(self, *arguments: str, author: str = AUTHOR) -> str:
        """Run a command that makes commits, such as `rebase` or `revert`, an hour on. Returns the new head."""
        self.now += HOUR
        self.git(*arguments, author=author)
        return self.head

    def branch(self, name: str, start: str = "HEAD") -> None:
        self.git("switch", "--quiet", "--create", name, start)

    def switch(self, name: str) -> None:
        self.git("switch", "--quiet", name)

    def merge(self, branch: str, message: str = "") -> str:
        return self.later("merge", "--quiet", "--no-ff", "--message", message or f"Merge branch '{branch}'", branch)

    def squash(self, branch: str, message: str) -> str:
        self.git("merge", "--quiet", "--squash", branch)
        return self.commit(message)

    def clone(self, root: Path, *options: str) -> "Repository":
        """Through a file URL, so that `--depth` and `--filter` work."""
        self.git("config", "uploadpack.allowFilter", "true")
        self.git("clone", "--quiet", "--template=", *options, self.root.as_uri(), str(root))
        return Repository(root.resolve(), self.now)

    def worktree(self, root: Path) -> "Repository":
        self.git("worktree", "add", "--quiet", "--detach", str(root))
        return Repository(root.resolve(), self.now)

    def bytes_on_disk(self) -> dict[str, bytes]:
        """Every file, those of `.git` too."""
        return {str(path.relative_to(self.root)): path.read_bytes() for path in self.root.rglob("*") if path.is_file()}


def start_exporters(repository: Repository, names: Sequence[str] = EXPORTERS) -> Repository:
    """A project that begins with a csv exporter, and gains each of `names` in a commit of its own."""
    files = {
        "README.md": "# Reports\n\nTurns rows into files.\n",
        "app/totals.py": "def total(rows):\n    return sum(rows)\n",
        "app/config.py": 'class ExportConfig:\n    folder: str = "out"\n',
    }
    repository.commit("Start the project", files | exporter_files(["csv"]))
    for name in names:
        add_exporter(repository, name, with_options=name in WITH_OPTIONS)
    return repository


def add_exporter(repository: Repository, name: str, *, with_options: bool = False, message: str = "") -> str:
    """A new module, its import and its entry in the sorted registry; and if asked, a last field of the config."""
    present = [path.stem for path in (repository.root / "app/exporters").glob("[!_]*.py")]
    files = exporter_files([*present, name])
    if with_options:
        files["app/config.py"] = repository.read("app/config.py") + f"    {name}_options: dict | None = None\n"
    article = "an" if name.startswith(("a", "e", "i", "o", "x", "html")) else "a"
    return repository.commit(message or f"Add {article} {name} exporter", files)


def exporter_files(names: Sequence[str]) -> dict[str, str]:
    imports = "".join(f"from app.exporters.{name} import {name.title()}Exporter\n" for name in sorted(names))
    registry = "".join(f'    "{name}": {name.title()}Exporter,\n' for name in sorted(names))
    modules = {f"app/exporters/{name}.py": f'class {name.title()}Exporter:\n    suffix = ".{name}"\n' for name in names}
    return modules | {"app/exporters/__init__.py": f"{imports}\nEXPORTERS = {{\n{registry}}}\n"}
