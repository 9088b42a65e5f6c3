"""Real clients, real hooks and the background learner: what one session teaches reaches the model in the next."""

import os
import shutil
from pathlib import Path

import pytest

from singularity.adapters import transcripts
from singularity.adapters.home.home import Home
from singularity.adapters.home.locks import lock_of
from singularity.adapters.hooks import spool
from singularity.domain.live.omissions import AT_STOP
from singularity.domain.sessions.transcript import Prompt
from support.clients import (
    CLIENTS,
    COMPACT,
    Claude,
    Codex,
    Copilot,
    Create,
    Edit,
    Gemini,
    OpenCode,
    Read,
    Shell,
    Subagent,
    Turn,
    text_of,
)
from support.repository import Repository, exporter_files, start_exporters
from support.work import CHECK, FORMATTER, REGISTRY, TASK, TESTS, eventually, install, whole_session

pytestmark = pytest.mark.agents

# Stand-ins for the project's tools, which answer as the real ones do.
TOOLS = {
    "pytest": "echo \"E   ModuleNotFoundError: No module named 'app'\"; echo '=== 1 error in 0.08s ==='; exit 2",
    "uv": "case $2 in pytest) echo '=== 12 passed in 0.31s ===';; *) echo '2 files reformatted';; esac",
}
CREATION = "Create app/exporters/parquet.py"
PITFALL = "`uv run pytest` worked"
WARNING = f"Known failure. {PITFALL}"
OMISSION = f"{REGISTRY}: it does not list parquet"
STOPPING = [client for client in CLIENTS if client is not OpenCode]  # it has no stop event
FINISH = f"{FORMATTER} && "


@pytest.fixture
def repository(tmp_path, environment):
    for name, script in TOOLS.items():
        program = Path(environment["PATH"], name)
        program.write_text(f"#!{shutil.which('sh')}\n{script}\n")
        program.chmod(0o755)
    repository = start_exporters(Repository.recent(tmp_path / "reports"), names=())
    repository.git("config", "user.name", "developer")
    repository.git("config", "user.email", "developer@example.invalid")
    return repository


@pytest.fixture
def taught(repository, product):
    """Memory from three of Claude Code's sessions."""
    install(*(whole_session(repository, name) for name in ("json", "tsv", "yaml")))
    product.ok("learn", "--history", "--past")


def hooked(client, product, environment):
    product.ok("hooks", "install", "--agent", client.name)
    return client(environment)


def adding(name):
    module = f"app/exporters/{name}.py"
    imported = "from app.exporters.csv import CsvExporter"
    return Turn(
        f"Add a {name} exporter",
        Create(module, exporter_files([name])[module]),
        Read(REGISTRY),
        Edit(REGISTRY, imported, f"{imported}\nfrom app.exporters.{name} import {name.title()}Exporter"),
        Edit(REGISTRY, '    "csv": CsvExporter,', f'    "csv": CsvExporter,\n    "{name}": {name.title()}Exporter,'),
        Shell(TESTS),
        Shell(CHECK),
        Shell(f"git add -A && git commit -m 'Add a {name} exporter'"),
    )


def wait_for_the_learners():
    home = Home()
    eventually(lambda: not spool.queued_files(home))
    with lock_of(home, "waiting"), lock_of(home, "learner"):
        assert not os.path.exists(home.hook_failure_file())


def times_told(request, words):
    """A request repeats the whole conversation, so the last one has all that was ever said in it."""
    return text_of(request).count(words)


@pytest.mark.parametrize("client", [Claude, Copilot, OpenCode], ids=lambda client: client.name)
def test_sessions_teach_the_next_one_with_no_command_typed_in_between(client, repository, product, environment):
    Home().configure(background_learning=True)
    agent = hooked(client, product, environment)
    for name in ("yaml", "tsv", "json"):
        agent.run(repository.root, adding(name))
    wait_for_the_learners()

    sent = agent.run(repository.root, Turn(TASK)).sent()
    wait_for_the_learners()
    assert CREATION in sent
    assert REGISTRY in sent and '"json": JsonExporter,' in sent
    assert f"Check: {CHECK}   (seen to pass" in sent
    assert "No module named 'app'" in sent and PITFALL in sent
    assert product.json("status")["problems"] == []


@pytest.mark.usefixtures("taught")
def test_the_finish_a_remembered_line_and_a_subagents_hand_over_each_arrive_once(repository, product, environment):
    line = "Name the ticket in the commit's body"
    product.ok("remember", line, "--on", "commit")
    helper = Subagent("See how the modules are laid out", Shell("ls app"), Shell("ls app/exporters"))
    edits = (Create(f"app/exporters/{name}.py", "suffix = ''\n") for name in ("parquet", "shared"))
    session = hooked(Claude, product, environment).run(
        repository.root,
        Turn(TASK, helper, *edits),
        Turn("commit", Shell("git add -A"), Shell("git commit -m 'Add a parquet exporter'")),
    )
    assert [times_told(session.requests[-1], words) for words in (CREATION, FINISH, line)] == [1, 1, 1]
    assert line not in session.sent(turn=0)
    of_helper = [request for request in session.requests if helper.prompt in text_of(request["messages"][0])]
    assert times_told(of_helper[-1], CREATION) == 1


@pytest.mark.usefixtures("taught")
def test_the_hand_over_comes_back_after_compaction(repository, product, environment):
    claude = hooked(Claude, product, environment)
    session = claude.run(repository.root, Turn(TASK, Shell("echo early")), COMPACT, Turn("go on", Shell("ls")))
    assert "echo early" not in session.sent(turn=2)
    assert times_told(session.requests[-1], CREATION) == 1


@pytest.mark.usefixtures("taught")
def test_copilot_gets_the_hand_over_back_at_its_first_call_after_compaction(repository, product, environment):
    copilot = hooked(Copilot, product, environment)
    session = copilot.run(repository.root, Turn(TASK, Shell("echo early")), COMPACT, Turn("go on", Shell("ls")))
    assert "echo early" not in session.sent(turn=2)
    assert times_told(session.requests[-1], CREATION) == 1


@pytest.mark.usefixtures("taught")
@pytest.mark.parametrize("client", [Codex, Gemini, Copilot, OpenCode], ids=lambda client: client.name)
def test_another_agent_is_handed_what_claude_taught_and_leaves_a_record(client, repository, product, environment):
    Home().configure(background_learning=True)
    session = hooked(client, product, environment).run(repository.root, adding("parquet"))
    assert times_told(next(filter(client.api.offers_tools, session.requests)), CREATION) == 1
    assert [times_told(session.requests[-1], words) for words in (CREATION, WARNING)] == [1, 1]

    wait_for_the_learners()
    (stretch,) = product.json("record", "show", repository.head[:12])["stretches"]
    assert (stretch["agent"], stretch["session"], stretch["tests"]) == (client.name, session.id, "passed")


@pytest.mark.parametrize("others", [(Codex, Gemini), (Copilot, OpenCode)], ids=["codex-gemini", "copilot-opencode"])
def test_claude_is_warned_of_what_the_other_agents_met(others, repository, product, environment):
    for client, name in zip(others, ("yaml", "tsv"), strict=True):
        hooked(client, product, environment).run(repository.root, adding(name))
    product.ok("learn")
    sent = hooked(Claude, product, environment).run(repository.root, Turn(TASK)).sent()
    assert "`pytest` failed in 2 sessions" in sent and PITFALL in sent


def leaving_out_the_registry(*steps, says="Done."):
    return Turn(TASK, adding("parquet").steps[0], *steps, says=says)


@pytest.mark.usefixtures("taught")
@pytest.mark.parametrize("client", STOPPING, ids=lambda client: client.name)
def test_the_stop_event_buys_one_turn_and_cannot_loop(client, repository, product, environment):
    """The model ignores what it is told, so the omission is still there at the second stop."""
    session = hooked(client, product, environment).run(repository.root, leaving_out_the_registry())
    assert sum(OMISSION in text_of(request) for request in session.requests) == 1
    prompts = [entry.text for entry in transcripts.read(session.transcript) if isinstance(entry, Prompt)]
    assert prompts == [TASK]  # what the hook said is not taken for the user's words


@pytest.mark.usefixtures("taught")
@pytest.mark.parametrize("client", STOPPING, ids=lambda client: client.name)
def test_an_agent_that_asks_the_user_is_not_held_back(client, repository, product, environment):
    turn = leaving_out_the_registry(says="Which name should it be listed under?")
    sent = hooked(client, product, environment).run(repository.root, turn).sent()
    assert CREATION in sent and OMISSION not in sent


@pytest.mark.usefixtures("taught")
@pytest.mark.parametrize("client", CLIENTS, ids=lambda client: client.name)
def test_an_omission_comes_with_the_check_and_costs_no_turn(client, repository, product, environment):
    session = hooked(client, product, environment).run(repository.root, leaving_out_the_registry(Shell(CHECK)))
    assert times_told(session.requests[-1], OMISSION) == 1 and AT_STOP not in session.sent()
