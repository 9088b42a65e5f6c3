import pytest

from singularity.domain.sessions.findings import Reported, findings_in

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
        (CLIPPY, ("clippy", "needless_return", "src/cart.rs", "unneeded `return` statement")),
    ],
)
def test_a_finding_has_its_rule_its_file_and_the_linters_own_message(output, expected):
    assert findings_in(output) == [Reported(*expected)]


def test_what_the_compiler_says_is_no_rule():
    assert findings_in("a.go:7:2: undefined: total (typecheck)\nerror: mismatched types\n --> a.rs:1:1\n  |") == []
