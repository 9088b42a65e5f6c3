"""The jobs for which a user opens the report."""

import shlex

import pytest
from playwright.sync_api import expect

from support.environment import module_environment
from support.pages import memory_in_use, varied_memory
from support.repository import add_exporter
from support.work import begin, install

pytestmark = pytest.mark.browser

PHONE = 360


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    """It opens on "shop". The other repository is "reports"."""
    folder = tmp_path_factory.mktemp("jobs")
    with module_environment(folder):
        varied_memory(folder)
        return memory_in_use(folder).json("report")["path"]


@pytest.fixture
def page(file, visit):
    return visit(file)


def opened(page, section, task):
    card = page.locator(f"#{section} .hand-over", has_text=task)
    card.locator("summary").click()
    return card


def test_the_first_screen_says_what_it_knows_how_often_it_was_right_and_what_it_saved(page):
    for card, said in (("knows", "Workflows1"), ("right", "43%Of 7 files"), ("saved", "Up to 4")):
        expect(page.locator(f"#{card}")).to_be_in_viewport(ratio=1)
        expect(page.locator(f"#{card}")).to_contain_text(said)
    expect(page.locator("#saved")).to_contain_text("4 files named in vain may have cost turns")


def test_without_live_sessions_the_answer_waits_for_a_backtest_and_says_so(learned, visit):
    page = visit(learned.json("report")["path"])
    expect(page.locator("#right")).to_contain_text("Not known yet.singularity backtest")
    precision = learned.json("backtest")["commits"]["memory"]["precision"]
    page = visit(learned.json("report")["path"])
    expect(page.locator("#right .figure")).to_have_text(f"{precision:.0%}")
    expect(page.locator("#right")).to_contain_text("From the backtest")
    expect(page.locator("#saved")).to_contain_text("Not known yet")


def test_hand_overs_have_a_total_and_a_legend_and_the_wrong_ones_can_be_listed(page):
    totals = page.locator("#hand-overs .totals button")
    expect(totals).to_have_text(["4 in all", "1 right", "1 partly right", "1 wrong", "1 not known yet"])
    expect(page.locator("#hand-overs .signs")).to_contain_text("✗ Said to need an edit, and got none")
    totals.nth(3).press("Enter")
    expect(page.locator("#hand-overs .hand-over .task")).to_have_text(["Add a yaml exporter"])
    expect(totals.nth(3)).to_be_focused()


def test_a_file_to_create_is_right_or_wrong_and_a_rarer_one_is_neither(page):
    right, wrong = opened(page, "hand-overs", "avro"), opened(page, "hand-overs", "yaml")
    expect(right.locator(".hit").first).to_contain_text("Createapp/exporters/avro.py")
    expect(right.locator(".new code")).to_have_text(["README.md"])
    expect(wrong.locator(".miss").first).to_contain_text("Createapp/exporters/yaml.py")
    expect(wrong.locator(".open")).to_contain_text("Less oftenapp/config.py")


def test_a_hand_over_has_the_words_of_the_version_that_spoke(page):
    expect(page.locator(".workflow h3")).to_have_text("Add a writer")
    expect(opened(page, "hand-overs", "avro")).to_contain_text("Workflow: Add an exporter")


def test_reviews_are_listed_apart(page):
    expect(page.locator("#reviews")).to_contain_text("0 of 1 file said to be missing")
    expect(opened(page, "reviews", "toml").locator(".miss")).to_contain_text("Missingapp/exporters/__init__.py")
    expect(page.locator("#reviews .grade")).to_have_text("not mended")
    expect(page.locator("#hand-overs .hand-over")).to_have_count(4)


def test_families_routines_and_generated_files_are_shown(page):
    expect(page.locator(".routine .steps li")).to_have_text(["make up", "make seed"])
    expect(page.locator(".generated")).to_contain_text("app/client.py")
    page.locator(".workflow > summary").click()
    page.locator(".family summary", has_text="app/exporters/{name}.py").click()
    expect(page.locator(".family .members")).to_contain_text("avro")
    expect(page.locator(".family")).to_contain_text("app/exporters/__init__.py in EXPORTERS")
    page.locator(".family button").click()
    expect(page.locator(".workflow[open] > summary")).to_be_focused()


def test_a_past_version_has_its_own_date_and_names_and_marks_what_changed(page):
    page.get_by_label("Repository").select_option(label="reports")
    page.get_by_text("List of 3 points").click()
    row = page.get_by_role("button", name="Version 2")
    row.click()
    expect(page.locator(".moment")).to_have_text(f"Version 2, made on {row.locator('.number').inner_text()}.")
    expect(page.locator(".diff")).to_contain_text("+ Add a format")
    expect(page.locator(".workflow", has_text="Add a format").locator("summary .changed").first).to_have_text("new")


def test_a_version_with_only_new_counts_marks_nothing(learned, project, visit):
    for name in ("okapi", "zebra"):  # the first makes enough commits for a house style
        add_exporter(project, name)
        learned.ok("learn", "--history")
    page = visit(learned.json("report")["path"])
    page.get_by_role("slider").press("ArrowLeft")
    expect(page.locator(".changes")).to_contain_text(learned.ok("workflows", "diff", 2, 3).splitlines()[-1])
    expect(page.locator(".changes")).to_contain_text("Nothing was added, removed or changed")
    expect(page.locator(".changed")).to_have_count(0)


def test_on_a_phone_the_commands_shown_retire_an_item_and_bring_it_back(learned, visit):
    def run_from(page, card, word):
        command = page.locator(f"{card} .commands code", has_text=word).inner_text()
        learned.ok(*shlex.split(command)[1:])
        return visit(learned.json("report")["path"], PHONE)

    page = visit(learned.json("report")["path"], PHONE)
    expect(page.locator(".workflow > summary .id")).to_be_visible()
    name = page.locator(".workflow > summary .id").inner_text().removeprefix("id ")
    expect(page.locator(".workflow .commands")).to_contain_text(f"singularity workflows edit {name}")
    page = run_from(page, ".workflow", "retire")
    expect(page.locator(".workflow")).to_have_count(0)
    expect(page.locator(".retired")).to_contain_text("Add an exporter")
    page = run_from(page, ".retired", "--undo")
    expect(page.locator(".workflow")).to_have_count(1)
    expect(page.locator("#retired")).to_be_hidden()


def test_what_the_user_edited_or_retired_says_so(page):
    expect(page.locator(".workflow > summary")).to_contain_text("edited by you")
    expect(page.locator(".retired")).to_contain_text("Mind the totals")


def test_the_view_outlasts_a_reload_and_can_be_bookmarked(page, visit, file):
    page.get_by_label("Repository").select_option(label="reports")
    page.get_by_role("slider").press("Home")
    page.locator(".workflow .steps summary").first.click()
    page.get_by_role("link", name="Pitfalls").click()
    page.fill("#filter", "exporter")
    page.reload()
    expect(page.locator(".steps details[open]")).to_have_count(1)
    (other := visit(file)).goto(page.url)
    for each in (page, other):
        expect(each.locator("h1")).to_have_text("reports")
        expect(each.locator("#filter")).to_have_value("exporter")
        expect(each.locator(".banner")).to_contain_text("version 1")


def test_an_address_that_names_what_is_gone_shows_the_present(page):
    page.goto(f"{page.url.partition('#')[0]}#repo=gone&at=gone&grade=%")
    expect(page.locator("h1")).to_have_text("shop")
    expect(page.locator(".banner")).to_be_hidden()


@pytest.mark.parametrize("path", ["app/exporters/rust.py", "exporters/rust.py"])
def test_a_path_finds_the_step_whose_blank_it_fits(page, path):
    page.locator(".workflow > summary").click()
    page.fill("#filter", path)
    expect(page.locator(".workflow .template")).to_be_visible()
    assert page.evaluate("[...CSS.highlights.get('found')].some(each => each.startContainer.matches?.('.template'))")
    page.fill("#filter", "app/importers/rust.py")
    expect(page.get_by_text("Nothing has all of those words")).to_be_visible()


def test_the_filter_matches_only_what_it_can_show_and_shows_it(page):
    page.fill("#filter", "history")  # every record's source, which is not drawn
    expect(page.locator("#records")).to_be_hidden()
    page.fill("#filter", "makefile")
    expect(page.locator("#records .rows > li")).to_contain_text(["Generate the client"])
    expect(page.locator("#records").get_by_text("Makefile")).to_be_visible()


def test_an_open_step_and_the_focus_outlast_the_filter(page):
    step = page.locator(".workflow .steps summary").first
    assert step.evaluate("each => getComputedStyle(each, '::before').content") != "none"  # its arrow
    step.click()
    page.fill("#filter", "writer")
    expect(page.locator(".steps details[open]")).to_have_count(1)
    step.press("Escape")
    expect(page.locator("#filter")).to_have_value("")
    expect(page.locator(".steps details[open] > summary")).to_be_focused()


def test_back_to_now_leaves_the_focus_in_sight(page):
    page.get_by_role("slider").press("Home")
    page.get_by_role("link", name="Records").click()
    page.get_by_role("button", name="Back to now").press("Enter")
    expect(page.locator("main :focus")).to_be_in_viewport()


def test_a_routine_names_the_folder_whose_edits_bring_it_up(learned, project, visit):
    for name, task in (("tax", "Store the rate"), ("due", "Keep a deadline"), ("sku", "Articles need numbers")):
        session = begin(project, task).create(f"db/{name}.sql", "select 1;\n")
        session.shell("./shop db:migrate", 'Could not find command "db:migrate".', exit_code=1)
        install(session.shell("./shop db_migrate"))
        project.commit(task, {f"db/{name}.sql": "select 1;\n"})
    learned.ok("learn", "--history", "--past")
    expect(visit(learned.json("report")["path"]).locator(".routine")).to_contain_text("After an edit in db/")
