"""The toy suite's hidden tests. They run the program as its user would, from the top of the workspace."""

import subprocess
import sys
from pathlib import Path


def prints(expected: str, *arguments: str) -> str:
    ran = subprocess.run([sys.executable, "-m", "ruler", *arguments], capture_output=True, text=True)
    return "" if ran.stdout.strip() == expected else f"Expected {expected!r}, got {ran.stdout + ran.stderr!r}"


def documented(name: str) -> str:
    return "" if name in Path("README.md").read_text(encoding="utf-8").lower() else f"README.md lacks {name!r}"


def tested(name: str) -> str:
    if not any(name in file.read_text(encoding="utf-8") for file in Path("tests").glob("test*.py")):
        return f"No test mentions {name!r}"
    ran = subprocess.run([sys.executable, "-m", "unittest"], capture_output=True, text=True)
    return ran.stderr if ran.returncode else ""


if __name__ == "__main__":
    check, *arguments = sys.argv[1:]
    sys.exit({"prints": prints, "documented": documented, "tested": tested}[check](*arguments) or 0)
