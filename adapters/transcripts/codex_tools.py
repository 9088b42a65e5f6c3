"""What Codex's tool calls and their results mean."""

import json
import re
import shlex
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from msgspec import Struct, structs

from singularity.adapters.agents.stops import OPENINGS
from singularity.adapters.transcripts.fields import absolute, bounded, mapping, output, string, texts
from singularity.adapters.transcripts.rows import Json
from singularity.domain.sessions.transcript import Call, Outcome, ToolKind

SHELL_TOOLS = ("exec_command", "shell", "shell_command", "local_shell", "container.exec")
SCRIPT_FLAGS = ("-c", "-lc", "-Command", "/c")
_STOPPED = re.compile(r"(?s)\w+ failed\b.*?\b(?:Rejected\(|rejected by user)|Wall time.{0,40}\naborted by user")

# A result is a header and then the output. The header may begin with the command, which can hold any text.
_HEADER = re.compile(
    r"(?:Command: (?s:.*?)\n)?"
    r"(?P<facts>(?:Chunk ID|Wall time|Process|Exit code|Script)\b.*\n(?:[A-Z].*\n){0,6}?)Output:\n?"
)
_EXIT_CODE = re.compile(r"^(?:Process exited with code|Exit code:) (-?\d+)$", re.MULTILINE)
_RUNNING = re.compile(r"running with (session|cell) ID (\w+)")
_LITERAL = r'"(?:[^"\\\n]|\\.)*+"'
_SCRIPTED_COMMAND = re.compile(
    rf'tools\.exec_command\(\{{\s*"?cmd"?:\s*({_LITERAL})\s*(?:,\s*"?workdir"?:\s*({_LITERAL})|[,}}])'
)
_FILE = re.compile(r"^\*\*\* (Add|Update|Delete) File: (.+?)\r?$", re.MULTILINE)


class CodexResult(Struct, frozen=True):
    output: str
    outcome: Outcome
    running: str = ""  # what a later call will name, to collect the rest of the output


def decoded(text: object) -> Json:
    """Return the JSON object in a string, or {}. Codex writes arguments and some results that way."""
    try:
        return mapping(json.loads(string(text)))
    except (ValueError, RecursionError):
        return {}


def shell(call: Call, command: object, folder: object) -> Call:
    words = texts(command)
    script = words[-1] if len(words) == 1 or (len(words) > 2 and words[-2] in SCRIPT_FLAGS) else shlex.join(words)
    return structs.replace(call, kind="shell", text=bounded(script), cwd=_folder(string(folder), call.cwd))


def scripted_commands(call: Call, script: str) -> Iterator[Call]:
    """Yield the commands that a script of the `exec` tool spells out. Some versions record them nowhere else."""
    for index, match in enumerate(_SCRIPTED_COMMAND.finditer(script)):
        command, folder = (decoded(f'{{"text": {literal}}}').get("text") for literal in match.groups())
        yield structs.replace(shell(call, command, folder), id=f"{call.id}:{index}")


def awaited(arguments: Json) -> str:
    """Return the running process or script that a call collects output from, named as in `CodexResult.running`."""
    return next((f"{kind}:{arguments[f'{kind}_id']}" for kind in ("session", "cell") if f"{kind}_id" in arguments), "")


def results(content: object, calls: list[Call]) -> list[CodexResult]:
    """Return one result for each of the calls that a row of output answers."""
    parts = [string(mapping(part).get("text")) for part in content] if isinstance(content, list) else [string(content)]
    whole = _result("".join(parts), calls[0])
    if calls[0].tool != "exec" or calls[0].kind != "shell":
        return [whole] * len(calls)
    # A script prints what it likes. Where that is one part for each command, the parts are taken as theirs.
    if len(parts) == len(calls) + 1 and not whole.running:
        return [_reported(part) or CodexResult(output(part), "unknown") for part in parts[1:]]
    return [CodexResult(whole.output if len(calls) == 1 else "", "unknown", whole.running)] * len(calls)


def outcome(exit_code: object, status: object = None) -> Outcome:
    if status == "declined":
        return "refused"
    if isinstance(exit_code, int):
        return "failed" if exit_code else "ok"
    return "ok" if status == "completed" else "failed" if status == "failed" else "unknown"


def _result(text: str, call: Call) -> CodexResult:
    if header := _HEADER.match(text):
        facts, printed = header["facts"], text[header.end() :]
        codes, running = _EXIT_CODE.findall(facts), _RUNNING.search(facts)
        status = None if running else "failed" if facts.startswith("Script failed") else "completed"
        ending = outcome(int(codes[-1]) if codes else None, status)
        return _checked(CodexResult(output(printed), ending, ":".join(running.groups()) if running else ""))
    if reported := _reported(text):
        return _checked(reported)
    if text.startswith(OPENINGS["codex"]) or _STOPPED.match(text):
        return CodexResult(output(text), "refused")
    if call.kind in ("edit", "create"):
        return CodexResult(output(text), "ok" if text.startswith("Success") else "failed")
    return CodexResult(output(text), "unknown" if call.kind == "shell" else "ok")


def _checked(result: CodexResult) -> CodexResult:
    """Return the result as refused if it is a refusal that was given an exit code, as some versions do."""
    is_stopped = result.outcome == "failed" and result.output.startswith(OPENINGS["codex"])
    return structs.replace(result, outcome="refused") if is_stopped else result


def _reported(text: str) -> CodexResult | None:
    """Parse a result that is written as JSON, as by early versions and by scripts. Return None for other text."""
    report = decoded(text) if text.startswith("{") else {}
    if "output" not in report:
        return None
    return CodexResult(output(report["output"]), outcome(mapping(report.get("metadata", report)).get("exit_code")))


def _folder(folder: str, cwd: str) -> str:
    if folder.startswith("file://"):
        folder = re.sub(r"^/(?=[A-Za-z]:)", "", unquote(folder.removeprefix("file://")))
    return absolute(folder, cwd) or cwd


def edits_asked(call: Call, patch: str) -> list[Call]:
    """Return a call for each file in the text given to `apply_patch`. A failed patch is recorded nowhere else."""
    pieces = _FILE.split(patch)
    files = zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True)
    return _numbered(_edit(call, path, action.lower(), *_sides(body)) for action, path, body in files)


def edits_made(call: Call, changes: object) -> list[Call]:
    """Return a call for each file that Codex reports as changed."""
    edits = []
    for path, value in mapping(changes).items():
        change = mapping(value)
        action, content = string(change.get("type")), string(change.get("content"))
        sides = {"add": ("", content), "delete": (content, "")}.get(action)
        edits.append(_edit(call, path, action, *(sides or _sides(string(change.get("unified_diff"))))))
    return _numbered(edits)


def _edit(call: Call, path: str, action: str, old: str, new: str) -> Call:
    kind: ToolKind = "create" if action == "add" else "edit"
    return structs.replace(call, kind=kind, path=absolute(path, call.cwd), old=bounded(old), new=bounded(new))


def _sides(hunks: str) -> tuple[str, str]:
    """Return the lines before and after the change, each with the unchanged lines around them."""
    lines = hunks.split("\n")
    old, new = ("\n".join(line[1:] for line in lines if line.startswith((" ", mark))) for mark in "-+")
    return old, new


def _numbered(edits: Iterable[Call]) -> list[Call]:
    """Number the edits in the order of their paths, so that `asked` and `made` agree on a patch's parts."""
    return [
        structs.replace(edit, id=f"{edit.id}:{part}" if part else edit.id, part=part)
        for part, edit in enumerate(sorted(edits, key=lambda edit: edit.path))
    ]
