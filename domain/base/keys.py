"""The keys under which a session notes what it has been told."""

TASK_KEY = "task"  # marked once a listener has had a task
MAY_ADD = "may add"  # marked when a task got no workflow, and yet may turn out to be an addition


def file_key(path: str) -> str:
    return f"file:{path}"


def rules_key(lint_kind: str) -> str:
    return f"rules:{lint_kind}"


def finish_keys(kind: str, path: str) -> tuple[str, str]:
    """Return the keys of how work on a kind of file is finished: anywhere, and in this file's folder."""
    return f"finish:{kind}", f"finish:{kind}:{path.rpartition('/')[0]}"
