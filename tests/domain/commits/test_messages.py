import pytest

from singularity.domain.commits.extraction import task_of


@pytest.mark.parametrize(
    ("message", "task"),
    [
        ("Add orc (#12)\n\nIt is small.\n\nSigned-off-by: developer", ("Add orc", "It is small.")),
        ("Add orc\n\nUse it:\n\n    export('orc')\n", ("Add orc", "Use it:")),
        ("Merge pull request #3 from team/orc\n\nAdd orc", ("Add orc", "")),
        ("Merge branch 'orc' into 'main'\n\nAdd orc\n\nSee merge request team/reports!3", ("Add orc", "")),
        ("Merge sort for large reports", ("Merge sort for large reports", "")),
        ("Merge branch 'orc'\n\n# Conflicts:\n#\tapp/config.py\n", ("", "")),
        ("Merge branch 'orc'\n\nConflicts:\n\tapp/config.py\n", ("", "")),
        ("Merge branch 'orc'\n\n* orc:\n  Add orc\n  Test orc\n", ("", "")),
    ],
)
def test_a_task_is_what_a_person_wrote_without_code_or_what_tools_added(message, task):
    assert task_of(message) == task
