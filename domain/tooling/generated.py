"""The files that a command writes, known by their header, by `.gitattributes`, or by the task that writes them."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from posixpath import basename, commonprefix, dirname, join, normpath

from singularity.domain.commits.exclusions import is_ignored
from singularity.domain.memory.tooling import Generated
from singularity.domain.notes.instructions import mentions
from singularity.domain.text.member_names import series_of
from singularity.domain.text.paths import matches, paths_named
from singularity.domain.tooling.meaning import Tasks, lines_of
from singularity.domain.tooling.packages import is_a_manifest, typed
from singularity.domain.tooling.tasks import DeclaredTask, declares_tasks

MOST_VARIABLES = 3  # that are followed to a path
MOST_SOURCES = 3  # that a header names

# Tasks that write files which people write too: a version, a licence's year, a new member's first draft.
_NO_GENERATOR = re.compile(r"release|version|bump|publish|changelog|licen[cs]e|create|new|init|setup|install|clean")
_NEVER_ENDS = re.compile(r"(?:^|[:_-])(?:dev|watch|serve|start)(?:$|[:_-])")  # it may generate, and then stays
_GENERATING = ("generate", "gen", "codegen")  # names of the task that writes everything
_OUTPUT = re.compile(r"(?:(?<![>\d])>|(?:^|\s)(?:-o|--out(?:put|file)?|tee)[ =])\s*([\w./-]+)|\b(?:cp|copy) \S+ (\S+)$")
_SCRIPT = re.compile(r"[\w./-]+\.(?:[cm]?[jt]s|py|rb|sh)\b")
_WRITING = re.compile(
    r"\b(?:writeFile(?:Sync)?|File\.write)\(\s*([^\n]+)|([\w.]+|\w+\([^\n]*?\))\.write_text\("
    r"""|\bopen\(\s*([^\n]+?),\s*(?:mode=)?['"]w"""
)
_READING = r"""\b(?:readFile(?:Sync)?|File\.read)\(\s*{0}|{0}\.read_text\(|\bopen\(\s*{0}\s*(?:\)|,\s*['"]r)"""
_PART = re.compile(r"""(["'`])([^"'`\s]+)\1|(?<![\w.])([A-Za-z_]\w*+)(?![.(])""")
_COMMAND = re.compile(
    r"""([`'"])((?:make|just|mise|task|npm|pnpm|yarn|bun|npx|go|cargo|python3?|uv|bundle|rake) .+?)\1"""
)
_TOOL = re.compile(r"(?i)generated (?:by |in (?=\S*/))([\w./-]{3,}\w)")
_INTERPRETERS = {"py": "python", "js": "node", "mjs": "node", "cjs": "node", "rb": "ruby", "sh": "sh"}


def scripts_of(tasks: Tasks, paths: Collection[str]) -> list[str]:
    """Return the scripts that tasks which may generate something run."""
    return sorted({script for task in _generators(tasks) for script in _scripts(task, paths)})


def generated_in(
    paths: Collection[str], tasks: Tasks, headers: Mapping[str, str], text_of: Callable[[str], str]
) -> list[Generated]:
    """Return what is generated. `headers` holds those of the files that say so themselves."""
    writers = {task: list(_written_by(task, paths, text_of)) for task in _generators(tasks)}
    commands: dict[str, str] = {}
    for task, patterns in writers.items():
        for pattern in patterns:
            commands.setdefault(pattern, typed(_whole_of(task, writers, tasks)))
    named = (task for name in _GENERATING for task in _generators(tasks) if task.name == name and not task.folder)
    for_all = next(map(typed, named), "")
    sources = {}
    for path, header in headers.items():
        named_files = [each for each in paths_named(header, paths)[0] if each != path]
        written = next((command for pattern, command in commands.items() if matches(pattern, path)), "")
        commands[path] = written or _command_in(header, named_files, tasks) or for_all
        sources[path] = tuple(each for each in named_files if not _SCRIPT.fullmatch(each))[:MOST_SOURCES]
    for pattern in _marked_in(text_of(".gitattributes")):
        commands.setdefault(pattern, for_all)
    return [
        Generated(pattern=each, command=command, sources=sources.get(each, ())) for each, command in commands.items()
    ]


def _generators(tasks: Tasks) -> list[DeclaredTask]:
    """Return the tasks that may write tracked files, those with a name first."""
    harmless = (task for task in tasks.all if not _NO_GENERATOR.search(task.name or task.body) and tasks.is_safe(task))
    return sorted((task for task in harmless if not _NEVER_ENDS.search(task.name)), key=lambda task: not task.name)


def _scripts(task: DeclaredTask, paths: Collection[str]) -> list[str]:
    if not task.name or re.search("test|lint|bench", task.name):
        return []
    return [path for found in _SCRIPT.findall(task.body) if (path := normpath(join(task.folder, found))) in paths]


def _written_by(task: DeclaredTask, paths: Collection[str], text_of: Callable[[str], str]) -> Iterator[str]:
    lines = lines_of(task.body)
    written = [a or b for line in lines for a, b in _OUTPUT.findall(line) if task.name or not (b or "echo" in line)]
    written += [task.name] * (task.command.startswith("make ") and any(line[:5] != "make " for line in lines))
    found = [path for each in written if (path := normpath(join(task.folder, each))) in paths]
    for script in _scripts(task, paths):
        found += _written_in(script, text_of(script), task.folder, paths)
    yield from (path for path in found if not (is_ignored(path) or is_a_manifest(path) or declares_tasks(path)))


def _written_in(script: str, code: str, folder: str, paths: Collection[str]) -> Iterator[str]:
    """Yield the files that a script writes and does not read. One that it reads is in part a person's."""
    for found in _WRITING.finditer(code):
        target = _first_argument(found[found.lastindex or 0])
        if re.search(_READING.format(re.escape(target)), code):
            continue
        written = re.sub(r"\$?\{[^}]*\}", "*", "/".join(_literals_in(target, code)))
        written = written.removeprefix("*/")  # a variable at the start is the folder that the script works in
        for pattern in (normpath(join(base, written)) for base in (dirname(script), folder)):
            if found_there := _narrowed(pattern, paths) if "*" in pattern else pattern * (pattern in paths):
                yield found_there
                break


def _narrowed(pattern: str, paths: Collection[str]) -> str:
    """Return the pattern for those of its files that have a source of the same name, if they all begin alike.

    A script that writes `docs/{rule}.md` does not write every page in `docs`.
    """
    fitting = {path for path in paths if matches(pattern, path)}
    others = {basename(path).partition(".")[0] for path in paths if path not in fitting}
    written = [path for path in fitting if basename(path).partition(".")[0] in others]
    start, _, end = pattern.rpartition("*")
    if len(written) == len(fitting):
        return pattern * bool(written)
    shared = commonprefix([path for path in written if series_of(basename(path).partition(".")[0])] or written)
    return f"{shared.rstrip('0123456789')}*{end}" if len(shared) > len(start) and len(written) > 1 else ""


def _first_argument(arguments: str) -> str:
    depth = 0
    for at, char in enumerate(arguments):
        depth += (char == "(") - (char == ")")
        if depth < 0 or (char == "," and not depth):
            return arguments[:at].strip()
    return arguments.strip()


def _literals_in(expression: str, code: str, depth: int = 0) -> Iterator[str]:
    """Yield the strings from which a path is joined, following the variables that the script sets once."""
    for _, literal, variable in _PART.findall(expression):
        values = re.findall(rf"^\s*(?:const |let )?{variable} ?= ?(.*)", code, re.MULTILINE) if variable else []
        if literal:
            yield literal
        elif len(values) == 1 and depth < MOST_VARIABLES:
            yield from _literals_in(values[0], code, depth + 1)


def _whole_of(task: DeclaredTask, writers: Mapping[DeclaredTask, list[str]], tasks: Tasks) -> DeclaredTask:
    """Return the task that runs this one with other writers and nothing else, as it knows their order."""
    for other in writers:
        called = tasks.called_by(other) if other.name else []
        if task in called and 1 < len(called) == len(lines_of(other.body)) and all(map(writers.get, called)):
            return other
    return task


def _command_in(header: str, named_files: list[str], tasks: Tasks) -> str:
    """Return the command that a header gives, or the task that runs the script or the tool which it names."""
    stated = [DeclaredTask("", found[2], found[2]) for found in _COMMAND.finditer(header)]
    scripts = [path for path in named_files if _SCRIPT.fullmatch(path)]
    # A folder's `index.js` is run by the folder's name, and shares its own with every other.
    named = (re.sub(r"/(?:index|main|__main__)\.\w+$", "", tool) for tool in _TOOL.findall(header))
    tools = [*scripts, *(basename(tool) for tool in named)]
    running = [task for task in _generators(tasks) if task.name and any(mentions(task.body, tool) for tool in tools)]
    direct = (f"{_INTERPRETERS[kind]} {path}" for path in scripts if (kind := path.rpartition(".")[2]) in _INTERPRETERS)
    ways = [*stated, *running, *(DeclaredTask("", command, command) for command in direct)]
    return next((typed(task) for task in ways if tasks.is_safe(task)), "")


def _marked_in(attributes: str) -> Iterator[str]:
    for pattern, *marks in filter(None, map(str.split, attributes.splitlines())):
        if not {"linguist-generated", "linguist-generated=true"}.isdisjoint(marks) and not pattern.startswith("#"):
            yield pattern.lstrip("/") if "/" in pattern else f"**/{pattern}"
