"""Importing the product's own modules in a hook, which spends most of its time on imports.

Python asks three finders for each module, lists each package's folder and tries every kind of suffix. Our modules are
plain source files, so one look at the disk will do. Python's own loader still reads them, and checks their bytecode.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from importlib.machinery import ModuleSpec, SourceFileLoader
else:  # the same classes, without the cost of importing importlib
    ModuleSpec, SourceFileLoader = type(__spec__), type(__spec__.loader)


class OwnFinder:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, _target: object = None) -> ModuleSpec | None:
        """Return the spec of a module inside one of our layers, or None to leave the search to Python."""
        if not (path and name.startswith("singularity.") and name.count(".") > 1):
            return None
        stem = path[0] + os.sep + name.rpartition(".")[2]
        for file, folders in ((f"{stem}.py", None), (f"{stem}{os.sep}__init__.py", [stem])):
            if os.access(file, os.R_OK):
                spec = ModuleSpec(name, SourceFileLoader(name, file), origin=file)
                spec.submodule_search_locations, spec.has_location = folders, True
                return spec
        return None


def install() -> None:
    """Use the finder from now on, unless the program lies in an archive or is bytecode alone."""
    if __file__.endswith(".py") and os.path.isfile(__file__):
        sys.meta_path.insert(0, OwnFinder)
