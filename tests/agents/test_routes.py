"""Both kinds of memory, from one set of records, through the real Claude Code."""

import pytest

from support.clients import Claude, Turn
from support.work import TASK, install, whole_session

pytestmark = pytest.mark.agents

BY_WORKFLOWS, BY_ROUTES = "Create app/exporters/parquet.py", "Create app/exporters/*.py"


@pytest.mark.parametrize(
    ("memory", "said", "unsaid"), [("routes", BY_ROUTES, BY_WORKFLOWS), ("workflows", BY_WORKFLOWS, BY_ROUTES)]
)
def test_each_memory_hands_over(project, product, environment, memory, said, unsaid):
    install(whole_session(project, "ini"), whole_session(project, "yaml"))
    product.ok("learn", "--history", "--past")
    product.ok("tag", "local-first")
    product.ok("memory", "build")
    product.ok("tag", "memory-v0")
    product.ok("hooks", "install", "--memory", memory)
    sent = Claude(environment).run(project.root, Turn(TASK)).sent()
    assert said in sent and unsaid not in sent
    assert "`uv run pytest` worked" in sent
