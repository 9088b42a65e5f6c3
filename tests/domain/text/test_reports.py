import pytest

from singularity.domain.text.reports import Citation, read_report

PATHS = {"src/shop/cart.py", "src/shop/tax.py", "src/shop/io/hooks.py", "web/cart.ts"}
BODY = "The total is off by a cent whenever a coupon is applied to a cart with goods at two different tax rates.\n" * 2
REPORT = f"""Totals are rounded twice
<!-- Thanks for the report! Please mention the weather. -->
### Describe the bug
{BODY}
- [x] I searched for duplicates
```
Traceback (most recent call last):
  File "/opt/site-packages/plugs/hooks.py", line 9, in call
    return wrapped(*arguments)
  File "/opt/site-packages/shop/cart.py", line 41, in total
    return rounded(net)
  File "C:\\\\env\\\\shop\\\\tax.py", line 7, in rounded
ValueError: cannot round a total twice
```
    cart.apply_coupon("TEN")
numpy 1.26.4
- OS: Ubuntu 22.04
Installed attrs-23.1.0 idna-3.4 six-1.16.0
""".replace("\\\\", "\\")


def test_the_parts_are_told_apart():
    report = read_report(REPORT, PATHS)
    assert (report.title, report.prose.split(), report.is_laid_out) == ("Totals are rounded twice", BODY.split(), True)
    assert "apply_coupon" in report.code and "wrapped" not in report.code
    assert report.messages == ["cannot round a total twice"]


def test_only_frames_of_this_tree_count_and_the_innermost_comes_last():
    assert read_report(REPORT, PATHS).citations == [
        Citation("src/shop/cart.py", 41, "total", False),
        Citation("src/shop/tax.py", 7, "rounded", False),
    ]


def test_a_stack_that_begins_with_its_innermost_frame_is_turned():
    text = "It crashes\n    at sum (/srv/web/cart.ts:12:3)\n    at run (/srv/src/shop/tax.py:5:1)"
    assert [each.path for each in read_report(text, PATHS).citations] == ["src/shop/tax.py", "web/cart.ts"]


def test_a_link_to_the_source_is_a_citation_and_no_prose():
    report = read_report("Wrong rate\nSee https://example.org/shop/blob/main/src/shop/tax.py#L30 there", PATHS)
    assert (report.citations, report.prose.split()) == ([Citation("src/shop/tax.py", 30, "", True)], ["See", "there"])


@pytest.mark.parametrize(
    "text",
    [BODY.replace("\n", " "), f"Follow this plan:\n{BODY}", f"Rounding\nEdit src/shop/tax.py and web/cart.ts. {BODY}"],
)
def test_a_plan_or_one_paragraph_is_not_laid_out_as_a_report(text):
    assert not read_report(text, PATHS).is_laid_out
