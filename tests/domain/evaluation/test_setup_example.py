from singularity.domain.evaluation.setup_example import Showcase


def test_setup_shows_every_step_and_only_the_start_of_a_long_quote():
    quote = [f"{number:>4}| line" for number in range(1, 11)]
    showcase = Showcase("task", "id", "\n".join(["1. Create a.py", *quote, "2. b.py:4", *quote[:4]]))
    assert list(showcase.abridged()) == ["1. Create a.py", *quote[:3], "      … 7 more lines", "2. b.py:4", *quote[:4]]
