"""The key under which a session notes that it has been told of a file."""


def file_key(path: str) -> str:
    return f"file:{path}"
