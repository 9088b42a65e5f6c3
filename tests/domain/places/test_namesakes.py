from singularity.domain.places.finder import find_blocks
from singularity.domain.places.namesakes import likest_block
from singularity.domain.places.outline import Outline
from support.panels import MENU, panel_files

OUTLINE = Outline(MENU, panel_files()[MENU])
PANELS, NUMBERS = IMPORTS = find_blocks(OUTLINE, ["import"])


def test_the_block_with_the_earlier_names_is_meant():
    assert likest_block(OUTLINE, IMPORTS, ["git log"], [(9, 10, "clamp,", "round,", False)]) == PANELS


def test_without_those_names_it_is_the_one_that_was_edited_last():
    edits = [(1, 10, "clamp,", "round,", False), (2, 3, "gitLog,", "outlineView,", False)]
    assert likest_block(OUTLINE, IMPORTS, ["gone"], edits) == PANELS
    assert likest_block(OUTLINE, IMPORTS, ["gone"], edits[:1]) == NUMBERS


def test_a_single_block_leaves_no_choice():
    assert likest_block(OUTLINE, [PANELS], ["git log"], []) is None
