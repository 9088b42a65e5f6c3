import pytest

from singularity.domain.sessions.findings import Reported, findings_in
from support.sessions import Session

CLIPPY = """warning: unneeded `return` statement
 --> src/cart.rs:4:5
  |
4 |     return total;
  |
  = note: `#[warn(clippy::needless_return)]` on by default
"""


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        ("app/a.py:1:8: F401 [*] `os` is unused", ("ruff", "F401", "app/a.py", "`os` is unused")),
        ("E501 Line too long\n  --> app/a.py:9:89", ("ruff", "E501", "app/a.py", "Line too long")),
        ("app/a.py:3: error: Missing return  [return]", ("mypy", "return", "app/a.py", "Missing return")),
        (
            "/w/a.js\n  2:7  error  'x' is unused  no-unused-vars",
            ("eslint", "no-unused-vars", "/w/a.js", "'x' is unused"),
        ),
        ("a.ts:1:1 lint/style/useConst  FIXABLE  ━━━\n\n  × Use const.", ("biome", "useConst", "a.ts", "Use const.")),
        ("a.ts(4,2): error TS2322: Wrong type.", ("tsc", "TS2322", "a.ts", "Wrong type.")),
        ("a.ts:4:2 - error TS2322: Wrong type.", ("tsc", "TS2322", "a.ts", "Wrong type.")),
        ("a.go:7:2: not checked (errcheck)", ("golangci-lint", "errcheck", "a.go", "not checked")),
        ("unused-import: [*] Unused\n --> a.py:1:8\n  |", ("ruff", "unused-import", "a.py", "Unused")),
        ("a.py:1:8: unused-import: [*] Unused", ("ruff", "unused-import", "a.py", "Unused")),
        ("a.py:\n  1:8 F401 [*] Unused\n\nFound 1 error.", ("ruff", "F401", "a.py", "Unused")),
        ("a.py:\n  1:8 unused-import [*] Unused", ("ruff", "unused-import", "a.py", "Unused")),
        ("a.py:3:9: error[invalid-assignment] Not an int", ("ty", "invalid-assignment", "a.py", "Not an int")),
        ("a.py:1:0: W0611: Unused os (unused-import)", ("pylint", "unused-import", "a.py", "Unused os")),
        ("a.py:3: error: Wrong\ntype  [assignment]\n    a = 1\n    ^", ("mypy", "assignment", "a.py", "Wrong type")),
        ("a.py:3: error: Wrong type\n[assignment]\n    a = [b]", ("mypy", "assignment", "a.py", "Wrong type")),
        ("× a.ts:1:2: lint/style/useConst: Use const.", ("biome", "useConst", "a.ts", "Use const.")),
        ("  x eslint(no-var): Use let\n   ,-[a.ts:1:1]\n 1 | var a", ("oxlint", "no-var", "a.ts", "Use let")),
        ("  ⚠ eslint(no-var): Use let\n   ╭─[a.ts:1:1]", ("oxlint", "no-var", "a.ts", "Use let")),
        ("a.ts:1:1: error eslint(no-var): Use let help: Replace it", ("oxlint", "no-var", "a.ts", "Use let")),
        ("a.ts:1:1: Use let [Error/eslint(no-var)]", ("oxlint", "no-var", "a.ts", "Use let")),
        ("a.ts\n  1:1  error  Use let  eslint(no-var)", ("oxlint", "no-var", "a.ts", "Use let")),
        (
            "a.rs:1:2: error: unused import: `io`: help: drop it",
            ("clippy", "unused_import", "a.rs", "unused import: `io`"),
        ),
        (CLIPPY, ("clippy", "needless_return", "src/cart.rs", "unneeded `return` statement")),
    ],
)
def test_a_finding_has_its_rule_its_file_and_the_linters_own_message(output, expected):
    assert findings_in(output) == [Reported(*expected)]


def test_what_the_compiler_says_is_no_rule():
    assert findings_in("a.go:7:2: undefined: total (typecheck)\nerror: mismatched types\n --> a.rs:1:1\n  |") == []
    assert findings_in("a.rs:1:1: error[E0308]: mismatched types\na.rs:2:1: error: expected `;`, found `}`") == []


@pytest.mark.parametrize(
    "output",
    ["unformatted: File would be reformatted\n --> a.py:2:1", "a.py:2:1: unformatted: File would be reformatted"],
)
def test_a_file_that_ruff_would_format_is_a_failure_and_no_rule(output):
    session = Session().run("ruff format --check | tail", f"{output}\n1 file would be reformatted").run("ruff format")
    stretch = session.run("ruff format --check").stretch()
    assert stretch.findings == ()
    assert stretch.detours[0].error.endswith("unformatted: File would be reformatted")
