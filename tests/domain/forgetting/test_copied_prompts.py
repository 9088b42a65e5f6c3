import pytest

from singularity.domain.forgetting.copied_prompts import prompts_in, without_copied_prompts
from singularity.domain.sessions.stretch import Stretch, Turn


def stretch(prompt, at, continued=False):
    turn = Turn(prompt=prompt, task=prompt, at=at, continued=continued)
    return Stretch(session="s", agent="claude", index=0, start=at, end=at, turns=(turn,))


@pytest.mark.parametrize(
    ("forgotten_at", "prompt", "at", "left"),
    [
        (100.25, "Fix cart.py", 100.25, ""),  # as a later release stores it
        (100.25, "Fix /srv/shop/cart.py", 100.5, "Fix /srv/shop/cart.py"),
        (100.0, "Fix /srv/shop/cart.py", 100.0, ""),
        (100.0, "Add a tax", 100.0, "Add a tax"),
    ],
)
def test_a_copy_is_known_by_its_exact_time_or_by_its_second_and_its_text(forgotten_at, prompt, at, left):
    forgotten = prompts_in([stretch("Fix /srv/shop/cart.py", forgotten_at)])
    (turn,) = without_copied_prompts(stretch(prompt, at, continued=True), forgotten).turns
    assert (turn.prompt, turn.task) == (left, left)


def test_another_prompt_stays_where_a_transcript_gives_all_of_them_one_time():
    other = stretch("Add a tax", 100.25)
    assert without_copied_prompts(other, prompts_in([stretch("Fix the cart", 100.25)])) == other
