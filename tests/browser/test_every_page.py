"""What the report, the page of an evaluation and the landing page all promise."""

import pytest

from support.environment import module_environment
from support.hostile import hostile_memory
from support.pages import memory_in_use, two_setups, varied_memory

pytestmark = pytest.mark.browser

NARROW = 320
OPEN_ALL = "document.querySelectorAll('details').forEach(each => each.open = true)"
FAINTEST_TEXT = """() => {
    const channels = colour => colour.match(/[\\d.]+/g).map(Number);
    const linear = value => (value /= 255) <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
    const weights = [0.2126, 0.7152, 0.0722];
    const light = colour => weights.reduce((all, weight, at) => all + weight * linear(channels(colour)[at]), 0.05);
    const ground = element => {
        const colour = getComputedStyle(element).backgroundColor;
        return channels(colour)[3] === 0 ? ground(element.parentElement) : colour;
    };
    const hasText = element => element.checkVisibility() && [...element.childNodes].some(node => node.data?.trim());
    return Math.min(...[...document.body.querySelectorAll('*')].filter(hasText).map(element => {
        const ratio = light(getComputedStyle(element).color) / light(ground(element));
        return Math.max(ratio, 1 / ratio);
    }));
}"""


@pytest.fixture(scope="module")
def pages(tmp_path_factory, site):
    folder = tmp_path_factory.mktemp("pages")
    with module_environment(folder):
        product = varied_memory(folder)
        product.ok("backtest")
        product.ok("report", "--output", folder / "report.html")
        product.ok("eval", "report", two_setups(folder / "runs"), "--html", folder / "evaluation.html")
        hostile_memory(folder)[0].ok("report", "--output", folder / "long texts.html")
    with module_environment(other := tmp_path_factory.mktemp("in-use")):
        memory_in_use(other).ok("report", "--output", folder / "in use.html")
    return {"site": site} | {file.stem: file for file in folder.glob("*.html")}


@pytest.fixture(params=["report", "in use", "long texts", "evaluation", "site"])
def show(request, pages, visit):
    return lambda *arguments, **options: visit(pages[request.param], *arguments, **options)


def is_dark(page):
    return page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0] < 128")


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (NARROW, "light"), (800, "dark"), (NARROW, "dark")])
def test_it_fits_the_screen_and_all_text_can_be_read(show, photograph, width, scheme):
    page = show(width, color_scheme=scheme)
    photograph(page)
    page.evaluate(OPEN_ALL)
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.locator("h1").is_visible() and is_dark(page) == (scheme == "dark")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.evaluate(FAINTEST_TEXT) >= 4.5  # the contrast that WCAG asks for at level AA


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_key_changes_the_theme(show, scheme):
    page = show(color_scheme=scheme)
    page.get_by_role("button", name="Dark theme", pressed=scheme == "dark").press("Enter")
    assert is_dark(page) == (scheme == "light")


def test_tab_reaches_every_control_and_each_has_a_name(show):
    page = show()
    controls = page.evaluate_handle(
        "[...document.querySelectorAll('a, button, input, select, summary')].filter(each => each.checkVisibility())"
    )
    assert controls.evaluate("all => all.every(each => each.ariaLabel || each.textContent.trim())")
    page.evaluate("addEventListener('focusin', event => event.target.dataset.reached = true)")
    for _ in range(controls.evaluate("all => all.length") + page.locator("[tabindex='0']").count()):
        page.keyboard.press("Tab")
    assert controls.evaluate("all => all.filter(each => !each.dataset.reached).map(each => each.outerHTML)") == []


def test_its_policy_would_stop_a_script_that_got_in(show, visit):
    page = show()
    page.evaluate("""() => {
        try { document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = true'})); }
        catch (error) { console.error(error.message); }
    }""")
    assert page.evaluate("window.ran") is None and visit.troubles
    visit.troubles.clear()
