import os
import subprocess
import sys


def test_a_reader_that_has_gone_is_no_error_on_the_screen():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-I", "-c", "from singularity.cli.main import main; main()", "status"]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, cwd=os.environ["HOME"], check=False)
    os.close(writing)
    assert done.stderr == b""
