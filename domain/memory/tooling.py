"""What a tree declares of its tools. It lies in the lexicon's file, so no other home can put a command into it."""

from msgspec import Struct


class Package(Struct, frozen=True, kw_only=True):
    """The code of one language below one folder, and the commands that finish a change to it."""

    folder: str  # with its slash; "" for the top
    language: str
    steps: tuple[tuple[str, str], ...]  # purpose and command, as typed at the top. The tests may have a blank
    snapshots: str = ""  # the command that rewrites them


class Generated(Struct, frozen=True, kw_only=True):
    pattern: str  # a path, in which `*` stands for any part of one name and `**` for any folders
    command: str = ""
    sources: tuple[str, ...] = ()  # that its header names


class Tooling(Struct, frozen=True, kw_only=True):
    packages: tuple[Package, ...] = ()
    generated: tuple[Generated, ...] = ()  # in the order in which their commands are declared
