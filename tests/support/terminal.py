"""The `singularity` command on a pseudo-terminal, with someone at the keyboard."""

import os
import re
import select
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import pytest

from support.product import COMMAND
from support.work import PATIENCE

PROMPT = re.compile(rb"\[[Yy]/[Nn]\] $")
END_OF_INPUT = "\x04"


def on_a_terminal(arguments: Sequence[str], folder: Path, keys: Sequence[str] = ()) -> tuple[int, str]:
    """Each of `keys` is typed at one prompt, and all must be used. Returns the exit status and the screen."""
    keyboard, terminal = pytest.importorskip("pty").openpty()
    waiting, screen = list(keys), b""
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    with subprocess.Popen([*COMMAND, *arguments], cwd=folder, start_new_session=True, **streams) as process:
        os.close(terminal)
        try:
            with suppress(OSError):  # which is how Linux says that the other side has closed
                while select.select([keyboard], [], [], PATIENCE)[0] and (more := os.read(keyboard, 4096)):
                    screen += more
                    if PROMPT.search(screen):
                        assert waiting, f"One question too many:\n{screen.decode()}"
                        os.write(keyboard, waiting.pop(0).encode())
            process.wait(PATIENCE)
        finally:
            process.kill()
            os.close(keyboard)
    assert not waiting, screen.decode()
    return process.returncode, screen.decode().replace("\r\n", "\n")
