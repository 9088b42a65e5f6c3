"""Whether a command is meant for a file, as far as its folder, its tool and the package that it names tell."""

from itertools import pairwise

from singularity.domain.text.languages import language_of, language_of_tool
from singularity.domain.text.shell_words import name_of, unquoted, without_launchers, words_of

# The words by which each program is told to work on one package of several.
_NAMING_A_PACKAGE = {
    "npm": ("-w", "--workspace", "--prefix"),
    "pnpm": ("-F", "--filter", "-C", "--dir"),
    "yarn": ("workspace", "--cwd"),
    "bun": ("-F", "--filter", "--cwd"),
    "turbo": ("-F", "--filter"),
    "cargo": ("-p", "--package"),
    "make": ("-C",),
    "go": ("-C",),
    "mvn": ("-pl",),
    "mvnw": ("-pl",),
}


def is_for(command: str, folder: str, path: str) -> bool:
    """Return whether a command that runs in this folder may be for the file."""
    ours, theirs = language_of(path), language_of_tool(command)
    if (ours and theirs and ours != theirs) or (folder and not path.startswith(f"{folder}/")):
        return False
    packages = packages_named(command)
    return not packages or any(_is_folder_of(name, part) for name in packages for part in path.split("/")[:-1])


def packages_named(command: str) -> list[str]:
    """Return the last part of each package's name or folder that the command is confined to."""
    program, *arguments = without_launchers(words_of(command)) or [""]
    options = _NAMING_A_PACKAGE.get(name_of(program), ())
    words = [part for word in arguments for part in (word.split("=", 1) if word.startswith("--") else [word])]
    names = (unquoted(word).strip("./").rpartition("/")[2] for option, word in pairwise(words) if option in options)
    return [name for name in names if name and "*" not in name]


def _is_folder_of(package: str, folder: str) -> bool:
    """Return whether a package may lie in this folder. `shop-core` is often in `core`."""
    return f"-{package}".replace("_", "-").endswith(f"-{folder}".replace("_", "-"))
