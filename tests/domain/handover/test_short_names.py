"""The folders of the files that a plan calls by their names alone."""

from singularity.domain.handover.short_names import short_names
from singularity.domain.text.task import Task

PATHS = ["web/views/layout.erb", "web/app.rb", "lib/store.rb", "api/util.rb", "cli/util.rb", "web/package.json"]
STEPS = "Wrap layout.erb in a frame, mount it in web/app.rb, and mend store.rb, util.rb and package.json.\n"
PLAN = "# Plan\n\n" + STEPS + "Then go through the pages one by one.\n" * 20


def said_for(text, known=()):
    return [part.text for part in short_names(Task(text), PATHS, known.__contains__).parts]


def test_only_code_that_one_path_fits_is_given_in_full():
    assert said_for(PLAN) == ["Files that the task names without their folders: lib/store.rb, web/views/layout.erb"]


def test_a_file_that_the_plan_only_describes_is_left_out():
    described = PLAN.replace(STEPS, "Wrap layout.erb in a frame.\nThe cache in store.rb already holds the pages.\n")
    assert said_for(described) == ["Files that the task names without their folders: web/views/layout.erb"]


def test_nothing_is_said_twice_or_for_a_brief_task_which_gets_leads():
    assert said_for(PLAN, known=["lib/store.rb", "web/views/layout.erb"]) == said_for(STEPS) == []
