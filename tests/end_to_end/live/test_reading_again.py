"""What an earlier version learned wrongly from a transcript goes at the next learning."""

from unittest.mock import patch

from singularity.adapters.git.checkout import find_checkout
from singularity.adapters.transcripts import claude, claude_tools
from singularity.cli.services import observe_sessions
from singularity.cli.services.learn import learn
from singularity.cli.wiring import open_store
from support.work import CHECK, GREEN, TASK, begin, commit, install, write_exporter

LEAD = "<app_notes>You work in an app.</app_notes>\n"


def guarded_session(repository, name):
    session = write_exporter(repository, name, begin(repository, f"{LEAD}Add a {name} exporter"))
    session.call("Bash", {"command": "alembic upgrade head"}, "Hook PreToolUse:Bash denied this tool", failed=True)
    commit(repository, session.shell("python -m alembic upgrade head").shell(CHECK, GREEN), f"Add a {name} exporter")
    return session.prompt("<app_event>The wombat is idle.</app_event>")


def test_sessions_that_an_earlier_version_read_are_read_again_once(project, product):
    install(*(guarded_session(project, name) for name in ("orc", "avro", "ini")))
    with (
        patch.object(observe_sessions, "OBSERVER_VERSION", 2),
        patch.object(claude_tools, "_reads_as_stopped", return_value=False),
        patch.object(claude, "typed_text", str),
        open_store(None, writing=True) as store,
    ):
        learn(store, find_checkout(str(project.root)), commits=10, past=True)
    assert "python -m alembic" in product.ok("workflows", "show")

    assert [each["sessions"] for each in product.json("learn")["rounds"]] == [3]
    assert "alembic" not in product.ok("workflows", "show") + product.ok("recall", TASK)
    assert product.json("record", "list")["records"][0]["task"] == "Add a ini exporter"
    assert [each["sessions"] for each in product.json("learn")["rounds"]] == [0]
