import json

from typer.testing import CliRunner

from singularity.cli.app import NAMES, app_of
from support.transcripts import Transcript


def session():
    transcript = Transcript().prompt("Add a flag").read("a.py").read("a.py").shell("make", exit_code=1)
    return transcript.refused("rm -r build").subagent("Explore", lambda helper: helper.search("flag"))


def test_the_figures_of_a_session_found_by_its_id_include_its_subagents(environment):
    transcript = session()
    transcript.install(environment["HOME"])
    document = json.loads(CliRunner().invoke(app_of(NAMES), ["traces", transcript.session, "--json"]).stdout)
    expected = {
        "messages": 6,
        "tokens": {"input": 60, "output": 30, "cache_write": 600, "cache_read": 6000},
        "tool_calls": 6,
        "failed_calls": 1,
        "refused_calls": 1,
        "repeated_reads": 1,
    }
    assert {key: document[key] for key in expected} == expected


def test_the_report_owns_up_to_damaged_lines(tmp_path):
    path = session().write(tmp_path)
    path.write_text(path.read_text() + '{"type": "us')
    printed = CliRunner().invoke(app_of(NAMES), ["traces", str(path)]).stdout
    assert "6: 1 failed, 1 refused, 1 repeated read" in printed
    assert "1 damaged line" in printed


def test_escape_codes_in_a_transcript_are_in_neither_form_of_the_report(tmp_path):
    path = session().write(tmp_path)
    coded = json.dumps("\x1b]0;title\x07\x1b[31m")[1:-1]
    path.write_text(path.read_text().replace('"Bash"', f'"{coded}Bash"').replace('"cwd": "', f'"cwd": "{coded}'))
    for form in ([], ["--json"]):
        printed = CliRunner().invoke(app_of(NAMES), ["traces", str(path), *form]).stdout
        assert "Bash" in printed and not any(each in printed for each in ("\x1b", "u001b", "title", "[31m"))
