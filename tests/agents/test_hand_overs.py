"""Two parts, a model's picks and drafts, forks and shell edits, through the real Claude Code."""

import pytest

from singularity.adapters.home.home import Home
from singularity.adapters.hooks import spool
from support.clients import Claude, Shell, Turn, text_of
from support.clients.claude import MessagesApi
from support.clients.client import INSTALLED
from support.clients.script import Tool
from support.long_hand_over import LONG_TASK, TABLES, teach_widgets
from support.product import Product
from support.repository import Repository

pytestmark = pytest.mark.agents

TASK = "Add a cog widget"
OURS = "Singularity: notes"


class Caching(MessagesApi):
    """As with the real API, most of the context is counted as cached."""

    def events(self, answer, identity, request):
        for event in super().events(answer, identity, request):
            if event["type"] == "message_start":
                event["message"]["usage"] |= {"cache_read_input_tokens": 5000, "cache_creation_input_tokens": 300}
            yield event


class Advising(MessagesApi):
    """It answers the hooks' own questions, which come to the same server as the session's."""

    def __init__(self, *answers):
        self.answers = list(answers)

    def offers_tools(self, request):
        return super().offers_tools(request) and not is_question(request)

    def events(self, answer, identity, request):
        answer = Tool("StructuredOutput", self.answers.pop(0)) if is_question(request) else answer
        return super().events(answer, identity, request)


def is_question(request):
    return any(tool["name"] == "StructuredOutput" for tool in request.get("tools", ()))


@pytest.fixture
def repository(tmp_path):
    return Repository.recent(tmp_path / "widgets")


@pytest.fixture
def product(repository):
    teach_widgets(repository)
    product = Product(repository)
    product.ok("learn", "--history")
    return product


def test_both_parts_reach_the_model_whole_and_once(repository, product, environment):
    product.ok("hooks", "install", "--parts", "2")
    parts = product.json("workflows", "handover", LONG_TASK, "--parts", "2")["parts"]
    session = Claude(environment).run(repository.root, Turn(LONG_TASK, Shell("ls")), Turn(TASK))
    sent = text_of(session.requests[-1])
    assert [sent.count(part) for part in parts] == [1, 1]
    assert sent.count(OURS) == 3  # the short one stays one
    with spool.hand_overs(Home()) as journal:
        assert len(journal.entries()) == 2


def test_a_hook_has_claude_code_pick_and_draft_with_one_call_each(repository, product, environment):
    (workflow,) = product.json("recall", TASK)["workflows"]
    product.ok("hooks", "install", "--parts", "2", "--draft")
    Home().configure(claude_program=str(INSTALLED / "claude"))
    pick = {"workflow": workflow["id"], "item": 0, "values": [{"blank": "name", "value": "cog"}]}
    edits = [{"step": step, "path": TABLES[0], "old": "{", "new": '{"cog": "drafted",'} for step in range(1, 9)]
    claude = Claude(environment | {"SINGULARITY_SELECTOR": "model"})
    claude.api = Advising({"picks": [pick]}, {"edits": edits})
    session = claude.run(repository.root, Turn("People keep asking for a cog"))
    assert [OURS in text_of(request) for request in session.requests if is_question(request)] == [False, False]
    sent = text_of(session.requests[-1])
    assert "with name = cog" in sent and sent.count('{"cog": "drafted",') == 1


def test_a_fork_is_not_told_again_and_a_shell_edit_brings_its_note(repository, product, environment):
    line = "Keep the tables sorted"
    product.ok("remember", line)
    product.ok("hooks", "install")
    claude = Claude(environment)
    claude.api = Caching()
    parent = claude.run(repository.root, Turn(TASK, Shell(f"sed -n 1p {TABLES[0]}")))
    assert text_of(parent.requests[-1]).count("with name = cog") == 1 and line not in parent.sent()
    edit = Shell(f"cd app && echo '# cog' >> ../{TABLES[0]}")
    fork = claude.run(repository.root, Turn(TASK, edit), arguments=["--resume", parent.id, "--fork-session"])
    assert fork.id != parent.id
    assert [text_of(fork.requests[-1]).count(words) for words in ("with name = cog", line)] == [1, 1]
