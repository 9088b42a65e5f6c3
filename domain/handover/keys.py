"""The key under which a session notes that it has been told of a file."""

MAY_ADD = "may add"  # marked when a task got no workflow, and yet may turn out to be an addition


def file_key(path: str) -> str:
    return f"file:{path}"
