import sys

import pytest

from support.environment import OUTSIDE

TASKS = {
    "Stop the app from crashing when a password is wrong": "app/accounts.py",
    "Draw the chart legend on the left": "app/charts.py",
    "Make the pictures load faster": "app/gallery.py",
}
TO_REACH_THE_HUB = ("HF_HUB_", "HF_ENDPOINT", "SSL_CERT_", "REQUESTS_CA_", "HTTPS_PROXY", "https_proxy")


@pytest.fixture
def searchable(project, product):
    for task, path in TASKS.items():
        project.commit(task, {path: "pass\n"})
    product.ok("learn", "--history")
    return product


def titles(product, *arguments):
    return [hit["title"] for hit in product.json("search", *arguments)["results"]]


@pytest.mark.hub
def test_a_paraphrase_finds_what_words_miss(searchable, project, monkeypatch):
    for name, value in OUTSIDE.items():
        if name.startswith(TO_REACH_THE_HUB):
            monkeypatch.setenv(name, value)
    assert titles(searchable, "slow images") == []
    first = searchable.run_process("search", "slow images", "--meaning", "--json")
    assert [hit["title"] for hit in first.json["results"]] == ["Make the pictures load faster"]

    # From here on the hub is out of reach, and what was embedded is not embedded again.
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    (vectors,) = searchable.home.rglob("*.npz")
    written = vectors.stat().st_mtime_ns
    assert titles(searchable, "login failure", "--meaning")[0].startswith("Stop the app from crashing")
    assert vectors.stat().st_mtime_ns == written

    project.commit("Translate the menu into French", {"app/menu.py": "pass\n"})
    searchable.ok("learn", "--history")
    vectors.write_bytes(b"damaged")
    assert (
        titles(searchable, "foreign languages", "--meaning", "--type", "record")[0] == "Translate the menu into French"
    )
    (hit, *_) = searchable.json("search", "legend", "--meaning")["results"]
    assert (hit["title"], hit["title_matches"]) == ("Draw the chart legend on the left", [[15, 21]])


def test_without_the_extra_one_line_says_how_to_get_it(searchable, monkeypatch):
    monkeypatch.delitem(sys.modules, "singularity.adapters.cache.embeddings", raising=False)
    monkeypatch.setitem(sys.modules, "numpy", None)
    error = searchable.run("search", "slow images", "--meaning").error()
    assert "extra `meaning`" in error and "install" in error and "onnxruntime" in error


def test_without_the_model_and_without_a_connection_it_says_so(searchable):
    done = searchable.run_process("search", "slow images", "--meaning", HF_HUB_OFFLINE="1")
    assert done.status == 1
    assert "Could not download" in done.stderr.splitlines()[-1]
