"""Starting the background learner, so that it outlives the hook and holds none of its pipes."""

import subprocess
import sys

from singularity.adapters.home import Home


def start_learner(home: Home) -> None:
    command = [sys.executable, "-I", "-X", "utf8", "-m", "singularity.cli.background", home.folder]
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.IDLE_PRIORITY_CLASS
    nowhere = subprocess.DEVNULL
    subprocess.Popen(
        command,
        stdin=nowhere,
        stdout=nowhere,
        stderr=nowhere,
        cwd=home.folder,
        start_new_session=True,
        creationflags=flags,
    )
