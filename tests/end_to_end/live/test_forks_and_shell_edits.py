"""What a fork is spared, and what an edit by a shell command brings."""

import json
import subprocess
from datetime import UTC, datetime, timedelta

from support.hooks import Live
from support.work import FORMATTER, TASK


def test_a_fork_is_not_told_what_its_parent_was_unless_the_parent_is_in_doubt(taught, tmp_path):
    def answered(session):
        at = (datetime.now(UTC) - timedelta(seconds=60)).isoformat()
        row = {"type": "assistant", "timestamp": at, "message": {"usage": {"input_tokens": 90, "output_tokens": 7}}}
        (tmp_path / f"{session}.jsonl").write_text(json.dumps(row))

    def fork(tokens=97, age=60):
        live = Live(taught, transcript=tmp_path / "unwritten.jsonl")
        live.send("SessionStart", source="fork", context_tokens=tokens, seconds_since_last_response=age)
        return live

    parent = Live(taught)
    told = parent.prompt(TASK)
    answered(parent.session)
    child = fork()
    assert child.prompt(TASK) == ""
    assert "parquet.py" in child.start("compact")
    assert "avro.py" in child.prompt("Add an avro exporter") and "avro.py" in parent.prompt("Add an avro exporter")
    assert fork(tokens=98).prompt(TASK) == fork(age=3600).prompt(TASK) == told
    answered("namesake")
    assert fork().prompt(TASK) == told


def test_a_shell_command_brings_the_finish_only_if_it_changed_a_file(taught):
    def after(command):
        subprocess.run(["sh", "-c", command], cwd=taught.root, capture_output=True)
        said = Live(taught).shell(command)
        taught.git("checkout", "--", ".")
        taught.git("clean", "-fdq")
        return said

    taught.commit("Ignore scratch work", {".gitignore": "scratch*\n"})
    for command in (
        "sed -i '1s/^/# totals\\n/' app/totals.py",
        "cd app && sed -i -e '$a# end' *.py",
        "cat > app/new.py <<'EOF'\nx = 1\nEOF",
        "echo 'x = 1' >> app/totals.py; false",
    ):
        assert FORMATTER in after(command), command
    for command in (
        "sed -i 's/no such text/x/' app/totals.py",
        "sed -n 1p app/totals.py 2>&1",
        "echo x > scratch.py",
        "ls > listing.py",
        "false && echo x > app/totals.py",
    ):
        assert after(command) == "", command
