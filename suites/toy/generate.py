"""Makes the toy suite's repository in a new or empty folder: `python generate.py FOLDER`.

Its commits are the same on every machine, so memory that was learned from one copy serves any other.
"""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

FIRST_DAY, DAY = 1_767_225_600, 86_400
UNITS = {"foot": ("ft", 0.3048), "inch": ("in", 0.0254), "mile": ("mi", 1609.344), "league": ("lea", 4828.032)}
COMMANDS = {
    "total": ("their sum", "sum(lengths)", 9),
    "longest": ("the greatest", "max(lengths)", 6),
    "mean": ("their average", "sum(lengths) / len(lengths)", 3),
    "first": ("the first one given", "lengths[0]", 1),
}

MAIN = """\
import sys

from ruler.commands import COMMANDS
from ruler.units import parse

name, *lengths = sys.argv[1:]
print(f"{COMMANDS[name]([parse(length) for length in lengths]):g} m")
"""
UNITS_MODULE = '''\
"""Units of length."""

import re

from ruler.symbols import SYMBOLS

METRES = {{
{}}}


def parse(text):
    """A length such as "3m", in metres."""
    number, symbol = re.fullmatch(r"([0-9.]+)([a-z]+)", text).groups()
    return float(number) * METRES[SYMBOLS[symbol]]
'''
README = """\
# ruler

Sums up lengths: `python -m ruler COMMAND LENGTH...`. Test it with `python -m unittest`.

## Commands

{}
## Units

| Unit | Symbol |
|---|---|
{}"""
TESTS = "import unittest\n\nfrom ruler.{} import {}\n\n\nclass Cases(unittest.TestCase):\n{}"
CASE = "    def test_{}(self):\n        self.assertAlmostEqual({}, {})\n"


def files(unit_names: list[str], command_names: list[str]) -> dict[str, str]:
    units = sorted(({"metre": ("m", 1.0)} | {name: UNITS[name] for name in unit_names}).items())
    known = {"last": ("the last one given", "lengths[-1]", 2)} | {name: COMMANDS[name] for name in command_names}
    commands = sorted(known.items())
    symbols = "".join(sorted(f'    "{symbol}": "{name}",\n' for name, (symbol, _) in units))
    imports = "".join(f"from ruler.commands.{name} import {name}\n" for name, _ in commands)
    registered = "".join(f'    "{name}": {name},\n' for name, _ in commands)
    unit_cases = (CASE.format(name, f'parse("1{symbol}")', metres) for name, (symbol, metres) in units)
    command_cases = (CASE.format(name, f'COMMANDS["{name}"]([1, 6, 2])', gives) for name, (*_, gives) in commands)
    return {
        ".gitignore": "__pycache__/\n",
        "README.md": README.format(
            "".join(f"- `{name}`: {about}\n" for name, (about, *_) in commands),
            "".join(f"| {name} | {symbol} |\n" for name, (symbol, _) in units),
        ),
        "ruler/__init__.py": "",
        "ruler/__main__.py": MAIN,
        "ruler/symbols.py": f"SYMBOLS = {{\n{symbols}}}\n",
        "ruler/units.py": UNITS_MODULE.format("".join(f'    "{name}": {metres},\n' for name, (_, metres) in units)),
        "ruler/commands/__init__.py": f"{imports}\nCOMMANDS = {{\n{registered}}}\n",
        "tests/__init__.py": "",
        "tests/test_units.py": TESTS.format("units", "parse", "\n".join(unit_cases)),
        "tests/test_commands.py": TESTS.format("commands", "COMMANDS", "\n".join(command_cases)),
    } | {f"ruler/commands/{name}.py": f"def {name}(lengths):\n    return {body}\n" for name, (_, body, _) in commands}


def history() -> Iterator[tuple[str, dict[str, str]]]:
    units: list[str] = []
    commands: list[str] = []
    yield "Start ruler", files(units, commands)
    for unit, command in zip(UNITS, COMMANDS, strict=True):
        units.append(unit)
        yield f"Add the {unit} unit", files(units, commands)
        commands.append(command)
        yield f"Add a {command} command", files(units, commands)


def stream() -> Iterator[str]:
    """For `git fast-import`, on which no setting of the user's has any effect. All text is ASCII."""
    for day, (subject, tree) in enumerate(history()):
        yield f"commit refs/heads/main\ncommitter developer <developer@example.invalid> {FIRST_DAY + day * DAY} +0000\n"
        yield f"data {len(subject)}\n{subject}\n"
        yield from (f"M 644 inline {path}\ndata {len(text)}\n{text}\n" for path, text in tree.items())


def generate(folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()):
        sys.exit(f"{folder} is not empty. Give a new folder.")
    folder.mkdir(parents=True, exist_ok=True)
    git = ["git", "-C", str(folder), "--git-dir=.git", "--work-tree=."]
    subprocess.run([*git, "init", "--quiet", "--template=", "--initial-branch=main"], check=True)
    subprocess.run([*git, "fast-import", "--quiet"], input="".join(stream()).encode(), check=True)
    subprocess.run([*git, "read-tree", "--reset", "-u", "main"], check=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    generate(Path(sys.argv[1]))
