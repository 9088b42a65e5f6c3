"""The real clients are offered the written skills, and can read them, where Singularity is not."""

import pytest

from support.clients import Claude, Codex, Read, Tool, Turn
from support.work import TASK

pytestmark = pytest.mark.agents

STEP = "Create `app/exporters/{exporter_name}.py`"


@pytest.fixture
def clone(learned, project, tmp_path):
    learned.ok("skills", "write")
    project.commit("Add skills")
    learned.ok("uninstall", "--purge", "--yes")
    assert not learned.home.exists()
    return project.clone(tmp_path / "teammate")


def test_claude_code_is_told_when_the_skill_applies_and_loads_it(clone, environment):
    turns = Turn("Hello there"), Turn(TASK, Tool("Skill", {"skill": "add-exporter"}))
    session = Claude(environment).run(clone.root, *turns)
    assert "support a new exporter" in session.sent(0) and STEP not in session.sent(0)
    assert STEP in session.sent(1) and "Singularity: notes" not in session.sent()


def test_codex_is_told_where_the_skill_is_and_reads_it(clone, environment):
    session = Codex(environment).run(
        clone.root, Turn("Hello there"), Turn(TASK, Read(".agents/skills/add-exporter/SKILL.md"))
    )
    assert "add-exporter/SKILL.md" in session.sent(0) and STEP not in session.sent(0)
    assert STEP in session.sent(1) and "Singularity: notes" not in session.sent()
