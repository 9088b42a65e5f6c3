"""The keys under which a session notes what it has been told."""

TASK_KEY = "task"  # marked once a listener has had a task
MAY_ADD = "may add"  # marked when a task got no workflow, and yet may turn out to be an addition
FILE = "file:"  # before a path, the key of a file that has been named
GENERATED = "generated:"  # before a path, marked when a review has asked for a command to write that file


def file_key(path: str) -> str:
    return FILE + path


def definition_key(path: str, name: str = "") -> str:
    """Return the key of a definition that has been shown, or without a name, how those of a file begin."""
    return f"definition:{path}:{name}"


def after_prefix(prefix: str, keys: list[str] | tuple[str, ...]) -> list[str]:
    """Return what the keys of one kind name, such as the paths after `FILE`."""
    return [key.removeprefix(prefix) for key in keys if key.startswith(prefix) and key != prefix]


def rules_key(lint_kind: str) -> str:
    return f"rules:{lint_kind}"


def finish_keys(kind: str, path: str) -> tuple[str, str]:
    """Return the keys of how work on a kind of file is finished: anywhere, and in this file's folder."""
    return f"finish:{kind}", f"finish:{kind}:{path.rpartition('/')[0]}"
