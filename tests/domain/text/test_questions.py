import pytest

from singularity.domain.text.questions import asks_the_user


@pytest.mark.parametrize(
    "reply",
    [
        "I added it. Should it be the default?",
        "**Which one do you want?**\n1. Parquet\n2. Arrow",
        "There are two ways. Let me know which you prefer.",
        "Please confirm the name before I go on.",
        "要继续吗\N{FULLWIDTH QUESTION MARK}",
    ],
)
def test_a_question_or_a_request_for_a_decision_waits_for_the_user(reply):
    assert asks_the_user(reply)


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "Done. Let me know if you need anything else.",
        "It now reads `open(path)?` and `a ? b : c`.",
        "```rust\nlet file = open(path)?\n```\nSee https://example.invalid/docs?page=2 for more.",
    ],
)
def test_a_report_does_not(reply):
    assert not asks_the_user(reply)
