import pytest

from singularity.domain.log.subjects import (
    Known,
    kinship,
    new_subject,
    projects_among,
    recognise,
    remote_alias,
    signs_from,
    with_past,
)

REPORTS = remote_alias("https://example.invalid/team/reports")


@pytest.mark.parametrize(
    "url",
    [
        "https://user:made-up@example.invalid/team/reports.git/",
        "git@example.invalid:Team/Reports.git",
        "ssh://git@example.invalid:2222/team/reports",
    ],
)
def test_a_remote_has_one_alias_in_every_spelling(url):
    assert remote_alias(url) == REPORTS is not None


def test_another_teams_repository_of_that_name_has_another():
    assert remote_alias("https://example.invalid/others/reports") != REPORTS


@pytest.mark.parametrize("url", ["/srv/reports", "../reports", "file:///srv/reports", "C:\\code\\reports", "reports"])
def test_a_folder_is_no_alias(url):
    assert remote_alias(url) is None


def clone(identity="", root="root", **remotes):
    urls = [(name, url if ":" in url else f"git@example.invalid:team/{url}") for name, url in remotes.items()]
    return signs_from([root], urls)._replace(clone=identity or str(remotes))


def known(*clones):
    return Known([alias for each in clones for alias in (*each.aliases, *each.former)], clones, tip="latest")


def moved(before, **remotes):
    return with_past(clone(before.clone, **remotes), before.marks)


def found(signs, subject, holds=True):
    match = recognise(signs, {"subject": subject}, lambda _: holds)
    return match and match.by


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"origin": "fork", "upstream": "shop"}, {"origin": "shop"}),
        ({"origin": "fork", "upstream": "shop"}, {"origin": "another-fork", "upstream": "shop"}),
        ({"origin": "shop", "mine": "fork"}, {"origin": "fork"}),
        ({"origin": "git@work-account:team/shop.git"}, {"origin": "shop"}),
        ({"origin": "git@ssh.example.invalid:v3/org/a/shop"}, {"origin": "https://example.invalid/org/a/_git/shop"}),
    ],
)
def test_clones_with_a_remote_in_common_are_one_project_whichever_came_first(one, other):
    for a, b in ((clone(**one), clone(**other)), (clone(**other), clone(**one))):
        assert found(a, known(b)) == kinship(a, b.aliases) == "remote" and len(projects_among([a, b])) == 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (clone(origin="billing"), clone(origin="website")),
        (clone(origin="billing", vendored="library"), clone(origin="website", vendored="library")),
        (clone(origin="git@one.invalid:app"), clone(origin="git@two.invalid:app")),
        (clone(origin="billing", upstream="library"), clone(root="another", origin="library")),
    ],
)
def test_other_clones_are_not(one, other):
    for a, b in ((one, other), (other, one)):
        assert not found(a, known(b)) and not kinship(a, b.aliases)


def test_a_clone_without_a_remote_must_have_the_latest_commit():
    assert [found(clone(), known(clone(origin="shop")), holds) for holds in (True, False)] == ["root", None]


def test_a_remote_that_the_project_has_left_counts_only_with_its_latest_commit():
    billing = known(moved(clone("first", origin="template"), origin="billing"))
    assert [found(clone(origin="template"), billing, holds) for holds in (True, False)] == ["remote", None]


def test_of_two_clones_that_leave_a_remote_the_second_stays_only_if_it_goes_the_same_way():
    first, second = clone("first", origin="old"), clone("second", origin="old")
    assert found(moved(second, origin="other"), known(first, second)) == "clone"
    subject = known(moved(first, origin="new"), second)
    assert [found(moved(second, origin=name), subject) for name in ("new", "other")] == ["remote", "past"]


def test_a_subject_of_format_1_is_kept_by_its_namesake_after_a_change_of_remote():
    subject, changed = Known(clone(origin="old").aliases[:2], tip="latest", name="shop"), clone(origin="new")
    assert found(changed._replace(name="shop"), subject) == "root"
    assert not found(changed._replace(name="shop"), subject, holds=False) and not found(changed, subject)


def test_a_new_subject_never_takes_an_id_that_is_in_use():
    taken = []
    for _ in range(4):
        taken.append(new_subject(["root", "remote"], taken))
    assert len(set(taken)) == 4
