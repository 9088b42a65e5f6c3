import os
import shutil

from support.repository import add_exporter

# Presses Ctrl-C, for the command's own process group, when learning asks for the branch of a merge.
INTERRUPTING_GIT = """#!/bin/sh
case "$*" in *--topo-order*) kill -INT 0 ;; esac
exec "{git}" "$@"
"""


def test_ctrl_c_gives_one_line_and_the_next_run_goes_on_from_there(project, product, tmp_path):
    project.branch("avro")
    add_exporter(project, "avro")
    project.switch("main")
    project.merge("avro")
    (tmp_path / "git").write_text(INTERRUPTING_GIT.format(git=shutil.which("git")))
    (tmp_path / "git").chmod(0o755)

    interrupted = product.run_process("learn", "--history", PATH=f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    assert interrupted.error(130).startswith("singularity: interrupted.")
    assert len(product.json("record", "list")["records"]) == 4
    assert product.json("learn", "--history")["rounds"][0]["commits"] == 2
    product.ok("learn", "--history", "--home", tmp_path / "undisturbed")
    assert product.json("workflows", "show") == product.json("workflows", "show", "--home", tmp_path / "undisturbed")
