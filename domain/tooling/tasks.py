"""The commands that a repository declares: its task runners' tasks, and the lines of its CI. None is ever run."""

import ast
import re
import shlex
from collections.abc import Callable, Container, Iterator, Mapping
from configparser import ConfigParser, Error
from posixpath import basename, dirname, join, normpath
from typing import Any, NamedTuple

import msgspec

# Patterns find more of a real Makefile's targets than tree-sitter-make, which loses its way at conditions.
_RULE = re.compile(r"^(?P<names>[\w./ -]+?) *::?(?![:=])(?P<needs>[^\n]*)\n(?P<recipe>(?:\t[^\n]*\n|\n(?=\t))*)", re.M)
_RECIPE = re.compile(
    r"^@?(?P<name>[a-zA-Z][\w-]*)(?P<takes>(?: +[^\s:]+)*) *:(?!=)(?P<needs>[^\n]*)\n(?P<recipe>(?:[ \t][^\n]*\n)*)",
    re.M,
)
_A_PROGRAM = re.compile(r"\$[({](MAKE|PYTHON|GO|CARGO|NPM|NODE)[)}]")  # a variable that holds the tool of its name
_LOCK_FILES = {"pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun run", "bun.lockb": "bun run"}
_MISE_FOLDER = re.compile(r"(?:^|/)(?:\.?mise-tasks|\.?mise/tasks|\.config/mise/tasks)/")
_CI = re.compile(r"\.github/workflows/[^/]+\.ya?ml|\.gitlab-ci\.yml")


class DeclaredTask(NamedTuple):
    name: str  # "" for a line of CI
    command: str  # that runs it, in its folder
    body: str  # what it does
    folder: str = ""


def declares_tasks(path: str) -> bool:
    return basename(path) in _READERS or bool(_CI.fullmatch(path) or _MISE_FOLDER.search(path))


def tasks_in(path: str, text: str, paths: Container[str]) -> list[DeclaredTask]:
    """Return the tasks of one such file. One that does not parse has none, and does not stop learning."""
    try:
        if found := _MISE_FOLDER.search(path):
            name = path[found.end() :].removesuffix(".sh").replace("/", ":").removesuffix(":_default")
            return [DeclaredTask(name, f"mise run {shlex.quote(name)}", text, path[: found.start()])]
        if _CI.fullmatch(path):
            return list(_of_ci(msgspec.yaml.decode(text)))
        runner, read = _READERS[basename(path)]
        runner = runner or script_runner(dirname(path), paths)
        found_tasks = [(name, body) for name, body in read(text) if isinstance(name, str) and name[:1].isalnum()]
        return [DeclaredTask(name, f"{runner} {shlex.quote(name)}", body, dirname(path)) for name, body in found_tasks]
    except (ValueError, SyntaxError, RecursionError, Error, msgspec.DecodeError):
        return []


def script_runner(folder: str, paths: Container[str]) -> str:
    """Return what runs a script of `package.json`, by the nearest lock file."""
    while True:
        if runner := next((runner for name, runner in _LOCK_FILES.items() if join(folder, name) in paths), ""):
            return runner
        if not folder or join(folder, "package-lock.json") in paths:
            return "npm run"
        folder = dirname(folder)


Named = Iterator[tuple[str, str]]  # each task's name and body


def _of_make(text: str) -> Named:
    for rule in _RULE.finditer(text.replace("\\\n", " ") + "\n"):
        needs = (f"make {each}" for each in rule["needs"].partition("#")[0].split() if re.fullmatch(r"[\w-]+", each))
        lines = [*needs, *(line.strip().lstrip("@-") for line in rule["recipe"].splitlines())]
        body = "\n".join(lines)
        body = _A_PROGRAM.sub(lambda found: found[1].lower(), body)
        yield from ((name, body.replace("$@", name)) for name in rule["names"].split())


def _of_just(text: str) -> Named:
    for recipe in _RECIPE.finditer(text + "\n"):
        if all("=" in each or each[0] == "*" for each in recipe["takes"].split()):  # else it needs an argument
            lines = [*(f"just {each}" for each in recipe["needs"].split()), *recipe["recipe"].splitlines()]
            yield recipe["name"], "\n".join(line.strip().lstrip("@") for line in lines)


def _of_scripts(text: str) -> Named:
    return ((name, _lines(body)) for name, body in _table(msgspec.json.decode(text), "scripts").items())


def _of_mise(text: str) -> Named:
    for name, task in _table(msgspec.toml.decode(text), "tasks").items():
        parts = _table(task) or {"run": task}
        needs = (f"mise run {each}" for each in _lines(parts.get("depends")).splitlines())
        yield name, "\n".join([*needs, _lines(parts.get("run"))])


def _of_taskfile(text: str) -> Named:
    tasks = _table(msgspec.yaml.decode(text), "tasks")
    return ((name, _lines(_table(task).get("cmds", task))) for name, task in tasks.items())


def _of_tox(text: str) -> Named:
    parser = ConfigParser(interpolation=None, strict=False)
    parser.read_string(text)
    named = ((section.removeprefix("testenv:"), section) for section in parser if section.startswith("testenv:"))
    return ((name, parser.get(section, "commands", fallback="")) for name, section in named if "{" not in name)


def _of_nox(text: str) -> Named:
    for function in (node for node in ast.parse(text).body if isinstance(node, ast.FunctionDef)):
        if any("session" in ast.unparse(decorator) for decorator in function.decorator_list):
            calls = (node for node in ast.walk(function) if isinstance(node, ast.Call))
            runs = (call.args for call in calls if ast.unparse(call.func).endswith(".run"))
            lines = (" ".join(str(word.value) for word in words if isinstance(word, ast.Constant)) for words in runs)
            yield function.name, "\n".join(lines)


def _of_ci(workflow: object) -> Iterator[DeclaredTask]:
    """Yield the lines that the jobs run, unless the workflow is one that no change starts."""
    triggers = _table(workflow).get(True, _table(workflow).get("on", "push"))  # YAML reads `on` as true
    if not any(event in str(triggers) for event in ("push", "pull_request", "workflow_call")):
        return
    for job in (_table(workflow, "jobs") or _table(workflow)).values():
        usual_folder = _table(job, "defaults", "run").get("working-directory", ".")
        steps = _table(job).get("steps") or [{"run": _table(job).get("script")}]
        for step in map(_table, steps if isinstance(steps, list) else ()):
            folder = normpath(str(step.get("working-directory", usual_folder))).removeprefix(".")
            lines = (line.strip() for line in _lines(step.get("run")).replace("\\\n", " ").splitlines())
            yield from (DeclaredTask("", line, line, folder) for line in lines if line and "$" not in folder)


def _table(value: object, *keys: str) -> Mapping[Any, Any]:
    for key in keys:
        value = _table(value).get(key)
    return value if isinstance(value, dict) else {}


def _lines(value: object) -> str:
    return "\n".join(each for each in (value if isinstance(value, list) else [value]) if isinstance(each, str))


_READERS: dict[str, tuple[str, Callable[[str], Named]]] = {
    **dict.fromkeys(("Makefile", "makefile", "GNUmakefile"), ("make", _of_make)),
    **dict.fromkeys(("justfile", "Justfile", ".justfile"), ("just", _of_just)),
    **dict.fromkeys(("mise.toml", ".mise.toml"), ("mise run", _of_mise)),
    **dict.fromkeys(("Taskfile.yml", "Taskfile.yaml"), ("task", _of_taskfile)),
    "package.json": ("", _of_scripts),
    "composer.json": ("composer run", _of_scripts),
    "tox.ini": ("tox -e", _of_tox),
    "noxfile.py": ("nox -s", _of_nox),
}
