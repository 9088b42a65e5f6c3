"""Kinds of file, by which habits are kept apart."""

TEST_SUFFIX = " test"
SAME_KIND = {"tsx": "ts", "mts": "ts", "cts": "ts", "jsx": "js", "mjs": "js", "cjs": "js", "pyi": "py", "yml": "yaml"}
PROSE = frozenset({"md", "mdx", "markdown", "rst", "txt", "adoc", "license", "changelog", "readme"})
SETTINGS = frozenset({"json", "jsonc", "yaml", "toml", "ini", "cfg", "xml", "lock", "gitignore", "mod", "sum"})
# Languages in which a bare word is a name. In a shell script, as in settings, it is a value.
PROGRAMS = frozenset(
    """
    astro c cc clj cpp cs css cxx dart elm erl ex exs fs go groovy h hpp hs html java jl js kt kts lua m ml mm nim php
    pl proto py r rb rs scala scss sql svelte swift ts vue zig
    """.split()  # noqa: SIM905
)
TEST_FOLDERS = frozenset({"test", "tests", "__tests__", "spec"})


def kind_of(path: str) -> str:
    """The extension, or the name of a file that has none: "py", "makefile"."""
    extension = path.rpartition("/")[2].rpartition(".")[2].lower()
    return SAME_KIND.get(extension, extension)


def lint_kind_of(path: str) -> str:
    """Tests break other rules than the code under test does, so to a linter they are a kind of their own."""
    *folders, name = path.split("/")
    stem = name.rpartition(".")[0]
    is_test = stem.startswith("test_") or stem.endswith(("_test", ".test", ".spec", "_spec"))
    return kind_of(path) + (TEST_SUFFIX if is_test or not TEST_FOLDERS.isdisjoint(folders) else "")


def is_code(path: str) -> bool:
    """Whether an edit here can change what the tests say."""
    return kind_of(path) not in PROSE


def may_hold_settings(path: str) -> bool:
    """Return whether the file is neither a program nor prose. Settings go by any name: `.env.local`, `credentials`."""
    kind = kind_of(path)
    return kind == "txt" or kind not in PROGRAMS | PROSE
