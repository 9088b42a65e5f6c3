"""Transcripts in Claude Code's format: an agent adds an exporter, stumbles over the test command, and commits."""

import json
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path

SECONDS_A_ROW = 10
FAILURE = "Exit code 2\nE   ModuleNotFoundError: No module named 'app'\n=== 1 error in 0.08s ==="
SUCCESS = "1 snapshot updated.\n=== 12 passed in 0.31s ==="


def write_session(folder: Path, root: Path, ended: float, task: str, edited: Sequence[str], commit: str) -> Path:
    session = f"demo-{commit}"
    calls = [
        *(
            ("Write", {"file_path": (root / path).as_posix(), "content": (root / path).read_text()}, "Done.")
            for path in edited
        ),
        ("Bash", {"command": "pytest tests/exporters --snapshot-update"}, FAILURE),
        ("Bash", {"command": "uv run pytest tests/exporters --snapshot-update"}, SUCCESS),
        ("Bash", {"command": f'git add -A && git commit -m "{task}"'}, f"[main {commit}] {task}"),
    ]
    messages: list[dict[str, object]] = [{"role": "user", "content": task}, *_exchanges(session, calls)]
    rows = (
        {
            "type": message["role"],
            "sessionId": session,
            "uuid": f"{session}-{number}",
            "cwd": root.as_posix(),
            "timestamp": datetime.fromtimestamp(ended - SECONDS_A_ROW * (len(messages) - number), UTC).isoformat(),
            "message": message,
        }
        for number, message in enumerate(messages)
    )
    folder.mkdir(exist_ok=True)
    path = folder / f"{session}.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def _exchanges(session: str, calls: Sequence[tuple[str, dict[str, str], str]]) -> Iterator[dict[str, object]]:
    for number, (tool, given, output) in enumerate(calls):
        call = f"{session}-call-{number}"
        use = {"type": "tool_use", "id": call, "name": tool, "input": given}
        yield {
            "role": "assistant",
            "id": f"{call}-message",
            "content": [use],
            "usage": {"input_tokens": 4000, "output_tokens": 200},
        }
        result = {"type": "tool_result", "tool_use_id": call, "content": output, "is_error": output == FAILURE}
        yield {"role": "user", "content": [result]}
