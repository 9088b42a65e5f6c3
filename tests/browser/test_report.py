"""The report, as its reader uses it."""

import subprocess

import pytest
from playwright.sync_api import expect

from support.environment import module_environment
from support.hostile import MARKUP, RICH, hostile_memory
from support.pages import varied_memory
from support.repository import Repository, add_exporter

pytestmark = pytest.mark.browser

RECORDS = 2000
MOST_ELEMENTS = 1500  # at first sight, which is what keeps a page quick on any machine


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    with module_environment(folder):
        hostile_memory(folder)
        product = varied_memory(folder)
        product.ok("backtest")
        return product.json("report")["path"]


@pytest.fixture
def page(file, visit):
    return visit(file)


def workflows(page):
    return expect(page.locator(".workflow > summary h3"))


def test_a_workflow_shows_its_parts_and_the_changes_behind_each(page):
    card = page.locator(".workflow").first
    for text in ("Create app/exporters/{name}.py", "in EXPORTERS", "add {name} exporter", "avro", "uv run pytest"):
        expect(card).to_contain_text(text)
    for part in (".steps details", ".cue", ".fold"):
        card.locator(f"{part} > summary").first.press("Enter")
        expect(card.locator(f"{part} .behind li").first).to_contain_text("Add an avro exporter")


def test_pitfalls_and_figures_are_there(page):
    expect(page.locator(".pitfall")).to_contain_text("struck in 5 sessions")
    expect(page.locator("#backtest figure").first).to_contain_text("Named files that were right")
    expect(page.locator("#spend")).to_contain_text("$0.77 in all, for 3 calls")
    older, today = (each.bounding_box()["height"] for each in page.locator("#spend rect").all())
    assert older / today == pytest.approx(0.52 / 0.25, rel=0.01)


def test_an_edge_is_an_arrow_to_its_workflow_whose_button_opens_it(page):
    expect(page.locator(".graph .node")).to_have_text(["Add an exporter", "Add a format"])
    arrow, target = (page.locator(each).last.bounding_box() for each in (".graph .arrow", ".graph .node"))
    assert target["y"] < arrow["y"] < target["y"] + target["height"]
    page.fill("#filter", "EXPORTERS")
    page.locator(".graph .node").last.press("Enter")
    expect(page.locator(".workflow[open] > summary:focus")).to_contain_text("Add a format")


def test_the_filter_keeps_what_has_every_word_and_escape_brings_the_rest_back(page):
    page.keyboard.type("/INDEX.md docs/")
    workflows(page).to_have_text(["Add a format"])
    expect(page.locator("#pitfalls")).to_be_hidden()
    expect(page.locator("#records .rows > li")).to_have_count(4)
    assert page.evaluate("CSS.highlights.get('found').size") > 0
    page.keyboard.type(" (nowhere[")
    expect(page.get_by_text("Nothing has all of those words")).to_be_visible()
    page.keyboard.press("Escape")
    workflows(page).to_have_count(2)


def test_the_keys_move_through_time(page):
    slider, point = page.get_by_role("slider"), expect(page.locator(".point"))
    slider.press("Home")
    point.to_contain_text("Version 1")
    point.to_contain_text("first")
    workflows(page).to_have_text(["Add an exporter"])
    expect(page.locator(".pitfall")).to_contain_text("struck in 4 sessions")
    expect(page.locator("main")).not_to_contain_text("make api")
    page.keyboard.press("ArrowRight")
    point.to_contain_text("rejected by the policy “no worse”")
    point.to_contain_text("Against version 1")
    workflows(page).to_have_text(["Add an exporter"])
    page.get_by_role("button", name="Back to now").press("Enter")
    workflows(page).to_have_count(2)
    expect(page.locator("#habits")).to_contain_text("make api")
    expect(slider).to_be_focused()


def test_a_click_on_a_dot_or_in_the_list_chooses_that_point(page):
    page.locator(".timeline").scroll_into_view_if_needed()
    dot = page.locator("circle.rejected").bounding_box()
    page.mouse.click(dot["x"] + dot["width"] / 2, dot["y"])
    expect(page.locator(".banner")).to_contain_text("A rejected candidate")
    page.get_by_text("List of 3 points").click()
    page.get_by_role("button", name="Version 2").click()
    expect(page.locator(".point")).to_contain_text("+ Add a format")


def test_the_chosen_theme_outlasts_a_reload(page):
    page.click("#theme")
    themes = (page.reload() and page.get_attribute("html", "data-theme") for _ in range(20))
    assert "dark" in themes  # the browser saves it in the background


def test_markup_in_any_text_stays_text(page):
    page.get_by_label("Repository").select_option(index=1)
    for _ in range(2):  # what opens holds more that can be opened
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        page.evaluate("new Promise(resolve => setTimeout(() => requestAnimationFrame(resolve)))")
    expect(page.locator("h1")).to_contain_text("shop <b>&\"'[red]")
    expect(page.locator("#workflows")).to_contain_text("app/<script>\"'[red]")
    for section in ("workflows", "pitfalls", "habits", "hand-overs", "records"):
        expect(page.locator(f"#{section}")).to_contain_text(MARKUP)
    text = page.text_content("#page")
    assert RICH in text and text.isprintable()
    assert page.locator("img, h1 b").count() == 0 and page.locator("script").count() == 2


def test_the_timeline_shows_what_was_erased_and_what_the_user_decided(learned, project, visit):
    made = add_exporter(project, "zebra")
    learned.ok("learn", "--history")
    learned.ok("workflows", "restore", "1")
    learned.ok("forget", "--record", made, "--yes")
    page = visit(learned.json("report")["path"])
    expect(page.locator("rect.erased")).to_have_count(1)
    for key, said in (("Home", "In replay"), ("ArrowRight", "Erased"), ("ArrowRight", "You restored")):
        page.get_by_role("slider").press(key)
        expect(page.locator(".point")).to_contain_text(said)
    expect(page.locator(".point")).not_to_contain_text("In replay")


def test_a_repository_that_has_taught_nothing_says_what_to_do(product, repository, visit):
    repository.commit("Begin", {"a.py": "a = 1\n"})
    product.ok("remember", "Mind the totals")
    page = visit(product.json("report")["path"])
    expect(page.locator("#absent")).to_contain_text("singularity learn --history")
    expect(page.locator("#habits")).to_contain_text("Mind the totals")


def test_of_many_records_few_are_drawn_and_any_is_found(product, repository, visit):
    fill(repository, RECORDS + 1)  # the first commit is no record
    product.ok("learn", "--commits", RECORDS)
    page = visit(product.json("report")["path"])
    expect(page.locator("#knows")).to_contain_text("2,000")
    assert page.locator("*").count() < MOST_ELEMENTS
    page.locator("#records .more").press("Enter")
    expect(page.locator("#records .rows > li:focus")).to_contain_text(f"case{RECORDS - 10}x")
    page.fill("#filter", "case7x")
    expect(page.locator("#records .rows > li")).to_have_count(1)


def fill(repository: Repository, commits: int) -> None:
    def data(text):
        return f"data {len(text)}\n{text}\n"

    stream = "".join(
        f"commit refs/heads/main\ncommitter developer <developer@example.invalid> {repository.now + number} +0000\n"
        f"{data(f'Handle case{number}x')}M 644 inline app/part{number % 200}.py\n{data(f'LIMIT = {number}')}"
        for number in range(commits)
    )
    subprocess.run(["git", "fast-import", "--quiet"], cwd=repository.root, input=stream, text=True, check=True)
