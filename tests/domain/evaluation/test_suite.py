import pytest

from singularity.domain.evaluation.suite import SuiteMistake, parse_suite

TASK = '[[tasks]]\nid = "a"\nfamily = "f"\nbase = "main"\nprompt = "Do it"\nchecks = ["true"]\n'
SUITE = f'name = "s"\n{TASK}'


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (TASK, "name: is missing"),
        (SUITE.replace('"s"', '"../s"'), "name: must be"),
        ('name = "s"\ntasks = []', "tasks: is empty"),
        (f'repository = "r"\ngenerator = "g"\n{SUITE}', "generator: cannot"),
        (SUITE + "[agent]\nmax_turn = 3", "agent.max_turn: is no key"),
        (SUITE + "[agent]\nmax_turns = 0", "agent.max_turns: expected"),
        (SUITE + "[agent]\ntimeout_seconds = nan", "agent.timeout_seconds: expected"),
        (SUITE + "[env]\nCI = 1", "env.CI: "),
        (SUITE + TASK.replace('"a"', '"A"'), "tasks[1].id: 'A' is used twice"),
        (SUITE.replace('prompt = "Do it"\n', ""), "tasks[0].prompt: is missing"),
        (SUITE.replace("Do it", " "), "tasks[0].prompt: is empty"),
        (SUITE.replace('["true"]', "[]"), "tasks[0].checks: needs"),
        (SUITE.replace('["true"]', '"true"'), "tasks[0].checks: expected `array`, got `string`"),
        (SUITE + 'check_files = { "../x" = "x" }', "tasks[0].check_files: '../x'"),
        (SUITE + 'check_files = { "/x" = "x" }', "tasks[0].check_files: '/x'"),
        (SUITE.replace('"true"', r'"\u0000"'), "tasks[0].checks[0]: holds a null"),
        (SUITE + r'check_files = { "\u0000" = "x" }', "tasks[0].check_files: holds a null"),
        (SUITE + "oops", "this is not TOML"),
    ],
)
def test_a_mistake_is_reported_with_its_key(text, said):
    with pytest.raises(SuiteMistake) as raised:
        parse_suite(text, "suite.toml")
    assert str(raised.value).startswith(f"suite.toml: {said}")
