from hypothesis import given
from hypothesis import strategies as st

from singularity.domain.handover.locations import Location
from singularity.domain.handover.size_limit import LIMIT, Part, Section, fit, places_in

words = st.tuples(st.text(min_size=1, max_size=12), st.integers(1, 600)).map(lambda pair: pair[0] * pair[1])
parts = st.builds(Part, words, st.floats(0, 1), numbered=st.booleans())
sections = st.builds(Section, words, st.lists(parts, max_size=6), st.sampled_from(["workflow", "lead", "habit"]))


@given(st.lists(sections, max_size=5))
def test_a_hand_over_never_passes_its_limit_and_no_part_is_cut_in_the_middle(given_sections):
    text, kept = fit(given_sections)
    assert len(text.encode()) <= LIMIT < 10_000
    assert all(part.text in text for section in kept for part in section.parts)


@given(st.lists(sections, max_size=5))
def test_the_least_certain_part_goes_first(given_sections):
    _, kept = fit(given_sections)
    everything = sorted(part.certainty for section in given_sections for part in section.parts)
    left = sorted(part.certainty for section in kept for part in section.parts)
    assert left == everything[len(everything) - len(left) :]


def test_steps_are_numbered_after_the_cut_and_a_cut_place_is_not_listed():
    steps = [
        Part(f"{path} " + "字" * 1500, certainty, locations=[Location(path, 1, 2)], numbered=True)
        for path, certainty in [("a.py", 0.8), ("b.py", 0.4), ("c.py", 0.9)]
    ]
    text, kept = fit([Section("Add a thing", steps, "workflow")])
    assert [line[:7] for line in text.splitlines()[3:]] == ["1. a.py", "2. c.py"]
    assert [place["path"] for place in places_in(kept)] == ["c.py", "a.py"]
