"""A cue must tell its tasks from the others, and words known only from prompts stay in the home."""

import pytest

from support.hooks import Live
from support.work import TASK, begin, commit, install, write_exporter

HABIT = "Follow the house rules, and hide it from Initech."
REWORDED = ["and do follow the house rules", "but follow the house rules here", "so please follow the house rules too"]


def learn(repository, product, prompt, subject="Add a {name} exporter"):
    for name, reworded in zip(("json", "tsv", "yaml"), REWORDED, strict=True):
        session = write_exporter(repository, name, begin(repository, prompt.format(name=name, reworded=reworded)))
        commit(repository, session, subject.format(name=name))
        install(session)
    product.ok("learn", "--history", "--past")


@pytest.mark.parametrize("subject", ["Add a {name} exporter", "wip: {name}"])
@pytest.mark.parametrize(
    "prompt",
    ["Add a {name} exporter. " + HABIT, HABIT + "\nAdd a {name} exporter", "Add a {name} exporter, {reworded}"],
)
def test_what_the_user_adds_to_every_prompt_picks_nothing(repository, product, tmp_path, prompt, subject):
    learn(repository, product, prompt, subject)
    assert "Create app/exporters/parquet.py" in Live(repository).prompt(TASK)
    assert "app/exporters" not in Live(repository).prompt(f"Fix the year in the licence. {HABIT}")
    product.ok("export", file := tmp_path / "memory.jsonl")
    assert not any(word in file.read_text().lower() for word in ("initech", "house", "follow"))


def test_the_users_own_wording_picks_the_workflow_here_and_is_not_exported(repository, product, tmp_path):
    learn(repository, product, "Initech needs {name} downloads")
    assert "Create app/exporters/parquet.py" in Live(repository).prompt("Initech needs parquet downloads")
    product.ok("export", file := tmp_path / "memory.jsonl")
    assert not any(word in file.read_text().lower() for word in ("initech", "download"))
    home = ("--home", tmp_path / "teammate")
    product.ok("import", file, *home)
    assert "Create app/exporters/parquet.py" in product.ok("recall", TASK, *home)


def test_a_habit_that_shares_a_word_with_the_changed_paths_picks_nothing(repository, product):
    learn(repository, product, "We need {name}. Keep the exporters tidy.", "wip: {name}")
    assert "Create" not in Live(repository).prompt("Fix the year in the licence. Keep the exporters tidy.")


@pytest.mark.parametrize(
    ("prompt", "name"),
    [
        (f"{TASK}. Follow the naming conventions.", "parquet"),
        (f"{TASK}. Keep names consistent, and classes named consistently. Call out risks.", "parquet"),
        ("Add a fast exporter. It should be named parquet.", "parquet"),
        ("Add a fast exporter with the name arrow", "arrow"),
    ],
)
def test_only_a_statement_of_the_name_replaces_the_one_in_the_cue(taught, prompt, name):
    assert f"Create app/exporters/{name}.py" in Live(taught).prompt(prompt)
