"""The keys under which a session notes what it has been told."""

TASK_KEY = "task"  # marked once a listener has had a task
MAY_ADD = "may add"  # marked when a task got no workflow, and yet may turn out to be an addition


def file_key(path: str) -> str:
    return f"file:{path}"
