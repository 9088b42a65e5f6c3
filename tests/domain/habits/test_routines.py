from types import SimpleNamespace

import pytest

from singularity.domain.habits.routines_for_hooks import for_hooks
from singularity.domain.habits.signs import signs_of
from singularity.domain.habits.tuning import IN_USE_WINDOW
from singularity.domain.notes.routines import (
    routine_after_command,
    routine_after_edit,
    routine_for_prompt,
    with_pitfalls,
)
from singularity.domain.sharing.offers import may_leave
from support.sessions import ROOT, Session, as_a_hook_loads, habits_of, repeated, spoken

UP, MIGRATE, SERVE = STACK = (
    "docker compose -f ops/dev.yml up -d db",
    "DB_HOST=127.0.0.1 make migrate",
    "make serve PORT=8123",
)
REQUESTS = ("start the local stack so I can click around", "bring up the stack locally", "spin up the local dev stack")
COMMENTS = "gh api repos/acme/shop/pulls/{number}/comments"


def starts(session, steps=STACK):
    session.ask(REQUESTS[int(session.name[-1]) % 3]).call("read", path=f"{ROOT}/Makefile")
    for step in steps:
        session.run(step)
    return session


def reviews(session):
    number = f"4{session.name[-1]}"
    session.ask("answer the review comments").fail(f"gh api repos/guess/shop/pulls/{number}/comments", "gh: Not Found")
    session.run(f"gh api repos/acme/shop/pulls/{number}/comments | jq .", "[]").edit().run("pytest", "1 passed in 1s")
    return session.run(f"gh api repos/acme/shop/pulls/{number}/comments/9{number}/replies -f body='It is fixed now'")


def given(sessions, commits=()):
    return as_a_hook_loads(for_hooks(habits_of(sessions, commits).routines))


def told(sessions, prompt, **more):
    return spoken(routine_for_prompt(given(sessions), prompt, (), **more))


def commands(sessions):
    (routine,) = habits_of(sessions).routines
    return routine.commands


def test_turns_are_grouped_by_their_commands_and_two_sessions_are_enough():
    assert commands(repeated(starts, 2)) == STACK
    assert habits_of(repeated(starts, 1)).routines == ()


def test_a_request_in_new_words_gets_the_steps_in_order():
    assert told(repeated(starts), "can you get the stack running locally?").splitlines() == [
        "Routine, from 3 earlier sessions:",
        *(f"{number}. `{step}`" for number, step in enumerate(STACK, 1)),
    ]


@pytest.mark.parametrize(
    "prompt",
    [
        "Fix the stack trace that the exporter prints",
        "Rename the local stack module",
        "don't start the local stack",
        "why is the local stack so slow?",
        "what does start_local_stack do?",
        "Here is the plan. " * 20 + "Then start the local stack.",
    ],
)
def test_a_task_a_ban_or_a_question_about_it_gets_nothing(prompt):
    assert told(repeated(starts), prompt) == ""


def test_words_that_mostly_asked_for_something_else_are_no_cue():
    others = repeated(lambda session: session.ask("explain the local stack").reply("It has a database."), name="o")
    assert told([*repeated(starts), *others], "the local stack") == ""


def test_wrong_turns_and_one_off_commands_are_left_out():
    def stumbles(session):
        session.fail("npm start", "npm error Missing script: start").run(f"./probe-{session.name}")
        return starts(session)

    assert commands(repeated(stumbles)) == STACK


def test_what_varied_is_a_blank_and_the_rest_is_kept():
    def seeds(session):
        number = session.name[-1]
        return starts(session, [f"./bin/seed --host db.test:5433 --rows 1{number} --from data/set{number}/all"])

    assert commands(repeated(seeds)) == ("./bin/seed --host db.test:5433 --rows {number} --from data/{name}/all",)


def test_the_folder_the_log_and_a_deed_done_twice_are_kept():
    steps = (
        "docker compose up -d db",
        "docker compose up -d cache",
        "(cd web && make serve > dev.log 2>&1)",
        "tail web/dev.log",
    )
    assert commands(repeated(lambda session: starts(session, steps))) == steps


def test_edits_in_between_do_not_matter_and_the_owner_is_the_one_that_worked():
    assert commands(repeated(reviews)) == (COMMENTS, COMMENTS + "/{number}/replies -f body={text}")


def test_a_query_is_kept_without_the_text_in_it():
    query = 'mutation { resolve(input: {id: "T_%s", note: "the vault opens at noon"}) { ok } }'
    sessions = repeated(lambda session: starts(session, [f"gh api graphql -f query='{query % session.name}'"]))
    assert "vault" not in repr([session.stretches() for session in sessions])
    kept = 'mutation { resolve(input: {id: "{text}", note: "{text}"}) { ok } }'
    assert commands(sessions) == (f"gh api graphql -f query='{kept}'",)


def test_a_secret_is_not_kept_and_such_a_routine_does_not_leave():
    sessions = repeated(lambda session: starts(session, ["DB_PASSWORD=hunter2hunter2 make serve"]))
    (routine,) = habits_of(sessions).routines
    assert routine.commands == ("DB_PASSWORD=[redacted] make serve",) and not may_leave(routine)


@pytest.mark.parametrize(
    ("step", "asking"),
    [
        ("git push origin HEAD", "and push"),
        ("make deploy", "and deploy"),
        ("npm publish", "and publish"),
        ("gh api repos/acme/shop/dispatches -f event_type=up", "and post it"),
        ("curl -X POST https://hooks.example.invalid/up", "and post it"),
        ("rsync -a site/ web:site/", "and upload"),
    ],
)
def test_a_step_that_reaches_out_is_given_only_on_request_even_later(step, asking):
    routines = given(repeated(lambda session: starts(session, [*STACK, step])))
    first = routine_for_prompt(routines, "start the local stack", ())
    assert SERVE in spoken(first) and step not in spoken(first)
    assert step not in spoken(routine_after_command(routines, UP, False, ()))
    later = spoken(routine_for_prompt(routines, f"start the local stack {asking}", dict(first)))
    assert step in later and SERVE not in later


@pytest.mark.parametrize("step", ["docker compose down -v", "git push --force", "sudo make install", "rm -rf data"])
def test_a_step_that_destroys_or_bypasses_is_never_learned(step):
    assert commands(repeated(lambda session: starts(session, [step, *STACK]))) == STACK


def test_a_way_round_a_stopped_command_is_not_learned():
    def goes_round(session):
        session.ask("migrate the database").call("search", text="alembic").run("alembic upgrade", outcome="refused")
        return session.run("make migrate | head")

    assert habits_of(repeated(goes_round)).routines == ()


def test_what_an_agent_did_right_unaided_is_not_worth_saying():
    def at_once(session):
        return session.ask("start the local stack").run(UP).run(SERVE)

    def ships(session):
        session.ask("commit and open a PR").call("read", path=f"{ROOT}/cart.py").run("git add -A").commit()
        return session.run("git push").run("gh pr create --fill")

    assert habits_of([*repeated(at_once), *repeated(ships, name="p")]).routines == ()


def test_a_command_that_the_user_had_to_spell_out_is_worth_saying():
    assert commands(repeated(lambda s: s.ask("start the stack with make serve").run("make serve"))) == ("make serve",)


def test_a_usual_command_is_worth_saying_where_its_usual_form_failed():
    def opens(session):
        session.ask("open a pull request").fail("gh pr create --fill", "no commits between main and topic")
        return session.run("gh pr create --fill --base develop")

    assert "`gh pr create --fill --base develop`" in told(repeated(opens), "Please open a PR")


def test_its_first_command_brings_the_rest_once():
    routines = given(repeated(starts))
    notes = routine_after_command(routines, "docker compose -f other.yml up 2>&1 | tail", False, ())
    assert spoken(notes).splitlines()[1:] == [f"1. `{MIGRATE}`", f"2. `{SERVE}`"]
    assert routine_after_command(routines, UP, False, dict(notes)) == []
    assert routine_after_command(routines, "docker compose ps", False, ()) == []


def test_a_line_that_only_sets_a_variable_begins_no_routine():
    assert routine_after_command(given(repeated(lambda s: starts(s, [SERVE]))), "PORT=1\nls", False, ()) == []


def test_a_first_command_that_mostly_stands_alone_brings_nothing():
    alone = repeated(lambda session: session.ask("is the database fine").run(UP), 2, name="o")
    assert routine_after_command(given([*repeated(starts), *alone]), UP, False, ()) == []


def test_a_known_wrong_turn_brings_all_of_it_when_it_fails():
    def stumbles(session):
        session.ask("bring up the stack").fail("npm start", "npm error Missing script: start")
        return session.run(UP).run(SERVE)

    routines = given(repeated(stumbles))
    assert UP in spoken(routine_after_command(routines, "npm start", True, ()))
    assert routine_after_command(routines, "npm start", False, ()) == []


def test_the_signs_let_through_whatever_brings_a_routine_up():
    signs = signs_of(habits_of(repeated(starts)), (), ())
    for kind, due, idle in (("prompt", "run the stack locally", "thanks"), ("command", UP, "ls -l")):
        assert [any(all(part in text for part in sign) for _, sign in signs[kind]) for text in (due, idle)] == [
            True,
            False,
        ]


def test_commands_that_the_instructions_give_are_left_to_them():
    assert told(repeated(starts), "start the local stack", instructions="\n".join(STACK)) == ""


def test_a_routine_keeps_its_id_as_it_grows():
    before = habits_of(repeated(starts, 2))
    after = habits_of([*repeated(starts), starts(Session("t4"), STACK[:2])], parent=before)
    assert [routine.id for routine in after.routines] == [routine.id for routine in before.routines]


def test_history_shows_how_a_release_is_made_and_a_dependency_is_none():
    def commits(subject):
        paths = ["CHANGELOG.md", "pyproject.toml"]
        return [SimpleNamespace(task=subject % n, paths=[*paths, f"{n}.py"], at=n, eval_task="") for n in range(3)]

    assert spoken(routine_for_prompt(given([], commits("Release v1.%d.0 (#7)")), "cut a release", ())).splitlines() == [
        "Routine, from 3 earlier commits:",
        "1. Edit CHANGELOG.md",
        "2. Edit pyproject.toml",
        "3. `git commit -m 'Release v{version}'`",
    ]
    assert given([], commits("Bump rich to 13.%d.0")) == []


def migrates(session, script="./shop"):
    session.edit(f"db/migrations/{session.name}.sql").edit(f"app/{session.name}/model.py")
    return session.fail(f"{script} db:migrate", 'Could not find command "db:migrate".').run(f"{script} db_migrate")


def after_editing(sessions, path, exists=lambda _: True):
    return routine_after_edit(given(sessions), path, (), exists)


def test_a_command_that_follows_edits_in_one_folder_comes_at_such_an_edit():
    sessions = repeated(migrates)
    told = "Routine after such an edit, from 3 earlier sessions: `./shop db_migrate`"
    assert spoken(after_editing(sessions, "db/migrations/new.sql")) == told
    assert after_editing(sessions, "db/seeds.sql") == after_editing(sessions, "setup.py") == []
    assert after_editing(sessions, "db/migrations/new.sql", exists=lambda path: path != "shop") == []
    assert [list(parts) for _, parts in signs_of(habits_of(sessions), (), ())["edit"]] == [["db/migrations/"]]


def test_no_routine_comes_at_an_edit_that_needed_none_or_has_ceased_to():
    path = "db/migrations/new.sql"
    assert after_editing(repeated(lambda s: s.edit(path).run("./shop db_migrate")), path) == []
    assert after_editing(repeated(migrates, 9) + repeated(lambda s: s.edit(path), 3, "later"), path) == []


def test_a_routine_brings_the_pitfall_that_one_of_its_steps_avoids():
    sessions = repeated(migrates) + repeated(lambda s: s.fail("make t", "No rule to make t").run("make test"), 2, "m")
    routine, pitfalls = after_editing(sessions, "db/migrations/a.sql"), habits_of(sessions).calls.pitfalls
    notes = with_pitfalls(routine, as_a_hook_loads(pitfalls), ())
    assert ["`./shop db:migrate` failed" in text for _, text in notes[len(routine) :]] == [True]
    assert with_pitfalls(routine, as_a_hook_loads(pitfalls), dict(notes)) == routine


def test_a_renamed_script_leaves_neither_its_routine_nor_its_pitfall():
    renamed = repeated(lambda s: migrates(s, "./store"), IN_USE_WINDOW, "new")
    habits = habits_of(repeated(migrates) + renamed)
    assert [each.commands for each in habits.routines] == [("./store db_migrate",)]
    assert [each.trigger.command for each in habits.calls.pitfalls] == ["./store db:migrate"]


def test_a_standing_instruction_beside_the_request_is_no_cue():
    sessions = repeated(lambda s: migrates(s.ask("Store the new column. Branch off main first.")))
    assert told(sessions, "store a column") and told(sessions, "branch off main first") == ""
