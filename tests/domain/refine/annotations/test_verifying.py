import pytest

from singularity.domain.records.record import Record
from singularity.domain.refine.annotations.verifying import verified
from singularity.domain.sessions.stretch import Command, Stretch
from support.model import reading, step

CHECK = "(cd web && npm run e2e)"


def stretch(session, outcome):
    command = Command(text="npm run e2e", folder="web", outcome=outcome)
    return Stretch(session=session, agent="claude", index=0, start=0, end=0, commands=(command,))


@pytest.mark.parametrize(("later", "check"), [("passed", CHECK), ("refused", "")])
def test_a_command_that_the_user_refused_is_no_check_whichever_folder_it_ran_in(later, check):
    own = stretch("a", "passed")
    record = Record(id="r", commit="c", at=0, task="Add a page", generated=("web/page.ts",), stretches=(own,))
    answer = reading("add a page", [step("Add a page", "requested", "web/page.ts", check=CHECK)])
    (kept,) = verified(answer, record, [own, stretch("b", later)], lambda _: None).steps
    assert kept.check == check
