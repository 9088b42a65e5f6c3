"""The paths of the files that a prompt calls by their names alone."""

import pytest

from singularity.domain.handover.short_names import short_names
from singularity.domain.text.task import Task

PATHS = ["web/views/layout.erb", "web/app.rb", "lib/store.rb", "api/util.rb", "cli/util.rb", "web/package.json"]
PATHS += ["web/admin-settings.vue", "web/AdminSettings.test.ts", "ReleaseNotes.md", ".golangci.yml", ".gitignore"]
PATHS += ["api/price_list.rb", "web/PriceList.vue", "openshop.rb"]
STEPS = "Wrap layout.erb in a frame, mount it in web/app.rb, and mend store.rb, util.rb and package.json.\n"
PLAN = "# Plan\n\n" + STEPS + "Then go through the pages one by one.\n" * 20


def said_for(text, known=()):
    return [part.text for part in short_names(Task(text), PATHS, known.__contains__).parts]


def test_only_code_that_one_path_fits_is_given_in_full():
    assert said_for(PLAN) == ["Files that the prompt names in short: lib/store.rb, web/views/layout.erb"]


def test_a_file_that_the_plan_only_describes_is_left_out():
    described = PLAN.replace(STEPS, "Wrap layout.erb in a frame.\nThe cache in store.rb already holds the pages.\n")
    assert said_for(described) == ["Files that the prompt names in short: web/views/layout.erb"]


def test_nothing_is_said_twice():
    assert said_for(PLAN, known=["lib/store.rb", "web/views/layout.erb"]) == []


@pytest.mark.parametrize(
    ("prompt", "path"),
    [
        ("Why does store.rb:41 fail?", "lib/store.rb"),
        ("Add the switch to AdminsSettings too", "web/admin-settings.vue"),
        ("Bring the ReleaseNotes up to date", "ReleaseNotes.md"),
        ("golangci-lint says that its settings are outdated", ".golangci.yml"),
        ("Check ReleaseNtes.md", "ReleaseNotes.md"),
        ("Check ReleaseNtes.txt", None),
        ("Rename PriceList", None),  # two files
        ("Is the OpenShop slow?", None),  # the file's name is one word
        ("Bring ReleaseNotes.md up to date", None),
        ("Put it in gitignore", None),
    ],
)
def test_a_brief_prompt_may_name_a_file_without_its_ending(prompt, path):
    assert said_for(prompt) == ([f"Files that the prompt names in short: {path}"] if path else [])


def test_an_identifier_in_a_plan_is_no_file():
    assert said_for(PLAN.replace(STEPS, "Call AdminSettings from there.\n")) == []


def test_names_of_one_length_come_in_the_order_of_the_alphabet():
    names = [f"{letter}.rb" for letter in "abcdefgh"]
    task, paths = Task(f"Mend {' and '.join(reversed(names))}"), [f"lib/{name}" for name in names]
    (part,) = short_names(task, paths, lambda _: False).parts
    assert part.to_read == paths
