"""The imports that a change leaves dangling, in JavaScript, TypeScript and Python."""

import re
from collections.abc import Collection, Iterator
from itertools import islice
from posixpath import dirname, join, normpath

from singularity.domain.review import tuning
from singularity.domain.review.change import IDENTIFIER, Change, ChangedFile, Omission
from singularity.domain.text.languages import language_of
from singularity.domain.text.paths import file_name

_IMPORTS = {
    "js": re.compile(r"""^(?:import|export)[\w ,]*\{(?P<names>[^{}]*)\} from ["'](?P<module>[^"']+)["']""", re.M),
    "python": re.compile(r"^from (?P<module>[\w.]+) import (?P<names>\([^()]*\)|.*)", re.M),
}
_ENDINGS = {
    "js": [f"{index}.{kind}" for index in ("", "/index") for kind in ("ts", "tsx", "js", "jsx", "mjs")],
    "python": [".py"],  # a package's `__init__.py` need not name its modules
}
_PASSES_ALL_ON = re.compile(r"^export \*|import \*$|^def __getattr__|module\.exports|globals\(\)", re.M)


def modules_without_the_name(file: ChangedFile, change: Change) -> Iterator[Omission]:
    """Yield each of the repository's modules that lacks a name which the file now imports from it."""
    language = language_of(file.path)
    if language not in _IMPORTS:
        return
    news = set(imported(file.new, language)).difference(imported(file.old, language))
    for module, name in islice(sorted(news), tuning.MOST_IMPORTS):
        path = _file_of(module, file.path, language, change.paths)
        text = change.text(path) if path else ""
        if text and name not in text and not _PASSES_ALL_ON.search(text):
            yield Omission(path, f"it lacks {name}, which {file.path} imports from it", tuning.UNDECLARED, name)


def importers_of_the_deleted(file: ChangedFile, change: Change) -> Iterator[Omission]:
    """Yield the untouched files that import a module which the change has deleted or renamed."""
    language = language_of(file.path)
    if not file.is_deleted or language not in _IMPORTS:
        return
    stem = file_name(file.path)
    for path in change.untouched_with(f"/{stem}" if language == "js" else f"{stem} import", language)[
        : tuning.MOST_USERS
    ]:
        for module in {found["module"] for found in _IMPORTS[language].finditer(change.text(path))}:
            if _file_of(module, path, language, [file.path]) and not _file_of(module, path, language, change.paths):
                yield Omission(path, f"it still uses {file.path}, which is gone", tuning.UNDECLARED, module)


def imported(text: str, language: str) -> Iterator[tuple[str, str]]:
    """Yield the module and the name of each thing that the code imports."""
    for found in _IMPORTS[language].finditer(text):
        for item in re.sub(r"(?://|#).*|/\*.*?\*/", "", found["names"]).split(","):
            names = [name for name in IDENTIFIER.findall(item.partition(" as ")[0]) if name not in ("type", "default")]
            yield from ((found["module"], name) for name in names[:1])


def _file_of(module: str, importer: str, language: str, paths: Collection[str]) -> str:
    """Return the file of a module that is named from the importer's folder or from the top, or else ""."""
    if language == "python":
        dots = len(module) - len(module.lstrip("."))
        inside = module[dots:].replace(".", "/")
        stems = [join(dirname(importer), "../" * (dots - 1), inside)] if dots else [inside, f"src/{inside}"]
    else:
        stems = [join(dirname(importer), module.removesuffix(".js"))] if module.startswith(".") else []
    return next((path for stem in stems for end in _ENDINGS[language] if (path := normpath(stem) + end) in paths), "")
