"""Importing the product's own modules in a hook, which spends much of its time on imports.

For each module Python takes a lock, asks three finders, lists a folder and tries every suffix. A hook has one thread,
and our modules lie in known places, so their cached bytecode is read and run directly.
"""

import builtins
import marshal
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec, SourceFileLoader
    from importlib.util import MAGIC_NUMBER
    from types import CodeType, ModuleType
    from typing import Any
else:  # the same things, without the cost of importing importlib
    ModuleSpec, SourceFileLoader, ModuleType = type(__spec__), type(__spec__.loader), type(sys)
    MAGIC_NUMBER = sys.modules[SourceFileLoader.__module__].MAGIC_NUMBER

OURS = "singularity."
QUICK_TYPING = f"{OURS}cli.quick_typing"
_TOP = os.path.dirname(os.path.dirname(__file__))  # the folder of the four layers
_AS_BYTES = os.O_RDONLY | getattr(os, "O_BINARY", 0)
_pythons_import = builtins.__import__


def install() -> None:
    """Import this way from now on. A module without current bytecode is left to Python, which then writes some."""
    builtins.__import__ = _import


def _import(name: str, globals: "Any" = None, locals: "Any" = None, fromlist: "Any" = (), level: int = 0) -> ModuleType:
    if name == "typing" and fromlist and globals and globals.get("__name__", "").startswith(OURS):
        stand_in = _loaded(QUICK_TYPING) or _pythons_import(QUICK_TYPING, fromlist=fromlist)
        if vars(stand_in).keys() >= set(fromlist):
            return stand_in
    module = _loaded(name) if name.startswith(OURS) else None
    if module and fromlist and "__path__" not in vars(module):  # no package, so there is no more to load
        return module
    if module and fromlist and all(hasattr(module, each) or _loaded(f"{name}.{each}") for each in fromlist):
        return module
    return _pythons_import(name, globals, locals, fromlist, level)


def _loaded(name: str) -> ModuleType | None:
    """Return one of our modules, after running it and its packages if that is still to do. None if it cannot be."""
    if name in sys.modules:
        return sys.modules[name]
    above, _, last = name.rpartition(".")
    parent = _loaded(above)
    if name in sys.modules or not parent:  # its package may have imported it
        return sys.modules.get(name)
    stem = os.sep.join([_TOP, *name.split(".")[1:]])
    if is_package := not (code := _current_bytecode(file := f"{stem}.py")):
        code = _current_bytecode(file := f"{stem}{os.sep}__init__.py")
    if not code:
        return None
    loader = SourceFileLoader(name, file)
    module = sys.modules[name] = ModuleType(name)
    module.__spec__, module.__loader__, module.__file__ = ModuleSpec(name, loader, origin=file), loader, file
    module.__package__ = name if is_package else above
    if is_package:
        module.__path__ = module.__spec__.submodule_search_locations = [stem]
    try:
        exec(code, vars(module))
    except BaseException:
        del sys.modules[name]
        raise
    setattr(parent, last, module)
    return module


def _current_bytecode(file: str) -> "CodeType | None":
    """Return the code that Python has cached for a source file, if its header is right for the file as it is."""
    folder, _, name = file.removesuffix(".py").rpartition(os.sep)
    try:
        source = os.stat(file)
        cached = os.open(f"{folder}{os.sep}__pycache__{os.sep}{name}.{sys.implementation.cache_tag}.pyc", _AS_BYTES)
        try:
            data = os.read(cached, os.fstat(cached).st_size)  # `open` makes twice the system calls
        finally:
            os.close(cached)
    except OSError:
        return None
    stamps = (int(source.st_mtime) & 0xFFFFFFFF) << 32 | source.st_size << 64  # after four bytes of flags, all off
    header = MAGIC_NUMBER + stamps.to_bytes(12, "little")  # PEP 552
    return marshal.loads(data[len(header) :]) if data.startswith(header) else None
