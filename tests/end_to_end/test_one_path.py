"""`recall` says what the prompt hook says, and tells why when that is nothing."""

import re

import pytest

from support.hooks import Live
from support.work import TASK

VAT = "Correct the vat rate for Spain"


@pytest.fixture
def learned(project, product):
    for number in range(6):
        project.commit(f"Correct the vat rate for country {number}", {"app/tax.py": f"def vat_rate():\n    {number}\n"})
    product.ok("learn", "--history")
    return product


def test_recall_and_the_hook_agree_on_tasks_questions_and_chatter(learned, project):
    learned.ok("remember", "Sign every commit", "--on", "commit")
    prompts = [TASK, VAT, "Is the vat rate wrong?", "vat rate", "yes", "commit this", "<task-notification>done"]
    texts = [learned.json("recall", prompt)["text"] for prompt in prompts]
    assert texts == [Live(project).prompt(prompt) for prompt in prompts]
    assert list(map(bool, texts)) == [True, True, False, False, False, True, False]


def test_a_task_may_begin_with_its_condition(learned, project):
    assert "app/tax.py" in Live(project).prompt("When the country is Spain, correct the vat rate")
    assert Live(project).prompt("When was the vat rate corrected") == ""


@pytest.mark.parametrize(
    ("prompt", "reason"),
    [
        ("Is the vat rate wrong?", "it is a question"),
        ("Is the vat rate wrong? Should we fix it?", "it is a question"),
        ("ok, make a new branch and open a PR with the vat rate", "it only asks for a branch"),
        ("Paint the shed purple", "no word of the task occurs"),
        ("Add a json exporter", "what it would create is there already"),
    ],
)
def test_an_empty_recall_gives_its_reason_on_stderr(learned, prompt, reason):
    result = learned.run("recall", prompt, "--json")
    assert (result.status, result.json["workflows"]) == (0, [])
    assert reason in (learned.run("recall", prompt, "--explain").stderr if result.json["text"] else result.stderr)


def test_explain_tells_what_was_weighed_and_leaves_the_hand_over_alone(learned):
    result = learned.run("recall", VAT, "--explain")
    assert result.stdout == learned.ok("recall", VAT)
    assert re.search(r"Add an exporter \[\w+\]: left out: \d% likely", result.stderr)
    assert re.search(r"for: [^;]*a new one", learned.run("recall", "Add a parquet exporter", "--explain").stderr)
    assert "% app/tax.py: shown" in result.stderr


@pytest.mark.parametrize(("task", "place"), [(TASK, "app/exporters/parquet.py"), (VAT, "app/tax.py")])
@pytest.mark.parametrize("is_repetitive", [True, False])
def test_a_task_after_a_long_log_is_answered(learned, project, task, place, is_repetitive):
    def word(number):
        return "served" if is_repetitive else "".join(chr(ord("g") + int(digit)) for digit in str(number))

    log = "".join(f"12:00:{number % 60:02} INFO {word(number)} request {number} in 3 ms\n" for number in range(1500))
    assert place in Live(project).prompt(f"Here is the log:\n{log}\n{task}")


def test_below_the_top_a_hand_over_says_where_its_paths_begin(learned, project):
    below = project.root / "app/exporters"
    text = Live(below).prompt(TASK)
    assert f"Paths and commands start from {project.root} (../..)" in text
    assert learned.json("recall", TASK, cwd=below)["text"] == text
    assert "Paths and commands" not in Live(project).prompt(TASK)


def test_explain_sums_up_the_least_likely_workflows(repository, product):
    members = {
        "exporter": "csv html json orc tsv",
        "measure": "mean median mode total range",
        "channel": "discord gotify matrix zulip slack",
        "storage": "disk memory redis bucket tape",
        "theme": "dark light paper solar ocean",
    }
    for kind, names in members.items():
        for name in names.split():
            paths = (f"{kind}/{name}_{kind}.py", f"{kind}/docs/{name}-{kind}.md")
            repository.commit(f"Add the {name} {kind}", dict.fromkeys(paths, f"# {name}\n"))
    product.ok("learn", "--history")
    explained = product.run("recall", "Make the start faster", "--explain").stderr
    assert explained.count("% likely (") == 3 and re.search(r"\n  2 more: left out, at most \d+% likely\n", explained)
