from singularity.domain.memory.workflow import Revision
from singularity.domain.workflows.labels import relabelled


def revision(path):
    return Revision(path=path, why="in vain", step=None, count=2, of=2)


def test_a_label_changes_in_every_spelling_and_a_longer_one_is_left_alone():
    before = revision("target/{target}/{target:kebab}/{targets}/{name}.py")
    assert relabelled(before, "target", "page") == revision("target/{page}/{page:kebab}/{targets}/{name}.py")
