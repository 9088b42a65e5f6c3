from itertools import pairwise

import pytest

from singularity.domain.handover.line_ranges import likely_ranges
from singularity.domain.handover.tuning import NEIGHBOURS
from singularity.domain.leads.index import GrowingIndex
from singularity.domain.leads.signals import Signals
from singularity.domain.places.outline import Outline
from singularity.domain.text.task import Task

FILLER = "".join(f"def step{number}():\n    return {number}\n\n\n" for number in range(100))
SHOP = f"{FILLER}def apply_coupon(cart):\n    return cart\n\n\n{FILLER}"
COUPON = 400


def ranges(task, text=SHOP, most=1, edits=(), earlier=(), within=None, path="shop.py"):
    index = GrowingIndex()
    for subject in ("Begin", *earlier):
        index.add(subject, "", ())
    signals = Signals(index, Task(task), index.situation())
    return likely_ranges(Outline(path, text), edits, signals, most, within)


def holds(found, line):
    return any(first <= line <= last for first, last in found)


def test_the_first_range_is_where_the_words_of_the_task_stand():
    assert holds(ranges("Applying a coupon twice is free"), COUPON)


@pytest.mark.parametrize("frame", ["shop.py:702", 'File "/srv/shop.py", line 702', "shop.py(702,4)"])
def test_a_stack_frame_points_to_its_line(frame):
    assert holds(ranges(f"It crashes at {frame}"), 701)


def test_a_frame_of_another_file_points_nowhere():
    assert not holds(ranges("It crashes at workshop.py:302"), 301)


def test_an_edit_between_lines_that_many_are_like_is_placed_by_its_old_number():
    text = "case one\nok\n" * 300
    edit = (1, 251, "case one", "case one", False)
    assert holds(ranges("Cover refunds", text, edits=[edit], earlier=["Cover refunds"]), 250)


@pytest.mark.parametrize("lines", [1, 4, 6, 11, 804])
@pytest.mark.parametrize("most", [1, 3])
def test_ranges_keep_to_the_file_and_their_number_and_stand_apart(lines, most):
    found = ranges("Return the step of a coupon", "\n".join(SHOP.split("\n")[:lines]) + "\n", most)
    assert found
    assert all(0 <= first <= last < lines for first, last in found)
    assert len(found) <= most
    assert all(after[0] - before[1] > NEIGHBOURS for before, after in pairwise(found))


def test_ranges_keep_to_the_block_that_is_asked_for():
    found = ranges("Apply a coupon", most=3, within=(102, 203))
    assert found
    assert all(102 <= first <= last <= 203 for first, last in found)


def test_one_clear_place_is_one_range_that_begins_and_ends_with_a_block():
    ((first, last),) = ranges("Fix apply_coupon", most=3)
    lines = SHOP.split("\n")
    assert first <= COUPON < last
    assert lines[first].startswith("def ")
    assert lines[last + 1] == ""


def test_a_changelog_is_not_edited_where_its_old_entries_have_sunk_to():
    released = "".join(f"# v1.{minor}\n\n- Add a coupon, take {minor}\n" + "- Other\n" * 20 for minor in range(9))
    text = "# Unreleased\n\n" + "- Pending\n" * 6 + released
    edits = [(task, 3, f"- Add a coupon, take {task}", "", False) for task in (1, 2, 3)]
    found = ranges("Add a coupon", text, 3, edits, ["Add a coupon"] * 3, path="CHANGELOG.md")
    assert found
    assert all(last < 8 for _, last in found)
