import json

import pytest

from singularity.domain.evaluation.client import answer_of
from support.evaluation import DOLLARS, SUCCESS


@pytest.mark.parametrize(
    ("status", "printed", "messages", "ending"),
    [
        (0, SUCCESS, 1, "finished"),
        (0, [{"type": "system"}, SUCCESS], 1, "finished"),
        (1, SUCCESS | {"subtype": "error_max_turns", "is_error": True}, 1, "turn limit"),
        (1, SUCCESS | {"subtype": "error_max_budget_usd", "is_error": True}, 1, "budget limit"),
        (None, "", 1, "time limit"),
        (None, "", 0, "error"),
        (1, SUCCESS | {"is_error": True, "result": "API Error: 529"}, 5, "error"),
        (1, SUCCESS | {"subtype": "error_during_execution"}, 5, "error"),
        (0, SUCCESS, 0, "error"),
        (139, "junk", 1, "error"),
    ],
)
def test_only_the_agents_own_doing_is_held_against_it(status, printed, messages, ending):
    assert answer_of(status, json.dumps(printed).encode(), "", messages).ending == ending


@pytest.mark.parametrize(
    "printed",
    [json.dumps(SUCCESS) + "\nA wrapper's last word.\n", json.dumps(SUCCESS | {"result": "Cut in an emoji: \ud83d"})],
)
def test_a_finished_attempt_is_not_paid_for_again_because_of_what_else_was_printed(printed):
    answer = answer_of(0, printed.encode(), "", 1)
    assert (answer.ending, answer.dollars) == ("finished", DOLLARS)
