"""Kinds of file: code, tests, settings and prose."""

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
PAGES = frozenset({"ejs", "erb", "haml", "hbs", "heex", "jinja", "liquid", "njk", "slim", "twig"})  # templates
TEST_FOLDERS = frozenset({"test", "tests", "__tests__", "spec"})
TEST_ENDINGS = ("_test", "_tests", ".test", ".spec", "_spec", "Test", "Tests")  # of a name, before its extension
INLINE_TESTS = ("#[cfg(test)]", "if (import.meta.vitest)", 'test "', "unittest")  # lines that begin a file's own
TEST_SUPPORT = frozenset(
    {"conftest", "testing", "testutil", "testutils", "test_util", "test_utils"}
    | {f"test{joint}{helper}" for joint in ("", "_", "-") for helper in ("helper", "helpers")}
)


def kind_of(path: str) -> str:
    """The extension, or the name of a file that has none: "py", "makefile"."""
    extension = path.rpartition("/")[2].rpartition(".")[2].lower()
    return SAME_KIND.get(extension, extension)


def is_test(path: str) -> bool:
    """Return whether the file is a test, or code that only tests use."""
    if not is_code(path) or kind_of(path) in SETTINGS:
        return False
    names = (part.partition(".")[0] for part in path.split("/"))
    return is_in_a_suite(path) or any(name in TEST_SUPPORT or name.endswith("_test") for name in names)


def holds_tests(path: str) -> bool:
    """Return whether a runner can be given the file. Data, helpers and fixtures beside the tests hold none."""
    *folders, name = path.split("/")
    stem = name.rpartition(".")[0]
    is_named = stem == "tests" or stem.startswith(("test_", "test-")) or stem.endswith((*TEST_ENDINGS, "-test"))
    is_by_its_folder = kind_of(path) in ("js", "ts", "rs") and folders[-1:] in (["test"], ["tests"], ["__tests__"])
    return kind_of(path) in PROGRAMS and (is_named or is_by_its_folder) and stem not in TEST_SUPPORT


def is_in_a_suite(path: str) -> bool:
    """Return whether the file has a test's name, or lies in a folder of tests. It may be data."""
    *folders, name = path.split("/")
    stem = name.rpartition(".")[0]
    is_named = stem == "tests" or stem.startswith("test_") or stem.endswith(TEST_ENDINGS)
    return is_named or not TEST_FOLDERS.isdisjoint(folders) or "Tests/" in path


def lint_kind_of(path: str) -> str:
    """Return the file's kind to a linter. Tests break other rules than the code under test, so they are one apart."""
    return kind_of(path) + (TEST_SUFFIX if is_in_a_suite(path) else "")


def is_code(path: str) -> bool:
    """Whether an edit here can change what the tests say."""
    return kind_of(path) not in PROSE


def may_hold_settings(path: str) -> bool:
    """Return whether the file is neither a program nor prose. Settings go by any name: `.env.local`, `credentials`."""
    kind = kind_of(path)
    return kind == "txt" or not (kind in PROGRAMS or kind in PROSE)
