"""The manifests that lack a package which a change begins to import. npm and Cargo."""

import re
from collections.abc import Iterator
from itertools import islice

from singularity.domain.review import tuning
from singularity.domain.review.change import Change, ChangedFile, Omission
from singularity.domain.text.languages import language_of
from singularity.domain.text.words import squash

# In other languages a package's name need not be the one that is imported.
_MANIFESTS = {"js": "package.json", "rust": "Cargo.toml"}
_IMPORTS = {
    "js": re.compile(r"""^(?:import |\} )(?:.*from )?["']((?:@[\w.-]+/)?\w[\w.-]*)(?:/[^"']*)?["'];?$""", re.M),
    "rust": re.compile(r"^(?:use |[^/\"\n]*[ (&])([a-z]\w+)::", re.M),
}
_BUILT_IN = frozenset(
    [
        "alloc",
        "core",
        "crate",
        "proc_macro",
        "self",
        "std",
        "super",
        "test",
        "clippy",
        "rustfmt",
        "bool",
        "char",
        "str",
        "isize",
        "usize",
        "f32",
        "f64",
        "i8",
        "i16",
        "i32",
        "i64",
        "i128",
        "u8",
        "u16",
        "u32",
        "u64",
        "u128",
        "assert",
        "async_hooks",
        "buffer",
        "bun",
        "child_process",
        "cluster",
        "console",
        "crypto",
        "dgram",
        "dns",
        "events",
        "fs",
        "http",
        "http2",
        "https",
        "inspector",
        "module",
        "net",
        "os",
        "path",
        "perf_hooks",
        "process",
        "querystring",
        "readline",
        "stream",
        "string_decoder",
        "timers",
        "tls",
        "tty",
        "url",
        "util",
        "v8",
        "vm",
        "worker_threads",
        "zlib",
    ]
)


def manifests_without_the_package(file: ChangedFile, change: Change) -> Iterator[Omission]:
    """Yield the nearest manifest, for each package that no manifest above the file names and no other file uses."""
    language = language_of(file.path)
    if language not in _MANIFESTS:
        return
    news = set(_IMPORTS[language].findall(file.new)) - set(_IMPORTS[language].findall(file.old)) - _BUILT_IN
    manifests = _manifests_above(file.path, _MANIFESTS[language], change) if news else []
    declared = squash("".join(map(change.text, manifests)))
    for package in islice(
        sorted(each for each in news if manifests and squash(each) not in declared), tuning.MOST_NEW_NAMES
    ):
        if not (_is_its_own(package, language, change) or _is_used_elsewhere(package, language, change)):
            yield Omission(manifests[0], f"it lacks {package}, which {file.path} imports", tuning.BY_IMPORT, package)


def _manifests_above(path: str, name: str, change: Change) -> list[str]:
    """Return the manifests of the folders that hold the file, the nearest first."""
    folders = path.split("/")[:-1]
    above = ("/".join([*folders[:depth], name]) for depth in range(len(folders), -1, -1))
    return [manifest for manifest in above if manifest in change.paths]


def _is_its_own(package: str, language: str, change: Change) -> bool:
    """Return whether the repository has a module or a folder of that name, which a setting may let code import."""
    name = package.partition("/")[0].lstrip("@")
    brought_in = re.compile(rf"\b(?:mod|as|fn) {name}\b|::{name}\b|\buse [^;]*[{{,]\s*{name}\b")  # to Rust's scope
    is_a_module = language == "rust" and any(brought_in.search(file.new) for file in change.in_language(language))
    return is_a_module or any(f"/{name}/" in f"/{path}" or f"/{name}." in f"/{path}" for path in change.paths)


def _is_used_elsewhere(package: str, language: str, change: Change) -> bool:
    forms = [f"{package}::"] if language == "rust" else [f'"{package}', f"'{package}"]
    return any(change.untouched_with(form, language) for form in forms)
