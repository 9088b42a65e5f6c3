import re

from hypothesis import given
from hypothesis import strategies as st

from singularity.domain.handover.size_limit import Part, Section, fit, paginate, size_of
from singularity.domain.text.prompts import typed_text

LIMIT = 600


def workflows(*sizes):
    return [
        Section(f"Heading {w}", [Part(f"<{w}.{n}>" + "語" * size, 0.5, numbered=True) for n, size in steps], "workflow")
        for w, steps in enumerate(enumerate(each, 1) for each in sizes)
    ]


@given(st.lists(st.lists(st.integers(0, 90), max_size=5), max_size=4))
def test_each_page_fits_and_stands_alone_and_two_never_hold_less_than_one(sizes):
    sections = workflows(*sizes)
    pages, kept = paginate(sections, 2, LIMIT)
    whole = "".join(page.text for page in pages)
    assert all(whole.count(part.text) == 1 for section in kept for part in section.parts)
    assert whole.count("<") >= fit(sections, LIMIT)[0].count("<")
    for page in pages:
        assert size_of(page.text) <= LIMIT
        assert typed_text(page.text) == ""  # it is known as our own
        for number, workflow, step in re.findall(r"(\d)\. <(\d)\.(\d)>", page.text):
            assert number == step and f"Heading {workflow}" in page.text


def test_what_fits_one_page_is_not_split():
    (page,), _ = paginate(workflows([10, 10]), 2, LIMIT)
    assert page.text == fit(workflows([10, 10]))[0]


def test_a_workflow_is_kept_whole_where_it_can_be():
    (first, second), _ = paginate(workflows([60], [50, 50, 20]), 2, LIMIT)
    assert (first.text.count("<"), second.text.count("<")) == (1, 3)


def test_a_draft_never_lands_on_the_page_that_waits_in_a_file():
    sections = workflows([100], [100], [60])
    sections[1] = sections[1]._replace(is_draft=True)
    pages, _ = paginate(sections, 2, LIMIT)
    assert not any(section.is_draft for page in pages[1:] for section in page.sections)
