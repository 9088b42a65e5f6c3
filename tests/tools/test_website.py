"""The site's links and install commands. tests/browser/test_site.py builds and opens it."""

import pytest

from support.site import TOOLS, build_site

SOURCE = "https://forge.example/team/singularity.git"


@pytest.fixture(autouse=True)
def importable(monkeypatch):
    monkeypatch.syspath_prepend(TOOLS)


def test_every_link_and_anchor_in_the_markdown_holds():
    from website.links import dead_in_markdown
    from website.project import ROOT, markdown_pages

    assert ROOT / "docs" / "start.md" in markdown_pages()
    assert dead_in_markdown(markdown_pages(), ROOT) == []


def test_dead_links_in_markdown_are_named_and_code_is_no_link_or_heading(tmp_path):
    from website.links import dead_in_markdown

    (tmp_path / "b.md").write_text("# The `config.json`, and more\n## Twice\n## Twice\n```sh\n# comment\n```\n")
    alive = "[a](b.md#the-configjson-and-more) [b](b.md#twice-1) [c](https://example.com/x) `[d](code.md)`"
    (tmp_path / "a.md").write_text(f"{alive}\n\n| x |\n|---|\n| [e](gone.md) [f](b.md#comment) [g](#twice) |\n")
    assert dead_in_markdown(tmp_path.glob("*.md"), tmp_path) == [
        "a.md: gone.md leads to no file",
        "a.md: b.md#comment leads to no anchor",
        "a.md: #twice leads to no anchor",
    ]


def test_a_link_out_of_the_site_is_dead_though_its_file_exists(tmp_path):
    from website.links import dead_in_site

    (tmp_path / "README.md").touch()
    (site := tmp_path / "site").mkdir()
    page = '<a id="top" href="#top"></a><a href="../README.md"></a><img src="x.svg"><a href="a.html?q=1#end"></a>'
    (site / "a.html").write_text(page)
    assert dead_in_site(site) == [
        "a.html: ../README.md leads to no file",
        "a.html: x.svg leads to no file",
        "a.html: a.html?q=1#end leads to no anchor",
    ]


def test_the_install_commands_name_only_the_addresses_that_were_given():
    from website.installing import ways

    assert [way.command for way in ways(None, None) if "://" in way.command] == []
    assert all(SOURCE in way.command for way in ways(SOURCE, None))
    assert ways(SOURCE, "https://pages.example")[0].command == "curl -fsSL https://pages.example/install.sh | sh"


def test_the_sites_installers_know_the_source(tmp_path):
    from website.installing import copy_installers

    copy_installers(tmp_path, SOURCE)
    assert f"\nPUBLIC_SOURCE='{SOURCE}'" in (tmp_path / "install.sh").read_text()
    assert f" $PublicSource = '{SOURCE}'" in (tmp_path / "install.ps1").read_text()


@pytest.mark.parametrize("source", ["https://forge.example/x'; echo '", "https://me:password@forge.example/x"])
def test_an_address_that_is_unfit_for_a_public_command_is_refused(tmp_path, source):
    done = build_site(tmp_path, "--source", source)
    assert done.returncode == 2 and "plain https" in done.stderr


def test_a_folder_with_other_files_is_not_replaced(tmp_path):
    (tmp_path / "notes.txt").touch()
    assert "something other than this site" in build_site(tmp_path).stderr and (tmp_path / "notes.txt").exists()
