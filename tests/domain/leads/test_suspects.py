"""The chances that are stated for a report."""

import pytest

from singularity.domain.leads.suspects import tempered


def test_a_sure_file_becomes_less_sure_and_a_long_shot_more_likely():
    stated = tempered({"tax.py": 0.9, "bill.py": 0.05})
    assert stated == pytest.approx({"tax.py": 0.77, "bill.py": 0.12}, abs=0.01)


def test_even_chances_stay_even():
    assert tempered({"tax.py": 0.5}) == pytest.approx({"tax.py": 0.5})


def test_chances_whose_rounding_leaves_less_than_nothing_for_other_files_are_still_chances():
    assert tempered({"tax.py": 0.5 + 1e-15, "bill.py": 0.5}) == pytest.approx({"tax.py": 0.5, "bill.py": 0.5})
    assert tempered({}) == {}
