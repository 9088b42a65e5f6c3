"""Translating the PowerShell that agents commonly write into POSIX shell, so that one parser reads both."""

import re

# None of these is stored: they change the folder, look, or filter another command's output.
CMDLETS = {
    "set-location": "cd",
    "push-location": "pushd",
    "pop-location": "popd",
    "test-path": "test",
    "write-host": "echo",
    "write-output": "echo",
    "tee-object": "tee",
    "out-string": "cat",
}
IF_IT_PASSED = re.compile(r"[;\n][ \t]*if *\((?:\$\?|\$LASTEXITCODE -eq 0)\) *\{([^{}]*)\}(?!\s*else)", re.I)
CALL_OPERATOR = re.compile(r"(^|[;\n]|&&) *& +(?=[\w.])")  # it is only needed before a quoted path or a variable


def posix_line(line: str) -> str:
    """Return the line with `a; if ($?) { b }` as `a && b`, which Windows PowerShell lacks, and `& a` as `a`."""
    count = 1
    while count:  # the innermost first
        line, count = IF_IT_PASSED.subn(lambda found: f" && {found[1].strip().rstrip(';')}", line)
    return CALL_OPERATOR.sub(r"\1 ", line)


def posix_words(words: tuple[str, ...]) -> tuple[str, ...]:
    """Return a command's words, with a cmdlet under the name of the program that does the same."""
    name, rest = words[0].lower(), words[1:]
    if name == "select-object" and len(rest) == 2 and rest[0].lower() in ("-last", "-first"):
        return ("tail" if rest[0].lower() == "-last" else "head", "-n", rest[1])
    return (CMDLETS[name], *rest) if name in CMDLETS else words
