from singularity.domain.handover.examples import in_whole_blocks
from singularity.domain.handover.locations import Location
from singularity.domain.places.outline import Outline

CASES = "".join(f"    def test_{n}(self):\n        given({n})\n        assert holds()\n\n" for n in range(20))


def test_a_range_grows_to_the_ends_of_the_short_blocks_that_it_cuts():
    grown = in_whole_blocks(Location("t.py", 8, 11), Outline("t.py", f"class TestAll:\n{CASES}"))
    assert (grown.start, grown.end) == (6, 12)
