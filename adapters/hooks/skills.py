"""Reading the Agent Skills of a work tree, whether or not git tracks them."""

import os

from singularity.adapters.hooks.instructions import read_file
from singularity.domain.text.skill_files import FILE, FOLDERS


def skills_in(root: str) -> dict[str, str]:
    """Return the text of each skill by its path. One that cannot be read is there, and empty."""
    folders = [folder for folder in FOLDERS if os.path.isdir(os.path.join(root, folder))]
    paths = (f"{folder}/{name}/{FILE}" for folder in folders for name in sorted(os.listdir(os.path.join(root, folder))))
    there = (path for path in paths if os.path.lexists(os.path.join(root, path)))
    return {path: (read_file(os.path.join(root, path)) or "") for path in there}
