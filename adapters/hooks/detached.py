"""Starting the background learner, so that it outlives the hook and holds none of its pipes."""

import subprocess
import sys

from singularity.adapters.home.home import Home


def start_learner(home: Home) -> None:
    isolation = "-I" if sys.flags.isolated else "-EP"  # as the hook was: -I would hide a `pip install --user`
    command = [sys.executable, isolation, "-X", "utf8", "-m", "singularity.cli.background", home.folder]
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
