"""A hook's way of importing gives what Python's does."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from singularity.cli import quick_imports

SAMPLE = '''
from typing import TYPE_CHECKING, Literal, NamedTuple

class Range(NamedTuple):
    """Some lines."""

    start: int
    order: Literal["", "sorted"] = ""

    @property
    def next(self) -> int:
        return self.start + {step}
'''
PROGRAM = """
import sys
from singularity.cli import quick_imports
{install}
from singularity.domain.things import sample
made = sample.Range(1)
print(made, made.next, made._replace(order="sorted") == (1, "sorted"), made.__doc__, sample.__package__)
print(sample.__file__, sample.__spec__.parent, sys.modules[sample.__package__].__path__)
print("typing" in sys.modules, hasattr(sample, "__cached__"))
"""


@pytest.fixture
def sample(tmp_path):
    """A module in a program of its own."""
    top = tmp_path / "singularity"
    for package in ("cli", "domain", "domain/things"):
        (top / package).mkdir(parents=True)
        (top / package / "__init__.py").touch()
    for source in Path(quick_imports.__file__).parent.glob("quick_*.py"):
        shutil.copy(source, top / "cli")
    (top / "domain/things/sample.py").write_text(SAMPLE.format(step=1))
    return top / "domain/things/sample.py"


def run(sample, install="quick_imports.install()"):
    command = [sys.executable, "-ES", "-c", PROGRAM.format(install=install)]
    return subprocess.run(
        command, cwd=sample.parents[3], capture_output=True, text=True, check=True
    ).stdout.splitlines()


def test_modules_and_named_tuples_are_as_usual_without_pythons_loader_or_typing(sample):
    *usual, pythons = run(sample, install="")
    assert usual[0] == "Range(start=1, order='') 2 True Some lines. singularity.domain.things"
    assert pythons == "True True"
    assert run(sample) == [*usual, "False False"]


def test_a_source_that_has_changed_is_compiled_again(sample):
    assert " 2 True" in run(sample)[0]
    sample.write_text(SAMPLE.format(step=5))
    os.utime(sample, (0, 0))
    assert " 6 True" in run(sample)[0]


def test_a_module_that_needs_more_of_typing_gets_it(sample):
    sample.write_text("from typing import TypeVar\n" + sample.read_text())
    assert run(sample)[-1].startswith("True")
